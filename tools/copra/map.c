/* The handler for Tiled maps. */
#include <ctype.h>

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
static bool hide_layers(cop_node tilemap, const cop_map_info *info, const char *name) {
    bool any = false;
    for (size_t i = 0; i < info->layer_count; i++) {
        if (is_same_but_for_case(info->layers[i].name, name)) {
            cop_node_set_visible(cop_tilemap_layer(tilemap, i), false);
            any = true;
        }
    }
    return any;
}

static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    const options *chosen = self->chosen;
    cop_node tilemap = cop_tilemap_create(parent, &(cop_tilemap_def){.map = self->map, .no_parallax = true});
    if (COP_IS_NULL(tilemap)) {
        return false;
    }
    const cop_map_info *info = cop_map_describe(self->map);
    for (size_t i = 0; i < chosen->hidden_layer_count; i++) {
        if (!hide_layers(tilemap, info, chosen->hidden_layers[i]) && !self->is_rehearsal) {
            complain("warning: \"%s\" has no layer \"%s\" to hide", chosen->file, chosen->hidden_layers[i]);
        }
    }
    cop_tilemap_set_time(tilemap, subject_time(self));
    *canvas = info->canvas;
    return true;
}

const handler map_handler = {COP_FILE_MAP, "map", load, describe_map, stage, .is_set_to_time = true};
