/* A quick 64-bit hash for look-ups and for comparing frames. It is not meant to resist an attacker. */
#ifndef COP_BASE_HASH_H
#define COP_BASE_HASH_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t cop_hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U + 1;
    return hash ^ hash >> 29;
}

static inline uint64_t cop_hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    hash = cop_hash_word(hash, size);
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), bytes += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, bytes, sizeof word);
        hash = cop_hash_word(hash, word);
    }
    uint64_t tail = 0;
    for (size_t i = 0; i < size; i++) {
        tail = tail << 8 | bytes[i];
    }
    return cop_hash_word(hash, tail);
}

/* Another hash, for many bytes. Each word's multiplication waits for the one before, so this keeps several going. */
static inline uint64_t cop_hash_bulk(uint64_t hash, const void *data, size_t size) {
    enum { CHAINS = 8 };
    uint64_t chains[CHAINS] = {0};
    const uint8_t *bytes = data;
    bool is_bulk = size >= sizeof chains;
    for (; size >= sizeof chains; size -= sizeof chains, bytes += sizeof chains) {
#pragma GCC unroll 8
        for (size_t i = 0; i < CHAINS; i++) {
            uint64_t word;
            memcpy(&word, bytes + i * sizeof word, sizeof word);
            chains[i] = cop_hash_word(chains[i], word);
        }
    }
    for (size_t i = 0; is_bulk && i < CHAINS; i++) {
        hash = cop_hash_word(hash, chains[i]);
    }
    return cop_hash_bytes(hash, bytes, size);
}

static inline uint64_t cop_hash_string(const char *text) {
    return cop_hash_bytes(0, text, strlen(text));
}

#endif
