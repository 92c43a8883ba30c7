/* The public calls on bodies: they check their values, and leave the rest to body.c. */
#include "physics/bodies/body.h"
#include "physics/bodies/parts.h"
#include "scene/properties.h"

#define MAX_PUSH (COP_REACH * COP_REACH)
#define MAX_GRAVITY_SCALE 1000.0

static bool is_signed(float value, double limit) {
    return cop_is_within(value, -limit, limit);
}

static cop_vec2 center_of(const cop_body_def *def) {
    return (cop_vec2){cop_optional_or(def->given_center_x, 0), cop_optional_or(def->given_center_y, 0)};
}

static const char *fault_of(const cop_body_def *def) {
    if ((unsigned)def->type > COP_BODY_STATIC) {
        return "type is not a cop_body_type";
    }
    if (!cop_is_in_reach(def->velocity) || !is_signed(def->angular_velocity, COP_REACH)) {
        return "velocity and angular_velocity must be within 1e7 of 0";
    }
    if (def->type == COP_BODY_STATIC && (def->velocity.x != 0 || def->velocity.y != 0 || def->angular_velocity != 0)) {
        return "a static body cannot have a velocity; make it kinematic";
    }
    if (!cop_is_within(def->mass, 0, COP_REACH) || !cop_is_within(def->damping, 0, COP_REACH) ||
        !cop_is_within(def->angular_damping, 0, COP_REACH)) {
        return "mass, damping and angular_damping must be from 0 to 1e7";
    }
    if (!is_signed(cop_optional_or(def->given_gravity_scale, 1), MAX_GRAVITY_SCALE)) {
        return "the gravity scale must be a COP_GRAVITY_SCALE() within 1000 of 0";
    }
    if (!cop_is_within(def->inertia, 0, MAX_PUSH)) {
        return "inertia must be from 0 to 1e14";
    }
    if (!cop_is_in_reach(center_of(def))) {
        return "the centre of mass must be a COP_LOCAL_CENTER() within 1e7 of 0";
    }
    if (!cop_is_within(def->max_speed, 0, COP_REACH) || !cop_is_within(def->max_angular_speed, 0, COP_REACH)) {
        return "max_speed and max_angular_speed must be from 0 to 1e7";
    }
    return NULL;
}

static void set_velocity(cop_body *body, cop_stance velocity) {
    body->own = velocity;
    body->solid.v = velocity.position;
    body->solid.w = body->type == COP_BODY_DYNAMIC && body->fixed_rotation ? 0 : velocity.angle;
    cop_body_wake(body);
}

static cop_stance own_velocity(const cop_body *body) {
    return body->type == COP_BODY_KINEMATIC ? body->own : (cop_stance){body->solid.v, body->solid.w};
}

static cop_body *make_whole(cop_spot spot, const cop_body_def *def, cop_parts *parts) {
    cop_world_data *world = cop_world_above(spot.store, spot.index);
    bool room =
        !parts->starved && cop_world_reserve_parts(world, parts->count) && cop_store_reserve_interpolation(spot.store);
    cop_body *body = room ? cop_body_make(world, spot, def) : NULL;
    if (!body) {
        return NULL;
    }
    if (parts->count > 0) {
        cop_collider_data *collider = cop_collider_make(body, &def->collider);
        if (!collider) {
            cop_body_end(body);
            return NULL;
        }
        cop_collider_take_parts(collider, parts);
    }
    body->inertia = (double)def->inertia / COP_RADIANS_PER_DEGREE;
    body->center = center_of(def);
    body->has_center = def->given_center_x.given || def->given_center_y.given;
    body->max_speed = (double)def->max_speed;
    body->max_spin = (double)def->max_angular_speed * COP_RADIANS_PER_DEGREE;
    cop_body_weigh(body);
    return body;
}

bool cop_body_add(cop_node node, const cop_body_def *def) {
    cop_body_def own = def ? *def : (cop_body_def){0};
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        cop_drop(cop_core_of(node.id), (cop_owned){own.contacts.user, own.contacts.drop});
        return false;
    }
    cop_parts parts = {.core = spot.store->core};
    const char *fault = cop_body_fault_of_node(spot);
    fault = fault ? fault : fault_of(&own);
    if (!fault && own.collider.type != COP_COLLIDER_NONE) {
        fault = cop_parts_add_def(&parts, &own.collider, cop_spot_box(spot));
    }
    cop_body *body = fault ? NULL : make_whole(spot, &own, &parts);
    if (!body) {
        cop_parts_free(&parts);
        return cop_refuse(spot.store->core, __func__, fault ? fault : "out of memory", &own.contacts);
    }
    body->base.handler = own.contacts;
    set_velocity(body, (cop_stance){cop_widen(own.velocity), (double)own.angular_velocity * COP_RADIANS_PER_DEGREE});
    if (own.type != COP_BODY_STATIC) {
        cop_node_set_interpolated(node, true);
    }
    return true;
}

