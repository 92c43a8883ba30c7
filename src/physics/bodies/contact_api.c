/* The public calls that ask what a body touches and stands on. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/characters/character.h"

static cop_contact contact_of(const cop_contact_data *contact, const cop_collider_data *collider) {
    return cop_contact_describe(contact, COP_SAME(contact->colliders[1], collider->handle));
}

/* A character may have been set down after the solver, on ground that it has no contact with until the next step. */
static bool describe_footing(const cop_character *character, cop_contact *ground) {
    const cop_footing *footing = &character->footing;
    const cop_collider_data *other = cop_character_ground(character);
    const cop_collider_data *own = cop_table_get(&character->body->base.physics->collider_handles, footing->own.id);
    if (!character->standing || !other || !own || !other->body->present) {
        return false;
    }
    const cop_contact_data *contact = cop_link_find(own->contacts, own, other->contacts, other);
    *ground = contact && contact->pairs ? contact_of(contact, own)
                                        : (cop_contact){.node = own->body->base.node,
                                                        .other = other->body->base.node,
                                                        .collider = own->handle,
                                                        .other_collider = other->handle};
    ground->normal = cop_narrow(footing->normal);
    ground->point = cop_narrow(footing->point);
    return true;
}

/* By pairs and not by contacts, as a floor and a wall may be one collider. */
static bool find_most_level(const cop_body *body, cop_contact *ground) {
    cpVect up = cop_body_up(body);
    double most_level = cop_body_least_level(body);
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->parts; part; part = part->next) {
            for (const cop_link *link = part->pairs; link; link = link->next) {
                const cop_pair *pair = link->pair;
                cpVect normal = pair->parts[1] == part ? cop_widen(pair->touch.normal)
                                                       : cpvsub(cpvzero, cop_widen(pair->touch.normal));
                if (pair->solid && !pair->parting && cpvdot(normal, up) > most_level) {
                    most_level = cpvdot(normal, up);
                    *ground = contact_of(pair->contact, collider);
                    ground->normal = cop_narrow(normal);
                    ground->point = cop_narrow(cop_pair_point(pair));
                }
            }
        }
    }
    return most_level > cop_body_least_level(body);
}

static bool find_ground(cop_node node, cop_contact *ground, const char *call) {
    const cop_body *body = cop_body_require(node, call);
    if (!body) {
        return false;
    }
    const cop_character *character = body->character;
    bool walks = character && !character->lost && character->step == body->world->steps && body->stepped;
    return walks ? describe_footing(character, ground) : find_most_level(body, ground);
}

bool cop_body_is_on_ground(cop_node node) {
    cop_contact unused;
    return find_ground(node, &unused, __func__);
}

bool cop_body_ground(cop_node node, cop_contact *ground) {
    cop_contact unused;
    return find_ground(node, ground ? ground : &unused, __func__);
}

size_t cop_body_contacts(cop_node node, cop_contact *contacts, size_t capacity) {
    const cop_body *body = cop_body_require(node, __func__);
    if (body && !contacts && capacity > 0) {
        return cop_error(body->world->core, __func__, "contacts is null, but capacity is not 0");
    }
    size_t count = 0;
    for (const cop_collider_data *collider = body ? body->colliders : NULL; collider; collider = collider->next) {
        for (const cop_link *link = collider->contacts; link; link = link->next) {
            const cop_contact_data *contact = link->pair;
            if (contact->pairs && contacts && count < capacity) {
                contacts[count] = contact_of(contact, collider);
            }
            count += contact->pairs != NULL;
        }
    }
    return count;
}

void cop_body_drop_through(cop_node node) {
    cop_body *body = cop_body_require(node, __func__);
    cop_character *standing = body && body->character && body->character->standing ? body->character : NULL;
    for (const cop_collider_data *collider = body ? body->colliders : NULL; collider; collider = collider->next) {
        for (const cop_part *part = collider->parts; part; part = part->next) {
            for (const cop_link *link = part->pairs; link; link = link->next) {
                cop_pair *pair = link->pair;
                const cop_collider_data *other = ((const cop_part *)link->other)->collider;
                if (other->one_way && (pair->solid || (standing && other == cop_character_ground(standing)))) {
                    if (standing) {
                        standing->lost = true;
                    }
                    pair->dropped = true;
                    cop_body_wake_with_neighbours(body);
                }
            }
        }
    }
}
