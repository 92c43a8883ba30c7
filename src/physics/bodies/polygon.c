/* Splits a polygon into convex pieces, by cutting off its largest ear until nothing is left. */
#include "base/polygon.h"

#include "physics/bodies/parts.h"

/* Corners that turn by less, as a sine, are straight. */
#define STRAIGHT 1e-6
#define MIN_SIDE 1e-4

_Static_assert(COP_MAX_POLYGON_POINTS <= COP_MAX_POLYGON_CORNERS, "a collider's polygon must fit");

static double distance(cop_vec2 a, cop_vec2 b) {
    return cpvdist(cop_widen(a), cop_widen(b));
}

/* Takes out repeated points, straight corners and spikes with no width. */
static void tidy(cop_polygon *outline) {
    for (int32_t i = 0; i < outline->count && outline->count >= 3; i++) {
        cop_vec2 a = cop_polygon_point(outline, i - 1);
        cop_vec2 b = cop_polygon_point(outline, i);
        cop_vec2 c = cop_polygon_point(outline, i + 1);
        if (distance(a, b) < MIN_SIDE || fabs(cop_corner_turn(a, b, c)) <= STRAIGHT * distance(a, b) * distance(b, c)) {
            outline->count--;
            memmove(&outline->corners[i], &outline->corners[i + 1], (size_t)(outline->count - i));
            i = -1;
        }
    }
}

static cpBB bounds_of(cop_vec2 a, cop_vec2 b) {
    return cpBBExpand(cpBBNewForCircle(cop_widen(a), 0), cop_widen(b));
}

static bool do_sides_meet(const cop_polygon *outline, int32_t one, int32_t other) {
    cop_vec2 a = cop_polygon_point(outline, one);
    cop_vec2 b = cop_polygon_point(outline, one + 1);
    cop_vec2 c = cop_polygon_point(outline, other);
    cop_vec2 d = cop_polygon_point(outline, other + 1);
    return cpBBIntersects(bounds_of(a, b), bounds_of(c, d)) &&
           cop_corner_turn(a, b, c) * cop_corner_turn(a, b, d) <= 0 &&
           cop_corner_turn(c, d, a) * cop_corner_turn(c, d, b) <= 0;
}

static bool crosses_itself(const cop_polygon *outline) {
    for (int32_t i = 0; i < outline->count; i++) {
        for (int32_t j = i + 2; j < outline->count - (i == 0); j++) {
            if (do_sides_meet(outline, i, j)) {
                return true;
            }
        }
    }
    return false;
}

/* Returns false if there is no ear. */
static bool cut_piece(cop_polygon *outline, cop_parts *parts) {
    int32_t first = 0;
    int32_t longest = 0;
    for (int32_t start = 0; start < outline->count && longest < outline->count; start++) {
        int32_t length = cop_polygon_ear(outline, start, outline->count);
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
        piece[i] = cop_polygon_point(outline, first + i);
    }
    cop_parts_add(parts, COP_PART_POLYGON, piece, longest, 0);
    cop_polygon_cut(outline, first, longest);
    tidy(outline);
    return true;
}

const char *cop_parts_add_polygon(cop_parts *parts, const cop_vec2 *points, int32_t count) {
    cop_polygon outline;
    cop_polygon_start(&outline, points, count);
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