void cop_body_remove(cop_node node) {
    cop_body *body = cop_body_find(node);
    if (body) {
        cop_body_end(body);
    }
}

bool cop_node_has_body(cop_node node) {
    return cop_body_find(node) != NULL;
}

/* The body, or null after reporting `fault` if the call's values are not `sound`. */
static cop_body *require_with(cop_node node, bool sound, const char *fault, const char *call) {
    cop_body *body = cop_body_require(node, call);
    if (body && !sound) {
        cop_error(body->world->core, call, "%s", fault);
        return NULL;
    }
    return body;
}

void cop_body_set_type(cop_node node, cop_body_type type) {
    cop_body *body = require_with(node, (unsigned)type <= COP_BODY_STATIC, "type is not a cop_body_type", __func__);
    if (body && body->type != type) {
        cop_body_change_type(body, type);
        if (type != COP_BODY_STATIC) {
            cop_node_set_interpolated(node, true);
        }
    }
}

cop_body_type cop_body_type_of(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? body->type : COP_BODY_STATIC;
}

bool cop_body_set_contact_handler(cop_node node, const cop_contact_handler *handler) {
    cop_contact_handler spare = handler ? *handler : (cop_contact_handler){0};
    cop_body *body = cop_body_require(node, __func__);
    if (body) {
        cop_contact_handler old = body->base.handler;
        body->base.handler = spare;
        spare = old;
    }
    cop_drop(cop_core_of(node.id), (cop_owned){spare.user, spare.drop});
    return body != NULL;
}

void cop_body_teleport(cop_node node, cop_vec2 position) {
    cop_body *body = require_with(node, cop_is_in_reach(position), "the position must be within 1e7 of 0", __func__);
    if (body) {
        cop_spot_set_position(cop_store_spot(body->base.physics->store, cop_id_index(node.id)), position);
        cop_body_follow(body, true);
    }
}

static cop_body *require_movable(cop_node node, bool sound, const char *call) {
    cop_body *body = require_with(node, sound, "the velocity must be within 1e7 of 0", call);
    if (body && body->type == COP_BODY_STATIC) {
        cop_error(body->world->core, call, "a static body cannot have a velocity; make it kinematic");
        return NULL;
    }
    return body;
}

void cop_body_set_velocity(cop_node node, cop_vec2 velocity) {
    cop_body *body = require_movable(node, cop_is_in_reach(velocity), __func__);
    if (body) {
        set_velocity(body, (cop_stance){cop_widen(velocity), own_velocity(body).angle});
    }
}

cop_vec2 cop_body_velocity(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? cop_narrow(body->solid.v) : (cop_vec2){0, 0};
}

void cop_body_set_angular_velocity(cop_node node, float degrees_a_second) {
    cop_body *body = require_movable(node, is_signed(degrees_a_second, COP_REACH), __func__);
    if (body) {
        set_velocity(body,
                     (cop_stance){own_velocity(body).position, (double)degrees_a_second * COP_RADIANS_PER_DEGREE});
    }
}

float cop_body_angular_velocity(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? (float)(body->solid.w / COP_RADIANS_PER_DEGREE) : 0;
}

static cop_body *require_limited(cop_node node, float limit, const char *call) {
    return require_with(node, cop_is_within(limit, 0, COP_REACH), "the speed must be from 0 to 1e7", call);
}

void cop_body_set_max_speed(cop_node node, float speed) {
    cop_body *body = require_limited(node, speed, __func__);
    if (body) {
        body->max_speed = (double)speed;
    }
}

float cop_body_max_speed(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? (float)body->max_speed : 0;
}

void cop_body_set_max_angular_speed(cop_node node, float degrees_a_second) {
    cop_body *body = require_limited(node, degrees_a_second, __func__);
    if (body) {
        body->max_spin = (double)degrees_a_second * COP_RADIANS_PER_DEGREE;
    }
}

float cop_body_max_angular_speed(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? (float)(body->max_spin / COP_RADIANS_PER_DEGREE) : 0;
}

/* `point` is null for the centre of mass. */
static void push(cop_node node, cop_vec2 linear, const cop_vec2 *point, float angular, bool sudden, const char *call) {
    bool sound = is_signed(linear.x, MAX_PUSH) && is_signed(linear.y, MAX_PUSH) && is_signed(angular, MAX_PUSH) &&
                 (!point || cop_is_in_reach(*point));
    cop_body *body = require_with(node, sound, "the push must be within 1e14 of 0, and its point within 1e7", call);
    if (!body || body->type != COP_BODY_DYNAMIC) {
        return;
    }
    cpBody *solid = &body->solid;
    cpVect along = cop_widen(linear);
    double around = point ? cpvcross(cpvsub(cop_widen(*point), solid->p), along) : (double)angular;
    if (sudden) {
        solid->v = cpvclamp(cpvadd(solid->v, cpvmult(along, solid->m_inv)), COP_REACH);
        solid->w = cpfclamp(solid->w + around * solid->i_inv, -COP_MAX_SPIN, COP_MAX_SPIN);
    } else {
        solid->f = cpvadd(solid->f, along);
        solid->t += around;
        body->world->has_forces = true;
    }
    if (!cpveql(along, cpvzero) || around != 0) {
        cop_body_wake(body);
    }
}

