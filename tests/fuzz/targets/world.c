/* LDtk's projects and Tiled's worlds: their levels are described, drawn, collided with, searched and changed. */
#include "base/numbers.h"
#include "harness.h"

enum { MOST_LEVELS = 4, MOST_LAYERS = 8, MOST_NEIGHBORS = 4 };

static void visit_properties(cop_map_properties properties) {
    for (size_t i = 0; i < properties.count; i++) {
        const cop_map_property *property = &properties.items[i];
        touch_text(property->name);
        touch_text(property->text);
        touch_text(property->custom_type);
        for (size_t j = 0; j < property->members.count; j++) {
            touch_text(property->members.items[j].text);
        }
    }
}

static void visit_entities(cop_node node, const cop_map_layer *layer) {
    for (size_t i = 0; i < layer->object_count; i++) {
        const cop_map_object *entity = &layer->objects[i];
        touch_text(entity->iid);
        touch_text(entity->tag_count ? entity->tags[entity->tag_count - 1] : "");
        visit_properties(entity->properties);
        if (entity->tile) {
            cop_tilemap_object_to_sprite(node, entity->id);
        }
    }
}

static void visit_cells(cop_node node, const cop_map_layer *layer) {
    cop_cell last = {layer->cells.width - 1, layer->cells.height - 1};
    cop_tilemap_find_path(node, &(cop_path_def){.to = last, .cost_property = "cost", .max_cells = 64}, NULL, 0);
    cop_tilemap_set_tile(node, last, cop_tilemap_tile(node, (cop_cell){0, 0}));
    if (layer->value_count > 0) {
        visit_properties(layer->values->properties);
        cop_tilemap_set_value_role(node, (int32_t)layer->values->id, COP_VALUE_ROLE_ONE_WAY);
        cop_tilemap_set_value(node, (cop_cell){0, 0}, (int32_t)layer->values->id);
    }
}

static void visit_level(const cop_map_level *level) {
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = level->path});
    if (!explained(!COP_IS_NULL(tilemap))) {
        return;
    }
    cop_engine_step(engine, FRAME);
    const cop_map_info *info = cop_map_describe(cop_tilemap_map(tilemap));
    touch_text(info ? info->project : "");
    for (size_t i = 0; info && i < COP_MIN(info->layer_count, MOST_LAYERS); i++) {
        const cop_map_layer *layer = &info->layers[i];
        cop_node node = cop_tilemap_layer(tilemap, i);
        touch_text(layer->name);
        visit_entities(node, layer);
        cop_tilemap_set_y_sorting(node, i % 2 == 0);
        if (layer->type == COP_MAP_LAYER_TILE && layer->cells.width > 0 && layer->cells.height > 0) {
            cop_tilemap_add_hitboxes(node, NULL);
            visit_cells(node, layer);
        }
    }
    cop_hitboxes_query_point(tilemap, (cop_vec2){2, 2}, 1, NULL, 0);
}

static void run(uint8_t *bytes, size_t size) {
    mount_files("game.ldtk", bytes, size);
    cop_font_set_default(engine, cop_font_built_in(engine));
    cop_map_world world = cop_map_world_load(engine, "game.ldtk");
    if (!explained(!COP_IS_NULL(world))) {
        return;
    }
    const cop_map_world_info *info = cop_map_world_describe(world);
    for (size_t i = 0; i < COP_MIN(info->level_count, MOST_LEVELS); i++) {
        const cop_map_level *level = &info->levels[i];
        CHECK(cop_rect_is_finite(level->bounds));
        visit_properties(level->properties);
        cop_map_world_neighbors(world, level->path, (cop_map_neighbor[MOST_NEIGHBORS]){0}, MOST_NEIGHBORS);
        cop_map_world_level_at(world, level->position, level->path);
        visit_level(level);
    }
    cop_engine_step(engine, FRAME);
    cop_cache_reload(engine, "game.ldtk");
    cop_engine_step(engine, FRAME);
}

/* The records of a million tiles, which a tileset whose image is missing can claim. */
const fuzz_target target = {run, 160 * MEGABYTE};
