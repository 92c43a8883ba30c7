/* Reads a whole map, or makes one from a def. */
#include "formats/map/world.h"
#include "formats/tiled/project.h"

/* In the order of their enums. */
#define ORIENTATIONS "orthogonal, isometric, staggered, hexagonal, oblique"
#define ORDERS "right-down, right-up, left-down, left-up"

static int32_t require_size(const cop_value *root, const char *name, int32_t low, int32_t high) {
    return (int32_t)cop_value_integer(cop_value_require(root, name), low, high, low);
}

/* Both skews together can fold a cell flat, or inside out. */
static void check_skew(cop_reading *reading, const cop_map_info *info, const char *path, uint32_t line) {
    if ((int64_t)info->skew_x * info->skew_y >= (int64_t)info->cell_width * info->cell_height) {
        cop_reading_fail(reading, path, line, "a skew of %d and %d leaves cells of %d by %d with no area",
                         (int)info->skew_x, (int)info->skew_y, (int)info->cell_width, (int)info->cell_height);
    }
}

void cop_tiled_read_grid(const cop_value *root, cop_map_info *info) {
    info->orientation = (cop_map_orientation)cop_tiled_choice(root, "orientation", ORIENTATIONS);
    info->order = (cop_map_order)cop_tiled_choice(root, "renderorder", ORDERS);
    info->infinite = cop_get_bool(root, "infinite", false);
    if (info->infinite) {
        info->columns = cop_get_int(root, "width", 0, COP_MAX_CELL, 0);
        info->rows = cop_get_int(root, "height", 0, COP_MAX_CELL, 0);
    } else {
        info->columns = require_size(root, "width", 0, COP_MAX_CELL);
        info->rows = require_size(root, "height", 0, COP_MAX_CELL);
    }
    info->cell_width = require_size(root, "tilewidth", 1, COP_MAX_TILE_SIZE);
    info->cell_height = require_size(root, "tileheight", 1, COP_MAX_TILE_SIZE);
    info->stagger_x = cop_tiled_choice(root, "staggeraxis", "y, x");
    info->stagger_even = cop_tiled_choice(root, "staggerindex", "odd, even");
    info->hex_side = cop_get_int(root, "hexsidelength", 0, COP_MAX_TILE_SIZE, 0);
    if (info->orientation == COP_MAP_OBLIQUE) {
        info->skew_x = cop_get_int(root, "skewx", -COP_MAX_TILE_SIZE, COP_MAX_TILE_SIZE, 0);
        info->skew_y = cop_get_int(root, "skewy", -COP_MAX_TILE_SIZE, COP_MAX_TILE_SIZE, 0);
        check_skew(root->document->reading, info, root->document->path, root->line);
    }
}

static void refuse(const cop_value *root) {
    if (cop_is_world_document(root)) {
        cop_value_fail(root, "it is a world; to load a level, follow its path with # and the level's name");
    } else if (cop_value_get(root, "layerInstances")) {
        cop_value_fail(root, COP_LEVEL_FILE_CAUSE);
    }
    cop_value_fail(root, "it is not a Tiled map, as it has no \"layers\"");
}

static void read_header(cop_map_builder *parser, const cop_value *root) {
    cop_map_info *info = &parser->map->info;
    if (!cop_tiled_is_xml(root) && !cop_value_get(root, "layers")) {
        refuse(root);
    }
    info->class_name = cop_builder_text(parser, root, "class", "");
    cop_tiled_read_grid(root, info);
    info->background = cop_map_color(cop_value_get(root, "backgroundcolor"), (cop_color){0});
    info->parallax_origin = cop_map_vec2(root, "parallaxoriginx", "parallaxoriginy", (cop_vec2){0, 0});
    info->properties = cop_tiled_properties(parser, root);
    info->properties.inherited = cop_tiled_defaults(parser, info->class_name, COP_CLASS_OF_MAP);
}

/* Tiled 1.8 strays from the cells' true bounds in two cases. */
static cop_rect rasterised_bounds(const cop_map_data *map) {
    const cop_map_info *info = &map->info;
    cop_rect bounds = info->bounds;
    if (info->orientation == COP_MAP_ISOMETRIC) {
        bounds.x = (float)(info->cells.x + info->cells.y) * (float)info->cell_width / 2;
    } else if (info->orientation == COP_MAP_HEXAGONAL && info->hex_side % 2 == 1) {
        *(info->stagger_x ? &bounds.width : &bounds.height) -= 1;
    }
    return bounds;
}

