/* The arithmetic of colour glyphs: gradients, and the ways to lay one colour on another. It follows the OpenType
 * specification's COLR table and the W3C's Compositing and Blending, with colours mixed in sRGB as browsers mix them.
 */
#ifndef COP_TEXT_PAINT_H
#define COP_TEXT_PAINT_H

#include "base/core.h"

/* Red, green, blue and alpha from 0 to 1, premultiplied. */
typedef struct cop_paint_color {
    float channels[4];
} cop_paint_color;

typedef struct cop_color_stop {
    float offset;
    cop_paint_color color;
} cop_color_stop;

typedef enum cop_glyph_gradient_shape {
    COP_GLYPH_GRADIENT_LINEAR,
    COP_GLYPH_GRADIENT_RADIAL,
    COP_GLYPH_GRADIENT_SWEEP
} cop_glyph_gradient_shape;
/* What lies beyond the first and the last stop. The values are the table's. */
typedef enum cop_glyph_gradient_extend {
    COP_EXTEND_PAD,
    COP_EXTEND_REPEAT,
    COP_EXTEND_REFLECT
} cop_glyph_gradient_extend;

typedef struct cop_glyph_gradient {
    cop_glyph_gradient_shape shape;
    cop_glyph_gradient_extend extend;
    const cop_color_stop *stops; /* At least one, in order of offset. */
    uint32_t stop_count;
    cop_vec2 start, end;          /* Points, or centres. A sweep has only the first. */
    cop_vec2 level;               /* Linear: the direction along which the colour stays the same. */
    float start_value, end_value; /* Radii, or angles in degrees from the x axis towards the y axis. */
} cop_glyph_gradient;

cop_paint_color cop_glyph_gradient_color_at(const cop_glyph_gradient *gradient, cop_vec2 point);

/* `mode` is one of the table's composite modes. One that it does not have gives nothing. */
cop_paint_color cop_paint_composite(uint32_t mode, cop_paint_color source, cop_paint_color backdrop);

/* Lays a share of `source`, from 0 to 1, over `backdrop`. */
static inline void cop_paint_over(cop_paint_color *backdrop, cop_paint_color source, float share) {
    float kept = 1 - source.channels[3] * share;
    for (int i = 0; i < 4; i++) {
        backdrop->channels[i] = source.channels[i] * share + backdrop->channels[i] * kept;
    }
}

#endif
