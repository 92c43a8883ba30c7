/* What the colliders of a map's layer keep of where they came from. */
#ifndef COP_PHYSICS_MAP_SOURCE_H
#define COP_PHYSICS_MAP_SOURCE_H

#include <copra/map_colliders.h>

/* What a body on a map's layer made its colliders from. */
typedef struct cop_map_source {
    cop_map map; /* Null for any other body. */
    bool has_tiles;
    uint32_t revision;
    cop_tile_collision tiles;
    cop_physics_material material;
    uint32_t layers, mask;
    bool sensor, one_way;
} cop_map_source;

#endif
