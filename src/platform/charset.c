/* SDL_iconv is the system's iconv wherever there is one. Windows has code pages instead. */
#include "platform/charset.h"

#include <SDL3/SDL_stdinc.h>

#include "base/utf8.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

static cop_conversion convert(const cop_core *core, const char *charset, const char *text, size_t size,
                              cop_bytes *utf8) {
    if (!cop_conversion_reserve(core, utf8, size)) {
        return COP_CONVERSION_STARVED;
    }
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", charset);
    if (!converter || (size_t)converter == SDL_ICONV_ERROR) {
        return COP_CONVERSION_UNKNOWN_SET;
    }
    size_t unit = SDL_strncasecmp(charset, "UTF-32", 6) == 0 ? 4 : 1 + (SDL_strncasecmp(charset, "UTF-16", 6) == 0);
    char *to = (char *)utf8->items + utf8->count;
    size_t room = size * COP_MOST_UTF8_GROWTH;
    while (size > 0 && room >= COP_UTF8_MAX) {
        SDL_iconv(converter, &text, &size, &to, &room);
        if (size > 0 && room >= COP_UTF8_MAX) {
            uint32_t length = cop_utf8_put(COP_REPLACEMENT_CHARACTER, to);
            to += length;
            room -= length;
            text += COP_MIN(unit, size);
            size -= COP_MIN(unit, size);
        }
    }
    SDL_iconv_close(converter);
    *to = '\0';
    utf8->count = (uint32_t)(to - (char *)utf8->items);
    return size == 0 ? COP_CONVERSION_DONE : COP_CONVERSION_UNKNOWN_SET;
}

cop_conversion cop_convert_to_utf8(const cop_core *core, const char *charset, const void *text, size_t size,
                                   cop_bytes *utf8) {
#ifdef _WIN32
    size_t prefix = SDL_strncasecmp(charset, "windows-", 8) == 0 ? 8 : 2 * (SDL_strncasecmp(charset, "CP", 2) == 0);
    UINT page = prefix > 0 ? (UINT)SDL_atoi(charset + prefix) : 0;
    if (page > 0 && size > 0 && IsValidCodePage(page)) {
        wchar_t *wide = size < INT32_MAX / sizeof *wide ? cop_allocate(core, size * sizeof *wide) : NULL;
        if (!wide) {
            return COP_CONVERSION_STARVED;
        }
        size_t units = (size_t)MultiByteToWideChar(page, 0, text, (int)size, wide, (int)size);
        cop_conversion result = convert(core, "UTF-16LE", (const char *)wide, units * sizeof *wide, utf8);
        cop_free(core, wide, size * sizeof *wide);
        return result;
    }
#endif
    return convert(core, size > 0 ? charset : "UTF-8", text, size, utf8);
}
