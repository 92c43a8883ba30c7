/* Puts the pairs that may press into batches for the solver, and gives them its results.
 *
 * Each contact gets a colour that no other contact of its two bodies has, and a batch is of one colour. Those
 * with something that cannot yield are solved last, so that a heap never has the last word against the floor. */
#include "physics/bodies/pairs.h"
#include "physics/solver/contact_batch.h"

/* The springs that undo overlaps: their frequency as a share of the rate of sub-steps, and their damping ratio. From a
 * share of about 0.27 on, a tall pyramid begins to shake itself apart. */
#define STIFFNESS 0.18
#define GROUND_STIFFNESS 0.25
#define DAMPING 10.0
/* How fast a spring's preload takes over its load, as a share of its angular frequency. */
#define PRELOAD_RATE 0.0075
/* A preload starts at this depth, in slops. It takes at most this share of the load, which leaves the spring some
 * damping, and at most what would press the spring in by these metres, so that a crusher cannot wind it up. */
#define PRELOAD_DEPTH 2.0
#define PRELOAD_SHARE 0.8f
#define MAX_PRELOAD 0.1
/* Parts count as idle before a blow if they pressed and closed by less than this share of it. */
#define IDLE 0.01f
/* In metres a second. */
#define SETTLED 0.001
/* Below it, a contact's two points are as good as one. */
#define MIN_INDEPENDENCE 1e-3f

/* One kind of colour is for contacts of two bodies that yield, and one for the rest. The last of each kind is for the
 * contacts that found no other, and each of those has a batch to itself. */
enum { COLORS_OF_A_KIND = 32, COLORS = 2 * COLORS_OF_A_KIND };

static bool is_crowded(uint32_t color) {
    return color % COLORS_OF_A_KIND == COLORS_OF_A_KIND - 1;
}

static bool yields(const cop_solver *solver, uint32_t slot) {
    return solver->loads.items[slot].inverse_mass > 0;
}

/* A contact keeps its colour while it can, as a solver that changes its order needs longer to settle. */
static uint32_t choose_color(cop_solver *solver, cop_pair *pair, const uint32_t slots[2]) {
    cop_solver_load *a = &solver->loads.items[slots[0]];
    cop_solver_load *b = &solver->loads.items[slots[1]];
    uint32_t first = yields(solver, slots[0]) && yields(solver, slots[1]) ? 0 : COLORS_OF_A_KIND;
    uint64_t vacant = ~(a->colors | b->colors) >> first | UINT64_C(1) << (COLORS_OF_A_KIND - 1);
    bool keeps = first == 0 && pair->color < COP_USUAL_COLORS && (vacant >> pair->color & 1);
    pair->color = (uint8_t)(keeps ? pair->color : cop_lowest_bit(vacant));
    uint32_t color = first + pair->color;
    a->colors |= (uint64_t)yields(solver, slots[0]) << color;
    b->colors |= (uint64_t)yields(solver, slots[1]) << color;
    return color;
}

static float inverse_of(float value) {
    return value > 0 ? 1 / value : 0;
}

static void set_masses(cop_contact_batch *batch, size_t lane, const cop_pair_touch *touch, const cop_solver_load *a,
                       const cop_solver_load *b) {
    float straight = a->inverse_mass + b->inverse_mass;
    float turn_a = a->inverse_inertia;
    float turn_b = b->inverse_inertia;
    const float *on_a = touch->levers[0];
    const float *on_b = touch->levers[1];
    float first = straight + turn_a * on_a[0] * on_a[0] + turn_b * on_b[0] * on_b[0];
    float second = straight + turn_a * on_a[1] * on_a[1] + turn_b * on_b[1] * on_b[1];
    float cross = straight + turn_a * on_a[0] * on_a[1] + turn_b * on_b[0] * on_b[1];
    float first_mass = inverse_of(first);
    float second_mass = inverse_of(second);
    float independence = 1 - (cross * first_mass) * (cross * second_mass);
    float together = independence > MIN_INDEPENDENCE ? 1 / independence : 0;
    batch->response[0][lane] = first;
    batch->response[1][lane] = second;
    batch->cross_response[lane] = cross;
    batch->mass[0][lane] = first_mass;
    batch->mass[1][lane] = second_mass;
    batch->block_mass[0][lane] = first_mass * together;
    batch->block_mass[1][lane] = second_mass * together;
    batch->block_cross_mass[lane] = -(cross * first_mass) * second_mass * together;
    batch->friction_mass[lane] =
        inverse_of(straight + turn_a * touch->arms[0] * touch->arms[0] + turn_b * touch->arms[1] * touch->arms[1]);
}

