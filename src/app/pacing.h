/* The wall clock's part in a frame: when it starts, how long its step is, and what the overlay says of its speed. */
#ifndef COP_APP_PACING_H
#define COP_APP_PACING_H

#include "frame/frame_input.h"
#include "platform/threads.h"

/* Frames a second where nothing else says: offscreen, on an unknown display, or while nothing is drawn. */
#define COP_USUAL_RATE 60.0

/* How a window's frames come, in frames a second. */
typedef struct cop_pace {
    double rate; /* What they are expected at, or 0 if nothing sets it. */
    double cap;  /* What sleeping holds them to, or 0. */
    /* If the cap is below the display's rate, the seconds between two refreshes. Waiting for one can make a frame start
     * that much late. Otherwise 0. */
    double wait;
} cop_pace;

/* `refresh` is 0 if the display's rate is not known, and `max_frame_rate` if the game gives none. */
cop_pace cop_pace_choose(double refresh, double max_frame_rate, bool vsync);

/* A zeroed one is ready. Times are in nanoseconds. */
typedef struct cop_pacer {
    int64_t deadline;
    int64_t last_frame;
    cop_ticks owed; /* Time that has passed and is in no step yet. It can be a little below zero. */
    bool behind;    /* A frame was later than the display can explain, and none has had time to spare since. */
} cop_pacer;

/* When the next frame should start, at `rate` frames a second. */
int64_t cop_pacer_next_deadline(cop_pacer *pacer, int64_t now, double rate);
/* The step of a frame that starts now, at most `longest`. */
cop_ticks cop_pacer_take_step(cop_pacer *pacer, int64_t now, cop_pace pace, cop_ticks longest);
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
