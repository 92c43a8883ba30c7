/* One step of a world. Velocities are solved before bodies move, so one that the game sets never drives a body into
 * what it already touches. */
#include "physics/bodies/body.h"
#include "physics/bodies/joints.h"
#include "physics/bodies/pairs.h"
#include "physics/bodies/parts.h"

/* In metres a second. */
#define REST_SPEED 0.03
#define MAX_SPEED 1000.0
#define SECONDS_TO_SLEEP 0.5
/* The share of an overlap that a step takes away. */
#define PUSH_OUT 0.2
/* Below it, a contact's two points are as good as one. */
#define MIN_INDEPENDENCE 1e-3

static bool is_moving(const cop_body *body) {
    return body->present && !body->paused && body->awake && body->type != COP_BODY_STATIC;
}

/* A kinematic body takes as long over its node's moves as the node did, so that its speed is even at any frame rate. */
static void prepare_body(cop_body *body, double seconds) {
    cpBody *solid = &body->solid;
    body->before = (cop_stance){cop_body_origin(body), solid->a};
    body->reached = false;
    body->free_flight = true;
    body->stepped = body->present;
    body->led = false;
    if (body->paused != body->was_paused) {
        body->was_paused = body->paused;
        cop_body_wake_with_neighbours(body);
    }
    if (body->paused) {
        body->held = (cop_stance){solid->v, solid->w};
        solid->v = cpvzero;
        solid->w = solid->m_inv = solid->i_inv = 0;
    } else if (body->type == COP_BODY_KINEMATIC && body->present) {
        double share = seconds / cpfmax(body->owed_time, seconds);
        cop_stance paid = {cpvmult(body->owed.position, share), body->owed.angle * share};
        body->owed = (cop_stance){cpvsub(body->owed.position, paid.position), body->owed.angle - paid.angle};
        body->owed_time = cpfmax(body->owed_time - seconds, 0);
        solid->v = cpvadd(body->own.position, cpvmult(paid.position, 1 / seconds));
        solid->w = body->own.angle + paid.angle / seconds;
        body->awake = !cpveql(solid->v, cpvzero) || solid->w != 0;
    }
}

static void reach(cop_body *body, cop_body **waiting) {
    if (body && !body->reached && body->present && cop_body_yields(body)) {
        body->reached = true;
        body->next_reached = *waiting;
        *waiting = body;
    }
}

static void reach_neighbours(const cop_body *body, cop_body **waiting) {
    for (const cop_link *link = body->joints; link; link = link->next) {
        reach(link->other, waiting);
    }
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_link *link = collider->contacts; link; link = link->next) {
            if (((const cop_contact_data *)link->pair)->pressing > 0) {
                reach(((cop_collider_data *)link->other)->body, waiting);
            }
        }
    }
}

/* A body is awake if contacts and joints lead from it to one that has not rested. */
static void choose_sleepers(cop_world_data *world) {
    cop_body *waiting = NULL;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        cop_body *body = world->bodies.items[i];
        if (body->type == COP_BODY_KINEMATIC && is_moving(body)) {
            reach_neighbours(body, &waiting);
        } else if (body->awake && (body->rested < SECONDS_TO_SLEEP || body->no_sleep || world->no_sleep)) {
            reach(body, &waiting);
        }
    }
    while (waiting) {
        cop_body *body = waiting;
        waiting = body->next_reached;
        reach_neighbours(body, &waiting);
    }
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        cop_body *body = world->bodies.items[i];
        if (body->present && cop_body_yields(body)) {
            body->awake = body->reached;
            body->solid.v = body->awake ? body->solid.v : cpvzero;
            body->solid.w = body->awake ? body->solid.w : 0;
        }
    }
}

static cpVect gravity_on(const cop_body *body) {
    return body->reached ? cpvmult(body->world->gravity, body->gravity_scale) : cpvzero;
}

/* A body leaves a bounce at one speed for a whole step. That speed is lowered by what gravity takes on the way. */
static void soften_bounce(cop_pair *pair, double seconds) {
    cpVect closing = cpvsub(gravity_on(pair->parts[0]->body), gravity_on(pair->parts[1]->body));
    double loss = cpvdot(closing, pair->arbiter.n) * seconds;
    for (int i = 0; i < pair->arbiter.count && loss > 0; i++) {
        double speed = -pair->points[i].bounce;
        pair->points[i].bounce = speed > 0 ? loss - sqrt(speed * speed + loss * loss) : 0;
    }
}