static void fill(cop_world_data *world, const cop_solver_contact *contact) {
    cop_solver *solver = &world->solver;
    cop_contact_batch *batch = &solver->batches.items[contact->place / COP_BATCH];
    size_t lane = contact->place % COP_BATCH;
    const cop_pair *pair = contact->pair;
    const cop_pair_touch *touch = &pair->touch;
    for (int i = 0; i < 2; i++) {
        uint32_t slot = contact->slots[i];
        batch->read[i][lane] = slot;
        batch->write[i][lane] = yields(solver, slot) ? slot : COP_SPARE_SLOT;
        batch->inverse_mass[i][lane] = solver->loads.items[slot].inverse_mass;
        batch->inverse_inertia[i][lane] = solver->loads.items[slot].inverse_inertia;
        batch->levers[i][0][lane] = touch->levers[i][0];
        batch->levers[i][1][lane] = touch->levers[i][1];
        batch->arms[i][lane] = touch->arms[i];
        batch->gaps[i][lane] = batch->first_gaps[i][lane] = cop_pair_sprung_gap(pair, i);
        batch->preloads[i][lane] = pair->preloads[i] * solver->warm_scale;
        batch->impulses[i][lane] = pair->impulses[i] * solver->warm_scale;
        batch->totals[i][lane] = batch->bounces[i][lane] = 0;
    }
    batch->nx[lane] = touch->normal.x;
    batch->ny[lane] = touch->normal.y;
    batch->friction_impulse[lane] = pair->friction_impulse * solver->warm_scale;
    batch->friction[lane] = pair->mixture.friction;
    batch->surface_speed[lane] = pair->mixture.surface_speed;
    bool bounces = pair->mixture.bounce > 0 && COP_MAX(pair->bounces[0], pair->bounces[1]) > 0;
    batch->level[lane] = bounces ? (float)(COP_TOUCHING_SLOPS * world->slop) : 0;
    batch->strongest[lane] = batch->friction_total[lane] = 0;
    set_masses(batch, lane, touch, &solver->loads.items[contact->slots[0]], &solver->loads.items[contact->slots[1]]);
}

/* Its lanes have no mass, and so do nothing. */
static void clear(cop_contact_batch *batch) {
    memset(batch, 0, sizeof *batch);
    for (size_t lane = 0; lane < COP_BATCH; lane++) {
        batch->write[0][lane] = batch->write[1][lane] = COP_SPARE_SLOT;
    }
}

/* Until the batches are laid out, a contact's `place` is its colour. */
static void list_contacts(cop_world_data *world, uint32_t lanes[COLORS]) {
    cop_solver *solver = &world->solver;
    uint32_t left = 0;
    solver->contacts.count = 0;
    for (uint32_t i = 0; i < world->active.count; i++) {
        if (i + 2 * COP_AHEAD < world->active.count) {
            COP_PREFETCH(&world->active.items[i + 2 * COP_AHEAD]->bodies);
            COP_PREFETCH(&world->active.items[i + 2 * COP_AHEAD]->active);
            COP_PREFETCH(&world->active.items[i + COP_AHEAD]->bodies[0]->slot);
            COP_PREFETCH(&world->active.items[i + COP_AHEAD]->bodies[1]->slot);
        }
        cop_pair *pair = world->active.items[i];
        if (pair->active && (pair->bodies[0]->simulated || pair->bodies[1]->simulated)) {
            cop_solver_contact *contact = &solver->contacts.items[solver->contacts.count++];
            contact->pair = pair;
            contact->slots[0] = cop_solver_slot(world, pair->bodies[0]);
            contact->slots[1] = cop_solver_slot(world, pair->bodies[1]);
            contact->place = choose_color(solver, pair, contact->slots);
            lanes[contact->place] += is_crowded(contact->place) ? COP_BATCH : 1;
        } else {
            world->active.items[left++] = pair;
        }
    }
    world->active.count = left;
}

