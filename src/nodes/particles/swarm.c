/* A swarm's memory, and the birth of particles. */
#include "base/numbers.h"
#include "base/random.h"
#include "nodes/particles/swarm_lanes.h"
#include "platform/cpu.h"

enum { CACHE_LINE_FLOATS = 16, GATHERED_AT_ONCE = 256 };

cop_swarm_loops cop_swarm_choose_loops(void) {
#ifdef COP_HAS_AVX2_FILES
    if (cop_cpu_has_avx2()) {
        return cop_swarm_loops_avx2();
    }
#endif
    return (cop_swarm_loops){move_particles, write_particles};
}

static size_t block_size(uint32_t stride) {
    return (size_t)stride * COP_SWARM_COLUMNS * sizeof(float);
}

void cop_swarm_clear(cop_swarm *swarm) {
    *swarm = (cop_swarm){.block = swarm->block, .stride = swarm->stride, .capacity = swarm->capacity};
}

void cop_swarm_free(cop_core *core, cop_swarm *swarm) {
    cop_free(core, swarm->block, block_size(swarm->stride));
    *swarm = (cop_swarm){0};
}

/* Copies the living to the start of `to`, which may be the same swarm. */
static void gather_living(const cop_swarm *from, cop_swarm *to) {
    uint32_t count = from->count;
    uint32_t kept = 0;
    for (uint32_t start = 0; start < count; start += GATHERED_AT_ONCE) {
        const float *age = cop_swarm_column(from, COP_COLUMN_AGE);
        const float *pace = cop_swarm_column(from, COP_COLUMN_PACE);
        uint32_t living[GATHERED_AT_ONCE] = {0};
        uint32_t found = 0;
        for (uint32_t i = start; i < COP_MIN(start + GATHERED_AT_ONCE, count); i++) {
            living[found] = i;
            found += age[i] * pace[i] < END_OF_LIFE;
        }
        for (size_t column = 0; column < COP_SWARM_COLUMNS; column++) {
            const float *source = cop_swarm_column(from, column);
            float *target = cop_swarm_column(to, column) + kept;
            for (uint32_t i = 0; i < found; i++) {
                target[i] = source[living[i]];
            }
        }
        kept += found;
    }
    to->count = kept;
}

bool cop_swarm_reserve(cop_core *core, cop_swarm *swarm, uint32_t more) {
    uint32_t wanted = swarm->live + more;
    if (swarm->count + more <= swarm->capacity && swarm->count - swarm->live <= swarm->live / 2) {
        return true;
    }
    if (wanted + wanted / 8 <= swarm->capacity) {
        gather_living(swarm, swarm);
        return true;
    }
    /* An odd number of cache lines, or the columns would all fight for the same few places in the cache. */
    cop_swarm grown = *swarm;
    grown.stride = ((wanted + wanted / 3 + COP_MOST_LANES) / CACHE_LINE_FLOATS / 2 * 2 + 3) * CACHE_LINE_FLOATS;
    grown.capacity = grown.stride - COP_MOST_LANES;
    grown.block = cop_allocate_zeroed(core, block_size(grown.stride));
    if (!grown.block) {
        return false;
    }
    gather_living(swarm, &grown);
    cop_swarm_free(core, swarm);
    *swarm = grown;
    return true;
}

static float either_way(uint64_t *random) {
    return 2 * cop_random_unit(random) - 1;
}

static float pick(cop_varied varied, uint64_t *random) {
    return varied.variance == 0 ? varied.value : varied.value + varied.variance * either_way(random);
}

static cop_vec2 pick_in_shape(const cop_particle_settings *settings, uint64_t *random) {
    cop_vec2 unit = {0, 0};
    if (settings->shape == COP_EMITTER_RECTANGLE) {
        unit.x = either_way(random);
        unit.y = either_way(random);
    } else if (settings->shape != COP_EMITTER_POINT) {
        cop_vec2 way = cop_cos_sin(360 * cop_random_unit(random));
        unit = cop_vec2_scale(way, settings->shape == COP_EMITTER_RING ? 1 : sqrtf(cop_random_unit(random)));
    }
    return (cop_vec2){unit.x * settings->shape_size.x / 2, unit.y * settings->shape_size.y / 2};
}

static cop_vec2 along(const cop_transform *place, cop_vec2 v) {
    return (cop_vec2){place->a * v.x + place->c * v.y, place->b * v.x + place->d * v.y};
}

/* How the emitter's place changes lengths, and which way it makes clockwise. */
typedef struct stretch {
    float scale, sign;
} stretch;

