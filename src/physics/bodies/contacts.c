/* Sums pairs of parts up as contacts of colliders, and tells the game when those begin and end.
 *
 * A contact remembers whom it has told. Just before each call it looks at how things stand, so whatever the last
 * callback did, nobody hears of a dead body, or of an end without its beginning. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

static void enqueue(cop_world_data *world, cop_contact_data *contact) {
    if (!contact->queued) {
        contact->queued = true;
        contact->next = NULL;
        *(world->news.first ? &world->news.last->next : &world->news.first) = contact;
        world->news.last = contact;
    }
}

bool cop_pair_begin_touching(cop_world_data *world, cop_pair *pair) {
    cop_collider_data *sides[2] = {pair->parts[0]->collider, pair->parts[1]->collider};
    cop_contact_data *contact = cop_link_find(sides[0]->contacts, sides[0], sides[1]->contacts, sides[1]);
    if (!contact) {
        contact = cop_take(world->core, sizeof *contact);
        if (!contact) {
            return false;
        }
        for (int side = 0; side < 2; side++) {
            int from = sides[0]->serial < sides[1]->serial ? side : !side;
            contact->colliders[side] = sides[from]->handle;
            contact->nodes[side] = sides[from]->body->base.node;
            contact->serials[side] = sides[from]->body->serial;
            cop_link_insert(&sides[from]->contacts, &contact->links[side], contact, sides[!from]);
        }
    }
    pair->contact = contact;
    if (contact->touching++ == 0) {
        enqueue(world, contact);
    }
    return true;
}

void cop_pair_set_solid(cop_pair *pair, bool solid) {
    if (pair->solid == solid) {
        return;
    }
    pair->solid = solid;
    pair->contact->pressing += solid ? 1 : UINT32_MAX;
    for (int side = 0; side < 2; side++) {
        if (!pair->parts[side]->body->awake) {
            cop_body_wake(pair->parts[side]->body);
        }
    }
}

void cop_pair_stop_touching(cop_world_data *world, cop_pair *pair) {
    if (pair->contact) {
        cop_pair_set_solid(pair, false);
        if (--pair->contact->touching == 0) {
            enqueue(world, pair->contact);
        }
        pair->contact = NULL;
    }
}

/* A contact's point and normal are those of the pair that pushes hardest. */
void cop_pair_report(const cop_world_data *world, cop_pair *pair) {
    cop_contact_data *contact = pair->contact;
    const cpArbiter *arbiter = &pair->arbiter;
    double impulse = 0;
    cpVect arms = cpvzero;
    for (int i = 0; i < arbiter->count; i++) {
        impulse += pair->points[i].jnAcc;
        arms = cpvadd(arms, cpvadd(pair->points[i].r1, pair->points[i].r2));
    }
    pair->point = cpvadd(cpvlerp(arbiter->body_a->p, arbiter->body_b->p, 0.5), cpvmult(arms, 0.5 / arbiter->count));
    if (contact->step != world->steps) {
        contact->step = world->steps;
        contact->impulse = 0;
    }
    if (impulse >= contact->impulse) {
        contact->point = pair->point;
        contact->normal =
            COP_SAME(contact->colliders[0], pair->parts[0]->collider->handle) ? arbiter->n : cpvneg(arbiter->n);
        contact->speed = cpfmax(pair->speed, 0);
        contact->sensor = !pair->solid;
    }
    contact->impulse += impulse;
}

void cop_collider_leave_contacts(cop_collider_data *collider) {
    while (collider->contacts) {
        cop_contact_data *contact = collider->contacts->pair;
        cop_link_remove(&contact->links[0]);
        cop_link_remove(&contact->links[1]);
    }
}

static cop_body *body_on(const cop_contact_data *contact, int side) {
    cop_body *body = cop_body_find(contact->nodes[side]);
    return body && body->serial == contact->serials[side] ? body : NULL;
}

static cop_collider collider_on(const cop_contact_data *contact, int side) {
    return cop_collider_is_alive(contact->colliders[side]) ? contact->colliders[side] : (cop_collider){0};
}

cop_contact cop_contact_describe(const cop_contact_data *contact, int side) {
    bool touching = contact->touching > 0;
    return (cop_contact){
        .node = contact->nodes[side],
        .other = body_on(contact, !side) ? contact->nodes[!side] : (cop_node){0},
        .collider = collider_on(contact, side),
        .other_collider = collider_on(contact, !side),
        .point = cop_narrow(contact->point),
        .normal = cop_narrow(side == 0 ? cpvsub(cpvzero, contact->normal) : contact->normal),
        .impulse = touching ? (float)cpfmin(contact->impulse, (double)FLT_MAX) : 0,
        .speed = touching ? (float)cpfmin(contact->speed, (double)FLT_MAX) : 0,
        .sensor = contact->sensor,
    };
}

static void tell(cop_world_data *world, cop_contact_data *contact, int listener) {
    bool began = contact->touching > 0;
    contact->told[listener] = began;
    int side = listener == COP_WORLD_SIDE ? !body_on(contact, 0) : listener;
    const cop_body *body = body_on(contact, side);
    if (!body) {
        return;
    }
    const cop_contact_handler *handler = listener == COP_WORLD_SIDE ? &world->base.handler : &body->base.handler;
    cop_contact_fn fn = began ? handler->on_begin : handler->on_end;
    if (fn) {
        cop_contact seen = cop_contact_describe(contact, side);
        fn(&seen, handler->user);
    }
}

/* Contacts that end during the telling, and have been dealt with already, wait for the next step. */
void cop_world_tell(cop_world_data *world) {
    world->telling = world->news.first;
    world->news.first = NULL;
    while (world->telling) {
        cop_contact_data *contact = world->telling;
        int listener = 0;
        while (listener <= COP_WORLD_SIDE && contact->told[listener] == (contact->touching > 0)) {
            listener++;
        }
        if (listener <= COP_WORLD_SIDE) {
            tell(world, contact, listener);
            continue;
        }
        world->telling = contact->next;
        contact->queued = false;
        if (contact->touching == 0) {
            cop_link_remove(&contact->links[0]);
            cop_link_remove(&contact->links[1]);
            cop_give_back(world->core, contact, sizeof *contact);
        }
    }
}

static void free_list(cop_core *core, cop_contact_data **list) {
    while (*list) {
        cop_contact_data *contact = *list;
        *list = contact->next;
        cop_give_back(core, contact, sizeof *contact);
    }
}

void cop_world_free_contacts(cop_world_data *world) {
    free_list(world->core, &world->telling);
    free_list(world->core, &world->news.first);
}
