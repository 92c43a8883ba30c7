/* The built-in font's glyphs, and one size of them that is always ready, for the statistics. */
#ifndef COP_TEXT_STROKE_FONT_H
#define COP_TEXT_STROKE_FONT_H

#include "assets/images.h"
#include "text/raster.h"

/* COP_MISSING_GLYPH for a character that has none. */
uint32_t cop_stroke_glyph(uint32_t character);
/* In ems. */
float cop_stroke_advance(uint32_t glyph);
/* At `size` pixels an em, moved right by `shift`. Returns false if memory ran out. */
bool cop_stroke_rasterise(uint32_t glyph, float size, float shift, cop_raster *raster);

/* Its glyphs are made with it. So the statistics leave the atlas and the draw hash as they would be without them. */
typedef struct cop_stroke_font cop_stroke_font;

cop_stroke_font *cop_stroke_font_create(cop_core *core, cop_images *images);
void cop_stroke_font_destroy(cop_stroke_font *font);

/* Of ASCII text in that size. */
cop_vec2 cop_stroke_text_size(const char *text);
/* Gets each glyph's box, from the top left corner of the text. */
typedef void (*cop_stroke_fn)(const cop_image *image, cop_rect box, void *data);
void cop_stroke_font_set(const cop_stroke_font *font, const char *text, cop_stroke_fn fn, void *data);

#endif
