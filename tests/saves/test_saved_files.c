/* Whole-file saves, and where saved data goes. */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "folder.h"

#define SAMPLE "save-%53lot%201.dat"
#define SAMPLE_DATA "level=3\n\0\xFF"

static void write_text(const char *name, const char *text) {
    assert_true(cop_save_write(engine, name, 0, text, strlen(text)));
}

static const char *read_text(const char *name) {
    cop_save save = cop_save_read(engine, name, 0);
    return save.status == COP_SAVE_OK ? save.bytes : "(none)";
}

TEST(the_sample_of_version_1_is_read_and_written) {
    open_afresh();
    size_t size;
    const char *sample = sample_bytes(SAMPLE, &size);
    put_file(SAMPLE, sample, size);
    cop_save save = cop_save_read(engine, "Slot 1", 9);
    assert_true(save.status == COP_SAVE_OK && save.version == 7 && save.size == 10 && (uintptr_t)save.bytes % 8 == 0);
    assert_memory_equal(save.bytes, SAMPLE_DATA, 11);
    assert_true(cop_save_write(engine, "copy", 7, save.bytes, save.size));
    char written[128];
    memcpy(written, file_bytes("save-copy.dat", NULL), sizeof written);
    assert_memory_equal(written, sample_bytes(SAMPLE, NULL), size + 1);
}

TEST(saves_are_written_listed_and_removed_on_the_disk_and_in_memory) {
    open_afresh();
    for (int round = 0; round < 2; round++) {
        assert_int_equal(cop_save_list(engine).count, 0);
        assert_int_equal(cop_save_read(engine, "b", 0).status, COP_SAVE_MISSING);
        write_text("b", "first");
        write_text("b", "second");
        assert_true(cop_save_write(engine, "a", 0, NULL, 0));
        cop_storage_set_int(engine, "not a save", 1);
        cop_storage_flush(engine);
        cop_save_names list = cop_save_list(engine);
        for (size_t i = 0; i < list.count; i++) {
            assert_true(cop_save_exists(engine, list.names[i]));
            note("%s=%s", list.names[i], read_text(list.names[i]));
        }
        assert_log("a= b=second");
        assert_true(cop_save_remove(engine, "a") && cop_save_remove(engine, "a") && !cop_save_exists(engine, "a"));
        restart((cop_engine_def){0});
    }
    assert_true(cop_save_list(engine).count == 0 && cop_storage_count(engine) == 0);
}

TEST(no_name_leaves_the_folder_or_meets_another) {
    const char *names[] = {"%41", ".", "..", "../out",    "/out", "A", "C:\\x",
                           "CON", "a", "a.", "e\xCC\x81", "nul",  "é", "\xFF"};
    open_afresh();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        write_text(names[i], names[i]);
    }
    assert_string_equal(folder_files(),
                        "save-%2541.dat save-%2e%2e%2fout.dat save-%2e%2e.dat save-%2e.dat save-%2fout.dat "
                        "save-%41.dat save-%43%3a%5cx.dat save-%43%4f%4e.dat save-%c3%a9.dat save-%ff.dat "
                        "save-a%2e.dat save-a.dat save-e%cc%81.dat save-nul.dat");
    put_text("save-Stray.dat", "");
    put_text("save-%00.dat", "");
    cop_save_names list = cop_save_list(engine);
    assert_int_equal(list.count, COUNT_OF(names));
    for (size_t i = 0; i < list.count; i++) {
        assert_string_equal(list.names[i], names[i]);
        assert_string_equal(read_text(names[i]), names[i]);
    }
    char longest[66] = "";
    memset(longest, '*', 65);
    write_text(longest + 1, "fits");
    assert_false(cop_save_write(engine, longest, 0, "", 0) || cop_save_exists(engine, "") ||
                 cop_save_remove(engine, NULL) || cop_save_write(engine, "a", -1, "", 0) ||
                 cop_save_write(engine, "a", 0, NULL, 1) || cop_save_write(engine, "a", 0, "", SIZE_MAX));
    assert_int_equal(take_errors(), 6);
}

TEST(a_newer_save_is_refused_and_never_overwritten) {
    open_afresh();
    assert_true(cop_save_write(engine, "game", 3, "new", 3));
    put_text("save-engine.dat", "copra save 2\nwho knows");
    const char *names[] = {"game", "engine"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        cop_save save = cop_save_read(engine, names[i], 2);
        assert_true(save.status == COP_SAVE_NEWER && !save.bytes && save.version == (i == 0 ? 3 : 0));
        assert_error("newer");
        assert_false(cop_save_write(engine, names[i], 2, "old", 3));
        assert_error("newer");
    }
    assert_string_equal(cop_save_read(engine, "game", 3).bytes, "new");
    assert_string_equal(file_bytes("save-engine.dat", NULL), "copra save 2\nwho knows");
}

