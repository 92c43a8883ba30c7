/* The levels, in the order in which they are played. */
#ifndef PUZZLE_LEVELS_H
#define PUZZLE_LEVELS_H

#include "rules.h"

enum { LEVELS = 6 };

extern const level levels[LEVELS];
/* What the title screen plays. */
extern const level demonstration;

#endif
