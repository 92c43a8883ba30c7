/* Resampling with a windowed sinc of 16 taps. To read faster than the mix's rate it uses a wider one, so that what is
 * too high to be played is taken out and does not fold back. */
#ifndef COP_AUDIO_RESAMPLER_H
#define COP_AUDIO_RESAMPLER_H

#include <stddef.h>
#include <stdint.h>

enum {
    COP_KERNELS = 5,
    COP_NARROW_TAPS = 16,
    COP_KERNEL_SIZE = COP_NARROW_TAPS * 480,
    COP_RESAMPLER_REACH = 32, /* The widest kernel reads this far ahead of a place, and one less behind. */
};

/* Places and steps count source frames, with 32 bits of fraction. */
#define COP_ONE_FRAME (UINT64_C(1) << 32)

typedef struct cop_resampling {
    const float *kernel;
    uint32_t taps, channels;
    const float *const *from;
    float *const *to;
    uint64_t place, step;
    size_t frames;
} cop_resampling;

typedef struct cop_resampler {
    /* For each fraction of a frame, a row of weights. One more row, for a whole frame, lets fractions be rounded. */
    float kernels[COP_KERNELS][COP_KERNEL_SIZE + 2 * COP_RESAMPLER_REACH];
    void (*filter)(const cop_resampling *job);
} cop_resampler;

void cop_resample_avx2(const cop_resampling *job);
void cop_resampler_init(cop_resampler *resampler);
/* Reads each of one or two planes at `place`, `place + step` and so on. `frames` is a multiple of 4. */
void cop_resample(const cop_resampler *resampler, const float *const from[2], float *const to[2], uint32_t channels,
                  uint64_t place, uint64_t step, size_t frames);

#endif
