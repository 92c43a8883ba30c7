/* The one place where JSON is written. Files of stored values come from it, so its layout and its escapes must stay. */
#include "formats/json_writer.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/format.h"
#include "base/scan.h"
#include "base/utf8.h"

enum { NUMBER_SIZE = 32 };

static void put_bytes(cop_json_writer *json, const char *bytes, size_t size) {
    json->failed = json->failed || !json->sink(json->user, bytes, size);
}

static void put(cop_json_writer *json, const char *text) {
    put_bytes(json, text, strlen(text));
}

static void put_string(cop_json_writer *json, const char *text) {
    put(json, "\"");
    while (*text) {
        uint32_t character = cop_utf8_next(&text);
        char bytes[] = "\\u0000";
        if (character == '"' || character == '\\' || character == '\n') {
            bytes[1] = (char)(character == '\n' ? 'n' : character);
            put_bytes(json, bytes, 2);
        } else if (character < ' ') {
            bytes[4] = (char)('0' + character / 16);
            bytes[5] = "0123456789abcdef"[character % 16];
            put(json, bytes);
        } else {
            put_bytes(json, bytes, cop_utf8_put(character, bytes));
        }
    }
    put(json, "\"");
}

static void begin_line(cop_json_writer *json) {
    put(json, "\n");
    for (int i = 0; i < json->depth; i++) {
        put(json, "  ");
    }
}

static void begin_value(cop_json_writer *json, const char *key) {
    if (json->after_value) {
        put(json, json->line_depth ? ", " : ",");
    }
    if (json->depth > 0 && !json->line_depth) {
        begin_line(json);
    }
    if (key) {
        put_string(json, key);
        put(json, ": ");
    }
    json->after_value = true;
    json->closes_on_own_line = true;
}

static void begin_group(cop_json_writer *json, const char *key, cop_json_layout layout, const char *bracket) {
    begin_value(json, key);
    put(json, bracket);
    json->depth++;
    json->after_value = false;
    json->closes_on_own_line = layout == COP_JSON_OPEN;
    if (layout == COP_JSON_ONE_LINE && !json->line_depth) {
        json->line_depth = json->depth;
    }
}

static void end_group(cop_json_writer *json, const char *bracket) {
    json->depth--;
    if (json->closes_on_own_line && !json->line_depth) {
        begin_line(json);
    }
    put(json, bracket);
    json->after_value = true;
    json->closes_on_own_line = true;
    if (json->line_depth > json->depth) {
        json->line_depth = 0;
    }
    if (json->depth == 0) {
        put(json, "\n");
    }
}

void cop_json_begin_object(cop_json_writer *json, const char *key, cop_json_layout layout) {
    begin_group(json, key, layout, "{");
}

void cop_json_end_object(cop_json_writer *json) {
    end_group(json, "}");
}

void cop_json_begin_list(cop_json_writer *json, const char *key, cop_json_layout layout) {
    begin_group(json, key, layout, "[");
}

void cop_json_end_list(cop_json_writer *json) {
    end_group(json, "]");
}

void cop_json_text(cop_json_writer *json, const char *key, const char *text) {
    begin_value(json, key);
    put_string(json, text);
}

void cop_json_bytes(cop_json_writer *json, const char *key, const void *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    begin_value(json, key);
    put(json, "\"");
    for (size_t i = 0; i < size; i += 3) {
        size_t count = size - i < 3 ? size - i : 3;
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t byte = 0; byte < count; byte++) {
            bits |= (uint32_t)((const uint8_t *)bytes)[i + byte] << (16 - 8 * byte);
        }
        for (size_t digit = 0; digit <= count; digit++) {
            group[digit] = digits[bits >> (18 - 6 * digit) & 0x3F];
        }
        put(json, group);
    }
    put(json, "\"");
}

void cop_json_bool(cop_json_writer *json, const char *key, bool value) {
    begin_value(json, key);
    put(json, value ? "true" : "false");
}

void cop_json_integer(cop_json_writer *json, const char *key, int64_t value) {
    char text[NUMBER_SIZE];
    json->failed |= cop_format(text, sizeof text, "%" PRId64, value) < 0;
    begin_value(json, key);
    put(json, text);
}

/* Returns whether what it wrote looks like an integer. */
static bool put_number(cop_json_writer *json, const char *key, double value, bool is_float) {
    char text[NUMBER_SIZE] = "null";
    bool exact = !isfinite(value);
    for (int digits = is_float ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG && !exact; digits++) {
        double again = 0;
        cop_format(text, sizeof text, "%.*g", digits, value);
        exact = cop_parse_number(text, &again) && (is_float ? (double)(float)again : again) == value;
    }
    json->failed |= !exact;
    begin_value(json, key);
    put(json, text);
    return isfinite(value) && !strpbrk(text, ".e");
}

void cop_json_float(cop_json_writer *json, const char *key, float value) {
    put_number(json, key, value == 0 ? 0 : (double)value, true);
}

void cop_json_double(cop_json_writer *json, const char *key, double value) {
    put_number(json, key, value == 0 ? 0 : value, false);
}

void cop_json_real(cop_json_writer *json, const char *key, double value) {
    if (put_number(json, key, value, false)) {
        put(json, ".0");
    }
}
