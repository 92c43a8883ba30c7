/* charset.h in a browser. */
#include "platform/charset.h"

#ifdef __EMSCRIPTEN__

/* In charset.js. Returns how many bytes it wrote, or -1 for a set that it does not know. */
int32_t cop_page_decode(const char *charset, const void *text, size_t size, uint8_t *utf8, size_t room);

cop_conversion cop_convert_to_utf8(const cop_core *core, const char *charset, const void *text, size_t size,
                                   cop_bytes *utf8) {
    if (!cop_conversion_reserve(core, utf8, size)) {
        return COP_CONVERSION_STARVED;
    }
    int32_t written = cop_page_decode(charset, text, size, utf8->items + utf8->count, size * COP_MOST_UTF8_GROWTH);
    utf8->count += (uint32_t)COP_MAX(written, 0);
    utf8->items[utf8->count] = 0;
    return written < 0 ? COP_CONVERSION_UNKNOWN_SET : COP_CONVERSION_DONE;
}

#endif
