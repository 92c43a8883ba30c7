/* Reads entities as objects. One that has a picture is a tile object. */
#include "formats/ldtk/parser.h"

/* A number from the iid stays the same when the level is edited, as an id in Tiled does. */
static uint32_t id_for(cop_ldtk_parser *parser, const cop_map_object *object) {
    uint64_t hash = object->iid[0] ? cop_hash_string(object->iid) : 0;
    for (;; hash = cop_hash_word(hash, parser->base.objects)) {
        uint32_t id = (uint32_t)(hash >> 33);
        void **taken = cop_builder_memo(&parser->base, "", UINT64_C(1) << 32 | id);
        if (!taken) {
            return 0;
        }
        if (id != 0 && !*taken) {
            *taken = (void *)object;
            return id;
        }
    }
}

static void read_tags(cop_ldtk_parser *parser, const cop_value *value, cop_map_object *object) {
    const cop_value *list = cop_ldtk_list(value, "__tags");
    const char **tags =
        cop_value_first(list) ? (const char **)cop_reading_keep(parser->base.reading, list->count, sizeof *tags) : NULL;
    object->tags = tags;
    COP_FOR_CHILDREN(tag, tags ? list : NULL) {
        tags[object->tag_count++] = cop_reading_keep_string(parser->base.reading, cop_value_text(tag, ""));
    }
}

/* The tileset's own tile if it is exactly that, and otherwise a new one. */
static const cop_map_tile *tile_for(cop_ldtk_parser *parser, const cop_ldtk_tileset *tileset, cop_rect source) {
    const cop_map_tile *own = cop_ldtk_tile_at(tileset, (cop_vec2){source.x, source.y});
    if (own && own->source.width == source.width && own->source.height == source.height) {
        return own;
    }
    cop_tileset_data *rectangles = parser->rectangles;
    size_t index = rectangles->info.tile_count;
    cop_tileset_add_tile(rectangles, (uint32_t)index, tileset->image, source);
    return &rectangles->tiles[index];
}

/* Whole pixels, and at least one. */
static float shorten(float length, float wanted) {
    return fmaxf(fminf(length, floorf(wanted + 0.5f)), 1);
}

/* Crops `source` as the entity's definition says, and returns the size at which it is drawn. */
static cop_vec2 fit_picture(const char *mode, const cop_map_object *object, cop_rect *source) {
    cop_vec2 size = object->size;
    cop_vec2 ratios = {size.x / source->width, size.y / source->height};
    if (strcmp(mode, "FitInside") == 0) {
        return cop_vec2_scale((cop_vec2){source->width, source->height}, fminf(ratios.x, ratios.y));
    }
    if (strcmp(mode, "Cover") == 0) {
        float scale = fmaxf(ratios.x, ratios.y);
        cop_vec2 kept = {shorten(source->width, size.x / scale), shorten(source->height, size.y / scale)};
        *source =
            (cop_rect){source->x + floorf((source->width - kept.x) * cop_clamp_unit(object->pivot.x)),
                       source->y + floorf((source->height - kept.y) * cop_clamp_unit(object->pivot.y)), kept.x, kept.y};
    }
    if (strcmp(mode, "FullSizeCropped") == 0) {
        source->width = shorten(source->width, size.x);
        source->height = shorten(source->height, size.y);
    }
    return strncmp(mode, "FullSize", strlen("FullSize")) == 0 ? (cop_vec2){source->width, source->height} : size;
}

static void read_borders(const cop_value *definition, cop_map_fill *fill) {
    const cop_value *list = cop_value_get(definition, "nineSliceBorders");
    float sides[4] = {0}; /* From the top, clockwise. */
    if (list && list->type == COP_VALUE_NUMBERS) {
        cop_ldtk_numbers(definition, "nineSliceBorders", sides, COP_COUNT_OF(sides));
    }
    for (size_t i = 0; i < COP_COUNT_OF(sides); i++) {
        sides[i] = fmaxf(floorf(sides[i]), 0);
    }
    if (sides[3] + sides[1] < fill->source.width && sides[0] + sides[2] < fill->source.height) {
        fill->near_borders = (cop_vec2){sides[3], sides[0]};
        fill->far_borders = (cop_vec2){sides[1], sides[2]};
    }
}

