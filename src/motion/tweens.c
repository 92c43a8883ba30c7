/* Begins plain tweens, and moves them when their action is visited. The inlined functions are built once for each
 * property. */
#include "motion/tweens.h"

#include "motion/claims.h"
#include "motion/goals.h"

static COP_INLINE cop_pool_block *block_of(const cop_actions *actions, cop_row row, unsigned property) {
    return cop_pool_block_at(&actions->pools, property, cop_row_index(row) / COP_BLOCK_ROWS);
}

static COP_INLINE cop_vec2 goal_of(const cop_op *op, unsigned property) {
    const float *values = op->plain.values;
    return (cop_vec2){cop_op_goal(op, values, 0), cop_tween_floats(property) == 2 ? cop_op_goal(op, values, 1) : 0};
}

static COP_INLINE void begin(cop_actions *actions, const cop_run *run, cop_op *op, unsigned property) {
    cop_row row = cop_run_rows(run)[op->slot];
    cop_pool_block *block = block_of(actions, row, property);
    cop_vec2 now = cop_property_get(cop_store_spot(actions->store, run->node), property);
    cop_vec2 from = cop_tween_adds(property) ? cop_op_origin(op, now) : now;
    op->plain.from[0] = from.x;
    op->plain.from[1] = from.y;
    cop_vec2 way;
    if (cop_tween_adds(property)) {
        way = cop_op_straight_way(op, op->plain.values);
        way = op->backwards ? (cop_vec2){-way.x, -way.y} : way;
        cop_tween_set(block, property, COP_TWEEN_LAST, cop_row_lane(row), now);
    } else {
        cop_vec2 goal = goal_of(op, property);
        way = (cop_vec2){goal.x - now.x, goal.y - now.y};
    }
    cop_tween_set(block, property, COP_TWEEN_BASE, cop_row_lane(row), now);
    cop_tween_set(block, property, COP_TWEEN_WAY, cop_row_lane(row), way);
}

void cop_tween_begin(cop_actions *actions, cop_run *run, cop_op *op) {
    if (cop_op_claims(op)) {
        cop_claims_make(actions, run->claims, run, op);
    }
    switch (op->verb) {
    case COP_VERB_MOVE: begin(actions, run, op, COP_PROPERTY_POSITION); break;
    case COP_VERB_ROTATE: begin(actions, run, op, COP_PROPERTY_ROTATION); break;
    case COP_VERB_SCALE: begin(actions, run, op, COP_PROPERTY_SCALE); break;
    default: begin(actions, run, op, COP_PROPERTY_OPACITY); break;
    }
}

static COP_INLINE void apply(cop_actions *actions, const cop_run *run, const cop_op *op, unsigned property,
                             float eased) {
    cop_row row = cop_run_rows(run)[op->slot];
    cop_pool_block *block = block_of(actions, row, property);
    cop_spot spot = cop_store_spot(actions->store, run->node);
    if (eased == 1 && !cop_tween_adds(property)) {
        cop_property_set(spot, property, goal_of(op, property));
        return;
    }
    cop_tween_show(spot, block, property, cop_row_lane(row), eased);
    if (eased == 1 && cop_op_ends_exactly(op, cop_tween_get(block, property, COP_TWEEN_BASE, cop_row_lane(row)))) {
        cop_vec2 end = cop_op_exact_end(op, op->plain.values);
        cop_tween_set(block, property, COP_TWEEN_LAST, cop_row_lane(row), end);
        cop_property_set(spot, property, end);
    }
}

void cop_tween_apply(cop_actions *actions, const cop_run *run, const cop_op *op, cop_ticks time) {
    if (op->taken_over) {
        return;
    }
    float eased = 1;
    if (time < op->duration) {
        eased = cop_op_progress(op, time);
        eased = op->easing == COP_EASE_LINEAR ? eased : cop_ease_value((cop_easing)op->easing, 0, eased);
    }
    switch (op->verb) {
    case COP_VERB_MOVE: apply(actions, run, op, COP_PROPERTY_POSITION, eased); break;
    case COP_VERB_ROTATE: apply(actions, run, op, COP_PROPERTY_ROTATION, eased); break;
    case COP_VERB_SCALE: apply(actions, run, op, COP_PROPERTY_SCALE, eased); break;
    default: apply(actions, run, op, COP_PROPERTY_OPACITY, eased); break;
    }
}
