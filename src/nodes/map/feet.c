/* Where the feet of tiles and objects are, which is what a y-sort goes by. */
#include "nodes/map/feet.h"

#include "scene/life.h"

static float limited(float offset) {
    return fminf(fmaxf(offset, -(float)COP_MAX_MAP_NUMBER), (float)COP_MAX_MAP_NUMBER);
}

float cop_feet_read_offset(const cop_map_data *map, cop_map_properties properties, float fallback) {
    float offset = cop_map_property_float(properties, "cop_y_sort_offset", NAN);
    return isnan(offset) ? fallback : limited(offset / cop_map_density(map));
}

/* A tile's box leaves out its tileset's offset, which moves only the picture, as it does in a cell. */
static cop_rect box_of(const cop_map_object *object) {
    cop_vec2 turn = cop_cos_sin(object->rotation);
    cop_transform placed = {turn.x, turn.y, -turn.y, turn.x, object->position.x, object->position.y};
    return cop_transform_rect(placed, cop_anchored_box(object->pivot, object->size));
}

static void measure_object(const cop_map_data *map, cop_drawn_object *drawn) {
    const cop_map_object *object = drawn->object;
    const cop_stamp *stamp = cop_map_stamp(map, object->tile);
    cop_rect box = box_of(object);
    drawn->feet = (cop_vec2){box.x + box.width / 2, box.y + box.height};
    /* A tile that is as wide as a cell was drawn to stand on one, and sorts as it would there. */
    if (stamp && fabsf(object->size.x) == (float)map->grid.cell.x) {
        drawn->feet.y -= (float)cop_feet_rise(&map->grid);
    }
    const cop_map_property *own = cop_map_property_find(object->properties, "cop_y_sort_offset");
    bool from_tile = stamp && (!own || own == cop_map_property_find(stamp->tile->properties, "cop_y_sort_offset"));
    drawn->y_sort_offset = from_tile ? NAN : cop_feet_read_offset(map, object->properties, 0);
}

void cop_feet_measure(cop_map_data *map) {
    for (size_t i = 0; i < map->info.tileset_count; i++) {
        cop_tileset_data *tileset = map->tilesets[i];
        float shared = cop_feet_read_offset(map, tileset->info.properties, 0);
        for (size_t j = 0; j < tileset->info.tile_count; j++) {
            tileset->stamps[j].y_sort_offset = cop_feet_read_offset(map, tileset->tiles[j].properties, shared);
        }
    }
    for (size_t i = 0; i < map->info.layer_count; i++) {
        for (uint32_t j = 0; j < map->layers[i].drawn_count; j++) {
            measure_object(map, &map->layers[i].drawn[j]);
        }
    }
}

cop_map_point cop_feet_of_object(const cop_tilemap *tilemap, const cop_drawn_object *drawn) {
    float offset = drawn->y_sort_offset;
    if (isnan(offset)) {
        offset = cop_feet_tile_offset(tilemap, cop_map_of(tilemap->asset), drawn->object->tile);
    }
    return (cop_map_point){(double)drawn->feet.x, (double)drawn->feet.y + (double)offset};
}

static cop_tilemap *require_tile(cop_node node, cop_tile tile, const char *call) {
    cop_tilemap *self = cop_tilemap_require(node, call);
    if (self && !cop_map_stamp(cop_map_of(self->asset), tile)) {
        cop_error(self->core, call, "the map has no tile %u", tile & COP_TILE_NUMBER);
        return NULL;
    }
    return self;
}

bool cop_tilemap_set_y_sort_offset(cop_node node, cop_tile tile, float offset) {
    cop_tilemap *self = require_tile(node, tile, __func__);
    uint32_t number = tile & COP_TILE_NUMBER;
    if (!self) {
        return false;
    }
    if (!isfinite(offset)) {
        return cop_error(self->core, __func__, "the offset is not finite");
    }
    if (!cop_array_reserve(self->core, &self->y_sort_offsets, number + 1)) {
        return cop_error_memory(self->core, __func__);
    }
    while (self->y_sort_offsets.count <= number) {
        self->y_sort_offsets.items[self->y_sort_offsets.count++] = NAN;
    }
    if (self->y_sort_offsets.items[number] != limited(offset)) {
        self->y_sort_offsets.items[number] = limited(offset);
        cop_tilemap_redraw(self);
    }
    return true;
}

float cop_tilemap_y_sort_offset(cop_node node, cop_tile tile) {
    const cop_tilemap *self = require_tile(node, tile, __func__);
    return self ? cop_feet_tile_offset(self, cop_map_of(self->asset), tile) : 0;
}
