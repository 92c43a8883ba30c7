/* The operations of simd.h in plain C. */
#ifndef COP_BASE_SIMD_PLAIN_H
#define COP_BASE_SIMD_PLAIN_H

#include <stdint.h>
#include <string.h>

typedef union cop_f4 {
    float f[4];
    uint32_t u[4];
} cop_f4;

#define EACH_LANE(change)         \
    for (int i = 0; i < 4; i++) { \
        change;                   \
    }                             \
    return a

static inline cop_f4 cop_f4_load(const void *from) {
    cop_f4 a;
    memcpy(&a, from, sizeof a);
    return a;
}

static inline void cop_f4_store(void *to, cop_f4 a) {
    memcpy(to, &a, sizeof a);
}

static inline void cop_f4_store_low(void *to, cop_f4 a) {
    memcpy(to, &a.f[0], 2 * sizeof(float));
}

static inline void cop_f4_store_high(void *to, cop_f4 a) {
    memcpy(to, &a.f[2], 2 * sizeof(float));
}

static inline cop_f4 cop_f4_splat(float value) {
    return (cop_f4){.f = {value, value, value, value}};
}

static inline cop_f4 cop_f4_splat_bits(uint32_t bits) {
    return (cop_f4){.u = {bits, bits, bits, bits}};
}

static inline cop_f4 cop_f4_add(cop_f4 a, cop_f4 b) {
    EACH_LANE(a.f[i] += b.f[i]);
}

static inline cop_f4 cop_f4_sub(cop_f4 a, cop_f4 b) {
    EACH_LANE(a.f[i] -= b.f[i]);
}

static inline cop_f4 cop_f4_mul(cop_f4 a, cop_f4 b) {
    EACH_LANE(a.f[i] *= b.f[i]);
}

static inline cop_f4 cop_f4_and(cop_f4 a, cop_f4 b) {
    EACH_LANE(a.u[i] &= b.u[i]);
}

static inline cop_f4 cop_f4_xor(cop_f4 a, cop_f4 b) {
    EACH_LANE(a.u[i] ^= b.u[i]);
}

static inline cop_f4 cop_f4_less(cop_f4 a, cop_f4 b) {
    EACH_LANE(a.u[i] = a.f[i] < b.f[i] ? UINT32_MAX : 0);
}

static inline cop_f4 cop_f4_same_bits(cop_f4 a, cop_f4 b) {
    EACH_LANE(a.u[i] = a.u[i] == b.u[i] ? UINT32_MAX : 0);
}

static inline cop_f4 cop_f4_shift_left(cop_f4 a, int bits) {
    EACH_LANE(a.u[i] <<= bits);
}

static inline unsigned cop_f4_signs(cop_f4 a) {
    return a.u[0] >> 31 | (a.u[1] >> 31) << 1 | (a.u[2] >> 31) << 2 | (a.u[3] >> 31) << 3;
}

static inline cop_f4 cop_f4_zip_low(cop_f4 a, cop_f4 b) {
    return (cop_f4){.u = {a.u[0], b.u[0], a.u[1], b.u[1]}};
}

static inline cop_f4 cop_f4_zip_high(cop_f4 a, cop_f4 b) {
    return (cop_f4){.u = {a.u[2], b.u[2], a.u[3], b.u[3]}};
}

static inline cop_f4 cop_f4_evens(cop_f4 a, cop_f4 b) {
    return (cop_f4){.u = {a.u[0], a.u[2], b.u[0], b.u[2]}};
}

static inline cop_f4 cop_f4_odds(cop_f4 a, cop_f4 b) {
    return (cop_f4){.u = {a.u[1], a.u[3], b.u[1], b.u[3]}};
}

static inline cop_f4 cop_f4_lows(cop_f4 a, cop_f4 b) {
    return (cop_f4){.u = {a.u[0], a.u[1], b.u[0], b.u[1]}};
}

static inline cop_f4 cop_f4_highs(cop_f4 a, cop_f4 b) {
    return (cop_f4){.u = {a.u[2], a.u[3], b.u[2], b.u[3]}};
}

#undef EACH_LANE

#endif
