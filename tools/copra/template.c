/* Fills in the starter's blanks. A folder's name can hold anything, and must stay text in C, CMake and Lua. */
#include "template.h"

#include <stdbool.h>
#include <string.h>

typedef void (*quote_fn)(FILE *out, const char *text);

static void quote_for_c(FILE *out, const char *text) {
    for (const char *next = text; *next; next++) {
        bool could_be_trigraph = *next == '?' && next > text && next[-1] == '?';
        if (*next == '"' || *next == '\\' || could_be_trigraph) {
            fputc('\\', out);
        }
        fputc(*next, out);
    }
}

/* Inside quotes a semicolon stands for itself. */
static void quote_for_cmake(FILE *out, const char *text) {
    for (const char *next = text; *next; next++) {
        if (strchr("\"\\$", *next)) {
            fputc('\\', out);
        }
        fputc(*next, out);
    }
}

static void quote_for_lua(FILE *out, const char *text) {
    for (const char *next = text; *next; next++) {
        if (*next == '"' || *next == '\\') {
            fputc('\\', out);
        }
        fputc(*next, out);
    }
}

static quote_fn quoting_of(const char *name) {
    const char *extension = strrchr(name, '.');
    if (extension && strcmp(extension, ".c") == 0) {
        return quote_for_c;
    }
    if (strcmp(name, "main.lua") == 0) {
        return quote_for_lua;
    }
    bool is_cmake = strcmp(name, "CMakeLists.txt") == 0 || (extension && strcmp(extension, ".cmake") == 0);
    return is_cmake ? quote_for_cmake : NULL;
}

/* Returns the length of the blank that `text` starts with, or 0. */
static size_t fill_blank(FILE *out, const unsigned char *text, size_t size, const blanks *values, quote_fn quote) {
    const struct {
        const char *mark, *value;
    } table[] = {{"@TITLE@", values->title},
                 {"@SAVE_NAME@", values->save_name},
                 {"@VERSION@", values->version},
                 {"@COMMIT@", values->commit},
                 {"@PACKAGE@", values->package}};
    for (size_t i = 0; i < sizeof table / sizeof table[0]; i++) {
        size_t length = strlen(table[i].mark);
        if (length <= size && memcmp(text, table[i].mark, length) == 0) {
            quote(out, table[i].value);
            return length;
        }
    }
    return 0;
}

void write_template(FILE *out, const embedded_file *file, const blanks *values) {
    quote_fn quote = values ? quoting_of(file->name) : NULL;
    for (size_t at = 0; at < file->size;) {
        size_t filled = quote ? fill_blank(out, file->bytes + at, file->size - at, values, quote) : 0;
        if (filled == 0) {
            fputc(file->bytes[at++], out);
        }
        at += filled;
    }
}

/* The length of the well-formed character that `text` starts with, or 0. */
static size_t character_length(const unsigned char *text) {
    unsigned first = text[0];
    if (first < 0x80) {
        return 1;
    }
    if (first < 0xC2 || first > 0xF4) {
        return 0;
    }
    /* The narrower ranges shut out overlong forms, surrogates and all beyond U+10FFFF. */
    unsigned low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
    unsigned high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
    size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    for (size_t i = 1; i < length; i++, low = 0x80, high = 0xBF) {
        if (text[i] < low || text[i] > high) {
            return 0;
        }
    }
    return length;
}

void make_printable(char *text) {
    for (unsigned char *next = (unsigned char *)text; *next;) {
        size_t length = character_length(next);
        if (length == 0) {
            *next = '?';
        } else if (*next < ' ' || *next == 0x7F) {
            *next = ' ';
        }
        next += length ? length : 1;
    }
}
