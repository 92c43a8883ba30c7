/* The calls that make joints: each turns a def into a plan. */
#include "physics/bodies/body.h"
#include "physics/joints/joints.h"

#define MAX_RATIO 1000.0
#define MOUSE_ACCELERATION 500.0
#define MIN_GROOVE 1e-3
#define WHEEL_DAMPING 0.7f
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

/* Puts one side's anchor where the other's is. */
static void match_anchor(cop_joint_plan *plan, int side) {
    plan->anchors[side] =
        cpTransformPoint(cpTransformInverse(cop_joint_space(plan->bodies[side])), cop_joint_anchor(plan, !side));
}

static const char *take_length(cop_joint_plan *plan, cop_vec2 anchor, cop_vec2 other_anchor, float length) {
    if (!cop_is_in_reach(anchor) || !cop_is_in_reach(other_anchor) || !cop_is_within(length, 0, COP_REACH)) {
        return "the anchors must be within 1e7 of 0, and length from 0 to 1e7";
    }
    plan->high = plan->rest =
        length > 0 ? (double)length : cpvdist(cop_joint_anchor(plan, 0), cop_joint_anchor(plan, 1));
    return NULL;
}

static const char *take_spring(cop_joint_plan *plan, float frequency, float damping) {
    plan->frequency = (double)frequency;
    plan->damping = (double)damping;
    bool sound = cop_is_within(frequency, 0, COP_REACH) && cop_is_within(damping, 0, COP_REACH);
    return sound ? NULL : "frequency and damping must be from 0 to 1e7";
}

static const char *take_motor(cop_joint_plan *plan, float speed, cop_optional given_limit, double usual_limit) {
    bool slides = plan->type == COP_JOINT_PRISMATIC;
    float limit = cop_optional_or(given_limit, 0);
    plan->driven = speed != 0 || given_limit.given;
    plan->speed = (double)speed * (slides ? 1 : COP_RADIANS_PER_DEGREE);
    plan->motor_limit = given_limit.given ? cop_force_limit(limit) : usual_limit;
    if (cop_is_within(speed, -COP_REACH, COP_REACH) && cop_is_within(limit, 0, COP_MAX_FORCE)) {
        return NULL;
    }
    return slides ? "speed must be within 1e7 of 0, and a COP_FORCE_LIMIT() from 0 to 1e14"
                  : "speed must be within 1e7 of 0, and a COP_TORQUE_LIMIT() from 0 to 1e14";
}

static const char *take_axis(cop_joint_plan *plan, cop_vec2 anchor, cop_vec2 axis, cpVect usual) {
    match_anchor(plan, 0);
    plan->axis = axis.x == 0 && axis.y == 0 ? usual : cop_widen(axis);
    return cop_is_in_reach(anchor) && cop_is_in_reach(axis) ? NULL : "the anchor and the axis must be within 1e7 of 0";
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
    plan.low = (double)own.min_length;
    if (!fault && !cop_is_within(own.min_length, 0, own.rope ? (double)(float)plan.rest : 0)) {
        fault = "min_length is for a rope, and must be from 0 to its length";
    }
    return finish(&plan, fault, __func__);
}

cop_joint cop_spring_joint_create(cop_node node, cop_node other, const cop_spring_joint_def *def) {
    cop_spring_joint_def own = def ? *def : (cop_spring_joint_def){0};
    cop_joint_plan plan = plan_of(COP_JOINT_SPRING, own.anchor, own.other_anchor, own.collide);
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    const char *fault = take_length(&plan, own.anchor, own.other_anchor, own.length);
    fault = fault ? fault : take_spring(&plan, cop_or(own.frequency, DEFAULT_FREQUENCY), own.damping);
    return finish(&plan, fault, __func__);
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
    cop_joint_plan plan = {.type = COP_JOINT_MOTOR, .max_force = HUGE_VAL, .collide = own.collide};
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    const char *fault = take_motor(&plan, own.speed, own.given_torque_limit, HUGE_VAL);
    plan.driven = true;
    return finish(&plan, fault, __func__);
}

