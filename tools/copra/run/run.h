/* "copra run". */
#ifndef COMMAND_RUN_RUN_H
#define COMMAND_RUN_RUN_H

#include "options.h"
#include "run/game.h"

int run_and_edit(const options *chosen);
/* Builds a CMake game, and does game_use_program. It says what is wrong if it fails. */
bool build_once(game *played, const cop_core *core);
/* How many arguments the option for building at `argv[index]` takes up, with its value: 1 or 2, or 0 if it is none. */
int build_option_length(int argc, char **argv, int index);

/* The command starts itself, to play a game in Lua, to show a failure and to run CMake. If that is how this process
 * was started, this does the job, and gives true and the exit status. */
bool run_for_another(int argc, char **argv, int *status);

#endif
