/* The check that a node is a tilemap's layer. */
#ifndef COP_NODES_MAP_LAYER_CHECK_H
#define COP_NODES_MAP_LAYER_CHECK_H

#include <copra/map.h>

#include "scene/store.h"

/* The map of a tile layer, or with `or_objects` of an object layer too. Otherwise null, after an error for `call`. */
static inline cop_map cop_map_of_layer(cop_node layer, bool or_objects, const char *call) {
    cop_spot spot;
    if (!cop_node_require(layer, call, &spot)) {
        return (cop_map){0};
    }
    const cop_map_layer *info = cop_tilemap_describe_layer(layer);
    if (!info || (info->type != COP_MAP_LAYER_TILE && !(or_objects && info->type == COP_MAP_LAYER_OBJECT))) {
        cop_error(spot.store->core, call, "the node is not a tile layer%s; find one in the tilemap with cop_node_find",
                  or_objects ? " or an object layer" : "");
        return (cop_map){0};
    }
    return cop_tilemap_map(layer);
}

#endif
