/* A character's hold on the ground: how it lands and takes off, and what the game does to either between steps. */
#include "physics/bodies/body.h"
#include "physics/characters/character.h"
#include "scene/properties.h"

/* In slops: how near it must be put to the ground to stand there. */
#define NEAR_GROUND 2.0
/* In metres. Ground that is teleported farther leaves its rider behind. */
#define MAX_TOW 1.0
/* Static ground that is moved at least this often is taken to be travelling. */
enum { MAX_TOW_STEPS = 4 };

cpVect cop_body_point_velocity(const cop_body *body, cpVect point) {
    const cpBody *solid = &body->solid;
    double seconds = body->world->solver.seconds;
    if (body->paused || solid->w == 0 || seconds == 0) {
        return body->paused ? cpvzero : solid->v;
    }
    cpVect arm = cpvsub(point, solid->p);
    return cpvadd(solid->v, cpvmult(cpvsub(cpvrotate(arm, cop_turn(solid->w * seconds)), arm), 1 / seconds));
}

/* As the ground turns beneath a round corner, it is the centre of the corner that goes round with it. */
cpVect cop_footing_anchor(const cop_footing *footing) {
    return cpvadd(footing->point, cpvmult(footing->normal, footing->radius));
}

void cop_character_set_footing(cop_character *character, const cop_obstacle *ground) {
    const cop_collider_data *last = cop_character_ground(character);
    if (!last || last->body != ground->part->body) {
        character->towed = cpvzero;
    }
    character->standing = true;
    character->footing = (cop_footing){
        .ground = ground->part->collider->handle,
        .own = ground->own->collider->handle,
        .normal = ground->normal,
        .point = ground->point,
        .radius = cop_part_radius(ground->own),
        .place = ground->part->body->solid.transform,
    };
}

void cop_character_read_ground(cop_character *character, double rise) {
    const cop_collider_data *ground = cop_character_ground(character);
    const cop_body *body = ground->body;
    character->carried = cop_body_point_velocity(body, cop_footing_anchor(&character->footing));
    character->belt =
        (double)ground->material.surface_speed * cpvdot(cpvperp(character->footing.normal), character->right);
    /* A light plank must not lend its speed to a heavy character. The solver shares out what they have. */
    if (cop_body_yields(body) && !(body->character && body->character->due == character->due)) {
        double own = cpvdot(character->carried, character->up);
        character->carried = cpvadd(character->carried, cpvmult(character->up, cpfmin(rise, cpfmax(own, 0)) - own));
    }
}

void cop_character_keep_pace(cop_character *character) {
    cpVect tangent = cop_character_tangent(character, character->footing.normal);
    character->body->solid.v = cpvadd(character->carried, cpvmult(tangent, character->pace + character->belt));
}

void cop_character_land(cop_character *character, const cop_obstacle *ground, double speed) {
    cop_character_set_footing(character, ground);
    cpVect velocity = character->body->solid.v;
    cpVect beneath = cop_body_point_velocity(ground->part->body, cop_footing_anchor(&character->footing));
    double sliding = cpvdot(cpvsub(velocity, beneath), character->right);
    cpVect tangent = cop_character_tangent(character, ground->normal);
    cop_character_read_ground(character, cpvdot(cpvsub(velocity, cpvmult(tangent, sliding)), character->up));
    character->pace = speed - cpvdot(cpvadd(character->carried, character->towed), character->right) - character->belt;
    character->lead = character->load = 0;
    character->towed_at = character->body->world->steps;
    cop_character_keep_pace(character);
}

void cop_character_take_off(cop_character *character) {
    cop_body *body = character->body;
    if (body->world->steps - character->towed_at > MAX_TOW_STEPS) {
        character->towed = cpvzero;
    }
    double towed = cpvdot(character->towed, character->right);
    body->solid.v = cpvadd(body->solid.v, cpvmult(character->right, towed));
    character->standing = false;
    character->drift = cpvdot(character->carried, character->right) + character->belt + towed;
    character->fallen = 0;
    character->slide = cpvzero;
}

void cop_character_lose_drift(cop_character *character, cpVect before) {
    double left = character->drift + cpvdot(cpvsub(character->body->solid.v, before), character->right);
    character->drift = cpfclamp(left, cpfmin(character->drift, 0), cpfmax(character->drift, 0));
}

/* Nothing is known of how it came to be where it is. */
static void start_afresh(cop_character *character) {
    const cop_body *body = character->body;
    cpVect from = cpvzero;
    character->standing = false;
    character->drift = character->fallen = 0;
    character->slide = character->towed = cpvzero;
    cop_obstacle ground = cop_character_descend(character, &from, NEAR_GROUND * body->world->slop);
    if (ground.part) {
        cpVect parting = cpvsub(body->solid.v, cop_body_point_velocity(ground.part->body, ground.point));
        if (cpvdot(parting, ground.normal) < COP_PARTING_SPEED * body->world->meter) {
            cop_character_land(character, &ground, cpvdot(body->solid.v, character->right));
        }
    }
}