bool cop_contacts_prepare(cop_world_data *world) {
    cop_solver *solver = &world->solver;
    uint32_t lanes[COLORS] = {0};
    list_contacts(world, lanes);
    uint32_t next[COLORS];
    uint32_t batches = 0;
    for (uint32_t color = 0; color < COLORS; color++) {
        next[color] = batches * COP_BATCH;
        batches += (lanes[color] + COP_BATCH - 1) / COP_BATCH;
    }
    if (!cop_array_reserve(world->core, &solver->batches, batches)) {
        return false;
    }
    solver->batches.count = batches;
    solver->first_turning = NULL;
    solver->has_misplaced = false;
    solver->first_ground_batch = next[COLORS_OF_A_KIND] / COP_BATCH;
    for (uint32_t color = 0; color < COLORS; color++) {
        if (lanes[color] % COP_BATCH) {
            clear(&solver->batches.items[(next[color] + lanes[color]) / COP_BATCH]);
        }
    }
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        cop_pair_prefetch(solver->contacts.items[COP_MIN(i + 2 * COP_AHEAD, solver->contacts.count - 1)].pair);
        cop_solver_contact *contact = &solver->contacts.items[i];
        uint32_t color = contact->place;
        contact->place = next[color];
        next[color] += is_crowded(color) ? COP_BATCH : 1;
        if (is_crowded(color)) {
            clear(&solver->batches.items[contact->place / COP_BATCH]);
        }
        fill(world, contact);
        solver->has_misplaced |= (double)contact->pair->misplaced > world->slop;
        if (contact->pair->turns) {
            contact->next_turning = solver->first_turning;
            solver->first_turning = contact;
        }
    }
    return true;
}

static double hertz(const cop_solver *solver, bool ground) {
    return (ground ? GROUND_STIFFNESS : STIFFNESS) * solver->sub_step_rate;
}

static bool run(cop_world_data *world, cop_contact_pass pass, cop_solver_body *bodies, bool ground) {
    cop_solver *solver = &world->solver;
    uint32_t from = ground ? solver->first_ground_batch : 0;
    uint32_t to = ground ? solver->batches.count : solver->first_ground_batch;
    if (from == to) {
        return false;
    }
    cop_contact_job job = {
        .batches = &solver->batches.items[from],
        .count = to - from,
        .bodies = bodies,
        .softness = cop_softness_of(hertz(solver, ground), DAMPING, solver->sub_seconds),
        .rate = (float)(1 / solver->sub_seconds),
        .max_push = (float)(COP_MAX_PUSH * world->meter),
        .touching = (float)(COP_TOUCHING_SLOPS * world->slop),
        .settled = (float)(SETTLED * world->meter),
    };
    return cop_contact_loop(&job, pass);
}

bool cop_contacts_run_on(cop_world_data *world, cop_contact_pass pass, cop_solver_body *bodies) {
    bool unsettled = run(world, pass, bodies, false);
    return run(world, pass, bodies, true) || unsettled;
}

bool cop_contacts_run(cop_world_data *world, cop_contact_pass pass) {
    return cop_contacts_run_on(world, pass, world->solver.bodies.items);
}

/* Other contacts keep their normals and levers for the whole step. That would leave a ball behind on a flipper. */
void cop_contacts_turn(cop_world_data *world) {
    cop_solver *solver = &world->solver;
    for (const cop_solver_contact *contact = solver->first_turning; contact; contact = contact->next_turning) {
        cop_contact_batch *batch = &solver->batches.items[contact->place / COP_BATCH];
        size_t lane = contact->place % COP_BATCH;
        const cop_pair *pair = contact->pair;
        const cop_solver_body *side = &solver->bodies.items[contact->slots[0]];
        const cop_solver_body *ball = &solver->bodies.items[contact->slots[1]];
        cpVect moved = cpv((double)(ball->dx - side->dx), (double)(ball->dy - side->dy));
        cpVect apart = cpvadd(cpvsub(pair->bodies[1]->path.center, pair->bodies[0]->path.center), moved);
        double turned = isfinite(side->turned) ? (double)side->turned : 0;
        cpVect normal = cpvrotate(cop_widen(pair->touch.normal), cop_turn(turned));
        double lever = cpvcross(apart, normal);
        double gap = cpvdot(apart, normal) - (double)(pair->touch.arms[0] - pair->touch.arms[1]);

        cop_pair_touch touch = pair->touch;
        touch.levers[0][0] = touch.levers[0][1] = (float)lever;
        batch->levers[0][0][lane] = batch->levers[0][1][lane] = (float)lever;
        batch->nx[lane] = (float)normal.x;
        batch->ny[lane] = (float)normal.y;
        /* The next pass adds to this what the bodies' moves would have opened along a normal that stood still. */
        batch->first_gaps[0][lane] = (float)(gap - cpvdot(moved, normal) + turned * lever);
        set_masses(batch, lane, &touch, &solver->loads.items[contact->slots[0]],
                   &solver->loads.items[contact->slots[1]]);
    }
}

