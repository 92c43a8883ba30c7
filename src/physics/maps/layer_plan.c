/* Shapes that merge give an outline of edges, which bodies slide along, and fills inside it, which find what is there.
 * Whole cells, which most maps are made of, have short cuts for both. */
#include "physics/maps/layer_plan.h"

/* Shapes that reach more cells than this from their own still collide, but do not merge with those that they reach. */
enum { MAX_MARGIN = 2 * COP_CHUNK_SIDE };

typedef struct chunk_plan {
    cop_layer_planner *planner;
    const cop_map_grid *grid;
    cop_cell_rect own, around;
    bool may_overlap;
    cop_cell beyond[2][6]; /* The steps across each side of a cell, in a row or column that is even, and odd. */
} chunk_plan;

static void add_convex(cop_parts *parts, cop_part_type type, const cop_vec2 *points, uint32_t count, cpVect origin) {
    cop_vec2 placed[COP_MAX_POLYGON_POINTS];
    for (uint32_t i = 0; i < count; i++) {
        placed[i] = cop_narrow(cpvadd(origin, cop_widen(points[i])));
    }
    cop_parts_add(parts, type, placed, (int32_t)count, 0);
}

static void add_line(cop_parts *parts, const cop_vec2 *points, uint32_t count, cpVect origin, bool closed) {
    cop_collider_def chain = {.type = COP_COLLIDER_CHAIN,
                              .points = points,
                              .point_count = count,
                              .closed = closed,
                              .offset = cop_narrow(origin)};
    cop_parts_add_def(parts, &chain, (cop_rect){0});
}

static void add_covers(cop_layer_planner *planner, const cop_map_figure *figure, cpVect origin) {
    for (uint32_t i = 0; i < figure->pieces.count; i++) {
        const cop_map_piece *piece = &figure->pieces.items[i];
        if (piece->type == COP_PIECE_CONVEX) {
            cop_outline_add_cover(&planner->outlines[piece->role],
                                  (cop_outline_cover){&figure->points.items[piece->first], piece->count, origin});
        }
    }
}

/* `parts` is null for a neighbour's figure. */
static void add_figure(cop_layer_planner *planner, const cop_map_figure *figure, cpVect origin, cop_parts *parts) {
    for (uint32_t i = 0; i < figure->pieces.count; i++) {
        const cop_map_piece *piece = &figure->pieces.items[i];
        const cop_vec2 *points = &figure->points.items[piece->first];
        if (piece->type == COP_PIECE_OUTLINE || piece->type == COP_PIECE_HOLLOW) {
            cop_outline_add_polygon(&planner->outlines[piece->role], points, piece->count, origin, parts != NULL);
        } else if (parts && piece->type == COP_PIECE_CONVEX) {
            add_convex(&parts[piece->role], COP_PART_FILL, points, piece->count, origin);
        } else if (parts) {
            add_line(&parts[piece->role], points, piece->count, origin, false);
        }
    }
}

void cop_plan_merged_object(cop_layer_planner *planner, const cop_map_figure *figure, cop_parts parts[COP_ROLES]) {
    add_figure(planner, figure, cpvzero, parts);
    add_covers(planner, figure, cpvzero);
}

void cop_plan_finish(cop_layer_planner *planner, cop_parts parts[COP_ROLES]) {
    for (int role = 0; role < COP_ROLES; role++) {
        cop_outline_finish(&planner->outlines[role], role == COP_ROLE_ONE_WAY && !planner->whole_one_way, &parts[role]);
    }
}

/* It is an ordinary polygon or chain, unless its pieces would have too many seams. */
void cop_plan_lone_object(cop_layer_planner *planner, const cop_map_figure *figure, cop_parts parts[COP_ROLES]) {
    if (figure->has_slabs) {
        cop_plan_merged_object(planner, figure, parts);
        cop_plan_finish(planner, parts);
        return;
    }
    for (uint32_t i = 0; i < figure->pieces.count; i++) {
        const cop_map_piece *piece = &figure->pieces.items[i];
        const cop_vec2 *points = &figure->points.items[piece->first];
        if (piece->type == COP_PIECE_CONVEX) {
            add_convex(&parts[piece->role], COP_PART_POLYGON, points, piece->count, cpvzero);
        } else if (piece->type != COP_PIECE_OUTLINE) {
            add_line(&parts[piece->role], points, piece->count, cpvzero, piece->type == COP_PIECE_HOLLOW);
        }
    }
}

cop_cell_rect cop_plan_neighbourhood(const cop_layer_shapes *shapes, cop_cell_rect cells) {
    cop_cell margin = {1, 1};
    /* A staggered grid has cells of two kinds. */
    for (int32_t i = 0; i < 2; i++) {
        cop_cell_rect near =
            cop_layer_shapes_cells_near(shapes, cop_layer_shapes_bounds(shapes, (cop_cell_rect){i, i, 1, 1}));
        margin.x = COP_MAX(margin.x, COP_MAX(i - near.x, near.x + near.width - 1 - i));
        margin.y = COP_MAX(margin.y, COP_MAX(i - near.y, near.y + near.height - 1 - i));
    }
    margin = (cop_cell){COP_MIN(margin.x, MAX_MARGIN), COP_MIN(margin.y, MAX_MARGIN)};
    return (cop_cell_rect){cells.x - margin.x, cells.y - margin.y, cells.width + 2 * margin.x,
                           cells.height + 2 * margin.y};
}

