/* Finds which parts are near each other, has Chipmunk find where they touch, and decides which touches count. */
#include "physics/bodies/pairs.h"

#include "physics/bodies/body.h"
#include "physics/bodies/joints.h"
#include "physics/bodies/materials.h"

/* Normals that lean by less than this sine are square on. */
#define SQUARE_ON 1e-3
#define NEAR_POINT_SLOPS 4.0
#define ROUNDING 1e-3
/* A one-way collider holds what it can push within 60 degrees of its top. */
#define ONE_WAY_COSINE 0.5
/* In metres a second. Slower impacts do not bounce, so that things come to rest. */
#define MIN_BOUNCE_SPEED 0.3

bool cop_parts_may_meet(const cop_part *a, const cop_part *b) {
    const cop_collider_data *first = a->collider;
    const cop_collider_data *second = b->collider;
    return a->body != b->body && (a->body->type != COP_BODY_STATIC || b->body->type != COP_BODY_STATIC) &&
           (first->layers & second->mask) && (second->layers & first->mask) &&
           (first->group == 0 || first->group != second->group) && !cop_joints_keep_apart(a->body, b->body);
}

bool cop_part_can_push(const cop_part *part, cpVect normal) {
    if (part->collider->sensor) {
        return true;
    }
    if (part->type == COP_PART_EDGE && cpvdot(normal, ((const cpSegmentShape *)part->shape)->tn) < -SQUARE_ON) {
        return false;
    }
    if (!part->collider->one_way) {
        return true;
    }
    cpVect top = cpTransformVect(part->body->solid.transform, cpTransformVect(part->body->stretch, cpv(0, -1)));
    return cpvdot(normal, top) > ONE_WAY_COSINE * cpvlength(top);
}

/* Whether a push that way comes from an end of a link, where the chain goes on and hides it. */
static bool is_seam(const cop_part *part, cpVect normal) {
    if ((part->type != COP_PART_LINK && part->type != COP_PART_EDGE) || part->collider->sensor) {
        return false;
    }
    const cpSegmentShape *line = (const cpSegmentShape *)part->shape;
    double lean = cpvcross(line->tn, normal);
    cpVect onward = cpTransformVect(part->body->solid.transform, cop_widen(part->onward[lean > 0]));
    return (fabs(lean) > SQUARE_ON && cpvdot(normal, onward) > SQUARE_ON) ||
           (part->type == COP_PART_EDGE && cpvdot(normal, line->tn) < -SQUARE_ON);
}

/* Things rest a little way into a floor, and so meet the very corner of the next piece of it. */
static bool is_graze(cpBB a, cpBB b, double slop) {
    return cpfmin(a.r - b.l, b.r - a.l) < 2 * slop && cpfmin(a.t - b.b, b.t - a.b) < 2 * slop;
}

static cpFloat *radius_of(cpShape *shape) {
    return shape->klass->type == CP_POLY_SHAPE ? &((cpPolyShape *)shape)->r : &((cpSegmentShape *)shape)->r;
}

/* Chipmunk gives only the points that overlap, so a box that rocked by a hair would lose a corner's support. One shape
 * is therefore grown a little for the test, and its points are put back. */
static struct cpCollisionInfo find_points(cpShape *a, cpShape *b, cpCollisionID hint, double margin,
                                          struct cpContact *points) {
    if (a->klass->type == CP_CIRCLE_SHAPE || b->klass->type == CP_CIRCLE_SHAPE) {
        struct cpCollisionInfo found = cpCollide(a, b, hint, points);
        if (found.count > 0 && found.b->klass->type == CP_POLY_SHAPE) {
            /* Chipmunk 7.0.3 puts this point on the wrong side of a polygon's radius. */
            points[0].r2 = cpvsub(points[0].r2, cpvmult(found.n, 2 * ((const cpPolyShape *)found.b)->r));
        }
        return found;
    }
    cpShape *first = a->klass->type <= b->klass->type ? a : b;
    double radius = *radius_of(first);
    *radius_of(first) = radius + margin;
    struct cpCollisionInfo found = cpCollide(a, b, hint, points);
    *radius_of(first) = radius;
    for (int i = 0; i < found.count; i++) {
        points[i].r1 = cpvsub(points[i].r1, cpvmult(found.n, margin));
    }
    return found;
}

