/* A staggered grid is a hexagonal one whose straight sides have no length, and one that is staggered along x is the
 * mirror image of one along y. So both are worked out once, for rows. */
#include "formats/map/geometry.h"

#include "base/core.h"

cop_map_grid cop_map_grid_make(const cop_map_info *map) {
    cop_map_grid grid = {map->orientation, map->cell_width, map->cell_height, .stagger_x = map->stagger_x,
                         .stagger_even = map->stagger_even};
    grid.origin_x = floor(map->rows * grid.width / 2);
    if (cop_map_grid_is_staggered(&grid)) {
        /* Tiled rounds these, so that every corner is on a whole pixel. */
        grid.width = COP_MAX(map->cell_width & ~1, 2);
        grid.height = COP_MAX(map->cell_height & ~1, 2);
        double length = grid.stagger_x ? grid.width : grid.height;
        double side = map->orientation == COP_MAP_HEXAGONAL ? map->hex_side : 0;
        grid.pitch = side + trunc((length - side) / 2);
    }
    grid.cell = (cop_map_point){map->cell_width, map->cell_height};
    if (map->orientation == COP_MAP_OBLIQUE) {
        grid.skew = (cop_map_point){map->skew_x, map->skew_y};
        grid.width += fabs(grid.skew.x);
        grid.height += fabs(grid.skew.y);
    }
    grid.foot = (cop_map_point){fmax(grid.skew.x, 0), grid.height - fmax(grid.skew.y, 0)};
    grid.rounds_feet = map->orientation == COP_MAP_ISOMETRIC;
    return grid;
}

void cop_map_grid_divide(cop_map_grid *grid, double density) {
    double *lengths[] = {&grid->width,  &grid->height, &grid->pitch,  &grid->origin_x, &grid->cell.x,
                         &grid->cell.y, &grid->skew.x, &grid->skew.y, &grid->foot.x,   &grid->foot.y};
    for (size_t i = 0; i < COP_COUNT_OF(lengths); i++) {
        *lengths[i] /= density;
    }
    grid->rounds_feet = false;
}

static cop_map_point point_for_rows(const cop_map_grid *grid, cop_map_point point) {
    return grid->stagger_x ? (cop_map_point){point.y, point.x} : point;
}

static cop_cell cell_for_rows(const cop_map_grid *grid, cop_cell cell) {
    return grid->stagger_x ? (cop_cell){cell.y, cell.x} : cell;
}

static cop_map_point size_for_rows(const cop_map_grid *grid) {
    return point_for_rows(grid, (cop_map_point){grid->width, grid->height});
}

cop_map_point cop_map_grid_corner(const cop_map_grid *grid, cop_cell cell) {
    double x = cell.x;
    double y = cell.y;
    if (grid->orientation == COP_MAP_ORTHOGONAL) {
        return (cop_map_point){x * grid->width, y * grid->height};
    }
    if (grid->orientation == COP_MAP_OBLIQUE) {
        return (cop_map_point){x * grid->cell.x + y * grid->skew.x + fmin(grid->skew.x, 0),
                               y * grid->cell.y + x * grid->skew.y + fmin(grid->skew.y, 0)};
    }
    if (grid->orientation == COP_MAP_ISOMETRIC) {
        return (cop_map_point){grid->origin_x + (x - y - 1) * grid->width / 2, (x + y) * grid->height / 2};
    }
    cell = cell_for_rows(grid, cell);
    double along = (cell.x + cop_map_grid_shift(grid, cell.y) / 2.0) * size_for_rows(grid).x;
    return point_for_rows(grid, (cop_map_point){along, cell.y * grid->pitch});
}

cop_map_point cop_map_grid_foot(const cop_map_grid *grid, cop_cell cell) {
    cop_map_point corner = cop_map_grid_corner(grid, cell);
    if (!grid->rounds_feet) {
        return (cop_map_point){corner.x + grid->foot.x, corner.y + grid->foot.y};
    }
    /* As Tiled does for a diamond of odd width: from its top corner, by a half that is rounded down. */
    return (cop_map_point){ceil(corner.x + grid->width / 2) - floor(grid->width / 2), ceil(corner.y) + grid->height};
}

