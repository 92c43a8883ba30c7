/* Arranges a step's joints in trees, breadth first. */
#include "physics/joints/trees.h"

#include "physics/solver/solver.h"

/* A body's entry for this step, which it gets at the first call. The background's is the first. */
static cop_joint_body *entry_of(cop_world_data *world, cop_body *body) {
    cop_joint_set *set = &world->joints;
    if (!body) {
        return set->bodies.items;
    }
    if (body->joint_entry < set->bodies.count && set->bodies.items[body->joint_entry].body == body) {
        return &set->bodies.items[body->joint_entry];
    }
    uint32_t slot = cop_solver_slot(world, body);
    cop_solver_load *load = &world->solver.loads.items[slot];
    const cop_solver_body *motion = &world->solver.bodies.items[slot];
    body->joint_entry = set->bodies.count++;
    cop_joint_body *entry = &set->bodies.items[body->joint_entry];
    *entry = (cop_joint_body){.velocity = {(double)motion->vx, (double)motion->vy, (double)motion->spin},
                              .steadied = 1,
                              .turn = {1, 0},
                              .body = body,
                              .slot = slot,
                              .moves = body->simulated};
    if (entry->moves) {
        entry->inverse_mass = (double)load->inverse_mass;
        entry->inverse_inertia = (double)load->inverse_inertia;
        load->constrained = true;
    }
    return entry;
}

static cop_joint_tree *begin_tree(cop_joint_set *set) {
    cop_joint_tree *tree = &set->trees.items[set->trees.count++];
    *tree = (cop_joint_tree){.members = set->members.items + set->members.count,
                             .joints = set->live.items + set->live.count};
    return tree;
}

static void add_member(cop_joint_set *set, cop_joint_tree *tree, cop_joint_body *member) {
    member->listed = true;
    tree->members[tree->member_count++] = member;
    set->members.count++;
}

static void add_joint(cop_world_data *world, cop_joint_tree *tree, cop_joint_data *joint, bool closes_loop) {
    cop_joint_set *set = &world->joints;
    cop_joint_body *a = entry_of(world, joint->plan.bodies[0]);
    cop_joint_body *b = entry_of(world, joint->plan.bodies[1]);
    cop_live_joint *live = &tree->joints[tree->joint_count++];
    *live = (cop_live_joint){
        .joint = joint, .bodies = {a, b}, .rows = set->rows.items + set->rows.count, .closes_loop = closes_loop};
    cop_live_joint_begin(live);
    set->live.count++;
    set->rows.count += (uint32_t)live->row_count;
}

/* A member's joints to its parent come before all that hang from it. */
static void add_joints_of(cop_world_data *world, cop_joint_tree *tree, cop_joint_body *member) {
    for (const cop_link *link = member->parent ? member->body->joints : NULL; link; link = link->next) {
        if (link->other == member->parent->body) {
            add_joint(world, tree, link->pair, false);
        }
    }
    for (const cop_link *link = member->body->joints; link; link = link->next) {
        cop_joint_data *joint = link->pair;
        if (!cop_joint_is_live(&joint->plan)) {
            continue;
        }
        cop_joint_body *other = entry_of(world, link->other);
        if (!other->moves) {
            add_joint(world, tree, joint, false);
        } else if (!other->listed) {
            other->parent = member;
            add_member(&world->joints, tree, other);
        }
    }
}

static bool is_waiting(const cop_joint_data *joint) {
    return joint->last_step != joint->world->steps && cop_joint_is_live(&joint->plan);
}

void cop_joints_grow_trees(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    set->bodies.items[set->bodies.count++] = (cop_joint_body){.steadied = 1, .turn = {1, 0}};
    for (uint32_t i = 0; i < set->all.count; i++) {
        const cop_joint_plan *plan = &set->all.items[i]->plan;
        cop_joint_body *root =
            is_waiting(set->all.items[i]) ? entry_of(world, plan->bodies[plan->bodies[1]->simulated]) : NULL;
        if (root && !root->listed) {
            cop_joint_tree *tree = begin_tree(set);
            add_member(set, tree, root);
            for (uint32_t j = 0; j < tree->member_count; j++) {
                add_joints_of(world, tree, tree->members[j]);
            }
        }
    }
    for (uint32_t i = 0; i < set->all.count; i++) {
        cop_joint_data *joint = set->all.items[i];
        if (is_waiting(joint)) {
            cop_joint_tree *tree = begin_tree(set);
            add_member(set, tree, entry_of(world, joint->plan.bodies[0]));
            add_member(set, tree, entry_of(world, joint->plan.bodies[1]));
            add_joint(world, tree, joint, true);
        }
    }
}
