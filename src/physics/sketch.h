/* Outlines for debug drawing, in lines that are as thin on the screen at any zoom. */
#ifndef COP_PHYSICS_SKETCH_H
#define COP_PHYSICS_SKETCH_H

#include "physics/vectors.h"
#include "scene/walk.h"

typedef struct cop_sketch {
    cop_canvas canvas;
    cop_store *store;
    cpTransform transform; /* From the points that are given to the canvas's space. */
    double pixel;          /* Its size on the canvas. */
    cop_color color;
} cop_sketch;

/* Inside a draw callback. */
cop_sketch cop_sketch_begin(cop_canvas canvas);
void cop_sketch_line(const cop_sketch *sketch, cpVect from, cpVect to);
void cop_sketch_dot(const cop_sketch *sketch, cpVect point);
/* The outline of all within `radius` of a point, a line or a convex polygon that goes clockwise. */
void cop_sketch_outline(const cop_sketch *sketch, const cpVect *points, int count, double radius);

#endif
