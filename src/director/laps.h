/* The timed phases of a frame, for the inspector and the trace. The game never sees these times. */
#ifndef COP_DIRECTOR_LAPS_H
#define COP_DIRECTOR_LAPS_H

#include "platform/threads.h"

typedef enum cop_lap {
    /* The game side's, in order. */
    COP_LAP_EVENTS,
    COP_LAP_FIXED_STEPS,
    COP_LAP_ACTIONS,
    COP_LAP_UPDATES,
    COP_LAP_LATE_UPDATES,
    COP_LAP_SCENES,
    COP_LAP_WALK,
    COP_LAP_FINISH,
    /* The platform side's work, */
    COP_LAP_GATHER,
    COP_LAP_DRAW,
    COP_LAP_INSPECTOR,
    COP_LAP_PRESENT,
    /* and its rest. */
    COP_LAP_WAIT,
    COP_LAP_SLEEP,
    COP_LAPS,
    COP_GAME_LAPS = COP_LAP_GATHER,
} cop_lap;

static inline const char *cop_lap_name(cop_lap lap) {
    static const char *const names[COP_LAPS] = {
        "events", "fixed steps", "actions", "updates",   "late updates", "scene changes", "walk",
        "finish", "gather",      "draw",    "inspector", "present",      "wait for game", "sleep",
    };
    return (unsigned)lap < COP_LAPS ? names[lap] : "";
}

/* The game side's latest frame, in nanoseconds. Each lap begins where the one before it ended. */
typedef struct cop_stopwatch {
    bool running; /* The platform side sets it between frames. */
    int64_t started;
    int64_t ends[COP_GAME_LAPS]; /* 0 for a lap that was left out. */
} cop_stopwatch;

static inline void cop_stopwatch_start(cop_stopwatch *watch) {
    if (watch->running) {
        *watch = (cop_stopwatch){.running = true, .started = cop_clock_now()};
    }
}

static inline void cop_stopwatch_lap(cop_stopwatch *watch, cop_lap lap) {
    if (watch->running) {
        watch->ends[lap] = cop_clock_now();
    }
}

#endif
