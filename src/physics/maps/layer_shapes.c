/* Turns tiles and objects into figures: outlines and convex pieces, each with the role that the map gives it. A tile
 * is read once, however many cells show it. */
#include "physics/maps/layer_shapes.h"

#include "nodes/map/values.h"
#include "physics/maps/slabs.h"

void cop_layer_shapes_begin(cop_layer_shapes *shapes, cop_layer *layer, cop_tile_collision tiles, cop_map_role role) {
    *shapes = (cop_layer_shapes){
        .core = layer->tilemap->core, .layer = layer, .watcher.next = layer->watchers, .tiles = tiles, .role = role};
    layer->watchers = &shapes->watcher;
}

void cop_layer_shapes_end(cop_layer_shapes *shapes) {
    cop_layer_watcher **link = &shapes->layer->watchers;
    while (*link != &shapes->watcher) {
        link = &(*link)->next;
    }
    *link = shapes->watcher.next;
    cop_layer_shapes_forget(shapes);
}

void cop_map_figure_free(cop_core *core, cop_map_figure *figure) {
    cop_array_free(core, &figure->pieces);
    cop_array_free(core, &figure->points);
}

void cop_layer_shapes_forget(cop_layer_shapes *shapes) {
    for (cop_hash_link *link = cop_hash_table_free(shapes->core, &shapes->figures), *next; link; link = next) {
        next = link->next;
        cop_map_figure_free(shapes->core, (cop_map_figure *)link);
        cop_give_back(shapes->core, link, sizeof(cop_map_figure));
    }
    shapes->last = NULL;
}

static bool is_marked(const char *class_name, cop_map_properties properties, const char *word, bool inherited) {
    return cop_map_property_bool(properties, word, inherited || strcmp(class_name, word) == 0);
}

static cop_map_role role_of(const char *class_name, cop_map_properties properties, cop_map_role inherited) {
    if (!cop_map_property_bool(properties, "solid", inherited != COP_ROLE_NONE) &&
        !is_marked(class_name, properties, "sensor", false)) {
        return COP_ROLE_NONE;
    }
    if (is_marked(class_name, properties, "sensor", inherited == COP_ROLE_SENSOR)) {
        return COP_ROLE_SENSOR;
    }
    return is_marked(class_name, properties, "one_way", inherited == COP_ROLE_ONE_WAY) ? COP_ROLE_ONE_WAY
                                                                                       : COP_ROLE_SOLID;
}

static cop_map_role role_of_layer(const cop_layer_shapes *shapes) {
    const cop_map_layer *info = shapes->layer->data->info;
    return role_of(info->class_name, info->properties, shapes->role);
}

/* The functions that add to a figure return false if memory ran out. */

/* Takes the `count` points that have been written after the figure's last. */
static bool add_piece(cop_core *core, cop_map_figure *figure, cop_map_piece_type type, cop_map_role role,
                      uint32_t count) {
    const cop_vec2 *points = &figure->points.items[figure->points.count];
    cop_map_piece piece = {type, role, figure->points.count, count, cpBBNewForCircle(cop_widen(points[0]), 0)};
    for (uint32_t i = 1; i < count; i++) {
        piece.bounds = cpBBExpand(piece.bounds, cop_widen(points[i]));
    }
    figure->points.count += count;
    return cop_array_push(core, &figure->pieces, piece);
}

static cop_vec2 *room_for_points(cop_core *core, cop_map_figure *figure, size_t count) {
    return cop_array_reserve(core, &figure->points, figure->points.count + count)
               ? &figure->points.items[figure->points.count]
               : NULL;
}

