/* Sound files of every format, decoded and streamed. tests/sounds/make.sh says what the fixtures hold. */
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/listening.h"

/* Each with how far its encoder may stray. */
static const struct {
    const char *extension, *format;
    double tolerance;
} formats[] = {
    {"ogg", "Ogg Vorbis", 0.02},
#ifdef COP_HAS_FLAC
    {"flac", "FLAC", 0.0005},
#endif
#ifdef COP_HAS_MP3
    {"mp3", "MP3", 0.02},
#endif
};

static const char *fixture(const char *stem, size_t format) {
    char name[64];
    snprintf(name, sizeof name, "%s.%s", stem, formats[format].extension);
    return sound_fixture(name);
}

static cop_sound open_sound(const char *path, cop_sound_mode mode) {
    return cop_sound_create(engine, &(cop_sound_def){.file = path, .mode = mode});
}

static void play_alone(cop_sound_play_def def) {
    cop_audio_stop(engine, 0);
    assert_false(COP_IS_NULL(cop_sound_play_with(engine, &def)));
}

static void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    assert_true(file && fclose(file) == 0 && written);
}

static void check_unbroken_loop(const char *path, double hertz, double tolerance) {
    for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
        for (int frame_rate = 10; frame_rate <= 60; frame_rate += 50) {
            play_alone((cop_sound_play_def){.sound = open_sound(path, mode), .looping = true});
            listen_at(2.2, frame_rate);
            assert_near(level_of(heard(LEFT, 0.05, 2.2), hertz), 0.5, 0.005);
            assert_near(flaw_of(heard(LEFT, 0.05, 2.2), hertz), 0, tolerance);
        }
    }
}

/* A slip of one sample at a join would be a flaw of 0.03, and would grow with each lap. */
TEST(a_loop_of_whole_waves_is_an_unbroken_sine) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        check_unbroken_loop(fixture("tone", i), 440, formats[i].tolerance);
    }
    static float waves[44100];
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        waves[i] = sine_at(441, 0.5, i, 44100);
    }
    write_wave("long.wav", 3, 32, 1, 44100, waves, sizeof waves);
    check_unbroken_loop("long.wav", 441, 0.0005);
    write_wave("one_wave.wav", 3, 32, 1, 44100, waves, 100 * sizeof *waves);
    check_unbroken_loop("one_wave.wav", 441, 0.0005);
}

TEST(each_format_is_described_and_keeps_its_channels_apart) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        cop_sound sound = cop_sound_load(engine, fixture("stereo", i));
        cop_sound_info info = cop_sound_describe(sound);
        assert_string_equal(info.format, formats[i].format);
        assert_true(info.frame_count == 22050 && info.rate == 44100 && info.channels == 2 && info.duration == 0.5);
        assert_true(!info.streamed && info.memory_size == sizeof(float) * 2 * 22050);
        play_alone((cop_sound_play_def){.sound = sound});
        listen_for(0.5);
        assert_near(level_of(heard(LEFT, 0.1, 0.4), 440), 0.5, 0.005);
        assert_near(level_of(heard(RIGHT, 0.1, 0.4), 660), 0.25, 0.005);
        assert_near(level_of(heard(RIGHT, 0.1, 0.4), 440), 0, 0.005);
    }
}

TEST(a_stream_sounds_as_the_decoded_file_does_from_any_place) {
    static float decoded[2 * COP_MIX_RATE];
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
            restart((cop_engine_def){0});
            play_alone((cop_sound_play_def){.sound = open_sound(fixture("stereo", i), mode),
                                            .start = 0.321,
                                            .looping = true,
                                            .loop_start = 0.123,
                                            .pitch = 1.5f});
            listen_for(1);
            const float *mix = heard(LEFT, 0, 1).samples;
            for (size_t sample = 0; sample < COUNT_OF(decoded); sample++) {
                decoded[sample] = mode == COP_SOUND_DECODED ? mix[sample] : decoded[sample];
                assert_near(mix[sample], decoded[sample], 1e-5);
            }
        }
    }
}

TEST(a_long_file_is_streamed) {
    cop_sound_info info = cop_sound_describe(cop_sound_load(engine, sound_fixture("long.ogg")));
    assert_true(info.streamed && info.duration == 11 && info.memory_size < 40000);
}

