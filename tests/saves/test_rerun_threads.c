/* Saved data in a run that is played again: the cases that test_rerun_model leaves out. */
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/error_log.h"
#include "platform/durable.h"
#include "run.h"
#include "storage/disk.h"
#include "storage/rerun.h"
#include "storage/transcript.h"

#define NEWER_VALUES "{\"format\": \"copra values\", \"version\": 2}"

static int end_test(void **state) {
    cop_engine_destroy(other);
    return tear_down(state);
}
#define RUN_CASE(name) cmocka_unit_test_setup_teardown(name, set_up, end_test)

static void note_score(int64_t score) {
    if (score > cop_storage_int(engine, "best", 0)) {
        cop_storage_set_int(engine, "best", score);
    }
}

static uint64_t size_of_run_folder(void) {
    glob_t found = {0};
    uint64_t size = 0;
    glob(RUN_FOLDER "/*", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size += cop_path_inspect(found.gl_pathv[i]).size;
    }
    globfree(&found);
    return size;
}

/* Far ahead of real time, so that a write is begun and its result taken. */
static void let_autosave_finish(void) {
    for (int i = 0; i < 3; i++) {
        step(1000);
    }
}

TEST(a_count_of_launches_goes_up_once) {
    prepare_run();
    cop_storage_set_int(engine, "launches", 5);
    begin_run();
    for (int i = 0; i < 3; i++) {
        assert_int_equal(cop_storage_int(engine, "launches", 0), 5);
        cop_storage_set_int(engine, "launches", 6);
        take_over();
        let_autosave_finish();
        assert_int_equal(value_on_disk("launches"), 6);
        run_again();
    }
}

TEST(a_record_from_the_abandoned_future_stays_until_the_game_replaces_it) {
    prepare_run();
    cop_storage_set_int(engine, "best", 100);
    begin_run();
    note_score(500);
    run_again();
    note_score(50);
    take_over();
    cop_storage_set_int(engine, "volume", 3);
    let_autosave_finish();
    assert_int_equal(cop_storage_int(engine, "best", 0), 100);
    assert_int_equal(value_on_disk("best"), 500);
    note_score(200);
    let_autosave_finish();
    assert_int_equal(cop_storage_int(engine, "best", 0), 200);
    assert_int_equal(value_on_disk("best"), 200);
}

TEST(another_copys_record_is_not_taken_for_the_abandoned_future) {
    prepare_run();
    begin_run();
    note_score(100);
    run_again();
    cop_storage_set_int(other, "best", 500);
    cop_storage_flush(other);
    note_score(100);
    take_over();
    note_score(200);
    let_autosave_finish();
    assert_int_equal(value_on_disk("best"), 500);
    assert_int_equal(cop_storage_int(engine, "best", 0), 500);
}

TEST(a_value_that_a_crash_lost_is_written_but_not_one_that_an_edit_brought) {
    prepare_run();
    begin_run();
    cop_storage_set_int(engine, "unlocked", 2);
    crash_and_run_again();
    assert_int_equal(value_on_disk("unlocked"), NOTHING);
    cop_storage_set_int(engine, "unlocked", 2);
    cop_storage_set_int(engine, "cheat", 1);
    take_over();
    let_autosave_finish();
    assert_int_equal(value_on_disk("unlocked"), 2);
    assert_int_equal(value_on_disk("cheat"), NOTHING);
    assert_int_equal(cop_storage_int(engine, "cheat", 0), 1);
}

TEST(a_process_that_has_been_replaced_writes_nothing) {
    prepare_run();
    begin_run();
    write_save(engine, "slot", 1);
    cop_storage_settle(core_of_engine());
    cop_storage_leave_run(core_of_engine());
    assert_int_equal(read_save(engine, "slot"), 1);
    assert_true(write_save(engine, "slot", 2) && write_save(engine, "new", 3));
    assert_int_equal(read_save(engine, "slot"), 2);
    assert_int_equal(cop_save_list(engine).count, 2);
    cop_storage_set_int(engine, "quit", 1);
    let_autosave_finish();
    reopen();
    assert_string_equal(folder_files(), "save-slot.dat");
    assert_int_equal(read_save(engine, "slot"), 1);
}

