/* The replay file by itself: what is written is read back exactly, however it is cut short, and an hour is small. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <string.h>

#include "app/replay/reader.h"
#include "app/replay/writer.h"
#include "base/random.h"

static cop_core heap;
static const cop_replay_header header = {.seed = UINT64_MAX, .surface = {640, 360, 1}, .title = "Zoë 游戏"};

static int32_t roll(uint64_t *dice, int32_t sides) {
    return (int32_t)(cop_random_bits(dice) % (uint64_t)sides);
}

static float any_number(uint64_t *dice) {
    static const float grains[] = {1, 256, 32767, 3, 1e-30f, 1e30f};
    float steps = (float)(roll(dice, 4001) - 2000);
    return roll(dice, 20) == 0 ? -0.0f : steps / grains[roll(dice, COP_COUNT_OF(grains))];
}

static void add_any_signal(uint64_t *dice, cop_signals *signals) {
    static const char pixels[400] = {1, 2, 3};
    cop_signal signal;
    do {
        signal = (cop_signal){.type = (cop_signal_type)roll(dice, COP_SIGNAL_TYPES)};
        signal.phase = (cop_phase)roll(dice, 4);
        signal.device = signal.type == COP_SIGNAL_SERVICE ? COP_MODULE_AUDIO : roll(dice, 11);
        signal.code = roll(dice, 12) - 2;
        signal.detail = roll(dice, sizeof pixels);
        for (int i = 0; i < COP_SIGNAL_NUMBERS; i++) {
            *cop_signal_number(&signal, i) = any_number(dice);
        }
    } while (!cop_signal_is_sound(&signal));
    if (signal.type == COP_SIGNAL_PIXELS) {
        cop_signals_add_bytes(&heap, signals, signal, pixels, (size_t)signal.detail);
    } else {
        cop_signals_add(&heap, signals, signal, cop_signal_has_text(signal.type) ? &"héllo"[roll(dice, 7)] : NULL);
    }
}

static void make_any_input(uint64_t *dice, cop_frame_input *input) {
    cop_signals_clear(&input->signals);
    input->step = roll(dice, 3) ? input->step : roll(dice, INT32_MAX);
    input->surface = header.surface;
    input->surface.unsafe[1] = roll(dice, 2);
    input->surface.touch = roll(dice, 2);
    input->surface.keyboard = roll(dice, 3) * 450;
    input->timing.work = (float)roll(dice, 2) / 3;
    for (int32_t count = roll(dice, 4); count > 0; count--) {
        add_any_signal(dice, &input->signals);
    }
}

static void assert_same_input(const cop_frame_input *actual, const cop_frame_input *expected) {
    assert_int_equal(actual->step, expected->step);
    assert_true(cop_surfaces_match(&actual->surface, &expected->surface));
    assert_memory_equal(&actual->timing, &expected->timing, sizeof actual->timing);
    assert_int_equal(actual->signals.list.count, expected->signals.list.count);
    for (uint32_t i = 0; i < actual->signals.list.count; i++) {
        cop_signal got = actual->signals.list.items[i];
        const cop_signal *wanted = &expected->signals.list.items[i];
        if (cop_signal_has_text(got.type)) {
            const char *text = cop_signal_text(&expected->signals, wanted);
            assert_memory_equal(cop_signal_text(&actual->signals, &got), text,
                                got.type == COP_SIGNAL_PIXELS ? (size_t)got.detail : strlen(text) + 1);
        }
        got.text = wanted->text;
        assert_memory_equal(&got, wanted, sizeof got);
    }
}

/* Returns how many inputs the first `size` bytes hold, each checked against the dice, or -1 if they are refused. */
static int read_back(const cop_bytes *file, size_t size, bool compare) {
    cop_replay_reader reader;
    cop_replay_header read;
    cop_frame_input expected = {0};
    cop_frame_input actual = {0};
    uint64_t dice = 1;
    int count = cop_replay_open(&reader, &heap, file->items, size, &read, &(cop_cause){""}) ? 0 : -1;
    for (uint32_t hash; count >= 0 && compare && cop_replay_peek(&reader) == COP_NEXT_INPUT; count++) {
        assert_true(read.seed == header.seed && strcmp(read.title, header.title) == 0);
        assert_true(cop_replay_peek_hash(&reader, &hash) && hash == (uint32_t)count);
        assert_true(cop_replay_read_input(&reader, &actual));
        make_any_input(&dice, &expected);
        assert_same_input(&actual, &expected);
    }
    cop_replay_close(&reader);
    cop_signals_free(&heap, &expected.signals);
    cop_signals_free(&heap, &actual.signals);
    return count;
}

/* `ends` gets the size of the file after each input. */
static cop_bytes write_any(uint32_t count, uint32_t *ends) {
    cop_replay_writer writer = {&heap};
    cop_frame_input input = {0};
    uint64_t dice = 1;
    cop_replay_write_header(&writer, &header);
    for (uint32_t i = 0; i < count; i++) {
        make_any_input(&dice, &input);
        cop_replay_write_input(&writer, &input, &i);
        ends[i] = writer.bytes.count;
    }
    cop_replay_write_end(&writer, NULL);
    cop_signals_free(&heap, &input.signals);
    return writer.bytes;
}

