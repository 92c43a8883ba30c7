/* Keeps a body out of what could not be foreseen, because the solver changed its path during the step.
 *
 * Its parts are swept along the path that it really took. At the first impact the body is put against what it hit, is
 * carried along with that, and slides on for what is left of its way. Its velocity is left to the next step. */
#include "physics/bodies/body.h"
#include "physics/bodies/pairs.h"
#include "physics/bodies/parts.h"
#include "physics/maps/fill.h"

/* Only the first few can be with dynamic bodies, so that what cannot yield has the last word. */
enum { MAX_IMPACTS = 6, MAX_DYNAMIC_IMPACTS = 2 };

typedef struct obstacle {
    const cop_part *part, *hit_by; /* Null for none. */
    cop_impact impact;
} obstacle;

/* Whether the part must not sink into the other at all. */
static bool is_firm(const cop_part *part, const cop_part *other) {
    return part->body->bullet || !cop_body_yields(other->body);
}

/* The solver's springs give a little, and need a sweep's help only to keep the middle of a part from passing. */
static double allowed_depth(const cop_part *part, const cop_part *other, const cop_pair *pair) {
    double slop = part->body->world->slop;
    return is_firm(part, other) && !(pair && pair->active) ? slop / 2 : cpfmax(part->core / 2, slop);
}

/* Of two bodies that both yield, the lighter gives way. */
static bool is_stopped_by(const cop_body *body, const cop_body *other) {
    if (!cop_body_yields(body) || !cop_body_yields(other) || body->bullet || other->bullet) {
        return cop_body_yields(body) && (body->bullet || !cop_body_yields(other));
    }
    bool is_lighter = body->solid.m == other->solid.m ? body->serial > other->serial : body->solid.m < other->solid.m;
    return is_lighter && (body->jolted || other->jolted);
}

/* Where the part's middle is at that time, as seen from the other's body, which is at the end of its path. */
static cpVect middle_seen_from(const cop_part *other, const cop_part *part, double time) {
    const cop_path *own = &part->body->path;
    const cop_path *seer = &other->body->path;
    cpVect arm = cpvrotate(cpvsub(part->centroid, part->body->solid.cog), cop_turn(own->angle + own->turn * time));
    cpVect apart = cpvsub(cpvadd(cop_path_center(own, time), arm), cop_path_center(seer, time));
    return cpvadd(cop_path_center(seer, 1), cpvrotate(apart, cop_turn(seer->turn * (1 - time))));
}

/* A part that is squeezed, or pokes into a corner, can get ever deeper with no impact to show for it. So this makes
 * one, at `from`, if its middle would pass into the other before `to`. */
static bool find_crossing(const cop_part *part, const cop_part *other, double from, double to, cop_impact *impact) {
    cpSegmentQueryInfo hit;
    if (part->collider->one_way || other->collider->one_way || cop_is_solid_fill_pair(part, other) ||
        !cpShapeSegmentQuery(other->shape, middle_seen_from(other, part, from), middle_seen_from(other, part, to), 0,
                             &hit) ||
        hit.alpha == 0 || !cop_part_can_push(other, hit.normal)) {
        return false;
    }
    cpVect normal = cpvunrotate(hit.normal, cop_turn(other->body->path.turn * (1 - from)));
    *impact = (cop_impact){.time = from, .manifold.normal = normal};
    return true;
}

static void consider(const cop_part *part, const cop_part *other, double time, bool deflected, obstacle *first) {
    if (other->collider->sensor || !is_stopped_by(part->body, other->body) || !cop_parts_may_meet(part, other)) {
        return;
    }
    /* Finding their pair is slow in a crowd, where it seldom matters. */
    bool matters = is_firm(part, other) || part->collider->one_way || other->collider->one_way;
    const cop_pair *pair = matters ? cop_link_find(part->pairs, part, other->pairs, other) : NULL;
    if (pair && pair->dropped) {
        return;
    }
    /* The solver has had no say in a path that the sweep has bent. */
    cop_impact impact;
    bool hit = cop_find_impact((cop_mover){other, &other->body->path}, (cop_mover){part, &part->body->path}, time,
                               allowed_depth(part, other, deflected ? NULL : pair), &impact);
    hit = find_crossing(part, other, time, hit ? impact.time : 1, &impact) || hit;
    if (hit && (!first->part || impact.time < first->impact.time)) {
        *first = (obstacle){other, part, impact};
    }
}

/* Looks for what the part has passed over since `time`, on its way to the end of its body's path. */
static void begin_search(cop_box_search *search, const cop_box_tree *tree, const cop_part *part, double time) {
    const cop_path *path = &part->body->path;
    cpBB box = cop_box_grow(part->shape->bb, cpfmin(fabs(path->turn), 2) * cop_part_reach(part));
    cop_box_search_begin(search, tree, box, cpvmult(path->travel, time - 1), UINT32_MAX);
}

/* The body is at the end of its path, which is searched from `time` on. */
static obstacle find_obstacle(const cop_body *body, double time, bool deflected, bool dynamic_too) {
    obstacle first = {0};
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->sensor ? NULL : collider->parts; part; part = part->next) {
            /* The first tree has the dynamic bodies. */
            for (size_t i = dynamic_too ? 0 : 1; i < COP_COUNT_OF(body->world->trees); i++) {
                cop_box_search search;
                begin_search(&search, &body->world->trees[i], part, time);
                for (const cop_part *other; (other = cop_box_search_next(&search));) {
                    consider(part, other, time, deflected, &first);
                }
            }
        }
    }
    return first;
}

