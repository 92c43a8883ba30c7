/* Shapes as nodes. */
#include "nodes/shapes/figure.h"
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/walk.h"

typedef struct shape {
    cop_core *core;
    cop_figure figure;
    cop_paint paint;
    cop_vec2 *points;
    size_t capacity;
    cop_vec2 corner;     /* Of the box, among the points. */
    cop_vec2 own_anchor; /* The one that puts the points' origin at the node's. */
} shape;

static cop_rect box_around(const cop_figure *figure, const cop_paint *paint) {
    return cop_rect_grow(cop_figure_bounds(figure), cop_paint_for(figure, paint).width / 2);
}

static cop_vec2 anchor_at_origin(cop_rect box) {
    return (cop_vec2){box.width > 0 ? -box.x / box.width : 0, box.height > 0 ? -box.y / box.height : 0};
}

static void queue_in_box(cop_queue *queue, cop_pen pen, const shape *self, cop_rect box) {
    cop_figure figure = self->figure;
    figure.box = box;
    if (cop_figure_has_points(&figure)) {
        cop_transform shift = {1, 0, 0, 1, box.x - self->corner.x, box.y - self->corner.y};
        pen.transform = cop_transform_combine(&pen.transform, &shift);
    }
    cop_queue_figure(queue, &pen, &figure, &self->paint);
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "shape");
    cop_spot spot;
    if (walker && cop_node_locate(node, &spot)) {
        queue_in_box(&walker->queue, walker->pen, user, cop_record_box(cop_spot_record(spot)));
    }
}

static void drop(void *user) {
    shape *self = user;
    cop_give_back(self->core, self->points, self->capacity * sizeof *self->points);
    cop_give_back(self->core, self, sizeof *self);
}

static const cop_node_kind shape_kind = {.name = "shape", .draw = draw, .bounded = true};

static bool store_points(shape *self, const cop_vec2 *points, size_t count) {
    if (count > self->capacity) {
        size_t capacity = COP_MAX(count, 2 * self->capacity);
        cop_vec2 *room = cop_take(self->core, capacity * sizeof *room);
        if (!room) {
            return false;
        }
        cop_give_back(self->core, self->points, self->capacity * sizeof *room);
        self->points = room;
        self->capacity = capacity;
    }
    if (count > 0) {
        memcpy(self->points, points, count * sizeof *points);
    }
    self->figure.points = self->points;
    self->figure.count = count;
    return true;
}

/* The anchor stays with the points' origin until the game moves it. */
static void refit(cop_spot spot, shape *self, bool at_origin) {
    cop_record *record = cop_spot_record(spot);
    cop_paint complete = cop_paint_for(&self->figure, &self->paint);
    record->extra->overhang = cop_paint_reach(&complete) + 1;
    if (cop_figure_has_points(&self->figure)) {
        cop_rect box = box_around(&self->figure, &self->paint);
        self->corner = (cop_vec2){box.x, box.y};
        self->own_anchor = at_origin ? anchor_at_origin(box) : (cop_vec2){NAN, NAN};
        record->anchor = at_origin ? self->own_anchor : record->anchor;
        record->size = (cop_vec2){box.width, box.height};
        record->flags |= COP_FLAG_OWN_SIZE;
    }
    cop_spot_refresh(spot);
}

static bool changed(cop_spot spot, shape *self) {
    cop_vec2 anchor = cop_spot_record(spot)->anchor;
    refit(spot, self, anchor.x == self->own_anchor.x && anchor.y == self->own_anchor.y);
    return true;
}

static bool check_with(cop_core *core, const cop_figure *figure, const cop_paint *paint, const char *call) {
    return cop_figure_check(core, figure, call) && cop_paint_check(core, paint, call) &&
           (cop_rect_is_finite(box_around(figure, paint)) ||
            cop_error(core, call, "the shape is too large to measure"));
}

static bool shape_from_def(cop_core *core, const cop_shape_def *def, const char *call, shape *self) {
    cop_corners corners = def->corners;
    float radius = def->radius;
    if (!(radius >= 0) ||
        (corners.top_left == 0 && corners.top_right == 0 && corners.bottom_right == 0 && corners.bottom_left == 0)) {
        corners = (cop_corners){radius, radius, radius, radius};
    }
    cop_rect box = {0, 0, cop_or(def->size.x, 2 * radius), cop_or(def->size.y, 2 * radius)};
    *self = (shape){core,
                    {def->type, box, corners, def->start_angle, def->sweep, def->points, def->count, def->closed},
                    def->paint};
    return check_with(core, &self->figure, &self->paint, call) && cop_blend_check(core, def->blend, call);
}

