/* The window that tells of a failure in the game's place. It is another process of the command. */
#ifndef COMMAND_RUN_FAILURE_WINDOW_H
#define COMMAND_RUN_FAILURE_WINDOW_H

#include "run/report.h"

/* That process's first argument. */
#define FAILURE_MODE "--show-failure"

/* With `can_go_back` the game has been played, and there is a program to play that again. */
void failure_window_open(cop_supervisor *supervisor, const char *command, const char *game_folder, const report *shown,
                         bool can_go_back);
/* Its main function. */
int failure_window_run(int argc, char **argv);

#endif
