/* What the files that call FreeType share: the state of an outline face. */
#ifndef COP_TEXT_FREETYPE_FACE_H
#define COP_TEXT_FREETYPE_FACE_H

#include <ft2build.h>
#include FT_FREETYPE_H

#include "text/font_table.h"
#include "text/freetype_heap.h"
#include "text/outlines.h"

/* In ems: how much wider an imitated bold makes a stem. And how far an imitated italic leans. */
#define COP_BOLD_WEIGHT (1.0f / 24)
#define COP_ITALIC_SLANT 0.21f

/* FreeType's lengths are in these parts of a pixel. */
enum { COP_SUBPIXELS = 64, COP_FACE_NAME_SIZE = 256 };

typedef struct cop_outlines {
    cop_freetype_heap heap;
    FT_Face face; /* Null from a lack of memory until the next glyph. */
    struct hb_blob_t *blob;
    cop_font_table colr, cpal, svg; /* In the blob. */
    cop_outline_options options;
    cop_variations variations;
    bool varied; /* Its axes are not where `options.index` puts them. */
    char family[COP_FACE_NAME_SIZE], style[COP_FACE_NAME_SIZE];
    bool bold, italic; /* In the file. */
    bool thickened, slanted;
    float size; /* That which the outlines are scaled to, or 0. */
} cop_outlines;

/* The two that rasterise may jump to the heap's `starved`. */

/* In outline_raster.c. */
cop_rasterising cop_outline_glyph_rasterise(const cop_face *face, const cop_raster_request *request,
                                            cop_raster *raster);

/* In color_glyphs.c. */
bool cop_color_glyph_exists(const cop_outlines *self, uint32_t glyph);
cop_rasterising cop_color_glyph_rasterise(const cop_face *face, const cop_raster_request *request, cop_raster *raster);

/* Whether the font has a picture of the glyph in SVG, which the engine cannot draw. */
static inline bool cop_svg_glyph_exists(const cop_outlines *self, uint32_t glyph) {
    cop_font_table list = cop_font_table_follow(self->svg, 2, 4);
    cop_font_table range =
        cop_font_table_search(cop_font_table_from(list, 2), cop_font_table_read(list, 0, 2), 12, glyph);
    return range.size > 0 && glyph <= cop_font_table_read(range, 2, 2);
}

#endif
