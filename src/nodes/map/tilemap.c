/* The tilemap node: its life, its clock, and the way from it to its layers and objects. */
#include "nodes/map/tilemap.h"

#include "motion/scheduler.h"
#include "nodes/map/feet.h"
#include "scene/life.h"

const cop_stamp *cop_stamp_frame_at(const cop_stamp *stamp, uint64_t milliseconds, uint64_t *change) {
    uint32_t low = 0;
    uint32_t high = stamp->frame_count - 1;
    uint64_t into_lap = milliseconds % stamp->frames[high].end;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (into_lap < stamp->frames[middle].end) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    *change = milliseconds - into_lap + stamp->frames[low].end;
    return stamp->frames[low].stamp;
}

void cop_tilemap_redraw(const cop_tilemap *tilemap) {
    for (const cop_layer *layer = tilemap->layers; layer; layer = layer->next) {
        cop_node_redraw(layer->node);
    }
}

static void set_time(cop_tilemap *self, cop_ticks time) {
    uint64_t before = self->milliseconds;
    self->time = time;
    self->milliseconds = (uint64_t)(time / (COP_TICKS_PER_SECOND / 1000));
    if (self->milliseconds >= before && self->milliseconds < self->next_change) {
        return;
    }
    cop_tilemap_redraw(self);
    self->next_change = UINT64_MAX;
    for (const cop_stamp *stamp = cop_map_of(self->asset)->first_animated; stamp; stamp = stamp->next_animated) {
        uint64_t change;
        cop_stamp_frame_at(stamp, self->milliseconds, &change);
        self->next_change = COP_MIN(self->next_change, change);
    }
}

static void tick(cop_node node, float seconds, void *user) {
    cop_tilemap *self = user;
    (void)node;
    set_time(self, cop_ticks_add(self->time, cop_ticks_from_seconds((double)seconds)));
}

static void join_map(cop_tilemap *self) {
    self->link = &cop_map_of(self->asset)->tilemaps;
    self->next = *self->link;
    if (self->next) {
        self->next->link = &self->next;
    }
    *self->link = self;
}

void cop_tilemap_let_go(cop_tilemap *tilemap) {
    if (--tilemap->holders > 0) {
        return;
    }
    *tilemap->link = tilemap->next;
    if (tilemap->next) {
        tilemap->next->link = tilemap->link;
    }
    cop_map_release(tilemap->handle);
    cop_asset_let_go(tilemap->asset);
    cop_array_free(tilemap->core, &tilemap->scratch);
    cop_array_free(tilemap->core, &tilemap->y_sort_offsets);
    cop_give_back(tilemap->core, tilemap, sizeof *tilemap);
}

static void drop(void *user) {
    cop_tilemap_let_go(user);
}

void cop_tilemaps_reload(cop_asset *asset, const cop_content *old) {
    const cop_map_data *before = old->data;
    (void)asset;
    for (cop_tilemap *self = before->tilemaps, *next; self; self = next) {
        next = self->next;
        join_map(self);
        self->core->starved |= !cop_layers_build(self, before);
        self->next_change = 0;
        set_time(self, self->time);
    }
}

cop_node cop_tilemap_create(cop_node parent, const cop_tilemap_def *def) {
    static const cop_tilemap_def defaults;
    def = def ? def : &defaults;
    cop_core *core = cop_core_of(parent.id);
    if (!cop_node_is_alive(parent)) {
        cop_error_stale(parent.id, __func__, "parent");
        return (cop_node){0};
    }
    cop_asset *asset = cop_asset_resolve(core, &cop_map_kind, def->file, def->map.id, __func__);
    if (!asset) {
        return (cop_node){0};
    }
    cop_tilemap *self = cop_take(core, sizeof *self);
    if (!self) {
        cop_error_memory(core, __func__);
        return (cop_node){0};
    }
    *self = (cop_tilemap){core, asset, .holders = 1, .no_parallax = def->no_parallax};
    cop_asset_hold(asset);
    join_map(self);
    cop_node_def own = {def->position, def->scale,          def->rotation, def->z,     def->tint,
                        {0, 0},        COP_ANCHOR_TOP_LEFT, def->name,     def->hidden};
    cop_node node = cop_node_make_custom(parent, &own, COP_NODE_TYPE_TILEMAP, NULL, (cop_owned){self, drop}, __func__);
    if (!node.id || !cop_schedule_own(node, tick, self, __func__).id) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    self->node = node;
    if (!cop_layers_build(self, NULL)) {
        cop_node_destroy(node);
        cop_error_memory(core, __func__);
        return (cop_node){0};
    }
    if (def->file) {
        cop_map_report_problem(asset, __func__);
    }
    return node;
}

