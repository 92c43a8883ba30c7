/* What the game sees of voices: their time, their ends, their places and their owners. */
#include <math.h>

#include "support/listening.h"

static cop_voice play(cop_sound_play_def def) {
    return cop_sound_play_with(engine, &def);
}

static void note_finish(cop_engine from UNUSED, cop_voice voice, void *user) {
    assert_false(cop_voice_is_alive(voice));
    note("%s", (const char *)user);
}

static cop_voice play_noted(const char *name, cop_sound_play_def def) {
    def.on_finish = note_finish;
    def.user = TEXT(name);
    def.drop = note_drop;
    return play(def);
}

static void announce(cop_lifecycle change) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = change});
}

TEST(a_voice_finishes_in_the_frame_that_reaches_its_end) {
    const int rates[] = {30, 60, 144};
    cop_sound second = make_tone(440, 0.5, 1, 44100);
    cop_time_set_scale(engine, 0.25f);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        cop_voice voice = play_noted("a", (cop_sound_play_def){.sound = second, .pitch = 2});
        for (int frame = 1; frame < rates[i] / 2; frame++) {
            step(1.0 / rates[i]);
            assert_near(cop_voice_time(voice), 2.0 * frame / rates[i], 1e-9);
        }
        assert_log("");
        step(1.0 / rates[i]);
        assert_log("a drop:a");
    }
}

TEST(a_varied_pitch_fills_its_range_and_leaves_the_games_numbers_alone) {
    cop_sound steady = make_steady(0.5f);
    cop_random_seed(engine, 7);
    int32_t expected = cop_random_int(engine, 0, 1000000);
    cop_random_seed(engine, 7);
    float lowest = 2;
    float highest = 2;
    for (int i = 0; i < 200; i++) {
        float pitch = cop_voice_pitch(play((cop_sound_play_def){.sound = steady, .pitch = 2, .pitch_variance = 0.1f}));
        lowest = fminf(lowest, pitch);
        highest = fmaxf(highest, pitch);
    }
    assert_near(lowest, 1.81, 0.01);
    assert_near(highest, 2.19, 0.01);
    assert_int_equal(cop_random_int(engine, 0, 1000000), expected);
    assert_true(COP_IS_NULL(play((cop_sound_play_def){.sound = steady, .pitch_variance = NAN})));
    assert_error("pitch_variance must be from 0 to 0.5");
}

TEST(stopping_gives_a_drop_and_no_call) {
    cop_sound steady = make_steady(0.5f);
    cop_voice_stop(play_noted("a", (cop_sound_play_def){.sound = steady}));
    cop_voice fading = play_noted("b", (cop_sound_play_def){.sound = steady});
    play_noted("c", (cop_sound_play_def){.sound = steady, .looping = true, .group = 5});
    cop_voice_fade_out(fading, 0.5f);
    cop_voice_fade_out(fading, 5);
    frames(29);
    assert_log("drop:a");
    assert_true(cop_voice_is_playing(fading));
    cop_sound_group_stop(engine, 4, 0);
    frames(1);
    assert_log("drop:b");
    cop_engine_destroy(engine);
    assert_log("drop:c");
}

TEST(calls_on_a_voice_that_has_ended_are_silent) {
    cop_sound steady = make_steady(0.5f);
    cop_voice voices[] = {play((cop_sound_play_def){.sound = steady}), {0}, {scene.id}, {steady.id}};
    step(1);
    cop_voice other = play((cop_sound_play_def){.sound = steady});
    for (size_t i = 0; i < COUNT_OF(voices); i++) {
        cop_voice_set_volume(voices[i], 0.5f);
        cop_voice_fade_to(voices[i], 0.5f, 1);
        cop_voice_set_pan(voices[i], 1);
        cop_voice_set_pitch(voices[i], 2);
        cop_voice_set_paused(voices[i], true);
        cop_voice_set_looping(voices[i], true);
        cop_voice_seek(voices[i], 0.5);
        cop_voice_fade_out(voices[i], 1);
        cop_voice_stop(voices[i]);
        assert_false(cop_voice_is_playing(voices[i]) || cop_voice_is_paused(voices[i]) ||
                     cop_voice_is_looping(voices[i]));
        assert_near(cop_voice_volume(voices[i]) + cop_voice_pan(voices[i]) + cop_voice_pitch(voices[i]), 0, 0);
        assert_near(cop_voice_time(voices[i]), 0, 0);
    }
    assert_true(cop_voice_is_playing(other));
    assert_near(cop_voice_volume(other), 1, 0);
}

