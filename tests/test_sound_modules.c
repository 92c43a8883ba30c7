/* Tracker music. tests/sounds/make_modules.py gives the score, which is the same in each format. */
#include <math.h>
#include <string.h>

#include "support/disk.h"
#include "support/listening.h"

/* In seconds. The quiet part is within the loop. */
#define RESTART 0.48
#define LAP 0.72
#define QUIET_START 0.24
#define QUIET_END 0.54

/* The note plays a wave of 32 samples at 8,363 Hz, or on an Amiga at 8,287. */
static const struct {
    const char *file, *format;
    double hertz;
} modules[] = {{"held.mod", "MOD", 8287.0 / 32},
               {"held.s3m", "S3M", 8363.0 / 32},
               {"held.xm", "XM", 8363.0 / 32},
               {"held.it", "IT", 8363.0 / 32}};

enum { MOD_ORDER_COUNT = 950, MOD_SIGNATURE = 1080, MOD_FIRST_CELL = 1084, MOD_ROW_SIZE = 16 };

static uint8_t bytes[1 << 12];
static size_t size;

static void take(const char *name) {
#ifndef COP_HAS_TRACKER
    skip();
#endif
    size = read_sound_fixture(name, bytes, sizeof bytes);
}

static cop_sound open_as(cop_sound_mode mode) {
    put_file("song", bytes, size);
    return cop_sound_create(engine, &(cop_sound_def){.file = "song", .mode = mode});
}

static cop_voice play_alone(cop_sound_mode mode, cop_sound_play_def def) {
    restart((cop_engine_def){0});
    def.sound = open_as(mode);
    return cop_sound_play_with(engine, &def);
}

static double peak_between(double from, double to) {
    return peak_of(heard(LEFT, from + 0.01, to));
}

TEST(a_module_is_streamed_and_has_its_length_and_its_restart_to_the_sample) {
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        take(modules[i].file);
        cop_sound sound = open_as(COP_SOUND_AUTOMATIC);
        cop_sound_info info = cop_sound_describe(sound);
        assert_string_equal(info.format, modules[i].format);
        assert_true(info.streamed && info.memory_size == size && info.rate == 48000 && info.channels == 2);
        assert_int_equal(info.frame_count, 60 * 960);
        assert_true(info.loop_start_frame == 24 * 960L && info.loop_end_frame == info.frame_count);
        assert_int_equal(cop_file_identify(engine, "song"), COP_FILE_SOUND);

        cop_voice voice = cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound});
        listen_for(1.15);
        assert_true(cop_voice_is_alive(voice));
        assert_near(frequency_of(heard(LEFT, 0.05, 0.45)), modules[i].hertz, 0.3);
        listen_on(0.15);
        assert_false(cop_voice_is_alive(voice));
        assert_true(peak_between(1.15, 1.2) > 0.02 && peak_between(1.2, 1.3) == 0);
    }
}

/* The note is never struck again, and the speed would be wrong in each later lap if it were carried over. */
TEST(a_note_rings_on_round_the_loop_and_each_lap_is_as_long_as_the_first) {
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        take(modules[i].file);
        cop_voice voice = play_alone(COP_SOUND_AUTOMATIC, (cop_sound_play_def){.looping = true});
        listen_for(RESTART + 4.5 * LAP);
        assert_near(cop_voice_time(voice), RESTART + 0.5 * LAP, 1.5 * FRAME);
        double loud = peak_between(0.1, RESTART);
        for (int lap = 0; lap < 4; lap++) {
            double start = RESTART + lap * LAP;
            assert_near(peak_between(start + QUIET_START, start + QUIET_END) / loud, 0.5, 0.02);
            stretch join = heard(LEFT, start + QUIET_END + 0.01, start + LAP + QUIET_START);
            assert_near(level_of(join, frequency_of(join)) / loud, 1, 0.02);
            assert_near(flaw_of(join, frequency_of(join)) / loud, 0, 0.02);
        }
    }
}

