/* The joints as a step sees them.
 *
 * A joint is a few rows, each of which constrains one speed between its two bodies. Solving rows one after another, as
 * contacts are solved, lets a chain of light links stretch like elastic under a heavy load. So the bodies that are
 * joined to each other are arranged in a tree, and all of a tree's rows are solved at once, in a time that grows only
 * as their number does. Joints to what cannot move close no loop, so a bridge is a tree too. A narrow group with loops
 * is solved at once as well (loops.c). In a wide one, such as a net, each joint that closes a loop is a tree of its
 * own, and a softer one. */
#ifndef COP_PHYSICS_TREES_H
#define COP_PHYSICS_TREES_H

#include "physics/joints/joints.h"

/* A body moves along x, along y and by turning. A row sees side 0's three freedoms, and then side 1's. */
enum { COP_SPIN = 2, COP_FREEDOMS = 3, COP_ROW_WIDTH = 2 * COP_FREEDOMS };
/* The most bodies across a group whose loops are solved at once. */
enum { COP_MAX_FRONT = 8 };

typedef struct cop_joint_body {
    double velocity[COP_FREEDOMS];
    double first_velocity[COP_FREEDOMS]; /* In this sub-step, before any constraint. */
    double pushed[COP_FREEDOMS];         /* The impulses of a solve, so far. */
    /* Its velocity's answer to an impulse, with the rows that have been taken in so far holding. */
    double mobility[COP_FREEDOMS][COP_FREEDOMS];
    double inverse_mass, inverse_inertia;
    /* A body that is pulled hard from two sides snaps back into line faster than sub-steps can follow. It is steadied
     * with more inertia, which leaves this share of its inverse inertia. */
    double steadied;
    double leverage; /* The sum of its joints' impulses times their arms. */
    cpVect shift;    /* Since the step began. */
    cpVect turn;     /* The cosine and the sine of `turned`. */
    double turned;
    cop_body *body;
    struct cop_joint_body *parent;
    uint32_t slot;
    uint32_t wheels;    /* How many it has, or 0 until a wheel asks. */
    uint32_t rank;      /* Among its tree's members, from 1, or 0 while it is in none. */
    uint32_t last_rank; /* The highest of its own and its neighbours'. */
    uint32_t place;     /* In the front, if its group has loops. */
    bool hauled;        /* In this sub-step, as its tree is far from where its joints want it. */
    bool moves;         /* Joints can move it. */
} cop_joint_body;

typedef enum cop_row_role {
    COP_ROW_UNUSED,
    COP_ROW_RIGID,    /* It takes an error away, and then relaxes. */
    COP_ROW_MOTOR,    /* It holds a speed. */
    COP_ROW_SPRING,   /* It does not relax. */
    COP_ROW_STEADIER, /* It damps a taut line's sideways motion, as `steadied` does a body's turning. */
} cop_row_role;

typedef enum cop_row_state {
    COP_ROW_SOLVED,
    COP_ROW_AT_BOUND, /* It is solved again once it would leave the bound. */
    COP_ROW_HELD,     /* Its impulse stays as it is for this pass. */
} cop_row_state;

/* Its impulse is such that speed + bias + softness * impulse = 0, or else is at a bound. */
typedef struct cop_joint_row {
    double jacobian[COP_ROW_WIDTH]; /* The speed is this times the bodies' velocities. */
    double response[COP_ROW_WIDTH]; /* Those velocities' change for a unit of impulse, with earlier rows holding. */
    double mass;                    /* The impulse for a unit of speed, likewise. */
    double bias, relaxed_bias, softness;
    double impulse, low, high;
    double change;  /* Of the impulse, in a solve. */
    double counted; /* How much of the impulse is in the joint's effort already. */
    cop_row_role role;
    cop_row_state state;
    bool turns; /* Its impulse is angular. */
} cop_joint_row;

/* How a joint is solved: with all of a tree, with all of a group that has loops, or alone because it closes one. */
typedef enum cop_joint_company { COP_IN_TREE, COP_IN_LOOPS, COP_ALONE } cop_joint_company;

typedef struct cop_live_joint {
    cop_joint_data *joint;
    cop_joint_body *bodies[2];
    cop_joint_row *rows;
    int row_count;
    cop_joint_company company;
    bool astray;        /* Far from where it should be, as after a teleport. */
    bool stalled;       /* Its motor is up against a limit. */
    cpVect arms[2];     /* From the centres of mass to the anchors, as the step began. */
    cpVect apart, axis; /* From centre to centre, and a unit along the plan's axis, likewise. */
    double angle;       /* Likewise. */
    double travel;      /* A groove's length. */
    double span;        /* Between the anchors of a rod, a rope or a spring, now. */
    double levers[2];   /* The lengths of the arms, now. */
    double spring_mass; /* What its spring is tuned to, or 0 for the mass that the row itself feels. */
    double firmness;    /* The share of a small error that a sub-step takes away. */
    double reel_speed;  /* At which a rod or a rope gets shorter in this step. */
    double shortfall;   /* The share of a pivot's impulse that its greatest force has just cut off. */
    double motor_limit;
    const cop_joint_data *hinge; /* A pivot between the same two bodies, for a motor. */
} cop_live_joint;