/* Goes along with ground that has been put somewhere else. Returns false if that is too far. */
static bool follow_ground(cop_character *character, const cop_body *ground) {
    const cop_world_data *world = ground->world;
    cop_footing *footing = &character->footing;
    cpTransform from = footing->place;
    cpTransform to = ground->solid.transform;
    if (from.tx == to.tx && from.ty == to.ty && from.a == to.a && from.b == to.b) {
        return true;
    }
    cpTransform move = cpTransformMult(to, cpTransformRigidInverse(from));
    cpVect way = cpvsub(cpTransformPoint(move, cop_footing_anchor(footing)), cop_footing_anchor(footing));
    if (ground->type == COP_BODY_KINEMATIC || cpvlength(way) > MAX_TOW * world->meter) {
        return false;
    }
    cop_character_nudge(character, way, ground);
    footing->point = cpTransformPoint(move, footing->point);
    footing->normal = cpvnormalize(cpTransformVect(move, footing->normal));
    footing->place = to;
    uint64_t steps = world->steps - character->towed_at;
    if (ground->type == COP_BODY_STATIC && steps > 0) {
        bool travels = steps <= MAX_TOW_STEPS;
        character->towed = travels ? cpvmult(way, 1 / ((double)steps * world->solver.seconds)) : cpvzero;
        character->towed_at = world->steps;
    }
    return true;
}

/* The node just beneath the world's that the body's is, or is beneath. */
static uint32_t branch_of(const cop_body *body) {
    cop_spot spot = cop_physics_object_spot(&body->base);
    for (uint32_t i = 0; i < body->depth; i++) {
        spot = cop_spot_parent(spot);
    }
    return spot.index;
}

bool cop_character_rides_parent(const cop_character *character) {
    const cop_body *body = character->body;
    const cop_collider_data *ground = cop_character_ground(character);
    if (!ground || ground->body->type != COP_BODY_KINEMATIC || !body->present || body->paused || body->depth == 0) {
        return false;
    }
    cop_body_follow(ground->body, false);
    bool travels = !cpveql(ground->body->owed.position, cpvzero) || ground->body->owed.angle != 0;
    return ground->body->present && travels && branch_of(ground->body) == branch_of(body);
}

/* It has been thrown if it now goes up faster than it did, by more than gravity takes back in a step. */
static void take_velocity(cop_character *character) {
    cop_body *body = character->body;
    cpVect up = character->up;
    cpVect change = cpvsub(body->solid.v, character->velocity);
    double rise = cpvdot(body->solid.v, up);
    double ground_rise = cpvdot(character->carried, up);
    double least = cpvlength(body->world->gravity) * fabs(body->gravity_scale) * body->world->solver.seconds;
    least += 1e-6 * cpvlength(body->solid.v); /* The game sees floats. */
    if (rise - cpfmax(cpvdot(character->velocity, up), ground_rise) <= least) {
        character->pace += cpvdot(change, character->right);
        character->carried = cpvadd(character->carried, cpvmult(up, cpfmin(cpvdot(change, up), 0)));
        return;
    }
    /* An impulse adds to the ground's velocity. A jump that is set as a velocity is meant to do the same. */
    bool was_set = cpveql(body->own.position, body->solid.v);
    cop_character_take_off(character);
    double lift = (was_set ? cpfmax(ground_rise, 0) : 0) + cpfmax(cpvdot(character->towed, up), 0);
    body->solid.v = cpvadd(body->solid.v, cpvmult(up, lift));
    cop_character_lose_drift(character, cpvsub(body->solid.v, change));
}

void cop_character_catch_up(cop_character *character) {
    const cop_body *body = character->body;
    cop_character_orient(character);
    bool known = !character->lost && character->step == body->world->steps && body->stepped &&
                 cpvnear(cop_body_origin(body), character->origin, body->world->slop);
    if (known && character->standing) {
        const cop_collider_data *ground = cop_character_ground(character);
        known = ground && ground->body->present && follow_ground(character, ground->body) &&
                cop_character_can_stand(character, character->footing.normal);
    }
    if (!known) {
        start_afresh(character);
    } else if (character->standing) {
        take_velocity(character);
    } else {
        cop_character_lose_drift(character, character->velocity);
    }
    cop_character_remember(character);
}

void cop_character_remember(cop_character *character) {
    character->step = character->body->world->steps;
    character->lost = false;
    character->origin = cop_body_origin(character->body);
    character->velocity = character->body->solid.v;
}
