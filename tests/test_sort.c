/* The engine's one sort, against qsort with the first place as the tie-break. */
#include <stdlib.h>

#include "base/sort.h"
#include "support/support.h"

enum { MOST = 70000 };

static uint64_t random_bits(int count) {
    uint64_t bits = 0;
    for (int i = 0; i < 4; i++) {
        bits = bits << 16 | (uint64_t)dice(0, UINT16_MAX);
    }
    return bits >> (64 - count);
}

static uint64_t small_numbers(void) {
    return cop_sort_key_int(dice(-300, 300));
}

static uint64_t heights(void) {
    return cop_sort_key_float((float)dice(-50000, 720000) / 1000);
}

static uint64_t heights_in_layers(void) {
    uint64_t z = cop_sort_key_int(dice(-1, 1) * 1000);
    return z << 32 | heights();
}

static uint64_t any_key(void) {
    return random_bits(64);
}

/* Clusters inside clusters, each of which needs another round. */
static uint64_t keys_of_every_size(void) {
    return random_bits(dice(1, 64));
}

static uint64_t the_two_ends(void) {
    return dice(0, 1) ? UINT64_MAX : 0;
}

static int compare(const void *first, const void *second) {
    const cop_sort_item *a = first;
    const cop_sort_item *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : (a->index > b->index) - (a->index < b->index);
}

TEST(keys_of_any_spread_come_out_in_order_and_equals_keep_theirs) {
    static uint64_t (*const spreads[])(void) = {small_numbers, heights,      heights_in_layers,
                                                any_key,       the_two_ends, keys_of_every_size};
    static const uint32_t counts[] = {0, 1, 2, 48, 49, 64, 500, 1024, 8000, MOST};
    static cop_sort_item items[2 * MOST];
    static cop_sort_item expected[MOST];
    seed_dice(1);
    for (size_t spread = 0; spread < sizeof spreads / sizeof *spreads; spread++) {
        for (size_t size = 0; size < sizeof counts / sizeof *counts; size++) {
            uint32_t count = counts[size];
            for (uint32_t i = 0; i < count; i++) {
                items[i] = expected[i] = (cop_sort_item){spreads[spread](), .index = i};
            }
            qsort(expected, count, sizeof *expected, compare);
            cop_sort(items, count);
            for (uint32_t i = 0; i < count; i++) {
                assert_int_equal(items[i].index, expected[i].index);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(keys_of_any_spread_come_out_in_order_and_equals_keep_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
