/* Sums pairs of parts up as contacts of colliders, and tells the game when those begin and end.
 *
 * A contact remembers whom it has told. Just before each call it looks at how things stand, so whatever the last
 * callback did, nobody hears of a dead body, or of an end without its beginning. */
#include "base/hash.h"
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

/* Finds the two colliders' contact, or makes it. Null if memory ran out. */
static cop_contact_data *obtain_contact(cop_world_data *world, cop_collider_data *a, cop_collider_data *b) {
    cop_collider_data *sides[2] = {a->serial < b->serial ? a : b, a->serial < b->serial ? b : a};
    uint64_t hash = cop_hash_word(cop_hash_word(0, sides[0]->serial), sides[1]->serial);
    cop_contact_data *contact = cop_hash_table_find(&world->contacts, hash);
    for (; contact; contact = cop_hash_table_find_next(&contact->in_table)) {
        if (COP_SAME(contact->colliders[0], sides[0]->handle) && COP_SAME(contact->colliders[1], sides[1]->handle)) {
            return contact;
        }
    }
    contact = cop_take(world->core, sizeof *contact);
    if (!contact || !cop_hash_table_add(world->core, &world->contacts, &contact->in_table, hash)) {
        cop_give_back(world->core, contact, sizeof *contact);
        return NULL;
    }
    for (int side = 0; side < 2; side++) {
        contact->colliders[side] = sides[side]->handle;
        contact->nodes[side] = sides[side]->body->base.node;
        contact->serials[side] = sides[side]->body->serial;
        cop_link_insert(&sides[side]->contacts, &contact->links[side], contact, sides[!side]);
    }
    return contact;
}

static void begin_touching(cop_world_data *world, cop_pair *pair) {
    cop_contact_data *contact = obtain_contact(world, pair->parts[0]->collider, pair->parts[1]->collider);
    if (!contact) {
        world->core->starved = true;
        return;
    }
    if (!contact->pairs) {
        enqueue(world, contact);
    }
    pair->contact = contact;
    cop_link_insert(&contact->pairs, &pair->in_contact, pair, NULL);
}

/* From the contact's first collider to its second. */
static cpVect normal_of(const cop_pair *pair) {
    cpVect normal = cop_widen(pair->touch.normal);
    return COP_SAME(pair->contact->colliders[0], pair->parts[0]->collider->handle) ? normal : cpvsub(cpvzero, normal);
}

static void stop_touching(cop_world_data *world, cop_pair *pair) {
    cop_contact_data *contact = pair->contact;
    cop_link_remove(&pair->in_contact);
    if (!contact->pairs) {
        contact->point = cop_pair_point(pair);
        contact->normal = normal_of(pair);
        contact->sensor = pair->sensor;
        enqueue(world, contact);
    }
    pair->contact = NULL;
}

void cop_pair_set_touching(cop_world_data *world, cop_pair *pair, bool touching) {
    if (touching && !pair->contact) {
        begin_touching(world, pair);
    } else if (!touching && pair->contact) {
        stop_touching(world, pair);
    }
    bool was_solid = pair->solid;
    pair->solid = pair->contact && !pair->sensor;
    if (was_solid && !pair->solid) {
        cop_body_lose_support(pair->bodies[0]);
        cop_body_lose_support(pair->bodies[1]);
    }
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

/* A contact's point, normal and speed are those of the pair that pushes hardest. */
cop_contact cop_contact_describe(const cop_contact_data *contact, int side) {
    const cop_pair *hardest = NULL;
    float impulse = 0;
    for (const cop_link *link = contact->pairs; link; link = link->next) {
        const cop_pair *pair = link->pair;
        hardest = !hardest || pair->impulse >= hardest->impulse ? pair : hardest;
        impulse += pair->impulse;
    }
    cpVect normal = hardest ? normal_of(hardest) : contact->normal;
    return (cop_contact){
        .node = contact->nodes[side],
        .other = body_on(contact, !side) ? contact->nodes[!side] : (cop_node){0},
        .collider = collider_on(contact, side),
        .other_collider = collider_on(contact, !side),
        .point = cop_narrow(hardest ? cop_pair_point(hardest) : contact->point),
        .normal = cop_narrow(side == 0 ? cpvsub(cpvzero, normal) : normal),
        .impulse = cop_finite(impulse),
        .speed = hardest ? cop_finite(hardest->speed) : 0,
        .sensor = hardest ? hardest->sensor : contact->sensor,
    };
}

static void tell(cop_world_data *world, cop_contact_data *contact, int listener) {
    bool began = contact->pairs != NULL;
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
        while (listener <= COP_WORLD_SIDE && contact->told[listener] == (contact->pairs != NULL)) {
            listener++;
        }
        if (listener <= COP_WORLD_SIDE) {
            tell(world, contact, listener);
            continue;
        }
        world->telling = contact->next;
        contact->queued = false;
        if (!contact->pairs) {
            cop_link_remove(&contact->links[0]);
            cop_link_remove(&contact->links[1]);
            cop_hash_table_remove(&world->contacts, &contact->in_table);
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
    cop_hash_table_free(world->core, &world->contacts);
    free_list(world->core, &world->telling);
    free_list(world->core, &world->news.first);
}