/* The top of each row is a zigzag, and what lies above that belongs to the row before. */
static cop_cell staggered_cell_at(const cop_map_grid *grid, cop_map_point point) {
    cop_map_point size = size_for_rows(grid);
    int32_t row = cop_map_floor(point.y / grid->pitch);
    double along = point.x / size.x - cop_map_grid_shift(grid, row) / 2.0;
    double zigzag = fabs(2 * (along - floor(along)) - 1) * (size.y - grid->pitch);
    row -= point.y - row * grid->pitch < zigzag;
    return (cop_cell){cop_map_floor(point.x / size.x - cop_map_grid_shift(grid, row) / 2.0), row};
}

cop_cell cop_map_grid_cell_at(const cop_map_grid *grid, cop_map_point point) {
    if (cop_map_grid_is_staggered(grid)) {
        return cell_for_rows(grid, staggered_cell_at(grid, point_for_rows(grid, point)));
    }
    if (grid->orientation == COP_MAP_OBLIQUE) {
        double area = grid->cell.x * grid->cell.y - grid->skew.x * grid->skew.y;
        return (cop_cell){cop_map_floor((point.x * grid->cell.y - point.y * grid->skew.x) / area),
                          cop_map_floor((point.y * grid->cell.x - point.x * grid->skew.y) / area)};
    }
    double down = point.y / grid->height;
    if (grid->orientation == COP_MAP_ORTHOGONAL) {
        return (cop_cell){cop_map_floor(point.x / grid->width), cop_map_floor(down)};
    }
    double across = (point.x - grid->origin_x) / grid->width;
    return (cop_cell){cop_map_floor(down + across), cop_map_floor(down - across)};
}

cop_rect cop_map_grid_bounds(const cop_map_grid *grid, cop_cell_rect cells) {
    if (cells.width == 0 || cells.height == 0) {
        return (cop_rect){0};
    }
    /* The outermost cells are at the corners, or beside them where the grid is staggered. */
    const int32_t columns[] = {0, cells.width > 1, cells.width - 1};
    const int32_t rows[] = {0, cells.height > 1, cells.height - 1};
    cop_map_point low = {INFINITY, INFINITY};
    cop_map_point high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < COP_COUNT_OF(columns); i++) {
        for (size_t j = 0; j < COP_COUNT_OF(rows); j++) {
            cop_map_point corner = cop_map_grid_corner(grid, (cop_cell){cells.x + columns[i], cells.y + rows[j]});
            low = (cop_map_point){fmin(low.x, corner.x), fmin(low.y, corner.y)};
            high = (cop_map_point){fmax(high.x, corner.x + grid->width), fmax(high.y, corner.y + grid->height)};
        }
    }
    return (cop_rect){(float)low.x, (float)low.y, (float)(high.x - low.x), (float)(high.y - low.y)};
}

size_t cop_map_grid_outline(const cop_map_grid *grid, cop_cell cell, cop_vec2 corners[6]) {
    double w = grid->width;
    double h = grid->height;
    double p = grid->pitch;
    const cop_map_point rectangle[] = {{0, 0}, {w, 0}, {w, h}, {0, h}};
    const cop_map_point diamond[] = {{w / 2, 0}, {w, h / 2}, {w / 2, h}, {0, h / 2}};
    const cop_map_point pointed[] = {{w / 2, 0}, {w, h - p}, {w, p}, {w / 2, h}, {0, p}, {0, h - p}};
    const cop_map_point flat[] = {{w - p, 0}, {p, 0}, {w, h / 2}, {p, h}, {w - p, h}, {0, h / 2}};
    cop_map_point foot = grid->foot;
    const cop_map_point slanted[] = {{foot.x - grid->skew.x, foot.y - grid->cell.y},
                                     {w - foot.x, h - foot.y},
                                     {foot.x + grid->cell.x, foot.y + grid->skew.y},
                                     foot};
    const cop_map_point *shapes[] = {rectangle, diamond, diamond, grid->stagger_x ? flat : pointed, slanted};
    const cop_map_point *shape = shapes[grid->orientation];
    size_t count = grid->orientation == COP_MAP_HEXAGONAL ? COP_COUNT_OF(flat) : COP_COUNT_OF(diamond);
    cop_map_point corner = cop_map_grid_corner(grid, cell);
    for (size_t i = 0; i < count; i++) {
        corners[i] = (cop_vec2){(float)(corner.x + shape[i].x), (float)(corner.y + shape[i].y)};
    }
    return count;
}

