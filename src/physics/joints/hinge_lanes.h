/* The solver's passes over batches of hinges, in SIMD lanes. It is compiled once for each width. */
#ifndef COP_PHYSICS_HINGE_LANES_H
#define COP_PHYSICS_HINGE_LANES_H

#include "physics/joints/hinge_batch.h"
#include "physics/solver/body_lanes.h"

/* As many hinges of a batch as there are lanes, with their bodies' velocities. */
typedef struct hinge_slice {
    cop_hinge_batch *batch;
    size_t first;
    motions a, b;
} hinge_slice;

typedef struct vectors {
    cop_lanes x, y;
} vectors;

#define GET(column) cop_lanes_load(&at->batch->column[at->first])
#define PUT(column, value) cop_lanes_store(&at->batch->column[at->first], value)

/* 0 where the value is not above 0. */
static COP_INLINE cop_lanes inverses(cop_lanes values) {
    float each[COP_LANES];
    cop_lanes_store(each, values);
    for (int i = 0; i < COP_LANES; i++) {
        each[i] = 1 / each[i];
    }
    return cop_lanes_and(cop_lanes_less(cop_lanes_splat(0), values), cop_lanes_load(each));
}

static COP_INLINE vectors turn_arm(const hinge_slice *at, int side, cop_lanes radians) {
    cop_lanes sine;
    cop_lanes cosine;
    cop_lanes_sin_cos(cop_lanes_mul(radians, cop_lanes_splat(57.29577951308232f)), &sine, &cosine);
    vectors arm = {difference_of_products(GET(first_arms[side][0]), cosine, GET(first_arms[side][1]), sine),
                   sum_of_products(GET(first_arms[side][0]), sine, GET(first_arms[side][1]), cosine)};
    PUT(arms[side][0], arm.x);
    PUT(arms[side][1], arm.y);
    return arm;
}

/* The impulse that gives the anchors that speed against each other. */
static COP_INLINE vectors impulse_for(const hinge_slice *at, vectors speed) {
    return (vectors){sum_of_products(GET(mass_xx), speed.x, GET(mass_xy), speed.y),
                     sum_of_products(GET(mass_xy), speed.x, GET(mass_yy), speed.y)};
}

static COP_INLINE void weigh(const hinge_slice *at, vectors a, vectors b) {
    cop_lanes straight = cop_lanes_add(GET(inverse_mass[0]), GET(inverse_mass[1]));
    vectors spin_a = {cop_lanes_mul(a.x, GET(inverse_inertia[0])), cop_lanes_mul(a.y, GET(inverse_inertia[0]))};
    vectors spin_b = {cop_lanes_mul(b.x, GET(inverse_inertia[1])), cop_lanes_mul(b.y, GET(inverse_inertia[1]))};
    cop_lanes xx = cop_lanes_add(straight, sum_of_products(spin_a.y, a.y, spin_b.y, b.y));
    cop_lanes yy = cop_lanes_add(straight, sum_of_products(spin_a.x, a.x, spin_b.x, b.x));
    cop_lanes against = sum_of_products(spin_a.x, a.y, spin_b.x, b.y);
    cop_lanes scale = inverses(difference_of_products(xx, yy, against, against));
    PUT(mass_xx, cop_lanes_mul(yy, scale));
    PUT(mass_xy, cop_lanes_mul(against, scale));
    PUT(mass_yy, cop_lanes_mul(xx, scale));

    /* The speed at which a unit of the limit's impulse would close the anchors. */
    vectors drift = {cop_lanes_add(spin_a.y, spin_b.y), cop_lanes_negate(cop_lanes_add(spin_a.x, spin_b.x))};
    vectors coupling = impulse_for(at, drift);
    PUT(coupling[0], coupling.x);
    PUT(coupling[1], coupling.y);
    cop_lanes turning = cop_lanes_add(GET(inverse_inertia[0]), GET(inverse_inertia[1]));
    PUT(limit_mass, inverses(cop_lanes_sub(turning, sum_of_products(drift.x, coupling.x, drift.y, coupling.y))));
}

