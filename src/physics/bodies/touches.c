/* The narrow phase: which pairs the solver is to keep apart in this step, and afterwards which of them touch.
 *
 * The solver takes a pair before its parts meet, and lets them close their gap and no more. Parts that are near and
 * slow are given to it as they lie. For faster ones that would stop things which were only going to pass by, so their
 * paths are searched for an impact, and the solver gets the touch that they will have then. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/solver/contact_batch.h"

/* All in slops. Parts within NEAR may be pushed together during the step, however they move as it begins. */
#define NEAR 4.0
/* Parts are measured again when one has moved this far on the other. */
#define REMEASURE 1.0
/* A lesser overlap is no impact. Between two bodies that both yield, nobody sees one of up to a slop. */
#define IMPACT_DEPTH 0.25
#define ROUNDING 1e-3
/* A one-way collider does not take hold of what is deeper in it. */
#define ONE_WAY_DEPTH 2.0

/* An impact does not bounce if gravity alone could give its speed in this many steps, so that things come to rest. */
#define RESTING_STEPS 2.0
/* In metres a second. Nor do parts that press on each other already, below this speed. */
#define MIN_PRESSED_BOUNCE 0.3
/* Impacts that are less far apart, as a share of the step, happen together. */
#define SAME_TIME 1e-3f

static cop_touch touch_of(const cop_manifold *manifold, cpVect first_center, cpVect second_center) {
    cpVect normal = manifold->normal;
    cop_touch touch = {.normal = cop_narrow(normal), .gaps = {COP_FAR, COP_FAR}};
    for (int i = 0; i < 2 && manifold->count > 0; i++) {
        int from = COP_MIN(i, manifold->count - 1);
        cpVect at = manifold->points[from].at;
        double gap = manifold->points[from].gap;
        touch.gaps[i] = i == from ? (float)gap : COP_FAR;
        touch.levers[0][i] = (float)cpvcross(cpvsub(at, first_center), normal);
        touch.levers[1][i] = (float)cpvcross(cpvsub(at, second_center), normal);
        if (gap <= manifold->gap) {
            touch.arms[0] = (float)(cpvdot(cpvsub(at, first_center), normal) - gap);
            touch.arms[1] = (float)cpvdot(cpvsub(at, second_center), normal);
        }
    }
    return touch;
}

/* The cosine and the sine of the space that the pair's measure is in. */
static cpVect turn_of(const cop_pair *pair) {
    const cpTransform *first = &pair->bodies[0]->solid.transform;
    return pair->round ? cpv(1, 0) : cpv(first->a, first->b);
}

static cpVect offset_of(const cop_pair *pair) {
    return cpvunrotate(cpvsub(pair->bodies[1]->path.center, pair->bodies[0]->path.center), turn_of(pair));
}

static double angle_of(const cop_pair *pair) {
    return pair->bodies[1]->path.angle - pair->bodies[0]->path.angle;
}

/* Each impulse of the last step goes to the point that is now nearest to where it was. */
static void carry_impulses(cop_pair *pair, const cop_touch *to) {
    float carried[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        float lever = pair->touch.levers[1][i];
        carried[fabsf(to->levers[1][1] - lever) < fabsf(to->levers[1][0] - lever)] += pair->impulses[i];
    }
    pair->impulses[0] = carried[0];
    pair->impulses[1] = carried[1];
}

static void measure(cop_pair *pair, double range) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    cop_manifold manifold;
    cop_parts_measure(a, b, range, &pair->hint, &manifold);
    pair->measured = touch_of(&manifold, a->body->path.center, b->body->path.center);
    carry_impulses(pair, &pair->measured);
    pair->touch = pair->measured;
    pair->gap = pair->least_gap = (float)manifold.gap;
    pair->has_points = manifold.count > 0;
    pair->real = cop_manifold_is_real(a, b, &manifold) && cop_parts_can_push(a, b, manifold.normal);
    pair->measured.normal = cop_narrow(cpvunrotate(manifold.normal, turn_of(pair)));
    pair->offset = offset_of(pair);
    pair->angle = angle_of(pair);
    pair->stale = false;
}

/* Brings the last measure to where the bodies are now. Returns how far the second part has moved on the first since. */
static double follow_measure(cop_pair *pair) {
    cpVect normal = cop_widen(pair->measured.normal);
    cpVect moved = cpvsub(offset_of(pair), pair->offset);
    double turned = angle_of(pair) - pair->angle;
    double swept = fabs(turned) * (double)pair->reach;
    double opened = cpvdot(moved, normal);
    pair->least_gap = (float)((double)pair->gap + opened - swept);
    pair->touch = pair->measured;
    pair->touch.normal = cop_narrow(cpvrotate(normal, turn_of(pair)));
    for (int i = 0; i < 2; i++) {
        pair->touch.gaps[i] += (float)(opened + turned * (double)pair->measured.levers[1][i]);
        pair->touch.levers[0][i] += (float)cpvcross(moved, normal);
    }
    return fabs(moved.x) + fabs(moved.y) + swept;
}

