/* The regular expressions by which a world of Tiled's finds its maps. Only the simple ones that such a world needs are
 * read: characters, `.`, `\d`, `\w` and sets, each with any of `?`, `*` and `+`, in and around two groups. */
#ifndef COP_FORMATS_TILED_NAME_PATTERN_H
#define COP_FORMATS_TILED_NAME_PATTERN_H

#include <stdbool.h>
#include <stdint.h>

enum { COP_MAX_PATTERN_STEPS = 128, COP_MAX_MATCHED_NAME = 255 };

/* It takes one byte of a set. */
typedef struct cop_pattern_step {
    uint8_t set[32]; /* A bit for each byte. */
    bool optional, repeats;
    uint8_t group; /* 1 or 2, or 0 outside both. */
} cop_pattern_step;

typedef struct cop_name_pattern {
    cop_pattern_step steps[COP_MAX_PATTERN_STEPS];
    int count;
    bool from_start, to_end;
} cop_name_pattern;

/* Returns what is wrong with it, or null. */
const char *cop_name_pattern_read(cop_name_pattern *pattern, const char *text);
/* Whether any part of the name matches. `numbers` gets what the groups hold, or 0 for what is no number. */
bool cop_name_pattern_match(const cop_name_pattern *pattern, const char *name, double numbers[2]);

#endif
