/* Times one of the scenes in the folder lua, as Copra's player or LÖVE runs it, and prints its figures.
 *
 * usage: bench_lua copra|love SCENE SECONDS [garbage]
 *
 * A script in Copra has no clock for this. So the game is a child process that prints an empty line in each frame, and
 * its CPU time is read from here. Its other lines are passed on. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "workload.h"

static clockid_t game_clock;

static double game_seconds(void) {
    struct timespec now = {0};
    clock_gettime(game_clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Does not return. */
static void become_game(const char *engine, const char *scene, const char *option) {
    if (strcmp(engine, "love") == 0) {
        setenv("SDL_VIDEODRIVER", "offscreen", 1);
        execlp("love", "love", GAME_FOLDER, scene, "timed", (char *)NULL);
    } else {
        execl(COPRA_COMMAND, "copra", "run", GAME_FOLDER, "--headless", scene, "timed", option, (char *)NULL);
    }
    perror(engine);
    _exit(EXIT_FAILURE);
}

/* False if the game ends first. */
static bool time_frames(FILE *output, stopwatch *watch) {
    char line[256];
    while (fgets(line, sizeof line, output)) {
        if (line[0] != '\n') {
            fputs(line, stdout);
        } else if (stopwatch_tick(watch)) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    if (argc < 4 || argc > 5 || (strcmp(argv[1], "copra") != 0 && strcmp(argv[1], "love") != 0)) {
        fputs("usage: bench_lua copra|love SCENE SECONDS [garbage]\n", stderr);
        return EXIT_FAILURE;
    }
    int ends[2];
    pid_t game = pipe(ends) == 0 ? fork() : -1;
    if (game < 0) {
        perror("bench_lua");
        return EXIT_FAILURE;
    }
    if (game == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        become_game(argv[1], argv[2], argv[4]);
    }
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    stopwatch watch = {.seconds = strtod(argv[3], NULL), .other_process_seconds = game_seconds};
    bool timed = output && clock_getcpuclockid(game, &game_clock) == 0 && time_frames(output, &watch);
    kill(game, SIGKILL);
    waitpid(game, NULL, 0);
    if (output) {
        fclose(output);
    }
    return timed ? EXIT_SUCCESS : EXIT_FAILURE;
}
