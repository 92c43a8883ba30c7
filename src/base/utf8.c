/* Decodes UTF-8, refusing overlong forms and surrogates. */
#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

uint32_t cop_utf8_next(const char **text) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (uint8_t)(*text)[0];
    (*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0 || lead > 0xF4) {
        return COP_REPLACEMENT_CHARACTER;
    }
    unsigned following = 1U + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> following);
    for (unsigned i = 0; i < following; i++) {
        uint32_t byte = (uint8_t)(*text)[0];
        if ((byte & 0xC0) != 0x80) {
            return COP_REPLACEMENT_CHARACTER;
        }
        character = character << 6 | (byte & 0x3F);
        (*text)++;
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    bool valid = character >= smallest[following] && character <= 0x10FFFF && !surrogate;
    return valid ? character : COP_REPLACEMENT_CHARACTER;
}

void cop_utf8_copy(char *to, size_t size, const char *text) {
    size_t length = 0;
    for (const char *next = text; *next;) {
        cop_utf8_next(&next);
        if ((size_t)(next - text) >= size) {
            break;
        }
        length = (size_t)(next - text);
    }
    memcpy(to, text, length);
    to[length] = '\0';
}
