/* Ops: the tree of a running action. Each op is a step or a group, together with how far it has got.
 *
 * The ops are an array with the root first. A group's children follow it, in the order in which they run. A step is a
 * leaf, of one of three sorts:
 *
 *   a plain tween   a move, turn, scale or fade of the action's own node, with at most an easing of its own. While it
 *                   runs, its numbers are in a row of that property's pool.
 *   a bare step     a delay, or an instant step on the action's own node. Its op holds all that it needs.
 *   any other       has a detail, which holds the rest. */
#ifndef COP_MOTION_OP_H
#define COP_MOTION_OP_H

#include "base/ticks.h"
#include "motion/easing.h"
#include "motion/step.h"

typedef enum cop_op_phase { COP_OP_WAITING, COP_OP_RUNNING, COP_OP_DONE } cop_op_phase;

/* What a step changes. Each of the first four has a pool for its plain tweens. */
typedef enum cop_property {
    COP_PROPERTY_POSITION,
    COP_PROPERTY_ROTATION,
    COP_PROPERTY_SCALE,
    COP_PROPERTY_OPACITY,
    COP_PROPERTY_SKEW,
    COP_PROPERTY_TINT,
    COP_PROPERTY_FLASH,
    COP_PROPERTY_VISIBLE,
    COP_PROPERTY_FRAME,
    COP_PROPERTY_COUNT,
    COP_PROPERTY_NONE = COP_PROPERTY_COUNT,
} cop_property;

typedef struct cop_op {
    uint8_t verb;   /* A cop_verb. */
    uint8_t phase;  /* A cop_op_phase. */
    uint8_t easing; /* A cop_easing, already mirrored if the op runs backwards. */
    bool absolute : 1;
    bool backwards : 1;
    bool returns : 1;      /* It is on the way back, so its partner has run. */
    bool repeated : 1;     /* It is in a repeat, so the way back knows only where it last began. */
    bool detailed : 1;     /* It has a detail. */
    bool instant_laps : 1; /* A sequence whose laps take no time. */
    bool has_claim : 1;    /* It is the latest step to have claimed its property. */
    bool taken_over : 1;   /* It was, and a later step has the claim now. */
    union {
        uint16_t size;   /* A group: the number of ops in its subtree. */
        int16_t partner; /* A step on its way back: how many ops on the one that went there is. Otherwise 0. */
    };
    union {
        uint16_t cursor; /* A sequence: how many ops on its current child is, or `size` if it has none. */
        uint16_t slot;   /* The index of its detail, or for a plain tween of its row, among those of its action. */
    };
    cop_ticks duration; /* COP_TICKS_NEVER if it does not end. */
    union {
        struct {
            cop_ticks child_start; /* When its current child began. */
            int32_t laps;          /* Or COP_ENDLESS. */
            int32_t lap;           /* Finished so far, unless endless. */
        } sequence;
        struct {
            cop_ticks boundary; /* The next boundary inside it, */
            cop_ticks crossing; /* and when the curve first reaches that. */
        } eased;
        struct {
            float from[2];   /* The property as the step began. */
            float values[2]; /* The first two of its arguments. */
        } plain;
        struct {
            float from[3];
            float progress; /* The last that was applied. */
        } full;
        struct {
            uint32_t shown;    /* One more than the index of the frame that shows. */
            float next_change; /* The progress before which that stays so. It has `full.progress` too. */
        } animation;
        struct {
            cop_node_fn fn;
            void *user;
        } call;
    };
} cop_op;

typedef struct cop_detail {
    cop_arguments arguments;
    cop_node target;       /* Null for the action's own node. */
    const cop_step *curve; /* The marker, in a clip, of a curve that is more than an easing. */
    union {
        float to[3]; /* For a step that sets its property. */
        struct {
            cop_vec2 base; /* For one that adds to it: the start, plus what others have added since, */
            cop_vec2 last; /* and what this step left the property at. */
        };
    };
} cop_detail;

static inline cop_property cop_verb_property(unsigned verb) {
    static const uint8_t properties[] = {
        [COP_VERB_NONE] = COP_PROPERTY_NONE,       [COP_VERB_MOVE] = COP_PROPERTY_POSITION,
        [COP_VERB_JUMP] = COP_PROPERTY_POSITION,   [COP_VERB_BEZIER] = COP_PROPERTY_POSITION,
        [COP_VERB_SPLINE] = COP_PROPERTY_POSITION, [COP_VERB_ROTATE] = COP_PROPERTY_ROTATION,
        [COP_VERB_SKEW] = COP_PROPERTY_SKEW,       [COP_VERB_SCALE] = COP_PROPERTY_SCALE,
        [COP_VERB_TINT] = COP_PROPERTY_TINT,       [COP_VERB_FADE] = COP_PROPERTY_OPACITY,
        [COP_VERB_FLASH] = COP_PROPERTY_FLASH,     [COP_VERB_BLINK] = COP_PROPERTY_VISIBLE,
        [COP_VERB_DELAY] = COP_PROPERTY_NONE,      [COP_VERB_ANIMATE] = COP_PROPERTY_FRAME,
    };
    return verb < COP_COUNT_OF(properties) ? (cop_property)properties[verb] : COP_PROPERTY_NONE;
}

