/* Vector sums for the loops that make triangles, where a call for each would cost more than the sum. */
#ifndef COP_NODES_SHAPES_VECTORS_H
#define COP_NODES_SHAPES_VECTORS_H

#include "base/numbers.h"

static inline cop_vec2 cop_minus(cop_vec2 a, cop_vec2 b) {
    return (cop_vec2){a.x - b.x, a.y - b.y};
}

static inline cop_vec2 cop_times(cop_vec2 v, float factor) {
    return (cop_vec2){v.x * factor, v.y * factor};
}

static inline cop_vec2 cop_along(cop_vec2 from, cop_vec2 way, float distance) {
    return (cop_vec2){from.x + way.x * distance, from.y + way.y * distance};
}

static inline float cop_dot(cop_vec2 a, cop_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/* Above zero if `b` is clockwise of `a`. */
static inline float cop_cross(cop_vec2 a, cop_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float cop_length(cop_vec2 v) {
    return sqrtf(cop_dot(v, v));
}

static inline cop_vec2 cop_left_of(cop_vec2 way) {
    return (cop_vec2){way.y, -way.x};
}

/* `turn` is a cosine and a sine. */
static inline cop_vec2 cop_turned(cop_vec2 v, cop_vec2 turn) {
    return (cop_vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline cop_vec2 cop_mapped_way(const cop_transform *t, cop_vec2 v) {
    return (cop_vec2){t->a * v.x + t->c * v.y, t->b * v.x + t->d * v.y};
}

static inline cop_vec2 cop_mapped(const cop_transform *t, cop_vec2 p) {
    return (cop_vec2){t->a * p.x + t->c * p.y + t->tx, t->b * p.x + t->d * p.y + t->ty};
}

/* The most and the least that a transform multiplies a length by. */
static inline cop_vec2 cop_stretches(const cop_transform *t) {
    float even = cop_length((cop_vec2){t->a + t->d, t->b - t->c});
    float odd = cop_length((cop_vec2){t->a - t->d, t->b + t->c});
    return (cop_vec2){(even + odd) / 2, fabsf(even - odd) / 2};
}

/* `count` is not 0. */
static inline cop_rect cop_bounds_of(const cop_vec2 *points, size_t count) {
    cop_vec2 low = points[0];
    cop_vec2 high = points[0];
    for (size_t i = 1; i < count; i++) {
        low = (cop_vec2){points[i].x < low.x ? points[i].x : low.x, points[i].y < low.y ? points[i].y : low.y};
        high = (cop_vec2){points[i].x > high.x ? points[i].x : high.x, points[i].y > high.y ? points[i].y : high.y};
    }
    return (cop_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

#endif
