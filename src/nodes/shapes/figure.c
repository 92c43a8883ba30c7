/* Checks figures and paints, and queues them. */
#include "nodes/shapes/figure.h"

/* In pixels. Beyond the first, squares of lengths overflow. Up to the second, a corner's quads are few. */
#define FARTHEST 1e9f
#define SMALL_CORNER 48.0f

enum { FIRST_SCRATCH = 256 };

static bool is_length(float value) {
    return isfinite(value) && value >= 0;
}

static bool check_points(cop_core *core, const cop_figure *figure, const char *call) {
    size_t count = figure->count;
    if (count > COP_MAX_SHAPE_POINTS) {
        return cop_error(core, call, "a shape can have %d points; split it into several", COP_MAX_SHAPE_POINTS);
    }
    if (count > 0 && !figure->points) {
        return cop_error(core, call, "the points are null");
    }
    int stride = figure->type == COP_SHAPE_CUBIC ? 3 : 2;
    if ((figure->type == COP_SHAPE_CUBIC || figure->type == COP_SHAPE_QUADRATIC) && count > 0 &&
        (count - 1) % (size_t)stride != 0) {
        return cop_error(core, call, "%d points make no whole curves; give one, and %d more for each curve", (int)count,
                         stride);
    }
    for (size_t i = 0; i < count; i++) {
        if (!cop_vec2_is_finite(figure->points[i])) {
            return cop_error(core, call, "point %d is not finite", (int)i);
        }
    }
    return true;
}

bool cop_figure_check(cop_core *core, const cop_figure *figure, const char *call) {
    cop_corners corners = figure->corners;
    if ((unsigned)figure->type > COP_SHAPE_SPLINE) {
        return cop_error(core, call, "%d is not a cop_shape_type", (int)figure->type);
    }
    if (!is_length(corners.top_left) || !is_length(corners.top_right) || !is_length(corners.bottom_right) ||
        !is_length(corners.bottom_left)) {
        return cop_error(core, call, "a radius is negative or not finite");
    }
    if (!cop_rect_is_finite(figure->box) || !isfinite(figure->start_angle) || !isfinite(figure->sweep)) {
        return cop_error(core, call, "the place, the size or an angle is not finite");
    }
    if (!cop_figure_has_points(figure) && figure->count > 0) {
        return cop_error(core, call, "this type of shape has no points; use one such as COP_SHAPE_POLYGON");
    }
    return check_points(core, figure, call);
}

bool cop_paint_check(cop_core *core, const cop_paint *paint, const char *call) {
    if (!paint) {
        return true;
    }
    if (!is_length(paint->width)) {
        return cop_error(core, call, "the width is negative or not finite");
    }
    if (!isfinite(paint->fill_angle)) {
        return cop_error(core, call, "the fill's angle is not finite");
    }
    if ((unsigned)paint->cap > COP_CAP_SQUARE) {
        return cop_error(core, call, "%d is not a cop_cap", (int)paint->cap);
    }
    return (unsigned)paint->join <= COP_JOIN_ROUND || cop_error(core, call, "%d is not a cop_join", (int)paint->join);
}

cop_paint cop_paint_for(const cop_figure *figure, const cop_paint *paint) {
    cop_paint complete = paint ? *paint : (cop_paint){0};
    complete.fill = cop_color_from_def(complete.fill, (cop_color){0});
    complete.fill_to = cop_color_from_def(complete.fill_to, complete.fill);
    complete.stroke = cop_color_from_def(complete.stroke, (cop_color){0});
    if (!complete.fill_to.a && !complete.stroke.a) {
        if (complete.width > 0 || !cop_figure_is_closed(figure)) {
            complete.stroke = COP_WHITE;
        } else {
            complete.fill = complete.fill_to = COP_WHITE;
        }
    }
    complete.width = complete.stroke.a ? cop_or(complete.width, 1) : 0;
    return complete;
}

float cop_paint_reach(const cop_paint *complete) {
    return complete->width / 2 * (complete->join == COP_JOIN_MITER ? COP_MITER_LIMIT : 1.5f);
}

