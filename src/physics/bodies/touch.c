/* Keeps a pair's touch up to date. Measuring parts is dear, so a measure is kept in the first body's space, and serves
 * for as long as the two hardly move on each other. That is most of the time in a stack. */
#include "physics/bodies/touch.h"

cop_pair_touch cop_touch_of(const cop_manifold *manifold, cpVect first_center, cpVect second_center) {
    cpVect normal = manifold->normal;
    cop_pair_touch touch = {.normal = cop_narrow(normal), .gaps = {COP_FAR, COP_FAR}};
    for (int i = 0; i < 2 && manifold->count > 0; i++) {
        int from = COP_MIN(i, manifold->count - 1);
        cpVect at = manifold->points[from].at;
        double gap = manifold->points[from].gap;
        touch.gaps[i] = i == from ? (float)gap : COP_FAR;
        touch.levers[0][i] = (float)cpvcross(cpvsub(at, first_center), normal);
        touch.levers[1][i] = (float)cpvcross(cpvsub(at, second_center), normal);
        if (gap <= manifold->gap) {
            touch.arms[0] = (float)(cpvdot(cpvsub(at, first_center), normal) - gap);
            touch.arms[1] = (float)cpvdot(cpvsub(at, second_center), normal);
        }
    }
    return touch;
}

/* The cosine and the sine of the space that the pair's measure is in. */
static cpVect turn_of(const cop_pair *pair) {
    const cpTransform *first = &pair->bodies[0]->solid.transform;
    return pair->round ? cpv(1, 0) : cpv(first->a, first->b);
}

static cpVect offset_of(const cop_pair *pair) {
    return cpvunrotate(cpvsub(pair->bodies[1]->path.center, pair->bodies[0]->path.center), turn_of(pair));
}

static double angle_of(const cop_pair *pair) {
    return pair->bodies[1]->path.angle - pair->bodies[0]->path.angle;
}

/* Each impulse of the last step goes to the point that is now nearest to where it was. */
static void carry_impulses(cop_pair *pair, const cop_pair_touch *to) {
    float carried[2] = {0, 0};
    float preloads[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        float lever = pair->touch.levers[1][i];
        int nearest = fabsf(to->levers[1][1] - lever) < fabsf(to->levers[1][0] - lever);
        carried[nearest] += pair->impulses[i];
        preloads[nearest] += pair->preloads[i];
    }
    memcpy(pair->impulses, carried, sizeof carried);
    memcpy(pair->preloads, preloads, sizeof preloads);
}

void cop_pair_measure(cop_pair *pair, double range) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    cop_manifold manifold;
    cop_parts_measure(a, b, range, &pair->hint, &manifold);
    pair->measured = cop_touch_of(&manifold, a->body->path.center, b->body->path.center);
    carry_impulses(pair, &pair->measured);
    pair->touch = pair->measured;
    pair->gap = pair->least_gap = (float)manifold.gap;
    pair->has_points = manifold.count > 0;
    pair->real = cop_manifold_is_real(a, b, &manifold) && cop_parts_can_push(a, b, manifold.normal);
    pair->measured.normal = cop_narrow(cpvunrotate(manifold.normal, turn_of(pair)));
    pair->offset = offset_of(pair);
    pair->angle = angle_of(pair);
    pair->stale = false;
}

double cop_pair_follow_measure(cop_pair *pair) {
    cpVect normal = cop_widen(pair->measured.normal);
    cpVect moved = cpvsub(offset_of(pair), pair->offset);
    double turned = angle_of(pair) - pair->angle;
    double swept = fabs(turned) * (double)pair->reach;
    double opened = cpvdot(moved, normal);
    pair->least_gap = (float)((double)pair->gap + opened - swept);
    pair->touch = pair->measured;
    pair->touch.normal = cop_narrow(cpvrotate(normal, turn_of(pair)));
    for (int i = 0; i < 2; i++) {
        pair->touch.gaps[i] += (float)(opened + turned * (double)pair->measured.levers[1][i]);
        pair->touch.levers[0][i] += (float)cpvcross(moved, normal);
    }
    return fabs(moved.x) + fabs(moved.y) + swept;
}

void cop_pair_review(cop_pair *pair) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    pair->stale = true;
    pair->sensor = a->collider->sensor || b->collider->sensor;
    pair->one_way = a->collider->one_way || b->collider->one_way;
    pair->round = cop_part_is_round(a) && cop_part_is_round(b);
    pair->reach = (float)cop_part_reach(b);
    pair->mixture = cop_materials_mix(a->collider, b->collider);
}

void cop_pair_let_go(cop_world_data *world, cop_pair *pair) {
    pair->active = pair->pushed = pair->bounced = false;
    pair->impulses[0] = pair->impulses[1] = pair->friction_impulse = pair->impulse = 0;
    pair->preloads[0] = pair->preloads[1] = pair->misplaced = 0;
    cop_pair_set_touching(world, pair, false);
}
