/** @file
 *  Colliders from the layers of a tilemap. cop_tilemap_add_hitboxes() reads a layer by the same rules.
 *
 *  A tile, a tile's collision shape, an object or a whole layer is one-way or a sensor if its class is "one_way" or
 *  "sensor", or if it has a true property of that name. One whose property "solid" is false gets no collider. */
#ifndef COPRA_MAP_COLLIDERS_H
#define COPRA_MAP_COLLIDERS_H

#include "body.h"
#include "map_info.h"

COP_BEGIN_C

/** What part of a tile collides. */
typedef enum cop_tile_collision {
    COP_TILE_COLLISION_AUTO,   /**< Its shapes from Tiled's collision editor, or its whole cell if it has none. */
    COP_TILE_COLLISION_SHAPES, /**< Its shapes, or nothing. */
    COP_TILE_COLLISION_WHOLE,  /**< Its whole cell. */
} cop_tile_collision;

/** The fields from `material` on are as in cop_collider_def and cop_body_def, and apply to the whole layer. */
typedef struct cop_map_colliders_def {
    cop_tile_collision tiles;
    cop_physics_material material;
    bool sensor, one_way;
    uint32_t layers, layer_mask;
    cop_contact_handler contacts;
} cop_map_colliders_def;

/** Gives a tile layer or an object layer, beneath a world's node, a static body with colliders for what is in it.
 *
 *  Shapes are merged into filled walls with no seams, and a body that is inside one is pushed out of its nearest side.
 *  An object that is a sensor or has a name gets a collider of its own instead. Each step and each query sees the layer
 *  as it is now, after a change of tiles or a reload. The colliders keep their handles, and their contacts go on. */
COP_API bool cop_tilemap_add_colliders(cop_node layer, const cop_map_colliders_def *def);
/** Does now the work that the layer's changes would cost the next step or query, as after making a level behind a
 *  loading screen. It also brings back the layer's colliders that the game has destroyed. If memory runs out, they stay
 *  as they were. */
COP_API bool cop_tilemap_update_colliders(cop_node layer);
/** The id of the map's object that has this collider to itself, or 0. */
COP_API uint32_t cop_collider_object_id(cop_collider collider);
/** The collider that an object of the layer has to itself, or null. */
COP_API cop_collider cop_tilemap_object_collider(cop_node layer, uint32_t id);

COP_END_C
#endif
