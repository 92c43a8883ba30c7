/* Insertion sort for a few items. For more, a radix sort by the highest bits in which the keys differ: that leaves few
 * items out of order, and the runs that hold those are then sorted in the same way. */
#include "base/sort.h"

#include "base/core.h"
#include "base/numbers.h"

enum { FEW = 48, WIDEST_DIGIT = 11 };

/* Some bits of a key's distance from the least key. Small numbers on both sides of zero differ in all their bits, but
 * their distances do not. */
typedef struct digit {
    uint64_t least;
    unsigned shift;
    uint32_t mask;
} digit;

static COP_INLINE uint32_t digit_of(digit which, uint64_t key) {
    return (uint32_t)((key - which.least) >> which.shift) & which.mask;
}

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

/* Copies the items in order of a digit. `counts` says how many have each value of it, and is used up. */
static void distribute(const cop_sort_item *from, cop_sort_item *to, uint32_t count, digit which, uint32_t *counts) {
    uint32_t start = 0;
    for (uint32_t value = 0; value <= which.mask; value++) {
        uint32_t here = counts[value];
        counts[value] = start;
        start += here;
    }
    for (const cop_sort_item *item = from; item < from + count; item++) {
        to[counts[digit_of(which, item->key)]++] = *item;
    }
}

static COP_NO_INLINE void sort_by_one_digit(cop_sort_item *items, cop_sort_item *scratch, uint32_t count, digit which) {
    uint32_t counts[1 << WIDEST_DIGIT];
    memset(counts, 0, sizeof *counts * (which.mask + 1));
    for (const cop_sort_item *item = items; item < items + count; item++) {
        counts[digit_of(which, item->key)]++;
    }
    distribute(items, scratch, count, which, counts);
    memcpy(items, scratch, count * sizeof *items);
}

/* `both` is twice `width` bits wide. */
static COP_NO_INLINE void sort_by_two_digits(cop_sort_item *items, cop_sort_item *scratch, uint32_t count, digit both,
                                             unsigned width) {
    uint32_t low_counts[1 << WIDEST_DIGIT];
    uint32_t high_counts[1 << WIDEST_DIGIT];
    uint32_t mask = both.mask >> width;
    memset(low_counts, 0, sizeof *low_counts << width);
    memset(high_counts, 0, sizeof *high_counts << width);
    for (const cop_sort_item *item = items; item < items + count; item++) {
        uint32_t value = digit_of(both, item->key);
        low_counts[value & mask]++;
        high_counts[value >> width]++;
    }
    distribute(items, scratch, count, (digit){both.least, both.shift, mask}, low_counts);
    distribute(scratch, items, count, (digit){both.least, both.shift + width, mask}, high_counts);
}

/* The first item from `from` on that belongs before its neighbour on the left, or `count`. */
static uint32_t next_misplaced(const cop_sort_item *items, uint32_t from, uint32_t count) {
    while (from < count && items[from - 1].key <= items[from].key) {
        from++;
    }
    return from;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level takes at least 12 of a key's 64 bits. */
static void sort(cop_sort_item *items, cop_sort_item *scratch, uint32_t count) {
    if (count <= FEW) {
        insertion_sort(items, count);
        return;
    }
    if (next_misplaced(items, 1, count) == count) {
        return;
    }
    uint64_t least = UINT64_MAX;
    uint64_t most = 0;
    for (uint32_t i = 0; i < count; i++) {
        least = COP_MIN(least, items[i].key);
        most = COP_MAX(most, items[i].key);
    }
    unsigned bits = cop_highest_bit(most - least) + 1;
    unsigned count_bits = cop_highest_bit(count) + 1;
    if (bits <= COP_MIN(count_bits, WIDEST_DIGIT)) {
        sort_by_one_digit(items, scratch, count, (digit){least, 0, (1U << bits) - 1});
        return;
    }
    /* The two digits have some 32 values for each item, so that few items share one. */
    unsigned width = COP_MIN(count_bits / 2 + 3, WIDEST_DIGIT);
    digit both = {least, bits - COP_MIN(bits, 2 * width), (1U << 2 * width) - 1};
    sort_by_two_digits(items, scratch, count, both, width);
    for (uint32_t end = 1; both.shift > 0 && (end = next_misplaced(items, end, count)) < count;) {
        uint32_t start = end;
        uint32_t value = digit_of(both, items[end].key);
        while (start > 0 && digit_of(both, items[start - 1].key) == value) {
            start--;
        }
        while (end < count && digit_of(both, items[end].key) == value) {
            end++;
        }
        sort(items + start, scratch, end - start);
    }
}

void cop_sort(cop_sort_item *items, uint32_t count) {
    if (count > 1) {
        sort(items, items + count, count);
    }
}
