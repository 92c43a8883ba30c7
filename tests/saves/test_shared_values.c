/* Two copies of a game with one folder: each sees what the other stores, and no record is lost between them. */
#include <stdio.h>
#include <string.h>

#include "folder.h"

static cop_engine other;

static void open_both(void) {
    open_afresh();
    other = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = FOLDER});
}

/* A file's clock may be coarse, so each write here also gives the file a new size. */
static void flush_other(void) {
    static char padding[1 << 15];
    memset(padding + strlen(padding), '.', 40);
    cop_storage_set_text(other, "~", padding);
    assert_true(cop_storage_flush(other));
}

static void other_stores(const char *key, int64_t value) {
    cop_storage_set_int(other, key, value);
    flush_other();
}

static int64_t on_disk(const char *key) {
    cop_engine reader = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = FOLDER});
    int64_t value = cop_storage_int(reader, key, -1);
    cop_engine_destroy(reader);
    return value;
}

/* Far ahead of real time, so that a write is begun and its result taken. */
static void let_autosave_finish(void) {
    step(1000);
    step(1000);
}

TEST(what_another_sets_and_removes_is_seen) {
    open_both();
    other_stores("gone", 1);
    assert_int_equal(cop_storage_int(engine, "best", 0), 0);
    cop_storage_set_int(engine, "mine", 7);
    cop_storage_remove(other, "gone");
    other_stores("best", 500);
    step(0.1);
    assert_int_equal(cop_storage_int(engine, "best", 0), 500);
    assert_int_equal(cop_storage_type_of(engine, "gone"), COP_STORED_NOTHING);
    assert_int_equal(cop_storage_int(engine, "mine", 0), 7);
    let_autosave_finish();
    assert_true(on_disk("mine") == 7 && on_disk("best") == 500 && on_disk("gone") == -1);
    cop_engine_destroy(other);
}

TEST(a_game_that_is_always_writing_still_sees_it) {
    open_both();
    for (int i = 0; i < 6; i++) {
        cop_storage_set_int(engine, "seconds", i);
        step(1000);
        if (i == 2) {
            other_stores("best", 500);
        }
        assert_int_equal(cop_storage_int(engine, "seconds", -1), i);
    }
    assert_int_equal(cop_storage_int(engine, "best", 0), 500);
    cop_engine_destroy(other);
}

/* The game reads the key at its start. The other then stores `theirs`, and the game `ours`, without reading again. */
static void check_conflict(int64_t start, int64_t theirs, int64_t ours, int64_t wanted) {
    for (int way = 0; way < 8; way++) {
        bool was_there = way & 1;
        bool has_looked = way & 2;
        open_both();
        if (was_there) {
            other_stores("record", start);
        }
        assert_int_equal(cop_storage_int(engine, "record", start), start);
        other_stores("record", theirs);
        step(has_looked ? 1 : 0);
        cop_storage_set_int(engine, "record", ours);
        assert_true(way & 4 || cop_storage_flush(engine));
        let_autosave_finish();
        assert_int_equal(on_disk("record"), wanted);
        assert_int_equal(cop_storage_int(engine, "record", start), wanted);
        cop_engine_destroy(other);
    }
}

TEST(of_two_that_beat_a_record_the_better_stays) {
    check_conflict(100, 500, 200, 500);
    check_conflict(100, 200, 500, 500);
    /* A time is better for being less. */
    check_conflict(90, 40, 70, 40);
    check_conflict(90, 70, 40, 40);
    /* A double cannot tell these apart. */
    check_conflict(INT64_MAX - 2, INT64_MAX, INT64_MAX - 1, INT64_MAX);
}

TEST(storing_what_was_read_undoes_nothing_and_otherwise_the_later_wins) {
    check_conflict(100, 500, 100, 500);
    check_conflict(100, 500, 0, 0);
    check_conflict(50, 20, 80, 80);
}

TEST(a_record_is_kept_however_often_the_worse_one_is_beaten) {
    open_both();
    cop_storage_int(engine, "best", 0);
    other_stores("best", 500);
    for (int score = 50; score < 500; score += 50) {
        cop_storage_set_int(engine, "best", score);
        step(score % 200 ? 1000 : 0);
    }
    let_autosave_finish();
    assert_int_equal(on_disk("best"), 500);
    cop_engine_destroy(other);
}

TEST(a_game_that_has_seen_the_record_may_lower_it) {
    open_both();
    cop_storage_int(engine, "best", 0);
    other_stores("best", 500);
    step(1);
    assert_int_equal(cop_storage_int(engine, "best", 0), 500);
    cop_storage_set_int(engine, "best", 200);
    let_autosave_finish();
    assert_int_equal(on_disk("best"), 200);
    cop_engine_destroy(other);
}

