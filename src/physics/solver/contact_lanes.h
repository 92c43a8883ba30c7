/* The solver's passes over contacts, in SIMD lanes. It is compiled once for each width. */
#ifndef COP_PHYSICS_CONTACT_LANES_H
#define COP_PHYSICS_CONTACT_LANES_H

#include "physics/solver/body_lanes.h"
#include "physics/solver/contact_batch.h"

/* As many contacts of a batch as there are lanes, with their bodies' velocities. */
typedef struct slice {
    cop_contact_batch *batch;
    size_t first;
    motions a, b;
} slice;

#define GET(column) cop_lanes_load(&at->batch->column[at->first])
#define PUT(column, value) cop_lanes_store(&at->batch->column[at->first], value)

/* How fast, or how far, those motions open the gap of each point. */
static COP_INLINE void opening(const slice *at, motions a, motions b, cop_lanes result[2]) {
    cop_lanes straight = sum_of_products(cop_lanes_sub(b.x, a.x), GET(nx), cop_lanes_sub(b.y, a.y), GET(ny));
    result[0] = cop_lanes_add(straight, difference_of_products(b.turn, GET(levers[1][0]), a.turn, GET(levers[0][0])));
    result[1] = cop_lanes_add(straight, difference_of_products(b.turn, GET(levers[1][1]), a.turn, GET(levers[0][1])));
}

/* The second body gets the impulse, and the first its opposite. */
static COP_INLINE void apply(slice *at, cop_lanes x, cop_lanes y, cop_lanes about_a, cop_lanes about_b) {
    at->a.x = cop_lanes_sub(at->a.x, cop_lanes_mul(x, GET(inverse_mass[0])));
    at->a.y = cop_lanes_sub(at->a.y, cop_lanes_mul(y, GET(inverse_mass[0])));
    at->a.turn = cop_lanes_sub(at->a.turn, cop_lanes_mul(about_a, GET(inverse_inertia[0])));
    at->b.x = cop_lanes_mul_add(x, GET(inverse_mass[1]), at->b.x);
    at->b.y = cop_lanes_mul_add(y, GET(inverse_mass[1]), at->b.y);
    at->b.turn = cop_lanes_mul_add(about_b, GET(inverse_inertia[1]), at->b.turn);
}

static COP_INLINE void apply_pushes(slice *at, cop_lanes first, cop_lanes second) {
    cop_lanes both = cop_lanes_add(first, second);
    apply(at, cop_lanes_mul(both, GET(nx)), cop_lanes_mul(both, GET(ny)),
          sum_of_products(first, GET(levers[0][0]), second, GET(levers[0][1])),
          sum_of_products(first, GET(levers[1][0]), second, GET(levers[1][1])));
}

static COP_INLINE void apply_friction(slice *at, cop_lanes impulse) {
    apply(at, cop_lanes_negate(cop_lanes_mul(impulse, GET(ny))), cop_lanes_mul(impulse, GET(nx)),
          cop_lanes_mul(impulse, GET(arms[0])), cop_lanes_mul(impulse, GET(arms[1])));
}

/* Finds the two impulses, neither of which pulls, that take away the `errors` in the points' speeds, starting from
 * those in `from`. Solving the points together lets a box land flat, and keeps a stack from swaying. */
static COP_INLINE void push(slice *at, const cop_lanes errors[2], const cop_lanes from[2]) {
    cop_lanes zero = cop_lanes_splat(0);
    cop_lanes cross = GET(cross_response);
    /* If both push. */
    cop_lanes first =
        cop_lanes_sub(from[0], sum_of_products(errors[0], GET(block_mass[0]), errors[1], GET(block_cross_mass)));
    cop_lanes second =
        cop_lanes_sub(from[1], sum_of_products(errors[1], GET(block_mass[1]), errors[0], GET(block_cross_mass)));
    cop_lanes both =
        cop_lanes_and(cop_lanes_less(zero, cop_lanes_min(first, second)), cop_lanes_less(zero, GET(block_mass[0])));
    /* The speeds at which they would close with no impulse at all, and what each alone must do about that. */
    cop_lanes first_closing = cop_lanes_sub(sum_of_products(from[0], GET(response[0]), from[1], cross), errors[0]);
    cop_lanes second_closing = cop_lanes_sub(sum_of_products(from[1], GET(response[1]), from[0], cross), errors[1]);
    cop_lanes first_alone = cop_lanes_max(cop_lanes_mul(first_closing, GET(mass[0])), zero);
    cop_lanes second_alone = cop_lanes_max(cop_lanes_mul(second_closing, GET(mass[1])), zero);
    cop_lanes needs_second = cop_lanes_less(cop_lanes_mul(first_alone, cross), second_closing);

    first = cop_lanes_select(both, first, cop_lanes_select(needs_second, zero, first_alone));
    second = cop_lanes_select(both, second, cop_lanes_and(needs_second, second_alone));
    apply_pushes(at, cop_lanes_sub(first, GET(impulses[0])), cop_lanes_sub(second, GET(impulses[1])));
    PUT(impulses[0], first);
    PUT(impulses[1], second);
}

