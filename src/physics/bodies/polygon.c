/* Splits a polygon into convex pieces: it cuts an ear off, lets the ear take in its neighbours for as long as it stays
 * convex, and goes on with what is left. */
#include "physics/bodies/parts.h"

/* Corners that turn by less, as a sine, are straight. */
#define STRAIGHT 1e-6
#define MIN_SIDE 1e-4

typedef struct ring {
    cpVect points[COP_MAX_POLYGON_POINTS];
    int32_t count;
} ring;

static cpVect at(const ring *outline, int32_t index) {
    return outline->points[(index + outline->count) % outline->count];
}

/* Positive for a clockwise turn. */
static double turn(cpVect a, cpVect b, cpVect c) {
    return cpvcross(cpvsub(b, a), cpvsub(c, b));
}

static void cut(ring *outline, int32_t index) {
    outline->count--;
    memmove(&outline->points[index], &outline->points[index + 1], (size_t)(outline->count - index) * sizeof(cpVect));
}

/* Takes out repeated points, straight corners and spikes with no width. */
static void tidy(ring *outline) {
    for (int32_t i = 0; i < outline->count && outline->count >= 3; i++) {
        cpVect a = at(outline, i - 1);
        cpVect b = at(outline, i);
        cpVect c = at(outline, i + 1);
        if (cpvdist(a, b) < MIN_SIDE || fabs(turn(a, b, c)) <= STRAIGHT * cpvdist(a, b) * cpvdist(b, c)) {
            cut(outline, i);
            i = -1;
        }
    }
}

static bool do_sides_meet(cpVect a, cpVect b, cpVect c, cpVect d) {
    return cpBBIntersects(cpBBExpand(cpBBNewForCircle(a, 0), b), cpBBExpand(cpBBNewForCircle(c, 0), d)) &&
           turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

static bool crosses_itself(const ring *outline) {
    for (int32_t i = 0; i < outline->count; i++) {
        for (int32_t j = i + 2; j < outline->count - (i == 0); j++) {
            if (do_sides_meet(at(outline, i), at(outline, i + 1), at(outline, j), at(outline, j + 1))) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the run of `length` points from `first` is convex, given that it is without its last point, and the
 * triangle which that point adds is empty. */
static bool can_reach(const ring *outline, int32_t first, int32_t length) {
    cpVect a = at(outline, first);
    cpVect b = at(outline, first + length - 2);
    cpVect c = at(outline, first + length - 1);
    if (turn(a, b, c) <= 0 || turn(at(outline, first + length - 3), b, c) <= 0 ||
        turn(c, a, at(outline, first + 1)) <= 0) {
        return false;
    }
    for (int32_t i = length; i < outline->count; i++) {
        cpVect point = at(outline, first + i);
        if (turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0) {
            return false;
        }
    }
    return true;
}

/* Cuts off the longest convex run. Returns false if there is none. */
static bool cut_piece(ring *outline, cop_parts *parts) {
    int32_t first = 0;
    int32_t longest = 0;
    for (int32_t start = 0; start < outline->count && longest < outline->count; start++) {
        int32_t length = 2;
        while (length < outline->count && can_reach(outline, start, length + 1)) {
            length++;
        }
        if (length > longest) {
            first = start;
            longest = length;
        }
        start += length - 2;
    }
    if (longest < 3) {
        return false;
    }
    cop_vec2 piece[COP_MAX_POLYGON_POINTS];
    for (int32_t i = 0; i < longest; i++) {
        piece[i] = cop_narrow(at(outline, first + i));
    }
    cop_parts_add(parts, COP_PART_POLYGON, piece, longest, 0);
    ring rest = {.count = outline->count - longest + 2};
    for (int32_t i = 0; i < rest.count; i++) {
        rest.points[i] = at(outline, first + longest - 1 + i);
    }
    *outline = rest;
    tidy(outline);
    return true;
}

const char *cop_parts_add_polygon(cop_parts *parts, const cop_vec2 *points, int32_t count) {
    double area = 0;
    for (int32_t i = 0; i < count; i++) {
        area += turn(cop_widen(points[0]), cop_widen(points[i]), cop_widen(points[(i + 1) % count]));
    }
    ring outline = {.count = count};
    for (int32_t i = 0; i < count; i++) {
        outline.points[i] = cop_widen(points[area < 0 ? count - 1 - i : i]);
    }
    tidy(&outline);
    if (outline.count < 3) {
        return "the polygon has no area";
    }
    bool sound = !crosses_itself(&outline);
    while (sound && outline.count >= 3) {
        sound = cut_piece(&outline, parts);
    }
    return sound ? NULL : "the polygon crosses or touches itself; put its points in order round its outline";
}
