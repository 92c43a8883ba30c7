/* The hitboxes or bodies whose nodes have changed since they last caught up. The store's `changed` hook adds to the
 * list, and must not fail, so there is always room for all of them. */
#ifndef COP_PHYSICS_MOVE_LIST_H
#define COP_PHYSICS_MOVE_LIST_H

#include "scene/store.h"

/* The changes that can move a node in its world, or switch it on or off. */
enum {
    COP_CHANGE_PLACEMENT = COP_CHANGE_TRANSFORM | COP_CHANGE_FLAGS | COP_CHANGE_PARENT | COP_CHANGE_ANCESTOR_TRANSFORM |
                           COP_CHANGE_ANCESTOR_TREE,
};

/* A member of the hitbox or the body. */
typedef struct cop_move_entry {
    void *owner;
    uint32_t place; /* In the list, counted from 1. It is 0 while the entry is not there. */
} cop_move_entry;

typedef COP_ARRAY(cop_sort_item) cop_move_list;

/* Makes room for that many entries, and for sorting them. */
static inline bool cop_move_list_reserve(cop_core *core, cop_move_list *list, size_t count) {
    return cop_array_reserve(core, list, 2 * count);
}

static inline void cop_move_list_add(cop_move_list *list, cop_move_entry *entry, uint64_t serial) {
    if (!entry->place) {
        list->items[list->count++] = (cop_sort_item){.key = serial, .object = entry};
        entry->place = list->count;
    }
}

static inline void cop_move_list_remove(cop_move_list *list, cop_move_entry *entry) {
    if (entry->place) {
        cop_sort_item last = list->items[--list->count];
        list->items[entry->place - 1] = last;
        ((cop_move_entry *)last.object)->place = entry->place;
        entry->place = 0;
    }
}

/* Flushes the store, and empties the list into `follow`, which must not flush. The oldest goes first, so that results
 * do not depend on when the store was flushed. */
static inline void cop_move_list_drain(cop_store *store, cop_move_list *list, void (*follow)(void *owner)) {
    cop_store_flush(store);
    if (list->count > 1) {
        cop_sort(list->items, list->count);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        cop_move_entry *entry = list->items[i].object;
        entry->place = 0;
        follow(entry->owner);
    }
    list->count = 0;
}

#endif
