/* How two parts lie to each other, now or along their bodies' paths. None of this changes anything. */
#ifndef COP_PHYSICS_COLLIDE_H
#define COP_PHYSICS_COLLIDE_H

#include "physics/bodies/world.h"

/* collide.c */

/* Where two parts touch, or come nearest. */
typedef struct cop_manifold {
    cpVect normal; /* From the first part to the second. */
    double gap;    /* Along it. An overlap is a negative gap. */
    int count;     /* With no points, the parts are at least `gap` apart, and that is all that is known. */
    struct {
        cpVect at; /* On the second part's surface. */
        double gap;
    } points[2];
} cop_manifold;

/* By their bodies, filters and joints. */
bool cop_parts_may_meet(const cop_part *a, const cop_part *b);
/* Parts that are farther apart than `range` may get no points. `hint` starts as 0, and speeds up the next call. */
void cop_parts_measure(const cop_part *a, const cop_part *b, double range, cpCollisionID *hint, cop_manifold *manifold);
/* Whether it has points, and they are not on a seam of a chain or the mere graze of two corners. */
bool cop_manifold_is_real(const cop_part *a, const cop_part *b, const cop_manifold *manifold);
/* Whether a push that way comes from the back of an edge, or from an end of a link where the chain goes on. */
bool cop_part_hides(const cop_part *part, cpVect normal);
/* How far along that unit vector its farthest point is. */
double cop_part_extent(const cop_part *part, cpVect way);
/* Whether one of its flat sides faces that way. */
bool cop_part_has_side(const cop_part *part, cpVect normal);
/* Whether the part can push that way, by its being one-way or an edge. */
bool cop_part_can_push(const cop_part *part, cpVect normal);

static inline bool cop_parts_can_push(const cop_part *a, const cop_part *b, cpVect normal) {
    return cop_part_can_push(a, normal) && cop_part_can_push(b, cpvneg(normal));
}

/* How far a point of it can move when its body turns by a radian. That is 0 for a circle around the centre of mass. */
static inline double cop_part_reach(const cop_part *part) {
    cpVect off = cpvsub(part->centroid, part->body->solid.cog);
    return part->reach + fabs(off.x) + fabs(off.y);
}

static inline bool cop_part_is_round(const cop_part *part) {
    return cop_part_reach(part) < part->core * 1e-6;
}

/* impact.c */

static inline cpVect cop_path_center(const cop_path *path, double time) {
    return cpvadd(path->center, cpvmult(path->travel, time));
}

/* In a share t of a step, a gap closes by at most rate * t + curve * t * t. */
typedef struct cop_closing {
    double rate, curve;
} cop_closing;

/* The bound for a gap along `normal`, which turns with the first body. `apart` leads from its centre to the second's,
 * and `reach` is that of the second part. */
static inline cop_closing cop_closing_of(const cop_path *a, const cop_path *b, double first_turn, cpVect apart,
                                         double reach, cpVect normal) {
    cpVect travel = cpvsub(b->travel, a->travel);
    double distance = fabs(travel.x) + fabs(travel.y);
    double turn = fabs(first_turn);
    return (cop_closing){
        .rate = first_turn * cpvcross(apart, normal) - cpvdot(travel, normal) + fabs(b->turn - first_turn) * reach,
        .curve = turn * (distance + turn * (fabs(apart.x) + fabs(apart.y) + distance) / 2),
    };
}

/* A part, and the way that its body is to go. */
typedef struct cop_mover {
    const cop_part *part;
    const cop_path *path;
} cop_mover;

typedef struct cop_impact {
    double time;           /* As a share of the paths. */
    cop_manifold manifold; /* With both where they are then. */
    double first_gap;      /* Where the search began. It is set even if nothing is hit. */
} cop_impact;

/* Finds the first time, from `time` to 1, at which the parts really overlap by about `depth`, and by more than they
 * did to begin with. A little depth keeps what only slides past from being hit. */
bool cop_find_impact(cop_mover a, cop_mover b, double time, double depth, cop_impact *impact);

#endif
