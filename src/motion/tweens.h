/* The pools of parked steps. Nothing here runs the game's code. */
#ifndef COP_MOTION_TWEENS_H
#define COP_MOTION_TWEENS_H

#include "motion/actions.h"

enum { COP_TWEEN_WAY, COP_TWEEN_BASE, COP_TWEEN_LAST, COP_TWEEN_VALUES };

static COP_INLINE size_t cop_tween_floats(cop_property property) {
    return property == COP_PROPERTY_POSITION || property == COP_PROPERTY_SCALE ? 2 : 1;
}

static COP_INLINE float *cop_tween_value(cop_tween_block *block, cop_property property, size_t value, size_t lane) {
    return &block->values[(value * COP_LANES + lane) * cop_tween_floats(property)];
}

/* The progress at which a step of that length may be over. Looking too soon does no harm, so this errs on that side. */
static inline float cop_tween_limit(cop_ticks duration, cop_ticks slack) {
    return 1 - (float)slack / (float)duration - 1e-6f;
}

/* Moves every parked step to `actions->now`, but for those that end by then: their runs go on the work list. */
void cop_tweens_advance(cop_actions *actions);

/* In parking.c. */

/* Parks a run that is at `actions->now`. Returns false, with its row given up, if it is not simple enough. */
bool cop_tweens_park(cop_actions *actions, cop_run *run);
/* Brings a parked run's ops up to date with its row, which it keeps. */
void cop_tweens_unpark(cop_actions *actions, cop_run *run);
void cop_tweens_give_up_row(cop_actions *actions, cop_run *run);

#endif