TEST(any_changed_byte_and_any_cut_is_found) {
    open_afresh();
    char sample[128];
    size_t size;
    memcpy(sample, sample_bytes(SAMPLE, &size), sizeof sample);
    for (size_t i = 0; i < 2 * size; i++) {
        char damaged[sizeof sample];
        memcpy(damaged, sample, sizeof sample);
        damaged[i] ^= 1;
        size_t length = i < size ? size : i - size;
        put_file(SAMPLE, damaged, length);
        assert_int_equal(cop_save_read(engine, "Slot 1", 7).status, COP_SAVE_DAMAGED);
        char name[64];
        snprintf(name, sizeof name, "%s.damaged-%zu", SAMPLE, i + 1);
        assert_error(name);
        assert_memory_equal(file_bytes(name, NULL), damaged, length);
    }
    assert_int_equal(cop_save_list(engine).count, 0);
}

TEST(writing_over_a_damaged_save_sets_it_aside_first) {
    open_afresh();
    put_text("save-a.dat", "junk");
    write_text("a", "good");
    assert_error("set aside");
    assert_string_equal(file_bytes("save-a.dat.damaged-1", NULL), "junk");
    assert_string_equal(read_text("a"), "good");
}

TEST(a_folder_is_made_with_those_above_it_or_the_failure_is_reported) {
    open_afresh();
    restart((cop_engine_def){.save_folder = FOLDER "/deep"});
    write_text("a", "good");
    assert_true(remove(FOLDER "/deep/save-a.dat") == 0 && remove(FOLDER "/deep/copra.lock") == 0 &&
                rmdir(FOLDER "/deep") == 0);
    put_text("deep", "a file is in the way");
    assert_false(cop_save_write(engine, "a", 0, "", 0));
    assert_error(FOLDER "/deep");
}

static void save_as(cop_engine_def def) {
    def.design_size = V(16, 16);
    cop_engine game = cop_engine_create(&def);
    assert_true(cop_save_write(game, "a", 0, "", 0));
    cop_engine_destroy(game);
}

TEST(only_a_window_uses_the_users_folder_and_no_title_leaves_it) {
    const char *cases[][2] = {
        {"Zoë 游戏", "Zoë 游戏"}, {"../Quest: II?", "%2e.%2fQuest%3a II%3f"},
        {"..", "%2e%2e"},         {"Con", "%43on"},
        {"com1 .x", "%63om1 .x"}, {"Contra", "Contra"},
    };
    skip_without_gl();
    if (strcmp(SDL_GetPlatform(), "Linux") != 0) {
        print_message("skipped: only on Linux can the user's folder be moved for a test\n");
        skip();
    }
    char home[4096];
    char path[2 * sizeof home];
    assert_non_null(getcwd(home, sizeof home));
    SDL_SetEnvironmentVariable(SDL_GetEnvironment(), "XDG_DATA_HOME", home, true);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        snprintf(path, sizeof path, "%s/%s/save-a.dat", home, cases[i][1]);
        remove(path);
        save_as((cop_engine_def){.title = cases[i][0], .display = COP_DISPLAY_OFFSCREEN});
        assert_int_not_equal(access(path, F_OK), 0);
        save_as(i % 2 ? (cop_engine_def){.title = cases[i][0]}
                      : (cop_engine_def){.title = "Other", .save_name = cases[i][0]});
        assert_int_equal(access(path, F_OK), 0);
    }
}

TEST(a_map_is_loaded_and_a_game_is_saved_in_a_folder_whose_name_is_not_ascii) {
    open_afresh();
    put_text("level.tmx",
             "<map version='1.10' orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
             "<objectgroup name='places'><object id='1' name='start' x='4' y='4'/></objectgroup></map>");
    restart((cop_engine_def){.assets = FOLDER, .save_folder = FOLDER});
    assert_non_null(cop_map_find_object(cop_map_load(engine, "level.tmx"), "start"));
    write_text("游戏", "start");
    reopen();
    assert_string_equal(read_text("游戏"), "start");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_sample_of_version_1_is_read_and_written),
        CASE(saves_are_written_listed_and_removed_on_the_disk_and_in_memory),
        CASE(no_name_leaves_the_folder_or_meets_another),
        CASE(a_newer_save_is_refused_and_never_overwritten),
        CASE(any_changed_byte_and_any_cut_is_found),
        CASE(writing_over_a_damaged_save_sets_it_aside_first),
        CASE(a_folder_is_made_with_those_above_it_or_the_failure_is_reported),
        CASE(only_a_window_uses_the_users_folder_and_no_title_leaves_it),
        CASE(a_map_is_loaded_and_a_game_is_saved_in_a_folder_whose_name_is_not_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
