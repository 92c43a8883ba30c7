/* Goes between cells and points, and from a cell to those beside it. */
#include "nodes/map/tilemap.h"

static const cop_tiled_map *require_map(cop_node node, const char *call) {
    const cop_tilemap *tilemap = cop_tilemap_require(node, call);
    return tilemap ? cop_map_of(tilemap->asset) : NULL;
}

static const cop_tiled_map *require_map_and(cop_node node, bool condition, const char *otherwise, const char *call) {
    const cop_tiled_map *map = require_map(node, call);
    if (map && !condition) {
        cop_error(cop_core_of(node.id), call, "%s", otherwise);
        return NULL;
    }
    return map;
}

static cop_vec2 center_of(const cop_map_grid *grid, cop_cell cell) {
    cop_map_point corner = cop_map_grid_corner(grid, cell);
    return (cop_vec2){(float)(corner.x + grid->width / 2), (float)(corner.y + grid->height / 2)};
}

static cop_cell cell_at(const cop_map_grid *grid, cop_vec2 point) {
    return cop_map_grid_cell_at(grid, (cop_map_point){(double)point.x, (double)point.y});
}

cop_vec2 cop_tilemap_cell_center(cop_node node, cop_cell cell) {
    const cop_tiled_map *map = require_map(node, __func__);
    return map ? center_of(&map->grid, cell) : (cop_vec2){0, 0};
}

cop_vec2 cop_tilemap_cell_to_world(cop_node node, cop_cell cell) {
    const cop_tiled_map *map = require_map(node, __func__);
    return map ? cop_node_to_world(node, center_of(&map->grid, cell)) : (cop_vec2){0, 0};
}

cop_cell cop_tilemap_cell_at(cop_node node, cop_vec2 point) {
    const cop_tiled_map *map = require_map_and(node, cop_vec2_is_finite(point), "the point is not finite", __func__);
    return map ? cell_at(&map->grid, point) : (cop_cell){0, 0};
}

cop_cell cop_tilemap_cell_from_world(cop_node node, cop_vec2 point) {
    const cop_tiled_map *map = require_map_and(node, cop_vec2_is_finite(point), "the point is not finite", __func__);
    return map ? cell_at(&map->grid, cop_node_from_world(node, point)) : (cop_cell){0, 0};
}

size_t cop_tilemap_cell_outline(cop_node node, cop_cell cell, cop_vec2 corners[6]) {
    const cop_tiled_map *map = require_map_and(node, corners != NULL, "the room for the corners is null", __func__);
    return map ? cop_map_grid_outline(&map->grid, cell, corners) : 0;
}

size_t cop_tilemap_neighbors(cop_node node, cop_cell cell, bool diagonals, cop_cell neighbors[8]) {
    const int32_t far = 2 * COP_MAX_CELL;
    const cop_tiled_map *map = require_map_and(node, neighbors != NULL, "the room for the cells is null", __func__);
    if (!map || !cop_cell_rect_contains((cop_cell_rect){-far, -far, 2 * far, 2 * far}, cell)) {
        return 0;
    }
    size_t count = cop_map_grid_neighbors(&map->grid, cell, diagonals, neighbors);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (map->info.infinite || cop_cell_rect_contains(map->info.cells, neighbors[i])) {
            neighbors[kept++] = neighbors[i];
        }
    }
    return kept;
}
