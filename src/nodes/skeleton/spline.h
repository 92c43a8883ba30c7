/* Finds the point at a distance along a path attachment, which is a row of cubic Bézier curves. */
#ifndef COP_NODES_SKELETON_SPLINE_H
#define COP_NODES_SKELETON_SPLINE_H

#include "formats/spine/spine.h"

/* A distance is found within one curve by this many chords. */
enum { COP_SPLINE_CHORDS = 10 };

typedef struct cop_spline {
    const cop_spine_attachment *path;
    const cop_vec2 *vertices;
    const float *ends; /* The distance to the end of each curve. */
    uint32_t curve_count;
    float length;
    int32_t measured; /* The curve whose `chord_ends` these are, or -1. */
    float chord_ends[COP_SPLINE_CHORDS];
} cop_spline;

typedef struct cop_spline_point {
    cop_vec2 position;
    cop_vec2 direction; /* Of any length. */
} cop_spline_point;

/* The path has at least two knots, and these `vertices`. `room` has a float for each knot. Both are borrowed. */
cop_spline cop_spline_make(const cop_spine_attachment *path, const cop_vec2 *vertices, float *room);
/* A closed path goes round again, and an open one goes straight on from its ends. */
cop_spline_point cop_spline_at(cop_spline *spline, float distance);

#endif
