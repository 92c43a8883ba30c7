/* The window that tells of a failure in the game's place. It is another process of the command. */
#ifndef COMMAND_RUN_FAILURE_WINDOW_H
#define COMMAND_RUN_FAILURE_WINDOW_H

#include "run/report.h"

/* That process's first argument. */
#define FAILURE_MODE "--show-failure"

/* With `has_run` the game has been played, so there is something to go back to. */
void failure_window_open(cop_supervisor *supervisor, const char *command, const char *game_folder, const report *shown,
                         bool has_run);
/* Its main function. */
int failure_window_run(int argc, char **argv);

#endif
