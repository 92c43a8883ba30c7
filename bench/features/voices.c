/* The share of one core that 64 voices take. Each is stereo at 44,100 Hz with a pitch of its own, so all are resampled,
 * and together they are loud enough to keep the limiter at work. The time is that of whole frames. */
#include <copra/copra.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { VOICES = 64, SOUNDS = 16, RATE = 44100, SOUND_FRAMES = 2 * RATE, FRAME_RATE = 60, SECONDS = 20 };

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static cop_sound make_noise(cop_engine engine) {
    static float samples[2 * SOUND_FRAMES];
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        samples[i] = cop_random_float(engine, -0.25f, 0.25f);
    }
    return cop_sound_create(
        engine, &(cop_sound_def){.samples = samples, .frame_count = SOUND_FRAMES, .channels = 2, .rate = RATE});
}

/* Pitches are spread evenly between the two. */
static double percent_of_a_core(float lowest_pitch, float highest_pitch) {
    cop_engine engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .strict = true});
    cop_director_push(engine, cop_scene_create(engine), NULL);
    cop_audio_capture(engine);
    cop_sound sounds[SOUNDS];
    for (int i = 0; i < SOUNDS; i++) {
        sounds[i] = make_noise(engine);
    }
    for (int i = 0; i < VOICES; i++) {
        float share = (float)i / (VOICES - 1);
        cop_sound_play_with(engine, &(cop_sound_play_def){.sound = sounds[i % SOUNDS],
                                                          .looping = true,
                                                          .pan = 2 * share - 1,
                                                          .pitch = cop_lerp(lowest_pitch, highest_pitch, share)});
    }
    float mix[2 * COP_MIX_RATE / FRAME_RATE];
    size_t mixed = 0;
    double start = cpu_seconds();
    for (int i = 0; i < SECONDS * FRAME_RATE && cop_engine_step(engine, 1.0 / FRAME_RATE); i++) {
        mixed += cop_audio_read(engine, mix, COP_MIX_RATE / FRAME_RATE);
    }
    double taken = cpu_seconds() - start;
    if (mixed != (size_t)SECONDS * COP_MIX_RATE || cop_audio_voice_count(engine) != VOICES) {
        fprintf(stderr, "voices: they did not all play to the end\n");
        exit(EXIT_FAILURE);
    }
    cop_engine_destroy(engine);
    return 100 * taken / SECONDS;
}

int main(void) {
    printf("core_percent %.3f\n", percent_of_a_core(0.75f, 1.25f));
    printf("two_octaves_core_percent %.3f\n", percent_of_a_core(0.5f, 2));
    return EXIT_SUCCESS;
}
