/* The directions of a paragraph's characters. */
#ifndef COP_TEXT_BIDI_H
#define COP_TEXT_BIDI_H

#include <copra/label.h>

#include "base/core.h"

/* Room that is used again. A zeroed one is ready. */
typedef struct cop_bidi {
    struct UBiDi *resolver;
    COP_ARRAY(uint16_t) utf16;
} cop_bidi;

/* Gives each character its level, which is odd where text runs right to left, and the paragraph's own in `base`.
 * Returns false if memory ran out. */
bool cop_bidi_resolve(const cop_core *core, cop_bidi *bidi, const uint32_t *characters, uint32_t count,
                      cop_text_direction direction, int8_t *levels, int8_t *base);
void cop_bidi_free(const cop_core *core, cop_bidi *bidi);

#endif
