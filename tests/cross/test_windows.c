/* What only Windows has: drives and backslashes, files that others hold, long paths, its locales and its fonts. */
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <windows.h>
#undef TEXT

#include "support/disk.h"
#include "support/fonts.h"

#define FOLDER "Zoë 游戏"
#define SAVE FOLDER "/save-game.dat"

enum { PATH_SIZE = 2048 };

static void assert_holds(const char *path, const char *text) {
    cop_file_data data = cop_file_load(engine, path);
    assert_string_equal(data.bytes ? (const char *)data.bytes : cop_engine_last_error(engine), text);
    cop_file_release(data);
}

static bool save(const char *text) {
    return cop_save_write(engine, "game", 0, text, strlen(text) + 1);
}

static void assert_saved(const char *text) {
    const char *saved = cop_save_read(engine, "game", 0).bytes;
    assert_string_equal(saved ? saved : "(nothing)", text);
}

static void count_entry(const char *name UNUSED, bool is_folder UNUSED, void *user) {
    ++*(int *)user;
}

TEST(a_path_may_have_a_drive_backslashes_and_any_case) {
    put_text(FOLDER "/levels/één.txt", "one");
    char full[PATH_SIZE];
    char path[2 * PATH_SIZE];
    assert_true(GetFullPathNameA(FOLDER, sizeof full, full, NULL) && full[1] == ':' && full[2] == '\\');
    snprintf(path, sizeof path, "%s\\levels\\..\\LEVELS/één.txt", full);
    assert_holds(path, "one");
    snprintf(path, sizeof path, "%s\\levels\\één.txt", full + strlen("C:"));
    assert_holds(path, "one");
    snprintf(path, sizeof path, "%s\\", full);
    restart((cop_engine_def){.assets = path});
    assert_holds("levels\\ÉÉN.txt", "one");
    assert_holds("levels/e\u0301e\u0301n.txt", "one");
    int entries = 0;
    assert_true(cop_folder_list(engine, "levels\\", count_entry, &entries));
    assert_int_equal(entries, 1);
    assert_true(cop_folder_list(engine, "C:\\", count_entry, &entries) && entries > 1);
    assert_null(cop_file_load(engine, "Q:\\nowhere\\file.txt").bytes);
    assert_error("No such file");
}

TEST(an_archive_may_name_its_files_with_backslashes) {
    static zip archive;
    put_text("one.tmp", "one");
    PACK_ZIP(&archive, "levels\\one.txt", "one.tmp");
    put_file(FOLDER "/données.zip", archive.bytes, archive.size);
    cop_mount_create(engine, &(cop_mount_def){.path = FOLDER "\\données.zip"});
    assert_holds("levels/one.txt", "one");
}

TEST(saves_are_kept_in_a_new_folder_whose_path_is_longer_than_260_characters) {
    char folder[PATH_SIZE];
    int length = snprintf(folder, sizeof folder, "long\\%lu", GetTickCount());
    for (int i = 0; i < 12; i++) {
        length += snprintf(folder + length, sizeof folder - (size_t)length, "\\a folder with a long name, 游戏");
    }
    restart((cop_engine_def){.save_folder = folder});
    assert_int_equal(cop_save_list(engine).count, 0);
    assert_true(save("far down"));
    restart((cop_engine_def){.save_folder = folder});
    assert_int_equal(cop_save_list(engine).count, 1);
    assert_saved("far down");
    assert_true(cop_save_remove(engine, "game") && !cop_save_exists(engine, "game"));
}

TEST(a_game_in_a_window_saves_in_the_users_folder) {
    char path[PATH_SIZE];
    int length = snprintf(path, sizeof path, "%s\\Copra's test%%3a " FOLDER, getenv("APPDATA"));
    cop_engine_destroy(engine);
    engine = cop_engine_create(&(cop_engine_def){.title = "Copra's test: " FOLDER, .design_size = {16, 16}});
    assert_true(save("at home"));
    static const char *const files[] = {"save-game.dat", "copra.lock"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        snprintf(path + length, sizeof path - (size_t)length, "\\%s", files[i]);
        assert_true(DeleteFileA(path));
    }
    path[length] = '\0';
    assert_true(RemoveDirectoryA(path));
}

static HANDLE hold(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    return file;
}

static void *let_go_soon(void *file) {
    Sleep(100);
    CloseHandle(file);
    return NULL;
}

TEST(a_save_waits_for_a_scanner_and_keeps_the_old_data_if_that_never_lets_go) {
    restart((cop_engine_def){.save_folder = FOLDER});
    assert_true(save("first"));
    pthread_t scanner;
    assert_int_equal(pthread_create(&scanner, NULL, let_go_soon, hold(SAVE)), 0);
    assert_true(save("second"));
    pthread_join(scanner, NULL);

    HANDLE file = hold(SAVE);
    assert_false(save("third"));
    assert_error("cannot write save-game.dat");
    CloseHandle(file);
    assert_saved("second");
    assert_int_not_equal(access(FOLDER "/copra.unfinished", F_OK), 0);
}

TEST(a_folder_that_cannot_be_made_is_an_error_that_names_it) {
    put_text("a file", "");
    restart((cop_engine_def){.save_folder = "a file\\saves"});
    assert_false(save("lost"));
    assert_error("(in \"a file\\saves\")");
    restart((cop_engine_def){.save_folder = "Q:\\saves"});
    assert_false(save("lost"));
    assert_error("(in \"Q:\\saves\")");
}

TEST(numbers_are_written_as_in_c_whatever_the_locale) {
    assert_non_null(setlocale(LC_ALL, "German"));
    assert_string_equal(localeconv()->decimal_point, ",");
    cop_node label = cop_label_create(scene, NULL);
    cop_label_printf(label, "a, %s%.1f, %zu%% %*g,%e", "b,c ", 1.5, (size_t)7, 5, 0.25, 1e5);
    setlocale(LC_ALL, "C");
    assert_string_equal(cop_label_text(label), "a, b,c 1.5, 7%  0.25,1.000000e+05");
}

TEST(the_system_gives_generic_families_and_arabic) {
    cop_font mono = cop_font_create(engine, &(cop_font_def){.family = "monospace"});
    cop_vec2 thin = cop_node_size(add_label((cop_label_def){.text = "iiii", .font = mono}));
    assert_vec2(cop_node_size(add_label((cop_label_def){.text = "MMMM", .font = mono})), thin.x, thin.y);
    cop_font unknown = cop_font_create(engine, &(cop_font_def){.family = "No Such Family"});
    cop_font sans = cop_font_create(engine, &(cop_font_def){.family = "sans-serif"});
    assert_string_equal(cop_font_describe(unknown).family, cop_font_describe(sans).family);
    /* Joined letters are narrower than the same ones apart, which boxes would not be. */
    float joined = cop_node_size(add_label((cop_label_def){.text = "سسس"})).x;
    assert_true(joined < 0.9f * 3 * cop_node_size(add_label((cop_label_def){.text = "س"})).x);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_path_may_have_a_drive_backslashes_and_any_case),
        CASE(an_archive_may_name_its_files_with_backslashes),
        CASE(saves_are_kept_in_a_new_folder_whose_path_is_longer_than_260_characters),
        CASE(a_game_in_a_window_saves_in_the_users_folder),
        CASE(a_save_waits_for_a_scanner_and_keeps_the_old_data_if_that_never_lets_go),
        CASE(a_folder_that_cannot_be_made_is_an_error_that_names_it),
        CASE(numbers_are_written_as_in_c_whatever_the_locale),
        CASE(the_system_gives_generic_families_and_arabic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#endif
