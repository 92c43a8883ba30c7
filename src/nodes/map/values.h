/* The values of IntGrids. */
#ifndef COP_NODES_MAP_VALUES_H
#define COP_NODES_MAP_VALUES_H

#include <copra/map_values.h>

#include "nodes/map/tilemap.h"

/* The value that a tile stands for in that layer, or 0. */
int32_t cop_layer_value_of(const cop_layer *layer, cop_tile tile);
/* The game's role for a tile that is one of the layer's values, or else the file's. Any other tile is solid. */
cop_value_role cop_layer_role_of(const cop_layer *layer, cop_tile tile);

#endif