static bool add_polygon(cop_core *core, cop_map_figure *figure, cop_map_role role, uint32_t count) {
    cop_parts convex = {.core = core};
    const cop_vec2 *outline = &figure->points.items[figure->points.count];
    cop_filling filling = cop_parts_fill_polygon(&convex, outline, count);
    bool hollow = filling == COP_FILLING_NONE;
    figure->has_slabs |= filling == COP_FILLING_SLABS;
    bool good = !convex.starved && add_piece(core, figure, hollow ? COP_PIECE_HOLLOW : COP_PIECE_OUTLINE, role, count);
    for (const cop_part *part = hollow ? NULL : convex.first; part && good; part = part->next) {
        cop_vec2 *points = room_for_points(core, figure, (size_t)part->point_count);
        if (points) {
            memcpy(points, part->points, (size_t)part->point_count * sizeof *points);
        }
        good = points && add_piece(core, figure, COP_PIECE_CONVEX, role, (uint32_t)part->point_count);
    }
    cop_parts_free(&convex);
    return good;
}

static float round_to_grid(float value) {
    return (float)(floor((double)value * COP_MAP_GRID + 0.5) / COP_MAP_GRID);
}

static bool add_shape(cop_core *core, cop_map_figure *figure, const cop_map_object *shape, cop_transform place,
                      cop_map_role role) {
    uint32_t count = shape->shape == COP_MAP_SHAPE_TEXT ? 0 : (uint32_t)cop_map_object_outline(shape, NULL, 0);
    if (role == COP_ROLE_NONE || count < 2) {
        return true;
    }
    role = figure->alone == COP_ROLE_NONE ? role : figure->alone;
    cop_vec2 *points = room_for_points(core, figure, count);
    if (!points) {
        return false;
    }
    cop_map_object_outline(shape, points, count);
    bool is_line = shape->shape == COP_MAP_SHAPE_POLYLINE;
    for (uint32_t i = 0; i < count; i++) {
        points[i] = cop_transform_point(place, points[i]);
        if (!cop_is_in_reach(points[i])) {
            return true;
        }
        if (!is_line && figure->alone == COP_ROLE_NONE) {
            points[i] = (cop_vec2){round_to_grid(points[i].x), round_to_grid(points[i].y)};
        }
    }
    return is_line ? add_piece(core, figure, COP_PIECE_LINE, role, count) : add_polygon(core, figure, role, count);
}

static bool uses_shapes(const cop_layer_shapes *shapes, const cop_map_tile *tile) {
    return shapes->tiles == COP_TILE_COLLISION_SHAPES ||
           (shapes->tiles == COP_TILE_COLLISION_AUTO && tile->shape_count > 0);
}

static bool add_tile_shapes(cop_core *core, cop_map_figure *figure, const cop_map_tile *tile, cop_transform place,
                            cop_map_role role) {
    bool good = true;
    for (size_t i = 0; i < tile->shape_count && good; i++) {
        const cop_map_object *shape = &tile->shapes[i];
        good = add_shape(core, figure, shape, place, role_of(shape->class_name, shape->properties, role));
    }
    return good;
}

static bool add_whole_cell(cop_core *core, cop_map_figure *figure, const cop_map_grid *grid, cop_map_role role) {
    cop_vec2 *points = room_for_points(core, figure, 6);
    if (!points) {
        return false;
    }
    uint32_t count = (uint32_t)cop_map_grid_outline(grid, (cop_cell){0, 0}, points);
    cop_map_point corner = cop_map_grid_corner(grid, (cop_cell){0, 0});
    for (uint32_t i = 0; i < count; i++) {
        points[i] = cop_vec2_subtract(points[i], (cop_vec2){(float)corner.x, (float)corner.y});
    }
    figure->whole = role;
    return add_polygon(core, figure, role, count);
}

/* Many tilesets give a plain block a rectangle that is just its cell. Whole cells are merged far more cheaply. */
static bool is_just_its_cell(const cop_map_figure *figure, const cop_map_grid *grid) {
    if (grid->orientation != COP_MAP_ORTHOGONAL || figure->pieces.count != 2 ||
        figure->pieces.items[1].type != COP_PIECE_CONVEX || figure->pieces.items[1].count != 4) {
        return false;
    }
    for (uint32_t i = figure->pieces.items[1].first; i < figure->points.count; i++) {
        cpVect point = cop_widen(figure->points.items[i]);
        if ((point.x != 0 && point.x != grid->width) || (point.y != 0 && point.y != -grid->height)) {
            return false;
        }
    }
    return true;
}

