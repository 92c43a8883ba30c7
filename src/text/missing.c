/* Keeps the characters that showed as boxes until the main thread can give notice of them. */
#include "text/missing.h"

#include <hb.h>
#include <inttypes.h>

#include "platform/web/page.h"

static hb_script_t script_of(uint32_t character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

void cop_missing_add(cop_missing *missing, uint32_t character) {
    hb_script_t script = script_of(character);
    for (uint32_t i = 0; i < missing->count; i++) {
        if (script_of(missing->characters[i]) == script) {
            return;
        }
    }
    if (missing->count < COP_MAX_MISSING_SCRIPTS) {
        missing->characters[missing->count++] = character;
    }
}

void cop_missing_tell(cop_missing *missing, const cop_core *core) {
    while (missing->told < missing->count) {
        cop_notice(core, "no font has U+%04" PRIX32 ", so it shows as a box, as may others of its script; %s",
                   missing->characters[missing->told++],
                   COP_IS_WEB ? "add one that does to the font's `fallbacks`, or to COPRA_WEB_FONTS"
                              : "add one that does to the font's `fallbacks`");
    }
}
