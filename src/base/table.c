/* Adds and removes the slots of a handle table. */
#include "base/table.h"

uint64_t cop_table_add(cop_core *core, cop_table *table, void *object) {
    uint32_t index = table->slots.count;
    if (table->first_free) {
        index = table->first_free - 1;
        table->first_free = table->slots.items[index].next_free;
    } else if (index == COP_INDEX_LIMIT || !cop_array_push(core, &table->slots, (cop_table_slot){0})) {
        return 0;
    }
    uint32_t generation = cop_next_generation(core);
    table->slots.items[index] = (cop_table_slot){.generation = generation, .object = object};
    table->live++;
    return cop_id_make(core, index, generation);
}

void cop_table_remove(cop_core *core, cop_table *table, uint64_t id, const char *fate) {
    uint32_t index = cop_id_index(id);
    table->slots.items[index] = (cop_table_slot){.next_free = table->first_free};
    table->first_free = index + 1;
    table->live--;
    cop_record_fate(&core->errors, cop_id_generation(id), fate);
}

void cop_table_free(cop_core *core, cop_table *table) {
    cop_array_free(core, &table->slots);
    *table = (cop_table){0};
}
