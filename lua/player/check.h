/* Tries a game as far as can be done without playing it, for `copra bundle`. */
#ifndef LUA_PLAYER_CHECK_H
#define LUA_PLAYER_CHECK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct check_def {
    const char *folder;
    const char *const *scripts; /* Their paths in the folder. */
    size_t script_count;
    void (*on_fault)(const char *message); /* As a rule, it starts with the file and the line. */
} check_def;

/* Compiles each script. If all compile, it runs main.lua, which must call cop.run, and gives the game's title or "". */
bool check_game(const check_def *def, char *title, size_t title_size);

#endif
