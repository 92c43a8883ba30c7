/* What every part of the game shares: the screen's size, the palette, the best score and the screens. */
#ifndef SHOOTER_GAME_H
#define SHOOTER_GAME_H

#include <copra/copra.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define SCREEN_WIDTH 1280.0f
#define SCREEN_HEIGHT 720.0f
#define SCREEN_RECT ((cop_rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})
#define CENTER_X (SCREEN_WIDTH / 2)
#define CENTER_Y (SCREEN_HEIGHT / 2)

#define WHITE ((cop_color){255, 255, 255, 255})
#define MIST ((cop_color){165, 180, 235, 255})
#define NIGHT ((cop_color){7, 7, 30, 255})
#define CYAN ((cop_color){110, 235, 255, 255})
#define GOLD ((cop_color){255, 210, 100, 255})
#define ROSE ((cop_color){255, 85, 140, 255})

/* The engine's on_start. */
void game_start(cop_engine engine, void *user);
/* The best score since the program started. */
int game_best_score(cop_engine engine);
void game_record_score(cop_engine engine, int score);
/* Fades from the present screen, and any menu on it, to `scene`. */
void game_show(cop_node scene);
/* False from the moment that the scene of `node` is asked to leave, or has a menu put over it. */
bool game_is_on_top(cop_node node);

cop_node title_create(cop_engine engine);
cop_node play_create(cop_engine engine);

#endif
