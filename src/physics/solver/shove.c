/* Moves bodies out of the overlaps that the game has put them in, by placing or scaling them. The springs would do that
 * too, but a cluster of them would leave the bodies flying apart. */
#include "physics/bodies/pairs.h"
#include "physics/solver/contact_batch.h"

/* The share of a misplacement that is undone in a step. */
#define SHARE 0.5f
enum { MAX_ROUNDS = 8 };

/* Has each point part by a share of its misplacement, or else close by no more than its gap. */
static void aim_shove(const cop_world_data *world, const cop_solver_contact *contact) {
    const cop_solver *solver = &world->solver;
    cop_contact_batch *batch = &solver->batches.items[contact->place / COP_BATCH];
    size_t lane = contact->place % COP_BATCH;
    for (int i = 0; i < 2; i++) {
        float misplaced = cop_pair_sprung_gap(contact->pair, i) - contact->pair->touch.gaps[i];
        float way = SHARE * COP_MAX(misplaced - (float)world->slop / 2, 0) - COP_MAX(batch->gaps[i][lane], 0);
        batch->bounces[i][lane] = COP_MIN(way / (float)solver->seconds, (float)(COP_MAX_PUSH * world->meter));
        batch->impulses[i][lane] = 0;
    }
    batch->friction[lane] = batch->friction_impulse[lane] = 0;
}

/* It is solved as a bounce is, but on velocities of its own. */
void cop_contacts_shove(cop_world_data *world) {
    cop_solver *solver = &world->solver;
    memset(solver->shoves.items, 0, solver->bodies.count * sizeof *solver->shoves.items);
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        aim_shove(world, &solver->contacts.items[i]);
    }
    bool unsettled = true;
    for (int round = 0; round < MAX_ROUNDS && unsettled; round++) {
        unsettled = cop_contacts_run_on(world, COP_PASS_BOUNCE, solver->shoves.items);
    }
    for (uint32_t slot = COP_FIRST_SLOT; slot < solver->bodies.count; slot++) {
        const cop_solver_body *shove = &solver->shoves.items[slot];
        cop_solver_load *load = &solver->loads.items[slot];
        if (fabsf(shove->vx) + fabsf(shove->vy) + fabsf(shove->spin) > 0) {
            solver->bodies.items[slot].dx += shove->vx * (float)solver->seconds;
            solver->bodies.items[slot].dy += shove->vy * (float)solver->seconds;
            solver->bodies.items[slot].turned += shove->spin * (float)solver->seconds;
            /* What it is shoved into is misplaced in turn. */
            load->constrained = load->body->disturbed = true;
        }
    }
}
