/* copra-player: the program that ships with a game. It runs what lies beside it, in "assets" or "assets.zip". */
#include "player/player.h"

int main(int argc, char **argv) {
    return player_run(&(player_def){.game = "assets"}, argc, argv);
}
