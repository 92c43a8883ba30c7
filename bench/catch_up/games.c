/* Times the example games as they catch up: each plays a recording of itself with GL but unseen, and records it again.
 */
#include <stdio.h>
#include <sys/resource.h>

#include "../runner.h"
#include "../workload.h"
#include "catch_up.h"

/* A seek to the second frame costs all that does not grow with the run: the start, and one frame drawn. */
enum { FRAMES = 18000, FEWEST_FRAMES = 2, LEAST = 200, GOAL = 500 };

typedef struct duration {
    double wall, cpu;
} duration;

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static duration now(void) {
    struct rusage children = {0};
    getrusage(RUSAGE_CHILDREN, &children);
    return (duration){wall_seconds(), seconds_of(children.ru_utime) + seconds_of(children.ru_stime)};
}

/* Makes the recording, or seeks in it. A frame that differs from it fails the run. */
static bool run_game(const char *program, int frames, bool seeks, duration *taken) {
    char count[16];
    snprintf(count, sizeof count, "%d", frames);
    duration before = now();
    bool good = seeks
                    ? RUN_PROGRAM(program, "--headless", "--replay", "game.replay", "--seek", count, "--frames", count,
                                  "--record", "again.replay")
                    : RUN_PROGRAM(program, "--no-render", "--seed", "1", "--frames", count, "--record", "game.replay");
    duration after = now();
    *taken = (duration){after.wall - before.wall, after.cpu - before.cpu};
    return good;
}

static bool print_game(const char *name, const char *program) {
    double starts[RUNS];
    double walls[RUNS];
    double cpus[RUNS];
    duration start;
    duration whole;
    if (!run_game(program, FRAMES, false, &whole)) {
        return false;
    }
    for (int i = 0; i < RUNS; i++) {
        if (!run_game(program, FEWEST_FRAMES, true, &start) || !run_game(program, FRAMES, true, &whole)) {
            return false;
        }
        starts[i] = start.wall;
        walls[i] = (whole.wall - start.wall) / (FRAMES - FEWEST_FRAMES);
        cpus[i] = (whole.cpu - start.cpu) / (FRAMES - FEWEST_FRAMES);
    }
    double wall = median(walls, RUNS);
    double times = (double)FRAME_SECONDS / wall;
    const char *verdict = times >= LEAST ? "met" : "MISSED";
    printf("| %-10s | %9.0f | %10.1f | %6.1f | %15.0f | %5d | %4d | %-6s |\n", name, median(starts, RUNS) * 1e3,
           wall * 1e6, median(cpus, RUNS) * 1e6, times, LEAST, GOAL, times >= GOAL ? "goal" : verdict);
    fflush(stdout);
    return true;
}

bool print_games(void) {
    puts("Catching up with five minutes of play\n");
    puts("| Game       | Start, ms | µs a frame | CPU µs | Times real time | Least | Goal |        |");
    puts("|------------|----------:|-----------:|-------:|----------------:|------:|-----:|--------|");
    return print_game("shooter", PROGRAMS "/shooter") && print_game("platformer", PROGRAMS "/platformer") &&
           print_game("puzzle", PROGRAMS "/puzzle");
}