/* A point that does not touch yet may close its gap. */
static void allow_gaps(cpArbiter *arbiter, double seconds) {
    cpVect apart = cpvsub(arbiter->body_b->p, arbiter->body_a->p);
    for (int i = 0; i < arbiter->count; i++) {
        struct cpContact *point = &arbiter->contacts[i];
        double gap = cpvdot(cpvadd(cpvsub(point->r2, point->r1), apart), arbiter->n);
        if (gap > 0 && point->bounce >= 0) {
            point->bounce = gap / seconds;
        }
    }
}

static void prepare_contacts(cop_world_data *world, double seconds) {
    world->arbiters.count = 0;
    for (uint32_t i = 0; i < world->pairs.count; i++) {
        cop_pair *pair = world->pairs.items[i];
        if (pair->solid && (pair->parts[0]->body->reached || pair->parts[1]->body->reached)) {
            pair->parts[0]->body->free_flight = false;
            pair->parts[1]->body->free_flight = false;
            cpArbiterPreStep(&pair->arbiter, seconds, world->slop, PUSH_OUT);
            if (pair->arbiter.e > 0) {
                soften_bounce(pair, seconds);
            }
            allow_gaps(&pair->arbiter, seconds);
            world->arbiters.items[world->arbiters.count++] = &pair->arbiter;
        }
    }
}

static void accelerate(cop_body *body, double seconds) {
    cpBody *solid = &body->solid;
    cpVect acceleration = cpvadd(gravity_on(body), cpvmult(solid->f, solid->m_inv));
    body->held = (cop_stance){solid->v, solid->w};
    solid->v = cpvmult(cpvadd(solid->v, cpvmult(acceleration, seconds)), 1 / (1 + body->damping * seconds));
    solid->w = (solid->w + solid->t * solid->i_inv * seconds) / (1 + body->angular_damping * seconds);
}

/* Chipmunk solves a contact's two points in turn, and what each does to the other keeps a stack swaying. Where both
 * push, this solves them together. */
static void solve_both_points(cpArbiter *arbiter) {
    cpBody *a = arbiter->body_a;
    cpBody *b = arbiter->body_b;
    struct cpContact *first = &arbiter->contacts[0];
    struct cpContact *second = &arbiter->contacts[1];
    cpVect n = arbiter->n;
    double shared = a->m_inv + b->m_inv + a->i_inv * cpvcross(first->r1, n) * cpvcross(second->r1, n) +
                    b->i_inv * cpvcross(first->r2, n) * cpvcross(second->r2, n);
    double independence = 1 - shared * shared * first->nMass * second->nMass;
    if (independence < MIN_INDEPENDENCE) {
        return;
    }
    double first_alone = -(first->bounce + normal_relative_velocity(a, b, first->r1, first->r2, n)) * first->nMass;
    double second_alone = -(second->bounce + normal_relative_velocity(a, b, second->r1, second->r2, n)) * second->nMass;
    double first_push = (first_alone - shared * first->nMass * second_alone) / independence;
    double second_push = second_alone - shared * second->nMass * first_push;
    if (first->jnAcc + first_push >= 0 && second->jnAcc + second_push >= 0) {
        first->jnAcc += first_push;
        second->jnAcc += second_push;
        apply_impulses(a, b, first->r1, first->r2, cpvmult(n, first_push));
        apply_impulses(a, b, second->r1, second->r2, cpvmult(n, second_push));
    }
}

static void solve(cop_world_data *world, double seconds) {
    cpArbiter **arbiters = world->arbiters.items;
    cpConstraint **constraints = world->constraints.items;
    for (uint32_t i = 0; i < world->arbiters.count; i++) {
        cpArbiterApplyCachedImpulse(arbiters[i], 1);
    }
    for (uint32_t i = 0; i < world->constraints.count; i++) {
        constraints[i]->klass->applyCachedImpulse(constraints[i], 1);
    }
    for (int32_t round = 0; round < world->iterations; round++) {
        for (uint32_t i = 0; i < world->constraints.count; i++) {
            constraints[i]->klass->applyImpulse(constraints[i], seconds);
        }
        for (uint32_t i = 0; i < world->arbiters.count; i++) {
            if (arbiters[i]->count == 2) {
                solve_both_points(arbiters[i]);
            }
            cpArbiterApplyImpulse(arbiters[i]);
        }
    }
}

