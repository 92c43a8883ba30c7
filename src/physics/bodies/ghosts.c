/* Finds ghost contacts: those with something unyielding that a body would meet only if something else were not in the
 * way. They are what makes things catch on the seams of a floor of boxes. */
#include "physics/bodies/touch.h"

/* The cosine of 30 degrees. */
#define GENTLE_BEND 0.866
#define PARALLEL (1 - 1e-6)

/* Of a pair in which only one side yields: that side. */
static int mover_side(const cop_pair *pair) {
    return cop_body_yields(pair->bodies[1]);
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

/* Whether its obstacle is flush with the side of another that the same part is on, and so has nothing to catch on. */
static bool is_flush(const cop_world_data *world, const cop_pair *pair) {
    const cop_part *mover = pair->parts[mover_side(pair)];
    for (const cop_pair *other = mover->body->obstacles; other; other = other->next_obstacle) {
        cpVect normal = normal_to_mover(other);
        if (other->active && cpvdot(normal, normal_to_mover(pair)) < PARALLEL &&
            other->parts[mover_side(other)] == mover && is_on_side(other)) {
            double height = cop_part_extent(obstacle_of(pair), normal) - cop_part_extent(obstacle_of(other), normal);
            if (fabs(height) < COP_IMPACT_SLOPS * world->slop) {
                return true;
            }
        }
    }
    return false;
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
    const cop_pair *first = NULL;
    for (cop_pair *pair = body->obstacles; pair; pair = pair->next_obstacle) {
        if (pair->active && is_flush(world, pair)) {
            cop_pair_let_go(world, pair);
        } else if (pair->active && pair->cuts_path && (!first || pair->time < first->time)) {
            first = pair;
        }
    }
    for (cop_pair *pair = body->obstacles; pair && first; pair = pair->next_obstacle) {
        if (pair->active && pair->time > first->time && lies_beyond_path(world, pair, first)) {
            cop_pair_let_go(world, pair);
        }
    }
}

static bool has_obstacle(const cop_pair *pair) {
    return pair->active && !cop_pair_both_yield(pair);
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
