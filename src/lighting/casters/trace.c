/* Turns a figure, with its stroke, into a silhouette. */
#include "lighting/casters/silhouette.h"
#include "physics/maps/slabs.h"

enum { FIRST_SCRATCH = 64 };

/* Leaves the points at the start of `scratch`, with room for twice as many behind them. */
static bool flatten(cop_core *core, const cop_tracing *tracing, cop_points *scratch, cop_outline *outline) {
    cop_brush brush = {.to_pixels = {tracing->detail, 0, 0, tracing->detail, 0, 0}};
    size_t wanted = COP_MAX(FIRST_SCRATCH, tracing->figure.count + 1);
    do {
        if (!cop_array_reserve(core, scratch, wanted)) {
            return false;
        }
        brush.scratch = (cop_scratch){(uint8_t *)scratch->items, scratch->capacity * sizeof *scratch->items};
        /* With no width at all, a line would be closed as a fill is. */
        *outline = cop_figure_flatten(&tracing->figure, &brush, tracing->is_line ? FLT_MIN : 0);
        wanted = 2 * (size_t)scratch->capacity;
    } while (brush.scratch.ran_out);
    if (!cop_array_reserve(core, scratch, 3 * (size_t)outline->count)) {
        return false;
    }
    outline->points = scratch->items;
    for (uint32_t i = 0; i < outline->count; i++) {
        outline->points[i] = cop_along(tracing->offset, outline->points[i], 1 / tracing->detail);
    }
    return true;
}

static void make_clockwise(cop_vec2 *points, uint32_t count) {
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

/* Each point, moved that far to the left of the outline. A sharp corner is cut short, as a mitre is. */
static void widen(const cop_outline *outline, float by, bool has_caps, cop_vec2 *widened) {
    const cop_vec2 *points = outline->points;
    uint32_t last = outline->count - 1;
    for (uint32_t i = 0; i <= last; i++) {
        cop_vec2 in = cop_vec2_normalize(cop_minus(points[i], points[i > 0 ? i - 1 : last]));
        cop_vec2 out = cop_vec2_normalize(cop_minus(points[i < last ? i + 1 : 0], points[i]));
        cop_vec2 point = points[i];
        if (!outline->closed && (i == 0 || i == last)) {
            in = out = i == 0 ? out : in;
            point = cop_along(point, in, has_caps ? copysignf(by, (float)i - 0.5f) : 0);
        }
        float straightness = COP_MAX(1 + cop_dot(in, out), 2 / (COP_MITER_LIMIT * COP_MITER_LIMIT));
        widened[i] = cop_along(point, cop_left_of(cop_along(in, out, 1)), by / straightness);
    }
}

static void add_line(cop_silhouette *silhouette, const cop_tracing *tracing, const cop_outline *outline) {
    uint32_t count = outline->count;
    cop_vec2 *left = outline->points + count;
    cop_vec2 *right = left + count;
    widen(outline, tracing->width / 2, tracing->has_caps, left);
    widen(outline, -tracing->width / 2, tracing->has_caps, right);
    for (uint32_t i = 0; i < count - !outline->closed; i++) {
        uint32_t next = (i + 1) % count;
        cop_silhouette_add_edge(silhouette, left[i], left[next]);
        cop_silhouette_add_edge(silhouette, right[next], right[i]);
        if (tracing->needs_fills && tracing->width > 0) {
            cop_silhouette_add_fill(silhouette, (cop_vec2[]){left[i], left[next], right[next], right[i]}, 4);
        }
    }
    if (!outline->closed) {
        cop_silhouette_add_edge(silhouette, right[0], left[0]);
        cop_silhouette_add_edge(silhouette, left[count - 1], right[count - 1]);
    }
}

/* Returns false for a polygon that crosses itself. */
static bool add_fills(cop_silhouette *silhouette, const cop_vec2 *points, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (!cop_is_in_reach(points[i])) {
            return false;
        }
    }
    cop_parts convex = {.core = silhouette->core};
    bool filled = cop_parts_fill_polygon(&convex, points, count) != COP_FILLING_NONE;
    for (const cop_part *part = filled ? convex.first : NULL; part; part = part->next) {
        cop_silhouette_add_fill(silhouette, part->points, (uint32_t)part->point_count);
    }
    silhouette->starved |= convex.starved;
    cop_parts_free(&convex);
    return filled;
}

static void add_solid(cop_silhouette *silhouette, const cop_tracing *tracing, const cop_outline *outline) {
    uint32_t count = outline->count;
    cop_vec2 *points = outline->points;
    make_clockwise(points, count);
    if (tracing->width > 0) {
        points += count;
        widen(outline, tracing->width / 2, false, points);
    }
    /* What cannot be filled is shaded by the edges at which the light goes in. */
    bool both_faces = tracing->needs_fills && !add_fills(silhouette, points, count);
    for (uint32_t i = 0; i < count; i++) {
        cop_silhouette_add_edge(silhouette, points[i], points[(i + 1) % count]);
        if (both_faces) {
            cop_silhouette_add_edge(silhouette, points[(i + 1) % count], points[i]);
        }
    }
}

void cop_silhouette_trace(cop_silhouette *silhouette, const cop_tracing *tracing, cop_points *scratch) {
    cop_outline outline;
    if (!flatten(silhouette->core, tracing, scratch, &outline)) {
        silhouette->starved = true;
    } else if (outline.count >= 2) {
        (tracing->is_line ? add_line : add_solid)(silhouette, tracing, &outline);
    }
}
