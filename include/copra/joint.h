/** @file
 *  Joints between bodies.
 *
 *  A joint ties the body on `node` to the one on `other`, or to the background if `other` is the world's own node. One
 *  of the two must be dynamic. An anchor is a point in its node's own space. Angles count from those that the bodies
 *  have when the joint is made. A joint ends with either body, and rests while either is out of the world. */
#ifndef COPRA_JOINT_H
#define COPRA_JOINT_H

#include "types.h"

COP_BEGIN_C

/* clang-format off */
typedef struct cop_joint { uint64_t id; } cop_joint; /**< A joint of any type. */
/* clang-format on */

/** Where a hinge is, and how far it turns. */
typedef struct cop_pivot_joint_def {
    cop_vec2 anchor; /**< On `node`. The other body is held by whichever of its points is there now. */
    bool limited;    /**< `node` turns only between the two angles. If they are equal, the bodies are welded. */
    float min_angle, max_angle; /**< Clockwise, if it is `limited`. */
    bool collide;               /**< The two bodies still collide with each other. */
} cop_pivot_joint_def;
/** A hinge. */
COP_API cop_joint cop_pivot_joint_create(cop_node node, cop_node other, const cop_pivot_joint_def *def);

/** Two points that are kept apart. `collide` is as in cop_pivot_joint_def. */
typedef struct cop_distance_joint_def {
    cop_vec2 anchor, other_anchor; /**< On `node` and on `other`. */
    float length;                  /**< Default: the distance between the anchors now. */
    bool rope;                     /**< They may come nearer. */
    bool collide;
} cop_distance_joint_def;
/** A rod or a rope. */
COP_API cop_joint cop_distance_joint_create(cop_node node, cop_node other, const cop_distance_joint_def *def);

/** Two points that spring back to a distance. The anchors and `collide` are as in cop_distance_joint_def. */
typedef struct cop_spring_joint_def {
    cop_vec2 anchor, other_anchor;
    float length;    /**< At rest. Default: the distance between the anchors now. */
    float frequency; /**< Swings a second, whatever the masses, up to a sixth of the fixed rate. Default: 2. */
    float damping;   /**< 0 swings for ever, and 1 just fails to overshoot. */
    bool collide;
} cop_spring_joint_def;
/** It pushes as well as pulls. */
COP_API cop_joint cop_spring_joint_create(cop_node node, cop_node other, const cop_spring_joint_def *def);

/** A pin on one body, and a groove on the other. `collide` is as in cop_pivot_joint_def. */
typedef struct cop_groove_joint_def {
    cop_vec2 anchor;   /**< On `node`. */
    cop_vec2 from, to; /**< The groove, on `other`. */
    bool collide;
} cop_groove_joint_def;
/** A pin that slides and turns in a groove. */
COP_API cop_joint cop_groove_joint_create(cop_node node, cop_node other, const cop_groove_joint_def *def);

/** How fast and how hard a motor turns. `collide` is as in cop_pivot_joint_def. */
typedef struct cop_motor_joint_def {
    float speed;                     /**< In degrees a second, clockwise. */
    cop_optional given_torque_limit; /**< COP_TORQUE_LIMIT(). At 0 it runs free. Default: no limit. */
    bool collide;
} cop_motor_joint_def;
/** In a cop_motor_joint_def. */
#define COP_TORQUE_LIMIT(torque) .given_torque_limit = {(torque), true}
/** Turns `node` against `other`. It holds nothing in place, so it usually goes with a pivot. */
COP_API cop_joint cop_motor_joint_create(cop_node node, cop_node other, const cop_motor_joint_def *def);

/** How two bodies turn together. `collide` is as in cop_pivot_joint_def. */
typedef struct cop_gear_joint_def {
    float ratio; /**< The turns of `node` for one of `other`: negative for cogs that mesh. Default: 1. */
    bool collide;
} cop_gear_joint_def;
/** Ties their turning alone, so each usually has a pivot too. */
COP_API cop_joint cop_gear_joint_create(cop_node node, cop_node other, const cop_gear_joint_def *def);

/** Where a body is grabbed, and how firmly. */
typedef struct cop_mouse_joint_def {
    cop_vec2 point;  /**< Where the body is held, and the first target, in the physics world's space. */
    float max_force; /**< Default: enough to accelerate the body at 500 metres a second squared. */
} cop_mouse_joint_def;
/** Drags a body towards a target. */
COP_API cop_joint cop_mouse_joint_create(cop_node node, const cop_mouse_joint_def *def);

/** The bodies stay, and keep their velocities. */
COP_API void cop_joint_destroy(cop_joint joint);
/** Never reports an error. */
COP_API bool cop_joint_is_alive(cop_joint joint);
/** For a mouse joint. */
COP_API void cop_joint_set_target(cop_joint joint, cop_vec2 target);
/** For a motor. */
COP_API void cop_joint_set_speed(cop_joint joint, float degrees_a_second);
/** For a distance joint or a spring. */
COP_API void cop_joint_set_length(cop_joint joint, float length);
/** The most force that it may use, or torque for a motor or a gear. Zero lets it go slack, and the largest, 1e14, is
 *  as good as no limit. Not for a spring. */
COP_API void cop_joint_set_max_force(cop_joint joint, float force);
/** The force or the torque that it used in its last step: for joints that break. */
COP_API float cop_joint_force(cop_joint joint);

COP_END_C
#endif
