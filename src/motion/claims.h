/* Claims: of the steps that set one property of a node, or take it to a goal, only the latest has any effect. */
#ifndef COP_MOTION_CLAIMS_H
#define COP_MOTION_CLAIMS_H

#include "motion/actions.h"

/* A node's. They name the step that holds each claim, so that the next one can stop it without a search. Most nodes
 * that have actions have these too, so the 24 bits of a run's index are given no more room than they need. */
struct cop_claims {
    uint16_t op[COP_PROPERTY_COUNT]; /* One more than its index in its run, or 0 if no step has the claim. */
    uint16_t run_low[COP_PROPERTY_COUNT];
    uint8_t run_high[COP_PROPERTY_COUNT];
    bool blinking, visible_before_blink;
};

_Static_assert(COP_INDEX_LIMIT <= 1 << 24, "a run's index fits in a claim");

static inline uint32_t cop_claims_holder(const cop_claims *claims, cop_property property) {
    return (uint32_t)claims->run_high[property] << 16 | claims->run_low[property];
}

/* Makes them if need be. Null if memory ran out. */
cop_claims *cop_claims_of(cop_spot spot);
/* Null if the node has none. */
cop_claims *cop_claims_find(cop_spot spot);
/* The step that holds the claim, if any does, is taken over. */
void cop_claims_revoke(cop_actions *actions, cop_claims *claims, cop_property property);

/* Gives the step the claim on its property. */
static inline void cop_claims_make(cop_actions *actions, cop_claims *claims, cop_run *run, cop_op *op) {
    cop_property property = cop_verb_property(op->verb);
    uint32_t index = cop_id_index(run->handle.id);
    /* Most often the holder is an earlier step of the same run, which need not be looked up. */
    if (claims->op[property] != 0 && cop_claims_holder(claims, property) == index) {
        cop_op *holder = &run->ops[claims->op[property] - 1];
        holder->has_claim = false;
        holder->taken_over = true;
    } else {
        cop_claims_revoke(actions, claims, property);
    }
    claims->op[property] = (uint16_t)(op - run->ops + 1);
    claims->run_low[property] = (uint16_t)index;
    claims->run_high[property] = (uint8_t)(index >> 16);
    op->has_claim = true;
    op->taken_over = false;
}

#endif
