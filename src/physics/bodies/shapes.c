/* Checks a collider's def, and turns its shape into parts. */
#include "physics/bodies/parts.h"
#include "scene/transform.h"

/* Smaller shapes, and shorter sides, are lost in a float's rounding. */
#define MIN_SIZE 1e-4f

static const char *fault_of_points(const cop_collider_def *def) {
    bool polygon = def->type == COP_COLLIDER_POLYGON;
    if (!polygon && def->type != COP_COLLIDER_CHAIN) {
        return def->points ? "only a polygon or a chain has points; set the collider's type" : NULL;
    }
    if (!def->points) {
        return "points is null";
    }
    if (polygon && (def->point_count < 3 || def->point_count > COP_MAX_POLYGON_POINTS)) {
        return "a polygon has from 3 to 256 points; use a chain for a longer outline";
    }
    if (polygon && def->radius > 0) {
        return "a polygon has no radius";
    }
    if (def->point_count < 2 || def->point_count > COP_MAX_CHAIN_POINTS) {
        return "a chain has from 2 to 65536 points";
    }
    for (size_t i = 0; i < def->point_count; i++) {
        if (!cop_is_in_reach(def->points[i])) {
            return "each point must be within 1e7 of 0";
        }
    }
    return NULL;
}

static const char *fault_of_def(const cop_collider_def *def) {
    if ((unsigned)def->type >= COP_COLLIDER_NONE) {
        return "the collider's type is not that of a shape";
    }
    if (!cop_is_within(def->size.x, 0, COP_REACH) || !cop_is_within(def->size.y, 0, COP_REACH) ||
        !cop_is_within(def->radius, 0, COP_REACH)) {
        return "size and radius must be from 0 to 1e7";
    }
    if (!cop_is_in_reach(def->offset) || !cop_is_within(def->rotation, -COP_REACH, COP_REACH)) {
        return "offset and rotation must be within 1e7 of 0";
    }
    const char *fault = cop_material_fault(&def->material);
    return fault ? fault : fault_of_points(def);
}

static bool is_apart(cop_vec2 a, cop_vec2 b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) >= MIN_SIZE;
}

/* Repeated points are passed over. */
static const char *add_chain(cop_parts *parts, const cop_collider_def *def, cop_transform place) {
    cop_vec2 start = cop_transform_point(place, def->points[0]);
    cop_vec2 link[4] = {start, start, start, start};
    cop_part *first = NULL;
    for (size_t i = 1; i < def->point_count + def->closed && !parts->starved; i++) {
        cop_vec2 point = cop_transform_point(place, def->points[i % def->point_count]);
        if (!is_apart(point, link[2])) {
            continue;
        }
        if (first) {
            parts->last->points[3] = point;
        }
        link[0] = link[1];
        link[1] = link[2];
        link[2] = link[3] = point;
        cop_parts_add(parts, COP_PART_LINK, link, 4, def->radius);
        first = first ? first : parts->last;
    }
    if (first && !is_apart(link[2], start)) {
        first->points[0] = parts->last->points[1];
        parts->last->points[3] = first->points[2];
    }
    return first || parts->starved ? NULL : "the chain's points are all in one place";
}

/* A circle, a capsule or a box: a point, a line or a smaller box, with a radius around it. */
static void add_rounded(cop_parts *parts, cop_transform place, cop_vec2 center, cop_vec2 half, float radius) {
    cop_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        cop_vec2 arm = {(i == 1 || i == 2 ? 1.0f : -1.0f) * (half.x - radius),
                        (i < 2 ? -1.0f : 1.0f) * (half.y - radius)};
        corners[i] = cop_transform_point(place, cop_vec2_add(center, arm));
    }
    if (is_apart(corners[0], corners[1]) && is_apart(corners[1], corners[2])) {
        cop_parts_add(parts, COP_PART_POLYGON, corners, 4, radius);
    } else if (is_apart(corners[0], corners[2])) {
        cop_parts_add(parts, COP_PART_CAPSULE, (cop_vec2[]){corners[0], corners[2]}, 2, radius);
    } else {
        cop_parts_add(parts, COP_PART_CIRCLE, corners, 1, radius);
    }
}

const char *cop_parts_add_def(cop_parts *parts, const cop_collider_def *def, cop_rect box) {
    const char *fault = fault_of_def(def);
    if (fault) {
        return fault;
    }
    cop_transform place = cop_transform_make(def->offset, def->rotation, (cop_vec2){1, 1});
    if (def->type == COP_COLLIDER_CHAIN) {
        return add_chain(parts, def, place);
    }
    if (def->type == COP_COLLIDER_POLYGON) {
        cop_vec2 points[COP_MAX_POLYGON_POINTS];
        for (size_t i = 0; i < def->point_count; i++) {
            points[i] = cop_transform_point(place, def->points[i]);
        }
        return cop_parts_add_polygon(parts, points, (int32_t)def->point_count);
    }
    cop_vec2 size =
        def->type == COP_COLLIDER_CIRCLE && def->radius > 0 ? (cop_vec2){2 * def->radius, 2 * def->radius} : def->size;
    cop_vec2 center = {0, 0};
    if (size.x == 0 && size.y == 0) {
        size = (cop_vec2){fabsf(box.width), fabsf(box.height)};
        center = cop_rect_center(box);
        if (!cop_is_in_reach(size) || !cop_is_in_reach(center)) {
            return "the node's box reaches farther than 1e7";
        }
    }
    float least = COP_MIN(size.x, size.y) / 2;
    if (least < MIN_SIZE) {
        return "the collider has no area; give it or its node a size, or use COP_COLLIDER_NONE for a body without one";
    }
    cop_vec2 half = def->type == COP_COLLIDER_CIRCLE ? (cop_vec2){least, least} : cop_vec2_scale(size, 0.5f);
    add_rounded(parts, place, center, half, def->type == COP_COLLIDER_BOX ? COP_MIN(def->radius, least) : least);
    return NULL;
}
