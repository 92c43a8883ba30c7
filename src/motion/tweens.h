/* The pools of parked steps. Nothing here runs the game's code. */
#ifndef COP_MOTION_TWEENS_H
#define COP_MOTION_TWEENS_H

#include "motion/actions.h"

/* Moves every parked step to `actions->now`, but for those that end by then: their runs go on the work list. */
void cop_tweens_advance(cop_actions *actions);
/* Parks a run that is at `actions->now`. Returns false, with its row given up, if it is not simple enough. */
bool cop_tweens_park(cop_actions *actions, cop_run *run);
/* Brings a parked run's ops up to date with its row, which it keeps. */
void cop_tweens_unpark(cop_actions *actions, cop_run *run);
void cop_tweens_give_up_row(cop_actions *actions, cop_run *run);

#endif
