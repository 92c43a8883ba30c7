/* Shapes that are drawn at once, on a canvas. */
#include "nodes/shapes/figure.h"
#include "scene/walk.h"

static void draw(cop_canvas canvas, cop_figure figure, const cop_paint *paint, const char *call) {
    cop_walker *walker = cop_canvas_require(canvas, call);
    if (walker && cop_figure_check(walker->store->core, &figure, call) &&
        cop_paint_check(walker->store->core, paint, call)) {
        cop_queue_figure(&walker->queue, &walker->pen, &figure, paint);
    }
}

static cop_figure of_points(cop_shape_type type, const cop_vec2 *points, size_t count) {
    return (cop_figure){type, .points = points, .count = count};
}

/* The radii go in the corners too, to be checked. */
static cop_figure around(cop_shape_type type, cop_vec2 center, cop_vec2 radii) {
    return (cop_figure){type, {center.x - radii.x, center.y - radii.y, 2 * radii.x, 2 * radii.y}, {radii.x, radii.y}};
}

void cop_draw_line(cop_canvas canvas, cop_vec2 from, cop_vec2 to, const cop_paint *paint) {
    draw(canvas, of_points(COP_SHAPE_POLYLINE, (cop_vec2[]){from, to}, 2), paint, __func__);
}

void cop_draw_polyline(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint *paint) {
    draw(canvas, of_points(COP_SHAPE_POLYLINE, points, count), paint, __func__);
}

void cop_draw_polygon(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint *paint) {
    draw(canvas, of_points(COP_SHAPE_POLYGON, points, count), paint, __func__);
}

void cop_draw_circle(cop_canvas canvas, cop_vec2 center, float radius, const cop_paint *paint) {
    draw(canvas, around(COP_SHAPE_ELLIPSE, center, (cop_vec2){radius, radius}), paint, __func__);
}

void cop_draw_ellipse(cop_canvas canvas, cop_vec2 center, cop_vec2 radii, const cop_paint *paint) {
    draw(canvas, around(COP_SHAPE_ELLIPSE, center, radii), paint, __func__);
}

void cop_draw_arc(cop_canvas canvas, cop_vec2 center, float radius, float start_angle, float sweep,
                  const cop_paint *paint) {
    cop_figure figure = around(COP_SHAPE_ARC, center, (cop_vec2){radius, radius});
    figure.start_angle = start_angle;
    figure.sweep = sweep;
    draw(canvas, figure, paint, __func__);
}

void cop_draw_rounded_rect(cop_canvas canvas, cop_rect rect, float radius, const cop_paint *paint) {
    draw(canvas, (cop_figure){COP_SHAPE_RECTANGLE, rect, {radius, radius, radius, radius}}, paint, __func__);
}

void cop_draw_quadratic(cop_canvas canvas, cop_vec2 from, cop_vec2 control, cop_vec2 to, const cop_paint *paint) {
    draw(canvas, of_points(COP_SHAPE_QUADRATIC, (cop_vec2[]){from, control, to}, 3), paint, __func__);
}

void cop_draw_cubic(cop_canvas canvas, cop_vec2 from, cop_vec2 first_control, cop_vec2 second_control, cop_vec2 to,
                    const cop_paint *paint) {
    draw(canvas, of_points(COP_SHAPE_CUBIC, (cop_vec2[]){from, first_control, second_control, to}, 4), paint, __func__);
}

void cop_draw_spline(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint *paint) {
    draw(canvas, of_points(COP_SHAPE_SPLINE, points, count), paint, __func__);
}
