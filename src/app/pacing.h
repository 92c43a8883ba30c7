/* The wall clock's part in a frame: when it starts, how long its step is, and what the overlay says of its speed. */
#ifndef COP_APP_PACING_H
#define COP_APP_PACING_H

#include "frame/frame_input.h"
#include "platform/threads.h"

/* A zeroed one is ready. Times are in nanoseconds. */
typedef struct cop_pacer {
    int64_t deadline;
    int64_t last_frame;
    cop_ticks owed; /* Time that has passed and is in no step yet. It can be a little below zero. */
} cop_pacer;

/* When the next frame should start, at `rate` frames a second. */
int64_t cop_pacer_next_deadline(cop_pacer *pacer, int64_t now, double rate);
/* The step of a frame that starts now, at most `longest`. `rate` is the one that frames are expected at, or 0. */
cop_ticks cop_pacer_take_step(cop_pacer *pacer, int64_t now, double rate, cop_ticks longest);
/* The next step will be zero. */
void cop_pacer_restart(cop_pacer *pacer);

/* A zeroed one is ready. */
typedef struct cop_meter {
    int64_t since, frames;
    int64_t work, latency; /* Summed over the frames, as in cop_timing. */
    bool settled;
} cop_meter;

/* Counts a frame, and twice a second puts the averages in the input. */
void cop_meter_read(cop_meter *meter, int64_t now, cop_frame_input *input);

#endif
