/* Insertion sort for a few items, and otherwise a radix sort over only those bits in which the keys differ. */
#include "base/sort.h"

#include "base/core.h"
#include "base/numbers.h"

/* Wide digits make fewer passes, but each pass has more counts to clear and add up. */
enum { FEW = 48, MANY = 1024, NARROW_BITS = 8, WIDE_BITS = 11 };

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

static void sort_by_digit(const cop_sort_item *from, cop_sort_item *to, uint32_t count, uint64_t least, unsigned shift,
                          unsigned bits) {
    uint32_t starts[1 << WIDE_BITS];
    uint32_t mask = (1U << bits) - 1;
    memset(starts, 0, sizeof *starts << bits);
    for (const cop_sort_item *item = from; item < from + count; item++) {
        starts[(item->key - least) >> shift & mask]++;
    }
    uint32_t total = 0;
    for (uint32_t digit = 0; digit <= mask; digit++) {
        uint32_t here = starts[digit];
        starts[digit] = total;
        total += here;
    }
    for (const cop_sort_item *item = from; item < from + count; item++) {
        to[starts[(item->key - least) >> shift & mask]++] = *item;
    }
}

void cop_sort(cop_sort_item *items, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(items, count);
        return;
    }
    uint32_t in_order = 1;
    while (in_order < count && items[in_order - 1].key <= items[in_order].key) {
        in_order++;
    }
    if (in_order == count) {
        return;
    }
    /* Small numbers on both sides of zero differ in all their bits, but their distances from the least do not. */
    uint64_t least = items[0].key;
    for (uint32_t i = in_order; i < count; i++) {
        least = COP_MIN(least, items[i].key);
    }
    uint64_t differing = 0;
    for (uint32_t i = 0; i < count; i++) {
        differing |= items[i].key - least;
    }
    cop_sort_item *from = items;
    cop_sort_item *to = items + count;
    unsigned bits = count < MANY ? NARROW_BITS : WIDE_BITS;
    while (differing) {
        unsigned shift = cop_lowest_bit(differing);
        sort_by_digit(from, to, count, least, shift, bits);
        differing &= ~(((UINT64_C(1) << bits) - 1) << shift);
        cop_sort_item *filled = to;
        to = from;
        from = filled;
    }
    if (from != items) {
        memcpy(items, from, count * sizeof *items);
    }
}
