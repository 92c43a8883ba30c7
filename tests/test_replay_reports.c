/* What a replay reports: a system font that is not the recorded one, and a failure that came from another thread. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/fonts.h"

static int run(cop_engine_def def, const char *frames_flag, const char *verb) {
    const char *arguments[] = {"game", "--no-render", frames_flag, verb, "reports.replay", NULL};
    return cop_app_run(&def, 5, (char **)arguments);
}

static void note_message(cop_engine game, const char *message, void *user UNUSED) {
    note("%d:%s", (int)cop_engine_stats(game).frames, message);
}

static void store_a_value(cop_engine game, void *user UNUSED) {
    cop_director_push(game, cop_scene_create(game), NULL);
    cop_storage_set_int(game, "best", 1);
}

TEST(a_failed_autosave_is_reported_in_the_same_frame_again) {
    char recorded[2048];
    cop_engine_def def = {.on_start = store_a_value, .on_error = note_message, .save_folder = "in the way/saves"};
    FILE *file = fopen("in the way", "w");
    assert_true(file && fclose(file) == 0);
    assert_int_equal(run(def, "--frames=600", "--record"), 0);
    snprintf(recorded, sizeof recorded, "%s", take_log());
    /* The first is the autosave's, and the second is the last try, at the end. */
    const char *first = strstr(recorded, ":saving values");
    const char *last = strstr(recorded, " 600:saving values");
    assert_true(first && last && first < last && strstr(first + 1, ":saving values") > last);

    remove("in the way");
    assert_int_equal(run(def, "--frames=600", "--replay"), 0);
    assert_log(recorded);
    assert_int_not_equal(access("in the way", F_OK), 0);
}

#if defined(COP_HAS_FONTCONFIG) && !defined(_WIN32)
static void show_system_font(cop_engine game, void *user UNUSED) {
    cop_node page = cop_scene_create(game);
    cop_font font = cop_font_create(game, &(cop_font_def){.family = "sans-serif"});
    cop_label_create(page, &(cop_label_def){.text = "Score 0", .font = font, .position = {100, 100}});
    cop_director_push(game, page, NULL);
}

/* Makes a font the only one that the system has. */
static void install_only(const char *font) {
    char here[4096];
    char path[2 * sizeof here];
    if (access(font, R_OK) != 0) {
        print_message("skipped: %s is not installed\n", font);
        skip();
    }
    assert_non_null(getcwd(here, sizeof here));
    snprintf(path, sizeof path, "%s/fonts.conf", here);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file,
            "<fontconfig><dir>%.*s</dir><cachedir>%s/cache</cachedir><selectfont><rejectfont><glob>*</glob>"
            "</rejectfont><acceptfont><glob>%s</glob></acceptfont></selectfont></fontconfig>",
            (int)(strrchr(font, '/') - font), font, here, font);
    assert_int_equal(fclose(file), 0);
    setenv("FONTCONFIG_FILE", path, 1);
}

TEST(a_frame_that_differs_names_the_system_font_that_does) {
    cop_engine_def def = {.on_start = show_system_font, .on_notice = note_message};
    install_only(LATIN_FILE);
    assert_int_equal(run(def, "--frames=5", "--record"), 0);
    assert_int_equal(run(def, "--frames=5", "--replay"), 0);
    assert_log("");
    install_only(CHINESE_FILE);
    assert_int_equal(run(def, "--frames=5", "--replay"), 1);
    const char *said = take_log();
    assert_non_null(strstr(said, "frame 1 differs from the recording"));
    assert_non_null(strstr(said, "was \"DejaVu Sans Book\" in the recording, and is \"WenQuanYi"));
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_failed_autosave_is_reported_in_the_same_frame_again),
#if defined(COP_HAS_FONTCONFIG) && !defined(_WIN32)
        CASE(a_frame_that_differs_names_the_system_font_that_does),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