TEST(a_seek_gives_the_very_samples_that_playing_from_the_start_does) {
    static float decoded[COP_MIX_RATE];
    for (size_t i = 0; i < COUNT_OF(modules); i++) {
        take(modules[i].file);
        for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
            play_alone(mode, (cop_sound_play_def){.start = 0.777, .looping = true, .loop_start = 0.6, .loop_end = 1});
            listen_for(0.5);
            const float *mix = heard(LEFT, 0, 0.5).samples;
            assert_true(peak_between(0, 0.5) > 0.02);
            for (size_t sample = 0; sample < COUNT_OF(decoded); sample++) {
                decoded[sample] = mode == COP_SOUND_DECODED ? mix[sample] : decoded[sample];
                assert_near(mix[sample], decoded[sample], 1e-6);
            }
        }
    }
}

TEST(two_voices_of_one_module_are_each_in_their_own_place) {
    take("held.xm");
    cop_sound sound = open_as(COP_SOUND_AUTOMATIC);
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .pan = -1});
    cop_voice right = cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .pan = 1});
    cop_voice_seek(right, RESTART + QUIET_START);
    listen_for(0.25);
    assert_near(peak_of(heard(RIGHT, 0.05, 0.25)) / peak_between(0.05, 0.25), 0.5, 0.02);
}

TEST(a_mod_may_have_another_signature_and_notes_beyond_an_amigas) {
    take("held.mod");
    bytes[MOD_SIGNATURE + 1] = bytes[MOD_SIGNATURE + 3] = '!';
    /* A period of 1,712 is two octaves down. */
    bytes[MOD_FIRST_CELL] = 1712 / 256;
    bytes[MOD_FIRST_CELL + 1] = 1712 % 256;
    play_alone(COP_SOUND_AUTOMATIC, (cop_sound_play_def){0});
    listen_for(0.45);
    assert_near(frequency_of(heard(LEFT, 0.05, 0.45)), modules[0].hertz / 4, 0.3);
}

static void check_refused(const char *cause) {
    assert_true(COP_IS_NULL(open_as(COP_SOUND_AUTOMATIC)));
    assert_non_null(strstr(cop_engine_last_error(engine), "song"));
    assert_error(cause);
}

TEST(what_cannot_be_played_is_refused_with_the_cause) {
    enum { SAMPLE_LENGTH = 42, SAMPLE_SIZE = 32 };
    take("held.mod");
    bytes[SAMPLE_LENGTH] = 1;
    check_refused("the MOD file is cut short in sample 1");

    take("held.xm");
    memcpy(bytes + size - SAMPLE_SIZE + 4, "OggS", sizeof "OggS");
    check_refused("sample 1 is in ADPCM or Vorbis");
    size = 100;
    check_refused("the XM file is damaged or cut short");

    /* 128 times over, a pattern of 64 rows of 31 ticks: over 80 minutes. */
    take("held.mod");
    bytes[MOD_ORDER_COUNT] = 128;
    bytes[MOD_FIRST_CELL + 3 * MOD_ROW_SIZE + 6] = 0;
    bytes[MOD_FIRST_CELL + 6] = 0xF;
    bytes[MOD_FIRST_CELL + 7] = 31;
    check_refused("longer than a module's limit of 60 minutes");
}

TEST(damaged_modules_are_refused_or_play_within_full_scale) {
    seed_dice(7);
    for (size_t round = 0; round < 80; round++) {
        take(modules[round % COUNT_OF(modules)].file);
        size = dice(0, 3) ? size : (size_t)dice(1, (int)size);
        bytes[dice(0, (int)size - 1)] ^= (uint8_t)dice(1, 255);
        cop_sound sound = open_as(COP_SOUND_AUTOMATIC);
        assert_int_equal(take_errors(), COP_IS_NULL(sound));
        if (!COP_IS_NULL(sound)) {
            cop_audio_stop(engine, 0);
            cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .looping = true, .start = 1});
            listen_for(0.05);
            assert_true(peak_of(heard(LEFT, 0, 0.05)) <= 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_module_is_streamed_and_has_its_length_and_its_restart_to_the_sample),
        CASE(a_note_rings_on_round_the_loop_and_each_lap_is_as_long_as_the_first),
        CASE(a_seek_gives_the_very_samples_that_playing_from_the_start_does),
        CASE(two_voices_of_one_module_are_each_in_their_own_place),
        CASE(a_mod_may_have_another_signature_and_notes_beyond_an_amigas),
        CASE(what_cannot_be_played_is_refused_with_the_cause),
        CASE(damaged_modules_are_refused_or_play_within_full_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