/* Both points lie on one tangent, so one impulse serves for the two. */
static COP_INLINE void rub(slice *at, cop_lanes pressure) {
    cop_lanes sliding =
        difference_of_products(cop_lanes_sub(at->b.y, at->a.y), GET(nx), cop_lanes_sub(at->b.x, at->a.x), GET(ny));
    sliding = cop_lanes_add(sliding, difference_of_products(at->b.turn, GET(arms[1]), at->a.turn, GET(arms[0])));
    cop_lanes old = GET(friction_impulse);
    cop_lanes wanted = cop_lanes_mul_add(cop_lanes_sub(GET(surface_speed), sliding), GET(friction_mass), old);
    cop_lanes most = cop_lanes_mul(pressure, GET(friction));
    cop_lanes impulse = cop_lanes_clamp(wanted, cop_lanes_negate(most), most);
    apply_friction(at, cop_lanes_sub(impulse, old));
    PUT(friction_impulse, impulse);
}

/* A point with a gap may close it in this sub-step, and no more. One that overlaps is a spring. */
static COP_INLINE void aim_softly(const cop_contact_job *job, const slice *at, int point, cop_lanes *error,
                                  cop_lanes *impulse) {
    cop_lanes gap = GET(gaps[point]);
    cop_lanes other = GET(gaps[!point]);
    cop_lanes level = cop_lanes_less(cop_lanes_abs(cop_lanes_sub(gap, other)), GET(level));
    cop_lanes open = cop_lanes_less(cop_lanes_splat(0), cop_lanes_select(level, cop_lanes_max(gap, other), gap));
    cop_lanes room = cop_lanes_max(gap, cop_lanes_splat(0));
    cop_lanes bias =
        cop_lanes_max(cop_lanes_mul(gap, cop_lanes_splat(job->softness.bias_rate)), cop_lanes_splat(-job->max_push));
    *error = cop_lanes_select(open, cop_lanes_mul_add(room, cop_lanes_splat(job->rate), *error),
                              cop_lanes_mul(cop_lanes_add(*error, bias), cop_lanes_splat(job->softness.mass_scale)));
    cop_lanes sprung = cop_lanes_max(cop_lanes_sub(*impulse, GET(preloads[point])), cop_lanes_splat(0));
    cop_lanes given = cop_lanes_mul(sprung, cop_lanes_splat(job->softness.impulse_scale));
    *impulse = cop_lanes_select(open, *impulse, cop_lanes_sub(*impulse, given));
}

static COP_INLINE void aim_rigidly(const cop_contact_job *job, cop_contact_pass pass, cop_lanes gap, cop_lanes bounce,
                                   cop_lanes *error) {
    cop_lanes zero = cop_lanes_splat(0);
    cop_lanes allowed = cop_lanes_mul(cop_lanes_max(gap, zero), cop_lanes_splat(job->rate));
    if (pass != COP_PASS_RELAX) {
        allowed =
            cop_lanes_select(cop_lanes_less(gap, cop_lanes_splat(job->touching)), allowed, cop_lanes_splat(COP_FAR));
    }
    if (pass == COP_PASS_BOUNCE) {
        allowed = cop_lanes_select(cop_lanes_less(zero, cop_lanes_abs(bounce)), cop_lanes_negate(bounce), allowed);
    }
    *error = cop_lanes_add(*error, allowed);
}

