/* Drafts: an action's steps as a tree, with every length worked out. They are easy to copy and rearrange while the
 * action is compiled, and are then packed into the smaller ops that it runs.
 *
 * A tree is an array with its root first, and each subtree is a range of it. Speed, reverse, there-and-back, other
 * targets, paths and clips are all written out, which leaves three kinds of group. */
#ifndef COP_MOTION_DRAFT_H
#define COP_MOTION_DRAFT_H

#include "base/ticks.h"
#include "motion/step.h"

enum { COP_NO_DRAFT = 0 };

typedef struct cop_draft_op {
    uint8_t verb;   /* A cop_verb. */
    uint8_t easing; /* A cop_easing, unless there is a curve. */
    bool absolute;
    bool backwards;
    bool returns;  /* It is on the way back, so its partner has run. */
    bool repeated; /* It runs several times on one way there, and remembers only the last. */
    uint16_t sibling;
    uint16_t partner;   /* For a step on its way back: the one that went there. */
    uint16_t op;        /* The index of the op that it is packed into. */
    cop_ticks duration; /* COP_TICKS_NEVER if it does not end. */
    union {
        struct {
            uint16_t first;
            int32_t laps;     /* Or COP_ENDLESS. */
            cop_ticks length; /* Of a lap. */
        } group;
        struct {
            cop_node target; /* Null for the action's own node. */
            cop_arguments arguments;
        } leaf;
    };
    const cop_step *curve; /* The marker, in a clip, of a curve that is more than an easing. */
} cop_draft_op;

typedef COP_ARRAY(cop_draft_op) cop_drafts;

static inline bool cop_draft_is_group(const cop_draft_op *draft) {
    return draft->verb >= COP_VERB_SEQUENCE;
}

/* The steps are checked, and if they borrow anything they are a clip's. */
bool cop_compile(const cop_core *core, const cop_step *steps, size_t count, cop_drafts *drafts, cop_cause *cause);

/* Makes the subtree at `index` run backwards. Returns what cannot, or null. */
const char *cop_drafts_reverse(cop_draft_op *drafts, uint16_t index);
/* Whether all that the subtree begins with are plain changes that take time, which run none of the game's code. */
bool cop_drafts_open_quietly(const cop_draft_op *drafts, uint16_t index);
/* Works out a group's length from its children's durations. */
void cop_drafts_measure(cop_draft_op *drafts, uint16_t index);
/* The longest stretch that ends, which is what the rounding of durations can add up over. */
cop_ticks cop_drafts_span(const cop_drafts *drafts);

#endif