static bool read_tile(const cop_layer_shapes *shapes, cop_map_figure *figure) {
    const cop_map_data *map = cop_layer_map(shapes->layer);
    const cop_stamp *stamp = cop_map_stamp(map, figure->tile);
    if (!stamp) {
        return true;
    }
    const cop_map_tile *tile = stamp->tile;
    cop_map_role role = role_of(tile->class_name, tile->properties, role_of_layer(shapes));
    if (stamp->is_value) {
        const cop_map_role roles[] = {role_of_layer(shapes), COP_ROLE_ONE_WAY, COP_ROLE_SENSOR, COP_ROLE_NONE};
        role = roles[cop_layer_role_of(shapes->layer, figure->tile)];
    } else if (uses_shapes(shapes, tile)) {
        cop_transform place = cop_map_tile_in_cell(&map->grid, tile, tile, figure->tile);
        bool good = add_tile_shapes(shapes->core, figure, tile, place, role);
        if (!good || !is_just_its_cell(figure, cop_layer_shapes_grid(shapes))) {
            return good;
        }
        role = figure->pieces.items[0].role;
        figure->pieces.count = figure->points.count = 0;
    }
    return role == COP_ROLE_NONE || add_whole_cell(shapes->core, figure, cop_layer_shapes_grid(shapes), role);
}

static const cop_map_figure *obtain_figure(cop_layer_shapes *shapes, cop_tile tile) {
    uint64_t hash = cop_hash_word(0, tile);
    cop_map_figure *figure = cop_hash_table_find(&shapes->figures, hash);
    while (figure && figure->tile != tile) {
        figure = cop_hash_table_find_next(&figure->link);
    }
    if (figure) {
        return figure;
    }
    figure = cop_take(shapes->core, sizeof *figure);
    if (figure) {
        *figure = (cop_map_figure){.tile = tile, .whole = COP_ROLE_NONE, .alone = COP_ROLE_NONE};
        if (read_tile(shapes, figure) && cop_hash_table_add(shapes->core, &shapes->figures, &figure->link, hash)) {
            return figure;
        }
        cop_map_figure_free(shapes->core, figure);
        cop_give_back(shapes->core, figure, sizeof *figure);
    }
    shapes->starved = true;
    return NULL;
}

const cop_map_figure *cop_layer_shapes_of_tile(cop_layer_shapes *shapes, cop_tile tile) {
    if (tile == 0) {
        return NULL;
    }
    if (!shapes->last || shapes->last->tile != tile) {
        shapes->last = obtain_figure(shapes, tile);
    }
    return shapes->last && shapes->last->pieces.count > 0 ? shapes->last : NULL;
}

void cop_layer_shapes_of_object(cop_layer_shapes *shapes, const cop_map_object *object, cop_map_figure *figure) {
    cop_map_role role = role_of(object->class_name, object->properties, role_of_layer(shapes));
    bool alone = object->id != 0 && (role == COP_ROLE_SENSOR || object->name[0]);
    *figure = (cop_map_figure){.whole = COP_ROLE_NONE, .alone = alone ? role : COP_ROLE_NONE};
    const cop_stamp *stamp =
        object->shape == COP_MAP_SHAPE_TILE ? cop_map_stamp(cop_layer_map(shapes->layer), object->tile) : NULL;
    bool good = stamp && uses_shapes(shapes, stamp->tile)
                    ? add_tile_shapes(shapes->core, figure, stamp->tile, object->tile_transform, role)
                    : add_shape(shapes->core, figure, object, COP_IDENTITY, role);
    shapes->starved |= !good;
}

/* How far the shapes of the layer's tiles can reach beyond their cells' boxes. */
static cpVect overhang_of(const cop_layer_shapes *shapes) {
    const cop_map_grid *grid = cop_layer_shapes_grid(shapes);
    cop_rect reach = shapes->tiles == COP_TILE_COLLISION_WHOLE ? (cop_rect){0} : shapes->layer->shape_reach;
    cpVect low = cpv(grid->foot.x + (double)reach.x, grid->foot.y + (double)reach.y);
    cpVect high = cpvadd(low, cpv((double)reach.width, (double)reach.height));
    /* Corners are rounded, and so is the foot of a diamond. */
    double rounding = grid->orientation == COP_MAP_ISOMETRIC ? 1 : 1.0 / COP_MAP_GRID;
    return cpv(cpfclamp(cpfmax(-low.x, high.x - grid->width), 0, 2 * COP_REACH) + rounding,
               cpfclamp(cpfmax(-low.y, high.y - grid->height), 0, 2 * COP_REACH) + rounding);
}

