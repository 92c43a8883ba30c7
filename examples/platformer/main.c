/* Coco Hop, a platformer for one or two players.
 *
 * game.c starts it, and title.c, play.c, menus.c and ending.c are its screens. Those that show the island hold a level
 * (level.c): a map from Tiled, with heroes (hero.c) and the things that they meet (things.c). Behind the title, a pilot
 * (pilot.c) plays. */
#include "game.h"

int main(int argc, char **argv) {
    const cop_engine_def def = {
        .title = "Coco Hop",
        .save_name = "Coco Hop",
        .assets = EXAMPLE_ASSETS,
        .design_size = {1280, 720},
        .fit = COP_FIT_EXPAND,
        .inspector = true,
        .flight_recorder = true,
        .on_start = game_start,
    };
    return cop_app_run(&def, argc, argv);
}
