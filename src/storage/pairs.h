/* A set of keys and their values, in the order of the keys. */
#ifndef COP_STORAGE_PAIRS_H
#define COP_STORAGE_PAIRS_H

#include <copra/storage.h>

#include "base/core.h"

enum { COP_MAX_KEY = 255, COP_MAX_PAIRS = 1 << 16, COP_MAX_PAIR_BYTES = 1 << 24 };

/* An int64_t, a double, a bool, text without its terminator, or bytes. */
typedef struct cop_datum {
    cop_stored_type type;
    const void *bytes;
    size_t size;
} cop_datum;

/* The bytes follow it, and then a zero byte, and then the key. */
typedef struct cop_stored_pair {
    const char *key;
    cop_datum datum;
} cop_stored_pair;

/* A zeroed one is empty. */
typedef struct cop_pairs {
    COP_ARRAY(cop_stored_pair *) list;
    size_t bytes; /* Of all keys and values. */
} cop_pairs;

const cop_stored_pair *cop_pairs_find(const cop_pairs *pairs, const char *key);
/* Whether putting that would keep within the limits. */
bool cop_pairs_have_room(const cop_pairs *pairs, const char *key, size_t size);
/* The key and the datum may be those of the pair that it replaces. Returns false if memory ran out. */
bool cop_pairs_put(cop_core *core, cop_pairs *pairs, const char *key, cop_datum datum);
void cop_pairs_remove(cop_core *core, cop_pairs *pairs, const char *key);
void cop_pairs_free(cop_core *core, cop_pairs *pairs);

#endif