/* Reads what may have changed about the parts and their colliders. */
static void review(cop_pair *pair) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    pair->stale = true;
    pair->sensor = a->collider->sensor || b->collider->sensor;
    pair->one_way = a->collider->one_way || b->collider->one_way;
    pair->round = cop_part_is_round(a) && cop_part_is_round(b);
    pair->reach = (float)cop_part_reach(b);
    pair->mixture = cop_materials_mix(a->collider, b->collider);
}

/* How much those motions of the two bodies open a point's gap. */
static double opening(const cop_touch *touch, int point, cop_stance a, cop_stance b) {
    return cpvdot(cpvsub(b.position, a.position), cop_widen(touch->normal)) +
           b.angle * (double)touch->levers[1][point] - a.angle * (double)touch->levers[0][point];
}

static double opening_in_step(const cop_pair *pair, int point) {
    const cop_path *a = &pair->bodies[0]->path;
    const cop_path *b = &pair->bodies[1]->path;
    return opening(&pair->touch, point, (cop_stance){a->travel, a->turn}, (cop_stance){b->travel, b->turn});
}

static float nearer_gap(const cop_touch *touch) {
    return COP_MIN(touch->gaps[0], touch->gaps[1]);
}

static cop_mover mover_of(const cop_pair *pair, int side) {
    return (cop_mover){pair->parts[side], &pair->bodies[side]->path};
}

/* Gives the pair the touch of its impact, with the gaps that lead back from there to the start of the step. */
static bool foresee_impact(const cop_world_data *world, cop_pair *pair) {
    cop_impact impact;
    if (!cop_find_impact(mover_of(pair, 0), mover_of(pair, 1), 0, IMPACT_DEPTH * world->slop, &impact)) {
        return false;
    }
    pair->touch = touch_of(&impact.manifold, cop_path_center(&pair->bodies[0]->path, impact.time),
                           cop_path_center(&pair->bodies[1]->path, impact.time));
    for (int i = 0; i < 2; i++) {
        pair->touch.gaps[i] -= (float)(opening_in_step(pair, i) * impact.time);
    }
    pair->time = impact.first_gap < IMPACT_DEPTH * world->slop ? 0 : (float)impact.time;
    pair->least_gap = nearer_gap(&pair->touch);
    return true;
}

static bool both_yield(const cop_pair *pair) {
    return cop_body_yields(pair->bodies[0]) && cop_body_yields(pair->bodies[1]);
}

/* Whether the parts would end the step deeper than `depth` in each other, were nothing to stop them. */
static bool would_sink(const cop_pair *pair, double depth) {
    double turned = fabs(pair->bodies[1]->path.turn - pair->bodies[0]->path.turn);
    /* Beyond a tenth of a radian or so, other points may come round first. */
    if (!pair->real || turned > 0.1) {
        return (double)pair->least_gap - cop_pair_closing(pair) < -depth;
    }
    return cpfmin((double)pair->touch.gaps[0] + opening_in_step(pair, 0),
                  (double)pair->touch.gaps[1] + opening_in_step(pair, 1)) < -depth;
}

/* A one-way collider takes hold only of what comes from above it. */
static bool is_let_through(const cop_world_data *world, cop_pair *pair) {
    pair->dropped = pair->dropped && (double)pair->least_gap < NEAR * world->slop;
    return pair->dropped || (!pair->solid && (double)nearer_gap(&pair->touch) < -ONE_WAY_DEPTH * world->slop);
}

/* A body that hits something unyielding goes no farther on its path, so nothing beyond that is hit. */
static void cut_path(cop_pair *pair) {
    for (int side = 0; side < 2; side++) {
        pair->bodies[side]->path_end = COP_MIN(pair->bodies[side]->path_end, pair->time);
    }
}

