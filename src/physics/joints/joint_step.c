/* The joints' part in a step, as solver.h lays it out. */
#include "physics/joints/hinge_batch.h"
#include "physics/joints/trees.h"

/* Up to this many radians, a few terms of Taylor's series are as exact as a float. */
#define SMALL_TURN 0.25

static cpVect turn_of(double radians) {
    if (!(fabs(radians) <= SMALL_TURN)) {
        return isfinite(radians) ? cop_turn(radians) : cpv(1, 0);
    }
    double square = radians * radians;
    return cpv(1 - square * (1.0 / 2 - square * (1.0 / 24 - square * (1.0 / 720))),
               radians * (1 - square * (1.0 / 6 - square * (1.0 / 120))));
}

static void read_velocities(cop_world_data *world) {
    for (uint32_t i = 1; i < world->joints.bodies.count; i++) {
        cop_joint_body *body = &world->joints.bodies.items[i];
        const cop_solver_body *motion = &world->solver.bodies.items[body->slot];
        body->velocity[0] = (double)motion->vx;
        body->velocity[1] = (double)motion->vy;
        body->velocity[COP_SPIN] = (double)motion->spin;
    }
}

static void write_velocities(cop_world_data *world) {
    for (uint32_t i = 1; i < world->joints.bodies.count; i++) {
        const cop_joint_body *body = &world->joints.bodies.items[i];
        if (body->moves) {
            cop_solver_body *motion = &world->solver.bodies.items[body->slot];
            motion->vx = (float)body->velocity[0];
            motion->vy = (float)body->velocity[1];
            motion->spin = (float)body->velocity[COP_SPIN];
        }
    }
}

/* The joints that close loops come first, so that the trees have the last word. */
static void solve_trees(cop_world_data *world, bool relax) {
    for (uint32_t i = world->joints.trees.count; i-- > 0;) {
        cop_joint_tree_solve(world, &world->joints.trees.items[i], relax);
    }
    /* Joints that contradict each other can ask for any spin, and a body's angle never forgets. */
    for (uint32_t i = 1; i < world->joints.bodies.count; i++) {
        double *spin = &world->joints.bodies.items[i].velocity[COP_SPIN];
        *spin = cpfclamp(*spin, -COP_MAX_SPIN, COP_MAX_SPIN);
    }
}

static void outdate_trees(cop_joint_set *set) {
    for (uint32_t i = 0; i < set->trees.count; i++) {
        set->trees.items[i].factored = false;
    }
}

void cop_joints_prepare(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    set->moved = false;
    set->bodies.count = set->members.count = set->live.count = set->rows.count = set->trees.count = set->fronts.count =
        0;
    if (cop_hinges_prepare(world)) {
        cop_joints_grow_trees(world);
    }
    for (uint32_t i = 0; i < set->live.count; i++) {
        cop_live_joint *live = &set->live.items[i];
        live->joint->effort = (cop_joint_effort){.seconds = world->solver.seconds};
        for (int j = 0; j < live->row_count; j++) {
            live->rows[j].impulse = live->joint->impulses[j] * (double)world->solver.warm_scale;
            live->rows[j].state = COP_ROW_HELD;
        }
    }
}

void cop_joints_warm_start(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    bool steadied = false;
    cop_hinges_run(world, COP_HINGES_WARM_START);
    read_velocities(world);
    for (uint32_t i = 0; i < set->bodies.count; i++) {
        cop_joint_body *body = &set->bodies.items[i];
        steadied |= body->steadied != 1;
        body->steadied = 1;
        body->leverage = 0;
        body->hauled = false;
        memcpy(body->first_velocity, body->velocity, sizeof body->velocity);
    }
    if (steadied) {
        outdate_trees(set);
    }
    for (uint32_t i = 0; i < set->live.count; i++) {
        if (set->live.items[i].joint->breakable) {
            cop_joint_renew_strain(set->live.items[i].joint);
        }
    }
    for (uint32_t i = 0; i < set->trees.count; i++) {
        cop_joint_tree_warm_start(&set->trees.items[i]);
    }
    write_velocities(world);
}

