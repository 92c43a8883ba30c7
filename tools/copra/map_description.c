/* Describes a map. A layer's cells come as a count and a hash; all else is written out. */

#include "subject.h"

/* An infinite map can have a few tiles so far apart that looking at every cell between them would never end. */
#define MAX_HASHED_CELLS 268435456.0

typedef struct describer {
    cop_json_writer *out;
    cop_map map;
    const cop_map_info *info;
    bool hashes_tiles;
} describer;

static const char *const anchors[] = {
    [COP_ANCHOR_DEFAULT] = "default", [COP_ANCHOR_TOP_LEFT] = "top-left",
    [COP_ANCHOR_TOP] = "top",         [COP_ANCHOR_TOP_RIGHT] = "top-right",
    [COP_ANCHOR_LEFT] = "left",       [COP_ANCHOR_CENTER] = "center",
    [COP_ANCHOR_RIGHT] = "right",     [COP_ANCHOR_BOTTOM_LEFT] = "bottom-left",
    [COP_ANCHOR_BOTTOM] = "bottom",   [COP_ANCHOR_BOTTOM_RIGHT] = "bottom-right",
};

/* From the map's own folder, so that it does not matter where that is. */
static void describe_path(const describer *self, const char *key, const char *path) {
    const char *from = self->info->path;
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == path[i]; i++) {
        shared = from[i] == '/' ? i + 1 : shared;
    }
    char relative[8192] = "";
    bool climbs = path[0] != '\0' && (shared > 0 || (path[0] != '/' && from[0] != '/'));
    size_t used = 0;
    for (const char *next = from + shared; climbs && *next && used < sizeof relative / 2; next++) {
        used += *next == '/' ? (size_t)snprintf(relative + used, sizeof relative - used, "../") : 0;
    }
    snprintf(relative + used, sizeof relative - used, "%s", path + shared);
    cop_json_text(self->out, key, relative);
}

static void describe_properties(const describer *self, const char *key, cop_map_properties properties);

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the file nests, which the engine limits */
static void describe_property(const describer *self, const cop_map_property *property) {
    static const char *const types[] = {"string", "int", "float", "bool", "color", "file", "object", "class", "list"};
    cop_json_writer *out = self->out;
    cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
    cop_json_text(out, "name", property->name);
    cop_json_text(out, "type", types[property->type]);
    json_any_text(out, "custom_type", property->custom_type);
    if (property->type == COP_MAP_PROPERTY_TEXT) {
        cop_json_text(out, "value", property->text);
    } else if (property->type == COP_MAP_PROPERTY_BOOL) {
        cop_json_bool(out, "value", property->number != 0);
    } else if (property->type == COP_MAP_PROPERTY_COLOR) {
        json_color(out, "value", property->color);
    } else if (property->type == COP_MAP_PROPERTY_FILE) {
        describe_path(self, "value", property->text);
    } else if (property->type == COP_MAP_PROPERTY_CLASS || property->type == COP_MAP_PROPERTY_LIST) {
        describe_properties(self, "value", property->members);
    } else {
        cop_json_double(out, "value", property->number);
    }
    cop_json_end_object(out);
}

