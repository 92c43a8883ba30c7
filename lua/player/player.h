/* Runs a game in Lua from its folder or its zip. Both `copra run` and the program that ships with a game are this. */
#ifndef LUA_PLAYER_PLAYER_H
#define LUA_PLAYER_PLAYER_H

#include <stdbool.h>

typedef struct player_def {
    const char *game; /* A folder, the main.lua in one, or a zip. A relative path starts from the working folder. */
    bool developing;  /* In a window, reload assets as they are saved, and let F12 open the inspector. */
} player_def;

/* As cop_app_run(), which gets `argv`. What is no standard flag goes to the script, in `arg`. */
int player_run(const player_def *def, int argc, char **argv);

/* How many arguments the standard flag at `argv[index]` takes up, with its value: 1 or 2, or 0 if it is none. */
int player_flag_length(int argc, char **argv, int index);

#endif