cop_node cop_shape_create(cop_node parent, const cop_shape_def *def) {
    static const cop_shape_def defaults;
    def = def ? def : &defaults;
    cop_core *core = cop_core_of(parent.id);
    shape made;
    if (!cop_node_is_alive(parent)) {
        cop_error_stale(parent.id, __func__, "parent");
        return (cop_node){0};
    }
    if (!shape_from_def(core, def, __func__, &made)) {
        return (cop_node){0};
    }
    shape *self = cop_take(core, sizeof *self);
    if (!self || !store_points(&made, def->points, def->count)) {
        cop_give_back(core, self, sizeof *self);
        cop_error_memory(core, __func__);
        return (cop_node){0};
    }
    *self = made;
    cop_vec2 size = {made.figure.box.width, made.figure.box.height};
    cop_node node =
        cop_node_make_custom(parent, &COP_NODE_DEF_OF(def, size), &shape_kind, (cop_owned){self, drop}, __func__);
    cop_spot spot;
    if (cop_node_locate(node, &spot)) {
        cop_spot_record(spot)->blend = (uint8_t)def->blend;
        refit(spot, self, def->anchor == COP_ANCHOR_DEFAULT);
    }
    return node;
}

void cop_draw_shape(cop_canvas canvas, const cop_shape_def *def) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    shape made;
    if (!walker || !def || !shape_from_def(walker->store->core, def, __func__, &made)) {
        return;
    }
    bool has_points = cop_figure_has_points(&made.figure);
    cop_rect own = has_points ? box_around(&made.figure, &made.paint) : made.figure.box;
    cop_vec2 size = {own.width, own.height};
    cop_pen pen;
    cop_rect box;
    made.corner = (cop_vec2){own.x, own.y};
    if (cop_canvas_arrange(walker, &COP_NODE_DEF_OF(def, size), def->blend, __func__, &pen, &box)) {
        queue_in_box(&walker->queue, pen, &made, has_points && def->anchor == COP_ANCHOR_DEFAULT ? own : box);
    }
}

static shape *require_shape(cop_node node, const char *call, cop_spot *spot) {
    return cop_node_require_kind(node, &shape_kind, call, spot) ? cop_spot_record(*spot)->extra->custom.user : NULL;
}

bool cop_shape_set_paint(cop_node node, const cop_paint *paint) {
    cop_spot spot;
    shape *self = require_shape(node, __func__, &spot);
    if (!self || !check_with(self->core, &self->figure, paint, __func__)) {
        return false;
    }
    self->paint = paint ? *paint : (cop_paint){0};
    return changed(spot, self);
}

cop_paint cop_shape_paint(cop_node node) {
    cop_spot spot;
    const shape *self = require_shape(node, __func__, &spot);
    return self ? self->paint : (cop_paint){0};
}

bool cop_shape_set_points(cop_node node, const cop_vec2 *points, size_t count) {
    cop_spot spot;
    shape *self = require_shape(node, __func__, &spot);
    if (!self || !check_with(self->core, &(cop_figure){self->figure.type, .points = points, .count = count},
                             &self->paint, __func__)) {
        return false;
    }
    return store_points(self, points, count) ? changed(spot, self) : cop_error_memory(self->core, __func__);
}

bool cop_shape_set_corners(cop_node rectangle, cop_corners corners) {
    cop_spot spot;
    shape *self = require_shape(rectangle, __func__, &spot);
    if (!self || !cop_figure_check(self->core, &(cop_figure){.corners = corners}, __func__)) {
        return false;
    }
    if (self->figure.type != COP_SHAPE_RECTANGLE) {
        return cop_error(self->core, __func__, "only a COP_SHAPE_RECTANGLE has corners");
    }
    self->figure.corners = corners;
    return changed(spot, self);
}

bool cop_shape_set_angles(cop_node arc, float start_angle, float sweep) {
    cop_spot spot;
    shape *self = require_shape(arc, __func__, &spot);
    if (!self || !cop_figure_check(self->core, &(cop_figure){.start_angle = start_angle, .sweep = sweep}, __func__)) {
        return false;
    }
    if (self->figure.type != COP_SHAPE_ARC) {
        return cop_error(self->core, __func__, "only a COP_SHAPE_ARC has angles");
    }
    self->figure.start_angle = start_angle;
    self->figure.sweep = sweep;
    return changed(spot, self);
}
