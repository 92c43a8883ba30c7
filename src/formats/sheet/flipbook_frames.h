/* Adds a flipbook's frames to a sheet, as "0", "1" and so on. Each is trimmed to what it shows, and each different
 * picture becomes one page. So neither an empty canvas nor a repeat costs memory. */
#ifndef COP_FORMATS_SHEET_FLIPBOOK_FRAMES_H
#define COP_FORMATS_SHEET_FLIPBOOK_FRAMES_H

#include "formats/sheet/builder.h"

/* Give the first two, and zero the rest. */
typedef struct cop_flipbook_frames {
    cop_sheet_builder *builder;
    cop_vec2 canvas_size;
    const char *path;  /* In the reading's `kept`. */
    cop_names pages;   /* From the bytes of a picture to its page. */
    cop_bytes picture; /* Of the frame in hand. */
    size_t pixels;     /* On all the pages. */
} cop_flipbook_frames;

/* `part` is all of the canvas that may have anything on it, and its top left corner is at `x` and `y`. */
bool cop_flipbook_add_frame(cop_flipbook_frames *frames, const cop_bitmap *part, int32_t x, int32_t y, float seconds);
/* For one that is known to look like the last. */
bool cop_flipbook_repeat_frame(cop_flipbook_frames *frames, float seconds);
void cop_flipbook_frames_free(cop_flipbook_frames *frames);

#endif
