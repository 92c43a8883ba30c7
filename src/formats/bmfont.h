/* BMFont files, as text, XML, JSON or binary, with their pages. */
#ifndef COP_FORMATS_BMFONT_H
#define COP_FORMATS_BMFONT_H

#include "formats/reading.h"

enum { COP_MAX_BMFONT_PAGES = 256, COP_MAX_BMFONT_GLYPHS = 1 << 20, COP_MAX_BMFONT_KERNINGS = 1 << 22 };

/* The id of the glyph that stands for any missing character. */
#define COP_BMFONT_MISSING UINT32_MAX

/* Lengths are in the pages' pixels. */
typedef struct cop_bmfont_glyph {
    uint32_t character;
    uint16_t x, y, width, height;
    cop_vec2 offset; /* Of its top left corner, from the pen at the top of the line. */
    float advance;
    uint32_t sheet;
} cop_bmfont_glyph;

typedef struct cop_bmfont_kerning {
    uint64_t pair; /* The first character, and then the second. */
    float amount;
} cop_bmfont_kerning;

/* A page, or one channel of a packed page. */
typedef struct cop_bmfont_sheet {
    cop_bitmap bitmap;    /* Its pixels last only until the reading ends. A distance field's are opaque. */
    const uint8_t *alpha; /* Kept, to make outlines from. Null for a distance field. */
} cop_bmfont_sheet;

typedef struct cop_bmfont {
    const char *format, *family;
    bool bold, italic, smooth;
    float size, line_height, base;
    float distance_range; /* 0 unless the pages are distance fields. */
    uint32_t page_count, sheet_count, glyph_count, kerning_count;
    cop_bmfont_sheet *sheets;
    cop_bmfont_glyph *glyphs;     /* By character. */
    cop_bmfont_kerning *kernings; /* By pair. */
} cop_bmfont;

/* A `distance_range` other than 0 says that the pages are distance fields, whatever the file says. */
bool cop_bmfont_read(cop_reading *reading, const cop_file *file, float distance_range, cop_bmfont *font);

/* Null if the font has none. */
const cop_bmfont_glyph *cop_bmfont_find(const cop_bmfont *font, uint32_t character);
float cop_bmfont_kerning_of(const cop_bmfont *font, uint32_t first, uint32_t second);

#endif
