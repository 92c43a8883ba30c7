/* A stable sort by integer key that needs no memory of its own and gives one result with every C library. */
#ifndef COP_BASE_SORT_H
#define COP_BASE_SORT_H

#include <stdint.h>
#include <string.h>

typedef struct cop_sort_item {
    uint64_t key;
    union {
        uint32_t index;
        uint32_t pair[2];
        void *object;
    };
} cop_sort_item;

/* `items` has room for twice `count`: the second half is scratch. */
void cop_sort(cop_sort_item *items, uint32_t count);

/* Keys that order as their numbers do. */
static inline uint32_t cop_sort_key_int(int32_t value) {
    return (uint32_t)value ^ 0x80000000U;
}

static inline uint32_t cop_sort_key_float(float value) {
    uint32_t bits;
    value += 0.0f; /* Turns -0 into 0. */
    memcpy(&bits, &value, sizeof bits);
    return bits & 0x80000000U ? ~bits : bits | 0x80000000U;
}

#endif
