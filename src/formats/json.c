/* JSON, as RFC 8259 has it, and with the trailing commas and comments that hand edits leave.
 *
 * cJSON would not do: its values do not know their lines, each parse writes a global, so loading threads would race,
 * and a large map's tiles would take 64 bytes each. */
#include <string.h>

#include "base/scan.h"
#include "base/utf8.h"
#include "formats/parsers.h"

typedef struct parser {
    cop_document *document;
    cop_reading *reading;
    const char *next;
    uint32_t line;
    size_t numbers; /* In lists of them, so far. */
} parser;

static bool fail(parser *self, const char *wanted) {
    char found[COP_UTF8_MAX + 1] = "";
    const char *next = self->next;
    if (*next == '\0') {
        return cop_reading_fail(self->reading, self->document->path, self->line,
                                "the JSON is not valid: the file ends where %s should be", wanted);
    }
    cop_utf8_put(*next == '\n' ? ' ' : cop_utf8_next(&next), found);
    return cop_reading_fail(self->reading, self->document->path, self->line,
                            "the JSON is not valid: there is '%s' where %s should be", found, wanted);
}

static void skip_blank(parser *self) {
    for (;;) {
        const char *end = cop_skip_spaces(self->next);
        if (end[0] == '/' && end[1] == '/') {
            end += strcspn(end, "\n");
        } else if (end[0] == '/' && end[1] == '*') {
            const char *close = strstr(end + 2, "*/");
            end = close ? close + 2 : end + strlen(end);
        }
        if (end == self->next) {
            return;
        }
        for (; self->next < end; self->next++) {
            self->line += *self->next == '\n';
        }
    }
}

static bool take(parser *self, char c) {
    skip_blank(self);
    bool found = *self->next == c;
    self->next += found;
    return found;
}

static bool read_hex(parser *self, uint32_t *unit) {
    *unit = 0;
    for (int i = 0; i < 4; i++, self->next++) {
        if (cop_hex_digit(*self->next) < 0) {
            return fail(self, "a hexadecimal digit");
        }
        *unit = *unit << 4 | (uint32_t)cop_hex_digit(*self->next);
    }
    return true;
}

/* After the backslash. */
static bool read_escape(parser *self, uint32_t *character) {
    static const char letters[] = "\"\\/bfnrt";
    const char *letter = *self->next ? strchr(letters, *self->next) : NULL;
    if (letter) {
        self->next++;
        *character = (uint8_t) "\"\\/\b\f\n\r\t"[letter - letters];
        return true;
    }
    if (*self->next != 'u') {
        return fail(self, "an escape, such as \\\\ for a backslash,");
    }
    self->next++;
    uint32_t low = 0;
    if (!read_hex(self, character)) {
        return false;
    }
    if (*character >= 0xD800 && *character < 0xDC00 && self->next[0] == '\\' && self->next[1] == 'u') {
        parser ahead = *self;
        ahead.next += 2;
        if (read_hex(&ahead, &low) && low >= 0xDC00 && low < 0xE000) {
            *character = 0x10000 + ((*character - 0xD800) << 10) + (low - 0xDC00);
            *self = ahead;
        }
    }
    if (*character == 0 || (*character >= 0xD800 && *character < 0xE000)) {
        *character = COP_REPLACEMENT_CHARACTER;
        self->reading->has_bad_escapes = true;
    }
    return true;
}

/* After the opening quote. An escape is never shorter than what it stands for. */
static const char *read_string(parser *self) {
    const char *end = self->next;
    while (*end && *end != '"' && *end != '\n') {
        end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
    }
    char *text = cop_reading_scratch(self->reading, (size_t)(end - self->next) + 1, 1);
    for (char *to = text; text && self->next < end;) {
        uint32_t character = 0;
        if (*self->next++ != '\\') {
            *to++ = self->next[-1];
        } else if (read_escape(self, &character)) {
            to += cop_utf8_put(character, to);
        } else {
            return NULL;
        }
    }
    if (text && *self->next != '"') {
        fail(self, "the closing quote");
        return NULL;
    }
    self->next++;
    return text;
}

/* Goes through an array of numbers and nothing else, and returns how many there are, or else 0. */
static uint32_t scan_numbers(parser *self, double *numbers) {
    uint32_t count = 0;
    do {
        double number;
        skip_blank(self);
        if (!cop_scan_number(&self->next, &number)) {
            return take(self, ']') ? count : 0;
        }
        if (numbers) {
            numbers[count] = number;
        }
        count++;
    } while (take(self, ','));
    return take(self, ']') ? count : 0;
}

static bool read_numbers(parser *self, cop_value *array) {
    parser ahead = *self;
    uint32_t count = scan_numbers(&ahead, NULL);
    self->numbers += count;
    if (self->numbers > COP_MAX_DOCUMENT_NUMBERS) {
        cop_value_fail(array, "it has more than the limit of %d numbers", COP_MAX_DOCUMENT_NUMBERS);
        return true;
    }
    double *numbers = count ? cop_reading_scratch(self->reading, count, sizeof *numbers) : NULL;
    if (numbers) {
        array->type = COP_VALUE_NUMBERS;
        array->count = scan_numbers(self, numbers);
        array->numbers = numbers;
    }
    return count > 0;
}

