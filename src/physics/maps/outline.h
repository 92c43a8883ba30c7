/* Merges polygons that share sides, or overlap, into the outline of them all. */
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
    bool wanted;
} cop_side_end;

/* `before` and `after` are steps along the edges that it joins, or zero. */
typedef struct cop_outline_edge {
    cop_outline_point from, to, step, before, after;
    bool wanted;
} cop_outline_edge;

/* A convex polygon that hides any edge inside it. */
typedef struct cop_outline_cover {
    const cop_vec2 *points;
    uint32_t count;
    cpVect origin;
} cop_outline_cover;

/* A zeroed one, with its core set, is empty. It keeps its memory from one use to the next. */
typedef struct cop_collider_outline {
    cop_core *core;
    COP_ARRAY(cop_side_end) ends;
    COP_ARRAY(cop_outline_cover) covers;
    COP_ARRAY(cop_outline_edge) edges;
    COP_ARRAY(cop_sort_item) sorted;
    cop_box_tree tree; /* Of the covers. */
    bool starved;
} cop_collider_outline;

/* Solid is on the right of a side, as in a polygon that goes clockwise. A side that is not `wanted` gives no edge: it
 * is a neighbour's, and only cancels or continues the others. */
void cop_outline_add_side(cop_collider_outline *outline, cpVect from, cpVect to, bool wanted);
/* Wound either way. The points are from `origin`. */
void cop_outline_add_polygon(cop_collider_outline *outline, const cop_vec2 *points, uint32_t count, cpVect origin,
                             bool wanted);
/* It goes clockwise, and its points last until the outline is finished. Polygons that cannot overlap need none. */
void cop_outline_add_cover(cop_collider_outline *outline, cop_outline_cover cover);
/* Adds the outline's edges to `parts`, or only those that face up, and empties it. */
void cop_outline_finish(cop_collider_outline *outline, bool tops_only, cop_parts *parts);
void cop_outline_free(cop_collider_outline *outline);

#endif
