/* The values as JSON. docs/saves.md describes the format, which every later release must read. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "formats/document.h"
#include "formats/encoding.h"
#include "formats/json_writer.h"
#include "storage/names.h"
#include "storage/storage.h"

#define FORMAT_NAME "copra values"
enum { FORMAT_VERSION = 1, ESCAPED_KEY_SIZE = 3 * COP_MAX_KEY + 1 };

typedef struct printer {
    const cop_core *core;
    cop_bytes *text;
} printer;

static bool append(void *user, const char *bytes, size_t size) {
    const printer *self = user;
    uint8_t *room = cop_bytes_extend(self->core, self->text, size);
    return room && memcpy(room, bytes, size);
}

/* A key may hold bytes that are not UTF-8, which JSON has no way to write. So those, and '%', are escaped with '%'. */
static void escape_key(const char *key, char name[ESCAPED_KEY_SIZE]) {
    while (*key) {
        size_t size = cop_character_size(key);
        if (size == 0 || *key == '%') {
            name += cop_escape_byte(*key++, name);
        } else {
            memcpy(name, key, size);
            name += size;
            key += size;
        }
    }
    *name = '\0';
}

static bool is_utf8(const char *text) {
    while (*text && cop_character_size(text) > 0) {
        text += cop_character_size(text);
    }
    return *text == '\0';
}

static void print_pair(cop_json_writer *json, const cop_stored_pair *pair) {
    char name[ESCAPED_KEY_SIZE];
    cop_datum datum = pair->datum;
    escape_key(pair->key, name);
    if (datum.type == COP_STORED_INT) {
        cop_json_integer(json, name, *(const int64_t *)datum.bytes);
    } else if (datum.type == COP_STORED_NUMBER) {
        cop_json_real(json, name, *(const double *)datum.bytes);
    } else if (datum.type == COP_STORED_BOOL) {
        cop_json_bool(json, name, *(const bool *)datum.bytes);
    } else if (datum.type == COP_STORED_TEXT && is_utf8(datum.bytes)) {
        cop_json_text(json, name, datum.bytes);
    } else {
        cop_json_begin_object(json, name, COP_JSON_ONE_LINE);
        cop_json_bytes(json, datum.type == COP_STORED_TEXT ? "text" : "bytes", datum.bytes, datum.size);
        cop_json_end_object(json);
    }
}

bool cop_values_print(const cop_core *core, const cop_pairs *pairs, cop_bytes *text) {
    cop_json_writer json = {append, &(printer){core, text}};
    cop_json_begin_object(&json, NULL, COP_JSON_INDENTED);
    cop_json_text(&json, "format", FORMAT_NAME);
    cop_json_integer(&json, "version", FORMAT_VERSION);
    cop_json_begin_object(&json, "values", COP_JSON_OPEN);
    for (uint32_t i = 0; i < pairs->list.count; i++) {
        print_pair(&json, pairs->list.items[i]);
    }
    cop_json_end_object(&json);
    cop_json_end_object(&json);
    return !json.failed;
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
    case COP_VALUE_STRING: {
        const char *text = cop_value_text(value, "");
        return (cop_datum){COP_STORED_TEXT, text, strlen(text)};
    }
    case COP_VALUE_OBJECT: return read_encoded(value);
    default: cop_value_fail(value, "a value cannot be null or a list"); return (cop_datum){COP_STORED_NOTHING};
    }
}

static void read_pair(cop_core *core, const cop_value *value, cop_pairs *pairs) {
    cop_reading *reading = value->document->reading;
    char key[ESCAPED_KEY_SIZE] = "";
    const char *name = cop_value_name(value);
    if (strlen(name) < sizeof key) {
        memcpy(key, name, strlen(name) + 1);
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
