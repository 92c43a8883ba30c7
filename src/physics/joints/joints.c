/* Makes and ends joints. */
#include "physics/joints/joints.h"

#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/joints/hinge_batch.h"
#include "physics/joints/trees.h"

/* In metres a second squared. */
#define WHEEL_ACCELERATION 10.0

cpTransform cop_joint_space(const cop_body *body) {
    return body ? cpTransformMult(body->solid.transform, body->stretch) : cpTransformIdentity;
}

cpVect cop_joint_anchor(const cop_joint_plan *plan, int side) {
    return cpTransformPoint(cop_joint_space(plan->bodies[side]), plan->anchors[side]);
}

cpVect cop_joint_axis(const cop_joint_plan *plan) {
    return cpTransformVect(cop_joint_space(plan->bodies[0]), plan->axis);
}

uint32_t cop_count_wheels(const cop_body *chassis) {
    uint32_t count = 0;
    for (const cop_link *link = chassis ? chassis->joints : NULL; link; link = link->next) {
        const cop_joint_plan *plan = &((const cop_joint_data *)link->pair)->plan;
        count += plan->type == COP_JOINT_WHEEL && plan->bodies[0] == chassis;
    }
    return count;
}

static double finite_mass(const cop_body *body) {
    return body && body->type == COP_BODY_DYNAMIC ? body->solid.m : 0;
}

double cop_wheel_load(const cop_joint_plan *plan, uint32_t wheels) {
    double chassis = finite_mass(plan->bodies[0]);
    return chassis > 0 ? chassis / wheels : finite_mass(plan->bodies[1]);
}

double cop_joint_motor_strength(const cop_joint_plan *plan, uint32_t wheels) {
    if (plan->motor_limit >= 0) {
        return plan->motor_limit;
    }
    const cop_body *wheel = plan->bodies[1];
    double mass = finite_mass(wheel) + finite_mass(plan->bodies[0]) / COP_MAX(wheels, 1);
    return mass * WHEEL_ACCELERATION * wheel->world->meter * cop_wheel_radius(wheel);
}

bool cop_joints_keep_apart(const cop_body *a, const cop_body *b) {
    for (const cop_link *link = b->joints ? a->joints : NULL; link; link = link->next) {
        if (link->other == b && !((const cop_joint_data *)link->pair)->plan.collide) {
            return true;
        }
    }
    return false;
}

void cop_joint_wake(const cop_joint_data *joint) {
    for (int side = 0; side < 2; side++) {
        if (joint->plan.bodies[side]) {
            cop_body_wake(joint->plan.bodies[side]);
        }
    }
}

static void disturb(const cop_joint_data *joint) {
    cop_joint_wake(joint);
    cop_body *const *bodies = joint->plan.bodies;
    if (bodies[0] && !joint->plan.collide) {
        const cop_body *mover = bodies[bodies[1]->type == COP_BODY_DYNAMIC];
        for (cop_collider_data *collider = mover->colliders; collider; collider = collider->next) {
            cop_collider_meet_again(collider);
        }
    }
}

/* The joint's angles are turned round, so that it stands as the mirror image of what it was. A motor keeps its way, as
 * the bodies keep their velocities. */
static void mirror(cop_joint_data *joint, const double angle_sums[2]) {
    cop_joint_plan *plan = &joint->plan;
    plan->angles[0] = angle_sums[0] - plan->angles[0];
    plan->angles[1] = angle_sums[1] - plan->angles[1];
    if (plan->type == COP_JOINT_PIVOT) {
        double low = plan->low;
        plan->low = -plan->high;
        plan->high = -low;
    } else if (plan->type == COP_JOINT_ROTARY_SPRING) {
        plan->rest = -plan->rest;
    } else if (plan->type == COP_JOINT_RATCHET) {
        plan->ratio = -plan->ratio;
    }
    memset(joint->impulses, 0, sizeof joint->impulses);
    joint->spring_speed = (double)NAN;
}

