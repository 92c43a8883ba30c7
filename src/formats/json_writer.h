/* Writes JSON, one value at a time, to wherever its owner wants. The text is the same in any locale. It needs no engine
 * and allocates nothing. */
#ifndef COP_FORMATS_JSON_WRITER_H
#define COP_FORMATS_JSON_WRITER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Takes the next piece of the text. Returns false if it cannot. */
typedef bool (*cop_json_sink_fn)(void *user, const char *bytes, size_t size);

/* Set the first two, and zero the rest. */
typedef struct cop_json_writer {
    cop_json_sink_fn sink;
    void *user;
    bool failed; /* Some of the text is missing. Nothing more is written. */
    int depth;
    int line_depth; /* That of the outermost open object or list which is kept on one line, or 0. */
    bool after_value, closes_on_own_line;
} cop_json_writer;

typedef enum cop_json_layout {
    COP_JSON_INDENTED, /* A line for each member, two spaces further in. An empty one is {} or []. */
    COP_JSON_OPEN,     /* The same, but even an empty one closes on a line of its own. */
    COP_JSON_ONE_LINE, /* And so is all that is inside it. */
} cop_json_layout;

/* In each call, `key` is null for an element of a list, and for the outermost value. A line break follows the outermost
 * object or list. In keys and text, bytes that are not UTF-8 become the replacement character. */

void cop_json_begin_object(cop_json_writer *json, const char *key, cop_json_layout layout);
void cop_json_end_object(cop_json_writer *json);
void cop_json_begin_list(cop_json_writer *json, const char *key, cop_json_layout layout);
void cop_json_end_list(cop_json_writer *json);

void cop_json_text(cop_json_writer *json, const char *key, const char *text);
/* As a string, in Base64. */
void cop_json_bytes(cop_json_writer *json, const char *key, const void *bytes, size_t size);
void cop_json_bool(cop_json_writer *json, const char *key, bool value);
void cop_json_integer(cop_json_writer *json, const char *key, int64_t value);
/* These write as few digits as read back as the same value, or null if it is not finite. */
void cop_json_float(cop_json_writer *json, const char *key, float value);
void cop_json_double(cop_json_writer *json, const char *key, double value);
/* The same, but 2 is 2.0, so that a reader can tell it from an integer, and a zero keeps its sign. */
void cop_json_real(cop_json_writer *json, const char *key, double value);

#endif
