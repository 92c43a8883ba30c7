/** @file
 *  Rigid bodies, their colliders and their contacts.
 *
 *  A body is on a node, and is addressed by it. The world moves the node of a dynamic body. When the game moves,
 *  turns or scales the node, or one between it and the world's, the body follows. A body whose node is switched off,
 *  scaled to nothing or taken out from under its world is out of the world until that is undone. One whose node is
 *  paused holds still, and keeps its velocity for later. */
#ifndef COPRA_BODY_H
#define COPRA_BODY_H

#include "types.h"

COP_BEGIN_C

/* clang-format off */
typedef struct cop_collider { uint64_t id; } cop_collider; /**< One shape of a body. It ends with the body. */
/* clang-format on */

/** The most points in a polygon collider. */
#define COP_MAX_POLYGON_POINTS 256
/** The most points in a chain. */
#define COP_MAX_CHAIN_POINTS 65536

/** A collider's shape. */
typedef enum cop_collider_type {
    COP_COLLIDER_BOX,     /**< Of `size`, with corners of `radius`. */
    COP_COLLIDER_CIRCLE,  /**< It stays round however its node is scaled. */
    COP_COLLIDER_CAPSULE, /**< Fills its box, with round ends on the longer axis. */
    COP_COLLIDER_POLYGON, /**< Convex or concave, in either direction, but not crossing or touching itself. */
    COP_COLLIDER_CHAIN,   /**< A line through points, which bodies slide along without catching at them. */
    COP_COLLIDER_NONE,    /**< For a body that starts without a collider. */
} cop_collider_type;

/** How the frictions, or the bounces, of two colliders make one. If the two ask for different rules, the one that is
 *  later in this list is used. */
typedef enum cop_combine {
    COP_COMBINE_DEFAULT,        /**< The geometric mean for friction, and the greatest for bounce. */
    COP_COMBINE_GEOMETRIC_MEAN, /**< The square root of their product. */
    COP_COMBINE_AVERAGE,        /**< Half their sum. */
    COP_COMBINE_LEAST,          /**< The smaller of the two: for ice, or for mud that stops any ball. */
    COP_COMBINE_PRODUCT,        /**< As in cocos2d-x and Chipmunk2D. */
    COP_COMBINE_GREATEST,       /**< The larger of the two: for a tyre that grips anything. */
} cop_combine;

/** How a collider behaves where it meets another. */
typedef struct cop_physics_material {
    cop_optional given_friction;  /**< COP_FRICTION(). Default: 0.6. */
    bool frictionless;            /**< No friction, whatever is given, and whatever it meets. */
    float bounce;                 /**< The share of its speed that it keeps, from 0 to 1. */
    float density;                /**< The mass of a square metre. Default: 1. */
    float surface_speed;          /**< Its surface runs clockwise at this speed, as a conveyor belt does. */
    cop_combine friction_combine; /**< With the friction of what it meets. Default: their geometric mean. */
    cop_combine bounce_combine;   /**< With the bounce of what it meets. Default: the greater. */
} cop_physics_material;
/** In a cop_physics_material. */
#define COP_FRICTION(friction) .given_friction = {(friction), true}

/** A collider's shape is in its node's own space, so it is scaled and mirrored with the node. */
typedef struct cop_collider_def {
    cop_collider_type type;
    cop_vec2 size;   /**< Of a box or a capsule, centred on the node's origin. Default: the node's box, as it is now. */
    float radius;    /**< Of a circle (default: the largest in the box), a box's corners or a chain's line. */
    cop_vec2 offset; /**< Moves the shape. */
    float rotation;  /**< Turns it first. */
    const cop_vec2 *points; /**< Of a polygon or a chain. They are copied. */
    size_t point_count;
    bool closed; /**< Joins a chain's last point to its first. */

    cop_physics_material material;
    bool sensor;         /**< It reports contacts, but stops nothing and weighs nothing. */
    bool one_way;        /**< It holds only what lands on it from its node's top. */
    uint32_t layers;     /**< Bits that say what it is. Default: 1. */
    uint32_t layer_mask; /**< The layers that it meets. Each of two must be in the other's. Default: all. */
    uint32_t group;      /**< Colliders with the same group, other than 0, never meet. */
} cop_collider_def;

/** Two colliders that touch, as seen from `node`. No handle in it is ever stale. */
typedef struct cop_contact {
    cop_node node;                         /**< The body whose handler or query this is. */
    cop_node other;                        /**< When a contact has ended, null if that is because this body is gone. */
    cop_collider collider, other_collider; /**< Likewise. */
    cop_vec2 point;                        /**< Where they touch, in the physics world's space. */
    cop_vec2 normal;                       /**< The way in which `other` pushes `node`: (0, -1) for a floor. */
    float impulse;                         /**< How hard, in this step. */
    float speed;                           /**< At which the two were closing. */
    bool sensor;                           /**< One of the two is a sensor. */
} cop_contact;

/** `contact` lasts for the call. */
typedef void (*cop_contact_fn)(const cop_contact *contact, void *user);

/** The functions run after the world's step, and may do anything. A contact that one of them has put an end to, by
 *  destroying or switching off a party, is not announced to those that have yet to hear of it. */
