/* Picks a document's parser, and reads values out of its tree. */
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/format.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "formats/encoding.h"
#include "formats/parsers.h"

enum { NUMBER_SIZE = 32, SHOWN_TEXT = 48 };

cop_value *cop_value_make(cop_document *document, cop_value_type type, uint32_t line) {
    if (document->values++ >= COP_MAX_DOCUMENT_VALUES) {
        cop_reading_fail(document->reading, document->path, line, "it has more than the limit of %d values",
                         COP_MAX_DOCUMENT_VALUES);
        return NULL;
    }
    cop_value *value = cop_reading_scratch(document->reading, 1, sizeof *value);
    if (value) {
        *value = (cop_value){.document = document, .name = "", .text = "", .line = line, .type = type};
    }
    return value;
}

bool cop_document_check_depth(cop_document *document, uint32_t depth, uint32_t line) {
    return depth <= COP_MAX_DOCUMENT_DEPTH ||
           cop_reading_fail(document->reading, document->path, line, "it nests deeper than the limit of %d",
                            COP_MAX_DOCUMENT_DEPTH);
}

/* Steps past one character, if it is ASCII. In UTF-16 and UTF-32, zero bytes come between those. 0 at the end. */
static uint8_t take_byte(const cop_file *file, size_t *at) {
    while (*at < file->size && file->bytes[*at] == 0) {
        ++*at;
    }
    return *at < file->size ? file->bytes[(*at)++] : 0;
}

/* After a slash. Returns whether it began a comment. */
static bool skip_comment(const cop_file *file, size_t *at) {
    uint8_t kind = take_byte(file, at);
    for (uint8_t last = 0, byte; (kind == '/' || kind == '*') && (byte = take_byte(file, at)) != 0; last = byte) {
        if (kind == '/' ? byte == '\n' || byte == '\r' : last == '*' && byte == '/') {
            return true;
        }
    }
    return false;
}

cop_syntax cop_document_sniff(const cop_file *file) {
    if (file->size >= 6 && memcmp(file->bytes, "bplist", 6) == 0) {
        return COP_SYNTAX_PLIST;
    }
    for (size_t at = 0;;) {
        uint8_t byte = take_byte(file, &at);
        bool in_mark = at <= 4 && (byte == 0xEF || byte == 0xBB || byte == 0xBF || byte >= 0xFE);
        if (byte == '<') {
            return COP_SYNTAX_XML;
        }
        if (!in_mark && !cop_is_space((char)byte) && !(byte == '/' && skip_comment(file, &at))) {
            return byte == '{' || byte == '[' ? COP_SYNTAX_JSON : COP_SYNTAX_OTHER;
        }
    }
}

static const char *describe_other(const cop_file *file) {
    if (file->size == 0) {
        return "the file is empty";
    }
    return strncmp((const char *)file->bytes, "version https://git-lfs", 23) == 0
               ? "it is a Git LFS pointer and not the file; run \"git lfs pull\""
               : "it is not XML, JSON or a property list";
}

const cop_value *cop_document_skim(cop_reading *reading, const cop_file *file, const char *const *skipped) {
    cop_document *document = reading->failed ? NULL : cop_reading_scratch(reading, 1, sizeof *document);
    if (!document) {
        return NULL;
    }
    *document = (cop_document){reading, file->path, cop_document_sniff(file), 0, skipped};
    const cop_value *root = NULL;
    cop_file text;
    if (document->syntax == COP_SYNTAX_OTHER) {
        cop_reading_fail(reading, file->path, file->size > 0, "%s", describe_other(file));
    } else if (document->syntax == COP_SYNTAX_PLIST) {
        root = cop_plist_parse_binary(document, file);
    } else if (cop_decode_text(reading, file, &text)) {
        root = (document->syntax == COP_SYNTAX_XML ? cop_xml_parse : cop_json_parse)(document, &text);
    }
    if (document->syntax == COP_SYNTAX_XML && cop_value_is(root, "plist")) {
        document->syntax = COP_SYNTAX_PLIST;
        root = cop_plist_from_xml(document, root);
    }
    return reading->failed ? NULL : root;
}

const cop_value *cop_document_parse(cop_reading *reading, const cop_file *file) {
    return cop_document_skim(reading, file, NULL);
}

const cop_value *cop_document_read(cop_reading *reading, const char *path) {
    cop_file file;
    return cop_reading_file(reading, path, &file) ? cop_document_parse(reading, &file) : NULL;
}

