/* Draws the tiles that are in view, in Tiled's order, or lists them for a y-sort.
 *
 * In every orientation that order is by *lines*: cells that lie side by side across the map, an even step apart. They
 * are the rows of an orthogonal map, the diagonals of an isometric one, and every other cell of a row where the columns
 * are staggered. The cells of a line have their feet at one y, so one piece of a y-sort is a whole stretch of a line.
 * Only the rows of an oblique map can slope, and then each cell is a piece. */
#include "nodes/map/feet.h"
#include "nodes/map/painter.h"

/* A piece's id holds the column and the row of its leftmost cell, and its length. */
enum { CELL_BITS = 26, CELL_BIAS = 1 << (CELL_BITS - 1), LENGTH_BITS = 12, MAX_PIECE_LENGTH = (1 << LENGTH_BITS) - 1 };
_Static_assert((int)COP_MAX_CELL < (int)CELL_BIAS, "an id has room for every cell");

typedef struct tile_pass {
    cop_painter *painter;
    const cop_layer *layer;
    const cop_map_data *map;
    const cop_map_grid *grid;
    const cop_lister *lister; /* Null to paint. */
    uint64_t milliseconds;
    cop_tile turns;          /* The flags that need more than a box. */
    cop_map_point low, high; /* A cell can be seen if the corner of its box lies between these. */
    cop_cell step;           /* From one cell of a line to the next. */
    double advance;          /* The same in pixels. */
    double descent;          /* How far down that step goes. */
    double pitch;            /* From one line to the next, in pixels. */
    bool upward, leftward;
} tile_pass;

typedef struct line {
    cop_cell start;
    int32_t count;
} line;

static COP_COLD void paint_odd_tile(const tile_pass *pass, const cop_stamp *stamp, const cop_stamp *shown,
                                    cop_tile tile, cop_vec2 foot) {
    cop_transform transform = cop_map_tile_in_cell(&pass->map->grid, stamp->tile, shown->tile, tile);
    transform.tx += foot.x;
    transform.ty += foot.y;
    cop_paint_transformed(pass->painter, shown, transform);
}

/* `foot` is where the tile stands. */
static COP_INLINE void paint_tile(const tile_pass *pass, cop_tile tile, cop_vec2 foot) {
    const cop_stamp *stamp = cop_map_stamp(pass->map, tile);
    uint64_t change;
    const cop_stamp *shown =
        stamp && stamp->frame_count ? cop_stamp_frame_at(stamp, pass->milliseconds, &change) : stamp;
    if (!shown) {
        return;
    }
    if ((tile & pass->turns) || (shown != stamp && (shown->tile->source.width != stamp->tile->source.width ||
                                                    shown->tile->source.height != stamp->tile->source.height))) {
        paint_odd_tile(pass, stamp, shown, tile, foot);
        return;
    }
    cop_rect box = stamp->boxes[(tile & COP_TILE_FLIP_DIAGONAL) != 0];
    cop_paint_tile(pass->painter, (cop_vec2){foot.x + box.x, foot.y + box.y},
                   (cop_vec2){foot.x + (box.x + box.width), foot.y + (box.y + box.height)}, &shown->texels, tile);
}

static cop_vec2 foot_of(const tile_pass *pass, cop_cell cell) {
    cop_map_point foot = cop_map_grid_foot(pass->grid, cell);
    cop_map_point anchor = pass->painter->anchor;
    return (cop_vec2){(float)(foot.x - anchor.x), (float)(foot.y - anchor.y)};
}

static int32_t line_of(const tile_pass *pass, cop_cell cell) {
    if (pass->step.y != 0) {
        return cell.x + cell.y;
    }
    return pass->step.x == 2 ? 2 * cell.y + cop_map_grid_shift(pass->grid, cell.x) : cell.y;
}

/* The part of a line that is in the layer and in view, from the left. */
static line cut_line(const tile_pass *pass, int32_t number) {
    cop_cell_rect cells = pass->layer->cells;
    cop_cell start = {cells.x, number};
    int32_t right = cells.x + cells.width - 1;
    if (pass->step.y != 0) {
        start.x = COP_MAX(cells.x, number - (cells.y + cells.height - 1));
        start.y = number - start.x;
        right = COP_MIN(right, number - cells.y);
    } else if (pass->step.x == 2) {
        start.x += cop_map_grid_shift(pass->grid, start.x) != (number & 1);
        start.y = (number - (number & 1)) / 2;
    }
    cop_map_point at = cop_map_grid_corner(pass->grid, start);
    int32_t first = COP_MAX(cop_map_floor((pass->low.x - at.x) / pass->advance) + 1, 0);
    int32_t last = COP_MIN(cop_map_floor((pass->high.x - at.x) / pass->advance), (right - start.x) / pass->step.x);
    if (pass->descent != 0) {
        int32_t at_top = cop_map_floor((pass->low.y - at.y) / pass->descent);
        int32_t at_bottom = cop_map_floor((pass->high.y - at.y) / pass->descent);
        first = COP_MAX(first, COP_MIN(at_top, at_bottom) + 1);
        last = COP_MIN(last, COP_MAX(at_top, at_bottom));
    }
    return (line){{start.x + first * pass->step.x, start.y + first * pass->step.y},
                  right < start.x ? 0 : last - first + 1};
}