TEST(the_centre_of_surround_sound_goes_to_both_sides) {
    for (size_t i = 0; i < COUNT_OF(formats) && strcmp(formats[i].format, "MP3") != 0; i++) {
        play_alone((cop_sound_play_def){.file = fixture("surround", i)});
        listen_for(0.1);
        assert_near(level_of(heard(LEFT, 0.03, 0.08), 440), 0.5 * sqrt(0.5), 0.01);
        assert_near(level_of(heard(RIGHT, 0.03, 0.08), 440), 0.5 * sqrt(0.5), 0.01);
    }
}

TEST(a_flac_file_need_not_state_its_length) {
    cop_sound sound = cop_sound_load(engine, sound_fixture("piped.flac"));
#ifdef COP_HAS_FLAC
    assert_int_equal(cop_sound_describe(sound).frame_count, 22050);
    check_unbroken_loop(sound_fixture("piped.flac"), 440, 0.0005);
#else
    assert_true(COP_IS_NULL(sound));
    assert_error("built without");
#endif
}

TEST(each_encoding_of_wav_gives_its_level) {
    /* The last two are from G.711's tables. */
    const struct {
        int encoding, bits;
        const char *sample;
        double level;
    } cases[] = {
        {1, 8, "\x40", -0.5},
        {1, 16, "\x00\xC0", -0.5},
        {1, 24, "\x00\x00\x20", 0.25},
        {1, 32, "\x00\x00\x00\xE0", -0.25},
        {3, 32, "\x00\x00\x40\x3F", 0.75},
        {3, 32, "\x00\x00\xC0\x7F", 0},
        {3, 64, "\x00\x00\x00\x00\x00\x00\xD0\xBF", -0.25},
        {6, 8, "\xAA", 32256.0 / 32768},
        {7, 8, "\x80", 32124.0 / 32768},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        restart((cop_engine_def){0});
        write_wave("level.wav", cases[i].encoding, cases[i].bits, 1, 48000, cases[i].sample, (size_t)cases[i].bits / 8);
        play_alone((cop_sound_play_def){.sound = open_sound("level.wav", COP_SOUND_AUTOMATIC), .looping = true});
        listen_for(0.05);
        assert_near(mean_of(heard(LEFT, 0.03, 0.05)), cases[i].level, 1e-6);
    }
}

static void check_refused(const char *path, const char *cause) {
    for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
        assert_true(COP_IS_NULL(open_sound(path, mode)));
        assert_non_null(strstr(cop_engine_last_error(engine), path));
        assert_error(cause);
    }
}

TEST(what_cannot_be_played_is_refused_with_the_cause) {
    write_bytes("bad.ogg", "", 0);
    check_refused("bad.ogg", "not a WAV, Ogg Vorbis, Ogg Opus, FLAC, MP3, MOD, S3M, XM or IT file");
    write_bytes("bad.ogg", "OggS........................OpusHead", 36);
    check_refused("bad.ogg", "Opus");
    write_wave("bad.wav", 1, 16, 1, 44100, "", 0);
    check_refused("bad.wav", "no sound");
    write_wave("bad.wav", 1, 16, 0, 44100, "abcd", 4);
    check_refused("bad.wav", "0 channels");
    write_wave("bad.wav", 1, 16, 1, 1, "abcd", 4);
    check_refused("bad.wav", "1 Hz");
    write_wave("bad.wav", 0x55, 16, 1, 44100, "abcd", 4);
    check_refused("bad.wav", "16-bit PCM");
#ifdef COP_HAS_FLAC
    static uint8_t bytes[1 << 16];
    write_bytes("cut.flac", bytes, read_sound_fixture("tone.flac", bytes, sizeof bytes) / 2);
    check_refused("cut.flac", "cut short");
#endif
    const float samples[] = {0, NAN};
    const cop_sound_def defs[] = {
        {0},
        {.samples = samples},
        {.samples = samples, .frame_count = 2},
        {.samples = samples, .frame_count = SIZE_MAX},
        {.samples = samples, .frame_count = 1, .channels = 3},
        {.samples = samples, .frame_count = 1, .rate = 5},
    };
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        assert_true(COP_IS_NULL(cop_sound_create(engine, &defs[i])));
        assert_error("cop_sound_create");
    }
    assert_string_equal(cop_sound_describe((cop_sound){0}).format, "");
}

