/* Finds when two moving parts meet, by conservative advancement: it measures their gap, goes on for as long as that
 * cannot have closed, and measures again.
 *
 * The first part's shape stays where it is, and the second's is put where the first would see it. */
#include "physics/bodies/collide.h"
#include "physics/maps/fill.h"

enum { MAX_ADVANCES = 24 };
/* In slops. */
#define NEAR_ENOUGH 0.1
#define DEEPER 0.25
#define FROM_OUTSIDE 2.0

typedef struct search {
    cop_mover a, b;
    double first_turn; /* Of the first part's path, or 0 if its turning changes nothing. */
    cpCollisionID hint;
    cpVect turned; /* From the first part as it is at the time, to its shape. */
    cop_manifold seen;
} search;

static cpVect apart_at(const search *at, double time) {
    return cpvsub(cop_path_center(at->b.path, time), cop_path_center(at->a.path, time));
}

/* Returns the normal in the world. */
static cpVect measure_at(search *at, double time) {
    const cpBody *a = &at->a.part->body->solid;
    double back = cop_part_is_round(at->a.part) ? 0 : a->a - (at->a.path->angle + at->first_turn * time);
    at->turned = cop_turn(back);
    cpVect center = cpvadd(a->p, cpvrotate(apart_at(at, time), at->turned));
    cpVect turn = cop_turn(at->b.path->angle + at->b.path->turn * time + back);
    cpVect origin = cpvsub(center, cpvrotate(at->b.part->body->solid.cog, turn));
    cpShapeUpdate(at->b.part->shape, cpTransformNew(turn.x, turn.y, -turn.y, turn.x, origin.x, origin.y));
    cop_parts_measure(at->a.part, at->b.part, HUGE_VAL, &at->hint, &at->seen);
    return cpvunrotate(at->seen.normal, at->turned);
}

static void describe(const search *at, double time, cop_impact *impact) {
    impact->time = time;
    impact->manifold = at->seen;
    impact->manifold.normal = cpvunrotate(at->seen.normal, at->turned);
    for (int i = 0; i < at->seen.count; i++) {
        cpVect arm = cpvunrotate(cpvsub(at->seen.points[i].at, at->a.part->body->solid.p), at->turned);
        impact->manifold.points[i].at = cpvadd(cop_path_center(at->a.path, time), arm);
    }
}

/* The time in which the gap cannot close by `room`. */
static double time_to_close(cop_closing closing, double room) {
    double sum = closing.rate + sqrt(closing.rate * closing.rate + 4 * closing.curve * room);
    return sum > 0 ? 2 * room / sum : HUGE_VAL;
}

/* The time in which the parts cannot get far into each other. */
static double time_to_sink(const search *at, double slop) {
    const cop_path *a = at->a.path;
    const cop_path *b = at->b.path;
    double speed = cpvdist(a->travel, b->travel) + fabs(at->first_turn) * cop_part_reach(at->a.part) +
                   fabs(b->turn) * cop_part_reach(at->b.part);
    double thinner = cpfmin(at->a.part->core, at->b.part->core);
    double core = thinner > slop ? thinner : at->a.part->core + at->b.part->core;
    return speed > 0 ? cpfmax(core / 2, slop) / speed : HUGE_VAL;
}

static bool advance(search *at, double start, double depth, cop_impact *impact) {
    const cop_part *a = at->a.part;
    const cop_part *b = at->b.part;
    double slop = a->body->world->slop;
    bool solid = !a->collider->sensor && !b->collider->sensor;
    bool one_way = solid && (a->collider->one_way || b->collider->one_way);
    bool passed_seam = false;
    double time = start;
    for (int i = 0; i < MAX_ADVANCES && time <= 1; i++) {
        cpVect normal = measure_at(at, time);
        if (i == 0) {
            impact->first_gap = at->seen.gap;
            depth = cpfmax(cpfmin(depth, (a->core + b->core) / 2), DEEPER * slop - at->seen.gap);
            depth = a->core + b->core > DEEPER * slop ? depth : 0;
        }
        if (one_way && impact->first_gap < -FROM_OUTSIDE * slop) {
            return false;
        }
        cop_closing closing =
            cop_closing_of(at->a.path, at->b.path, at->first_turn, apart_at(at, time), cop_part_reach(b), normal);
        double room = at->seen.gap + depth;
        if (room > NEAR_ENOUGH * slop && i < MAX_ADVANCES - 1) {
            time += time_to_close(closing, room);
            continue;
        }
        /* A seam hides a part's end and not its side, which may yet be hit, but only from outside. */
        if (cop_manifold_is_real(a, b, &at->seen)) {
            describe(at, time, impact);
            return (!passed_seam || at->seen.gap + closing.rate * (time - start) > -FROM_OUTSIDE * slop) &&
                   (!solid || cop_parts_can_push(a, b, at->seen.normal));
        }
        passed_seam = true;
        time += cpfmin(time_to_sink(at, slop), time < 1 ? 1 - time : 1);
    }
    return false;
}

bool cop_find_impact(cop_mover a, cop_mover b, double time, double depth, cop_impact *impact) {
    if (cop_is_solid_fill_pair(a.part, b.part)) {
        return false;
    }
    /* The bounds are tightest when the smaller part is the one that moves. */
    bool swapped = cop_part_reach(a.part) < cop_part_reach(b.part);
    search at = {.a = swapped ? b : a, .b = swapped ? a : b};
    at.first_turn = cop_part_is_round(at.a.part) ? 0 : at.a.path->turn;
    bool hit = advance(&at, time, depth, impact);
    cpShapeCacheBB(at.b.part->shape);
    if (hit && swapped) {
        cop_manifold *manifold = &impact->manifold;
        manifold->normal = cpvneg(manifold->normal);
        for (int i = 0; i < manifold->count; i++) {
            manifold->points[i].at = cpvadd(manifold->points[i].at, cpvmult(manifold->normal, manifold->points[i].gap));
        }
    }
    return hit;
}
