/* The real device path, on the wall clock, with SDL's driver that writes what it would play to a file. */
#include <SDL3/SDL.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "support/listening.h"

#define DEVICE_FOLDER "device"
#define RECORDING DEVICE_FOLDER "/played.raw"

static pthread_t game_thread;
static _Atomic int foreign_requests;

static void sleep_for(double seconds) {
    nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

static void *resize(void *block, size_t old_size, size_t new_size, void *user) {
    foreign_requests += !pthread_equal(pthread_self(), game_thread);
    return counting_allocator().resize(block, old_size, new_size, user);
}

static cop_engine_def use_device(const char *driver, const char *file) {
    cop_engine_destroy(engine);
    mkdir(DEVICE_FOLDER, 0700);
    unlink(RECORDING);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, driver, SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, file, SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_FORMAT, "F32", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_FREQUENCY, "48000", SDL_HINT_OVERRIDE);
    game_thread = pthread_self();
    foreign_requests = 0;
    return (cop_engine_def){.design_size = {16, 16}, .strict = true, .allocator = {resize}};
}

static void open_window(const char *driver, const char *file) {
    cop_engine_def def = use_device(driver, file);
    engine = cop_engine_create(&def);
    cop_director_push(engine, cop_scene_create(engine), NULL);
}

static double recorded_seconds(void) {
    struct stat status;
    return stat(RECORDING, &status) == 0 ? (double)status.st_size / (2.0 * sizeof(float) * COP_MIX_RATE) : 0;
}

/* Returns how much there now is. */
static double wait_for_device(double seconds) {
    double until = recorded_seconds() + seconds;
    for (int i = 0; i < 3000 && recorded_seconds() < until; i++) {
        sleep_for(0.01);
    }
    assert_true(recorded_seconds() >= until);
    return until;
}

static stretch recorded(double from, double to) {
#ifdef _WIN32
    print_message("skipped: SDL lets nobody read the file that its disk driver is writing\n");
    skip();
#endif
    static float samples[2 * 3 * COP_MIX_RATE];
    FILE *file = fopen(RECORDING, "rb");
    size_t count = (size_t)((to - from) * COP_MIX_RATE);
    bool whole = file && fseek(file, lround(from * COP_MIX_RATE) * 2 * (long)sizeof(float), SEEK_SET) == 0 &&
                 fread(samples, 2 * sizeof(float), count, file) == count;
    assert_true(file && fclose(file) == 0 && whole);
    return (stretch){samples, count};
}

static cop_sound streamed_tone(cop_engine owner) {
    static float waves[44100];
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        waves[i] = sine_at(441, 0.5, i, 44100);
    }
    write_wave("tone.wav", 3, 32, 1, 44100, waves, sizeof waves);
    return cop_sound_create(owner, &(cop_sound_def){.file = "tone.wav", .mode = COP_SOUND_STREAMED});
}

static void announce(cop_lifecycle change) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = change});
    step(FRAME);
}

TEST(a_stream_plays_unbroken_while_no_frame_runs_and_is_silent_while_suspended) {
    open_window("disk", RECORDING);
    step(FRAME);
    assert_int_not_equal(access(RECORDING, F_OK), 0);
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = streamed_tone(engine), .looping = true});
    step(FRAME);
    double now = wait_for_device(1.7);
    assert_near(level_of(recorded(now - 1.5, now), 441), 0.5, 0.001);
    assert_near(flaw_of(recorded(now - 1.5, now), 441), 0, 0.0005);
    announce(COP_LIFECYCLE_SUSPEND);
    now = wait_for_device(0.3);
    assert_near(peak_of(recorded(now - 0.1, now)), 0, 0);
    announce(COP_LIFECYCLE_RESUME);
    now = wait_for_device(0.3);
    assert_near(level_of(recorded(now - 0.1, now), 441), 0.5, 0.001);
    /* No steeper than the tone and a glide together. */
    assert_near(jump_of(recorded(0, fmin(now, 3))), 0, 0.5 * 6.2832 * 441 / COP_MIX_RATE + 0.002);
    cop_audio_capture(engine);
    listen_for(0.1);
    assert_near(level_of(heard(LEFT, 0.05, 0.1), 441), 0.5, 0.001);
    assert_int_equal(foreign_requests, 0);
}

/* Writing to /dev/full fails, which SDL takes for a device that was unplugged. */
TEST(voices_end_on_time_with_no_device_or_a_lost_one) {
    const char *setups[][2] = {{"none", RECORDING}, {"disk", "no/such/folder"}, {"disk", "/dev/full"}};
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        open_window(setups[i][0], setups[i][1]);
        cop_voice voice =
            cop_sound_play_with(engine, &(cop_sound_play_def){.sound = streamed_tone(engine), .pitch = 0.25f});
        for (int frame = 0; frame < 40; frame++) {
            assert_true(cop_voice_is_playing(voice));
            step(0.1);
            sleep_for(0.004);
        }
        assert_false(cop_voice_is_alive(voice));
    }
}

