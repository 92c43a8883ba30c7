/* A swarm's loops, eight particles at a time. */
#define COP_SIMD_AVX2
#include "nodes/particles/swarm_lanes.h"

cop_swarm_loops cop_swarm_loops_avx2(void) {
    return (cop_swarm_loops){move_particles, write_particles};
}
