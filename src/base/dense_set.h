/* A set of objects in an array, which an object joins or leaves in constant time. The room is reserved beforehand, so
 * that joining cannot fail: this suits a list of what has changed, which the node store's hooks add to. */
#ifndef COP_BASE_DENSE_SET_H
#define COP_BASE_DENSE_SET_H

#include "base/core.h"
#include "base/sort.h"

/* An object holds one of these for each set that it can be in. It starts as zero. */
typedef struct cop_set_entry {
    void *object;
    uint32_t place; /* In the set, counted from 1. It is 0 while the object is not there. */
} cop_set_entry;

typedef COP_ARRAY(cop_sort_item) cop_dense_set;

/* Makes room for that many objects, and for sorting them. */
static inline bool cop_set_reserve(cop_core *core, cop_dense_set *set, size_t count) {
    return cop_array_reserve(core, set, 2 * count);
}

/* Puts the object at the end, unless it is in the set already. `key` is for cop_set_sort(). */
static inline void cop_set_add(cop_dense_set *set, cop_set_entry *entry, void *object, uint64_t key) {
    if (!entry->place) {
        set->items[set->count++] = (cop_sort_item){.key = key, .object = entry};
        *entry = (cop_set_entry){object, set->count};
    }
}

/* The last object takes its place. It does nothing for one that is not in the set. */
static inline void cop_set_remove(cop_dense_set *set, cop_set_entry *entry) {
    if (entry->place) {
        cop_sort_item last = set->items[--set->count];
        set->items[entry->place - 1] = last;
        ((cop_set_entry *)last.object)->place = entry->place;
        entry->place = 0;
    }
}

static inline void *cop_set_at(const cop_dense_set *set, uint32_t i) {
    return ((const cop_set_entry *)set->items[i].object)->object;
}

static inline void cop_set_sort(cop_dense_set *set) {
    if (set->count > 1) {
        cop_sort(set->items, set->count);
        for (uint32_t i = 0; i < set->count; i++) {
            ((cop_set_entry *)set->items[i].object)->place = i + 1;
        }
    }
}

/* Empties the set into `fn`, which must leave the set alone. The lowest key goes first. */
static inline void cop_set_drain(cop_dense_set *set, void (*fn)(void *object)) {
    if (set->count > 1) {
        cop_sort(set->items, set->count);
    }
    for (uint32_t i = 0; i < set->count; i++) {
        cop_set_entry *entry = set->items[i].object;
        entry->place = 0;
        fn(entry->object);
    }
    set->count = 0;
}

#endif
