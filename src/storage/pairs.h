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
    _Alignas(double) const char *key;
    cop_datum datum;
    bool seen; /* The game has read or set this value. */
    bool lent; /* The game has been given a pointer to the bytes or the key. */
} cop_stored_pair;

/* A zeroed one is empty. */
typedef struct cop_pairs {
    COP_ARRAY(cop_stored_pair *) list;
    size_t bytes; /* Of all keys and values. */
} cop_pairs;

bool cop_datums_match(cop_datum a, cop_datum b);

cop_stored_pair *cop_pairs_find(const cop_pairs *pairs, const char *key);
/* Whether putting that would keep within the limits. */
bool cop_pairs_have_room(const cop_pairs *pairs, const char *key, size_t size);
/* The key and the datum may be those of the pair that it replaces. Returns false if memory ran out. */
bool cop_pairs_put(cop_core *core, cop_pairs *pairs, const char *key, cop_datum datum);
void cop_pairs_remove(cop_core *core, cop_pairs *pairs, const char *key);
void cop_pairs_free(cop_core *core, cop_pairs *pairs);

/* Removes a pair without freeing it. Null if there is none. */
cop_stored_pair *cop_pairs_take_out(cop_pairs *pairs, const char *key);
/* The list must have room, and lack that key. */
void cop_pairs_put_back(cop_pairs *pairs, cop_stored_pair *pair);
void cop_stored_pair_free(cop_core *core, cop_stored_pair *pair);

#endif
