/* Game time: the time scale, and the count of fixed steps. */
#ifndef COP_MOTION_CLOCK_H
#define COP_MOTION_CLOCK_H

#include "base/core.h"
#include "base/ticks.h"

/* No frame of a clock comes near this at an ordinary scale. It keeps a host's one huge step from running for hours. */
enum { COP_DEFAULT_MAX_FIXED_STEPS = 10000 };

/* One frame's time. */
typedef struct cop_beat {
    cop_ticks real, scaled;
    bool paused; /* Only what is real-time runs. */
    int32_t fixed_steps;
} cop_beat;

typedef struct cop_game_clock {
    float scale, carry;
    cop_ticks now, real;
    cop_ticks fixed_length, fixed_left; /* A fixed step, and the game time since the last one. */
    int32_t max_fixed_steps;
} cop_game_clock;

/* `def` has its defaults filled in. The clock stays where it is from now on. */
void cop_game_clock_start(cop_game_clock *clock, cop_core *core, const cop_engine_def *def);
cop_beat cop_game_clock_advance(cop_game_clock *clock, cop_ticks step, bool paused);
float cop_game_clock_fraction(const cop_game_clock *clock);

/* Reports an error for `call` unless the factor can multiply time. */
bool cop_speed_check(cop_core *core, float factor, const char *call);

#endif
