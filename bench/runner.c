/* Starts a child with the environment for a driver, and reads its output. */
#include "runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 16, PATH_SIZE = 4096 };

static void choose_driver(driver chosen) {
    setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
    if (chosen == DRIVER_NO_OP) {
        setenv("GALLIUM_NOOP", "1", 1);
        setenv("GALLIUM_THREAD", "0", 1);
    }
    if (chosen == DRIVER_NO_RASTER) {
        setenv("LP_NO_RAST", "1", 1);
    }
    if (chosen == DRIVER_ONE_THREAD) {
        setenv("LP_NUM_THREADS", "0", 1);
    }
}

/* Does not return. */
static void become_side(const char *own_path, const char *words) {
    char line[PATH_SIZE];
    char *arguments[MOST_WORDS + 1] = {line};
    snprintf(line, sizeof line, "%s", words);
    for (size_t count = 1; count < MOST_WORDS && strchr(arguments[count - 1], ' '); count++) {
        char *space = strchr(arguments[count - 1], ' ');
        *space = '\0';
        arguments[count] = space + 1;
    }
    char path[2 * PATH_SIZE];
    const char *slash = strrchr(own_path, '/');
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - own_path) : 0, own_path, arguments[0]);
    execvp(path, arguments);
    perror(path);
    _exit(EXIT_FAILURE);
}

figures run_side(const char *own_path, driver chosen, const char *words) {
    figures run = {.text = "\n"};
    int ends[2];
    fflush(stdout);
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        perror("bench");
        exit(EXIT_FAILURE);
    }
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        choose_driver(chosen);
        become_side(own_path, words);
    }
    close(ends[1]);
    size_t used = strlen(run.text);
    for (ssize_t got = 1; got > 0; used += got > 0 ? (size_t)got : 0) {
        got = read(ends[0], run.text + used, sizeof run.text - 1 - used);
    }
    close(ends[0]);
    int status = 0;
    run.complete = waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return run;
}

void show_side(const char *own_path, const char *words) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        become_side(own_path, words);
    }
    if (child < 0 || waitpid(child, NULL, 0) != child) {
        perror("bench");
        exit(EXIT_FAILURE);
    }
}

double figure(const figures *run, const char *name) {
    char start[64];
    snprintf(start, sizeof start, "\n%s ", name);
    const char *line = strstr(run->text, start);
    if (!run->complete || !line) {
        fprintf(stderr, "bench: a run failed, or did not give %s\n", name);
        exit(EXIT_FAILURE);
    }
    return strtod(line + strlen(start), NULL);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