bool cop_parts_collide(const cop_part *a, const cop_part *b, cpCollisionID *hint, cop_manifold *manifold) {
    double slop = a->body->world->slop;
    if (!cpBBIntersects(a->shape->bb, b->shape->bb) || is_graze(a->shape->bb, b->shape->bb, slop)) {
        return false;
    }
    struct cpCollisionInfo found = find_points(a->shape, b->shape, *hint, NEAR_POINT_SLOPS * slop, manifold->points);
    *hint = found.id;
    if (found.count == 0 || !(cpvlengthsq(found.n) > 0.5)) {
        return false;
    }
    manifold->count = found.count;
    manifold->normal = found.a == a->shape ? found.n : cpvneg(found.n);
    manifold->depth = -HUGE_VAL;
    for (int i = 0; i < found.count; i++) {
        struct cpContact *point = &manifold->points[i];
        manifold->depth = cpfmax(manifold->depth, cpvdot(cpvsub(point->r1, point->r2), found.n));
        if (found.a != a->shape) {
            *point = (struct cpContact){.r1 = point->r2, .r2 = point->r1, .hash = point->hash};
        }
    }
    return manifold->depth >= -ROUNDING * slop && !is_seam(a, manifold->normal) &&
           !is_seam(b, cpvneg(manifold->normal));
}

static bool add_pair(cop_world_data *world, cop_part *a, cop_part *b) {
    size_t count = (size_t)world->pairs.count + 1;
    bool room =
        cop_array_reserve(world->core, &world->pairs, count) && cop_array_reserve(world->core, &world->arbiters, count);
    cop_pair *pair = room ? cop_take(world->core, sizeof *pair) : NULL;
    if (!pair) {
        return false;
    }
    pair->parts[0] = a;
    pair->parts[1] = b;
    pair->index = world->pairs.count;
    cpArbiterInit(&pair->arbiter, a->shape, b->shape);
    pair->arbiter.state = CP_ARBITER_STATE_NORMAL;
    pair->arbiter.contacts = pair->points;
    cop_link_insert(&a->pairs, &pair->links[0], pair, b);
    cop_link_insert(&b->pairs, &pair->links[1], pair, a);
    world->pairs.items[world->pairs.count++] = pair;
    return true;
}

void cop_pair_end(cop_world_data *world, cop_pair *pair) {
    cop_pair_stop_touching(world, pair);
    cop_link_remove(&pair->links[0]);
    cop_link_remove(&pair->links[1]);
    cop_pair *last = world->pairs.items[--world->pairs.count];
    world->pairs.items[pair->index] = last;
    last->index = pair->index;
    cop_give_back(world->core, pair, sizeof *pair);
}

void cop_collider_meet_again(cop_collider_data *collider) {
    for (cop_part *part = collider->parts; part; part = part->next) {
        part->moved = true;
        for (cop_link *link = part->pairs, *next; link; link = next) {
            next = link->next;
            if (!cop_parts_may_meet(part, link->other)) {
                cop_pair_end(part->body->world, link->pair);
            }
        }
    }
    cop_body_wake_with_neighbours(collider->body);
}

static cpBB leaf_box(const cop_part *part) {
    return cop_box_tree_box(cop_body_tree(part->body), part->leaf);
}

/* If memory runs out, the part stays marked for the next step. */
static void find_neighbours(cop_world_data *world, cop_part *part) {
    uint32_t types = part->body->type == COP_BODY_STATIC ? ~(1U << COP_BODY_STATIC) : UINT32_MAX;
    for (size_t i = 0; i < COP_COUNT_OF(world->trees); i++) {
        cop_box_search search;
        cop_box_search_begin(&search, &world->trees[i], leaf_box(part), cpvzero, types);
        for (cop_part *other; (other = cop_box_search_next(&search));) {
            if (cop_parts_may_meet(part, other) && !cop_link_find(part->pairs, part, other->pairs, other) &&
                !add_pair(world, part, other)) {
                world->core->starved = true;
                return;
            }
        }
    }
    part->moved = false;
}

