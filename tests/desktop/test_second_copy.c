/* A game in a window looks for another copy's values when the player comes back to it, and leaves the disk alone in
 * between. */
#include <SDL3/SDL.h>

#include "support/support.h"

#define SAVES "saves"

/* In seconds of the game's steps. The look that follows the window's first focus is over by the first. */
#define OTHER_WRITES_AT 3.5f
#define PLAYER_RETURNS_AT 4.0f
#define QUIT_AT 4.5f

static void other_stores(int64_t best) {
    cop_engine other = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = SAVES});
    cop_storage_set_int(other, "best", best);
    cop_engine_destroy(other);
}

static void give_focus(void) {
    SDL_Window **windows = SDL_GetWindows(NULL);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_EVENT_WINDOW_FOCUS_GAINED, .windowID = SDL_GetWindowID(windows[0])}});
    SDL_free((void *)windows);
}

static void update(cop_node node, float seconds, void *user) {
    cop_engine game = cop_node_engine(node);
    float *time = user;
    float before = *time;
    int best = (int)cop_storage_int(game, "best", 0);
    *time += seconds;
    if (before < OTHER_WRITES_AT && *time >= OTHER_WRITES_AT) {
        other_stores(500);
    } else if (before < PLAYER_RETURNS_AT && *time >= PLAYER_RETURNS_AT) {
        note("%d", best);
        give_focus();
    } else if (*time >= QUIT_AT) {
        note("%d", best);
        cop_engine_quit(game);
    }
}

static void start(cop_engine game, void *time) {
    cop_node first = cop_scene_create(game);
    cop_schedule_update(first, &(cop_update_def){.fn = update, .user = time});
    cop_director_push(game, first, NULL);
}

TEST(it_looks_only_as_it_gets_the_focus) {
    float time = 0;
    other_stores(7);
    cop_engine_def def = {.design_size = {64, 64}, .save_folder = SAVES, .on_start = start, .user = &time};
    assert_int_equal(cop_app_run(&def, 0, NULL), 0);
    assert_log("7 500");
}

int main(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    const struct CMUnitTest tests[] = {CASE(it_looks_only_as_it_gets_the_focus)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
