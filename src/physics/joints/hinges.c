/* Finds the groups of hinges that can be solved in batches, and gives their joints the results. */
#include "physics/joints/hinge_batch.h"
#include "physics/joints/joints.h"

/* The springs that take errors away: their frequency as a share of the rate of sub-steps, and their damping ratio.
 * Stiffer ones keep a ragdoll that lies on its arms shaking. */
#define STIFFNESS 0.3
#define DAMPING 4.0
/* A group is strained if it has more than this many times the mass of its lightest body, */
#define MAX_MASS_RATIO 100.0f
/* or a body whose inertia about a hinge is more than this many times its own, */
#define MAX_LEVERAGE 20.0f
/* or a hinge that is this many metres apart, or radians beyond a limit. */
#define MAX_GAP 0.05
#define MAX_OVERSHOOT 0.3
/* Products of inverse masses must suit a float. */
#define MAX_INVERSE_MASS 1e9f

/* With no more hinges than that on a body, each finds a colour that no other hinge of its two bodies has. */
enum { MAX_HINGES = 8, COLORS = 2 * MAX_HINGES };

/* The first body of a group speaks for all of it. */
typedef struct cop_hinged_body {
    const cop_body *body;
    uint32_t slot, group;
    float mass, lightest;
    uint32_t hinges, colors;
    bool strained;
} cop_hinged_body;

typedef struct cop_hinge {
    cop_joint_data *joint;
    cop_hinged_body *bodies[2];
    cop_vec2 arms[2], apart;
    float rooms[2];
    uint32_t place; /* Among the lanes of all the batches. Until they are laid out, it is its colour. */
} cop_hinge;

bool cop_hinges_reserve(cop_world_data *world, size_t count) {
    cop_joint_set *set = &world->joints;
    return cop_array_reserve(world->core, &set->hinged, 2 * count) &&
           cop_array_reserve(world->core, &set->hinges, count) &&
           cop_array_reserve(world->core, &set->batches, COP_MIN(count, count / COP_BATCH + COLORS));
}

void cop_hinges_free(cop_world_data *world) {
    cop_array_free(world->core, &world->joints.hinged);
    cop_array_free(world->core, &world->joints.hinges);
    cop_array_free(world->core, &world->joints.batches);
}

/* A simulated body's entry for this step, which it gets at the first call. */
static cop_hinged_body *entry_of(cop_world_data *world, cop_body *body) {
    cop_joint_set *set = &world->joints;
    if (body->joint_entry >= set->hinged.count || set->hinged.items[body->joint_entry].body != body) {
        uint32_t slot = body->slot ? body->slot : cop_solver_slot(world, body);
        float mass = (float)body->solid.m;
        body->joint_entry = set->hinged.count++;
        world->solver.loads.items[slot].constrained = true;
        set->hinged.items[body->joint_entry] =
            (cop_hinged_body){body, slot, body->joint_entry,
                              mass, mass, .strained = !(mass < MAX_INVERSE_MASS && mass > 1 / MAX_INVERSE_MASS)};
    }
    return &set->hinged.items[body->joint_entry];
}

static cop_hinged_body *group_of(cop_hinged_body *all, cop_hinged_body *body) {
    while (&all[body->group] != body) {
        body->group = all[body->group].group;
        body = &all[body->group];
    }
    return body;
}

static void merge(cop_hinged_body *all, cop_hinged_body *const bodies[2], bool strained) {
    cop_hinged_body *a = group_of(all, bodies[0]);
    cop_hinged_body *b = group_of(all, bodies[1]);
    cop_hinged_body *first = a->group < b->group ? a : b;
    if (a != b) {
        first->mass = a->mass + b->mass;
        first->lightest = COP_MIN(a->lightest, b->lightest);
        a->group = b->group = first->group;
    }
    first->strained = strained || a->strained || b->strained || first->mass > MAX_MASS_RATIO * first->lightest;
}