static COP_INLINE void measure(const cop_hinge_job *job, const hinge_slice *at) {
    motions a = gather(job->bodies, &at->batch->slots[0][at->first], offsetof(cop_solver_body, dx));
    motions b = gather(job->bodies, &at->batch->slots[1][at->first], offsetof(cop_solver_body, dx));
    vectors arm_a = turn_arm(at, 0, a.turn);
    vectors arm_b = turn_arm(at, 1, b.turn);
    PUT(gap[0], cop_lanes_add(cop_lanes_add(GET(apart[0]), cop_lanes_sub(b.x, a.x)), cop_lanes_sub(arm_b.x, arm_a.x)));
    PUT(gap[1], cop_lanes_add(cop_lanes_add(GET(apart[1]), cop_lanes_sub(b.y, a.y)), cop_lanes_sub(arm_b.y, arm_a.y)));
    cop_lanes turned = cop_lanes_sub(b.turn, a.turn);
    PUT(rooms[0], cop_lanes_add(GET(first_rooms[0]), turned));
    PUT(rooms[1], cop_lanes_sub(GET(first_rooms[1]), turned));
    weigh(at, arm_a, arm_b);
}

/* Side 1 gets the impulses, and side 0 their opposites. */
static COP_INLINE void apply(hinge_slice *at, vectors impulse, cop_lanes angular) {
    cop_lanes about_a = difference_of_products(GET(arms[0][0]), impulse.y, GET(arms[0][1]), impulse.x);
    cop_lanes about_b = difference_of_products(GET(arms[1][0]), impulse.y, GET(arms[1][1]), impulse.x);
    at->a.x = cop_lanes_sub(at->a.x, cop_lanes_mul(impulse.x, GET(inverse_mass[0])));
    at->a.y = cop_lanes_sub(at->a.y, cop_lanes_mul(impulse.y, GET(inverse_mass[0])));
    at->a.turn = cop_lanes_sub(at->a.turn, cop_lanes_mul(cop_lanes_add(about_a, angular), GET(inverse_inertia[0])));
    at->b.x = cop_lanes_mul_add(impulse.x, GET(inverse_mass[1]), at->b.x);
    at->b.y = cop_lanes_mul_add(impulse.y, GET(inverse_mass[1]), at->b.y);
    at->b.turn = cop_lanes_mul_add(cop_lanes_add(about_b, angular), GET(inverse_inertia[1]), at->b.turn);
}

/* The most speed towards a limit that is `room` away. */
static COP_INLINE cop_lanes approach(const cop_hinge_job *job, cop_hinge_pass pass, cop_lanes room) {
    cop_lanes back =
        pass == COP_HINGES_SOLVE ? cop_lanes_mul(room, cop_lanes_splat(job->softness.bias_rate)) : cop_lanes_splat(0);
    return cop_lanes_max(cop_lanes_mul(room, cop_lanes_splat(job->rate)), back);
}

