/* The public calls on joints: each turns a def into a plan. */
#include "physics/bodies/body.h"
#include "physics/joints/joints.h"

#define MAX_FORCE (COP_REACH * COP_REACH)
#define MAX_RATIO 1000.0
#define MOUSE_ACCELERATION 500.0
#define MIN_GROOVE 1e-3
enum { DEFAULT_FREQUENCY = 2 };

/* Fills in the plan's bodies. */
static bool find_bodies(cop_node node, cop_node other, cop_joint_plan *plan, const char *call) {
    cop_body *body = cop_body_require(node, call);
    if (!body) {
        return false;
    }
    cop_core *core = body->world->core;
    plan->bodies[1] = body;
    if (!COP_SAME(other, body->world->base.node)) {
        if (!cop_node_is_alive(other)) {
            return cop_error_stale_for(core, other.id, call, "other node");
        }
        plan->bodies[0] = cop_body_find(other);
        if (!plan->bodies[0] || plan->bodies[0]->world != body->world) {
            return cop_error(core, call,
                             "the other node must have a body in the same world, or be the world's own node");
        }
        cop_body_follow(plan->bodies[0], false);
    }
    if (plan->bodies[0] == body) {
        return cop_error(core, call, "a body cannot be joined to itself");
    }
    return body->type == COP_BODY_DYNAMIC || (plan->bodies[0] && plan->bodies[0]->type == COP_BODY_DYNAMIC) ||
           cop_error(core, call, "a joint needs a dynamic body, as it can move no other");
}

static cop_joint finish(const cop_joint_plan *plan, const char *fault, const char *call) {
    cop_world_data *world = plan->bodies[1]->world;
    const cop_joint_data *joint = fault ? NULL : cop_joint_make(world, plan);
    if (!joint) {
        cop_error(world->core, call, "%s", fault ? fault : "out of memory");
        return (cop_joint){0};
    }
    return joint->handle;
}

static cop_joint_plan plan_of(cop_joint_type type, cop_vec2 anchor, cop_vec2 other_anchor, bool collide) {
    return (cop_joint_plan){.type = type,
                            .anchors = {cop_widen(other_anchor), cop_widen(anchor)},
                            .max_force = HUGE_VAL,
                            .collide = collide};
}

static cpVect anchor_in_world(const cop_joint_plan *plan, int side) {
    return cpTransformPoint(cop_joint_space(plan->bodies[side]), plan->anchors[side]);
}

/* Puts one side's anchor where the other's is. */
static void match_anchor(cop_joint_plan *plan, int side) {
    plan->anchors[side] =
        cpTransformPoint(cpTransformInverse(cop_joint_space(plan->bodies[side])), anchor_in_world(plan, !side));
}

static const char *take_length(cop_joint_plan *plan, cop_vec2 anchor, cop_vec2 other_anchor, float length) {
    if (!cop_is_in_reach(anchor) || !cop_is_in_reach(other_anchor) || !cop_is_within(length, 0, COP_REACH)) {
        return "the anchors must be within 1e7 of 0, and length from 0 to 1e7";
    }
    plan->high = plan->rest = length > 0 ? (double)length : cpvdist(anchor_in_world(plan, 0), anchor_in_world(plan, 1));
    return NULL;
}

cop_joint cop_pivot_joint_create(cop_node node, cop_node other, const cop_pivot_joint_def *def) {
    cop_pivot_joint_def own = def ? *def : (cop_pivot_joint_def){0};
    cop_joint_plan plan = plan_of(COP_JOINT_PIVOT, own.anchor, own.anchor, own.collide);
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    match_anchor(&plan, 0);
    plan.limited = own.limited;
    plan.low = (double)own.min_angle * COP_RADIANS_PER_DEGREE;
    plan.high = (double)own.max_angle * COP_RADIANS_PER_DEGREE;
    bool sound = cop_is_in_reach(own.anchor) && cop_is_in_reach((cop_vec2){own.min_angle, own.max_angle}) &&
                 own.min_angle <= own.max_angle;
    return finish(&plan,
                  sound ? NULL : "the anchor and the angles must be within 1e7 of 0, with min_angle at most max_angle",
                  __func__);
}

