/* Outlines for debug drawing, in lines that are as thin on the screen at any zoom. */
#ifndef COP_PHYSICS_DEBUG_DRAW_H
#define COP_PHYSICS_DEBUG_DRAW_H

#include "physics/vectors.h"
#include "scene/walk.h"

typedef struct cop_debug_draw {
    cop_canvas canvas;
    cop_store *store;
    cpTransform transform; /* From the points that are given to the canvas's space. */
    double pixel;          /* Its size on the canvas. */
    cop_color color;
} cop_debug_draw;

/* Inside a draw callback. */
cop_debug_draw cop_debug_draw_begin(cop_canvas canvas);
void cop_debug_draw_line(const cop_debug_draw *draw, cpVect from, cpVect to);
void cop_debug_draw_dot(const cop_debug_draw *draw, cpVect point);
/* The outline of all within `radius` of a point, a line or a convex polygon that goes clockwise. */
void cop_debug_draw_outline(const cop_debug_draw *draw, const cpVect *points, int count, double radius);

/* A node for outlines: above its siblings, and not lit. */
cop_node cop_debug_node_create(cop_node parent, cop_node_type type, const cop_node_kind *kind, const char *call);

#endif
