/* Brings the solver's bodies into SIMD lanes, and back. */
#ifndef COP_PHYSICS_BODY_LANES_H
#define COP_PHYSICS_BODY_LANES_H

#include "base/simd.h"
#include "physics/solver/solver.h"

/* Velocities, or how far bodies have come. */
typedef struct motions {
    cop_lanes x, y, turn, unused;
} motions;

static COP_INLINE motions gather(const cop_solver_body *bodies, const uint32_t *slots, size_t offset) {
    const char *from = (const char *)bodies + offset;
    const uint32_t *upper = slots + COP_LANES - COP_GROUP;
    cop_lanes rows[COP_GROUP] = {
        cop_lanes_load_two(from + slots[0] * sizeof *bodies, from + upper[0] * sizeof *bodies),
        cop_lanes_load_two(from + slots[1] * sizeof *bodies, from + upper[1] * sizeof *bodies),
        cop_lanes_load_two(from + slots[2] * sizeof *bodies, from + upper[2] * sizeof *bodies),
        cop_lanes_load_two(from + slots[3] * sizeof *bodies, from + upper[3] * sizeof *bodies),
    };
    cop_lanes_transpose(rows);
    return (motions){rows[0], rows[1], rows[2], rows[3]};
}

static COP_INLINE void scatter_group(cop_solver_body *bodies, const uint32_t *slots, const cop_lanes *rows,
                                     unsigned group) {
    cop_lanes_store_group(&bodies[slots[0]], rows[0], group);
    cop_lanes_store_group(&bodies[slots[1]], rows[1], group);
    cop_lanes_store_group(&bodies[slots[2]], rows[2], group);
    cop_lanes_store_group(&bodies[slots[3]], rows[3], group);
}

static COP_INLINE void scatter(cop_solver_body *bodies, const uint32_t *slots, motions velocities) {
    cop_lanes rows[COP_GROUP] = {velocities.x, velocities.y, velocities.turn, velocities.unused};
    cop_lanes_transpose(rows);
    scatter_group(bodies, slots, rows, 0);
    if (COP_LANES > COP_GROUP) {
        scatter_group(bodies, slots + COP_GROUP, rows, 1);
    }
}

/* a * b + c * d */
static COP_INLINE cop_lanes sum_of_products(cop_lanes a, cop_lanes b, cop_lanes c, cop_lanes d) {
    return cop_lanes_add(cop_lanes_mul(a, b), cop_lanes_mul(c, d));
}

/* a * b - c * d */
static COP_INLINE cop_lanes difference_of_products(cop_lanes a, cop_lanes b, cop_lanes c, cop_lanes d) {
    return cop_lanes_sub(cop_lanes_mul(a, b), cop_lanes_mul(c, d));
}

#endif
