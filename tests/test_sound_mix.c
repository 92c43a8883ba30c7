/* What the mixer puts out: frequency, level and continuity. */
#include <math.h>
#include <string.h>

#include "support/listening.h"

/* The most that a steady sound of 0.5 may change from one sample to the next, if a change takes 5 ms. */
#define GLIDE (0.5 / 240)

static cop_voice play(cop_sound_play_def def) {
    return cop_sound_play_with(engine, &def);
}

TEST(a_sound_at_the_rate_of_the_mix_comes_out_sample_for_sample) {
    enum { LOOK_AHEAD = 64 };
    const float samples[] = {1, -1, 0.25f, 0.5f, -0.125f, 0};
    play((cop_sound_play_def){
        .sound = cop_sound_create(engine, &(cop_sound_def){.samples = samples, .frame_count = 3, .channels = 2})});
    listen_for(0.1);
    const float *mix = heard(LEFT, 0, 0.1).samples;
    assert_memory_equal(mix + (size_t)2 * LOOK_AHEAD, samples, sizeof samples);
    assert_near(peak_of(heard(LEFT, (LOOK_AHEAD + 3.0) / COP_MIX_RATE, 0.1)), 0, 0);
}

TEST(every_rate_and_pitch_gives_a_clean_tone_of_the_right_frequency) {
    const int32_t rates[] = {8000, 22050, 44100, 48000, 96000, 192000};
    const float pitches[] = {0.0625f, 0.5f, 1, 1.25f, 1.75f, 3, 8};
    for (size_t r = 0; r < COUNT_OF(rates); r++) {
        cop_sound tone = make_tone(1000, 0.5, 0.1, rates[r]);
        for (size_t p = 0; p < COUNT_OF(pitches); p++) {
            cop_voice voice = play((cop_sound_play_def){.sound = tone, .pitch = pitches[p], .looping = true});
            listen_for(0.2);
            stretch sound = heard(LEFT, 0.05, 0.2);
            assert_near(frequency_of(sound), 1000 * pitches[p], 0.2);
            assert_near(level_of(sound, 1000 * pitches[p]), 0.5, 0.002);
            /* 60 dB below the tone. */
            assert_near(flaw_of(sound, 1000 * pitches[p]), 0, 0.0005);
            cop_voice_stop(voice);
        }
    }
}

TEST(high_notes_keep_their_level_and_leave_no_images) {
    play((cop_sound_play_def){.sound = make_tone(15000, 0.5, 1, 44100)});
    listen_for(0.5);
    assert_near(level_of(heard(LEFT, 0.1, 0.5), 15000), 0.5, 0.003);
    assert_near(flaw_of(heard(LEFT, 0.1, 0.5), 15000), 0, 0.002);
}

TEST(what_a_pitch_takes_beyond_hearing_does_not_fold_back) {
    cop_sound tone = make_tone(18000, 0.5, 1, 48000);
    for (int pitch = 2; pitch <= 4; pitch++) {
        cop_voice voice = play((cop_sound_play_def){.sound = tone, .pitch = (float)pitch, .looping = true});
        listen_for(0.2);
        assert_near(peak_of(heard(LEFT, 0.05, 0.2)), 0, 0.0005);
        cop_voice_stop(voice);
    }
}

TEST(the_volumes_of_voice_group_and_mix_multiply) {
    cop_sound steady = make_steady(0.5f);
    cop_sound_group_set_volume(engine, COP_SOUND_GROUP_SPEECH, 0.5f);
    cop_audio_set_volume(engine, 0.25f);
    play((cop_sound_play_def){.sound = steady, COP_VOLUME(3), .group = COP_SOUND_GROUP_SPEECH});
    play((cop_sound_play_def){.sound = steady, COP_VOLUME(0.5f)});
    play((cop_sound_play_def){.sound = steady, .silent = true});
    listen_for(0.1);
    assert_near(mean_of(heard(RIGHT, 0.01, 0.1)), 0.5 * 0.25 * (3 * 0.5 + 0.5), 1e-6);
}

