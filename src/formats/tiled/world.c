/* Reads a world of Tiled's: the maps that it lists, and those beside it whose names match its patterns. */
#include "formats/map/world.h"

#include "formats/paths.h"
#include "formats/tiled/name_pattern.h"
#include "formats/tiled/parser.h"

enum { MAX_PATTERNS = 64 };

typedef struct placed_map {
    const char *file; /* From the world's folder. */
    const cop_value *named;
    cop_rect bounds;
} placed_map;

typedef struct world_reader {
    cop_reading *reading;
    COP_ARRAY(placed_map) maps;
} world_reader;

static void add_map(world_reader *self, placed_map map) {
    if (self->maps.count <= COP_MAX_LEVELS && !cop_array_push(self->reading->core, &self->maps, map)) {
        cop_reading_fail_memory(self->reading);
    }
}

static void add_listed(world_reader *self, const cop_value *value) {
    cop_vec2 corner = cop_map_vec2(value, "x", "y", (cop_vec2){0, 0});
    cop_vec2 size = cop_map_vec2(value, "width", "height", (cop_vec2){0, 0});
    const char *file = cop_value_text(cop_value_require(value, "fileName"), "");
    add_map(self, (placed_map){file, value, {corner.x, corner.y, size.x, size.y}});
}

static float place_along(double number, float multiplier, float offset) {
    return (float)fmax(fmin(number, COP_MAX_MAP_NUMBER), -COP_MAX_MAP_NUMBER) * multiplier + offset;
}

static void add_matches(world_reader *self, const cop_value *value, cop_file_names names) {
    cop_name_pattern pattern;
    const cop_value *text = cop_value_require(value, "regexp");
    const char *fault = cop_name_pattern_read(&pattern, cop_value_text(text, ""));
    if (fault) {
        cop_value_fail(text, "the pattern \"%.60s\" is not read, as %s", text ? text->text : "", fault);
        return;
    }
    cop_vec2 step = cop_map_vec2(value, "multiplierX", "multiplierY", (cop_vec2){1, 1});
    cop_vec2 offset = cop_map_vec2(value, "offsetX", "offsetY", (cop_vec2){0, 0});
    cop_vec2 size = cop_map_vec2(value, "mapWidth", "mapHeight", (cop_vec2){fabsf(step.x), fabsf(step.y)});
    for (size_t i = 0; i < names.count; i++) {
        double numbers[2];
        if (cop_name_pattern_match(&pattern, names.items[i], numbers)) {
            cop_rect bounds = {place_along(numbers[0], step.x, offset.x), place_along(numbers[1], step.y, offset.y),
                               size.x, size.y};
            add_map(self, (placed_map){names.items[i], value, bounds});
        }
    }
}

/* A world that was written by hand, or by an old Tiled, may leave out the sizes of its maps. */
static cop_rect measure(cop_reading *reading, const char *path, const placed_map *map) {
    cop_reading aside = cop_reading_begin(reading->core, reading->source);
    const cop_value *root = cop_tiled_root(cop_document_read(&aside, path), "map");
    cop_map_info info = {0};
    if (root) {
        cop_tiled_read_grid(root, &info);
    }
    cop_rect size = {0};
    if (aside.failed) {
        reading->cause = aside.cause;
        reading->failed = true;
        reading->starved = aside.starved;
        cop_reading_blame(reading, map->named->document->path, map->named->line);
    } else {
        cop_map_grid grid = cop_map_grid_make(&info);
        size = cop_map_grid_bounds(&grid, (cop_cell_rect){0, 0, info.columns, info.rows});
    }
    cop_reading_end(&aside);
    return (cop_rect){map->bounds.x, map->bounds.y, size.width, size.height};
}

static void describe_level(cop_reading *reading, const placed_map *map, cop_map_level *level) {
    const char *path = cop_reading_path(reading, map->named->document->path, map->file);
    bool has_size = map->bounds.width > 0 && map->bounds.height > 0;
    level->name = cop_reading_keep_string(reading, cop_reading_sibling(reading, map->file, ""));
    level->path = cop_reading_keep_string(reading, path);
    cop_rect pixels = has_size || reading->failed ? map->bounds : measure(reading, path, map);
    float density = reading->density;
    level->bounds = (cop_rect){pixels.x / density, pixels.y / density, pixels.width / density, pixels.height / density};
    level->position = (cop_vec2){level->bounds.x, level->bounds.y};
}

void cop_tiled_read_world(cop_reading *reading, const cop_value *root, cop_world_file *world) {
    world_reader self = {reading};
    COP_TILED_EACH(map, cop_tiled_first(root, "", "maps")) {
        add_listed(&self, map);
    }
    const cop_value *patterns = cop_tiled_first(root, "", "patterns");
    if (cop_tiled_count(patterns) > MAX_PATTERNS) {
        cop_value_fail(patterns, "it has more than the limit of %d patterns", MAX_PATTERNS);
    }
    cop_file_names names = patterns ? cop_reading_files_beside(reading, root->document->path) : (cop_file_names){0};
    COP_TILED_EACH(pattern, patterns) {
        add_matches(&self, pattern, names);
    }
    cop_world_file_make_room(world, root, self.maps.count);
    for (uint32_t i = 0; i < self.maps.count && !reading->failed; i++) {
        describe_level(reading, &self.maps.items[i], &world->levels[world->info.level_count++]);
    }
    cop_array_free(reading->core, &self.maps);
}
