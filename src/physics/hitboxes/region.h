/* The geometry of hitboxes: whether two overlap, and when a moving one meets another. */
#ifndef COP_PHYSICS_REGION_H
#define COP_PHYSICS_REGION_H

#include "physics/vectors.h"

/* A parallelogram, by the two half sides that reach from its centre, or else a circle. A point is a circle. */
typedef struct cop_region {
    cpVect center;
    cpVect arms[2];
    double radius;
} cop_region;

/* Overlaps no deeper than this are only touches, so that a float's rounding catches on nothing. */
#define COP_TOUCHING_DEPTH (1.0 / 1024)

typedef struct cop_impact {
    cpVect normal; /* Out of the obstacle. */
    double depth, fraction;
    double sunk;   /* How far rounding has let it past the side that it hits. */
    bool glancing; /* Corner to corner, where either side's normal would do. */
} cop_impact;

cpBB cop_region_bounds(const cop_region *region);
bool cop_region_overlaps(const cop_region *region, const cop_region *obstacle, cop_impact *impact);
/* If they overlap at the start, it is a hit only if the motion goes deeper, and has a depth. */
bool cop_region_sweep(const cop_region *region, cpVect motion, const cop_region *obstacle, cop_impact *impact);
/* `from` is the circle's centre, as seen from the point. The fraction may be more than 1. */
bool cop_circle_sweep_at_point(cpVect from, double radius, cpVect motion, cop_impact *impact);
/* The same for a side that starts at that point, and that the circle is `gap` clear of along `normal`. */
bool cop_circle_sweep_at_side(cpVect from, cpVect side, cpVect normal, double gap, cpVect motion, cop_impact *impact);

#endif
