/* Converts text to UTF-8, through SDL. */
#ifndef COP_PLATFORM_CHARSET_H
#define COP_PLATFORM_CHARSET_H

#include "base/core.h"

typedef enum cop_conversion { COP_CONVERSION_DONE, COP_CONVERSION_UNKNOWN_SET, COP_CONVERSION_STARVED } cop_conversion;

/* Appends the text to `utf8`, with a zero byte behind it that is not counted. What is no character of the set becomes
 * U+FFFD. Every platform knows "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "ISO-8859-1", "windows-1252" and
 * "CP437". It may be called on any thread. */
cop_conversion cop_convert_to_utf8(const cop_core *core, const char *charset, const void *text, size_t size,
                                   cop_bytes *utf8);

#endif
