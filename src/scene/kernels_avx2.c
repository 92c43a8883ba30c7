/* The kernels, eight nodes at a time. */
#define COP_SIMD_AVX2
#include "scene/bulk_lanes.h"
#include "scene/flush_lanes.h"
#include "scene/sweep_flat_lanes.h"

cop_kernels cop_kernels_avx2(void) {
    return (cop_kernels){flush, set_blocks, cop_sweep_tree_avx2, sweep_flat};
}
