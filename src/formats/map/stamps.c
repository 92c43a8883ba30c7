/* Works out once, as a map is read, what drawing it would otherwise work out in every frame. */
#include "base/sort.h"
#include "formats/map/builder.h"

/* All that `shown` can cover in the place of `tile`. A hexagonal tile can turn to any of six angles. */
static cop_rect reach_of(const cop_map_grid *grid, const cop_map_tile *tile, const cop_map_tile *shown) {
    static const cop_tile turns[] = {0, COP_TILE_FLIP_DIAGONAL, COP_TILE_TURN_120};
    cop_rect reach = {0};
    for (size_t i = 0; i < COP_COUNT_OF(turns); i++) {
        cop_transform transform = cop_map_tile_in_cell(grid, tile, shown, turns[i]);
        reach = cop_reach_add(reach, cop_transform_rect(transform, cop_map_tile_box(shown)));
    }
    return reach;
}

/* All that the tile's collision shapes can cover, with any flags. */
static cop_rect shape_reach_of(const cop_map_grid *grid, const cop_map_tile *tile) {
    cop_rect box = {0};
    for (size_t i = 0; i < tile->shape_count; i++) {
        const cop_map_object *shape = &tile->shapes[i];
        cop_rect own = {0, 0, shape->size.x, shape->size.y};
        for (size_t j = 0; j < shape->point_count; j++) {
            cop_rect point = {shape->points[j].x, shape->points[j].y, 0, 0};
            own = j == 0 ? point : cop_rect_union(own, point);
        }
        box = cop_reach_add(box, cop_transform_rect(shape->transform, own));
    }
    cop_rect reach = {0};
    /* The flags are the top four bits. */
    for (cop_tile flags = 0; flags < 16 && tile->shape_count > 0; flags++) {
        reach = cop_reach_add(reach, cop_transform_rect(cop_map_tile_in_cell(grid, tile, tile, flags << 28), box));
    }
    return reach;
}

static void animate(cop_map_builder *parser, const cop_tileset_data *tileset, cop_stamp *stamp) {
    cop_map_data *map = parser->map;
    const cop_map_tile *tile = stamp->tile;
    cop_stamp_frame *frames = cop_reading_keep(parser->reading, tile->frame_count, sizeof *frames);
    uint64_t end = 0;
    /* As in Tiled, a frame with no duration is the last, and stays. */
    for (size_t i = 0; frames && i < tile->frame_count && end != UINT64_MAX; i++) {
        end = tile->frames[i].milliseconds ? end + tile->frames[i].milliseconds : UINT64_MAX;
        frames[stamp->frame_count++] = (cop_stamp_frame){cop_tileset_stamp(tileset, tile->frames[i].id), end};
        if (frames[i].stamp) {
            stamp->reach = cop_reach_add(stamp->reach, reach_of(&map->grid, tile, frames[i].stamp->tile));
        }
    }
    stamp->frames = frames;
    stamp->next_animated = map->first_animated;
    map->first_animated = stamp;
}

static void prepare_stamp(cop_map_builder *parser, const cop_tileset_data *tileset, cop_stamp *stamp) {
    const cop_map_grid *grid = &parser->map->grid;
    const cop_map_tile *tile = stamp->tile;
    stamp->boxes[0] = cop_transform_rect(cop_map_tile_in_cell(grid, tile, tile, 0), cop_map_tile_box(tile));
    stamp->boxes[1] =
        cop_transform_rect(cop_map_tile_in_cell(grid, tile, tile, COP_TILE_FLIP_DIAGONAL), cop_map_tile_box(tile));
    stamp->reach = reach_of(grid, tile, tile);
    stamp->shape_reach = shape_reach_of(grid, tile);
    if (tile->frame_count > 0) {
        animate(parser, tileset, stamp);
    } else if (stamp->is_value) {
        /* One endless frame of nothing, so that drawing needs no test of its own for it. */
        static const cop_stamp_frame nothing = {NULL, UINT64_MAX};
        stamp->frames = &nothing;
        stamp->frame_count = 1;
    }
}

