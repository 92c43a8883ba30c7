/* Points are rounded to a fine grid, so that sides on one line are found exactly. Along each line, sides that run
 * against each other cancel, and those that follow each other join. Each edge that is left then learns its neighbours,
 * which is what keeps bodies from catching at its ends. Last, what lies inside another polygon is cut out. */
#include "physics/maps/outline.h"

#include <stdlib.h>

#include "physics/maps/layer_shapes.h"

/* In steps of the grid. The points that an edge is given before and after it are at least this far from its ends. */
enum { LEAST_STEP = 8 * COP_MAP_GRID };
/* In pixels. An edge is hidden where the line this far outside it is covered, which closes the cracks that rounding
 * leaves. That line is also covered for a little way in any sharp hollow, where the edge is not to be cut. */
#define OUTSIDE (0.9 / COP_MAP_GRID)
#define SHORTEST_CUT (2.5 * OUTSIDE)

static cop_outline_point snap(cpVect point) {
    return (cop_outline_point){(int32_t)floor(point.x * COP_MAP_GRID + 0.5),
                               (int32_t)floor(point.y * COP_MAP_GRID + 0.5)};
}

static cpVect unsnap(cop_outline_point point) {
    return cpv((double)point.x / COP_MAP_GRID, (double)point.y / COP_MAP_GRID);
}

static int32_t common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

void cop_outline_add_side(cop_collider_outline *outline, cpVect from, cpVect to, bool wanted) {
    cop_outline_point start = snap(from);
    cop_outline_point end = snap(to);
    cop_outline_point way = {end.x - start.x, end.y - start.y};
    int32_t divisor = common_divisor(abs(way.x), abs(way.y));
    if (divisor == 0) {
        return;
    }
    divisor = way.x < 0 || (way.x == 0 && way.y < 0) ? -divisor : divisor;
    way = (cop_outline_point){way.x / divisor, way.y / divisor};
    outline->starved |= !cop_array_push(outline->core, &outline->ends, (cop_side_end){start, way, 1, wanted}) ||
                        !cop_array_push(outline->core, &outline->ends, (cop_side_end){end, way, -1, wanted});
}

void cop_outline_add_polygon(cop_collider_outline *outline, const cop_vec2 *points, uint32_t count, cpVect origin,
                             bool wanted) {
    double area = 0;
    for (uint32_t i = 0; i < count; i++) {
        area += cpvcross(cop_widen(points[i]), cop_widen(points[(i + 1) % count]));
    }
    for (uint32_t i = 0; i < count; i++) {
        cop_outline_add_side(outline, cpvadd(origin, cop_widen(points[(i + (area < 0)) % count])),
                             cpvadd(origin, cop_widen(points[(i + (area >= 0)) % count])), wanted);
    }
}

void cop_outline_add_cover(cop_collider_outline *outline, cop_outline_cover cover) {
    outline->starved |= !cop_array_push(outline->core, &outline->covers, cover);
}

static uint64_t key_of(cop_outline_point point) {
    return (uint64_t)cop_sort_key_int(point.x) << 32 | cop_sort_key_int(point.y);
}

/* Which of the parallel lines it is on. */
static uint64_t line_of(const cop_side_end *end) {
    return (uint64_t)((int64_t)end->direction.x * end->point.y - (int64_t)end->direction.y * end->point.x);
}

/* The sort is stable, so three of them order the ends by direction, by line, and along the line. */
static void sort_ends(cop_side_end *ends, cop_sort_item *items, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (cop_sort_item){.key = key_of(ends[i].point), .object = &ends[i]};
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        items[i].key = line_of(items[i].object);
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        items[i].key = key_of(((const cop_side_end *)items[i].object)->direction);
    }
    cop_sort(items, count);
}

static bool is_same_place(const cop_side_end *a, const cop_side_end *b) {
    return key_of(a->point) == key_of(b->point) && key_of(a->direction) == key_of(b->direction);
}

static int sign_of(int32_t count) {
    return (count > 0) - (count < 0);
}