typedef enum sequel { SLIDES, IS_CARRIED, STAYS } sequel;

/* Gives the body a path that leads from the impact to its new end. */
static void deflect(cop_body *body, const obstacle *hit, sequel then) {
    cop_path *path = &body->path;
    const cop_path *other = &hit->part->body->path;
    const cop_manifold *manifold = &hit->impact.manifold;
    double time = hit->impact.time;
    cpVect from = cop_path_center(path, time);
    cpVect turn = cop_turn(other->turn * (1 - time));
    cpVect arm = cpvrotate(cpvsub(from, cop_path_center(other, time)), turn);
    cpVect to = then == STAYS ? from : cpvadd(cop_path_center(other, 1), arm);
    if (then == SLIDES) {
        cpVect normal = cpvrotate(manifold->normal, turn);
        cpVect rest = cpvsub(cop_path_center(path, 1), to);
        double excess = cpfmax(cpfmin(hit->impact.first_gap, 0) - manifold->gap, 0);
        to = cpvadd(cpvadd(to, rest), cpvmult(normal, cpfmax(excess - cpvdot(rest, normal), 0)));
    }
    if (!cop_part_is_round(hit->hit_by) && !body->fixed_rotation) {
        double turn_with = then == STAYS ? 0 : other->turn;
        path->angle += (path->turn - turn_with) * time;
        path->turn = turn_with;
    }
    path->travel = time < 1 - 1e-6 ? cpvmult(cpvsub(to, from), 1 / (1 - time)) : cpvzero;
    path->center = cpvsub(to, path->travel);
}

/* What it does after the last impact is not checked, so it does as little as it can. If it is being crushed against
 * something static, that wins. */
static void sweep(cop_body *body) {
    obstacle hit = {0};
    sequel last = IS_CARRIED;
    for (int i = 1; i <= MAX_IMPACTS; i++) {
        hit =
            find_obstacle(body, hit.impact.time, i > 1, i <= MAX_DYNAMIC_IMPACTS && (body->bullet || body->endangered));
        if (!hit.part) {
            return;
        }
        last = hit.part->body->type == COP_BODY_STATIC ? STAYS : last;
        deflect(body, &hit, i < MAX_IMPACTS ? SLIDES : last);
        cop_body_go_to_end_of_path(body);
    }
}

void cop_body_sweep_later(cop_body *body) {
    if (!body->to_sweep) {
        body->to_sweep = true;
        body->next_to_sweep = body->world->to_sweep;
        body->world->to_sweep = body;
    }
}

/* A body needs no sweep if it has stayed within its leaves, and none of its gaps can have closed too far. */
static void suspect(const cop_pair *pair) {
    /* The gap of a foreseen impact is true only at its time. */
    double depth = pair->active && pair->time > 0 ? HUGE_VAL : cop_pair_closing(pair) - (double)pair->least_gap;
    for (int side = 0; side < 2; side++) {
        cop_body *body = pair->bodies[side];
        if (body->simulated && !body->to_sweep && is_stopped_by(body, pair->bodies[!side]) &&
            depth > allowed_depth(pair->parts[side], pair->parts[!side], pair)) {
            cop_body_sweep_later(body);
        }
    }
}

static void endanger(cop_body *body) {
    body->endangered = true;
    cop_body_sweep_later(body);
    if (!body->moving) {
        cop_body_wake(body);
        body->moving = body->simulated = true;
        body->world->movers.items[body->world->movers.count++] = body;
    }
}

/* A body that has been thrown far off its planned path, such as a flipper that a motor starts, may have gone through
 * dynamic bodies too. */
static void find_endangered(cop_body *body) {
    endanger(body);
    cop_body_cover_path(body, cpvneg(body->path.travel));
    for (const cop_collider_data *collider = body->colliders; collider; collider = collider->next) {
        for (const cop_part *part = collider->sensor ? NULL : collider->parts; part; part = part->next) {
            cop_box_search search;
            begin_search(&search, &body->world->trees[0], part, 0);
            for (const cop_part *other; (other = cop_box_search_next(&search));) {
                if (is_stopped_by(other->body, body) && cop_parts_may_meet(part, other)) {
                    endanger(other->body);
                }
            }
        }
    }
}

void cop_world_sweep(cop_world_data *world) {
    for (uint32_t i = 0; i < world->watched.count; i++) {
        const cop_pair *pair = world->watched.items[i];
        if (!pair->sensor && (pair->bodies[0]->simulated || pair->bodies[1]->simulated)) {
            suspect(pair);
        }
    }
    for (cop_body *body = world->to_sweep; body; body = body->next_to_sweep) {
        if (body->jolted) {
            find_endangered(body);
        }
    }
    for (cop_body *body = world->to_sweep; body; body = body->next_to_sweep) {
        if (!body->bullet && (!body->as_planned || body->endangered)) {
            sweep(body);
        }
    }
    /* Bullets go last, as they are stopped by where the others have got to. */
    for (; world->to_sweep; world->to_sweep = world->to_sweep->next_to_sweep) {
        world->to_sweep->to_sweep = false;
        if (world->to_sweep->bullet) {
            sweep(world->to_sweep);
        }
    }
}
