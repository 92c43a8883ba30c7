/* What the steps do to their nodes, other than plain tweens. */
#ifndef COP_MOTION_LEAF_H
#define COP_MOTION_LEAF_H

#include "motion/actions.h"

/* It can run the game's code. */
void cop_leaf_begin(cop_actions *actions, cop_run *run, cop_op *op);
/* For a detailed step. It runs the game's code only for cop_tween, cop_animate and the game's own curves. */
void cop_leaf_apply(cop_actions *actions, cop_run *run, cop_op *op, float progress);
/* The same for the pools, whose steps never run the game's code. `own` is the action's node. */
void cop_leaf_show(cop_spot own, cop_op *op, cop_detail *detail, float progress);
/* Undoes a blink or a flash, whether it is over or cut short. */
void cop_leaf_end(cop_actions *actions, const cop_run *run, const cop_op *op);
/* Gives up the claim that any step has, as its run ends. */
void cop_leaf_release_claim(cop_actions *actions, const cop_run *run, const cop_op *op);

/* The eased progress of a step or an eased group. Beyond its ends, where an easing around it overshoots, it goes
 * straight on. */
float cop_op_ease(const cop_run *run, const cop_op *op, float progress);

#endif
