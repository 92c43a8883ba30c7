/** @file
 *  Helpers for numbers, angles, vectors, rectangles, transforms and colours. Angles are in degrees, clockwise from
 *  the x axis. */
#ifndef COPRA_MATHS_H
#define COPRA_MATHS_H

#include "types.h"

COP_BEGIN_C

/** NaN gives `low`. */
COP_API float cop_clamp(float value, float low, float high);
/** Exactly `from` at a `t` of 0, and exactly `to` at 1. It goes on beyond them. */
COP_API float cop_lerp(float from, float to, float t);
/** Moves `from` towards `to` by at most `distance`. */
COP_API float cop_approach(float from, float to, float distance);

/** These take degrees. They give the same bits on every machine, and are exact at multiples of 90. */
COP_API float cop_sin(float degrees);
COP_API float cop_cos(float degrees);
/** These convert to and from the C library's unit. */
COP_API float cop_radians(float degrees);
COP_API float cop_degrees(float radians);
/** The shortest turn from one angle to another, from -180 to 180. */
COP_API float cop_angle_between(float from, float to);

/** These work on x and y each by itself. */
COP_API cop_vec2 cop_vec2_add(cop_vec2 a, cop_vec2 b);
COP_API cop_vec2 cop_vec2_subtract(cop_vec2 a, cop_vec2 b);
COP_API cop_vec2 cop_vec2_scale(cop_vec2 v, float factor);
COP_API cop_vec2 cop_vec2_lerp(cop_vec2 from, cop_vec2 to, float t);
/** Clockwise, about (0, 0). */
COP_API cop_vec2 cop_vec2_rotate(cop_vec2 v, float degrees);
/** `v` at length 1. The zero vector stays zero. */
COP_API cop_vec2 cop_vec2_normalize(cop_vec2 v);
/** The vector of length 1 that points along an angle: 0 is right and 90 is down. */
COP_API cop_vec2 cop_vec2_from_angle(float degrees);
/** The way back, from -180 to 180. */
COP_API float cop_vec2_angle(cop_vec2 v);
/** Above zero if the two point less than 90 degrees apart. */
COP_API float cop_vec2_dot(cop_vec2 a, cop_vec2 b);
/** These measure along a straight line. */
COP_API float cop_vec2_length(cop_vec2 v);
COP_API float cop_vec2_distance(cop_vec2 a, cop_vec2 b);

/** The top and left edges are inside; the bottom and right ones are not. */
COP_API bool cop_rect_contains(cop_rect rect, cop_vec2 point);
/** Rectangles that only touch do not overlap. */
COP_API bool cop_rect_overlaps(cop_rect a, cop_rect b);
/** The common part, or an all-zero rectangle. */
COP_API cop_rect cop_rect_intersection(cop_rect a, cop_rect b);
/** The smallest that holds both. An empty one still counts, as a point. */
COP_API cop_rect cop_rect_union(cop_rect a, cop_rect b);
/** Moves each edge outward by `margin`, or inward if it is negative. */
COP_API cop_rect cop_rect_grow(cop_rect rect, float margin);
/** Midway between its edges. */
COP_API cop_vec2 cop_rect_center(cop_rect rect);
/** The point of `rect` that is nearest to `point`. */
COP_API cop_vec2 cop_rect_clamp(cop_rect rect, cop_vec2 point);

/** The transform that changes nothing, which is not all zeros. */
COP_API cop_transform cop_transform_identity(void);
/** The transform that applies `inner` and then `outer`. */
COP_API cop_transform cop_transform_multiply(cop_transform outer, cop_transform inner);
/** Returns false, and leaves `inverse` alone, if the transform flattens the plane. */
COP_API bool cop_transform_invert(cop_transform transform, cop_transform *inverse);
/** Applies all of the transform, its move included. */
COP_API cop_vec2 cop_transform_point(cop_transform transform, cop_vec2 point);
/** The upright bounds of a transformed rectangle. */
COP_API cop_rect cop_transform_rect(cop_transform transform, cop_rect rect);

/** An opaque colour from 0xRRGGBB. */
COP_API cop_color cop_color_hex(uint32_t rgb);
/** An opaque colour from a hue in degrees, and a saturation and a value from 0 to 1. */
COP_API cop_color cop_color_hsv(float hue, float saturation, float value);
/** Replaces the alpha with one from 0 to 1. At 0 it draws nothing, in a def too: see cop_color. */
COP_API cop_color cop_color_with_alpha(cop_color color, float alpha);
/** Mixes each of the four channels by itself. What it fades to nothing draws nothing, in a def too. */
COP_API cop_color cop_color_lerp(cop_color from, cop_color to, float t);

COP_END_C
#endif
