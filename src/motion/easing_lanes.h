/* The commonest easings, a set of lanes at a time. They give the same bits as cop_ease_value. */
#ifndef COP_MOTION_EASING_LANES_H
#define COP_MOTION_EASING_LANES_H

#include "base/simd.h"

/* Eases each lane's progress, which is from 0 to 1, by its own easing. */
cop_lanes cop_ease_lanes(const uint8_t easings[COP_LANES], cop_lanes progress);

#endif
