/* Finds ears, and cuts them off. */
#include "base/polygon.h"

#include <string.h>

void cop_polygon_start(cop_polygon *polygon, const cop_vec2 *points, int32_t count) {
    double area = 0;
    for (int32_t i = 2; i < count; i++) {
        area += cop_corner_turn(points[0], points[i - 1], points[i]);
    }
    polygon->points = points;
    polygon->count = count;
    for (int32_t i = 0; i < count; i++) {
        polygon->corners[i] = (uint8_t)(area < 0 ? count - 1 - i : i);
    }
}

/* Whether `length` corners from `first` make an ear, given that they do without the last of them. */
static bool can_reach(const cop_polygon *polygon, int32_t first, int32_t length) {
    cop_vec2 a = cop_polygon_point(polygon, first);
    cop_vec2 b = cop_polygon_point(polygon, first + length - 2);
    cop_vec2 c = cop_polygon_point(polygon, first + length - 1);
    /* A triangle with no area still counts, or a straight corner could never be cut off. */
    if (cop_corner_turn(a, b, c) < 0) {
        return false;
    }
    if (length > 3 && (cop_corner_turn(cop_polygon_point(polygon, first + length - 3), b, c) <= 0 ||
                       cop_corner_turn(c, a, cop_polygon_point(polygon, first + 1)) <= 0)) {
        return false;
    }
    for (int32_t i = length; i < polygon->count; i++) {
        cop_vec2 point = cop_polygon_point(polygon, first + i);
        if (cop_corner_turn(c, a, point) >= 0 && cop_corner_turn(a, b, point) >= 0 &&
            cop_corner_turn(b, c, point) >= 0) {
            return false;
        }
    }
    return true;
}

int32_t cop_polygon_ear(const cop_polygon *polygon, int32_t first, int32_t most) {
    int32_t length = 2;
    while (length < most && length < polygon->count && can_reach(polygon, first, length + 1)) {
        length++;
    }
    return length;
}

void cop_polygon_cut(cop_polygon *polygon, int32_t first, int32_t length) {
    uint8_t rest[COP_MAX_POLYGON_CORNERS];
    int32_t count = polygon->count - length + 2;
    for (int32_t i = 0; i < count; i++) {
        rest[i] = cop_polygon_index(polygon, first + length - 1 + i);
    }
    memcpy(polygon->corners, rest, (size_t)count);
    polygon->count = count;
}
