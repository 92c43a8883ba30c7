/* Turns a text file into UTF-8 with plain line endings. Nothing is guessed: a file is UTF-8 unless it says otherwise.
 */
#include <string.h>

#include "base/scan.h"
#include "base/utf8.h"
#include "formats/encoding.h"
#include "platform/charset.h"

#define REPLACEMENT "\xEF\xBF\xBD"

enum { DECLARATION_SIZE = 128 };

/* Byte-order marks, and how an XML declaration begins in UTF-16 that has none. */
static const struct {
    const char *start, *charset;
    size_t size, skipped;
} marks[] = {
    {"\xEF\xBB\xBF", NULL, 3, 3},   {"\xFF\xFE\0\0", "UTF-32LE", 4, 4}, {"\0\0\xFE\xFF", "UTF-32BE", 4, 4},
    {"\xFF\xFE", "UTF-16LE", 2, 2}, {"\xFE\xFF", "UTF-16BE", 2, 2},     {"<\0?\0", "UTF-16LE", 4, 0},
    {"\0<\0?", "UTF-16BE", 4, 0},
};

/* The set that an XML declaration names, cut out of a copy in `head`. Null for UTF-8, of which ASCII is a part. A
 * declaration that can be read as ASCII is not in UTF-16, though .NET writes that it is. */
static const char *declared_charset(const cop_file *file, char head[DECLARATION_SIZE]) {
    cop_utf8_copy(head, DECLARATION_SIZE, cop_skip_spaces((const char *)file->bytes));
    head[strcspn(head, ">")] = '\0';
    char *name = strncmp(head, "<?xml", 5) == 0 ? strstr(head, "encoding") : NULL;
    name = name ? strpbrk(name, "\"'") : NULL;
    if (!name) {
        return NULL;
    }
    name++;
    name[strcspn(name, "\"'/")] = '\0';
    bool unicode = cop_lower_case(name[0]) == 'u' && cop_lower_case(name[1]) == 't' && cop_lower_case(name[2]) == 'f';
    bool ascii = cop_same_word(name, "ascii") || cop_same_word(name, "us-ascii");
    return name[0] == '\0' || unicode || ascii ? NULL : name;
}

/* Null for UTF-8. It takes a byte-order mark off `text`. */
static const char *stated_charset(cop_file *text, char head[DECLARATION_SIZE]) {
    for (size_t i = 0; i < COP_COUNT_OF(marks); i++) {
        if (text->size >= marks[i].size && memcmp(text->bytes, marks[i].start, marks[i].size) == 0) {
            text->bytes += marks[i].skipped;
            text->size -= marks[i].skipped;
            return marks[i].charset;
        }
    }
    return declared_charset(text, head);
}

/* Whether it is ASCII with no zero byte, and with no carriage return if those count. */
static bool is_plain(const cop_file *text, bool returns_count) {
    uint8_t odd = 0;
    uint8_t returns = 0;
    for (size_t i = 0; i < text->size; i++) {
        odd |= (uint8_t)(text->bytes[i] >= 0x80) | (uint8_t)(text->bytes[i] == 0);
        returns |= (uint8_t)(text->bytes[i] == '\r');
    }
    return !odd && !(returns && returns_count);
}

static bool convert(cop_reading *reading, const char *charset, const cop_file *file, cop_bytes *utf8) {
    cop_conversion result = cop_convert_to_utf8(reading->core, charset, file->bytes, file->size, utf8);
    if (result == COP_CONVERSION_UNKNOWN_SET) {
        return cop_reading_fail(reading, file->path, 1, "it is saved as %s, which is not read; save it as UTF-8",
                                charset);
    }
    if (result == COP_CONVERSION_STARVED) {
        return cop_reading_fail_memory(reading);
    }
    reading->has_stray_bytes |= strstr((const char *)utf8->items, REPLACEMENT) != NULL;
    return true;
}

/* Copies UTF-8 with "\n" for each line ending, and U+FFFD for each stray byte. */
static bool tidy(cop_reading *reading, const cop_file *text, cop_bytes *tidied) {
    const char *next = (const char *)text->bytes;
    const char *end = next + text->size;
    /* Some tools end a file with zero bytes. */
    while (end > next && end[-1] == '\0') {
        end--;
    }
    uint32_t line = 1;
    for (uint32_t last = 0; next < end;) {
        const char *start = next;
        if (*next == '\0') {
            return cop_reading_fail(reading, text->path, line,
                                    "there is a zero byte, so it is not UTF-8 text; if it is text, save it as UTF-8");
        }
        if (!cop_array_reserve(reading->core, tidied, tidied->count + COP_UTF8_MAX)) {
            return cop_reading_fail_memory(reading);
        }
        uint32_t character = cop_utf8_next(&next);
        reading->has_stray_bytes |= character == COP_REPLACEMENT_CHARACTER && strncmp(start, REPLACEMENT, 3) != 0;
        if (character != '\n' || last != '\r') {
            tidied->count += cop_utf8_put(character == '\r' ? '\n' : character, (char *)tidied->items + tidied->count);
            line += character == '\r' || character == '\n';
        }
        last = character;
    }
    return true;
}

bool cop_decode_text(cop_reading *reading, const cop_file *file, cop_file *text) {
    char head[DECLARATION_SIZE];
    cop_file source = *file;
    const char *charset = stated_charset(&source, head);
    bool declared = source.size == file->size;
    if (charset && declared && is_plain(&source, false)) {
        charset = NULL;
    }
    if (!charset && is_plain(&source, true)) {
        *text = source;
        return true;
    }
    cop_bytes converted = {0};
    cop_bytes tidied = {0};
    bool good = !charset || convert(reading, charset, &source, &converted);
    if (good && charset) {
        source = (cop_file){source.path, converted.items, converted.count};
    }
    good = good && tidy(reading, &source, &tidied);
    cop_array_free(reading->core, &converted);
    if (!good) {
        cop_array_free(reading->core, &tidied);
    }
    good = good && cop_reading_adopt(reading, &tidied);
    *text = good ? (cop_file){source.path, tidied.items, tidied.count} : (cop_file){source.path, (const uint8_t *)""};
    return good;
}

const char *cop_decode_string(cop_reading *reading, const char *charset, const cop_file *bytes) {
    cop_bytes utf8 = {0};
    char *copy = convert(reading, charset, bytes, &utf8) ? cop_reading_scratch(reading, utf8.count + 1, 1) : NULL;
    if (copy) {
        memcpy(copy, utf8.items, utf8.count);
    }
    cop_array_free(reading->core, &utf8);
    return copy ? copy : "";
}

bool cop_check_text(cop_reading *reading, const char *path, uint32_t line, const char *text) {
    enum { SHOWN_BEFORE = 40 };
    const char *stray = reading->has_stray_bytes || reading->has_bad_escapes ? strstr(text, REPLACEMENT) : NULL;
    if (!stray) {
        return true;
    }
    while (stray - text > SHOWN_BEFORE) {
        cop_utf8_next(&text);
    }
    char shown[2 * SHOWN_BEFORE];
    cop_utf8_copy(shown, sizeof shown, text);
    return cop_reading_fail(reading, path, line, "\"%s\" holds %s", shown,
                            reading->has_stray_bytes ? "a byte that is not UTF-8; save the file as UTF-8"
                                                     : "\\u0000 or half of a surrogate pair; delete that escape");
}
