/* Picks the reader of a world, and finds its levels by name. */
#include "formats/map/world.h"

#include "base/scan.h"
#include "formats/optional.h"
#include "formats/paths.h"

const char *const cop_world_bulk[] = {"layerInstances", "autoRuleGroups", "realEditorValues", "toc", NULL};

static bool is_project(const cop_value *root) {
    return cop_value_get(root, "jsonVersion") != NULL;
}

bool cop_is_world_document(const cop_value *root) {
    return root && root->document->syntax == COP_SYNTAX_JSON &&
           (is_project(root) || cop_value_get(root, "maps") || cop_value_get(root, "patterns"));
}

bool cop_world_file_make_room(cop_world_file *world, const cop_value *root, size_t count) {
    cop_reading *reading = root->document->reading;
    if (count > COP_MAX_LEVELS) {
        return cop_value_fail(root, "it has more than the limit of %d levels", COP_MAX_LEVELS);
    }
    world->info.levels = world->levels = cop_reading_keep(reading, count, sizeof *world->levels);
    world->sources = cop_reading_keep(reading, count, sizeof *world->sources);
    for (size_t i = 0; world->levels && i < count; i++) {
        world->levels[i] = (cop_map_level){.name = "", .path = "", .iid = "", .world = ""};
    }
    return !reading->failed;
}

bool cop_world_file_read(cop_reading *reading, const cop_file *file, cop_world_file *world) {
    const cop_value *root = cop_document_skim(reading, file, cop_world_bulk);
    world->info.path = cop_reading_keep_string(reading, file->path);
    world->mount_density = reading->mount_density;
    if (!cop_is_world_document(root)) {
        cop_value_fail(root, "it has neither the \"jsonVersion\" of an LDtk project nor the \"maps\" of a Tiled world");
    } else if (!is_project(root)) {
        cop_tiled_read_world(reading, root, world);
    } else if (cop_ldtk_decoder) {
        cop_ldtk_decoder->read_world(reading, root, world);
    } else {
        cop_reading_fail(reading, file->path, 0, COP_LEFT_OUT("an LDtk project", "LDTK"));
    }
    for (size_t i = 0; i < world->info.level_count; i++) {
        world->info.bounds = cop_reach_add(world->info.bounds, world->levels[i].bounds);
    }
    return !reading->failed;
}

const cop_map_level *cop_world_file_find(const cop_world_file *world, const char *name) {
    const cop_map_level *in_some_world = NULL;
    for (size_t i = 0; name[0] && i < world->info.level_count; i++) {
        const cop_map_level *level = &world->levels[i];
        if (strcmp(level->name, name) == 0 || strcmp(level->iid, name) == 0 || strcmp(level->path, name) == 0) {
            return level;
        }
        if (!in_some_world && level->world[0] && strcmp(level->name + strlen(level->world) + 1, name) == 0) {
            in_some_world = level;
        }
    }
    return in_some_world;
}

bool cop_world_file_read_level(cop_reading *reading, const cop_world_file *world, const char *name, cop_map_data *map) {
    if (world->info.level_count == 0 || !world->levels) {
        return cop_reading_fail(reading, world->info.path, 0, "it has no levels");
    }
    const cop_map_level *level = name[0] ? cop_world_file_find(world, name) : world->levels;
    if (!level) {
        return cop_reading_fail(reading, world->info.path, 0, "it has no level \"%.60s\"; its first is \"%.60s\"", name,
                                world->levels[0].name);
    }
    cop_file file;
    if (world->definitions.text) {
        reading->mount_density = world->mount_density;
        cop_ldtk_decoder->read_level(reading, world, (size_t)(level - world->levels), map);
        return !reading->failed;
    }
    reading->density = reading->mount_density = cop_reading_density_of(reading, level->path);
    if (cop_reading_file(reading, level->path, &file)) {
        cop_tiled_read(reading, &file, map);
    }
    return !reading->failed;
}

static bool ends_with(const char *text, size_t length, const char *end) {
    size_t end_length = strlen(end);
    for (size_t i = 1; i <= end_length; i++) {
        if (i > length || cop_lower_case(text[length - i]) != end[end_length - i]) {
            return false;
        }
    }
    return true;
}

/* A '#' anywhere else is part of a file's or a folder's name. */
size_t cop_world_path_length(const char *path) {
    const char *mark = strrchr(path + cop_path_folder_length(path), '#');
    size_t length = strlen(path);
    if (ends_with(path, length, ".ldtk") || ends_with(path, length, ".world")) {
        return length;
    }
    length = mark ? (size_t)(mark - path) : 0;
    bool named = ends_with(path, length, ".ldtk") || ends_with(path, length, ".world");
    return named || ends_with(path, length, ".json") ? length : 0;
}
