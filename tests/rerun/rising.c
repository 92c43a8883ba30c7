/* A game whose music tells the time: its level rises by a hundredth each second. With the argument "listen" it instead
 * reads floats from stdin, and prints the second of the first steady level among them. */
#include <copra/copra.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { RATE = 8000, SECONDS = 50, STEADY_SAMPLES = 1000 };

static int listen_for_level(void) {
    float sample = 0;
    float level = 0;
    for (int steady = 0; fread(&sample, sizeof sample, 1, stdin) == 1;) {
        steady = sample > 0 && fabsf(sample - level) < 1e-4f ? steady + 1 : 0;
        level = steady > 0 ? level : sample;
        if (steady == STEADY_SAMPLES) {
            printf("%ld\n", lroundf(level * 100) - 1);
            return 0;
        }
    }
    return 1;
}

static void start(cop_engine engine, void *user) {
    (void)user;
    static float samples[SECONDS][RATE][2];
    for (int second = 0; second < SECONDS; second++) {
        for (int i = 0; i < RATE; i++) {
            samples[second][i][0] = samples[second][i][1] = (float)(second + 1) / 100;
        }
    }
    cop_sound_def def = {
        .samples = &samples[0][0][0], .frame_count = (size_t)SECONDS * RATE, .channels = 2, .rate = RATE};
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = cop_sound_create(engine, &def)});
    cop_director_push(engine, cop_scene_create(engine), NULL);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "listen") == 0) {
        return listen_for_level();
    }
    return cop_app_run(&(cop_engine_def){.title = "rising", .design_size = {16, 16}, .on_start = start}, argc, argv);
}