static cpBB grown(cpBB box, cpVect by) {
    return cpBBNew(box.l - by.x, box.b - by.y, box.r + by.x, box.t + by.y);
}

cpBB cop_layer_shapes_bounds(const cop_layer_shapes *shapes, cop_cell_rect cells) {
    cop_rect box = cop_map_grid_bounds(cop_layer_shapes_grid(shapes), cells);
    cpVect corner = cpv((double)box.x, (double)box.y);
    return grown(cpBBNew(corner.x, corner.y, corner.x + (double)box.width, corner.y + (double)box.height),
                 overhang_of(shapes));
}

cop_cell_rect cop_layer_shapes_cells_near(const cop_layer_shapes *shapes, cpBB box) {
    const cop_map_grid *grid = cop_layer_shapes_grid(shapes);
    box = grown(box, overhang_of(shapes));
    if (grid->orientation != COP_MAP_ORTHOGONAL) {
        /* The boxes of these cells overlap, so they are found by their centres. */
        box = grown(box, cpv(grid->width / 2, grid->height / 2));
    }
    cop_cell_rect cells = {0};
    for (int i = 0; i < 4; i++) {
        cop_cell cell = cop_map_grid_cell_at(grid, (cop_map_point){i & 1 ? box.r : box.l, i & 2 ? box.t : box.b});
        cells = cop_cell_rect_union(cells, (cop_cell_rect){cell.x, cell.y, 1, 1});
    }
    return cells;
}

static cop_cell_rect shared_cells(cop_cell_rect a, cop_cell_rect b) {
    int32_t x = COP_MAX(a.x, b.x);
    int32_t y = COP_MAX(a.y, b.y);
    int32_t width = COP_MIN(a.x + a.width, b.x + b.width) - x;
    int32_t height = COP_MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (cop_cell_rect){x, y, width, height} : (cop_cell_rect){0};
}

static void visit_chunk(cop_cell corner, const cop_tile *tiles, cop_cell_rect cells, cop_chunk_fn fn, void *user) {
    cells = shared_cells(cells, (cop_cell_rect){corner.x, corner.y, COP_CHUNK_SIDE, COP_CHUNK_SIDE});
    if (tiles && cells.width > 0) {
        fn(user, cells, tiles);
    }
}

void cop_layer_each_chunk(const cop_layer *layer, cop_cell_rect cells, cop_chunk_fn fn, void *user) {
    cells = shared_cells(cells, layer->cells);
    const cop_chunks *tables[] = {&layer->data->chunks, &layer->edits};
    int64_t places = (int64_t)(cells.width / COP_CHUNK_SIDE + 1) * (cells.height / COP_CHUNK_SIDE + 1);
    if (places <= (int64_t)tables[0]->capacity + tables[1]->capacity) {
        cop_cell first = cop_chunk_corner((cop_cell){cells.x, cells.y});
        for (int32_t y = first.y; y < cells.y + cells.height; y += COP_CHUNK_SIDE) {
            for (int32_t x = first.x; x < cells.x + cells.width; x += COP_CHUNK_SIDE) {
                visit_chunk((cop_cell){x, y}, cop_layer_chunk(layer, (cop_cell){x, y}), cells, fn, user);
            }
        }
        return;
    }
    for (size_t i = 0; i < COP_COUNT_OF(tables); i++) {
        for (uint32_t j = 0; j < tables[i]->capacity; j++) {
            const cop_chunk *chunk = &tables[i]->slots[j];
            if (chunk->tiles && chunk->tiles == cop_layer_chunk(layer, chunk->corner)) {
                visit_chunk(chunk->corner, chunk->tiles, cells, fn, user);
            }
        }
    }
}
