/* Takes in the values that another copy of the game has stored: another tab, process or engine. */
#ifndef COP_STORAGE_SHARING_H
#define COP_STORAGE_SHARING_H

#include "frame/frame_input.h"
#include "storage/pairs.h"

typedef struct cop_storage cop_storage;

/* A zeroed one is ready. */
typedef struct cop_sharing {
    uint64_t stamp; /* The file's, when it last held nothing that the values lack. */
    bool behind;    /* It may hold more now, whatever its stamp. */
    cop_ticks waited, alert_left;
    cop_pairs incoming; /* The file's values, between the look and the frame. */
    /* Values that have been replaced while the game may still point into them. */
    COP_ARRAY(cop_stored_pair *) retired;
    size_t retired_bytes;
} cop_sharing;

/* The stamp of the values' file, or 0. */
uint64_t cop_sharing_stamp(const cop_storage *storage);
/* In `gather`. Returns whether there is news, for which cop_sharing_take_in must be called before the game runs. */
bool cop_sharing_look(cop_storage *storage, const cop_frame_input *input);
void cop_sharing_take_in(cop_storage *storage);

/* Removes a key from the pairs, but keeps what the game may point into. Returns false if memory ran out. */
bool cop_sharing_retire(cop_storage *storage, cop_pairs *pairs, const char *key);
/* Frees what has been kept of that key, or with null of every key. */
void cop_sharing_release(cop_storage *storage, const char *key);

#endif
