/* Keeps a body out of what could not be foreseen, because the solver changed its path during the step.
 *
 * Its parts are swept along the path that it really took. At the first impact the body is put against what it hit, is
 * carried along with that, and slides on for what is left of its way. Its velocity is left to the next step. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

enum { MAX_IMPACTS = 4 };

typedef struct obstacle {
    const cop_part *part, *hit_by; /* Null for none. */
    cop_impact impact;
} obstacle;

/* The solver's springs give a little, and need a sweep's help only to keep the middle of a part from passing. */
static double allowed_depth(const cop_part *part, const cop_pair *pair) {
    double slop = part->body->world->slop;
    return pair && pair->active ? cpfmax(part->core / 2, slop) : slop / 2;
}

static bool is_stopped_by(const cop_body *body, const cop_body *other) {
    return body->simulated && (body->bullet || !cop_body_yields(other));
}

static void consider(const cop_part *part, const cop_part *other, double time, obstacle *first) {
    if (other->collider->sensor || !is_stopped_by(part->body, other->body) || !cop_parts_may_meet(part, other)) {
        return;
    }
    const cop_pair *pair = cop_link_find(part->pairs, part, other->pairs, other);
    cop_impact impact;
    if ((!pair || !pair->dropped) &&
        cop_find_impact((cop_mover){other, &other->body->path}, (cop_mover){part, &part->body->path}, time,
                        allowed_depth(part, pair), &impact) &&
        (!first->part || impact.time < first->impact.time)) {
        *first = (obstacle){other, part, impact};
    }
}

/* The body is at the end of its path, which is searched from `time` on. It has just been put against `last`. */
static obstacle find_obstacle(const cop_body *body, double time, const obstacle *last) {
    obstacle first = {0};
    cpVect back = cpvmult(body->path.travel, time - 1);
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->sensor ? NULL : collider->parts; part; part = part->next) {
            cpBB box = cop_box_grow(part->shape->bb, cpfmin(fabs(body->path.turn), 2) * cop_part_reach(part));
            for (size_t i = 0; i < COP_COUNT_OF(body->world->trees); i++) {
                cop_box_search search;
                cop_box_search_begin(&search, &body->world->trees[i], box, back,
                                     i > 0 || body->bullet ? UINT32_MAX : 0);
                for (const cop_part *other; (other = cop_box_search_next(&search));) {
                    if (other != last->part || part != last->hit_by) {
                        consider(part, other, time, &first);
                    }
                }
            }
        }
    }
    return first;
}

/* Gives the body a path that leads from the impact to its new end. */
static void deflect(cop_body *body, const obstacle *hit, bool goes_on) {
    cop_path *path = &body->path;
    const cop_path *other = &hit->part->body->path;
    const cop_manifold *manifold = &hit->impact.manifold;
    double time = hit->impact.time;
    double excess = cpfmax(cpfmin(hit->impact.first_gap, 0) - manifold->gap, 0);
    cpVect from = cpvadd(cop_path_center(path, time), cpvmult(manifold->normal, excess));
    cpVect to = from;
    if (goes_on) {
        cpVect turn = cop_turn(other->turn * (1 - time));
        cpVect carried = cpvadd(cop_path_center(other, 1), cpvrotate(cpvsub(from, cop_path_center(other, time)), turn));
        cpVect normal = cpvrotate(manifold->normal, turn);
        cpVect rest = cpvsub(cop_path_center(path, 1), carried);
        to = cpvadd(carried, cpvsub(rest, cpvmult(normal, cpfmin(cpvdot(rest, normal), 0))));
    }
    if (!cop_part_is_round(hit->hit_by)) {
        path->angle += path->turn * time;
        path->turn = 0;
    }
    path->travel = time < 1 - 1e-6 ? cpvmult(cpvsub(to, from), 1 / (1 - time)) : cpvzero;
    path->center = cpvsub(to, path->travel);
}

static void sweep(cop_body *body) {
    obstacle hit = {0};
    for (int i = 1; i <= MAX_IMPACTS; i++) {
        hit = find_obstacle(body, hit.impact.time, &hit);
        if (!hit.part) {
            return;
        }
        deflect(body, &hit, i < MAX_IMPACTS);
        cop_body_go_to_end_of_path(body);
    }
}

/* A body needs no sweep if it has stayed within its leaves, and none of its gaps can have closed too far. */
static void suspect(const cop_pair *pair) {
    double depth = cop_pair_closing(pair) - (double)pair->least_gap;
    for (int side = 0; side < 2; side++) {
        cop_body *body = pair->bodies[side];
        if (is_stopped_by(body, pair->bodies[!side]) && depth > allowed_depth(pair->parts[side], pair)) {
            body->strayed = true;
        }
    }
}

void cop_world_sweep(cop_world_data *world) {
    for (uint32_t i = 0; i < world->watched.count; i++) {
        const cop_pair *pair = world->watched.items[i];
        if (!pair->sensor && (pair->bodies[0]->simulated || pair->bodies[1]->simulated)) {
            suspect(pair);
        }
    }
    /* Bullets go last, as they are stopped by where the others have got to. */
    for (int bullets = 0; bullets < 2; bullets++) {
        for (uint32_t i = 0; i < world->movers.count; i++) {
            cop_body *body = world->movers.items[i];
            if (body->strayed && body->bullet == bullets && body->simulated &&
                (body->constrained || body->path_end < 1 || body->bullet)) {
                sweep(body);
            }
        }
    }
}