/* The step does not depend on the edge's length, so an edge stays the same when its neighbour only grows. */
static cop_outline_edge edge_between(cop_outline_point start, const cop_side_end *end, int way, bool wanted) {
    int32_t times = way * (1 + LEAST_STEP / COP_MAX(abs(end->direction.x), abs(end->direction.y)));
    return (cop_outline_edge){.from = way > 0 ? start : end->point,
                              .to = way > 0 ? end->point : start,
                              .step = {end->direction.x * times, end->direction.y * times},
                              .wanted = wanted};
}

/* The counts are back at zero by the end of each line. */
static bool find_edges(cop_collider_outline *outline) {
    const cop_sort_item *items = outline->sorted.items;
    uint32_t count = outline->ends.count;
    int32_t running = 0;
    int32_t running_wanted = 0;
    int way = 0;
    bool wanted = false;
    cop_outline_point start = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        const cop_side_end *end = items[i].object;
        running += end->change;
        running_wanted += end->wanted ? end->change : 0;
        bool now_wanted = running != 0 && sign_of(running_wanted) == sign_of(running);
        if ((sign_of(running) == way && now_wanted == wanted) ||
            (i + 1 < count && is_same_place(end, items[i + 1].object))) {
            continue;
        }
        if (way != 0 && !cop_array_push(outline->core, &outline->edges, edge_between(start, end, way, wanted))) {
            return false;
        }
        way = sign_of(running);
        wanted = now_wanted;
        start = end->point;
    }
    return true;
}

/* It rises from -2 to 2 as the turn from one edge to the next goes from hard left to hard right. */
static double turn_between(const cop_outline_edge *first, const cop_outline_edge *second) {
    cpVect a = cpvnormalize(unsnap(first->step));
    cpVect b = cpvnormalize(unsnap(second->step));
    return (cpvcross(a, b) < 0 ? -1 : 1) * (1 - cpvdot(a, b));
}

/* Where solids meet at a corner there are two ways on. The left one seals the gap. */
static void link_edges(cop_outline_edge *edges, uint32_t count, cop_sort_item *items) {
    for (uint32_t i = 0; i < count; i++) {
        items[i] = (cop_sort_item){.key = key_of(edges[i].from), .object = &edges[i]};
    }
    cop_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        cop_outline_edge *side = &edges[i];
        uint32_t low = 0;
        for (uint32_t high = count; low < high;) {
            uint32_t middle = low + (high - low) / 2;
            bool is_before = items[middle].key < key_of(side->to);
            low = is_before ? middle + 1 : low;
            high = is_before ? high : middle;
        }
        cop_outline_edge *next = NULL;
        for (; low < count && items[low].key == key_of(side->to); low++) {
            cop_outline_edge *other = items[low].object;
            if (!next || turn_between(side, other) < turn_between(side, next)) {
                next = other;
            }
        }
        if (next) {
            /* Nothing can touch the very corner of a hollow, so there both edges go straight on, out of sight. */
            bool hollow = turn_between(side, next) < 0;
            side->after = hollow ? side->step : next->step;
            next->before = hollow ? next->step : side->step;
        }
    }
}

static bool plant_covers(cop_collider_outline *outline) {
    cop_box_tree *tree = &outline->tree;
    tree->branches.count = tree->root = tree->first_free = 0;
    if (outline->covers.count > 0 && !cop_box_tree_reserve(outline->core, tree, outline->covers.count)) {
        return false;
    }
    for (uint32_t i = 0; i < outline->covers.count; i++) {
        cop_outline_cover *cover = &outline->covers.items[i];
        cpBB box = cpBBNewForCircle(cop_widen(cover->points[0]), 0);
        for (uint32_t j = 1; j < cover->count; j++) {
            box = cpBBExpand(box, cop_widen(cover->points[j]));
        }
        cop_box_tree_insert(tree, cpBBOffset(box, cover->origin), 1, cover);
    }
    return true;
}

/* Distances along a line. */
typedef struct span {
    double from, to;
} span;

