/* Ogg Opus. tests/sounds/make.sh says what the fixtures hold. */
#include <math.h>
#include <string.h>

#include "support/disk.h"
#include "support/listening.h"

/* The first page holds only the header of Opus, which in these files has 19 bytes, and 8 more for 5.1. */
enum { CHECK_SUM = 22, HEAD = 28, PRE_SKIP = HEAD + 10, GAIN = HEAD + 16, MAPPING = HEAD + 18 };

static uint8_t bytes[1 << 16];
static size_t size;

static void take(const char *name) {
#ifndef COP_HAS_OPUS
    skip();
#endif
    size = read_sound_fixture(name, bytes, sizeof bytes);
}

/* As RFC 3533 has it. */
static void renew_check_sum(void) {
    memset(bytes + CHECK_SUM, 0, 4);
    uint32_t sum = 0;
    for (int i = 0; i < HEAD + bytes[HEAD - 1]; i++) {
        sum ^= (uint32_t)bytes[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31) * 0x04C11DB7U;
        }
    }
    for (int i = 0; i < 4; i++) {
        bytes[CHECK_SUM + i] = (uint8_t)(sum >> 8 * i);
    }
}

static cop_sound open_as(cop_sound_mode mode) {
    put_file("sound.opus", bytes, size);
    return cop_sound_create(engine, &(cop_sound_def){.file = "sound.opus", .mode = mode});
}

static cop_voice play_alone(cop_sound_mode mode, cop_sound_play_def def) {
    restart((cop_engine_def){0});
    def.sound = open_as(mode);
    return cop_sound_play_with(engine, &def);
}

/* The limiter delays the mix by 64 frames. A slip of one sample would be an error of 0.03. */
TEST(each_sample_is_in_its_place_from_any_start) {
    take("stereo.opus");
    cop_sound_info info = cop_sound_describe(open_as(COP_SOUND_AUTOMATIC));
    assert_string_equal(info.format, "Ogg Opus");
    assert_true(info.frame_count == 24000 && info.rate == 48000 && info.channels == 2 && info.loop_end_frame == 0);
    for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
        for (size_t start = 0; start < 20000; start += 18001) {
            play_alone(mode, (cop_sound_play_def){.start = (double)start / 48000});
            listen_for(0.1);
            const float *mix = heard(LEFT, 0, 0.1).samples;
            for (size_t i = 1000; i < 4000; i++) {
                assert_near(mix[2 * (i + 64)], sine_at(440, 0.5, start + i, 48000), 0.01);
                assert_near(mix[2 * (i + 64) + 1], sine_at(660, 0.25, start + i, 48000), 0.01);
            }
        }
    }
}

TEST(the_header_gives_a_gain_and_a_part_to_skip) {
    take("stereo.opus");
    /* In 256ths of a decibel: 20 log 0.5 is -6.02. */
    const uint16_t gain = (uint16_t)-1541;
    bytes[GAIN] = (uint8_t)gain;
    bytes[GAIN + 1] = (uint8_t)(gain >> 8);
    bytes[PRE_SKIP + 1] += 4;
    renew_check_sum();
    assert_int_equal(cop_sound_describe(open_as(COP_SOUND_AUTOMATIC)).frame_count, 24000 - 4 * 256);
    play_alone(COP_SOUND_AUTOMATIC, (cop_sound_play_def){0});
    listen_for(0.2);
    assert_near(level_of(heard(LEFT, 0.1, 0.2), 440), 0.25, 0.005);
}

TEST(the_loop_that_comments_mark_is_an_unbroken_sine) {
    take("looped.opus");
    cop_sound_info info = cop_sound_describe(open_as(COP_SOUND_AUTOMATIC));
    assert_true(info.loop_start_frame == 1000 && info.loop_end_frame == 13000 && info.channels == 1);
    for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
        cop_voice voice = play_alone(mode, (cop_sound_play_def){.looping = true});
        listen_for(0.9);
        assert_near(level_of(heard(LEFT, 0.05, 0.9), 440), 0.5, 0.005);
        assert_near(flaw_of(heard(LEFT, 0.05, 0.9), 440), 0, 0.015);
        assert_near(cop_voice_time(voice), 0.9 - 3 * 0.25, 1.5 * FRAME);
    }
}

TEST(the_centre_of_surround_sound_goes_to_both_sides) {
    take("surround.opus");
    assert_int_equal(cop_sound_describe(open_as(COP_SOUND_AUTOMATIC)).channels, 6);
    play_alone(COP_SOUND_STREAMED, (cop_sound_play_def){0});
    listen_for(0.1);
    assert_near(level_of(heard(LEFT, 0.03, 0.08), 440), 0.5 * sqrt(0.5), 0.01);
    assert_near(level_of(heard(RIGHT, 0.03, 0.08), 440), 0.5 * sqrt(0.5), 0.01);
}

static void check_refused(cop_sound_mode mode, const char *cause) {
    assert_true(COP_IS_NULL(open_as(mode)));
    assert_non_null(strstr(cop_engine_last_error(engine), "sound.opus"));
    assert_error(cause);
}

TEST(what_cannot_be_played_is_refused_with_the_cause) {
    take("surround.opus");
    bytes[MAPPING] = 255;
    renew_check_sum();
    check_refused(COP_SOUND_AUTOMATIC, "channels have no places");

    take("stereo.opus");
    size += read_sound_fixture("looped.opus", bytes + size, sizeof bytes - size);
    check_refused(COP_SOUND_AUTOMATIC, "its parts differ in their channels");

    take("stereo.opus");
    size = 200;
    check_refused(COP_SOUND_STREAMED, "the Ogg Opus file is damaged or cut short");
}

TEST(damaged_files_are_refused_or_play_within_full_scale) {
    seed_dice(7);
    for (int round = 0; round < 30; round++) {
        take("stereo.opus");
        bytes[dice(HEAD + 8, dice(0, 1) ? PRE_SKIP + 8 : (int)size - 1)] ^= (uint8_t)dice(1, 255);
        renew_check_sum();
        cop_sound sound = open_as(dice(0, 1) ? COP_SOUND_STREAMED : COP_SOUND_DECODED);
        assert_int_equal(take_errors(), COP_IS_NULL(sound));
        if (!COP_IS_NULL(sound)) {
            cop_audio_stop(engine, 0);
            cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .looping = true});
            listen_for(0.05);
            assert_true(peak_of(heard(LEFT, 0, 0.05)) <= 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_sample_is_in_its_place_from_any_start),
        CASE(the_header_gives_a_gain_and_a_part_to_skip),
        CASE(the_loop_that_comments_mark_is_an_unbroken_sine),
        CASE(the_centre_of_surround_sound_goes_to_both_sides),
        CASE(what_cannot_be_played_is_refused_with_the_cause),
        CASE(damaged_files_are_refused_or_play_within_full_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
