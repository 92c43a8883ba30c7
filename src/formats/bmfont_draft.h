/* A BMFont as its file gives it, before its records are checked against each other and its pages are read. */
#ifndef COP_FORMATS_BMFONT_DRAFT_H
#define COP_FORMATS_BMFONT_DRAFT_H

#include "formats/bmfont.h"

/* What a channel of the pages holds. */
typedef enum cop_bmfont_content {
    COP_BMFONT_GLYPH,
    COP_BMFONT_OUTLINE,
    COP_BMFONT_GLYPH_AND_OUTLINE,
    COP_BMFONT_ZERO,
    COP_BMFONT_ONE,
} cop_bmfont_content;

typedef struct cop_bmfont_char {
    cop_bmfont_glyph glyph;
    uint32_t line;
    uint8_t page, channels;
} cop_bmfont_char;

typedef struct cop_bmfont_draft {
    cop_reading *reading;
    const char *path;
    cop_bmfont *font;
    bool has_common, packed, many_distances;
    cop_bmfont_content alpha, red, green, blue;
    struct {
        const char *path;
        uint32_t line;
    } pages[COP_MAX_BMFONT_PAGES];
    COP_ARRAY(cop_bmfont_char) chars;
    COP_ARRAY(cop_bmfont_kerning) kernings;
} cop_bmfont_draft;

/* Fills in the draft from a file in any syntax. */
bool cop_bmfont_parse(cop_bmfont_draft *draft, const cop_file *file);
/* Reads the pages that the chars use, makes sheets of them, and tells each char its sheet. */
bool cop_bmfont_make_sheets(cop_bmfont_draft *draft);

#endif
