/* Has the browser draw a character with the fonts that it will not show to a program. */
#ifndef COP_PLATFORM_WEB_GLYPHS_H
#define COP_PLATFORM_WEB_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

/* glyphs.js reads it as 32-bit words, in this order. */
typedef struct cop_grapheme_order {
    const uint32_t *characters;
    uint32_t count;
    uint32_t emoji, bold, italic;    /* What is not an emoji is white. */
    int32_t width, height, baseline; /* Of the cell. The grapheme is in the middle of its width. */
    void *pixels;                    /* Straight RGBA, in rows of `stride` pixels. */
    int32_t stride;
} cop_grapheme_order;

#ifdef __EMSCRIPTEN__
/* `size` is in pixels an em. Returns false if the browser gives no canvas to draw on. */
bool cop_dom_draw_grapheme(const cop_grapheme_order *order, float size);
#else
static inline bool cop_dom_draw_grapheme(const cop_grapheme_order *order, float size) {
    (void)order, (void)size;
    return false;
}
#endif

#endif
