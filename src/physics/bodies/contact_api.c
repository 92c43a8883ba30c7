/* The public calls that ask what a body touches and stands on. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

static cop_contact contact_of(const cop_contact_data *contact, const cop_collider_data *collider) {
    return cop_contact_describe(contact, COP_SAME(contact->colliders[1], collider->handle));
}

/* By pairs and not by contacts, as a floor and a wall may be one collider. */
static bool find_ground(cop_node node, cop_contact *ground, const char *call) {
    const cop_body *body = cop_body_require(node, call);
    if (!body) {
        return false;
    }
    cpVect up = cop_body_up(body);
    double most_level = COP_STEEPEST_GROUND;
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
                    ground->point = cop_narrow(pair->point);
                }
            }
        }
    }
    return most_level > COP_STEEPEST_GROUND;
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
    for (const cop_collider_data *collider = body ? body->colliders : NULL; collider; collider = collider->next) {
        for (const cop_part *part = collider->parts; part; part = part->next) {
            for (const cop_link *link = part->pairs; link; link = link->next) {
                cop_pair *pair = link->pair;
                if (pair->solid && ((const cop_part *)link->other)->collider->one_way) {
                    pair->dropped = true;
                    cop_body_wake_with_neighbours(body);
                }
            }
        }
    }
}
