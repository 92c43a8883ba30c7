/* Clips: counted copies of steps that own all that they point to. An action whose steps borrow anything gets a clip of
 * its own, with no handle. */
#ifndef COP_MOTION_CLIP_H
#define COP_MOTION_CLIP_H

#include "base/ticks.h"
#include "motion/step.h"

struct cop_clip_data {
    uint32_t holders;
    uint32_t count;
    cop_ticks duration;
    cop_owned owned;
    cop_step steps[]; /* Frames name textures of the clip's own, and cop_play names a held cop_clip_data. */
};

/* Copies checked steps, with one holder. Reports its errors for `call`, which may run the game's code. */
cop_clip_data *cop_clip_copy(cop_core *core, const cop_step *steps, size_t count, const char *call);
void cop_clip_let_go(cop_core *core, cop_clip_data *clip);
/* Null for a stale handle. */
cop_clip_data *cop_clip_locate(cop_clip clip);

/* The sum of the lengths of a clip's frames. */
static inline double cop_frames_length(const cop_frame *frames, size_t count) {
    double length = 0;
    for (size_t i = 0; i < count; i++) {
        length += (double)frames[i].length;
    }
    return length;
}

#endif
