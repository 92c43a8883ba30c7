/* Growth for the arrays of array.h. */
#include "base/array.h"

#include <string.h>

#include "base/core.h"

enum { FIRST_CAPACITY = 4, DOUBLING_LIMIT = 4096, MAX_ITEMS = INT32_MAX };

uint32_t cop_grown_capacity(uint32_t capacity, uint32_t wanted) {
    uint32_t grown = capacity < DOUBLING_LIMIT ? capacity * 2 : capacity + capacity / 4;
    grown = COP_MAX(grown, FIRST_CAPACITY);
    return COP_MAX(grown, wanted);
}

bool cop_array_grow(const cop_core *core, void *items, uint32_t *capacity, size_t wanted, size_t item_size) {
    if (wanted > MAX_ITEMS) {
        return false;
    }
    uint32_t grown = cop_grown_capacity(*capacity, (uint32_t)wanted);
    if (grown > SIZE_MAX / item_size) {
        return false;
    }
    void *block;
    memcpy((void *)&block, items, sizeof block);
    block = cop_reallocate(core, block, *capacity * item_size, grown * item_size);
    if (!block) {
        return false;
    }
    memcpy(items, (void *)&block, sizeof block);
    *capacity = grown;
    return true;
}

uint8_t *cop_bytes_extend(const cop_core *core, cop_bytes *bytes, size_t size) {
    if (size > MAX_ITEMS || !cop_array_reserve(core, bytes, bytes->count + COP_MAX(size, 1))) {
        return NULL;
    }
    uint8_t *room = bytes->items + bytes->count;
    bytes->count += (uint32_t)size;
    return room;
}
