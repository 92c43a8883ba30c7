/* Builds silhouettes, and tells what is inside them. */
#include "lighting/casters/silhouette.h"

void cop_silhouette_clear(cop_silhouette *silhouette) {
    silhouette->edges.all.count = silhouette->fills.all.count = 0;
    silhouette->bounds = COP_NO_EXTENT;
    silhouette->starved = false;
}

void cop_silhouette_free(cop_silhouette *silhouette) {
    cop_array_free(silhouette->core, &silhouette->edges.all);
    cop_array_free(silhouette->core, &silhouette->edges.runs);
    cop_array_free(silhouette->core, &silhouette->fills.all);
    cop_array_free(silhouette->core, &silhouette->fills.runs);
}

void cop_silhouette_add_edge(cop_silhouette *silhouette, cop_vec2 from, cop_vec2 to) {
    if (from.x != to.x || from.y != to.y) {
        silhouette->starved |= !cop_array_push(silhouette->core, &silhouette->edges.all, (cop_side){from, to, from});
    }
}

void cop_silhouette_add_fill(cop_silhouette *silhouette, const cop_vec2 *points, uint32_t count) {
    cop_vec2 middle = points[0];
    for (uint32_t i = 1; i < count; i++) {
        middle = cop_along(middle, cop_minus(points[i], points[0]), 1 / (float)count);
    }
    for (uint32_t i = 0; i < count; i++) {
        cop_side side = {points[i], points[(i + 1) % count], middle};
        if (cop_cross(cop_minus(side.from, middle), cop_minus(side.to, middle)) > 0) {
            silhouette->starved |= !cop_array_push(silhouette->core, &silhouette->fills.all, side);
        }
    }
}

static bool measure(cop_silhouette *silhouette, cop_sides *sides) {
    uint32_t runs = (sides->all.count + COP_SIDES_IN_RUN - 1) / COP_SIDES_IN_RUN;
    if (!cop_array_reserve(silhouette->core, &sides->runs, runs)) {
        return false;
    }
    for (uint32_t run = 0; run < runs; run++) {
        cop_extent box = COP_NO_EXTENT;
        for (uint32_t i = run * COP_SIDES_IN_RUN; i < COP_MIN((run + 1) * COP_SIDES_IN_RUN, sides->all.count); i++) {
            const cop_side *side = &sides->all.items[i];
            box = cop_extent_add(cop_extent_add(cop_extent_add(box, side->from), side->to), side->apex);
        }
        sides->runs.items[run] = box;
        silhouette->bounds = cop_extent_add(cop_extent_add(silhouette->bounds, box.low), box.high);
    }
    return true;
}

bool cop_silhouette_finish(cop_silhouette *silhouette) {
    if (silhouette->starved || !measure(silhouette, &silhouette->edges) || !measure(silhouette, &silhouette->fills)) {
        cop_silhouette_clear(silhouette);
        return false;
    }
    return true;
}

/* Counts how often the edges wind round the point, along a ray to the right. */
bool cop_silhouette_encloses(const cop_silhouette *silhouette, cop_vec2 point) {
    const cop_sides *edges = &silhouette->edges;
    cop_extent ray = {point, {FLT_MAX, point.y}};
    int winding = 0;
    for (uint32_t i = 0; (i = cop_sides_next(edges, ray, i)) < edges->all.count; i++) {
        cop_vec2 from = cop_minus(edges->all.items[i].from, point);
        cop_vec2 to = cop_minus(edges->all.items[i].to, point);
        int way = (to.y > 0) - (from.y > 0);
        winding += cop_cross(from, to) * (float)way > 0 ? way : 0;
    }
    return winding != 0;
}

bool cop_silhouette_fills(const cop_silhouette *silhouette, cop_vec2 point) {
    const cop_sides *fills = &silhouette->fills;
    for (uint32_t i = 0; (i = cop_sides_next(fills, (cop_extent){point, point}, i)) < fills->all.count; i++) {
        cop_vec2 from = cop_minus(fills->all.items[i].from, point);
        cop_vec2 to = cop_minus(fills->all.items[i].to, point);
        cop_vec2 apex = cop_minus(fills->all.items[i].apex, point);
        if (cop_cross(from, to) >= 0 && cop_cross(to, apex) >= 0 && cop_cross(apex, from) >= 0) {
            return true;
        }
    }
    return false;
}
