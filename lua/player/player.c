/* Runs a game's main.lua, and then the game that it describes. */
#include "player/player.h"

#include <stdio.h>

int player_run(const player_def *def, int argc, char **argv) {
    (void)argc, (void)argv;
    fprintf(stderr, "copra: cannot run %s, as this build has no binding to Lua\n", def->game);
    return 1;
}
