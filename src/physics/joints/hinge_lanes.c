/* Chooses the lanes that hinges are solved in. */
#include "physics/joints/hinge_lanes.h"

#include "platform/cpu.h"

void cop_hinge_loop(const cop_hinge_job *job, cop_hinge_pass pass) {
#ifdef COP_HAS_AVX2_FILES
    if (cop_cpu_has_avx2()) {
        cop_hinge_loop_avx2(job, pass);
        return;
    }
#endif
    hinge_loop(job, pass);
}
