/* The SplitMix64 generator of Steele, Lea and Flood, for any stream of random numbers. */
#ifndef COP_BASE_RANDOM_H
#define COP_BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t cop_random_bits(uint64_t *stream) {
    *stream += 0x9E3779B97F4A7C15U;
    uint64_t bits = *stream;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* From 0 up to, but not including, 1. */
static inline float cop_random_unit(uint64_t *stream) {
    return (float)(cop_random_bits(stream) >> 40) / 16777216.0f;
}

/* These leave the game's stream alone, and each other's: a shake moves what a pointer hits, and a pitch decides when a
 * sound ends, so neither may follow the number of emitters. */
typedef struct cop_cosmetic_streams {
    uint64_t particles, shakes, pitches;
} cop_cosmetic_streams;

static inline cop_cosmetic_streams cop_cosmetic_streams_from(uint64_t seed) {
    return (cop_cosmetic_streams){~seed, ~seed + 1, ~seed + 2};
}

#endif
