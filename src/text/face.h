/* A face: one set of glyphs, of any type, with no fallbacks. */
#ifndef COP_TEXT_FACE_H
#define COP_TEXT_FACE_H

#include <copra/font.h>

#include "assets/images.h"
#include "formats/bmfont.h"
#include "text/raster.h"

enum { COP_DEFAULT_FONT_SIZE = 24 };

/* A glyph's number is FreeType's, its index in the BMFont, or as browser_font.h gives it. */
typedef struct cop_face {
    cop_font_info info;
    uint32_t serial;   /* No other face of the engine has had it. */
    float reach;       /* In ems: no ink lies further from the pen, either across or down. */
    float native_size; /* The size at which one of its pixels is one unit. 0 if it has no pixels, or they are not known.
                        */
    bool from_system;
    uint64_t identity; /* Of an outline face: a hash of its file and its options, the same on every machine. */

    struct cop_outlines *outlines;
    struct hb_font_t *shaper;
    float units_per_em;  /* Of the shaper, or a BMFont's pixels. */
    float extra_advance; /* In ems, for a face that is thickened. */

    cop_bmfont bitmap;
    cop_image **sheets;

    const struct cop_browser_font *browser; /* Of the one face that a browser draws. */
} cop_face;

/* How to rasterise a glyph. */
typedef struct cop_raster_request {
    uint32_t glyph;
    float size;  /* Pixels an em. A BMFont has only its own. */
    float shift; /* To either side, by less than a pixel. */
    bool hinted;
} cop_raster_request;

/* For a face whose `bitmap` has been read. `density` is its pixels a unit. */
void cop_face_describe_bitmap(cop_face *face, float density, bool pixelated);

bool cop_face_has(const cop_face *face, uint32_t character);
cop_rasterising cop_face_rasterise(const cop_face *face, const cop_raster_request *request, cop_raster *raster);

#endif
