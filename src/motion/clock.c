/* Scales each frame's step, and divides game time into fixed steps. */
#include "motion/clock.h"

#include <copra/scheduler.h>
#include <math.h>

void cop_game_clock_start(cop_game_clock *clock, cop_core *core, const cop_engine_def *def) {
    *clock = (cop_game_clock){
        .scale = 1,
        .fixed_length = cop_ticks_from_seconds(1 / (double)def->fixed_rate),
        .max_fixed_steps = def->max_fixed_steps,
    };
    cop_core_set_module(core, COP_MODULE_CLOCK, clock);
}

/* A game's own limit guards against slow frames. Fast-forward is no slow frame, so the limit rises with the scale. */
static cop_ticks most_fixed_steps(const cop_game_clock *clock) {
    cop_ticks scaled = clock->max_fixed_steps * (cop_ticks)ceilf(clock->scale);
    return COP_MAX(COP_MIN(scaled, COP_DEFAULT_MAX_FIXED_STEPS), clock->max_fixed_steps);
}

cop_beat cop_game_clock_advance(cop_game_clock *clock, cop_ticks step, bool paused) {
    cop_beat beat = {.real = step, .paused = paused};
    clock->real = cop_ticks_add(clock->real, step);
    if (paused) {
        return beat;
    }
    beat.scaled = cop_ticks_scale(step, clock->scale, &clock->carry);
    clock->now = cop_ticks_add(clock->now, beat.scaled);
    clock->fixed_left += beat.scaled;
    cop_ticks due = (clock->fixed_left + cop_ticks_slack(clock->fixed_length)) / clock->fixed_length;
    clock->fixed_left -= due * clock->fixed_length;
    beat.fixed_steps = (int32_t)COP_MIN(due, most_fixed_steps(clock));
    return beat;
}

float cop_game_clock_fraction(const cop_game_clock *clock) {
    return (float)((double)COP_MAX(clock->fixed_left, 0) / (double)clock->fixed_length);
}

bool cop_speed_check(cop_core *core, float factor, const char *call) {
    return (factor >= 0 && factor <= COP_MAX_SPEED) ||
           cop_error(core, call, "the factor is %g, and must be from 0 to %g", (double)factor, (double)COP_MAX_SPEED);
}

void cop_time_set_scale(cop_engine engine, float scale) {
    cop_game_clock *clock = cop_module_find(engine, COP_MODULE_CLOCK, __func__);
    if (clock && cop_speed_check(cop_core_of(engine.id), scale, __func__)) {
        clock->scale = scale;
    }
}

float cop_time_scale(cop_engine engine) {
    const cop_game_clock *clock = cop_module_find(engine, COP_MODULE_CLOCK, __func__);
    return clock ? clock->scale : 0;
}

double cop_time_now(cop_engine engine) {
    const cop_game_clock *clock = cop_module_find(engine, COP_MODULE_CLOCK, __func__);
    return clock ? cop_ticks_to_seconds(clock->now) : 0;
}

double cop_time_real(cop_engine engine) {
    const cop_game_clock *clock = cop_module_find(engine, COP_MODULE_CLOCK, __func__);
    return clock ? cop_ticks_to_seconds(clock->real) : 0;
}

float cop_time_fixed_fraction(cop_engine engine) {
    const cop_game_clock *clock = cop_module_find(engine, COP_MODULE_CLOCK, __func__);
    return clock ? cop_game_clock_fraction(clock) : 0;
}