void cop_joints_solve(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    bool steadied = false;
    cop_hinges_run(world, COP_HINGES_SOLVE);
    read_velocities(world);
    for (uint32_t i = 1; i < set->bodies.count; i++) {
        steadied |= cop_joint_body_steady(&set->bodies.items[i], world->solver.sub_seconds, false);
    }
    if (steadied) {
        outdate_trees(set);
    }
    solve_trees(world, false);
    write_velocities(world);
    set->moved = true;
}

static void count_effort(cop_live_joint *live) {
    cop_joint_effort *effort = &live->joint->effort;
    for (int i = 0; i < live->row_count; i++) {
        cop_joint_row *row = &live->rows[i];
        double impulse = row->impulse - row->counted;
        row->counted = row->impulse;
        effort->linear = cpvadd(effort->linear, cpvmult(cpv(row->jacobian[3], row->jacobian[4]), impulse));
        effort->angular += row->turns ? impulse : 0;
    }
}

/* Relaxing cannot take back all the speed of a long haul, since the bodies turn on the way. So they get back the
 * velocities with which the sub-step began, and relax from there. The haul still counts as effort, as a rope that
 * pulls in vain at what is stuck is under strain. */
static void forget_haul(cop_joint_tree *tree) {
    bool astray = false;
    for (uint32_t i = 0; i < tree->joint_count; i++) {
        astray |= tree->joints[i].astray && tree->joints[i].company != COP_ALONE;
    }
    for (uint32_t i = 0; i < tree->member_count && astray; i++) {
        cop_joint_body *body = tree->members[i];
        body->hauled = true;
        body->steadied = 1;
        memcpy(body->velocity, body->first_velocity, sizeof body->velocity);
    }
    for (uint32_t i = 0; i < tree->joint_count && tree->members[0]->hauled; i++) {
        count_effort(&tree->joints[i]);
        for (int j = 0; j < tree->joints[i].row_count; j++) {
            tree->joints[i].rows[j].impulse = tree->joints[i].rows[j].counted = 0;
        }
    }
}

static void follow_bodies(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    for (uint32_t i = 1; i < set->bodies.count; i++) {
        cop_joint_body *body = &set->bodies.items[i];
        const cop_solver_body *motion = &world->solver.bodies.items[body->slot];
        body->shift = cpv((double)motion->dx, (double)motion->dy);
        body->turned = (double)motion->turned;
        body->turn = turn_of(body->turned);
    }
    for (uint32_t i = 0; i < set->trees.count; i++) {
        forget_haul(&set->trees.items[i]);
    }
    for (uint32_t i = 0; i < set->live.count; i++) {
        cop_live_joint_make_rows(&set->live.items[i]);
    }
    outdate_trees(set);
    cop_hinges_run(world, COP_HINGES_MEASURE);
    set->moved = false;
}

void cop_joints_relax(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    read_velocities(world);
    if (set->moved) {
        follow_bodies(world);
    }
    cop_hinges_run(world, COP_HINGES_RELAX);
    solve_trees(world, true);
    write_velocities(world);
    for (uint32_t i = 0; i < set->live.count; i++) {
        count_effort(&set->live.items[i]);
        if (set->live.items[i].joint->breakable) {
            cop_joint_check_strain(&set->live.items[i]);
        }
    }
}

void cop_joints_finish(cop_world_data *world) {
    cop_hinges_finish(world);
    for (uint32_t i = 0; i < world->joints.live.count; i++) {
        const cop_live_joint *live = &world->joints.live.items[i];
        cop_joint_data *joint = live->joint;
        for (int j = 0; j < COP_MAX_JOINT_ROWS; j++) {
            joint->impulses[j] = j < live->row_count ? live->rows[j].impulse : 0;
        }
        /* A slow motor must not fall asleep at its work. Its row is the last. */
        if (joint->plan.driven && joint->plan.speed != 0 && !live->stalled &&
            live->rows[live->row_count - 1].state == COP_ROW_SOLVED) {
            cop_joint_wake(joint);
        }
        /* A motor that has stopped at a limit would be pressing on it with all that it has. */
        if (live->stalled && joint->plan.type == COP_JOINT_MOTOR && joint->plan.motor_limit < HUGE_VAL) {
            joint->effort.angular = joint->plan.motor_limit * joint->effort.seconds;
        }
    }
}
