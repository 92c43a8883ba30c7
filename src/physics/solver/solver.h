/* The solver: it takes a step in sub-steps, with soft constraints. The method is the "soft step" of Erin Catto's
 * article Solver2D. Each sub-step
 *
 *   1. adds gravity and forces to the velocities
 *   2. warm starts: applies each constraint's impulse of the sub-step before
 *   3. solves each constraint once, as a stiff damped spring that takes its error away
 *   4. moves the bodies
 *   5. relaxes: solves each once more, rigidly and with no regard to its error, so that mending errors adds no energy
 *
 * It works in floats, on velocities and on how far bodies have come since the step began. Positions stay doubles, so
 * a body far from the origin behaves as one near it does. */
#ifndef COP_PHYSICS_SOLVER_H
#define COP_PHYSICS_SOLVER_H

#include "base/array.h"
#include "base/core.h"

typedef struct cop_body cop_body;
typedef struct cop_pair cop_pair;
typedef struct cop_world_data cop_world_data;

/* A body's centre of mass. Each half fills one group of lanes. Angles are in radians. */
typedef struct cop_solver_body {
    float vx, vy, spin, unused;
    float dx, dy, turned, also_unused; /* Since the step began. */
} cop_solver_body;

/* What is constant for a body during the step. The inverses are 0 for one that constraints cannot move. */
typedef struct cop_solver_load {
    float inverse_mass, inverse_inertia;
    float ax, ay, angular;    /* What its velocities gain in a sub-step. */
    float kept, angular_kept; /* The shares that damping leaves of them. */
    float max_speed, max_spin;
    uint64_t colors;  /* Those that its contacts have taken. */
    bool constrained; /* A constraint has acted on it. Otherwise it flies freely, and the slot is ignored. */
    cop_body *body;
} cop_solver_load;

/* Slot 0 stands for all that holds still. Nothing may write to it, or to a kinematic body's. What must write
 * somewhere uses slot 1, which nothing reads. */
enum { COP_STILL_SLOT, COP_SPARE_SLOT, COP_FIRST_SLOT };

/* Constraints are solved in batches of this many, which is as many lanes as any processor has. */
enum { COP_BATCH = 8 };

/* A gap that nothing closes. It switches a point off. */
#define COP_FAR 1e15f

typedef float cop_column[COP_BATCH];

/* A soft constraint's impulse changes by
 *     -mass * mass_scale * (speed + bias_rate * error) - impulse_scale * impulse */
typedef struct cop_softness {
    float bias_rate, mass_scale, impulse_scale;
} cop_softness;

/* A new pair gets one of this many colours, as if by chance. Taking the first free one would solve the same side of
 * every box in a wall first, and make the wall lean. */
enum { COP_USUAL_COLORS = 6 };

/* A pair, and its lane among those of all the batches. */
typedef struct cop_solver_contact {
    cop_pair *pair;
    uint32_t slots[2], place;
    float last_impulse; /* Before any bounce. */
    bool deferred;      /* Its impact is left to the next step. */
    const struct cop_solver_contact *next_turning;
} cop_solver_contact;

typedef struct cop_solver {
    COP_ARRAY(cop_solver_body) bodies; /* By slot. All three have room for every body. */
    COP_ARRAY(cop_solver_body) shoves; /* Velocities that move bodies in this step, and are then forgotten. */
    COP_ARRAY(cop_solver_load) loads;
    COP_ARRAY(cop_solver_contact) contacts; /* It has room for every pair. */
    COP_ARRAY(struct cop_contact_batch) batches;
    uint32_t first_ground_batch; /* From here on, one side of each contact cannot yield. */
    const cop_solver_contact *first_turning;
    bool has_misplaced; /* Some contact needs a shove. */
    int32_t sub_steps;
    double seconds, sub_seconds; /* Of the step and of a sub-step, in the world's own time. */
    double sub_step_rate;        /* Sub-steps a second at a time scale of 1. Stiffness follows this. */
    float warm_scale;            /* For impulses that were kept from a step of another length. */
} cop_solver;

static inline cop_softness cop_softness_of(double hertz, double damping_ratio, double sub_seconds) {
    double rate = 2 * 3.14159265358979323846 * hertz;
    double damped = 2 * damping_ratio + sub_seconds * rate;
    double stiffness = sub_seconds * rate * damped;
    return (cop_softness){(float)(rate / damped), (float)(stiffness / (1 + stiffness)), (float)(1 / (1 + stiffness))};
}

bool cop_solver_reserve_bodies(cop_world_data *world, size_t count);
void cop_solver_free(cop_world_data *world);
/* Sets the length of the step that is beginning. */
void cop_solver_set_time(cop_world_data *world, double seconds);
/* Solves the active pairs and the joints, and leaves the results in the slots. Returns false if memory ran out. */
bool cop_solver_run(cop_world_data *world);

/* The body's slot in this step, which it gets at the first call. Null is the background. */
uint32_t cop_solver_slot(cop_world_data *world, cop_body *body);

/* The joints' part in a step. Only the last runs the game's code. */

/* Lists the joints of which a body is simulated, and marks their bodies' loads as constrained. It cannot fail. */
void cop_joints_prepare(cop_world_data *world);
void cop_joints_warm_start(cop_world_data *world);
void cop_joints_solve(cop_world_data *world);
/* It follows each move of the bodies, and is called again, with no move between, if something bounces. */
void cop_joints_relax(cop_world_data *world);
/* After the last sub-step, and before any bounce: notes each joint's force, and which joints break. */
void cop_joints_finish(cop_world_data *world);
/* After the step, and after the contacts' handlers. */
void cop_joints_tell(cop_world_data *world);

#endif
