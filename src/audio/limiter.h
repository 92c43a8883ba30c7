/* A limiter: it looks a little ahead, and turns the mix down just in time to keep it within full scale. A mix that is
 * within it already passes unchanged. */
#ifndef COP_AUDIO_LIMITER_H
#define COP_AUDIO_LIMITER_H

#include <stddef.h>
#include <stdint.h>

enum { COP_LIMITER_DELAY = 64 };

/* At rest, it is zeroed but for a gain of 1. */
typedef struct cop_limiter {
    float waiting[2 * COP_LIMITER_DELAY];
    float waiting_peak;
    float gain;
    uint32_t hold;
} cop_limiter;

/* Interleaves the two planes into `samples`. `frames` is a multiple of the delay. */
void cop_limiter_run(cop_limiter *limiter, const float *left, const float *right, float *samples, size_t frames);

#endif