/* Each point that has arrived is to part as fast as it came, times its bounce. It may give back all that it has pushed
 * with for that, and may even go on closing if it was parting. Only so do impacts that come together keep their energy.
 * Returns whether anything is to part. */
static bool set_bounces(const cop_world_data *world, cop_pair *pair, cop_contact_batch *batch, size_t lane) {
    float fastest = 0;
    for (int i = 0; i < 2; i++) {
        bool arrived = batch->totals[i][lane] > 0 || (double)batch->gaps[i][lane] < COP_TOUCHING_SLOPS * world->slop;
        batch->bounces[i][lane] = arrived ? pair->bounces[i] : 0;
        fastest = COP_MAX(fastest, batch->bounces[i][lane]);
        /* One that has not pushed at all will have an impact of its own in the next step. */
        batch->bounces[i][lane] = pair->pushed ? batch->bounces[i][lane] : -COP_FAR;
    }
    if (!pair->pushed) {
        return false;
    }
    if (fastest > 0) {
        pair->impulses[0] = pair->impulses[1] = pair->friction_impulse = 0;
        pair->parting = (double)fastest > COP_PARTING_SPEED * world->meter;
        pair->bounced = true;
    }
    return fastest > 0;
}

/* Whether a blow has come through bouncy parts that only lay side by side, as in a Newton's cradle. They give all of
 * it back, and have an impact of their own in the next step. Otherwise a row of balls would act as one heavy ball. */
static bool defers_blow(const cop_world_data *world, const cop_solver_contact *contact, float impulse) {
    const cop_pair *pair = contact->pair;
    if (!(pair->impulse < IDLE * impulse)) {
        return false;
    }
    /* A blow sets both bodies moving, which a weight that settles on them does not. */
    for (int side = 0; side < 2; side++) {
        const cop_body *body = pair->bodies[side];
        const cop_solver_body *solved = &world->solver.bodies.items[contact->slots[side]];
        cpVect gained = cpvsub(cpv((double)solved->vx, (double)solved->vy), body->solid.v);
        double blow = fabs(cpvdot(gained, cop_widen(pair->touch.normal)));
        double pull = fabs(cpvdot(cop_body_acceleration(body), cop_widen(pair->touch.normal)));
        double least = 2 * pull * world->solver.seconds + SETTLED * world->meter;
        if (!cop_body_yields(body) || !(blow > least) || (double)pair->speed > (double)IDLE * blow) {
            return false;
        }
    }
    return true;
}

/* A spring gives way in proportion to its load, so a light body under a heap, or in a crowd, would be squashed. While
 * it is pressed in deep, its preload grows and takes that load over. */
static void adjust_preloads(const cop_world_data *world, const cop_solver_contact *contact) {
    const cop_solver *solver = &world->solver;
    const cop_contact_batch *batch = &solver->batches.items[contact->place / COP_BATCH];
    size_t lane = contact->place % COP_BATCH;
    /* Joints would give way in its stead. */
    if (contact->pair->bodies[0]->joints || contact->pair->bodies[1]->joints) {
        contact->pair->preloads[0] = contact->pair->preloads[1] = 0;
        return;
    }
    double rate = 2 * CP_PI * hertz(solver, contact->place / COP_BATCH >= solver->first_ground_batch);
    float growth = (float)(PRELOAD_RATE * rate * solver->seconds);
    for (int i = 0; i < 2; i++) {
        /* The impulse of a sub-step for each unit of depth. */
        float stiffness = (float)(rate * rate * solver->sub_seconds) * batch->mass[i][lane];
        float excess = -batch->gaps[i][lane] - (float)(PRELOAD_DEPTH * world->slop);
        float preload = batch->preloads[i][lane] + growth * stiffness * excess;
        float most = COP_MIN(PRELOAD_SHARE * COP_MIN(batch->totals[i][lane], batch->strongest[lane]),
                             stiffness * (float)(MAX_PRELOAD * world->meter));
        contact->pair->preloads[i] = preload > 0 && isfinite(most) ? COP_MIN(preload, most) : 0;
    }
}