static void any_input_is_read_back_to_the_bit(void **state) {
    (void)state;
    static uint32_t ends[3000];
    cop_bytes file = write_any(COP_COUNT_OF(ends), ends);
    assert_int_equal(read_back(&file, file.count, true), COP_COUNT_OF(ends));
    cop_array_free(&heap, &file);
}

static void a_file_that_is_cut_anywhere_keeps_its_whole_frames(void **state) {
    (void)state;
    uint32_t ends[20];
    cop_bytes file = write_any(COP_COUNT_OF(ends), ends);
    int whole = 0;
    for (uint32_t size = ends[0]; size <= file.count; size++) {
        whole += whole < (int)COP_COUNT_OF(ends) && size == ends[whole];
        assert_int_equal(read_back(&file, size, true), whole);
    }
    cop_array_free(&heap, &file);
}

/* A changed length can look like a file that was cut short, but never like the whole one. */
static void no_changed_byte_goes_unnoticed(void **state) {
    (void)state;
    uint32_t ends[20];
    cop_bytes file = write_any(COP_COUNT_OF(ends), ends);
    for (uint32_t at = 0; at < ends[COP_COUNT_OF(ends) - 1]; at++) {
        cop_replay_reader reader;
        cop_replay_header read;
        file.items[at] ^= 0x10;
        if (cop_replay_open(&reader, &heap, file.items, file.count, &read, &(cop_cause){""})) {
            assert_true(reader.end < file.items + file.count);
        }
        cop_replay_close(&reader);
        file.items[at] ^= 0x10;
    }
    cop_array_free(&heap, &file);
}

/* The mouse and both axes of a stick move in every frame, a key changes ten times a second, and one step in twenty is
 * uneven. */
static void an_hour_of_restless_play_takes_under_five_megabytes(void **state) {
    (void)state;
    cop_replay_writer writer = {&heap};
    cop_frame_input input = {.surface = header.surface};
    cop_signal mouse = {COP_SIGNAL_POINTER, COP_PHASE_CHANGED, COP_MOUSE_ID};
    uint64_t dice = 1;
    size_t size = 0;
    for (uint32_t frame = 0; frame < 60 * 60 * 60; frame++) {
        cop_signals_clear(&input.signals);
        input.step = COP_TICKS_PER_SECOND / 60 + (frame % 20 ? 0 : roll(&dice, 5000000));
        input.timing.work = frame % 30 ? input.timing.work : cop_random_unit(&dice);
        mouse.position.x = (float)roll(&dice, 30);
        mouse.position.y = (float)roll(&dice, 30);
        cop_signals_add(&heap, &input.signals, mouse, NULL);
        for (int32_t axis = 0; axis < 2; axis++) {
            cop_signal stick = {COP_SIGNAL_GAMEPAD_AXIS, COP_PHASE_CHANGED, .code = axis};
            stick.values[0] = (float)roll(&dice, 2000) / 32767;
            cop_signals_add(&heap, &input.signals, stick, NULL);
        }
        if (frame % 6 == 0) {
            cop_signals_add(&heap, &input.signals, (cop_signal){COP_SIGNAL_KEY, .code = 4 + roll(&dice, 20)}, NULL);
        }
        cop_replay_write_input(&writer, &input, &frame);
        size += writer.bytes.count;
        writer.bytes.count = 0;
    }
    print_message("an hour takes %u bytes\n", (unsigned)size);
    assert_in_range(size, 1000000, 5000000);
    cop_signals_free(&heap, &input.signals);
    cop_array_free(&heap, &writer.bytes);
}

static void only_the_last_of_a_run_of_moves_is_kept(void **state) {
    (void)state;
    cop_signals signals = {0};
    for (int32_t i = 0; i < 10; i++) {
        cop_signal move = {COP_SIGNAL_POINTER, COP_PHASE_CHANGED, i % 2, .position = {(float)i, 0}};
        cop_signals_add_move(&heap, &signals, move);
        if (i == 5) {
            cop_signals_add(&heap, &signals, (cop_signal){COP_SIGNAL_KEY, .position = {-1, 0}}, NULL);
        }
    }
    static const float expected[] = {4, 5, -1, 8, 9};
    assert_int_equal(signals.list.count, COP_COUNT_OF(expected));
    for (uint32_t i = 0; i < signals.list.count; i++) {
        assert_true(signals.list.items[i].position.x == expected[i]);
    }
    cop_signals_free(&heap, &signals);
}

int main(void) {
    heap.allocator = cop_default_allocator();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_is_read_back_to_the_bit),
        cmocka_unit_test(a_file_that_is_cut_anywhere_keeps_its_whole_frames),
        cmocka_unit_test(no_changed_byte_goes_unnoticed),
        cmocka_unit_test(an_hour_of_restless_play_takes_under_five_megabytes),
        cmocka_unit_test(only_the_last_of_a_run_of_moves_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