TEST(a_volume_that_falls_off_to_zero_is_silent) {
    cop_sound steady = make_steady(0.5f);
    for (int distance = 0; distance <= 4; distance++) {
        cop_voice voice = play((cop_sound_play_def){.sound = steady, COP_VOLUME(1 - (float)distance / 4)});
        listen_for(0.1);
        assert_near(peak_of(heard(LEFT, 0, 0.1)), 0.5 - distance / 8.0, 1e-6);
        cop_voice_stop(voice);
        listen_for(0.1);
    }
    assert_true(COP_IS_NULL(play((cop_sound_play_def){.sound = steady, .given_volume.value = 0.5f})));
    assert_error("COP_VOLUME()");
}

TEST(panning_turns_the_far_side_down) {
    cop_voice voice = play((cop_sound_play_def){.sound = make_steady(0.5f), .pan = -1});
    listen_for(0.1);
    cop_voice_set_pan(voice, 0.5f);
    listen_on(0.1);
    assert_near(mean_of(heard(LEFT, 0.01, 0.1)), 0.5, 1e-6);
    assert_near(peak_of(heard(RIGHT, 0, 0.1)), 0, 0);
    assert_near(mean_of(heard(LEFT, 0.12, 0.2)), 0.5 * sqrt(1 - sqrt(0.5)), 1e-5);
    assert_near(mean_of(heard(RIGHT, 0.12, 0.2)), 0.5, 1e-6);
}

TEST(no_change_clicks) {
    cop_sound steady = make_steady(0.5f);
    cop_audio_set_voice_limit(engine, 1);
    cop_voice voice = play((cop_sound_play_def){.sound = steady, .looping = true});
    listen_for(0.05);
    seed_dice(1);
    for (int i = 0; i < 300; i++) {
        float level = (float)dice(0, 2) / 2;
        switch (dice(0, 8)) {
        case 0: cop_voice_set_volume(voice, level); break;
        case 1: cop_voice_set_pan(voice, 2 * level - 1); break;
        case 2: cop_voice_set_paused(voice, level == 0); break;
        case 3: cop_voice_seek(voice, 0.1 + level / 2); break;
        case 4: cop_sound_group_set_volume(engine, 0, level); break;
        case 5: cop_sound_group_set_paused(engine, 0, level == 0); break;
        case 6: cop_audio_set_volume(engine, level); break;
        case 7: cop_voice_stop(voice); break;
        default: voice = play((cop_sound_play_def){.sound = steady, .looping = true, .start = 0.5}); break;
        }
        listen_on(FRAME);
    }
    assert_near(peak_of(heard(LEFT, 0.1, 5)), 0.5, 1e-5);
    assert_near(jump_of(heard(LEFT, 0.01, 5)), 0, GLIDE);
    assert_near(jump_of(heard(RIGHT, 0.01, 5)), 0, GLIDE);
}

TEST(a_change_of_pitch_keeps_the_wave_whole) {
    cop_voice voice = play((cop_sound_play_def){.sound = make_tone(100, 0.5, 1, 48000), .looping = true});
    listen_for(0.1);
    for (int i = 0; i < 30; i++) {
        cop_voice_set_pitch(voice, 1 + (float)(i % 5) / 4);
        listen_on(FRAME);
    }
    /* The steepest slope of 200 Hz. */
    assert_near(jump_of(heard(LEFT, 0, 0.6)), 0.5 * 6.2832 * 200 / COP_MIX_RATE, 0.0002);
}

TEST(a_fade_is_smooth_at_ten_frames_a_second) {
    cop_voice voice = play((cop_sound_play_def){.sound = make_steady(0.5f), .looping = true, .silent = true});
    cop_voice_fade_to(voice, 1, 1);
    listen_at(0.5, 10);
    assert_near(cop_voice_volume(voice), 0.5, 1e-6);
    assert_near(mean_of(heard(LEFT, 0.24, 0.26)), 0.125, 0.001);
    assert_near(jump_of(heard(LEFT, 0.01, 0.5)), 0.5 / COP_MIX_RATE, 1e-6);
    cop_voice_set_volume(voice, 1);
    cop_sound_group_fade_to(engine, 0, 0, 1);
    listen_at(0.5, 10);
    assert_near(cop_sound_group_volume(engine, 0), 0.5, 1e-6);
    assert_near(mean_of(heard(LEFT, 0.24, 0.26)), 0.375, 0.003);
}

