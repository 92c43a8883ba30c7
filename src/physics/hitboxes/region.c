/* Two regions meet when the centre of one is in their sum, which is either a polygon with a pair of sides for each
 * arm, or a parallelogram grown by a radius. So every test is of a point or a ray against that. */
#include "physics/hitboxes/region.h"

typedef struct sum {
    cpVect arms[4];
    int arm_count;
    double radius;
    cpVect point; /* From the sum's centre. */
} sum;

cpBB cop_region_bounds(const cop_region *region) {
    return cpBBNewForExtents(region->center, fabs(region->arms[0].x) + fabs(region->arms[1].x) + region->radius,
                             fabs(region->arms[0].y) + fabs(region->arms[1].y) + region->radius);
}

static sum sum_of(const cop_region *a, const cop_region *b) {
    sum both = {.radius = a->radius + b->radius, .point = cpvsub(a->center, b->center)};
    const cpVect arms[] = {b->arms[0], b->arms[1], a->arms[0], a->arms[1]};
    for (int i = 0; i < 4; i++) {
        if (!cpveql(arms[i], cpvzero)) {
            both.arms[both.arm_count++] = arms[i];
        }
    }
    return both;
}

/* The normal of the sides that run along an arm, and how far they are from the centre. */
static double reach_across(const sum *both, int arm, cpVect *normal) {
    cpVect along = both->arms[arm];
    double length = cpvlength(along);
    *normal = cpv(along.y / length, -along.x / length);
    double reach = 0;
    for (int i = 0; i < both->arm_count; i++) {
        reach += fabs(cpvdot(*normal, both->arms[i]));
    }
    return reach;
}

/* How deep the point is in the polygon, without the radius. It is negative outside. */
static double depth_in_polygon(const sum *both, cpVect *way_out) {
    double least = HUGE_VAL;
    for (int i = 0; i < both->arm_count; i++) {
        cpVect normal;
        double reach = reach_across(both, i, &normal);
        double across = cpvdot(normal, both->point);
        if (reach - fabs(across) < least) {
            least = reach - fabs(across);
            *way_out = across < 0 ? cpvneg(normal) : normal;
        }
    }
    return least;
}

static cpVect corner_of(const sum *both, int index) {
    index %= 4;
    return cpvadd(cpvmult(both->arms[0], index == 0 || index == 3 ? 1 : -1),
                  cpvmult(both->arms[1], index < 2 ? 1 : -1));
}

static double depth_in_sum(const sum *both, cpVect *way_out) {
    *way_out = cpv(0, -1);
    double depth = both->arm_count >= 2 ? depth_in_polygon(both, way_out) : -1;
    if (both->radius == 0 || depth >= 0) {
        return depth + both->radius;
    }
    cpVect away = both->point;
    for (int i = 0; i < 4 && both->arm_count > 0; i++) {
        cpVect from = corner_of(both, i);
        cpVect to = corner_of(both, i + 1);
        cpVect nearest = cpveql(from, to) ? from : cpClosetPointOnSegment(both->point, from, to);
        if (cpvdistsq(both->point, nearest) < cpvlengthsq(away)) {
            away = cpvsub(both->point, nearest);
        }
    }
    double distance = cpvlength(away);
    if (distance > 0) {
        *way_out = cpvmult(away, 1 / distance);
    }
    return both->radius - distance;
}

bool cop_region_overlaps(const cop_region *region, const cop_region *obstacle, cop_impact *impact) {
    sum both = sum_of(region, obstacle);
    *impact = (cop_impact){0};
    impact->depth = depth_in_sum(&both, &impact->normal);
    return impact->depth > COP_TOUCHING_DEPTH;
}

/* The last pair of sides that the ray comes between is the one that it hits. */
static bool cast_at_polygon(const sum *both, cpVect motion, cop_impact *impact) {
    double enters = -HUGE_VAL;
    double deep_from = 0;
    double deep_until = HUGE_VAL;
    for (int i = 0; i < both->arm_count; i++) {
        cpVect normal;
        double reach = reach_across(both, i, &normal);
        normal = cpvdot(normal, motion) > 0 ? cpvneg(normal) : normal;
        double across = cpvdot(normal, both->point);
        double speed = -cpvdot(normal, motion);
        double inner = reach - COP_TOUCHING_DEPTH;
        if (speed == 0) {
            deep_until = fabs(across) < inner ? deep_until : 0;
            continue;
        }
        deep_from = cpfmax(deep_from, (across - inner) / speed);
        deep_until = cpfmin(deep_until, (across + inner) / speed);
        double time = (across - reach) / speed;
        bool tied = fabs(time - enters) * speed <= COP_TOUCHING_DEPTH && cpvdot(normal, impact->normal) < 0.999;
        impact->glancing = tied || (impact->glancing && fabs(time - enters) * speed <= COP_TOUCHING_DEPTH);
        if (time > enters) {
            enters = time;
            impact->normal = normal;
        }
    }
    impact->fraction = cpfmax(enters, 0);
    return deep_from < deep_until && deep_from <= 1;
}