/* NOLINTBEGIN(bugprone-sizeof-expression): these are arrays of pointers. */
static void prepare_tilesets(cop_map_builder *parser) {
    cop_map_data *map = parser->map;
    uint32_t count = parser->tilesets.count;
    uint32_t numbers = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cop_map_tileset *info = &parser->tilesets.items[i]->info;
        numbers = info->tile_count ? COP_MAX(numbers, info->tiles[info->tile_count - 1].tile + 1) : numbers;
    }
    cop_map_tileset *infos = cop_reading_keep(parser->reading, count, sizeof *infos);
    map->tilesets = (cop_tileset_data **)cop_reading_keep(parser->reading, count, sizeof *map->tilesets);
    map->stamps = (const cop_stamp **)cop_reading_keep(parser->reading, numbers, sizeof *map->stamps);
    map->stamp_count = numbers;
    map->info.tilesets = infos;
    for (uint32_t i = 0; i < count && !parser->reading->failed; i++) {
        cop_tileset_data *tileset = parser->tilesets.items[i];
        /* A sheet that has grown since the map was saved must not take the numbers of the next. */
        cop_tile end = i + 1 < count ? parser->tilesets.items[i + 1]->info.first_tile : numbers;
        map->tilesets[map->info.tileset_count++] = tileset;
        infos[i] = tileset->info;
        for (size_t j = 0; j < tileset->info.tile_count; j++) {
            tileset->tiles[j].tileset = &infos[i];
            prepare_stamp(parser, tileset, &tileset->stamps[j]);
            if (tileset->tiles[j].tile < end) {
                map->stamps[tileset->tiles[j].tile] = &tileset->stamps[j];
            }
        }
    }
}
/* NOLINTEND(bugprone-sizeof-expression) */

/* `seen` has, for each tile number, the last layer that was found to use it. */
static void measure_tiles(cop_map_builder *parser, cop_layer_data *layer, uint16_t *seen) {
    const cop_map_data *map = parser->map;
    uint16_t mark = (uint16_t)(layer - map->layers + 1);
    cop_tile unknown = 0;
    for (uint32_t i = 0; i < layer->chunks.capacity; i++) {
        const cop_tile *tiles = layer->chunks.slots[i].tiles;
        for (size_t j = 0; tiles && j < COP_CHUNK_CELLS; j++) {
            cop_tile number = tiles[j] & COP_TILE_NUMBER;
            if (number == 0) {
                continue;
            }
            const cop_stamp *stamp = cop_map_stamp(map, number);
            if (!stamp) {
                unknown = COP_MAX(unknown, number);
                cop_builder_require_tileset(parser, number);
            } else if (seen[number] != mark) {
                seen[number] = mark;
                layer->reach = cop_reach_add(layer->reach, stamp->reach);
                layer->shape_reach = cop_reach_add(layer->shape_reach, stamp->shape_reach);
            }
        }
    }
    if (unknown && !parser->reading->failed) {
        cop_reading_fail(parser->reading, map->info.path, layer->line,
                         "the layer \"%.60s\" has the tile %u, which is in no tileset", layer->info->name, unknown);
        cop_builder_forgive(parser);
    }
}

static cop_rect bounds_of(const cop_map_data *map, const cop_map_object *object) {
    cop_rect box = cop_transform_rect(object->transform, (cop_rect){0, 0, object->size.x, object->size.y});
    if (object->text) {
        /* In a font other than the one that Tiled used, it may spill out of its box. */
        return cop_rect_grow(box, object->text->font_size + fabsf(object->size.x) / 2);
    }
    const cop_map_tile *tile = cop_map_stamp(map, object->tile)->tile;
    return cop_rect_union(box, cop_transform_rect(object->tile_transform, cop_map_tile_box(tile)));
}

static void list_drawn_objects(cop_map_builder *parser, cop_layer_data *layer) {
    const cop_map_layer *info = layer->info;
    cop_sort_item *order = cop_reading_scratch(parser->reading, 2 * info->object_count, sizeof *order);
    uint32_t count = 0;
    for (uint32_t i = 0; order && i < info->object_count; i++) {
        const cop_map_object *object = &info->objects[i];
        if (object->text || cop_map_stamp(parser->map, object->tile)) {
            uint32_t key = info->sorts_objects ? cop_sort_key_float(object->file_position.y) : 0;
            order[count++] = (cop_sort_item){.key = key, .index = i};
        }
    }
    cop_sort(order, count);
    layer->drawn = cop_reading_keep(parser->reading, count, sizeof *layer->drawn);
    layer->runs = cop_reading_keep(parser->reading, count / COP_OBJECTS_IN_RUN + 1, sizeof *layer->runs);
    for (uint32_t i = 0; i < count && !parser->reading->failed; i++) {
        const cop_map_object *object = &info->objects[order[i].index];
        cop_rect bounds = bounds_of(parser->map, object);
        layer->drawn[layer->drawn_count++] = (cop_drawn_object){object, bounds};
        layer->runs[i / COP_OBJECTS_IN_RUN] = cop_reach_add(layer->runs[i / COP_OBJECTS_IN_RUN], bounds);
        layer->reach = cop_reach_add(layer->reach, bounds);
        layer->has_text |= object->text != NULL;
    }
}

void cop_builder_prepare(cop_map_builder *parser) {
    cop_map_data *map = parser->map;
    prepare_tilesets(parser);
    uint16_t *seen = cop_reading_scratch(parser->reading, map->stamp_count, sizeof *seen);
    for (size_t i = 0; i < map->info.layer_count && !parser->reading->failed; i++) {
        if (map->info.layers[i].object_count > 0) {
            list_drawn_objects(parser, &map->layers[i]);
        } else {
            measure_tiles(parser, &map->layers[i], seen);
        }
    }
}
