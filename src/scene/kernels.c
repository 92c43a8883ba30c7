/* The kernels for every processor, and the choice of wider ones. */
#include "platform/cpu.h"
#include "scene/bulk_lanes.h"
#include "scene/flush_lanes.h"
#include "scene/sweep_tree_lanes.h"

cop_kernels cop_kernels_choose(void) {
#ifdef COP_HAS_AVX2_FILES
    if (cop_cpu_has_avx2()) {
        return cop_kernels_avx2();
    }
#endif
    return (cop_kernels){flush, set_blocks, sweep_tree, sweep_flat};
}
