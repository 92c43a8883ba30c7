/* Apple's property lists, in XML and in binary. */
#include <math.h>
#include <string.h>

#include "formats/encoding.h"
#include "formats/parsers.h"

static cop_value *convert(cop_document *document, const cop_value *element);

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the XML */
static void convert_children(cop_document *document, const cop_value *element, cop_value *parent) {
    cop_value *last = NULL;
    const cop_value *key = NULL;
    COP_FOR_CHILDREN(child, element) {
        if (child->type != COP_VALUE_OBJECT) {
            continue;
        }
        if (parent->type == COP_VALUE_OBJECT && !key) {
            key = child;
            if (!cop_value_is(key, "key")) {
                cop_value_fail(child, "there is <%.40s> where a <key> should be", child->name);
            }
            continue;
        }
        cop_value *value = document->reading->failed ? NULL : convert(document, child);
        if (!value) {
            return;
        }
        value->name = key ? key->text : "";
        cop_value_append(parent, &last, value);
        key = NULL;
    }
    if (key) {
        cop_value_fail(key, "the key \"%.60s\" has no value", key->text);
    }
}

static cop_value *convert(cop_document *document, const cop_value *element) { /* NOLINT(misc-no-recursion) */
    cop_value *value = cop_value_make(document, COP_VALUE_STRING, element->line);
    cop_file data;
    if (!value) {
        return NULL;
    }
    if (cop_value_is(element, "dict") || cop_value_is(element, "array")) {
        value->type = cop_value_is(element, "dict") ? COP_VALUE_OBJECT : COP_VALUE_ARRAY;
        convert_children(document, element, value);
    } else if (cop_value_is(element, "true") || cop_value_is(element, "false")) {
        value->type = COP_VALUE_BOOL;
        value->number = cop_value_is(element, "true");
    } else if (cop_value_is(element, "data")) {
        cop_decode_base64(document->reading, document->path, element->line, element->text, &data);
        *value = (cop_value){document,
                             "",
                             (const char *)data.bytes,
                             .count = (uint32_t)data.size,
                             .line = element->line,
                             .type = COP_VALUE_DATA};
    } else if (cop_value_is(element, "string") || cop_value_is(element, "date") || cop_value_is(element, "real") ||
               cop_value_is(element, "integer")) {
        /* A number stays text until it is asked for, so that a bad one is reported with its key. */
        value->text = element->text;
    } else {
        cop_value_fail(element, "<%.40s> is no value of a property list", element->name);
    }
    return value;
}

cop_value *cop_plist_from_xml(cop_document *document, const cop_value *root) {
    COP_FOR_CHILDREN(child, root) {
        if (child->type == COP_VALUE_OBJECT) {
            return convert(document, child);
        }
    }
    cop_value_fail(root, "the property list is empty");
    return NULL;
}

enum { HEADER_SIZE = 8, TRAILER_SIZE = 32 };
/* Objects can be shared, so a small file could stand for a tree of any size. Real ones grow some ten times. */
enum { MAX_GROWTH = 256, FREE_BYTES = 1 << 20 };
/* The high half of an object's first byte. */
enum { SIMPLE = 0, INTEGER = 1, REAL = 2, DATE = 3, DATA = 4, ASCII = 5, UTF16 = 6, ARRAY = 10, DICTIONARY = 13 };

typedef struct binary {
    cop_document *document;
    const uint8_t *bytes;
    uint64_t table, object_count; /* Objects lie before the table of their offsets. */
    unsigned offset_size, reference_size;
    uint64_t spent; /* The bytes that the tree has taken so far. */
} binary;

