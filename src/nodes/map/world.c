/* Worlds as assets, and the questions about where their levels lie. */
#include "formats/map/world.h"

#include "nodes/map/map.h"

static bool read_world(cop_reading *reading, const cop_file *file, void *data) {
    return cop_world_file_read(reading, file, data);
}

const cop_asset_kind cop_map_world_kind = {.noun = "world", .size = sizeof(cop_world_file), .read = read_world};

cop_map_world cop_map_world_load(cop_engine engine, const char *path) {
    return (cop_map_world){cop_asset_load_handle(engine, &cop_map_world_kind, path, __func__)};
}

void cop_map_world_release(cop_map_world world) {
    cop_asset_release_handle(world.id, &cop_map_world_kind);
}

bool cop_map_world_is_alive(cop_map_world world) {
    return cop_asset_locate(world.id, &cop_map_world_kind) != NULL;
}

static const cop_world_file *require_world(cop_map_world world, const char *call) {
    const cop_asset *asset = cop_asset_require(world.id, &cop_map_world_kind, call);
    return asset ? asset->content->data : NULL;
}

static const cop_map_level *require_level(cop_map_world world, const cop_world_file *self, const char *name,
                                          const char *call) {
    const cop_map_level *level = name ? cop_world_file_find(self, name) : NULL;
    if (!level) {
        cop_error(cop_core_of(world.id), call, "\"%.200s\" has no level \"%.60s\"", self->info.path, name ? name : "");
    }
    return level;
}

const cop_map_world_info *cop_map_world_describe(cop_map_world world) {
    const cop_world_file *self = require_world(world, __func__);
    return self ? &self->info : NULL;
}

const cop_map_level *cop_map_world_find_level(cop_map_world world, const char *level) {
    const cop_world_file *self = require_world(world, __func__);
    if (self && !level) {
        cop_error(cop_core_of(world.id), __func__, "the name is null");
    }
    return self && level ? cop_world_file_find(self, level) : NULL;
}

/* Its right and bottom edges belong to the next level. */
static bool holds(const cop_map_level *level, cop_vec2 point) {
    cop_rect box = level->bounds;
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width && point.y < box.y + box.height;
}

const cop_map_level *cop_map_world_level_at(cop_map_world world, cop_vec2 point, const char *level) {
    const cop_world_file *self = require_world(world, __func__);
    const cop_map_level *last = self && level ? require_level(world, self, level, __func__) : NULL;
    if (!self || (level && !last)) {
        return NULL;
    }
    if (!cop_vec2_is_finite(point)) {
        cop_error(cop_core_of(world.id), __func__, "the point is not finite");
        return NULL;
    }
    if (last && holds(last, point)) {
        return last;
    }
    for (size_t i = 0; i < self->info.level_count; i++) {
        const cop_map_level *each = &self->levels[i];
        if (holds(each, point) && (!last || (each->depth == last->depth && strcmp(each->world, last->world) == 0))) {
            return each;
        }
    }
    return NULL;
}

/* False if they do not touch. */
static bool find_side(const cop_map_level *from, const cop_map_level *other, cop_map_side *side) {
    cop_rect a = from->bounds;
    cop_rect b = other->bounds;
    float shared_width = fminf(a.x + a.width, b.x + b.width) - fmaxf(a.x, b.x);
    float shared_height = fminf(a.y + a.height, b.y + b.height) - fmaxf(a.y, b.y);
    int32_t rise = other->depth - from->depth;
    if (shared_width < 0 || shared_height < 0 || strcmp(from->world, other->world) != 0) {
        return false;
    }
    if (shared_width > 0 && shared_height > 0) {
        *side = rise > 0 ? COP_MAP_SIDE_ABOVE : COP_MAP_SIDE_BELOW;
        *side = rise == 0 ? COP_MAP_SIDE_OVERLAP : *side;
        return rise >= -1 && rise <= 1;
    }
    if (shared_height > 0) {
        *side = b.x < a.x ? COP_MAP_SIDE_LEFT : COP_MAP_SIDE_RIGHT;
    } else if (shared_width > 0) {
        *side = b.y < a.y ? COP_MAP_SIDE_TOP : COP_MAP_SIDE_BOTTOM;
    } else {
        *side = COP_MAP_SIDE_CORNER;
    }
    return rise == 0;
}

size_t cop_map_world_neighbors(cop_map_world world, const char *level, cop_map_neighbor *neighbors, size_t capacity) {
    const cop_world_file *self = require_world(world, __func__);
    const cop_map_level *from = self ? require_level(world, self, level, __func__) : NULL;
    if (from && !neighbors && capacity > 0) {
        cop_error(cop_core_of(world.id), __func__, "neighbors is null, but capacity is not 0");
        return 0;
    }
    size_t count = 0;
    for (size_t i = 0; from && i < self->info.level_count; i++) {
        cop_map_neighbor found = {&self->levels[i]};
        if (found.level != from && find_side(from, found.level, &found.side) && count++ < capacity) {
            neighbors[count - 1] = found;
        }
    }
    return count;
}
