/* Where text divides into graphemes and paragraphs, and the classes of character that layout asks about. */
#ifndef COP_TEXT_SEGMENTS_H
#define COP_TEXT_SEGMENTS_H

#include <stdbool.h>
#include <stdint.h>

enum { COP_SOFT_HYPHEN = 0xAD, COP_TEXT_SELECTOR = 0xFE0E, COP_EMOJI_SELECTOR = 0xFE0F };

/* No writing has a longer grapheme. One that is longer, such as a letter under a pile of accents, is divided. */
enum { COP_MAX_GRAPHEME_CHARACTERS = 64 };

/* The end of the grapheme that starts at `text`, which is not the terminator. */
const char *cop_grapheme_end(const char *text);

bool cop_ends_paragraph(uint32_t character);
/* A space that may hang past the end of a line. */
bool cop_is_breaking_space(uint32_t character);
/* Any space, which a font need have no glyph for. */
bool cop_is_blank(uint32_t character);
/* A control, joiner, direction mark or selector: it has no picture of its own. */
bool cop_is_invisible(uint32_t character);
bool cop_is_pictograph(uint32_t character);

#endif