void cop_joints_mirror(const cop_body *body, double angle_sum) {
    for (const cop_link *link = body->joints; link; link = link->next) {
        cop_joint_data *joint = link->pair;
        cop_joint_mirroring last = joint->mirroring;
        bool waiting = last.first && last.step == body->world->steps;
        joint->mirroring = (cop_joint_mirroring){waiting ? NULL : body, body->world->steps, angle_sum};
        if (waiting && last.first != body) {
            bool is_node = joint->plan.bodies[1] == body;
            mirror(joint, (double[]){is_node ? last.angle_sum : angle_sum, is_node ? angle_sum : last.angle_sum});
        }
    }
}

static bool make_room(cop_world_data *world) {
    cop_core *core = world->core;
    cop_joint_set *set = &world->joints;
    size_t count = (size_t)set->all.count + 1;
    return cop_array_reserve(core, &set->all, count) && cop_array_reserve(core, &set->bodies, 2 * count + 1) &&
           cop_array_reserve(core, &set->members, 2 * count) && cop_array_reserve(core, &set->live, count) &&
           cop_array_reserve(core, &set->rows, COP_MAX_JOINT_ROWS * count) &&
           cop_array_reserve(core, &set->trees, count) && cop_hinges_reserve(world, count);
}

static bool free_dead(cop_world_data *world) {
    bool any = world->joints.dead != NULL;
    while (world->joints.dead) {
        cop_joint_data *joint = world->joints.dead;
        cop_owned owned = joint->owned;
        world->joints.dead = joint->next_dead;
        cop_give_back(world->core, joint, sizeof *joint);
        cop_drop_now(owned);
    }
    return any;
}

bool cop_joints_reclaim(cop_physics_module *physics) {
    bool any = false;
    for (cop_world_data *world = physics->worlds; world; world = world->next) {
        any |= free_dead(world);
    }
    return any;
}

void cop_joints_free(cop_world_data *world) {
    cop_joint_set *set = &world->joints;
    free_dead(world);
    cop_hinges_free(world);
    cop_array_free(world->core, &set->all);
    cop_array_free(world->core, &set->bodies);
    cop_array_free(world->core, &set->members);
    cop_array_free(world->core, &set->live);
    cop_array_free(world->core, &set->rows);
    cop_array_free(world->core, &set->trees);
    cop_array_free(world->core, &set->fronts);
}

cop_joint_data *cop_joint_make(cop_world_data *world, const cop_joint_plan *plan) {
    cop_core *core = world->core;
    cop_joint_data *joint = make_room(world) ? cop_take(core, sizeof *joint) : NULL;
    uint64_t id = joint ? cop_table_add(core, &world->base.physics->joint_handles, joint) : 0;
    if (!id) {
        cop_give_back(core, joint, sizeof *joint);
        return NULL;
    }
    *joint = (cop_joint_data){.plan = *plan, .world = world, .handle = {id}, .index = world->joints.all.count};
    joint->length = plan->high;
    world->joints.all.items[world->joints.all.count++] = joint;
    for (int side = 0; side < 2; side++) {
        if (plan->bodies[side]) {
            joint->plan.angles[side] = plan->bodies[side]->solid.a;
            cop_link_insert(&plan->bodies[side]->joints, &joint->links[side], joint, plan->bodies[!side]);
        }
    }
    disturb(joint);
    return joint;
}

void cop_joint_end(cop_joint_data *joint, const char *fate) {
    cop_world_data *world = joint->world;
    cop_link_remove(&joint->links[0]);
    cop_link_remove(&joint->links[1]);
    cop_link_remove(&joint->in_broken);
    disturb(joint);
    cop_joint_data *last = world->joints.all.items[--world->joints.all.count];
    world->joints.all.items[joint->index] = last;
    last->index = joint->index;
    cop_table_remove(world->core, &world->base.physics->joint_handles, joint->handle.id, fate);
    if (joint->owned.drop) {
        joint->next_dead = world->joints.dead;
        world->joints.dead = joint;
    } else {
        cop_give_back(world->core, joint, sizeof *joint);
    }
}