/* NOLINTNEXTLINE(misc-no-recursion): as above */
static void describe_inherited(const describer *self, cop_map_properties properties) {
    for (const cop_map_properties *level = properties.inherited; level; level = level->inherited) {
        for (size_t i = 0; i < level->count; i++) {
            if (cop_map_property_find(properties, level->items[i].name) == &level->items[i]) {
                describe_property(self, &level->items[i]);
            }
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as above */
static void describe_properties(const describer *self, const char *key, cop_map_properties properties) {
    if (properties.count == 0 && !properties.inherited) {
        return;
    }
    cop_json_begin_list(self->out, key, COP_JSON_INDENTED);
    for (size_t i = 0; i < properties.count; i++) {
        describe_property(self, &properties.items[i]);
    }
    describe_inherited(self, properties);
    cop_json_end_list(self->out);
}

/* What is inherited comes as one list, without what a nearer property of the same name hides. */
static void describe_all_properties(const describer *self, cop_map_properties properties) {
    describe_properties(self, "properties", (cop_map_properties){properties.items, properties.count, NULL});
    if (!properties.inherited) {
        return;
    }
    cop_json_begin_list(self->out, "inherited_properties", COP_JSON_INDENTED);
    describe_inherited(self, properties);
    cop_json_end_list(self->out);
}

void describe_map_properties(const char *path, cop_map_properties properties, cop_json_writer *out) {
    describe_properties(&(describer){out, .info = &(cop_map_info){path}}, "properties", properties);
}

static void describe_text(cop_json_writer *out, const cop_map_text *text) {
    cop_json_begin_object(out, "text", COP_JSON_ONE_LINE);
    cop_json_text(out, "text", text->text);
    cop_json_text(out, "font_family", text->font_family);
    cop_json_float(out, "font_size", text->font_size);
    json_color(out, "color", text->color);
    cop_json_text(out, "align", anchors[text->align]);
    json_flag(out, "wrap", text->wrap);
    json_flag(out, "justify", text->justify);
    json_flag(out, "bold", text->bold);
    json_flag(out, "italic", text->italic);
    json_flag(out, "underline", text->underline);
    json_flag(out, "strikeout", text->strikeout);
    cop_json_end_object(out);
}

static void describe_entity(cop_json_writer *out, const cop_map_object *object) {
    cop_json_text(out, "iid", object->iid);
    json_vec2(out, "pivot", object->pivot);
    cop_json_begin_list(out, "tags", COP_JSON_ONE_LINE);
    for (size_t i = 0; i < object->tag_count; i++) {
        cop_json_text(out, NULL, object->tags[i]);
    }
    cop_json_end_list(out);
}

static void describe_object(const describer *self, const cop_map_object *object) {
    static const char *const shapes[] = {"rectangle", "ellipse",  "capsule", "point",
                                         "polygon",   "polyline", "tile",    "text"};
    cop_json_writer *out = self->out;
    cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
    cop_json_integer(out, "id", object->id);
    json_any_text(out, "name", object->name);
    json_any_text(out, "class", object->class_name);
    cop_json_text(out, "shape", shapes[object->shape]);
    json_vec2(out, "position", object->file_position);
    json_vec2(out, "size", object->size);
    cop_json_float(out, "rotation", object->rotation);
    if (object->opacity != 1) {
        cop_json_float(out, "opacity", object->opacity);
    }
    json_flag(out, "hidden", object->hidden);
    if (object->iid[0]) {
        describe_entity(out, object);
    }
    json_flag(out, "from_template", object->template_path[0] != '\0');
    if (object->shape == COP_MAP_SHAPE_TILE) {
        cop_json_integer(out, "tile", object->tile);
    }
    if (object->point_count > 0) {
        cop_json_begin_list(out, "points", COP_JSON_ONE_LINE);
        for (size_t i = 0; i < object->point_count; i++) {
            json_vec2(out, NULL, object->points[i]);
        }
        cop_json_end_list(out);
    }
    if (object->text) {
        describe_text(out, object->text);
    }
    describe_all_properties(self, object->properties);
    cop_json_end_object(out);
}

static void describe_objects(const describer *self, const char *key, const cop_map_object *objects, size_t count) {
    cop_json_begin_list(self->out, key, COP_JSON_INDENTED);
    for (size_t i = 0; i < count; i++) {
        describe_object(self, &objects[i]);
    }
    cop_json_end_list(self->out);
}

/* The cells of a grid that have nothing of their own are left out. */
static void describe_tile(const describer *self, const cop_map_tile *tile) {
    cop_json_writer *out = self->out;
    if (tile->tileset->columns > 0 && tile->tileset->image[0] != '\0' && tile->class_name[0] == '\0' &&
        tile->probability == 1 && tile->shape_count + tile->frame_count + tile->properties.count == 0) {
        return;
    }
    cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
    cop_json_integer(out, "id", tile->id);
    json_any_text(out, "class", tile->class_name);
    json_rect(out, "source", tile->source);
    if (tile->probability != 1) {
        cop_json_float(out, "probability", tile->probability);
    }
    if (tile->frame_count > 0) {
        cop_json_begin_list(out, "animation", COP_JSON_ONE_LINE);
        for (size_t i = 0; i < tile->frame_count; i++) {
            cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
            cop_json_integer(out, "id", tile->frames[i].id);
            cop_json_integer(out, "milliseconds", tile->frames[i].milliseconds);
            cop_json_end_object(out);
        }
        cop_json_end_list(out);
    }
    if (tile->shape_count > 0) {
        describe_objects(self, "shapes", tile->shapes, tile->shape_count);
    }
    describe_all_properties(self, tile->properties);
    cop_json_end_object(out);
}

static void describe_tileset(const describer *self, const cop_map_tileset *tileset) {
    cop_json_writer *out = self->out;
    cop_json_begin_object(out, NULL, COP_JSON_INDENTED);
    cop_json_text(out, "name", tileset->name);
    json_any_text(out, "class", tileset->class_name);
    cop_json_bool(out, "external", tileset->path[0] != '\0');
    cop_json_integer(out, "first_tile", tileset->first_tile);
    cop_json_integer(out, "tile_count", (int64_t)tileset->tile_count);
    cop_json_integer(out, "tile_width", tileset->tile_width);
    cop_json_integer(out, "tile_height", tileset->tile_height);
    cop_json_integer(out, "margin", tileset->margin);
    cop_json_integer(out, "spacing", tileset->spacing);
    cop_json_integer(out, "columns", tileset->columns);
    json_vec2(out, "offset", tileset->offset);
    cop_json_text(out, "object_anchor", anchors[tileset->object_anchor]);
    json_flag(out, "fits_cell", tileset->fits_cell);
    json_flag(out, "keeps_aspect", tileset->keeps_aspect);
    describe_all_properties(self, tileset->properties);
    cop_json_begin_list(out, "tiles", COP_JSON_INDENTED);
    for (size_t i = 0; i < tileset->tile_count; i++) {
        describe_tile(self, &tileset->tiles[i]);
    }
    cop_json_end_list(out);
    cop_json_end_object(out);
}

static void describe_cells(cop_json_writer *out, cop_cell_rect cells) {
    cop_json_begin_list(out, "cells", COP_JSON_ONE_LINE);
    cop_json_integer(out, NULL, cells.x);
    cop_json_integer(out, NULL, cells.y);
    cop_json_integer(out, NULL, cells.width);
    cop_json_integer(out, NULL, cells.height);
    cop_json_end_list(out);
}

/* Of the column, the row and the tile of each cell that has one, along each row. */
static uint64_t hash_tiles(cop_map map, size_t index, const cop_map_layer *layer) {
    uint64_t hash = HASH_START;
    size_t left = layer->tile_count;
    for (int32_t row = 0; row < layer->cells.height && left > 0; row++) {
        for (int32_t column = 0; column < layer->cells.width; column++) {
            cop_cell cell = {layer->cells.x + column, layer->cells.y + row};
            cop_tile tile = cop_map_tile_at(map, index, cell);
            if (tile != 0) {
                hash = hash_add(hash_add(hash_add(hash, (uint32_t)cell.x), (uint32_t)cell.y), tile);
                left--;
            }
        }
    }
    return hash;
}

static bool can_hash_tiles(const cop_map_info *info) {
    double cells = 0;
    for (size_t i = 0; i < info->layer_count; i++) {
        cells += (double)info->layers[i].cells.width * info->layers[i].cells.height;
    }
    return cells <= MAX_HASHED_CELLS;
}

static void describe_layer(const describer *self, size_t index) {
    static const char *const kinds[] = {"tiles", "objects", "image", "group"};
    const cop_map_layer *layer = &self->info->layers[index];
    cop_json_writer *out = self->out;
    cop_json_begin_object(out, NULL, COP_JSON_INDENTED);
    cop_json_text(out, "name", layer->name);
    cop_json_text(out, "kind", kinds[layer->type]);
    cop_json_integer(out, "id", layer->id);
    json_any_text(out, "class", layer->class_name);
    if (layer->group) {
        cop_json_integer(out, "group", layer->group - self->info->layers);
    }
    cop_json_bool(out, "hidden", layer->hidden);
    json_vec2(out, "offset", layer->offset);
    json_vec2(out, "parallax", layer->parallax);
    cop_json_float(out, "opacity", layer->opacity);
    json_color(out, "tint", layer->tint);
    cop_json_text(out, "blend", blend_name(layer->blend));
    describe_all_properties(self, layer->properties);
    if (layer->type == COP_MAP_LAYER_TILE) {
        describe_cells(out, layer->cells);
        if (layer->cell_width != self->info->cell_width) {
            cop_json_integer(out, "cell_width", layer->cell_width);
            cop_json_integer(out, "cell_height", layer->cell_height);
        }
        if (layer->value_count > 0) {
            cop_json_integer(out, "values_tileset", layer->values->tileset - self->info->tilesets);
        }
        cop_json_integer(out, "tile_count", (int64_t)layer->tile_count);
        if (self->hashes_tiles) {
            json_hash(out, "tiles_hash", hash_tiles(self->map, index, layer));
        }
    } else if (layer->type == COP_MAP_LAYER_OBJECT) {
        cop_json_bool(out, "sorts_objects", layer->sorts_objects);
        describe_objects(self, "objects", layer->objects, layer->object_count);
    } else if (layer->type == COP_MAP_LAYER_IMAGE) {
        json_vec2(out, "image_size", layer->image_size);
        cop_json_bool(out, "repeat_x", layer->repeat_x);
        cop_json_bool(out, "repeat_y", layer->repeat_y);
    }
    cop_json_end_object(out);
}

void describe_map(const subject *self, cop_json_writer *out) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up"};
    const cop_map_info *info = cop_map_describe(self->map);
    const describer whole = {out, self->map, info, can_hash_tiles(info)};
    json_any_text(out, "class", info->class_name);
    cop_json_text(out, "orientation", orientations[info->orientation]);
    cop_json_text(out, "order", orders[info->order]);
    cop_json_bool(out, "infinite", info->infinite);
    cop_json_integer(out, "columns", info->columns);
    cop_json_integer(out, "rows", info->rows);
    cop_json_integer(out, "cell_width", info->cell_width);
    cop_json_integer(out, "cell_height", info->cell_height);
    if (info->orientation == COP_MAP_STAGGERED || info->orientation == COP_MAP_HEXAGONAL) {
        cop_json_text(out, "stagger_axis", info->stagger_x ? "x" : "y");
        cop_json_text(out, "stagger_index", info->stagger_even ? "even" : "odd");
        cop_json_integer(out, "hex_side", info->hex_side);
    }
    if (info->orientation == COP_MAP_OBLIQUE) {
        cop_json_integer(out, "skew_x", info->skew_x);
        cop_json_integer(out, "skew_y", info->skew_y);
    }
    describe_cells(out, info->cells);
    json_rect(out, "canvas", info->canvas);
    json_color(out, "background", info->background);
    json_vec2(out, "parallax_origin", info->parallax_origin);
    if (info->project[0] != '\0') {
        describe_path(&whole, "project", info->project);
    }
    describe_all_properties(&whole, info->properties);
    cop_json_begin_list(out, "tilesets", COP_JSON_INDENTED);
    for (size_t i = 0; i < info->tileset_count; i++) {
        describe_tileset(&whole, &info->tilesets[i]);
    }
    cop_json_end_list(out);
    cop_json_begin_list(out, "layers", COP_JSON_INDENTED);
    for (size_t i = 0; i < info->layer_count; i++) {
        describe_layer(&whole, i);
    }
    cop_json_end_list(out);
}
