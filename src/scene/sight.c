/* Works out parallax, and rounds to a snapping camera's pixels. */
#include "scene/sight.h"

#include "frame/draw_list.h"
#include "scene/properties.h"
#include "scene/queue.h"
#include "scene/style.h"

/* In pixels. Odd sizes put edges in the middles of pixels, and far from the origin the error in a sum could tip them
 * either way. Stopping this much short settles them. A filter would show it as blur, so it is only for pixel art. */
#define SHORTFALL (1.0f / 64)

static cop_vec2 map_offset(const cop_transform *t, cop_vec2 offset) {
    return (cop_vec2){t->a * offset.x + t->c * offset.y, t->b * offset.x + t->d * offset.y};
}

cop_vec2 cop_sight_snap(const cop_core *core, const cop_sight *sight, cop_vec2 offset) {
    cop_transform from_pixels;
    if (!cop_transform_invert(sight->grid, &from_pixels)) {
        return offset;
    }
    float shortfall = core->def.filter == COP_FILTER_NEAREST ? SHORTFALL : 0;
    cop_vec2 pixels = map_offset(&sight->grid, offset);
    return map_offset(&from_pixels,
                      (cop_vec2){cop_snap_to_pixel(pixels.x) - shortfall, cop_snap_to_pixel(pixels.y) - shortfall});
}

cop_transform cop_sight_undo_nudge(const cop_sight *sight, cop_spot spot, uint32_t ground, cop_transform drawn) {
    for (; sight->steadied && spot.index != ground && !cop_spot_is_top_of_world(spot); spot = cop_spot_parent(spot)) {
        if (spot.index == sight->steadied) {
            drawn.tx -= sight->nudge.x;
            drawn.ty -= sight->nudge.y;
        }
    }
    return drawn;
}

void cop_spot_set_parallax(cop_spot spot, cop_vec2 factor, cop_vec2 origin, bool origin_in_parent) {
    bool wanted = factor.x != 1 || factor.y != 1;
    cop_style *style = wanted ? cop_style_obtain(spot) : NULL;
    if (style) {
        style->parallax = (cop_parallax){factor, origin, origin_in_parent};
    }
    spot.store->core->starved |= wanted && !style;
    cop_spot_set_flags(spot, COP_FLAG_PARALLAX, style != NULL);
    cop_spot_redraw(spot);
}

cop_vec2 cop_spot_parallax_shift(cop_spot spot, const cop_transform *to_world, const cop_sight *sight) {
    const cop_parallax *parallax = &cop_record_of(spot)->extra->style->parallax;
    cop_transform from_world;
    cop_transform from_parent = COP_IDENTITY;
    if (!cop_transform_invert(*to_world, &from_world) ||
        (parallax->origin_in_parent && !cop_transform_invert(cop_spot_transform(spot, true), &from_parent))) {
        return (cop_vec2){0, 0};
    }
    cop_vec2 away = cop_vec2_subtract(cop_transform_point(from_world, sight->focus),
                                      cop_transform_point(from_parent, parallax->origin));
    cop_vec2 own = {(1 - parallax->factor.x) * away.x, (1 - parallax->factor.y) * away.y};
    cop_vec2 shift = cop_sight_snap(spot.store->core, sight, map_offset(to_world, own));
    return cop_vec2_is_finite(shift) ? shift : (cop_vec2){0, 0};
}

/* The highest node with parallax from `spot` up, stopping short of `limit`, or COP_NO_NODE. */
static uint32_t highest_beneath(cop_spot spot, uint32_t limit) {
    uint32_t highest = COP_NO_NODE;
    for (; spot.index != limit; spot = cop_spot_parent(spot)) {
        highest = cop_spot_flags(spot) & COP_FLAG_PARALLAX ? spot.index : highest;
        if (cop_spot_is_top_of_world(spot)) {
            break;
        }
    }
    return highest;
}

static cop_transform shifted_world_transform(cop_spot spot, cop_vec2 shift) {
    cop_transform to_world = cop_spot_world_transform(spot, true);
    to_world.tx += shift.x;
    to_world.ty += shift.y;
    return to_world;
}

/* From the top down, as each sees the view from where those above have put it. */
cop_vec2 cop_spot_total_parallax_shift(cop_spot spot, const cop_sight *sight) {
    cop_vec2 total = {0, 0};
    for (uint32_t next = highest_beneath(spot, COP_NO_NODE); next != COP_NO_NODE; next = highest_beneath(spot, next)) {
        cop_spot far = cop_store_spot(spot.store, next);
        cop_transform to_world = shifted_world_transform(far, total);
        total = cop_vec2_add(total, cop_spot_parallax_shift(far, &to_world, sight));
    }
    return total;
}

cop_transform cop_spot_seen_transform(cop_spot spot, const cop_sight *sight) {
    return shifted_world_transform(spot, cop_spot_total_parallax_shift(spot, sight));
}

cop_vec2 cop_spot_own_parallax_shift(cop_spot spot, const cop_sight *sight) {
    cop_vec2 above =
        cop_spot_is_top_of_world(spot) ? (cop_vec2){0, 0} : cop_spot_total_parallax_shift(cop_spot_parent(spot), sight);
    cop_transform to_world = shifted_world_transform(spot, above);
    cop_transform from_world = {0};
    cop_transform_invert(to_world, &from_world);
    return map_offset(&from_world, cop_spot_parallax_shift(spot, &to_world, sight));
}

bool cop_spot_pen_beneath(cop_spot spot, uint32_t root, const cop_sight *sight, cop_pen *pen) {
    enum { HIDING = COP_FLAG_HIDDEN | COP_FLAG_DISABLED | COP_FLAG_CAMERA };
    cop_transform to_world = COP_IDENTITY;
    cop_color color = COP_WHITE;
    unsigned flags = 0;
    bool steadied = false;
    for (cop_spot next = spot;; next = cop_spot_parent(next)) {
        bool is_root = next.index == root;
        if (!is_root && (next.index == COP_TOP_NODE || (cop_spot_flags(next) & HIDING))) {
            return false;
        }
        /* A camera's place does not move its HUD. */
        if (!(cop_spot_flags(next) & COP_FLAG_CAMERA)) {
            cop_transform own = cop_spot_transform(next, true);
            to_world = cop_transform_combine(&own, &to_world);
        }
        flags |= cop_spot_flags(next);
        steadied |= next.index == sight->steadied;
        if (is_root) {
            break;
        }
        color = cop_color_multiply(color, spot.store->columns.quad[next.index].look.color);
    }
    cop_vec2 shift = flags & COP_FLAG_PARALLAX ? cop_spot_total_parallax_shift(spot, sight) : (cop_vec2){0, 0};
    to_world.tx += shift.x + (steadied ? sight->nudge.x : 0);
    to_world.ty += shift.y + (steadied ? sight->nudge.y : 0);
    *pen = (cop_pen){to_world, color};
    return true;
}
