/* Deadlines, steps and averages. */
#include "app/pacing.h"

#include <math.h>

/* A frame that is this many periods late is not made up for. */
enum { MOST_PERIODS_BEHIND = 2 };

int64_t cop_pacer_next_deadline(cop_pacer *pacer, int64_t now, double rate) {
    /* Counting from the last deadline, and not from now, keeps each late waking from slowing the rate. */
    int64_t period = llround((double)COP_NANOSECONDS_PER_SECOND / rate);
    pacer->deadline += period;
    if (pacer->deadline < now - MOST_PERIODS_BEHIND * period) {
        pacer->deadline = now;
    }
    return pacer->deadline;
}

cop_ticks cop_pacer_take_step(cop_pacer *pacer, int64_t now, double rate, cop_ticks longest) {
    int64_t passed = pacer->last_frame ? now - pacer->last_frame : 0;
    pacer->last_frame = now;
    pacer->owed += cop_ticks_from_seconds((double)passed / (double)COP_NANOSECONDS_PER_SECOND);
    cop_ticks step = COP_MAX(pacer->owed, 0);
    if (rate > 0) {
        /* Frames are shown at even times though they start at uneven ones. So a step near a whole number of periods
         * becomes that, and the difference stays owed. */
        cop_ticks period = cop_ticks_from_seconds(1 / rate);
        cop_ticks even = (step + period / 2) / period * period;
        step = even > 0 && step - even < period / 4 && even - step < period / 4 ? even : step;
    }
    pacer->owed = step > longest ? 0 : pacer->owed - step;
    return COP_MIN(step, longest);
}

void cop_pacer_restart(cop_pacer *pacer) {
    pacer->last_frame = 0;
    pacer->owed = 0;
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
