/* Changed values reach the disk with no flush, and no frame waits for that. */
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#endif

#include "folder.h"

static bool disk_has(const char *text) {
    return strstr(folder_files(), "values.json") && strstr(file_bytes("values.json", NULL), text);
}

/* Steps far ahead of real time, which the engine lets its write catch up with. The second takes the result. */
static void pass_a_long_time(void) {
    step(1000);
    step(1000);
}

/* In real time. It gives up after a minute. */
static void step_until_disk_has(const char *text, double seconds) {
    for (int i = 0; i < 6000 && !disk_has(text); i++) {
        step(seconds);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    assert_true(disk_has(text));
}

TEST(values_are_written_and_removed_with_no_flush) {
    open_afresh();
    cop_storage_set_int(engine, "best", 1234);
    cop_storage_set_text(engine, "name", "Zoë");
    pass_a_long_time();
    assert_true(disk_has("\"best\": 1234,\n    \"name\": \"Zoë\""));
    cop_storage_remove(engine, "name");
    pass_a_long_time();
    assert_true(disk_has("\"best\": 1234\n"));
}

TEST(real_time_counts_when_no_game_time_passes) {
    open_afresh();
    cop_director_set_paused(engine, true);
    cop_storage_set_int(engine, "volume", 1);
    step_until_disk_has("\"volume\": 1", 0);
    cop_director_set_stopped(engine, true);
    cop_storage_set_int(engine, "volume", 2);
    step_until_disk_has("\"volume\": 2", 0);
}

TEST(a_value_that_changes_in_every_frame_is_written_once_a_second) {
    enum { SECONDS = 5 };
    char last[256] = "";
    int versions = 0;
    open_afresh();
    time_t began = time(NULL);
    for (int i = 0; i < 60 * SECONDS; i++) {
        cop_storage_set_int(engine, "frames", i);
        frames(1);
        if (disk_has("frames") && !disk_has(last[0] ? last : "nothing yet")) {
            snprintf(last, sizeof last, "%.255s", file_bytes("values.json", NULL));
            versions++;
        }
    }
    assert_in_range(versions, 0, SECONDS + 1 + (time(NULL) - began));
    pass_a_long_time();
    pass_a_long_time();
    assert_true(disk_has("\"frames\": 299"));
}

TEST(frames_and_reads_go_on_while_the_write_is_held_up) {
#ifdef _WIN32
    skip();
#else
    open_afresh();
    assert_true(cop_save_write(engine, "slot", 0, "x", 1));
    int lock = open(FOLDER "/copra.lock", O_RDWR);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    cop_storage_set_int(engine, "best", 1);
    /* To wait here would be to wait until the write gave up, with an error. */
    frames(70);
    assert_int_equal(cop_save_read(engine, "slot", 0).size, 1);
    assert_false(disk_has("best"));
    cop_storage_set_int(engine, "best", 2);
    close(lock);
    assert_true(cop_storage_flush(engine));
    assert_true(disk_has("\"best\": 2"));
    pass_a_long_time();
    assert_true(disk_has("\"best\": 2"));
#endif
}

TEST(a_change_during_a_write_is_not_forgotten) {
    open_afresh();
    cop_storage_set_int(engine, "a", 1);
    cop_storage_set_int(engine, "b", 1);
    frames(1);
    cop_storage_set_int(engine, "b", 2);
    pass_a_long_time();
    assert_true(disk_has("\"a\": 1,\n    \"b\": 2"));
}

TEST(a_failure_is_reported_once_and_tried_again) {
    open_afresh();
    cop_storage_set_int(engine, "best", 0);
    assert_true(cop_storage_flush(engine));
    for (int round = 1; round <= 2; round++) {
        put_text("values.json", "{\"format\": \"copra values\", \"version\": 2}");
        cop_storage_set_int(engine, "best", round);
        for (int i = 0; i < 3; i++) {
            pass_a_long_time();
        }
        assert_error("saving values: values.json is of format 2");
        /* This takes its turn after the try that is under way, which must not find half a file. */
        assert_true(cop_save_remove(engine, "none"));
        put_text("values.json", "{\"format\": \"copra values\", \"version\": 1, \"values\": {\"other\": 5}}");
        pass_a_long_time();
        assert_true(disk_has(round == 1 ? "\"best\": 1,\n    \"other\": 5" : "\"best\": 2,\n    \"other\": 5"));
    }
}

static void send_lifecycle(cop_lifecycle change) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = change});
    frames(1);
}

TEST(each_way_for_a_write_to_fail_sends_an_event_in_a_frame_that_runs) {
    open_afresh();
    cop_listen(scene, &(cop_listener_def){.name = COP_STORAGE_FAILED, .fn = note_event, .user = TEXT("failed")});
    cop_storage_set_int(engine, "best", 1);
    assert_true(cop_storage_flush(engine) && cop_save_write(engine, "slot", 2, "", 0));
    /* A damaged file is set aside, and the write then succeeds. */
    put_text("values.json", "{");
    cop_storage_set_int(engine, "best", 2);
    pass_a_long_time();
    pass_a_long_time();
    assert_error("set aside");
    assert_log("");

    put_text("values.json", "{\"format\": \"copra values\", \"version\": 2}");
    cop_storage_set_int(engine, "best", 3);
    pass_a_long_time();
    pass_a_long_time();
    assert_log("failed");

    assert_false(cop_save_write(engine, "slot", 1, "", 0));
    assert_log("");
    frames(2);
    assert_log("failed");

    send_lifecycle(COP_LIFECYCLE_SUSPEND);
    frames(2);
    assert_log("");
    send_lifecycle(COP_LIFECYCLE_RESUME);
    assert_log("failed");
    assert_int_equal(take_errors(), 3);
    cop_save_remove(engine, "none");
    put_text("values.json", "{\"format\": \"copra values\", \"version\": 1, \"values\": {}}");
}

TEST(a_file_that_is_damaged_meanwhile_gets_every_value_again) {
    open_afresh();
    cop_storage_set_int(engine, "a", 1);
    assert_true(cop_storage_flush(engine));
    put_text("values.json", "damaged");
    cop_storage_set_int(engine, "b", 2);
    pass_a_long_time();
    pass_a_long_time();
    assert_error("set aside as values.json.damaged-1");
    assert_true(disk_has("\"a\": 1,\n    \"b\": 2"));
}

TEST(any_allocation_may_fail) {
    for (long failing = 1; failing < 40; failing++) {
        open_afresh();
        cop_storage_set_int(engine, "a", 1);
        memory.failing_request = memory.requests + failing;
        pass_a_long_time();
        memory.failing_request = 0;
        pass_a_long_time();
        take_errors();
        assert_true(disk_has("\"a\": 1"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(values_are_written_and_removed_with_no_flush),
        CASE(real_time_counts_when_no_game_time_passes),
        CASE(a_value_that_changes_in_every_frame_is_written_once_a_second),
        CASE(frames_and_reads_go_on_while_the_write_is_held_up),
        CASE(a_change_during_a_write_is_not_forgotten),
        CASE(a_failure_is_reported_once_and_tried_again),
        CASE(each_way_for_a_write_to_fail_sends_an_event_in_a_frame_that_runs),
        CASE(a_file_that_is_damaged_meanwhile_gets_every_value_again),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
