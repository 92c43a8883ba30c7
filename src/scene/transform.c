/* Transforms, conversion between spaces, bounds and hit testing. Nothing is cached: the walk has its own way. */
#include "scene/transform.h"

#include "scene/camera.h"
#include "scene/style.h"

static float tangent(float degrees) {
    cop_vec2 turn = cop_cos_sin(degrees);
    return turn.y / cop_or(turn.x, 1e-6f);
}

cop_transform cop_skew_transform(cop_vec2 degrees) {
    return (cop_transform){.a = 1, .b = tangent(degrees.y), .c = tangent(degrees.x), .d = 1};
}

cop_transform cop_spot_transform(cop_spot spot, bool as_drawn) {
    unsigned flags = cop_spot_flags(spot);
    cop_vec2 position = cop_spot_position(spot);
    float rotation = cop_spot_rotation(spot);
    if (as_drawn && (flags & COP_FLAG_INTERPOLATED)) {
        position = cop_spot_drawn_position(spot);
        rotation += spot.store->columns.rotation_lag[spot.index] * spot.store->lag_share;
    }
    cop_vec2 scale = cop_spot_scale(spot);
    if (flags & COP_FLAG_MAGNIFIED) {
        cop_magnification magnification = cop_spot_magnification(spot);
        position = cop_vec2_add(position, magnification.shift);
        scale = cop_vec2_scale(scale, magnification.zoom);
    }
    cop_transform transform = cop_transform_make(position, rotation, scale);
    if (flags & COP_FLAG_SKEWED) {
        transform = cop_transform_multiply(transform, cop_skew_transform(cop_spot_skew(spot)));
    }
    return transform;
}

cop_transform cop_spot_world_transform(cop_spot spot, bool as_drawn) {
    cop_transform transform = cop_spot_transform(spot, as_drawn);
    while (!cop_spot_is_top_of_world(spot)) {
        spot = cop_spot_parent(spot);
        transform = cop_transform_multiply(cop_spot_transform(spot, as_drawn), transform);
    }
    return transform;
}

static bool box_contains(cop_spot spot, cop_vec2 own_point) {
    return cop_rect_contains(cop_transform_rect(COP_IDENTITY, cop_spot_box(spot)), own_point);
}

bool cop_spot_hit_test(cop_spot spot, cop_vec2 point) {
    cop_transform from_world;
    if (!cop_transform_invert(cop_spot_world_transform(spot, true), &from_world)) {
        return false;
    }
    point = cop_transform_point(from_world, point);
    bool hit = box_contains(spot, point);
    for (bool same_world = true; hit; spot = cop_spot_parent(spot)) {
        const cop_style *style = same_world ? cop_spot_style(spot) : NULL;
        hit = !(cop_spot_flags(spot) & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED)) &&
              !(style && style->clips && !box_contains(spot, point));
        if (cop_spot_is_layer(spot)) {
            break;
        }
        same_world &= !cop_spot_is_top_of_world(spot);
        if (cop_spot_flags(spot) & COP_FLAG_PARALLAX) {
            /* A clip further up has not moved with it. */
            cop_sight sight = cop_store_first_sight(spot.store, spot.index);
            point = cop_vec2_add(point, cop_spot_own_parallax_shift(spot, &sight));
        }
        point = cop_transform_point(cop_spot_transform(spot, true), point);
    }
    return hit;
}

bool cop_node_hit_test(cop_node node, cop_vec2 point) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && cop_spot_hit_test(spot, point);
}

cop_transform cop_node_transform(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_finite_transform(cop_spot_transform(spot, false))
                                                   : COP_IDENTITY;
}

cop_transform cop_node_world_transform(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_finite_transform(cop_spot_world_transform(spot, false))
                                                   : COP_IDENTITY;
}

cop_vec2 cop_node_to_world(cop_node node, cop_vec2 point) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        return (cop_vec2){0, 0};
    }
    return cop_finite_vec2(cop_transform_point(cop_spot_world_transform(spot, false), point));
}

cop_vec2 cop_node_from_world(cop_node node, cop_vec2 point) {
    cop_spot spot;
    cop_transform from_world;
    if (!cop_node_require(node, __func__, &spot) ||
        !cop_transform_invert(cop_spot_world_transform(spot, false), &from_world)) {
        return (cop_vec2){0, 0};
    }
    return cop_finite_vec2(cop_transform_point(from_world, point));
}

cop_rect cop_node_bounds(cop_node node) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        return (cop_rect){0};
    }
    return cop_finite_rect(cop_transform_rect(cop_spot_transform(spot, false), cop_spot_box(spot)));
}

cop_rect cop_node_world_bounds(cop_node node) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot)) {
        return (cop_rect){0};
    }
    return cop_finite_rect(cop_transform_rect(cop_spot_world_transform(spot, false), cop_spot_box(spot)));
}
