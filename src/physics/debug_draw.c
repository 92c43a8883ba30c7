/* Turns rounded outlines into points, and strokes them. */
#include "physics/debug_draw.h"

#include <copra/light.h>

#include "scene/life.h"

#include <copra/shape.h>

#define LINE_PIXELS 1.5
#define DOT_PIXELS 2.5
enum { ARC_DEGREES = 15, ARC_STEPS = 360 / ARC_DEGREES, MAX_POINTS = 320 };

cop_debug_draw cop_debug_draw_begin(cop_canvas canvas) {
    const cop_walker *walker = cop_module_of(canvas.id, COP_MODULE_WALKER);
    double zoom = sqrt(fabs(cop_determinant(cop_widen_transform(walker->pen.transform))));
    zoom *= (double)walker->queue.pixels_per_unit;
    return (cop_debug_draw){canvas, walker->store, cpTransformIdentity, 1 / cpfmax(zoom, 1e-9), COP_WHITE};
}

static cop_vec2 on_canvas(const cop_debug_draw *draw, cpVect point) {
    return cop_narrow(cpTransformPoint(draw->transform, point));
}

static cop_paint stroke_of(const cop_debug_draw *draw) {
    return (cop_paint){.stroke = draw->color, .width = (float)(LINE_PIXELS * draw->pixel), .join = COP_JOIN_BEVEL};
}

void cop_debug_draw_line(const cop_debug_draw *draw, cpVect from, cpVect to) {
    cop_paint paint = stroke_of(draw);
    cop_draw_line(draw->canvas, on_canvas(draw, from), on_canvas(draw, to), &paint);
}

void cop_debug_draw_dot(const cop_debug_draw *draw, cpVect point) {
    cop_draw_circle(draw->canvas, on_canvas(draw, point), (float)(DOT_PIXELS * draw->pixel),
                    &(cop_paint){.fill = draw->color});
}

static cpVect outward(cpVect from, cpVect to) {
    return cpvrperp(cpvnormalize(cpvsub(to, from)));
}

void cop_debug_draw_outline(const cop_debug_draw *draw, const cpVect *points, int count, double radius) {
    if (count == 2 && radius == 0) {
        cop_debug_draw_line(draw, points[0], points[1]);
        return;
    }
    cpVect turn = cop_turn(ARC_DEGREES * COP_RADIANS_PER_DEGREE);
    cop_vec2 outline[MAX_POINTS];
    size_t used = 0;
    for (int i = 0; i < count && used + ARC_STEPS < MAX_POINTS; i++) {
        cpVect normal = count == 1 ? turn : outward(points[(i + count - 1) % count], points[i]);
        cpVect last = count == 1 ? cpv(1, 0) : outward(points[i], points[(i + 1) % count]);
        for (int step = 0; radius > 0 && step < ARC_STEPS - 1 && (count == 1 || cpvdot(normal, last) < turn.x);
             step++) {
            outline[used++] = on_canvas(draw, cpvadd(points[i], cpvmult(normal, radius)));
            normal = cpvrotate(normal, turn);
        }
        if (radius > 0 && count > 1) {
            outline[used++] = on_canvas(draw, cpvadd(points[i], cpvmult(normal, radius)));
        }
        outline[used++] = on_canvas(draw, cpvadd(points[i], cpvmult(last, radius)));
    }
    cop_paint paint = stroke_of(draw);
    cop_draw_polygon(draw->canvas, outline, used, &paint);
}

cop_node cop_debug_node_create(cop_node parent, cop_node_type type, const cop_node_kind *kind, const char *call) {
    cop_node node = cop_node_make_custom(parent, &(cop_node_def){.z = INT32_MAX}, type, kind, (cop_owned){0}, call);
    if (node.id) {
        cop_node_set_lit(node, false);
    }
    return node;
}