static void keep_if_sooner(cop_impact *impact, double time, cpVect normal, bool glancing) {
    if (cpfmax(time, 0) < impact->fraction) {
        *impact = (cop_impact){.normal = normal, .fraction = cpfmax(time, 0), .glancing = glancing};
    }
}

bool cop_circle_sweep_at_point(cpVect from, double radius, cpVect motion, cop_impact *impact) {
    double length = cpvlength(motion);
    double ahead = -cpvdot(from, motion) / length;
    double aside = fabs(cpvcross(from, motion)) / length;
    if (!(ahead > 0 && aside < radius - COP_TOUCHING_DEPTH)) {
        return false;
    }
    double time = (ahead - sqrt(radius * radius - aside * aside)) / length;
    *impact = (cop_impact){
        .normal = cpvnormalize(cpvadd(from, cpvmult(motion, time))), .fraction = cpfmax(time, 0), .glancing = true};
    return true;
}

static void cast_at_corner(const sum *both, cpVect corner, cpVect motion, cop_impact *impact) {
    cop_impact found;
    if (cop_circle_sweep_at_point(cpvsub(both->point, corner), both->radius, motion, &found)) {
        keep_if_sooner(impact, found.fraction, found.normal, true);
    }
}

/* One that comes in so flat that it only touches the corner hits the side as soon as it is over it. */
bool cop_circle_sweep_at_side(cpVect from, cpVect side, cpVect normal, double gap, cpVect motion, cop_impact *impact) {
    double speed = -cpvdot(normal, motion);
    if (speed <= 0 || speed - gap <= COP_TOUCHING_DEPTH) {
        return false;
    }
    double time = cpfmax(gap, 0) / speed;
    double along = cpvdot(side, cpvadd(from, cpvmult(motion, time)));
    double outside = along - cpfclamp(along, 0, cpvlengthsq(side));
    if (outside != 0 && outside * cpvdot(side, motion) >= 0) {
        return false;
    }
    time -= outside != 0 ? outside / cpvdot(side, motion) : 0;
    double sunk = speed * time - gap;
    *impact = (cop_impact){.normal = normal, .fraction = time, .sunk = cpfmax(sunk, 0)};
    return sunk <= COP_TOUCHING_DEPTH;
}

static void cast_at_side(const sum *both, cpVect from, cpVect to, cpVect motion, cop_impact *impact) {
    cpVect side = cpvsub(to, from);
    cpVect normal = cpvperp(cpvnormalize(side));
    normal = cpvdot(normal, motion) > 0 ? cpvneg(normal) : normal;
    cpVect seen = cpvsub(both->point, from);
    cop_impact hit;
    if (cop_circle_sweep_at_side(seen, side, normal, cpvdot(normal, seen) - both->radius, motion, &hit)) {
        keep_if_sooner(impact, hit.fraction, normal, false);
    }
}

bool cop_region_sweep(const cop_region *region, cpVect motion, const cop_region *obstacle, cop_impact *impact) {
    if (cop_region_overlaps(region, obstacle, impact)) {
        return cpvdot(impact->normal, motion) < -COP_TOUCHING_DEPTH;
    }
    sum both = sum_of(region, obstacle);
    *impact = (cop_impact){.fraction = HUGE_VAL};
    if (cpveql(motion, cpvzero)) {
        return false;
    }
    if (both.radius == 0) {
        return both.arm_count >= 2 && cast_at_polygon(&both, motion, impact);
    }
    for (int i = 0; i < 4 && both.arm_count > 0; i++) {
        cast_at_side(&both, corner_of(&both, i), corner_of(&both, i + 1), motion, impact);
    }
    for (int i = 0; i < (both.arm_count > 0 ? 4 : 1); i++) {
        cast_at_corner(&both, corner_of(&both, i), motion, impact);
    }
    return impact->fraction <= 1;
}
