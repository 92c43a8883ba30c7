/* Runs a game in Lua from its folder or its zip. Both `copra run` and the program that ships with a game are this. */
#ifndef LUA_PLAYER_PLAYER_H
#define LUA_PLAYER_PLAYER_H

#include <stdbool.h>

typedef struct player_def {
    const char *game; /* A folder, the main.lua in one, or a zip. A relative path starts from the working folder. */
    bool developing;  /* In a window, let F12 open the inspector. A game with no name gets saves of its own. */
    /* `copra run` has started this process, and shows its failure. So a script's error ends it. */
    bool supervised;
} player_def;

/* The report of such an error starts with this on stderr, as that of any cop_engine_fail() does. */
#define PLAYER_FAILED "the game failed: "

/* As cop_app_run(), which gets `argv`. What is no standard flag goes to the script, in `arg`. */
int player_run(const player_def *def, int argc, char **argv);

/* How many arguments the standard flag at `argv[index]` takes up, with its value: 1 or 2, or 0 if it is none. */
int player_flag_length(int argc, char **argv, int index);

#endif
