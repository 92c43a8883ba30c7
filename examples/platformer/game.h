/* The game's screens, and the progress that it keeps between runs. */
#ifndef PLATFORMER_GAME_H
#define PLATFORMER_GAME_H

#include "level.h"

/* One journey across the island. */
typedef struct trip {
    int level, players;
    int coins, coins_to_find; /* In the levels that are behind. */
    float seconds;
} trip;

void game_start(cop_engine engine, void *user);

/* How many levels have been finished, which is also the index of the last one that is open. */
int progress_levels_done(cop_engine engine);
/* The most coins that a level has been finished with. */
int progress_best_coins(cop_engine engine, int index);
void progress_record(cop_engine engine, int index, int coins);

/* Each of these makes a scene. */
cop_node title_create(cop_engine engine);
cop_node play_create(cop_engine engine, trip so_far);
cop_node ending_create(cop_engine engine, trip whole);

/* These lay a menu over the scene. `again` is the trip as the level began, and `onward` as it ends. */
void pause_open(cop_engine engine, trip again);
void results_open(const level *finished, trip onward);

/* Each takes the place of the whole stack of scenes. */
void go_on_trip(cop_engine engine, trip next);
/* These two are for menus. */
void go_to_title(cop_node button, void *user);
void open_options(cop_node button, void *user);

/* Large, outlined text that can be read over any scenery. */
cop_node caption_create(cop_node parent, const char *text, float size);

#endif
