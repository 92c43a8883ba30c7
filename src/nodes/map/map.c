/* Loads maps, puts their images on textures, and answers questions about them. */
#include "nodes/map/map.h"

#include "formats/map/loose.h"
#include "formats/map/world.h"
#include "nodes/map/feet.h"

static bool read_map(cop_reading *reading, const cop_file *file, void *data) {
    return cop_tiled_read(reading, file, data);
}

static bool read_level(cop_reading *reading, const void *world, const char *name, void *data) {
    return cop_world_file_read_level(reading, world, name, data);
}

static const cop_asset_parts levels = {&cop_map_world_kind, cop_world_path_length, read_level};

static cop_texels texels_of(const cop_image *image) {
    return (cop_texels){image->texture,
                        0,
                        (uint16_t)image->x,
                        (uint16_t)image->y,
                        (uint16_t)(image->x + image->width),
                        (uint16_t)(image->y + image->height)};
}

/* A tile whose image is missing shows the whole of the placeholder. */
static cop_texels cut_texels(const cop_map_image *image, cop_rect units, float density) {
    cop_rect source = {roundf(units.x * density), roundf(units.y * density), roundf(units.width * density),
                       roundf(units.height * density)};
    cop_texels texels = image->texels;
    if (image->bitmap.pixels) {
        bool part = source.width < (float)image->bitmap.width || source.height < (float)image->bitmap.height;
        texels.needs = part ? COP_NEEDS_CLAMP : 0;
        texels.left = (uint16_t)(texels.left + (int32_t)source.x);
        texels.top = (uint16_t)(texels.top + (int32_t)source.y);
        texels.right = (uint16_t)(texels.left + (int32_t)source.width);
        texels.bottom = (uint16_t)(texels.top + (int32_t)source.height);
    }
    return texels;
}

static bool install(cop_content *content, cop_reading *reading) {
    cop_map_data *map = content->data;
    const cop_images *images = cop_module_of(content->core->engine.id, COP_MODULE_IMAGES);
    for (cop_map_image *image = map->images; image; image = image->next) {
        image->placed = image->bitmap.pixels ? cop_content_add_image(content, reading, &image->bitmap, 0, true)
                                             : images->placeholder;
        if (!image->placed) {
            return false;
        }
        image->texels = texels_of(image->placed);
    }
    for (size_t i = 0; i < map->info.tileset_count; i++) {
        for (size_t j = 0; j < map->tilesets[i]->info.tile_count; j++) {
            cop_stamp *stamp = &map->tilesets[i]->stamps[j];
            stamp->texels = cut_texels(stamp->image, stamp->tile->source, cop_map_density(map));
        }
    }
    cop_feet_measure(map);
    return true;
}

static void free_map(const cop_core *core, void *data) {
    cop_map_data_free(core, data);
}

static const char *problem_of(const void *data) {
    return ((const cop_map_data *)data)->info.problem;
}

static uint64_t weigh(const void *data) {
    enum { CELL_SIZE = 4, CELLS_FOR_LOOSE_TILE = 6, RECORD_SIZE = 256 };
    const cop_map_data *map = data;
    uint64_t cells = 0;
    uint64_t records = map->info.layer_count;
    for (size_t i = 0; i < map->info.layer_count; i++) {
        cells += (uint64_t)map->layers[i].chunks.count * COP_CHUNK_CELLS;
        cells += map->layers[i].loose ? (uint64_t)map->layers[i].loose->count * CELLS_FOR_LOOSE_TILE : 0;
        records += map->layers[i].info->object_count;
    }
    for (size_t i = 0; i < map->info.tileset_count; i++) {
        records += map->tilesets[i]->info.tile_count;
    }
    return cells * CELL_SIZE + records * RECORD_SIZE;
}

const cop_asset_kind cop_map_kind = {
    .noun = "map",
    .size = sizeof(cop_map_data),
    .read = read_map,
    .install = install,
    .free = free_map,
    .reloaded = cop_tilemaps_reload,
    .problem = problem_of,
    .weigh = weigh,
    .parts = &levels,
};

