/* Markup: text with tags for colours. */
#ifndef COP_TEXT_MARKUP_H
#define COP_TEXT_MARKUP_H

#include <copra/label.h>

#include "base/core.h"

/* What markup comes to. A zeroed one is ready, and can be used again. */
typedef struct cop_marked_text {
    COP_ARRAY(char) text;
    COP_ARRAY(cop_text_span) spans; /* In order, and never overlapping. */
} cop_marked_text;

/* Returns false if memory ran out. Any text is valid markup. */
bool cop_markup_read(const cop_core *core, const char *markup, cop_marked_text *marked);
void cop_markup_free(const cop_core *core, cop_marked_text *marked);

#endif
