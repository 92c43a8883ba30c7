/* The quick way to solve joints, for ragdolls.
 *
 * A group of bodies that only hinges join, that is tied to nothing and whose masses are alike, cannot be put under much
 * strain. Its hinges do well enough solved one after another, as contacts are, in SIMD lanes and at a twentieth of the
 * cost of a tree. A group that is strained after all is a tree again for as long as that lasts. */
#ifndef COP_PHYSICS_HINGE_BATCH_H
#define COP_PHYSICS_HINGE_BATCH_H

#include "physics/solver/contact_batch.h"

/* Eight hinges, of which no two move the same body. Each pair of columns is for the two sides, or is x and y. */
typedef struct cop_hinge_batch {
    uint32_t slots[2][COP_BATCH];
    cop_column inverse_mass[2], inverse_inertia[2];
    cop_column impulse[2], limit_impulse; /* Of one sub-step. */
    cop_column total[2], limit_total;     /* Of the step. */

    cop_column first_arms[2][2], apart[2], first_rooms[2]; /* As the step began. */

    cop_column arms[2][2], gap[2];
    cop_column rooms[2]; /* The angles to the lower limit, and to the upper. */
    cop_column mass_xx, mass_xy, mass_yy;
    cop_column coupling[2]; /* The impulse that keeps the anchors together against a unit of the limit's. */
    cop_column limit_mass;  /* With the anchors kept together. */
} cop_hinge_batch;

typedef enum cop_hinge_pass {
    COP_HINGES_MEASURE,
    COP_HINGES_WARM_START,
    COP_HINGES_SOLVE,
    COP_HINGES_RELAX,
} cop_hinge_pass;

typedef struct cop_hinge_job {
    cop_hinge_batch *batches;
    uint32_t count;
    cop_solver_body *bodies;
    cop_softness softness;
    float rate; /* Sub-steps a second. */
} cop_hinge_job;

/* In the widest lanes that this processor has. */
void cop_hinge_loop(const cop_hinge_job *job, cop_hinge_pass pass);
void cop_hinge_loop_avx2(const cop_hinge_job *job, cop_hinge_pass pass);

/* For that many joints. */
bool cop_hinges_reserve(cop_world_data *world, size_t count);
void cop_hinges_free(cop_world_data *world);
/* Takes the joints that suit this way. Returns whether it has left any that must be solved. */
bool cop_hinges_prepare(cop_world_data *world);
void cop_hinges_run(cop_world_data *world, cop_hinge_pass pass);
void cop_hinges_finish(cop_world_data *world);

#endif
