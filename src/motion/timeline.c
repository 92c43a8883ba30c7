/* A boundary is a moment at which some step begins or ends. Time goes from one boundary to the next: first every
 * running step is moved there, and then the boundary is settled. So an action makes the same calls, in the same order
 * and from the same state, however its time is cut into frames.
 *
 * Each function takes time from the start of its own op. */
#include "motion/timeline.h"

#include "motion/easing.h"

/* NOLINTBEGIN(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */

typedef struct timeline {
    cop_actions *actions;
    cop_run *run;
    cop_op *ops;
    unsigned laps;  /* In this frame. */
    cop_ticks left; /* Of the frame, from the boundary that is being settled. */
} timeline;

float cop_op_ease(const cop_op *op, float progress) {
    if (progress < 0 || progress > 1 || (op->easing == COP_EASE_LINEAR && !op->curve)) {
        return progress;
    }
    if (!op->curve) {
        cop_easing easing = (cop_easing)op->easing;
        return cop_ease_value(op->backwards ? cop_easing_mirror(easing) : easing, 0, progress);
    }
    cop_curve curve = cop_step_unpack(op->curve).curve;
    float eased = op->backwards ? 1 - cop_curve_at(&curve, 1 - progress) : cop_curve_at(&curve, progress);
    return isfinite(eased) ? eased : progress;
}

static float progress_at(const cop_op *op, cop_ticks time) {
    return op->duration > 0 ? (float)((double)time / (double)op->duration) : 1;
}

/* The time inside an eased group. */
static cop_ticks eased_time(const cop_op *op, cop_ticks time) {
    double inner = (double)cop_op_ease(op, progress_at(op, time)) * (double)op->duration;
    return (cop_ticks)fmin(fmax(inner, -(double)COP_TICKS_NEVER), (double)COP_TICKS_NEVER);
}

/* When a curve, which may go up and down, first reaches the boundary. The grid does not depend on the frames. */
static cop_ticks find_crossing(const timeline *t, const cop_op *op, cop_ticks from) {
    enum { CELLS = 256 };
    cop_ticks cell = op->duration / CELLS + 1;
    cop_ticks low = from;
    cop_ticks high = from;
    while (high < op->duration && !t->run->ended && eased_time(op, high) < op->group.boundary) {
        low = high;
        high = COP_MIN((high / cell + 1) * cell, op->duration);
    }
    while (high - low > 1 && !t->run->ended) {
        cop_ticks middle = low + (high - low) / 2;
        *(eased_time(op, middle) < op->group.boundary ? &low : &high) = middle;
    }
    return high;
}

/* For an op that is not done. */
static cop_ticks next_boundary(const cop_op *ops, const cop_op *op) {
    if (op->phase == COP_OP_WAITING) {
        return 0;
    }
    if (op->verb == COP_VERB_SEQUENCE) {
        const cop_op *child = &ops[op->group.cursor];
        return op->group.lap_start + (op->group.cursor ? child->offset + next_boundary(ops, child) : 0);
    }
    if (op->verb == COP_VERB_TOGETHER) {
        cop_ticks soonest = op->duration;
        for (uint16_t i = op->group.first; i != COP_NO_OP; i = ops[i].sibling) {
            if (ops[i].phase != COP_OP_DONE) {
                cop_ticks boundary = ops[i].offset + next_boundary(ops, &ops[i]);
                soonest = COP_MIN(soonest, boundary);
            }
        }
        return soonest;
    }
    return op->verb == COP_VERB_EASED ? op->group.crossing : op->duration;
}

static void move(timeline *t, cop_op *op, cop_ticks time, bool may_rewind);

/* Only what is at the very start of a group, or still running, follows an overshoot past its ends. */
static void move_child(timeline *t, const cop_op *parent, cop_op *child, cop_ticks time, bool may_rewind) {
    cop_ticks start = parent->group.lap_start + child->offset;
    time -= start;
    if (start > 0) {
        time = COP_MAX(time, 0);
    }
    if (child->phase == COP_OP_DONE) {
        time = COP_MIN(time, child->duration);
    }
    move(t, child, time, may_rewind);
}

static void move_children(timeline *t, cop_op *op, cop_ticks time, bool may_rewind) {
    uint16_t last = op->verb == COP_VERB_SEQUENCE ? op->group.cursor : COP_NO_OP;
    uint16_t i = last && !may_rewind ? last : op->group.first;
    for (; i != COP_NO_OP; i = i == last ? COP_NO_OP : t->ops[i].sibling) {
        move_child(t, op, &t->ops[i], time, may_rewind);
    }
}

static void move_eased(timeline *t, cop_op *op, cop_ticks time) {
    cop_ticks inner = time == op->group.crossing ? op->group.boundary : eased_time(op, time);
    if (op->group.boundary < op->duration) {
        inner = COP_MIN(inner, op->group.boundary);
    }
    move(t, &t->ops[op->group.first], inner, true);
}

/* Puts the op's running steps at `time`, which is not past the next boundary. Under an easing time can also go back,
 * and then steps that are done follow it. */
static void move(timeline *t, cop_op *op, cop_ticks time, bool may_rewind) {
    if (op->phase == COP_OP_WAITING || (op->phase == COP_OP_DONE && !may_rewind) || t->run->ended) {
        return;
    }
    if (op->verb == COP_VERB_EASED) {
        move_eased(t, op, time);
    } else if (cop_op_is_group(op)) {
        move_children(t, op, time, may_rewind);
    } else if (op->duration > 0 && (op->phase == COP_OP_RUNNING || op->verb <= COP_VERB_FADE)) {
        cop_leaf_apply(t->actions, t->run, op, progress_at(op, time));
    }
}

