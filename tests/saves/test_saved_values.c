/* Values by key, and their file. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "folder.h"

#define HEAD "{\"format\": \"copra values\", \"version\": 1, \"values\": "

TEST(the_sample_of_version_1_is_read_and_written) {
    open_afresh();
    put_text("values.json", sample_bytes("values.json", NULL));
    assert_string_equal(cop_storage_text(engine, "100% \xFF", ""), "old \xFF");
    assert_true(cop_storage_int(engine, "best", 0) == (INT64_C(1) << 53) + 1);
    assert_memory_equal(cop_storage_bytes(engine, "flags", NULL), "\x00\x01\xFE\xFF", 4);
    assert_true(cop_storage_bool(engine, "fullscreen", false));
    assert_string_equal(cop_storage_text(engine, "name", ""), "Zoë \"游戏\"\n\t\\");
    assert_int_equal(cop_storage_type_of(engine, "scale"), COP_STORED_NUMBER);
    assert_near(cop_storage_number(engine, "volume", 0), 0.1, 0);
    unlink(FOLDER "/values.json");
    cop_storage_set_int(engine, "gone", 1);
    cop_storage_remove(engine, "gone");
    assert_true(cop_storage_flush(engine));
    char written[1024];
    snprintf(written, sizeof written, "%.1000s", file_bytes("values.json", NULL));
    assert_string_equal(written, sample_bytes("values.json", NULL));
}

static uint64_t random_bits(void) {
    uint64_t bits = 0;
    for (int i = 0; i < 4; i++) {
        bits = bits << 16 | (uint64_t)dice(0, 0xFFFF);
    }
    return bits;
}

static void random_text(char *text, int length) {
    static const char *const awkward[] = {"%", "%41", "\"", "\\", "\r\n", "\xEF\xBB\xBF", "\xEF\xBF\xBD", "é", "\x01"};
    for (int used = 0, tame = dice(0, 1); used < length;) {
        char byte[2] = {(char)dice(1, 255)};
        const char *piece = tame || dice(0, 1) ? awkward[dice(0, (int)COUNT_OF(awkward) - 1)] : byte;
        used += snprintf(text + used, 4, "%s", piece);
    }
}

/* The same dice make the values, and then what is expected of them. */
static void set_or_check(int index, bool setting) {
    static const double edges[] = {0.0, -0.0, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, 1e15, 1e22, 1.0 / 3};
    char key[64];
    char text[64] = "";
    random_text(key + snprintf(key, sizeof key, "%d ", index), dice(0, 20));
    random_text(text, dice(0, 40));
    uint64_t bits = index < 15 ? (uint64_t)INT64_MAX + (uint64_t)index % 2 : random_bits();
    double number;
    memcpy(&number, &bits, sizeof number);
    number = index < 40 || !isfinite(number) ? edges[(size_t)index / 5 % COUNT_OF(edges)] : number;
    size_t size = (size_t)dice(0, 8);
    size_t got = 0;
    if (index % 5 == 0) {
        assert_true(setting ? cop_storage_set_int(engine, key, (int64_t)bits)
                            : cop_storage_int(engine, key, 0) == (int64_t)bits);
    } else if (index % 5 == 1 && setting) {
        assert_true(cop_storage_set_number(engine, key, number));
    } else if (index % 5 == 1) {
        assert_memory_equal(&(double){cop_storage_number(engine, key, 7)}, &number, sizeof number);
    } else if (index % 5 == 2) {
        assert_true(setting ? cop_storage_set_bool(engine, key, bits % 2)
                            : cop_storage_bool(engine, key, !(bits % 2)) == bits % 2);
    } else if (index % 5 == 3) {
        assert_true(setting ? cop_storage_set_text(engine, key, text)
                            : strcmp(cop_storage_text(engine, key, "?"), text) == 0);
    } else if (setting) {
        assert_true(cop_storage_set_bytes(engine, key, &bits, size));
    } else {
        assert_memory_equal(cop_storage_bytes(engine, key, &got), &bits, size);
        assert_int_equal(got, size);
    }
}

TEST(every_key_and_value_comes_back_exactly) {
    open_afresh();
    for (int round = 0; round < 2; round++) {
        seed_dice(3);
        for (int i = 0; i < 3000; i++) {
            set_or_check(i, round == 0);
        }
        reopen();
    }
    assert_int_equal(cop_storage_count(engine), 3000);
}

