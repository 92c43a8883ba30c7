/* Finds the tiles or objects of a layer that are near a place, and hands out their convex pieces in world space. */
#include "physics/hitboxes/walls.h"

static void free_objects(cop_walls *walls) {
    for (uint32_t i = 0; i < walls->objects.count; i++) {
        cop_map_figure_free(walls->shapes.core, &walls->objects.items[i]);
    }
    cop_array_free(walls->shapes.core, &walls->objects);
    cop_box_tree_free(walls->shapes.core, &walls->tree);
}

void cop_walls_free(cop_walls *walls) {
    free_objects(walls);
    cop_layer_shapes_end(&walls->shapes);
    cop_give_back(walls->shapes.core, walls, sizeof *walls);
}

static bool read_objects(cop_walls *walls) {
    cop_layer_shapes *shapes = &walls->shapes;
    const cop_map_layer *info = shapes->layer->data->info;
    free_objects(walls);
    shapes->starved =
        info->object_count > 0 && (!cop_array_reserve(shapes->core, &walls->objects, info->object_count) ||
                                   !cop_box_tree_reserve(shapes->core, &walls->tree, info->object_count));
    for (size_t i = 0; i < info->object_count && !shapes->starved; i++) {
        cop_map_figure *figure = &walls->objects.items[walls->objects.count++];
        cop_layer_shapes_of_object(shapes, &info->objects[i], figure);
        if (figure->pieces.count > 0) {
            cpBB box = figure->pieces.items[0].bounds;
            for (uint32_t j = 1; j < figure->pieces.count; j++) {
                box = cpBBMerge(box, figure->pieces.items[j].bounds);
            }
            cop_box_tree_insert(&walls->tree, box, 1, figure);
        }
    }
    return !shapes->starved;
}

bool cop_walls_measure(cop_walls *walls, cpBB *box) {
    const cop_layer *layer = walls->shapes.layer;
    if (walls->objects_are_stale) {
        walls->objects_are_stale = !read_objects(walls);
    }
    if (walls->tree.root) {
        *box = cop_box_grow(cop_box_tree_box(&walls->tree, walls->tree.root), 1);
        return true;
    }
    *box = cop_layer_shapes_bounds(&walls->shapes, layer->cells);
    return layer->data->info->type == COP_MAP_LAYER_TILE && layer->cells.width > 0;
}

typedef struct visit {
    cop_walls *walls;
    cpBB box; /* In the layer's space. */
    cop_wall_fn fn;
    void *user;
} visit;

static void hand_out(const visit *self, const cop_vec2 *points, uint32_t count, cpVect origin,
                     const cop_wall_name *name) {
    bool mirrored = cop_determinant(self->walls->to_world) < 0;
    cop_convex piece;
    piece.count = count;
    for (uint32_t i = 0; i < count; i++) {
        piece.points[mirrored ? count - 1 - i : i] =
            cpTransformPoint(self->walls->to_world, cpvadd(origin, cop_widen(points[i])));
    }
    self->fn(self->user, &piece, name);
}

static void visit_figure(const visit *self, const cop_map_figure *figure, cpVect origin, cop_wall_name name) {
    cpBB box = cpBBOffset(self->box, cpvneg(origin));
    for (uint32_t i = 0; i < figure->pieces.count; i++) {
        const cop_map_piece *piece = &figure->pieces.items[i];
        const cop_vec2 *points = &figure->points.items[piece->first];
        if (piece->type == COP_PIECE_OUTLINE || !cpBBIntersects(piece->bounds, box)) {
            continue;
        }
        name.role = piece->role;
        if (piece->type == COP_PIECE_CONVEX) {
            hand_out(self, points, piece->count, origin, &name);
            continue;
        }
        for (uint32_t j = 0; j < piece->count - (piece->type == COP_PIECE_LINE); j++) {
            const cop_vec2 ends[] = {points[j], points[(j + 1) % piece->count]};
            if ((ends[0].x != ends[1].x || ends[0].y != ends[1].y) &&
                cpBBIntersects(cpBBExpand(cpBBNewForCircle(cop_widen(ends[0]), 0), cop_widen(ends[1])), box)) {
                hand_out(self, ends, 2, origin, &name);
            }
        }
    }
}

static void visit_cells(void *user, cop_cell_rect cells, const cop_tile *tiles) {
    const visit *self = user;
    cop_layer_shapes *shapes = &self->walls->shapes;
    for (cop_cell cell = {cells.x, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            cop_tile tile = tiles[cop_chunk_index(cell)];
            const cop_map_figure *figure = cop_layer_shapes_of_tile(shapes, tile);
            if (figure) {
                uint64_t order = (uint64_t)cop_sort_key_int(cell.y) << 32 | cop_sort_key_int(cell.x);
                visit_figure(self, figure, cop_map_figure_origin(figure, cop_layer_shapes_grid(shapes), cell),
                             (cop_wall_name){.order = order, .cell = cell, .tile = tile});
            }
        }
    }
}

void cop_walls_each_piece(cop_walls *walls, cpBB box, cop_wall_fn fn, void *user) {
    cop_layer_shapes *shapes = &walls->shapes;
    box = cop_box_grow(box, 4 * COP_TOUCHING_DEPTH);
    visit self = {walls, cpTransformbBB(cpTransformInverse(walls->to_world), box), fn, user};
    const cop_map_layer *info = shapes->layer->data->info;
    if (info->type == COP_MAP_LAYER_TILE) {
        cop_layer_each_chunk(shapes->layer, cop_layer_shapes_cells_near(shapes, self.box), visit_cells, &self);
    } else {
        cop_box_search search;
        cop_box_search_begin(&search, &walls->tree, self.box, cpvzero, 1);
        for (const cop_map_figure *figure; (figure = cop_box_search_next(&search));) {
            size_t index = (size_t)(figure - walls->objects.items);
            visit_figure(&self, figure, cpvzero, (cop_wall_name){.order = index, .object_id = info->objects[index].id});
        }
    }
    shapes->core->starved |= shapes->starved;
    shapes->starved = false;
}
