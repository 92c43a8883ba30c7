/* A figure: the geometry of a shape, in its own space. */
#ifndef COP_NODES_SHAPES_FIGURE_H
#define COP_NODES_SHAPES_FIGURE_H

#include "nodes/shapes/brush.h"

typedef struct cop_figure {
    cop_shape_type type;
    cop_rect box; /* Of a rectangle, an ellipse or an arc. */
    cop_corners corners;
    float start_angle, sweep;
    const cop_vec2 *points;
    size_t count;
    bool closed;
} cop_figure;

static inline bool cop_figure_has_points(const cop_figure *figure) {
    return figure->type >= COP_SHAPE_POLYLINE;
}

static inline bool cop_figure_is_closed(const cop_figure *figure) {
    return figure->closed || figure->type <= COP_SHAPE_ELLIPSE || figure->type == COP_SHAPE_POLYGON;
}

/* Each reports an error for `call` if it finds a bad value. */
bool cop_figure_check(cop_core *core, const cop_figure *figure, const char *call);
bool cop_paint_check(cop_core *core, const cop_paint *paint, const char *call);
/* With its defaults filled in. What is not painted is all zero. */
cop_paint cop_paint_for(const cop_figure *figure, const cop_paint *paint);
/* How far its stroke can lie from the outline. */
float cop_paint_reach(const cop_paint *complete);

/* Of its outline, with no stroke. */
cop_rect cop_figure_bounds(const cop_figure *figure);
/* The outline on the surface, in the brush's scratch. It is fine enough for a stroke of that width. */
cop_outline cop_figure_flatten(const cop_figure *figure, cop_brush *brush, float width);
/* Both have been checked. */
void cop_queue_figure(cop_queue *queue, const cop_pen *pen, const cop_figure *figure, const cop_paint *paint);

#endif