/* How many cells, from this one on, lie in its chunk. */
static int32_t run_in_chunk(cop_cell cell, cop_cell step) {
    int32_t x = cell.x & COP_CHUNK_MASK;
    int32_t run = step.x > 0 ? (COP_CHUNK_MASK - x) / step.x + 1 : x + 1;
    return step.y != 0 ? COP_MIN(run, (cell.y & COP_CHUNK_MASK) + 1) : run;
}

static void paint_line(const tile_pass *pass, line cells) {
    cop_cell step = pass->leftward ? (cop_cell){-1, 0} : pass->step;
    cop_cell cell = {cells.start.x + (pass->leftward ? cells.count - 1 : 0), cells.start.y};
    float advance = (float)(pass->leftward ? -pass->advance : pass->advance);
    float descent = (float)(pass->leftward ? -pass->descent : pass->descent);
    cop_vec2 foot = foot_of(pass, cell);
    for (int32_t done = 0; done < cells.count;) {
        int32_t run = COP_MIN(run_in_chunk(cell, step), cells.count - done);
        const cop_tile *tiles = cop_layer_chunk(pass->layer, cell);
        int32_t index = cop_chunk_index(cell);
        for (int32_t i = 0; tiles && i < run; i++, index += step.y * COP_CHUNK_SIDE + step.x) {
            if (tiles[index]) {
                float steps = (float)(done + i);
                paint_tile(pass, tiles[index], (cop_vec2){foot.x + advance * steps, foot.y + descent * steps});
            }
        }
        done += run;
        cell = (cop_cell){cell.x + run * step.x, cell.y + run * step.y};
    }
}

static void add_piece(const tile_pass *pass, line cells, float offset) {
    const cop_map_grid *grid = pass->grid;
    cop_map_point corner = cop_map_grid_corner(grid, cells.start);
    cop_map_point feet = {corner.x + grid->width / 2, corner.y + grid->foot.y - cop_feet_rise(grid) + (double)offset};
    uint64_t cell = (uint64_t)(cells.start.x + CELL_BIAS) << CELL_BITS | (uint64_t)(cells.start.y + CELL_BIAS);
    cop_lister_add(pass->lister, feet, cell << LENGTH_BITS | (uint64_t)cells.count);
}

static line piece_of(uint64_t id) {
    uint64_t cell = id >> LENGTH_BITS;
    return (line){{(int32_t)(cell >> CELL_BITS) - CELL_BIAS, (int32_t)(cell % (1 << CELL_BITS)) - CELL_BIAS},
                  (int32_t)(id & MAX_PIECE_LENGTH)};
}

/* Some tiles of a line that have one offset. `first` and `last` count cells in the order of drawing. */
typedef struct stretch {
    int32_t first, last;
    float offset;
} stretch;

static void add_stretch(const tile_pass *pass, line cells, stretch part) {
    int32_t from_left = pass->leftward ? cells.count - 1 - part.last : part.first;
    cop_cell start = {cells.start.x + from_left * pass->step.x, cells.start.y + from_left * pass->step.y};
    add_piece(pass, (line){start, part.last - part.first + 1}, part.offset);
}

