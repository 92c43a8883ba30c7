/* Fills an outline: as a fan if it is convex, by cutting off its ears if it is small and simple, or else by a scan. */
#include "base/polygon.h"
#include "nodes/shapes/brush.h"

/* Ears take time as the square of the points, and a scan as the length of the outline. */
enum { MOST_EAR_POINTS = 64 };

static void wind_clockwise(cop_vec2 *points, uint32_t count) {
    float area = 0;
    for (uint32_t i = 2; i < count; i++) {
        area += cop_cross(cop_minus(points[i - 1], points[0]), cop_minus(points[i], points[0]));
    }
    for (uint32_t i = 0; area < 0 && i < count / 2; i++) {
        cop_vec2 first = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = first;
    }
}

/* A pentagram also turns one way only, but it goes round twice. */
static bool is_convex(const cop_vec2 *points, uint32_t count) {
    cop_vec2 before = cop_minus(points[0], points[count - 1]);
    int reversals = 0;
    for (uint32_t i = 0; i < count; i++) {
        cop_vec2 after = cop_minus(points[i + 1 < count ? i + 1 : 0], points[i]);
        if (cop_cross(before, after) < 0) {
            return false;
        }
        reversals += (before.x > 0) != (after.x > 0);
        before = after;
    }
    return reversals <= 2;
}

static bool edges_cross(cop_vec2 a, cop_vec2 b, cop_vec2 c, cop_vec2 d) {
    return (cop_corner_turn(a, b, c) > 0) != (cop_corner_turn(a, b, d) > 0) &&
           (cop_corner_turn(c, d, a) > 0) != (cop_corner_turn(c, d, b) > 0);
}

static bool crosses_itself(const cop_fringe *fringe, uint32_t count) {
    for (uint32_t i = 2; i < count; i++) {
        const cop_fringe *next = &fringe[i + 1 < count ? i + 1 : 0];
        for (uint32_t j = i + 1 < count ? 0 : 1; j + 1 < i; j++) {
            if (edges_cross(fringe[i].inner, next->inner, fringe[j].inner, fringe[j + 1].inner) ||
                edges_cross(fringe[i].outer, next->outer, fringe[j].outer, fringe[j + 1].outer)) {
                return true;
            }
        }
    }
    return false;
}

/* False if rounding has left no ear. */
static bool write_ears(const cop_fringe *fringe, uint32_t count, cop_triangle_room *room) {
    cop_vec2 points[MOST_EAR_POINTS] = {{0}};
    for (uint32_t i = 0; i < count; i++) {
        points[i] = fringe[i].inner;
    }
    cop_polygon left;
    cop_polygon_start(&left, points, (int32_t)count);
    while (left.count > 2) {
        int32_t first = 0;
        while (cop_polygon_ear(&left, first, 3) < 3) {
            if (++first == left.count) {
                return false;
            }
        }
        cop_room_add_triangle(room, cop_polygon_index(&left, first), cop_polygon_index(&left, first + 1),
                              cop_polygon_index(&left, first + 2));
        cop_polygon_cut(&left, first, 3);
    }
    return true;
}

static bool fill_with_triangles(cop_brush *brush, cop_vec2 *points, uint32_t count) {
    wind_clockwise(points, count);
    bool convex = is_convex(points, count);
    if (!convex && count > MOST_EAR_POINTS) {
        return false;
    }
    cop_fringe *fringe = cop_scratch_take(&brush->scratch, count, sizeof *fringe);
    if (!fringe || !cop_fringe_make(points, count, 0, fringe) || (!convex && crosses_itself(fringe, count))) {
        return false;
    }
    cop_triangle_room room = cop_queue_reserve_triangles(brush->queue, 2 * count, 9 * count);
    if (!room.vertices) {
        return true;
    }
    if (convex) {
        cop_room_add_fan(&room, 0, count);
    } else if (!write_ears(fringe, count, &room)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        room.vertices[i] = cop_brush_vertex(brush, fringe[i].inner, 1);
    }
    cop_fringe_write(brush, fringe, 0, count, count, &room);
    cop_brush_commit(brush, &room, 2 * count);
    return true;
}

void cop_brush_fill(cop_brush *brush, cop_outline *outline) {
    if (outline->count >= 3 && (brush->prefers_quads || !fill_with_triangles(brush, outline->points, outline->count))) {
        cop_brush_scan(brush, outline->points, outline->count, 1, 1);
    }
}
