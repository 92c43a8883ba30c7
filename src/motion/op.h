/* Ops: an action's steps as a tree, with every length worked out, and with the state of one run.
 *
 * A tree is an array with its root first, and each subtree is a range of it. Speed, reverse, there-and-back, other
 * targets, paths and clips are all written out when it is compiled, which leaves three kinds of group. */
#ifndef COP_MOTION_OP_H
#define COP_MOTION_OP_H

#include "base/ticks.h"
#include "motion/step.h"

typedef enum cop_op_phase { COP_OP_WAITING, COP_OP_RUNNING, COP_OP_DONE } cop_op_phase;

enum { COP_NO_OP = 0, COP_ENDLESS = -1 };

typedef struct cop_op {
    uint8_t verb;   /* A cop_verb. */
    uint8_t phase;  /* A cop_op_phase. */
    uint8_t easing; /* A cop_easing, unless there is a curve. */
    bool absolute : 1;
    bool backwards : 1;
    bool returns : 1;  /* It is on the way back, so its partner has run. */
    bool repeated : 1; /* It runs several times on one way there, and remembers only the last. */
    uint16_t sibling;
    uint16_t partner;   /* For a step on its way back: the op that went there. */
    cop_ticks offset;   /* From the start of its parent's lap. */
    cop_ticks duration; /* COP_TICKS_NEVER if it does not end. */
    union {
        struct {
            uint16_t first;
            uint16_t cursor;  /* A sequence's current child. */
            int32_t laps;     /* Or COP_ENDLESS. */
            int32_t lap;      /* Finished so far, unless endless. */
            cop_ticks length; /* Of a lap. */
            cop_ticks lap_start;
            cop_ticks boundary; /* An eased group's next boundary inside, */
            cop_ticks crossing; /* and when the curve first reaches it. */
        } group;
        struct {
            float progress; /* The last that was applied. */
            uint32_t claim; /* On the property, or 0. It lapses when another op makes one. */
            float from[3];
            union {
                float to[3];
                struct {
                    cop_vec2 base; /* The start, plus what others have added since. */
                    cop_vec2 last; /* What this op left the property at. */
                };
            };
            cop_node target; /* Null for the action's own node. */
            cop_arguments arguments;
        } leaf;
    };
    const cop_step *curve; /* The marker, in a clip, of a curve that is more than an easing. */
} cop_op;

typedef COP_ARRAY(cop_op) cop_ops;

static inline bool cop_op_is_group(const cop_op *op) {
    return op->verb >= COP_VERB_SEQUENCE;
}

/* The steps are checked, and if they borrow anything they are a clip's. */
bool cop_compile(const cop_core *core, const cop_step *steps, size_t count, cop_ops *ops, cop_cause *cause);

/* Makes the subtree at `index` run backwards. Returns what cannot, or null. */
const char *cop_ops_reverse(cop_op *ops, uint16_t index);
/* Whether all that the subtree begins with are plain changes that take time, which run none of the game's code. */
bool cop_ops_open_quietly(const cop_op *ops, uint16_t index);
/* Works out a group's length and its children's offsets from their durations. */
void cop_ops_measure(cop_op *ops, uint16_t index);

#endif
