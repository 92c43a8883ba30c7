/* The text service: all that an engine keeps for text. A game that shows none never makes it. */
#ifndef COP_TEXT_SERVICE_H
#define COP_TEXT_SERVICE_H

#include "text/block.h"
#include "text/glyphs.h"
#include "text/markup.h"
#include "text/sizes.h"
#include "text/typesetter.h"

enum { COP_HAND_DRAWN_SIZES = 32 };

struct cop_text_service {
    cop_core *core;
    cop_system_fonts system;
    cop_built_in_faces built_in_faces;
    cop_browser_font browser_font;
    cop_missing missing;
    cop_asset *first_default, *chosen_default; /* Held, or null. */
    cop_font chosen_handle;                    /* That named the second. */
    cop_font built_in;
    uint32_t reloads; /* A block that was laid out before the last one may point at faces that are gone. */

    cop_typesetter typesetter;
    cop_marked_text marked;
    void *spare; /* A block's memory, to use again. */
    size_t spare_capacity;

    cop_glyph_cache glyphs;
    cop_block_cache blocks;
    cop_seen_size hand_drawn_sizes[COP_HAND_DRAWN_SIZES];
};

/* As cop_service_obtain and cop_service_require. */
cop_text_service *cop_text_service_obtain(cop_core *core);
cop_text_service *cop_text_service_require(cop_engine engine, const char *call);

/* Null until it has been made. */
static inline cop_text_service *cop_text_service_of(const cop_core *core) {
    return cop_module_of(core->engine.id, COP_MODULE_TEXT);
}

#endif
