/* Starwake, a side-scrolling shooter of nine waves, which plays itself behind its title.
 *
 * game.c starts it. Its screens are title.c, play.c and ending.c, and the first two each hold a battle (battle.h). */
#include "game.h"

int main(int argc, char **argv) {
    const cop_engine_def def = game_def();
    return cop_app_run(&def, argc, argv);
}
