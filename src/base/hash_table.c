/* Each bucket is a list. The number of buckets is a power of two, and doubles before the items outnumber them. */
#include "base/hash_table.h"

enum { FIRST_BUCKETS = 64 };

static cop_hash_link **bucket_of(const cop_hash_table *table, uint64_t hash) {
    return &table->buckets[hash & (table->bucket_count - 1)];
}

static void push(cop_hash_link **list, cop_hash_link *link) {
    link->next = *list;
    *list = link;
}

cop_hash_link *cop_hash_table_free(const cop_core *core, cop_hash_table *table) {
    cop_hash_link *all = NULL;
    for (uint32_t i = 0; i < table->bucket_count; i++) {
        for (cop_hash_link *link = table->buckets[i], *next; link; link = next) {
            next = link->next;
            push(&all, link);
        }
    }
    cop_free(core, (void *)table->buckets, table->bucket_count * sizeof(cop_hash_link *));
    *table = (cop_hash_table){0};
    return all;
}

static bool grow(const cop_core *core, cop_hash_table *table) {
    cop_hash_table grown = {.count = table->count,
                            .bucket_count = table->bucket_count > 0 ? 2 * table->bucket_count : FIRST_BUCKETS};
    grown.buckets = (cop_hash_link **)cop_allocate_zeroed(core, grown.bucket_count * sizeof(cop_hash_link *));
    if (!grown.buckets) {
        return false;
    }
    for (cop_hash_link *link = cop_hash_table_free(core, table), *next; link; link = next) {
        next = link->next;
        push(bucket_of(&grown, link->hash), link);
    }
    *table = grown;
    return true;
}

bool cop_hash_table_add(const cop_core *core, cop_hash_table *table, cop_hash_link *link, uint64_t hash) {
    if (table->count == table->bucket_count && !grow(core, table)) {
        return false;
    }
    link->hash = hash;
    push(bucket_of(table, hash), link);
    table->count++;
    return true;
}

void cop_hash_table_remove(cop_hash_table *table, const cop_hash_link *link) {
    cop_hash_link **place = bucket_of(table, link->hash);
    while (*place != link) {
        place = &(*place)->next;
    }
    *place = link->next;
    table->count--;
}

static cop_hash_link *first_with(cop_hash_link *link, uint64_t hash) {
    while (link && link->hash != hash) {
        link = link->next;
    }
    return link;
}

void *cop_hash_table_find(const cop_hash_table *table, uint64_t hash) {
    return table->buckets ? first_with(*bucket_of(table, hash), hash) : NULL;
}

void *cop_hash_table_find_next(const cop_hash_link *link) {
    return first_with(link->next, link->hash);
}