static void list_line(const tile_pass *pass, line cells) {
    cop_cell step = pass->leftward ? (cop_cell){-1, 0} : pass->step;
    cop_cell cell = {cells.start.x + (pass->leftward ? cells.count - 1 : 0), cells.start.y};
    int32_t longest = cop_y_sort_is_level(pass->lister->sort) && pass->descent == 0 ? MAX_PIECE_LENGTH : 1;
    stretch part = {.first = -1};
    for (int32_t done = 0; done < cells.count;) {
        int32_t run = COP_MIN(run_in_chunk(cell, step), cells.count - done);
        const cop_tile *tiles = cop_layer_chunk(pass->layer, cell);
        int32_t index = cop_chunk_index(cell);
        for (int32_t at = done; tiles && at < done + run; at++, index += step.y * COP_CHUNK_SIDE + step.x) {
            if (!tiles[index]) {
                continue;
            }
            float offset = cop_feet_tile_offset(pass->layer->tilemap, pass->map, tiles[index]);
            if (part.first >= 0 && (offset != part.offset || at - part.first >= longest)) {
                add_stretch(pass, cells, part);
                part.first = -1;
            }
            part = (stretch){part.first < 0 ? at : part.first, at, offset};
        }
        done += run;
        cell = (cop_cell){cell.x + run * step.x, cell.y + run * step.y};
    }
    if (part.first >= 0) {
        add_stretch(pass, cells, part);
    }
}

static bool sees_chunk(const tile_pass *pass, cop_cell corner) {
    const cop_map_grid *grid = pass->grid;
    cop_map_point place = cop_map_grid_corner(grid, corner);
    double width = COP_CHUNK_SIDE * fmax(grid->width, grid->pitch);
    double height = COP_CHUNK_SIDE * fmax(grid->height, grid->pitch);
    return place.x + width > pass->low.x && place.x - width < pass->high.x && place.y + height > pass->low.y &&
           place.y - height < pass->high.y;
}

/* Lists a chunk's tiles under keys that sort into the order of drawing. */
static bool list_chunk(const tile_pass *pass, const cop_chunk *chunk) {
    cop_tilemap *tilemap = pass->layer->tilemap;
    if (!cop_array_reserve(tilemap->core, &tilemap->scratch, 2 * ((size_t)tilemap->scratch.count + COP_CHUNK_CELLS))) {
        return false;
    }
    for (int32_t i = 0; i < COP_CHUNK_CELLS; i++) {
        cop_cell cell = {chunk->corner.x + i % COP_CHUNK_SIDE, chunk->corner.y + i / COP_CHUNK_SIDE};
        if (chunk->tiles[i] && cop_cell_rect_contains(pass->layer->cells, cell)) {
            int32_t number = line_of(pass, cell);
            uint64_t key = (uint64_t)cop_sort_key_int(pass->upward ? -number : number) << 32 |
                           cop_sort_key_int(pass->leftward ? -cell.x : cell.x);
            tilemap->scratch.items[tilemap->scratch.count++] = (cop_sort_item){key, {.index = chunk->tiles[i]}};
        }
    }
    return true;
}

static cop_cell cell_of_key(const tile_pass *pass, uint64_t key) {
    int32_t number = (int32_t)((int64_t)(key >> 32) + INT32_MIN) * (pass->upward ? -1 : 1);
    int32_t x = (int32_t)((int64_t)(key & UINT32_MAX) + INT32_MIN) * (pass->leftward ? -1 : 1);
    if (pass->step.y != 0) {
        return (cop_cell){x, number - x};
    }
    return (cop_cell){x, pass->step.x == 2 ? (number - (number & 1)) / 2 : number};
}

/* For a view that is mostly of nothing, where going through the chunks is less work than going through the cells. */
static void visit_sparsely(const tile_pass *pass) {
    const cop_layer *layer = pass->layer;
    cop_tilemap *tilemap = layer->tilemap;
    const cop_chunks *tables[] = {&layer->edits, &layer->data->chunks};
    tilemap->scratch.count = 0;
    for (size_t t = 0; t < COP_COUNT_OF(tables); t++) {
        for (uint32_t i = 0; i < tables[t]->capacity; i++) {
            const cop_chunk *chunk = &tables[t]->slots[i];
            if (chunk->tiles && sees_chunk(pass, chunk->corner) &&
                cop_layer_chunk(layer, chunk->corner) == chunk->tiles && !list_chunk(pass, chunk)) {
                tilemap->core->starved = true;
                return;
            }
        }
    }
    cop_sort(tilemap->scratch.items, tilemap->scratch.count);
    for (uint32_t i = 0; i < tilemap->scratch.count; i++) {
        cop_sort_item item = tilemap->scratch.items[i];
        cop_cell cell = cell_of_key(pass, item.key);
        if (pass->lister) {
            add_piece(pass, (line){cell, 1}, cop_feet_tile_offset(tilemap, pass->map, item.index));
        } else {
            paint_tile(pass, item.index, foot_of(pass, cell));
        }
    }
}

