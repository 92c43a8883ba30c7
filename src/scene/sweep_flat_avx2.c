/* The sweep's flat loop, eight siblings at a time. */
#define COP_SIMD_AVX2
#include "scene/sweep_flat_lanes.h"

void cop_sweep_flat_avx2(cop_sweep *sweep, const uint32_t *stop) {
    sweep_flat(sweep, stop);
}
