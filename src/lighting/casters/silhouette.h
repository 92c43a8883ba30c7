/* A silhouette: the shape of a caster, or of a part of a map's layer, in its node's own space. */
#ifndef COP_LIGHTING_SILHOUETTE_H
#define COP_LIGHTING_SILHOUETTE_H

#include "nodes/shapes/figure.h"
#include "physics/bodies/parts.h"

/* An upright box by its corners. One with nothing in it has `low` beyond `high`. */
typedef struct cop_extent {
    cop_vec2 low, high;
} cop_extent;

#define COP_NO_EXTENT ((cop_extent){{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}})

static inline cop_extent cop_extent_add(cop_extent box, cop_vec2 point) {
    return (cop_extent){{COP_MIN(box.low.x, point.x), COP_MIN(box.low.y, point.y)},
                        {COP_MAX(box.high.x, point.x), COP_MAX(box.high.y, point.y)}};
}

static inline cop_extent cop_extent_grow(cop_extent box, float margin) {
    return (cop_extent){{box.low.x - margin, box.low.y - margin}, {box.high.x + margin, box.high.y + margin}};
}

static inline cop_extent cop_extent_around(cop_vec2 point, float margin) {
    return cop_extent_grow((cop_extent){point, point}, margin);
}

/* With no branches, since each of the four would be hard to predict. */
static inline bool cop_extents_meet(cop_extent a, cop_extent b) {
    return (a.low.x <= b.high.x) + (b.low.x <= a.high.x) + (a.low.y <= b.high.y) + (b.low.y <= a.high.y) == 4;
}

/* For one that is not empty. */
static inline cop_extent cop_extent_mapped(const cop_transform *t, cop_extent box) {
    cop_vec2 half = cop_times(cop_minus(box.high, box.low), 0.5f);
    cop_vec2 middle = cop_mapped(t, cop_along(box.low, half, 1));
    cop_vec2 arm = {fabsf(t->a) * half.x + fabsf(t->c) * half.y, fabsf(t->b) * half.x + fabsf(t->d) * half.y};
    return (cop_extent){cop_minus(middle, arm), cop_along(middle, arm, 1)};
}

/* What is solid lies on its right. A side of a fill makes a triangle with `apex`. */
typedef struct cop_side {
    cop_vec2 from, to, apex;
} cop_side;

enum { COP_SIDES_IN_RUN = 16 };

typedef struct cop_sides {
    COP_ARRAY(cop_side) all;
    COP_ARRAY(cop_extent) runs; /* Around each COP_SIDES_IN_RUN of them in turn. */
} cop_sides;

/* The first side from `index` on that may meet the box, or the number of sides. Ask for each index in turn. */
static inline uint32_t cop_sides_next(const cop_sides *sides, cop_extent box, uint32_t index) {
    while (index % COP_SIDES_IN_RUN == 0 && index < sides->all.count &&
           !cop_extents_meet(sides->runs.items[index / COP_SIDES_IN_RUN], box)) {
        index += COP_SIDES_IN_RUN;
    }
    return COP_MIN(index, sides->all.count);
}

/* A zeroed one, with its core set, is ready to be cleared. */
typedef struct cop_silhouette {
    cop_core *core;
    cop_sides edges; /* Its outline. A line has an edge for each of its two faces. */
    cop_sides fills; /* Its inside, if that is needed. */
    cop_extent bounds;
    bool starved;
} cop_silhouette;

typedef COP_ARRAY(cop_vec2) cop_points;

/* silhouette.c. Those that add set `starved` if memory runs out. */

/* It keeps its memory. */
void cop_silhouette_clear(cop_silhouette *silhouette);
void cop_silhouette_free(cop_silhouette *silhouette);
void cop_silhouette_add_edge(cop_silhouette *silhouette, cop_vec2 from, cop_vec2 to);
/* For a convex polygon that goes clockwise. */
void cop_silhouette_add_fill(cop_silhouette *silhouette, const cop_vec2 *points, uint32_t count);
/* Works out the bounds and the runs. Returns false, and leaves it empty, if memory has run out. */
bool cop_silhouette_finish(cop_silhouette *silhouette);
/* Whether the point is inside: the first is for closed outlines, and the second for one that has fills. */
bool cop_silhouette_encloses(const cop_silhouette *silhouette, cop_vec2 point);
bool cop_silhouette_fills(const cop_silhouette *silhouette, cop_vec2 point);

/* trace.c */

typedef struct cop_tracing {
    cop_figure figure;
    cop_vec2 offset;
    bool is_line; /* Only its stroke is there. */
    float width;  /* Of its stroke. */
    bool has_caps;
    bool needs_fills;
    float detail; /* Curves are smooth at so many pixels a unit. */
} cop_tracing;

/* Adds a figure. `scratch` is room to work in. */
void cop_silhouette_trace(cop_silhouette *silhouette, const cop_tracing *tracing, cop_points *scratch);

#endif
