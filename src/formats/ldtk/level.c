/* Reads one level of a project as a map. */
#include "formats/ldtk/parser.h"

/* No identifier has a space, so no layer of the project's has this name. */
#define BACKGROUND_NAME "background image"
#define LEAST_PARALLAX_SCALE 0.01f

enum { MAX_ENTITIES = 1 << 16 };

static const cop_value *parse_level(cop_reading *reading, const cop_level_source *source) {
    static const char *const unread[] = {"d", "realEditorValues", NULL};
    cop_file file;
    if (!source->file) {
        return cop_excerpt_parse(reading, &source->excerpt, unread);
    }
    if (!cop_reading_file(reading, source->file, &file)) {
        cop_reading_blame(reading, source->excerpt.path, source->excerpt.line);
        return NULL;
    }
    return cop_value_expect(cop_document_skim(reading, &file, unread), COP_VALUE_OBJECT);
}

static bool has_type(const cop_value *layer, const char *type) {
    return strcmp(cop_value_text(cop_value_require(layer, "__type"), ""), type) == 0;
}

static int32_t grid_size_of(const cop_value *layer) {
    return cop_ldtk_require_int(layer, "__gridSize", 1, COP_MAX_TILE_SIZE);
}

/* The map's own cells are those of its top IntGrid, or else of its bottom layer. */
static void read_header(cop_ldtk_parser *parser, const cop_value *level, const cop_value *layers) {
    cop_map_info *info = &parser->base.map->info;
    int32_t size = parser->world->grid_size;
    COP_LDTK_EACH(layer, layers) {
        size = grid_size_of(layer);
        if (has_type(layer, "IntGrid")) {
            break;
        }
    }
    parser->size = cop_ldtk_level_size(level);
    info->cell_width = info->cell_height = size;
    info->columns = ((int32_t)parser->size.x + size - 1) / size;
    info->rows = ((int32_t)parser->size.y + size - 1) / size;
    info->cells = (cop_cell_rect){0, 0, info->columns, info->rows};
    info->bounds = info->canvas = (cop_rect){0, 0, parser->size.x, parser->size.y};
    info->background = cop_map_color(cop_value_get(level, "__bgColor"), (cop_color){0});
    info->parallax_origin = cop_rect_center(info->bounds);
    info->properties = cop_ldtk_fields(parser, level, parser->world->grid_size);
    parser->base.map->grid = cop_map_grid_make(info);
}

/* Copies are lined up with the level at its pivot. */
static float shift_to_pivot(float level_length, float image_length, float pivot) {
    double start = floor((double)(level_length - image_length) * (double)cop_clamp_unit(pivot));
    return (float)(ceil(start / (double)image_length) * (double)image_length - start);
}

static cop_map_fill place_background(const cop_ldtk_parser *parser, const cop_value *level, cop_vec2 size) {
    cop_map_fill fill = {{0, 0, size.x, size.y}, {0, 0, parser->size.x, parser->size.y}};
    const cop_value *place = cop_value_get(level, "__bgPos");
    if (strcmp(cop_get_text(level, "bgPos", ""), "Repeat") == 0) {
        cop_vec2 pivot = cop_map_vec2(level, "bgPivotX", "bgPivotY", (cop_vec2){0.5f, 0.5f});
        fill.repeats = true;
        fill.shift = (cop_vec2){shift_to_pivot(parser->size.x, size.x, pivot.x),
                                shift_to_pivot(parser->size.y, size.y, pivot.y)};
    } else if (place) {
        float crop[4];
        cop_ldtk_numbers(place, "cropRect", crop, COP_COUNT_OF(crop));
        cop_vec2 corner = cop_ldtk_pair(place, "topLeftPx");
        cop_vec2 scale = cop_ldtk_pair(place, "scale");
        fill.box = (cop_rect){corner.x, corner.y, fmaxf(crop[2] * scale.x, 0), fmaxf(crop[3] * scale.y, 0)};
        fill.source.x = cop_clamp(roundf(crop[0]), 0, size.x - 1);
        fill.source.y = cop_clamp(roundf(crop[1]), 0, size.y - 1);
        fill.source.width = cop_clamp(roundf(crop[2]), 1, size.x - fill.source.x);
        fill.source.height = cop_clamp(roundf(crop[3]), 1, size.y - fill.source.y);
    }
    return fill;
}

