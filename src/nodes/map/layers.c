/* Makes the nodes of layers, and keeps them in step with a map that is reloaded.
 *
 * A reload never destroys a node, as the game may have children or handles there. A layer that has gone from the file
 * stays behind, empty and nameless, and is used again if it comes back. */
#include "formats/map/loose.h"
#include "nodes/map/feet.h"
#include "scene/properties.h"
#include "scene/sight.h"

static const cop_pieced_kind boxed_kind = {
    .kind = {.draw = cop_layer_draw, .bounded = true},
    .list = cop_layer_list_pieces,
    .draw = cop_layer_draw_pieces,
};
/* For one that may draw outside its box: it repeats or has text. */
static const cop_pieced_kind roaming_kind = {
    .kind = {.draw = cop_layer_draw},
    .list = cop_layer_list_pieces,
    .draw = cop_layer_draw_pieces,
};

cop_layer *cop_layer_of(cop_spot spot) {
    return cop_spot_type(spot) == COP_NODE_TYPE_MAP_LAYER ? cop_spot_custom(spot) : NULL;
}

cop_layer *cop_layer_find(cop_node node) {
    cop_spot spot;
    return cop_node_locate(node, &spot) ? cop_layer_of(spot) : NULL;
}

double cop_layer_feet_offset(const cop_layer *layer) {
    double offset = 0;
    cop_spot spot;
    for (bool found = cop_node_locate(layer->node, &spot); found; found = cop_layer_of(spot) != NULL) {
        offset += (double)cop_spot_y_sort_offset(spot);
        spot = cop_spot_parent(spot);
    }
    return offset;
}

cop_layer *cop_layer_showing(const cop_tilemap *tilemap, const cop_layer_data *data) {
    for (cop_layer *layer = tilemap->layers; layer; layer = layer->next) {
        if (layer->data == data && cop_node_is_alive(layer->node)) {
            return layer;
        }
    }
    return NULL;
}

static cop_rect box_of(const cop_layer *layer) {
    const cop_map_grid *grid = cop_layer_grid(layer);
    const cop_layer_data *data = layer->data;
    if (data->image && data->fills) {
        return data->fills->box;
    }
    if (data->image) {
        cop_vec2 size = {(float)data->image->bitmap.width, (float)data->image->bitmap.height};
        return (cop_rect){0, 0, size.x / cop_map_density(data->map), size.y / cop_map_density(data->map)};
    }
    if (data->info->type != COP_MAP_LAYER_TILE) {
        return data->reach;
    }
    cop_rect cells = cop_map_grid_bounds(grid, layer->cells);
    cop_rect tiles = {cells.x + (float)grid->foot.x + layer->reach.x, cells.y + (float)grid->foot.y + layer->reach.y,
                      cells.width - (float)grid->width + layer->reach.width,
                      cells.height - (float)grid->height + layer->reach.height};
    cells = data->loose && data->loose->count > 0 ? cop_rect_union(cells, data->loose->bounds) : cells;
    return layer->reach.width > 0 ? cop_rect_union(cells, tiles) : cells;
}

/* Where a layer's node goes within its parent. */
typedef struct placement {
    cop_vec2 position;
    float scale;
} placement;

/* LDtk makes a distant layer smaller too, by its factor along x, about the middle of the level. */
static placement placement_of(const cop_tilemap *tilemap, const cop_layer_data *data) {
    const cop_map_layer *info = data->info;
    if (data->parallax_scale == 0 || tilemap->no_parallax) {
        return (placement){info->offset, 1};
    }
    cop_vec2 middle = data->map->info.parallax_origin;
    return (placement){{info->offset.x * data->parallax_scale + middle.x * (1 - info->parallax.x),
                        info->offset.y * data->parallax_scale + middle.y * (1 - info->parallax.y)},
                       data->parallax_scale};
}

static void refresh(cop_layer *layer) {
    cop_spot spot;
    if (!cop_node_locate(layer->node, &spot)) {
        return;
    }
    const cop_layer_data *data = layer->data;
    bool roams = data->info->repeat_x || data->info->repeat_y || data->has_text;
    cop_rect box = box_of(layer);
    cop_spot_set_kind(spot, roams ? &roaming_kind.kind : &boxed_kind.kind);
    cop_spot_set_size(spot, (cop_vec2){box.width, box.height});
    cop_spot_set_anchor(spot,
                        (cop_vec2){box.width > 0 ? -box.x / box.width : 0, box.height > 0 ? -box.y / box.height : 0});
    cop_spot_set_flags(spot, COP_FLAG_OWN_SIZE | COP_FLAG_IN_PIECES, true);
    placement placed = placement_of(layer->tilemap, data);
    cop_vec2 corner = placed.scale == 1 ? data->offset : placed.position;
    cop_vec2 origin = cop_vec2_subtract(cop_layer_map(layer)->info.parallax_origin, corner);
    /* Its groups carry it, so their factors multiply with its own, as in Tiled. */
    cop_spot_set_parallax(spot, layer->tilemap->no_parallax ? (cop_vec2){1, 1} : data->info->parallax,
                          cop_vec2_scale(origin, 1 / placed.scale), false);
}

