/* The resampler's inner loop, eight lanes wide. */
#define COP_SIMD_AVX2
#include "audio/resampler_lanes.h"

void cop_resample_avx2(const cop_resampling *job) {
    filter_in_lanes(job);
}