static tile_pass begin_pass(cop_painter *painter, const cop_layer *layer, const cop_lister *lister) {
    const cop_map_data *map = cop_layer_map(layer);
    const cop_map_grid *grid = cop_layer_grid(layer);
    tile_pass pass = {painter, layer, map, grid, lister, layer->tilemap->milliseconds};
    pass.turns = grid->orientation == COP_MAP_HEXAGONAL ? COP_TILE_TURN_60 | COP_TILE_TURN_120 : 0;
    pass.step = (cop_cell){1, 0};
    pass.advance = grid->width;
    pass.pitch = grid->height;
    if (cop_map_grid_has_rows(grid)) {
        pass.advance = grid->cell.x;
        pass.descent = grid->skew.y;
        cop_map_order order = map->info.order;
        pass.upward = order == COP_MAP_ORDER_RIGHT_UP || order == COP_MAP_ORDER_LEFT_UP;
        pass.leftward = order == COP_MAP_ORDER_LEFT_DOWN || order == COP_MAP_ORDER_LEFT_UP;
    } else if (grid->orientation == COP_MAP_ISOMETRIC) {
        pass.step.y = -1;
        pass.pitch /= 2;
    } else if (grid->stagger_x) {
        pass.step.x = 2;
        pass.advance = 2 * grid->pitch;
        pass.pitch /= 2;
    } else {
        pass.pitch = grid->pitch;
    }
    return pass;
}

typedef struct line_range {
    int32_t first, last;
} line_range;

/* The rows of an oblique map cross the view aslant, so its corners tell which are in it. */
static line_range find_oblique_rows(const tile_pass *pass) {
    const cop_map_grid *grid = pass->grid;
    line_range rows = {INT32_MAX, INT32_MIN};
    for (int i = 0; i < 4; i++) {
        cop_map_point center = {(i & 1 ? pass->high.x : pass->low.x) + grid->width / 2,
                                (i & 2 ? pass->high.y : pass->low.y) + grid->height / 2};
        int32_t row = cop_map_grid_cell_at(grid, center).y;
        rows = (line_range){COP_MIN(rows.first, row), COP_MAX(rows.last, row)};
    }
    return rows;
}

/* The lines that are in the layer and in view. */
static line_range find_lines(const tile_pass *pass) {
    cop_cell_rect cells = pass->layer->cells;
    line_range all = {cells.y, cells.y + cells.height - 1};
    if (pass->step.y != 0) {
        all = (line_range){all.first + cells.x, all.last + cells.x + cells.width - 1};
    } else if (pass->step.x == 2) {
        all = (line_range){2 * all.first, 2 * all.last + 1};
    }
    line_range seen = {cop_map_floor(pass->low.y / pass->pitch) + 1, cop_map_floor(pass->high.y / pass->pitch)};
    if (pass->grid->orientation == COP_MAP_OBLIQUE) {
        seen = find_oblique_rows(pass);
    }
    return (line_range){COP_MAX(seen.first, all.first), COP_MIN(seen.last, all.last)};
}

void cop_visit_tiles(cop_painter *painter, const cop_layer *layer, const cop_lister *lister) {
    tile_pass pass = begin_pass(painter, layer, lister);
    cop_rect view = painter->view;
    cop_rect reach = layer->reach;
    cop_map_point from = {painter->anchor.x - pass.grid->foot.x, painter->anchor.y - pass.grid->foot.y};
    pass.low = (cop_map_point){from.x + (double)(view.x - reach.x - reach.width),
                               from.y + (double)(view.y - reach.y - reach.height)};
    pass.high = (cop_map_point){from.x + (double)(view.x + view.width - reach.x),
                                from.y + (double)(view.y + view.height - reach.y)};
    line_range lines = find_lines(&pass);
    double look_ups = ((double)lines.last - lines.first + 1) *
                      (fmin((pass.high.x - pass.low.x) / pass.advance, layer->cells.width) / COP_CHUNK_SIDE + 1);
    if (look_ups > (double)COP_CHUNK_CELLS * (layer->edits.count + layer->data->chunks.count)) {
        visit_sparsely(&pass);
        return;
    }
    for (int32_t i = 0; i <= lines.last - lines.first; i++) {
        line cells = cut_line(&pass, pass.upward ? lines.last - i : lines.first + i);
        if (lister) {
            list_line(&pass, cells);
        } else {
            paint_line(&pass, cells);
        }
    }
}

/* The tiles are looked up again, so any id is safe. */
void cop_paint_tile_pieces(cop_painter *painter, const cop_layer *layer, const uint64_t *ids, uint32_t count) {
    tile_pass pass = begin_pass(painter, layer, NULL);
    for (uint32_t i = 0; i < count; i++) {
        paint_line(&pass, piece_of(ids[i]));
    }
}
