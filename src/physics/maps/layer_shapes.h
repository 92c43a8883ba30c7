/* Reads the collision shapes of a tilemap's layer, for colliders and for hitboxes alike. None of this runs the game's
 * code. All points are in the layer's space. */
#ifndef COP_PHYSICS_LAYER_SHAPES_H
#define COP_PHYSICS_LAYER_SHAPES_H

#include <copra/map_colliders.h>

#include "base/hash_table.h"
#include "nodes/map/tilemap.h"
#include "physics/vectors.h"

/* The corners of shapes that merge are rounded to this many steps a pixel, so that their sides meet exactly. */
enum { COP_MAP_GRID = 8 };

typedef enum cop_map_role { COP_ROLE_SOLID, COP_ROLE_ONE_WAY, COP_ROLE_SENSOR, COP_ROLE_NONE } cop_map_role;
enum { COP_ROLES = COP_ROLE_NONE };

typedef enum cop_map_piece_type {
    COP_PIECE_LINE,    /* A polyline. */
    COP_PIECE_HOLLOW,  /* A polygon that cannot be filled: it crosses itself, or has no area. */
    COP_PIECE_OUTLINE, /* Any other polygon. */
    COP_PIECE_CONVEX,  /* One of those that fill an outline. It goes clockwise. */
} cop_map_piece_type;

typedef struct cop_map_piece {
    cop_map_piece_type type;
    cop_map_role role;
    uint32_t first, count; /* Of its figure's points. */
    cpBB bounds;
} cop_map_piece;

/* The collision shapes of one tile, with its flags, or of one object. */
typedef struct cop_map_figure {
    cop_hash_link link;
    cop_tile tile;
    cop_map_role whole; /* Its role if it is exactly its cell, or else none. */
    cop_map_role alone; /* Its role if it is an object that is not merged with others, or else none. */
    bool has_slabs;     /* Some of its convex pieces are thin slices of a large polygon. */
    COP_ARRAY(cop_map_piece) pieces;
    COP_ARRAY(cop_vec2) points; /* A tile's are from cop_map_figure_origin(). */
} cop_map_figure;

typedef struct cop_layer_shapes {
    cop_core *core;
    cop_layer *layer;
    cop_layer_watcher watcher;
    cop_tile_collision tiles;
    cop_map_role role;          /* As the game asked. */
    cop_hash_table figures;     /* Of the tiles that have been read. */
    const cop_map_figure *last; /* The one that was read last, or null. */
    bool starved;               /* Memory ran out, and something was read as empty. It is for the owner to reset. */
} cop_layer_shapes;

static inline cop_map_role cop_map_role_asked(bool sensor, bool one_way) {
    if (sensor) {
        return COP_ROLE_SENSOR;
    }
    return one_way ? COP_ROLE_ONE_WAY : COP_ROLE_SOLID;
}

/* The caller then fills in the watcher, which is told of the layer's changes until the end. */
void cop_layer_shapes_begin(cop_layer_shapes *shapes, cop_layer *layer, cop_tile_collision tiles, cop_map_role role);
void cop_layer_shapes_end(cop_layer_shapes *shapes);
/* For the watcher to call at a reload. */
void cop_layer_shapes_forget(cop_layer_shapes *shapes);

/* Null for a tile with no shapes. It lasts until a reload. */
const cop_map_figure *cop_layer_shapes_of_tile(cop_layer_shapes *shapes, cop_tile tile);
/* Fills in a figure, which is then the caller's to free. */
void cop_layer_shapes_of_object(cop_layer_shapes *shapes, const cop_map_object *object, cop_map_figure *figure);
void cop_map_figure_free(cop_core *core, cop_map_figure *figure);

static inline const cop_map_grid *cop_layer_shapes_grid(const cop_layer_shapes *shapes) {
    return cop_layer_grid(shapes->layer);
}

static inline cpVect cop_map_figure_origin(const cop_map_figure *figure, const cop_map_grid *grid, cop_cell cell) {
    cop_map_point origin =
        figure->whole == COP_ROLE_NONE ? cop_map_grid_foot(grid, cell) : cop_map_grid_corner(grid, cell);
    return cpv(origin.x, origin.y);
}

/* All that the shapes of tiles in those cells can cover. */
cpBB cop_layer_shapes_bounds(const cop_layer_shapes *shapes, cop_cell_rect cells);
/* The other way round: the cells whose tiles' shapes can touch a box. They may lie outside the layer. */
cop_cell_rect cop_layer_shapes_cells_near(const cop_layer_shapes *shapes, cpBB box);

/* `cells` are in one chunk, and `tiles` are all of that chunk's. */
typedef void (*cop_chunk_fn)(void *user, cop_cell_rect cells, const cop_tile *tiles);
/* Visits the chunks that the layer has among those cells, in no time for a wide space that has none. */
void cop_layer_each_chunk(const cop_layer *layer, cop_cell_rect cells, cop_chunk_fn fn, void *user);

#endif