static const cop_map_figure **figure_at(const chunk_plan *plan, cop_cell cell) {
    return &plan->planner->cells.items[(cell.y - plan->around.y) * plan->around.width + cell.x - plan->around.x];
}

static cop_map_role whole_role_at(const chunk_plan *plan, cop_cell cell) {
    const cop_map_figure *figure = cop_cell_rect_contains(plan->around, cell) ? *figure_at(plan, cell) : NULL;
    return figure ? figure->whole : COP_ROLE_NONE;
}

/* Whether it is one polygon that keeps to its cell, and so overlaps nothing. */
static bool is_plain(const cop_map_figure *figure, const cop_map_grid *grid) {
    const cop_map_piece *pieces = figure->pieces.items;
    bool plain = grid->orientation == COP_MAP_ORTHOGONAL &&
                 cpBBContainsBB(cpBBNew(0, -grid->height, grid->width, 0), pieces[0].bounds);
    for (uint32_t i = 1; i < figure->pieces.count; i++) {
        plain = plain && pieces[i].type == COP_PIECE_CONVEX;
    }
    return plain;
}

static void read_cells(void *user, cop_cell_rect cells, const cop_tile *tiles) {
    chunk_plan *plan = user;
    for (cop_cell cell = {cells.x, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            const cop_map_figure *figure =
                cop_layer_shapes_of_tile(plan->planner->shapes, tiles[cop_chunk_index(cell)]);
            *figure_at(plan, cell) = figure;
            plan->may_overlap |= figure && figure->whole == COP_ROLE_NONE && !is_plain(figure, plan->grid);
        }
    }
}

static int32_t parity_of(const cop_map_grid *grid, cop_cell cell) {
    return (grid->stagger_x ? cell.x : cell.y) & 1;
}

/* The next cell's centre is the mirror image of this one's in the middle of their side. */
static void find_steps(chunk_plan *plan) {
    const cop_map_grid *grid = plan->grid;
    for (int32_t i = 0; i < 2; i++) {
        cop_vec2 corners[6];
        size_t count = cop_map_grid_outline(grid, (cop_cell){i, i}, corners);
        cop_map_point corner = cop_map_grid_corner(grid, (cop_cell){i, i});
        for (size_t side = 0; side < count; side++) {
            cpVect twice = cpvadd(cop_widen(corners[side]), cop_widen(corners[(side + 1) % count]));
            cop_cell next = cop_map_grid_cell_at(
                grid, (cop_map_point){twice.x - corner.x - grid->width / 2, twice.y - corner.y - grid->height / 2});
            plan->beyond[i][side] = (cop_cell){next.x - i, next.y - i};
        }
    }
}

/* A side that the next cell would cancel is left out at once. */
static void add_whole_cell(const chunk_plan *plan, cop_cell cell, const cop_map_figure *figure) {
    const cop_cell *steps = plan->beyond[parity_of(plan->grid, cell)];
    const cop_vec2 *corners = figure->points.items;
    uint32_t count = figure->pieces.items[0].count;
    for (uint32_t side = 0; side < count; side++) {
        cop_cell next = {cell.x + steps[side].x, cell.y + steps[side].y};
        if (cop_cell_rect_contains(plan->around, next) && whole_role_at(plan, next) != figure->whole) {
            cpVect origin = cop_map_figure_origin(figure, plan->grid, cell);
            cop_outline_add_side(&plan->planner->outlines[figure->whole], cpvadd(origin, cop_widen(corners[side])),
                                 cpvadd(origin, cop_widen(corners[(side + 1) % count])),
                                 cop_cell_rect_contains(plan->own, cell));
        }
    }
}

/* Whether the cell can be part of a block with one fill. A block of a staggered grid is filled by the box around it,
 * which reaches into the cells next to it. */
static bool can_join_block(const chunk_plan *plan, cop_cell cell, cop_map_role role) {
    int32_t reach = cop_map_grid_is_staggered(plan->grid);
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            if (whole_role_at(plan, (cop_cell){cell.x + x, cell.y + y}) != role) {
                return false;
            }
        }
    }
    return true;
}

