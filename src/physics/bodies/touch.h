/* What the files of the narrow phase share. */
#ifndef COP_PHYSICS_TOUCH_H
#define COP_PHYSICS_TOUCH_H

#include "physics/bodies/pairs.h"

/* In slops. Parts that are within this may be pushed together during a step, however they move as it begins. */
#define COP_NEAR_SLOPS 4.0
/* A lesser overlap is no impact. */
#define COP_IMPACT_SLOPS 0.25

/* touch.c */

cop_pair_touch cop_touch_of(const cop_manifold *manifold, cpVect first_center, cpVect second_center);
/* Reads what may have changed about the parts and their colliders. */
void cop_pair_review(cop_pair *pair);
/* Sets its touch and its least gap afresh, as the step begins. */
void cop_pair_measure(cop_pair *pair, double range);
/* Sets them from its last measure. Returns how far the second part has moved on the first since that. */
double cop_pair_follow_measure(cop_pair *pair);
/* The solver is not to have it, and its parts do not touch. */
void cop_pair_let_go(cop_world_data *world, cop_pair *pair);

/* ghosts.c: lets go of the watched pairs, from `first` on, that would stop a body which cannot really get at them. */
void cop_world_drop_ghosts(cop_world_data *world, uint32_t first);

/* How much those motions of the two bodies open a point's gap. */
static inline double cop_touch_opening(const cop_pair_touch *touch, int point, cop_stance a, cop_stance b) {
    return cpvdot(cpvsub(b.position, a.position), cop_widen(touch->normal)) +
           b.angle * (double)touch->levers[1][point] - a.angle * (double)touch->levers[0][point];
}

static inline double cop_pair_opening(const cop_pair *pair, int point) {
    const cop_path *a = &pair->bodies[0]->path;
    const cop_path *b = &pair->bodies[1]->path;
    return cop_touch_opening(&pair->touch, point, (cop_stance){a->travel, a->turn}, (cop_stance){b->travel, b->turn});
}

static inline float cop_touch_gap(const cop_pair_touch *touch) {
    return COP_MIN(touch->gaps[0], touch->gaps[1]);
}

static inline cop_mover cop_pair_mover(const cop_pair *pair, int side) {
    return (cop_mover){pair->parts[side], &pair->bodies[side]->path};
}

static inline bool cop_pair_both_yield(const cop_pair *pair) {
    return cop_body_yields(pair->bodies[0]) && cop_body_yields(pair->bodies[1]);
}

static inline cop_stance cop_body_motion(const cop_body *body) {
    return body->paused ? (cop_stance){0} : (cop_stance){body->solid.v, body->solid.w};
}

/* Whether it needs a look in each step, even while its parts are far apart. */
static inline bool cop_pair_is_watched(const cop_pair *pair) {
    return !cop_pair_both_yield(pair) || pair->sensor || pair->bodies[0]->bullet || pair->bodies[1]->bullet;
}

/* Whether the solver has nothing to do with the pair. */
static inline bool cop_pair_only_reports(const cop_pair *pair) {
    return pair->sensor || (!cop_body_yields(pair->bodies[0]) && !cop_body_yields(pair->bodies[1]));
}

#endif