cop_tilemap *cop_tilemap_require(cop_node node, const char *call) {
    cop_spot spot;
    if (!cop_node_require(node, call, &spot)) {
        return NULL;
    }
    if (cop_spot_type(spot) == COP_NODE_TYPE_TILEMAP) {
        return cop_spot_custom(spot);
    }
    const cop_layer *layer = cop_layer_of(spot);
    if (!layer) {
        cop_spot_refuse_type(spot, call, "tilemap or one of its layers");
    }
    return layer ? layer->tilemap : NULL;
}

cop_layer *cop_tile_layer_require(cop_node node, const char *call) {
    cop_spot spot;
    if (!cop_node_require(node, call, &spot)) {
        return NULL;
    }
    cop_layer *layer = cop_layer_of(spot);
    if (!layer) {
        cop_spot_refuse_type(spot, call, "tile layer; find one by its name with cop_node_find");
    } else if (layer->data->info->type != COP_MAP_LAYER_TILE) {
        cop_error(spot.store->core, call, "the layer \"%s\" is not a tile layer", layer->data->info->name);
        return NULL;
    }
    return layer;
}

cop_node cop_tilemap_add_layer(cop_node node, const cop_node_def *def) {
    cop_tilemap *self = cop_tilemap_require(node, __func__);
    cop_spot spot;
    if (!self || !cop_node_make(node, def, __func__, &spot)) {
        return (cop_node){0};
    }
    cop_node layer = cop_store_handle(spot.store, spot.index);
    if (!cop_layer_add(self, spot)) {
        cop_error_memory(self->core, __func__);
        return (cop_node){0};
    }
    return layer;
}

cop_map cop_tilemap_map(cop_node node) {
    cop_tilemap *self = cop_tilemap_require(node, __func__);
    if (!self || cop_map_is_alive(self->handle)) {
        return self ? self->handle : (cop_map){0};
    }
    cop_map handle = {cop_asset_make_handle(self->asset, __func__)};
    if (handle.id) {
        self->handle = handle;
    }
    return handle;
}

cop_node cop_tilemap_layer(cop_node node, size_t layer_index) {
    const cop_tilemap *self = cop_tilemap_require(node, __func__);
    const cop_map_data *map = self ? cop_map_of(self->asset) : NULL;
    if (map && layer_index >= map->info.layer_count) {
        cop_error(self->core, __func__, "there is no layer %zu, as the map has %zu", layer_index,
                  map->info.layer_count);
        return (cop_node){0};
    }
    const cop_layer *layer = map ? cop_layer_showing(self, &map->layers[layer_index]) : NULL;
    return layer ? layer->node : (cop_node){0};
}

const cop_map_layer *cop_tilemap_describe_layer(cop_node layer) {
    cop_spot spot;
    const cop_layer *self = cop_node_require(layer, __func__, &spot) ? cop_layer_of(spot) : NULL;
    return self ? self->data->info : NULL;
}

void cop_tilemap_set_time(cop_node node, double seconds) {
    cop_tilemap *self = cop_tilemap_require(node, __func__);
    if (self && !(isfinite(seconds) && seconds >= 0)) {
        cop_error(self->core, __func__, "the time is negative or not finite");
    } else if (self) {
        set_time(self, cop_ticks_from_seconds(seconds));
    }
}

double cop_tilemap_time(cop_node node) {
    const cop_tilemap *self = cop_tilemap_require(node, __func__);
    return self ? cop_ticks_to_seconds(self->time) : 0;
}

static cop_layer *require_object(cop_node node, uint32_t id, const char *call, const cop_map_object **object) {
    const cop_tilemap *self = cop_tilemap_require(node, call);
    if (!self) {
        return NULL;
    }
    const cop_map_data *map = cop_map_of(self->asset);
    size_t index;
    *object = cop_map_search_object(&map->info, id, &index);
    cop_layer *layer = *object ? cop_layer_showing(self, &map->layers[index]) : NULL;
    if (!layer) {
        cop_error(self->core, call, "the tilemap has no object with the id %u", (unsigned)id);
    }
    return layer;
}