cop_joint cop_distance_joint_create(cop_node node, cop_node other, const cop_distance_joint_def *def) {
    cop_distance_joint_def own = def ? *def : (cop_distance_joint_def){0};
    cop_joint_plan plan = plan_of(own.rope ? COP_JOINT_ROPE : COP_JOINT_ROD, own.anchor, own.other_anchor, own.collide);
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    const char *fault = take_length(&plan, own.anchor, own.other_anchor, own.length);
    if (!fault && plan.rest == 0) {
        fault = "the anchors are in one place; give a length, or use a pivot joint";
    }
    return finish(&plan, fault, __func__);
}

cop_joint cop_spring_joint_create(cop_node node, cop_node other, const cop_spring_joint_def *def) {
    cop_spring_joint_def own = def ? *def : (cop_spring_joint_def){0};
    cop_joint_plan plan = plan_of(COP_JOINT_SPRING, own.anchor, own.other_anchor, own.collide);
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.frequency = (double)cop_or(own.frequency, DEFAULT_FREQUENCY);
    plan.damping = (double)own.damping;
    bool sound = cop_is_within(own.frequency, 0, COP_REACH) && cop_is_within(own.damping, 0, COP_REACH);
    const char *fault = take_length(&plan, own.anchor, own.other_anchor, own.length);
    return finish(&plan, sound ? fault : "frequency and damping must be from 0 to 1e7", __func__);
}

cop_joint cop_groove_joint_create(cop_node node, cop_node other, const cop_groove_joint_def *def) {
    cop_groove_joint_def own = def ? *def : (cop_groove_joint_def){0};
    cop_joint_plan plan = plan_of(COP_JOINT_GROOVE, own.anchor, own.from, own.collide);
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.axis = cpvsub(cop_widen(own.to), plan.anchors[0]);
    bool sound = cop_is_in_reach(own.anchor) && cop_is_in_reach(own.from) && cop_is_in_reach(own.to) &&
                 cpvlength(plan.axis) >= MIN_GROOVE;
    return finish(&plan, sound ? NULL : "the points must be within 1e7 of 0, and the groove's two ends apart",
                  __func__);
}

cop_joint cop_motor_joint_create(cop_node node, cop_node other, const cop_motor_joint_def *def) {
    cop_motor_joint_def own = def ? *def : (cop_motor_joint_def){0};
    cop_joint_plan plan = {.type = COP_JOINT_MOTOR, .driven = true, .max_force = HUGE_VAL, .collide = own.collide};
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.speed = (double)own.speed * COP_RADIANS_PER_DEGREE;
    float torque = cop_optional_or(own.given_torque_limit, 0);
    plan.motor_limit = own.given_torque_limit.given ? (double)torque : HUGE_VAL;
    bool sound = cop_is_within(own.speed, -COP_REACH, COP_REACH) && cop_is_within(torque, 0, MAX_FORCE);
    return finish(&plan, sound ? NULL : "speed must be within 1e7 of 0, and a COP_TORQUE_LIMIT() from 0 to 1e14",
                  __func__);
}

cop_joint cop_gear_joint_create(cop_node node, cop_node other, const cop_gear_joint_def *def) {
    cop_gear_joint_def own = def ? *def : (cop_gear_joint_def){0};
    cop_joint_plan plan = {.type = COP_JOINT_GEAR, .max_force = HUGE_VAL, .collide = own.collide};
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.ratio = (double)cop_or(own.ratio, 1);
    bool sound = fabs(plan.ratio) >= 1 / MAX_RATIO && fabs(plan.ratio) <= MAX_RATIO;
    return finish(&plan, sound ? NULL : "ratio must be from 0.001 to 1000, of either sign", __func__);
}

