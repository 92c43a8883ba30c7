/* The resampler's inner loop, for lanes of any width. Wider lanes add the taps in another order, so the last bit of the
 * mix depends on the processor. */
#ifndef COP_AUDIO_RESAMPLER_LANES_H
#define COP_AUDIO_RESAMPLER_LANES_H

#include "audio/resampler.h"
#include "base/core.h"
#include "base/simd.h"

static COP_INLINE cop_lanes weigh(const float *samples, const float *weights, uint32_t taps) {
    cop_lanes sum = cop_lanes_mul(cop_lanes_load(samples), cop_lanes_load(weights));
    COP_UNROLL
    for (uint32_t tap = COP_LANES; tap < taps; tap += COP_LANES) {
        sum = cop_lanes_mul_add(cop_lanes_load(samples + tap), cop_lanes_load(weights + tap), sum);
    }
    return sum;
}

/* Stores the total of each of the four. */
static COP_INLINE void store_totals(float *to, const cop_lanes sums[COP_GROUP]) {
    cop_lanes first = cop_lanes_add(cop_lanes_zip_low(sums[0], sums[1]), cop_lanes_zip_high(sums[0], sums[1]));
    cop_lanes second = cop_lanes_add(cop_lanes_zip_low(sums[2], sums[3]), cop_lanes_zip_high(sums[2], sums[3]));
    float groups[COP_LANES];
    cop_lanes_store(groups, cop_lanes_add(cop_lanes_lows(first, second), cop_lanes_highs(first, second)));
    for (size_t i = 0; i < COP_GROUP; i++) {
        to[i] = COP_LANES > (int)COP_GROUP ? groups[i] + groups[COP_LANES - COP_GROUP + i] : groups[i];
    }
}

static COP_INLINE void filter(cop_resampling job, uint32_t taps, bool stereo) {
    const float *left = job.from[0] + 1 - taps / 2;
    const float *right = job.from[1] + 1 - taps / 2;
    float *to_left = job.to[0];
    float *to_right = job.to[1];
    uint64_t rows = COP_KERNEL_SIZE / taps;
    for (size_t i = 0; i < job.frames; i += COP_GROUP) {
        cop_lanes lefts[COP_GROUP];
        cop_lanes rights[COP_GROUP];
        COP_UNROLL
        for (size_t frame = 0; frame < COP_GROUP; frame++, job.place += job.step) {
            uint64_t row = (job.place % COP_ONE_FRAME * rows + COP_ONE_FRAME / 2) / COP_ONE_FRAME;
            const float *weights = job.kernel + row * taps;
            lefts[frame] = weigh(left + job.place / COP_ONE_FRAME, weights, taps);
            rights[frame] = stereo ? weigh(right + job.place / COP_ONE_FRAME, weights, taps) : lefts[frame];
        }
        store_totals(to_left + i, lefts);
        if (stereo) {
            store_totals(to_right + i, rights);
        }
    }
}

static COP_INLINE void filter_channels(const cop_resampling *job, uint32_t taps) {
    if (job->channels == 2) {
        filter(*job, taps, true);
    } else {
        filter(*job, taps, false);
    }
}

/* The usual widths get loops of their own, with the taps unrolled. */
static inline void filter_in_lanes(const cop_resampling *job) {
    switch (job->taps) {
    case COP_NARROW_TAPS: filter_channels(job, COP_NARROW_TAPS); break;
    case COP_NARROW_TAPS * 3 / 2: filter_channels(job, COP_NARROW_TAPS * 3 / 2); break;
    case COP_NARROW_TAPS * 2: filter_channels(job, COP_NARROW_TAPS * 2); break;
    default: filter_channels(job, job->taps); break;
    }
}

#endif
