/* Fonts as assets: a face, and where to look for what it lacks. */
#ifndef COP_TEXT_FONT_H
#define COP_TEXT_FONT_H

#include "assets/asset.h"
#include "text/face.h"

enum { COP_MAX_FALLBACKS = 32 };

typedef struct cop_font_data {
    cop_face face;
    bool bold, italic; /* The style of the faces that fill in for it. */
    bool uses_system;  /* The built-in font and the system's fill in, after its fallbacks. */
    uint32_t fallback_count;
    cop_asset *fallbacks[COP_MAX_FALLBACKS]; /* Held. Each is followed by its own. */
} cop_font_data;

extern const cop_asset_kind cop_font_kind;

static inline const cop_font_data *cop_font_data_of(const cop_asset *font) {
    return font->content->data;
}

/* The engine's default font. Null if memory ran out. It reports nothing. */
cop_asset *cop_default_font(cop_core *core);

#endif
