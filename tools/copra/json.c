/* Writes the values that the command's descriptions share. */
#include "json.h"

#include <inttypes.h>

static bool write_to_stream(void *stream, const char *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

cop_json_writer json_to_stream(FILE *stream) {
    return (cop_json_writer){write_to_stream, stream};
}

void json_vec2(cop_json_writer *out, const char *key, cop_vec2 value) {
    cop_json_begin_list(out, key, COP_JSON_ONE_LINE);
    cop_json_float(out, NULL, value.x);
    cop_json_float(out, NULL, value.y);
    cop_json_end_list(out);
}

void json_rect(cop_json_writer *out, const char *key, cop_rect value) {
    cop_json_begin_list(out, key, COP_JSON_ONE_LINE);
    cop_json_float(out, NULL, value.x);
    cop_json_float(out, NULL, value.y);
    cop_json_float(out, NULL, value.width);
    cop_json_float(out, NULL, value.height);
    cop_json_end_list(out);
}

void json_color(cop_json_writer *out, const char *key, cop_color value) {
    char text[sizeof "#rrggbbaa"];
    snprintf(text, sizeof text, "#%02x%02x%02x%02x", value.r, value.g, value.b, value.a);
    cop_json_text(out, key, text);
}

void json_hash(cop_json_writer *out, const char *key, uint64_t hash) {
    char text[sizeof "0123456789abcdef"];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    cop_json_text(out, key, text);
}

void json_any_text(cop_json_writer *out, const char *key, const char *text) {
    if (text[0] != '\0') {
        cop_json_text(out, key, text);
    }
}

void json_flag(cop_json_writer *out, const char *key, bool value) {
    if (value) {
        cop_json_bool(out, key, value);
    }
}

uint64_t hash_add(uint64_t hash, uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        hash = (hash ^ (value >> shift & 0xFF)) * UINT64_C(0x100000001B3);
    }
    return hash;
}
