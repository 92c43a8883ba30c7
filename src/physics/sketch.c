/* Turns rounded outlines into points, and strokes them. */
#include "physics/sketch.h"

#include <copra/shape.h>

#define LINE_PIXELS 1.5
#define DOT_PIXELS 2.5
enum { ARC_DEGREES = 15, ARC_STEPS = 360 / ARC_DEGREES, MAX_POINTS = 320 };

cop_sketch cop_sketch_begin(cop_canvas canvas) {
    const cop_walker *walker = cop_module_of(canvas.id, COP_MODULE_WALKER);
    double zoom = sqrt(fabs(cop_determinant(cop_widen_transform(walker->pen.transform))));
    zoom *= (double)walker->queue.pixels_per_unit;
    return (cop_sketch){canvas, walker->store, cpTransformIdentity, 1 / cpfmax(zoom, 1e-9), COP_WHITE};
}

static cop_vec2 on_canvas(const cop_sketch *sketch, cpVect point) {
    return cop_narrow(cpTransformPoint(sketch->transform, point));
}

static cop_paint stroke_of(const cop_sketch *sketch) {
    return (cop_paint){.stroke = sketch->color, .width = (float)(LINE_PIXELS * sketch->pixel), .join = COP_JOIN_BEVEL};
}

void cop_sketch_line(const cop_sketch *sketch, cpVect from, cpVect to) {
    cop_paint paint = stroke_of(sketch);
    cop_draw_line(sketch->canvas, on_canvas(sketch, from), on_canvas(sketch, to), &paint);
}

void cop_sketch_dot(const cop_sketch *sketch, cpVect point) {
    cop_draw_circle(sketch->canvas, on_canvas(sketch, point), (float)(DOT_PIXELS * sketch->pixel),
                    &(cop_paint){.fill = sketch->color});
}

static cpVect outward(cpVect from, cpVect to) {
    return cpvrperp(cpvnormalize(cpvsub(to, from)));
}

void cop_sketch_outline(const cop_sketch *sketch, const cpVect *points, int count, double radius) {
    if (count == 2 && radius == 0) {
        cop_sketch_line(sketch, points[0], points[1]);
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
            outline[used++] = on_canvas(sketch, cpvadd(points[i], cpvmult(normal, radius)));
            normal = cpvrotate(normal, turn);
        }
        if (radius > 0 && count > 1) {
            outline[used++] = on_canvas(sketch, cpvadd(points[i], cpvmult(normal, radius)));
        }
        outline[used++] = on_canvas(sketch, cpvadd(points[i], cpvmult(last, radius)));
    }
    cop_paint paint = stroke_of(sketch);
    cop_draw_polygon(sketch->canvas, outline, used, &paint);
}
