/* The sweep, eight rows at a time. */
#define COP_SIMD_AVX2
#include "scene/sweep_lanes.h"

void cop_sweep_rows_avx2(cop_sweep *sweep) {
    sweep_rows(sweep);
}
