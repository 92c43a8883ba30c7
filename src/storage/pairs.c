/* Keeps pairs in a sorted array. */
#include "storage/pairs.h"

#include <string.h>

_Static_assert(sizeof(cop_stored_pair) % sizeof(double) == 0, "the bytes that follow a pair are aligned");

/* Where the key is, or would go. */
static uint32_t place_of(const cop_pairs *pairs, const char *key, bool *found) {
    uint32_t low = 0;
    uint32_t high = pairs->list.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (strcmp(pairs->list.items[middle]->key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *found = low < pairs->list.count && strcmp(pairs->list.items[low]->key, key) == 0;
    return low;
}

bool cop_datums_match(cop_datum a, cop_datum b) {
    return a.type == b.type && a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

cop_stored_pair *cop_pairs_find(const cop_pairs *pairs, const char *key) {
    bool found;
    uint32_t place = place_of(pairs, key, &found);
    return found ? pairs->list.items[place] : NULL;
}

static size_t content_of(const cop_stored_pair *pair) {
    return strlen(pair->key) + pair->datum.size;
}

bool cop_pairs_have_room(const cop_pairs *pairs, const char *key, size_t size) {
    const cop_stored_pair *old = cop_pairs_find(pairs, key);
    size_t others = pairs->bytes - (old ? content_of(old) : 0);
    return (old || pairs->list.count < COP_MAX_PAIRS) && size <= COP_MAX_PAIR_BYTES &&
           others + strlen(key) + size <= COP_MAX_PAIR_BYTES;
}

void cop_stored_pair_free(cop_core *core, cop_stored_pair *pair) {
    cop_give_back(core, pair, sizeof *pair + content_of(pair) + 2);
}

static void free_pair(cop_core *core, cop_pairs *pairs, cop_stored_pair *pair) {
    pairs->bytes -= content_of(pair);
    cop_stored_pair_free(core, pair);
}

static void open_place(cop_pairs *pairs, uint32_t place) {
    cop_stored_pair **items = pairs->list.items;
    memmove((void *)(items + place + 1), (void *)(items + place),
            (pairs->list.count++ - place) * sizeof(cop_stored_pair *));
}

bool cop_pairs_put(cop_core *core, cop_pairs *pairs, const char *key, cop_datum datum) {
    bool found;
    uint32_t place = place_of(pairs, key, &found);
    bool has_room = found || cop_array_reserve(core, &pairs->list, pairs->list.count + 1);
    cop_stored_pair *pair = has_room ? cop_take(core, sizeof *pair + datum.size + strlen(key) + 2) : NULL;
    if (!pair) {
        return false;
    }
    char *bytes = (char *)(pair + 1);
    if (datum.size > 0) {
        memcpy(bytes, datum.bytes, datum.size);
    }
    *pair = (cop_stored_pair){memcpy(bytes + datum.size + 1, key, strlen(key) + 1), {datum.type, bytes, datum.size}};
    cop_stored_pair **items = pairs->list.items;
    if (found) {
        free_pair(core, pairs, items[place]);
    } else {
        open_place(pairs, place);
    }
    items[place] = pair;
    pairs->bytes += content_of(pair);
    return true;
}

void cop_pairs_put_back(cop_pairs *pairs, cop_stored_pair *pair) {
    bool found;
    uint32_t place = place_of(pairs, pair->key, &found);
    open_place(pairs, place);
    pairs->list.items[place] = pair;
    pairs->bytes += content_of(pair);
}

cop_stored_pair *cop_pairs_take_out(cop_pairs *pairs, const char *key) {
    bool found;
    uint32_t place = place_of(pairs, key, &found);
    if (!found) {
        return NULL;
    }
    cop_stored_pair **items = pairs->list.items;
    cop_stored_pair *pair = items[place];
    pairs->bytes -= content_of(pair);
    memmove((void *)(items + place), (void *)(items + place + 1),
            (--pairs->list.count - place) * sizeof(cop_stored_pair *));
    return pair;
}

void cop_pairs_remove(cop_core *core, cop_pairs *pairs, const char *key) {
    cop_stored_pair *pair = cop_pairs_take_out(pairs, key);
    if (pair) {
        cop_stored_pair_free(core, pair);
    }
}

void cop_pairs_free(cop_core *core, cop_pairs *pairs) {
    for (uint32_t i = 0; i < pairs->list.count; i++) {
        free_pair(core, pairs, pairs->list.items[i]);
    }
    cop_array_free(core, &pairs->list);
}
