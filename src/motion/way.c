/* The shapes of the steps that add to a property. */
#include "motion/goals.h"

static cop_vec2 value_pair(const cop_op *op, const cop_arguments *arguments, size_t pair) {
    return cop_op_relative(op, (cop_vec2){arguments->values[2 * pair], arguments->values[2 * pair + 1]});
}

static cop_vec2 add_scaled(cop_vec2 sum, cop_vec2 v, float factor) {
    return (cop_vec2){sum.x + v.x * factor, sum.y + v.y * factor};
}

static COP_INLINE cop_vec2 jump(const cop_op *op, const cop_arguments *arguments, float t) {
    float jumps = cop_clamp_unit(t) * (float)arguments->count;
    float part = jumps - (float)(int64_t)jumps;
    cop_vec2 up = {0, -arguments->values[2] * 4 * part * (1 - part)};
    return add_scaled(up, value_pair(op, arguments, 0), t);
}

/* A short step at the end of an eased group can overshoot by many times its length. A cubic would by then be so far
 * off that the node's position lost all its precision. */
static float limit_overshoot(float t) {
    return cop_clamp(t, -1, 2);
}

static cop_vec2 bezier(const cop_op *op, const cop_arguments *arguments, float progress) {
    float t = limit_overshoot(progress);
    float u = 1 - t;
    cop_vec2 sum = add_scaled((cop_vec2){0, 0}, value_pair(op, arguments, 1), 3 * u * u * t);
    sum = add_scaled(sum, value_pair(op, arguments, 2), 3 * u * t * t);
    return add_scaled(sum, value_pair(op, arguments, 0), t * t * t);
}

/* A cubic Hermite piece for each leg. The end points stand in for their missing neighbours. */
static cop_vec2 spline(const cop_op *op, const cop_arguments *arguments, float progress) {
    const cop_vec2 *points = arguments->list.items;
    size_t legs = arguments->list.count - 1;
    size_t leg = COP_MIN((size_t)(cop_clamp_unit(progress) * (float)legs), legs - 1);
    float t = limit_overshoot(progress * (float)legs - (float)leg);
    float slope = (1 - arguments->list.tension) / 2;
    cop_vec2 from = points[leg];
    cop_vec2 to = points[leg + 1];
    cop_vec2 leaving = cop_vec2_subtract(to, points[leg > 0 ? leg - 1 : 0]);
    cop_vec2 arriving = cop_vec2_subtract(points[COP_MIN(leg + 2, legs)], from);

    cop_vec2 point = cop_vec2_lerp(from, to, t * t * (3 - 2 * t));
    point = add_scaled(point, leaving, slope * t * (1 - t) * (1 - t));
    point = add_scaled(point, arriving, slope * t * t * (t - 1));
    return cop_op_relative(op, point);
}

static COP_INLINE cop_vec2 way_forwards(const cop_op *op, const cop_arguments *arguments, float progress) {
    switch (op->verb) {
    case COP_VERB_JUMP: return jump(op, arguments, progress);
    case COP_VERB_BEZIER: return bezier(op, arguments, progress);
    case COP_VERB_SPLINE: return spline(op, arguments, progress);
    default: return add_scaled((cop_vec2){0, 0}, cop_op_straight_way(op, arguments->values), progress);
    }
}

cop_vec2 cop_op_way(const cop_op *op, const cop_arguments *arguments, float progress) {
    if (!op->backwards) {
        return way_forwards(op, arguments, progress);
    }
    return add_scaled(way_forwards(op, arguments, 1 - progress), way_forwards(op, arguments, 1), -1);
}
