/* The picture of one glyph, on its way to the atlas. */
#ifndef COP_TEXT_RASTER_H
#define COP_TEXT_RASTER_H

#include "formats/bitmap.h"

/* In pixels. A glyph that would be larger, with its outline, than any driver's textures cannot be drawn. */
enum { COP_MAX_OUTLINE_RADIUS = 32, COP_MAX_RASTER_SIZE = 2048 - 2 * COP_MAX_OUTLINE_RADIUS - 8 };

/* Straight alpha, with a clear pixel all round. A zeroed one, with its core set, is ready, and can be used again. */
typedef struct cop_raster {
    const cop_core *core;
    COP_ARRAY(cop_color) pixels;
    int32_t width, height; /* With the margin, or 0 for a blank glyph. */
    int32_t left, top;     /* Of the margin's corner, from the pen on the baseline. */
    bool colored;          /* Otherwise it is white. */
} cop_raster;

typedef enum cop_rasterising {
    COP_RASTERISED,
    COP_RASTER_IMPOSSIBLE, /* The glyph is damaged, too large, or in a form that the engine cannot draw. */
    COP_RASTER_STARVED,
} cop_rasterising;

/* Whether ink of those bounds, in pixels from the pen, is small enough and near enough. */
bool cop_raster_fits(cop_rect bounds);
/* Makes clear room for ink of those bounds. Returns false if memory ran out. */
bool cop_raster_begin(cop_raster *raster, int32_t left, int32_t top, int32_t width, int32_t height);
/* The shape of `from`, grown by `radius` all round. With `hard`, each pixel is on or off. */
bool cop_raster_thicken(cop_raster *raster, const cop_raster *from, float radius, bool hard);
void cop_raster_free(cop_raster *raster);

/* A row of the ink, inside the margin. */
static inline cop_color *cop_raster_row(const cop_raster *raster, int32_t y) {
    return raster->pixels.items + (size_t)(y + 1) * (size_t)raster->width + 1;
}

static inline cop_bitmap cop_raster_bitmap(const cop_raster *raster) {
    return (cop_bitmap){raster->width, raster->height, raster->pixels.items};
}

#endif