TEST(pauses_of_voice_group_and_lifecycle_each_hold_it) {
    cop_voice voice = play((cop_sound_play_def){.sound = make_steady(0.5f), .paused = true, .group = 2});
    step(0.1);
    cop_voice_set_paused(voice, false);
    cop_sound_group_set_paused(engine, 2, true);
    step(0.1);
    assert_true(cop_sound_group_is_paused(engine, 2) && !cop_voice_is_playing(voice) && !cop_voice_is_paused(voice));
    cop_sound_group_set_paused(engine, 2, false);
    cop_director_set_paused(engine, true);
    step(0.25);
    announce(COP_LIFECYCLE_SUSPEND);
    step(60);
    announce(COP_LIFECYCLE_RESUME);
    step(0.25);
    assert_near(cop_voice_time(voice), 0.5, 1e-9);
}

TEST(seeking_past_the_end_goes_round_or_finishes) {
    cop_sound steady = make_steady(0.5f);
    cop_voice loop = play((cop_sound_play_def){.sound = steady, .looping = true, .loop_start = 0.5, .start = 2.25});
    assert_near(cop_voice_time(loop), 0.75, 1e-9);
    cop_voice_seek(loop, 1e300);
    cop_voice_seek(play_noted("a", (cop_sound_play_def){.sound = steady}), 7);
    listen_for(FRAME);
    assert_log("a drop:a");
    assert_true(cop_voice_is_playing(loop));
}

TEST(the_least_important_voice_loses_its_place) {
    cop_sound steady = make_steady(0.1f);
    cop_audio_set_voice_limit(engine, 5);
    play_noted("high", (cop_sound_play_def){.sound = steady, .priority = 1});
    play_noted("loop", (cop_sound_play_def){.sound = steady, .looping = true});
    play_noted("old", (cop_sound_play_def){.sound = steady});
    play_noted("new", (cop_sound_play_def){.sound = steady});
    cop_voice_fade_out(play_noted("fading", (cop_sound_play_def){.sound = steady}), 1);
    assert_true(COP_IS_NULL(play_noted("low", (cop_sound_play_def){.sound = steady, .priority = -1})));
    assert_log("drop:low");
    const char *expected[] = {"drop:fading", "old drop:old", "new drop:new", "loop drop:loop", "high drop:high"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_false(COP_IS_NULL(play((cop_sound_play_def){.sound = steady, .priority = 1})));
        assert_int_equal(cop_audio_voice_count(engine), 5);
        frames(1);
        assert_log(expected[i]);
    }
    cop_audio_set_voice_limit(engine, 2);
    assert_int_equal(cop_audio_voice_count(engine), 2);
}

TEST(copies_of_one_sound_can_be_limited) {
    cop_sound coin = make_steady(0.1f);
    cop_voice other = play((cop_sound_play_def){.sound = make_steady(0.1f)});
    cop_voice first = play_noted("first", (cop_sound_play_def){.sound = coin});
    for (int i = 0; i < 1000; i++) {
        play((cop_sound_play_def){.sound = coin, .max_copies = 3});
    }
    cop_voice_stop(first);
    listen_for(0.1);
    assert_log("drop:first");
    assert_true(cop_voice_is_alive(other));
    assert_near(mean_of(heard(LEFT, 0.05, 0.1)), 0.4, 1e-6);
}

TEST(every_voice_is_heard_again_after_a_storm_of_steals) {
    cop_sound steady = make_steady(1.0f / 512);
    cop_audio_set_voice_limit(engine, COP_MAX_VOICES);
    cop_audio_capture(engine);
    for (int i = 1; i <= 5 * COP_MAX_VOICES; i++) {
        play((cop_sound_play_def){.sound = steady});
        step(0);
    }
    listen_for(0.1);
    assert_near(mean_of(heard(LEFT, 0.05, 0.1)), 0.5, 1e-6);
}

TEST(a_voice_waits_and_dies_with_its_owner) {
    cop_sound steady = make_steady(0.5f);
    cop_node owner = cop_node_create(scene, NULL);
    cop_voice voice = play_noted("a", (cop_sound_play_def){.sound = steady, .owner = owner});
    listen_for(0.1);
    cop_director_set_paused(engine, true);
    listen_on(0.1);
    cop_node_set_real_time(owner, true);
    listen_on(0.1);
    assert_near(cop_voice_time(voice), 0.2, 1e-9);
    cop_node_destroy(owner);
    assert_false(cop_voice_is_alive(voice));
    listen_on(0.1);
    assert_log("drop:a");
    assert_near(peak_of(heard(LEFT, 0.12, 0.2)), 0, 0);
    assert_near(mean_of(heard(LEFT, 0.22, 0.3)), 0.5, 0);
    assert_near(peak_of(heard(LEFT, 0.32, 0.4)), 0, 0);
    play_noted("b", (cop_sound_play_def){.sound = steady, .owner = owner});
    assert_error("owner");
    assert_log("drop:b");
}

