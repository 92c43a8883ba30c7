/* The calls on a joint that exists. */
#include "physics/bodies/body.h"
#include "physics/joints/joints.h"

/* Sets of types. */
enum {
    SLIDERS = 1U << COP_JOINT_PRISMATIC | 1U << COP_JOINT_WHEEL,
    SPRINGS = 1U << COP_JOINT_SPRING | 1U << COP_JOINT_ROTARY_SPRING,
    LINES = 1U << COP_JOINT_ROD | 1U << COP_JOINT_ROPE | 1U << COP_JOINT_SPRING,
    DRIVEN = SLIDERS | 1U << COP_JOINT_MOTOR,
    LIMITED = SLIDERS | 1U << COP_JOINT_PIVOT,
    RANGED = LIMITED | 1U << COP_JOINT_ROPE,
    RESTING = SLIDERS | 1U << COP_JOINT_ROTARY_SPRING,
};
#define ANY (~0U)

static cop_joint_data *find(cop_joint joint) {
    const cop_physics_module *physics = cop_module_of(joint.id, COP_MODULE_PHYSICS);
    return physics ? cop_table_get(&physics->joint_handles, joint.id) : NULL;
}

/* A joint whose type has its bit in `types`, or null after an error. */
static cop_joint_data *require(cop_joint joint, unsigned types, const char *call) {
    cop_joint_data *data = find(joint);
    if (!data) {
        cop_error_stale(joint.id, call, "joint");
    } else if (!(types & 1U << data->plan.type)) {
        cop_error(data->world->core, call, "this call is for another kind of joint");
        return NULL;
    }
    return data;
}

/* Its plan, with its bodies woken, or null after an error. */
static cop_joint_plan *plan_to_change(cop_joint joint, unsigned types, bool sound, const char *range,
                                      const char *call) {
    cop_joint_data *data = require(joint, types, call);
    if (data && !sound) {
        cop_error(data->world->core, call, "the value must be %s", range);
    } else if (data) {
        cop_joint_wake(data);
        return &data->plan;
    }
    return NULL;
}

/* Its plan, with its bodies where their nodes are. */
static const cop_joint_plan *plan_to_measure(cop_joint joint, const char *call) {
    const cop_joint_data *data = require(joint, ANY, call);
    for (int side = 0; data && side < 2; side++) {
        if (data->plan.bodies[side]) {
            cop_body_follow(data->plan.bodies[side], false);
        }
    }
    return data ? &data->plan : NULL;
}

