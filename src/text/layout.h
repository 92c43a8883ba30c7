/* A layout: text that has been shaped and broken into lines. It is in the label's units, from the top left corner of
 * its box, and owes nothing to the display. */
#ifndef COP_TEXT_LAYOUT_H
#define COP_TEXT_LAYOUT_H

#include <copra/label.h>

#include "text/font.h"
#include "text/system_fonts.h"

enum { COP_MAX_TEXT_BYTES = 1 << 20 };

/* All that decides a layout, but for the text. The defaults are filled in. */
typedef struct cop_text_style {
    cop_asset *font;
    float size, wrap_width, line_spacing, letter_spacing;
    int32_t max_lines;
    cop_align align;
    cop_text_direction direction;
    char language[COP_LANGUAGE_SIZE];
} cop_text_style;

typedef struct cop_placed_glyph {
    const cop_face *face;
    uint32_t number;
    uint32_t grapheme; /* The first of those that it shows. */
    cop_vec2 pen;      /* From the left end of its line's baseline. */
} cop_placed_glyph;

typedef struct cop_placed_grapheme {
    uint32_t offset;
    float x, width; /* From the left end of its line. */
    bool right_to_left;
    bool in_span; /* Whether `color` counts. */
    cop_color color;
} cop_placed_grapheme;

/* Its glyphs are in order from the left, and its graphemes in the order of the text. */
typedef struct cop_line {
    uint32_t first_glyph, glyph_end;
    uint32_t first_grapheme, grapheme_end;
    float x, width;
    bool right_to_left;
} cop_line;

/* It has at least one line. A grapheme of no width follows the last, for the caret at the end of the text. */
typedef struct cop_layout {
    cop_text_metrics metrics;
    float natural_line_height; /* The font's, without the line spacing. */
    float reach;               /* No ink lies further from its line's baseline, or past the ends of its line. */
    uint32_t glyph_count;
    cop_placed_glyph *glyphs;
    cop_line *lines;
    cop_placed_grapheme *graphemes;
} cop_layout;

typedef struct cop_typesetter cop_typesetter;

/* The layout's arrays are the typesetter's, until its next use. Returns false if memory ran out. */
bool cop_layout_make(cop_typesetter *setter, const char *text, const cop_text_style *style, cop_layout *layout);

/* The index of the grapheme that holds that byte. */
uint32_t cop_layout_grapheme_at(const cop_layout *layout, size_t offset);
/* As the calls for editing in label.h, from the corner of the box. */
cop_rect cop_layout_caret(const cop_layout *layout, size_t offset);
size_t cop_layout_offset_at(const cop_layout *layout, cop_vec2 point);
size_t cop_layout_range_rects(const cop_layout *layout, size_t start, size_t end, cop_rect *rects, size_t capacity);

#endif
