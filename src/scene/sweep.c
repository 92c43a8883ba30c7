/* The sweep for every processor, and the choice of a quicker one. */
#include "platform/cpu.h"
#include "scene/sweep_lanes.h"

cop_sweep_fn cop_sweep_choose(void) {
#ifdef COP_HAS_AVX2_FILES
    if (cop_cpu_has_avx2()) {
        return cop_sweep_avx2;
    }
#endif
    return sweep;
}
