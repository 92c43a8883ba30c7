/* What to write when this copy of the game and another have both changed a key. That depends on the base: the value
 * that this game last read or set, and so the one that it thinks that it is replacing. */
#ifndef COP_STORAGE_CONFLICTS_H
#define COP_STORAGE_CONFLICTS_H

#include "storage/pairs.h"

typedef struct cop_storage cop_storage;

/* Enough of a value to compare it with another. A zeroed one is unknown. */
typedef struct cop_digest {
    cop_stored_type type;
    int64_t bits;  /* An integer, or the hash of what is no number. */
    double number; /* A number, or near the integer. */
} cop_digest;

/* What cop_storage::changed has for each key. */
typedef struct cop_change {
    uint64_t writes; /* How many autosaves had begun when it last changed. */
    cop_digest base;
    cop_digest sent; /* What the last of those autosaves took. It is the base once that has been written. */
    uint64_t hidden; /* The fingerprint of a hidden value that it replaces, which is no other copy's. Or 0. */
} cop_change;

/* A hash that tells values apart, and is never 0. `datum` is null for no value. */
uint64_t cop_fingerprint(const cop_datum *datum);

cop_digest cop_base_of(const cop_storage *storage, const char *key);
/* The game has been given the key's value as it now is, or has set or removed it. */
void cop_base_renew(cop_storage *storage, const char *key);
/* The game has been given a fallback, since there is no such key. */
void cop_base_fall_back(cop_storage *storage, const char *key, cop_datum fallback);
/* Another copy's value is about to replace the key's. Returns false if memory ran out. */
bool cop_base_keep(cop_storage *storage, const char *key);

/* Whether `theirs`, which is on the disk, should stay in place of `ours`. */
bool cop_change_yields(const cop_change *change, cop_datum ours, cop_datum theirs);

#endif