TEST(keys_are_listed_in_order_and_removed) {
    open_afresh();
    cop_storage_set_int(engine, "b", 1);
    cop_storage_set_text(engine, "a", "one");
    cop_storage_set_bool(engine, "B", true);
    cop_storage_set_text(engine, cop_storage_key(engine, 1), cop_storage_text(engine, "a", "") + 1);
    reopen();
    for (size_t i = 0; cop_storage_key(engine, i); i++) {
        note("%s", cop_storage_key(engine, i));
    }
    assert_log("B a b");
    assert_string_equal(cop_storage_text(engine, "a", ""), "ne");
    assert_true(cop_storage_remove(engine, cop_storage_key(engine, 0)) && cop_storage_remove(engine, "never"));
    reopen();
    assert_int_equal(cop_storage_type_of(engine, "B"), COP_STORED_NOTHING);
    assert_true(cop_storage_count(engine) == 2 && cop_storage_clear(engine));
    reopen();
    assert_int_equal(cop_storage_count(engine), 0);
}

TEST(a_getter_falls_back_and_bad_values_are_refused) {
    cop_storage_set_int(engine, "score", 12);
    assert_int_equal(cop_storage_int(engine, "other", 5), 5);
    assert_near(cop_storage_number(engine, "score", 0), 12, 0);
    assert_string_equal(cop_storage_text(engine, "score", "none"), "none");
    assert_error("\"score\" holds an integer, and not text");
    static char large[(1 << 24) + 1];
    memset(large, 'x', sizeof large - 1);
    assert_false(cop_storage_set_text(engine, "score", large));
    assert_error("16 MB");
    assert_false(cop_storage_set_int(engine, NULL, 1) || cop_storage_set_int(engine, "", 1) ||
                 cop_storage_set_int(engine, large + sizeof large - 257, 1) ||
                 cop_storage_set_number(engine, "score", NAN) || cop_storage_set_text(engine, "score", NULL) ||
                 cop_storage_set_bytes(engine, "score", NULL, 1) ||
                 cop_storage_set_bytes(engine, "score", large, SIZE_MAX));
    assert_int_equal(take_errors(), 7);
    assert_int_equal(cop_storage_int(engine, "score", 0), 12);
    assert_int_equal(cop_storage_int((cop_engine){0}, "score", 5), 5);
}

static void set_on_suspend(cop_node owner, const cop_event *event, void *user UNUSED) {
    if (event->lifecycle == COP_LIFECYCLE_SUSPEND) {
        cop_storage_set_int(cop_node_engine(owner), "suspended", 1);
    }
}

static void set_in_drop(void *user UNUSED) {
    cop_storage_set_int(engine, "dropped", 1);
}

TEST(values_are_flushed_on_a_suspend_and_at_the_end) {
    open_afresh();
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = set_on_suspend, .drop = set_in_drop});
    frames(2);
    cop_storage_set_int(engine, "early", 1);
    assert_int_not_equal(access(FOLDER, F_OK), 0);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_SUSPEND});
    frames(1);
    assert_non_null(strstr(file_bytes("values.json", NULL), "\"early\": 1,\n    \"suspended\": 1"));
    reopen();
    assert_int_equal(cop_storage_int(engine, "dropped", 0), 1);
}

TEST(a_file_that_was_edited_by_hand_is_read) {
    open_afresh();
    put_text("values.json", "\xEF\xBB\xBF" HEAD "{\r\n  // mine\r\n  \"z\": 1E2, \"50% off\": \"\\u00e9\",\r\n}}\r\n");
    assert_near(cop_storage_number(engine, "z", 0), 100, 0);
    assert_string_equal(cop_storage_text(engine, "50% off", ""), "é");
}

TEST(a_newer_file_is_never_overwritten) {
    const char *newer = "{\"format\": \"copra values\", \"version\": 2, \"values\": [\"anything\"]}";
    for (int late = 0; late < 2; late++) {
        open_afresh();
        if (late) {
            cop_storage_count(engine);
        }
        put_text("values.json", newer);
        assert_true(cop_storage_set_int(engine, "score", 1));
        assert_int_equal(take_errors(), !late);
        assert_false(cop_storage_flush(engine));
        assert_error("newer version");
        assert_int_equal(cop_storage_int(engine, "score", 0), 1);
        cop_engine_destroy(engine);
        assert_error("newer version");
        assert_string_equal(file_bytes("values.json", NULL), newer);
        assert_string_equal(folder_files(), "values.json");
    }
}

