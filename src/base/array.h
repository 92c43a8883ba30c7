/* Growable arrays. A zeroed array is empty. The macros evaluate `array` more than once, and those that can grow it
 * give false, and leave it as it was, when memory runs out. */
#ifndef COP_BASE_ARRAY_H
#define COP_BASE_ARRAY_H

#include "base/memory.h"

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression) */
#define COP_ARRAY(type)           \
    struct {                      \
        type *items;              \
        uint32_t count, capacity; \
    }

#define cop_array_reserve(core, array, wanted) \
    ((size_t)(wanted) <= (array)->capacity ||  \
     cop_array_grow(core, (void *)&(array)->items, &(array)->capacity, wanted, sizeof *(array)->items))

#define cop_array_push(core, array, ...)                           \
    (cop_array_reserve(core, array, (size_t)(array)->count + 1) && \
     ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define cop_array_free(core, array)                                                      \
    (cop_free(core, (void *)(array)->items, (array)->capacity * sizeof *(array)->items), \
     (void)((array)->items = NULL), (void)((array)->count = (array)->capacity = 0))
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression) */

/* Doubles while small, and then grows by a quarter, so that large arrays waste little. */
uint32_t cop_grown_capacity(uint32_t capacity, uint32_t wanted);
/* `items` is the address of the array's pointer. */
bool cop_array_grow(const cop_core *core, void *items, uint32_t *capacity, size_t wanted, size_t item_size);

typedef COP_ARRAY(uint8_t) cop_bytes;
/* Returns the room for `size` more bytes, or null. */
uint8_t *cop_bytes_extend(const cop_core *core, cop_bytes *bytes, size_t size);

#endif
