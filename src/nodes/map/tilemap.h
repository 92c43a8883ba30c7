/* What the nodes of a tilemap hold. Both structs last until the end of the frame in which their nodes die. */
#ifndef COP_NODES_MAP_TILEMAP_H
#define COP_NODES_MAP_TILEMAP_H

#include "base/ticks.h"
#include "nodes/map/map.h"
#include "scene/spot.h"

typedef struct cop_layer cop_layer;

typedef struct cop_tilemap {
    cop_core *core;
    cop_asset *asset;
    cop_map handle; /* Made when it is first asked for. */
    cop_node node;
    uint32_t holders; /* Its node and its layers, which the game may move elsewhere. */
    bool no_parallax;
    cop_ticks time;
    uint64_t milliseconds;
    uint64_t next_change; /* When any tile next shows another frame, in milliseconds. */
    cop_layer *layers;
    COP_ARRAY(cop_sort_item) sparse_cells; /* Room for drawing. */
    struct cop_tilemap *next, **link;      /* Among those of its map. */
} cop_tilemap;

struct cop_layer {
    cop_tilemap *tilemap;
    cop_node node;
    const cop_tiled_layer *data; /* The map's, or `own`. */
    cop_tiled_layer own;         /* Empty: for a layer that the game added, or that a reload took away. */
    cop_map_layer own_info;
    bool added;
    uint64_t identity; /* What finds it again in a reloaded map. */
    cop_chunks edits;  /* Copies of the chunks that the game has changed, and those that it has added. */
    cop_cell_rect cells;
    cop_rect reach; /* As in `data`, with the tiles that the game has set. */
    uint32_t revision;
    COP_ARRAY(bool) toggled; /* For each object, whether the game has turned `hidden` round. Or empty. */
    cop_layer *next;
};

static inline const cop_tiled_map *cop_layer_map(const cop_layer *layer) {
    return cop_map_of(layer->tilemap->asset);
}

/* The tiles of the chunk that holds `cell`, or null. */
static inline const cop_tile *cop_layer_chunk(const cop_layer *layer, cop_cell cell) {
    const cop_tile *edited = cop_chunks_find(&layer->edits, cell);
    return edited ? edited : cop_chunks_find(&layer->data->chunks, cell);
}

static inline bool cop_layer_shows(const cop_layer *layer, const cop_map_object *object) {
    return object->hidden == (layer->toggled.count > 0 && layer->toggled.items[object - layer->data->info->objects]);
}

/* The frame of its animation that a tile shows now, or null for none. `change` gets the time of the next. */
const cop_stamp *cop_stamp_frame_at(const cop_stamp *stamp, uint64_t milliseconds, uint64_t *change);

/* These two report an error for `call` if the node is anything else. The first takes a tilemap or a layer. */
cop_tilemap *cop_tilemap_require(cop_node node, const char *call);
cop_layer *cop_tile_layer_require(cop_node node, const char *call);
/* Drops one holder. */
void cop_tilemap_let_go(cop_tilemap *tilemap);
void cop_tilemaps_reload(cop_asset *asset, const cop_content *old);

/* layers.c. None of these reports an error or runs the game's code, and false means that memory ran out. */

/* Null if the node is not a layer. */
cop_layer *cop_layer_of(cop_spot spot);
/* The living layer that shows `data`, or null. */
cop_layer *cop_layer_showing(const cop_tilemap *tilemap, const cop_tiled_layer *data);
/* Gives each layer of the map a node, keeping those that it has from `old`, which may be null. */
bool cop_layers_build(cop_tilemap *tilemap, const cop_tiled_map *old);
/* Makes a new node an empty tile layer. */
bool cop_layer_add(cop_tilemap *tilemap, cop_spot spot);
/* Fits the node's box around all that it draws. */
void cop_layer_refresh(cop_layer *layer);

/* draw.c */
void cop_layer_draw(cop_node node, cop_canvas canvas, void *user);

#endif
