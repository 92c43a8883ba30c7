/* The last resort in a browser, which lets no program read its fonts but will draw with them.
 *
 * It serves for what stands alone in a square: ideographs, kana, Hangul, symbols and emoji. Each gets a cell whose size
 * depends on nothing but the font size, and the browser only fills in the pixels. So layout, the atlas and the draw
 * hash are the same in every browser. Scripts whose letters join or reorder need a real font. */
#ifndef COP_TEXT_BROWSER_FONT_H
#define COP_TEXT_BROWSER_FONT_H

#include "text/face.h"

/* The longest emoji has 10 characters. */
enum { COP_MAX_SEQUENCE_LENGTH = 12 };

/* A grapheme of several characters. */
typedef struct cop_sequence {
    uint32_t count;
    uint32_t characters[COP_MAX_SEQUENCE_LENGTH];
} cop_sequence;

/* A zeroed one, with its core set, is ready. */
typedef struct cop_browser_font {
    cop_core *core;
    cop_face face;
    COP_ARRAY(cop_sequence) sequences;
} cop_browser_font;

/* Sets `glyph` to the grapheme's glyph in the font's face, or to 0 if it has none, as is always so outside a browser.
 * Returns false if memory ran out. */
bool cop_browser_font_find(cop_browser_font *font, const uint32_t *characters, uint32_t count, bool bold, bool italic,
                           uint32_t *glyph);
/* In ems. */
float cop_browser_font_advance(uint32_t glyph);
cop_rasterising cop_browser_font_rasterise(const cop_browser_font *font, const cop_raster_request *request,
                                           cop_raster *raster);
void cop_browser_font_free(cop_browser_font *font);

#endif
