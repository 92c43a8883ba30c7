/* Writes JSON. In each call `key` is null for an element of a list, and for the whole. */
#ifndef COMMAND_JSON_H
#define COMMAND_JSON_H

#include <copra/copra.h>
#include <stdio.h>

/* Zero all but the stream. */
typedef struct json {
    FILE *stream;
    int depth;
    int line_depth; /* That of the outermost open value which is kept on one line, or 0. */
    bool after_value;
} json;

typedef enum json_layout { JSON_INDENTED, JSON_ONE_LINE } json_layout;

void json_begin_object(json *out, const char *key, json_layout layout);
void json_end_object(json *out);
void json_begin_list(json *out, const char *key, json_layout layout);
void json_end_list(json *out);

/* Bytes that are not UTF-8 become the replacement character. */
void json_text(json *out, const char *key, const char *text);
void json_bool(json *out, const char *key, bool value);
void json_integer(json *out, const char *key, int64_t value);
/* These two write the fewest digits that read back as the value, or null if it is not finite. */
void json_float(json *out, const char *key, float value);
void json_double(json *out, const char *key, double value);
void json_vec2(json *out, const char *key, cop_vec2 value);
void json_rect(json *out, const char *key, cop_rect value);
/* As "#rrggbbaa". */
void json_color(json *out, const char *key, cop_color value);
void json_hash(json *out, const char *key, uint64_t hash);

/* These write nothing for "" and for false. */
void json_any_text(json *out, const char *key, const char *text);
void json_flag(json *out, const char *key, bool value);

/* FNV-1a over the four bytes of `value`, the lowest first. */
#define HASH_START UINT64_C(0xCBF29CE484222325)
uint64_t hash_add(uint64_t hash, uint32_t value);

#endif