static void add_block(const cop_map_grid *grid, cop_cell_rect block, cop_parts *parts) {
    cop_rect box = cop_map_grid_bounds(grid, block);
    cop_vec2 points[4];
    for (int i = 0; i < 4; i++) {
        bool right = i == 1 || i == 2;
        bool low = i >= 2;
        if (cop_map_grid_is_staggered(grid)) {
            points[i] = (cop_vec2){box.x + (right ? box.width : 0), box.y + (low ? box.height : 0)};
        } else {
            cop_vec2 corners[6];
            cop_map_grid_outline(
                grid, (cop_cell){block.x + (right ? block.width - 1 : 0), block.y + (low ? block.height - 1 : 0)},
                corners);
            points[i] = corners[i];
        }
    }
    cop_parts_add(parts, COP_PART_FILL, points, 4, 0);
}

/* Each block is as wide as it can be, and then as high. `rows` has a bit for each cell that is still to be filled. */
static void add_blocks(const chunk_plan *plan, uint32_t rows[COP_CHUNK_SIDE], cop_parts *parts) {
    for (int32_t y = 0; y < COP_CHUNK_SIDE; y++) {
        for (int32_t x = 0; rows[y] != 0; x++) {
            cop_cell_rect block = {plan->own.x + x, plan->own.y + y, 0, 0};
            while (rows[y] >> (x + block.width) & 1) {
                block.width++;
            }
            uint32_t bits = ((1U << block.width) - 1) << x;
            while (bits && y + block.height < COP_CHUNK_SIDE && (rows[y + block.height] & bits) == bits) {
                rows[y + block.height++] &= ~bits;
            }
            if (bits) {
                add_block(plan->grid, block, parts);
            }
        }
    }
}

static void add_fills(const chunk_plan *plan, cop_parts parts[COP_ROLES]) {
    uint32_t rows[COP_ROLES][COP_CHUNK_SIDE] = {0};
    for (int32_t i = 0; i < COP_CHUNK_CELLS; i++) {
        cop_cell cell = {plan->own.x + i % COP_CHUNK_SIDE, plan->own.y + i / COP_CHUNK_SIDE};
        const cop_map_figure *figure = *figure_at(plan, cell);
        if (!figure || figure->whole == COP_ROLE_NONE) {
            continue;
        }
        if (can_join_block(plan, cell, figure->whole)) {
            rows[figure->whole][i / COP_CHUNK_SIDE] |= 1U << i % COP_CHUNK_SIDE;
        } else {
            const cop_map_piece *piece = &figure->pieces.items[figure->pieces.count - 1];
            add_convex(&parts[figure->whole], COP_PART_FILL, &figure->points.items[piece->first], piece->count,
                       cop_map_figure_origin(figure, plan->grid, cell));
        }
    }
    for (int role = 0; role < COP_ROLES; role++) {
        add_blocks(plan, rows[role], &parts[role]);
    }
}

bool cop_plan_is_chunk_in_reach(const cop_layer_shapes *shapes, cop_cell corner) {
    cop_rect box = cop_map_grid_bounds(cop_layer_shapes_grid(shapes),
                                       (cop_cell_rect){corner.x, corner.y, COP_CHUNK_SIDE, COP_CHUNK_SIDE});
    return cop_is_in_reach((cop_vec2){box.x, box.y}) &&
           cop_is_in_reach((cop_vec2){box.x + box.width, box.y + box.height});
}

void cop_plan_chunk(cop_layer_planner *planner, cop_cell corner, cop_parts parts[COP_ROLES]) {
    cop_layer_shapes *shapes = planner->shapes;
    chunk_plan plan = {planner, cop_layer_shapes_grid(shapes), {corner.x, corner.y, COP_CHUNK_SIDE, COP_CHUNK_SIDE}};
    plan.around = cop_plan_neighbourhood(shapes, plan.own);
    size_t count = (size_t)plan.around.width * (size_t)plan.around.height;
    if (!cop_array_reserve(shapes->core, &planner->cells, count)) {
        shapes->starved = true;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        planner->cells.items[i] = NULL;
    }
    cop_layer_each_chunk(shapes->layer, plan.around, read_cells, &plan);
    find_steps(&plan);
    for (cop_cell cell = {0, plan.around.y}; cell.y < plan.around.y + plan.around.height; cell.y++) {
        for (cell.x = plan.around.x; cell.x < plan.around.x + plan.around.width; cell.x++) {
            const cop_map_figure *figure = *figure_at(&plan, cell);
            if (figure && figure->whole != COP_ROLE_NONE) {
                add_whole_cell(&plan, cell, figure);
            } else if (figure) {
                add_figure(planner, figure, cop_map_figure_origin(figure, plan.grid, cell),
                           cop_cell_rect_contains(plan.own, cell) ? parts : NULL);
            }
            if (figure && plan.may_overlap) {
                add_covers(planner, figure, cop_map_figure_origin(figure, plan.grid, cell));
            }
        }
    }
    add_fills(&plan, parts);
    cop_plan_finish(planner, parts);
}

void cop_layer_planner_free(cop_layer_planner *planner) {
    for (int role = 0; role < COP_ROLES; role++) {
        cop_outline_free(&planner->outlines[role]);
    }
    cop_array_free(planner->shapes->core, &planner->cells);
}
