/* The limiter. It works in pieces as long as its delay, and its gain is a straight line across each. */
#include "audio/limiter.h"

#include "base/core.h"
#include "base/numbers.h"

/* 40 ms: longer than a wave of the lowest note, so that the gain does not ride on the waveform and distort it. */
enum { HOLD_PIECES = 30 };
/* 56 dB a second. */
#define RECOVERY 1.0086f

static float next_gain(cop_limiter *limiter, float gain, float peak) {
    float allowed = peak > 1 ? 1 / peak : 1;
    if (allowed < gain * RECOVERY && allowed < 1) {
        limiter->hold = HOLD_PIECES;
        return COP_MIN(gain, allowed);
    }
    if (limiter->hold > 0) {
        limiter->hold--;
        return gain;
    }
    return COP_MIN(gain * RECOVERY, allowed);
}

static float clip(float sample) {
    sample = COP_MAX(sample, -1);
    return COP_MIN(sample, 1);
}

void cop_limiter_run(cop_limiter *limiter, const float *left, const float *right, float *samples, size_t frames) {
    for (size_t piece = 0; piece < frames; piece += COP_LIMITER_DELAY) {
        float peak = 0;
        for (size_t i = piece; i < piece + COP_LIMITER_DELAY; i++) {
            float larger = COP_MAX(fabsf(left[i]), fabsf(right[i]));
            peak = COP_MAX(peak, larger);
        }
        float from = limiter->gain;
        limiter->gain = next_gain(limiter, from, COP_MAX(peak, limiter->waiting_peak));
        limiter->waiting_peak = peak;
        float slope = (limiter->gain - from) / COP_LIMITER_DELAY;
        for (size_t i = 0; i < COP_LIMITER_DELAY; i++) {
            float gain = from + slope * (float)i;
            /* Only rounding can take a sample over. */
            *samples++ = clip(limiter->waiting[2 * i] * gain);
            *samples++ = clip(limiter->waiting[2 * i + 1] * gain);
            limiter->waiting[2 * i] = left[piece + i];
            limiter->waiting[2 * i + 1] = right[piece + i];
        }
    }
}
