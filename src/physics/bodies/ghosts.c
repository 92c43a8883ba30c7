/* Finds ghost contacts: those with something unyielding that a body would meet only if something else were not in the
 * way. They are what makes things catch on the seams of a floor of boxes. */
#include "physics/bodies/touch.h"

/* The cosine of 30 degrees. */
#define GENTLE_BEND 0.866
#define PARALLEL (1 - 1e-6)

enum { MAX_SIDES = 32 };

/* The pairs in which one part meets the flat side of an obstacle. */
typedef struct sides {
    const cop_pair *pairs[MAX_SIDES];
    int count;
} sides;

/* Of a pair in which only one side yields: that side. */
static int mover_side(const cop_pair *pair) {
    return cop_body_yields(pair->bodies[1]);
}

static bool has_obstacle(const cop_pair *pair) {
    return pair->active && !cop_pair_both_yield(pair);
}

static const cop_part *obstacle_of(const cop_pair *pair) {
    return pair->parts[!mover_side(pair)];
}

static cpVect normal_to_mover(const cop_pair *pair) {
    return cpvmult(cop_widen(pair->touch.normal), mover_side(pair) ? 1 : -1);
}

static bool is_on_side(const cop_pair *pair) {
    return cop_part_has_side(obstacle_of(pair), normal_to_mover(pair));
}

static double gap_at(const cop_pair *pair, float time) {
    int point = pair->touch.gaps[1] < pair->touch.gaps[0];
    return (double)pair->touch.gaps[point] + cop_pair_opening(pair, point) * (double)time;
}

/* Whether its obstacle is flush with one of the sides. They are those that face its own way if `alike`, or the rest. */
static bool is_flush(const cop_world_data *world, const cop_pair *pair, const sides *met, bool alike) {
    for (int i = 0; i < met->count; i++) {
        const cop_pair *other = met->pairs[i];
        cpVect normal = normal_to_mover(other);
        if (other->active && (cpvdot(normal, normal_to_mover(pair)) >= PARALLEL) == alike) {
            double height = cop_part_extent(obstacle_of(pair), normal) - cop_part_extent(obstacle_of(other), normal);
            if (fabs(height) < COP_IMPACT_SLOPS * world->slop) {
                return true;
            }
        }
    }
    return false;
}

/* An obstacle that is flush with the side of another that the same part is on has nothing to catch on. A plank may lie
 * on thousands of boxes, so the second half of the list takes only sides that are unlike those in it. */
static void drop_seams(cop_world_data *world, const cop_part *part) {
    sides met;
    met.count = 0;
    for (const cop_link *link = part->pairs; link && met.count < MAX_SIDES; link = link->next) {
        if (has_obstacle(link->pair) && is_on_side(link->pair) &&
            (met.count < MAX_SIDES / 2 || !is_flush(world, link->pair, &met, true))) {
            met.pairs[met.count++] = link->pair;
        }
    }
    for (const cop_link *link = part->pairs; link && met.count > 0; link = link->next) {
        if (has_obstacle(link->pair) && is_flush(world, link->pair, &met, false)) {
            cop_pair_let_go(world, link->pair);
        }
    }
}

static bool is_on_link(const cop_pair *pair) {
    return (obstacle_of(pair)->type == COP_PART_LINK || obstacle_of(pair)->type == COP_PART_EDGE) && is_on_side(pair);
}

/* A body that hits an obstacle goes no farther on its path, so nothing beyond that is hit. The links of a gentle bend
 * are all hit in turn, though, so that a ball follows them round. */
static bool lies_beyond_path(const cop_world_data *world, const cop_pair *pair, const cop_pair *first) {
    if (gap_at(pair, first->time) < COP_IMPACT_SLOPS * world->slop) {
        return false;
    }
    return obstacle_of(first)->collider != obstacle_of(pair)->collider || !is_on_link(first) || !is_on_link(pair) ||
           cpvdot(normal_to_mover(first), normal_to_mover(pair)) < GENTLE_BEND;
}

static void drop_ghosts(cop_world_data *world, const cop_body *body) {
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->parts; part; part = part->next) {
            drop_seams(world, part);
        }
    }
    const cop_pair *first = NULL;
    for (cop_pair *pair = body->obstacles; pair; pair = pair->next_obstacle) {
        if (pair->active && pair->cuts_path && (!first || pair->time < first->time)) {
            first = pair;
        }
    }
    for (cop_pair *pair = body->obstacles; pair && first; pair = pair->next_obstacle) {
        if (pair->active && pair->time > first->time && lies_beyond_path(world, pair, first)) {
            cop_pair_let_go(world, pair);
        }
    }
}

void cop_world_drop_ghosts(cop_world_data *world, uint32_t first) {
    for (uint32_t i = first; i < world->watched.count; i++) {
        cop_pair *pair = world->watched.items[i];
        if (has_obstacle(pair)) {
            cop_body *mover = pair->bodies[mover_side(pair)];
            pair->next_obstacle = mover->obstacles;
            mover->obstacles = pair;
        }
    }
    for (uint32_t i = first; i < world->watched.count; i++) {
        const cop_pair *pair = world->watched.items[i];
        const cop_body *mover = pair->bodies[mover_side(pair)];
        if (mover->obstacles == pair && pair->next_obstacle) {
            drop_ghosts(world, mover);
        }
    }
}
