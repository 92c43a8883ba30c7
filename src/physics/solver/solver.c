/* The sub-steps of a step. */
#include "physics/bodies/world.h"
#include "physics/solver/contact_batch.h"

/* A bounce is passed on to what its bodies touch or are joined to, until that settles. */
enum { MAX_BOUNCE_ROUNDS = 12 };
/* The impulses of a very short step are mostly small blows, which must not be taken for great forces. */
#define MAX_WARM_SCALE 30.0

bool cop_solver_reserve_bodies(cop_world_data *world, size_t count) {
    return cop_array_reserve(world->core, &world->solver.bodies, COP_FIRST_SLOT + count) &&
           cop_array_reserve(world->core, &world->solver.shoves, COP_FIRST_SLOT + count) &&
           cop_array_reserve(world->core, &world->solver.loads, COP_FIRST_SLOT + count);
}

void cop_solver_free(cop_world_data *world) {
    cop_array_free(world->core, &world->solver.bodies);
    cop_array_free(world->core, &world->solver.shoves);
    cop_array_free(world->core, &world->solver.loads);
    cop_array_free(world->core, &world->solver.contacts);
    cop_array_free(world->core, &world->solver.batches);
}

void cop_solver_set_time(cop_world_data *world, double seconds) {
    cop_solver *solver = &world->solver;
    solver->warm_scale = solver->seconds > 0 ? (float)cpfmin(seconds / solver->seconds, MAX_WARM_SCALE) : 1;
    solver->seconds = seconds;
    solver->sub_seconds = seconds / solver->sub_steps;
    solver->sub_step_rate = solver->sub_steps / world->seconds;
}

uint32_t cop_solver_slot(cop_world_data *world, cop_body *body) {
    if (!body || body->slot || !body->moving) {
        return body ? body->slot : COP_STILL_SLOT;
    }
    cop_solver *solver = &world->solver;
    const cpBody *solid = &body->solid;
    double seconds = solver->sub_seconds;
    body->slot = solver->bodies.count++;
    solver->bodies.items[body->slot] = (cop_solver_body){(float)solid->v.x, (float)solid->v.y, .spin = (float)solid->w};
    cop_solver_load load = {.kept = 1, .angular_kept = 1, .max_speed = HUGE_VALF, .max_spin = HUGE_VALF, .body = body};
    if (body->simulated) {
        cpVect gain = cpvmult(cop_body_acceleration(body), seconds);
        load.inverse_mass = COP_MAX((float)solid->m_inv, FLT_MIN);
        load.inverse_inertia = (float)solid->i_inv;
        load.ax = (float)gain.x;
        load.ay = (float)gain.y;
        load.angular = (float)(solid->t * solid->i_inv * seconds);
        load.kept = (float)(1 / (1 + body->damping * seconds));
        load.angular_kept = (float)(1 / (1 + body->angular_damping * seconds));
        load.max_speed = (float)cop_body_top_speed(body);
        load.max_spin = (float)cop_body_top_spin(body);
    }
    solver->loads.items[body->slot] = load;
    return body->slot;
}

static void accelerate(cop_solver *solver) {
    for (uint32_t slot = COP_FIRST_SLOT; slot < solver->bodies.count; slot++) {
        cop_solver_body *body = &solver->bodies.items[slot];
        const cop_solver_load *load = &solver->loads.items[slot];
        float vx = (body->vx + load->ax) * load->kept;
        float vy = (body->vy + load->ay) * load->kept;
        float spin = (body->spin + load->angular) * load->angular_kept;
        float squared = vx * vx + vy * vy;
        if (squared > load->max_speed * load->max_speed) {
            float share = load->max_speed / sqrtf(squared);
            vx *= share;
            vy *= share;
        }
        body->vx = vx;
        body->vy = vy;
        body->spin = fabsf(spin) > load->max_spin ? copysignf(load->max_spin, spin) : spin;
    }
}

static void move(cop_solver *solver) {
    float seconds = (float)solver->sub_seconds;
    for (uint32_t slot = COP_FIRST_SLOT; slot < solver->bodies.count; slot++) {
        cop_solver_body *body = &solver->bodies.items[slot];
        body->dx += body->vx * seconds;
        body->dy += body->vy * seconds;
        body->turned += body->spin * seconds;
    }
}

/* What has hit something has stopped there. It sets off again as the step ends, so that it is seen to touch. */
static void bounce(cop_world_data *world) {
    bool unsettled = true;
    cop_contacts_begin_bounces(world);
    for (int round = 0; round < MAX_BOUNCE_ROUNDS && unsettled; round++) {
        unsettled = cop_contacts_run(world, COP_PASS_BOUNCE);
        cop_joints_relax(world);
    }
    cop_contacts_finish_bounces(world);
}

bool cop_solver_run(cop_world_data *world) {
    cop_solver *solver = &world->solver;
    if (world->movers.count == 0) {
        return true;
    }
    for (uint32_t slot = 0; slot < COP_FIRST_SLOT; slot++) {
        solver->bodies.items[slot] = (cop_solver_body){0};
        solver->loads.items[slot] = (cop_solver_load){0};
    }
    solver->bodies.count = COP_FIRST_SLOT;
    /* Those that will most likely need slots get them now, as bodies are quickest to read in this order. */
    for (uint32_t i = 0; i < world->movers.count; i++) {
        cop_prefetch_range(world->movers.items[COP_MIN(i + 2 * COP_AHEAD, world->movers.count - 1)],
                           offsetof(cop_body, core));
        if (world->movers.items[i]->constrained) {
            cop_solver_slot(world, world->movers.items[i]);
        }
    }
    if (!cop_contacts_prepare(world)) {
        return false;
    }
    cop_joints_prepare(world);
    for (int32_t left = solver->sub_steps; left > 0; left--) {
        accelerate(solver);
        cop_joints_warm_start(world);
        cop_contacts_run(world, COP_PASS_WARM_START);
        cop_joints_solve(world);
        cop_contacts_run(world, COP_PASS_SOLVE);
        move(solver);
        cop_contacts_turn(world);
        cop_joints_relax(world);
        cop_contacts_run(world, left > 1 ? COP_PASS_RELAX : COP_PASS_LAST_RELAX);
    }
    cop_joints_finish(world);
    if (cop_contacts_finish(world)) {
        bounce(world);
    }
    if (solver->has_misplaced) {
        cop_contacts_shove(world);
    }
    return true;
}
