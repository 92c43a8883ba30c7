/* The sweep's tree loop, still in four lanes, with the shorter instructions of AVX2. */
#include "scene/sweep_tree_lanes.h"

int cop_sweep_tree_avx2(cop_sweep *sweep) {
    return sweep_tree(sweep);
}
