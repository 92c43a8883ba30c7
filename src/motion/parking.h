/* Leaves a run to the pools and the queue until its next boundary. */
#ifndef COP_MOTION_PARKING_H
#define COP_MOTION_PARKING_H

#include "motion/actions.h"

/* For a run that has just been visited, is not halted, and is not in the queue. `next` is as cop_timeline_advance gave
 * it. */
void cop_run_park(cop_actions *actions, cop_run *run, cop_ticks next);

static inline void cop_run_switch_rows_off(cop_actions *actions, const cop_run *run) {
    const cop_row *rows = cop_run_rows(run);
    for (size_t i = 0, count = run->row_count; i < count; i++) {
        cop_row_switch(&actions->pools, rows[i], false);
    }
}

#endif
