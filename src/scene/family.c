/* Grows, sorts and compacts the columns of a family. */
#include "scene/family.h"

#include "base/simd.h"
#include "scene/store.h"

enum {
    ROW_SIZE =
        sizeof(cop_quad) + sizeof(uint64_t) + sizeof(cop_vec2) + sizeof(float) + sizeof(uint32_t) + sizeof(cop_node)
};

/* A whole set of lanes is read from any row, and those past the end are ignored. They fall on the next column, or on
 * spare room after the last. That is the nodes' column, where they must not look like handles. */
static size_t block_size(uint32_t capacity) {
    return (size_t)capacity * ROW_SIZE + COP_MOST_LANES * sizeof(cop_quad);
}

cop_family *cop_family_create(cop_store *store, uint32_t owner) {
    cop_family *family = cop_take(store->core, sizeof *family);
    if (family) {
        family->owner = owner;
        family->changed = true;
    }
    return family;
}

void cop_family_destroy(cop_store *store, cop_family *family) {
    if (family->buffer) {
        cop_resources_delete_buffer(&store->images->resources, family->buffer);
    }
    cop_give_back(store->core, family->quad, block_size(family->capacity));
    cop_give_back(store->core, family, sizeof *family);
}

static void *move_column(uint8_t **block, const void *column, size_t item_size, uint32_t count, uint32_t capacity) {
    void *moved = *block;
    *block += capacity * item_size;
    return count ? memcpy(moved, column, count * item_size) : moved;
}

static bool grow(cop_store *store, cop_family *family) {
    uint32_t capacity = cop_grown_capacity(family->capacity, family->count + 1);
    uint8_t *block = cop_take(store->core, block_size(capacity));
    if (!block) {
        return false;
    }
    void *old_block = family->quad;
    family->quad = move_column(&block, family->quad, sizeof *family->quad, family->count, capacity);
    family->order = move_column(&block, family->order, sizeof *family->order, family->count, capacity);
    family->position = move_column(&block, family->position, sizeof *family->position, family->count, capacity);
    family->rotation = move_column(&block, family->rotation, sizeof *family->rotation, family->count, capacity);
    family->key = move_column(&block, family->key, sizeof *family->key, family->count, capacity);
    family->node = move_column(&block, family->node, sizeof *family->node, family->count, capacity);
    cop_give_back(store->core, old_block, block_size(family->capacity));
    family->capacity = capacity;
    return true;
}

static COP_INLINE void copy_row(cop_family *to, uint32_t to_row, const cop_family *from, uint32_t from_row) {
    to->quad[to_row] = from->quad[from_row];
    to->order[to_row] = from->order[from_row];
    to->position[to_row] = from->position[from_row];
    to->rotation[to_row] = from->rotation[from_row];
    to->key[to_row] = from->key[from_row];
    to->node[to_row] = from->node[from_row];
}

static void point_slots_at_rows(cop_store *store, const cop_family *family, uint32_t first, uint32_t end) {
    cop_slot *slots = store->slots.items;
    for (uint32_t row = first; row < end; row++) {
        slots[cop_family_index(family, row)].row = row;
    }
}

/* Once the living rows are all at the start. */
static void shorten(cop_family *family) {
    memset(&family->node[family->live], 0, (family->count - family->live) * sizeof *family->node);
    family->count = family->live;
    family->first_live = 0;
    family->layout++;
}

static void close_holes(cop_store *store, cop_family *family) {
    /* A copy that nothing can alias keeps the column pointers in registers. Copying every row, and counting only the
     * living, spares a branch that cannot be predicted. */
    cop_family columns = *family;
    uint32_t kept = 0;
    for (uint32_t row = columns.first_live; row < columns.count; row++) {
        bool living = !cop_family_is_hole(&columns, row);
        copy_row(&columns, kept, &columns, row);
        kept += living;
    }
    shorten(family);
    point_slots_at_rows(store, family, 0, kept);
}

static bool has_many_holes(const cop_family *family) {
    return family->count - family->live > family->count / 4;
}

bool cop_family_reserve(cop_store *store, cop_family *family) {
    if (family->count == family->capacity && family->pins == 0 && has_many_holes(family)) {
        close_holes(store, family);
    }
    return family->count < family->capacity || grow(store, family);
}

/* Once in four billion arrivals. If the rows cannot be sorted just then, only the order among equals suffers. */
COP_COLD static void restart_arrivals(cop_store *store, cop_family *family) {
    cop_family_tidy(store, family);
    for (uint32_t row = 0; row < family->count; row++) {
        family->order[row] = cop_order_make(cop_order_z(family->order[row]), row);
    }
    family->arrivals = family->count;
    family->sorted_arrivals = 0;
}

static void mark_unsorted(cop_family *family) {
    if (!family->unsorted) {
        family->unsorted = true;
        family->sorted_arrivals = family->arrivals;
    }
}

uint32_t cop_family_append(cop_store *store, cop_family *family, uint32_t node, int32_t z) {
    if (family->arrivals == UINT32_MAX) {
        restart_arrivals(store, family);
    }
    uint32_t row = family->count++;
    family->order[row] = cop_order_make(z, family->arrivals);
    if (row > 0 && family->order[row] < family->order[row - 1]) {
        mark_unsorted(family);
    }
    family->arrivals++;
    family->live++;
    family->node[row] = cop_store_handle(store, node);
    store->slots.items[node].family = family;
    store->slots.items[node].row = row;
    return row;
}

