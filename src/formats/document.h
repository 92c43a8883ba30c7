/* XML, JSON and property lists as one kind of tree, in which every value knows its file and its line.
 *
 * A tree lasts until its reading ends. Every function takes null for a value that is not there. A getter that finds the
 * wrong thing fails the reading, and gives its fallback. */
#ifndef COP_FORMATS_DOCUMENT_H
#define COP_FORMATS_DOCUMENT_H

#include "formats/reading.h"

enum { COP_MAX_DOCUMENT_DEPTH = 256, COP_MAX_DOCUMENT_VALUES = 1 << 23, COP_MAX_DOCUMENT_NUMBERS = 1 << 27 };

typedef enum cop_syntax { COP_SYNTAX_OTHER, COP_SYNTAX_XML, COP_SYNTAX_JSON, COP_SYNTAX_PLIST } cop_syntax;

typedef enum cop_value_type {
    COP_VALUE_NULL,
    COP_VALUE_BOOL,    /* `number` */
    COP_VALUE_NUMBER,  /* `number`, and `text` as it was written, if it was. */
    COP_VALUE_STRING,  /* `text`. An XML attribute is one. */
    COP_VALUE_DATA,    /* `count` bytes at `text`, from a property list. */
    COP_VALUE_NUMBERS, /* `count` of `numbers`: a JSON array of one or more numbers and nothing else. */
    COP_VALUE_ARRAY,
    COP_VALUE_OBJECT, /* Also an XML element: its attributes and then its elements, and its own `text`. */
} cop_value_type;

typedef struct cop_document {
    cop_reading *reading;
    const char *path;
    cop_syntax syntax;
    uint32_t values;
    const char *const *skipped; /* See cop_document_skim. May be null. */
} cop_document;

typedef struct cop_value {
    cop_document *document;
    const char *name; /* Its key, tag or attribute's name, or "". */
    const char *text; /* UTF-8, and never null. */
    union {
        double number;
        const double *numbers;
        const char *start; /* Of a JSON object, in the decoded text. */
    };
    struct cop_value *first, *next; /* Its children, and its siblings, in the file's order. */
    uint32_t count;                 /* Of children, unless the type says otherwise. */
    uint32_t line;                  /* From 1, or 0 in a binary file. */
    cop_value_type type;
} cop_value;

/* Goes by the first bytes. A property list in XML counts as XML here. */
cop_syntax cop_document_sniff(const cop_file *file);
/* Parses any of the three, in any encoding. An XML file whose root is <plist> becomes what the list holds. Null if the
 * reading has failed. */
const cop_value *cop_document_parse(cop_reading *reading, const cop_file *file);
const cop_value *cop_document_read(cop_reading *reading, const char *path);
/* As cop_document_parse, but in JSON the lists with any of these names come empty, and are passed over quickly with no
 * checks. A null ends the names. */
const cop_value *cop_document_skim(cop_reading *reading, const cop_file *file, const char *const *skipped);

/* A JSON object's text, kept to be parsed by another reading. */
typedef struct cop_excerpt {
    const char *path;
    const char *text; /* It may go on past the object. */
    uint32_t line;
    bool has_stray_bytes;
} cop_excerpt;

/* `path` and `text` are lasting copies of the object's. */
static inline cop_excerpt cop_excerpt_of(const cop_value *object, const char *path, const char *text) {
    return (cop_excerpt){path, text, object->line, object->document->reading->has_stray_bytes};
}
/* `skipped` is as above. */
const cop_value *cop_excerpt_parse(cop_reading *reading, const cop_excerpt *excerpt, const char *const *skipped);

/* Fails the reading at the value's line. Returns false. With a null value, the reading must have failed already. */
bool cop_value_fail(const cop_value *value, const char *format, ...) COP_PRINTF(2, 3);

#define COP_FOR_CHILDREN(child, parent) \
    for (const cop_value *child = cop_value_first(parent); child; child = child->next) /* NOLINT(bugprone-macro-*) */

static inline const cop_value *cop_value_first(const cop_value *parent) {
    return parent ? parent->first : NULL;
}

/* The first child of that name. One whose value is JSON's null counts as absent. */
const cop_value *cop_value_get(const cop_value *parent, const char *name);
/* The same, and a failure if `parent` is there and the child is not. */
const cop_value *cop_value_require(const cop_value *parent, const char *name);
/* `value` if it is null or has that type, and otherwise null and a failure. */
const cop_value *cop_value_expect(const cop_value *value, cop_value_type type);
bool cop_value_is(const cop_value *value, const char *name);

/* Its name, for a key that the game will see. A stray byte in it is a failure. */
const char *cop_value_name(const cop_value *value);

/* These read text that holds a number or a truth as that, and the other way round. A stray byte is a failure. */
const char *cop_value_text(const cop_value *value, const char *fallback);
bool cop_value_bool(const cop_value *value, bool fallback);
double cop_value_number(const cop_value *value, double fallback);
/* It must lie within a float's range. */
float cop_value_float(const cop_value *value, float fallback);
/* It must be whole, and from `low` to `high`. */
int64_t cop_value_integer(const cop_value *value, int64_t low, int64_t high, int64_t fallback);

/* The same for the child of that name. */

static inline const char *cop_get_text(const cop_value *parent, const char *name, const char *fallback) {
    return cop_value_text(cop_value_get(parent, name), fallback);
}

static inline bool cop_get_bool(const cop_value *parent, const char *name, bool fallback) {
    return cop_value_bool(cop_value_get(parent, name), fallback);
}

static inline float cop_get_float(const cop_value *parent, const char *name, float fallback) {
    return cop_value_float(cop_value_get(parent, name), fallback);
}

static inline int32_t cop_get_int(const cop_value *parent, const char *name, int32_t low, int32_t high,
                                  int32_t fallback) {
    return (int32_t)cop_value_integer(cop_value_get(parent, name), low, high, fallback);
}

#endif
