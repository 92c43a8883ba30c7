/* Converts text to UTF-8, through SDL or the browser. */
#ifndef COP_PLATFORM_CHARSET_H
#define COP_PLATFORM_CHARSET_H

#include "base/core.h"

typedef enum cop_conversion { COP_CONVERSION_DONE, COP_CONVERSION_UNKNOWN_SET, COP_CONVERSION_STARVED } cop_conversion;

/* Appends the text to `utf8`, with a zero byte behind it that is not counted. What is no character of the set becomes
 * U+FFFD. Every platform knows "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "ISO-8859-1", "windows-1252" and
 * "CP437". It may be called on any thread. */
cop_conversion cop_convert_to_utf8(const cop_core *core, const char *charset, const void *text, size_t size,
                                   cop_bytes *utf8);

/* No byte of any set becomes more UTF-8 than this. */
enum { COP_MOST_UTF8_GROWTH = 4 };

/* For the converters: makes room for what `size` bytes can become, and a zero byte. */
static inline bool cop_conversion_reserve(const cop_core *core, cop_bytes *utf8, size_t size) {
    return size < UINT32_MAX / COP_MOST_UTF8_GROWTH &&
           cop_array_reserve(core, utf8, utf8->count + size * COP_MOST_UTF8_GROWTH + 1);
}

#endif
