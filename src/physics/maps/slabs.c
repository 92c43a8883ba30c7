/* A line goes over the polygon from left to right. The sides that it crosses make pairs from the top down, with the
 * inside between the two of each. A slab is cut off whenever a side's partner changes. */
#include "physics/maps/slabs.h"

/* How many sides the line may cross, on average. */
enum { MAX_CROSSINGS = 256 };
#define ROUNDING 1e-6

typedef struct side {
    cpVect left, right;
    const struct side *floor; /* Its partner, while it is the top of a slab, */
    double since;             /* and where that slab began. */
} side;

typedef struct slicer {
    cop_parts *parts;
    cop_sort_item *crossed; /* From the top down. */
    uint32_t count;
} slicer;

static double y_at(const side *line, double x) {
    return line->left.y + (line->right.y - line->left.y) * (x - line->left.x) / (line->right.x - line->left.x);
}

static void set_floor(const slicer *self, side *top, const side *floor, double x) {
    if (top->floor == floor) {
        return;
    }
    if (top->floor) {
        const cop_vec2 corners[] = {
            cop_narrow(cpv(top->since, y_at(top, top->since))), cop_narrow(cpv(x, y_at(top, x))),
            cop_narrow(cpv(x, cpfmax(y_at(top->floor, x), y_at(top, x)))),
            cop_narrow(cpv(top->since, cpfmax(y_at(top->floor, top->since), y_at(top, top->since))))};
        cop_parts_add_polygon(self->parts, corners, 4);
    }
    top->floor = floor;
    top->since = x;
}

/* Leaves behind the sides that end at `x`, and returns where the next one does. */
static double pass(slicer *self, double x) {
    uint32_t kept = 0;
    double next = HUGE_VAL;
    for (uint32_t i = 0; i < self->count; i++) {
        side *line = self->crossed[i].object;
        if (line->right.x > x) {
            self->crossed[kept++].object = line;
            next = cpfmin(next, line->right.x);
        } else {
            set_floor(self, line, NULL, x);
        }
    }
    self->count = kept;
    return next;
}

/* Returns false if two sides cross between those places. */
static bool pair_up(slicer *self, double from, double to) {
    for (uint32_t i = 0; i < self->count; i++) {
        double y = y_at(self->crossed[i].object, (from + to) / 2);
        self->crossed[i].key = (uint64_t)((y + 2 * COP_REACH) / ROUNDING);
    }
    cop_sort(self->crossed, self->count);
    for (uint32_t i = 0; i < self->count; i++) {
        side *line = self->crossed[i].object;
        const side *next = i + 1 < self->count ? self->crossed[i + 1].object : NULL;
        if (next && (y_at(next, from) < y_at(line, from) - ROUNDING || y_at(next, to) < y_at(line, to) - ROUNDING)) {
            return false;
        }
        set_floor(self, line, i % 2 == 0 ? next : NULL, from);
    }
    return true;
}

/* `waiting` is sorted by the sides' left ends. */
static bool slice(slicer *self, const cop_sort_item *waiting, uint32_t count) {
    uint64_t crossings = 0;
    uint32_t begun = 0;
    for (double x = ((const side *)waiting[0].object)->left.x; x < HUGE_VAL;) {
        while (begun < count && ((const side *)waiting[begun].object)->left.x <= x) {
            self->crossed[self->count++] = waiting[begun++];
        }
        double next = pass(self, x);
        next = begun < count ? cpfmin(next, ((const side *)waiting[begun].object)->left.x) : next;
        crossings += self->count;
        if (crossings > (uint64_t)count * MAX_CROSSINGS || !pair_up(self, x, next)) {
            return false;
        }
        x = next;
    }
    return true;
}

static bool add_slabs(cop_parts *parts, const cop_vec2 *points, uint32_t count) {
    COP_ARRAY(side) sides = {0};
    COP_ARRAY(cop_sort_item) items = {0};
    parts->starved |=
        !cop_array_reserve(parts->core, &sides, count) || !cop_array_reserve(parts->core, &items, 3 * (size_t)count);
    for (uint32_t i = 0; i < count && sides.items && items.items; i++) {
        cop_vec2 a = points[i];
        cop_vec2 b = points[(i + 1) % count];
        if (a.x != b.x) {
            sides.items[sides.count] =
                (side){.left = cop_widen(a.x < b.x ? a : b), .right = cop_widen(a.x < b.x ? b : a)};
            items.items[sides.count] =
                (cop_sort_item){.key = cop_sort_key_float(COP_MIN(a.x, b.x)), .object = &sides.items[sides.count]};
            sides.count++;
        }
    }
    bool sliced = false;
    if (sides.count > 0 && sides.items && items.items) {
        cop_sort(items.items, sides.count);
        sliced = slice(&(slicer){.parts = parts, .crossed = items.items + sides.count}, items.items, sides.count);
    }
    cop_array_free(parts->core, &sides);
    cop_array_free(parts->core, &items);
    return sliced && parts->count > 0;
}

cop_filling cop_parts_fill_polygon(cop_parts *parts, const cop_vec2 *points, uint32_t count) {
    if (count <= COP_MAX_POLYGON_POINTS && !cop_parts_add_polygon(parts, points, (int32_t)count)) {
        return COP_FILLING_EARS;
    }
    if (parts->starved) {
        return COP_FILLING_NONE;
    }
    cop_parts_free(parts);
    return add_slabs(parts, points, count) ? COP_FILLING_SLABS : COP_FILLING_NONE;
}
