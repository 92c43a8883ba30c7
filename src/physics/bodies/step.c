/* One step of a world: plan each body's path, find what is in its way, solve, and move. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/bodies/parts.h"

/* In metres a second. */
#define REST_SPEED 0.03
#define JOLT_SLOPS 4.0

/* It also mends what joints that fight each other have driven up without end. */
static cop_stance within_limits(const cop_body *body, cop_stance velocity) {
    double top_speed = cop_body_top_speed(body);
    double top_spin = cop_body_top_spin(body);
    double squared = cpvlengthsq(velocity.position);
    if (!(squared <= top_speed * top_speed)) {
        velocity.position = isfinite(squared) ? cpvmult(velocity.position, top_speed / sqrt(squared)) : cpvzero;
    }
    velocity.angle = isfinite(velocity.angle) ? cpfclamp(velocity.angle, -top_spin, top_spin) : 0;
    return velocity;
}

/* Gives the body the path on which nothing touches it, and returns its velocity at the end of that. It moves at the
 * mean of its old and new velocities, which makes a parabola exact. */
static cop_stance fly(cop_body *body, cpVect acceleration, double seconds) {
    const cpBody *solid = &body->solid;
    cop_stance old = within_limits(body, (cop_stance){solid->v, solid->w});
    cop_stance next = {cpvadd(old.position, cpvmult(acceleration, seconds)),
                       old.angle + solid->t * solid->i_inv * seconds};
    if (body->damping > 0 || body->angular_damping > 0) {
        next.position = cpvmult(next.position, 1 / (1 + body->damping * seconds));
        next.angle /= 1 + body->angular_damping * seconds;
    }
    next = within_limits(body, next);
    body->path.travel = cpvmult(cpvadd(old.position, next.position), seconds / 2);
    body->path.turn = (old.angle + next.angle) * seconds / 2;
    return next;
}

/* A kinematic body takes as long over its node's moves as the node did, so that its speed is even at any frame rate. */
static void steer(cop_body *body, double game_seconds, double seconds) {
    cpBody *solid = &body->solid;
    double share = game_seconds / cpfmax(body->owed_time, game_seconds);
    cop_stance paid = {cpvmult(body->owed.position, share), body->owed.angle * share};
    cop_stance own = within_limits(body, body->own);
    body->owed = (cop_stance){cpvsub(body->owed.position, paid.position), body->owed.angle - paid.angle};
    body->owed_time = cpfmax(body->owed_time - game_seconds, 0);
    solid->v = cpvadd(own.position, cpvmult(paid.position, 1 / seconds));
    solid->w = own.angle + paid.angle / seconds;
    body->awake = !cpveql(solid->v, cpvzero) || solid->w != 0;
    body->path.travel = cpvmult(solid->v, seconds);
    body->path.turn = solid->w * seconds;
}

/* Its path leaves gravity out if something held it up in the last step, and so most likely will again. */
static void plan_path(cop_body *body) {
    if (body->simulated) {
        fly(body, body->constrained ? cpvzero : cop_body_acceleration(body), body->world->solver.seconds);
    }
    cop_body_cover_path(body, body->path.travel);
}

static void set_off(cop_body *body) {
    cop_world_data *world = body->world;
    body->moving = true;
    body->simulated = body->type == COP_BODY_DYNAMIC;
    plan_path(body);
    world->movers.items[world->movers.count++] = body;
}

static void prepare_body(cop_body *body, double game_seconds) {
    cpBody *solid = &body->solid;
    body->path = (cop_path){.center = solid->p, .angle = solid->a};
    body->obstacles = NULL;
    body->before = (cop_stance){cop_body_origin(body), solid->a};
    body->slot = COP_STILL_SLOT;
    body->moving = body->simulated = body->reached = body->led = body->jolted = body->endangered = false;
    body->stepped = body->present;
    if (body->paused != body->was_paused) {
        body->was_paused = body->paused;
        cop_body_wake_with_neighbours(body);
    }
    body->changed = body->disturbed ? body->world->steps : body->changed;
    body->disturbed = false;
    if (body->type == COP_BODY_KINEMATIC && body->present && !body->paused) {
        steer(body, game_seconds, body->world->solver.seconds);
    }
}

/* For a loop that is at body `i`, and reads the bodies' parts, and perhaps their shapes. Each pointer on the way there
 * is fetched a little before the next. */
static void look_ahead(cop_body *const *bodies, uint32_t i, uint32_t count, bool shapes) {
    if (i + 3 * COP_AHEAD < count) {
        cop_body_prefetch(bodies[i + 3 * COP_AHEAD]);
        const cop_body *later = bodies[i + 2 * COP_AHEAD];
        const cop_body *sooner = bodies[i + COP_AHEAD];
        if (later->moving && later->colliders) {
            cop_prefetch_range(&later->colliders->next, 3 * sizeof(void *));
        }
        if (sooner->moving && sooner->colliders && sooner->colliders->parts) {
            cop_prefetch_range(sooner->colliders->parts, shapes ? sooner->part_size : offsetof(cop_part, pairs));
        }
    }
}

/* Whether it lies as it did through the last step, with nothing done to it since. */
static bool is_at_rest(const cop_body *body) {
    return (body->type == COP_BODY_STATIC || (body->type == COP_BODY_DYNAMIC && !body->awake)) && !body->moving &&
           !body->disturbed && !body->obstacles && body->paused == body->was_paused && body->stepped == body->present;
}