static bool is_to_solve(const cop_world_data *world, cop_pair *pair) {
    double slop = world->slop;
    double drift = pair->stale ? HUGE_VAL : follow_measure(pair);
    double closing = pair->stale ? 0 : cop_pair_closing(pair);
    bool is_far = !pair->stale && (double)pair->least_gap - closing > NEAR * slop;
    if (!is_far && (drift > REMEASURE * slop || !pair->has_points)) {
        /* Their boxes may be enough to tell that they will not meet. */
        measure(pair, NEAR * slop);
        is_far = (double)pair->least_gap - cop_pair_closing(pair) > NEAR * slop;
        if (!is_far && !pair->has_points) {
            measure(pair, HUGE_VAL);
        }
    }
    if ((pair->one_way && is_let_through(world, pair)) || is_far) {
        return false;
    }
    double gap = (double)nearer_gap(&pair->touch);
    double depth = (both_yield(pair) ? 1 : IMPACT_DEPTH) * slop;
    bool holds = pair->real && (pair->pushed ? gap < NEAR * slop : gap < -depth);
    pair->time = 0;
    if (holds) {
        if (!both_yield(pair) && would_sink(pair, cpfmax(-gap, 0) + slop)) {
            cut_path(pair);
        }
        return true;
    }
    if (!would_sink(pair, depth)) {
        return pair->real && gap < NEAR * slop;
    }
    if (!foresee_impact(world, pair)) {
        /* Between bodies that are being jostled, a near miss may yet become a hit. */
        return pair->real && gap < NEAR * slop && both_yield(pair) && pair->bodies[0]->constrained &&
               pair->bodies[1]->constrained;
    }
    pair->impulses[0] = pair->impulses[1] = pair->friction_impulse = 0;
    if (!both_yield(pair)) {
        cut_path(pair);
    }
    return true;
}

static cop_stance velocity_of(const cop_body *body) {
    return body->paused ? (cop_stance){0} : (cop_stance){body->solid.v, body->solid.w};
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
        double speed = -opening(&pair->touch, i, velocity_of(a), velocity_of(b));
        double gap = cpfmax((double)pair->touch.gaps[nearer], 0);
        speed = speed > 0 ? sqrt(cpfmax(speed * speed + 2 * gain * gap, 0)) : 0;
        pair->bounces[i] = speed > slowest ? (float)speed * pair->mixture.bounce : 0;
        pair->speed = i == nearer ? (float)speed : pair->speed;
    }
}

static void let_go(cop_world_data *world, cop_pair *pair) {
    pair->active = pair->pushed = pair->bounced = false;
    pair->impulses[0] = pair->impulses[1] = pair->friction_impulse = pair->impulse = 0;
    cop_pair_set_touching(world, pair, false);
}

/* Whether the solver has nothing to do with the pair. */
static bool only_reports(const cop_pair *pair) {
    return pair->sensor || (!cop_body_yields(pair->bodies[0]) && !cop_body_yields(pair->bodies[1]));
}

static void foresee_touch(cop_world_data *world, cop_pair *pair) {
    cop_body *a = pair->bodies[0];
    cop_body *b = pair->bodies[1];
    pair->step = world->steps;
    if (pair->stale || a->changed || b->changed) {
        review(pair);
    }
    bool is_watched = !both_yield(pair) || pair->sensor || a->bullet || b->bullet;
    if (is_watched) {
        world->watched.items[world->watched.count++] = pair;
    }
    if (only_reports(pair)) {
        pair->active = pair->pushed = pair->stale = false;
        pair->has_points = false;
    } else if (is_to_solve(world, pair)) {
        pair->active = true;
        pair->last_gap = nearer_gap(&pair->touch);
        world->active.items[world->active.count++] = pair;
        if (!pair->solid && (double)pair->last_gap < -world->slop) {
            cop_body_wake(a);
            cop_body_wake(b);
        }
        pair->speed = 0;
        if (pair->mixture.bounce > 0 || !pair->pushed) {
            foresee_speeds(world, pair);
        }
    } else if (pair->active || pair->contact) {
        let_go(world, pair);
    }
    cop_pair_entry *entry = &world->pairs.items[pair->index];
    entry->is_new = false;
    entry->is_idle = !is_watched && !pair->active && !pair->dropped;
}

static bool lies_beyond_path(const cop_pair *pair) {
    const cop_body *mover = pair->bodies[cop_body_yields(pair->bodies[1])];
    return pair->time > mover->path_end + SAME_TIME && !both_yield(pair);
}

/* Whether the boxes are far apart, and stay so along their paths. */
static bool stay_apart(const cop_part *a, const cop_part *b, double near) {
    cpVect travel = cpvsub(b->body->path.travel, a->body->path.travel);
    double across = cpfmax(b->box.l - a->box.r + cpfmin(travel.x, 0), a->box.l - b->box.r - cpfmax(travel.x, 0));
    double down = cpfmax(b->box.b - a->box.t + cpfmin(travel.y, 0), a->box.b - b->box.t - cpfmax(travel.y, 0));
    return cpfmax(across, down) > near;
}

