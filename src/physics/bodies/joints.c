/* Makes a joint's constraints from its plan, and keeps them in step with it. */
#include "physics/bodies/joints.h"

#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

/* The share of a joint's error that is left after a second: 0.8 to the 60th power. */
#define ERROR_LEFT 1.5e-6

static cpBody *solid_of(cop_joint_data *joint, int side) {
    return joint->plan.bodies[side] ? &joint->plan.bodies[side]->solid : &joint->world->background;
}

cpTransform cop_joint_space(const cop_body *body) {
    return body ? cpTransformMult(body->solid.transform, body->stretch) : cpTransformIdentity;
}

static cpVect stretched(const cop_body *body, cpVect point) {
    return body ? cpTransformVect(body->stretch, point) : point;
}

/* Chipmunk works out the mass that the spring moves just before it asks for the force. */
static cpFloat spring_force(cpConstraint *constraint, cpFloat length) {
    const cpDampedSpring *spring = (const cpDampedSpring *)constraint;
    return (spring->restLength - length) * spring->stiffness * spring->nMass;
}

static void make_constraints(cop_joint_data *joint) {
    const cop_joint_plan *plan = &joint->plan;
    cpBody *a = solid_of(joint, 0);
    cpBody *b = solid_of(joint, 1);
    memset(&joint->main, 0, sizeof joint->main);
    switch (plan->type) {
    case COP_JOINT_PIVOT:
    case COP_JOINT_MOUSE: cpPivotJointInit(&joint->main.pivot, a, b, cpvzero, cpvzero); break;
    case COP_JOINT_ROD: cpPinJointInit(&joint->main.rod, a, b, cpvzero, cpvzero); break;
    case COP_JOINT_ROPE: cpSlideJointInit(&joint->main.rope, a, b, cpvzero, cpvzero, 0, 0); break;
    case COP_JOINT_GROOVE: cpGrooveJointInit(&joint->main.groove, a, b, cpvzero, cpv(1, 0), cpvzero); break;
    case COP_JOINT_MOTOR: cpSimpleMotorInit(&joint->main.motor, a, b, 0); break;
    case COP_JOINT_GEAR:
        cpGearJointInit(&joint->main.gear, a, b, plan->angles[1] / plan->ratio - plan->angles[0], 1 / plan->ratio);
        break;
    case COP_JOINT_SPRING:
        cpDampedSpringInit(&joint->main.spring, a, b, cpvzero, cpvzero, 0, 0, 0);
        joint->main.spring.springForceFunc = spring_force;
        break;
    }
    double angle = plan->angles[1] - plan->angles[0];
    if (plan->min_angle == plan->max_angle) {
        cpGearJointInit(&joint->limit.weld, a, b, angle + plan->min_angle, 1);
    } else {
        cpRotaryLimitJointInit(&joint->limit.range, a, b, angle + plan->min_angle, angle + plan->max_angle);
    }
    joint->main.any.errorBias = ERROR_LEFT;
    joint->limit.any.errorBias = ERROR_LEFT;
}

/* Anchors follow their nodes' scales. */
static void update_constraint(cop_joint_data *joint, double seconds) {
    const cop_joint_plan *plan = &joint->plan;
    cpVect a = stretched(plan->bodies[0], plan->anchors[0]);
    cpVect b = stretched(plan->bodies[1], plan->anchors[1]);
    joint->main.any.maxForce = plan->max_force;
    if (plan->type == COP_JOINT_PIVOT || plan->type == COP_JOINT_MOUSE) {
        joint->main.pivot.anchorA = a;
        joint->main.pivot.anchorB = b;
    } else if (plan->type == COP_JOINT_ROD) {
        joint->main.rod.anchorA = a;
        joint->main.rod.anchorB = b;
        joint->main.rod.dist = plan->length;
    } else if (plan->type == COP_JOINT_ROPE) {
        joint->main.rope.anchorA = a;
        joint->main.rope.anchorB = b;
        joint->main.rope.max = plan->length;
    } else if (plan->type == COP_JOINT_GROOVE) {
        cpGrooveJoint *groove = &joint->main.groove;
        groove->grv_a = a;
        groove->grv_b = stretched(plan->bodies[0], plan->groove_end);
        groove->grv_n = cpvperp(cpvnormalize(cpvsub(groove->grv_b, a)));
        groove->anchorB = b;
    } else if (plan->type == COP_JOINT_MOTOR) {
        joint->main.motor.rate = -plan->rate;
    } else if (plan->type == COP_JOINT_SPRING) {
        /* Chipmunk's springs are explicit, and blow up if they swing much more than a radian in a step. */
        double rate = cpfmin(plan->rate, CP_PI / 3 / seconds);
        cpDampedSpring *spring = &joint->main.spring;
        spring->anchorA = a;
        spring->anchorB = b;
        spring->restLength = plan->length;
        spring->stiffness = rate * rate;
        spring->damping = 2 * plan->damping * rate * spring->nMass;
    }
}

