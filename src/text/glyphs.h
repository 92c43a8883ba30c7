/* The glyph cache: rasterised glyphs, as images in the automatic atlas. */
#ifndef COP_TEXT_GLYPHS_H
#define COP_TEXT_GLYPHS_H

#include "text/built_in_font.h"

/* The cache holds about one page of the atlas, or as much more as the last frames have used. */
enum { COP_GLYPH_BUDGET = 3 << 20, COP_GLYPH_PHASES = 3, COP_SIZE_STEPS = 4, COP_RADIUS_STEPS = 8 };

/* All that tells two pictures of one glyph apart. */
typedef struct cop_glyph_style {
    uint16_t size;   /* Pixels an em, in COP_SIZE_STEPS. */
    uint16_t radius; /* Of the outline, in COP_RADIUS_STEPS of a pixel. */
    bool hinted;
    bool phased; /* It comes in COP_GLYPH_PHASES, each a part of a pixel further right. */
} cop_glyph_style;

typedef struct cop_glyph_picture {
    cop_image *image; /* Null if it is blank. */
    int16_t left, top;
    bool colored;
} cop_glyph_picture;

/* A zeroed one, with its first two fields set, is ready. */
typedef struct cop_glyph_cache {
    cop_images *images;
    cop_built_in_faces *built_in; /* For the box that stands for a glyph which cannot be drawn. */
    struct cop_cached_glyph **buckets;
    uint32_t bucket_count, count;
    struct cop_cached_glyph *newest, *oldest;
    size_t pixels;
    cop_raster shape, outline;
} cop_glyph_cache;

/* The picture, or one for each phase. They last until the next frame. Null if memory ran out. */
const cop_glyph_picture *cop_glyph_cache_get(cop_glyph_cache *cache, const cop_face *face, uint32_t glyph,
                                             const cop_glyph_style *style);
/* While the cache is over its budget, lets go of the glyphs that were last used before that frame, oldest first. */
void cop_glyph_cache_trim(cop_glyph_cache *cache, uint64_t frame);
void cop_glyph_cache_free(cop_glyph_cache *cache);

#endif