TEST(a_damaged_file_is_met_again_and_set_aside_once) {
    prepare_run();
    put_text("save-slot.dat", "rubbish");
    put_text("save-slot.dat.damaged-1", "older rubbish");
    put_text("values.json", "{");
    begin_run();
    /* The second time it is met while catching up, and the third after taking over. */
    for (int time = 1; time <= 3; time++) {
        if (time == 3) {
            take_over();
        }
        assert_int_equal(cop_save_read(engine, "slot", 1).status, COP_SAVE_DAMAGED);
        assert_error("set aside as save-slot.dat.damaged-2");
        assert_false(cop_save_exists(engine, "slot"));
        assert_int_equal(cop_storage_int(engine, "best", 0), 0);
        assert_error("set aside as values.json.damaged-1");
        assert_true(write_save(engine, "slot", 7) && cop_storage_set_int(engine, "best", 7));
        run_again();
        assert_string_equal(folder_files(), "save-slot.dat save-slot.dat.damaged-1 save-slot.dat.damaged-2 "
                                            "values.json values.json.damaged-1");
    }
    assert_string_equal(file_bytes("save-slot.dat.damaged-2", NULL), "rubbish");
}

TEST(a_damaged_file_that_only_an_edited_game_has_met_is_not_lost) {
    prepare_run();
    put_text("save-slot.dat", "rubbish");
    begin_run();
    run_again();
    assert_int_equal(cop_save_read(engine, "slot", 1).status, COP_SAVE_DAMAGED);
    assert_error("set aside");
    assert_string_equal(folder_files(), "save-slot.dat");
    take_over();
    assert_true(write_save(engine, "slot", 7));
    assert_error("set aside as save-slot.dat.damaged-1");
    assert_string_equal(file_bytes("save-slot.dat.damaged-1", NULL), "rubbish");
    assert_int_equal(read_save(other, "slot"), 7);
}

TEST(a_newer_save_that_the_game_cannot_see_is_not_overwritten) {
    prepare_run();
    write_save(engine, "slot", 1);
    begin_run();
    assert_true(cop_save_write(engine, "slot", 2, "newer", 5));
    run_again();
    assert_true(write_save(engine, "slot", 2));
    take_over();
    assert_false(write_save(engine, "slot", 3));
    assert_error("newer than 1, and is left as it is");
    assert_int_equal(read_save(engine, "slot"), 2);
    assert_string_equal(cop_save_read(other, "slot", 2).bytes, "newer");
}

TEST(newer_values_are_not_overwritten) {
    prepare_run();
    begin_run();
    note_score(1);
    run_again();
    put_text("values.json", NEWER_VALUES);
    note_score(1);
    take_over();
    note_score(2);
    assert_false(cop_storage_flush(engine));
    assert_error("from a newer version");
    assert_string_equal(file_bytes("values.json", NULL), NEWER_VALUES);
    remove(FOLDER "/values.json");
}

static void run_again_in(const char *save_folder) {
    cop_storage_settle(core_of_engine());
    cop_storage_leave_run(core_of_engine());
    restart((cop_engine_def){.save_folder = save_folder});
    assert_true(cop_storage_join_run(core_of_engine(), RUN_FOLDER, true));
}

TEST(each_folder_of_saves_has_a_past_of_its_own) {
    prepare_run();
    remove_folder("second");
    write_save(engine, "slot", 1);
    begin_run();
    write_save(engine, "slot", 2);
    run_again_in("second");
    assert_int_equal(read_save(engine, "slot"), NOTHING);
    assert_true(write_save(engine, "slot", 3) && cop_storage_set_int(engine, "best", 3) && cop_storage_flush(engine));
    assert_false(cop_durable_exists("second"));
    take_over();
    write_save(engine, "slot", 4);
    run_again_in(FOLDER);
    assert_int_equal(read_save(engine, "slot"), 1);
    run_again_in("second");
    assert_int_equal(read_save(engine, "slot"), NOTHING);
    assert_int_equal(read_save(other, "slot"), 2);
}

TEST(catching_up_takes_no_lock) {
    prepare_run();
    write_save(engine, "slot", 1);
    begin_run();
    run_again();
    cop_file_lock lock = {0};
    assert_true(cop_file_lock_take(&lock, FOLDER "/copra.lock", &(cop_cause){""}));
    assert_true(write_save(engine, "slot", 2) && cop_storage_set_int(engine, "best", 1) && cop_storage_flush(engine));
    cop_file_lock_release(&lock);
}

