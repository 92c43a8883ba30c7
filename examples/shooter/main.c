/* Starwake, a side-scrolling shooter that plays itself until someone takes over.
 *
 * game.c starts it, and title.c, play.c and menu.c are its screens. The first two each hold a battle (battle.c), with
 * a ship, waves of enemies and effects. */
#include "game.h"

int main(int argc, char **argv) {
    const cop_engine_def def = {
        .title = "Starwake",
        .assets = EXAMPLE_ASSETS,
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .on_start = game_start,
    };
    return cop_app_run(&def, argc, argv);
}
