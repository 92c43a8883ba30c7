/* Walks a character: finds the ground beneath it, sets it down there, and gives it a velocity along that. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

/* The tangent of the steepest ground: how far it can fall away for each unit that is walked. */
#define STEEPEST_FALL 1.2
/* In metres a second. It is enough to keep to a lift that starts down at once. */
#define SETTLING_SPEED 1.5

enum { PROBES = 6 };

typedef struct footing {
    const cop_part *ground; /* Null for none. */
    cpVect normal, point;
    double drop; /* How far down it is. */
} footing;

static cpVect ground_velocity(const footing *at) {
    return at->ground ? cpBodyGetVelocityAtWorldPoint(&at->ground->body->solid, at->point) : cpvzero;
}

static bool is_leaving(const cop_body *body, const footing *at) {
    return cpvdot(cpvsub(body->solid.v, ground_velocity(at)), at->normal) > COP_PARTING_SPEED * body->world->meter;
}

/* `part` has been lowered by `reach`. */
static void feel(const cop_part *part, const cop_part *other, double reach, footing *highest) {
    cpCollisionID hint = 0;
    cop_manifold overlap;
    if (other->collider->sensor || !cop_parts_may_meet(part, other)) {
        return;
    }
    cop_parts_measure(other, part, 0, &hint, &overlap);
    if (overlap.gap > 0 || !cop_manifold_is_real(other, part, &overlap)) {
        return;
    }
    double slop = part->body->world->slop;
    double level = cpvdot(overlap.normal, cop_body_up(part->body));
    if (level <= COP_STEEPEST_GROUND || !cop_part_can_push(other, overlap.normal)) {
        return;
    }
    double drop = reach + overlap.gap / level;
    const cop_pair *pair = cop_link_find(part->pairs, part, other->pairs, other);
    bool passing = (pair && pair->dropped) || (other->collider->one_way && drop < -2 * slop && !(pair && pair->solid));
    if (!passing && (!highest->ground || drop < highest->drop)) {
        *highest = (footing){other, overlap.normal, overlap.points[0].at, drop};
    }
}

static footing find_footing(cop_body *body, double reach) {
    cpVect up = cop_body_up(body);
    footing highest = {0};
    cop_body_shift(body, cpvmult(up, -reach));
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->sensor ? NULL : collider->parts; part; part = part->next) {
            for (size_t i = 0; i < COP_COUNT_OF(body->world->trees); i++) {
                cop_box_search search;
                cop_box_search_begin(&search, &body->world->trees[i], part->shape->bb, cpvzero, UINT32_MAX);
                for (const cop_part *other; (other = cop_box_search_next(&search));) {
                    feel(part, other, reach, &highest);
                }
            }
        }
    }
    cop_body_shift(body, cpvmult(up, reach));
    return highest;
}

/* Whether it walked on the ground in the last step, and nothing has thrown it upward since. */
static bool is_striding(const cop_body *body) {
    cpVect up = cop_body_up(body);
    double thrown = cpvdot(body->solid.v, up) - fmax(cpvdot(body->stride.given, up), cpvdot(body->stride.carried, up));
    return body->stride.on_ground && body->world->steps - body->stride.step <= 1 &&
           thrown < COP_PARTING_SPEED * body->world->meter;
}

static footing set_down(cop_body *body, bool striding) {
    const cop_world_data *world = body->world;
    double pace = cpvlength(cpvsub(body->solid.v, body->stride.carried));
    double fall = striding ? (pace * STEEPEST_FALL + SETTLING_SPEED * world->meter) * world->seconds : 0;
    /* Little by little, since a deep overlap at a corner says nothing of which side was met first. */
    footing at = {0};
    for (int i = 0; i <= (striding ? PROBES : 0) && !at.ground; i++) {
        at = find_footing(body, fmin(fall, body->extent / 2) * i / PROBES + 2 * world->slop);
    }
    if (!at.ground || (!striding && is_leaving(body, &at))) {
        return (footing){0};
    }
    cop_body_shift(body, cpvmult(cop_body_up(body), -fmax(at.drop, 0)));
    return at;
}

bool cop_body_walk(cop_node node, float speed, float acceleration) {
    cop_body *body = cop_body_require(node, __func__);
    if (body && (body->type != COP_BODY_DYNAMIC || !cop_is_within(speed, -COP_REACH, COP_REACH) ||
                 !cop_is_within(acceleration, 0, COP_REACH))) {
        cop_error(body->world->core, __func__, "%s",
                  body->type != COP_BODY_DYNAMIC
                      ? "only a dynamic body can walk"
                      : "the speed must be within 1e7 of 0, and the acceleration from 0 to 1e7");
        return false;
    }
    if (!body || !body->present || body->paused) {
        return false;
    }
    double seconds = body->world->seconds * body->world->time_scale;
    cpVect up = cop_body_up(body);
    cpVect right = up.y > 0 ? cpvrperp(up) : cpvperp(up);
    bool striding = is_striding(body);
    footing at = set_down(body, striding);
    cpVect carried = ground_velocity(&at);
    double pace = cpvdot(cpvsub(body->solid.v, striding && at.ground ? body->stride.carried : carried), right);
    double wanted =
        acceleration > 0 ? cpflerpconst(pace, (double)speed, (double)acceleration * seconds) : (double)speed;
    if (at.ground) {
        /* The sub-steps will add gravity, whose mean share along a slope is taken off beforehand. */
        cpVect along = cpvperp(at.normal);
        double sliding = cpvdot(body->world->gravity, along) * body->gravity_scale * seconds;
        sliding *= (1 + 1.0 / body->world->solver.sub_steps) / 2;
        body->solid.v = cpvadd(carried, cpvmult(along, wanted / cpvdot(along, right) - sliding));
    } else {
        body->solid.v = cpvadd(body->solid.v, cpvmult(right, wanted - pace));
    }
    body->stride = (cop_stride){at.ground != NULL, body->world->steps, body->solid.v, carried};
    body->disturbed = true;
    cop_body_wake(body);
    return at.ground != NULL;
}