TEST(a_save_is_copied_only_if_the_game_uses_it_and_then_once) {
    enum { LARGE = 1 << 20, SMALL = 1 << 12 };
    prepare_run();
    write_save(engine, "large", LARGE);
    begin_run();
    assert_true(cop_save_exists(engine, "large") && write_save(engine, "new", LARGE));
    assert_true(size_of_run_folder() < SMALL);
    assert_true(write_save(engine, "large", LARGE - 1) && write_save(engine, "large", LARGE - 2));
    assert_in_range(size_of_run_folder(), LARGE, LARGE + SMALL);
}

TEST(nothing_is_replaced_while_the_runs_folder_cannot_keep_it) {
    prepare_run();
    write_save(engine, "slot", 1);
    note_score(1);
    begin_run();
    remove_folder(RUN_FOLDER);
    assert_int_equal(read_save(engine, "slot"), 1);
    assert_false(write_save(engine, "slot", 2));
    assert_error("cannot write save-slot.dat: what it replaces cannot be kept for running the game again");
    assert_false(cop_save_remove(engine, "slot"));
    assert_error("cannot be kept");
    note_score(2);
    let_autosave_finish();
    assert_error("cannot write values.json: what it replaces cannot be kept");
    assert_true(read_save(other, "slot") == 1 && value_on_disk("best") == 1);

    cop_durable_make_folder(RUN_FOLDER, &(cop_cause){""});
    assert_true(write_save(engine, "slot", 3));
    run_again();
    assert_true(read_save(other, "slot") == 3 && value_on_disk("best") == 2);
    assert_true(read_save(engine, "slot") == 1 && cop_storage_int(engine, "best", 0) == 1);
}

TEST(a_log_that_breaks_off_anywhere_still_hides_the_write_that_was_under_way) {
    enum { ENTRY_SIZE = 1 + 8 + sizeof "save-slot.dat" };
    for (size_t lost = 1; lost <= ENTRY_SIZE; lost++) {
        prepare_run();
        begin_run();
        write_save(engine, "slot", 1);
        run_again();
        glob_t found = {0};
        cop_bytes log = {0};
        assert_int_equal(glob(RUN_FOLDER "/*-log-0", 0, NULL, &found), 0);
        assert_true(cop_file_read(core_of_engine(), found.gl_pathv[0], &log, &(cop_cause){""}));
        assert_true(cop_file_write(found.gl_pathv[0], log.items, log.count - lost, &(cop_cause){""}));
        cop_array_free(core_of_engine(), &log);
        globfree(&found);
        take_over();
        assert_int_equal(read_save(engine, "slot"), NOTHING);
    }
}

TEST(a_file_of_values_that_is_deleted_comes_back_without_what_catching_up_set) {
    prepare_run();
    cop_storage_set_int(engine, "old", 1);
    begin_run();
    run_again();
    cop_storage_set_int(engine, "caught up", 2);
    take_over();
    assert_int_equal(remove(FOLDER "/values.json"), 0);
    cop_storage_set_int(engine, "new", 3);
    cop_storage_settle(core_of_engine());
    assert_true(value_on_disk("old") == 1 && value_on_disk("caught up") == NOTHING && value_on_disk("new") == 3);
}

static void note_question(void *self UNUSED, const cop_question *question, const cop_answer *answer UNUSED) {
    note("%d:%s", (int)question->kind, question->name);
}

/* A replay makes none of the run's calls, and finds a flush by its number. */
TEST(a_recording_notes_nothing_for_settling_and_taking_over) {
    prepare_run();
    begin_run();
    note_score(1);
    run_again();
    *cop_storage_transcript(core_of_engine()) = (cop_transcript){.note = note_question};
    take_over();
    cop_storage_set_int(engine, "volume", 1);
    cop_storage_settle(core_of_engine());
    let_autosave_finish();
    assert_log("");
    put_text("values.json", NEWER_VALUES);
    cop_storage_set_int(engine, "volume", 2);
    assert_false(cop_storage_flush(engine));
    assert_error("from a newer version");
    assert_log("33:1");
    remove(FOLDER "/values.json");
}

static void take_screenshot(void) {
    cop_pixels_request(scene, &(cop_pixels_request_def){.file = "shot.png"});
    frames(4);
}

TEST(a_screenshot_is_not_written_again) {
    remove("shot.png");
    restart((cop_engine_def){.display = COP_DISPLAY_OFFSCREEN});
    assert_true(cop_storage_join_run(core_of_engine(), RUN_FOLDER, true));
    take_screenshot();
    assert_false(cop_durable_exists("shot.png"));
    take_over();
    take_screenshot();
    assert_true(cop_durable_exists("shot.png"));
}

