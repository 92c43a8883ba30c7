/* Where the feet of tiles and objects are, which is what a y-sort goes by. */
#ifndef COP_NODES_MAP_FEET_H
#define COP_NODES_MAP_FEET_H

#include "nodes/map/tilemap.h"

/* The "cop_y_sort_offset" among those properties, in units. */
float cop_feet_read_offset(const cop_map_data *map, cop_map_properties properties, float fallback);
/* Fills in the feet and the offsets of a new map's tiles and objects. */
void cop_feet_measure(cop_map_data *map);
/* In its layer's space, with its offset. */
cop_map_point cop_feet_of_object(const cop_tilemap *tilemap, const cop_drawn_object *drawn);

/* How far a cell's feet are above where its tile stands. A diamond or a hexagon has them at its centre, because the
 * ground in front of it reaches up to there on either side. Other cells have them in the middle of their bottom side.
 */
static inline double cop_feet_rise(const cop_map_grid *grid) {
    return cop_map_grid_has_rows(grid) ? -grid->skew.y / 2 : grid->height / 2;
}

/* The game's offset for the tile, or else the file's. `map` is the tilemap's. */
static inline float cop_feet_tile_offset(const cop_tilemap *tilemap, const cop_map_data *map, cop_tile tile) {
    uint32_t number = tile & COP_TILE_NUMBER;
    if (number < tilemap->y_sort_offsets.count && !isnan(tilemap->y_sort_offsets.items[number])) {
        return tilemap->y_sort_offsets.items[number];
    }
    const cop_stamp *stamp = cop_map_stamp(map, tile);
    return stamp ? stamp->y_sort_offset : 0;
}

#endif