void cop_layer_changed(cop_layer *layer, const cop_cell_rect *cells) {
    layer->revision++;
    refresh(layer);
    for (const cop_layer_watcher *watcher = layer->watchers; watcher; watcher = watcher->next) {
        watcher->changed(watcher->user, cells);
    }
}

void cop_layer_add_reach(cop_layer *layer, const cop_stamp *stamp) {
    layer->reach = cop_reach_add(layer->reach, stamp->reach);
    layer->shape_reach = cop_reach_add(layer->shape_reach, stamp->shape_reach);
}

static void forget_changes(cop_layer *layer) {
    cop_chunks_free(layer->tilemap->core, &layer->edits);
    cop_array_free(layer->tilemap->core, &layer->toggled);
}

static void drop(void *user) {
    cop_layer *layer = user;
    cop_tilemap *tilemap = layer->tilemap;
    cop_layer **link = &tilemap->layers;
    while (*link != layer) {
        link = &(*link)->next;
    }
    *link = layer->next;
    forget_changes(layer);
    cop_array_free(tilemap->core, &layer->roles);
    cop_give_back(tilemap->core, layer, sizeof *layer);
    cop_tilemap_let_go(tilemap);
}

static void show(cop_layer *layer, const cop_layer_data *data) {
    forget_changes(layer);
    layer->data = data;
    layer->cells = data->info->cells;
    layer->reach = data->reach;
    layer->shape_reach = data->shape_reach;
    cop_layer_changed(layer, NULL);
}

static void show_nothing(cop_layer *layer, cop_map_layer_type kind) {
    layer->own_info = cop_map_empty_layer(&cop_layer_map(layer)->info);
    layer->own_info.type = kind;
    layer->own = (cop_layer_data){&layer->own_info};
    show(layer, &layer->own);
}

static cop_layer *attach(cop_tilemap *tilemap, cop_spot spot) {
    cop_layer *layer = cop_take(tilemap->core, sizeof *layer);
    if (!layer || !cop_spot_set_custom(spot, (cop_owned){layer, drop})) {
        cop_give_back(tilemap->core, layer, sizeof *layer);
        cop_store_remove(spot.store, spot.index, "was never made");
        return NULL;
    }
    cop_spot_set_type(spot, COP_NODE_TYPE_MAP_LAYER);
    *layer = (cop_layer){tilemap, cop_store_handle(spot.store, spot.index), .next = tilemap->layers};
    layer->order.plain_z = layer->order.given_z = cop_spot_z(spot);
    tilemap->layers = layer;
    tilemap->holders++;
    return layer;
}

bool cop_layer_add(cop_tilemap *tilemap, cop_spot spot) {
    cop_layer *layer = attach(tilemap, spot);
    if (layer) {
        layer->added = true;
        show_nothing(layer, COP_MAP_LAYER_TILE);
        /* Where nothing sorts, its z is right as it is, and many layers can be added at no growing cost. */
        const cop_layer *parent = cop_layer_of(cop_spot_parent(spot));
        if (tilemap->given_switch || (parent && parent->order.given_switch)) {
            cop_layers_order(tilemap);
        }
    }
    return layer != NULL;
}

/* The tiles that the game has put in a layer of its own stay, though they may have other sizes now. */
static void measure_again(cop_layer *layer) {
    const cop_map_data *map = cop_layer_map(layer);
    layer->own_info = cop_map_empty_layer(&map->info);
    layer->cells = map->info.infinite ? layer->edits.cells : layer->own_info.cells;
    layer->reach = layer->shape_reach = (cop_rect){0};
    for (uint32_t i = 0; i < layer->edits.capacity; i++) {
        const cop_tile *tiles = layer->edits.slots[i].tiles;
        for (size_t j = 0; tiles && j < COP_CHUNK_CELLS; j++) {
            const cop_stamp *stamp = cop_map_stamp(map, tiles[j]);
            if (stamp) {
                cop_layer_add_reach(layer, stamp);
            }
        }
    }
    cop_layer_changed(layer, NULL);
}

static bool set_name(cop_layer *layer, const char *name) {
    cop_spot spot;
    return cop_node_locate(layer->node, &spot) && cop_spot_set_name(spot, name);
}

/* Old maps have no ids. A layer that has moved to another group counts as a new one. */
static uint64_t identity_of(const cop_map_layer *info) {
    uint64_t identity = 0;
    for (; info; info = info->group) {
        identity =
            cop_hash_word(cop_hash_word(identity, info->type), info->id ? info->id : cop_hash_string(info->name));
    }
    return identity;
}

static int32_t z_of(const cop_map_info *map, const cop_map_layer *info) {
    int32_t z = 0;
    for (const cop_map_layer *later = info; later < map->layers + map->layer_count; later++) {
        z -= later->group == info->group;
    }
    return z;
}

