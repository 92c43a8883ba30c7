/* Runs an action's tree of ops through time. */
#ifndef COP_MOTION_TIMELINE_H
#define COP_MOTION_TIMELINE_H

#include "motion/actions.h"

/* Runs the game's code. Returns whether the action has finished. */
bool cop_timeline_advance(cop_actions *actions, cop_run *run, cop_ticks step);

/* The op's eased progress. Beyond its ends, where an easing around it overshoots, it goes straight on. */
float cop_op_ease(const cop_op *op, float progress);

/* The steps themselves, in leaf.c. The first two can run the game's code. */
void cop_leaf_begin(cop_actions *actions, cop_run *run, cop_op *op);
void cop_leaf_apply(cop_actions *actions, cop_run *run, cop_op *op, float progress);
/* Undoes a blink or a flash, whether it is over or cut short. */
void cop_leaf_end(cop_actions *actions, const cop_run *run, const cop_op *op);
cop_property cop_leaf_property(const cop_op *op);
/* Whether no later step has taken its property over. */
bool cop_leaf_has_claim(cop_spot spot, const cop_op *op);

/* For a step that adds to a property, in way.c: how far it has gone at a progress, forwards. */
cop_vec2 cop_leaf_way(const cop_op *op, float progress);

#endif