static void play_two_more(cop_engine from, cop_voice voice UNUSED, void *user) {
    note("call");
    cop_sound_play_def def = {.sound = *(cop_sound *)user, .on_finish = play_two_more, .user = user};
    cop_sound_play_with(from, &def);
    cop_sound_play_with(from, &def);
}

TEST(a_chain_of_calls_cannot_hang_a_frame) {
    cop_sound steady = make_steady(0.5f);
    cop_audio_set_voice_limit(engine, 1);
    play((cop_sound_play_def){.sound = steady, .on_finish = play_two_more, .user = &steady});
    step(1);
    assert_log("call");
    step(0);
    assert_log("call");
}

static void end_everything(cop_engine from, cop_voice voice UNUSED, void *user) {
    cop_sound_release(*(cop_sound *)user);
    cop_audio_stop(from, 0);
    cop_engine_destroy(from);
}

static void play_from_a_drop(void *user UNUSED) {
    play_noted("late", (cop_sound_play_def){.file = sound_fixture("tone.ogg")});
}

TEST(a_call_may_end_everything) {
    cop_sound steady = make_steady(0.5f);
    cop_audio_capture(engine);
    play((cop_sound_play_def){.sound = steady, .on_finish = end_everything, .user = &steady, .drop = play_from_a_drop});
    play_noted("b", (cop_sound_play_def){.sound = steady});
    assert_false(cop_engine_step(engine, 1));
    assert_log("drop:b drop:late");
}

TEST(bad_values_are_refused) {
    cop_sound steady = make_steady(0.5f);
    const struct {
        cop_sound_play_def def;
        const char *cause;
    } cases[] = {
        {{0}, "its path or its handle"},
        {{.file = "missing.wav"}, "missing.wav"},
        {{.sound = {scene.id}}, "sound"},
        {{.sound = steady, COP_VOLUME(NAN)}, "volume"},
        {{.sound = steady, COP_VOLUME(100)}, "volume"},
        {{.sound = steady, .pitch = -1}, "pitch"},
        {{.sound = steady, .pan = INFINITY}, "pan"},
        {{.sound = steady, .group = COP_MAX_SOUND_GROUPS}, "group"},
        {{.sound = steady, .fade_in = -1}, "time"},
        {{.sound = steady, .start = NAN}, "time"},
        {{.sound = steady, .looping = true, .loop_start = 1e30}, "loop_start"},
        {{.sound = steady, .looping = true, .loop_start = 0.5, .loop_end = 0.5}, "loop_start"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(play_noted("a", cases[i].def)));
        assert_error(cases[i].cause);
        assert_log("drop:a");
    }
    cop_voice voice = play((cop_sound_play_def){.sound = steady});
    cop_sound_play_with(engine, NULL);
    cop_music_play(engine, NULL, 0);
    cop_voice_set_volume(voice, -1);
    cop_voice_set_pitch(voice, 0);
    cop_voice_set_pan(voice, NAN);
    cop_voice_seek(voice, -1);
    cop_voice_fade_out(voice, NAN);
    cop_sound_group_set_paused(engine, -1, true);
    cop_sound_group_fade_to(engine, 0, 1, INFINITY);
    cop_audio_set_volume(engine, NAN);
    cop_audio_set_voice_limit(engine, 0);
    assert_int_equal(take_errors(), 11);
    listen_for(0.1);
    assert_near(mean_of(heard(LEFT, 0.05, 0.1)), 0.5, 0);
}

TEST(any_allocation_may_fail) {
    const char *names[] = {"long.ogg", "tone.flac", "tone.mp3"};
    for (long failing = 1;; failing++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        cop_audio_capture(engine);
        cop_sound_play(engine, sound_fixture(names[1]));
        cop_sound_load(engine, sound_fixture(names[2]));
        play_noted("a", (cop_sound_play_def){.file = sound_fixture(names[0])});
        cop_engine_step(engine, FRAME);
        cop_engine_destroy(engine);
        assert_log("drop:a");
        assert_int_equal(memory.bytes, 0);
        take_errors();
        bool reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        if (!reached) {
            assert_true(failing > 10);
            return;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_voice_finishes_in_the_frame_that_reaches_its_end),
        CASE(a_varied_pitch_fills_its_range_and_leaves_the_games_numbers_alone),
        CASE(stopping_gives_a_drop_and_no_call),
        CASE(calls_on_a_voice_that_has_ended_are_silent),
        CASE(pauses_of_voice_group_and_lifecycle_each_hold_it),
        CASE(seeking_past_the_end_goes_round_or_finishes),
        CASE(the_least_important_voice_loses_its_place),
        CASE(copies_of_one_sound_can_be_limited),
        CASE(every_voice_is_heard_again_after_a_storm_of_steals),
        CASE(a_voice_waits_and_dies_with_its_owner),
        CASE(a_chain_of_calls_cannot_hang_a_frame),
        CASE(a_call_may_end_everything),
        CASE(bad_values_are_refused),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
