/* Keeps fast bodies from passing through things, or sinking into them before the next step finds the contact.
 *
 * A circle inside each part is cast along the body's move, which is cut short if that hits anything. The body is then
 * pushed back out of what it has newly entered, until it only just touches. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

/* In slops a step. Slower bodies sink too little to be seen. */
#define FAST 4.0

typedef struct neighbours {
    cop_box_search search;
    cop_part *part;
    cpBB box;
    cpVect motion;
    int tree;
} neighbours;

static cpVect motion_of(const cop_body *body) {
    return cpvsub(cop_body_origin(body), body->before.position);
}

/* Looks along the way back from where the part is now. */
static void begin_neighbours(neighbours *near, cop_part *part, cpVect motion) {
    near->part = part;
    near->box = part->shape->bb;
    near->motion = cpvneg(motion);
    near->tree = 1;
    cop_box_search_begin(&near->search, &part->body->world->trees[1], near->box, near->motion, UINT32_MAX);
}

/* The next part that this one may run into, and does not touch already. */
static const cop_part *next_neighbour(neighbours *near) {
    const cop_part *part = near->part;
    for (;;) {
        const cop_part *other = cop_box_search_next(&near->search);
        if (!other) {
            if (near->tree == 0 || !part->body->bullet) {
                return NULL;
            }
            near->tree = 0;
            cop_box_search_begin(&near->search, &part->body->world->trees[0], near->box, near->motion, UINT32_MAX);
        } else if (cop_parts_may_meet(part, other)) {
            const cop_pair *pair = cop_link_find(part->pairs, part, other->pairs, other);
            if (!pair || (!pair->contact && !pair->dropped)) {
                return other;
            }
        }
    }
}

static bool is_solid(const cop_part *a, const cop_part *b) {
    return !a->collider->sensor && !b->collider->sensor;
}

static double free_share(cop_part *part, cpVect motion) {
    cpVect center = cpTransformPoint(part->body->solid.transform, part->shape->massInfo.cog);
    double share = 1;
    neighbours near;
    begin_neighbours(&near, part, motion);
    for (const cop_part *other; (other = next_neighbour(&near));) {
        cpSegmentQueryInfo hit;
        bool solid = is_solid(part, other);
        if ((solid || part->body->bullet) &&
            cpShapeSegmentQuery(other->shape, cpvsub(center, motion), center, part->core / 2, &hit) && hit.alpha > 0 &&
            (!solid || (cop_part_can_push(other, hit.normal) && cop_part_can_push(part, cpvneg(hit.normal))))) {
            share = cpfmin(share, hit.alpha);
        }
    }
    return share;
}

/* The longest push that is called for, or zero. */
static cpVect way_out(cop_part *part, cpVect motion) {
    double slop = part->body->world->slop;
    cpVect way = cpvzero;
    neighbours near;
    begin_neighbours(&near, part, cpvzero);
    for (const cop_part *other; (other = next_neighbour(&near));) {
        cpCollisionID hint = 0;
        cop_manifold overlap;
        if (!is_solid(part, other) || !cop_parts_collide(other, part, &hint, &overlap)) {
            continue;
        }
        double entered = cpvdot(cpvsub(motion_of(other->body), motion), overlap.normal);
        double excess = overlap.depth - slop / 2;
        if (excess > cpvlength(way) && overlap.depth - entered <= 2 * slop &&
            cop_part_can_push(other, overlap.normal) && cop_part_can_push(part, cpvneg(overlap.normal))) {
            way = cpvmult(overlap.normal, excess);
        }
    }
    return way;
}

/* It also gives back the speed that gravity gave it on that stretch, or each bounce would add a little. */
static void take_back(cop_body *body, cpVect way) {
    cpVect back = cpvnormalize(way);
    double speed = -cpvdot(body->solid.v, back);
    double squared = speed * speed + 2 * body->gravity_scale * cpvdot(body->world->gravity, way);
    if (body->free_flight && speed > 0 && squared > 0) {
        body->solid.v = cpvadd(body->solid.v, cpvmult(back, speed - sqrt(squared)));
    }
    cop_body_shift(body, way);
}

void cop_body_sweep(cop_body *body) {
    cpVect motion = motion_of(body);
    double distance = cpvlength(motion);
    if (distance < FAST * body->world->slop) {
        return;
    }
    double share = 1;
    for (cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (cop_part *part = collider->parts; part; part = part->next) {
            share = distance > part->core / 2 ? cpfmin(share, free_share(part, motion)) : share;
        }
    }
    if (share < 1) {
        take_back(body, cpvmult(motion, share - 1));
    }
    for (cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (cop_part *part = collider->parts; part; part = part->next) {
            /* Twice, for a corner. */
            for (int i = 0; i < 2; i++) {
                cpVect way = way_out(part, motion_of(body));
                if (cpveql(way, cpvzero)) {
                    break;
                }
                take_back(body, way);
            }
        }
    }
}
