/* Decides at what size text is rasterised: its own size on the surface once that holds still, and the next of a few
 * fixed sizes while it keeps changing, so that an animation cannot fill the glyph cache. */
#ifndef COP_TEXT_SIZES_H
#define COP_TEXT_SIZES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Pixels an em. Larger text is stretched. */
enum { COP_MAX_GLYPH_SIZE = 512 };

/* A size at which some text has been drawn. There can be several, as through two cameras. A zeroed one is free. */
typedef struct cop_seen_size {
    float size;
    uint32_t arrived, last; /* Frames. */
    bool fleeting;          /* It came hard on the heels of another. */
} cop_seen_size;

/* Takes note of `size`, and says whether to rasterise at it. Asking twice in a frame is the same as asking once. */
bool cop_size_is_steady(cop_seen_size *seen, size_t count, float size, uint64_t frame);
/* The least of the fixed sizes that is at least `size`, or the largest. */
float cop_size_rung(float size);

#endif