static bool is_skipped(parser *self, const char *name) {
    for (const char *const *skipped = self->document->skipped; skipped && *skipped; skipped++) {
        if (name[0] == **skipped && strcmp(name, *skipped) == 0) {
            return take(self, '[');
        }
    }
    return false;
}

/* After the opening bracket. It looks only at brackets, strings and comments. */
static cop_value *skip_list(parser *self) {
    cop_value *list = cop_value_make(self->document, COP_VALUE_ARRAY, self->line);
    bool in_string = false;
    for (size_t open = 1; open > 0;) {
        const char *at = self->next;
        if (*at == '\0' || (in_string && *at == '\n')) {
            fail(self, in_string ? "the closing quote" : "']'");
            return NULL;
        }
        if (in_string) {
            in_string = *at != '"';
            self->next += *at == '\\' && at[1] != '\0';
        } else if (*at == '/' && (at[1] == '/' || at[1] == '*')) {
            skip_blank(self);
            continue;
        } else {
            in_string = *at == '"';
            open = open + (*at == '[') - (*at == ']');
            self->line += *at == '\n';
        }
        self->next++;
    }
    return list;
}

static cop_value *read_value(parser *self, uint32_t depth);

/* NOLINTNEXTLINE(misc-no-recursion): COP_MAX_DOCUMENT_DEPTH at most */
static bool read_children(parser *self, cop_value *parent, uint32_t depth) {
    char close = parent->type == COP_VALUE_OBJECT ? '}' : ']';
    cop_value *last = NULL;
    do {
        const char *name = "";
        if (take(self, close)) {
            return true;
        }
        if (parent->type == COP_VALUE_OBJECT) {
            if (!take(self, '"')) {
                return fail(self, "a name in double quotes");
            }
            name = read_string(self);
            if (!name || !(take(self, ':') || fail(self, "a colon"))) {
                return false;
            }
        }
        cop_value *child = is_skipped(self, name) ? skip_list(self) : read_value(self, depth + 1);
        if (!child) {
            return false;
        }
        child->name = name;
        cop_value_append(parent, &last, child);
    } while (take(self, ','));
    return take(self, close) || fail(self, close == '}' ? "a comma or '}'" : "a comma or ']'");
}

static bool read_word(parser *self, const char *word) {
    bool found = strncmp(self->next, word, strlen(word)) == 0;
    self->next += found ? strlen(word) : 0;
    return found;
}

static cop_value *read_value(parser *self, uint32_t depth) { /* NOLINT(misc-no-recursion): as above */
    skip_blank(self);
    cop_value *value = cop_value_make(self->document, COP_VALUE_NULL, self->line);
    const char *start = self->next;
    if (!value) {
        return NULL;
    }
    if (take(self, '{') || take(self, '[')) {
        value->type = *start == '{' ? COP_VALUE_OBJECT : COP_VALUE_ARRAY;
        value->start = *start == '{' ? start : NULL;
        if (cop_document_check_depth(self->document, depth, self->line) &&
            !(*start == '[' && read_numbers(self, value))) {
            read_children(self, value, depth);
        }
    } else if (take(self, '"')) {
        value->type = COP_VALUE_STRING;
        value->text = read_string(self);
    } else if (read_word(self, "true") || read_word(self, "false")) {
        value->type = COP_VALUE_BOOL;
        value->number = *start == 't';
    } else if (cop_scan_number(&self->next, &value->number)) {
        value->type = COP_VALUE_NUMBER;
        value->text =
            cop_arena_string(self->reading->core, &self->reading->scratch, start, (size_t)(self->next - start));
    } else if (!read_word(self, "null")) {
        fail(self, "a value");
    }
    if (!value->text) {
        cop_reading_fail_memory(self->reading);
    }
    return self->reading->failed ? NULL : value;
}

cop_value *cop_json_parse(cop_document *document, const cop_file *text) {
    parser self = {document, document->reading, (const char *)text->bytes, 1};
    cop_value *root = read_value(&self, 1);
    if (root) {
        skip_blank(&self);
    }
    return root && (*self.next == '\0' || fail(&self, "the end of the file")) ? root : NULL;
}

const cop_value *cop_excerpt_parse(cop_reading *reading, const cop_excerpt *excerpt, const char *const *skipped) {
    cop_document *document = reading->failed ? NULL : cop_reading_scratch(reading, 1, sizeof *document);
    if (!document) {
        return NULL;
    }
    *document = (cop_document){reading, excerpt->path, COP_SYNTAX_JSON, 0, skipped};
    reading->has_stray_bytes |= excerpt->has_stray_bytes;
    return read_value(&(parser){document, reading, excerpt->text, excerpt->line}, 1);
}
