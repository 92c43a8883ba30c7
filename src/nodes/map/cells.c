/* Goes between cells and points, and from a cell to those beside it. */
#include "nodes/map/tilemap.h"

/* A layer's own grid, or a tilemap's. Null, after an error that says `otherwise`, unless `condition` holds. */
static const cop_map_grid *require_grid(cop_node node, bool condition, const char *otherwise, const char *call) {
    const cop_tilemap *tilemap = cop_tilemap_require(node, call);
    if (tilemap && !condition) {
        cop_error(tilemap->core, call, "%s", otherwise);
    }
    if (!tilemap || !condition) {
        return NULL;
    }
    const cop_layer *layer = cop_layer_find(node);
    return layer ? cop_layer_grid(layer) : &cop_map_of(tilemap->asset)->grid;
}

static cop_vec2 center_of(const cop_map_grid *grid, cop_cell cell) {
    cop_map_point corner = cop_map_grid_corner(grid, cell);
    return (cop_vec2){(float)(corner.x + grid->width / 2), (float)(corner.y + grid->height / 2)};
}

static cop_cell cell_at(const cop_map_grid *grid, cop_vec2 point) {
    return cop_map_grid_cell_at(grid, (cop_map_point){(double)point.x, (double)point.y});
}

cop_vec2 cop_tilemap_cell_center(cop_node node, cop_cell cell) {
    const cop_map_grid *grid = require_grid(node, true, "", __func__);
    return grid ? center_of(grid, cell) : (cop_vec2){0, 0};
}

cop_vec2 cop_tilemap_cell_to_world(cop_node node, cop_cell cell) {
    const cop_map_grid *grid = require_grid(node, true, "", __func__);
    return grid ? cop_node_to_world(node, center_of(grid, cell)) : (cop_vec2){0, 0};
}

cop_cell cop_tilemap_cell_at(cop_node node, cop_vec2 point) {
    const cop_map_grid *grid = require_grid(node, cop_vec2_is_finite(point), "the point is not finite", __func__);
    return grid ? cell_at(grid, point) : (cop_cell){0, 0};
}

cop_cell cop_tilemap_cell_from_world(cop_node node, cop_vec2 point) {
    const cop_map_grid *grid = require_grid(node, cop_vec2_is_finite(point), "the point is not finite", __func__);
    return grid ? cell_at(grid, cop_node_from_world(node, point)) : (cop_cell){0, 0};
}

size_t cop_tilemap_cell_outline(cop_node node, cop_cell cell, cop_vec2 corners[6]) {
    const cop_map_grid *grid = require_grid(node, corners != NULL, "the room for the corners is null", __func__);
    return grid ? cop_map_grid_outline(grid, cell, corners) : 0;
}

size_t cop_tilemap_neighbors(cop_node node, cop_cell cell, bool diagonals, cop_cell neighbors[8]) {
    const int32_t far = 2 * COP_MAX_CELL;
    const cop_map_grid *grid = require_grid(node, neighbors != NULL, "the room for the cells is null", __func__);
    if (!grid || !cop_cell_rect_contains((cop_cell_rect){-far, -far, 2 * far, 2 * far}, cell)) {
        return 0;
    }
    size_t count = cop_map_grid_neighbors(grid, cell, diagonals, neighbors);
    const cop_map_info *map = &cop_map_of(cop_tilemap_require(node, __func__)->asset)->info;
    const cop_layer *layer = cop_layer_find(node);
    cop_cell_rect cells = layer && layer->data->grid ? layer->cells : map->cells;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (map->infinite || cop_cell_rect_contains(cells, neighbors[i])) {
            neighbors[kept++] = neighbors[i];
        }
    }
    return kept;
}
