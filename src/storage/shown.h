/* What the game has been shown of its stored values. All reading goes through here, so that a transcript holds each
 * thing that the game learned, once, and nothing else. With no transcript these just look in the values. */
#ifndef COP_STORAGE_SHOWN_H
#define COP_STORAGE_SHOWN_H

#include "storage/pairs.h"

typedef struct cop_storage cop_storage;

/* A zeroed one is ready. */
typedef struct cop_shown {
    cop_pairs types; /* The keys that the game has asked for or changed. Each has a bool: whether it knows the value. */
    cop_pairs keys;  /* In a replay, once the game has listed them: every key, with no value. */
    uint32_t count;
    bool counted, listed;
    bool cleared; /* Every value is one that the game has set, so there is nothing left to learn. */
} cop_shown;

/* What another copy of the game has changed, as far as this one could notice. */
typedef struct cop_news {
    cop_bytes keys;      /* Those of them that the game knew, each with its terminator. */
    bool has_other_keys; /* A key has come or gone. */
} cop_news;

cop_stored_type cop_shown_type(cop_storage *storage, const char *key);
/* After cop_shown_type has found the key. Null if a replay does not have the value. */
cop_stored_pair *cop_shown_value(cop_storage *storage, const char *key);
size_t cop_shown_count(cop_storage *storage);
/* Only the keys of these pairs may be used. */
const cop_pairs *cop_shown_keys(cop_storage *storage);

/* The game sets a key, or with COP_STORED_NOTHING removes it. */
void cop_shown_change(cop_storage *storage, const char *key, cop_stored_type type);
/* The first comes before values are taken in from another copy, and the last after. A replay ignores `news`, and has
 * the recording's. */
void cop_shown_expect_news(cop_storage *storage);
bool cop_shown_knows(const cop_storage *storage, const char *key);
void cop_shown_forget(cop_storage *storage, const cop_news *news);
/* The game has removed every key, or the engine ends. */
void cop_shown_clear(cop_storage *storage);

#endif