static double closing_speed(const cop_pair *pair, const cop_manifold *manifold) {
    cpBody *a = pair->arbiter.body_a;
    cpBody *b = pair->arbiter.body_b;
    double fastest = -HUGE_VAL;
    for (int i = 0; i < manifold->count; i++) {
        cpVect point = manifold->points[i].r1;
        fastest = cpfmax(fastest,
                         -normal_relative_velocity(a, b, cpvsub(point, a->p), cpvsub(point, b->p), manifold->normal));
    }
    return fastest;
}

/* A one-way collider takes hold only of what was above it a step ago, and is not on its way up. */
static bool is_let_through(const cop_world_data *world, const cop_pair *pair, const cop_manifold *manifold) {
    if (!pair->parts[0]->collider->one_way && !pair->parts[1]->collider->one_way) {
        return false;
    }
    if (pair->dropped || !cop_part_can_push(pair->parts[0], manifold->normal) ||
        !cop_part_can_push(pair->parts[1], cpvneg(manifold->normal))) {
        return true;
    }
    return !pair->solid && manifold->depth > 2 * world->slop + pair->speed * world->seconds;
}

/* Each point starts from the impulse that it had in the last step. */
static void take_manifold(cop_pair *pair, cop_manifold *manifold) {
    cpArbiter *arbiter = &pair->arbiter;
    for (int i = 0; i < manifold->count; i++) {
        const struct cpContact *found = &manifold->points[i];
        struct cpContact point = {.r1 = cpvsub(found->r1, arbiter->body_a->p),
                                  .r2 = cpvsub(found->r2, arbiter->body_b->p),
                                  .hash = found->hash};
        for (int j = 0; j < arbiter->count && pair->solid; j++) {
            if (pair->points[j].hash == point.hash) {
                point.jnAcc = pair->points[j].jnAcc;
                point.jtAcc = pair->points[j].jtAcc;
            }
        }
        manifold->points[i] = point;
    }
    memcpy(pair->points, manifold->points, (size_t)manifold->count * sizeof *pair->points);
    arbiter->count = manifold->count;
    arbiter->n = manifold->normal;
}

static void mix_materials(const cop_world_data *world, cop_pair *pair) {
    cop_mixture mixture = cop_materials_mix(pair->parts[0]->collider, pair->parts[1]->collider);
    cpArbiter *arbiter = &pair->arbiter;
    arbiter->u = (double)mixture.friction;
    arbiter->e = pair->speed > MIN_BOUNCE_SPEED * world->meter ? (double)mixture.bounce : 0;
    arbiter->surface_vr = cpvmult(cpvrperp(arbiter->n), (double)mixture.surface_speed);
}

static void test_pair(cop_world_data *world, cop_pair *pair) {
    cop_manifold manifold;
    if (!cop_parts_collide(pair->parts[0], pair->parts[1], &pair->hint, &manifold)) {
        cop_pair_stop_touching(world, pair);
        return;
    }
    bool sensor = pair->parts[0]->collider->sensor || pair->parts[1]->collider->sensor;
    pair->speed = closing_speed(pair, &manifold);
    if (!sensor && is_let_through(world, pair, &manifold)) {
        cop_pair_stop_touching(world, pair);
    } else if (pair->contact || cop_pair_begin_touching(world, pair)) {
        take_manifold(pair, &manifold);
        mix_materials(world, pair);
        cop_pair_set_solid(pair, !sensor);
    } else {
        world->core->starved = true;
    }
}

void cop_world_update_pairs(cop_world_data *world) {
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        const cop_body *body = world->bodies.items[i];
        for (cop_collider_data *collider = body->present && body->disturbed ? body->colliders : NULL; collider;
             collider = collider->next) {
            for (cop_part *part = collider->parts; part; part = part->next) {
                if (part->moved) {
                    find_neighbours(world, part);
                }
            }
        }
    }
    for (uint32_t i = 0; i < world->pairs.count;) {
        cop_pair *pair = world->pairs.items[i];
        if (pair->parts[0]->body->disturbed || pair->parts[1]->body->disturbed) {
            if (!pair->contact && !cpBBIntersects(leaf_box(pair->parts[0]), leaf_box(pair->parts[1]))) {
                cop_pair_end(world, pair);
                continue;
            }
            test_pair(world, pair);
            pair->dropped = pair->dropped && cpBBIntersects(pair->parts[0]->shape->bb, pair->parts[1]->shape->bb);
        }
        i++;
    }
}
