/* Numbers the graphemes that a browser can draw for us, and gives each its cell. */
#include "text/browser_font.h"

#include <hb.h>
#include <math.h>
#include <string.h>

#include "platform/web/glyphs.h"
#include "platform/web/page.h"
#include "text/segments.h"

/* A glyph's number is its character, or counts sequences from the end of Unicode. Its style is in the bits above. */
enum { FIRST_SEQUENCE = 0x110000, MAX_SEQUENCES = 1024, EMOJI = 1 << 21, BOLD = 1 << 22, ITALIC = 1 << 23 };
enum { FIRST_REGIONAL_INDICATOR = 0x1F1E6, LAST_REGIONAL_INDICATOR = 0x1F1FF };

/* The cell, in ems. Emoji fonts draw wider than an em, and the browser narrows what would not fit. */
#define EMOJI_WIDTH 1.25f
#define ASCENT 1.0f
#define DESCENT 0.3f

static bool is_emoji(const uint32_t *characters, uint32_t count) {
    bool is_flag = characters[0] >= FIRST_REGIONAL_INDICATOR && characters[0] <= LAST_REGIONAL_INDICATOR;
    return is_flag || (cop_is_pictograph(characters[0]) && (count == 1 || characters[1] != COP_TEXT_SELECTOR));
}

static bool stands_alone(uint32_t character) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA ||
           script == HB_SCRIPT_HANGUL || script == HB_SCRIPT_BOPOMOFO ||
           (script == HB_SCRIPT_COMMON && !cop_is_invisible(character)) ||
           /* An input method gives full-width Latin letters too. */
           (script == HB_SCRIPT_LATIN && character >= 0xFF21 && character <= 0xFF5A);
}

/* Past the limits, a sequence shows as its first character. Returns 0 if memory ran out. */
static uint32_t number_of(cop_browser_font *font, const uint32_t *characters, uint32_t count) {
    if (count == 1 || count > COP_MAX_SEQUENCE_LENGTH) {
        return characters[0];
    }
    cop_sequence wanted = {.count = count};
    memcpy(wanted.characters, characters, count * sizeof *characters);
    for (uint32_t i = 0; i < font->sequences.count; i++) {
        if (memcmp(&font->sequences.items[i], &wanted, sizeof wanted) == 0) {
            return FIRST_SEQUENCE + i;
        }
    }
    if (font->sequences.count == MAX_SEQUENCES) {
        return characters[0];
    }
    return cop_array_push(font->core, &font->sequences, wanted) ? FIRST_SEQUENCE + font->sequences.count - 1 : 0;
}

bool cop_browser_font_find(cop_browser_font *font, const uint32_t *characters, uint32_t count, bool bold, bool italic,
                           uint32_t *glyph) {
    bool emoji = is_emoji(characters, count);
    *glyph = 0;
    if (!COP_IS_WEB || !(emoji || stands_alone(characters[0]))) {
        return true;
    }
    if (!font->face.browser) {
        font->face = (cop_face){.info = {COP_FONT_OUTLINE, .has_color = true},
                                .serial = cop_next_generation(font->core),
                                .reach = ASCENT + DESCENT,
                                .from_system = true,
                                .browser = font};
    }
    uint32_t number = number_of(font, characters, count);
    uint32_t style = emoji ? EMOJI : (bold ? BOLD : 0U) | (italic ? ITALIC : 0U);
    *glyph = number ? number | style : 0;
    return number != 0;
}

float cop_browser_font_advance(uint32_t glyph) {
    return glyph & EMOJI ? EMOJI_WIDTH : 1;
}

cop_rasterising cop_browser_font_rasterise(const cop_browser_font *font, const cop_raster_request *request,
                                           cop_raster *raster) {
    uint32_t glyph = request->glyph;
    uint32_t number = glyph & (EMOJI - 1);
    cop_sequence shown =
        number < FIRST_SEQUENCE ? (cop_sequence){1, {number}} : font->sequences.items[number - FIRST_SEQUENCE];
    float above = ceilf(ASCENT * request->size);
    cop_rect cell = {0, -above, ceilf(cop_browser_font_advance(glyph) * request->size),
                     above + ceilf(DESCENT * request->size)};
    if (!cop_raster_fits(cell)) {
        return COP_RASTER_IMPOSSIBLE;
    }
    if (!cop_raster_begin(raster, 0, (int32_t)cell.y, (int32_t)cell.width, (int32_t)cell.height)) {
        return COP_RASTER_STARVED;
    }
    raster->colored = glyph & EMOJI;
    cop_grapheme_order order = {
        .characters = shown.characters,
        .count = shown.count,
        .emoji = glyph & EMOJI,
        .bold = glyph & BOLD,
        .italic = glyph & ITALIC,
        .width = (int32_t)cell.width,
        .height = (int32_t)cell.height,
        .baseline = (int32_t)above,
        .pixels = cop_raster_row(raster, 0),
        .stride = raster->width,
    };
    return cop_dom_draw_grapheme(&order, request->size) ? COP_RASTERISED : COP_RASTER_IMPOSSIBLE;
}

void cop_browser_font_free(cop_browser_font *font) {
    cop_array_free(font->core, &font->sequences);
}
