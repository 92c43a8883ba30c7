/* Finds what a character would hit if it went some way, with all else holding still. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/characters/character.h"

/* In slops. A lesser overlap is no hit, and hits that are less far apart happen together. */
#define HIT_DEPTH 0.25
#define SAME_DISTANCE 0.05
/* A surface that leans against the way by less than this sine is only being slid along. */
#define MIN_LEAN 1e-3

enum { MAX_SLIDES = 12 };

typedef struct probe {
    const cop_character *character;
    cpVect from, direction;
    double length;
    cop_obstacle first;
    double first_rank;
} probe;

void cop_character_orient(cop_character *character) {
    character->up = cop_body_up(character->body);
    character->right = character->up.y > 0 ? cpvrperp(character->up) : cpvperp(character->up);
}

double cop_character_extent(const cop_character *character, cpVect direction) {
    cpBB all = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (const cop_collider_data *collider = character->body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->sensor ? NULL : collider->parts; part; part = part->next) {
            all = cpBBMerge(all, part->shape->bb);
        }
    }
    return all.l <= all.r ? (all.r - all.l) * fabs(direction.x) + (all.t - all.b) * fabs(direction.y) : 0;
}

static bool rides_on(const cop_body *rider, const cop_body *body) {
    const cop_collider_data *ground =
        rider->character && rider->character->standing ? cop_character_ground(rider->character) : NULL;
    return ground && ground->body == body && cpvdot(cpvsub(rider->solid.p, body->solid.p), rider->character->up) > 0;
}

static bool is_solid_to(const cop_part *own, const cop_part *other) {
    if (other->collider->sensor || !cop_parts_may_meet(own, other) || rides_on(other->body, own->body)) {
        return false;
    }
    const cop_pair *pair = cop_link_find(own->pairs, own, other->pairs, other);
    return !pair || !pair->dropped;
}

/* Where two sides lie on each other, it is the point that is nearest to `center`. */
static cpVect point_of(const cop_manifold *manifold, cpVect center, double slop) {
    if (manifold->count < 2) {
        return manifold->points[0].at;
    }
    if (fabs(manifold->points[0].gap - manifold->points[1].gap) > slop) {
        return manifold->points[manifold->points[1].gap < manifold->points[0].gap].at;
    }
    return cpClosetPointOnSegment(center, manifold->points[0].at, manifold->points[1].at);
}

/* Of hits that happen together, ground comes before walls, and then what is most nearly beneath its middle. */
static void keep_if_first(probe *at, cop_obstacle hit, cpVect center) {
    const cop_character *character = at->character;
    double rank = cop_character_can_stand(character, hit.normal)
                      ? fabs(cpvdot(cpvsub(hit.point, center), character->right))
                      : HUGE_VAL;
    double same = SAME_DISTANCE * character->body->world->slop;
    double nearest = cpfmin(hit.distance, at->first.distance);
    if (!at->first.part || hit.distance < at->first.distance - same ||
        (hit.distance < at->first.distance + same && rank < at->first_rank)) {
        at->first = hit;
        at->first_rank = rank;
    }
    at->first.distance = nearest;
}

static void consider(probe *at, const cop_part *own, const cop_part *other) {
    double slop = own->body->world->slop;
    double length = at->length + slop;
    const cop_path still = {.center = other->body->solid.p, .angle = other->body->solid.a};
    const cop_path path = {cpvadd(own->body->solid.p, at->from), cpvmult(at->direction, length), own->body->solid.a, 0};
    cop_impact impact;
    if (!cop_find_impact((cop_mover){other, &still}, (cop_mover){own, &path}, 0, HIT_DEPTH * slop, &impact)) {
        return;
    }
    double lean = -cpvdot(impact.manifold.normal, at->direction);
    if (lean < MIN_LEAN) {
        return;
    }
    double reached = impact.time * length;
    double distance = cpfclamp(reached + impact.manifold.gap / lean, 0, reached);
    /* A deep hit may lie past a seam of a chain, where the side that it reports does not reach. */
    cop_impact again = {0};
    if (impact.manifold.gap < -COP_TOUCHING_SLOPS * slop && distance <= at->length) {
        cop_find_impact((cop_mover){other, &still}, (cop_mover){own, &path}, distance / length, HIT_DEPTH * slop,
                        &again);
    }
    distance += cpfmax(again.first_gap, 0);
    if (distance <= at->length && again.first_gap < COP_TOUCHING_SLOPS * slop) {
        cpVect center = cop_path_center(&path, impact.time);
        cpVect point =
            cpvsub(point_of(&impact.manifold, center, slop), cpvmult(impact.manifold.normal, impact.manifold.gap));
        keep_if_first(at, (cop_obstacle){other, own, distance, impact.manifold.normal, point}, center);
    }
}