/* Returns whether it is strained. */
static bool measure(const cop_world_data *world, cop_hinge *hinge) {
    const cop_joint_plan *plan = &hinge->joint->plan;
    cpVect arms[2];
    bool strained = false;
    for (int side = 0; side < 2; side++) {
        const cpBody *solid = &plan->bodies[side]->solid;
        arms[side] = cop_joint_arm(plan, side);
        hinge->arms[side] = cop_narrow(arms[side]);
        strained |= ++hinge->bodies[side]->hinges > MAX_HINGES;
        strained |= cpvlengthsq(arms[side]) * solid->i_inv > (double)MAX_LEVERAGE * solid->m_inv;
    }
    cpVect apart = cpvsub(plan->bodies[1]->solid.p, plan->bodies[0]->solid.p);
    double angle = cop_joint_turned(plan);
    double most = MAX_GAP * world->meter;
    hinge->apart = cop_narrow(apart);
    hinge->rooms[0] = plan->limited ? (float)(angle - plan->low) : COP_FAR;
    hinge->rooms[1] = plan->limited ? (float)(plan->high - angle) : COP_FAR;
    return strained || cpvlengthsq(cpvadd(apart, cpvsub(arms[1], arms[0]))) > most * most ||
           (double)COP_MIN(hinge->rooms[0], hinge->rooms[1]) < -MAX_OVERSHOOT;
}

static bool is_plain_hinge(const cop_joint_data *joint) {
    const cop_joint_plan *plan = &joint->plan;
    return plan->type == COP_JOINT_PIVOT && plan->bodies[0] && plan->bodies[0]->simulated &&
           plan->bodies[1]->simulated && !(plan->limited && plan->low == plan->high) && plan->max_force == HUGE_VAL &&
           !joint->breakable;
}

/* Joints and bodies lie scattered in memory, and a joint must have come before its bodies can be asked for. */
static void fetch_ahead(const cop_joint_set *set, uint32_t index) {
    enum { AHEAD = 6, LINE = 64 };
    if (index + 2 * AHEAD >= set->all.count) {
        return;
    }
    const char *joint = (const char *)set->all.items[index + 2 * AHEAD];
    for (size_t offset = 0; offset < offsetof(cop_joint_data, plan.axis) + LINE; offset += LINE) {
        COP_PREFETCH(joint + offset);
    }
    const cop_body *body = set->all.items[index + AHEAD]->plan.bodies[1];
    COP_PREFETCH(&body->slot);
    COP_PREFETCH(&body->solid.m);
    COP_PREFETCH(&body->solid.p);
    COP_PREFETCH(&body->solid.transform);
    COP_PREFETCH(&body->stretch);
    COP_PREFETCH(&body->joint_entry);
}

/* Returns how many joints must be solved. */
static uint32_t find_groups(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    uint32_t live = 0;
    set->hinged.count = set->hinges.count = 0;
    for (uint32_t i = 0; i < set->all.count; i++) {
        fetch_ahead(set, i);
        cop_joint_data *joint = set->all.items[i];
        cop_body *const *bodies = joint->plan.bodies;
        if (is_plain_hinge(joint)) {
            cop_hinge *hinge = &set->hinges.items[set->hinges.count++];
            hinge->joint = joint;
            hinge->bodies[0] = entry_of(world, bodies[0]);
            hinge->bodies[1] = entry_of(world, bodies[1]);
            merge(set->hinged.items, hinge->bodies, measure(world, hinge));
            live++;
        } else if (cop_joint_is_live(&joint->plan)) {
            for (int side = 0; side < 2; side++) {
                if (bodies[side] && bodies[side]->simulated) {
                    group_of(set->hinged.items, entry_of(world, bodies[side]))->strained = true;
                }
            }
            live++;
        }
    }
    return live;
}

/* Keeps the hinges of the groups that are not strained, and counts those of each colour. */
static void choose_colors(cop_joint_set *set, uint32_t counts[COLORS]) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < set->hinges.count; i++) {
        cop_hinge *hinge = &set->hinges.items[i];
        if (!group_of(set->hinged.items, hinge->bodies[0])->strained) {
            uint32_t color = cop_lowest_bit(~(hinge->bodies[0]->colors | hinge->bodies[1]->colors));
            hinge->bodies[0]->colors |= 1U << color;
            hinge->bodies[1]->colors |= 1U << color;
            counts[color]++;
            set->hinges.items[kept] = *hinge;
            set->hinges.items[kept++].place = color;
        }
    }
    set->hinges.count = kept;
}