static void pick_throw(float *row, const cop_particle_settings *settings, const cop_transform *place, stretch by,
                       uint64_t *random) {
    cop_vec2 offset = along(place, pick_in_shape(settings, random));
    cop_vec2 way = cop_cos_sin(pick(settings->angle, random));
    cop_vec2 velocity = along(place, cop_vec2_scale(way, pick(settings->speed, random)));
    row[COP_COLUMN_X] = offset.x;
    row[COP_COLUMN_Y] = offset.y;
    row[COP_COLUMN_VELOCITY_X] = velocity.x;
    row[COP_COLUMN_VELOCITY_Y] = velocity.y;
    row[COP_COLUMN_RADIAL] = pick(settings->radial_acceleration, random) * by.scale;
    row[COP_COLUMN_TANGENTIAL] = pick(settings->tangential_acceleration, random) * by.scale * by.sign;
}

static void pick_orbit(float *row, const cop_particle_settings *settings, stretch by, uint64_t *random) {
    float start = pick(settings->start_radius, random);
    float end = settings->keep_radius ? start : pick(settings->end_radius, random);
    row[COP_COLUMN_X] = pick(settings->angle, random) * by.sign;
    row[COP_COLUMN_Y] = start * by.scale;
    row[COP_COLUMN_VELOCITY_X] = pick(settings->orbit_speed, random) * by.sign;
    row[COP_COLUMN_VELOCITY_Y] = (end - start) * by.scale * row[COP_COLUMN_PACE];
}

static cop_varied channel(uint8_t value, uint8_t variance) {
    return (cop_varied){(float)value / 255, (float)variance / 255};
}

static void pick_channel(float *row, size_t which, cop_varied start, cop_varied end, uint64_t *random) {
    row[COP_COLUMN_RED + which] = cop_clamp_unit(pick(start, random));
    row[COP_COLUMN_RED_CHANGE + which] = cop_clamp_unit(pick(end, random)) - row[COP_COLUMN_RED + which];
}

static void pick_looks(float *row, const cop_particle_settings *settings, float life, stretch by, uint64_t *random) {
    float size = fmaxf(pick(settings->start_size, random), 0);
    float end_size = settings->keep_size ? size : fmaxf(pick(settings->end_size, random), 0);
    row[COP_COLUMN_SIZE] = size * by.scale;
    row[COP_COLUMN_SIZE_CHANGE] = (end_size - size) * by.scale;
    float turn = pick(settings->start_rotation, random);
    float end_turn = pick(settings->end_rotation, random);
    row[COP_COLUMN_TURN] = turn * by.sign;
    row[COP_COLUMN_TURN_CHANGE] = (end_turn - turn + pick(settings->spin, random) * life) * by.sign;
    cop_color start = settings->start_color;
    cop_color end = settings->end_color;
    cop_color start_by = settings->start_color_variance;
    cop_color end_by = settings->end_color_variance;
    pick_channel(row, 0, channel(start.r, start_by.r), channel(end.r, end_by.r), random);
    pick_channel(row, 1, channel(start.g, start_by.g), channel(end.g, end_by.g), random);
    pick_channel(row, 2, channel(start.b, start_by.b), channel(end.b, end_by.b), random);
    pick_channel(row, 3, settings->start_opacity, settings->end_opacity, random);
}

void cop_swarm_add(cop_swarm *swarm, const cop_particle_settings *settings, const cop_transform *place, float delay,
                   uint64_t *random) {
    float life = pick(settings->lifetime, random);
    if (life < 1e-6f) {
        return;
    }
    float area = place->a * place->d - place->b * place->c;
    stretch by = {sqrtf(fabsf(area)), area < 0 ? -1 : 1};
    cop_vec2 axis = cop_vec2_normalize((cop_vec2){place->a, place->b});
    float row[COP_SWARM_COLUMNS] = {
        [COP_COLUMN_AGE] = -delay,       [COP_COLUMN_PACE] = 1 / life, [COP_COLUMN_HOME_X] = place->tx,
        [COP_COLUMN_HOME_Y] = place->ty, [COP_COLUMN_AXIS_X] = axis.x, [COP_COLUMN_AXIS_Y] = axis.y,
    };
    if (settings->motion == COP_PARTICLE_MOTION_GRAVITY) {
        pick_throw(row, settings, place, by, random);
    } else {
        pick_orbit(row, settings, by, random);
    }
    pick_looks(row, settings, life, by, random);
    swarm->pulled |= row[COP_COLUMN_RADIAL] != 0 || row[COP_COLUMN_TANGENTIAL] != 0;
    swarm->turned |= row[COP_COLUMN_TURN] != 0 || row[COP_COLUMN_TURN_CHANGE] != 0;
    for (size_t column = 0; column < COP_SWARM_COLUMNS; column++) {
        cop_swarm_column(swarm, column)[swarm->count] = row[column];
    }
    swarm->count++;
}
