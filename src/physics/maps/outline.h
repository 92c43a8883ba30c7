/* Merges polygons that share sides into the outline of them all. */
#ifndef COP_PHYSICS_OUTLINE_H
#define COP_PHYSICS_OUTLINE_H

#include "physics/bodies/parts.h"

typedef struct cop_outline_point {
    int32_t x, y;
} cop_outline_point;

/* Where a side begins or ends, on the line that it lies along. */
typedef struct cop_side_end {
    cop_outline_point point, direction; /* The direction is the line's, in its lowest terms. */
    int32_t change;                     /* In the number of sides that run that way, less those that run back. */
} cop_side_end;

/* A zeroed one, with its core set, is empty. */
typedef struct cop_collider_outline {
    cop_core *core;
    COP_ARRAY(cop_side_end) ends;
    bool starved;
} cop_collider_outline;

/* Solid is on the right of a side, as in a polygon that goes clockwise. The points are within COP_PHYSICS_LIMIT. */
void cop_outline_add_side(cop_collider_outline *outline, cop_vec2 from, cop_vec2 to);
/* Wound either way. */
void cop_outline_add_polygon(cop_collider_outline *outline, const cop_vec2 *points, size_t count);
/* Adds the outline's edges to `parts`, or only those that face up, and frees it. */
void cop_outline_finish(cop_collider_outline *outline, bool tops_only, cop_parts *parts);

#endif
