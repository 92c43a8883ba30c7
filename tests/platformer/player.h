/* Plays the platformer as a person would, by injected input. */
#ifndef TESTS_PLATFORMER_PLAYER_H
#define TESTS_PLATFORMER_PLAYER_H

#include "platformer/game.h"
#include "platformer/hero.h"
#include "support/support.h"

/* Starts the game in a window of that size, and waits for the title. */
void launch(cop_engine_def def);
/* The name of the top scene. */
const char *screen(void);
/* The level of the play screen, or else of the title. */
level *current_level(void);
/* Steps until that screen is on top and takes input. */
void wait_for(const char *name);

void hold(cop_key key, bool down);
/* Presses and releases it. */
void strike(cop_key key);
void touch(int32_t finger, cop_phase phase, cop_vec2 position);
/* The middle of a node in the HUD of that camera, on the screen. */
cop_vec2 place_in_hud(cop_node camera, const char *name);

/* Presses each player's keys as the pilot would, until the level is finished. Returns the knock-outs. */
int play_level_by_keys(void);

#endif
