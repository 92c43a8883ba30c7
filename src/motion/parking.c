/* Switches on a row for each step that moves before the next boundary, and works out when the run is due.
 *
 * A run is due in every frame only if it must call the game, or come after a cop_tween that does, or if its time is
 * bent by more than a row can hold: a group with a cop_curve, or one eased group inside another. */
#include "motion/parking.h"

/* NOLINTBEGIN(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */

typedef struct parker {
    cop_actions *actions;
    cop_run *run;
    double now;
    cop_ticks wait;        /* In the run's own time, until it is due. At 0 or less it is due in every frame. */
    const cop_row *unused; /* Rows for detailed steps are taken from the end of the run's. */
} parker;

/* How an op's time follows that of the eased group around it. It is clamp(the time inside the group - start, low,
 * high). */
typedef struct window {
    const cop_op *group;
    cop_ticks group_time; /* Before the easing. */
    cop_ticks start, low, high;
} window;

/* Makes the row go through the op's progress, from `time` on. */
static COP_INLINE cop_pool_block *start_row(const parker *p, cop_row row, const cop_op *op, cop_ticks time,
                                            uint8_t easing) {
    cop_pool_block *block = cop_row_block(&p->actions->pools, row);
    unsigned lane = cop_row_lane(row);
    unsigned real_time = cop_run_time_kind(p->run) == COP_REAL_TIME;
    block->start[lane] = p->now - (double)time / (double)p->run->speed;
    block->rate[lane] = (double)p->run->speed / (double)op->duration;
    cop_block_header *header = cop_row_header(&p->actions->pools, row);
    header->easing[lane] = easing;
    header->real_time = (uint8_t)((header->real_time & ~(1U << lane)) | real_time << lane);
    header->active |= (uint8_t)(1U << lane);
    return block;
}

static COP_INLINE bool must_follow_tween(const parker *p, const cop_op *op) {
    return p->run->near_tween && !cop_op_adds(op);
}

static void park_detailed_step(parker *p, cop_op *op, const window *view) {
    const cop_step *curve = cop_run_detail(p->run, op)->curve;
    if (op->verb > COP_VERB_BLINK || must_follow_tween(p, op) || (curve && cop_step_unpack(curve).curve.fn)) {
        p->wait = 0;
        return;
    }
    cop_row row = *--p->unused;
    uint8_t easing = view->group == op ? (uint8_t)COP_EASE_LINEAR : view->group->easing;
    cop_detailed_block *block = (cop_detailed_block *)start_row(p, row, view->group, view->group_time, easing);
    unsigned lane = cop_row_lane(row);
    block->scale[lane] = cop_op_progress(op, view->group->duration);
    block->offset[lane] = cop_op_progress(op, -view->start);
    block->low[lane] = cop_op_progress(op, view->low);
    block->high[lane] = cop_op_progress(op, view->high);
    block->op[lane] = op;
    block->detail[lane] = cop_run_detail(p->run, op);
}

/* It reaches the same steps as move_inside_easing in timeline.c does. */
static void park_inside_easing(parker *p, cop_op *op, const window *view) {
    bool rewinds = cop_op_rewinds(view->group);
    if (op->phase == COP_OP_WAITING || (op->phase == COP_OP_DONE && !rewinds)) {
        return;
    }
    if (op->verb == COP_VERB_EASED) {
        p->wait = 0;
    } else if (cop_op_is_group(op)) {
        for (cop_op_walk walk = cop_op_walk_begin(op, rewinds); walk.child < walk.end; cop_op_walk_next(op, &walk)) {
            window inner = {view->group, view->group_time, view->start + walk.start, cop_op_walk_time(&walk, view->low),
                            cop_op_walk_time(&walk, view->high)};
            park_inside_easing(p, walk.child, &inner);
        }
    } else if (cop_op_follows_easing(op)) {
        park_detailed_step(p, op, view);
    }
}

static void park_eased_group(parker *p, cop_op *op, cop_ticks time) {
    cop_ticks high = op->eased.boundary < op->duration ? op->eased.boundary : COP_TICKS_NEVER;
    if (op->detailed) {
        p->wait = 0;
    } else {
        park_inside_easing(p, op + 1, &(window){op, time, .low = -COP_TICKS_NEVER, .high = high});
    }
}

/* An animation whose time is not bent needs no row: the run is due when the frame changes. */
static void park_detailed_leaf(parker *p, cop_op *op, cop_ticks time) {
    if (op->verb != COP_VERB_ANIMATE || op->easing != COP_EASE_LINEAR || cop_run_detail(p->run, op)->curve) {
        park_detailed_step(p, op, &(window){op, time, .high = op->duration});
        return;
    }
    cop_ticks wait = (cop_ticks)((double)op->animation.next_change * (double)op->duration) - time;
    p->wait = COP_MIN(p->wait, wait);
}

static void park_together(parker *p, cop_op *op, cop_ticks time);

static COP_INLINE void park(parker *p, cop_op *op, cop_ticks time) {
    op = cop_op_descend(op, &time);
    if (op->phase != COP_OP_RUNNING) {
        return;
    }
    if (cop_op_is_plain_tween(op)) {
        if (must_follow_tween(p, op)) {
            p->wait = 0;
        } else if (!op->taken_over) {
            start_row(p, cop_run_rows(p->run)[op->slot], op, time, op->easing);
        }
    } else if (op->verb == COP_VERB_TOGETHER) {
        park_together(p, op, time);
    } else if (op->verb == COP_VERB_EASED) {
        park_eased_group(p, op, time);
    } else if (op->detailed) {
        park_detailed_leaf(p, op, time);
    }
}

static void park_together(parker *p, cop_op *op, cop_ticks time) {
    for (cop_op *child = op + 1; child < op + op->size; child = cop_op_after(child)) {
        park(p, child, time - cop_together_offset(op, child));
    }
}

/* NOLINTEND(misc-no-recursion) */

/* How long the clock takes over some of the run's time. A visit that comes too soon does no harm, so this errs on that
 * side. */
static cop_ticks clock_time_for(const cop_run *run, cop_ticks time) {
    if (run->speed == 1) {
        return time;
    }
    return (cop_ticks)fmin((double)(time - 1) / (double)run->speed, (double)COP_TICKS_NEVER);
}

void cop_run_park(cop_actions *actions, cop_run *run, cop_ticks next) {
    cop_ticks now = cop_run_queue_now(&actions->queue, run);
    parker p = {actions, run, (double)now, next - run->elapsed, cop_run_rows(run) + run->row_count};
    cop_run_switch_rows_off(actions, run);
    if (p.wait > 0 && run->speed == 0) {
        return;
    }
    if (p.wait > 0) {
        park(&p, run->ops, run->elapsed);
        if (p.wait > 0) {
            cop_run_queue_add(&actions->queue, run, cop_ticks_add(now, clock_time_for(run, p.wait)));
            return;
        }
        cop_run_switch_rows_off(actions, run);
    }
    cop_run_queue_add_again(&actions->queue, run);
}
