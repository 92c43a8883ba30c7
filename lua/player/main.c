/* copra-player: the program that ships with a game. It runs what lies beside it, in "assets" or "assets.zip". */
#include <stdio.h>

#include "player/paths.h"
#include "player/player.h"

int main(int argc, char **argv) {
    char home[PATH_SIZE];
    const char *folder = find_own_folder(home) ? home : ".";
    char game[PATH_SIZE + sizeof "/assets/main.lua"];
    char found[PATH_SIZE];
    snprintf(game, sizeof game, "%s/assets/main.lua", folder);
    bool has_script = resolve_path(game, found);
    snprintf(game, sizeof game, "%s/assets.zip", folder);
    if (has_script || !resolve_path(game, found)) {
        snprintf(game, sizeof game, "%s/assets", folder);
    }
    return player_run(&(player_def){.game = game}, argc, argv);
}
