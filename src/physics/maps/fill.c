/* Finds the way out of a wall, by looking for its edges in a box that grows until the best of them is certain. */
#include "physics/maps/fill.h"

/* In slops. Of two ways out that are as long, the one that leads up wins by this much. */
#define UPWARD_LEAD 0.5
/* Also in slops: deeper than anything rests. */
#define SUNK 2.0
/* How much farther a part goes, in about its own sizes, to avoid a hole that is too small for it. */
#define CRAMPED_DETOUR 8.0

typedef struct way_out {
    const cop_part *fill;
    const cop_part *buried; /* Or null, for a point. */
    cpVect from;
    cpVect normal, point;
    double length;
} way_out;

/* It goes by the shape, which a search for an impact moves away from its body. */
static cpVect middle_of(const cop_part *part) {
    if (part->shape->klass->type != CP_POLY_SHAPE) {
        return cpBBCenter(part->shape->bb);
    }
    const cpPolyShape *polygon = (const cpPolyShape *)part->shape;
    cpVect sum = cpvzero;
    for (int i = 0; i < polygon->count; i++) {
        sum = cpvadd(sum, polygon->planes[i].v0);
    }
    return cpvmult(sum, 1.0 / polygon->count);
}

/* How far the part reaches that way from its middle. */
static double reach_along(const cop_part *part, cpVect way) {
    return cop_part_extent(part, way) - cpvdot(middle_of(part), way);
}

static bool is_inside(const cop_part *fill, cpVect point) {
    cop_box_search search;
    cop_box_search_begin(&search, cop_body_tree(fill->body), cpBBNewForCircle(point, 0), cpvzero, UINT32_MAX);
    for (const cop_part *part; (part = cop_box_search_next(&search));) {
        if (part->type == COP_PART_FILL && part->collider == fill->collider &&
            cpShapePointQuery(part->shape, point, NULL) <= 0) {
            return true;
        }
    }
    return false;
}

/* How much worse a way out is for the wall that the part would meet there: beside it, or all round it. */
static double detour_for(const way_out *best, cpVect point, cpVect normal) {
    const double nearly = 0.9;
    const cop_part *part = best->buried;
    double half_width = reach_along(part, cpvperp(normal));
    cpVect out = cpvmult(normal, reach_along(part, cpvneg(normal)));
    cpVect aside = cpvmult(cpvperp(normal), nearly * half_width);
    cpVect middle = cpvadd(point, out);
    int sides = is_inside(best->fill, cpvadd(middle, aside)) + is_inside(best->fill, cpvsub(middle, aside));
    if (sides == 2 || is_inside(best->fill, middle) || is_inside(best->fill, cpvadd(middle, cpvmult(out, nearly)))) {
        return CRAMPED_DETOUR * (part->reach + part->core);
    }
    return sides * 2 * half_width;
}

/* `sign` is 1 from inside the outline, and -1 from outside. */
static void consider(way_out *best, const cop_part *edge, double sign) {
    const cpSegmentShape *line = (const cpSegmentShape *)edge->shape;
    double slop = edge->body->world->slop;
    cpVect point = cpClosetPointOnSegment(best->from, line->ta, line->tb);
    cpVect way = cpvsub(point, best->from);
    double length = cpvlength(way);
    if (sign * cpvdot(way, line->tn) < -slop / 1000) {
        return;
    }
    cpVect normal = length > slop / 1000 ? cpvmult(way, sign / length) : line->tn;
    if (best->buried) {
        length += reach_along(best->buried, cpvneg(line->tn)) +
                  UPWARD_LEAD * slop * (1 - cpvdot(normal, cop_body_up(best->buried->body)));
        /* It looks from a little way along the edge, as its very end is in the wall that turns off there. */
        if (length < best->length) {
            length += detour_for(best, cpvlerpconst(point, cpBBCenter(edge->shape->bb), slop), line->tn);
        }
    }
    if (length < best->length) {
        *best = (way_out){best->fill, best->buried, best->from, normal, point, length};
    }
}

