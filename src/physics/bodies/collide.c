/* Has Chipmunk find where two parts touch, and says which touches count. */
#include "physics/bodies/collide.h"

#include "physics/joints/joints.h"
#include "physics/maps/fill.h"

/* Normals that lean by less than this sine are square on. */
#define SQUARE_ON 1e-3
/* A box that leans on a line by less than this sine lies on it with a side, and not with a corner. */
#define FLUSH 0.05
/* In slops. */
#define ROUNDING 1e-3
#define GRAZE 2.0
/* A hollow corner turns by more than about 20 degrees, and its point pushes within 45 of the normal. */
#define HOLLOW_RISE 0.3
#define HOLLOW_COSINE 0.7

bool cop_parts_may_meet(const cop_part *a, const cop_part *b) {
    const cop_collider_data *first = a->collider;
    const cop_collider_data *second = b->collider;
    return a->body != b->body && (a->body->type != COP_BODY_STATIC || b->body->type != COP_BODY_STATIC) &&
           (first->layers & second->mask) && (second->layers & first->mask) &&
           (first->group == 0 || first->group != second->group) && !cop_joints_keep_apart(a->body, b->body);
}

/* Down to measure_circle(), a shape is a line or a polygon. Its corners are inside its radius. */
static bool is_line(const cpShape *shape) {
    return shape->klass->type == CP_SEGMENT_SHAPE;
}

static cpFloat *radius_of(cpShape *shape) {
    return is_line(shape) ? &((cpSegmentShape *)shape)->r : &((cpPolyShape *)shape)->r;
}

static int corner_count(const cpShape *shape) {
    return is_line(shape) ? 2 : ((const cpPolyShape *)shape)->count;
}

static cpVect corner_of(const cpShape *shape, int index) {
    if (is_line(shape)) {
        return index ? ((const cpSegmentShape *)shape)->tb : ((const cpSegmentShape *)shape)->ta;
    }
    return ((const cpPolyShape *)shape)->planes[index].v0;
}

static double farthest_along(cpShape *shape, cpVect way) {
    double farthest = -HUGE_VAL;
    for (int i = corner_count(shape); i-- > 0;) {
        farthest = cpfmax(farthest, cpvdot(corner_of(shape, i), way));
    }
    return farthest + *radius_of(shape);
}

static double gap_along(cpShape *a, cpShape *b, cpVect normal) {
    return -farthest_along(a, normal) - farthest_along(b, cpvneg(normal));
}

static void measure_boxes(cpBB a, cpBB b, cop_manifold *manifold) {
    double across = cpfmax(b.l - a.r, a.l - b.r);
    double down = cpfmax(b.b - a.t, a.b - b.t);
    manifold->count = 0;
    manifold->gap = cpfmax(across, down);
    manifold->normal = across > down ? cpv(b.l - a.r == across ? 1 : -1, 0) : cpv(0, b.b - a.t == down ? 1 : -1);
}

/* The corner of either shape that is nearest to the other. */
static void measure_corners(cpShape *a, cpShape *b, cop_manifold *manifold) {
    manifold->gap = HUGE_VAL;
    for (int side = 0; side < 2; side++) {
        cpShape *own = side ? b : a;
        for (int i = corner_count(own); i-- > 0;) {
            cpPointQueryInfo nearest;
            double gap = cpShapePointQuery(side ? a : b, corner_of(own, i), &nearest) - *radius_of(own);
            if (gap < manifold->gap) {
                manifold->gap = gap;
                manifold->normal = side ? nearest.gradient : cpvneg(nearest.gradient);
                double out = side ? -*radius_of(own) : *radius_of(own) + gap;
                manifold->points[0].at = cpvadd(corner_of(own, i), cpvmult(manifold->normal, out));
            }
        }
    }
    manifold->count = 1;
    manifold->points[0].gap = manifold->gap;
}

