/* Tiled maps, with their tilesets, templates and projects: described, drawn, searched and changed. */
#include "base/numbers.h"
#include "harness.h"

enum { MOST_VISITED = 64 };

static void visit_properties(cop_map_properties properties) {
    for (size_t i = 0; i < COP_MIN(properties.count, MOST_VISITED); i++) {
        const cop_map_property *property = &properties.items[i];
        touch_text(property->custom_type);
        touch_text(cop_map_property_text(properties, property->name, ""));
        touch_bytes(property->members.items, property->members.count * sizeof *property);
        CHECK(isfinite(cop_map_property_float(properties, property->name, 0)));
        cop_map_property_int(properties, property->name, 0);
        cop_map_property_bool(properties, property->name, false);
        cop_map_property_color(properties, property->name, COP_WHITE);
    }
    cop_map_property_find(properties, "door.key");
    cop_map_property_find(properties, "door.lock.key");
}

static void visit_objects(const cop_map_object *objects, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const cop_map_object *object = &objects[i];
        cop_vec2 outline[MOST_VISITED];
        size_t points = cop_map_object_outline(object, outline, MOST_VISITED);
        for (size_t point = 0; point < COP_MIN(points, MOST_VISITED); point++) {
            CHECK(cop_vec2_is_finite(outline[point]));
        }
        touch_text(object->name);
        touch_text(object->class_name);
        touch_text(object->template_path);
        touch_text(object->text ? object->text->font_family : "");
        visit_properties(object->properties);
    }
}

static void visit_tileset(const cop_map_tileset *tileset) {
    touch_text(tileset->name);
    touch_text(tileset->path);
    visit_properties(tileset->properties);
    for (size_t i = 0; i < COP_MIN(tileset->tile_count, MOST_VISITED); i++) {
        const cop_map_tile *tile = &tileset->tiles[i];
        touch_text(tile->image);
        touch_text(tile->class_name);
        touch_bytes(tile->frames, tile->frame_count * sizeof *tile->frames);
        visit_objects(tile->shapes, tile->shape_count);
        visit_properties(tile->properties);
    }
}

static void visit_cell(cop_node layer, cop_cell cell) {
    cop_cell_rect all = cop_tilemap_cells(layer);
    cop_tilemap_describe_tile(layer, cell);
    cop_tilemap_tile_transform(layer, cell);
    cop_tilemap_cell_outline(layer, cell, (cop_vec2[6]){0});
    cop_tilemap_neighbors(layer, cell, true, (cop_cell[8]){0});
    cop_tilemap_cell_at(layer, cop_tilemap_cell_center(layer, cell));
    if (all.width > 0 && all.height > 0) {
        cop_tilemap_set_tile(layer, cell, cop_tilemap_tile(layer, (cop_cell){all.x, all.y}));
    }
}

/* However an image repeats, a few copies must fill the view. Each byte of the file may be a glyph of each object. */
static void check_work(const cop_map_info *info, size_t file_size) {
    enum { MOST_COPIES = 32 };
    size_t most = 0;
    for (size_t i = 0; i < info->layer_count; i++) {
        most += info->layers[i].tile_count + info->layers[i].object_count * file_size + MOST_COPIES;
    }
    CHECK(cop_engine_stats(engine).sprites <= most);
}

static void run(uint8_t *bytes, size_t size) {
    mounted_density = size % 4 == 0 ? 1.5f : 1;
    mount_files("level.tmx", bytes, size);
    cop_font_set_default(engine, cop_font_built_in(engine));
    cop_map map = cop_map_load(engine, "level.tmx");
    cop_node node = COP_IS_NULL(map) ? (cop_node){0} : cop_tilemap_create(scene, &(cop_tilemap_def){.map = map});
    if (!explained(!COP_IS_NULL(node))) {
        return;
    }
    const cop_map_info *info = cop_map_describe(map);
    CHECK(cop_rect_is_finite(info->bounds) && cop_rect_is_finite(info->canvas));
    visit_properties(info->properties);
    play();
    check_work(info, size);
    for (size_t i = 0; i < info->tileset_count; i++) {
        visit_tileset(&info->tilesets[i]);
    }
    for (size_t i = 0; i < info->layer_count; i++) {
        const cop_map_layer *layer = &info->layers[i];
        cop_cell_rect cells = layer->cells;
        touch_text(layer->name);
        touch_text(layer->image);
        visit_objects(layer->objects, layer->object_count);
        visit_properties(layer->properties);
        if (layer->type == COP_MAP_LAYER_TILE) {
            visit_cell(cop_tilemap_layer(node, i), (cop_cell){cells.x + cells.width - 1, cells.y + cells.height - 1});
        }
    }
    cop_node_set_position(node, (cop_vec2){160 - info->bounds.x, 90 - info->bounds.y});
    cop_node_set_rotation(node, 30);
    cop_engine_step(engine, FRAME);
    cop_cache_reload(engine, "level.tmx");
    cop_engine_step(engine, FRAME);
}

/* The records of a million tiles, which a tileset whose image is missing can claim. */
const fuzz_target target = {run, 160 * MEGABYTE};