TEST(a_cross_fade_of_the_music_keeps_its_power) {
    float samples[2][4800];
    for (size_t i = 0; i < COUNT_OF(samples[0]); i++) {
        samples[0][i] = sine_at(1000, 0.5, i, 48000);
        samples[1][i] = sine_at(3000, 0.5, i, 48000);
    }
    write_wave("day.wav", 3, 32, 1, 48000, samples[0], sizeof samples[0]);
    write_wave("night.wav", 3, 32, 1, 48000, samples[1], sizeof samples[1]);
    cop_voice day = cop_music_play(engine, "day.wav", 0);
    assert_true(COP_SAME(cop_music_play(engine, "day.wav", 1), day));
    listen_for(0.2);
    cop_voice night = cop_music_play(engine, "night.wav", 1);
    listen_for(1.2);
    for (int tenth = 1; tenth < 10; tenth++) {
        stretch sound = heard(LEFT, tenth / 10.0, tenth / 10.0 + 0.01);
        assert_near(hypot(level_of(sound, 1000), level_of(sound, 3000)), 0.5, 0.003);
    }
    assert_near(level_of(heard(LEFT, 0.5, 0.51), 1000), 0.5 * sqrt(0.5), 0.005);
    assert_near(flaw_of(heard(LEFT, 1.05, 1.2), 3000), 0, 1e-6);
    assert_false(cop_voice_is_alive(day));
    cop_music_stop(engine, 0.1f);
    listen_for(0.2);
    assert_false(cop_voice_is_alive(night));
    assert_near(peak_of(heard(LEFT, 0.12, 0.2)), 0, 0);
}

TEST(too_loud_a_mix_is_turned_down_and_not_clipped) {
    cop_sound loud = make_tone(60, 1, 0.5, 48000);
    play((cop_sound_play_def){.sound = make_tone(1000, 0.1, 1, 48000), .looping = true, .pan = 1});
    for (int i = 0; i < 8; i++) {
        play((cop_sound_play_def){.sound = loud, .pan = -1});
    }
    listen_for(1.5);
    assert_near(peak_of(heard(LEFT, 0, 0.5)), 1, 0.001);
    assert_near(flaw_of(heard(LEFT, 0.05, 0.49), 60), 0, 0.001);
    assert_near(level_of(heard(RIGHT, 0.05, 0.49), 1000), 0.1 / 8, 0.0001);
    assert_near(level_of(heard(RIGHT, 1, 1.5), 1000), 0.1, 1e-6);
}

TEST(voices_that_start_together_start_on_one_sample) {
    listen_for(0.05);
    play((cop_sound_play_def){.sound = make_tone(5000, 0.5, 1, 44100)});
    play((cop_sound_play_def){.sound = make_tone(5000, -0.5, 1, 44100)});
    listen_for(0.2);
    assert_near(peak_of(heard(LEFT, 0, 0.2)), 0, 0);
}

TEST(the_mix_is_the_same_at_any_frame_rate) {
    static float first[2 * COP_MIX_RATE];
    const int rates[] = {10, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        restart((cop_engine_def){0});
        play((cop_sound_play_def){.sound = make_tone(440, 0.5, 0.7, 44100), .pitch = 1.1f, .fade_in = 0.3f});
        listen_at(1, rates[i]);
        if (i == 0) {
            memcpy(first, heard(LEFT, 0, 1).samples, sizeof first);
        }
        assert_memory_equal(heard(LEFT, 0, 1).samples, first, sizeof first);
    }
}

