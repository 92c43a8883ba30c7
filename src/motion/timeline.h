/* Runs an action's tree of ops through time. */
#ifndef COP_MOTION_TIMELINE_H
#define COP_MOTION_TIMELINE_H

#include "motion/actions.h"

/* Brings the tree up to the run's elapsed time, which runs the game's code. Returns whether the action has finished. If
 * it has not, and is not halted, `next` is the elapsed time at which its next boundary will be due. */
bool cop_timeline_advance(cop_actions *actions, cop_run *run, cop_ticks *next);
/* Begins the first steps of a run that opens quietly, and lets no time pass. */
void cop_timeline_begin(cop_actions *actions, cop_run *run);

#endif