/* Its lanes have no mass, and so do nothing. */
static void clear(cop_hinge_batch *batch) {
    memset(batch, 0, sizeof *batch);
    for (size_t lane = 0; lane < COP_BATCH; lane++) {
        batch->slots[0][lane] = batch->slots[1][lane] = COP_SPARE_SLOT;
    }
}

/* A pivot's rows are x, y, and its two limits. */
static void fill(cop_world_data *world, const cop_hinge *hinge) {
    cop_hinge_batch *batch = &world->joints.batches.items[hinge->place / COP_BATCH];
    size_t lane = hinge->place % COP_BATCH;
    const double *impulses = hinge->joint->impulses;
    for (int i = 0; i < 2; i++) {
        const cop_solver_load *load = &world->solver.loads.items[hinge->bodies[i]->slot];
        batch->slots[i][lane] = hinge->bodies[i]->slot;
        batch->inverse_mass[i][lane] = load->inverse_mass;
        batch->inverse_inertia[i][lane] = load->inverse_inertia;
        batch->first_arms[i][0][lane] = hinge->arms[i].x;
        batch->first_arms[i][1][lane] = hinge->arms[i].y;
        batch->first_rooms[i][lane] = hinge->rooms[i];
        batch->impulse[i][lane] = (float)impulses[i] * world->solver.warm_scale;
        batch->total[i][lane] = 0;
    }
    batch->apart[0][lane] = hinge->apart.x;
    batch->apart[1][lane] = hinge->apart.y;
    batch->limit_impulse[lane] = (float)(impulses[2] + impulses[3]) * world->solver.warm_scale;
    batch->limit_total[lane] = 0;
    hinge->joint->last_step = world->steps;
}

bool cop_hinges_prepare(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    uint32_t live = find_groups(world);
    uint32_t counts[COLORS] = {0};
    choose_colors(set, counts);
    uint32_t next[COLORS];
    set->batches.count = 0;
    for (uint32_t color = 0; color < COLORS; color++) {
        next[color] = set->batches.count * COP_BATCH;
        set->batches.count += (counts[color] + COP_BATCH - 1) / COP_BATCH;
        if (counts[color] % COP_BATCH) {
            clear(&set->batches.items[set->batches.count - 1]);
        }
    }
    for (uint32_t i = 0; i < set->hinges.count; i++) {
        cop_hinge *hinge = &set->hinges.items[i];
        hinge->place = next[hinge->place]++;
        fill(world, hinge);
    }
    cop_hinges_run(world, COP_HINGES_MEASURE);
    return live > set->hinges.count;
}

void cop_hinges_run(cop_world_data *world, cop_hinge_pass pass) {
    const cop_solver *solver = &world->solver;
    if (world->joints.batches.count > 0) {
        cop_hinge_job job = {
            .batches = world->joints.batches.items,
            .count = world->joints.batches.count,
            .bodies = solver->bodies.items,
            .softness = cop_softness_of(STIFFNESS / solver->sub_seconds, DAMPING, solver->sub_seconds),
            .rate = (float)(1 / solver->sub_seconds),
        };
        cop_hinge_loop(&job, pass);
    }
}

void cop_hinges_finish(cop_world_data *world) {
    for (uint32_t i = 0; i < world->joints.hinges.count; i++) {
        const cop_hinge *hinge = &world->joints.hinges.items[i];
        const cop_hinge_batch *batch = &world->joints.batches.items[hinge->place / COP_BATCH];
        size_t lane = hinge->place % COP_BATCH;
        cop_joint_data *joint = hinge->joint;
        double limit = (double)batch->limit_impulse[lane];
        joint->impulses[0] = (double)batch->impulse[0][lane];
        joint->impulses[1] = (double)batch->impulse[1][lane];
        joint->impulses[2] = cpfmax(limit, 0);
        joint->impulses[3] = cpfmin(limit, 0);
        joint->effort = (cop_joint_effort){cpv((double)batch->total[0][lane], (double)batch->total[1][lane]),
                                           (double)batch->limit_total[lane], world->solver.seconds};
        /* Bodies of absurd speeds can overflow. */
        if (!isfinite(joint->impulses[0] + joint->impulses[1] + limit)) {
            memset(joint->impulses, 0, sizeof joint->impulses);
        }
    }
}
