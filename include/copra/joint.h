/** @file
 *  Joints between bodies.
 *
 *  A joint ties the body on `node` to the one on `other`, or to the background if `other` is the world's own node. One
 *  of the two must be dynamic. An anchor is a point in its node's own space. Angles count from those that the bodies
 *  have when the joint is made. A joint ends with either body, and rests while either is out of the world. If both
 *  are mirrored at once, so are its angles and limits. */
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
    float min_length; /**< The nearest that a rope lets them come. */
} cop_distance_joint_def;
/** A rod or a rope. */
COP_API cop_joint cop_distance_joint_create(cop_node node, cop_node other, const cop_distance_joint_def *def);

/** Two points that spring back to a distance. The anchors and `collide` are as in cop_distance_joint_def. */
typedef struct cop_spring_joint_def {
    cop_vec2 anchor, other_anchor;
    float length;    /**< At rest. Default: the distance between the anchors now. */
    float frequency; /**< Swings a second, whatever the masses. Default: 2. */
    float damping;   /**< 0 swings for ever, and 1 just fails to overshoot. */
    bool collide;
} cop_spring_joint_def;
/** It pushes as well as pulls. One that would swing more than once in three sub-steps is as stiff as its frequency
 * says, but comes to rest at once. */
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
/** In a cop_motor_joint_def or a cop_wheel_joint_def. */
#define COP_TORQUE_LIMIT(torque) .given_torque_limit = {(torque), true}
/** Turns `node` against `other`. It holds nothing in place, so it usually goes with a pivot. */
COP_API cop_joint cop_motor_joint_create(cop_node node, cop_node other, const cop_motor_joint_def *def);

/** Which way a body slides, how far, and what drives it. Its translation is how far it has slid along `axis` since the
 *  joint was made. `collide` is as in cop_pivot_joint_def. */
typedef struct cop_prismatic_joint_def {
    cop_vec2 anchor;                        /**< On `node`. */
    cop_vec2 axis;                          /**< In the space of `other`, and of any length. Default: to the right. */
    bool limited;                           /**< It slides only between the two translations. */
    float min_translation, max_translation; /**< If it is `limited`. */
    float speed; /**< Of its motor, in units a second. The motor is off unless this or a limit is given. */
    cop_optional given_force_limit; /**< COP_FORCE_LIMIT(), for the motor. Default: no limit. */
    float frequency, damping; /**< Of a spring back to where it began, as in cop_spring_joint_def. Default: none. */
    bool collide;
} cop_prismatic_joint_def;
/** In a cop_prismatic_joint_def. */
#define COP_FORCE_LIMIT(force) .given_force_limit = {(force), true}
/** `node` slides along a line on `other`, and does not turn against it: a piston, a lift or a plunger. */
COP_API cop_joint cop_prismatic_joint_create(cop_node node, cop_node other, const cop_prismatic_joint_def *def);

/** A wheel's suspension and motor. The defaults follow from the bodies, and suit a car of any size and mass. `collide`
 *  is as in cop_pivot_joint_def. */
typedef struct cop_wheel_joint_def {
    cop_vec2 anchor; /**< The axle, on the wheel. */
    cop_vec2 axis;   /**< Of the suspension, in the chassis's space. Default: down. */
    float travel;    /**< How far the wheel can move along it, either way. Default: the wheel's radius. */
    float frequency; /**< Of the chassis as it bounces on all its wheels. Default: 2. */
    float damping;   /**< As in cop_spring_joint_def. Default: 0.7. */
    float speed; /**< Of its motor, in degrees a second, clockwise. The motor is off unless this or a limit is given. */
    /** COP_TORQUE_LIMIT(), for the motor. Default: enough to accelerate this wheel's share of the vehicle at 10 metres
     *  a second squared. */
    cop_optional given_torque_limit;
    bool collide;
} cop_wheel_joint_def;
/** Puts a wheel on a chassis, where it is now. Drive and brake it with cop_joint_set_speed(), and let it roll with
 *  cop_joint_coast(). */
COP_API cop_joint cop_wheel_joint_create(cop_node wheel, cop_node chassis, const cop_wheel_joint_def *def);

/** An angle that a body springs back to. `collide` is as in cop_pivot_joint_def. */
typedef struct cop_rotary_spring_joint_def {
    float angle;              /**< At rest, clockwise. */
    float frequency, damping; /**< As in cop_spring_joint_def, and about the pivot if one joins the same two bodies. */
    bool collide;
} cop_rotary_spring_joint_def;
/** It holds nothing in place, so it usually goes with a pivot. */
COP_API cop_joint cop_rotary_spring_joint_create(cop_node node, cop_node other, const cop_rotary_spring_joint_def *def);

