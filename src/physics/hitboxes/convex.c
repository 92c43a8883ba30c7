/* A parallelogram is clear of a convex polygon if there is a gap across a side of either. So most tests here are of
 * those gaps, and only a circle needs more, at the corners. */
#include "physics/hitboxes/convex.h"

#define LINE_RADIUS (2 * COP_TOUCHING_DEPTH)

typedef struct gap {
    cpVect normal; /* Out of the polygon. */
    double width;
} gap;

typedef struct gaps {
    uint32_t count;
    gap items[COP_MAX_POLYGON_POINTS + 6];
} gaps;

static double radius_between(const cop_convex *convex, const cop_region *region) {
    return region->radius + (convex->count == 2 ? LINE_RADIUS : 0);
}

static cpVect corner_at(const cop_convex *convex, uint32_t index) {
    return convex->points[index < convex->count ? index : 0];
}

static void add_gap(gaps *all, const cop_convex *convex, const cop_region *region, cpVect normal, cpVect corner) {
    double reach = fabs(cpvdot(normal, region->arms[0])) + fabs(cpvdot(normal, region->arms[1]));
    double width = cpvdot(normal, cpvsub(region->center, corner)) - reach - radius_between(convex, region);
    all->items[all->count++] = (gap){normal, width};
}

static void add_gaps_along(gaps *all, const cop_convex *convex, const cop_region *region, cpVect axis) {
    cpVect least = convex->points[0];
    cpVect most = least;
    for (uint32_t i = 1; i < convex->count; i++) {
        least = cpvdot(axis, convex->points[i]) < cpvdot(axis, least) ? convex->points[i] : least;
        most = cpvdot(axis, convex->points[i]) > cpvdot(axis, most) ? convex->points[i] : most;
    }
    add_gap(all, convex, region, axis, most);
    add_gap(all, convex, region, cpvneg(axis), least);
}

/* The polygon's own sides come first, in their order. */
static void find_gaps(gaps *all, const cop_convex *convex, const cop_region *region) {
    all->count = 0;
    for (uint32_t i = 0; i < convex->count; i++) {
        cpVect side = cpvsub(corner_at(convex, i + 1), convex->points[i]);
        add_gap(all, convex, region, cpvrperp(cpvnormalize(side)), convex->points[i]);
    }
    if (convex->count == 2) {
        add_gaps_along(all, convex, region, cpvperp(all->items[0].normal));
    }
    for (int i = 0; i < 2; i++) {
        if (!cpveql(region->arms[i], cpvzero)) {
            add_gaps_along(all, convex, region, cpvperp(cpvnormalize(region->arms[i])));
        }
    }
}

double cop_convex_depth(const cop_convex *convex, const cop_region *region, cpVect *way_out) {
    gaps all;
    find_gaps(&all, convex, region);
    gap widest = {cpv(0, -1), -HUGE_VAL};
    for (uint32_t i = 0; i < all.count; i++) {
        widest = all.items[i].width > widest.width ? all.items[i] : widest;
    }
    *way_out = widest.normal;
    double radius = radius_between(convex, region);
    if (region->radius == 0 || widest.width > 0 || widest.width <= -radius) {
        return -widest.width;
    }
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < convex->count; i++) {
        cpVect away =
            cpvsub(region->center, cpClosetPointOnSegment(region->center, convex->points[i], corner_at(convex, i + 1)));
        double distance = cpvlength(away);
        if (distance < least) {
            least = distance;
            *way_out = distance > COP_TOUCHING_DEPTH ? cpvmult(away, 1 / distance) : widest.normal;
        }
    }
    return radius - least;
}

double cop_convex_exit(const cop_convex *convex, const cop_region *region, cpVect direction) {
    gaps all;
    find_gaps(&all, convex, region);
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < all.count; i++) {
        double opening = cpvdot(all.items[i].normal, direction);
        least = opening > 0 ? cpfmin(least, -all.items[i].width / opening) : least;
    }
    return least;
}

/* The shares of a motion between which no gap is wider than some width. */
typedef struct passage {
    double from, until;
    const gap *entered; /* The last to close. */
} passage;

