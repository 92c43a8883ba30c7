/* Where a game's files are, and how an engine comes to read them. */
#ifndef LUA_PLAYER_GAME_FILES_H
#define LUA_PLAYER_GAME_FILES_H

#include <copra/engine.h>

#include "player/paths.h"

typedef struct game_files {
    /* Of the folder or the zip, and absolute. It is an engine's `assets`: nothing lies beneath a zip's path, so that
     * keeps the engine from looking anywhere else. */
    char path[PATH_SIZE];
    bool is_zip, is_found;
    char top[PATH_SIZE];    /* The folder of the zip that holds the game, or "". */
    char script[PATH_SIZE]; /* The first one: as a rule, "main.lua". */
    char problem[2 * PATH_SIZE];
} game_files;

/* Finds the game, and makes an engine with no display that reads its files. Null, with a `problem`, if it cannot. */
cop_engine game_files_open(game_files *self, const char *given);
/* Has another engine, whose `assets` is `path`, read the same files. */
bool game_files_mount(const game_files *self, cop_engine engine);
/* The last part of `path`. */
const char *game_files_name(const game_files *self);

#endif
