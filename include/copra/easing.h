/** @file
 *  Easing curves: maps from the share of time that has passed to the share of the way. */
#ifndef COPRA_EASING_H
#define COPRA_EASING_H

#include "types.h"

COP_BEGIN_C

/** `IN` starts gently, `OUT` is its mirror image and ends gently, and `IN_OUT` joins the two. Each of those starts at
 *  exactly 0 and ends at exactly 1. */
typedef enum cop_easing {
    /* clang-format off */
    /** A steady speed. */
    COP_EASE_LINEAR,
    /** These follow a quarter of a sine wave: the gentlest. */
    COP_EASE_IN_SINE,    COP_EASE_OUT_SINE,    COP_EASE_IN_OUT_SINE,
    /** These are the time to the power of 2, 3, 4, 5 and cop_curve::amount. */
    COP_EASE_IN_QUAD,    COP_EASE_OUT_QUAD,    COP_EASE_IN_OUT_QUAD,
    COP_EASE_IN_CUBIC,   COP_EASE_OUT_CUBIC,   COP_EASE_IN_OUT_CUBIC,
    COP_EASE_IN_QUART,   COP_EASE_OUT_QUART,   COP_EASE_IN_OUT_QUART,
    COP_EASE_IN_QUINT,   COP_EASE_OUT_QUINT,   COP_EASE_IN_OUT_QUINT,
    COP_EASE_IN_POWER,   COP_EASE_OUT_POWER,   COP_EASE_IN_OUT_POWER,
    /** These double ten times on the way. */
    COP_EASE_IN_EXPO,    COP_EASE_OUT_EXPO,    COP_EASE_IN_OUT_EXPO,
    /** These follow a quarter of a circle. */
    COP_EASE_IN_CIRCLE,  COP_EASE_OUT_CIRCLE,  COP_EASE_IN_OUT_CIRCLE,
    /** These go past their gentle end, by about a tenth of the way. */
    COP_EASE_IN_BACK,    COP_EASE_OUT_BACK,    COP_EASE_IN_OUT_BACK,
    /** These swing about their gentle end, as on a spring. */
    COP_EASE_IN_ELASTIC, COP_EASE_OUT_ELASTIC, COP_EASE_IN_OUT_ELASTIC,
    /** These bounce three times at their gentle end. */
    COP_EASE_IN_BOUNCE,  COP_EASE_OUT_BOUNCE,  COP_EASE_IN_OUT_BOUNCE,
    /* clang-format on */
    COP_EASE_BEZIER,     /**< A cubic in time whose four control values are cop_curve::points. */
    COP_EASE_CSS_BEZIER, /**< CSS's cubic-bezier(), with cop_curve::points as x1, y1, x2, y2. */
} cop_easing;

/** A curve of your own. It should depend on `t` alone: it may be asked about any time, in any order. */
typedef float (*cop_curve_fn)(float t, void *user);

/** An easing with its parameters, or a function. */
typedef struct cop_curve {
    cop_easing easing; /**< Default: linear. */
    /** The exponent of a power (default 2), the overshoot of back (1.70158, which `IN_OUT` multiplies by 1.525), or the
     *  period of elastic (0.3). */
    float amount;
    float points[4]; /**< For the two Bézier curves. */
    cop_curve_fn fn; /**< If set, it is the curve. */
    void *user;      /**< For `fn`. It must outlive any action or clip that has the curve. */
} cop_curve;

/** These give the eased value at `t`, which is clamped to 0..1. */
COP_API float cop_easing_at(cop_easing easing, float t);
COP_API float cop_curve_at(const cop_curve *curve, float t);

COP_END_C
#endif