cop_joint cop_mouse_joint_create(cop_node node, const cop_mouse_joint_def *def) {
    cop_mouse_joint_def own = def ? *def : (cop_mouse_joint_def){0};
    cop_joint_plan plan = plan_of(COP_JOINT_MOUSE, own.point, own.point, true);
    const cop_body *body = cop_body_require(node, __func__);
    if (!body || !find_bodies(node, body->world->base.node, &plan, __func__)) {
        return (cop_joint){0};
    }
    match_anchor(&plan, 1);
    plan.max_force =
        own.max_force > 0 ? (double)own.max_force : MOUSE_ACCELERATION * body->world->meter * body->solid.m;
    bool sound = cop_is_in_reach(own.point) && cop_is_within(own.max_force, 0, MAX_FORCE);
    return finish(&plan, sound ? NULL : "point must be within 1e7 of 0, and max_force from 0 to 1e14", __func__);
}

static cop_joint_data *find(cop_joint joint) {
    const cop_physics_module *physics = cop_module_of(joint.id, COP_MODULE_PHYSICS);
    return physics ? cop_table_get(&physics->joint_handles, joint.id) : NULL;
}

void cop_joint_destroy(cop_joint joint) {
    cop_joint_data *data = find(joint);
    if (data) {
        cop_joint_end(data, "was destroyed");
    }
}

bool cop_joint_is_alive(cop_joint joint) {
    return find(joint) != NULL;
}

/* The plan of a joint whose type has its bit in `types`, with its bodies woken, or null after an error. */
static cop_joint_plan *plan_to_change(cop_joint joint, unsigned types, bool sound, const char *range,
                                      const char *call) {
    cop_joint_data *data = find(joint);
    if (!data) {
        cop_error_stale(joint.id, call, "joint");
    } else if (!(types & 1U << data->plan.type)) {
        cop_error(data->world->core, call, "this call is for another kind of joint");
    } else if (!sound) {
        cop_error(data->world->core, call, "the value must be %s", range);
    } else {
        cop_joint_wake(data);
        return &data->plan;
    }
    return NULL;
}

void cop_joint_set_target(cop_joint joint, cop_vec2 target) {
    cop_joint_plan *plan =
        plan_to_change(joint, 1U << COP_JOINT_MOUSE, cop_is_in_reach(target), "within 1e7 of 0", __func__);
    if (plan) {
        plan->anchors[0] = cop_widen(target);
    }
}

void cop_joint_set_speed(cop_joint joint, float degrees_a_second) {
    bool sound = cop_is_within(degrees_a_second, -COP_REACH, COP_REACH);
    cop_joint_plan *plan = plan_to_change(joint, 1U << COP_JOINT_MOTOR, sound, "within 1e7 of 0", __func__);
    if (plan) {
        plan->speed = (double)degrees_a_second * COP_RADIANS_PER_DEGREE;
    }
}

void cop_joint_set_length(cop_joint joint, float length) {
    unsigned types = 1U << COP_JOINT_ROD | 1U << COP_JOINT_ROPE | 1U << COP_JOINT_SPRING;
    cop_joint_plan *plan = plan_to_change(joint, types, cop_is_within(length, 0, COP_REACH), "from 0 to 1e7", __func__);
    if (plan) {
        plan->high = plan->rest = (double)length;
    }
}

void cop_joint_set_max_force(cop_joint joint, float force) {
    bool sound = cop_is_within(force, 0, MAX_FORCE);
    cop_joint_plan *plan = plan_to_change(joint, ~(1U << COP_JOINT_SPRING), sound, "from 0 to 1e14", __func__);
    if (plan) {
        *(plan->type == COP_JOINT_MOTOR ? &plan->motor_limit : &plan->max_force) =
            (double)force < (double)(float)MAX_FORCE ? (double)force : HUGE_VAL;
    }
}

float cop_joint_force(cop_joint joint) {
    cop_joint_data *data = find(joint);
    if (!data) {
        cop_error_stale(joint.id, __func__, "joint");
        return 0;
    }
    const cop_joint_effort *effort = &data->effort;
    double impulse = cop_joint_only_turns(data->plan.type) ? fabs(effort->angular) : cpvlength(effort->linear);
    return impulse > 0 ? (float)cpfmin(impulse / effort->seconds, (double)FLT_MAX) : 0;
}
