/* What a joint is, and its life. None of this runs the game's code. */
#ifndef COP_PHYSICS_JOINTS_H
#define COP_PHYSICS_JOINTS_H

#include <copra/joint.h>

#include "physics/bodies/world.h"

#define COP_MAX_FORCE ((double)1e14f)

typedef enum cop_joint_type {
    COP_JOINT_PIVOT,
    COP_JOINT_ROD,
    COP_JOINT_ROPE,
    COP_JOINT_SPRING,
    COP_JOINT_GROOVE,
    COP_JOINT_MOTOR,
    COP_JOINT_GEAR,
    COP_JOINT_MOUSE,
    COP_JOINT_PRISMATIC,
    COP_JOINT_WHEEL,
    COP_JOINT_ROTARY_SPRING,
    COP_JOINT_RATCHET,
} cop_joint_type;

enum { COP_MAX_JOINT_ROWS = 6 };

/* What the game has asked of a joint. Side 0 is `other`, and side 1 is `node`. Angles are in radians. */
typedef struct cop_joint_plan {
    cop_joint_type type;
    bool limited, collide;
    bool driven;         /* Its motor is on. */
    cop_body *bodies[2]; /* Null for the background. */
    cpVect anchors[2];   /* In their nodes' spaces. */
    double angles[2];    /* The bodies', when it was made. */
    double low, high;    /* The limits of its angle, its translation or a rope's length. A ratchet's stop is `low`. */
    double max_force;    /* Or torque, if it only turns. */
    cpVect axis;         /* In the space of side 0: the whole of a groove, or the way in which side 1 slides. */
    double rest;         /* The length of a rod, or where a spring rests. */
    double frequency, damping;
    double speed, motor_limit; /* A wheel's limit is negative for the default. */
    double ratio;              /* A gear's, or 1 or -1 for the way in which a ratchet turns freely. */
    double tooth;              /* A ratchet's. */
} cop_joint_plan;

/* The impulses that a joint has given to side 1 over some time. */
typedef struct cop_joint_effort {
    cpVect linear;
    double angular, seconds;
} cop_joint_effort;

/* How near a joint is to breaking. Its impulses are added up over a fixed step's worth of the world's time, so that a
 * jerk breaks it alike at any time scale. Each pair of numbers is linear, and then angular. */
typedef struct cop_joint_strain {
    double strengths[2]; /* The force and the torque that break it, or 0. */
    double left[2];      /* Of the impulses that it can bear, as this sub-step began. */
    double last[2];      /* Those of this sub-step. */
    double sub_steps_left;
} cop_joint_strain;

/* One of a joint's bodies has been mirrored, and the other may follow before the next step. */
typedef struct cop_joint_mirroring {
    const cop_body *first; /* Or null. It is only compared. */
    uint64_t step;         /* The world's last. */
    double angle_sum;      /* Of that body, before and after. */
} cop_joint_mirroring;

/* What a plain hinge needs in each step comes first. */
struct cop_joint_data {
    double impulses[COP_MAX_JOINT_ROWS]; /* Its rows', in the last sub-step. */
    cop_joint_effort effort;             /* In its last step. */
    uint64_t last_step;                  /* In which it was solved, or 0. */
    bool breakable;
    cop_joint_plan plan;
    double length;       /* Of a rod or a rope, on its way to the plan's. */
    double spring_speed; /* At which its spring stretched in the last sub-step. */
    double spring_share; /* Of its bodies' mass, that which a spring between anchors is tuned to, or 0 at first. */
    cop_joint_mirroring mirroring;
    cop_link links[2];
    cop_world_data *world;
    cop_joint handle;
    uint32_t index;
    cop_joint_strain strain;
    cop_link in_broken;
    cop_break_fn on_break;
    cop_owned owned;
    cop_joint_data *next_dead;
};

/* Whether it acts on the bodies' angles alone. */
static inline bool cop_joint_only_turns(cop_joint_type type) {
    return type == COP_JOINT_MOTOR || type == COP_JOINT_GEAR || type == COP_JOINT_ROTARY_SPRING ||
           type == COP_JOINT_RATCHET;
}

/* Whether it has work to do in this step. */
static inline bool cop_joint_is_live(const cop_joint_plan *plan) {
    const cop_body *b = plan->bodies[1];
    const cop_body *a = plan->bodies[0] ? plan->bodies[0] : b;
    return a->present && b->present && (a->simulated || b->simulated);
}

/* From the centre of mass to the anchor, in the world's space. */
static inline cpVect cop_joint_arm(const cop_joint_plan *plan, int side) {
    const cop_body *body = plan->bodies[side];
    if (!body) {
        return cpvzero;
    }
    cpVect own = cpvsub(cpTransformVect(body->stretch, plan->anchors[side]), body->solid.cog);
    return cpTransformVect(body->solid.transform, own);
}

/* How far side 1 has turned against side 0. */
static inline double cop_joint_turned(const cop_joint_plan *plan) {
    const cop_body *other = plan->bodies[0];
    return plan->bodies[1]->solid.a - plan->angles[1] - (other ? other->solid.a - plan->angles[0] : 0);
}

/* Infinite from the largest that a game may give. */
static inline double cop_force_limit(float force) {
    return force < (float)COP_MAX_FORCE ? (double)force : HUGE_VAL;
}

/* Of a disc that turns as the body does. */
static inline double cop_wheel_radius(const cop_body *wheel) {
    return wheel->extent * sqrt(2.0 / 3);
}

/* Null if memory ran out. */
cop_joint_data *cop_joint_make(cop_world_data *world, const cop_joint_plan *plan);
void cop_joint_end(cop_joint_data *joint, const char *fate);
void cop_joint_wake(const cop_joint_data *joint);
/* From a node's space, or the background's for null, to the world's. */
cpTransform cop_joint_space(const cop_body *body);
/* These two are in the world's space. */
cpVect cop_joint_anchor(const cop_joint_plan *plan, int side);
cpVect cop_joint_axis(const cop_joint_plan *plan);
/* How many wheels the body has. */
uint32_t cop_count_wheels(const cop_body *chassis);
/* The part of its vehicle's mass that a wheel's spring bears. */
double cop_wheel_load(const cop_joint_plan *plan, uint32_t wheels);
double cop_joint_motor_strength(const cop_joint_plan *plan, uint32_t wheels);
bool cop_joints_keep_apart(const cop_body *a, const cop_body *b);

#endif
