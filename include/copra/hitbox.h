/** @file
 *  Hitboxes: collision tests between nodes, for games that move things themselves and need no physics world.
 *
 *  A hitbox moves, turns and scales with its node, and every query sees nodes where they are now. Points and motions
 *  are in world space. Shapes that only touch do not overlap. A node that is switched off or scaled to nothing is
 *  never found; a hidden one is. Queries that take an array fill as much of it as they can, oldest hitbox first, and
 *  return how many there were in all. `hit` may be null. */
#ifndef COPRA_HITBOX_H
#define COPRA_HITBOX_H

#include "map_colliders.h"

COP_BEGIN_C

/** A layer mask that finds everything. */
#define COP_ALL_LAYERS UINT32_MAX

/** A box turns and skews with its node. A circle stays round, and keeps its scaled area. */
typedef enum cop_hitbox_type { COP_HITBOX_BOX, COP_HITBOX_CIRCLE } cop_hitbox_type;

/** A hitbox's shape, and what it meets. By default it is the node's box. */
typedef struct cop_hitbox_def {
    cop_hitbox_type type;
    cop_vec2 size;       /**< Of a box, centred on the node's origin. Default: the node's box, also as that changes. */
    float radius;        /**< Of a circle. Default: the largest in the box. */
    cop_vec2 offset;     /**< In the node's own space. */
    uint32_t layers;     /**< Bits that say what it is. Default: 1. */
    uint32_t layer_mask; /**< The layers that its own queries look in. Default: all. */
} cop_hitbox_def;

/** One result of a query. */
typedef struct cop_hitbox_hit {
    cop_node node;      /**< What was found. */
    cop_vec2 normal;    /**< Out of it: (0, -1) for a floor. */
    float depth;        /**< Of an overlap: moving this far along the normal ends it. */
    float fraction;     /**< Of a sweep or a ray: how far it went, from 0 to 1. */
    cop_cell cell;      /**< The tile's, if a tile layer was met. */
    uint32_t object_id; /**< The map's id of the object, if an object layer was met. Otherwise 0. */
    bool sensor;        /**< That tile or object is a sensor, and so stops nothing. */
} cop_hitbox_hit;

/** Which shapes of a map's layer are met, and how. */
typedef struct cop_map_hitboxes_def {
    cop_tile_collision tiles; /**< What part of each tile. */
    uint32_t layers;          /**< Bits that say what it is. Default: 1. */
    bool sensor, one_way;     /**< These mark the whole layer, as the map can. */
} cop_map_hitboxes_def;

/** Gives the node a hitbox, in place of any that it had. */
COP_API bool cop_hitbox_add(cop_node node, const cop_hitbox_def *def);
/** Makes the collision shapes of a tile layer or an object layer its hitbox, in place of any that it had. They are
 *  those that cop_tilemap_add_colliders() would use, and are always met as they are now, with no seams between them.
 *
 *  Each cell or object is a hit of its own. One that is one-way stops only what comes down on it, and a sensor stops
 *  nothing; overlaps and areas find both. The layer itself cannot be moved or swept with the calls below. */
COP_API bool cop_tilemap_add_hitboxes(cop_node layer, const cop_map_hitboxes_def *def);
/** The node stays, and no query finds it. */
COP_API void cop_hitbox_remove(cop_node node);
/** Never reports an error. */
COP_API bool cop_node_has_hitbox(cop_node node);
/** These change the fields of those names in cop_hitbox_def. Here 0 is no layers, and not the default. */
COP_API void cop_hitbox_set_layers(cop_node node, uint32_t layers);
COP_API uint32_t cop_hitbox_layers(cop_node node);
COP_API void cop_hitbox_set_layer_mask(cop_node node, uint32_t layer_mask);
COP_API uint32_t cop_hitbox_layer_mask(cop_node node);

/** @name What a node meets
 *  Among the other hitboxes of its scene that are in its mask.
 *  @{ */
/** Finds all that it overlaps now, with their depths. */
COP_API size_t cop_hitbox_overlaps(cop_node node, cop_hitbox_hit *hits, size_t capacity);
/** Tests these two alone, whatever their layers and scenes. Of a map's layer it gives the first solid cell or object,
 *  or else the first of another kind. */
COP_API bool cop_hitbox_overlaps_node(cop_node node, cop_node other, cop_hitbox_hit *hit);
/** Finds the first that it would run into, without moving it. One that it overlaps already counts only if the motion
 *  goes deeper. Hitboxes beneath the node, which would move with it, do not count. */
COP_API bool cop_hitbox_sweep(cop_node node, cop_vec2 motion, cop_hitbox_hit *hit);
/** Moves the node as far as it can, sliding along what it runs into. The hits, at most four, are in the order met. */
COP_API size_t cop_hitbox_move(cop_node node, cop_vec2 motion, cop_hitbox_hit *hits, size_t capacity);
/** @} */

/** @name What is in a place
 *  Among the hitboxes on `root` and beneath it that are in `layer_mask`.
 *  @{ */
/** These find all that overlap an area. */
COP_API size_t cop_hitboxes_query_point(cop_node root, cop_vec2 point, uint32_t layer_mask, cop_hitbox_hit *hits,
                                        size_t capacity);
COP_API size_t cop_hitboxes_query_circle(cop_node root, cop_vec2 center, float radius, uint32_t layer_mask,
                                         cop_hitbox_hit *hits, size_t capacity);
COP_API size_t cop_hitboxes_query_box(cop_node root, cop_rect box, uint32_t layer_mask, cop_hitbox_hit *hits,
                                      size_t capacity);
/** Finds the first on the way. It passes over those that it starts inside. */
COP_API bool cop_hitboxes_cast_ray(cop_node root, cop_vec2 from, cop_vec2 to, uint32_t layer_mask, cop_hitbox_hit *hit);

/** `node` is of the first set of layers, and `hit->node` of the second. */
typedef void (*cop_overlap_fn)(cop_node node, const cop_hitbox_hit *hit, void *user);
/** Calls `fn` once for each pair that overlaps now, of a node in `layer_mask` and one in `other_layer_mask`, oldest
 *  first, before returning. It may do anything: a pair is passed over if either has been destroyed, switched off or
 *  lost its hitbox meanwhile, or if its cell has another tile by then. */
COP_API void cop_hitboxes_each_overlap(cop_node root, uint32_t layer_mask, uint32_t other_layer_mask, cop_overlap_fn fn,
                                       void *user);
/** @} */

/** Makes a child of `root` that draws the hitboxes beneath `root`. Hide or destroy it as any other. */
COP_API cop_node cop_hitboxes_create_debug_node(cop_node root);

COP_END_C
#endif
