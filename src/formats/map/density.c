/* Turns a map from a dense mount from pixels into units, once it has been read. */
#include "base/sort.h"
#include "formats/map/builder.h"
#include "formats/map/loose.h"

typedef struct divider {
    float density;
    cop_sort_item *outlines; /* The objects that have points or text, by where those are. */
    uint32_t count;
} divider;

static cop_vec2 divided(cop_vec2 length, float density) {
    return (cop_vec2){length.x / density, length.y / density};
}

static cop_rect divided_rect(cop_rect box, float density) {
    return (cop_rect){box.x / density, box.y / density, box.width / density, box.height / density};
}

static int32_t divided_whole(int32_t length, float density) {
    return (int32_t)roundf((float)length / density);
}

/* Both of a transform's spaces shrink alike, so only its move changes. */
static void divide_move(cop_transform *transform, float density) {
    transform->tx /= density;
    transform->ty /= density;
}

/* Descriptions are constant for the game, but are still the reading's own here. */
static void divide_objects(divider *self, const cop_map_object *objects, size_t count) {
    for (size_t i = 0; i < count; i++) {
        cop_map_object *object = (cop_map_object *)&objects[i];
        object->position = divided(object->position, self->density);
        object->file_position = divided(object->file_position, self->density);
        object->size = divided(object->size, self->density);
        divide_move(&object->transform, self->density);
        divide_move(&object->tile_transform, self->density);
        const void *outline = object->point_count > 0 ? (const void *)object->points : object->text;
        if (outline) {
            self->outlines[self->count++] = (cop_sort_item){.key = (uintptr_t)outline, .object = object};
        }
    }
}

/* The objects of one template share its points or its text, which must be divided only once. */
static void divide_outlines(const divider *self) {
    cop_sort(self->outlines, self->count);
    for (uint32_t i = 0; i < self->count; i++) {
        const cop_map_object *object = self->outlines[i].object;
        if (i > 0 && self->outlines[i].key == self->outlines[i - 1].key) {
            continue;
        }
        for (size_t j = 0; j < object->point_count; j++) {
            ((cop_vec2 *)object->points)[j] = divided(object->points[j], self->density);
        }
        if (object->text) {
            ((cop_map_text *)object->text)->font_size /= self->density;
        }
    }
}

static void divide_tileset(divider *self, cop_tileset_data *tileset) {
    float density = self->density;
    tileset->info.offset = divided(tileset->info.offset, density);
    for (size_t i = 0; i < tileset->info.tile_count; i++) {
        cop_map_tile *tile = &tileset->tiles[i];
        tile->source = divided_rect(tile->source, density);
        divide_objects(self, tile->shapes, tile->shape_count);
    }
}

static void divide_loose_tiles(cop_map_loose *loose, float density) {
    cop_loose_tile *tiles = (cop_loose_tile *)loose->tiles;
    cop_rect *runs = (cop_rect *)loose->runs;
    for (uint32_t i = 0; i < loose->count; i++) {
        tiles[i].corner = divided(tiles[i].corner, density);
    }
    for (uint32_t i = 0; i * COP_LOOSE_TILES_IN_RUN < loose->count; i++) {
        runs[i] = divided_rect(runs[i], density);
    }
    loose->bounds = divided_rect(loose->bounds, density);
}

static void divide_layer(divider *self, cop_layer_data *layer) {
    cop_map_layer *info = (cop_map_layer *)layer->info;
    layer->offset = divided(layer->offset, self->density);
    info->offset = divided(info->offset, self->density);
    info->image_size = divided(info->image_size, self->density);
    info->cell_width = COP_MAX(divided_whole(info->cell_width, self->density), 1);
    info->cell_height = COP_MAX(divided_whole(info->cell_height, self->density), 1);
    divide_objects(self, info->objects, info->object_count);
    if (layer->grid) {
        cop_map_grid_divide((cop_map_grid *)layer->grid, (double)self->density);
    }
    if (layer->loose) {
        divide_loose_tiles((cop_map_loose *)layer->loose, self->density);
    }
    cop_map_fill *fills = (cop_map_fill *)layer->fills;
    for (size_t i = 0; fills && i < (layer->image ? 1 : info->object_count); i++) {
        fills[i].box = divided_rect(fills[i].box, self->density);
    }
}

void cop_builder_apply_density(cop_map_builder *parser) {
    cop_map_data *map = parser->map;
    cop_map_info *info = &map->info;
    float density = info->density = parser->reading->mount_density;
    if (density == 1 || parser->reading->failed) {
        return;
    }
    divider self = {density, cop_reading_scratch(parser->reading, 2 * parser->objects + 1, sizeof *self.outlines)};
    if (!self.outlines) {
        return;
    }
    cop_map_grid_divide(&map->grid, (double)density);
    info->cell_width = COP_MAX(divided_whole(info->cell_width, density), 1);
    info->cell_height = COP_MAX(divided_whole(info->cell_height, density), 1);
    info->hex_side = divided_whole(info->hex_side, density);
    info->skew_x = divided_whole(info->skew_x, density);
    info->skew_y = divided_whole(info->skew_y, density);
    info->bounds = divided_rect(info->bounds, density);
    info->canvas = divided_rect(info->canvas, density);
    info->parallax_origin = divided(info->parallax_origin, density);
    for (uint32_t i = 0; i < parser->tilesets.count; i++) {
        divide_tileset(&self, parser->tilesets.items[i]);
    }
    for (size_t i = 0; i < info->layer_count; i++) {
        divide_layer(&self, &map->layers[i]);
    }
    divide_outlines(&self);
}
