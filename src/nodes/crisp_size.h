/* The sizes at which a font of pixels is drawn evenly, for text whose size the engine picks. */
#ifndef COP_NODES_CRISP_SIZE_H
#define COP_NODES_CRISP_SIZE_H

#include <math.h>

#include "text/font.h"

/* The whole multiple of the font's own size that is nearest to `wanted`. For a pixel font that does not tell its own
 * size, `assumed` stands in, unless it is 0. Other fonts get `wanted`, and so does a smooth bitmap font that is far
 * larger, since that shrinks well. */
static inline float cop_crisp_size(const cop_asset *font, float wanted, float assumed) {
    const cop_face *face = &cop_font_data_of(font)->face;
    float unit = face->native_size == 0 && face->info.pixelated ? assumed : face->native_size;
    if (unit == 0 || (!face->info.pixelated && unit > 1.5f * wanted)) {
        return wanted;
    }
    return fmaxf(roundf(wanted / unit), 1) * unit;
}

#endif