static COP_INLINE void measure_gaps(const cop_contact_job *job, const slice *at) {
    cop_lanes opened[2];
    opening(at, gather(job->bodies, &at->batch->read[0][at->first], offsetof(cop_solver_body, dx)),
            gather(job->bodies, &at->batch->read[1][at->first], offsetof(cop_solver_body, dx)), opened);
    PUT(gaps[0], cop_lanes_add(GET(first_gaps[0]), opened[0]));
    PUT(gaps[1], cop_lanes_add(GET(first_gaps[1]), opened[1]));
}

/* Returns the sum of the two points' impulses. */
static COP_INLINE cop_lanes solve(const cop_contact_job *job, cop_contact_pass pass, slice *at) {
    cop_lanes errors[2];
    cop_lanes from[2] = {GET(impulses[0]), GET(impulses[1])};
    opening(at, at->a, at->b, errors);
    if (pass == COP_PASS_SOLVE) {
        aim_softly(job, at, 0, &errors[0], &from[0]);
        aim_softly(job, at, 1, &errors[1], &from[1]);
    } else {
        aim_rigidly(job, pass, GET(gaps[0]), GET(bounces[0]), &errors[0]);
        aim_rigidly(job, pass, GET(gaps[1]), GET(bounces[1]), &errors[1]);
    }
    push(at, errors, from);
    cop_lanes pressure = cop_lanes_add(GET(impulses[0]), GET(impulses[1]));
    rub(at, pressure);
    if (pass == COP_PASS_SOLVE) {
        PUT(strongest, cop_lanes_max(pressure, GET(strongest)));
    } else if (pass != COP_PASS_BOUNCE) {
        PUT(totals[0], cop_lanes_add(GET(impulses[0]), GET(totals[0])));
        PUT(totals[1], cop_lanes_add(GET(impulses[1]), GET(totals[1])));
        PUT(friction_total, cop_lanes_add(GET(friction_impulse), GET(friction_total)));
    }
    return pressure;
}

static COP_INLINE bool run_pass(const cop_contact_job *shared, cop_contact_pass pass) {
    /* A copy cannot be changed by the stores, so its numbers stay in registers. */
    const cop_contact_job job = *shared;
    cop_lanes changed = cop_lanes_splat(0);
    for (uint32_t i = 0; i < job.count; i++) {
        for (size_t first = 0; first < COP_BATCH; first += COP_LANES) {
            slice contacts = {.batch = &job.batches[i], .first = first};
            slice *at = &contacts;
            if (pass == COP_PASS_RELAX || pass == COP_PASS_LAST_RELAX) {
                measure_gaps(&job, at);
            }
            at->a = gather(job.bodies, &at->batch->read[0][first], 0);
            at->b = gather(job.bodies, &at->batch->read[1][first], 0);
            if (pass == COP_PASS_WARM_START) {
                apply_pushes(at, GET(impulses[0]), GET(impulses[1]));
                apply_friction(at, GET(friction_impulse));
            } else {
                cop_lanes before = cop_lanes_add(GET(impulses[0]), GET(impulses[1]));
                cop_lanes change = cop_lanes_abs(cop_lanes_sub(solve(&job, pass, at), before));
                changed = cop_lanes_max(cop_lanes_mul(change, GET(response[0])), changed);
            }
            scatter(job.bodies, &at->batch->write[0][first], at->a);
            scatter(job.bodies, &at->batch->write[1][first], at->b);
        }
    }
    return pass == COP_PASS_BOUNCE && cop_lanes_signs(cop_lanes_less(cop_lanes_splat(job.settled), changed)) != 0;
}

/* Each pass gets a loop of its own, with no branches in it. */
static inline bool contact_loop(const cop_contact_job *job, cop_contact_pass pass) {
    switch (pass) {
    case COP_PASS_WARM_START: return run_pass(job, COP_PASS_WARM_START);
    case COP_PASS_SOLVE: return run_pass(job, COP_PASS_SOLVE);
    case COP_PASS_RELAX: return run_pass(job, COP_PASS_RELAX);
    case COP_PASS_LAST_RELAX: return run_pass(job, COP_PASS_LAST_RELAX);
    default: return run_pass(job, COP_PASS_BOUNCE);
    }
}

#undef GET
#undef PUT

#endif
