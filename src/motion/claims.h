/* Claims: of the steps that set one property of a node, or take it to a goal, only the latest has any effect. */
#ifndef COP_MOTION_CLAIMS_H
#define COP_MOTION_CLAIMS_H

#include "motion/actions.h"

/* A node's. They name the step that holds each claim, so that the next one can stop it without a search. */
struct cop_claims {
    uint32_t run[COP_PROPERTY_COUNT]; /* Its index in the table of runs, or COP_NO_RUN. */
    uint16_t op[COP_PROPERTY_COUNT];
    bool blinking, visible_before_blink;
};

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
    if (claims->run[property] == index) {
        run->ops[claims->op[property]].has_claim = false;
        run->ops[claims->op[property]].taken_over = true;
    } else {
        cop_claims_revoke(actions, claims, property);
    }
    claims->run[property] = index;
    claims->op[property] = (uint16_t)(op - run->ops);
    op->has_claim = true;
    op->taken_over = false;
}

#endif
