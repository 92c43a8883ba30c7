/* The working state of a layout, which is kept from one to the next so that they ask for no memory. Analysis
 * (analysis.c) divides the text and picks faces, shaping (shaping.c) sets one line, and layout.c picks the lines. */
#ifndef COP_TEXT_TYPESETTER_H
#define COP_TEXT_TYPESETTER_H

#include "text/bidi.h"
#include "text/browser_font.h"
#include "text/built_in_font.h"
#include "text/layout.h"
#include "text/missing.h"

/* What is known of a grapheme before it is placed. */
typedef struct cop_unit {
    const cop_face *face;
    uint32_t first_character;
    uint32_t script; /* HarfBuzz's tag. */
    float estimate;  /* Its width in the unbroken paragraph. */
    int8_t level;
    bool missing;   /* No face has it. */
    bool may_break; /* A line may start with it. */
    uint32_t glyph; /* If its face is the browser's. */
} cop_unit;

/* Graphemes that are shaped together. */
typedef struct cop_text_run {
    uint32_t first, end;
    int8_t level;
} cop_text_run;

/* A zeroed one, with its first five fields set, is ready. */
struct cop_typesetter {
    cop_core *core;
    cop_system_fonts *system;
    cop_built_in_faces *built_in;
    cop_browser_font *browser;
    cop_missing *missing;

    const cop_text_style *style;
    bool starved;
    struct hb_buffer_t *buffer;
    COP_ARRAY(uint32_t) characters;
    COP_ARRAY(cop_unit) units; /* One for each of `graphemes`. Past the count, there is room for a suffix. */
    COP_ARRAY(cop_text_run) runs;
    COP_ARRAY(int8_t) levels;
    cop_bidi bidi;
    cop_bytes scratch;

    COP_ARRAY(cop_placed_grapheme) graphemes;
    COP_ARRAY(cop_placed_glyph) glyphs;
    COP_ARRAY(cop_line) lines;
};

typedef struct cop_paragraph {
    uint32_t first, end; /* Graphemes. That at `end` is its newline, or the end of the text. */
    int8_t level;
} cop_paragraph;

/* Fills in the characters, and a unit and a grapheme for each grapheme and for the end. */
bool cop_typesetter_divide(cop_typesetter *setter, const char *text);
/* Finds the paragraph that starts at `first`, and gives its units their levels, scripts and faces. */
cop_paragraph cop_typesetter_analyse(cop_typesetter *setter, uint32_t first);
/* Sets `may_break` in its units. */
void cop_typesetter_find_breaks(cop_typesetter *setter, const cop_paragraph *paragraph);
/* Makes graphemes past the end of the text for a hyphen or an ellipsis, as a paragraph of that level. */
cop_paragraph cop_typesetter_make_suffix(cop_typesetter *setter, bool ellipsis, int8_t level);

/* Adds the glyphs of those graphemes and places the graphemes, from `x` rightwards. Returns where they end. */
float cop_typesetter_shape(cop_typesetter *setter, uint32_t first, uint32_t end, float x);
void cop_typesetter_free(cop_typesetter *setter);

static inline uint32_t cop_unit_character(const cop_typesetter *setter, uint32_t unit) {
    return setter->characters.items[setter->units.items[unit].first_character];
}

#endif
