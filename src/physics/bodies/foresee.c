/* The narrow phase: which pairs the solver is to keep apart in this step, and afterwards which of them touch.
 *
 * The solver takes a pair before its parts meet, and lets them close their gap and no more. Parts that are near and
 * slow are given to it as they lie. For faster ones that would stop things which were only going to pass by, so their
 * paths are searched for an impact, and the solver gets the touch that they will have then. */
#include "physics/bodies/body.h"
#include "physics/bodies/touch.h"

/* In slops. Parts are measured again when one has moved this far on the other. */
#define REMEASURE 1.0
/* A one-way collider does not take hold of what is deeper in it. */
#define ONE_WAY_DEPTH 2.0

/* An impact does not bounce if gravity alone could give its speed in this many steps, so that things come to rest. */
#define RESTING_STEPS 2.0
/* In metres a second. Nor do parts that press on each other already, below this speed. */
#define MIN_PRESSED_BOUNCE 0.3
/* In radians a step. */
#define FAST_TURN 0.05

/* Gives the pair the touch of its impact, with the gaps that lead back from there to the start of the step. */
static bool foresee_impact(const cop_world_data *world, cop_pair *pair) {
    cop_impact impact;
    if (!cop_find_impact(cop_pair_mover(pair, 0), cop_pair_mover(pair, 1), 0, COP_IMPACT_SLOPS * world->slop,
                         &impact)) {
        return false;
    }
    pair->touch = cop_touch_of(&impact.manifold, cop_path_center(&pair->bodies[0]->path, impact.time),
                               cop_path_center(&pair->bodies[1]->path, impact.time));
    for (int i = 0; i < 2; i++) {
        pair->touch.gaps[i] -= (float)(cop_pair_opening(pair, i) * impact.time);
    }
    pair->time = (float)impact.time;
    pair->least_gap = cop_touch_gap(&pair->touch);
    return true;
}

/* Whether the parts would end the step deeper than `depth` in each other, were nothing to stop them. */
static bool would_sink(const cop_pair *pair, double depth) {
    double turned = fabs(pair->bodies[1]->path.turn - pair->bodies[0]->path.turn);
    /* Beyond a tenth of a radian or so, other points may come round first. */
    if (!pair->real || turned > 0.1) {
        return (double)pair->least_gap - cop_pair_closing(pair) < -depth;
    }
    double first = (double)pair->touch.gaps[0] + cop_pair_opening(pair, 0);
    double second = (double)pair->touch.gaps[1] + cop_pair_opening(pair, 1);
    return cpfmin(first, second) - cop_pair_closing_terms(pair).curve < -depth;
}

/* A one-way collider takes hold only of what comes from above it. */
static bool is_let_through(const cop_world_data *world, cop_pair *pair) {
    pair->dropped = pair->dropped && (double)pair->least_gap < COP_NEAR_SLOPS * world->slop;
    return pair->dropped || (!pair->solid && (double)cop_touch_gap(&pair->touch) < -ONE_WAY_DEPTH * world->slop);
}

static bool is_to_solve(const cop_world_data *world, cop_pair *pair) {
    double slop = world->slop;
    double drift = pair->stale ? HUGE_VAL : cop_pair_follow_measure(pair);
    double closing = pair->stale ? 0 : cop_pair_closing(pair);
    bool is_far = !pair->stale && (double)pair->least_gap - closing > COP_NEAR_SLOPS * slop;
    if (!is_far && (drift > REMEASURE * slop || !pair->has_points)) {
        /* Their boxes may be enough to tell that they will not meet. */
        cop_pair_measure(pair, COP_NEAR_SLOPS * slop);
        is_far = (double)pair->least_gap - cop_pair_closing(pair) > COP_NEAR_SLOPS * slop;
        if (!is_far && !pair->has_points) {
            cop_pair_measure(pair, HUGE_VAL);
        }
    }
    if ((pair->one_way && is_let_through(world, pair)) || is_far) {
        return false;
    }
    double gap = (double)cop_touch_gap(&pair->touch);
    bool in_heap = cop_pair_both_yield(pair) && pair->bodies[0]->constrained && pair->bodies[1]->constrained;
    /* Nobody sees a little more overlap there, and searching is dear. */
    double depth = (in_heap ? 1 : COP_IMPACT_SLOPS) * slop;
    bool holds = pair->real && (pair->pushed ? gap < COP_NEAR_SLOPS * slop : gap < -depth);
    pair->time = 0;
    pair->cuts_path = false;
    if (holds) {
        pair->cuts_path = !cop_pair_both_yield(pair) && would_sink(pair, cpfmax(-gap, 0) + slop);
        return true;
    }
    /* A bounce shows up the least error in a normal, so it is never left to one from before the parts meet. */
    bool is_exact = pair->mixture.bounce > 0 && !in_heap;
    /* The solver stops what ends up touching, so for parts that are still apart, that too must be a true impact. */
    bool is_apart = !in_heap && !pair->contact && gap > COP_TOUCHING_SLOPS * slop;
    if (!would_sink(pair, is_exact ? 0 : (is_apart ? -COP_TOUCHING_SLOPS * slop : depth))) {
        return pair->real && gap < (is_exact ? depth : COP_NEAR_SLOPS * slop);
    }
    if (!foresee_impact(world, pair)) {
        /* In a heap, a near miss may yet become a hit. */
        return in_heap && pair->real && gap < COP_NEAR_SLOPS * slop;
    }
    pair->impulses[0] = pair->impulses[1] = pair->friction_impulse = 0;
    pair->cuts_path = !cop_pair_both_yield(pair);
    return true;
}

static double pull_along(const cop_body *body, cpVect normal) {
    return cop_body_yields(body) ? cpvdot(cop_body_acceleration(body), normal) : 0;
}

