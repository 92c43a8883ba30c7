/** @file
 *  Physics: worlds, their contacts and their queries. Bodies, colliders and joints have headers of their own.
 *
 *  Points, vectors and angles are in the *physics world's space*, which is the own space of the node that the world is
 *  on, unless a call says otherwise. Numbers that are not finite, or are larger than COP_PHYSICS_LIMIT, are refused. */
#ifndef COPRA_PHYSICS_H
#define COPRA_PHYSICS_H

#include "body.h"
#include "joint.h"
#include "map_colliders.h"
#include "pathfinding.h"

COP_BEGIN_C

/** The largest coordinate, size, speed, mass or density. Forces, impulses and torques may be as large as its square. */
#define COP_PHYSICS_LIMIT 1e7f
/** The most that a world's own time can be sped up. */
#define COP_MAX_PHYSICS_TIME_SCALE 100

/* clang-format off */
typedef struct cop_physics { uint64_t id; } cop_physics; /**< A physics world. It ends with its node. */
/* clang-format on */

/** A world's gravity, scale and precision. */
typedef struct cop_physics_def {
    cop_vec2 gravity;              /**< In units a second squared. Default: none. The Earth's is (0, 981). */
    float meter;                   /**< The units in a metre, which sets the tolerances and the masses. Default: 100. */
    int32_t iterations;            /**< Of the solver, two to a sub-step, up to 1,000. More are stiffer. Default: 10. */
    bool no_sleep;                 /**< Keep simulating bodies that have come to rest. */
    cop_contact_handler contacts;  /**< Hears each contact once, after the handlers of its two bodies. */
    cop_optional given_time_scale; /**< COP_TIME_SCALE(), as cop_physics_set_time_scale() takes it. Default: 1. */
} cop_physics_def;
/** In a cop_physics_def. */
#define COP_TIME_SCALE(scale) .given_time_scale = {(scale), true}

/** Makes a world for the bodies beneath `node`. It takes one step in each fixed step, after the game's fixed updates,
 *  while the node is running and not paused, and it ends with the node. Moving the node does not disturb it. */
COP_API cop_physics cop_physics_create(cop_node node, const cop_physics_def *def);
/** Ends the world with its bodies and joints. Their nodes stay. */
COP_API void cop_physics_destroy(cop_physics world);
/** Never reports an error. */
COP_API bool cop_physics_is_alive(cop_physics world);
/** The world on the node or on the nearest one above it, or null. */
COP_API cop_physics cop_physics_of(cop_node node);
/** The node that it is on, which stands for the background in a joint. */
COP_API cop_node cop_physics_node(cop_physics world);
/** Wakes every body. */
COP_API void cop_physics_set_gravity(cop_physics world, cop_vec2 gravity);
COP_API cop_vec2 cop_physics_gravity(cop_physics world);
/** How fast this world's time runs, from 0 to 100, on top of the engine's time scale. Nothing else in the game changes
 *  pace, and velocities stay in the world's own seconds. At 0 it is frozen, and queries still work. Below 1 it takes
 *  shorter steps, down to 0.1 ms. Above 1 it takes several in each fixed step, and costs that much more. */
COP_API void cop_physics_set_time_scale(cop_physics world, float scale);
COP_API float cop_physics_time_scale(cop_physics world);
/** Makes a child of the world's node that draws its colliders, joints and contacts. Hide or destroy it as any other. */
COP_API cop_node cop_physics_create_debug_node(cop_physics world);

/** @name Queries
 *  They see nodes where they are now. Those that take an array fill as much of it as they can, and return how many
 *  colliders there were in all. A null filter means all defaults, and `hit` may be null.
 *  @{ */

/** What a query may find. */
typedef struct cop_physics_filter {
    uint32_t layer_mask; /**< The layers to look in. Default: all. */
    bool sensors;        /**< Find sensors too. */
    cop_node ignore;     /**< A body to pass over. */
} cop_physics_filter;

/** One result of a query. */
typedef struct cop_physics_hit {
    cop_node node;         /**< That of the body. */
    cop_collider collider; /**< Which of its colliders. */
    cop_vec2 point;        /**< On the collider's surface. */
    cop_vec2 normal;       /**< Out of the collider. */
    float fraction;        /**< How far a cast went, from 0 to 1. */
} cop_physics_hit;

/** These find the first collider on the way. Casts pass over a collider that they start inside. */
COP_API bool cop_physics_cast_ray(cop_physics world, cop_vec2 from, cop_vec2 to, const cop_physics_filter *filter,
                                  cop_physics_hit *hit);
COP_API bool cop_physics_cast_circle(cop_physics world, cop_vec2 from, cop_vec2 to, float radius,
                                     const cop_physics_filter *filter, cop_physics_hit *hit);
/** Finds every collider on the way, nearest first. */
COP_API size_t cop_physics_cast_ray_all(cop_physics world, cop_vec2 from, cop_vec2 to, const cop_physics_filter *filter,
                                        cop_physics_hit *hits, size_t capacity);
/** These three find the colliders that overlap an area, oldest first. */
COP_API size_t cop_physics_query_point(cop_physics world, cop_vec2 point, const cop_physics_filter *filter,
                                       cop_physics_hit *hits, size_t capacity);
COP_API size_t cop_physics_query_circle(cop_physics world, cop_vec2 center, float radius,
                                        const cop_physics_filter *filter, cop_physics_hit *hits, size_t capacity);
COP_API size_t cop_physics_query_box(cop_physics world, cop_rect box, const cop_physics_filter *filter,
                                     cop_physics_hit *hits, size_t capacity);
/** @} */

COP_END_C
#endif
