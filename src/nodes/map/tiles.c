/* Reads and changes a layer's tiles. A chunk of the map is copied when the game first changes it. */
#include "nodes/map/tilemap.h"

static cop_tile tile_at(const cop_layer *layer, cop_cell cell) {
    const cop_tile *tiles = layer && cop_cell_rect_contains(layer->cells, cell) ? cop_layer_chunk(layer, cell) : NULL;
    return tiles ? tiles[cop_chunk_index(cell)] : 0;
}

cop_tile cop_tilemap_tile(cop_node layer, cop_cell cell) {
    return tile_at(cop_tile_layer_require(layer, __func__), cell);
}

const cop_map_tile *cop_tilemap_describe_tile(cop_node layer, cop_cell cell) {
    const cop_layer *self = cop_tile_layer_require(layer, __func__);
    const cop_stamp *stamp = self ? cop_map_stamp(cop_layer_map(self), tile_at(self, cell)) : NULL;
    return stamp ? stamp->tile : NULL;
}

cop_cell_rect cop_tilemap_cells(cop_node layer) {
    const cop_layer *self = cop_tile_layer_require(layer, __func__);
    return self ? self->cells : (cop_cell_rect){0};
}

uint32_t cop_tilemap_revision(cop_node layer) {
    const cop_layer *self = cop_tile_layer_require(layer, __func__);
    return self ? self->revision : 0;
}

cop_transform cop_tilemap_tile_transform(cop_node layer, cop_cell cell) {
    const cop_layer *self = cop_tile_layer_require(layer, __func__);
    cop_transform transform = COP_IDENTITY;
    if (!self) {
        return transform;
    }
    const cop_map_data *map = cop_layer_map(self);
    cop_tile tile = tile_at(self, cell);
    const cop_stamp *stamp = cop_map_stamp(map, tile);
    cop_map_point corner = cop_map_grid_corner(cop_layer_grid(self), cell);
    if (stamp) {
        transform = cop_map_tile_in_cell(&map->grid, stamp->tile, stamp->tile, tile);
        corner = cop_map_grid_foot(cop_layer_grid(self), cell);
    }
    transform.tx = (float)(corner.x + (double)transform.tx);
    transform.ty = (float)(corner.y + (double)transform.ty);
    return transform;
}

static bool check_fill(const cop_layer *layer, cop_cell_rect cells, cop_tile tile, const char *call) {
    cop_core *core = layer->tilemap->core;
    const cop_map_data *map = cop_layer_map(layer);
    cop_cell_rect room = layer->cells;
    if (map->info.infinite) {
        room = (cop_cell_rect){-COP_MAX_CELL, -COP_MAX_CELL, 2 * COP_MAX_CELL, 2 * COP_MAX_CELL};
    }
    if (tile && !cop_map_stamp(map, tile)) {
        return cop_error(core, call, "the map has no tile %u", tile & COP_TILE_NUMBER);
    }
    if (cells.width < 0 || cells.height < 0 || (int64_t)cells.width * cells.height > COP_MAX_MAP_CELLS) {
        return cop_error(core, call, "%d by %d cells is negative, or more than the limit of %d", (int)cells.width,
                         (int)cells.height, COP_MAX_MAP_CELLS);
    }
    if (cells.x < room.x || cells.y < room.y || (int64_t)cells.x + cells.width > room.x + room.width ||
        (int64_t)cells.y + cells.height > room.y + room.height) {
        return cop_error(core, call, "%d by %d cells at (%d, %d) lie outside the layer's %d by %d at (%d, %d)",
                         (int)cells.width, (int)cells.height, (int)cells.x, (int)cells.y, (int)room.width,
                         (int)room.height, (int)room.x, (int)room.y);
    }
    return true;
}

/* Gives the layer its own copy of each chunk that will change, so that the change itself cannot fail. */
static bool claim_chunks(cop_layer *layer, cop_cell_rect cells, cop_tile tile) {
    cop_cell first = cop_chunk_corner((cop_cell){cells.x, cells.y});
    for (int32_t y = first.y; y < cells.y + cells.height; y += COP_CHUNK_SIDE) {
        for (int32_t x = first.x; x < cells.x + cells.width; x += COP_CHUNK_SIDE) {
            const cop_tile *model = cop_chunks_find(&layer->data->chunks, (cop_cell){x, y});
            if ((tile || model) && !cop_chunks_obtain(layer->tilemap->core, &layer->edits, (cop_cell){x, y}, model)) {
                return false;
            }
        }
    }
    return true;
}

/* Returns whether any tile changed. */
static bool write_tiles(const cop_layer *layer, cop_cell_rect cells, cop_tile tile) {
    bool changed = false;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width;) {
            cop_tile *tiles = cop_chunks_find(&layer->edits, (cop_cell){x, y});
            int32_t end = COP_MIN((x | COP_CHUNK_MASK) + 1, cells.x + cells.width);
            for (; tiles && x < end; x++) {
                cop_tile *place = &tiles[cop_chunk_index((cop_cell){x, y})];
                changed |= *place != tile;
                *place = tile;
            }
            x = end;
        }
    }
    return changed;
}

bool cop_layer_fill(cop_node node, cop_cell_rect cells, cop_tile tile, const char *call) {
    cop_layer *layer = cop_tile_layer_require(node, call);
    tile = tile & COP_TILE_NUMBER ? tile : 0;
    if (!layer || !check_fill(layer, cells, tile, call)) {
        return false;
    }
    if (cells.width == 0 || cells.height == 0) {
        return true;
    }
    if (!claim_chunks(layer, cells, tile)) {
        return cop_error_memory(layer->tilemap->core, call);
    }
    if (write_tiles(layer, cells, tile)) {
        if (tile) {
            layer->cells = cop_cell_rect_union(layer->cells, cells);
            cop_layer_add_reach(layer, cop_map_stamp(cop_layer_map(layer), tile));
        }
        cop_layer_changed(layer, &cells);
    }
    return true;
}

bool cop_tilemap_set_tile(cop_node layer, cop_cell cell, cop_tile tile) {
    return cop_layer_fill(layer, (cop_cell_rect){cell.x, cell.y, 1, 1}, tile, __func__);
}

bool cop_tilemap_fill(cop_node layer, cop_cell_rect cells, cop_tile tile) {
    return cop_layer_fill(layer, cells, tile, __func__);
}
