/* The game's random numbers. */
#include "base/random.h"

#include <copra/random.h>

#include "base/core.h"
#include "base/numbers.h"

static uint32_t next_bits(cop_core *core) {
    return (uint32_t)(cop_random_bits(&core->random) >> 32);
}

static float next_between(cop_core *core, float low, float high) {
    double unit = (double)next_bits(core) / 4294967296.0;
    float value = (float)((double)low + ((double)high - (double)low) * unit);
    return value == high ? nextafterf(high, low) : value;
}

void cop_random_seed(cop_engine engine, uint64_t seed) {
    cop_core *core = cop_core_find(engine, __func__);
    if (core) {
        core->random = seed;
        core->cosmetic = ~seed;
    }
}

float cop_random_float(cop_engine engine, float low, float high) {
    cop_core *core = cop_core_find(engine, __func__);
    if (core && !cop_vec2_is_finite((cop_vec2){low, high})) {
        cop_error(core, __func__, "the range is not finite");
        return 0;
    }
    return core ? next_between(core, low, high) : 0;
}

int32_t cop_random_int(cop_engine engine, int32_t low, int32_t high) {
    cop_core *core = cop_core_find(engine, __func__);
    if (!core) {
        return 0;
    }
    if (low > high) {
        cop_error(core, __func__, "low (%d) is above high (%d)", (int)low, (int)high);
        return low;
    }
    uint64_t range = (uint64_t)((int64_t)high - low) + 1;
    uint64_t fair_limit = (UINT64_C(1) << 32) / range * range;
    uint64_t bits = next_bits(core);
    while (bits >= fair_limit) {
        bits = next_bits(core);
    }
    return (int32_t)(low + (int64_t)(bits % range));
}

bool cop_random_chance(cop_engine engine, float probability) {
    cop_core *core = cop_core_find(engine, __func__);
    return core && next_between(core, 0, 1) < probability;
}

cop_vec2 cop_random_point(cop_engine engine, cop_rect area) {
    cop_core *core = cop_core_find(engine, __func__);
    cop_vec2 point = {0, 0};
    if (core && !cop_rect_is_finite(area)) {
        cop_error(core, __func__, "the area is not finite");
    } else if (core) {
        point.x = next_between(core, area.x, area.x + area.width);
        point.y = next_between(core, area.y, area.y + area.height);
    }
    return point;
}
