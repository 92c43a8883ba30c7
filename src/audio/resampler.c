/* Builds the resampler's kernels, and applies them. */
#include "audio/resampler.h"

#include "base/core.h"
#include "base/numbers.h"
#include "base/simd.h"

enum { NARROW_TAPS = 16 };

static const uint32_t kernel_taps[COP_KERNELS] = {NARROW_TAPS, 24, 32, 48, 2 * COP_RESAMPLER_REACH};

/* The modified Bessel function of order zero, of twice the root of `quarter_square`. */
static float bessel(float quarter_square) {
    float sum = 1;
    for (int k = 14; k > 0; k--) {
        sum = 1 + sum * quarter_square / (float)(k * k);
    }
    return sum;
}

/* A sinc under Kaiser's window, `offset` entries from the middle of a kernel. It is not yet scaled. */
static float weight_at(int32_t offset) {
    const float beta = 7;
    float across = (float)offset / (COP_KERNEL_SIZE / 2.0f);
    float degrees = across * (NARROW_TAPS * 90);
    float sinc = offset == 0 ? 1 : cop_sin(degrees) / cop_radians(degrees);
    return sinc * bessel(beta * beta / 4 * (1 - across * across));
}

/* Every kernel is the same curve, dealt out into rows of another length. */
void cop_resampler_init(cop_resampler *resampler) {
    float curve[COP_KERNEL_SIZE / 2 + 1];
    for (int32_t i = 0; i <= COP_KERNEL_SIZE / 2; i++) {
        curve[i] = weight_at(i);
    }
    for (size_t kernel = 0; kernel < COP_KERNELS; kernel++) {
        int32_t taps = (int32_t)kernel_taps[kernel];
        int32_t rows = COP_KERNEL_SIZE / taps;
        float *weights = resampler->kernels[kernel];
        for (int32_t row = 0; row <= rows; row++, weights += taps) {
            float sum = 0;
            for (int32_t tap = 0; tap < taps; tap++) {
                int32_t offset = (tap + 1 - taps / 2) * rows - row;
                weights[tap] = curve[offset < 0 ? -offset : offset];
                sum += weights[tap];
            }
            for (int32_t tap = 0; tap < taps; tap++) {
                weights[tap] /= sum;
            }
        }
    }
}

static COP_INLINE cop_lanes weigh(const float *samples, const float *weights, uint32_t taps) {
    cop_lanes sum = cop_lanes_mul(cop_lanes_load(samples), cop_lanes_load(weights));
    COP_UNROLL
    for (uint32_t tap = COP_LANES; tap < taps; tap += COP_LANES) {
        sum = cop_lanes_mul_add(cop_lanes_load(samples + tap), cop_lanes_load(weights + tap), sum);
    }
    return sum;
}

/* Each lane of the result is the total of one of the four. */
static COP_INLINE cop_lanes totals(const cop_lanes sums[COP_GROUP]) {
    cop_lanes first = cop_lanes_add(cop_lanes_zip_low(sums[0], sums[1]), cop_lanes_zip_high(sums[0], sums[1]));
    cop_lanes second = cop_lanes_add(cop_lanes_zip_low(sums[2], sums[3]), cop_lanes_zip_high(sums[2], sums[3]));
    return cop_lanes_add(cop_lanes_lows(first, second), cop_lanes_highs(first, second));
}

static COP_INLINE void filter(const float *kernel, uint32_t taps, const float *const from[2], float *const to[2],
                              bool stereo, uint64_t place, uint64_t step, size_t frames) {
    const float *left = from[0] + 1 - taps / 2;
    const float *right = from[1] + 1 - taps / 2;
    uint64_t rows = COP_KERNEL_SIZE / taps;
    for (size_t i = 0; i < frames; i += COP_GROUP) {
        cop_lanes lefts[COP_GROUP];
        cop_lanes rights[COP_GROUP];
        COP_UNROLL
        for (size_t lane = 0; lane < COP_GROUP; lane++, place += step) {
            const float *weights = kernel + ((place % COP_ONE_FRAME * rows + COP_ONE_FRAME / 2) / COP_ONE_FRAME) * taps;
            lefts[lane] = weigh(left + place / COP_ONE_FRAME, weights, taps);
            rights[lane] = stereo ? weigh(right + place / COP_ONE_FRAME, weights, taps) : lefts[lane];
        }
        cop_lanes_store(to[0] + i, totals(lefts));
        if (stereo) {
            cop_lanes_store(to[1] + i, totals(rights));
        }
    }
}

void cop_resample(const cop_resampler *resampler, const float *const from[2], float *const to[2], uint32_t channels,
                  uint64_t place, uint64_t step, size_t frames) {
    if (step == COP_ONE_FRAME && place == 0) {
        for (uint32_t channel = 0; channel < channels; channel++) {
            memcpy(to[channel], from[channel], frames * sizeof(float));
        }
        return;
    }
    /* A kernel serves up to a fifth beyond its own step: what folds back then is above 19 kHz. */
    size_t kernel = 0;
    while (kernel + 1 < COP_KERNELS && step * NARROW_TAPS * 5 > COP_ONE_FRAME * kernel_taps[kernel] * 6) {
        kernel++;
    }
    const float *weights = resampler->kernels[kernel];
    if (kernel == 0 && channels == 2) {
        filter(weights, NARROW_TAPS, from, to, true, place, step, frames);
    } else if (kernel == 0) {
        filter(weights, NARROW_TAPS, from, to, false, place, step, frames);
    } else if (channels == 2) {
        filter(weights, kernel_taps[kernel], from, to, true, place, step, frames);
    } else {
        filter(weights, kernel_taps[kernel], from, to, false, place, step, frames);
    }
}
