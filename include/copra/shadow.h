/** @file
 *  Shadow casters: nodes that block lights.
 *
 *  A caster moves, turns and scales as its node is drawn, and casts nothing while that is hidden or switched off. It
 *  blocks the lights of its own scene whose masks have any of the node's layers.
 *
 *  A light passes through a small caster that it is inside, such as the hero who carries it. One that is inside a wall
 *  shines from the wall's nearest side. */
#ifndef COPRA_SHADOW_H
#define COPRA_SHADOW_H

#include "map_colliders.h"

COP_BEGIN_C

/** The shape that blocks the light. One that is taken from the node follows its changes. */
typedef enum cop_shadow_caster_type {
    /** A polygon if the def has points, a box if it has a size, and a circle if it has a radius. Otherwise a map
     *  layer's collision shapes, a shape node's outline, the node's hitbox if it has one, or else its box. */
    COP_SHADOW_CASTER_AUTO,
    COP_SHADOW_CASTER_BOX,      /**< Of `size`, with corners of `radius`. */
    COP_SHADOW_CASTER_CIRCLE,   /**< Of `radius`, or the largest in its box. */
    COP_SHADOW_CASTER_CAPSULE,  /**< Fills its box, with round ends on the longer axis. */
    COP_SHADOW_CASTER_POLYGON,  /**< Convex or concave, in either direction. */
    COP_SHADOW_CASTER_POLYLINE, /**< A line through points, which blocks light from both sides. */
    COP_SHADOW_CASTER_HITBOX,   /**< The node's hitbox, and nothing while it has none. */
} cop_shadow_caster_type;

/** A caster's shape is in its node's own space. */
typedef struct cop_shadow_caster_def {
    cop_shadow_caster_type type;
    cop_vec2 size;          /**< Of its box, centred on the node's origin. Default: the node's box. */
    float radius;           /**< Of a circle, or of a box's corners. */
    cop_vec2 offset;        /**< Moves the shape. */
    const cop_vec2 *points; /**< Of a polygon or a polyline. They are copied. */
    size_t point_count;
    bool closed; /**< Joins a polyline's last point to its first. */

    cop_tile_collision tiles; /**< What part of each tile of a layer. */
    bool includes_one_way;    /**< A layer's one-way shapes cast shadows too. Its sensors never do. */
    bool shades_itself;       /**< Its own body is dark. Otherwise that is lit, and the shadow begins behind it. */
} cop_shadow_caster_def;

/** Makes the node cast shadows, in place of any caster that it had. `def` may be null. A tile layer or an object layer
 *  casts by the shapes that cop_tilemap_add_colliders() would use, and needs no colliders for that. One that
 *  the map's file hides casts all the same. */
COP_API bool cop_shadow_caster_add(cop_node node, const cop_shadow_caster_def *def);
/** The node stays, and light passes through it. */
COP_API void cop_shadow_caster_remove(cop_node node);
/** Never reports an error. */
COP_API bool cop_node_has_shadow_caster(cop_node node);

COP_END_C
#endif
