/* A hash table that grows with its contents. An item holds its own link, as its first member, and the caller compares
 * the keys of the items that have a hash. A zeroed table is empty. */
#ifndef COP_BASE_HASH_TABLE_H
#define COP_BASE_HASH_TABLE_H

#include "base/memory.h"

typedef struct cop_hash_link {
    struct cop_hash_link *next;
    uint64_t hash;
} cop_hash_link;

typedef struct cop_hash_table {
    cop_hash_link **buckets;
    uint32_t count, bucket_count;
} cop_hash_table;

/* Returns false, and leaves the table as it was, if memory runs out. */
bool cop_hash_table_add(const cop_core *core, cop_hash_table *table, cop_hash_link *link, uint64_t hash);
/* The item must be in the table. */
void cop_hash_table_remove(cop_hash_table *table, const cop_hash_link *link);
/* The first item with that hash, and the next with the same hash. Each is null if there is none. */
void *cop_hash_table_find(const cop_hash_table *table, uint64_t hash);
void *cop_hash_table_find_next(const cop_hash_link *link);
/* Leaves the table empty, and returns the items that were in it as one list, through `next`. */
cop_hash_link *cop_hash_table_free(const cop_core *core, cop_hash_table *table);

#endif