static void read_background(cop_ldtk_parser *parser, const cop_value *level, cop_map_layer *info,
                            cop_layer_data *layer) {
    cop_map_image_request request = {.named = cop_value_get(level, "bgRelPath")};
    request.path = cop_ldtk_path(parser, request.named);
    request.repeat_x = request.repeat_y = strcmp(cop_get_text(level, "bgPos", ""), "Repeat") == 0;
    info->type = COP_MAP_LAYER_IMAGE;
    info->name = BACKGROUND_NAME;
    info->cells = (cop_cell_rect){0};
    const cop_map_image *image = cop_builder_request_image(&parser->base, &request);
    cop_map_fill *fill = image ? cop_reading_keep(parser->base.reading, 1, sizeof *fill) : NULL;
    if (!fill) {
        return;
    }
    bool exists = cop_map_image_exists(image);
    *fill =
        exists ? place_background(parser, level, image->size) : (cop_map_fill){.box = parser->base.map->info.bounds};
    if (fill->repeats) {
        fill->source = (cop_rect){0, 0, (float)image->bitmap.width, (float)image->bitmap.height};
    }
    info->image = image->path;
    info->image_size = image->size;
    layer->image = image;
    layer->fills = fill;
}

static void read_looks(const cop_value *value, const cop_value *definition, cop_map_layer *info,
                       cop_layer_data *layer) {
    cop_vec2 factor = cop_map_vec2(definition, "parallaxFactorX", "parallaxFactorY", (cop_vec2){0, 0});
    info->offset = layer->offset = cop_map_vec2(value, "__pxTotalOffsetX", "__pxTotalOffsetY", (cop_vec2){0, 0});
    info->parallax = (cop_vec2){1 - factor.x, 1 - factor.y};
    info->opacity = cop_clamp_unit(cop_map_float(value, "__opacity", 1));
    info->hidden = !cop_get_bool(value, "visible", true);
    if (factor.x != 0 && cop_get_bool(definition, "parallaxScaling", true)) {
        layer->parallax_scale = fmaxf(info->parallax.x, LEAST_PARALLAX_SCALE);
    }
}

static void read_grid(cop_ldtk_parser *parser, const cop_value *value, cop_map_layer *info, cop_layer_data *layer) {
    cop_map_grid *grid = cop_reading_keep(parser->base.reading, 1, sizeof *grid);
    info->cell_width = info->cell_height = grid_size_of(value);
    info->cells.width = cop_ldtk_require_int(value, "__cWid", 0, COP_MAX_CELL);
    info->cells.height = cop_ldtk_require_int(value, "__cHei", 0, COP_MAX_CELL);
    int64_t cells = (int64_t)info->cells.width * info->cells.height;
    if (cells > COP_MAX_MAP_CELLS - (int64_t)parser->base.cells) {
        cop_value_fail(value, "the layers have more than the limit of %d cells", COP_MAX_MAP_CELLS);
    } else if (grid) {
        parser->base.cells += (size_t)cells;
        *grid = cop_map_grid_make(&(cop_map_info){.cell_width = info->cell_width, .cell_height = info->cell_height});
        layer->grid = grid;
    }
}

static void read_layer(cop_ldtk_parser *parser, const cop_value *value, cop_map_layer *info, cop_layer_data *layer) {
    const cop_value *uid = cop_value_get(value, "layerDefUid");
    const cop_value *definition = cop_ldtk_definition(parser, "layers", uid);
    layer->line = value->line;
    info->id = (uint32_t)cop_value_integer(uid, 0, INT32_MAX, 0);
    info->name = cop_builder_text(&parser->base, value, "__identifier", "");
    read_looks(value, definition, info, layer);
    read_grid(parser, value, info, layer);
    if (has_type(value, "Entities")) {
        info->type = COP_MAP_LAYER_OBJECT;
        cop_ldtk_read_entities(parser, value, info, layer);
        return;
    }
    if (has_type(value, "IntGrid")) {
        cop_ldtk_read_values(parser, value, definition, info, layer);
    } else if (!has_type(value, "Tiles") && !has_type(value, "AutoLayer")) {
        cop_value_fail(value, "the \"__type\" of \"%.60s\" should be IntGrid, Entities, Tiles or AutoLayer",
                       info->name);
    }
    cop_ldtk_read_tiles(parser, value, definition, info, layer);
}

