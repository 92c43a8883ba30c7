/* Maps as assets. A map's content is a cop_map_data. */
#ifndef COP_NODES_MAP_MAP_H
#define COP_NODES_MAP_MAP_H

#include "assets/asset.h"
#include "formats/map/map.h"

extern const cop_asset_kind cop_map_kind, cop_map_world_kind;

static inline cop_map_data *cop_map_of(const cop_asset *asset) {
    return asset->content->data;
}

/* Reports, for `call`, what the map lacks, if anything. */
void cop_map_report_problem(const cop_asset *asset, const char *call);
/* Null if there is none. `layer` gets the index of the object's layer. */
const cop_map_object *cop_map_search_object(const cop_map_info *map, uint32_t id, size_t *layer);

#endif