cop_joint cop_prismatic_joint_create(cop_node node, cop_node other, const cop_prismatic_joint_def *def) {
    cop_prismatic_joint_def own = def ? *def : (cop_prismatic_joint_def){0};
    cop_joint_plan plan = plan_of(COP_JOINT_PRISMATIC, own.anchor, own.anchor, own.collide);
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.limited = own.limited;
    plan.low = (double)own.min_translation;
    plan.high = (double)own.max_translation;
    const char *fault = take_axis(&plan, own.anchor, own.axis, cpv(1, 0));
    fault = fault ? fault : take_spring(&plan, own.frequency, own.damping);
    fault = fault ? fault : take_motor(&plan, own.speed, own.given_force_limit, HUGE_VAL);
    if (!cop_is_in_reach((cop_vec2){own.min_translation, own.max_translation}) || plan.low > plan.high) {
        fault = "the translations must be within 1e7 of 0, with min_translation at most max_translation";
    }
    return finish(&plan, fault, __func__);
}

cop_joint cop_wheel_joint_create(cop_node wheel, cop_node chassis, const cop_wheel_joint_def *def) {
    cop_wheel_joint_def own = def ? *def : (cop_wheel_joint_def){0};
    cop_joint_plan plan = plan_of(COP_JOINT_WHEEL, own.anchor, own.anchor, own.collide);
    if (!find_bodies(wheel, chassis, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.limited = true;
    plan.high = own.travel > 0 ? (double)own.travel : cop_wheel_radius(plan.bodies[1]);
    plan.low = -plan.high;
    const char *fault = take_axis(&plan, own.anchor, own.axis, cpv(0, 1));
    fault = fault ? fault
                  : take_spring(&plan, cop_or(own.frequency, DEFAULT_FREQUENCY), cop_or(own.damping, WHEEL_DAMPING));
    fault = fault ? fault : take_motor(&plan, own.speed, own.given_torque_limit, -1);
    return finish(&plan, cop_is_within(own.travel, 0, COP_REACH) ? fault : "travel must be from 0 to 1e7", __func__);
}

cop_joint cop_rotary_spring_joint_create(cop_node node, cop_node other, const cop_rotary_spring_joint_def *def) {
    cop_rotary_spring_joint_def own = def ? *def : (cop_rotary_spring_joint_def){0};
    cop_joint_plan plan = {.type = COP_JOINT_ROTARY_SPRING, .max_force = HUGE_VAL, .collide = own.collide};
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.rest = (double)own.angle * COP_RADIANS_PER_DEGREE;
    const char *fault = take_spring(&plan, cop_or(own.frequency, DEFAULT_FREQUENCY), own.damping);
    bool sound = cop_is_within(own.angle, -COP_REACH, COP_REACH);
    return finish(&plan, sound ? fault : "angle must be within 1e7 of 0", __func__);
}

cop_joint cop_ratchet_joint_create(cop_node node, cop_node other, const cop_ratchet_joint_def *def) {
    cop_ratchet_joint_def own = def ? *def : (cop_ratchet_joint_def){0};
    cop_joint_plan plan = {.type = COP_JOINT_RATCHET, .max_force = HUGE_VAL, .collide = own.collide};
    if (!find_bodies(node, other, &plan, __func__)) {
        return (cop_joint){0};
    }
    plan.tooth = (double)own.tooth * COP_RADIANS_PER_DEGREE;
    plan.ratio = own.counterclockwise ? -1 : 1;
    return finish(&plan, cop_is_within(own.tooth, 0, COP_REACH) ? NULL : "tooth must be from 0 to 1e7", __func__);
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
    bool sound = cop_is_in_reach(own.point) && cop_is_within(own.max_force, 0, COP_MAX_FORCE);
    return finish(&plan, sound ? NULL : "point must be within 1e7 of 0, and max_force from 0 to 1e14", __func__);
}
