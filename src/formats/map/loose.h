/* What a layer shows where one tile in each cell, or one picture for each object, cannot say it. */
#ifndef COP_FORMATS_MAP_LOOSE_H
#define COP_FORMATS_MAP_LOOSE_H

#include <copra/map_info.h>

enum { COP_LOOSE_TILES_IN_RUN = 32 };

/* A tile that may lie on others, or off the grid. */
typedef struct cop_loose_tile {
    cop_vec2 corner; /* The top left one, in the layer's space. */
    cop_cell cell;   /* It shows as long as this has the tile that the file gives it. */
    cop_tile tile;
    uint8_t opacity;
} cop_loose_tile;

/* All the tiles that the file has a layer draw, from back to front. Its cells are then drawn only where the game has
 * changed them. */
typedef struct cop_map_loose {
    const cop_loose_tile *tiles;
    uint32_t count;
    const cop_rect *runs; /* The bounds of each COP_LOOSE_TILES_IN_RUN of them. */
    cop_rect bounds;
} cop_map_loose;

/* A part of an image that fills a box. */
typedef struct cop_map_fill {
    cop_rect source; /* In whole pixels of the image. */
    cop_rect box;    /* In the layer's space. */
    bool repeats;    /* Copies of it fill the box. Otherwise it is stretched. */
    /* The rest are for one that repeats, in whole pixels. Its borders stay at the edges of the box, as a nine-slice's
     * do, and `shift` is how much of the first copy is cut off. */
    cop_vec2 near_borders, far_borders, shift;
} cop_map_fill;

#endif
