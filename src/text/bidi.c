/* Unicode's bidirectional algorithm from FriBidi, or without it the part that plain sentences and numbers need. */
#include "text/bidi.h"

#include <string.h>

enum { FIRST_RIGHT_TO_LEFT = 0x590 };

#ifdef COP_HAS_FRIBIDI
#include <fribidi.h>

static bool resolve(const cop_core *core, const uint32_t *characters, uint32_t count, cop_text_direction direction,
                    cop_bytes *scratch, int8_t *levels, int8_t *base) {
    static const FriBidiParType bases[] = {FRIBIDI_PAR_ON, FRIBIDI_PAR_LTR, FRIBIDI_PAR_RTL};
    if (!cop_array_reserve(core, scratch, count * (sizeof(FriBidiCharType) + sizeof(FriBidiBracketType)))) {
        return false;
    }
    FriBidiCharType *types = (void *)scratch->items;
    FriBidiBracketType *brackets = types + count;
    FriBidiStrIndex length = (FriBidiStrIndex)count;
    FriBidiParType found = bases[direction];
    fribidi_get_bidi_types(characters, length, types);
    fribidi_get_bracket_types(characters, length, types, brackets);
    bool resolved = fribidi_get_par_embedding_levels_ex(types, brackets, length, &found, levels) != 0;
    *base = (int8_t)(found == FRIBIDI_PAR_RTL);
    return resolved;
}

#else
#include <hb.h>

typedef enum strength { NEUTRAL, LEFT, RIGHT, DIGIT } strength;

static strength strength_of(uint32_t character) {
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    hb_script_t script = hb_unicode_script(unicode, character);
    if (hb_unicode_general_category(unicode, character) == HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER) {
        return DIGIT;
    }
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) {
        return NEUTRAL;
    }
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL ? RIGHT : LEFT;
}

static bool resolve(const cop_core *core, const uint32_t *characters, uint32_t count, cop_text_direction direction,
                    cop_bytes *scratch, int8_t *levels, int8_t *base) {
    (void)core, (void)scratch;
    strength given = *base ? RIGHT : LEFT;
    strength own = direction == COP_TEXT_DIRECTION_AUTO ? NEUTRAL : given;
    for (uint32_t i = 0; i < count && own != LEFT && own != RIGHT; i++) {
        own = strength_of(characters[i]);
    }
    own = own == RIGHT ? RIGHT : LEFT;
    *base = (int8_t)(own == RIGHT);
    memset(levels, *base, count);
    strength last = own;
    bool after_digit = false;
    for (uint32_t i = 0, neutrals = 0; i < count; i++) {
        strength found = strength_of(characters[i]);
        if (found == NEUTRAL) {
            neutrals++;
            continue;
        }
        /* A number belongs with the letters before it, and so do the neutrals between two of a side. */
        strength side = found == DIGIT ? last : found;
        int level = side == RIGHT ? 1 : 2 * *base;
        bool separator = found == DIGIT && after_digit && neutrals == 1 && characters[i - 1] != ' ';
        levels[i] = (int8_t)(found == DIGIT && side == RIGHT ? 2 : level);
        if (side == last) {
            memset(levels + i - neutrals, separator ? levels[i] : level, neutrals);
        }
        last = side;
        after_digit = found == DIGIT;
        neutrals = 0;
    }
    return true;
}

#endif

bool cop_bidi_resolve(const cop_core *core, const uint32_t *characters, uint32_t count, cop_text_direction direction,
                      cop_bytes *scratch, int8_t *levels, int8_t *base) {
    *base = (int8_t)(direction == COP_TEXT_DIRECTION_RIGHT_TO_LEFT);
    bool plain = *base == 0;
    for (uint32_t i = 0; i < count && plain; i++) {
        plain = characters[i] < FIRST_RIGHT_TO_LEFT;
    }
    if (plain || count == 0) {
        memset(levels, 0, count);
        return true;
    }
    return resolve(core, characters, count, direction, scratch, levels, base);
}