static bool set_object_visible(cop_node node, uint32_t id, bool visible, const char *call) {
    const cop_map_object *object;
    cop_layer *layer = require_object(node, id, call, &object);
    if (!layer) {
        return false;
    }
    cop_core *core = layer->tilemap->core;
    const cop_map_layer *info = layer->data->info;
    if (layer->toggled.count == 0) {
        if (!cop_array_reserve(core, &layer->toggled, info->object_count)) {
            return cop_error_memory(core, call);
        }
        layer->toggled.count = (uint32_t)info->object_count;
        memset(layer->toggled.items, 0, info->object_count * sizeof *layer->toggled.items);
    }
    layer->toggled.items[object - info->objects] = visible == object->hidden;
    cop_node_redraw(layer->node);
    return true;
}

bool cop_tilemap_set_object_visible(cop_node node, uint32_t id, bool visible) {
    return set_object_visible(node, id, visible, __func__);
}

bool cop_tilemap_is_object_visible(cop_node node, uint32_t id) {
    const cop_map_object *object;
    const cop_layer *layer = require_object(node, id, __func__, &object);
    return layer && cop_layer_shows(layer, object);
}

static cop_sprite_def sprite_like(const cop_map_object *object, const cop_map_tile *tile) {
    const cop_transform *placed = &object->tile_transform;
    /* A diagonal flip is a quarter turn and a plain flip. */
    float rotation = object->rotation + (object->tile & COP_TILE_FLIP_DIAGONAL ? 90.0f : 0.0f);
    float across = cop_vec2_rotate((cop_vec2){placed->a, placed->b}, -rotation).x * tile->source.width;
    float down = cop_vec2_rotate((cop_vec2){placed->c, placed->d}, -rotation).y * tile->source.height;
    return (cop_sprite_def){
        .image = tile->image,
        .source = tile->source,
        .position = cop_transform_point(*placed, (cop_vec2){tile->source.width / 2, tile->source.height / 2}),
        .rotation = rotation,
        .size = {fabsf(across), fabsf(down)},
        .anchor = COP_ANCHOR_CENTER,
        .name = object->name[0] ? object->name : NULL,
        .flip_x = across < 0,
        .flip_y = down < 0,
    };
}

/* How far below `y` the feet of a tile object are. */
static float feet_below(const cop_layer *layer, const cop_map_object *object, float y) {
    const cop_drawn_object *drawn = layer->data->drawn;
    while (drawn->object != object) {
        drawn++;
    }
    return (float)(cop_feet_of_object(layer->tilemap, drawn).y + cop_layer_feet_offset(layer) - (double)y);
}

cop_node cop_tilemap_object_to_sprite(cop_node node, uint32_t id) {
    const cop_map_object *object;
    const cop_layer *layer = require_object(node, id, __func__, &object);
    if (!layer) {
        return (cop_node){0};
    }
    const cop_stamp *stamp = cop_map_stamp(cop_layer_map(layer), object->tile);
    cop_core *core = layer->tilemap->core;
    if (!stamp) {
        cop_error(core, __func__, "the object with the id %u shows no tile", (unsigned)id);
        return (cop_node){0};
    }
    cop_sprite_def def = sprite_like(object, stamp->tile);
    /* Where it can, the sprite names the file, and so follows its reloads. */
    if (stamp->image->unlike_file) {
        float density = cop_map_density(cop_layer_map(layer));
        def.source = (cop_rect){def.source.x * density, def.source.y * density, def.source.width * density,
                                def.source.height * density};
        def.image = NULL;
        def.texture = cop_images_make_handle(cop_images_of(core), stamp->image->placed);
        if (!def.texture.id) {
            cop_error_memory(core, __func__);
            return (cop_node){0};
        }
    }
    def.hidden = !cop_layer_shows(layer, object);
    float opacity = object->opacity;
    float y_sort_offset = feet_below(layer, object, def.position.y);
    cop_node sprite = cop_sprite_create(layer->node, &def);
    cop_texture_release(def.texture);
    if (!cop_node_is_alive(sprite) || !set_object_visible(node, id, false, __func__)) {
        cop_node_destroy(sprite);
        return (cop_node){0};
    }
    cop_node_set_opacity(sprite, opacity);
    cop_node_set_y_sort_offset(sprite, y_sort_offset);
    return sprite;
}