/* Where corner lies on corner, the way from one to the other is mere rounding. The side that parts them best is used.
 */
static void part_by_a_side(cpShape *a, cpShape *b, double slop, cop_manifold *manifold) {
    double rounding = ROUNDING * slop;
    double widest = gap_along(a, b, manifold->normal);
    for (int side = 0; side < 2 && widest < manifold->gap - rounding; side++) {
        const cpShape *own = side ? b : a;
        for (int i = corner_count(own); i-- > 0;) {
            cpVect outward = is_line(own) ? cpvmult(((const cpSegmentShape *)own)->tn, i ? 1 : -1)
                                          : ((const cpPolyShape *)own)->planes[i].n;
            cpVect normal = side ? cpvneg(outward) : outward;
            double gap = gap_along(a, b, normal);
            manifold->normal = gap > widest ? normal : manifold->normal;
            widest = cpfmax(gap, widest);
        }
    }
    /* No side parts two shapes that lie exactly on each other, although each corner only touches. */
    if (widest < manifold->gap - slop) {
        manifold->gap = manifold->points[0].gap = widest;
    }
}

static double girth(cpBB box) {
    return box.r - box.l + box.t - box.b;
}

/* Chipmunk gives only points that overlap. So one shape is grown until it must, and the gaps are put right afterwards.
 * Returns how far the two halves of the deepest point are from facing each other. */
static double ask_chipmunk(cpShape *a, cpShape *b, cpCollisionID *hint, cop_manifold *manifold) {
    double growth = girth(cpBBMerge(a->bb, b->bb));
    cpShape *grown = a->klass->type <= b->klass->type ? a : b;
    double radius = *radius_of(grown);
    struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
    *radius_of(grown) = radius + growth;
    struct cpCollisionInfo found = cpCollide(a, b, *hint, points);
    *radius_of(grown) = radius;
    *hint = found.id;
    *manifold = (cop_manifold){.normal = grown == a ? found.n : cpvneg(found.n), .gap = HUGE_VAL, .count = found.count};
    double askew = HUGE_VAL;
    for (int i = 0; i < found.count; i++) {
        cpVect on_grown = cpvsub(points[i].r1, cpvmult(found.n, growth));
        cpVect across = cpvsub(points[i].r2, on_grown);
        manifold->points[i].at = grown == a ? points[i].r2 : on_grown;
        manifold->points[i].gap = cpvdot(across, found.n);
        if (manifold->points[i].gap < manifold->gap) {
            manifold->gap = manifold->points[i].gap;
            askew = fabs(cpvcross(across, found.n));
        }
    }
    return askew;
}

/* It is the second of the two parts, or else the first. */
static void measure_circle(const cpCircleShape *circle, const cpShape *other, bool is_second, cop_manifold *manifold) {
    cpPointQueryInfo nearest;
    double distance = cpShapePointQuery(other, circle->tc, &nearest);
    manifold->normal = is_second ? nearest.gradient : cpvneg(nearest.gradient);
    manifold->count = 1;
    manifold->gap = manifold->points[0].gap = distance - circle->r;
    manifold->points[0].at = cpvsub(circle->tc, cpvmult(nearest.gradient, is_second ? circle->r : distance));
}

/* Where sides lie exactly in line, Chipmunk can give the wrong normal, or the wrong end of a line. */
static bool is_mistaken(const cop_part *a, const cop_part *b, const cop_manifold *manifold) {
    double slop = a->body->world->slop;
    /* It finds no direction between two shapes that lie exactly on each other. */
    if (cpveql(manifold->normal, cpvzero)) {
        return true;
    }
    if (manifold->gap < -GRAZE * slop && gap_along(a->shape, b->shape, cpvneg(manifold->normal)) > -slop) {
        return true;
    }
    return (is_line(a->shape) || is_line(b->shape)) &&
           manifold->gap > gap_along(a->shape, b->shape, manifold->normal) + ROUNDING * slop;
}

