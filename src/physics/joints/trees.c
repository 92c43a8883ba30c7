/* Arranges a step's joints in trees, breadth first. */
#include "physics/joints/trees.h"

#include "physics/solver/solver.h"

/* The share of a small error that a sub-step takes away. Contacts are solved apart from the trees, and if both pull
 * hard at a light body that bears a heavy one, it never stops shaking. */
#define FIRMNESS 0.5
#define FIRMNESS_AMID_CONTACTS 0.15
#define FIRMNESS_ALONE 0.2

/* A body's entry for this step, which it gets at the first call. The background's is the first. */
static cop_joint_body *entry_of(cop_world_data *world, cop_body *body) {
    cop_joint_set *set = &world->joints;
    if (!body) {
        return set->bodies.items;
    }
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the array always has that first entry. */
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

static void add_member(cop_joint_tree *tree, cop_joint_body *member) {
    tree->members[tree->member_count++] = member;
    member->rank = member->last_rank = tree->member_count;
}

static void add_joint(cop_world_data *world, cop_joint_tree *tree, cop_joint_data *joint, cop_joint_company company) {
    cop_joint_set *set = &world->joints;
    cop_joint_body *a = entry_of(world, joint->plan.bodies[0]);
    cop_joint_body *b = entry_of(world, joint->plan.bodies[1]);
    cop_live_joint *live = &tree->joints[tree->joint_count++];
    *live = (cop_live_joint){.joint = joint,
                             .bodies = {a, b},
                             .rows = set->rows.items + set->rows.count,
                             .company = company,
                             .firmness = tree->firmness};
    cop_live_joint_begin(live);
    set->live.count++;
    set->rows.count += (uint32_t)live->row_count;
}

/* The body at the other end of a live joint, or null. */
static cop_joint_body *neighbour(cop_world_data *world, const cop_link *link) {
    return cop_joint_is_live(&((const cop_joint_data *)link->pair)->plan) ? entry_of(world, link->other) : NULL;
}

/* Lists all that is joined to the root. Returns whether it has loops. */
static bool find_members(cop_world_data *world, cop_joint_tree *tree, cop_joint_body *root) {
    bool loops = false;
    while (tree->member_count > 0) {
        tree->members[--tree->member_count]->rank = 0;
    }
    root->parent = NULL;
    add_member(tree, root);
    for (uint32_t i = 0; i < tree->member_count; i++) {
        cop_joint_body *member = tree->members[i];
        for (const cop_link *link = member->body->joints; link; link = link->next) {
            cop_joint_body *other = neighbour(world, link);
            if (!other || !other->moves) {
                continue;
            }
            if (other->rank == 0) {
                other->parent = member;
                add_member(tree, other);
            }
            loops |= other->parent != member && member->parent != other;
            member->last_rank = COP_MAX(member->last_rank, other->rank);
        }
    }
    return loops;
}

/* Takes out the bodies that have no joints left, and puts the member in. Returns false if there is no room. */
static bool move_front(cop_joint_body *front[COP_MAX_FRONT], cop_joint_body *member) {
    member->place = COP_MAX_FRONT;
    for (uint32_t place = COP_MAX_FRONT; place-- > 0;) {
        if (!front[place] || front[place]->last_rank < member->rank) {
            front[place] = NULL;
            member->place = place;
        }
    }
    if (member->place < COP_MAX_FRONT) {
        front[member->place] = member;
    }
    return member->place < COP_MAX_FRONT;
}

/* Returns the width of its front, or 0 if its loops cannot be solved at once. */
static uint32_t plan_front(cop_world_data *world, const cop_joint_tree *tree) {
    cop_joint_body *front[COP_MAX_FRONT] = {0};
    uint32_t width = 0;
    size_t joints = 0;
    for (uint32_t i = 0; i < tree->member_count; i++) {
        if (!move_front(front, tree->members[i])) {
            return 0;
        }
        width = COP_MAX(width, tree->members[i]->place + 1);
        for (const cop_link *link = tree->members[i]->body->joints; link; link = link->next) {
            const cop_joint_body *other = neighbour(world, link);
            joints += other && other->rank < tree->members[i]->rank;
        }
    }
    if (!cop_array_reserve(world->core, &world->joints.fronts, world->joints.fronts.count + joints)) {
        world->core->starved = true;
        return 0;
    }
    return width;
}

static void add_joints_with_loops(cop_world_data *world, cop_joint_tree *tree) {
    cop_joint_set *set = &world->joints;
    cop_joint_body *front[COP_MAX_FRONT] = {0};
    tree->first_front = set->fronts.count;
    for (uint32_t i = 0; i < tree->member_count; i++) {
        cop_joint_body *member = tree->members[i];
        move_front(front, member);
        for (const cop_link *link = member->body->joints; link; link = link->next) {
            const cop_joint_body *other = neighbour(world, link);
            if (other && other->rank < member->rank) {
                add_joint(world, tree, link->pair, COP_IN_LOOPS);
                memcpy((void *)set->fronts.items[set->fronts.count++].bodies, (void *)front, sizeof front);
            }
        }
    }
}

/* A member's joints to its parent come together, and before all that hang from it. */
static void add_joints_of(cop_world_data *world, cop_joint_tree *tree, const cop_joint_body *member) {
    for (const cop_link *link = member->parent ? member->body->joints : NULL; link; link = link->next) {
        if (link->other == member->parent->body) {
            add_joint(world, tree, link->pair, COP_IN_TREE);
        }
    }
    for (const cop_link *link = member->body->joints; link; link = link->next) {
        const cop_joint_body *other = neighbour(world, link);
        if (other && !other->moves) {
            add_joint(world, tree, link->pair, COP_IN_TREE);
        }
    }
}

static double firmness_of(const cop_world_data *world, const cop_joint_tree *tree) {
    for (uint32_t i = 0; i < tree->member_count && tree->member_count > 1; i++) {
        if (world->solver.loads.items[tree->members[i]->slot].colors) {
            return FIRMNESS_AMID_CONTACTS;
        }
    }
    return FIRMNESS;
}

static void grow_tree(cop_world_data *world, cop_joint_body *root) {
    cop_joint_tree *tree = begin_tree(&world->joints);
    if (find_members(world, tree, root)) {
        /* The front is narrowest if it starts at one end. */
        find_members(world, tree, tree->members[tree->member_count - 1]);
        tree->front_width = plan_front(world, tree);
    }
    world->joints.members.count += tree->member_count;
    tree->firmness = firmness_of(world, tree);
    if (tree->front_width > 0) {
        add_joints_with_loops(world, tree);
        return;
    }
    for (uint32_t i = 0; i < tree->member_count; i++) {
        add_joints_of(world, tree, tree->members[i]);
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
        if (root && root->rank == 0) {
            grow_tree(world, root);
        }
    }
    for (uint32_t i = 0; i < set->all.count; i++) {
        cop_joint_data *joint = set->all.items[i];
        if (is_waiting(joint)) {
            cop_joint_tree *tree = begin_tree(set);
            add_member(tree, entry_of(world, joint->plan.bodies[0]));
            add_member(tree, entry_of(world, joint->plan.bodies[1]));
            set->members.count += tree->member_count;
            tree->firmness = FIRMNESS_ALONE;
            add_joint(world, tree, joint, COP_ALONE);
        }
    }
}