typedef struct cop_contact_handler {
    cop_contact_fn on_begin; /**< When two colliders start to touch. Either function may be null. */
    cop_contact_fn on_end;   /**< Once for each that began, unless the handler's own body is gone. */
    void *user;
    cop_drop_fn drop;
} cop_contact_handler;

/** What moves a body. */
typedef enum cop_body_type {
    COP_BODY_DYNAMIC,   /**< Moved by gravity, forces, contacts and joints. Moving its node teleports it. */
    COP_BODY_KINEMATIC, /**< Follows its velocity or its node's moves, and pushes and carries dynamic bodies. */
    COP_BODY_STATIC,    /**< Stays where it is. Moving its node teleports it. */
} cop_body_type;

/** How a body starts. By default it is dynamic, at rest, and has its node's box. */
typedef struct cop_body_def {
    cop_body_type type;
    cop_collider_def collider;        /**< Its first. Default: the node's box. */
    cop_vec2 velocity;                /**< In units a second. */
    float angular_velocity;           /**< In degrees a second, clockwise. */
    float mass;                       /**< Default: from its colliders' areas and densities. */
    float damping;                    /**< Slows it by about this share of its speed each second. */
    float angular_damping;            /**< The same for its turning. */
    cop_optional given_gravity_scale; /**< COP_GRAVITY_SCALE(). Default: 1. */
    bool weightless;                  /**< No gravity, whatever is given. */
    bool fixed_rotation;              /**< No contact or joint turns it: for a character. */
    bool no_sleep;                    /**< Keep simulating it when it has come to rest. */
    bool bullet;                  /**< Dynamic bodies stop it at their surfaces, even just after it has been knocked. */
    cop_contact_handler contacts; /**< Hears of its own contacts. */

    float inertia; /**< As cop_body_inertia() gives it. Default: from its mass and its colliders. */
    cop_optional given_center_x, given_center_y; /**< COP_LOCAL_CENTER(). Default: from its colliders. */
    float max_speed;                             /**< As cop_body_set_max_speed() takes it. Default: no limit. */
    float max_angular_speed;                     /**< The same, in degrees a second. */
} cop_body_def;
/** In a cop_body_def: its centre of mass, as cop_body_set_local_center() takes it. */
#define COP_LOCAL_CENTER(x, y) .given_center_x = {(x), true}, .given_center_y = {(y), true}
/** In a cop_body_def. */
#define COP_GRAVITY_SCALE(scale) .given_gravity_scale = {(scale), true}

/** @name Bodies
 *  @{ */

/** Puts a body on a node that lies beneath a world's, and makes the node interpolated unless the body is static. */
COP_API bool cop_body_add(cop_node node, const cop_body_def *def);
/** Ends the body with its colliders and joints. The node stays. */
COP_API void cop_body_remove(cop_node node);
/** Never reports an error. */
COP_API bool cop_node_has_body(cop_node node);
/** Any type but static also makes the node interpolated. */
COP_API void cop_body_set_type(cop_node node, cop_body_type type);
COP_API cop_body_type cop_body_type_of(cop_node node);
/** Replaces the body's handler. Null means none. */
COP_API bool cop_body_set_contact_handler(cop_node node, const cop_contact_handler *handler);

/** Sets the node's position, in its parent's space, without a kinematic body pushing anything on the way. */
COP_API void cop_body_teleport(cop_node node, cop_vec2 position);
/** Of the centre of mass. A static body has none, and refuses one. */
COP_API void cop_body_set_velocity(cop_node node, cop_vec2 velocity);
COP_API cop_vec2 cop_body_velocity(cop_node node);
/** Clockwise. */
COP_API void cop_body_set_angular_velocity(cop_node node, float degrees_a_second);
COP_API float cop_body_angular_velocity(cop_node node);
/** Each step slows a dynamic body to this speed, whatever has sped it up, and keeps its direction. 0 is no limit. */
COP_API void cop_body_set_max_speed(cop_node node, float speed);
COP_API float cop_body_max_speed(cop_node node);
/** The same for its turning, either way round. */
COP_API void cop_body_set_max_angular_speed(cop_node node, float degrees_a_second);
COP_API float cop_body_max_angular_speed(cop_node node);

/** These change the velocity at once, by the impulse over the mass. At a `point` of the physics world's space, an
 *  impulse turns the body too. Impulses, forces and torques do nothing to a body that is not dynamic. */
COP_API void cop_body_apply_impulse(cop_node node, cop_vec2 impulse);
COP_API void cop_body_apply_impulse_at(cop_node node, cop_vec2 impulse, cop_vec2 point);
/** Changes the angular velocity by the impulse over the inertia. */
COP_API void cop_body_apply_angular_impulse(cop_node node, float impulse);
/** These act through the next step alone, so apply them in a fixed update. */
COP_API void cop_body_apply_force(cop_node node, cop_vec2 force);
COP_API void cop_body_apply_force_at(cop_node node, cop_vec2 force, cop_vec2 point);
/** An offset times a force. It gives an angular acceleration of the torque over the inertia. */
COP_API void cop_body_apply_torque(cop_node node, float torque);

