/* Runs one side of the benchmark as a process of its own, and reads its figures. */
#ifndef BENCH_RUNNER_H
#define BENCH_RUNNER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum driver {
    DRIVER_NO_OP,      /* Mesa takes every call and draws nothing. */
    DRIVER_NO_RASTER,  /* The same where that crashes, but the vertex stage still runs. */
    DRIVER_PLAIN,      /* Whatever the machine has. */
    DRIVER_ONE_THREAD, /* The same, with llvmpipe drawing on the calling thread. */
} driver;

/* What a run printed. */
typedef struct figures {
    bool complete;
    char text[1024];
} figures;

/* `words` are the program, which lies beside `own_path`, and its arguments, with a space between each two. */
figures run_side(const char *own_path, driver chosen, const char *words);
/* The same for a program that prints a table of its own. */
void show_side(const char *own_path, const char *words);
/* Exits if the run failed or has no such figure. */
double figure(const figures *run, const char *name);
/* Sorts the values. */
double median(double *values, size_t count);

#endif
