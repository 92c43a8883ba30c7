/* Time as a whole number of ticks. Every common frame rate divides a second of them, as nanoseconds do not. */
#ifndef COP_BASE_TICKS_H
#define COP_BASE_TICKS_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t cop_ticks;

#define COP_TICKS_PER_SECOND INT64_C(705600000)
/* About a century: longer than any duration, and small enough that two can be added. */
#define COP_TICKS_NEVER (INT64_C(1) << 61)

/* How often one timer or action may come round in a frame. Time beyond that is dropped. */
enum { COP_MAX_LAPS = 1000 };
#define COP_MAX_SPEED 1000.0f

/* For `seconds` from zero up; at most COP_TICKS_NEVER. A value that is only a float's rounding away from whole
 * milliseconds or whole frames becomes exactly that, so that a thousand laps of 0.1f take a hundred seconds. */
cop_ticks cop_ticks_from_seconds(double seconds);

static inline double cop_ticks_to_seconds(cop_ticks ticks) {
    return (double)ticks / (double)COP_TICKS_PER_SECOND;
}

/* A duration counts as over once it is within this much of its length. */
static inline cop_ticks cop_ticks_slack(cop_ticks length) {
    return length / 1000000;
}

static inline cop_ticks cop_ticks_add(cop_ticks a, cop_ticks b) {
    return a + b < COP_TICKS_NEVER ? a + b : COP_TICKS_NEVER;
}

/* Multiplies a step, keeping the fraction of a tick in `carry` for the next one. */
cop_ticks cop_ticks_scale(cop_ticks step, float factor, float *carry);

#endif
