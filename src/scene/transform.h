/* A node's transforms. */
#ifndef COP_SCENE_TRANSFORM_H
#define COP_SCENE_TRANSFORM_H

#include "base/simd.h"
#include "scene/store.h"

/* Rows hold only rotations that the walk's quick sine can take. */
static inline float cop_tame_rotation(float degrees) {
    return COP_LIKELY(fabsf(degrees) <= COP_MAX_QUICK_DEGREES) ? degrees : fmodf(degrees, 360);
}

static inline cop_transform cop_transform_make(cop_vec2 position, float rotation, cop_vec2 scale) {
    cop_vec2 turn = rotation == 0 ? (cop_vec2){1, 0} : cop_cos_sin(rotation);
    return (cop_transform){turn.x * scale.x, turn.y * scale.x, -turn.y * scale.y,
                           turn.x * scale.y, position.x,       position.y};
}

cop_transform cop_skew_transform(cop_vec2 degrees);
/* From the node's space to its parent's. As drawn, an interpolated node trails where it is. */
cop_transform cop_spot_transform(cop_spot spot, bool as_drawn);
cop_transform cop_spot_world_transform(cop_spot spot, bool as_drawn);
bool cop_spot_hit_test(cop_spot spot, cop_vec2 point);

#endif
