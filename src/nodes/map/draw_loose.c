/* Draws a layer that has loose tiles, or lists them for a y-sort: first the file's, in its order, and then the tiles
 * of the cells that the game has changed. */
#include "formats/map/loose.h"
#include "nodes/map/feet.h"
#include "nodes/map/painter.h"

/* A piece's id is a loose tile's index, or this bit with a changed cell's column and row. Neither is negative. */
#define CHANGED_CELL (UINT64_C(1) << 63)

static bool is_as_in_file(const cop_layer *layer, cop_cell cell) {
    const cop_tile *edited = cop_chunks_find(&layer->edits, cell);
    const cop_tile *own = edited ? cop_chunks_find(&layer->data->chunks, cell) : NULL;
    return !edited || edited[cop_chunk_index(cell)] == (own ? own[cop_chunk_index(cell)] : 0);
}

/* Null if the piece shows nothing now. Any id is safe. */
static const cop_stamp *find_piece(const cop_layer *layer, uint64_t id, cop_loose_tile *piece) {
    const cop_map_loose *loose = layer->data->loose;
    if (id < loose->count) {
        *piece = loose->tiles[id];
        return is_as_in_file(layer, piece->cell) ? cop_map_stamp(cop_layer_map(layer), piece->tile) : NULL;
    }
    cop_cell cell = {(int32_t)(id >> 32 & INT32_MAX), (int32_t)(id & INT32_MAX)};
    if (!(id & CHANGED_CELL) || is_as_in_file(layer, cell)) {
        return NULL;
    }
    cop_tile tile = cop_layer_chunk(layer, cell)[cop_chunk_index(cell)];
    const cop_stamp *stamp = cop_map_stamp(cop_layer_map(layer), tile);
    if (!stamp || stamp->is_value) {
        return NULL;
    }
    cop_map_point foot = cop_map_grid_foot(cop_layer_grid(layer), cell);
    cop_rect box = stamp->boxes[(tile & COP_TILE_FLIP_DIAGONAL) != 0];
    *piece = (cop_loose_tile){{(float)foot.x + box.x, (float)foot.y + box.y}, cell, tile, UINT8_MAX};
    return stamp;
}

static void visit_piece(cop_painter *painter, const cop_layer *layer, const cop_lister *lister, uint64_t id) {
    cop_loose_tile piece;
    const cop_stamp *stamp = find_piece(layer, id, &piece);
    if (!stamp) {
        return;
    }
    cop_rect box = stamp->boxes[(piece.tile & COP_TILE_FLIP_DIAGONAL) != 0];
    box.x = (float)((double)piece.corner.x - painter->anchor.x);
    box.y = (float)((double)piece.corner.y - painter->anchor.y);
    if (!cop_rect_overlaps(painter->view, box)) {
        return;
    }
    if (lister) {
        const cop_map_grid *grid = cop_layer_grid(layer);
        cop_map_point foot = cop_map_grid_foot(grid, piece.cell);
        float offset = cop_feet_tile_offset(layer->tilemap, cop_layer_map(layer), piece.tile);
        cop_lister_add(lister, (cop_map_point){foot.x + grid->width / 2, foot.y + (double)offset}, id);
        return;
    }
    cop_color color = painter->pen.color;
    if (piece.opacity != UINT8_MAX) {
        painter->pen.color =
            cop_color_multiply(color, (cop_color){piece.opacity, piece.opacity, piece.opacity, piece.opacity});
    }
    cop_paint_tile(painter, (cop_vec2){box.x, box.y}, (cop_vec2){box.x + box.width, box.y + box.height}, &stamp->texels,
                   piece.tile);
    painter->pen.color = color;
}

static void visit_changed_cells(cop_painter *painter, const cop_layer *layer, const cop_lister *lister, cop_rect view) {
    const cop_map_grid *grid = cop_layer_grid(layer);
    view = cop_rect_grow(view, fmaxf(layer->reach.width, layer->reach.height));
    cop_cell first = cop_map_grid_cell_at(grid, (cop_map_point){(double)view.x, (double)view.y});
    cop_cell last =
        cop_map_grid_cell_at(grid, (cop_map_point){(double)(view.x + view.width), (double)(view.y + view.height)});
    cop_cell_rect edited = layer->edits.cells;
    first = (cop_cell){COP_MAX(first.x, edited.x), COP_MAX(first.y, edited.y)};
    last = (cop_cell){COP_MIN(last.x, edited.x + edited.width - 1), COP_MIN(last.y, edited.y + edited.height - 1)};
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x;) {
            const cop_tile *tiles = cop_chunks_find(&layer->edits, (cop_cell){x, y});
            int32_t end = COP_MIN(x | COP_CHUNK_MASK, last.x) + 1;
            for (; tiles && x < end; x++) {
                if (tiles[cop_chunk_index((cop_cell){x, y})]) {
                    visit_piece(painter, layer, lister, CHANGED_CELL | (uint64_t)x << 32 | (uint64_t)y);
                }
            }
            x = end;
        }
    }
}

void cop_visit_loose_tiles(cop_painter *painter, const cop_layer *layer, const cop_lister *lister) {
    const cop_map_loose *loose = layer->data->loose;
    cop_rect view = painter->view;
    view.x = (float)((double)view.x + painter->anchor.x);
    view.y = (float)((double)view.y + painter->anchor.y);
    for (uint32_t first = 0; first < loose->count; first += COP_LOOSE_TILES_IN_RUN) {
        bool seen = cop_rect_overlaps(view, loose->runs[first / COP_LOOSE_TILES_IN_RUN]);
        for (uint32_t i = first; seen && i < COP_MIN(first + COP_LOOSE_TILES_IN_RUN, loose->count); i++) {
            visit_piece(painter, layer, lister, i);
        }
    }
    visit_changed_cells(painter, layer, lister, view);
}

void cop_paint_loose_pieces(cop_painter *painter, const cop_layer *layer, const uint64_t *ids, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        visit_piece(painter, layer, NULL, ids[i]);
    }
}