static inline bool cop_op_is_group(const cop_op *op) {
    return op->verb >= COP_VERB_SEQUENCE;
}

static inline bool cop_op_is_plain_tween(const cop_op *op) {
    return op->verb <= COP_VERB_FADE && !op->detailed;
}

/* Whether the step adds to its property, and does not set it. */
static inline bool cop_op_adds(const cop_op *op) {
    return op->verb <= COP_VERB_SKEW;
}

/* Whether the step takes its property over from earlier steps that do so. */
static inline bool cop_op_claims(const cop_op *op) {
    return cop_op_adds(op) ? op->absolute : cop_verb_property(op->verb) != COP_PROPERTY_NONE;
}

static inline float cop_op_progress(const cop_op *op, cop_ticks time) {
    return op->duration > 0 ? (float)((double)time / (double)op->duration) : 1;
}

/* The op after its subtree: its next sibling, unless that is also where its parent's subtree ends. */
static inline cop_op *cop_op_after(const cop_op *op) {
    return (cop_op *)op + (cop_op_is_group(op) ? op->size : 1);
}

/* For an eased group: whether the time inside it can go back. Steps that are done then follow it. */
static inline bool cop_op_rewinds(const cop_op *eased) {
    return eased->detailed || !cop_easing_only_rises((cop_easing)eased->easing);
}

/* For a step inside an eased group that has begun: whether it moves with the time there. */
static inline bool cop_op_follows_easing(const cop_op *op) {
    return op->detailed && op->duration > 0 && (op->phase == COP_OP_RUNNING || op->verb <= COP_VERB_FADE);
}

/* When a child of a `together` begins. In one that runs backwards, the children end together. */
static inline cop_ticks cop_together_offset(const cop_op *together, const cop_op *child) {
    return together->backwards && together->duration != COP_TICKS_NEVER ? together->duration - child->duration : 0;
}

/* The op that `op` leads to through the current children of sequences, or `op` itself. Makes `time` that op's. */
static COP_INLINE cop_op *cop_op_descend(cop_op *op, cop_ticks *time) {
    while (op->verb == COP_VERB_SEQUENCE && op->phase == COP_OP_RUNNING && op->cursor < op->size) {
        *time -= op->sequence.child_start;
        op += op->cursor;
    }
    return op;
}

/* Goes through those children of a sequence or a `together` that follow its time, inside an eased group. */
typedef struct cop_op_walk {
    cop_op *child, *end;
    cop_ticks start; /* When the child began, in its parent's time. */
} cop_op_walk;

/* In a sequence those are only the current child, or if time `rewinds` all of this lap up to it. */
static inline cop_op_walk cop_op_walk_begin(cop_op *group, bool rewinds) {
    cop_op *end = group + group->size;
    if (group->verb == COP_VERB_TOGETHER) {
        return (cop_op_walk){group + 1, end, group->size > 1 ? cop_together_offset(group, group + 1) : 0};
    }
    cop_op *current = group + group->cursor;
    cop_op_walk walk = {rewinds ? group + 1 : current, current + (current < end), group->sequence.child_start};
    for (const cop_op *earlier = walk.child; earlier < current; earlier = cop_op_after(earlier)) {
        walk.start -= earlier->duration;
    }
    return walk;
}

static inline void cop_op_walk_next(const cop_op *group, cop_op_walk *walk) {
    cop_ticks next_start = walk->start + walk->child->duration;
    walk->child = cop_op_after(walk->child);
    if (walk->child < walk->end) {
        walk->start = group->verb == COP_VERB_TOGETHER ? cop_together_offset(group, walk->child) : next_start;
    }
}

/* The child's own time. Only what is at the very start of its group, or still running, follows an overshoot past its
 * ends. */
static inline cop_ticks cop_op_walk_time(const cop_op_walk *walk, cop_ticks group_time) {
    cop_ticks time = walk->start > 0 ? COP_MAX(group_time - walk->start, 0) : group_time;
    return walk->child->phase == COP_OP_DONE ? COP_MIN(time, walk->child->duration) : time;
}

#endif