TEST(a_device_that_comes_late_joins_in) {
    cop_engine_def def = use_device("disk", RECORDING);
    assert_int_equal(rmdir(DEVICE_FOLDER), 0);
    engine = cop_engine_create(&def);
    cop_director_push(engine, cop_scene_create(engine), NULL);
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = streamed_tone(engine), .looping = true});
    step(0.1);
    assert_int_equal(mkdir(DEVICE_FOLDER, 0700), 0);
    step(2);
    double now = wait_for_device(0.3);
    assert_near(level_of(recorded(now - 0.1, now), 441), 0.5, 0.001);
}

typedef struct run {
    cop_sound sounds[2];
    cop_voice voices[8];
    int frame;
    double position, heard;
} run;

static void meddle(cop_node node, float seconds UNUSED, void *user) {
    run *self = user;
    cop_engine owner = cop_node_engine(node);
    cop_voice *voice = &self->voices[dice(0, (int)COUNT_OF(self->voices) - 1)];
    switch (dice(0, 5)) {
    case 0: cop_voice_seek(*voice, dice(0, 9) / 10.0); break;
    case 1: cop_voice_fade_out(*voice, (float)dice(0, 1) / 50); break;
    case 2: cop_voice_set_pitch(*voice, (float)dice(1, 8)); break;
    case 3:
        cop_sound_release(self->sounds[0]);
        self->sounds[0] = cop_sound_create(owner, &(cop_sound_def){sound_fixture("tone.ogg"), COP_SOUND_STREAMED});
        break;
    default:
        *voice =
            cop_sound_play_with(owner, &(cop_sound_play_def){.sound = self->sounds[dice(0, 1)], .looping = dice(0, 1)});
    }
    if (++self->frame == 200) {
        cop_engine_quit(owner);
    }
}

static void start_meddling(cop_engine owner, void *user) {
    run *self = user;
    self->sounds[0] = streamed_tone(owner);
    self->sounds[1] = cop_sound_load(owner, sound_fixture("stereo.ogg"));
    cop_audio_set_voice_limit(owner, 4);
    cop_director_push(owner, cop_scene_create(owner), NULL);
    cop_schedule_update(cop_engine_root(owner), &(cop_update_def){.fn = meddle, .user = self});
}

TEST(each_loop_may_change_voices_while_the_device_plays) {
    for (cop_loop loop = COP_LOOP_SINGLE; loop <= COP_LOOP_PIPELINED; loop++) {
        run self = {0};
        seed_dice(loop);
        cop_engine_def def = use_device("disk", RECORDING);
        def.loop = loop;
        def.max_frame_rate = 400;
        def.on_start = start_meddling;
        def.user = &self;
        assert_int_equal(cop_app_run(&def, 0, NULL), 0);
        assert_int_equal(self.frame, 200);
        assert_true(peak_of(recorded(0, fmin(recorded_seconds(), 3))) > 0.2);
    }
}

static void stall(cop_node node, float seconds UNUSED, void *user) {
    run *self = user;
    if (++self->frame == 3) {
        wait_for_device(1);
    } else if (self->frame == 5) {
        self->position = cop_voice_time(self->voices[0]);
        self->heard = recorded_seconds();
        cop_engine_quit(cop_node_engine(node));
    }
}

static void start_stalling(cop_engine owner, void *user) {
    ((run *)user)->voices[0] = cop_sound_play(owner, sound_fixture("long.ogg"));
    cop_director_push(owner, cop_scene_create(owner), NULL);
    cop_schedule_update(cop_engine_root(owner), &(cop_update_def){.fn = stall, .user = user});
}

/* The step after the stall is capped at 0.1 s, so steps alone would leave the position 0.9 s behind. */
TEST(the_position_catches_up_with_the_device_after_a_slow_frame) {
    run self = {0};
    cop_engine_def def = use_device("disk", RECORDING);
    def.on_start = start_stalling;
    def.user = &self;
    assert_int_equal(cop_app_run(&def, 0, NULL), 0);
    assert_near(self.position, self.heard, 0.4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_stream_plays_unbroken_while_no_frame_runs_and_is_silent_while_suspended),
        CASE(voices_end_on_time_with_no_device_or_a_lost_one),
        CASE(a_device_that_comes_late_joins_in),
        CASE(each_loop_may_change_voices_while_the_device_plays),
        CASE(the_position_catches_up_with_the_device_after_a_slow_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
