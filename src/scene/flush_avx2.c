/* The flush, eight nodes at a time. */
#define COP_SIMD_AVX2
#include "scene/flush_lanes.h"

void cop_flush_avx2(cop_store *store) {
    flush(store);
}
