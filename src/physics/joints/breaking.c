/* Joints that break: what they can still bear, and telling the game. */
#include "physics/joints/trees.h"
#include "physics/solver/solver.h"

/* An impulse that was cut down to what the joint can bear may be this share short of it. */
#define ROUNDING 1e-9

void cop_joint_renew_strain(cop_joint_data *joint) {
    const cop_solver *solver = &joint->world->solver;
    cop_joint_strain *strain = &joint->strain;
    double span = cpfmax(floor(solver->sub_steps / solver->sub_step_rate / solver->sub_seconds + 0.5), 1);
    bool afresh = strain->sub_steps_left < 1 || solver->warm_scale != 1;
    strain->sub_steps_left = (afresh ? span : strain->sub_steps_left) - 1;
    for (int turns = 0; turns < 2; turns++) {
        double whole = strain->strengths[turns] > 0 ? strain->strengths[turns] * span * solver->sub_seconds : HUGE_VAL;
        double left = afresh ? whole : strain->left[turns] - strain->last[turns];
        strain->left[turns] = joint->in_broken.back ? 0 : left;
    }
}

void cop_joint_check_strain(const cop_live_joint *live) {
    cop_joint_data *joint = live->joint;
    cop_joint_strain *strain = &joint->strain;
    for (int turns = 0; turns < 2; turns++) {
        strain->last[turns] = cop_live_joint_load(live, turns);
        if (strain->last[turns] >= strain->left[turns] * (1 - ROUNDING) && !joint->in_broken.back) {
            cop_link_insert(&joint->world->joints.broken, &joint->in_broken, joint, NULL);
        }
    }
}

/* A handler may end any joint, or the world, which takes them off the list. */
void cop_joints_tell(cop_world_data *world) {
    while (world->joints.broken) {
        cop_joint_data *joint = world->joints.broken->pair;
        const cop_joint_plan *plan = &joint->plan;
        cop_broken_joint broken = {.joint = joint->handle,
                                   .node = plan->bodies[1]->base.node,
                                   .other = plan->bodies[0] ? plan->bodies[0]->base.node : world->base.node,
                                   .point = cop_narrow(cop_joint_anchor(plan, 1))};
        cop_break_fn on_break = joint->on_break;
        void *user = joint->owned.user;
        cop_joint_end(joint, "broke");
        if (on_break) {
            on_break(&broken, user);
        }
    }
}
