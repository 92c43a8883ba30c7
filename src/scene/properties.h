/* The setters that have a single form, a bulk form or a step. Each returns false, and changes nothing, for a bad
 * value. None reports an error or runs the game's code. */
#ifndef COP_SCENE_PROPERTIES_H
#define COP_SCENE_PROPERTIES_H

#include "scene/transform.h"

static COP_INLINE bool cop_spot_set_position(cop_spot spot, cop_vec2 position) {
    if (!COP_LIKELY(cop_vec2_is_finite(position))) {
        return false;
    }
    spot.family->position[spot.row] = position;
    cop_family_touch(spot.store, spot.family);
    return true;
}

static COP_INLINE bool cop_spot_set_rotation(cop_spot spot, float degrees) {
    if (!COP_LIKELY(fabsf(degrees) <= COP_MAX_QUICK_DEGREES) && !isfinite(degrees)) {
        return false;
    }
    spot.family->rotation[spot.row] = cop_tame_rotation(degrees);
    cop_family_touch(spot.store, spot.family);
    return true;
}

/* For the scale, the anchor and the size. */
static inline bool cop_spot_set_shape(cop_spot spot, cop_vec2 *field, cop_vec2 value) {
    if (!cop_vec2_is_finite(value)) {
        return false;
    }
    if (field->x != value.x || field->y != value.y) {
        *field = value;
        cop_spot_refresh(spot);
    }
    return true;
}

static inline bool cop_spot_set_scale(cop_spot spot, cop_vec2 scale) {
    return cop_spot_set_shape(spot, &cop_spot_record(spot)->scale, scale);
}

static inline bool cop_spot_set_opacity(cop_spot spot, float opacity) {
    if (!isfinite(opacity)) {
        return false;
    }
    cop_spot_record(spot)->opacity = cop_clamp_unit(opacity);
    cop_spot_refresh(spot);
    return true;
}

static inline bool cop_spot_set_tint(cop_spot spot, cop_color tint) {
    cop_spot_record(spot)->tint = tint;
    cop_spot_refresh(spot);
    return true;
}

/* Fails for a layer, whose z is its place in the stack. */
static inline bool cop_spot_set_z(cop_spot spot, int32_t z) {
    if (spot.family->owner == COP_TOP_NODE) {
        return false;
    }
    if (cop_order_z(spot.family->order[spot.row]) != z) {
        cop_family_set_z(spot.store, spot.family, spot.row, z);
        cop_family_touch(spot.store, spot.family);
        spot.store->order_version++;
    }
    return true;
}

/* Also fails if memory runs out. */
bool cop_spot_set_skew(cop_spot spot, cop_vec2 degrees);
cop_vec2 cop_spot_skew(cop_spot spot);
void cop_spot_set_visible(cop_spot spot, bool visible);
void cop_spot_set_flash(cop_spot spot, cop_color flash);

/* Reports an error for `call` if `blend` is none of the modes. */
bool cop_blend_check(cop_core *core, cop_blend blend, const char *call);

#endif
