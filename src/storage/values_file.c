/* The values as JSON. docs/saves.md describes the format, which every later release must read. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/scan.h"
#include "formats/document.h"
#include "formats/encoding.h"
#include "storage/names.h"
#include "storage/storage.h"

#define FORMAT_NAME "copra values"
enum { FORMAT_VERSION = 1 };

typedef struct printer {
    const cop_core *core;
    cop_bytes *json;
    bool failed;
} printer;

static void print_bytes(printer *self, const char *bytes, size_t size) {
    uint8_t *room = self->failed ? NULL : cop_bytes_extend(self->core, self->json, size);
    self->failed = !room;
    if (room) {
        memcpy(room, bytes, size);
    }
}

static void print(printer *self, const char *text) {
    print_bytes(self, text, strlen(text));
}

/* A key may hold bytes that are not UTF-8, which JSON has no way to write. So those, and '%', are escaped with '%'. */
static void print_string(printer *self, const char *text, bool is_key) {
    print(self, "\"");
    for (size_t size; *text; text += COP_MAX(size, 1)) {
        char escape[] = "\\u0000";
        size = cop_character_size(text);
        if (size == 0 || (is_key && *text == '%')) {
            print_bytes(self, escape, cop_escape_byte(*text, escape));
        } else if (*text == '"' || *text == '\\' || *text == '\n') {
            escape[1] = (char)(*text == '\n' ? 'n' : *text);
            print_bytes(self, escape, 2);
        } else if ((uint8_t)*text < ' ') {
            escape[4] = (char)('0' + *text / 16);
            escape[5] = "0123456789abcdef"[*text % 16];
            print(self, escape);
        } else {
            print_bytes(self, text, size);
        }
    }
    print(self, "\"");
}

static void print_base64(printer *self, const char *opening, const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    print(self, opening);
    for (size_t i = 0; i < size; i += 3) {
        size_t count = COP_MIN(size - i, 3);
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t byte = 0; byte < count; byte++) {
            bits |= (uint32_t)bytes[i + byte] << (16 - 8 * byte);
        }
        for (size_t digit = 0; digit <= count; digit++) {
            group[digit] = digits[bits >> (18 - 6 * digit) & 0x3F];
        }
        print(self, group);
    }
    print(self, "\"}");
}

/* With as few digits as give the same number back, and always in a form that is no integer's. */
static void print_number(printer *self, double number) {
    char text[32];
    double again = 0;
    bool exact = false;
    for (int digits = 15; digits <= 17 && !exact; digits++) {
        cop_format(text, sizeof text, "%.*g", digits, number);
        exact = cop_parse_number(text, &again) && again == number;
    }
    self->failed |= !exact;
    print(self, text);
    if (!strpbrk(text, ".e")) {
        print(self, ".0");
    }
}

static bool is_utf8(const char *text) {
    while (*text && cop_character_size(text) > 0) {
        text += cop_character_size(text);
    }
    return *text == '\0';
}

static void print_datum(printer *self, cop_datum datum) {
    if (datum.type == COP_STORED_INT) {
        char text[32];
        self->failed |= cop_format(text, sizeof text, "%" PRId64, *(const int64_t *)datum.bytes) < 0;
        print(self, text);
    } else if (datum.type == COP_STORED_NUMBER) {
        print_number(self, *(const double *)datum.bytes);
    } else if (datum.type == COP_STORED_BOOL) {
        print(self, *(const bool *)datum.bytes ? "true" : "false");
    } else if (datum.type == COP_STORED_TEXT && is_utf8(datum.bytes)) {
        print_string(self, datum.bytes, false);
    } else {
        print_base64(self, datum.type == COP_STORED_TEXT ? "{\"text\": \"" : "{\"bytes\": \"", datum.bytes, datum.size);
    }
}

bool cop_values_print(const cop_core *core, const cop_pairs *pairs, cop_bytes *json) {
    printer self = {core, json};
    print(&self, "{\n  \"format\": \"" FORMAT_NAME "\",\n  \"version\": ");
    print_datum(&self, (cop_datum){COP_STORED_INT, &(int64_t){FORMAT_VERSION}});
    print(&self, ",\n  \"values\": {");
    for (uint32_t i = 0; i < pairs->list.count; i++) {
        print(&self, i == 0 ? "\n    " : ",\n    ");
        print_string(&self, pairs->list.items[i]->key, true);
        print(&self, ": ");
        print_datum(&self, pairs->list.items[i]->datum);
    }
    print(&self, "\n  }\n}\n");
    return !self.failed;
}

typedef union scalar {
    int64_t integer;
    bool truth;
} scalar;