/* The bodies that a joint among loops bears on, by place, and its rows' responses for all of them. */
typedef struct cop_joint_front {
    cop_joint_body *bodies[COP_MAX_FRONT];
    double responses[COP_MAX_JOINT_ROWS][COP_FREEDOMS * COP_MAX_FRONT];
} cop_joint_front;

/* Its joints are listed from the root outwards. */
typedef struct cop_joint_tree {
    cop_joint_body **members;
    cop_live_joint *joints;
    uint32_t member_count, joint_count;
    uint32_t front_width, first_front; /* The width is 0 unless it has loops. Then each joint has a front. */
    double firmness;                   /* Of its joints. */
    bool factored;                     /* Its rows' responses and masses are up to date. */
} cop_joint_tree;

static inline double cop_dot3(const double *a, const double *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static inline double cop_row_speed(const cop_joint_row *row, const double *a, const double *b) {
    return cop_dot3(row->jacobian, a) + cop_dot3(row->jacobian + COP_FREEDOMS, b);
}

/* By how much the row's speed is too high. A motor, and any row as it relaxes, does not give way to a steady load. */
static inline double cop_row_excess(const cop_joint_row *row, const double *a, const double *b, bool relax) {
    double give = relax || row->role == COP_ROW_MOTOR ? 0 : row->softness * row->impulse;
    return cop_row_speed(row, a, b) + (relax ? row->relaxed_bias : row->bias) + give;
}

/* On the way in, `pushed` holds the velocity that the rows so far would leave. */
static inline double *cop_trial_velocity(cop_joint_body *body) {
    return body->moves ? body->pushed : body->velocity;
}

/* On the way out: changes its impulse, given the speed that the later rows' impulses add to it. */
static inline void cop_row_settle(cop_joint_row *row, const cop_live_joint *live, double later) {
    double change = row->change - row->mass * later;
    row->impulse += change;
    for (int i = 0; i < COP_FREEDOMS; i++) {
        live->bodies[0]->pushed[i] += row->jacobian[i] * change;
        live->bodies[1]->pushed[i] += row->jacobian[i + COP_FREEDOMS] * change;
    }
}

/* The speed that a unit of impulse would give a row with the jacobian `j`, if nothing else held its bodies. */
static inline double cop_row_mobility(const double *j, const cop_live_joint *live) {
    const cop_joint_body *a = live->bodies[0];
    const cop_joint_body *b = live->bodies[1];
    return (j[3] * j[3] + j[4] * j[4]) * (a->inverse_mass + b->inverse_mass) + j[2] * j[2] * a->inverse_inertia +
           j[5] * j[5] * b->inverse_inertia;
}

/* The sum of its rows' impulses on side 1. */
static inline cpVect cop_live_joint_pull(const cop_live_joint *live) {
    cpVect sum = cpvzero;
    for (int i = 0; i < live->row_count; i++) {
        const cop_joint_row *row = &live->rows[i];
        sum = cpvadd(sum, cpvmult(cpv(row->jacobian[3], row->jacobian[4]), row->impulse));
    }
    return sum;
}

/* How large its angular impulse is, or its linear one. */
static inline double cop_live_joint_load(const cop_live_joint *live, bool turns) {
    double sum = 0;
    for (int i = 0; i < live->row_count; i++) {
        sum += live->rows[i].turns ? live->rows[i].impulse : 0;
    }
    return turns ? fabs(sum) : cpvlength(cop_live_joint_pull(live));
}

/* breaking.c: for breakable joints, as each sub-step begins and after it relaxes. */
void cop_joint_renew_strain(cop_joint_data *joint);
void cop_joint_check_strain(const cop_live_joint *live);

/* trees.c: takes the live joints that are in no batch of hinges. */
void cop_joints_grow_trees(cop_world_data *world);

/* rows.c */
/* Notes how the joint stands as the step begins. */
void cop_live_joint_begin(cop_live_joint *live);
/* For where its bodies are now. The impulses stay. */
void cop_live_joint_make_rows(cop_live_joint *live);

/* tree_solver.c: these work on the members' velocities. */
void cop_joint_tree_warm_start(cop_joint_tree *tree);
/* Sets `steadied` from `leverage`. With `only_more`, only if the body is far too light. True if it has changed. */
bool cop_joint_body_steady(cop_joint_body *body, double sub_seconds, bool only_more);
void cop_joint_tree_solve(cop_world_data *world, cop_joint_tree *tree, bool relax);

/* loops.c */
void cop_loops_factor(const cop_joint_tree *tree, cop_joint_front *fronts);
void cop_loops_solve_inwards(const cop_joint_tree *tree, const cop_joint_front *fronts, bool relax);
void cop_loops_solve_outwards(const cop_joint_tree *tree, const cop_joint_front *fronts);

#endif
