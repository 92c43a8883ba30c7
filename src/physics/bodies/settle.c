/* After the bodies have moved: decides which pairs touch, for the game to hear of. */
#include "physics/bodies/touch.h"

/* In slops. */
#define ROUNDING 1e-3

/* It is midway between the points if both touch. */
cpVect cop_pair_point(const cop_pair *pair) {
    const cop_world_data *world = pair->bodies[0]->world;
    const cop_pair_touch *touch = &pair->touch;
    bool both = (double)fabsf(touch->gaps[0] - touch->gaps[1]) < COP_NEAR_SLOPS * world->slop;
    float lever = touch->levers[1][touch->gaps[1] < touch->gaps[0]];
    lever = both ? (touch->levers[1][0] + touch->levers[1][1]) / 2 : lever;
    cpVect arm = cpvrotate(cpv((double)touch->arms[1], -(double)lever), cop_widen(touch->normal));
    return cpvadd(cop_path_center(&pair->bodies[1]->path, 1), arm);
}

/* Whether the parts came together on their paths, although they are apart at the ends of them. */
static bool has_crossed(const cop_world_data *world, const cop_pair *pair, cop_manifold *manifold) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    cpVect travel = cpvsub(b->body->path.travel, a->body->path.travel);
    double swept = fabs(a->body->path.turn) * cop_part_reach(a) + fabs(b->body->path.turn) * cop_part_reach(b);
    double distance = cpvlength(travel) + swept;
    cop_impact impact;
    if (pair->contact || distance < manifold->gap || distance < (a->core + b->core) / 2 ||
        !cop_find_impact(cop_pair_mover(pair, 0), cop_pair_mover(pair, 1), 0, COP_IMPACT_SLOPS * world->slop,
                         &impact)) {
        return false;
    }
    *manifold = impact.manifold;
    return true;
}

static void report(cop_world_data *world, cop_pair *pair) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    cop_manifold manifold;
    cop_parts_measure(a, b, ROUNDING * world->slop, &pair->hint, &manifold);
    bool touching = manifold.gap <= ROUNDING * world->slop && cop_manifold_is_real(a, b, &manifold) &&
                    (pair->sensor || cop_parts_can_push(a, b, manifold.normal));
    touching = touching || has_crossed(world, pair, &manifold);
    if (touching) {
        pair->touch = cop_touch_of(&manifold, a->body->solid.p, b->body->solid.p);
        pair->speed =
            (float)cpfmax(-cop_touch_opening(&pair->touch, 0, cop_body_motion(a->body), cop_body_motion(b->body)), 0);
        pair->impulse = 0;
        pair->parting = false;
    }
    cop_pair_set_touching(world, pair, touching);
}

void cop_world_settle_touches(cop_world_data *world) {
    for (uint32_t i = 0; i < world->active.count; i++) {
        cop_pair_prefetch(world->active.items[COP_MIN(i + 2 * COP_AHEAD, world->active.count - 1)]);
        cop_pair *pair = world->active.items[i];
        double widest = (pair->contact ? COP_TOUCHING_SLOPS : ROUNDING) * world->slop;
        bool came_overlapping = !pair->contact && (double)cop_touch_gap(&pair->touch) < -world->slop;
        bool touching = pair->active && (pair->pushed || (double)pair->last_gap <= widest || came_overlapping);
        if (touching != pair->solid) {
            cop_pair_set_touching(world, pair, touching);
        }
    }
    for (uint32_t i = 0; i < world->watched.count; i++) {
        if (cop_pair_only_reports(world->watched.items[i])) {
            report(world, world->watched.items[i]);
        }
    }
}