TEST(each_damaged_file_is_set_aside_under_a_name_of_its_own) {
    const char *damaged[] = {
        "",
        HEAD "{\"a\": 1,\n\"b",
        "[1, 2]",
        "<values/>",
        HEAD "[]}",
        HEAD "{\"a\": 1, \"b\": null}}",
        HEAD "{\"a\": 9223372036854775808}}",
        HEAD "{\"a\": {\"text\": \"AA==\"}}}",
        HEAD "{\"\": 1}}",
    };
    open_afresh();
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        char name[64];
        snprintf(name, sizeof name, "values.json.damaged-%zu", i + 1);
        put_text("values.json", damaged[i]);
        assert_int_equal(cop_storage_int(engine, "a", 5), 5);
        assert_error(name);
        assert_string_equal(file_bytes(name, NULL), damaged[i]);
        cop_storage_set_int(engine, "a", 2);
        reopen();
    }
    assert_int_equal(cop_storage_int(engine, "a", 5), 2);
    put_text("values.json", "junk");
    cop_storage_set_int(engine, "b", 3);
    assert_true(cop_storage_flush(engine));
    assert_error("values.json.damaged-10");
    reopen();
    assert_int_equal(cop_storage_count(engine), 2);
}

TEST(values_that_could_not_be_read_are_not_replaced_by_fallbacks) {
    open_afresh();
    put_text("other", "");
    mkdir(FOLDER "/values.json", 0700);
    cop_storage_set_int(engine, "level", cop_storage_int(engine, "level", 0) + 1);
    assert_error("cannot read values.json");
    rmdir(FOLDER "/values.json");
    put_text("values.json", HEAD "{\"level\": 40}}");
    reopen();
    assert_error("left as it is");
    assert_int_equal(cop_storage_int(engine, "level", 0), 40);
}

TEST(two_engines_keep_each_others_keys) {
    open_afresh();
    put_text("values.json", HEAD "{\"a\": 1, \"b\": 1, \"c\": 1}}");
    cop_engine other = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = FOLDER});
    cop_storage_set_int(engine, "a", 2);
    cop_storage_set_int(other, "b", 3);
    cop_storage_remove(other, "c");
    cop_engine_destroy(other);
    reopen();
    assert_true(cop_storage_int(engine, "a", 0) == 2 && cop_storage_int(engine, "b", 0) == 3);
    assert_int_equal(cop_storage_count(engine), 2);
}

static void meddle(cop_engine from, const char *message UNUSED, void *user UNUSED) {
    cop_storage_clear(from);
    cop_storage_set_int(from, "errors", 1);
    note(cop_storage_flush(from) ? "flushed" : "failed");
    cop_engine_destroy(from);
}

TEST(the_error_callback_may_use_the_values) {
    open_afresh();
    restart((cop_engine_def){.save_folder = FOLDER, .on_error = meddle});
    put_text("values.json", "junk");
    assert_int_equal(cop_storage_int(engine, "errors", 0), 1);
    assert_false(cop_storage_bool(engine, "errors", false));
    assert_log("flushed flushed");
}

TEST(setting_a_value_each_frame_allocates_nothing) {
    long requests = 0;
    for (int i = 0; i < 20; i++) {
        requests = i == 10 ? memory.requests : requests;
        cop_storage_set_int(engine, "frames", i);
        frames(1);
    }
    assert_int_equal(memory.requests, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_sample_of_version_1_is_read_and_written),
        CASE(every_key_and_value_comes_back_exactly),
        CASE(keys_are_listed_in_order_and_removed),
        CASE(a_getter_falls_back_and_bad_values_are_refused),
        CASE(values_are_flushed_on_a_suspend_and_at_the_end),
        CASE(a_file_that_was_edited_by_hand_is_read),
        CASE(a_newer_file_is_never_overwritten),
        CASE(each_damaged_file_is_set_aside_under_a_name_of_its_own),
        CASE(values_that_could_not_be_read_are_not_replaced_by_fallbacks),
        CASE(two_engines_keep_each_others_keys),
        CASE(the_error_callback_may_use_the_values),
        CASE(setting_a_value_each_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
