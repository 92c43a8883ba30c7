/* The engine's types and the command's habits, on top of the library's JSON writer. */
#ifndef COMMAND_JSON_H
#define COMMAND_JSON_H

#include <copra/copra.h>
#include <stdio.h>

#include "formats/json_writer.h"

cop_json_writer json_to_stream(FILE *stream);

void json_vec2(cop_json_writer *out, const char *key, cop_vec2 value);
void json_rect(cop_json_writer *out, const char *key, cop_rect value);
/* As "#rrggbbaa". */
void json_color(cop_json_writer *out, const char *key, cop_color value);
void json_hash(cop_json_writer *out, const char *key, uint64_t hash);

/* These write nothing for "" and for false. */
void json_any_text(cop_json_writer *out, const char *key, const char *text);
void json_flag(cop_json_writer *out, const char *key, bool value);

/* FNV-1a over the four bytes of `value`, the lowest first. */
#define HASH_START UINT64_C(0xCBF29CE484222325)
uint64_t hash_add(uint64_t hash, uint32_t value);

#endif