/* LDtk's own icons are in no file, so an entity that has one gets no picture. */
static void read_picture(cop_ldtk_parser *parser, const cop_value *rectangle, const cop_value *definition,
                         cop_map_object *object, cop_map_fill *fill) {
    const cop_ldtk_tileset *tileset = cop_ldtk_use_tileset(parser, cop_value_get(rectangle, "tilesetUid"));
    if (!tileset || !tileset->image) {
        return;
    }
    cop_rect source = cop_ldtk_source(rectangle);
    source.width = fminf(source.width, (float)tileset->image->bitmap.width - source.x);
    source.height = fminf(source.height, (float)tileset->image->bitmap.height - source.y);
    if (source.width <= 0 || source.height <= 0 || parser->base.reading->failed) {
        return;
    }
    const char *mode = cop_get_text(definition, "tileRenderMode", "FitInside");
    cop_vec2 size = fit_picture(mode, object, &source);
    const cop_map_tile *tile = tile_for(parser, tileset, source);
    cop_rect box = {object->position.x - size.x * object->pivot.x, object->position.y - size.y * object->pivot.y,
                    size.x, size.y};
    object->shape = COP_MAP_SHAPE_TILE;
    object->tile = tile->tile;
    object->tile_transform = (cop_transform){size.x / source.width, 0, 0, size.y / source.height, box.x, box.y};
    object->opacity = cop_clamp_unit(cop_map_float(definition, "tileOpacity", 1));
    object->properties.inherited = tile->properties.count ? &tile->properties : NULL;
    *fill = (cop_map_fill){source, box, strcmp(mode, "Repeat") == 0 || strcmp(mode, "NineSlice") == 0};
    if (strcmp(mode, "NineSlice") == 0) {
        read_borders(definition, fill);
    }
}

static void read_entity(cop_ldtk_parser *parser, const cop_value *value, const cop_map_layer *info,
                        cop_map_object *object, cop_map_fill *fill) {
    const cop_value *definition = cop_ldtk_definition(parser, "entities", cop_value_get(value, "defUid"));
    bool is_round = strcmp(cop_get_text(definition, "renderMode", ""), "Ellipse") == 0;
    *object = (cop_map_object){.template_path = "", .opacity = 1, .tile_transform = COP_IDENTITY};
    object->name = object->class_name = cop_builder_text(&parser->base, value, "__identifier", "");
    object->iid = cop_builder_text(&parser->base, value, "iid", "");
    object->id = id_for(parser, object);
    object->shape = is_round ? COP_MAP_SHAPE_ELLIPSE : COP_MAP_SHAPE_RECTANGLE;
    object->position = object->file_position = cop_ldtk_pair(value, "px");
    object->pivot = cop_ldtk_pair(value, "__pivot");
    object->size.x = (float)cop_ldtk_require_int(value, "width", 1, COP_MAX_CELL);
    object->size.y = (float)cop_ldtk_require_int(value, "height", 1, COP_MAX_CELL);
    object->transform = (cop_transform){1,
                                        0,
                                        0,
                                        1,
                                        object->position.x - object->size.x * object->pivot.x,
                                        object->position.y - object->size.y * object->pivot.y};
    object->properties = cop_ldtk_fields(parser, value, info->cell_width);
    read_tags(parser, value, object);
    read_picture(parser, cop_value_expect(cop_value_get(value, "__tile"), COP_VALUE_OBJECT), definition, object, fill);
}

void cop_ldtk_read_entities(cop_ldtk_parser *parser, const cop_value *value, cop_map_layer *info,
                            cop_layer_data *layer) {
    const cop_value *list = cop_ldtk_list(value, "entityInstances");
    cop_map_object *objects = cop_reading_keep(parser->base.reading, cop_ldtk_count(list), sizeof *objects);
    cop_map_fill *fills = cop_reading_keep(parser->base.reading, cop_ldtk_count(list), sizeof *fills);
    info->objects = objects;
    layer->fills = fills;
    COP_LDTK_EACH(entity, list) {
        parser->base.objects++;
        read_entity(parser, entity, info, &objects[info->object_count], &fills[info->object_count]);
        info->object_count++;
    }
}
