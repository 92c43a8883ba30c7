/* Takes the seams out of a wall that goes on from one map's layer into another, as it does between the levels of a
 * world. Light does not come out of a wall there, so that part of an edge casts nothing. */
#include "lighting/casters/scenery.h"

/* In pixels. Layers that are this near touch, and a piece of an edge that is shorter than this is a rounding error. */
#define TOUCHING (1.0f / 16)

static bool can_merge(const cop_placed_caster *placed) {
    return placed->caster->layer && !placed->shades_itself;
}

static cop_extent bounds_of(const cop_near_silhouette *obstacle) {
    return cop_extent_mapped(&obstacle->placed->to_pixels, obstacle->silhouette->bounds);
}

bool cop_seams_find_neighbors(cop_scenery *scenery, const cop_near_silhouette *obstacle) {
    scenery->neighbors.count = 0;
    if (!can_merge(obstacle->placed)) {
        return false;
    }
    cop_extent box = cop_extent_grow(bounds_of(obstacle), TOUCHING);
    for (uint32_t i = 0; i < scenery->near.count; i++) {
        const cop_near_silhouette *other = &scenery->near.items[i];
        if (other->placed != obstacle->placed && can_merge(other->placed) && cop_extents_meet(bounds_of(other), box)) {
            scenery->core->starved |= !cop_array_push(scenery->core, &scenery->neighbors, *other);
        }
    }
    return scenery->neighbors.count > 0;
}

/* The part of the line that lies in a fill's triangle. It is empty if its start is not before its end. */
static cop_edge_piece part_inside(cop_side line, const cop_side *fill) {
    const cop_vec2 corners[] = {fill->from, fill->to, fill->apex, fill->from};
    cop_edge_piece inside = {0, 1};
    for (int i = 0; i < 3; i++) {
        float first = cop_cross(cop_minus(corners[i], line.from), cop_minus(corners[i + 1], line.from));
        float last = cop_cross(cop_minus(corners[i], line.to), cop_minus(corners[i + 1], line.to));
        if (first < 0 && last < 0) {
            return (cop_edge_piece){0, 0};
        }
        if (first < 0) {
            inside.start = COP_MAX(inside.start, first / (first - last));
        } else if (last < 0) {
            inside.end = COP_MIN(inside.end, first / (first - last));
        }
    }
    return inside;
}

/* What is left of a piece is kept only if it is longer than `least`. */
static void cut_out(cop_scenery *scenery, cop_edge_piece hole, float least) {
    for (uint32_t i = scenery->pieces.count; i-- > 0;) {
        cop_edge_piece piece = scenery->pieces.items[i];
        if (hole.end <= piece.start || piece.end <= hole.start) {
            continue;
        }
        scenery->pieces.items[i] = scenery->pieces.items[--scenery->pieces.count];
        const cop_edge_piece left[] = {{piece.start, hole.start}, {hole.end, piece.end}};
        for (size_t side = 0; side < COP_COUNT_OF(left); side++) {
            if (left[side].end - left[side].start > least) {
                scenery->core->starved |= !cop_array_push(scenery->core, &scenery->pieces, left[side]);
            }
        }
    }
}

void cop_seams_cut(cop_scenery *scenery, cop_side edge) {
    scenery->pieces.count = 0;
    scenery->core->starved |= !cop_array_push(scenery->core, &scenery->pieces, (cop_edge_piece){0, 1});
    cop_vec2 way = cop_minus(edge.to, edge.from);
    float least = TOUCHING / COP_MAX(cop_length(way), TOUCHING);
    cop_vec2 from = cop_along(edge.from, cop_left_of(way), least);
    cop_vec2 to = cop_along(edge.to, cop_left_of(way), least);
    for (uint32_t n = 0; n < scenery->neighbors.count; n++) {
        const cop_near_silhouette *other = &scenery->neighbors.items[n];
        const cop_sides *fills = &other->silhouette->fills;
        cop_side line = {cop_mapped(&other->placed->from_pixels, from), cop_mapped(&other->placed->from_pixels, to)};
        cop_extent box = cop_extent_add((cop_extent){line.from, line.from}, line.to);
        for (uint32_t i = 0; (i = cop_sides_next(fills, box, i)) < fills->all.count; i++) {
            cop_edge_piece hole = part_inside(line, &fills->all.items[i]);
            if (hole.start < hole.end) {
                cut_out(scenery, hole, least);
            }
        }
    }
}