/* A corner that goes into a chain right at one of its points is nearest to the hidden end of both links. It is given
 * the link's own side, if that is hardly deeper. */
static void face_bend(const cop_part *a, const cop_part *b, cop_manifold *manifold) {
    bool is_second = b->type == COP_PART_LINK || b->type == COP_PART_EDGE;
    const cop_part *link = is_second ? b : a;
    cpVect outward = is_second ? cpvneg(manifold->normal) : manifold->normal;
    double slop = a->body->world->slop;
    if (manifold->count == 0 || manifold->gap > ROUNDING * slop || !cop_part_hides(link, outward)) {
        return;
    }
    const cpSegmentShape *line = (const cpSegmentShape *)link->shape;
    double facing = cpvdot(outward, line->tn);
    double side = facing < 0 ? -1 : 1;
    cpVect normal = cpvmult(line->tn, is_second ? -side : side);
    double gap = gap_along(a->shape, b->shape, normal);
    if (fabs(facing) > FLUSH && fabs(cpvcross(outward, line->tn)) > FLUSH && gap > 2 * manifold->gap - slop / 4) {
        cpVect at = manifold->points[manifold->count == 2 && manifold->points[1].gap < manifold->points[0].gap].at;
        *manifold = (cop_manifold){normal, gap, 1, {{at, gap}}};
    }
}

void cop_parts_measure(const cop_part *a, const cop_part *b, double range, cpCollisionID *hint,
                       cop_manifold *manifold) {
    measure_boxes(a->shape->bb, b->shape->bb, manifold);
    if (manifold->gap > range) {
        return;
    }
    if (cop_is_solid_fill_pair(a, b)) {
        cop_fill_measure(a, b, manifold);
        return;
    }
    double rounding = ROUNDING * a->body->world->slop;
    if (b->type == COP_PART_CIRCLE) {
        measure_circle((const cpCircleShape *)b->shape, a->shape, true, manifold);
    } else if (a->type == COP_PART_CIRCLE) {
        measure_circle((const cpCircleShape *)a->shape, b->shape, false, manifold);
    } else if (!(ask_chipmunk(a->shape, b->shape, hint, manifold) < rounding) || is_mistaken(a, b, manifold)) {
        measure_corners(a->shape, b->shape, manifold);
        if (fabs(manifold->gap) < a->body->world->slop) {
            part_by_a_side(a->shape, b->shape, a->body->world->slop, manifold);
        }
    }
    if (manifold->count == 0 || !(cpvlengthsq(manifold->normal) > 0.5) || !isfinite(manifold->gap)) {
        measure_boxes(a->shape->bb, b->shape->bb, manifold);
    } else if (manifold->count == 2 &&
               fabs(cpvcross(cpvsub(manifold->points[1].at, manifold->points[0].at), manifold->normal)) < rounding) {
        manifold->points[0] = manifold->points[manifold->points[1].gap < manifold->points[0].gap];
        manifold->count = 1;
    }
    if (a->type != COP_PART_CIRCLE && b->type != COP_PART_CIRCLE) {
        face_bend(a, b, manifold);
    }
    cop_edge_mend_measure(a, b, manifold);
}

bool cop_part_can_push(const cop_part *part, cpVect normal) {
    if (part->collider->sensor) {
        return true;
    }
    if (part->type == COP_PART_EDGE && cpvdot(normal, ((const cpSegmentShape *)part->shape)->tn) < -SQUARE_ON) {
        return false;
    }
    if (!part->collider->one_way) {
        return true;
    }
    cpVect top = cpTransformVect(part->body->solid.transform, cpTransformVect(part->body->stretch, cpv(0, -1)));
    return cpvdot(normal, top) > COP_ONE_WAY_COSINE * cpvlength(top);
}

