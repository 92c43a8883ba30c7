/** @file
 *  Antialiased lines, curves and shapes, drawn at once on a canvas or kept as nodes. */
#ifndef COPRA_SHAPE_H
#define COPRA_SHAPE_H

#include "mesh.h"
#include "node.h"
#include "progress.h"
#include "streak.h"

COP_BEGIN_C

/** The most points that one shape may be given. */
#define COP_MAX_SHAPE_POINTS 65536

/** How a stroke ends: at its last point, or half its width beyond. */
typedef enum cop_cap { COP_CAP_BUTT, COP_CAP_ROUND, COP_CAP_SQUARE } cop_cap;
/** How a stroke turns a corner. A mitre that would be more than four widths long is bevelled. */
typedef enum cop_join { COP_JOIN_MITER, COP_JOIN_BEVEL, COP_JOIN_ROUND } cop_join;

/** A fill, and a stroke over it. The colours are as in a def. With neither, and for a null paint, the shape is white:
 *  stroked if it is open or has a `width`, and otherwise filled. */
typedef struct cop_paint {
    cop_color fill;   /**< Default: none. An open shape is filled as if it were closed. */
    cop_color stroke; /**< Default: none. It is centred on the outline. */
    float width;      /**< Of the stroke. Default: 1. */
    cop_cap cap;
    cop_join join;
    cop_color fill_to; /**< Makes the fill a gradient, from one side of the shape to the other. */
    float fill_angle;  /**< The way that it runs: 0 is to the right and 90 is down. */
} cop_paint;

/** These are the radii of a rectangle's corners. Those that do not fit shrink together. */
typedef struct cop_corners {
    float top_left, top_right, bottom_right, bottom_left;
} cop_corners;

/** @name On a canvas
 *  @{ */
/** These join their points with straight lines, and are left open. */
COP_API void cop_draw_line(cop_canvas canvas, cop_vec2 from, cop_vec2 to, const cop_paint *paint);
COP_API void cop_draw_polyline(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint *paint);
/** It may be concave, and wound either way. Where it crosses itself, all that it winds round is filled once. */
COP_API void cop_draw_polygon(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint *paint);
/** These are as smooth as their size on the surface needs. */
COP_API void cop_draw_circle(cop_canvas canvas, cop_vec2 center, float radius, const cop_paint *paint);
COP_API void cop_draw_ellipse(cop_canvas canvas, cop_vec2 center, cop_vec2 radii, const cop_paint *paint);
/** Goes clockwise by `sweep` degrees, or back if that is negative. A fill makes it a slice of pie. */
COP_API void cop_draw_arc(cop_canvas canvas, cop_vec2 center, float radius, float start_angle, float sweep,
                          const cop_paint *paint);
/** With a radius of 0 it is a plain one. For unequal corners, use cop_draw_shape(). */
COP_API void cop_draw_rounded_rect(cop_canvas canvas, cop_rect rect, float radius, const cop_paint *paint);
/** These are Bézier curves. */
COP_API void cop_draw_quadratic(cop_canvas canvas, cop_vec2 from, cop_vec2 control, cop_vec2 to,
                                const cop_paint *paint);
COP_API void cop_draw_cubic(cop_canvas canvas, cop_vec2 from, cop_vec2 first_control, cop_vec2 second_control,
                            cop_vec2 to, const cop_paint *paint);
/** A smooth curve through every point. */
COP_API void cop_draw_spline(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint *paint);
/** @} */

/** What a shape is made from. */
typedef enum cop_shape_type {
    /** These fill their node's box. */
    COP_SHAPE_RECTANGLE,
    COP_SHAPE_ELLIPSE,
    COP_SHAPE_ARC,
    /** Straight lines through points. */
    COP_SHAPE_POLYLINE,
    /** The same, back to the first. */
    COP_SHAPE_POLYGON,
    COP_SHAPE_QUADRATIC, /**< A first point, and then a control point and an end for each curve. */
    COP_SHAPE_CUBIC,     /**< A first point, and then two control points and an end for each curve. */
    COP_SHAPE_SPLINE,    /**< A smooth curve through every point. */
} cop_shape_type;

/** The fields from `position` on are as in cop_node_def. */
typedef struct cop_shape_def {
    cop_shape_type type;
    cop_paint paint;
    cop_vec2 size;            /**< Of a rectangle, an ellipse or an arc's ellipse. Default: twice `radius`. */
    float radius;             /**< Of a circle, or of all of a rectangle's corners. */
    cop_corners corners;      /**< In place of `radius`, for a rectangle. */
    float start_angle, sweep; /**< Of an arc. */
    const cop_vec2 *points;   /**< They are copied. */
    size_t point_count;
    bool closed; /**< The stroke goes back to its start: for an arc, by way of the centre. */
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_anchor anchor; /**< Default: the centre, or for a shape of points, their own (0, 0). */
    const char *name;
    bool hidden;
    cop_blend blend; /**< Default: normal. */
} cop_shape_def;

/** Draws what a shape made from `def` would show. `z` and `name` are not used. */
COP_API void cop_draw_shape(cop_canvas canvas, const cop_shape_def *def);

/** @name As nodes
 *  @{ */

/** Resize a rectangle, an ellipse or an arc with cop_node_set_size(). A shape of points sets its own size: the bounds
 *  of its outline, and half its stroke's width around them. */
COP_API cop_node cop_shape_create(cop_node parent, const cop_shape_def *def);
/** Replaces the whole paint. Null is plain white. */
COP_API bool cop_shape_set_paint(cop_node shape, const cop_paint *paint);
/** The paint as it was given. */
COP_API cop_paint cop_shape_paint(cop_node shape);
/** Allocates only for more points than the shape has ever had. */
COP_API bool cop_shape_set_points(cop_node shape, const cop_vec2 *points, size_t count);
/** Returns how many there are, and writes up to `capacity` of them. */
COP_API size_t cop_shape_points(cop_node shape, cop_vec2 *points, size_t capacity);
/** These change the fields of those names in cop_shape_def. */
COP_API bool cop_shape_set_corners(cop_node rectangle, cop_corners corners);
COP_API cop_corners cop_shape_corners(cop_node rectangle);
COP_API bool cop_shape_set_angles(cop_node arc, float start_angle, float sweep);
/** These read what cop_shape_set_angles() sets. */
COP_API float cop_shape_start_angle(cop_node arc);
COP_API float cop_shape_sweep(cop_node arc);
/** @} */

COP_END_C
#endif
