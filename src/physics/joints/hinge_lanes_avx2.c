/* The solver's passes over hinges, eight at a time. */
#define COP_SIMD_AVX2
#include "physics/joints/hinge_lanes.h"

void cop_hinge_loop_avx2(const cop_hinge_job *job, cop_hinge_pass pass) {
    hinge_loop(job, pass);
}