void cop_map_report_problem(const cop_asset *asset, const char *call) {
    const char *problem = cop_map_of(asset)->info.problem;
    if (problem[0]) {
        cop_error(asset->content->core, call, "%s; the map is used without it", problem);
    }
}

cop_map cop_map_load(cop_engine engine, const char *path) {
    cop_map map = {cop_asset_load_handle(engine, &cop_map_kind, path, __func__)};
    if (map.id) {
        cop_map_report_problem(cop_asset_locate(map.id, &cop_map_kind), __func__);
    }
    return map;
}

static bool all_within(const int32_t *values, size_t count, int32_t high) {
    for (size_t i = 0; i < count; i++) {
        if (values[i] < 0 || values[i] > high) {
            return false;
        }
    }
    return true;
}

static bool check_def(cop_core *core, const cop_map_def *def, const char *call) {
    if (!def || (def->image != NULL) == (def->tileset != NULL)) {
        return cop_error(core, call, "give exactly one of an image and a tileset");
    }
    const int32_t lengths[] = {def->tile_width, def->tile_height, def->margin,  def->spacing,
                               def->cell_width, def->cell_height, def->hex_side};
    const int32_t counts[] = {def->columns, def->rows};
    if (!all_within(lengths, COP_COUNT_OF(lengths), COP_MAX_TILE_SIZE)) {
        return cop_error(core, call, "sizes, the margin and the spacing must be from 0 to %d", COP_MAX_TILE_SIZE);
    }
    if (def->image && (def->tile_width == 0 || def->tile_height == 0)) {
        return cop_error(core, call, "an image needs a tile_width and a tile_height");
    }
    if (!all_within(counts, COP_COUNT_OF(counts), COP_MAX_CELL) || (def->columns == 0) != (def->rows == 0)) {
        return cop_error(core, call, "the columns and rows must be from 1 to %d, or both 0 for an infinite map",
                         COP_MAX_CELL);
    }
    if (COP_MIN(def->skew_x, def->skew_y) < -COP_MAX_TILE_SIZE ||
        COP_MAX(def->skew_x, def->skew_y) > COP_MAX_TILE_SIZE) {
        return cop_error(core, call, "a skew must be from -%d to %d", COP_MAX_TILE_SIZE, COP_MAX_TILE_SIZE);
    }
    return (unsigned)def->orientation <= COP_MAP_OBLIQUE ||
           cop_error(core, call, "%d is not a cop_map_orientation", (int)def->orientation);
}

/* A def as it is kept for reloading. Its pointers say only which strings were given. */
typedef struct kept_def {
    cop_map_def def;
    char layer[];
} kept_def;

static bool read_def(cop_reading *reading, const cop_file *file, const void *kept, void *data) {
    cop_map_def def = ((const kept_def *)kept)->def;
    def.image = def.image ? file->path : NULL;
    def.tileset = def.tileset ? file->path : NULL;
    def.layer = def.layer ? ((const kept_def *)kept)->layer : NULL;
    return cop_tiled_make(reading, &def, file, data);
}

static cop_asset *load_def(cop_core *core, const cop_map_def *def, cop_cause *cause) {
    const char *layer = def->layer ? def->layer : "";
    size_t size = sizeof(kept_def) + strlen(layer) + 1;
    kept_def *kept = cop_take(core, size);
    if (!kept) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    kept->def = *def;
    kept->def.image = def->image ? "" : NULL;
    kept->def.tileset = def->tileset ? "" : NULL;
    kept->def.layer = def->layer ? "" : NULL;
    memcpy(kept->layer, layer, strlen(layer) + 1);
    cop_asset *asset = cop_asset_load_with(core, &cop_map_kind, def->image ? def->image : def->tileset,
                                           (cop_asset_recipe){read_def, kept, size}, cause);
    cop_give_back(core, kept, size);
    return asset;
}

