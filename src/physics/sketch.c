/* Draws outlines as thin quads, which stay in one batch. */
#include "physics/sketch.h"

#define LINE_PIXELS 1.5
#define DOT_PIXELS 5.0
enum { ARC_DEGREES = 15 };

cop_sketch cop_sketch_begin(cop_canvas canvas) {
    cop_walker *walker = cop_module_of(canvas.id, COP_MODULE_WALKER);
    double zoom = sqrt(fabs(cop_determinant(cop_widen_transform(walker->pen.transform))));
    zoom *= (double)walker->queue.pixels_per_unit;
    return (cop_sketch){canvas, walker, cpTransformIdentity, 1 / cpfmax(zoom, 1e-9), COP_WHITE};
}

static void draw_bar(const cop_sketch *sketch, cpVect from, cpVect along, cpVect across) {
    cop_transform bar = {(float)along.x, (float)along.y, (float)across.x, (float)across.y, (float)from.x, (float)from.y};
    cop_pen *pen = &sketch->walker->pen;
    cop_transform before = pen->transform;
    pen->transform = cop_transform_combine(&before, &bar);
    cop_draw_rect(sketch->canvas, (cop_rect){0, -0.5f, 1, 1}, sketch->color);
    pen->transform = before;
}

void cop_sketch_line(const cop_sketch *sketch, cpVect from, cpVect to) {
    cpVect along = cpTransformVect(sketch->transform, cpvsub(to, from));
    cpVect across = cpvmult(cpvperp(cpvnormalize(along)), LINE_PIXELS * sketch->pixel);
    draw_bar(sketch, cpTransformPoint(sketch->transform, from), along, across);
}

void cop_sketch_dot(const cop_sketch *sketch, cpVect point) {
    double size = DOT_PIXELS * sketch->pixel;
    draw_bar(sketch, cpvsub(cpTransformPoint(sketch->transform, point), cpv(size / 2, 0)), cpv(size, 0), cpv(0, size));
}

/* Clockwise from one direction to another, which is the whole way round if `whole`. */
static void draw_arc(const cop_sketch *sketch, cpVect center, double radius, cpVect from, cpVect to, bool whole) {
    cpVect turn = cop_turn(ARC_DEGREES * COP_RADIANS_PER_DEGREE);
    for (int i = 0; i < 360 / ARC_DEGREES; i++) {
        bool last = !whole && cpvdot(from, to) >= turn.x;
        cpVect next = last ? to : cpvrotate(from, turn);
        cop_sketch_line(sketch, cpvadd(center, cpvmult(from, radius)), cpvadd(center, cpvmult(next, radius)));
        from = next;
        if (last) {
            return;
        }
    }
}

static cpVect outward(cpVect from, cpVect to) {
    return cpvrperp(cpvnormalize(cpvsub(to, from)));
}

void cop_sketch_outline(const cop_sketch *sketch, const cpVect *points, int count, double radius) {
    if (count == 1) {
        draw_arc(sketch, points[0], radius, cpv(1, 0), cpv(1, 0), true);
        return;
    }
    for (int i = 0; i < (count == 2 && radius == 0 ? 1 : count); i++) {
        cpVect corner = points[(i + 1) % count];
        cpVect normal = outward(points[i], corner);
        cop_sketch_line(sketch, cpvadd(points[i], cpvmult(normal, radius)), cpvadd(corner, cpvmult(normal, radius)));
        if (radius > 0) {
            draw_arc(sketch, corner, radius, normal, outward(corner, points[(i + 2) % count]), false);
        }
    }
}