static bool search_edges(way_out *best, double sign) {
    const cop_part *fill = best->fill;
    const cop_box_tree *tree = cop_body_tree(fill->body);
    best->length = HUGE_VAL;
    double radius = cpfmax(fill->core, fill->body->world->slop);
    for (bool certain = false; !certain;) {
        cpBB box = cpBBNewForCircle(best->from, radius);
        cop_box_search search;
        cop_box_search_begin(&search, tree, box, cpvzero, COP_LEAF_EDGE);
        for (const cop_part *edge; (edge = cop_box_search_next(&search));) {
            if (edge->collider == fill->collider) {
                consider(best, edge, sign);
            }
        }
        certain =
            best->length <= radius || !(radius < HUGE_VAL) || cpBBContainsBB(box, cop_box_tree_box(tree, tree->root));
        radius = cpfmin(2 * radius, best->length);
    }
    return best->length < HUGE_VAL;
}

bool cop_fill_find_surface(const cop_part *part, cpVect from, cpVect *point, cpVect *normal) {
    way_out best = {.fill = part, .from = from};
    if (!search_edges(&best, is_inside(part, from) ? 1 : -1)) {
        return false;
    }
    *point = best.point;
    *normal = best.normal;
    return true;
}

/* The normal is out of the fill, and the point is on the other part. */
static void measure(const cop_part *fill, const cop_part *other, cop_manifold *manifold) {
    *manifold = (cop_manifold){.gap = COP_REACH};
    if (fill->collider->one_way || !fill->leaf) {
        return;
    }
    cpVect middle = middle_of(other);
    cpPointQueryInfo nearest;
    if (cpShapePointQuery(fill->shape, middle, &nearest) > 0) {
        *manifold = (cop_manifold){.normal = nearest.gradient, .gap = nearest.distance};
        return;
    }
    /* All the parts of a body that is buried go the same way. */
    cpVect center = other->body->solid.p;
    bool is_off_center = cpvdistsq(center, middle) > other->body->world->slop * other->body->world->slop;
    way_out best = {.fill = fill, .buried = other, .from = is_off_center && is_inside(fill, center) ? center : middle};
    if (!search_edges(&best, 1)) {
        return;
    }
    cpVect deepest = cpvsub(middle, cpvmult(best.normal, reach_along(other, cpvneg(best.normal))));
    double gap = cpfmin(cpvdot(cpvsub(deepest, best.point), best.normal), -other->core);
    *manifold = (cop_manifold){.normal = best.normal, .gap = gap, .count = 1, .points = {{deepest, gap}}};
}

static void turn_round(cop_manifold *manifold) {
    manifold->normal = cpvneg(manifold->normal);
    manifold->points[0].at = cpvadd(manifold->points[0].at, cpvmult(manifold->normal, manifold->gap));
}

void cop_fill_measure(const cop_part *a, const cop_part *b, cop_manifold *manifold) {
    if (a->type == COP_PART_FILL) {
        measure(a, b, manifold);
    } else {
        measure(b, a, manifold);
        turn_round(manifold);
    }
}

void cop_edge_mend_measure(const cop_part *a, const cop_part *b, cop_manifold *manifold) {
    const cop_part *edge = a->type == COP_PART_EDGE ? a : b;
    const cop_part *other = edge == a ? b : a;
    double slop = edge->body->world->slop;
    if (edge->type != COP_PART_EDGE || manifold->gap > -SUNK * slop || edge->collider->one_way ||
        edge->collider->sensor || other->collider->sensor) {
        return;
    }
    cpVect middle = middle_of(other);
    if (is_inside(edge, middle)) {
        *manifold = (cop_manifold){0};
        return;
    }
    const cpSegmentShape *line = (const cpSegmentShape *)edge->shape;
    cpVect normal = edge == a ? manifold->normal : cpvneg(manifold->normal);
    double height = cpvdot(cpvsub(middle, line->ta), line->tn);
    cpVect foot = cpvsub(middle, cpvmult(line->tn, height));
    if (height >= 0 && cpvdot(cpvsub(foot, line->ta), cpvsub(foot, line->tb)) <= slop * slop &&
        cop_part_hides(edge, normal)) {
        double gap = height - reach_along(other, cpvneg(line->tn));
        *manifold = (cop_manifold){line->tn, gap, 1, {{cpvadd(foot, cpvmult(line->tn, gap)), gap}}};
        if (edge == b) {
            turn_round(manifold);
        }
    }
}
