/* What a joint is, and its life. None of this runs the game's code. */
#ifndef COP_PHYSICS_JOINTS_H
#define COP_PHYSICS_JOINTS_H

#include "physics/bodies/world.h"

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
    double speed, motor_limit;
    double ratio; /* A gear's, or 1 or -1 for the way in which a ratchet turns freely. */
    double tooth; /* A ratchet's. */
} cop_joint_plan;

/* The impulses that a joint has given to side 1 over some time. */
typedef struct cop_joint_effort {
    cpVect linear;
    double angular, seconds;
} cop_joint_effort;

struct cop_joint_data {
    cop_link links[2];
    cop_joint_plan plan;
    double impulses[COP_MAX_JOINT_ROWS]; /* Its rows', in the last sub-step. */
    cop_joint_effort effort;             /* In its last step. */
    double spring_speed;                 /* At which its spring stretched in the last sub-step. */
    uint64_t last_step;                  /* In which it was solved, or 0. */
    cop_world_data *world;
    cop_joint handle;
    uint32_t index;
};

/* Whether it acts on the bodies' angles alone. */
static inline bool cop_joint_only_turns(cop_joint_type type) {
    return type == COP_JOINT_MOTOR || type == COP_JOINT_GEAR || type == COP_JOINT_ROTARY_SPRING ||
           type == COP_JOINT_RATCHET;
}

/* Null if memory ran out. */
cop_joint_data *cop_joint_make(cop_world_data *world, const cop_joint_plan *plan);
void cop_joint_end(cop_joint_data *joint, const char *fate);
void cop_joint_wake(const cop_joint_data *joint);
/* From a node's space, or the background's for null, to the world's. */
cpTransform cop_joint_space(const cop_body *body);
bool cop_joints_keep_apart(const cop_body *a, const cop_body *b);

#endif
