/* The operations of simd.h in plain C. */
#ifndef COP_BASE_SIMD_PLAIN_H
#define COP_BASE_SIMD_PLAIN_H

#include <stdint.h>
#include <string.h>

typedef union cop_lanes {
    float f[4];
    uint32_t u[4];
} cop_lanes;

#define EACH_LANE(change)         \
    for (int i = 0; i < 4; i++) { \
        change;                   \
    }                             \
    return a

static inline cop_lanes cop_lanes_load(const void *from) {
    cop_lanes a;
    memcpy(&a, from, sizeof a);
    return a;
}

static inline void cop_lanes_store(void *to, cop_lanes a) {
    memcpy(to, &a, sizeof a);
}

static inline void cop_lanes_store_low(void *to, cop_lanes a, unsigned group) {
    (void)group;
    memcpy(to, &a.f[0], 2 * sizeof(float));
}

static inline void cop_lanes_store_high(void *to, cop_lanes a, unsigned group) {
    (void)group;
    memcpy(to, &a.f[2], 2 * sizeof(float));
}

static inline cop_lanes cop_lanes_splat(float value) {
    return (cop_lanes){.f = {value, value, value, value}};
}

static inline cop_lanes cop_lanes_splat_bits(uint32_t bits) {
    return (cop_lanes){.u = {bits, bits, bits, bits}};
}

static inline cop_lanes cop_lanes_add(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.f[i] += b.f[i]);
}

static inline cop_lanes cop_lanes_add_bits(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.u[i] += b.u[i]);
}

static inline cop_lanes cop_lanes_splat_pair(const void *from) {
    uint32_t pair[2];
    memcpy(pair, from, sizeof pair);
    return (cop_lanes){.u = {pair[0], pair[1], pair[0], pair[1]}};
}

static inline cop_lanes cop_lanes_sub(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.f[i] -= b.f[i]);
}

static inline cop_lanes cop_lanes_mul(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.f[i] *= b.f[i]);
}

static inline cop_lanes cop_lanes_and(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.u[i] &= b.u[i]);
}

static inline cop_lanes cop_lanes_xor(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.u[i] ^= b.u[i]);
}

static inline cop_lanes cop_lanes_less(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.u[i] = a.f[i] < b.f[i] ? UINT32_MAX : 0);
}

static inline cop_lanes cop_lanes_same_bits(cop_lanes a, cop_lanes b) {
    EACH_LANE(a.u[i] = a.u[i] == b.u[i] ? UINT32_MAX : 0);
}

static inline cop_lanes cop_lanes_shift_left(cop_lanes a, int bits) {
    EACH_LANE(a.u[i] <<= bits);
}

static inline unsigned cop_lanes_signs(cop_lanes a) {
    return a.u[0] >> 31 | (a.u[1] >> 31) << 1 | (a.u[2] >> 31) << 2 | (a.u[3] >> 31) << 3;
}

static inline cop_lanes cop_lanes_zip_low(cop_lanes a, cop_lanes b) {
    return (cop_lanes){.u = {a.u[0], b.u[0], a.u[1], b.u[1]}};
}

static inline cop_lanes cop_lanes_zip_high(cop_lanes a, cop_lanes b) {
    return (cop_lanes){.u = {a.u[2], b.u[2], a.u[3], b.u[3]}};
}

static inline cop_lanes cop_lanes_swap(cop_lanes a) {
    return (cop_lanes){.u = {a.u[2], a.u[3], a.u[0], a.u[1]}};
}

static inline cop_lanes cop_lanes_evens(cop_lanes a, cop_lanes b) {
    return (cop_lanes){.u = {a.u[0], a.u[2], b.u[0], b.u[2]}};
}

static inline cop_lanes cop_lanes_odds(cop_lanes a, cop_lanes b) {
    return (cop_lanes){.u = {a.u[1], a.u[3], b.u[1], b.u[3]}};
}

static inline cop_lanes cop_lanes_lows(cop_lanes a, cop_lanes b) {
    return (cop_lanes){.u = {a.u[0], a.u[1], b.u[0], b.u[1]}};
}

static inline cop_lanes cop_lanes_highs(cop_lanes a, cop_lanes b) {
    return (cop_lanes){.u = {a.u[2], a.u[3], b.u[2], b.u[3]}};
}

static inline cop_lanes cop_lanes_progress(double now, const double *starts, const double *rates) {
    cop_lanes a;
    EACH_LANE(a.f[i] = (float)((now - starts[i]) * rates[i]));
}

#undef EACH_LANE

#endif