TEST(a_loop_goes_back_to_its_loop_start) {
    static float stairs[4 * 4800];
    for (size_t i = 0; i < COUNT_OF(stairs); i++) {
        stairs[i] = 0.1f * (1 + floorf((float)i / 4800));
    }
    write_wave("stairs.wav", 3, 32, 1, 48000, stairs, sizeof stairs);
    for (cop_sound_mode mode = COP_SOUND_DECODED; mode <= COP_SOUND_STREAMED; mode++) {
        cop_sound sound = cop_sound_create(engine, &(cop_sound_def){.file = "stairs.wav", .mode = mode});
        cop_voice voice =
            play((cop_sound_play_def){.sound = sound, .looping = true, .loop_start = 0.1, .loop_end = 0.3});
        listen_for(0.75);
        assert_near(cop_voice_time(voice), 0.15, 1e-9);
        cop_voice_set_looping(voice, false);
        listen_on(0.25);
        const double expected[] = {0.1, 0.2, 0.3, 0.2, 0.3, 0.2, 0.3, 0.2, 0.3, 0};
        for (size_t i = 0; i < COUNT_OF(expected); i++) {
            assert_near(mean_of(heard(LEFT, 0.1 * (double)i + 0.01, 0.1 * (double)i + 0.1)), expected[i], 1e-6);
        }
        assert_false(cop_voice_is_alive(voice));
        voice = play((cop_sound_play_def){.sound = sound});
        listen_for(0.05);
        cop_voice_seek(voice, 0.3);
        listen_for(0.05);
        assert_near(mean_of(heard(LEFT, 0.02, 0.05)), 0.4, 1e-6);
        listen_for(0.1);
    }
}

TEST(a_released_sound_plays_on) {
    cop_sound steady = make_steady(0.5f);
    play((cop_sound_play_def){.sound = steady});
    cop_sound_release(steady);
    listen_for(0.5);
    assert_false(cop_sound_is_alive(steady));
    assert_near(mean_of(heard(LEFT, 0.4, 0.5)), 0.5, 0);
}

TEST(a_capture_keeps_the_last_ten_seconds_and_survives_a_long_step) {
    static float mix[2 * 11 * COP_MIX_RATE];
    assert_int_equal(cop_audio_read(engine, mix, 1), 0);
    assert_error("call cop_audio_capture first");
    cop_audio_capture(engine);
    play((cop_sound_play_def){.sound = make_steady(0.5f), .looping = true});
    step(0.5);
    step(1e7);
    assert_int_equal(cop_audio_read(engine, mix, (size_t)11 * COP_MIX_RATE), 10 * COP_MIX_RATE);
    listen_for(0.1);
    assert_near(mean_of(heard(LEFT, 0.05, 0.1)), 0.5, 0);
}

TEST(steady_playing_allocates_nothing) {
    cop_sound blip = make_tone(440, 0.1, 0.2, 44100);
    cop_music_play(engine, sound_fixture("long.ogg"), 0);
    long requests = 0;
    for (int i = 0; i < 120; i++) {
        requests = i == 60 ? memory.requests : requests;
        play((cop_sound_play_def){.sound = blip});
        listen_for(FRAME);
    }
    assert_int_equal(memory.requests, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_sound_at_the_rate_of_the_mix_comes_out_sample_for_sample),
        CASE(every_rate_and_pitch_gives_a_clean_tone_of_the_right_frequency),
        CASE(high_notes_keep_their_level_and_leave_no_images),
        CASE(what_a_pitch_takes_beyond_hearing_does_not_fold_back),
        CASE(the_volumes_of_voice_group_and_mix_multiply),
        CASE(a_volume_that_falls_off_to_zero_is_silent),
        CASE(panning_turns_the_far_side_down),
        CASE(no_change_clicks),
        CASE(a_change_of_pitch_keeps_the_wave_whole),
        CASE(a_fade_is_smooth_at_ten_frames_a_second),
        CASE(a_cross_fade_of_the_music_keeps_its_power),
        CASE(too_loud_a_mix_is_turned_down_and_not_clipped),
        CASE(voices_that_start_together_start_on_one_sample),
        CASE(the_mix_is_the_same_at_any_frame_rate),
        CASE(a_loop_goes_back_to_its_loop_start),
        CASE(a_released_sound_plays_on),
        CASE(a_capture_keeps_the_last_ten_seconds_and_survives_a_long_step),
        CASE(steady_playing_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
