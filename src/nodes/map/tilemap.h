/* What the nodes of a tilemap hold. Both structs last until the end of the frame in which their nodes die. */
#ifndef COP_NODES_MAP_TILEMAP_H
#define COP_NODES_MAP_TILEMAP_H

#include "base/ticks.h"
#include "nodes/map/map.h"
#include "scene/pieces.h"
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
    bool given_switch;                /* As in cop_layer_order. */
    COP_ARRAY(float) y_sort_offsets;  /* The game's, by tile number. Not a number where it has given none. */
    COP_ARRAY(cop_sort_item) scratch; /* Room for drawing, and for putting layers in order. */
    struct cop_tilemap *next, **link; /* Among those of its map. */
} cop_tilemap;

typedef enum cop_layer_choice { COP_LAYER_AS_PARENT, COP_LAYER_SORTS, COP_LAYER_DOES_NOT_SORT } cop_layer_choice;

/* What cop_layers_order goes by, and what it last did. */
typedef struct cop_layer_order {
    cop_layer_choice choice; /* The file's or the game's, whichever changed last. */
    int32_t plain_z;         /* Its z while no layer sorts. */
    bool sorts;
    int32_t given_z;   /* What its node was last given, which the game may have changed since. */
    bool given_switch; /* The same for the y-sort switch. */
} cop_layer_order;

/* Only good inside cop_layers_order. */
typedef struct cop_layer_place {
    cop_layer *parent, *first_child, *next_sibling;
    int64_t total_z; /* With that of the layers that it is in. */
    bool open;       /* It sorts, or a layer in it does. */
    bool was_open;   /* When the layers were last put in order. */
} cop_layer_place;

/* Whoever keeps something that it has made from a layer's tiles or objects. */
typedef struct cop_layer_watcher {
    /* It is called in the middle of the change, so it should only take note. `cells` is null for a reload. */
    void (*changed)(void *user, const cop_cell_rect *cells);
    void *user;
    struct cop_layer_watcher *next;
} cop_layer_watcher;

typedef struct cop_layer_role {
    int32_t value; /* Of an IntGrid. */
    uint8_t role;  /* A cop_value_role. */
} cop_layer_role;

struct cop_layer {
    cop_tilemap *tilemap;
    cop_node node;
    const cop_layer_data *data; /* The map's, or `own`. */
    cop_layer_data own;         /* Empty: for a layer that the game added, or that a reload took away. */
    cop_map_layer own_info;
    bool added;
    uint64_t identity; /* What finds it again in a reloaded map. */
    cop_chunks edits;  /* Copies of the chunks that the game has changed, and those that it has added. */
    cop_cell_rect cells;
    cop_rect reach, shape_reach; /* As in `data`, with the tiles that the game has set. */
    uint32_t revision;
    cop_layer_watcher *watchers;
    COP_ARRAY(bool) toggled;         /* For each object, whether the game has turned `hidden` round. Or empty. */
    COP_ARRAY(cop_layer_role) roles; /* Those that the game has given. */
    cop_layer_order order;
    cop_layer_place place;
    cop_layer *next;
};

static inline const cop_map_data *cop_layer_map(const cop_layer *layer) {
    return cop_map_of(layer->tilemap->asset);
}

static inline const cop_map_grid *cop_layer_grid(const cop_layer *layer) {
    return layer->data->grid ? layer->data->grid : &cop_layer_map(layer)->grid;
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
/* Says that all of its layers look different. */
void cop_tilemap_redraw(const cop_tilemap *tilemap);
/* Drops one holder. */
void cop_tilemap_let_go(cop_tilemap *tilemap);
void cop_tilemaps_reload(cop_asset *asset, const cop_content *old);

/* layers.c. None of these reports an error or runs the game's code, and false means that memory ran out. */

/* These two give null if the node is not a layer. */
cop_layer *cop_layer_of(cop_spot spot);
cop_layer *cop_layer_find(cop_node node);
/* The y-sort offset of its node, plus those of the groups that it is in. */
double cop_layer_feet_offset(const cop_layer *layer);
/* The living layer that shows `data`, or null. */
cop_layer *cop_layer_showing(const cop_tilemap *tilemap, const cop_layer_data *data);
/* Gives each layer of the map a node, keeping those that it has from `old`, which may be null. */
bool cop_layers_build(cop_tilemap *tilemap, const cop_map_data *old);
/* Makes a new node an empty tile layer. */
bool cop_layer_add(cop_tilemap *tilemap, cop_spot spot);
/* Fits the node's box around all that it draws, and tells the watchers. `cells` is null if anything may have changed.
 */
void cop_layer_changed(cop_layer *layer, const cop_cell_rect *cells);
/* Makes the layer's reach take in that of a tile. */
void cop_layer_add_reach(cop_layer *layer, const cop_stamp *stamp);

/* tiles.c: cop_tilemap_fill, for `call`. */
bool cop_layer_fill(cop_node node, cop_cell_rect cells, cop_tile tile, const char *call);

/* order.c. Call it when layers have come or gone, or their choices have changed. */
void cop_layers_order(cop_tilemap *tilemap);

/* draw.c: the functions of a cop_pieced_kind. */
void cop_layer_draw(cop_node node, cop_canvas canvas, void *user);
void cop_layer_list_pieces(void *user, cop_queue *queue, const cop_pen *pen, cop_y_sort *sort);
void cop_layer_draw_pieces(cop_node node, cop_canvas canvas, void *user, const uint64_t *ids, uint32_t count);

#endif
