/* Runs an emission. Each particle is born at its exact moment and place within a step, so the frame rate does not show.
 */
#include "nodes/particles/emission.h"

#include "base/numbers.h"

/* A step is cut into slices no longer than this, unless that would make too many. */
#define SLICE (COP_TICKS_PER_SECOND / 50)
enum { MOST_SLICES = 1000, MOST_PREPARED = 1 << 17 };

typedef struct slice {
    cop_ticks length;
    cop_transform from, to;
    cop_forces forces;
} slice;

static float longest_life(const cop_particle_settings *settings) {
    return fmaxf(settings->lifetime.value + fabsf(settings->lifetime.variance), 0);
}

bool cop_emission_prepare(cop_emission *emission, const cop_particle_settings *settings) {
    float life = fmaxf(settings->lifetime.value, longest_life(settings) / 2);
    life = settings->duration > 0 ? fminf(life, settings->duration) : life;
    float bursts = settings->burst_interval > 0 ? 1 + longest_life(settings) / settings->burst_interval : 1;
    float expected = settings->rate * life + 4 * sqrtf(settings->rate * life) + (float)settings->burst * bursts;
    uint32_t wanted = (uint32_t)fminf(expected, (float)COP_MIN(settings->max_particles, MOST_PREPARED));
    cop_swarm *swarm = &emission->swarm;
    return wanted + wanted / 8 <= swarm->capacity || wanted <= swarm->live ||
           cop_swarm_reserve(emission->core, swarm, wanted - swarm->live);
}

void cop_emission_start(cop_emission *emission) {
    emission->emitting = true;
    emission->elapsed = 0;
    emission->last_burst = -1;
    emission->credit = 0;
    emission->placed = false;
}

/* The axes keep their lengths, which a straight blend of a turning emitter's would not. */
static cop_vec2 axis_between(cop_vec2 from, cop_vec2 to, float t) {
    if (from.x == to.x && from.y == to.y) {
        return to;
    }
    cop_vec2 way = cop_vec2_normalize(cop_vec2_lerp(from, to, t));
    return way.x == 0 && way.y == 0 ? to : cop_vec2_scale(way, cop_lerp(cop_vec2_length(from), cop_vec2_length(to), t));
}

static cop_transform place_between(const cop_transform *from, const cop_transform *to, float t) {
    cop_vec2 x = axis_between((cop_vec2){from->a, from->b}, (cop_vec2){to->a, to->b}, t);
    cop_vec2 y = axis_between((cop_vec2){from->c, from->d}, (cop_vec2){to->c, to->d}, t);
    return (cop_transform){x.x, x.y, y.x, y.y, from->tx + (to->tx - from->tx) * t, from->ty + (to->ty - from->ty) * t};
}

static cop_forces forces_at(const cop_particle_settings *settings, const cop_transform *place, cop_ticks length) {
    cop_forces forces = {.seconds = (float)cop_ticks_to_seconds(length)};
    if (settings->motion == COP_PARTICLE_MOTION_GRAVITY) {
        forces.gravity = cop_vec2_scale(settings->gravity, sqrtf(fabsf(place->a * place->d - place->b * place->c)));
        forces.drag = settings->drag;
    }
    return forces;
}

/* Gives birth to as many of `due` as there is room for, `gap` seconds apart from `first` into the slice, and moves them
 * to its end. If some must go without, the rest are spread over the same time. */
static bool give_birth(cop_emission *emission, const slice *now, double due, double first, double gap) {
    cop_swarm *swarm = &emission->swarm;
    uint32_t most = (uint32_t)emission->settings.max_particles;
    uint32_t count = (uint32_t)fmin(due, most - COP_MIN(swarm->live, most));
    if (!cop_swarm_reserve(emission->core, swarm, count)) {
        return false;
    }
    uint32_t start = swarm->count;
    float seconds = now->forces.seconds;
    for (uint32_t i = 0; i < count; i++) {
        float delay = fminf(fmaxf((float)(first + gap * due * i / count), 0), seconds);
        cop_transform place = place_between(&now->from, &now->to, seconds > 0 ? delay / seconds : 1);
        cop_swarm_add(swarm, &emission->settings, &place, delay, &emission->random);
    }
    swarm->live += emission->loops.move(swarm, start, &now->forces);
    return true;
}

