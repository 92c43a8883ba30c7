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

uint32_t cop_utf8_put(uint32_t character, char *to) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    if (character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF)) {
        character = COP_REPLACEMENT_CHARACTER;
    }
    uint32_t following = (uint32_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    to[0] = (char)(leads[following] | character >> 6 * following);
    for (uint32_t i = 1; i <= following; i++) {
        to[i] = (char)(0x80 | (character >> 6 * (following - i) & 0x3F));
    }
    return following + 1;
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
    memmove(to, text, length);
    to[length] = '\0';
}