/* The anchors and the limits are solved together. */
static COP_INLINE void solve(const cop_hinge_job *job, cop_hinge_pass pass, hinge_slice *at) {
    vectors closing = {cop_lanes_add(cop_lanes_sub(at->a.x, at->b.x),
                                     difference_of_products(at->b.turn, GET(arms[1][1]), at->a.turn, GET(arms[0][1]))),
                       cop_lanes_sub(cop_lanes_sub(at->a.y, at->b.y),
                                     difference_of_products(at->b.turn, GET(arms[1][0]), at->a.turn, GET(arms[0][0])))};
    if (pass == COP_HINGES_SOLVE) {
        closing.x = cop_lanes_mul_add(GET(gap[0]), cop_lanes_splat(-job->softness.bias_rate), closing.x);
        closing.y = cop_lanes_mul_add(GET(gap[1]), cop_lanes_splat(-job->softness.bias_rate), closing.y);
    }
    cop_lanes spin = cop_lanes_sub(cop_lanes_sub(at->b.turn, at->a.turn),
                                   sum_of_products(GET(coupling[0]), closing.x, GET(coupling[1]), closing.y));
    cop_lanes old = GET(limit_impulse);
    cop_lanes to_rest = cop_lanes_sub(old, cop_lanes_mul(spin, GET(limit_mass)));
    cop_lanes lower = cop_lanes_sub(to_rest, cop_lanes_mul(approach(job, pass, GET(rooms[0])), GET(limit_mass)));
    cop_lanes upper = cop_lanes_mul_add(approach(job, pass, GET(rooms[1])), GET(limit_mass), to_rest);
    cop_lanes limit = cop_lanes_add(cop_lanes_max(lower, cop_lanes_splat(0)), cop_lanes_min(upper, cop_lanes_splat(0)));

    vectors impulse = impulse_for(at, closing);
    impulse.x =
        cop_lanes_add(GET(impulse[0]), cop_lanes_mul_add(GET(coupling[0]), cop_lanes_sub(limit, old), impulse.x));
    impulse.y =
        cop_lanes_add(GET(impulse[1]), cop_lanes_mul_add(GET(coupling[1]), cop_lanes_sub(limit, old), impulse.y));
    if (pass == COP_HINGES_SOLVE) {
        cop_lanes firmness = cop_lanes_splat(job->softness.mass_scale);
        impulse = (vectors){cop_lanes_mul(impulse.x, firmness), cop_lanes_mul(impulse.y, firmness)};
        limit = cop_lanes_mul(limit, firmness);
    } else {
        PUT(total[0], cop_lanes_add(GET(total[0]), impulse.x));
        PUT(total[1], cop_lanes_add(GET(total[1]), impulse.y));
        PUT(limit_total, cop_lanes_add(GET(limit_total), limit));
    }
    apply(at, (vectors){cop_lanes_sub(impulse.x, GET(impulse[0])), cop_lanes_sub(impulse.y, GET(impulse[1]))},
          cop_lanes_sub(limit, old));
    PUT(impulse[0], impulse.x);
    PUT(impulse[1], impulse.y);
    PUT(limit_impulse, limit);
}

static COP_INLINE void run_pass(const cop_hinge_job *shared, cop_hinge_pass pass) {
    /* A copy cannot be changed by the stores, so its numbers stay in registers. */
    const cop_hinge_job job = *shared;
    for (uint32_t i = 0; i < job.count; i++) {
        for (size_t first = 0; first < COP_BATCH; first += COP_LANES) {
            hinge_slice hinges = {.batch = &job.batches[i], .first = first};
            hinge_slice *at = &hinges;
            if (pass == COP_HINGES_MEASURE) {
                measure(&job, at);
                continue;
            }
            at->a = gather(job.bodies, &at->batch->slots[0][first], 0);
            at->b = gather(job.bodies, &at->batch->slots[1][first], 0);
            if (pass == COP_HINGES_WARM_START) {
                apply(at, (vectors){GET(impulse[0]), GET(impulse[1])}, GET(limit_impulse));
            } else {
                solve(&job, pass, at);
            }
            scatter(job.bodies, &at->batch->slots[0][first], at->a);
            scatter(job.bodies, &at->batch->slots[1][first], at->b);
        }
    }
}

/* Each pass gets a loop of its own, with no branches in it. */
static inline void hinge_loop(const cop_hinge_job *job, cop_hinge_pass pass) {
    switch (pass) {
    case COP_HINGES_MEASURE: run_pass(job, COP_HINGES_MEASURE); break;
    case COP_HINGES_WARM_START: run_pass(job, COP_HINGES_WARM_START); break;
    case COP_HINGES_SOLVE: run_pass(job, COP_HINGES_SOLVE); break;
    case COP_HINGES_RELAX: run_pass(job, COP_HINGES_RELAX); break;
    }
}

#undef GET
#undef PUT

#endif
