/* The built-in font: lays text out, and rasterises glyphs into the atlas as they are needed. */
#ifndef COP_TEXT_STROKE_FONT_H
#define COP_TEXT_STROKE_FONT_H

#include <copra/label.h>

#include "assets/images.h"

typedef struct cop_stroke_font cop_stroke_font;

/* Glyphs of this many pixels a line are made with the font. So the statistics, which use no others, leave the atlas
 * and the draw hash as they would be without them. */
enum { COP_READY_PIXEL_SIZE = 16, COP_DEFAULT_FONT_SIZE = 24 };

cop_stroke_font *cop_stroke_font_create(cop_core *core, cop_images *images);
void cop_stroke_font_destroy(cop_stroke_font *font);

typedef struct cop_text {
    const char *utf8;
    float font_size;
    cop_align align;
} cop_text;

cop_vec2 cop_stroke_font_measure(const cop_text *text);
cop_vec2 cop_stroke_text_size(const char *text);

/* Gets each glyph's box, from the top left corner of the text. */
typedef void (*cop_glyph_fn)(const cop_image *image, cop_rect box, void *data);
/* `pixel_size` is how high a line will be on the surface. */
void cop_font_set(cop_stroke_font *font, const cop_text *text, float pixel_size, cop_glyph_fn fn, void *data);

#endif
