/* What a body that walks remembers from one step to the next. */
#ifndef COP_PHYSICS_CHARACTER_H
#define COP_PHYSICS_CHARACTER_H

#include "physics/vectors.h"

/* What cop_body_walk last did to a body. */
typedef struct cop_stride {
    bool on_ground;
    uint64_t step;
    cpVect given, carried; /* Its velocity, and the ground's. */
} cop_stride;

#endif
