/* Insertion sort for a few items, and otherwise a radix sort over only those bytes in which the keys differ. */
#include "base/sort.h"

#include <stdbool.h>

enum { FEW = 48, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void insertion_sort(cop_sort_item *items, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        cop_sort_item item = items[i];
        uint32_t place = i;
        for (; place > 0 && items[place - 1].key > item.key; place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
}

static void sort_by_digit(const cop_sort_item *from, cop_sort_item *to, uint32_t count, unsigned shift) {
    uint32_t starts[DIGITS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        starts[(from[i].key >> shift) % DIGITS]++;
    }
    uint32_t total = 0;
    for (unsigned digit = 0; digit < DIGITS; digit++) {
        uint32_t here = starts[digit];
        starts[digit] = total;
        total += here;
    }
    for (uint32_t i = 0; i < count; i++) {
        to[starts[(from[i].key >> shift) % DIGITS]++] = from[i];
    }
}

void cop_sort(cop_sort_item *items, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(items, count);
        return;
    }
    uint64_t differing = 0;
    bool sorted = true;
    for (uint32_t i = 1; i < count; i++) {
        differing |= items[i].key ^ items[0].key;
        sorted &= items[i - 1].key <= items[i].key;
    }
    if (sorted) {
        return;
    }
    cop_sort_item *from = items;
    cop_sort_item *to = items + count;
    for (unsigned shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((differing >> shift) % DIGITS != 0) {
            sort_by_digit(from, to, count, shift);
            cop_sort_item *filled = to;
            to = from;
            from = filled;
        }
    }
    if (from != items) {
        memcpy(items, from, count * sizeof *items);
    }
}