static bool is_in_reach(float value) {
    return cop_is_within(value, -COP_REACH, COP_REACH);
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

void cop_joint_set_target(cop_joint joint, cop_vec2 target) {
    cop_joint_plan *plan =
        plan_to_change(joint, 1U << COP_JOINT_MOUSE, cop_is_in_reach(target), "within 1e7 of 0", __func__);
    if (plan) {
        plan->anchors[0] = cop_widen(target);
    }
}

cop_vec2 cop_joint_target(cop_joint joint) {
    const cop_joint_data *data = require(joint, 1U << COP_JOINT_MOUSE, __func__);
    return data ? cop_narrow(data->plan.anchors[0]) : (cop_vec2){0};
}

void cop_joint_set_length(cop_joint joint, float length) {
    cop_joint_plan *plan = plan_to_change(joint, LINES, cop_is_within(length, 0, COP_REACH), "from 0 to 1e7", __func__);
    if (plan) {
        plan->high = plan->rest = (double)length;
    }
}

float cop_joint_length(cop_joint joint) {
    const cop_joint_data *data = require(joint, LINES, __func__);
    return data ? (float)data->plan.high : 0;
}

/* From the game's unit of speed to the plan's. */
static double speed_unit(const cop_joint_plan *plan) {
    return plan->type == COP_JOINT_PRISMATIC ? 1 : COP_RADIANS_PER_DEGREE;
}

void cop_joint_set_speed(cop_joint joint, float speed) {
    /* A car that is braked in every step can still sleep. */
    const cop_joint_data *data = find(joint);
    if (data && data->plan.driven && data->plan.speed == 0 && speed == 0) {
        return;
    }
    cop_joint_plan *plan = plan_to_change(joint, DRIVEN, is_in_reach(speed), "within 1e7 of 0", __func__);
    if (plan) {
        plan->speed = (double)speed * speed_unit(plan);
        plan->driven = true;
    }
}

float cop_joint_speed(cop_joint joint) {
    const cop_joint_data *data = require(joint, DRIVEN, __func__);
    return data ? (float)(data->plan.speed / speed_unit(&data->plan)) : 0;
}

void cop_joint_coast(cop_joint joint) {
    cop_joint_data *data = require(joint, DRIVEN, __func__);
    if (data && data->plan.driven) {
        data->plan.driven = false;
        cop_joint_wake(data);
    }
}

bool cop_joint_is_coasting(cop_joint joint) {
    const cop_joint_data *data = require(joint, DRIVEN, __func__);
    return data && !data->plan.driven;
}

void cop_joint_set_motor_limit(cop_joint joint, float limit) {
    bool sound = cop_is_within(limit, 0, COP_MAX_FORCE);
    cop_joint_plan *plan = plan_to_change(joint, DRIVEN, sound, "from 0 to 1e14", __func__);
    if (plan) {
        plan->motor_limit = cop_force_limit(limit);
    }
}

float cop_joint_motor_limit(cop_joint joint) {
    const cop_joint_data *data = require(joint, DRIVEN, __func__);
    double limit = data ? cop_joint_motor_strength(&data->plan, cop_count_wheels(data->plan.bodies[0])) : 0;
    return (float)cpfmin(limit, COP_MAX_FORCE);
}

/* From the game's unit of limits and rests to the plan's. */
static double place_unit(const cop_joint_plan *plan) {
    return plan->type == COP_JOINT_PIVOT || plan->type == COP_JOINT_ROTARY_SPRING ? COP_RADIANS_PER_DEGREE : 1;
}

void cop_joint_set_limits(cop_joint joint, float min, float max) {
    const cop_joint_data *data = find(joint);
    bool rope = data && data->plan.type == COP_JOINT_ROPE;
    bool sound = cop_is_within(min, rope ? 0 : -COP_REACH, (double)max) && is_in_reach(max);
    const char *range = rope ? "from 0 to 1e7, with min at most max" : "within 1e7 of 0, with min at most max";
    cop_joint_plan *plan = plan_to_change(joint, RANGED, sound, range, __func__);
    if (plan) {
        double unit = place_unit(plan);
        plan->limited = true;
        plan->low = (double)min * unit;
        plan->high = (double)max * unit;
    }
}

float cop_joint_min_limit(cop_joint joint) {
    const cop_joint_data *data = require(joint, RANGED, __func__);
    return data ? (float)(data->plan.low / place_unit(&data->plan)) : 0;
}

float cop_joint_max_limit(cop_joint joint) {
    const cop_joint_data *data = require(joint, RANGED, __func__);
    return data ? (float)(data->plan.high / place_unit(&data->plan)) : 0;
}

void cop_joint_remove_limits(cop_joint joint) {
    cop_joint_plan *plan = plan_to_change(joint, LIMITED, true, "", __func__);
    if (plan) {
        plan->limited = false;
    }
}

bool cop_joint_is_limited(cop_joint joint) {
    const cop_joint_data *data = require(joint, RANGED, __func__);
    return data && (data->plan.limited || data->plan.type == COP_JOINT_ROPE);
}

void cop_joint_set_spring(cop_joint joint, float frequency, float damping) {
    bool sound = cop_is_within(frequency, 0, COP_REACH) && cop_is_within(damping, 0, COP_REACH);
    cop_joint_plan *plan = plan_to_change(joint, SPRINGS | SLIDERS, sound, "from 0 to 1e7", __func__);
    if (plan) {
        plan->frequency = (double)frequency;
        plan->damping = (double)damping;
    }
}

float cop_joint_spring_frequency(cop_joint joint) {
    const cop_joint_data *data = require(joint, SPRINGS | SLIDERS, __func__);
    return data ? (float)data->plan.frequency : 0;
}

float cop_joint_spring_damping(cop_joint joint) {
    const cop_joint_data *data = require(joint, SPRINGS | SLIDERS, __func__);
    return data ? (float)data->plan.damping : 0;
}

void cop_joint_set_rest(cop_joint joint, float rest) {
    cop_joint_plan *plan = plan_to_change(joint, RESTING, is_in_reach(rest), "within 1e7 of 0", __func__);
    if (plan) {
        plan->rest = (double)rest * place_unit(plan);
    }
}

float cop_joint_rest(cop_joint joint) {
    const cop_joint_data *data = require(joint, RESTING, __func__);
    return data ? (float)(data->plan.rest / place_unit(&data->plan)) : 0;
}

void cop_joint_set_max_force(cop_joint joint, float force) {
    bool sound = cop_is_within(force, 0, COP_MAX_FORCE);
    cop_joint_plan *plan = plan_to_change(joint, ANY ^ SPRINGS, sound, "from 0 to 1e14", __func__);
    if (plan) {
        *(plan->type == COP_JOINT_MOTOR ? &plan->motor_limit : &plan->max_force) = cop_force_limit(force);
    }
}

float cop_joint_max_force(cop_joint joint) {
    const cop_joint_data *data = require(joint, ANY ^ SPRINGS, __func__);
    return data ? (float)cpfmin(data->plan.type == COP_JOINT_MOTOR ? data->plan.motor_limit : data->plan.max_force,
                                COP_MAX_FORCE)
                : 0;
}

float cop_joint_angle(cop_joint joint) {
    const cop_joint_plan *plan = plan_to_measure(joint, __func__);
    return plan ? (float)(cop_joint_turned(plan) / COP_RADIANS_PER_DEGREE) : 0;
}

float cop_joint_translation(cop_joint joint) {
    const cop_joint_plan *plan = plan_to_measure(joint, __func__);
    if (!plan) {
        return 0;
    }
    cpVect gap = cpvsub(cop_joint_anchor(plan, 1), cop_joint_anchor(plan, 0));
    return (float)(cpveql(plan->axis, cpvzero) ? cpvlength(gap) : cpvdot(gap, cpvnormalize(cop_joint_axis(plan))));
}

static float mean_effort(const cop_joint_data *joint, bool turns) {
    double impulse = turns ? fabs(joint->effort.angular) : cpvlength(joint->effort.linear);
    return impulse > 0 ? (float)cpfmin(impulse / joint->effort.seconds, (double)FLT_MAX) : 0;
}

float cop_joint_force(cop_joint joint) {
    const cop_joint_data *data = require(joint, ANY, __func__);
    return data ? mean_effort(data, cop_joint_only_turns(data->plan.type)) : 0;
}

float cop_joint_torque(cop_joint joint) {
    const cop_joint_data *data = require(joint, ANY, __func__);
    return data ? mean_effort(data, true) : 0;
}

void cop_joint_set_breaking(cop_joint joint, const cop_breaking_def *def) {
    cop_breaking_def own = def ? *def : (cop_breaking_def){0};
    cop_owned unwanted = {own.user, own.drop};
    bool sound = cop_is_within(own.force, 0, COP_MAX_FORCE) && cop_is_within(own.torque, 0, COP_MAX_FORCE);
    if (plan_to_change(joint, ANY, sound, "from 0 to 1e14", __func__)) {
        cop_joint_data *data = find(joint);
        if (cop_joint_only_turns(data->plan.type) && own.force > 0) {
            own.torque = own.torque > 0 && own.torque < own.force ? own.torque : own.force;
        }
        unwanted = data->owned;
        data->owned = (cop_owned){own.user, own.drop};
        data->on_break = own.on_break;
        data->breakable = own.force > 0 || own.torque > 0;
        data->strain = (cop_joint_strain){.strengths = {(double)own.force, (double)own.torque}};
    }
    cop_drop(cop_core_of(joint.id), unwanted);
}

float cop_joint_breaking_force(cop_joint joint) {
    const cop_joint_data *data = require(joint, ANY, __func__);
    return data ? (float)data->strain.strengths[0] : 0;
}

float cop_joint_breaking_torque(cop_joint joint) {
    const cop_joint_data *data = require(joint, ANY, __func__);
    return data ? (float)data->strain.strengths[1] : 0;
}
