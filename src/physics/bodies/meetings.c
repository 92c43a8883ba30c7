/* Sums pairs of parts up as meetings of colliders, and tells the game when those begin and end.
 *
 * A meeting remembers whom it has told. Just before each call it looks at how things stand, so whatever the last
 * callback did, nobody hears of a dead body, or of an end without its beginning. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

static void enqueue(cop_world_data *world, cop_meeting *meeting) {
    if (!meeting->queued) {
        meeting->queued = true;
        meeting->next = NULL;
        *(world->news.first ? &world->news.last->next : &world->news.first) = meeting;
        world->news.last = meeting;
    }
}

bool cop_pair_begin_touching(cop_world_data *world, cop_pair *pair) {
    cop_collider_data *sides[2] = {pair->parts[0]->collider, pair->parts[1]->collider};
    cop_meeting *meeting = cop_link_find(sides[0]->meetings, sides[0], sides[1]->meetings, sides[1]);
    if (!meeting) {
        meeting = cop_take(world->core, sizeof *meeting);
        if (!meeting) {
            return false;
        }
        for (int side = 0; side < 2; side++) {
            int from = sides[0]->serial < sides[1]->serial ? side : !side;
            meeting->colliders[side] = sides[from]->handle;
            meeting->nodes[side] = sides[from]->body->base.node;
            meeting->serials[side] = sides[from]->body->serial;
            cop_link_insert(&sides[from]->meetings, &meeting->links[side], meeting, sides[!from]);
        }
    }
    pair->meeting = meeting;
    if (meeting->touching++ == 0) {
        enqueue(world, meeting);
    }
    return true;
}

void cop_pair_set_solid(cop_pair *pair, bool solid) {
    if (pair->solid == solid) {
        return;
    }
    pair->solid = solid;
    pair->meeting->pressing += solid ? 1 : UINT32_MAX;
    for (int side = 0; side < 2; side++) {
        if (!pair->parts[side]->body->awake) {
            cop_body_wake(pair->parts[side]->body);
        }
    }
}

void cop_pair_stop_touching(cop_world_data *world, cop_pair *pair) {
    if (pair->meeting) {
        cop_pair_set_solid(pair, false);
        if (--pair->meeting->touching == 0) {
            enqueue(world, pair->meeting);
        }
        pair->meeting = NULL;
    }
}

/* A meeting's point and normal are those of the pair that pushes hardest. */
void cop_pair_report(const cop_world_data *world, cop_pair *pair) {
    cop_meeting *meeting = pair->meeting;
    const cpArbiter *arbiter = &pair->arbiter;
    double impulse = 0;
    cpVect arms = cpvzero;
    for (int i = 0; i < arbiter->count; i++) {
        impulse += pair->points[i].jnAcc;
        arms = cpvadd(arms, cpvadd(pair->points[i].r1, pair->points[i].r2));
    }
    pair->point = cpvadd(cpvlerp(arbiter->body_a->p, arbiter->body_b->p, 0.5), cpvmult(arms, 0.5 / arbiter->count));
    if (meeting->step != world->steps) {
        meeting->step = world->steps;
        meeting->impulse = 0;
    }
    if (impulse >= meeting->impulse) {
        meeting->point = pair->point;
        meeting->normal =
            COP_SAME(meeting->colliders[0], pair->parts[0]->collider->handle) ? arbiter->n : cpvneg(arbiter->n);
        meeting->speed = cpfmax(pair->speed, 0);
        meeting->sensor = !pair->solid;
    }
    meeting->impulse += impulse;
}

void cop_collider_leave_meetings(cop_collider_data *collider) {
    while (collider->meetings) {
        cop_meeting *meeting = collider->meetings->pair;
        cop_link_remove(&meeting->links[0]);
        cop_link_remove(&meeting->links[1]);
    }
}

static cop_body *body_on(const cop_meeting *meeting, int side) {
    cop_body *body = cop_body_find(meeting->nodes[side]);
    return body && body->serial == meeting->serials[side] ? body : NULL;
}

static cop_collider collider_on(const cop_meeting *meeting, int side) {
    return cop_collider_is_alive(meeting->colliders[side]) ? meeting->colliders[side] : (cop_collider){0};
}

cop_contact cop_meeting_contact(const cop_meeting *meeting, int side) {
    bool touching = meeting->touching > 0;
    return (cop_contact){
        .node = meeting->nodes[side],
        .other = body_on(meeting, !side) ? meeting->nodes[!side] : (cop_node){0},
        .collider = collider_on(meeting, side),
        .other_collider = collider_on(meeting, !side),
        .point = cop_narrow(meeting->point),
        .normal = cop_narrow(side == 0 ? cpvsub(cpvzero, meeting->normal) : meeting->normal),
        .impulse = touching ? (float)cpfmin(meeting->impulse, (double)FLT_MAX) : 0,
        .speed = touching ? (float)cpfmin(meeting->speed, (double)FLT_MAX) : 0,
        .sensor = meeting->sensor,
    };
}

static void tell(cop_world_data *world, cop_meeting *meeting, int listener) {
    bool began = meeting->touching > 0;
    meeting->told[listener] = began;
    int side = listener == COP_WORLD_SIDE ? !body_on(meeting, 0) : listener;
    const cop_body *body = body_on(meeting, side);
    if (!body) {
        return;
    }
    const cop_contact_handler *handler = listener == COP_WORLD_SIDE ? &world->base.handler : &body->base.handler;
    cop_contact_fn fn = began ? handler->on_begin : handler->on_end;
    if (fn) {
        cop_contact contact = cop_meeting_contact(meeting, side);
        fn(&contact, handler->user);
    }
}

/* Meetings that end during the telling, and have been dealt with already, wait for the next step. */
void cop_world_tell(cop_world_data *world) {
    world->telling = world->news.first;
    world->news.first = NULL;
    while (world->telling) {
        cop_meeting *meeting = world->telling;
        int listener = 0;
        while (listener <= COP_WORLD_SIDE && meeting->told[listener] == (meeting->touching > 0)) {
            listener++;
        }
        if (listener <= COP_WORLD_SIDE) {
            tell(world, meeting, listener);
            continue;
        }
        world->telling = meeting->next;
        meeting->queued = false;
        if (meeting->touching == 0) {
            cop_link_remove(&meeting->links[0]);
            cop_link_remove(&meeting->links[1]);
            cop_give_back(world->core, meeting, sizeof *meeting);
        }
    }
}

static void free_list(cop_core *core, cop_meeting **list) {
    while (*list) {
        cop_meeting *meeting = *list;
        *list = meeting->next;
        cop_give_back(core, meeting, sizeof *meeting);
    }
}

void cop_world_free_meetings(cop_world_data *world) {
    free_list(world->core, &world->telling);
    free_list(world->core, &world->news.first);
}
