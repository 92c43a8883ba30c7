/* Easings, inside the engine. */
#ifndef COP_MOTION_EASING_H
#define COP_MOTION_EASING_H

#include <copra/easing.h>

#include "base/core.h"

/* Each family has these three, in this order. */
enum { COP_EASE_FORM_IN, COP_EASE_FORM_OUT, COP_EASE_FORM_IN_OUT, COP_EASE_FORMS };

#define COP_BACK_OVERSHOOT 1.70158f
/* Keeps the overshoot of the half-size curves at the same tenth. */
#define COP_BACK_IN_OUT_FACTOR 1.525f

static inline unsigned cop_easing_form(cop_easing easing) {
    return ((unsigned)easing - COP_EASE_IN_SINE) % COP_EASE_FORMS;
}

/* Whether it only ever rises, so that it neither overshoots nor goes back on its way. */
static inline bool cop_easing_only_rises(cop_easing easing) {
    return easing < COP_EASE_IN_BACK;
}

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
