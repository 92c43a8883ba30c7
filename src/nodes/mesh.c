/* Meshes, as nodes and on a canvas. */
#include <copra/mesh.h>

#include "nodes/shapes/drawn.h"

enum { VERTICES, INDICES };

typedef struct mesh {
    cop_drawn drawn;
    cop_triangles triangles;
} mesh;

static cop_dab dab_of(const cop_mesh_vertex *vertex) {
    cop_color color = cop_color_bits(vertex->color) ? cop_color_premultiply(vertex->color) : COP_WHITE;
    return (cop_dab){vertex->position, vertex->uv, color};
}

static void queue_indexed(const cop_ink *ink, const cop_triangles *given) {
    uint32_t count = (uint32_t)given->vertex_count;
    cop_triangle_room room = cop_queue_reserve_triangles(ink->queue, count, (uint32_t)given->index_count);
    if (!room.vertices) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        cop_dab dab = dab_of(&given->vertices[i]);
        room.vertices[i] = cop_ink_vertex(ink, &dab);
    }
    cop_room_add_indices(&room, given->indices, (uint32_t)given->index_count);
    cop_ink_commit(ink, &room, count);
}

static void queue_triangles(cop_queue *queue, const cop_pen *pen, const cop_swatch *swatch,
                            const cop_triangles *given) {
    cop_ink ink = cop_ink_make(queue, pen, swatch);
    if (given->indices && !cop_ink_is_trimmed(&ink)) {
        queue_indexed(&ink, given);
        return;
    }
    size_t count = given->indices ? given->index_count : given->vertex_count;
    for (size_t first = 0; first < count; first += 3) {
        cop_dab corners[3];
        for (size_t i = 0; i < 3; i++) {
            corners[i] = dab_of(&given->vertices[given->indices ? given->indices[first + i] : first + i]);
        }
        cop_ink_polygon(&ink, corners, 3);
    }
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "mesh");
    const mesh *self = user;
    cop_spot spot;
    if (walker && cop_node_locate(node, &spot)) {
        cop_pen pen = cop_drawn_pen(&self->drawn, walker->pen, spot);
        queue_triangles(&walker->queue, &pen, &self->drawn.swatch, &self->triangles);
    }
}

static void set_frame(cop_node node, const cop_frame *frame, void *user) {
    (void)user;
    cop_mesh_set_frame(node, frame);
}

static const cop_node_kind mesh_kind = {.draw = draw, .set_frame = set_frame, .bounded = true};

static bool check_vertices(cop_core *core, const cop_mesh_vertex *vertices, size_t count, const char *call) {
    if (count > 0 && !vertices) {
        return cop_error(core, call, "the vertices are null");
    }
    for (size_t i = 0; i < count; i++) {
        /* Doubled, so that the distance between any two is finite too. */
        if (!cop_vec2_is_finite(cop_times(vertices[i].position, 2)) || !cop_vec2_is_finite(vertices[i].uv)) {
            return cop_error(core, call, "vertex %d is not finite", (int)i);
        }
    }
    return true;
}

static bool check_triangles(cop_core *core, const cop_triangles *given, const char *call) {
    if (given->vertex_count > COP_MAX_MESH_VERTICES || given->index_count > COP_MAX_MESH_INDICES) {
        return cop_error(core, call, "a mesh can have %d vertices and %d indices; split it into several",
                         COP_MAX_MESH_VERTICES, COP_MAX_MESH_INDICES);
    }
    if (!given->indices && given->index_count > 0) {
        return cop_error(core, call, "the indices are null");
    }
    size_t count = given->indices ? given->index_count : given->vertex_count;
    if (count % 3 != 0) {
        return cop_error(core, call, "%d %s make no whole triangles; give three for each", (int)count,
                         given->indices ? "indices" : "vertices");
    }
    for (size_t i = 0; i < given->index_count; i++) {
        if (given->indices[i] >= given->vertex_count) {
            return cop_error(core, call, "index %d is %d, but there are only %d vertices", (int)i, given->indices[i],
                             (int)given->vertex_count);
        }
    }
    return check_vertices(core, given->vertices, given->vertex_count, call);
}

