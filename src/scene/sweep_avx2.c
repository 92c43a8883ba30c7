/* The sweep with AVX2's instructions, which fill all lanes from one float as they load it. It still has four lanes. */
#include "scene/sweep_lanes.h"

uint32_t cop_sweep_avx2(cop_store *store, cop_queue *queue, cop_visits *visits, const cop_y_sort *sort) {
    return sweep(store, queue, visits, sort);
}
