/* Easings, inside the engine. */
#ifndef COP_MOTION_EASING_H
#define COP_MOTION_EASING_H

#include <copra/easing.h>

#include "base/core.h"

/* For an easing that needs no points, and `t` from 0 to 1. */
float cop_ease_value(cop_easing easing, float amount, float t);
/* The easing that walks the same way backwards. */
cop_easing cop_easing_mirror(cop_easing easing);
/* Null if the curve is sound. */
const char *cop_curve_problem(const cop_curve *curve);

/* Whether its easing says all there is to say. */
static inline bool cop_curve_is_plain(const cop_curve *curve) {
    return !curve->fn && curve->amount == 0 && curve->easing < COP_EASE_BEZIER;
}

#endif
