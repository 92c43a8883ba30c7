/* Grows and frees the columns. */
#include "scene/columns.h"

#include <string.h>

typedef struct column {
    size_t offset; /* Of its pointer in cop_columns. */
    size_t block_size;
    cop_column_set set;
} column;

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression) */
#define ITEM_SIZE(name) sizeof *((cop_columns *)NULL)->name
#define PER_NODE(name) offsetof(cop_columns, name), COP_NODE_BLOCK *ITEM_SIZE(name)
#define PER_BLOCK(name) offsetof(cop_columns, name), ITEM_SIZE(name)

static const column table[] = {
    {PER_NODE(generation)},
    {PER_NODE(position)},
    {PER_NODE(rotation)},
    {PER_NODE(scale)},
    {PER_NODE(opacity)},
    {PER_NODE(tint)},
    {PER_NODE(record)},
    {PER_NODE(changes)},
    {PER_BLOCK(block_changed)},
    {PER_BLOCK(changed_blocks)},
    {PER_BLOCK(block_parent)},
    {PER_NODE(key)},
    {PER_NODE(quad)},
    {PER_NODE(turn)},
    {PER_NODE(parent)},
    {PER_NODE(rank)},
    {PER_NODE(changed_at)},
    {PER_NODE(family)},
    {PER_NODE(position_lag), COP_COLUMNS_LAG},
    {PER_NODE(rotation_lag), COP_COLUMNS_LAG},
    {PER_BLOCK(lag_block), COP_COLUMNS_LAG},
    {PER_BLOCK(lag_blocks), COP_COLUMNS_LAG},
    {PER_NODE(y_sort_offset), COP_COLUMNS_Y_SORT},
};
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression) */

_Static_assert(COP_COUNT_OF(table) == COP_COLUMN_COUNT, "each column has its room");

/* Columns start at a cache line, so that no quad, and no block of keys, lies across two. */
static size_t memory_size(const cop_columns *columns, size_t which) {
    return columns->memory[which].start ? columns->memory[which].blocks * table[which].block_size + COP_CACHE_LINE : 0;
}

static size_t padding_at(const uint8_t *start) {
    return -(uintptr_t)start % COP_CACHE_LINE;
}

static void set_column(cop_columns *columns, size_t which, uint8_t *start, uint32_t blocks) {
    uint8_t *items = start ? start + padding_at(start) : NULL;
    memcpy((uint8_t *)columns + table[which].offset, (void *)&items, sizeof items);
    columns->memory[which].start = start;
    columns->memory[which].blocks = blocks;
}

static bool grow_column(cop_core *core, cop_columns *columns, size_t which, uint32_t blocks) {
    size_t old_size = columns->memory[which].blocks * table[which].block_size;
    size_t old_padding = padding_at(columns->memory[which].start);
    size_t size = blocks * table[which].block_size;
    if (size <= old_size) {
        return true;
    }
    uint8_t *start =
        cop_reallocate(core, columns->memory[which].start, memory_size(columns, which), size + COP_CACHE_LINE);
    if (!start) {
        return false;
    }
    uint8_t *items = start + padding_at(start);
    if (items != start + old_padding) {
        memmove(items, start + old_padding, old_size);
    }
    memset(items + old_size, 0, size - old_size);
    set_column(columns, which, start, blocks);
    return true;
}

static void free_column(cop_core *core, cop_columns *columns, size_t which) {
    cop_free(core, columns->memory[which].start, memory_size(columns, which));
    set_column(columns, which, NULL, 0);
}

uint32_t cop_columns_grown_capacity(const cop_columns *columns) {
    /* Nodes are most of an engine's memory, so a large store grows by only an eighth. */
    enum { DOUBLING_LIMIT = 128 };
    uint32_t blocks = columns->capacity / COP_NODE_BLOCK;
    return (blocks + (blocks < DOUBLING_LIMIT ? COP_MAX(blocks, 1) : blocks / 8)) * COP_NODE_BLOCK;
}

bool cop_columns_grow(cop_core *core, cop_columns *columns) {
    uint32_t blocks = cop_columns_grown_capacity(columns) / COP_NODE_BLOCK;
    for (size_t which = 0; which < COP_COLUMN_COUNT; which++) {
        bool is_used = table[which].set == COP_COLUMNS_ALWAYS || columns->memory[which].start;
        if (is_used && !grow_column(core, columns, which, blocks)) {
            return false;
        }
    }
    columns->capacity = blocks * COP_NODE_BLOCK;
    return true;
}

bool cop_columns_add_set(cop_core *core, cop_columns *columns, cop_column_set set) {
    bool added = true;
    for (size_t which = 0; which < COP_COLUMN_COUNT; which++) {
        added =
            added && (table[which].set != set || grow_column(core, columns, which, columns->capacity / COP_NODE_BLOCK));
    }
    for (size_t which = 0; which < COP_COLUMN_COUNT && !added; which++) {
        if (table[which].set == set) {
            free_column(core, columns, which);
        }
    }
    return added;
}

void cop_columns_free(cop_core *core, cop_columns *columns) {
    for (size_t which = 0; which < COP_COLUMN_COUNT; which++) {
        free_column(core, columns, which);
    }
}
