/* Joints, as Chipmunk's constraints. None of this runs the game's code. */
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
} cop_joint_type;

/* What a joint's constraints are made from. Side 0 is `other`, and Chipmunk's a. Side 1 is `node`, and its b. */
typedef struct cop_joint_plan {
    cop_joint_type type;
    cop_body *bodies[2]; /* Null for the background. */
    cpVect anchors[2];   /* In their nodes' spaces. */
    cpVect groove_end;
    double length, max_force;
    double rate; /* In radians a second: a motor's speed, or a spring's frequency. */
    double damping, ratio;
    double angles[2]; /* The bodies', when it was made. */
    double min_angle, max_angle;
    bool limited, collide;
} cop_joint_plan;

struct cop_joint_data {
    cop_joint_plan plan;
    cop_world_data *world;
    cop_joint handle;
    uint32_t index;
    cop_link links[2];
    union {
        cpConstraint any;
        cpPivotJoint pivot;
        cpPinJoint rod;
        cpSlideJoint rope;
        cpDampedSpring spring;
        cpGrooveJoint groove;
        cpSimpleMotor motor;
        cpGearJoint gear;
    } main;
    union {
        cpConstraint any;
        cpRotaryLimitJoint range;
        cpGearJoint weld;
    } limit;
};

/* Null if memory ran out. */
cop_joint_data *cop_joint_make(cop_world_data *world, const cop_joint_plan *plan);
void cop_joint_end(cop_joint_data *joint, const char *fate);
void cop_joint_wake(const cop_joint_data *joint);
/* From a node's space, or the background's for null, to the world's. */
cpTransform cop_joint_space(const cop_body *body);
bool cop_joints_keep_apart(const cop_body *a, const cop_body *b);
/* Lists the constraints of the joints that have work to do in this step. */
void cop_world_prepare_joints(cop_world_data *world, double seconds);

#endif