static cop_rect bounds_of(const cop_triangles *given) {
    cop_vec2 low = given->vertex_count > 0 ? given->vertices[0].position : (cop_vec2){0};
    cop_vec2 high = low;
    for (size_t i = 1; i < given->vertex_count; i++) {
        cop_vec2 point = given->vertices[i].position;
        low = (cop_vec2){COP_MIN(low.x, point.x), COP_MIN(low.y, point.y)};
        high = (cop_vec2){COP_MAX(high.x, point.x), COP_MAX(high.y, point.y)};
    }
    return (cop_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool store_triangles(cop_spot spot, mesh *self, const cop_triangles *given) {
    cop_drawn *drawn = &self->drawn;
    size_t vertex_count = given->indices && given->index_count == 0 ? 0 : given->vertex_count;
    size_t vertex_size = vertex_count * sizeof *given->vertices;
    size_t index_size = given->index_count * sizeof *given->indices;
    bool has_room = cop_drawn_reserve(drawn, VERTICES, vertex_size);
    self->triangles.vertices = (void *)drawn->arrays[VERTICES].items;
    if (!has_room || !cop_drawn_reserve(drawn, INDICES, index_size)) {
        return false;
    }
    self->triangles = (cop_triangles){cop_drawn_store(drawn, VERTICES, given->vertices, vertex_size), vertex_count,
                                      cop_drawn_store(drawn, INDICES, given->indices, index_size), given->index_count};
    cop_drawn_fit(spot, drawn, bounds_of(&self->triangles));
    return true;
}

cop_node cop_mesh_create(cop_node parent, const cop_mesh_def *def) {
    static const cop_mesh_def defaults;
    def = def ? def : &defaults;
    cop_store *store = cop_drawn_check(parent, def->blend, __func__);
    if (!store || !check_triangles(store->core, &def->triangles, __func__)) {
        return (cop_node){0};
    }
    mesh made = {{store, sizeof made}};
    cop_swatch_find(store->images, &COP_FRAME_OF(def), __func__, &made.drawn.swatch);
    cop_spot spot;
    mesh *self = cop_drawn_create(parent, &COP_NODE_DEF_OF(def, (cop_vec2){0}), def->blend, COP_NODE_TYPE_MESH,
                                  &mesh_kind, &made.drawn, __func__, &spot);
    if (!self) {
        return (cop_node){0};
    }
    return store_triangles(spot, self, &def->triangles) ? cop_store_handle(store, spot.index)
                                                        : cop_drawn_abandon(spot, __func__);
}

void cop_draw_mesh(cop_canvas canvas, const cop_mesh_def *def) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (!walker || !def || !check_triangles(walker->store->core, &def->triangles, __func__)) {
        return;
    }
    cop_swatch swatch;
    cop_swatch_find(walker->store->images, &COP_FRAME_OF(def), __func__, &swatch);
    cop_rect bounds = bounds_of(&def->triangles);
    cop_pen pen;
    if (cop_drawn_arrange(walker, COP_NODE_DEF_OF(def, (cop_vec2){0}), def->blend, bounds, __func__, &pen) &&
        cop_rect_overlaps(cop_transform_rect(pen.transform, bounds), walker->queue.view)) {
        queue_triangles(&walker->queue, &pen, &swatch, &def->triangles);
    }
}

bool cop_mesh_set_vertices(cop_node node, size_t first, const cop_mesh_vertex *vertices, size_t count) {
    cop_spot spot;
    mesh *self = cop_drawn_require(node, COP_NODE_TYPE_MESH, __func__, &spot);
    if (!self) {
        return false;
    }
    size_t has = self->triangles.vertex_count;
    if (first > has || count > has - first) {
        return cop_error(spot.store->core, __func__, "the mesh has only %d vertices; use cop_mesh_set_triangles",
                         (int)has);
    }
    if (!check_vertices(spot.store->core, vertices, count, __func__)) {
        return false;
    }
    if (count > 0) {
        memmove(self->drawn.arrays[VERTICES].items + first * sizeof *vertices, vertices, count * sizeof *vertices);
        cop_drawn_fit(spot, &self->drawn, bounds_of(&self->triangles));
    }
    return true;
}

size_t cop_mesh_vertices(cop_node node, size_t first, cop_mesh_vertex *vertices, size_t capacity) {
    cop_spot spot;
    const mesh *self = cop_drawn_require(node, COP_NODE_TYPE_MESH, __func__, &spot);
    if (!self || first >= self->triangles.vertex_count) {
        return 0;
    }
    return cop_copy_out(spot.store->core, vertices, capacity, self->triangles.vertices + first,
                        self->triangles.vertex_count - first, sizeof *vertices, __func__);
}

bool cop_mesh_set_triangles(cop_node node, const cop_triangles *triangles) {
    cop_spot spot;
    mesh *self = cop_drawn_require(node, COP_NODE_TYPE_MESH, __func__, &spot);
    if (self && !triangles) {
        return cop_error(spot.store->core, __func__, "the triangles are null");
    }
    return self && check_triangles(spot.store->core, triangles, __func__) &&
           (store_triangles(spot, self, triangles) || cop_error_memory(spot.store->core, __func__));
}

cop_triangles cop_mesh_triangles(cop_node node) {
    cop_spot spot;
    const mesh *self = cop_drawn_require(node, COP_NODE_TYPE_MESH, __func__, &spot);
    return self ? self->triangles : (cop_triangles){0};
}

bool cop_mesh_set_frame(cop_node node, const cop_frame *frame) {
    return cop_drawn_set_frame(node, COP_NODE_TYPE_MESH, frame, __func__);
}

cop_frame cop_mesh_frame(cop_node node) {
    return cop_drawn_frame(node, COP_NODE_TYPE_MESH, __func__);
}
