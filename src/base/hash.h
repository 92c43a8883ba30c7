/* A quick 64-bit hash for look-ups and for comparing frames. It is not meant to resist an attacker. */
#ifndef COP_BASE_HASH_H
#define COP_BASE_HASH_H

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

static inline uint64_t cop_hash_string(const char *text) {
    return cop_hash_bytes(0, text, strlen(text));
}

#endif
