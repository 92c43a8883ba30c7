/* The flush for every processor, and the choice of a wider one. */
#include "platform/cpu.h"
#include "scene/flush_lanes.h"

cop_flush_fn cop_flush_choose(void) {
#ifdef COP_HAS_AVX2_FILES
    if (cop_cpu_has_avx2()) {
        return cop_flush_avx2;
    }
#endif
    return flush;
}