/* Returns whether any body is asleep, or is ready to be. */
static bool plan_paths(cop_world_data *world, double game_seconds) {
    bool drowsy = false;
    world->movers.count = world->active.count = world->watched.count = 0;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        cop_body *body = world->bodies.items[i];
        if (is_at_rest(body)) {
            drowsy = drowsy || body->type == COP_BODY_DYNAMIC;
            continue;
        }
        look_ahead(world->bodies.items, i, world->bodies.count, false);
        prepare_body(body, game_seconds);
        if (body->present && !body->paused && body->awake && body->type != COP_BODY_STATIC) {
            set_off(body);
        }
        drowsy = drowsy || cop_body_is_drowsy(body);
    }
    return drowsy;
}

static void fall_asleep(cop_body *body) {
    body->awake = body->moving = body->simulated = false;
    body->solid.v = body->path.travel = cpvzero;
    body->solid.w = body->path.turn = 0;
    /* Its parts forget their paths, or their pairs would be looked at in every step. */
    cop_body_move_parts(body);
}

/* Returns whether any body has woken. */
static bool sleep_and_wake(cop_world_data *world) {
    bool woken = false;
    cop_world_find_wakeful(world);
    world->movers.count = 0;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        cop_body *body = world->bodies.items[i];
        if (body->reached && !body->moving) {
            woken = body->awake = true;
            set_off(body);
        } else if (!body->reached && body->simulated) {
            fall_asleep(body);
        } else if (body->moving) {
            world->movers.items[world->movers.count++] = body;
        }
    }
    return woken;
}

static void take_result(cop_body *body, const cop_solver *solver) {
    cop_stance velocity;
    bool was_constrained = body->constrained;
    body->constrained = body->slot != COP_STILL_SLOT && solver->loads.items[body->slot].constrained;
    body->as_planned = !was_constrained && !body->constrained && !body->obstacles;
    if (body->constrained) {
        const cop_solver_body *solved = &solver->bodies.items[body->slot];
        bool sound = isfinite(solved->dx + solved->dy + solved->turned);
        cop_path planned = body->path;
        body->path.travel = sound ? cpv((double)solved->dx, (double)solved->dy) : cpvzero;
        body->path.turn = sound ? (double)solved->turned : 0;
        cpVect off = cpvsub(body->path.travel, planned.travel);
        double surprise = fabs(off.x) + fabs(off.y) + fabs(body->path.turn - planned.turn) * body->reach;
        body->jolted = surprise > body->core / 2 + JOLT_SLOPS * body->world->slop;
        velocity = within_limits(body, (cop_stance){cpv((double)solved->vx, (double)solved->vy), (double)solved->spin});
    } else {
        velocity = fly(body, cop_body_acceleration(body), solver->seconds);
    }
    body->solid.v = velocity.position;
    body->solid.w = velocity.angle;

    double slow = REST_SPEED * body->world->meter * solver->seconds - fabs(body->path.turn) * body->extent;
    body->rested = slow > 0 && cpvlengthsq(body->path.travel) < slow * slow ? body->rested + solver->seconds : 0;
}

/* Returns whether the bodies' nodes are at different depths. If the solver had no memory to keep dynamic bodies apart,
 * they wait. Kinematic ones go on, as their nodes have. */
static bool move_bodies(cop_world_data *world, bool solved) {
    bool nested = false;
    for (uint32_t i = 0; i < world->movers.count; i++) {
        look_ahead(world->movers.items, i, world->movers.count, true);
        cop_body *body = world->movers.items[i];
        if (body->simulated && solved) {
            take_result(body, &world->solver);
        } else if (body->simulated) {
            body->path = (cop_path){.center = body->solid.p, .angle = body->solid.a};
        }
        body->strayed = false;
        cop_body_go_to_end_of_path(body);
        if (body->simulated && (body->strayed || body->jolted)) {
            cop_body_sweep_later(body);
        }
        nested |= body->depth != world->movers.items[0]->depth;
    }
    uint32_t moved = world->movers.count;
    cop_world_sweep(world);
    return nested || world->movers.count > moved;
}

/* The deepest first. */
static void sort_by_depth(cop_world_data *world) {
    for (uint32_t i = 0; i < world->movers.count; i++) {
        world->sorted.items[i] =
            (cop_sort_item){.key = ~world->movers.items[i]->depth, .object = world->movers.items[i]};
    }
    cop_sort(world->sorted.items, world->movers.count);
    for (uint32_t i = 0; i < world->movers.count; i++) {
        world->movers.items[i] = world->sorted.items[i].object;
    }
}

/* From the last, which is still in the cache. A node is so set after those above it. */
static void move_nodes(cop_world_data *world) {
    for (uint32_t i = world->movers.count; i-- > 0;) {
        cop_body_prefetch(world->movers.items[i - COP_MIN(i, 2U * COP_AHEAD)]);
        cop_body *body = world->movers.items[i];
        if (body->simulated || !cpveql(body->own.position, cpvzero) || body->own.angle != 0) {
            cop_body_lead(body);
        }
    }
    /* Flushed now, these moves need not be told from the game's, body by body. */
    world->base.physics->leading = true;
    cop_store_flush(world->base.physics->store);
    world->base.physics->leading = false;
}

void cop_world_step(cop_world_data *world, double game_seconds, double seconds) {
    world->steps++;
    cop_solver_set_time(world, seconds);
    bool drowsy = plan_paths(world, game_seconds);
    cop_character *characters = cop_characters_begin_step(world, plan_path);
    cop_world_find_pairs(world);
    cop_world_foresee_touches(world);
    if (drowsy && sleep_and_wake(world)) {
        cop_world_foresee_touches(world);
    }
    bool solved = cop_solver_run(world);
    cop_characters_let_go(characters);
    world->core->starved |= !solved;
    bool nested = move_bodies(world, solved);
    if (solved) {
        cop_characters_end_step(characters);
        cop_world_settle_touches(world);
    }
    if (nested) {
        sort_by_depth(world);
    }
    move_nodes(world);
}
