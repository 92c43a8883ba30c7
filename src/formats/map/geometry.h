/* Where Tiled puts cells and tiles, in each of its orientations. */
#ifndef COP_FORMATS_MAP_GEOMETRY_H
#define COP_FORMATS_MAP_GEOMETRY_H

#include <copra/map_info.h>

#include "base/numbers.h"

/* No cell lies further than this from (0, 0), along either axis. */
enum { COP_MAX_CELL = 1 << 24 };

/* A place in a layer. A float would not tell the pixels of a large map apart. */
typedef struct cop_map_point {
    double x, y;
} cop_map_point;

typedef struct cop_map_grid {
    cop_map_orientation orientation;
    double width, height; /* Of a cell's box. */
    double pitch;         /* From one staggered row or column to the next. */
    double origin_x;      /* Of the top corner of an isometric map. */
    bool stagger_x, stagger_even;
    cop_map_point cell; /* The size that the map gives a cell. An oblique cell's box is larger by the skew. */
    cop_map_point skew; /* As in cop_map_info. */
    cop_map_point foot; /* From the top left corner of a cell's box to where its tile stands. */
    bool rounds_feet;   /* They are put on whole pixels. */
} cop_map_grid;

cop_map_grid cop_map_grid_make(const cop_map_info *map);
/* From pixels to units. */
void cop_map_grid_divide(cop_map_grid *grid, double density);

static inline bool cop_map_grid_is_staggered(const cop_map_grid *grid) {
    return grid->orientation == COP_MAP_STAGGERED || grid->orientation == COP_MAP_HEXAGONAL;
}

/* Whether each row runs straight from left to right, so that the map's order of drawing applies. */
static inline bool cop_map_grid_has_rows(const cop_map_grid *grid) {
    return grid->orientation == COP_MAP_ORTHOGONAL || grid->orientation == COP_MAP_OBLIQUE;
}

/* 1 if that row or column of a staggered grid is shifted, and otherwise 0. */
static inline int32_t cop_map_grid_shift(const cop_map_grid *grid, int32_t index) {
    return (index & 1) ^ grid->stagger_even;
}

/* Rounds down, to a number that can be added to a few others. Not a number gives the lowest. */
static inline int32_t cop_map_floor(double value) {
    const int32_t limit = 8 * COP_MAX_CELL;
    if (value > -limit) {
        return value < limit ? (int32_t)floor(value) : limit;
    }
    return -limit;
}

/* The top left corner of the cell's box. */
cop_map_point cop_map_grid_corner(const cop_map_grid *grid, cop_cell cell);
/* Where the cell's tile stands: the bottom left corner of its box, or of an oblique cell itself. */
cop_map_point cop_map_grid_foot(const cop_map_grid *grid, cop_cell cell);
cop_cell cop_map_grid_cell_at(const cop_map_grid *grid, cop_map_point point);
/* The box around some cells. */
cop_rect cop_map_grid_bounds(const cop_map_grid *grid, cop_cell_rect cells);
size_t cop_map_grid_outline(const cop_map_grid *grid, cop_cell cell, cop_vec2 corners[6]);
size_t cop_map_grid_neighbors(const cop_map_grid *grid, cop_cell cell, bool diagonals, cop_cell neighbors[8]);
/* From the positions that the file gives objects to the layer's space. */
cop_transform cop_map_grid_projection(const cop_map_grid *grid);

/* From a tile's pixels to where they go when it is drawn, with those flags, in the box from (0, 0) to `size`. */
cop_transform cop_map_tile_in_box(const cop_map_grid *grid, const cop_map_tile *tile, cop_tile flags, cop_vec2 size);
/* The same in a cell, from its foot. `shown` is `tile` or a frame of its animation. */
cop_transform cop_map_tile_in_cell(const cop_map_grid *grid, const cop_map_tile *tile, const cop_map_tile *shown,
                                   cop_tile flags);

static inline cop_rect cop_map_tile_box(const cop_map_tile *tile) {
    return (cop_rect){0, 0, tile->source.width, tile->source.height};
}

#endif