/* `end` is the time since the start at which this slice stops emitting. A burst that is due just then waits. */
static bool emit_bursts(cop_emission *emission, const slice *now, cop_ticks end) {
    const cop_particle_settings *settings = &emission->settings;
    cop_ticks interval = cop_ticks_from_seconds((double)settings->burst_interval);
    bool good = true;
    for (int laps = 0; settings->burst > 0 && laps < COP_MAX_LAPS && (interval > 0 || emission->last_burst < 0);
         laps++) {
        cop_ticks due = emission->last_burst < 0 ? 0 : emission->last_burst + interval;
        due = COP_MAX(due, emission->elapsed);
        if (due >= end && emission->last_burst >= 0) {
            break;
        }
        emission->last_burst = due;
        good &= give_birth(emission, now, settings->burst, cop_ticks_to_seconds(due - emission->elapsed), 0);
    }
    return good;
}

static bool emit(cop_emission *emission, const slice *now) {
    const cop_particle_settings *settings = &emission->settings;
    cop_ticks duration = settings->duration > 0 ? cop_ticks_from_seconds((double)settings->duration) : COP_TICKS_NEVER;
    cop_ticks end = COP_MAX(COP_MIN(emission->elapsed + now->length, duration), emission->elapsed);
    bool good = emit_bursts(emission, now, end);
    if (settings->rate > 0) {
        const double rounding = 1e-9;
        double gap = 1 / (double)settings->rate;
        double first = (1 - emission->credit) * gap;
        emission->credit += cop_ticks_to_seconds(end - emission->elapsed) * (double)settings->rate;
        double due = floor(emission->credit + rounding);
        emission->credit -= due;
        good &= give_birth(emission, now, due, first, gap);
    }
    emission->elapsed = end;
    bool spent = settings->rate == 0 && settings->burst > 0 && settings->burst_interval == 0;
    emission->emitting = end < duration && !spent;
    return good;
}

/* Passes over time in which all that lives, and all that would be born, would die before anyone saw it. */
static void skip(cop_emission *emission, cop_ticks time) {
    const cop_particle_settings *settings = &emission->settings;
    cop_swarm *swarm = &emission->swarm;
    swarm->live = emission->loops.move(swarm, 0, &(cop_forces){.seconds = (float)cop_ticks_to_seconds(time)});
    if (emission->emitting) {
        cop_ticks interval = cop_ticks_from_seconds((double)settings->burst_interval);
        emission->elapsed = COP_MIN(emission->elapsed + time, COP_TICKS_NEVER / 2);
        emission->last_burst = interval > 0 ? (emission->elapsed - 1) / interval * interval : 0;
    }
}

bool cop_emission_advance(cop_emission *emission, cop_ticks time, cop_transform place) {
    const cop_transform from = emission->placed ? emission->place : place;
    emission->place = place;
    emission->placed = true;
    cop_ticks seen = cop_ticks_from_seconds(2 * (double)longest_life(&emission->settings) + 1);
    cop_ticks done = time > seen ? time - seen : 0;
    if (done > 0) {
        skip(emission, done);
    }
    bool good = true;
    cop_swarm *swarm = &emission->swarm;
    int64_t slices = COP_MIN(COP_MAX((time - done + SLICE - 1) / SLICE, 1), MOST_SLICES);
    for (; slices > 0 && (emission->emitting || swarm->live > 0); slices--) {
        slice now = {.length = (time - done) / slices};
        now.from = place_between(&from, &place, time > 0 ? (float)done / (float)time : 1);
        done += now.length;
        now.to = done < time ? place_between(&from, &place, (float)done / (float)time) : place;
        now.forces = forces_at(&emission->settings, &now.to, now.length);
        swarm->live = emission->loops.move(swarm, 0, &now.forces);
        good &= emission->emitting ? emit(emission, &now) : cop_swarm_reserve(emission->core, swarm, 0);
    }
    if (swarm->live == 0) {
        cop_swarm_clear(swarm);
    }
    return good;
}

bool cop_emission_burst(cop_emission *emission, uint32_t count, cop_transform place) {
    return give_birth(emission, &(slice){.from = place, .to = place}, count, 0, 0);
}