static void enlist(cop_world_data *world, cpConstraint *constraint, double seconds) {
    constraint->klass->preStep(constraint, seconds);
    world->constraints.items[world->constraints.count++] = constraint;
}

void cop_world_prepare_joints(cop_world_data *world, double seconds) {
    world->constraints.count = 0;
    world->background.v = cpvzero;
    world->background.w = 0;
    for (uint32_t i = 0; i < world->joints.count; i++) {
        cop_joint_data *joint = world->joints.items[i];
        cop_body *a = joint->plan.bodies[0] ? joint->plan.bodies[0] : joint->plan.bodies[1];
        cop_body *b = joint->plan.bodies[1];
        if (!a->present || !b->present || (!a->reached && !b->reached)) {
            continue;
        }
        cpConstraint *limit = &joint->limit.any;
        if (!isfinite(joint->main.any.klass->getImpulse(&joint->main.any) + limit->klass->getImpulse(limit))) {
            make_constraints(joint);
        }
        a->free_flight = b->free_flight = false;
        update_constraint(joint, seconds);
        bool turns = a->solid.i_inv + b->solid.i_inv > 0;
        if (turns || (joint->plan.type != COP_JOINT_MOTOR && joint->plan.type != COP_JOINT_GEAR)) {
            enlist(world, &joint->main.any, seconds);
        }
        if (turns && joint->plan.limited) {
            enlist(world, limit, seconds);
        }
    }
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

cop_joint_data *cop_joint_make(cop_world_data *world, const cop_joint_plan *plan) {
    cop_core *core = world->core;
    size_t count = (size_t)world->joints.count + 1;
    bool room =
        cop_array_reserve(core, &world->joints, count) && cop_array_reserve(core, &world->constraints, 2 * count);
    cop_joint_data *joint = room ? cop_take(core, sizeof *joint) : NULL;
    uint64_t id = joint ? cop_table_add(core, &world->base.physics->joint_handles, joint) : 0;
    if (!id) {
        cop_give_back(core, joint, sizeof *joint);
        return NULL;
    }
    *joint = (cop_joint_data){.plan = *plan, .world = world, .handle = {id}, .index = world->joints.count};
    world->joints.items[world->joints.count++] = joint;
    for (int side = 0; side < 2; side++) {
        joint->plan.angles[side] = solid_of(joint, side)->a;
        if (plan->bodies[side]) {
            cop_link_insert(&plan->bodies[side]->joints, &joint->links[side], joint, plan->bodies[!side]);
        }
    }
    make_constraints(joint);
    disturb(joint);
    return joint;
}

void cop_joint_end(cop_joint_data *joint, const char *fate) {
    cop_world_data *world = joint->world;
    cop_link_remove(&joint->links[0]);
    cop_link_remove(&joint->links[1]);
    disturb(joint);
    cop_joint_data *last = world->joints.items[--world->joints.count];
    world->joints.items[joint->index] = last;
    last->index = joint->index;
    cop_table_remove(world->core, &world->base.physics->joint_handles, joint->handle.id, fate);
    cop_give_back(world->core, joint, sizeof *joint);
}