/* Works out the speeds at which the points will meet, from their velocities and what they gain over their gaps. */
static void foresee_speeds(const cop_world_data *world, cop_pair *pair) {
    const cop_body *a = pair->bodies[0];
    const cop_body *b = pair->bodies[1];
    double pulls[2] = {pull_along(a, cop_widen(pair->touch.normal)), pull_along(b, cop_widen(pair->touch.normal))};
    double gain = (a->constrained ? 0 : pulls[0]) - (b->constrained ? 0 : pulls[1]);
    double slowest = RESTING_STEPS * world->seconds * cpfmax(fabs(pulls[0]), fabs(pulls[1]));
    slowest = pair->pushed && !pair->bounced ? cpfmax(slowest, MIN_PRESSED_BOUNCE * world->meter) : slowest;
    int nearer = pair->touch.gaps[1] < pair->touch.gaps[0];
    for (int i = 0; i < 2; i++) {
        double speed = -cop_touch_opening(&pair->touch, i, cop_body_motion(a), cop_body_motion(b));
        double gap = cpfmax((double)pair->touch.gaps[nearer], 0);
        speed = speed > 0 ? sqrt(cpfmax(speed * speed + 2 * gain * gap, 0)) : speed;
        pair->bounces[i] = fabs(speed) > slowest ? (float)speed * pair->mixture.bounce : 0;
        pair->speed = i == nearer ? (float)cpfmax(speed, 0) : pair->speed;
    }
}

/* If the pair is a ball on a side that turns fast, takes its touch back to the start of the step, from `time`. */
static bool follow_turning_side(const cop_world_data *world, cop_pair *pair, double time) {
    const cop_path *side = &pair->bodies[0]->path;
    if (fabs(side->turn) < FAST_TURN || !cop_part_is_round(pair->parts[1])) {
        return false;
    }
    cop_pair_touch *touch = &pair->touch;
    cpVect normal = cpvunrotate(cop_widen(touch->normal), cop_turn(side->turn * time));
    cpVect apart = cpvsub(pair->bodies[1]->path.center, side->center);
    double gap = cpvdot(apart, normal) - (double)(touch->arms[0] - touch->arms[1]);
    if (!cop_part_has_side(pair->parts[0], normal) || gap < cpfmin((double)touch->gaps[0], 0) - world->slop) {
        return false;
    }
    touch->normal = cop_narrow(normal);
    touch->gaps[0] = (float)gap;
    touch->levers[0][0] = touch->levers[0][1] = (float)cpvcross(apart, normal);
    return true;
}

/* An overlap that has grown between two steps is the game's doing: it has placed, turned or scaled a body. Joints and
 * characters would not notice being shoved, so theirs are left to the springs. */
static float misplacement(const cop_world_data *world, const cop_pair *pair) {
    const cop_body *a = pair->bodies[0];
    const cop_body *b = pair->bodies[1];
    float overlap = -cop_touch_gap(&pair->touch);
    float misplaced = pair->misplaced;
    if (a->changed == world->steps || b->changed == world->steps) {
        bool is_tied =
            (cop_body_yields(a) && (a->joints || a->character)) || (cop_body_yields(b) && (b->joints || b->character));
        misplaced = is_tied ? 0 : misplaced + overlap + (pair->active ? COP_MIN(pair->last_gap, 0) : 0);
    }
    return pair->time > 0 || pair->turns ? 0 : COP_MAX(COP_MIN(misplaced, overlap), 0);
}

static void foresee_touch(cop_world_data *world, cop_pair *pair) {
    cop_body *a = pair->bodies[0];
    cop_body *b = pair->bodies[1];
    if (pair->stale || a->changed > pair->step || b->changed > pair->step) {
        cop_pair_review(pair);
    }
    pair->step = world->steps;
    bool is_watched = cop_pair_is_watched(pair);
    if (is_watched) {
        world->watched.items[world->watched.count++] = pair;
    }
    if (cop_pair_only_reports(pair)) {
        pair->active = pair->pushed = pair->stale = false;
        pair->has_points = false;
    } else if (is_to_solve(world, pair)) {
        pair->misplaced = misplacement(world, pair);
        pair->active = true;
        pair->last_gap = cop_touch_gap(&pair->touch);
        world->active.items[world->active.count++] = pair;
        if (!pair->solid && (double)pair->last_gap < -world->slop) {
            cop_body_wake(a);
            cop_body_wake(b);
        }
        pair->speed = 0;
        if (pair->mixture.bounce > 0 || !pair->pushed) {
            foresee_speeds(world, pair);
        }
        pair->turns = follow_turning_side(world, pair, (double)pair->time);
    } else if (pair->active || pair->contact) {
        cop_pair_let_go(world, pair);
    }
    cop_pair_entry *entry = &world->pairs.items[pair->index];
    entry->is_new = false;
    entry->is_idle = !is_watched && !pair->active && !pair->dropped;
}

void cop_world_foresee_touches(cop_world_data *world) {
    uint32_t first = world->watched.count;
    cop_world_list_near_pairs(world);
    for (uint32_t i = 0; i < world->near.count; i++) {
        if (i + 2 * COP_AHEAD < world->near.count) {
            cop_pair_prefetch(world->near.items[i + 2 * COP_AHEAD]);
            const cop_pair *ahead = world->near.items[i + COP_AHEAD];
            cop_body_prefetch_motion(ahead->bodies[0]);
            cop_body_prefetch_motion(ahead->bodies[1]);
        }
        cop_pair *pair = world->near.items[i];
        if (pair->step != world->steps) {
            foresee_touch(world, pair);
        }
    }
    cop_world_drop_ghosts(world, first);
}
