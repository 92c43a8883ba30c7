/* A game that plays a known signal for ever. With the argument "listen" it instead reads a recording from stdin, as
 * pairs of floats at 48,000 a second, and succeeds once a quarter of a second of it is that signal, sample for sample.
 * What a busy machine drops before then does not matter. */
#include <copra/copra.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { RATE = 48000, LOOP = 480, RUN_WANTED = RATE / 4, MOST_FRAMES = 120 * RATE };

static float signal[LOOP][2];

/* 1,000 Hz on the left, and 700 Hz at half of that level on the right. */
static void make_signal(void) {
    for (int i = 0; i < LOOP; i++) {
        double turn = 2 * acos(-1) * i / RATE;
        signal[i][0] = (float)(0.5 * sin(1000 * turn));
        signal[i][1] = (float)(0.25 * sin(700 * turn));
    }
}

static bool matches(const float frame[2], int place) {
    return fabsf(frame[0] - signal[place][0]) < 1e-4f && fabsf(frame[1] - signal[place][1]) < 1e-4f;
}

static int listen_for_signal(void) {
    static int runs[LOOP]; /* For each way that the loop may lie in the recording. */
    float frame[2];
    int longest = 0;
    for (int i = 0; i < MOST_FRAMES && longest < RUN_WANTED && fread(frame, sizeof frame, 1, stdin) == 1; i++) {
        for (int shift = 0; shift < LOOP; shift++) {
            runs[shift] = matches(frame, (i + shift) % LOOP) ? runs[shift] + 1 : 0;
            longest = runs[shift] > longest ? runs[shift] : longest;
        }
    }
    printf("%d frames in a row were the signal\n", longest);
    return longest < RUN_WANTED;
}

static void start(cop_engine engine, void *user) {
    (void)user;
    cop_sound_def def = {.samples = &signal[0][0], .frame_count = LOOP, .channels = 2, .rate = RATE};
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = cop_sound_create(engine, &def), .looping = true});
    cop_director_push(engine, cop_scene_create(engine), NULL);
}

int main(int argc, char **argv) {
    make_signal();
    if (argc > 1 && strcmp(argv[1], "listen") == 0) {
        return listen_for_signal();
    }
    return cop_app_run(&(cop_engine_def){.title = "Zoë's tone", .design_size = {16, 16}, .on_start = start}, argc,
                       argv);
}
