/* Shares out the atlas of shadows. Each channel is packed by itself, in shelves from the top. */
#ifndef COP_LIGHTING_CELLS_H
#define COP_LIGHTING_CELLS_H

#include "frame/draw_list.h"
#include "frame/shadow_quad.h"

enum { COP_MAX_SHADOW_SHELVES = 128 };

typedef struct cop_shadow_cell {
    cop_pixel_rect area;
    int32_t channel;
    int32_t shelf; /* One past the last, for a new one. */
} cop_shadow_cell;

/* A zeroed one, with its size set, is empty. */
typedef struct cop_shadow_cells {
    int32_t width, height;
    int32_t used_width, used_height;
    int32_t tops[COP_SHADOW_CHANNELS]; /* Where each channel's next shelf would begin. */
    int32_t shelf_count;
    cop_shadow_cell shelves[COP_MAX_SHADOW_SHELVES]; /* What is left of each. */
} cop_shadow_cells;

/* Finds room without taking it. Returns false if there is none. */
bool cop_shadow_cells_find(const cop_shadow_cells *cells, int32_t width, int32_t height, cop_shadow_cell *cell);
/* For the cell that was found last. */
void cop_shadow_cells_take(cop_shadow_cells *cells, const cop_shadow_cell *cell);

#endif
