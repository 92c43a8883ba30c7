/* A value that moves in a straight line. The game side and the mixer each run their own copy, by their own clock, so a
 * fade is smooth however the frames come. */
#ifndef COP_AUDIO_RAMP_H
#define COP_AUDIO_RAMP_H

#include "base/ticks.h"

typedef struct cop_ramp {
    float from, to;
    cop_ticks length, elapsed;
    uint32_t serial; /* Changes with each new course. */
} cop_ramp;

static inline cop_ramp cop_ramp_at(float value) {
    return (cop_ramp){.from = value, .to = value, .serial = 1};
}

static inline bool cop_ramp_is_over(const cop_ramp *ramp) {
    return ramp->elapsed >= ramp->length - cop_ticks_slack(ramp->length);
}

static inline float cop_ramp_value(const cop_ramp *ramp) {
    if (cop_ramp_is_over(ramp)) {
        return ramp->to;
    }
    return ramp->from + (ramp->to - ramp->from) * (float)((double)ramp->elapsed / (double)ramp->length);
}

static inline void cop_ramp_steer(cop_ramp *ramp, float to, float seconds) {
    *ramp = (cop_ramp){cop_ramp_value(ramp), to, cop_ticks_from_seconds((double)seconds), .serial = ramp->serial + 1};
}

static inline void cop_ramp_advance(cop_ramp *ramp, cop_ticks step) {
    ramp->elapsed = cop_ticks_add(ramp->elapsed, step);
}

static inline void cop_ramp_follow(cop_ramp *copy, const cop_ramp *original) {
    if (copy->serial != original->serial) {
        *copy = *original;
    }
}

#endif