/** Which way a ratchet turns, and where it catches. `collide` is as in cop_pivot_joint_def. */
typedef struct cop_ratchet_joint_def {
    float tooth;           /**< The degrees from one catch to the next. At 0 it catches anywhere. */
    bool counterclockwise; /**< The way in which `node` turns freely. */
    bool collide;
} cop_ratchet_joint_def;
/** `node` turns one way against `other`, and back only as far as the last tooth. It usually goes with a pivot. */
COP_API cop_joint cop_ratchet_joint_create(cop_node node, cop_node other, const cop_ratchet_joint_def *def);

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
COP_API cop_vec2 cop_joint_target(cop_joint joint);
/** For a distance joint or a spring. A rod or a rope is reeled to it, and gives its bodies that speed. */
COP_API void cop_joint_set_length(cop_joint joint, float length);
COP_API float cop_joint_length(cop_joint joint);
/** For a motor or a wheel, in degrees a second, or a prismatic joint, in units a second. Setting it starts the motor,
 *  and 0 brakes. */
COP_API void cop_joint_set_speed(cop_joint joint, float speed);
COP_API float cop_joint_speed(cop_joint joint);
/** Lets the motor run free until the next cop_joint_set_speed(). */
COP_API void cop_joint_coast(cop_joint joint);
/** Whether its motor is off. */
COP_API bool cop_joint_is_coasting(cop_joint joint);
/** The most torque that the motor may use, or force in a prismatic joint. 1e14 is no limit. */
COP_API void cop_joint_set_motor_limit(cop_joint joint, float limit);
COP_API float cop_joint_motor_limit(cop_joint joint);
/** The angles of a pivot, the translations of a prismatic joint or a wheel, or the lengths of a rope. */
COP_API void cop_joint_set_limits(cop_joint joint, float min, float max);
/** These read what cop_joint_set_limits() sets, even after the limits are removed. */
COP_API float cop_joint_min_limit(cop_joint joint);
COP_API float cop_joint_max_limit(cop_joint joint);
/** For a pivot, a prismatic joint or a wheel. */
COP_API void cop_joint_remove_limits(cop_joint joint);
/** Whether its limits hold. Those of a rope always do. */
COP_API bool cop_joint_is_limited(cop_joint joint);
/** For either kind of spring, a prismatic joint or a wheel. A frequency of 0 lets the spring go slack. */
COP_API void cop_joint_set_spring(cop_joint joint, float frequency, float damping);
/** These read what cop_joint_set_spring() sets. */
COP_API float cop_joint_spring_frequency(cop_joint joint);
COP_API float cop_joint_spring_damping(cop_joint joint);
/** The angle at which a rotary spring rests, or the translation for the spring of a prismatic joint or a wheel. */
COP_API void cop_joint_set_rest(cop_joint joint, float rest);
COP_API float cop_joint_rest(cop_joint joint);
/** The most force that it may use, or torque for a motor, a gear or a ratchet. Zero lets it go slack, and the largest,
 *  1e14, is as good as no limit. Not for either kind of spring. */
COP_API void cop_joint_set_max_force(cop_joint joint, float force);
COP_API float cop_joint_max_force(cop_joint joint);

/** How far `node` has turned against `other` since the joint was made, clockwise. It counts whole turns. */
COP_API float cop_joint_angle(cop_joint joint);
/** How far a prismatic joint or a wheel has slid along its axis, or a pin is from the start of its groove. For any
 *  other joint it is the distance between the anchors. */
COP_API float cop_joint_translation(cop_joint joint);
/** The force that it used in its last step. It is the torque for a joint that only turns: a motor, a gear, a rotary
 *  spring or a ratchet. */
COP_API float cop_joint_force(cop_joint joint);
/** The torque that it used in its last step, such as that of a weld, a limit or a wheel's motor. */
COP_API float cop_joint_torque(cop_joint joint);

/** A joint that has just broken. */
typedef struct cop_broken_joint {
    cop_joint joint;      /**< It has ended, so this serves only to tell which it was. */
    cop_node node, other; /**< As they were given when it was made. */
    cop_vec2 point;       /**< Its anchor on `node`, in the physics world's space. */
} cop_broken_joint;
/** It runs after the step, and may do anything. */
typedef void (*cop_break_fn)(const cop_broken_joint *broken, void *user);

/** What breaks a joint, and who hears of it. A jerk counts as its impulse spread over one fixed step. */
typedef struct cop_breaking_def {
    float force;           /**< As cop_joint_force() measures it. Default: no force breaks it. */
    float torque;          /**< As cop_joint_torque() does. Default: no torque breaks it. */
    cop_break_fn on_break; /**< It may be null. */
    void *user;
    cop_drop_fn drop;
} cop_breaking_def;
/** Makes the joint end when it is asked for more than it can bear. It gives only that much, so what breaks it keeps
 *  the rest of its speed. This replaces an earlier def, and null makes the joint unbreakable again. */
COP_API void cop_joint_set_breaking(cop_joint joint, const cop_breaking_def *def);
/** These read what cop_joint_set_breaking() sets. For a joint that only turns, the torque is the lesser of the two. */
COP_API float cop_joint_breaking_force(cop_joint joint);
COP_API float cop_joint_breaking_torque(cop_joint joint);

COP_END_C
#endif
