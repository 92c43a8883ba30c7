/* Turns a map from a dense mount from pixels into units, once it has been read. */
#include "base/sort.h"
#include "formats/tiled/parser.h"

typedef struct divider {
    float density;
    cop_sort_item *outlines; /* The objects that have points or text, by where those are. */
    uint32_t count;
} divider;

static cop_vec2 divided(cop_vec2 length, float density) {
    return (cop_vec2){length.x / density, length.y / density};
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
        cop_rect source = tile->source;
        tile->source =
            (cop_rect){source.x / density, source.y / density, source.width / density, source.height / density};
        divide_objects(self, tile->shapes, tile->shape_count);
    }
}

static void divide_layer(divider *self, cop_layer_data *layer) {
    cop_map_layer *info = (cop_map_layer *)layer->info;
    layer->offset = divided(layer->offset, self->density);
    info->offset = divided(info->offset, self->density);
    info->image_size = divided(info->image_size, self->density);
    info->cell_width = layer->map->info.cell_width;
    info->cell_height = layer->map->info.cell_height;
    divide_objects(self, info->objects, info->object_count);
}

void cop_tiled_apply_density(cop_map_builder *parser) {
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
    info->parallax_origin = divided(info->parallax_origin, density);
    for (uint32_t i = 0; i < parser->tilesets.count; i++) {
        divide_tileset(&self, parser->tilesets.items[i]);
    }
    for (size_t i = 0; i < info->layer_count; i++) {
        divide_layer(&self, &map->layers[i]);
    }
    divide_outlines(&self);
}

cop_map_def cop_tiled_def_in_pixels(const cop_reading *reading, const cop_map_def *def) {
    float density = reading->mount_density;
    cop_map_def dense = *def;
    int32_t *lengths[] = {&dense.tile_width,  &dense.tile_height, &dense.margin, &dense.spacing, &dense.cell_width,
                          &dense.cell_height, &dense.hex_side,    &dense.skew_x, &dense.skew_y};
    for (size_t i = 0; i < COP_COUNT_OF(lengths); i++) {
        *lengths[i] = (int32_t)roundf((float)*lengths[i] * density);
    }
    dense.tile_width = COP_MAX(dense.tile_width, 1);
    dense.tile_height = COP_MAX(dense.tile_height, 1);
    return dense;
}
