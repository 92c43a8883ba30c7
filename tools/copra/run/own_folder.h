/* The folder in a game where "copra run" keeps the last run, and its build. */
#ifndef COMMAND_RUN_OWN_FOLDER_H
#define COMMAND_RUN_OWN_FOLDER_H

#include "disk.h"

#define OWN_FOLDER ".copra-run"

/* Gives the path of `name` in it, and makes the folder, which Git ignores, if need be. */
bool prepare_own_path(const char *game_folder, const char *name, char path[PATH_SIZE]);

#endif
