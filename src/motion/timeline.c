/* A boundary is a moment at which some step begins or ends. Time goes from one boundary to the next: first every
 * running step is moved there, and then the boundary is settled. So an action makes the same calls, in the same order
 * and from the same state, however its time is cut into frames.
 *
 * Each function takes time from the start of its own op. */
#include "motion/timeline.h"

#include "motion/leaf.h"
#include "motion/tweens.h"

/* NOLINTBEGIN(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */

typedef struct timeline {
    cop_actions *actions;
    cop_run *run;
    unsigned laps;  /* In this frame. */
    cop_ticks left; /* Of the frame, from the boundary that is being settled. */
    bool standing;  /* No time has passed since the last move. */
    /* An eased group has been settled. It can reach several boundaries inside at one time outside, so its steps must be
     * moved even while standing. */
    bool eased;
} timeline;

/* The time inside an eased group. */
static cop_ticks eased_time(const timeline *t, const cop_op *op, cop_ticks time) {
    double inner = (double)cop_op_ease(t->run, op, cop_op_progress(op, time)) * (double)op->duration;
    return (cop_ticks)fmin(fmax(inner, -(double)COP_TICKS_NEVER), (double)COP_TICKS_NEVER);
}

/* When a curve, which may go up and down, first reaches the boundary. The grid does not depend on the frames. */
static cop_ticks find_crossing(const timeline *t, const cop_op *op, cop_ticks from) {
    enum { CELLS = 256 };
    cop_ticks cell = op->duration / CELLS + 1;
    cop_ticks low = from;
    cop_ticks high = from;
    while (high < op->duration && !t->run->ended && eased_time(t, op, high) < op->eased.boundary) {
        low = high;
        high = COP_MIN((high / cell + 1) * cell, op->duration);
    }
    while (high - low > 1 && !t->run->ended) {
        cop_ticks middle = low + (high - low) / 2;
        *(eased_time(t, op, middle) < op->eased.boundary ? &low : &high) = middle;
    }
    return high;
}

static cop_ticks next_boundary_of_group(cop_op *op);

/* For an op that is not done. */
static COP_INLINE cop_ticks next_boundary(cop_op *op) {
    cop_ticks time = 0;
    op = cop_op_descend(op, &time);
    if (op->phase == COP_OP_WAITING) {
        return -time;
    }
    return (cop_op_is_group(op) ? next_boundary_of_group(op) : op->duration) - time;
}

static cop_ticks next_boundary_of_group(cop_op *op) {
    if (op->verb != COP_VERB_TOGETHER) {
        return op->verb == COP_VERB_EASED ? op->eased.crossing : op->sequence.child_start;
    }
    cop_ticks soonest = op->duration;
    for (cop_op *child = op + 1; child < op + op->size; child = cop_op_after(child)) {
        if (child->phase != COP_OP_DONE) {
            cop_ticks boundary = cop_together_offset(op, child) + next_boundary(child);
            soonest = COP_MIN(soonest, boundary);
        }
    }
    return soonest;
}

static void move_eased(timeline *t, cop_op *op, cop_ticks time, bool rewinds);

/* Inside an eased group, time can overshoot. It may also go back, if it `rewinds`, and then steps that are done follow
 * it. */
static void move_inside_easing(timeline *t, cop_op *op, cop_ticks time, bool rewinds) {
    if (op->phase == COP_OP_WAITING || (op->phase == COP_OP_DONE && !rewinds) || t->run->ended) {
        return;
    }
    if (op->verb == COP_VERB_EASED) {
        move_eased(t, op, time, rewinds);
    } else if (cop_op_is_group(op)) {
        for (cop_op_walk walk = cop_op_walk_begin(op, rewinds); walk.child < walk.end; cop_op_walk_next(op, &walk)) {
            move_inside_easing(t, walk.child, cop_op_walk_time(&walk, time), rewinds);
        }
    } else if (cop_op_follows_easing(op)) {
        cop_leaf_apply(t->actions, t->run, op, cop_op_progress(op, time));
    }
}