/* Tiled's rasteriser leaves room for the offset of every layer, hidden or not, but not for what overhangs. */
static cop_rect canvas_of(const cop_map_data *map) {
    cop_vec2 low = {0, 0};
    cop_vec2 high = {0, 0};
    for (size_t i = 0; i < map->info.layer_count; i++) {
        cop_vec2 offset = map->layers[i].offset;
        if (map->info.layers[i].type != COP_MAP_LAYER_GROUP) {
            low = (cop_vec2){fminf(low.x, floorf(offset.x)), fminf(low.y, floorf(offset.y))};
            high = (cop_vec2){fmaxf(high.x, ceilf(offset.x)), fmaxf(high.y, ceilf(offset.y))};
        }
    }
    cop_rect bounds = rasterised_bounds(map);
    return (cop_rect){truncf(bounds.x) + low.x, truncf(bounds.y) + low.y, floorf(bounds.width) + high.x - low.x,
                      floorf(bounds.height) + high.y - low.y};
}

static bool finish(cop_map_builder *parser) {
    cop_map_info *info = &parser->map->info;
    cop_tiled_forget_classes(parser);
    cop_builder_apply_density(parser);
    if (!parser->reading->failed) {
        cop_builder_prepare(parser);
    }
    cop_builder_decode_images(parser);
    cop_array_free(parser->reading->core, &parser->tilesets);
    if (parser->reading->failed) {
        return false;
    }
    info->cells = info->infinite ? (cop_cell_rect){0} : (cop_cell_rect){0, 0, info->columns, info->rows};
    for (size_t i = 0; info->infinite && i < info->layer_count; i++) {
        info->cells = cop_cell_rect_union(info->cells, info->layers[i].cells);
    }
    bool empty = info->infinite && info->cells.width == 0;
    info->bounds = cop_map_grid_bounds(&parser->map->grid, empty ? (cop_cell_rect){0, 0, 1, 1} : info->cells);
    info->canvas = canvas_of(parser->map);
    return true;
}

bool cop_tiled_read(cop_reading *reading, const cop_file *file, cop_map_data *map) {
    const cop_value *root = cop_tiled_root(cop_document_parse(reading, file), "map");
    if (!root) {
        return false;
    }
    cop_map_builder parser = {reading, map};
    map->info.path = cop_reading_keep_string(reading, file->path);
    map->info.problem = "";
    map->info.project = "";
    read_header(&parser, root);
    map->grid = cop_map_grid_make(&map->info);
    size_t layer_count = cop_tiled_count_layers(&parser, root);
    COP_TILED_EACH(tileset, cop_tiled_first(root, "tileset", "tilesets")) {
        cop_tiled_read_tileset(&parser, tileset);
    }
    cop_tiled_read_layers(&parser, root, layer_count);
    return finish(&parser);
}

static void add_empty_layer(cop_reading *reading, cop_map_data *map, const char *name) {
    cop_map_layer *info = cop_reading_keep(reading, 1, sizeof *info);
    map->layers = cop_reading_keep(reading, 1, sizeof *map->layers);
    if (info && map->layers) {
        *info = cop_map_empty_layer(&map->info);
        info->name = cop_reading_keep_string(reading, name);
        map->layers[0] = (cop_layer_data){info, .map = map};
        map->info.layers = info;
        map->info.layer_count = 1;
    }
}

/* A def's lengths are in units. */
static cop_map_def def_in_pixels(const cop_reading *reading, const cop_map_def *def) {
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

bool cop_tiled_make(cop_reading *reading, const cop_map_def *in_units, const cop_file *file, cop_map_data *map) {
    const cop_map_def in_pixels = def_in_pixels(reading, in_units);
    const cop_map_def *def = &in_pixels;
    cop_map_builder parser = {reading, map};
    cop_map_info *info = &map->info;
    *info = (cop_map_info){"",
                           "",
                           def->orientation,
                           .infinite = def->columns == 0,
                           .columns = def->columns,
                           .rows = def->rows,
                           .stagger_x = def->stagger_x,
                           .stagger_even = def->stagger_even,
                           .problem = "",
                           .project = ""};
    const cop_tileset_data *tileset = cop_tiled_make_tileset(&parser, def, file);
    if (tileset) {
        info->cell_width = def->cell_width ? def->cell_width : COP_MAX(tileset->info.tile_width, 1);
        info->cell_height = def->cell_height ? def->cell_height : COP_MAX(tileset->info.tile_height, 1);
        if (def->orientation == COP_MAP_HEXAGONAL) {
            int32_t length = def->stagger_x ? info->cell_width : info->cell_height;
            info->hex_side = def->hex_side ? def->hex_side : length / 2;
        }
        if (def->orientation == COP_MAP_OBLIQUE) {
            info->skew_x = def->skew_x;
            info->skew_y = def->skew_y;
            check_skew(reading, info, def->image ? def->image : def->tileset, 0);
        }
        map->grid = cop_map_grid_make(info);
        add_empty_layer(reading, map, def->layer ? def->layer : "tiles");
    }
    return finish(&parser);
}