/* The processor could not guess which pairs will be listed, so this has no branches. */
static void list_near_pairs(cop_world_data *world) {
    double near = NEAR * world->slop;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->pairs.count; i++) {
        const cop_pair_entry *entry = &world->pairs.items[i];
        const cop_body *a = entry->parts[0]->body;
        const cop_body *b = entry->parts[1]->body;
        bool is_quiet = entry->is_idle & stay_apart(entry->parts[0], entry->parts[1], near);
        world->near.items[count] = entry->pair;
        count += entry->is_new | a->changed | b->changed | ((a->moving | b->moving) & !is_quiet);
    }
    world->near.count = count;
}

void cop_world_foresee_touches(cop_world_data *world) {
    uint32_t first = world->active.count;
    list_near_pairs(world);
    for (uint32_t i = 0; i < world->near.count; i++) {
        cop_pair_prefetch(world->near.items[COP_MIN(i + COP_PAIRS_AHEAD, world->near.count - 1)]);
        cop_pair *pair = world->near.items[i];
        if (pair->step != world->steps) {
            foresee_touch(world, pair);
        }
    }
    for (uint32_t i = first; i < world->active.count; i++) {
        if (world->active.items[i]->time > 0 && lies_beyond_path(world->active.items[i])) {
            let_go(world, world->active.items[i]);
        }
    }
}

/* It is midway between the points if both touch. */
static void place_point(const cop_world_data *world, cop_pair *pair) {
    const cop_touch *touch = &pair->touch;
    bool both = (double)fabsf(touch->gaps[0] - touch->gaps[1]) < NEAR * world->slop;
    float lever = touch->levers[1][touch->gaps[1] < touch->gaps[0]];
    lever = both ? (touch->levers[1][0] + touch->levers[1][1]) / 2 : lever;
    cpVect arm = cpvrotate(cpv((double)touch->arms[1], -(double)lever), cop_widen(touch->normal));
    pair->point = cpvadd(cop_path_center(&pair->bodies[1]->path, 1), arm);
}

/* Whether the parts came together on their paths, although they are apart at the ends of them. */
static bool has_crossed(const cop_world_data *world, const cop_pair *pair, cop_manifold *manifold) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    cpVect travel = cpvsub(b->body->path.travel, a->body->path.travel);
    double swept = fabs(a->body->path.turn) * cop_part_reach(a) + fabs(b->body->path.turn) * cop_part_reach(b);
    double distance = cpvlength(travel) + swept;
    cop_impact impact;
    if (pair->contact || distance < manifold->gap || distance < (a->core + b->core) / 2 ||
        !cop_find_impact(mover_of(pair, 0), mover_of(pair, 1), 0, IMPACT_DEPTH * world->slop, &impact)) {
        return false;
    }
    *manifold = impact.manifold;
    return true;
}

static void report(cop_world_data *world, cop_pair *pair) {
    const cop_part *a = pair->parts[0];
    const cop_part *b = pair->parts[1];
    cop_manifold manifold;
    cop_parts_measure(a, b, ROUNDING * world->slop, &pair->hint, &manifold);
    bool touching = manifold.gap <= ROUNDING * world->slop && cop_manifold_is_real(a, b, &manifold) &&
                    (pair->sensor || cop_parts_can_push(a, b, manifold.normal));
    touching = touching || has_crossed(world, pair, &manifold);
    if (touching) {
        pair->touch = touch_of(&manifold, a->body->solid.p, b->body->solid.p);
        pair->speed = (float)cpfmax(-opening(&pair->touch, 0, velocity_of(a->body), velocity_of(b->body)), 0);
        pair->impulse = 0;
        pair->parting = false;
        place_point(world, pair);
    }
    cop_pair_set_touching(world, pair, touching);
}

void cop_world_settle_touches(cop_world_data *world) {
    for (uint32_t i = 0; i < world->active.count; i++) {
        cop_pair *pair = world->active.items[i];
        double widest = (pair->contact ? COP_TOUCHING_SLOPS : ROUNDING) * world->slop;
        bool came_overlapping = !pair->contact && (double)nearer_gap(&pair->touch) < -world->slop;
        bool touching = pair->active && (pair->pushed || (double)pair->last_gap <= widest || came_overlapping);
        if (touching) {
            place_point(world, pair);
        }
        if (touching != pair->solid) {
            cop_pair_set_touching(world, pair, touching);
        }
    }
    for (uint32_t i = 0; i < world->watched.count; i++) {
        if (only_reports(world->watched.items[i])) {
            report(world, world->watched.items[i]);
        }
    }
}
