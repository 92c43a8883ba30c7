/* Conversion and scaling of ticks. */
#include "base/ticks.h"

#include <float.h>
#include <math.h>

cop_ticks cop_ticks_from_seconds(double seconds) {
    /* 720 frames a second is a multiple of 24, 30, 60, 90, 120, 144 and 240. */
    static const double grids[] = {(double)COP_TICKS_PER_SECOND / 1000, (double)COP_TICKS_PER_SECOND / 720};
    double ticks = seconds * (double)COP_TICKS_PER_SECOND;
    if (ticks >= (double)COP_TICKS_NEVER) {
        return COP_TICKS_NEVER;
    }
    double best = ticks;
    double best_error = ticks * (double)FLT_EPSILON;
    for (int i = 0; i < 2; i++) {
        double snapped = (double)(cop_ticks)(ticks / grids[i] + 0.5) * grids[i];
        if (fabs(snapped - ticks) < best_error) {
            best = snapped;
            best_error = fabs(snapped - ticks);
        }
    }
    return (cop_ticks)llround(best);
}

cop_ticks cop_ticks_scale(cop_ticks step, float factor, float *carry) {
    if (factor == 1) {
        return step;
    }
    double scaled = (double)step * (double)factor + (double)*carry;
    if (scaled >= (double)COP_TICKS_NEVER) {
        return COP_TICKS_NEVER;
    }
    cop_ticks whole = (cop_ticks)scaled;
    *carry = (float)(scaled - (double)whole);
    return whole;
}