/* Spreads the gradient from the outline's first point in its direction to the last. */
static void aim_gradient(cop_brush *brush, const cop_outline *outline, float angle) {
    const cop_transform *t = &brush->to_pixels;
    cop_vec2 way = cop_cos_sin(angle);
    cop_vec2 slope = {t->d * way.x - t->b * way.y, t->a * way.y - t->c * way.x};
    slope = cop_times(slope, t->a * t->d < t->b * t->c ? -1 : 1);
    float low = INFINITY;
    float high = -INFINITY;
    for (uint32_t i = 0; i < outline->count; i++) {
        low = COP_MIN(low, cop_dot(outline->points[i], slope));
        high = COP_MAX(high, cop_dot(outline->points[i], slope));
    }
    float rate = high > low ? 1 / (high - low) : 0;
    brush->slope = cop_times(slope, rate);
    brush->level = low * rate;
}

/* The queue sorts only once all that is in a layer has been drawn, so its room for that is free until then. */
static bool lend_scratch(cop_brush *brush) {
    cop_instances *room = &brush->queue->sorted;
    size_t wanted = brush->scratch.ran_out ? 2 * (size_t)room->capacity : FIRST_SCRATCH;
    if (!cop_array_reserve(brush->queue->core, room, wanted)) {
        brush->queue->core->starved = true;
        return false;
    }
    brush->scratch = (cop_scratch){(uint8_t *)room->items, room->capacity * sizeof *room->items};
    return true;
}

static void paint_part(cop_brush brush, const cop_figure *figure, const cop_paint *paint, bool stroke) {
    cop_color tint = brush.pen->color;
    brush.color = cop_color_multiply(tint, cop_color_premultiply(stroke ? paint->stroke : paint->fill));
    brush.color_to = stroke ? brush.color : cop_color_multiply(tint, cop_color_premultiply(paint->fill_to));
    brush.graded = cop_color_bits(brush.color) != cop_color_bits(brush.color_to);
    brush.prefers_quads &= !brush.graded;
    bool wanted = brush.color.a > 0 || brush.color_to.a > 0;
    while (wanted && lend_scratch(&brush)) {
        cop_outline outline = cop_figure_flatten(figure, &brush, stroke ? paint->width : 0);
        if (brush.graded) {
            aim_gradient(&brush, &outline, paint->fill_angle);
        }
        if (stroke) {
            cop_brush_stroke(&brush, &outline, paint);
        } else {
            cop_brush_fill(&brush, &outline);
        }
        wanted = brush.scratch.ran_out;
    }
}

/* An upright rectangle takes few quads, and they share a draw call with the sprites and the text around it. */
static bool suits_quads(const cop_figure *figure, const cop_transform *t) {
    cop_corners corners = figure->corners;
    float radius =
        COP_MAX(COP_MAX(corners.top_left, corners.top_right), COP_MAX(corners.bottom_right, corners.bottom_left));
    radius = COP_MIN(radius, COP_MIN(fabsf(figure->box.width), fabsf(figure->box.height)) / 2);
    return figure->type == COP_SHAPE_RECTANGLE && t->b == 0 && t->c == 0 &&
           radius * COP_MAX(fabsf(t->a), fabsf(t->d)) <= SMALL_CORNER;
}

void cop_queue_figure(cop_queue *queue, const cop_pen *pen, const cop_figure *figure, const cop_paint *paint) {
    cop_paint complete = cop_paint_for(figure, paint);
    cop_brush brush = {queue, pen, cop_transform_combine(&queue->to_pixels, &pen->transform)};
    const cop_transform *t = &brush.to_pixels;
    cop_rect bounds = cop_transform_rect(*t, cop_rect_grow(cop_figure_bounds(figure), cop_paint_reach(&complete)));
    if (!(fabsf(bounds.x) + fabsf(bounds.y) + bounds.width + bounds.height < FARTHEST) ||
        !(cop_stretches(t).x < FARTHEST) || t->a * t->d == t->b * t->c ||
        !cop_rect_overlaps(cop_rect_grow(bounds, 1), cop_rect_from_pixels(queue->current.pass.clip)) ||
        !cop_transform_invert(queue->to_pixels, &brush.to_world)) {
        return;
    }
    brush.prefers_quads = suits_quads(figure, t);
    paint_part(brush, figure, &complete, false);
    paint_part(brush, figure, &complete, true);
}
