/* The game that "copra run" was given, and the command line that starts it. */
#ifndef COMMAND_RUN_GAME_H
#define COMMAND_RUN_GAME_H

#include "options.h"
#include "run/build.h"

/* The command's first argument in the process that plays a game in Lua for a supervisor. */
#define PLAYER_MODE "--play-supervised"

typedef enum game_kind { GAME_IN_LUA, GAME_WITH_CMAKE, GAME_WITHOUT_SOURCES } game_kind;

typedef struct game {
    game_kind kind;
    char folder[PATH_SIZE];  /* Absolute. */
    char command[PATH_SIZE]; /* The copra command itself. */
    const char *target, *build_folder;
    char **arguments; /* As for cop_child_start. Those of a CMake game start with its program, once that is built. */
    int argument_count;
} game;

/* It says what is wrong if it fails. Either way, close it. */
bool game_open(game *self, const options *chosen);
void game_close(game *self);
/* For a CMake game that has been built. The command moves to the folder where that finds its assets at their source. */
bool game_use_program(game *self, const target *built);

#endif
