/* The handler for maps. */
#include <ctype.h>
#include <string.h>

#include "subject.h"

static void load(subject *self) {
    self->map = cop_map_load(self->engine, self->chosen->file);
}

static bool is_same_but_for_case(const char *a, const char *b) {
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

/* As with tmxrasterizer, case does not matter, and a name that no layer has is no failure. */
static void hide_layers(cop_node tilemap, const cop_map_info *info, const char *name) {
    for (size_t i = 0; i < info->layer_count; i++) {
        if (is_same_but_for_case(info->layers[i].name, name)) {
            cop_node_set_visible(cop_tilemap_layer(tilemap, i), false);
        }
    }
}

static bool has_layer(cop_engine engine, const char *path, const char *name) {
    cop_map map = cop_map_load(engine, path);
    const cop_map_info *info = COP_IS_NULL(map) ? NULL : cop_map_describe(map);
    bool found = false;
    for (size_t i = 0; info && i < info->layer_count; i++) {
        found |= is_same_but_for_case(info->layers[i].name, name);
    }
    cop_map_release(map);
    return found;
}

void warn_of_absent_layers(const subject *self, const cop_map_level *levels, size_t count) {
    const options *chosen = self->chosen;
    for (size_t i = 0; i < chosen->hidden_layer_count && !self->is_rehearsal; i++) {
        bool found = false;
        for (size_t level = 0; level < count && !found; level++) {
            found = has_layer(self->engine, levels[level].path, chosen->hidden_layers[i]);
        }
        if (!found) {
            complain("warning: \"%s\" has no layer \"%s\" to hide", chosen->file, chosen->hidden_layers[i]);
        }
    }
}

/* A picture of an LDtk level has only its tiles, as the editor's own exports do. */
static void hide_all_but_tiles(cop_node tilemap, const cop_map_info *info) {
    for (size_t i = 0; i < info->layer_count; i++) {
        const cop_map_layer *layer = &info->layers[i];
        bool is_background = strchr(info->path, '#') && layer->id == 0 && strcmp(layer->name, "background image") == 0;
        if (is_background || (layer->object_count > 0 && layer->objects[0].iid[0])) {
            cop_node_set_visible(cop_tilemap_layer(tilemap, i), false);
        }
    }
}

static void draw_values(cop_node node, cop_canvas canvas, void *user) {
    (void)user;
    cop_node layer = cop_node_parent(node);
    const cop_map_layer *info = cop_tilemap_describe_layer(layer);
    float size = (float)info->cell_width;
    for (int32_t i = 0; info->value_count > 0 && i < info->cells.width * info->cells.height; i++) {
        cop_cell cell = {i % info->cells.width, i / info->cells.width};
        const cop_map_tile *value = cop_tilemap_describe_tile(layer, cell);
        if (value) {
            cop_draw_rect(canvas, (cop_rect){(float)cell.x * size, (float)cell.y * size, size, size},
                          cop_map_property_color(value->properties, "color", cop_color_hex(0xFFFFFF)));
        }
    }
}

/* A level that has no art yet would be blank without its IntGrids. */
static void show_bare_values(cop_node tilemap, const cop_map_info *info) {
    static const cop_node_kind values_kind = {"values", draw_values};
    for (size_t i = 0; i < info->tileset_count; i++) {
        if (info->tilesets[i].image[0]) {
            return;
        }
    }
    for (size_t i = 0; i < info->layer_count; i++) {
        if (info->layers[i].value_count > 0) {
            cop_node_create_custom(cop_tilemap_layer(tilemap, i), NULL, &values_kind, NULL, NULL);
        }
    }
}

bool stage_map(const subject *self, cop_tilemap_def def, cop_node parent, cop_rect *canvas) {
    const options *chosen = self->chosen;
    def.no_parallax = true;
    cop_node tilemap = cop_tilemap_create(parent, &def);
    if (COP_IS_NULL(tilemap)) {
        return false;
    }
    const cop_map_info *info = cop_map_describe(cop_tilemap_map(tilemap));
    if (chosen->verb == VERB_RENDER) {
        hide_all_but_tiles(tilemap, info);
    } else {
        show_bare_values(tilemap, info);
    }
    for (size_t i = 0; i < chosen->hidden_layer_count; i++) {
        hide_layers(tilemap, info, chosen->hidden_layers[i]);
    }
    cop_tilemap_set_time(tilemap, subject_time(self));
    *canvas = info->canvas;
    return true;
}

static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    warn_of_absent_layers(self, &(cop_map_level){.path = self->chosen->file}, 1);
    return stage_map(self, (cop_tilemap_def){.map = self->map}, parent, canvas);
}

const handler map_handler = {COP_FILE_MAP, "map", load, describe_map, stage, .is_set_to_time = true};
