/* Points are rounded to a fine grid, so that sides on one line are found exactly. Along each line, sides that run
 * against each other cancel, and those that follow each other join. Each edge that is left then learns its neighbours,
 * which is what keeps bodies from catching at its ends. */
#include "physics/maps/outline.h"

#include <stdlib.h>

enum { GRID = 8 };

typedef struct edge {
    cop_outline_point before, from, to, after;
} edge;

typedef COP_ARRAY(edge) edges;
typedef COP_ARRAY(cop_sort_item) sort_items;

static cop_outline_point snap(cop_vec2 point) {
    return (cop_outline_point){(int32_t)floor((double)point.x * GRID + 0.5),
                               (int32_t)floor((double)point.y * GRID + 0.5)};
}

static cpVect unsnap(cop_outline_point point) {
    return cpv((double)point.x / GRID, (double)point.y / GRID);
}

static int32_t common_divisor(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

void cop_outline_add_side(cop_collider_outline *outline, cop_vec2 from, cop_vec2 to) {
    cop_outline_point start = snap(from);
    cop_outline_point end = snap(to);
    cop_outline_point way = {end.x - start.x, end.y - start.y};
    int32_t divisor = common_divisor(abs(way.x), abs(way.y));
    if (divisor == 0) {
        return;
    }
    divisor = way.x < 0 || (way.x == 0 && way.y < 0) ? -divisor : divisor;
    way = (cop_outline_point){way.x / divisor, way.y / divisor};
    outline->starved |= !cop_array_push(outline->core, &outline->ends, (cop_side_end){start, way, 1}) ||
                        !cop_array_push(outline->core, &outline->ends, (cop_side_end){end, way, -1});
}

void cop_outline_add_polygon(cop_collider_outline *outline, const cop_vec2 *points, size_t count) {
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        area += cpvcross(cop_widen(points[i]), cop_widen(points[(i + 1) % count]));
    }
    for (size_t i = 0; i < count; i++) {
        cop_outline_add_side(outline, points[(i + (area < 0)) % count], points[(i + (area >= 0)) % count]);
    }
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

/* The count is back at zero by the end of each line. */
static bool find_edges(cop_core *core, const cop_sort_item *items, uint32_t count, edges *found) {
    int32_t running = 0;
    int way = 0;
    cop_outline_point start = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        const cop_side_end *end = items[i].object;
        running += end->change;
        int new_way = (running > 0) - (running < 0);
        if (new_way == way || (i + 1 < count && is_same_place(end, items[i + 1].object))) {
            continue;
        }
        cop_outline_point from = way > 0 ? start : end->point;
        cop_outline_point to = way > 0 ? end->point : start;
        if (way != 0 && !cop_array_push(core, found, (edge){from, from, to, to})) {
            return false;
        }
        way = new_way;
        start = end->point;
    }
    return true;
}

static cpVect heading_of(const edge *side) {
    return cpvnormalize(cpvsub(unsnap(side->to), unsnap(side->from)));
}

/* Where solids meet at a corner there are two ways on. The left one seals the gap. */
static void link_edges(edges *all, cop_sort_item *items) {
    for (uint32_t i = 0; i < all->count; i++) {
        items[i] = (cop_sort_item){.key = key_of(all->items[i].from), .object = &all->items[i]};
    }
    cop_sort(items, all->count);
    for (uint32_t i = 0; i < all->count; i++) {
        edge *side = &all->items[i];
        uint32_t low = 0;
        for (uint32_t high = all->count; low < high;) {
            uint32_t middle = low + (high - low) / 2;
            bool is_before = items[middle].key < key_of(side->to);
            low = is_before ? middle + 1 : low;
            high = is_before ? high : middle;
        }
        edge *next = NULL;
        for (; low < all->count && items[low].key == key_of(side->to); low++) {
            edge *other = items[low].object;
            if (!next || cpvcross(heading_of(side), heading_of(other)) < cpvcross(heading_of(side), heading_of(next))) {
                next = other;
            }
        }
        if (next) {
            side->after = next->to;
            next->before = side->from;
        }
    }
}

void cop_outline_finish(cop_collider_outline *outline, bool tops_only, cop_parts *parts) {
    cop_core *core = outline->core;
    sort_items items = {0};
    edges found = {0};
    uint32_t count = outline->ends.count;
    parts->starved |= outline->starved || !cop_array_reserve(core, &items, 2 * (size_t)count);
    if (!parts->starved && items.items) {
        sort_ends(outline->ends.items, items.items, count);
        parts->starved = !find_edges(core, items.items, count, &found);
        link_edges(&found, items.items);
    }
    for (uint32_t i = 0; i < found.count; i++) {
        edge side = found.items[i];
        if (!tops_only || side.to.x > side.from.x) {
            const cop_vec2 points[] = {cop_narrow(unsnap(side.before)), cop_narrow(unsnap(side.from)),
                                       cop_narrow(unsnap(side.to)), cop_narrow(unsnap(side.after))};
            cop_parts_add(parts, COP_PART_EDGE, points, 4, 0);
        }
    }
    cop_array_free(core, &items);
    cop_array_free(core, &found);
    cop_array_free(core, &outline->ends);
}
