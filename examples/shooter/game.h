/* What every part of the game shares. Each group of functions is in the file that is named above it. */
#ifndef SHOOTER_GAME_H
#define SHOOTER_GAME_H

#include <copra/copra.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The least that is in view. A window of another shape shows more. */
#define SCREEN_WIDTH 1280.0f
#define SCREEN_HEIGHT 720.0f
#define CENTER_X (SCREEN_WIDTH / 2)
#define CENTER_Y (SCREEN_HEIGHT / 2)

#define SHEET "sprites.json"

#define WAVES_A_SECTOR 3
#define LAST_WAVE 9

#define WHITE ((cop_color){255, 255, 255, 255})
#define MIST ((cop_color){165, 180, 235, 255})
#define NIGHT ((cop_color){7, 7, 30, 255})
#define CYAN ((cop_color){110, 235, 255, 255})
#define GOLD ((cop_color){255, 210, 100, 255})
#define ROSE ((cop_color){255, 85, 140, 255})

/* The keys in storage of the game's own options, which are on at first, and the event that follows a change. */
#define OPTION_LENS "options/lens"
#define OPTION_SHAKE "options/shake"
#define OPTIONS_CHANGED "options changed"

/* game.c */
cop_engine_def game_def(void);
/* Replaces the present screen, and any menu over it. */
void game_show(cop_node scene, cop_transition_type transition);
/* These two are for buttons. */
void game_open_options(cop_node button, void *user);
void game_return_to_title(cop_node button, void *user);

/* records.c */
#define BEST_SCORES 5
typedef struct record {
    int score;
    int wave; /* One past the last stands for a win. */
} record;
/* The furthest wave that the player has come to. */
int records_wave(cop_engine engine);
void records_reach_wave(cop_engine engine, int wave);
/* `place` counts from 0. It is 0 where nobody has scored yet. */
int records_score(cop_engine engine, int place);
/* Enters how a flight stands, and returns the place that it took, or -1. A flight that goes on can be entered again and
 * again: `earlier` is what was entered for it last, or zero, and gives way to `now`. */
int records_enter(cop_engine engine, record earlier, record now);
/* Adds a table of the best scores, with the line at `lit_place` picked out. */
void records_show(cop_node parent, int lit_place);

/* sky.c */
cop_node sky_create(cop_node scene, int sector);
/* Races ahead for a few seconds, and comes out in that sector. */
void sky_warp(cop_node sky, int sector);

/* title.c, play.c and ending.c */
cop_node title_create(cop_engine engine);
cop_node play_create(cop_engine engine, int wave);
/* `place` is that of the flight among the best scores, or -1. */
cop_node ending_create(cop_engine engine, int place);

#endif
