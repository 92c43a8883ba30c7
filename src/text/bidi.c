/* Unicode's bidirectional algorithm, from ICU. */
#include "text/bidi.h"

#include <hb.h>
#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/utf16.h>

enum { FIRST_RIGHT_TO_LEFT = 0x590 };
/* ICU looks through all the brackets that are still open at each mark of punctuation. So it is shown only this many
 * opening brackets of a paragraph, and the rest count as other punctuation. */
enum { MAX_BRACKETS = 1024 };

static bool write_utf16(const cop_core *core, cop_bidi *bidi, const uint32_t *characters, uint32_t count) {
    if (!cop_array_reserve(core, &bidi->utf16, 2 * (size_t)count)) {
        return false;
    }
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    uint32_t brackets = 0;
    bidi->utf16.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool opens =
            hb_unicode_general_category(unicode, characters[i]) == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION;
        uint32_t character = opens && ++brackets > MAX_BRACKETS ? '!' : characters[i];
        U16_APPEND_UNSAFE(bidi->utf16.items, bidi->utf16.count, character);
    }
    return true;
}

bool cop_bidi_resolve(const cop_core *core, cop_bidi *bidi, const uint32_t *characters, uint32_t count,
                      cop_text_direction direction, int8_t *levels, int8_t *base) {
    static const UBiDiLevel bases[] = {UBIDI_DEFAULT_LTR, UBIDI_LTR, UBIDI_RTL};
    *base = (int8_t)(direction == COP_TEXT_DIRECTION_RIGHT_TO_LEFT);
    bool plain = *base == 0;
    for (uint32_t i = 0; i < count && plain; i++) {
        plain = characters[i] < FIRST_RIGHT_TO_LEFT;
    }
    if (plain || count == 0) {
        memset(levels, 0, count);
        return true;
    }
    bidi->resolver = bidi->resolver ? bidi->resolver : ubidi_open();
    if (!bidi->resolver || !write_utf16(core, bidi, characters, count)) {
        return false;
    }
    UErrorCode error = U_ZERO_ERROR;
    ubidi_setPara(bidi->resolver, bidi->utf16.items, (int32_t)bidi->utf16.count, bases[direction], NULL, &error);
    const UBiDiLevel *found = ubidi_getLevels(bidi->resolver, &error);
    if (U_FAILURE(error)) {
        return false;
    }
    for (uint32_t i = 0; i < count; found += U16_LENGTH(characters[i]), i++) {
        levels[i] = (int8_t)*found;
    }
    *base = (int8_t)ubidi_getParaLevel(bidi->resolver);
    return true;
}

void cop_bidi_free(const cop_core *core, cop_bidi *bidi) {
    ubidi_close(bidi->resolver);
    cop_array_free(core, &bidi->utf16);
}