static void move_eased(timeline *t, cop_op *op, cop_ticks time, bool rewinds) {
    cop_ticks inner = time == op->eased.crossing ? op->eased.boundary : eased_time(t, op, time);
    if (op->eased.boundary < op->duration) {
        inner = COP_MIN(inner, op->eased.boundary);
    }
    move_inside_easing(t, op + 1, inner, rewinds || cop_op_rewinds(op));
}

static void move_together(timeline *t, cop_op *op, cop_ticks time);

/* Puts the op's running steps at `time`, which is not past the next boundary. */
static COP_INLINE void move(timeline *t, cop_op *op, cop_ticks time) {
    op = cop_op_descend(op, &time);
    if (op->phase != COP_OP_RUNNING) {
        return;
    }
    /* A step that was begun early, within the slack, waits at its start. */
    time = COP_MAX(time, 0);
    if (cop_op_is_plain_tween(op)) {
        if (!t->standing) {
            cop_tween_apply(t->actions, t->run, op, time);
        }
    } else if (op->verb == COP_VERB_TOGETHER) {
        move_together(t, op, time);
    } else if (op->verb == COP_VERB_EASED) {
        move_eased(t, op, time, false);
    } else if (op->detailed) {
        if (op->verb <= COP_VERB_FADE && time >= op->duration && !t->standing) {
            /* The pool has set its end, but an older action's callback may have changed the property since. */
            op->full.progress = NAN;
        }
        cop_leaf_apply(t->actions, t->run, op, cop_op_progress(op, time));
    }
}

static void move_together(timeline *t, cop_op *op, cop_ticks time) {
    for (cop_op *child = op + 1; child < op + op->size && !t->run->ended; child = cop_op_after(child)) {
        move(t, child, time - cop_together_offset(op, child));
    }
}

static cop_ticks settle_group(timeline *t, cop_op *op, cop_ticks time);

static void begin_leaf(timeline *t, cop_op *op) {
    op->phase = COP_OP_RUNNING;
    if (cop_op_is_plain_tween(op)) {
        cop_tween_begin(t->actions, t->run, op);
        if (op->duration == 0) {
            cop_tween_apply(t->actions, t->run, op, 0);
        }
    } else if (op->verb != COP_VERB_DELAY) {
        cop_leaf_begin(t->actions, t->run, op);
    }
}

static void settle_detailed_leaf(timeline *t, cop_op *op, cop_ticks time) {
    if (!t->run->ended) {
        cop_leaf_apply(t->actions, t->run, op, cop_op_progress(op, time));
    }
    if (time >= op->duration && !t->run->ended) {
        op->phase = COP_OP_DONE;
        cop_leaf_end(t->actions, t->run, op);
    }
}

/* Begins and ends all that is due at `time`, which is not past the op's next boundary. Returns the next one after that,
 * which means nothing if the op is then done or the run is halted. */
static COP_INLINE cop_ticks settle(timeline *t, cop_op *op, cop_ticks time) {
    if (op->phase == COP_OP_DONE || time < 0 || cop_run_is_halted(t->run)) {
        return 0;
    }
    if (cop_op_is_group(op)) {
        return settle_group(t, op, time);
    }
    bool begins = op->phase == COP_OP_WAITING;
    if (begins) {
        begin_leaf(t, op);
    }
    if (op->detailed && (begins || time >= op->duration)) {
        settle_detailed_leaf(t, op, time);
    } else if (time >= op->duration) {
        op->phase = COP_OP_DONE;
    }
    return op->duration;
}

static void point_at(cop_op *sequence, cop_op *child) {
    sequence->cursor = (uint16_t)(child - sequence);
    if (sequence->cursor < sequence->size) {
        child->phase = COP_OP_WAITING;
    }
}

/* A new lap is left waiting, so that the caller can count laps before it goes on. */
static COP_INLINE cop_ticks settle_sequence(timeline *t, cop_op *op, cop_ticks time) {
    if (time < op->sequence.child_start) {
        return op->sequence.child_start;
    }
    while (op->cursor < op->size) {
        cop_op *child = op + op->cursor;
        cop_ticks next = settle(t, child, time - op->sequence.child_start);
        if (child->phase != COP_OP_DONE) {
            return op->sequence.child_start + next;
        }
        op->sequence.child_start += child->duration;
        point_at(op, cop_op_after(child));
    }
    if (op->sequence.laps != COP_ENDLESS && ++op->sequence.lap == op->sequence.laps) {
        op->phase = COP_OP_DONE;
        return 0;
    }
    point_at(op, op + 1);
    t->laps++;
    /* An endless loop of no length would keep the steps beside it waiting, so it sits out the rest of the frame. */
    if (t->laps >= COP_MAX_LAPS && op->instant_laps && op->sequence.laps == COP_ENDLESS) {
        op->sequence.child_start += t->left + t->run->most_slack + 1;
        t->laps = 0;
    }
    return op->sequence.child_start;
}