void cop_body_apply_impulse(cop_node node, cop_vec2 impulse) {
    push(node, impulse, NULL, 0, true, __func__);
}

void cop_body_apply_impulse_at(cop_node node, cop_vec2 impulse, cop_vec2 point) {
    push(node, impulse, &point, 0, true, __func__);
}

void cop_body_apply_angular_impulse(cop_node node, float impulse) {
    push(node, (cop_vec2){0, 0}, NULL, impulse, true, __func__);
}

void cop_body_apply_force(cop_node node, cop_vec2 force) {
    push(node, force, NULL, 0, false, __func__);
}

void cop_body_apply_force_at(cop_node node, cop_vec2 force, cop_vec2 point) {
    push(node, force, &point, 0, false, __func__);
}

void cop_body_apply_torque(cop_node node, float torque) {
    push(node, (cop_vec2){0, 0}, NULL, torque, false, __func__);
}

void cop_body_set_mass(cop_node node, float mass) {
    cop_body *body = require_with(node, cop_is_within(mass, 0, COP_REACH), "the mass must be from 0 to 1e7", __func__);
    if (body) {
        body->mass = (double)mass;
        cop_body_weigh(body);
    }
}

static float finite_or_zero(double value) {
    return isfinite(value) ? (float)cpfmin(value, (double)FLT_MAX) : 0;
}

float cop_body_mass(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? finite_or_zero(body->solid.m) : 0;
}

void cop_body_set_inertia(cop_node node, float inertia) {
    cop_body *body =
        require_with(node, cop_is_within(inertia, 0, MAX_PUSH), "the inertia must be from 0 to 1e14", __func__);
    if (body) {
        body->inertia = (double)inertia / COP_RADIANS_PER_DEGREE;
        cop_body_weigh(body);
    }
}

float cop_body_inertia(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? finite_or_zero(body->solid.i * COP_RADIANS_PER_DEGREE) : 0;
}

void cop_body_set_local_center(cop_node node, cop_vec2 center) {
    cop_body *body = require_with(node, cop_is_in_reach(center), "the centre must be within 1e7 of 0", __func__);
    if (body) {
        body->center = center;
        body->has_center = true;
        cop_body_weigh(body);
    }
}

void cop_body_reset_local_center(cop_node node) {
    cop_body *body = cop_body_require(node, __func__);
    if (body) {
        body->has_center = false;
        cop_body_weigh(body);
    }
}

cop_vec2 cop_body_local_center(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? cop_narrow(cpTransformVect(cpTransformInverse(body->stretch), body->solid.cog)) : (cop_vec2){0, 0};
}

cop_vec2 cop_body_center_of_mass(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? cop_narrow(body->solid.p) : (cop_vec2){0, 0};
}

void cop_body_set_damping(cop_node node, float damping, float angular_damping) {
    bool sound = cop_is_within(damping, 0, COP_REACH) && cop_is_within(angular_damping, 0, COP_REACH);
    cop_body *body = require_with(node, sound, "damping must be from 0 to 1e7", __func__);
    if (body) {
        body->damping = (double)damping;
        body->angular_damping = (double)angular_damping;
    }
}

float cop_body_damping(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? (float)body->damping : 0;
}

float cop_body_angular_damping(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? (float)body->angular_damping : 0;
}

void cop_body_set_gravity_scale(cop_node node, float scale) {
    cop_body *body =
        require_with(node, is_signed(scale, MAX_GRAVITY_SCALE), "the scale must be within 1000 of 0", __func__);
    if (body && body->gravity_scale != (double)scale) {
        body->gravity_scale = (double)scale;
        cop_body_wake(body);
    }
}

float cop_body_gravity_scale(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body ? (float)body->gravity_scale : 0;
}

void cop_body_set_fixed_rotation(cop_node node, bool fixed) {
    cop_body *body = cop_body_require(node, __func__);
    if (body) {
        body->fixed_rotation = fixed;
        cop_body_weigh(body);
    }
}

bool cop_body_has_fixed_rotation(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body && body->fixed_rotation;
}

void cop_body_set_bullet(cop_node node, bool bullet) {
    cop_body *body = cop_body_require(node, __func__);
    if (body) {
        body->bullet = bullet;
    }
}

bool cop_body_is_bullet(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body && body->bullet;
}

bool cop_body_is_sleeping(cop_node node) {
    const cop_body *body = cop_body_require(node, __func__);
    return body && body->type == COP_BODY_DYNAMIC && !body->awake;
}

void cop_body_set_sleeping(cop_node node, bool sleeping) {
    cop_body *body = cop_body_require(node, __func__);
    if (body && body->type == COP_BODY_DYNAMIC) {
        set_velocity(body, sleeping ? (cop_stance){0} : own_velocity(body));
        body->awake = !sleeping;
    }
}
