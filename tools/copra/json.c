/* Writes JSON. The command never sets a locale, so the C library writes numbers with a point wherever it runs. */
#include "json.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* The length of the well-formed UTF-8 sequence at `bytes`, or 0. */
static size_t sequence_length(const unsigned char *bytes) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return bytes[0] < 0x80;
    }
    size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character >= smallest[length] && character <= 0x10FFFF && !surrogate ? length : 0;
}

static void write_string(FILE *stream, const char *text) {
    fputc('"', stream);
    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        size_t length = sequence_length(next);
        if (length == 0) {
            fputs("\\ufffd", stream);
        } else if (*next == '"' || *next == '\\' || *next == '\n') {
            fprintf(stream, "\\%c", *next == '\n' ? 'n' : *next);
        } else if (*next < ' ' || *next == 0x7F) {
            fprintf(stream, "\\u%04x", *next);
        } else {
            fwrite(next, 1, length, stream);
        }
        next += length ? length : 1;
    }
    fputc('"', stream);
}

static void begin_line(const json *out) {
    fprintf(out->stream, "\n%*s", 2 * out->depth, "");
}

static void begin_value(json *out, const char *key) {
    if (out->after_value) {
        fputs(out->line_depth ? ", " : ",", out->stream);
    }
    if (out->depth > 0 && !out->line_depth) {
        begin_line(out);
    }
    if (key) {
        write_string(out->stream, key);
        fputs(": ", out->stream);
    }
    out->after_value = true;
}

static void begin_group(json *out, const char *key, json_layout layout, char bracket) {
    begin_value(out, key);
    fputc(bracket, out->stream);
    out->depth++;
    out->after_value = false;
    if (layout == JSON_ONE_LINE && !out->line_depth) {
        out->line_depth = out->depth;
    }
}

static void end_group(json *out, char bracket) {
    out->depth--;
    if (out->after_value && !out->line_depth) {
        begin_line(out);
    }
    fputc(bracket, out->stream);
    out->after_value = true;
    if (out->line_depth > out->depth) {
        out->line_depth = 0;
    }
    if (out->depth == 0) {
        fputc('\n', out->stream);
    }
}

void json_begin_object(json *out, const char *key, json_layout layout) {
    begin_group(out, key, layout, '{');
}

void json_end_object(json *out) {
    end_group(out, '}');
}

void json_begin_list(json *out, const char *key, json_layout layout) {
    begin_group(out, key, layout, '[');
}

void json_end_list(json *out) {
    end_group(out, ']');
}

void json_text(json *out, const char *key, const char *text) {
    begin_value(out, key);
    write_string(out->stream, text);
}

void json_bool(json *out, const char *key, bool value) {
    begin_value(out, key);
    fputs(value ? "true" : "false", out->stream);
}

void json_integer(json *out, const char *key, int64_t value) {
    begin_value(out, key);
    fprintf(out->stream, "%" PRId64, value);
}

static void write_number(json *out, const char *key, double value, bool single) {
    char text[32] = "null";
    for (int digits = single ? FLT_DIG : DBL_DIG; isfinite(value) && digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value == 0 ? 0 : value);
        if ((single ? (double)strtof(text, NULL) : strtod(text, NULL)) == value) {
            break;
        }
    }
    begin_value(out, key);
    fputs(text, out->stream);
}

void json_float(json *out, const char *key, float value) {
    write_number(out, key, value, true);
}

void json_double(json *out, const char *key, double value) {
    write_number(out, key, value, false);
}

void json_vec2(json *out, const char *key, cop_vec2 value) {
    json_begin_list(out, key, JSON_ONE_LINE);
    json_float(out, NULL, value.x);
    json_float(out, NULL, value.y);
    json_end_list(out);
}

void json_rect(json *out, const char *key, cop_rect value) {
    json_begin_list(out, key, JSON_ONE_LINE);
    json_float(out, NULL, value.x);
    json_float(out, NULL, value.y);
    json_float(out, NULL, value.width);
    json_float(out, NULL, value.height);
    json_end_list(out);
}

void json_color(json *out, const char *key, cop_color value) {
    begin_value(out, key);
    fprintf(out->stream, "\"#%02x%02x%02x%02x\"", value.r, value.g, value.b, value.a);
}

void json_hash(json *out, const char *key, uint64_t hash) {
    begin_value(out, key);
    fprintf(out->stream, "\"%016" PRIx64 "\"", hash);
}

void json_any_text(json *out, const char *key, const char *text) {
    if (text[0] != '\0') {
        json_text(out, key, text);
    }
}

void json_flag(json *out, const char *key, bool value) {
    if (value) {
        json_bool(out, key, value);
    }
}

uint64_t hash_add(uint64_t hash, uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        hash = (hash ^ (value >> shift & 0xFF)) * UINT64_C(0x100000001B3);
    }
    return hash;
}
