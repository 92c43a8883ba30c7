/* Chooses the lanes that contacts are solved in. */
#include "physics/solver/contact_lanes.h"

#include "platform/cpu.h"

bool cop_contact_loop(const cop_contact_job *job, cop_contact_pass pass) {
#ifdef COP_HAS_AVX2_FILES
    if (cop_cpu_has_avx2()) {
        return cop_contact_loop_avx2(job, pass);
    }
#endif
    return contact_loop(job, pass);
}