static cop_ticks settle_together(timeline *t, cop_op *op, cop_ticks time) {
    cop_ticks soonest = op->duration;
    bool all_done = true;
    for (cop_op *child = op + 1; child < op + op->size; child = cop_op_after(child)) {
        cop_ticks offset = cop_together_offset(op, child);
        cop_ticks next = offset + settle(t, child, time - offset);
        if (child->phase != COP_OP_DONE) {
            all_done = false;
            soonest = COP_MIN(soonest, next);
        }
    }
    op->phase = all_done ? COP_OP_DONE : COP_OP_RUNNING;
    return soonest;
}

/* The end inside waits for the end outside, though the curve may overshoot it sooner. */
static cop_ticks settle_eased(timeline *t, cop_op *op, cop_ticks time) {
    cop_op *child = op + 1;
    cop_ticks reached = op->eased.boundary;
    if (time < op->eased.crossing) {
        return op->eased.crossing;
    }
    t->eased = true;
    settle(t, child, reached);
    if (child->phase == COP_OP_DONE) {
        op->phase = COP_OP_DONE;
        return 0;
    }
    op->eased.boundary = next_boundary(child);
    if (op->eased.boundary >= op->duration) {
        op->eased.crossing = op->duration;
    } else {
        op->eased.crossing = op->eased.boundary <= reached ? time : find_crossing(t, op, time);
    }
    return op->eased.crossing;
}

static void begin_group(cop_op *op) {
    op->phase = COP_OP_RUNNING;
    if (op->verb == COP_VERB_SEQUENCE) {
        op->sequence.lap = 0;
        op->sequence.child_start = 0;
        point_at(op, op + 1);
        return;
    }
    op->eased.boundary = 0;
    op->eased.crossing = 0;
    for (cop_op *child = op + 1; child < op + op->size; child = cop_op_after(child)) {
        child->phase = COP_OP_WAITING;
    }
}

static cop_ticks settle_group(timeline *t, cop_op *op, cop_ticks time) {
    if (op->phase == COP_OP_WAITING) {
        begin_group(op);
    }
    switch (op->verb) {
    case COP_VERB_SEQUENCE: return settle_sequence(t, op, time);
    case COP_VERB_TOGETHER: return settle_together(t, op, time);
    default: return settle_eased(t, op, time);
    }
}

/* NOLINTEND(misc-no-recursion) */

void cop_timeline_begin(cop_actions *actions, cop_run *run) {
    settle(&(timeline){.actions = actions, .run = run}, run->ops, 0);
}

bool cop_timeline_advance(cop_actions *actions, cop_run *run, cop_ticks *next) {
    timeline t = {.actions = actions, .run = run};
    cop_op *root = run->ops;
    cop_ticks goal = run->elapsed;
    cop_ticks reached = -1;
    cop_ticks boundary = next_boundary(root);
    while (root->phase != COP_OP_DONE) {
        if (cop_run_is_halted(run) || t.laps >= COP_MAX_LAPS) {
            run->elapsed = COP_MIN(reached, goal);
            *next = 0;
            return false;
        }
        *next = boundary < COP_TICKS_NEVER ? boundary - cop_run_slack(run, boundary) : COP_TICKS_NEVER;
        bool passes = *next <= goal && boundary < COP_TICKS_NEVER;
        cop_ticks time = passes ? boundary : COP_MAX(goal, reached);
        t.standing = time == reached;
        if (!t.standing || t.eased) {
            move(&t, root, time);
        }
        if (!passes) {
            return false;
        }
        t.left = COP_MAX(goal - boundary, 0);
        reached = boundary;
        boundary = settle(&t, root, reached);
    }
    return !run->ended;
}
