/* What the window says of a failure, from the output of a build or of the game. */
#ifndef COMMAND_RUN_REPORT_H
#define COMMAND_RUN_REPORT_H

#include "app/rerun/supervisor.h"

/* Paths in the game's folder are relative to it. Together the texts fit on a command line, on Windows too. */
typedef struct report {
    const char *kind; /* Such as "Build error". */
    bool is_crash;
    bool is_unexplained; /* The game has neither crashed nor called cop_engine_fail(). */
    char moment[32];     /* Such as "frame 120", or "". */
    char message[3000];  /* It starts with "FILE:LINE: " if there is a place to show. */
    char calls[8000];    /* One on each line, the latest first. */
    char output[8000];
} report;

void report_build(report *self, const char *game_folder, const char *output);
/* After a crash it may take a second. */
void report_game(report *self, const char *game_folder, const cop_run_news *news);

#endif
