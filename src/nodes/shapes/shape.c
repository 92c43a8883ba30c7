/* Shapes as nodes. */
#include "nodes/shapes/shape.h"

#include "nodes/shapes/drawn.h"

typedef struct shape {
    cop_drawn drawn;
    cop_figure figure;
    cop_paint paint;
} shape;

static cop_rect box_around(const cop_figure *figure, const cop_paint *paint) {
    return cop_rect_grow(cop_figure_bounds(figure), cop_paint_for(figure, paint).width / 2);
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "shape");
    shape *self = user;
    cop_spot spot;
    if (walker && cop_node_locate(node, &spot)) {
        cop_figure figure = self->figure;
        figure.box = cop_spot_box(spot);
        cop_pen pen = cop_figure_has_points(&figure) ? cop_drawn_pen(&self->drawn, walker->pen, spot) : walker->pen;
        cop_queue_figure(&walker->queue, &pen, &figure, &self->paint);
    }
}

cop_shown_shape cop_shape_shown(cop_spot spot) {
    const shape *self = cop_spot_custom(spot);
    cop_shown_shape shown = {self->figure, cop_paint_for(&self->figure, &self->paint)};
    shown.figure.box = cop_spot_box(spot);
    if (cop_figure_has_points(&shown.figure)) {
        cop_pen pen = cop_drawn_pen(&self->drawn, (cop_pen){COP_IDENTITY}, spot);
        shown.offset = (cop_vec2){pen.transform.tx, pen.transform.ty};
    }
    return shown;
}

static const cop_node_kind shape_kind = {.draw = draw, .bounded = true};

static bool store_points(shape *self, const cop_vec2 *points, size_t count) {
    if (!cop_drawn_reserve(&self->drawn, 0, count * sizeof *points)) {
        return false;
    }
    self->figure.points = cop_drawn_store(&self->drawn, 0, points, count * sizeof *points);
    self->figure.count = count;
    return true;
}

static bool changed(cop_spot spot, shape *self) {
    cop_paint complete = cop_paint_for(&self->figure, &self->paint);
    cop_spot_set_overhang(spot, cop_paint_reach(&complete) + 1);
    if (cop_figure_has_points(&self->figure)) {
        cop_drawn_fit(spot, &self->drawn, box_around(&self->figure, &self->paint));
    }
    return true;
}

static bool check_with(cop_core *core, const cop_figure *figure, const cop_paint *paint, const char *call) {
    return cop_figure_check(core, figure, call) && cop_paint_check(core, paint, call) &&
           (cop_rect_is_finite(box_around(figure, paint)) ||
            cop_error(core, call, "the shape is too large to measure"));
}

static bool shape_from_def(cop_store *store, const cop_shape_def *def, const char *call, shape *self) {
    cop_corners corners = def->corners;
    float radius = def->radius;
    if (!(radius >= 0) ||
        (corners.top_left == 0 && corners.top_right == 0 && corners.bottom_right == 0 && corners.bottom_left == 0)) {
        corners = (cop_corners){radius, radius, radius, radius};
    }
    cop_rect box = {0, 0, cop_or(def->size.x, 2 * radius), cop_or(def->size.y, 2 * radius)};
    cop_figure figure = {def->type,  box,         corners,          def->start_angle,
                         def->sweep, def->points, def->point_count, def->closed};
    *self = (shape){{store, sizeof *self}, figure, def->paint};
    return check_with(store->core, &figure, &def->paint, call);
}

static cop_node_def node_def_of(const cop_shape_def *def, const shape *made) {
    cop_vec2 size = {made->figure.box.width, made->figure.box.height};
    return COP_NODE_DEF_OF(def, size);
}

cop_node cop_shape_create(cop_node parent, const cop_shape_def *def) {
    static const cop_shape_def defaults;
    def = def ? def : &defaults;
    cop_store *store = cop_drawn_check(parent, def->blend, __func__);
    shape made;
    if (!store || !shape_from_def(store, def, __func__, &made)) {
        return (cop_node){0};
    }
    cop_spot spot;
    cop_node_def placed = node_def_of(def, &made);
    shape *self =
        cop_drawn_create(parent, &placed, def->blend, COP_NODE_TYPE_SHAPE, &shape_kind, &made.drawn, __func__, &spot);
    if (!self) {
        return (cop_node){0};
    }
    if (!store_points(self, def->points, def->point_count)) {
        return cop_drawn_abandon(spot, __func__);
    }
    changed(spot, self);
    return cop_store_handle(store, spot.index);
}