static void settle(timeline *t, cop_op *op, cop_ticks time);

/* Returns whether the child is done. */
static bool settle_child(timeline *t, cop_op *child, cop_ticks time) {
    if (child->phase != COP_OP_DONE && !cop_run_is_halted(t->run) &&
        next_boundary(t->ops, child) <= time - child->offset) {
        settle(t, child, time - child->offset);
    }
    return child->phase == COP_OP_DONE;
}

static void point_at(timeline *t, cop_op *sequence, uint16_t child) {
    sequence->group.cursor = child;
    if (child != COP_NO_OP) {
        t->ops[child].phase = COP_OP_WAITING;
    }
}

/* A new lap is left waiting, so that the caller can count laps before it goes on. */
static void settle_sequence(timeline *t, cop_op *op, cop_ticks time) {
    while (op->group.cursor != COP_NO_OP) {
        cop_op *child = &t->ops[op->group.cursor];
        if (!settle_child(t, child, time - op->group.lap_start)) {
            return;
        }
        point_at(t, op, child->sibling);
    }
    if (op->group.laps != COP_ENDLESS && ++op->group.lap == op->group.laps) {
        op->phase = COP_OP_DONE;
        return;
    }
    op->group.lap_start += op->group.length;
    point_at(t, op, op->group.first);
    t->laps++;
    /* An endless loop of no length would keep the steps beside it waiting, so it sits out the rest of the frame. */
    if (t->laps >= COP_MAX_LAPS && op->group.length == 0 && op->group.laps == COP_ENDLESS) {
        op->group.lap_start += t->left + cop_ticks_slack(t->run->span) + 1;
        t->laps = 0;
    }
}

static void settle_together(timeline *t, cop_op *op, cop_ticks time) {
    bool all_done = true;
    for (uint16_t i = op->group.first; i != COP_NO_OP; i = t->ops[i].sibling) {
        all_done &= settle_child(t, &t->ops[i], time);
    }
    op->phase = all_done ? COP_OP_DONE : COP_OP_RUNNING;
}

/* The end inside waits for the end outside, though the curve may overshoot it sooner. */
static void settle_eased(timeline *t, cop_op *op, cop_ticks time) {
    cop_op *child = &t->ops[op->group.first];
    cop_ticks reached = op->group.boundary;
    if (settle_child(t, child, reached)) {
        op->phase = COP_OP_DONE;
        return;
    }
    op->group.boundary = next_boundary(t->ops, child);
    if (op->group.boundary >= op->duration) {
        op->group.crossing = op->duration;
    } else {
        op->group.crossing = op->group.boundary <= reached ? time : find_crossing(t, op, time);
    }
}

static void begin_group(timeline *t, cop_op *op) {
    op->group.lap = 0;
    op->group.lap_start = 0;
    op->group.boundary = 0;
    op->group.crossing = 0;
    point_at(t, op, op->group.first);
    for (uint16_t i = op->group.first; i != COP_NO_OP && op->verb == COP_VERB_TOGETHER; i = t->ops[i].sibling) {
        t->ops[i].phase = COP_OP_WAITING;
    }
}

static void settle_leaf(timeline *t, cop_op *op, cop_ticks time) {
    if (!t->run->ended) {
        cop_leaf_apply(t->actions, t->run, op, progress_at(op, time));
    }
    if (time >= op->duration && !t->run->ended) {
        op->phase = COP_OP_DONE;
        cop_leaf_end(t->actions, t->run, op);
    }
}

/* Begins and ends all that is due at `time`, which is the op's next boundary. */
static void settle(timeline *t, cop_op *op, cop_ticks time) {
    if (op->phase == COP_OP_WAITING) {
        op->phase = COP_OP_RUNNING;
        if (cop_op_is_group(op)) {
            begin_group(t, op);
        } else {
            cop_leaf_begin(t->actions, t->run, op);
        }
    }
    switch (op->verb) {
    case COP_VERB_SEQUENCE: settle_sequence(t, op, time); break;
    case COP_VERB_TOGETHER: settle_together(t, op, time); break;
    case COP_VERB_EASED: settle_eased(t, op, time); break;
    default: settle_leaf(t, op, time); break;
    }
}

/* NOLINTEND(misc-no-recursion) */

bool cop_timeline_advance(cop_actions *actions, cop_run *run, cop_ticks step) {
    timeline t = {.actions = actions, .run = run, .ops = run->ops};
    cop_op *root = run->ops;
    cop_ticks goal = cop_ticks_add(run->elapsed, step);
    cop_ticks reached = 0;
    run->elapsed = goal;
    while (root->phase != COP_OP_DONE) {
        cop_ticks boundary = next_boundary(run->ops, root);
        if (cop_run_is_halted(run) || t.laps >= COP_MAX_LAPS) {
            run->elapsed = COP_MIN(reached, goal);
            return false;
        }
        if (boundary - cop_run_slack(run, boundary) > goal || boundary >= COP_TICKS_NEVER) {
            move(&t, root, COP_MAX(goal, reached), false);
            return false;
        }
        move(&t, root, boundary, false);
        if (!cop_run_is_halted(run)) {
            t.left = COP_MAX(goal - boundary, 0);
            settle(&t, root, boundary);
        }
        reached = boundary;
    }
    return !run->ended;
}
