/* The start of the game, its saved progress and its screens. */
#ifndef PUZZLE_GAME_H
#define PUZZLE_GAME_H

#include "levels.h"
#include "look.h"
#include "texts.h"

extern const cop_engine_def game_def;

/* The best that the player has done on a level. */
typedef struct record {
    int stars, score;
} record;

record game_record(cop_engine engine, int index);
/* Saves whatever in `result` is better than before. */
void game_keep_record(cop_engine engine, int index, record result);
bool game_is_unlocked(cop_engine engine, int index);

/* Puts `scene` in the place of the present screen, and of any menu on it. */
void game_show(cop_node scene, cop_transition_type transition);

cop_node title_create(cop_engine engine);
cop_node chooser_create(cop_engine engine);
cop_node play_create(cop_engine engine, int index);
cop_node ending_create(cop_engine engine);

/* These lie over a screen. */
void pause_open(cop_engine engine, int index);
void result_open(cop_engine engine, int index, record result);

/* For buttons. */
void go_to_title(cop_node button, void *user);
void go_to_chooser(cop_node button, void *user);
void go_to_options(cop_node button, void *user);

#endif