static void cast_part(probe *at, const cop_part *own, const cop_body *ignored) {
    const cop_world_data *world = own->body->world;
    cpBB box = cpBBOffset(own->shape->bb, at->from);
    cpVect way = cpvmult(at->direction, at->length + world->slop);
    for (size_t i = 0; i < COP_COUNT_OF(world->trees); i++) {
        cop_box_search search;
        cop_box_search_begin(&search, &world->trees[i], box, way, UINT32_MAX);
        for (const cop_part *other; (other = cop_box_search_next(&search));) {
            if (other->body != ignored && cpBBIntersects(cop_box_stretch(box, way), other->shape->bb) &&
                is_solid_to(own, other)) {
                consider(at, own, other);
            }
        }
    }
}

cop_obstacle cop_character_cast(const cop_character *character, cpVect from, cpVect direction, double length,
                                const cop_body *ignored) {
    probe at = {character, from, direction, length, .first.distance = length};
    for (const cop_collider_data *collider = character->body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->sensor ? NULL : collider->parts; part; part = part->next) {
            cast_part(&at, part, ignored);
        }
    }
    return at.first;
}

double cop_part_radius(const cop_part *part) {
    switch (part->shape->klass->type) {
    case CP_CIRCLE_SHAPE: return ((const cpCircleShape *)part->shape)->r;
    case CP_SEGMENT_SHAPE: return ((const cpSegmentShape *)part->shape)->r;
    default: return ((const cpPolyShape *)part->shape)->r;
    }
}

cop_obstacle cop_character_descend(const cop_character *character, cpVect *from, double reach) {
    cpVect down = cpvneg(character->up);
    cop_obstacle slope = {0};
    for (int i = 0; i < MAX_SLIDES && reach > 0; i++) {
        cpVect direction = down;
        double length = reach;
        if (slope.part) {
            direction = cpvdot(cpvperp(slope.normal), down) > 0 ? cpvperp(slope.normal) : cpvrperp(slope.normal);
            length = reach / cpvdot(direction, down);
            /* A round collider goes round a corner a little at a time. */
            double radius = cop_part_radius(slope.own);
            length = radius > 0 ? cpfmin(length, cpfmax(radius, reach) / 3) : length;
        }
        cop_obstacle hit = cop_character_cast(character, *from, direction, length, NULL);
        *from = cpvadd(*from, cpvmult(direction, hit.distance));
        reach -= hit.distance * cpvdot(direction, down);
        if (hit.part && cop_character_can_stand(character, hit.normal)) {
            return hit;
        }
        if (hit.part && slope.part && cpvcross(hit.normal, down) * cpvcross(slope.normal, down) < 0) {
            /* It is wedged between the two, which is as good as level ground. */
            slope.normal = character->up;
            return slope;
        }
        if (!hit.part && !slope.part) {
            break;
        }
        slope = hit;
    }
    return (cop_obstacle){0};
}

void cop_character_nudge(const cop_character *character, cpVect way, const cop_body *ignored) {
    cpVect moved = cpvzero;
    for (int i = 0; i < 2 && cpvlength(way) > 1e-4 * character->body->world->slop; i++) {
        cpVect direction = cpvnormalize(way);
        cop_obstacle hit = cop_character_cast(character, moved, direction, cpvlength(way), ignored);
        moved = cpvadd(moved, cpvmult(direction, hit.distance));
        way = cpvsub(way, cpvmult(direction, hit.distance));
        /* What is left goes along the obstacle, but not up one that is too steep. */
        way = cpvsub(way, cpvmult(hit.normal, cpvdot(way, hit.normal)));
        if (!cop_character_can_stand(character, hit.normal) && cpvdot(direction, character->up) < 0.5) {
            way = cpvdot(way, character->up) > 0 ? cpvzero : way;
        }
    }
    cop_body_shift(character->body, moved);
}
