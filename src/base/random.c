/* The game's random numbers: the engine's stream, and those that the game keeps itself. */
#include "base/random.h"

#include <copra/random.h>

#include "base/core.h"
#include "base/hash.h"
#include "base/numbers.h"

static uint32_t next_bits(uint64_t *state) {
    return (uint32_t)(cop_random_bits(state) >> 32);
}

static float next_float(uint64_t *state, float low, float high) {
    double unit = (double)next_bits(state) / 4294967296.0;
    float value = (float)((double)low + ((double)high - (double)low) * unit);
    return value == high ? nextafterf(high, low) : value;
}

static int32_t next_int(uint64_t *state, int32_t low, int32_t high) {
    uint64_t range = (uint64_t)((int64_t)high - low) + 1;
    uint64_t fair_limit = (UINT64_C(1) << 32) / range * range;
    uint64_t bits = next_bits(state);
    while (bits >= fair_limit) {
        bits = next_bits(state);
    }
    return (int32_t)(low + (int64_t)(bits % range));
}

static cop_vec2 next_point(uint64_t *state, cop_rect area) {
    cop_vec2 point;
    point.x = next_float(state, area.x, area.x + area.width);
    point.y = next_float(state, area.y, area.y + area.height);
    return point;
}

void cop_random_seed(cop_engine engine, uint64_t seed) {
    cop_core *core = cop_core_find(engine, __func__);
    if (core) {
        core->seed = seed;
        core->random = seed;
        core->cosmetic = cop_cosmetic_streams_from(seed);
    }
}

float cop_random_float(cop_engine engine, float low, float high) {
    cop_core *core = cop_core_find(engine, __func__);
    if (core && !cop_vec2_is_finite((cop_vec2){low, high})) {
        cop_error(core, __func__, "the range is not finite");
        return 0;
    }
    return core ? next_float(&core->random, low, high) : 0;
}

int32_t cop_random_int(cop_engine engine, int32_t low, int32_t high) {
    cop_core *core = cop_core_find(engine, __func__);
    if (core && low > high) {
        cop_error(core, __func__, "low (%d) is above high (%d)", (int)low, (int)high);
        return low;
    }
    return core ? next_int(&core->random, low, high) : 0;
}

bool cop_random_chance(cop_engine engine, float probability) {
    cop_core *core = cop_core_find(engine, __func__);
    return core && next_float(&core->random, 0, 1) < probability;
}

cop_vec2 cop_random_point(cop_engine engine, cop_rect area) {
    cop_core *core = cop_core_find(engine, __func__);
    if (core && !cop_rect_is_finite(area)) {
        cop_error(core, __func__, "the area is not finite");
        core = NULL;
    }
    return core ? next_point(&core->random, area) : (cop_vec2){0, 0};
}

cop_random_stream cop_random_stream_named(cop_engine engine, const char *name) {
    const cop_core *core = cop_core_find(engine, __func__);
    return (cop_random_stream){core ? cop_hash_word(cop_hash_string(name ? name : ""), core->seed) : 0};
}

float cop_random_stream_float(cop_random_stream *stream, float low, float high) {
    return stream && cop_vec2_is_finite((cop_vec2){low, high}) ? next_float(&stream->state, low, high) : 0;
}

int32_t cop_random_stream_int(cop_random_stream *stream, int32_t low, int32_t high) {
    return stream && low <= high ? next_int(&stream->state, low, high) : low;
}

bool cop_random_stream_chance(cop_random_stream *stream, float probability) {
    return stream && next_float(&stream->state, 0, 1) < probability;
}

cop_vec2 cop_random_stream_point(cop_random_stream *stream, cop_rect area) {
    return stream && cop_rect_is_finite(area) ? next_point(&stream->state, area) : (cop_vec2){0, 0};
}
