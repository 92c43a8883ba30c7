/* Packs the cells of the atlas of shadows. */
#include "lighting/casters/cells.h"

/* The lowest shelf that has room, or -1. */
static int32_t best_shelf(const cop_shadow_cells *cells, int32_t width, int32_t height) {
    int32_t best = -1;
    for (int32_t i = 0; i < cells->shelf_count; i++) {
        cop_pixel_rect room = cells->shelves[i].area;
        if (room.width >= width && room.height >= height &&
            (best < 0 || room.height < cells->shelves[best].area.height)) {
            best = i;
        }
    }
    return best;
}

bool cop_shadow_cells_find(const cop_shadow_cells *cells, int32_t width, int32_t height, cop_shadow_cell *cell) {
    int32_t best = best_shelf(cells, width, height);
    int32_t emptiest = 0;
    for (int32_t i = 1; i < COP_SHADOW_CHANNELS; i++) {
        emptiest = cells->tops[i] < cells->tops[emptiest] ? i : emptiest;
    }
    bool can_add = cells->shelf_count < COP_MAX_SHADOW_SHELVES && cells->tops[emptiest] + height <= cells->height;
    if (best >= 0 && (!can_add || cells->shelves[best].area.height <= 2 * height)) {
        *cell = cells->shelves[best];
    } else if (can_add) {
        *cell = (cop_shadow_cell){{.y = cells->tops[emptiest]}, emptiest, cells->shelf_count};
    } else {
        return false;
    }
    cell->area.width = width;
    cell->area.height = height;
    return true;
}

void cop_shadow_cells_take(cop_shadow_cells *cells, const cop_shadow_cell *cell) {
    cop_shadow_cell *shelf = &cells->shelves[cell->shelf];
    if (cell->shelf == cells->shelf_count) {
        cells->shelf_count++;
        *shelf = *cell;
        shelf->area.width = cells->width;
        /* Lamps of one size differ by a pixel, as they fall. */
        shelf->area.height = COP_MIN(cell->area.height + 1, cells->height - cell->area.y);
        cells->tops[cell->channel] += shelf->area.height;
    }
    shelf->area.x += cell->area.width;
    shelf->area.width -= cell->area.width;
    cells->used_width = COP_MAX(cells->used_width, shelf->area.x);
    cells->used_height = COP_MAX(cells->used_height, cell->area.y + cell->area.height);
}