static void mark_constrained(cop_solver *solver, const cop_solver_contact *contact) {
    solver->loads.items[contact->slots[0]].constrained = true;
    solver->loads.items[contact->slots[1]].constrained = true;
}

bool cop_contacts_finish(cop_world_data *world) {
    cop_solver *solver = &world->solver;
    bool bouncing = false;
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        cop_pair_prefetch(solver->contacts.items[COP_MIN(i + 2 * COP_AHEAD, solver->contacts.count - 1)].pair);
        cop_solver_contact *contact = &solver->contacts.items[i];
        cop_contact_batch *batch = &solver->batches.items[contact->place / COP_BATCH];
        size_t lane = contact->place % COP_BATCH;
        cop_pair *pair = contact->pair;
        /* Bodies of absurd masses can overflow. */
        float total = batch->totals[0][lane] + batch->totals[1][lane];
        bool sound = isfinite(total + batch->friction_impulse[lane]);
        pair->impulses[0] = sound ? batch->impulses[0][lane] : 0;
        pair->impulses[1] = sound ? batch->impulses[1][lane] : 0;
        pair->friction_impulse = sound ? batch->friction_impulse[lane] : 0;
        contact->deferred = pair->mixture.bounce > 0 && defers_blow(world, contact, total);
        pair->impulse = sound ? total : 0;
        pair->last_gap = COP_MIN(batch->gaps[0][lane], batch->gaps[1][lane]);
        if ((double)pair->last_gap < -PRELOAD_DEPTH * world->slop || pair->preloads[0] + pair->preloads[1] > 0) {
            adjust_preloads(world, contact);
        }
        pair->last_gap -= pair->misplaced;
        pair->pushed = pair->impulse > 0 || batch->strongest[lane] > 0;
        pair->parting = pair->bounced = false;
        if (pair->turns) {
            pair->touch.normal = (cop_vec2){batch->nx[lane], batch->ny[lane]};
        }
        if (pair->pushed) {
            mark_constrained(solver, contact);
        }
        if (contact->deferred) {
            pair->pushed = false;
            pair->impulses[0] = pair->impulses[1] = pair->friction_impulse = 0;
            pair->last_gap = COP_MAX(pair->last_gap, (float)(COP_TOUCHING_SLOPS / 2 * world->slop));
        }
        if (!pair->pushed || !pair->solid) {
            world->active.items[world->active.count++] = pair;
        }
        bouncing |= pair->mixture.bounce > 0 && set_bounces(world, pair, batch, lane);
        bouncing |= contact->deferred;
    }
    return bouncing;
}

/* A bounce may take back all that a contact has pushed with in this step, unless its parts have since come apart. */
void cop_contacts_begin_bounces(cop_world_data *world) {
    cop_solver *solver = &world->solver;
    float touching = (float)(COP_TOUCHING_SLOPS * world->slop);
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        cop_solver_contact *contact = &solver->contacts.items[i];
        cop_contact_batch *batch = &solver->batches.items[contact->place / COP_BATCH];
        size_t lane = contact->place % COP_BATCH;
        bool bounces = contact->deferred || batch->bounces[0][lane] != 0 || batch->bounces[1][lane] != 0;
        for (int point = 0; point < 2; point++) {
            if (bounces || batch->gaps[point][lane] < touching) {
                batch->impulses[point][lane] = batch->totals[point][lane];
                batch->friction_impulse[lane] = batch->friction_total[lane];
            }
        }
        contact->last_impulse = batch->impulses[0][lane] + batch->impulses[1][lane];
    }
}

void cop_contacts_finish_bounces(cop_world_data *world) {
    cop_solver *solver = &world->solver;
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        const cop_solver_contact *contact = &solver->contacts.items[i];
        const cop_contact_batch *batch = &solver->batches.items[contact->place / COP_BATCH];
        size_t lane = contact->place % COP_BATCH;
        float added = batch->impulses[0][lane] + batch->impulses[1][lane] - contact->last_impulse;
        if (added != 0 && isfinite(added)) {
            contact->pair->impulse = COP_MAX(contact->pair->impulse + added, 0);
            contact->pair->pushed = !contact->deferred;
            mark_constrained(solver, contact);
        }
    }
}