TEST(damaged_files_are_refused_or_play_within_full_scale) {
    static uint8_t bytes[1 << 16];
    seed_dice(7);
    for (size_t round = 0; round < 150; round++) {
        char name[32];
        snprintf(name, sizeof name, "stereo.%s", formats[round % COUNT_OF(formats)].extension);
        size_t size = read_sound_fixture(name, bytes, sizeof bytes);
        size = dice(0, 3) ? size : (size_t)dice(1, (int)size);
        bytes[dice(0, dice(0, 1) ? 100 : (int)size - 1)] ^= (uint8_t)dice(1, 255);
        write_bytes("damaged", bytes, size);
        cop_sound sound = open_sound("damaged", dice(0, 1) ? COP_SOUND_STREAMED : COP_SOUND_DECODED);
        assert_int_equal(take_errors(), COP_IS_NULL(sound));
        if (!COP_IS_NULL(sound)) {
            play_alone((cop_sound_play_def){.sound = sound, .looping = true, .pitch = 8});
            listen_for(0.1);
            assert_true(peak_of(heard(LEFT, 0, 0.1)) <= 1);
        }
    }
}

TEST(every_sound_in_the_corpus_plays) {
    const char *corpus = getenv("COPRA_CORPUS");
    char pattern[4096];
    int played = 0;
    for (int depth = 0; corpus && depth < 8; depth++) {
        for (size_t i = 0; i <= COUNT_OF(formats); i++) {
            snprintf(pattern, sizeof pattern, "%s/%.*s*.%s", corpus, 2 * depth, "*/*/*/*/*/*/*/*/",
                     i < COUNT_OF(formats) ? formats[i].extension : "wav");
            glob_t found = {0};
            glob(pattern, 0, NULL, &found);
            for (size_t j = 0; j < found.gl_pathc; j++, played++) {
                cop_voice voice = cop_sound_play(engine, found.gl_pathv[j]);
                double seconds = ceil(cop_sound_describe(cop_sound_load(engine, found.gl_pathv[j])).duration + 0.1);
                listen_for(seconds);
                assert_true(peak_of(heard(LEFT, 0, seconds)) > 0.05);
                assert_false(cop_voice_is_alive(voice));
            }
            globfree(&found);
        }
    }
    if (played == 0) {
        skip();
    }
    print_message("%d sounds played\n", played);
}

TEST(a_sound_that_was_loaded_in_the_background_needs_its_file_no_more) {
    write_wave("early.wav", 3, 32, 1, 48000, &(float){0.5f}, sizeof(float));
    cop_load_start(scene, &(cop_load_def){.paths = (const char *[]){"early.wav"}, .path_count = 1});
    frames(3);
    assert_int_equal(remove("early.wav"), 0);
    play_alone((cop_sound_play_def){.file = "early.wav", .looping = true});
    listen_for(0.1);
    assert_near(mean_of(heard(LEFT, 0.05, 0.1)), 0.5, 0);
}

TEST(after_a_reload_old_voices_play_on_and_new_ones_get_the_new_file) {
    write_wave("changing.wav", 3, 32, 1, 48000, &(float){0.5f}, sizeof(float));
    cop_sound sound = cop_sound_load(engine, "changing.wav");
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .looping = true});
    listen_for(0.05);
    write_wave("changing.wav", 3, 32, 1, 48000, &(float){0.125f}, sizeof(float));
    assert_true(cop_cache_reload(engine, "changing.wav"));
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sound, .looping = true});
    listen_for(0.1);
    assert_near(mean_of(heard(LEFT, 0.05, 0.1)), 0.625, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_loop_of_whole_waves_is_an_unbroken_sine),
        CASE(each_format_is_described_and_keeps_its_channels_apart),
        CASE(a_stream_sounds_as_the_decoded_file_does_from_any_place),
        CASE(a_long_file_is_streamed),
        CASE(the_centre_of_surround_sound_goes_to_both_sides),
        CASE(a_flac_file_need_not_state_its_length),
        CASE(each_encoding_of_wav_gives_its_level),
        CASE(what_cannot_be_played_is_refused_with_the_cause),
        CASE(damaged_files_are_refused_or_play_within_full_scale),
        CASE(every_sound_in_the_corpus_plays),
        CASE(a_sound_that_was_loaded_in_the_background_needs_its_file_no_more),
        CASE(after_a_reload_old_voices_play_on_and_new_ones_get_the_new_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
