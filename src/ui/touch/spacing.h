/* Moves boxes that have grown so that they stay on the screen, and those that lay apart still do, in the same order. */
#ifndef COP_UI_TOUCH_SPACING_H
#define COP_UI_TOUCH_SPACING_H

#include "ui/ui.h"

typedef struct cop_interval {
    float start, end;
} cop_interval;

/* Each array has an item for each axis. */
typedef struct cop_spaced_box {
    cop_interval before[COP_AXES], grown[COP_AXES];
    cop_interval limits[COP_AXES]; /* What it must stay within. */
    bool aligned;                  /* It stays in line with other such boxes whose middles were in line with its own. */
    bool absent;                   /* It is in nobody's way. */

    float shift[COP_AXES];     /* The result. */
    float shortfall[COP_AXES]; /* After a failure: how much room is lacking in the run of boxes that it is in. */
} cop_spaced_box;

enum { COP_MAX_SPACED_BOXES = 128 };

/* Boxes keep `gap` between them, or what they had if that was less. Returns false if there is no room. */
bool cop_space_out(cop_spaced_box *boxes, uint32_t count, float gap);

static inline cop_interval cop_interval_of(cop_rect rect, int axis) {
    return axis == COP_X ? (cop_interval){rect.x, rect.x + rect.width} : (cop_interval){rect.y, rect.y + rect.height};
}

static inline float cop_interval_length(cop_interval span) {
    return span.end - span.start;
}

#endif
