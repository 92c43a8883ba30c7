/* Where a step begins and ends. These rules are the same for plain tweens and for detailed steps.
 *
 * `values` are the numbers that the step was given. */
#ifndef COP_MOTION_GOALS_H
#define COP_MOTION_GOALS_H

#include "base/numbers.h"
#include "motion/op.h"

/* The property as the step began. Both sorts of step keep that at the same place in their op. */
static inline const float *cop_op_from(const cop_op *op) {
    return op->full.from;
}

static inline bool cop_op_retraces_partner(const cop_op *op) {
    return op->backwards && op->absolute && op->partner != 0;
}

/* What a step that adds to its property measures its way from. */
static inline cop_vec2 cop_op_origin(const cop_op *op, cop_vec2 now) {
    const float *from = cop_op_from(op + op->partner);
    return cop_op_retraces_partner(op) ? (cop_vec2){from[0], from[1]} : now;
}

/* A point that such a step names, as an offset from where it began. */
static inline cop_vec2 cop_op_relative(const cop_op *op, cop_vec2 point) {
    return op->absolute ? (cop_vec2){point.x - cop_op_from(op)[0], point.y - cop_op_from(op)[1]} : point;
}

/* The whole way, forwards, of a move, a turn or a skew. A turn's is in x. */
static inline cop_vec2 cop_op_straight_way(const cop_op *op, const float *values) {
    if (op->verb == COP_VERB_ROTATE) {
        return (cop_vec2){op->absolute ? cop_angle_between(cop_op_from(op)[0], values[0]) : values[0], 0};
    }
    return cop_op_relative(op, (cop_vec2){values[0], values[1]});
}

/* Whether it is a `to` step that nothing has disturbed. It then ends exactly at its goal, which the start plus the way
 * could miss by a rounding. */
static inline bool cop_op_ends_exactly(const cop_op *op, cop_vec2 base) {
    return op->absolute && !op->backwards && base.x == cop_op_from(op)[0] && base.y == cop_op_from(op)[1];
}

/* That goal, for any such step but a spline. */
static inline cop_vec2 cop_op_exact_end(const cop_op *op, const float *values) {
    if (op->verb == COP_VERB_ROTATE) {
        float reached = cop_op_from(op)[0] + cop_op_straight_way(op, values).x;
        return (cop_vec2){values[0] + 360 * roundf((reached - values[0]) / 360), 0};
    }
    return (cop_vec2){values[0], values[1]};
}

/* Where a scale, a tint or a fade takes one number of its property. */
static inline float cop_op_goal(const cop_op *op, const float *values, size_t i) {
    float from = cop_op_from(op)[i];
    bool goes_to_start = op->absolute || (op->verb == COP_VERB_TINT && !op->repeated);
    if (cop_op_retraces_partner(op) || (op->returns && goes_to_start)) {
        return cop_op_from(op + op->partner)[i];
    }
    if (op->absolute) {
        return op->backwards ? 1 - values[i] : values[i];
    }
    if (op->verb == COP_VERB_SCALE) {
        return op->backwards ? from / cop_or(values[i], 1) : from * values[i];
    }
    return op->backwards ? from - values[i] : from + values[i];
}

/* In way.c: how far a detailed step that adds to its property has gone at a progress. */
cop_vec2 cop_op_way(const cop_op *op, const cop_arguments *arguments, float progress);

#endif
