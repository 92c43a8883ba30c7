/* The handler for worlds: all of their levels, or the one that is chosen. */
#include <string.h>

#include "subject.h"

static const cop_map_level *chosen_level(const subject *self) {
    return self->level[0] ? cop_map_world_find_level(self->world, self->level) : NULL;
}

static void load(subject *self) {
    self->world = cop_map_world_load(self->engine, self->chosen->file);
    const char *name = self->chosen->level;
    if (COP_IS_NULL(self->world) || !name) {
        return;
    }
    const cop_map_level *level = cop_map_world_find_level(self->world, name);
    if (level) {
        snprintf(self->level, sizeof self->level, "%s", level->name);
        self->map = cop_map_load(self->engine, level->path);
    } else {
        complain("\"%s\" has no level \"%s\"; copra info lists its levels", self->chosen->file, name);
        self->failed = true;
    }
}

void step_through_levels(subject *self, int by) {
    const cop_map_world_info *info = cop_map_world_describe(self->world);
    const cop_map_level *level = chosen_level(self);
    /* The whole world comes between the last level and the first. */
    int places = (int)info->level_count + 1;
    int place = ((level ? (int)(level - info->levels) + 1 : 0) + by + places) % places;
    snprintf(self->level, sizeof self->level, "%s", place > 0 ? info->levels[place - 1].name : "");
}

static void describe_neighbors(const subject *self, const cop_map_level *level, cop_json_writer *out) {
    enum { MOST_LISTED = 256 };
    static const char *const sides[] = {"left", "right", "top", "bottom", "corner", "overlap", "above", "below"};
    cop_map_neighbor neighbors[MOST_LISTED];
    size_t count = cop_map_world_neighbors(self->world, level->path, neighbors, MOST_LISTED);
    cop_json_begin_list(out, "neighbors", COP_JSON_INDENTED);
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
        cop_json_text(out, "name", neighbors[i].level->name);
        cop_json_text(out, "side", sides[neighbors[i].side]);
        cop_json_end_object(out);
    }
    cop_json_end_list(out);
}

static void describe(const subject *self, cop_json_writer *out) {
    const cop_map_world_info *info = cop_map_world_describe(self->world);
    cop_json_begin_list(out, "levels", COP_JSON_INDENTED);
    for (size_t i = 0; i < info->level_count; i++) {
        const cop_map_level *level = &info->levels[i];
        cop_json_begin_object(out, NULL, COP_JSON_INDENTED);
        cop_json_text(out, "name", level->name);
        json_any_text(out, "iid", level->iid);
        json_any_text(out, "world", level->world);
        json_rect(out, "bounds", level->bounds);
        cop_json_integer(out, "depth", level->depth);
        json_color(out, "background", level->background);
        describe_map_properties(info->path, level->properties, out);
        describe_neighbors(self, level, out);
        cop_json_end_object(out);
    }
    cop_json_end_list(out);
}

static bool stage_level(const subject *self, const cop_map_level *level, cop_node parent, cop_rect *canvas) {
    if (self->chosen->verb == VERB_VIEW && level->background.a > 0) {
        cop_rectangle_create(parent, &(cop_rectangle_def){.size = {level->bounds.width, level->bounds.height},
                                                          .tint = level->background,
                                                          .anchor = COP_ANCHOR_TOP_LEFT});
    }
    return stage_map(self, (cop_tilemap_def){.file = level->path}, parent, canvas);
}

/* A project's worlds all start from one point, so only the first is shown whole. */
static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    const cop_map_world_info *info = cop_map_world_describe(self->world);
    if (chosen_level(self)) {
        warn_of_absent_layers(self, chosen_level(self), 1);
        return stage_level(self, chosen_level(self), parent, canvas);
    }
    *canvas = info->level_count > 0 ? info->levels[0].bounds : (cop_rect){0};
    warn_of_absent_layers(self, info->levels, info->level_count);
    bool staged = true;
    for (size_t i = 0; i < info->level_count && strcmp(info->levels[i].world, info->levels[0].world) == 0; i++) {
        const cop_map_level *level = &info->levels[i];
        cop_node place = cop_node_create(parent, &(cop_node_def){.position = level->position, .z = level->depth});
        cop_rect own = {0};
        staged &= stage_level(self, level, place, &own);
        /* Levels share their images, so each of the rest would only say the same. */
        if (self->is_rehearsal && cop_engine_stats(self->engine).errors > 0) {
            return false;
        }
        own = (cop_rect){own.x + level->position.x, own.y + level->position.y, own.width, own.height};
        *canvas = cop_rect_union(*canvas, own);
    }
    return staged;
}

const handler world_handler = {COP_FILE_WORLD, "world", load, describe, stage, .is_set_to_time = true};
const handler level_handler = {COP_FILE_WORLD, "map", load, describe_map, stage, .is_set_to_time = true};