static bool untitled_game_has_values(const char *program) {
    cop_disk disk;
    cop_disk_answer answer = {0};
    assert_true(cop_disk_make_untitled(core_of_engine(), program, &disk));
    disk.verbs[COP_DISK_READ](disk.self, &(cop_disk_request){COP_DISK_READ, "values.json"}, &answer);
    disk.destroy(disk.self);
    cop_array_free(core_of_engine(), &answer.bytes);
    return answer.outcome == COP_OUTCOME_DONE;
}

/* It starts as a copy of the folder above it. */
TEST(an_untitled_games_folder_is_not_made_while_it_catches_up) {
    prepare_run();
    note_score(1);
    begin_run();
    run_again();
    assert_true(untitled_game_has_values("game"));
    assert_string_equal(folder_files(), "values.json");
    take_over();
    assert_true(untitled_game_has_values("game"));
    /* The CRC-32 of "game". */
    assert_string_equal(folder_files(), "game-232b318c values.json");
    remove_folder(FOLDER "/game-232b318c");
}

#ifndef _WIN32
TEST(an_error_is_not_logged_again) {
    prepare_run();
    cop_core core = {.def = {.display = COP_DISPLAY_WINDOW, .save_folder = FOLDER}, .read_only = true};
    int kept = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    cop_error_log log;
    cop_error_log_begin(&log, &core);
    cop_error(&core, "catching up", "old");
    core.read_only = false;
    cop_error(&core, "playing", "new");
    cop_error_log_end(&log, &core.errors);
    dup2(kept, STDERR_FILENO);
    close(kept);
    close(nowhere);
    assert_string_equal(file_bytes("errors.log", NULL), "playing: new\n");
}
#endif

TEST(running_out_of_memory_anywhere_harms_no_file) {
    prepare_run();
    write_save(engine, "slot", 1);
    note_score(1);
    begin_run();
    write_save(engine, "slot", 2);
    note_score(2);
    cop_storage_settle(core_of_engine());
    for (long request = 1;; request++) {
        cop_storage_leave_run(core_of_engine());
        reopen();
        memory.failing_request = memory.requests + request;
        if (cop_storage_join_run(core_of_engine(), RUN_FOLDER, true)) {
            write_save(engine, "slot", 3);
            cop_storage_set_int(engine, "best", 3);
            cop_save_list(engine);
            take_over();
            cop_storage_flush(engine);
        }
        bool failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_true(read_save(other, "slot") == 2 && value_on_disk("best") == 2);
        take_errors();
        if (!failed) {
            break;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN_CASE(a_count_of_launches_goes_up_once),
        RUN_CASE(a_record_from_the_abandoned_future_stays_until_the_game_replaces_it),
        RUN_CASE(another_copys_record_is_not_taken_for_the_abandoned_future),
        RUN_CASE(a_value_that_a_crash_lost_is_written_but_not_one_that_an_edit_brought),
        RUN_CASE(a_process_that_has_been_replaced_writes_nothing),
        RUN_CASE(a_damaged_file_is_met_again_and_set_aside_once),
        RUN_CASE(a_damaged_file_that_only_an_edited_game_has_met_is_not_lost),
        RUN_CASE(a_newer_save_that_the_game_cannot_see_is_not_overwritten),
        RUN_CASE(newer_values_are_not_overwritten),
        RUN_CASE(each_folder_of_saves_has_a_past_of_its_own),
        RUN_CASE(catching_up_takes_no_lock),
        RUN_CASE(a_save_is_copied_only_if_the_game_uses_it_and_then_once),
        RUN_CASE(nothing_is_replaced_while_the_runs_folder_cannot_keep_it),
        RUN_CASE(a_log_that_breaks_off_anywhere_still_hides_the_write_that_was_under_way),
        RUN_CASE(a_file_of_values_that_is_deleted_comes_back_without_what_catching_up_set),
        RUN_CASE(a_recording_notes_nothing_for_settling_and_taking_over),
        RUN_CASE(a_screenshot_is_not_written_again),
        RUN_CASE(an_untitled_games_folder_is_not_made_while_it_catches_up),
#ifndef _WIN32
        RUN_CASE(an_error_is_not_logged_again),
#endif
        RUN_CASE(running_out_of_memory_anywhere_harms_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
