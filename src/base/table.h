/* A table from handles to objects of one kind. */
#ifndef COP_BASE_TABLE_H
#define COP_BASE_TABLE_H

#include "base/core.h"

typedef struct cop_table_slot {
    uint32_t generation; /* 0 while free. */
    uint32_t next_free;  /* One more than its index, or 0. */
    void *object;
} cop_table_slot;

/* A zeroed table is empty. */
typedef struct cop_table {
    COP_ARRAY(cop_table_slot) slots;
    uint32_t first_free;
    uint32_t live;
} cop_table;

/* Returns the new id, or 0 if there is no room. */
uint64_t cop_table_add(cop_core *core, cop_table *table, void *object);
/* `id` is live. `fate` is as for cop_record_fate. */
void cop_table_remove(cop_core *core, cop_table *table, uint64_t id, const char *fate);
void cop_table_free(cop_core *core, cop_table *table);

/* Null if `id` is stale. */
static inline void *cop_table_get(const cop_table *table, uint64_t id) {
    uint32_t index = cop_id_index(id);
    if (index >= table->slots.count || table->slots.items[index].generation != cop_id_generation(id)) {
        return NULL;
    }
    return table->slots.items[index].object;
}

#endif
