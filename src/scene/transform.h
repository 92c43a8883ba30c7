/* A node's transforms. */
#ifndef COP_SCENE_TRANSFORM_H
#define COP_SCENE_TRANSFORM_H

#include "base/simd.h"
#include "scene/spot.h"

/* The store holds only rotations that the sine in lanes can take. */
static inline float cop_tame_rotation(float degrees) {
    return COP_LIKELY(fabsf(degrees) <= COP_MAX_QUICK_DEGREES) ? degrees : fmodf(degrees, 360);
}

/* `turn` is the cosine and the sine of the rotation. */
static inline cop_transform cop_transform_turned(cop_vec2 position, cop_vec2 turn, cop_vec2 scale) {
    return (cop_transform){turn.x * scale.x, turn.y * scale.x, -turn.y * scale.y,
                           turn.x * scale.y, position.x,       position.y};
}

static inline cop_transform cop_transform_make(cop_vec2 position, float rotation, cop_vec2 scale) {
    return cop_transform_turned(position, rotation == 0 ? (cop_vec2){1, 0} : cop_cos_sin(rotation), scale);
}

/* An interpolated node is drawn a little way behind its position. */
static inline cop_vec2 cop_spot_drawn_position(cop_spot spot) {
    cop_vec2 position = cop_spot_position(spot);
    const cop_vec2 *lags = spot.store->columns.position_lag;
    float share = spot.store->lag_share;
    return lags ? (cop_vec2){position.x + lags[spot.index].x * share, position.y + lags[spot.index].y * share}
                : position;
}

cop_transform cop_skew_transform(cop_vec2 degrees);
/* From the node's space to its parent's. As drawn, an interpolated node trails where it is. */
cop_transform cop_spot_transform(cop_spot spot, bool as_drawn);
cop_transform cop_spot_world_transform(cop_spot spot, bool as_drawn);
bool cop_spot_hit_test(cop_spot spot, cop_vec2 point);

#endif
