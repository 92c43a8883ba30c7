/* The solver's passes over contacts, eight at a time. */
#define COP_SIMD_AVX2
#include "physics/solver/contact_lanes.h"

bool cop_contact_loop_avx2(const cop_contact_job *job, cop_contact_pass pass) {
    return contact_loop(job, pass);
}
