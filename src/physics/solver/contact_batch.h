/* Contacts as the solver has them: eight side by side, of which no two move the same body. They can so be solved at
 * once, and give the same result however many lanes the processor has. */
#ifndef COP_PHYSICS_CONTACT_BATCH_H
#define COP_PHYSICS_CONTACT_BATCH_H

#include "physics/solver/solver.h"

/* In metres a second: the greatest speed at which an overlap is undone. */
#define COP_MAX_PUSH 3.0

/* Side 0 is the body that the normal leaves, and side 1 the one that it enters. See cop_pair_touch for levers and arms.
 */
typedef struct cop_contact_batch {
    uint32_t read[2][COP_BATCH], write[2][COP_BATCH]; /* Slots. */
    cop_column inverse_mass[2], inverse_inertia[2];
    cop_column nx, ny;
    cop_column levers[2][2], arms[2];
    cop_column impulses[2], friction_impulse; /* Of one sub-step. */

    cop_column gaps[2];
    /* The speed that an impulse gives to its own point and to the other one, and the inverses of those. */
    cop_column response[2], cross_response, mass[2];
    cop_column block_mass[2], block_cross_mass; /* The inverse of that matrix, or 0 if the points act as one. */
    cop_column friction, friction_mass, surface_speed;
    cop_column preloads[2];
    /* Points whose gaps differ by less become springs together, or a box that bounces flat would be tipped by the one
     * that gives first. It is 0 for other contacts, as it would make a tower sway. */
    cop_column level;
    cop_column strongest; /* Of the impulses that the springs have given. */

    cop_column first_gaps[2];             /* As the step began. */
    cop_column totals[2], friction_total; /* Of the impulses of all the sub-steps. */
    cop_column bounces[2];                /* The speeds at which the points are to part, or 0 if they do not bounce. */
} cop_contact_batch;

typedef enum cop_contact_pass {
    COP_PASS_WARM_START,
    COP_PASS_SOLVE,
    COP_PASS_RELAX,
    COP_PASS_LAST_RELAX, /* Points that do not touch yet are left to the next step. */
    COP_PASS_BOUNCE,
} cop_contact_pass;

typedef struct cop_contact_job {
    cop_contact_batch *batches;
    uint32_t count;
    cop_solver_body *bodies;
    cop_softness softness;
    float rate;     /* Sub-steps a second. */
    float max_push; /* The greatest speed at which an overlap is undone. */
    float touching; /* The widest gap that counts as none. */
    float settled;  /* A change of speed that is too small to matter. */
} cop_contact_job;

/* In the widest lanes that this processor has. A bounce returns whether it changed any speed by more than `settled`. */
bool cop_contact_loop(const cop_contact_job *job, cop_contact_pass pass);
bool cop_contact_loop_avx2(const cop_contact_job *job, cop_contact_pass pass);

/* Sorts the pairs that press into batches. Returns false if memory ran out. */
bool cop_contacts_prepare(cop_world_data *world);
bool cop_contacts_run(cop_world_data *world, cop_contact_pass pass);
/* The same, on other velocities than the bodies' own. */
bool cop_contacts_run_on(cop_world_data *world, cop_contact_pass pass, cop_solver_body *bodies);
/* After the bodies have moved: turns the normals that belong to something that turns fast. */
void cop_contacts_turn(cop_world_data *world);
/* Gives the pairs their results. Returns whether any is to bounce. */
bool cop_contacts_finish(cop_world_data *world);
void cop_contacts_begin_bounces(cop_world_data *world);
/* Adds the impulses of the bounces to those results. */
void cop_contacts_finish_bounces(cop_world_data *world);
/* shove.c. Last of all: moves bodies out of the overlaps that the game has put them in, and leaves their velocities
 * alone. */
void cop_contacts_shove(cop_world_data *world);

#endif
