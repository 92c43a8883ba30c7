/* Makes, wakes and ends bodies. */
#include "physics/bodies/body.h"

#include "physics/bodies/pairs.h"
#include "physics/bodies/parts.h"
#include "physics/joints/joints.h"

cop_body *cop_body_find(cop_node node) {
    cop_spot spot;
    cop_physics_object *object = cop_node_locate(node, &spot) ? cop_physics_object_at(spot.store, spot.index) : NULL;
    return object && !object->is_world ? (cop_body *)object : NULL;
}

cop_body *cop_body_require(cop_node node, const char *call) {
    cop_spot spot;
    cop_body *body = cop_body_find(node);
    if (body) {
        cop_body_follow(body, false);
    } else if (cop_node_require(node, call, &spot)) {
        cop_error(spot.store->core, call, "the node has no body; give it one with cop_body_add");
    }
    return body;
}

const char *cop_body_fault_of_node(cop_spot spot) {
    const cop_physics_object *object = cop_physics_object_at(spot.store, spot.index);
    if (object) {
        return object->is_world ? "the node has a physics world; put the body on a child of it"
                                : "the node has a body already; add to it with cop_collider_create";
    }
    return cop_world_above(spot.store, spot.index)
               ? NULL
               : "no node above this one has a physics world; make one with cop_physics_create";
}

cop_body *cop_body_make(cop_world_data *world, cop_spot spot, const cop_body_def *def) {
    cop_core *core = world->core;
    cop_physics_module *physics = world->base.physics;
    cop_node node = cop_store_handle(spot.store, spot.index);
    size_t count = (size_t)world->bodies.count + 1;
    if (!cop_array_reserve(core, &world->bodies, count) || !cop_set_reserve(core, &world->moved, count) ||
        !cop_array_reserve(core, &world->sorted, 2 * count) || !cop_array_reserve(core, &world->movers, count) ||
        !cop_solver_reserve_bodies(world, count)) {
        return NULL;
    }
    cop_body *body = cop_take(core, sizeof *body);
    if (!body || !cop_spot_attach(spot, COP_ATTACHMENT_BODY, body)) {
        cop_give_back(core, body, sizeof *body);
        return NULL;
    }
    *body = (cop_body){
        .base = {.node = node, .physics = physics},
        .solid = {.transform = cpTransformIdentity},
        .world = world,
        .type = def->type,
        .paused = (cop_spot_state(spot) & COP_STATE_PAUSED) != 0,
        .awake = true,
        .fixed_rotation = def->fixed_rotation,
        .no_sleep = def->no_sleep,
        .bullet = def->bullet,
        .mass = (double)def->mass,
        .damping = (double)def->damping,
        .angular_damping = (double)def->angular_damping,
        .gravity_scale = def->weightless ? 0 : (double)cop_optional_or(def->given_gravity_scale, 1),
        .stretch = cpTransformIdentity,
        .index = world->bodies.count,
        .serial = ++physics->serial,
    };
    world->bodies.items[world->bodies.count++] = body;
    cop_body_follow(body, true);
    cop_body_weigh(body);
    return body;
}

void cop_body_end(cop_body *body) {
    cop_world_data *world = body->world;
    cop_body_leave_map(body);
    while (body->joints) {
        cop_joint_end(body->joints->pair, "ended with one of its bodies");
    }
    while (body->colliders) {
        cop_collider_end(body->colliders, "ended with its body");
    }
    cop_character_end(body);
    cop_body *last = world->bodies.items[--world->bodies.count];
    world->bodies.items[body->index] = last;
    last->index = body->index;
    cop_set_remove(&world->moved, &body->in_moved);
    cop_physics_object_bury(&body->base);
}

void cop_body_wake(cop_body *body) {
    body->awake = true;
    body->rested = 0;
}

static void wake_joined(const cop_body *body) {
    for (const cop_link *link = body->joints; link; link = link->next) {
        if (link->other) {
            cop_body_wake(link->other);
        }
    }
}

void cop_body_wake_with_neighbours(cop_body *body) {
    cop_body_wake(body);
    body->disturbed = true;
    wake_joined(body);
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_link *link = collider->contacts; link; link = link->next) {
            const cop_link *touching = ((const cop_contact_data *)link->pair)->pairs;
            if (touching && ((const cop_pair *)touching->pair)->solid) {
                cop_body_wake(((cop_collider_data *)link->other)->body);
            }
        }
    }
}

void cop_body_set_present(cop_body *body, bool present) {
    if (body->present == present) {
        return;
    }
    body->present = present;
    body->stepped = false;
    cop_body_wake_with_neighbours(body);
    for (cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (cop_part *part = collider->parts; part; part = part->next) {
            if (present) {
                cop_part_move(part);
            } else {
                cop_part_take_out(part);
            }
        }
    }
}

void cop_body_change_type(cop_body *body, cop_body_type type) {
    cop_body_set_present(body, false);
    body->type = type;
    if (type == COP_BODY_STATIC) {
        body->solid.v = cpvzero;
        body->solid.w = 0;
    }
    body->solid.f = cpvzero;
    body->solid.t = 0;
    body->own = (cop_stance){body->solid.v, body->solid.w};
    cop_body_weigh(body);
    cop_body_follow(body, true);
}

void cop_body_place(cop_body *body, cop_stance stance) {
    cpBody *solid = &body->solid;
    cpVect turn = cop_turn(stance.angle);
    solid->transform = cpTransformNew(turn.x, turn.y, -turn.y, turn.x, stance.position.x, stance.position.y);
    solid->p = cpTransformPoint(solid->transform, solid->cog);
    solid->a = stance.angle;
}

void cop_body_shift(cop_body *body, cpVect way) {
    body->solid.p = cpvadd(body->solid.p, way);
    body->solid.transform.tx += way.x;
    body->solid.transform.ty += way.y;
    cop_body_move_parts(body);
}

void cop_body_go_to_end_of_path(cop_body *body) {
    cop_body_place(body, (cop_stance){cpvzero, body->path.angle + body->path.turn});
    cpVect origin = cpvsub(cop_path_center(&body->path, 1), body->solid.p);
    cop_body_shift(body, cpBBClampVect(cpBBNewForCircle(cpvzero, COP_REACH), origin));
}