bool cop_value_fail(const cop_value *value, const char *format, ...) {
    if (value) {
        va_list arguments;
        va_start(arguments, format);
        cop_reading_vfail(value->document->reading, value->document->path, value->line, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool cop_value_is(const cop_value *value, const char *name) {
    return value && strcmp(value->name, name) == 0;
}

const cop_value *cop_value_get(const cop_value *parent, const char *name) {
    COP_FOR_CHILDREN(child, parent) {
        if (child->name[0] == name[0] && strcmp(child->name, name) == 0) {
            return child->type == COP_VALUE_NULL ? NULL : child;
        }
    }
    return NULL;
}

const cop_value *cop_value_require(const cop_value *parent, const char *name) {
    const cop_value *child = cop_value_get(parent, name);
    if (parent && !child && parent->name[0] != '\0') {
        cop_value_fail(parent, "\"%.60s\" has no \"%s\"", parent->name, name);
    } else if (!child) {
        cop_value_fail(parent, "\"%s\" is missing", name);
    }
    return child;
}

static const char *const type_names[] = {
    [COP_VALUE_NULL] = "null",    [COP_VALUE_BOOL] = "true or false", [COP_VALUE_NUMBER] = "a number",
    [COP_VALUE_STRING] = "text",  [COP_VALUE_DATA] = "data",          [COP_VALUE_NUMBERS] = "a list of numbers",
    [COP_VALUE_ARRAY] = "a list", [COP_VALUE_OBJECT] = "an object",
};

static void fail_for_wanting(const cop_value *value, const char *wanted) {
    char shown[SHOWN_TEXT];
    const char *quote = value->type == COP_VALUE_STRING ? "\"" : "";
    if (value->type == COP_VALUE_NUMBER) {
        cop_format(shown, sizeof shown, "%.15g", value->number);
    } else {
        cop_utf8_copy(shown, sizeof shown, value->type == COP_VALUE_STRING ? value->text : type_names[value->type]);
    }
    if (value->name[0] == '\0') {
        cop_value_fail(value, "a value is %s%s%s, and should be %s", quote, shown, quote, wanted);
    } else {
        cop_value_fail(value, "\"%.60s\" is %s%s%s, and should be %s", value->name, quote, shown, quote, wanted);
    }
}

const cop_value *cop_value_expect(const cop_value *value, cop_value_type type) {
    if (value && value->type != type) {
        fail_for_wanting(value, type_names[type]);
        return NULL;
    }
    return value;
}

static bool holds_text(const cop_value *value) {
    return value->type == COP_VALUE_STRING ||
           (value->type == COP_VALUE_OBJECT && value->document->syntax == COP_SYNTAX_XML);
}

const char *cop_value_name(const cop_value *value) {
    return cop_check_text(value->document->reading, value->document->path, value->line, value->name) ? value->name : "";
}

const char *cop_value_text(const cop_value *value, const char *fallback) {
    if (!value) {
        return fallback;
    }
    if (holds_text(value) || (value->type == COP_VALUE_NUMBER && value->text[0] != '\0')) {
        bool whole = cop_check_text(value->document->reading, value->document->path, value->line, value->text);
        return whole ? value->text : fallback;
    }
    if (value->type == COP_VALUE_BOOL) {
        return value->number != 0 ? "true" : "false";
    }
    char *text = value->type == COP_VALUE_NUMBER ? cop_reading_scratch(value->document->reading, NUMBER_SIZE, 1) : NULL;
    if (!text) {
        fail_for_wanting(value, "text");
        return fallback;
    }
    cop_format(text, NUMBER_SIZE, "%.15g", value->number);
    return text;
}

static bool read_number(const cop_value *value, double *number) {
    if (value->type == COP_VALUE_NUMBER || value->type == COP_VALUE_BOOL) {
        *number = value->number;
        return true;
    }
    return holds_text(value) && cop_parse_number(value->text, number);
}

bool cop_value_bool(const cop_value *value, bool fallback) {
    static const char *const words[] = {"false", "true", "no", "yes"};
    double number;
    if (!value) {
        return fallback;
    }
    if (read_number(value, &number)) {
        return number != 0;
    }
    for (size_t i = 0; holds_text(value) && i < COP_COUNT_OF(words); i++) {
        if (cop_same_word(value->text, words[i])) {
            return i % 2;
        }
    }
    fail_for_wanting(value, "true or false");
    return fallback;
}

double cop_value_number(const cop_value *value, double fallback) {
    double number = fallback;
    if (value && !read_number(value, &number)) {
        fail_for_wanting(value, "a number");
        return fallback;
    }
    return number;
}

float cop_value_float(const cop_value *value, float fallback) {
    double number = cop_value_number(value, (double)fallback);
    if (value && fabs(number) > (double)FLT_MAX) {
        fail_for_wanting(value, "a smaller number");
        return fallback;
    }
    return (float)number;
}

int64_t cop_value_integer(const cop_value *value, int64_t low, int64_t high, int64_t fallback) {
    double number;
    if (!value) {
        return fallback;
    }
    if (read_number(value, &number) && number == floor(number) && number >= (double)low && number <= (double)high &&
        number < 0x1p63) {
        return (int64_t)number;
    }
    char wanted[96];
    cop_format(wanted, sizeof wanted, "a whole number from %" PRId64 " to %" PRId64, low, high);
    fail_for_wanting(value, wanted);
    return fallback;
}
