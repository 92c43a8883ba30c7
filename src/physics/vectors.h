/* Between the engine's floats and Chipmunk's doubles. */
#ifndef COP_PHYSICS_VECTORS_H
#define COP_PHYSICS_VECTORS_H

#include <chipmunk/chipmunk.h>

#include "base/numbers.h"

#define COP_RADIANS_PER_DEGREE (CP_PI / 180)
/* A one-way collider or hitbox holds what it can push within 60 degrees of its top. */
#define COP_ONE_WAY_COSINE 0.5

static inline cpVect cop_widen(cop_vec2 v) {
    return cpv((double)v.x, (double)v.y);
}

static inline cop_vec2 cop_narrow(cpVect v) {
    return (cop_vec2){(float)v.x, (float)v.y};
}

static inline cpTransform cop_widen_transform(cop_transform t) {
    return (cpTransform){(double)t.a, (double)t.b, (double)t.c, (double)t.d, (double)t.tx, (double)t.ty};
}

static inline double cop_determinant(cpTransform t) {
    return t.a * t.d - t.b * t.c;
}

/* The cosine and the sine, by the engine's own rule, which gives the same bits everywhere. */
static inline cpVect cop_turn(double radians) {
    double degrees = radians / COP_RADIANS_PER_DEGREE;
    if (degrees == 0) {
        return cpv(1, 0);
    }
    return cop_widen(cop_cos_sin((float)(fabs(degrees) > 360 ? fmod(degrees, 360) : degrees)));
}

#endif