static passage passage_through(const gaps *all, cpVect motion, double width) {
    passage within = {-HUGE_VAL, HUGE_VAL, NULL};
    for (uint32_t i = 0; i < all->count; i++) {
        double speed = -cpvdot(all->items[i].normal, motion);
        double excess = all->items[i].width - width;
        if (speed > 0 && excess / speed > within.from) {
            within.from = excess / speed;
            within.entered = &all->items[i];
        } else if (speed < 0) {
            within.until = cpfmin(within.until, excess / speed);
        } else if (speed == 0 && excess >= 0) {
            within.until = -HUGE_VAL;
        }
    }
    return within;
}

/* Where corner meets corner, it takes the polygon's side that is least in the way. So a box goes up a slope from its
 * very tip. */
static bool sweep_parallelogram(const cop_convex *convex, const gaps *all, cpVect motion, cop_impact *impact) {
    passage deep = passage_through(all, motion, -COP_TOUCHING_DEPTH);
    if (!deep.entered || cpfmax(deep.from, 0) >= deep.until || deep.from > 1) {
        return false;
    }
    *impact = (cop_impact){.fraction = cpfmax(passage_through(all, motion, 0).from, 0)};
    double slowest = HUGE_VAL;
    for (uint32_t i = 0; i < all->count; i++) {
        const gap *side = &all->items[i];
        double speed = -cpvdot(side->normal, motion);
        double width = side->width - speed * impact->fraction;
        if (speed > COP_TOUCHING_DEPTH * COP_TOUCHING_DEPTH && width >= -2 * COP_TOUCHING_DEPTH) {
            impact->glancing |= slowest < HUGE_VAL && cpvdot(side->normal, impact->normal) < 0.999;
            if (speed < slowest && (i < convex->count || slowest == HUGE_VAL)) {
                slowest = speed;
                impact->normal = side->normal;
                impact->sunk = cpfmax(-width, 0);
            }
        }
    }
    return slowest < HUGE_VAL;
}

static void keep_if_sooner(cop_impact *impact, cop_impact other) {
    if (other.fraction < impact->fraction) {
        *impact = other;
    }
}

static bool sweep_circle(const cop_convex *convex, const gaps *all, const cop_region *circle, cpVect motion,
                         cop_impact *impact) {
    *impact = (cop_impact){.fraction = HUGE_VAL};
    for (uint32_t i = 0; i < convex->count; i++) {
        cpVect line = cpvsub(corner_at(convex, i + 1), convex->points[i]);
        cop_impact side;
        if (cop_circle_sweep_at_side(cpvsub(circle->center, convex->points[i]), line, all->items[i].normal,
                                     all->items[i].width, motion, &side)) {
            keep_if_sooner(impact, side);
        }
    }
    for (uint32_t i = 0; i < convex->count; i++) {
        cop_impact corner;
        if (cop_circle_sweep_at_point(cpvsub(circle->center, convex->points[i]), radius_between(convex, circle), motion,
                                      &corner)) {
            keep_if_sooner(impact, corner);
        }
    }
    return impact->fraction <= 1;
}

bool cop_convex_sweep(const cop_convex *convex, const cop_region *region, cpVect motion, cop_impact *impact) {
    gaps all;
    find_gaps(&all, convex, region);
    return region->radius > 0 ? sweep_circle(convex, &all, region, motion, impact)
                              : sweep_parallelogram(convex, &all, motion, impact);
}

bool cop_convex_graze(const cop_convex *convex, cpVect from, cpVect motion, cop_impact *impact, double *leaves) {
    gaps all;
    find_gaps(&all, convex, &(cop_region){.center = from});
    passage near = passage_through(&all, motion, COP_TOUCHING_DEPTH);
    if (!near.entered || near.entered->width < -COP_TOUCHING_DEPTH || cpfmax(near.from, 0) >= near.until) {
        return false;
    }
    double fraction = cpfmax(near.entered->width, 0) / -cpvdot(near.entered->normal, motion);
    *impact = (cop_impact){.normal = near.entered->normal, .fraction = cpfmin(fraction, near.until), .glancing = true};
    *leaves = near.until;
    return impact->fraction < 1;
}