/** Zero means the mass that its colliders give it. */
COP_API void cop_body_set_mass(cop_node node, float mass);
/** 0 where nothing can move the body. */
COP_API float cop_body_mass(cop_node node);
/** How hard the body is to turn about its centre of mass. It stays so, whatever happens to the mass, the colliders or
 *  the scale. Zero means the inertia that its mass has, spread as its colliders are. */
COP_API void cop_body_set_inertia(cop_node node, float inertia);
/** The angular impulse that adds one degree a second, or 0 where nothing can turn the body. That is cop_radians() of a
 *  textbook's moment of inertia. */
COP_API float cop_body_inertia(cop_node node);
/** Puts a dynamic body's centre of mass at a point in its node's own space, which is scaled and mirrored with the node.
 *  A low one keeps a car on its wheels. The node does not move, and the inertia does not change. */
COP_API void cop_body_set_local_center(cop_node node, cop_vec2 center);
/** Goes back to the centre of mass that the colliders give it. */
COP_API void cop_body_reset_local_center(cop_node node);
/** The centre of mass in the node's own space. A body that is not dynamic has it at the origin. */
COP_API cop_vec2 cop_body_local_center(cop_node node);
/** The same point in the physics world's space. */
COP_API cop_vec2 cop_body_center_of_mass(cop_node node);
/** As cop_body_def::damping and cop_body_def::angular_damping. */
COP_API void cop_body_set_damping(cop_node node, float damping, float angular_damping);
COP_API float cop_body_damping(cop_node node);
/** The second of the two that cop_body_set_damping() takes. */
COP_API float cop_body_angular_damping(cop_node node);
/** From -1,000 to 1,000. Here 0 is weightless. */
COP_API void cop_body_set_gravity_scale(cop_node node, float scale);
COP_API float cop_body_gravity_scale(cop_node node);
/** As cop_body_def::fixed_rotation. */
COP_API void cop_body_set_fixed_rotation(cop_node node, bool fixed);
/** As it was last set. */
COP_API bool cop_body_has_fixed_rotation(cop_node node);
/** As cop_body_def::bullet. */
COP_API void cop_body_set_bullet(cop_node node, bool bullet);
COP_API bool cop_body_is_bullet(cop_node node);
/** Bodies that have rested for half a second sleep until something disturbs them. */
COP_API bool cop_body_is_sleeping(cop_node node);
/** A body that is put to sleep stays where it is, even in the air, until a call or a moving body wakes it. */
COP_API void cop_body_set_sleeping(cop_node node, bool sleeping);

/** Whether the last step left the body standing on something no steeper than its cop_body_slope_limit(). Up is
 *  against gravity. */
COP_API bool cop_body_is_on_ground(cop_node node);
/** The same, with what a character rides on, or the most level of any other body's contacts. */
COP_API bool cop_body_ground(cop_node node, cop_contact *ground);
/** Moves a character sideways for one step, so call it in each fixed update. Returns whether it stands on the ground.
 *
 *  `speed` is to the right and over the ground, and is reached by `acceleration`, or at once if that is 0. The body
 *  rides what it stands on, holds still on slopes and follows slopes and steps, until it is given a velocity upward.
 *  If that is set with cop_body_set_velocity() on rising ground, the ground's is added. character.h has its limits. */
COP_API bool cop_body_walk(cop_node node, float speed, float acceleration);
/** Fills as much of the array as it can with the body's contacts, and returns how many there are. */
COP_API size_t cop_body_contacts(cop_node node, cop_contact *contacts, size_t capacity);
/** Lets the body fall through the one-way colliders that it stands on. */
COP_API void cop_body_drop_through(cop_node node);
/** @} */

/** @name Colliders
 *  @{ */

/** Adds a collider to the node's body. It ends with the body. */
COP_API cop_collider cop_collider_create(cop_node node, const cop_collider_def *def);
/** The body stays, and its mass follows. */
COP_API void cop_collider_destroy(cop_collider collider);
/** Never reports an error. */
COP_API bool cop_collider_is_alive(cop_collider collider);
/** The body's colliders, from 0 and oldest first. Null beyond the last. */
COP_API cop_collider cop_body_collider(cop_node node, size_t index);
/** The node of its body. */
COP_API cop_node cop_collider_node(cop_collider collider);
/** What is left out has its default here too. The getter fills the defaults in. */
COP_API void cop_collider_set_material(cop_collider collider, const cop_physics_material *material);
COP_API cop_physics_material cop_collider_material(cop_collider collider);
/** These change the fields of those names in cop_collider_def. Here 0 is no layers, and not the default. */
COP_API void cop_collider_set_sensor(cop_collider collider, bool sensor);
COP_API bool cop_collider_is_sensor(cop_collider collider);
COP_API void cop_collider_set_layers(cop_collider collider, uint32_t layers);
COP_API uint32_t cop_collider_layers(cop_collider collider);
COP_API void cop_collider_set_layer_mask(cop_collider collider, uint32_t layer_mask);
COP_API uint32_t cop_collider_layer_mask(cop_collider collider);
/** @} */

COP_END_C
#endif