static void report_pairs(cop_world_data *world) {
    for (uint32_t i = 0; i < world->pairs.count; i++) {
        cop_pair *pair = world->pairs.items[i];
        if (!pair->contact) {
            continue;
        }
        cpArbiter *arbiter = &pair->arbiter;
        pair->parting = true;
        for (int j = 0; j < arbiter->count; j++) {
            struct cpContact *point = &pair->points[j];
            if (!isfinite(point->jnAcc + point->jtAcc)) {
                point->jnAcc = point->jtAcc = 0;
            }
            double speed = normal_relative_velocity(arbiter->body_a, arbiter->body_b, point->r1, point->r2, arbiter->n);
            pair->parting = pair->parting && speed > COP_PARTING_SPEED * world->meter;
        }
        cop_pair_report(world, pair);
    }
}

/* Joints that fight each other can drive velocities up without end. */
static void tame(cpVect *velocity, double *spin, double max_speed) {
    double squared = cpvlengthsq(*velocity);
    if (!(squared <= max_speed * max_speed)) {
        *velocity = isfinite(squared) ? cpvclamp(*velocity, max_speed) : cpvzero;
    }
    *spin = isfinite(*spin) ? cpfclamp(*spin, -COP_MAX_SPIN, COP_MAX_SPIN) : 0;
}

/* In free flight it moves at the mean of its old and new velocities, which makes a parabola exact. */
static void move_body(cop_body *body, double seconds) {
    cpBody *solid = &body->solid;
    double meter = body->world->meter;
    tame(&solid->v, &solid->w, MAX_SPEED * meter);
    cop_stance rate = {cpvadd(solid->v, solid->v_bias), solid->w + solid->w_bias};
    if (body->type == COP_BODY_DYNAMIC && body->free_flight) {
        rate = (cop_stance){cpvlerp(body->held.position, solid->v, 0.5), (body->held.angle + solid->w) / 2};
    }
    tame(&rate.position, &rate.angle, MAX_SPEED * meter);
    double speed = cpvlength(rate.position) + fabs(rate.angle) * body->extent;
    body->rested = speed < REST_SPEED * meter ? body->rested + seconds : 0;

    cpVect center = cpvadd(solid->p, cpvmult(rate.position, seconds));
    cop_body_place(body, (cop_stance){cpvzero, solid->a + rate.angle * seconds});
    cpVect origin = cpBBClampVect(cpBBNewForCircle(cpvzero, COP_REACH), cpvsub(center, solid->p));
    cop_body_shift(body, origin);
}

static void finish_body(cop_body *body, double seconds) {
    cpBody *solid = &body->solid;
    body->disturbed = is_moving(body) || (body->disturbed && body->world->core->starved);
    if (is_moving(body)) {
        move_body(body, seconds);
    } else if (body->paused) {
        solid->v = body->held.position;
        solid->w = body->held.angle;
        solid->m_inv = 1 / solid->m;
        solid->i_inv = 1 / solid->i;
    }
    solid->f = solid->v_bias = cpvzero;
    solid->t = solid->w_bias = 0;
}

static void move_nodes(cop_world_data *world) {
    cop_sort_item *moved = world->sorted.items;
    uint32_t count = 0;
    bool nested = false;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        cop_body *body = world->bodies.items[i];
        if (is_moving(body) &&
            (body->type == COP_BODY_DYNAMIC || !cpveql(body->own.position, cpvzero) || body->own.angle != 0)) {
            moved[count++] = (cop_sort_item){.key = body->depth, .object = body};
            nested |= body->depth != moved[0].key;
        }
    }
    if (nested) {
        cop_sort(moved, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        cop_body_lead(moved[i].object);
    }
}

void cop_world_step(cop_world_data *world, double seconds) {
    cop_body **bodies = world->bodies.items;
    uint32_t count = world->bodies.count;
    world->steps++;
    for (uint32_t i = 0; i < count; i++) {
        prepare_body(bodies[i], seconds);
    }
    cop_world_update_pairs(world);
    choose_sleepers(world);
    /* Before gravity, or things would bounce a little higher each time. */
    prepare_contacts(world, seconds);
    cop_world_prepare_joints(world, seconds);
    for (uint32_t i = 0; i < count; i++) {
        if (bodies[i]->reached) {
            accelerate(bodies[i], seconds);
        }
    }
    solve(world, seconds);
    report_pairs(world);
    for (uint32_t i = 0; i < count; i++) {
        finish_body(bodies[i], seconds);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (bodies[i]->reached) {
            cop_body_sweep(bodies[i]);
        }
    }
    move_nodes(world);
}