size_t cop_map_grid_neighbors(const cop_map_grid *grid, cop_cell cell, bool diagonals, cop_cell neighbors[8]) {
    static const cop_cell square[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    /* From a row that is not shifted. A hexagon has the first six. */
    static const cop_cell staggered[] = {{0, -1}, {0, 1}, {-1, 1}, {-1, -1}, {1, 0}, {-1, 0}, {0, -2}, {0, 2}};
    size_t count = diagonals ? 8 : 4;
    count = grid->orientation == COP_MAP_HEXAGONAL ? 6 : count;
    for (size_t i = 0; i < count; i++) {
        cop_cell step = square[i];
        if (cop_map_grid_is_staggered(grid)) {
            step = staggered[i];
            step.x += step.y & cop_map_grid_shift(grid, cell_for_rows(grid, cell).y);
            step = cell_for_rows(grid, step);
        }
        neighbors[i] = (cop_cell){cell.x + step.x, cell.y + step.y};
    }
    return count;
}

cop_transform cop_map_grid_projection(const cop_map_grid *grid) {
    if (grid->orientation == COP_MAP_OBLIQUE) {
        return (cop_transform){1, (float)(grid->skew.y / grid->cell.x), (float)(grid->skew.x / grid->cell.y), 1, 0, 0};
    }
    if (grid->orientation != COP_MAP_ISOMETRIC) {
        return COP_IDENTITY;
    }
    float across = (float)(grid->width / grid->height / 2);
    return (cop_transform){across, 0.5f, -across, 0.5f, (float)grid->origin_x, 0};
}

cop_transform cop_map_tile_in_box(const cop_map_grid *grid, const cop_map_tile *tile, cop_tile flags, cop_vec2 size) {
    cop_vec2 pixels = {tile->source.width, tile->source.height};
    cop_vec2 scale = {size.x / pixels.x, size.y / pixels.y};
    if (tile->tileset->keeps_aspect) {
        scale.x = scale.y = fminf(scale.x, scale.y);
    }
    cop_vec2 offset = tile->tileset->offset;
    cop_vec2 center = {size.x / 2 + offset.x * scale.x, size.y / 2 + offset.y * scale.y};
    cop_vec2 mirror = {flags & COP_TILE_FLIP_X ? -1.0f : 1.0f, flags & COP_TILE_FLIP_Y ? -1.0f : 1.0f};
    cop_transform t = {scale.x * mirror.x, 0, 0, scale.y * mirror.y, 0, 0};
    if (grid->orientation == COP_MAP_HEXAGONAL) {
        float degrees = (flags & COP_TILE_TURN_60 ? 60.0f : 0.0f) + (flags & COP_TILE_TURN_120 ? 120.0f : 0.0f);
        cop_vec2 turn = cop_cos_sin(degrees);
        t = (cop_transform){turn.x * t.a, turn.y * t.a, -turn.y * t.d, turn.x * t.d, 0, 0};
    } else if (flags & COP_TILE_FLIP_DIAGONAL) {
        t = (cop_transform){0, scale.x * mirror.y, scale.y * mirror.x, 0, 0, 0};
        /* Lying on its side, it still stands in the box's bottom left corner. */
        center.x += (size.y - size.x) / 2;
        center.y += (size.y - size.x) / 2;
    }
    t.tx = center.x - (t.a * pixels.x + t.c * pixels.y) / 2;
    t.ty = center.y - (t.b * pixels.x + t.d * pixels.y) / 2;
    return t;
}

cop_transform cop_map_tile_in_cell(const cop_map_grid *grid, const cop_map_tile *tile, const cop_map_tile *shown,
                                   cop_tile flags) {
    cop_vec2 size = tile->tileset->fits_cell ? (cop_vec2){(float)grid->cell.x, (float)grid->cell.y}
                                             : (cop_vec2){tile->source.width, tile->source.height};
    cop_transform transform = cop_map_tile_in_box(grid, shown, flags, size);
    transform.ty -= size.y;
    return transform;
}