static span covered_span(const cop_outline_cover *cover, cpVect start, cpVect heading, double length) {
    span covered = {0, length};
    start = cpvsub(start, cover->origin);
    for (uint32_t i = 0; i < cover->count; i++) {
        cpVect corner = cop_widen(cover->points[i]);
        cpVect outward = cpvrperp(cpvsub(cop_widen(cover->points[(i + 1) % cover->count]), corner));
        double gap = cpvdot(outward, cpvsub(start, corner));
        double closing = -cpvdot(outward, heading);
        if (closing > 0) {
            covered.from = cpfmax(covered.from, gap / closing);
        } else if (closing < 0) {
            covered.to = cpfmin(covered.to, gap / closing);
        } else if (gap > 0) {
            covered.to = 0;
        }
    }
    return covered;
}

/* An end that has been cut goes straight on, out of sight. */
static void add_span(const cop_outline_edge *edge, span kept, double length, cop_parts *parts) {
    if (kept.to - kept.from < cpfmin(SHORTEST_CUT, length)) {
        return;
    }
    bool cut_start = kept.from > SHORTEST_CUT;
    bool cut_end = kept.to < length - SHORTEST_CUT;
    cpVect from = cpvlerp(unsnap(edge->from), unsnap(edge->to), cut_start ? kept.from / length : 0);
    cpVect to = cpvlerp(unsnap(edge->from), unsnap(edge->to), cut_end ? kept.to / length : 1);
    const cop_vec2 points[] = {cop_narrow(cpvsub(from, unsnap(cut_start ? edge->step : edge->before))),
                               cop_narrow(from), cop_narrow(to),
                               cop_narrow(cpvadd(to, unsnap(cut_end ? edge->step : edge->after)))};
    if (points[1].x != points[2].x || points[1].y != points[2].y) {
        cop_parts_add(parts, COP_PART_EDGE, points, 4, 0);
    }
}

static void add_uncovered(cop_collider_outline *outline, const cop_outline_edge *edge, cop_parts *parts) {
    cpVect way = cpvsub(unsnap(edge->to), unsnap(edge->from));
    double length = cpvlength(way);
    cpVect heading = cpvmult(way, 1 / length);
    cpVect start = cpvadd(unsnap(edge->from), cpvmult(cpvrperp(heading), OUTSIDE));
    cop_sort_item *items = outline->sorted.items;
    uint32_t count = 0;
    cop_box_search search;
    cop_box_search_begin(&search, &outline->tree, cpBBNewForCircle(start, 0), way, 1);
    for (cop_outline_cover *cover; (cover = cop_box_search_next(&search));) {
        span covered = covered_span(cover, start, heading, length);
        if (covered.to > covered.from) {
            items[count++] = (cop_sort_item){.key = cop_sort_key_float((float)covered.from), .object = cover};
        }
    }
    cop_sort(items, count);
    double reached = 0;
    for (uint32_t i = 0; i < count; i++) {
        span covered = covered_span(items[i].object, start, heading, length);
        add_span(edge, (span){reached, covered.from}, length, parts);
        reached = cpfmax(reached, covered.to);
    }
    add_span(edge, (span){reached, length}, length, parts);
}

void cop_outline_finish(cop_collider_outline *outline, bool tops_only, cop_parts *parts) {
    size_t most = COP_MAX(outline->ends.count, outline->covers.count);
    parts->starved |=
        outline->starved || !cop_array_reserve(outline->core, &outline->sorted, 2 * most) || !plant_covers(outline);
    if (!parts->starved && outline->ends.count > 0) {
        sort_ends(outline->ends.items, outline->sorted.items, outline->ends.count);
        parts->starved = !find_edges(outline);
        link_edges(outline->edges.items, outline->edges.count, outline->sorted.items);
    }
    for (uint32_t i = 0; i < outline->edges.count; i++) {
        const cop_outline_edge *edge = &outline->edges.items[i];
        if (edge->wanted && (!tops_only || edge->to.x > edge->from.x)) {
            add_uncovered(outline, edge, parts);
        }
    }
    outline->ends.count = outline->covers.count = outline->edges.count = 0;
    outline->starved = false;
}

void cop_outline_free(cop_collider_outline *outline) {
    cop_array_free(outline->core, &outline->ends);
    cop_array_free(outline->core, &outline->covers);
    cop_array_free(outline->core, &outline->edges);
    cop_array_free(outline->core, &outline->sorted);
    cop_box_tree_free(outline->core, &outline->tree);
}