void cop_family_remove(cop_family *family, uint32_t row) {
    family->key[row] = COP_ROW_SKIP;
    family->node[row].id = COP_HOLE;
    family->live--;
}

void cop_family_set_z(cop_store *store, cop_family *family, uint32_t row, int32_t z) {
    if (family->arrivals == UINT32_MAX) {
        uint32_t node = cop_family_index(family, row);
        restart_arrivals(store, family);
        row = store->slots.items[node].row;
    }
    mark_unsorted(family);
    family->order[row] = cop_order_make(z, family->arrivals++);
}

static bool has_moved(const cop_family *family, uint32_t row) {
    return (uint32_t)family->order[row] >= family->sorted_arrivals;
}

/* Lists the rows that moved, in their new order. `moved` has room for twice the living rows. Returns how many. */
static uint32_t sort_moved(const cop_family *family, cop_sort_item *moved) {
    /* As a rule each has moved once, and then its arrival says where it goes among them, which leaves only z to sort.
     */
    uint32_t arrivals = family->arrivals - family->sorted_arrivals;
    bool by_arrival = arrivals <= 2 * family->live;
    uint32_t count = 0;
    for (uint32_t i = 0; by_arrival && i < arrivals; i++) {
        moved[i].index = COP_NO_NODE;
    }
    for (uint32_t row = 0; row < family->count; row++) {
        uint64_t order = family->order[row];
        if (!cop_family_is_hole(family, row) && has_moved(family, row)) {
            uint32_t at = by_arrival ? (uint32_t)order - family->sorted_arrivals : count++;
            moved[at] = (cop_sort_item){.key = by_arrival ? order >> 32 : order, .index = row};
        }
    }
    for (uint32_t i = 0; by_arrival && i < arrivals; i++) {
        moved[count] = moved[i];
        count += moved[i].index != COP_NO_NODE;
    }
    cop_sort(moved, count);
    return count;
}

/* Lists the living rows in their new order, by merging those that moved into those that did not. */
static void find_sources(const cop_family *family, cop_sort_item *moved, uint32_t *sources) {
    uint32_t moved_count = sort_moved(family, moved);
    uint32_t next = 0;
    for (uint32_t row = 0; row < family->count; row++) {
        if (!cop_family_is_hole(family, row) && !has_moved(family, row)) {
            for (; next < moved_count && family->order[moved[next].index] < family->order[row]; next++) {
                *sources++ = moved[next].index;
            }
            *sources++ = row;
        }
    }
    for (; next < moved_count; next++) {
        *sources++ = moved[next].index;
    }
}

static COP_INLINE void reorder_column(void *column, size_t item_size, const uint32_t *sources, uint32_t first,
                                      uint32_t end, uint8_t *scratch) {
    uint8_t *bytes = column;
    for (uint32_t row = first; row < end; row++) {
        memcpy(scratch + (row - first) * item_size, bytes + sources[row] * item_size, item_size);
    }
    memcpy(bytes + first * item_size, scratch, (end - first) * item_size);
}

static void sort(cop_store *store, cop_family *family) {
    _Static_assert(sizeof(cop_quad) <= 2 * sizeof(cop_sort_item), "the sort's items make room for any column");
    if (!cop_array_reserve(store->core, &store->sort_items, 2 * (size_t)family->live + 1) ||
        !cop_array_reserve(store->core, &store->sort_sources, (size_t)family->live + 1)) {
        store->core->starved = true;
        return;
    }
    uint32_t *sources = store->sort_sources.items;
    find_sources(family, store->sort_items.items, sources);
    uint32_t first = 0;
    uint32_t end = family->live;
    while (first < end && sources[first] == first) {
        first++;
    }
    while (first < end && sources[end - 1] == end - 1) {
        end--;
    }
    uint8_t *scratch = (uint8_t *)store->sort_items.items;
    reorder_column(family->quad, sizeof *family->quad, sources, first, end, scratch);
    reorder_column(family->order, sizeof *family->order, sources, first, end, scratch);
    reorder_column(family->position, sizeof *family->position, sources, first, end, scratch);
    reorder_column(family->rotation, sizeof *family->rotation, sources, first, end, scratch);
    reorder_column(family->key, sizeof *family->key, sources, first, end, scratch);
    reorder_column(family->node, sizeof *family->node, sources, first, end, scratch);
    point_slots_at_rows(store, family, first, end);
    family->unsorted = false;
    shorten(family);
}

void cop_family_tidy(cop_store *store, cop_family *family) {
    if (family->pins > 0) {
        return;
    }
    if (family->unsorted) {
        sort(store, family);
    } else if (has_many_holes(family)) {
        close_holes(store, family);
    }
}

uint32_t cop_family_seek(const cop_family *family, uint64_t order) {
    uint32_t low = 0;
    uint32_t high = family->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (family->order[middle] < order) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint32_t cop_family_next_live(cop_family *family, uint32_t row) {
    bool from_start = row <= family->first_live;
    row = from_start ? family->first_live : row;
    while (row < family->count && cop_family_is_hole(family, row)) {
        row++;
    }
    if (from_start) {
        family->first_live = row;
    }
    return row;
}