void cop_draw_shape(cop_canvas canvas, const cop_shape_def *def) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    shape made;
    if (!walker || !def || !shape_from_def(walker->store, def, __func__, &made)) {
        return;
    }
    cop_node_def placed = node_def_of(def, &made);
    cop_pen pen;
    bool shown =
        cop_figure_has_points(&made.figure)
            ? cop_drawn_arrange(walker, placed, def->blend, box_around(&made.figure, &made.paint), __func__, &pen)
            : cop_canvas_arrange(walker, &placed, def->blend, __func__, &pen, &made.figure.box);
    if (shown) {
        cop_queue_figure(&walker->queue, &pen, &made.figure, &made.paint);
    }
}

bool cop_shape_set_paint(cop_node node, const cop_paint *paint) {
    cop_spot spot;
    shape *self = cop_drawn_require(node, COP_NODE_TYPE_SHAPE, __func__, &spot);
    if (!self || !check_with(spot.store->core, &self->figure, paint, __func__)) {
        return false;
    }
    self->paint = paint ? *paint : (cop_paint){0};
    return changed(spot, self);
}

cop_paint cop_shape_paint(cop_node node) {
    cop_spot spot;
    const shape *self = cop_drawn_require(node, COP_NODE_TYPE_SHAPE, __func__, &spot);
    return self ? self->paint : (cop_paint){0};
}

bool cop_shape_set_points(cop_node node, const cop_vec2 *points, size_t count) {
    cop_spot spot;
    shape *self = cop_drawn_require(node, COP_NODE_TYPE_SHAPE, __func__, &spot);
    if (!self || !check_with(spot.store->core, &(cop_figure){self->figure.type, .points = points, .count = count},
                             &self->paint, __func__)) {
        return false;
    }
    return store_points(self, points, count) ? changed(spot, self) : cop_error_memory(spot.store->core, __func__);
}

size_t cop_shape_points(cop_node node, cop_vec2 *points, size_t capacity) {
    cop_spot spot;
    const shape *self = cop_drawn_require(node, COP_NODE_TYPE_SHAPE, __func__, &spot);
    return self ? cop_copy_out(spot.store->core, points, capacity, self->figure.points, self->figure.count,
                               sizeof *points, __func__)
                : 0;
}

/* A rectangle or an arc, or null after an error. */
static shape *require_figure(cop_node node, cop_shape_type type, const char *call, cop_spot *spot) {
    shape *self = cop_drawn_require(node, COP_NODE_TYPE_SHAPE, call, spot);
    if (self && self->figure.type != type) {
        cop_error(spot->store->core, call, "only a %s",
                  type == COP_SHAPE_ARC ? "COP_SHAPE_ARC has angles" : "COP_SHAPE_RECTANGLE has corners");
        return NULL;
    }
    return self;
}

bool cop_shape_set_corners(cop_node rectangle, cop_corners corners) {
    cop_spot spot;
    shape *self = require_figure(rectangle, COP_SHAPE_RECTANGLE, __func__, &spot);
    if (!self || !cop_figure_check(spot.store->core, &(cop_figure){.corners = corners}, __func__)) {
        return false;
    }
    self->figure.corners = corners;
    return changed(spot, self);
}

cop_corners cop_shape_corners(cop_node rectangle) {
    cop_spot spot;
    const shape *self = require_figure(rectangle, COP_SHAPE_RECTANGLE, __func__, &spot);
    return self ? self->figure.corners : (cop_corners){0};
}

bool cop_shape_set_angles(cop_node arc, float start_angle, float sweep) {
    cop_spot spot;
    shape *self = require_figure(arc, COP_SHAPE_ARC, __func__, &spot);
    if (!self ||
        !cop_figure_check(spot.store->core, &(cop_figure){.start_angle = start_angle, .sweep = sweep}, __func__)) {
        return false;
    }
    self->figure.start_angle = start_angle;
    self->figure.sweep = sweep;
    return changed(spot, self);
}

float cop_shape_start_angle(cop_node arc) {
    cop_spot spot;
    const shape *self = require_figure(arc, COP_SHAPE_ARC, __func__, &spot);
    return self ? self->figure.start_angle : 0;
}

float cop_shape_sweep(cop_node arc) {
    cop_spot spot;
    const shape *self = require_figure(arc, COP_SHAPE_ARC, __func__, &spot);
    return self ? self->figure.sweep : 0;
}
