/* The loops that sound files mark for themselves. tests/sounds/make.sh says what the fixtures hold. */
#include <stdio.h>
#include <string.h>

#include "support/listening.h"

enum { PCM = 1, FLOAT = 3, MU_LAW = 7 };
enum { LENGTH = 9000, START = 1000, END = 4001 };

/* Adds a sampler chunk with one loop, whose `last` frame is played. */
static void mark_loop(const char *path, uint32_t start, uint32_t last) {
    const uint32_t words[16] = {60, [8] = 1, [12] = start, [13] = last};
    FILE *file = fopen(path, "ab");
    assert_non_null(file);
    fputs("smpl", file);
    for (size_t i = 0; i < sizeof words; i++) {
        fputc((int)(words[i / 4] >> i % 4 * 8 & 0xFF), file);
    }
    fclose(file);
}

static float level_at(size_t frame) {
    return (float)frame / (2 * LENGTH);
}

/* A ramp, so that each sample of the mix tells which frame it is. */
static void write_ramp(void) {
    static float ramp[LENGTH];
    for (size_t i = 0; i < LENGTH; i++) {
        ramp[i] = level_at(i);
    }
    write_wave("ramp.wav", FLOAT, 32, 1, COP_MIX_RATE, ramp, sizeof ramp);
    mark_loop("ramp.wav", START, END - 1);
}

static cop_sound open_sound(const char *path, cop_sound_mode mode) {
    return cop_sound_create(engine, &(cop_sound_def){.file = path, .mode = mode});
}

/* The mix must be the ramp, going back from `end` to `start`. */
static void assert_laps(size_t start, size_t end) {
    listen_for(0.5);
    stretch mix = heard(LEFT, 0, 0.5);
    size_t delay = 0;
    while (mix.samples[2 * (delay + START / 2)] < level_at(START / 2) - level_at(1) / 2) {
        delay++;
    }
    for (size_t i = 0, frame = 0; i + delay < mix.frames; i++, frame = frame + 1 == end ? start : frame + 1) {
        assert_near(mix.samples[2 * (i + delay)], level_at(frame), level_at(1) / 4);
    }
}

TEST(a_voice_follows_its_files_loop_to_the_sample_unless_the_game_names_one) {
    write_ramp();
    const double frame = 1.0 / COP_MIX_RATE;
    const struct {
        double loop_start, loop_end;
        size_t start, end;
    } cases[] = {{0, 0, START, END}, {2000 * frame, 0, 2000, LENGTH}, {0, LENGTH * frame, 0, LENGTH}};
    for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            restart((cop_engine_def){0});
            cop_sound_play_with(engine, &(cop_sound_play_def){.sound = open_sound("ramp.wav", mode),
                                                              .looping = true,
                                                              .loop_start = cases[i].loop_start,
                                                              .loop_end = cases[i].loop_end});
            assert_laps(cases[i].start, cases[i].end);
        }
    }
    restart((cop_engine_def){0});
    cop_music_play(engine, "ramp.wav", 0);
    assert_laps(START, END);
    restart((cop_engine_def){0});
    cop_voice_set_looping(cop_sound_play(engine, "ramp.wav"), true);
    assert_laps(START, END);
}

TEST(a_voice_that_does_not_loop_or_stops_looping_plays_the_ending) {
    write_ramp();
    for (int looped = 0; looped < 2; looped++) {
        restart((cop_engine_def){0});
        cop_voice voice = cop_sound_play_with(engine, &(cop_sound_play_def){.file = "ramp.wav", .looping = looped});
        listen_for(looped ? 0.5 : 0.05);
        cop_voice_set_looping(voice, false);
        listen_for(0.3);
        assert_near(peak_of(heard(LEFT, 0, 0.3)), level_at(LENGTH - 1), 0.001);
        assert_false(cop_voice_is_alive(voice));
    }
}

static void assert_marks(const char *path, int64_t start, int64_t end) {
    cop_sound sound = open_sound(path, COP_SOUND_AUTOMATIC);
    assert_int_equal(cop_sound_describe(sound).loop_start_frame, start);
    assert_int_equal(cop_sound_describe(sound).loop_end_frame, end);
    cop_sound_release(sound);
    frames(1);
}

TEST(a_loop_is_kept_within_its_sound) {
    static const uint8_t data[100];
    static const uint32_t cases[][4] = {{10, 19, 10, 20}, {0, 99, 0, 100}, {10, UINT32_MAX, 10, 100},
                                        {100, 200, 0, 0}, {50, 20, 0, 0},  {0, 0, 0, 0}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        char path[16];
        snprintf(path, sizeof path, "%d.wav", (int)i);
        write_wave(path, i % 2 ? MU_LAW : PCM, 8, 1, 8000, data, sizeof data);
        mark_loop(path, cases[i / 2][0], cases[i / 2][1]);
        assert_marks(path, cases[i / 2][2], cases[i / 2][3]);
    }
}

/* A slip of one sample at a join would be a flaw of 0.03. */
TEST(comments_mark_a_loop_in_frames_or_as_a_time) {
    static const char *const names[] = {
        "looped.ogg",
#ifdef COP_HAS_FLAC
        "looped.flac",
#endif
    };
    assert_marks(sound_fixture("tone.ogg"), 0, 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_marks(sound_fixture(names[i]), 1000, 12025);
        for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
            restart((cop_engine_def){0});
            cop_voice voice = cop_sound_play_with(
                engine, &(cop_sound_play_def){.sound = open_sound(sound_fixture(names[i]), mode), .looping = true});
            listen_for(0.9);
            assert_near(flaw_of(heard(LEFT, 0.05, 0.9), 440), 0, 0.02);
            assert_near(cop_voice_time(voice), 0.9 - 3 * 0.25, 1.5 * FRAME);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_voice_follows_its_files_loop_to_the_sample_unless_the_game_names_one),
        CASE(a_voice_that_does_not_loop_or_stops_looping_plays_the_ending),
        CASE(a_loop_is_kept_within_its_sound),
        CASE(comments_mark_a_loop_in_frames_or_as_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
