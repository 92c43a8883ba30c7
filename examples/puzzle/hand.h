/* The player's hand on a grid: by drag, swipe or two taps, and by keys or a gamepad with a cursor. */
#ifndef PUZZLE_HAND_H
#define PUZZLE_HAND_H

#include "look.h"

/* Defines "left", "right", "up", "down", "pick", "hint" and "pause", in the order of their texts. */
void hand_define_controls(cop_engine engine);
cop_node hand_create(cop_node grid);
void hand_show_hint(cop_node node);

#endif
