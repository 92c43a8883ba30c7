/* The shapes of the built-in font: each glyph is a few strokes of a round pen. */
#ifndef COP_TEXT_STROKES_H
#define COP_TEXT_STROKES_H

#include <stdint.h>

/* The printable ASCII characters, and then the box that stands for any other. */
enum { COP_FIRST_CHARACTER = ' ', COP_GLYPH_COUNT = 96, COP_MISSING_GLYPH = COP_GLYPH_COUNT - 1 };

/* A path is a run of points on a grid, each two digits in base 36: x, then y. Capitals reach from y = 1 down to the
 * baseline at b (11), small letters from 4, and descenders down to e (14). A space lifts the pen, and a point after a
 * tilde is the control point of a curve. */
typedef struct cop_glyph_shape {
    uint8_t width;
    const char *path;
} cop_glyph_shape;

extern const cop_glyph_shape cop_glyph_shapes[COP_GLYPH_COUNT];

#endif