cop_map cop_map_create(cop_engine engine, const cop_map_def *def) {
    cop_core *core = cop_core_find(engine, __func__);
    if (!core || !check_def(core, def, __func__)) {
        return (cop_map){0};
    }
    cop_cause cause;
    cop_asset *asset = load_def(core, def, &cause);
    if (!asset) {
        cop_error(core, __func__, "%s", cause.text);
        return (cop_map){0};
    }
    cop_map map = {cop_asset_make_handle(asset, __func__)};
    if (map.id) {
        cop_map_report_problem(asset, __func__);
    }
    return map;
}

void cop_map_release(cop_map map) {
    cop_asset_release_handle(map.id, &cop_map_kind);
}

bool cop_map_is_alive(cop_map map) {
    return cop_asset_locate(map.id, &cop_map_kind) != NULL;
}

static const cop_map_data *require_map(cop_map map, const char *call) {
    const cop_asset *asset = cop_asset_require(map.id, &cop_map_kind, call);
    return asset ? cop_map_of(asset) : NULL;
}

static const cop_map_data *require_map_and_name(cop_map map, const char *name, const char *call) {
    const cop_map_data *self = require_map(map, call);
    if (self && !name) {
        cop_error(cop_core_of(map.id), call, "the name is null");
        return NULL;
    }
    return self;
}

const cop_map_info *cop_map_describe(cop_map map) {
    const cop_map_data *self = require_map(map, __func__);
    return self ? &self->info : NULL;
}

const cop_map_tile *cop_map_describe_tile(cop_map map, cop_tile tile) {
    const cop_map_data *self = require_map(map, __func__);
    const cop_stamp *stamp = self ? cop_map_stamp(self, tile) : NULL;
    return stamp ? stamp->tile : NULL;
}

const cop_map_layer *cop_map_find_layer(cop_map map, const char *name) {
    const cop_map_data *self = require_map_and_name(map, name, __func__);
    for (size_t i = 0; self && i < self->info.layer_count; i++) {
        if (strcmp(self->info.layers[i].name, name) == 0) {
            return &self->info.layers[i];
        }
    }
    return NULL;
}

const cop_map_object *cop_map_find_object(cop_map map, const char *name) {
    const cop_map_data *self = require_map_and_name(map, name, __func__);
    for (size_t i = 0; self && i < self->info.layer_count; i++) {
        const cop_map_layer *layer = &self->info.layers[i];
        for (size_t j = 0; j < layer->object_count; j++) {
            if (strcmp(layer->objects[j].name, name) == 0 || (name[0] && strcmp(layer->objects[j].iid, name) == 0)) {
                return &layer->objects[j];
            }
        }
    }
    return NULL;
}

/* An id of 0 is a property's way to name no object. */
const cop_map_object *cop_map_search_object(const cop_map_info *map, uint32_t id, size_t *layer) {
    for (*layer = 0; id != 0 && *layer < map->layer_count; ++*layer) {
        const cop_map_layer *info = &map->layers[*layer];
        for (size_t i = 0; i < info->object_count; i++) {
            if (info->objects[i].id == id) {
                return &info->objects[i];
            }
        }
    }
    return NULL;
}

const cop_map_object *cop_map_find_object_by_id(cop_map map, uint32_t id) {
    const cop_map_data *self = require_map(map, __func__);
    size_t layer;
    return self ? cop_map_search_object(&self->info, id, &layer) : NULL;
}

cop_tile cop_map_tile_at(cop_map map, size_t layer_index, cop_cell cell) {
    const cop_map_data *self = require_map(map, __func__);
    if (self && layer_index >= self->info.layer_count) {
        cop_error(cop_core_of(map.id), __func__, "there is no layer %zu, as the map has %zu", layer_index,
                  self->info.layer_count);
        return 0;
    }
    const cop_tile *tiles = self ? cop_chunks_find(&self->layers[layer_index].chunks, cell) : NULL;
    return tiles ? tiles[cop_chunk_index(cell)] : 0;
}