/* Sets only what differs from `before`, which may be null, so that a reload leaves the game's own changes alone. */
static void set_looks(cop_spot spot, const cop_map_layer *info, const cop_map_layer *before) {
    if (!before || before->opacity != info->opacity) {
        cop_spot_set_opacity(spot, info->opacity);
    }
    if (!before || cop_color_bits(before->tint) != cop_color_bits(info->tint)) {
        cop_spot_set_tint(spot, info->tint);
    }
    if (!before || before->hidden != info->hidden) {
        cop_spot_set_visible(spot, !info->hidden);
    }
    if (!before || before->blend != info->blend) {
        cop_spot_set_blend(spot, info->blend);
    }
}

static void set_placement(cop_spot spot, const cop_tilemap *tilemap, const cop_layer_data *data,
                          const cop_layer_data *before) {
    placement now = placement_of(tilemap, data);
    placement was = before ? placement_of(tilemap, before) : (placement){{NAN, NAN}, 1};
    if (was.position.x != now.position.x || was.position.y != now.position.y) {
        cop_spot_set_position(spot, now.position);
    }
    if (was.scale != now.scale) {
        cop_spot_set_scale(spot, (cop_vec2){now.scale, now.scale});
    }
}

static cop_layer_choice choice_of(const cop_map_layer *info) {
    if (!cop_map_property_find(info->properties, "cop_y_sort")) {
        return COP_LAYER_AS_PARENT;
    }
    return cop_map_property_bool(info->properties, "cop_y_sort", false) ? COP_LAYER_SORTS : COP_LAYER_DOES_NOT_SORT;
}

/* The same for the properties that are about sorting. */
static bool set_sorting(cop_layer *layer, cop_spot spot, const cop_map_layer *info, const cop_map_layer *before) {
    const cop_map_data *map = cop_layer_map(layer);
    float offset = cop_feet_read_offset(map, info->properties, 0);
    if (!before || choice_of(before) != choice_of(info)) {
        layer->order.choice = choice_of(info);
    }
    return offset == (before ? cop_feet_read_offset(map, before->properties, 0) : cop_spot_y_sort_offset(spot)) ||
           cop_spot_set_y_sort_offset(spot, offset);
}

/* Of several with one identity, the one that was made first. */
static cop_layer *find_again(const cop_tilemap *tilemap, uint64_t identity) {
    cop_layer *found = NULL;
    for (cop_layer *layer = tilemap->layers; layer; layer = layer->next) {
        if (layer->identity == identity && !layer->added && layer->data->map != cop_map_of(tilemap->asset) &&
            cop_node_is_alive(layer->node)) {
            found = layer;
        }
    }
    return found;
}

static bool had_layer(const cop_map_data *old, uint64_t identity) {
    for (size_t i = 0; old && i < old->info.layer_count; i++) {
        if (identity_of(&old->info.layers[i]) == identity) {
            return true;
        }
    }
    return false;
}

static bool build_layer(cop_tilemap *tilemap, const cop_map_data *old, const cop_layer_data *data) {
    const cop_map_data *map = cop_map_of(tilemap->asset);
    const cop_map_layer *info = data->info;
    uint64_t identity = identity_of(info);
    int32_t z = z_of(&map->info, info);
    cop_layer *layer = old ? find_again(tilemap, identity) : NULL;
    const cop_map_layer *before = layer && layer->data->map == old ? layer->data->info : NULL;
    cop_spot spot;
    if (!layer) {
        const cop_layer *group =
            info->group ? cop_layer_showing(tilemap, &map->layers[info->group - map->info.layers]) : NULL;
        /* What the game has destroyed stays destroyed. */
        if ((info->group && !group) || had_layer(old, identity) ||
            !cop_node_locate(group ? group->node : tilemap->node, &spot)) {
            return true;
        }
        if (!cop_store_add(spot.store, spot.index, z, &spot) || !(layer = attach(tilemap, spot))) {
            return false;
        }
        layer->identity = identity;
    }
    bool good = true;
    layer->order.plain_z = z;
    if (cop_node_locate(layer->node, &spot)) {
        set_looks(spot, info, before);
        set_placement(spot, tilemap, data, before ? layer->data : NULL);
        good = set_sorting(layer, spot, info, before);
        /* One that comes back to the file takes its place again, wherever the game had put it. */
        layer->order.given_z = before ? layer->order.given_z : cop_spot_z(spot);
    }
    if (before && map->info.path[0] == '\0') {
        /* A map that was made in code has no tiles but the game's, and only its tileset has changed. */
        layer->data = data;
        measure_again(layer);
    } else {
        show(layer, data);
    }
    return ((before && strcmp(before->name, info->name) == 0) || set_name(layer, info->name)) && good;
}

bool cop_layers_build(cop_tilemap *tilemap, const cop_map_data *old) {
    const cop_map_data *map = cop_map_of(tilemap->asset);
    bool built = true;
    for (size_t i = 0; i < map->info.layer_count; i++) {
        built &= build_layer(tilemap, old, &map->layers[i]);
    }
    for (cop_layer *layer = tilemap->layers; old && layer; layer = layer->next) {
        if (layer->added) {
            measure_again(layer);
        } else if (layer->data->map == old) {
            show_nothing(layer, layer->data->info->type);
            set_name(layer, "");
        }
    }
    cop_layers_order(tilemap);
    return built;
}
