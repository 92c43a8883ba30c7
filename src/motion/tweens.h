/* Plain tweens, one at a time. Their numbers are in their rows, where the pools work on them too. */
#ifndef COP_MOTION_TWEENS_H
#define COP_MOTION_TWEENS_H

#include "motion/actions.h"
#include "scene/properties.h"

void cop_tween_begin(cop_actions *actions, cop_run *run, cop_op *op);
/* Puts it at a time from its start. */
void cop_tween_apply(cop_actions *actions, const cop_run *run, const cop_op *op, cop_ticks time);

/* Reads a position, a rotation, a scale, an opacity or a skew. A single number is in x. */
static COP_INLINE cop_vec2 cop_property_get(cop_spot spot, unsigned property) {
    switch (property) {
    case COP_PROPERTY_POSITION: return cop_spot_position(spot);
    case COP_PROPERTY_ROTATION: return (cop_vec2){cop_spot_rotation(spot), 0};
    case COP_PROPERTY_SCALE: return cop_spot_scale(spot);
    case COP_PROPERTY_OPACITY: return (cop_vec2){cop_spot_opacity(spot), 0};
    default: return cop_spot_skew(spot);
    }
}

static COP_INLINE void cop_property_set(cop_spot spot, unsigned property, cop_vec2 value) {
    switch (property) {
    case COP_PROPERTY_POSITION: cop_spot_set_position(spot, value); break;
    case COP_PROPERTY_ROTATION: cop_spot_set_rotation(spot, value.x); break;
    case COP_PROPERTY_SCALE: cop_spot_set_scale(spot, value); break;
    case COP_PROPERTY_OPACITY: cop_spot_set_opacity(spot, value.x); break;
    default: cop_spot_set_skew(spot, value); break;
    }
}

static COP_INLINE cop_vec2 cop_tween_get(cop_pool_block *block, unsigned property, cop_tween_value value, size_t lane) {
    const float *floats = cop_tween_value_at(block, property, value, lane);
    return (cop_vec2){floats[0], cop_tween_floats(property) == 2 ? floats[1] : 0};
}

static COP_INLINE void cop_tween_set(cop_pool_block *block, unsigned property, cop_tween_value value, size_t lane,
                                     cop_vec2 to) {
    memcpy(cop_tween_value_at(block, property, value, lane), &to, cop_tween_floats(property) * sizeof(float));
}

/* Gives the node what one row comes to at an eased progress. */
static COP_INLINE void cop_tween_show(cop_spot spot, cop_pool_block *block, unsigned property, size_t lane,
                                      float eased) {
    cop_vec2 way = cop_tween_get(block, property, COP_TWEEN_WAY, lane);
    cop_vec2 base = cop_tween_get(block, property, COP_TWEEN_BASE, lane);
    if (cop_tween_adds(property)) {
        cop_vec2 now = cop_property_get(spot, property);
        cop_vec2 last = cop_tween_get(block, property, COP_TWEEN_LAST, lane);
        base = (cop_vec2){base.x - (last.x - now.x), base.y - (last.y - now.y)};
        cop_tween_set(block, property, COP_TWEEN_BASE, lane, base);
    }
    cop_vec2 value = {way.x * eased + base.x, way.y * eased + base.y};
    if (cop_tween_adds(property)) {
        cop_tween_set(block, property, COP_TWEEN_LAST, lane, value);
    }
    cop_property_set(spot, property, value);
}

#endif