static uint64_t big_endian(const uint8_t *bytes, unsigned size) {
    uint64_t number = 0;
    for (unsigned i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

static bool damaged(const binary *self, const char *how) {
    return cop_reading_fail(self->document->reading, self->document->path, 0, "the binary property list is damaged: %s",
                            how);
}

static bool has_room(const binary *self, uint64_t at, uint64_t count, uint64_t size) {
    return (at <= self->table && count <= (self->table - at) / size) || damaged(self, "an object runs past the end");
}

static bool spend(binary *self, uint64_t size) {
    self->spent += size;
    return self->spent <= COP_MIN(self->table * MAX_GROWTH + FREE_BYTES, COP_MAX_INFLATED_BYTES) ||
           damaged(self, "it repeats its objects without end");
}

/* A length of 15 means that an integer object follows with the real one. */
static bool read_length(const binary *self, uint64_t *at, uint64_t *length) {
    if (*length < 15) {
        return true;
    }
    unsigned size = 1U << (self->bytes[*at] & 3);
    if (!has_room(self, *at + 1, size, 1)) {
        return false;
    }
    *length = big_endian(self->bytes + *at + 1, size);
    *at += 1 + size;
    return true;
}

static void read_number(const binary *self, uint64_t at, bool real, unsigned size, cop_value *value) {
    if (!has_room(self, at, size, 1)) {
        return;
    }
    uint64_t bits = big_endian(self->bytes + at, size);
    uint32_t low_bits = (uint32_t)bits;
    float single;
    memcpy(&single, &low_bits, sizeof single);
    memcpy(&value->number, &bits, sizeof bits);
    value->type = COP_VALUE_NUMBER;
    if (!real) {
        value->number = (double)(int64_t)bits;
    } else if (size == sizeof single) {
        value->number = (double)single;
    }
    if (!isfinite(value->number)) {
        damaged(self, "a number is not finite");
    }
}

static void read_text(binary *self, uint64_t at, uint64_t length, unsigned unit, cop_value *value) {
    if (!has_room(self, at, length, unit) || !spend(self, length * 3)) {
        return;
    }
    cop_file bytes = {self->document->path, self->bytes + at, (size_t)length * unit};
    value->type = COP_VALUE_STRING;
    value->text = cop_decode_string(self->document->reading, unit == 1 ? "UTF-8" : "UTF-16BE", &bytes);
}

static cop_value *read_object(binary *self, uint64_t reference, uint32_t depth);

/* A dictionary has all its keys, and then all its values. */
/* NOLINTNEXTLINE(misc-no-recursion): COP_MAX_DOCUMENT_DEPTH at most, which also ends a cycle */
static void read_children(binary *self, uint64_t at, uint64_t count, uint32_t depth, cop_value *parent) {
    uint64_t size = self->reference_size;
    bool keyed = parent->type == COP_VALUE_OBJECT;
    cop_value *last = NULL;
    if (!has_room(self, at, count, keyed ? 2 * size : size) || !cop_document_check_depth(self->document, depth, 0)) {
        return;
    }
    for (const uint8_t *next = self->bytes + at; parent->count < count; next += size) {
        const cop_value *key = keyed ? read_object(self, big_endian(next, self->reference_size), depth + 1) : NULL;
        cop_value *child =
            read_object(self, big_endian(next + (keyed ? count * size : 0), self->reference_size), depth + 1);
        if (!child || (key && key->type != COP_VALUE_STRING && !damaged(self, "a key is not text"))) {
            return;
        }
        child->name = key ? key->text : "";
        cop_value_append(parent, &last, child);
    }
}

static cop_value *read_object(binary *self, uint64_t reference, uint32_t depth) { /* NOLINT(misc-no-recursion) */
    if (self->document->reading->failed || !(reference < self->object_count || damaged(self, "an object is missing"))) {
        return NULL;
    }
    uint64_t at = big_endian(self->bytes + self->table + reference * self->offset_size, self->offset_size);
    cop_value *value = has_room(self, at, 1, 1) && spend(self, sizeof *value)
                           ? cop_value_make(self->document, COP_VALUE_NULL, 0)
                           : NULL;
    if (!value) {
        return NULL;
    }
    unsigned kind = self->bytes[at] >> 4;
    uint64_t length = self->bytes[at++] & 15;
    if (kind == SIMPLE) {
        value->type = length == 8 || length == 9 ? COP_VALUE_BOOL : COP_VALUE_NULL;
        value->number = length == 9;
    } else if (kind <= DATE) {
        read_number(self, at, kind != INTEGER, 1U << length, value);
    } else if (!read_length(self, &at, &length)) {
        return NULL;
    } else if (kind == DATA && has_room(self, at, length, 1)) {
        value->type = COP_VALUE_DATA;
        value->text = (const char *)self->bytes + at;
        value->count = (uint32_t)length;
    } else if (kind == ASCII || kind == UTF16) {
        read_text(self, at, length, kind == ASCII ? 1 : 2, value);
    } else if (kind == ARRAY || kind == DICTIONARY) {
        value->type = kind == ARRAY ? COP_VALUE_ARRAY : COP_VALUE_OBJECT;
        read_children(self, at, length, depth, value);
    }
    return self->document->reading->failed ? NULL : value;
}

cop_value *cop_plist_parse_binary(cop_document *document, const cop_file *file) {
    binary self = {.document = document, .bytes = file->bytes};
    if (file->size < HEADER_SIZE + TRAILER_SIZE) {
        damaged(&self, "it is cut short");
        return NULL;
    }
    uint64_t end = file->size - TRAILER_SIZE;
    const uint8_t *trailer = file->bytes + end;
    self.offset_size = trailer[6];
    self.reference_size = trailer[7];
    self.object_count = big_endian(trailer + 8, 8);
    self.table = big_endian(trailer + 24, 8);
    if (self.offset_size - 1 >= 8 || self.reference_size - 1 >= 8 || self.table > end ||
        self.object_count > (end - self.table) / self.offset_size) {
        damaged(&self, "its last 32 bytes do not describe it, so it may be cut short");
        return NULL;
    }
    return read_object(&self, big_endian(trailer + 16, 8), 1);
}
