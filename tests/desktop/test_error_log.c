/* The log of a game whose stderr leads nowhere. */
#include <SDL3/SDL.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#undef TEXT
#define NOWHERE "NUL"
#else
#define NOWHERE "/dev/null"
#endif

#include "support/support.h"

#define LOG "saves/errors.log"
#define PREVIOUS "saves/errors.previous.log"

static void point_stderr_at(int file) {
    fflush(stderr);
    dup2(file, STDERR_FILENO);
    close(file);
#ifdef _WIN32
    SetStdHandle(STD_ERROR_HANDLE, (HANDLE)_get_osfhandle(STDERR_FILENO));
#endif
}

static void play_with(cop_engine_def def, const char *stderr_path) {
    int kept = dup(STDERR_FILENO);
    point_stderr_at(open(stderr_path, O_WRONLY | O_CREAT | O_TRUNC, 0600));
    def.save_folder = "saves";
    def.window_size = V(64, 64);
    cop_engine_destroy(cop_engine_create(&def));
    point_stderr_at(kept);
}

static void play(cop_engine_fn start, const char *text) {
    play_with((cop_engine_def){.on_start = start, .user = TEXT(text)}, NOWHERE);
}

/* It lasts until the next call. */
static const char *text_of(const char *path) {
    static char text[1 << 19];
    char *loaded = SDL_LoadFile(path, NULL);
    SDL_strlcpy(text, loaded ? loaded : "(no file)", sizeof text);
    SDL_free(loaded);
    return text;
}

static void remove_logs(void) {
    SDL_RemovePath(LOG);
    SDL_RemovePath(PREVIOUS);
    SDL_RemovePath("saves");
}

static void fail_thrice(cop_engine game, void *text) {
    for (int i = 0; i < 3; i++) {
        cop_engine_fail(game, text);
    }
}

static void ignore(cop_engine game UNUSED, const char *message UNUSED, void *user UNUSED) {
}

TEST(the_last_two_runs_that_had_errors_are_kept) {
    remove_logs();
    play(fail_thrice, "first");
    play(fail_thrice, "second");
    play(fail_thrice, "100%s third");
    play(NULL, "");
    assert_string_equal(text_of(LOG), "the game failed: 100%s third\n(2 repeated errors were not shown)\n");
    assert_string_equal(text_of(PREVIOUS), "the game failed: second\n(2 repeated errors were not shown)\n");
}

TEST(nothing_is_written_unless_an_error_would_be_lost) {
    remove_logs();
    play(NULL, "");
    play_with((cop_engine_def){.on_start = fail_thrice, .user = TEXT("seen")}, "stderr.txt");
    assert_non_null(SDL_strstr(text_of("stderr.txt"), "seen"));
    play_with((cop_engine_def){.on_start = fail_thrice, .user = TEXT("handled"), .on_error = ignore}, NOWHERE);
    play_with((cop_engine_def){.on_start = fail_thrice, .user = TEXT("a tool's"), .display = COP_DISPLAY_NONE},
              NOWHERE);
    assert_false(SDL_GetPathInfo("saves", NULL));
}

TEST(a_launch_that_fails_is_logged) {
    remove_logs();
    play_with((cop_engine_def){.design_size = {-1, 1}}, NOWHERE);
    assert_string_equal(text_of(LOG), "cop_engine_create: each side of design_size must be above zero\n");
}

/* Returns the log. */
static const char *fail_to_run(cop_engine_def def, const char *flag) {
    remove_logs();
    int kept = dup(STDERR_FILENO);
    point_stderr_at(open(NOWHERE, O_WRONLY));
    def.save_folder = "saves";
    def.window_size = V(64, 64);
    int status = cop_app_run(&def, 2, (char *[]){TEXT("game"), TEXT(flag)});
    point_stderr_at(kept);
    assert_int_not_equal(status, 0);
    return text_of(LOG);
}

static void load_missing_image(cop_engine game, void *user UNUSED) {
    cop_sprite_create(cop_scene_create(game), &(cop_sprite_def){.image = "hero.png"});
}

static void *refuse(void *block UNUSED, size_t old_size UNUSED, size_t size UNUSED, void *user UNUSED) {
    return NULL;
}

TEST(whatever_keeps_a_game_from_starting_is_logged) {
    cop_engine_def plain = {0};
    assert_non_null(SDL_strstr(fail_to_run(plain, "--frames=many"), "--frames needs a whole number"));
    assert_non_null(SDL_strstr(fail_to_run(plain, "--replay=absent.replay"), "cannot play \"absent.replay\""));
    assert_non_null(SDL_strstr(fail_to_run(plain, "--record=absent/run.replay"), "absent/run.replay"));
    cop_engine_def def = {.assets = "absent", .on_start = load_missing_image};
    assert_non_null(SDL_strstr(fail_to_run(def, "--strict"), "hero.png"));
    assert_non_null(SDL_strstr(fail_to_run((cop_engine_def){.allocator.resize = refuse}, "--strict"), "out of memory"));
}

static void fail_on_and_on(cop_engine game, void *user UNUSED) {
    char text[256];
    for (int i = 1; i <= 2000; i++) {
        SDL_snprintf(text, sizeof text, "%200s error %d", "", i);
        cop_engine_fail(game, text);
    }
}

TEST(a_full_log_has_the_first_errors_and_the_last) {
    remove_logs();
    play(fail_on_and_on, "");
    const char *text = text_of(LOG);
    assert_in_range(SDL_strlen(text), 250 * 1024, 256 * 1024);
    assert_non_null(SDL_strstr(text, "error 1\n"));
    assert_non_null(SDL_strstr(text, "the log is full"));
    assert_non_null(SDL_strstr(text, "error 2000\n"));
}

static void overfill_password(cop_engine game, void *text) {
    cop_node form = cop_scene_create(game);
    cop_widget_set_text(cop_text_field_create(form, &(cop_text_field_def){.password = true, .max_length = 4}), text);
}

TEST(an_error_about_a_password_does_not_quote_it) {
    remove_logs();
    play(overfill_password, "swordfish");
    assert_non_null(SDL_strstr(text_of(LOG), "max_length"));
    assert_null(SDL_strstr(text_of(LOG), "swor"));
}

int main(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    const struct CMUnitTest tests[] = {
        CASE(the_last_two_runs_that_had_errors_are_kept),
        CASE(nothing_is_written_unless_an_error_would_be_lost),
        CASE(a_launch_that_fails_is_logged),
        CASE(whatever_keeps_a_game_from_starting_is_logged),
        CASE(a_full_log_has_the_first_errors_and_the_last),
        CASE(an_error_about_a_password_does_not_quote_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
