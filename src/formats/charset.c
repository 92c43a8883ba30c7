/* Finds out how a text file was saved, and turns it into UTF-8. */
#include <string.h>

#include "base/scan.h"
#include "base/utf8.h"
#include "formats/encoding.h"

typedef struct charset {
    size_t unit; /* In bytes. */
    bool big_endian;
    size_t mark; /* The size of the byte-order mark. */
} charset;

/* Without a mark, the zero bytes of a first ASCII character tell. */
static charset sniff(const uint8_t *bytes, size_t size) {
    if (size >= 4 && bytes[2] == 0 && bytes[3] == 0 && bytes[0] != 0) {
        return (charset){4, false, bytes[0] == 0xFF && bytes[1] == 0xFE ? 4 : 0};
    }
    if (size >= 4 && bytes[0] == 0 && bytes[1] == 0) {
        return (charset){4, true, bytes[2] == 0xFE && bytes[3] == 0xFF ? 4 : 0};
    }
    if (size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] == 0xFE && bytes[1] == 0xFF))) {
        return (charset){2, bytes[0] == 0xFE, 2};
    }
    if (size >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return (charset){2, bytes[0] == 0, 0};
    }
    return (charset){1, false, size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0};
}

static uint32_t read_unit(const uint8_t **next, charset set) {
    uint32_t unit = 0;
    for (size_t i = 0; i < set.unit; i++) {
        unit = unit << 8 | (*next)[set.big_endian ? i : set.unit - 1 - i];
    }
    *next += set.unit;
    return unit;
}

static uint32_t read_wide(const uint8_t **next, const uint8_t *end, charset set) {
    uint32_t character = read_unit(next, set);
    if (character >= 0xD800 && character < 0xDC00 && *next + set.unit <= end) {
        const uint8_t *after = *next;
        uint32_t low = read_unit(&after, set);
        if (low >= 0xDC00 && low < 0xE000) {
            *next = after;
            return 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
        }
    }
    return character;
}

/* A byte that begins no UTF-8 sequence stands for itself in Windows-1252. */
static uint32_t read_narrow(const uint8_t **next) {
    static const uint16_t from_0x80[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178,
    };
    const char *after = (const char *)*next;
    uint32_t character = cop_utf8_next(&after);
    if (character != COP_REPLACEMENT_CHARACTER || strncmp((const char *)*next, "\xEF\xBF\xBD", 3) == 0) {
        *next = (const uint8_t *)after;
        return character;
    }
    uint8_t byte = *(*next)++;
    return byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static bool is_plain(const uint8_t *bytes, size_t size) {
    uint8_t odd = 0;
    for (size_t i = 0; i < size; i++) {
        odd |= (uint8_t)(bytes[i] >= 0x80) | (uint8_t)(bytes[i] == 0) | (uint8_t)(bytes[i] == '\r');
    }
    return !odd;
}

static bool is_utf8(const cop_file *text) {
    for (const char *next = (const char *)text->bytes; *next;) {
        const char *start = next;
        if (cop_utf8_next(&next) == COP_REPLACEMENT_CHARACTER && strncmp(start, "\xEF\xBF\xBD", 3) != 0) {
            return false;
        }
    }
    return true;
}

/* XML that names another character set, and uses it, would be misread as Windows-1252. */
static bool check_declaration(cop_reading *reading, const cop_file *text) {
    static const char *const known[] = {"utf-8",  "utf8",  "us-ascii",     "iso-8859-1",
                                        "latin1", "ascii", "windows-1252", "cp1252"};
    char head[128];
    cop_utf8_copy(head, sizeof head, cop_skip_spaces((const char *)text->bytes));
    head[strcspn(head, ">")] = '\0';
    char *name = strncmp(head, "<?xml", 5) == 0 ? strstr(head, "encoding") : NULL;
    name = name ? strpbrk(name, "\"'") : NULL;
    if (!name) {
        return true;
    }
    name++;
    name[strcspn(name, "\"'")] = '\0';
    for (size_t i = 0; i < COP_COUNT_OF(known); i++) {
        if (cop_same_word(name, known[i])) {
            return true;
        }
    }
    return is_utf8(text) ||
           cop_reading_fail(reading, text->path, 1, "it is saved as %s, which is not read; save it as UTF-8", name);
}

bool cop_decode_text(cop_reading *reading, const cop_file *file, cop_file *text) {
    charset set = sniff(file->bytes, file->size);
    const uint8_t *next = file->bytes + set.mark;
    const uint8_t *end = file->bytes + file->size;
    *text = (cop_file){file->path, next, (size_t)(end - next)};
    if (set.unit == 1 && is_plain(text->bytes, text->size)) {
        return true;
    }
    bool readable = set.unit > 1 || check_declaration(reading, text);
    *text = (cop_file){file->path, (const uint8_t *)"", 0};
    if (!readable) {
        return false;
    }
    /* Some tools end a file with zero bytes. */
    while (end - next >= (ptrdiff_t)set.unit && memcmp(end - set.unit, "\0\0\0\0", set.unit) == 0) {
        end -= set.unit;
    }
    cop_bytes utf8 = {0};
    uint32_t line = 1;
    for (uint32_t last = 0; next + set.unit <= end;) {
        uint32_t character = set.unit == 1 ? read_narrow(&next) : read_wide(&next, end, set);
        if (character == 0 || !cop_array_reserve(reading->core, &utf8, utf8.count + COP_UTF8_MAX)) {
            cop_array_free(reading->core, &utf8);
            return character ? cop_reading_fail_memory(reading)
                             : cop_reading_fail(reading, file->path, line, "there is a zero byte, so it is not text");
        }
        if (character != '\n' || last != '\r') {
            utf8.count += cop_utf8_put(character == '\r' ? '\n' : character, (char *)utf8.items + utf8.count);
            line += character == '\r' || character == '\n';
        }
        last = character;
    }
    if (!cop_reading_adopt(reading, &utf8)) {
        return false;
    }
    *text = (cop_file){file->path, utf8.items, utf8.count};
    return true;
}