bool cop_part_hides(const cop_part *part, cpVect normal) {
    if (part->type != COP_PART_LINK && part->type != COP_PART_EDGE) {
        return false;
    }
    const cpSegmentShape *line = (const cpSegmentShape *)part->shape;
    double lean = cpvcross(line->tn, normal);
    cpVect own_normal = cpvunrotate(normal, cpvunrotate(line->tn, line->n));
    return (fabs(lean) > SQUARE_ON && cpvdot(own_normal, cop_widen(part->onward[lean > 0])) > SQUARE_ON) ||
           (part->type == COP_PART_EDGE && cpvdot(normal, line->tn) < -SQUARE_ON);
}

/* A box that is pushed into a hollow corner may meet the very point of it with its side. That is no seam. */
static bool is_in_hollow(const cop_part *part, const cop_part *other, cpVect normal) {
    const cpSegmentShape *line = (const cpSegmentShape *)part->shape;
    double facing = cpvdot(normal, line->tn);
    double rise = cpvdot(line->n, cop_widen(part->onward[cpvcross(line->tn, normal) > 0]));
    return other->type != COP_PART_CIRCLE && fabs(facing) > HOLLOW_COSINE && facing * rise > HOLLOW_RISE &&
           (facing > 0 || part->type == COP_PART_LINK);
}

static bool is_hidden(const cop_part *part, const cop_part *other, cpVect normal) {
    return !part->collider->sensor && cop_part_hides(part, normal) && !is_in_hollow(part, other, normal);
}

/* The normal of the side that faces most nearly that way. */
static cpVect side_towards(const cpShape *shape, cpVect way) {
    if (is_line(shape)) {
        return ((const cpSegmentShape *)shape)->tn;
    }
    const cpPolyShape *polygon = (const cpPolyShape *)shape;
    cpVect best = polygon->planes[0].n;
    for (int i = 1; i < polygon->count; i++) {
        best = cpvdot(polygon->planes[i].n, way) > cpvdot(best, way) ? polygon->planes[i].n : best;
    }
    return best;
}

double cop_part_extent(const cop_part *part, cpVect way) {
    const cpCircleShape *circle = (const cpCircleShape *)part->shape;
    return part->type == COP_PART_CIRCLE ? cpvdot(circle->tc, way) + circle->r : farthest_along(part->shape, way);
}

bool cop_part_has_side(const cop_part *part, cpVect normal) {
    return part->type != COP_PART_CIRCLE && fabs(cpvcross(side_towards(part->shape, normal), normal)) < SQUARE_ON;
}

/* Things rest a little way into a floor, and so meet the very corner of the next piece of it. */
static bool is_graze(const cop_part *a, const cop_part *b, const cop_manifold *manifold) {
    double graze = GRAZE * a->body->world->slop;
    if (a->type == COP_PART_CIRCLE || b->type == COP_PART_CIRCLE ||
        (manifold->count == 2 &&
         fabs(cpvcross(cpvsub(manifold->points[1].at, manifold->points[0].at), manifold->normal)) > graze)) {
        return false;
    }
    cpVect axis = side_towards(a->shape, manifold->normal);
    cpVect other = side_towards(b->shape, cpvneg(manifold->normal));
    axis = fabs(cpvdot(other, manifold->normal)) > fabs(cpvdot(axis, manifold->normal)) ? other : axis;
    for (int i = 0; i < 2; i++) {
        axis = cpvperp(axis);
        if (gap_along(a->shape, b->shape, axis) < -graze && gap_along(a->shape, b->shape, cpvneg(axis)) < -graze) {
            return false;
        }
    }
    return true;
}

bool cop_manifold_is_real(const cop_part *a, const cop_part *b, const cop_manifold *manifold) {
    return manifold->count > 0 && !is_hidden(a, b, manifold->normal) && !is_hidden(b, a, cpvneg(manifold->normal)) &&
           (cop_is_solid_fill_pair(a, b) || !is_graze(a, b, manifold));
}
