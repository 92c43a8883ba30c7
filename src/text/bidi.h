/* The directions of a paragraph's characters. */
#ifndef COP_TEXT_BIDI_H
#define COP_TEXT_BIDI_H

#include <copra/label.h>

#include "base/core.h"

/* Gives each character its level, which is odd where text runs right to left, and the paragraph's own in `base`.
 * `scratch` is room to use again. Returns false if memory ran out. */
bool cop_bidi_resolve(const cop_core *core, const uint32_t *characters, uint32_t count, cop_text_direction direction,
                      cop_bytes *scratch, int8_t *levels, int8_t *base);

#endif
