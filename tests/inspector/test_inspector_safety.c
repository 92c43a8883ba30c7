/* The inspector leaves the game as it is, whatever is done with it and whatever fails. */
#include "driver.h"

static uint64_t play(bool idle, bool meddling) {
    open_window((cop_engine_def){.inspector = true, .idle = idle, .stats_visible = !idle, .window_size = {360, 200}});
    cop_node hero = add_box(scene, "hero", V(100, 100), 50);
    COP_RUN_ACTION(hero, cop_move_by(0.1f, V(60, 0)), cop_delay(0.1f), cop_rotate_by(0.1f, 90));
    cop_label_create(scene, &(cop_label_def){.text = "Score", .position = {300, 300}});
    static const cop_key keys[] = {COP_KEY_F12, COP_KEY_F6,  COP_KEY_DOWN, COP_KEY_F8, COP_KEY_F10, COP_KEY_END,
                                   COP_KEY_F7,  COP_KEY_F10, COP_KEY_F7,   COP_KEY_UP, COP_KEY_F8,  COP_KEY_F7,
                                   COP_KEY_UP,  COP_KEY_F9,  COP_KEY_F8,   COP_KEY_L};
    for (size_t i = 0; frame_count() < 30; i++) {
        if (meddling) {
            press(keys[i % COUNT_OF(keys)]);
        } else {
            frames(1);
        }
    }
    cop_stats stats = cop_engine_stats(engine);
    /* A new handle shows whether any other was given out. */
    uint32_t handles = (uint32_t)cop_node_create(scene, NULL).id - (uint32_t)scene.id;
    return stats.draw_hash + stats.images + stats.draw_calls + handles + (uint64_t)cop_random_int(engine, 0, 1 << 30);
}

TEST(the_game_runs_the_same_whatever_it_does) {
    assert_int_equal(play(false, true), play(false, false));
    assert_int_equal(play(true, true), play(true, false));
}

static void note_corner(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    cop_color color = pixels->colors[pixels->width * pixels->height - 1];
    note("%d,%d,%d", color.r, color.g, color.b);
}

TEST(the_games_read_backs_do_not_show_it) {
    open_window((cop_engine_def){.inspector = true, .background = BLUE, .samples = 4, .idle = true});
    press(COP_KEY_F12);
    cop_pixels_request(scene, &(cop_pixels_request_def){.fn = note_corner});
    frames(2);
    snap();
    assert_log("0,0,255");
    assert_pixel(100, 300, BLUE);
    assert_pixel(600, 250, RGB(26, 28, 35));
    /* The game is idle, and draws nothing new. */
    press(COP_KEY_F12);
    snap();
    assert_pixel(600, 250, BLUE);
}

TEST(a_paused_picture_outlasts_a_lost_context_and_a_resize) {
    start_game();
    add_box(scene, NULL, V(100, 100), 100);
    press(COP_KEY_F12);
    press(COP_KEY_F8);
    snap();
    uint64_t before = picture_hash();
    uint64_t frame = frame_count();
    assert_pixel(50, 200, RED);
    assert_true(SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_RESET}));
    snap();
    assert_int_equal(picture_hash(), before);

    /* Now there is room for the picture at its full size. */
    static cop_color wide[(WIDTH + 360) * HEIGHT];
    assert_true(SDL_SetWindowSize(window, WIDTH + 360, HEIGHT));
    frames(1);
    assert_true(cop_engine_read_pixels(engine, wide, COUNT_OF(wide)));
    assert_memory_equal(&wide[140 * (WIDTH + 360) + 140], &RED, sizeof(cop_color));
    assert_int_equal(frame_count(), frame);
    press(COP_KEY_F8);
    assert_int_equal(cop_engine_stats(engine).contexts_created, 2);
    assert_vec2(cop_window_pixel_size(engine), WIDTH + 360, HEIGHT);
}

TEST(any_keys_and_clicks_are_safe_in_any_window_while_nodes_die) {
    static const cop_key keys[] = {COP_KEY_F7,   COP_KEY_F8,  COP_KEY_F9,        COP_KEY_F10,
                                   COP_KEY_F6,   COP_KEY_UP,  COP_KEY_DOWN,      COP_KEY_RIGHT,
                                   COP_KEY_LEFT, COP_KEY_END, COP_KEY_PAGE_DOWN, COP_KEY_L};
    open_window((cop_engine_def){.inspector = true});
    cop_node nodes[24] = {0};
    seed_dice(7);
    press(COP_KEY_F12);
    for (int i = 0; i < 120; i++) {
        if (i % 12 == 0) {
            SDL_SetWindowSize(window, dice(1, 660), dice(1, 240));
        }
        cop_node *node = &nodes[dice(0, 23)];
        cop_node_destroy(*node);
        cop_node parent = nodes[dice(0, 23)];
        *node = add_box(cop_node_is_alive(parent) ? parent : scene, "box", V(90, 90), 200);
        set_button(dice(0, 660), dice(0, 240), dice(0, 1));
        press(keys[dice(0, COUNT_OF(keys) - 1)]);
    }
    assert_int_equal(cop_engine_stats(engine).errors, 0);
}

/* The hundreds of requests in the middle are FreeType's, for the glyphs. test_fonts fails each of those. */
static long next_to_fail(long last, long requests) {
    return last + (last < 16 || last > requests - 48 ? 1 : 23);
}

TEST(it_allocates_nothing_when_steady_and_fails_without_troubling_the_game) {
    for (long failing = 0, requests = 0; failing <= requests; failing = next_to_fail(failing, requests)) {
        open_window((cop_engine_def){.inspector = true, .window_size = {100, 200}});
        cop_node hero = add_box(cop_node_create(scene, NULL), "hero", V(100, 100), 50);
        frames(2);
        long before = memory.requests;
        memory.failing_request = before + failing;
        cop_inspector_select(hero);
        cop_inspector_set_paused(engine, true);
        frames(1);
        cop_inspector_set_paused(engine, false);
        frames(1);
        requests = failing == 0 ? memory.requests - before : requests;
        memory.failing_request = 0;
        assert_int_equal(cop_engine_stats(engine).errors, 0);
    }
    long settled = memory.requests;
    frames(5);
    assert_int_equal(memory.requests, settled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_game_runs_the_same_whatever_it_does),
        CASE(the_games_read_backs_do_not_show_it),
        CASE(a_paused_picture_outlasts_a_lost_context_and_a_resize),
        CASE(any_keys_and_clicks_are_safe_in_any_window_while_nodes_die),
        CASE(it_allocates_nothing_when_steady_and_fails_without_troubling_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
