/* How far a running action has got. Asking changes nothing: a parked action stays parked. */
#ifndef COP_MOTION_PROGRESS_H
#define COP_MOTION_PROGRESS_H

#include "motion/actions.h"

cop_ticks cop_run_elapsed(const cop_actions *actions, const cop_run *run);
/* Whether the op at `index`, which is no group, is under way. */
bool cop_run_is_at(const cop_actions *actions, const cop_run *run, uint16_t index);

#endif
