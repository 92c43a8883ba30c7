/* Builds the resampler's kernels, and picks one for a step. */
#include "audio/resampler.h"

#include "audio/resampler_lanes.h"
#include "base/numbers.h"
#include "platform/cpu.h"

static const uint32_t kernel_taps[COP_KERNELS] = {COP_NARROW_TAPS, 24, 32, 48, 2 * COP_RESAMPLER_REACH};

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
    float degrees = across * (COP_NARROW_TAPS * 90);
    float sinc = offset == 0 ? 1 : cop_sin(degrees) / cop_radians(degrees);
    return sinc * bessel(beta * beta / 4 * (1 - across * across));
}

/* Every kernel is the same curve, dealt out into rows of another length. */
void cop_resampler_init(cop_resampler *resampler) {
    resampler->filter = filter_in_lanes;
#ifdef COP_HAS_AVX2_FILES
    resampler->filter = cop_cpu_has_avx2() ? cop_resample_avx2 : filter_in_lanes;
#endif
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
    while (kernel + 1 < COP_KERNELS && step * COP_NARROW_TAPS * 5 > COP_ONE_FRAME * kernel_taps[kernel] * 6) {
        kernel++;
    }
    cop_resampling job = {resampler->kernels[kernel], kernel_taps[kernel], channels, from, to, place, step, frames};
    resampler->filter(&job);
}
