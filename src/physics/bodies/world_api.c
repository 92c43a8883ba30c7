/* The public calls on a world's settings. */
#include "physics/bodies/world.h"

void cop_physics_set_time_scale(cop_physics world, float scale) {
    cop_world_data *data = cop_world_require(world, __func__);
    if (data && !cop_is_within(scale, 0, COP_MAX_PHYSICS_TIME_SCALE)) {
        cop_error(data->core, __func__, "the scale must be from 0 to 100");
    } else if (data) {
        data->time_scale = (double)scale;
    }
}

float cop_physics_time_scale(cop_physics world) {
    const cop_world_data *data = cop_world_require(world, __func__);
    return data ? (float)data->time_scale : 0;
}
