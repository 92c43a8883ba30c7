/* What a player sees of the puzzle and does to it, for its tests. */
#ifndef TESTS_PUZZLE_PLAYER_H
#define TESTS_PUZZLE_PLAYER_H

#include "puzzle/game.h"
#include "puzzle/grid.h"
#include "support/support.h"

#define WIDE V(1280, 720)
#define TALL V(390, 844)

void wait_for(double seconds);
void launch(cop_vec2 window_size);
cop_node find(const char *name);
bool shows(const char *name);
cop_vec2 middle_of(const char *name);
cop_vec2 place_of(int cell);
const board *shown_board(void);
void inject(cop_event event);
void finger(cop_phase phase, cop_vec2 position);
void tap(cop_vec2 position);
void type(cop_key code);

/* These two wait for any transition that they start. */
void tap_button(const char *name);
void press(cop_key code);

void swap_by_taps(swap move);
void finish_turn(void);

#endif
