/* The loops over the pools, eight rows at a time. */
#define COP_SIMD_AVX2
#include "motion/pools_lanes.h"

void cop_pools_advance_avx2(cop_actions *actions, bool paused) {
    advance_pools(actions, paused);
}
