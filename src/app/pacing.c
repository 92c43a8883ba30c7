/* Deadlines, steps and averages. */
#include "app/pacing.h"

#include <math.h>
#include <stdlib.h>

/* A frame that is this many periods late is not made up for. */
enum { MOST_PERIODS_BEHIND = 2 };

/* Rates that differ by less than this factor are meant to be the same, as 59.94 and 60 are. */
#define SAME_RATE 1.004

cop_pace cop_pace_choose(double refresh, double max_frame_rate, bool vsync) {
    if (!vsync) {
        return (cop_pace){max_frame_rate, max_frame_rate};
    }
    if (refresh <= 0) {
        double rate = max_frame_rate > 0 ? max_frame_rate : COP_USUAL_RATE;
        return (cop_pace){rate, rate};
    }
    if (max_frame_rate == 0 || max_frame_rate * SAME_RATE > refresh) {
        /* The display sets the pace, and the cap is for drivers that do not wait for it. So it is a shade faster. */
        return (cop_pace){refresh, refresh * SAME_RATE};
    }
    /* A cap of 30 on 59.94 Hz means every second refresh. */
    double in_step = refresh / round(refresh / max_frame_rate);
    bool is_in_step = in_step < max_frame_rate * SAME_RATE && max_frame_rate < in_step * SAME_RATE;
    double rate = is_in_step ? in_step : max_frame_rate;
    return (cop_pace){rate, rate, 1 / refresh};
}

int64_t cop_pacer_next_deadline(cop_pacer *pacer, int64_t now, double rate) {
    /* Counting from the last deadline, and not from now, keeps each late waking from slowing the rate. */
    int64_t period = llround((double)COP_NANOSECONDS_PER_SECOND / rate);
    pacer->deadline += period;
    if (pacer->deadline < now - MOST_PERIODS_BEHIND * period) {
        pacer->deadline = now;
    }
    pacer->behind &= pacer->deadline <= now;
    return pacer->deadline;
}

/* Frames are shown at even times though they start at uneven ones. So a step near a whole number of periods becomes
 * that, and the difference stays owed. `passed` is the time since the last frame, which `owed` includes. */
static cop_ticks even_step(cop_pacer *pacer, cop_ticks passed, cop_pace pace) {
    cop_ticks period = cop_ticks_from_seconds(1 / pace.rate);
    cop_ticks near = period / 4;
    if (!pacer->behind && llabs(pacer->owed - period) < near + cop_ticks_from_seconds(pace.wait)) {
        return period;
    }
    pacer->behind = true;
    cop_ticks even = (pacer->owed + period / 2) / period * period;
    cop_ticks left = pacer->owed - even;
    if (even > 0 && llabs(left) < near) {
        return even;
    }
    /* A display that is a little off its stated rate runs up a debt slowly. Paying all of it would be a jolt. */
    if (even > 0 && llabs(passed - even) < near) {
        return pacer->owed - (left > 0 ? near : -near);
    }
    return COP_MAX(pacer->owed, 0);
}

cop_ticks cop_pacer_take_step(cop_pacer *pacer, int64_t now, cop_pace pace, cop_ticks longest) {
    int64_t nanoseconds = pacer->last_frame ? now - pacer->last_frame : 0;
    cop_ticks passed = cop_ticks_from_seconds((double)nanoseconds / (double)COP_NANOSECONDS_PER_SECOND);
    bool has_period = pace.rate > 0 && pacer->last_frame;
    pacer->last_frame = now;
    pacer->owed += passed;
    cop_ticks step = has_period ? even_step(pacer, passed, pace) : COP_MAX(pacer->owed, 0);
    pacer->owed = step > longest ? 0 : pacer->owed - step;
    return COP_MIN(step, longest);
}

void cop_pacer_restart(cop_pacer *pacer) {
    pacer->last_frame = 0;
    pacer->owed = 0;
    pacer->behind = false;
}

void cop_meter_read(cop_meter *meter, int64_t now, cop_frame_input *input) {
    bool full = now - meter->since >= COP_NANOSECONDS_PER_SECOND / 2;
    if (meter->frames > 0 && now > meter->since && (full || !meter->settled)) {
        double frame_seconds = (double)meter->frames * (double)COP_NANOSECONDS_PER_SECOND;
        input->timing = (cop_timing){
            .frame_rate = (float)(frame_seconds / (double)(now - meter->since)),
            .work = (float)((double)meter->work / frame_seconds),
            .latency = (float)((double)meter->latency / frame_seconds),
        };
    }
    if (full || meter->frames == 0) {
        *meter = (cop_meter){.since = now, .settled = meter->frames > 0};
    }
    meter->frames++;
}
