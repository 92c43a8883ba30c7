/* The geometry of a region against one convex piece of a map's shapes. */
#ifndef COP_PHYSICS_CONVEX_H
#define COP_PHYSICS_CONVEX_H

#include <copra/body.h>

#include "physics/hitboxes/region.h"

/* A polygon that goes clockwise, or a line of two points, which has just enough thickness to be hit. */
typedef struct cop_convex {
    uint32_t count;
    cpVect points[COP_MAX_POLYGON_POINTS];
} cop_convex;

/* How far the region must go, and which way, to be clear of it. It is negative if they are apart. */
double cop_convex_depth(const cop_convex *convex, const cop_region *region, cpVect *way_out);
/* How far a region that overlaps it must go in a given direction to be clear. */
double cop_convex_exit(const cop_convex *convex, const cop_region *region, cpVect direction);
/* For a region that does not overlap it at the start. */
bool cop_convex_sweep(const cop_convex *convex, const cop_region *region, cpVect motion, cop_impact *impact);
/* Whether a ray from outside comes to touch it. `leaves` gets the share of the motion at which it no longer does. */
bool cop_convex_graze(const cop_convex *convex, cpVect from, cpVect motion, cop_impact *impact, double *leaves);

#endif