static cop_datum read_encoded(const cop_value *value) {
    const cop_value *inner = value->count == 1 ? value->first : NULL;
    bool is_text = cop_value_is(inner, "text");
    cop_file decoded = {0};
    if (!inner || inner->type != COP_VALUE_STRING || !(is_text || cop_value_is(inner, "bytes"))) {
        cop_value_fail(value, "the value is neither bytes nor text");
    } else if (cop_decode_base64(value->document->reading, value->document->path, value->line, inner->text, &decoded) &&
               is_text && memchr(decoded.bytes, 0, decoded.size)) {
        cop_value_fail(value, "the text holds a zero byte");
    }
    return (cop_datum){is_text ? COP_STORED_TEXT : COP_STORED_BYTES, decoded.bytes, decoded.size};
}

static cop_datum read_datum(const cop_value *value, scalar *room) {
    if (value->type == COP_VALUE_NUMBER && strpbrk(value->text, ".eE")) {
        return (cop_datum){COP_STORED_NUMBER, &value->number, sizeof value->number};
    }
    switch (value->type) {
    case COP_VALUE_NUMBER:
        /* From its digits, as a double holds only 53 bits. */
        errno = 0;
        room->integer = strtoll(value->text, NULL, 10);
        if (errno != 0) {
            cop_value_fail(value, "the integer does not fit in 64 bits");
        }
        return (cop_datum){COP_STORED_INT, &room->integer, sizeof room->integer};
    case COP_VALUE_BOOL:
        room->truth = value->number != 0;
        return (cop_datum){COP_STORED_BOOL, &room->truth, sizeof room->truth};
    case COP_VALUE_STRING: return (cop_datum){COP_STORED_TEXT, value->text, strlen(value->text)};
    case COP_VALUE_OBJECT: return read_encoded(value);
    default: cop_value_fail(value, "a value cannot be null or a list"); return (cop_datum){COP_STORED_NOTHING};
    }
}

static void read_pair(cop_core *core, const cop_value *value, cop_pairs *pairs) {
    cop_reading *reading = value->document->reading;
    char key[3 * COP_MAX_KEY + 1] = "";
    if (strlen(value->name) < sizeof key) {
        memcpy(key, value->name, strlen(value->name) + 1);
        cop_unescape(key);
    }
    scalar room;
    cop_datum datum = read_datum(value, &room);
    if (key[0] == '\0' || strlen(key) > COP_MAX_KEY || !cop_pairs_have_room(pairs, key, datum.size)) {
        cop_value_fail(value, "the key is empty or too long, or the values are over the limits");
    }
    if (!reading->failed && !cop_pairs_put(core, pairs, key, datum)) {
        cop_reading_fail_memory(reading);
    }
}

/* Returns the file's version. */
static int64_t read_root(cop_core *core, const cop_value *root, cop_pairs *pairs) {
    if (root->document->syntax != COP_SYNTAX_JSON || strcmp(cop_get_text(root, "format", ""), FORMAT_NAME) != 0) {
        cop_value_fail(root, "it is not a file of Copra's values");
        return 0;
    }
    int64_t version = cop_value_integer(cop_value_require(root, "version"), 1, INT32_MAX, 0);
    const cop_value *values =
        version == FORMAT_VERSION ? cop_value_expect(cop_value_require(root, "values"), COP_VALUE_OBJECT) : NULL;
    for (const cop_value *value = cop_value_first(values); value && !root->document->reading->failed;
         value = value->next) {
        read_pair(core, value, pairs);
    }
    return version;
}

cop_save_status cop_values_parse(cop_core *core, const cop_file *file, void *pairs, cop_cause *cause) {
    cop_reading reading = cop_reading_begin(core, (cop_source){0});
    const cop_value *root = cop_document_parse(&reading, file);
    int64_t version = root ? read_root(core, root, pairs) : 0;
    cop_save_status status = COP_SAVE_OK;
    if (version > FORMAT_VERSION) {
        status = COP_SAVE_NEWER;
        cop_cause_set(cause, "%s is of format %d, from a newer version, and is left as it is; update the game",
                      file->path, (int)version);
    } else if (reading.failed) {
        /* A good file must not be set aside for want of memory. */
        status = reading.starved ? COP_SAVE_FAILED : COP_SAVE_DAMAGED;
        *cause = reading.cause;
        if (status == COP_SAVE_FAILED) {
            cop_cause_set(cause, "cannot read %s: out of memory", file->path);
        }
        cop_pairs_free(core, pairs);
    }
    cop_reading_end(&reading);
    return status;
}