TEST(a_game_alone_always_keeps_what_it_set_last) {
    uint32_t random = 1;
    int64_t wanted = -1;
    open_afresh();
    for (int i = 0; i < 400; i++) {
        random = random * 1664525 + 1013904223;
        int64_t value = (random >> 8) % 5;
        switch (random >> 29) {
        case 0: step(1000); break;
        case 1: assert_true(cop_storage_flush(engine) && on_disk("key") == wanted); break;
        case 2: wanted = cop_storage_remove(engine, "key") ? -1 : wanted; break;
        case 3: assert_int_equal(cop_storage_int(engine, "key", value), wanted < 0 ? value : wanted); break;
        case 4: step(1000); /* fall through */
        default: wanted = cop_storage_set_int(engine, "key", value) ? value : wanted; break;
        }
    }
}

TEST(text_and_keys_that_the_game_holds_outlast_the_change) {
    open_both();
    cop_storage_set_text(other, "name", "first");
    other_stores("old", 1);
    const char *name = cop_storage_text(engine, "name", "");
    const char *key = cop_storage_key(engine, 1);
    for (int i = 0; i < 3; i++) {
        cop_storage_set_text(other, "name", i % 2 ? "again" : "other");
        cop_storage_remove(other, "old");
        other_stores("new", i);
        step(1);
    }
    assert_string_equal(cop_storage_text(engine, "name", ""), "other");
    assert_string_equal(name, "first");
    assert_string_equal(key, "old");
    cop_storage_set_text(engine, key, name);
    assert_string_equal(cop_storage_text(engine, "old", ""), "first");
    cop_engine_destroy(other);
}

TEST(a_file_that_goes_bad_takes_no_value_away) {
    open_afresh();
    cop_storage_set_int(engine, "best", 5);
    cop_storage_flush(engine);
    put_text("values.json", "junk");
    step(1);
    assert_int_equal(remove(FOLDER "/values.json"), 0);
    step(1);
    assert_int_equal(cop_storage_int(engine, "best", 0), 5);
}

TEST(any_allocation_may_fail) {
    for (long failing = 1; failing < 30; failing++) {
        open_both();
        cop_storage_set_text(other, "name", "first");
        flush_other();
        cop_storage_text(engine, "name", "");
        cop_storage_set_text(other, "name", "other");
        other_stores("best", 500);
        memory.failing_request = memory.requests + failing;
        step(1);
        memory.failing_request = 0;
        assert_int_equal(strlen(cop_storage_text(engine, "name", "")), 5);
        step(1);
        take_errors();
        assert_string_equal(cop_storage_text(engine, "name", ""), "other");
        assert_int_equal(cop_storage_int(engine, "best", 0), 500);
        cop_engine_destroy(other);
    }
}

/* The other copy writes only while this is recorded. A look comes within 7 frames. */
static void play(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_engine game = cop_node_engine(node);
    int frame = (int)cop_engine_stats(game).frames;
    if (frame % 10 == 0) {
        note("%d,%d,%d,%s", (int)cop_storage_int(game, "best", 0), (int)cop_storage_type_of(game, "name"),
             (int)cop_storage_count(game), frame >= 20 ? cop_storage_key(game, 0) : "");
    }
    if (frame == 30) {
        cop_storage_clear(game);
        cop_storage_set_int(game, "own", 1);
        cop_storage_flush(game);
    }
    if (frame % 10 == 0 && frame < 40 && !COP_IS_NULL(other)) {
        if (frame == 10) {
            cop_storage_set_text(other, "name", "Zoë");
            cop_storage_set_int(other, "UNREAD", 1);
        } else if (frame == 20) {
            cop_storage_remove(other, "UNREAD");
        }
        other_stores("best", frame + 5);
    }
}

static void start(cop_engine game, void *user UNUSED) {
    cop_node first = cop_scene_create(game);
    cop_schedule_update(first, &(cop_update_def){.fn = play});
    cop_director_push(game, first, NULL);
}

TEST(a_replay_sees_the_same_changes_in_the_same_frames) {
    open_both();
    for (int replaying = 0; replaying < 2; replaying++) {
        const char *arguments[] = {"game", "--frames=45", "--no-render", replaying ? "--replay" : "--record",
                                   "shared.replay"};
        assert_int_equal(
            cop_app_run(&(cop_engine_def){.save_folder = FOLDER, .on_start = start}, 5, (char **)arguments), 0);
        assert_log("0,0,0, 15,4,4,UNREAD 25,4,3,best 35,0,3,best");
        if (!replaying) {
            cop_engine_destroy(other);
            other = (cop_engine){0};
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(what_another_sets_and_removes_is_seen),
        CASE(a_game_that_is_always_writing_still_sees_it),
        CASE(of_two_that_beat_a_record_the_better_stays),
        CASE(storing_what_was_read_undoes_nothing_and_otherwise_the_later_wins),
        CASE(a_record_is_kept_however_often_the_worse_one_is_beaten),
        CASE(a_game_that_has_seen_the_record_may_lower_it),
        CASE(a_game_alone_always_keeps_what_it_set_last),
        CASE(text_and_keys_that_the_game_holds_outlast_the_change),
        CASE(a_file_that_goes_bad_takes_no_value_away),
        CASE(any_allocation_may_fail),
        CASE(a_replay_sees_the_same_changes_in_the_same_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
