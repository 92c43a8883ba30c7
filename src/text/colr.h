/* Reads the COLR table, of versions 0 and 1, which builds a colour glyph as a graph of paints.
 *
 * FreeType has calls for this, but Debian builds it without those for version 1, and their units differ between its
 * releases. A variable font gives the paints of its default instance. */
#ifndef COP_TEXT_COLR_H
#define COP_TEXT_COLR_H

#include "text/font_table.h"
#include "text/paint.h"

typedef enum cop_colr_kind {
    COP_COLR_UNKNOWN,
    COP_COLR_LAYERS,      /* `count` paints from `first`, each over the last. */
    COP_COLR_FLAT_LAYERS, /* The same in version 0, where each is a shape in one colour. */
    COP_COLR_SOLID,       /* `entry` of the palette, at `alpha`. */
    COP_COLR_GRADIENT,    /* `gradient`, with `count` stops. */
    COP_COLR_SHAPE,       /* `child`, inside the outline of `glyph`. */
    COP_COLR_GLYPH,       /* All of another colour glyph. */
    COP_COLR_TRANSFORM,   /* `child`, moved by `transform`. */
    COP_COLR_COMPOSITE,   /* `child` on `backdrop`, by `mode`. */
} cop_colr_kind;

/* One paint. Lengths are in the font's units, with y running up. */
typedef struct cop_colr_paint {
    cop_colr_kind kind;
    uint32_t first, count;
    uint32_t glyph, entry, mode;
    float alpha;
    cop_font_table child, backdrop;
    cop_transform transform;
    cop_glyph_gradient gradient; /* Without its stops. */
    cop_font_table stops;
    size_t stop_size;
} cop_colr_paint;

/* The palette entry that stands for the text's own colour. */
enum { COP_COLR_FOREGROUND = 0xFFFF };

/* The root of a glyph's graph, or an unknown paint if it has none. */
cop_colr_paint cop_colr_root(cop_font_table colr, uint32_t glyph);
/* Whether the glyph is confined to a box. */
bool cop_colr_clip_box(cop_font_table colr, uint32_t glyph, cop_rect *box);

cop_colr_paint cop_colr_read(cop_font_table paint);
cop_colr_paint cop_colr_layer(cop_font_table colr, uint32_t index);
/* A solid paint, with the `glyph` that it fills. */
cop_colr_paint cop_colr_flat_layer(cop_font_table colr, uint32_t index);
/* A gradient's stop as a solid paint, and its offset. */
cop_colr_paint cop_colr_stop(const cop_colr_paint *gradient, uint32_t index, float *offset);
/* The colour of a solid paint, from the first palette of a CPAL table. The foreground is white. */
cop_paint_color cop_colr_color(cop_font_table cpal, const cop_colr_paint *solid);

#endif
