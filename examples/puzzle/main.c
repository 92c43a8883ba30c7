/* Pearl Bay, a match-three in English, Chinese and Arabic.
 *
 * rules.c is the game itself, with no engine in it. grid.c acts the rules out, and hand.c turns gestures and controls
 * into swaps. The screens are title.c, chooser.c, play.c and ending.c, and stage.c fits each to the window. */
#include "game.h"

int main(int argc, char **argv) {
    return cop_app_run(&game_def, argc, argv);
}
