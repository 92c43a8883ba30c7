/* Decides which bodies sleep. One is awake if pairs and joints lead from it to a body that has not rested. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"

#define SECONDS_TO_SLEEP 0.5
#define SECONDS_TO_FALL 0.15

static bool is_restless(const cop_body *body) {
    return body->awake && (body->rested < SECONDS_TO_SLEEP || body->no_sleep || body->world->no_sleep);
}

bool cop_body_is_drowsy(const cop_body *body) {
    return body->present && cop_body_yields(body) && !is_restless(body);
}

/* One that is awake only for a neighbour's sake has rested too, and would sleep in the air. It gets just the time to
 * begin to fall, since a pile would be slow to sleep if each contact that ends began its rest again. */
void cop_body_lose_support(cop_body *body) {
    body->rested = body->awake ? cpfmin(body->rested, SECONDS_TO_SLEEP - SECONDS_TO_FALL) : 0;
    body->awake = true;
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
        for (const cop_part *part = collider->parts; part; part = part->next) {
            for (const cop_link *link = part->pairs; link; link = link->next) {
                const cop_pair *pair = link->pair;
                if (pair->active) {
                    reach(pair->bodies[pair->bodies[0] == body], waiting);
                }
            }
        }
    }
}

void cop_world_find_wakeful(cop_world_data *world) {
    cop_body *waiting = NULL;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        cop_body *body = world->bodies.items[i];
        if (body->type == COP_BODY_KINEMATIC && body->moving) {
            reach_neighbours(body, &waiting);
        } else if (is_restless(body)) {
            reach(body, &waiting);
        }
    }
    while (waiting) {
        cop_body *body = waiting;
        waiting = body->next_reached;
        reach_neighbours(body, &waiting);
    }
}