static void read_layers(cop_ldtk_parser *parser, const cop_value *level, const cop_value *list, bool of_entities) {
    cop_map_data *map = parser->base.map;
    cop_map_layer *infos = (cop_map_layer *)map->info.layers;
    size_t index = map->info.layer_count;
    /* The file has them from front to back. */
    COP_LDTK_EACH(value, list) {
        index--;
        if (has_type(value, "Entities") == of_entities) {
            read_layer(parser, value, &infos[index], &map->layers[index]);
        }
    }
    if (index > 0 && !of_entities && !parser->base.reading->failed) {
        read_background(parser, level, infos, map->layers);
    }
}

static void make_layers(cop_ldtk_parser *parser, const cop_value *level, const cop_value *list) {
    cop_map_data *map = parser->base.map;
    size_t count = cop_ldtk_count(list) + (cop_get_text(level, "bgRelPath", "")[0] != '\0');
    if (count > COP_MAX_MAP_LAYERS) {
        cop_value_fail(list, "the level has more than the limit of %d layers", COP_MAX_MAP_LAYERS);
        return;
    }
    cop_map_layer *infos = cop_reading_keep(parser->base.reading, count, sizeof *infos);
    map->info.layers = infos;
    map->layers = cop_reading_keep(parser->base.reading, count, sizeof *map->layers);
    for (size_t i = 0; i < count && !parser->base.reading->failed; i++) {
        infos[i] = cop_map_empty_layer(&map->info);
        map->layers[map->info.layer_count++] = (cop_layer_data){&infos[i], .map = map};
    }
}

/* Its numbers come last, since how many it takes differs from level to level. */
static void make_room_for_pictures(cop_ldtk_parser *parser, const cop_value *list) {
    size_t entities = 0;
    size_t pictures = 0;
    COP_LDTK_EACH(layer, list) {
        COP_LDTK_EACH(entity, cop_ldtk_list(layer, "entityInstances")) {
            entities++;
            pictures += cop_value_get(entity, "__tile") != NULL;
        }
    }
    if (entities > MAX_ENTITIES) {
        cop_value_fail(list, "the level has more than the limit of %d entities", MAX_ENTITIES);
    }
    parser->rectangles = pictures ? cop_ldtk_add_tileset(parser, list, "entity pictures", (int64_t)pictures) : NULL;
    if (parser->rectangles) {
        cop_builder_make_room(&parser->base, parser->rectangles, pictures, list->document->path, list->line);
    }
}

void cop_ldtk_read_level(cop_reading *reading, const cop_world_file *world, size_t index, cop_map_data *map) {
    cop_ldtk_parser parser = {{reading, map}, world, .next_tile = 1};
    map->info =
        (cop_map_info){cop_reading_keep_string(reading, world->levels[index].path), "", .problem = "", .project = ""};
    const cop_value *level = parse_level(reading, &world->sources[index]);
    const cop_value *list = cop_value_expect(cop_value_require(level, "layerInstances"), COP_VALUE_ARRAY);
    if (!list) {
        return;
    }
    cop_ldtk_number_tilesets(&parser, cop_ldtk_read_definitions(&parser));
    read_header(&parser, level, list);
    make_layers(&parser, level, list);
    read_layers(&parser, level, list, false);
    make_room_for_pictures(&parser, list);
    read_layers(&parser, level, list, true);
    cop_builder_apply_density(&parser.base);
    if (!reading->failed) {
        cop_builder_prepare(&parser.base);
    }
    cop_builder_decode_images(&parser.base);
    cop_array_free(reading->core, &parser.base.tilesets);
}
