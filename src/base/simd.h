/* Several floats at a time: four in SSE2, NEON or plain C, and eight in AVX2. Only operations that round alike on all
 * of them are here, so every path gives the same bits. Define COP_NO_SIMD for the plain one. */
#ifndef COP_BASE_SIMD_H
#define COP_BASE_SIMD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A cop_lanes holds floats, or raw bits, in one or two groups of four. A comparison gives all ones where it holds.
 *
 *   load, store         all lanes, unaligned        splat, splat_bits   one value in each lane
 *   add, sub, mul       arithmetic                  and, xor            on the bits
 *   less                a < b                       same_bits           a and b have equal bits
 *   shift_left          each lane's bits            signs               the lanes' top bits, as a number
 *   add_bits            as whole numbers            splat_pair          two floats from memory, again and again
 *   progress            (now - start) * rate for each lane, worked out in doubles
 *
 * These work within each group:
 *
 *   zip_low, zip_high   a0 b0 a1 b1; a2 b2 a3 b3    evens, odds         a0 a2 b0 b2; a1 a3 b1 b3
 *   lows, highs         a0 a1 b0 b1; a2 a3 b2 b3    load_groups         each `stride` bytes after the last
 *   store_group         one group's four floats     store_low/high      its first two, or its last two
 *   load_two            each from its own address   swap                a2 a3 a0 a1 */
#if defined(COP_SIMD_AVX2)
#include "base/simd_avx2.h"
#elif defined(__SSE2__) && !defined(COP_NO_SIMD)
#include "base/simd_sse2.h"
#elif defined(__aarch64__) && !defined(COP_NO_SIMD)
#include "base/simd_neon.h"
#else
#include "base/simd_plain.h"
#endif

enum {
    COP_GROUP = 4,
    COP_LANES = sizeof(cop_lanes) / sizeof(float),
    COP_ALL_LANES = (1 << COP_LANES) - 1,
    COP_MOST_LANES = 8,
};

#ifndef COP_SIMD_AVX2
static inline cop_lanes cop_lanes_load_two(const void *first, const void *second) {
    (void)second;
    return cop_lanes_load(first);
}

static inline void cop_lanes_store_group(void *to, cop_lanes a, unsigned group) {
    (void)group;
    cop_lanes_store(to, a);
}
#endif

static inline cop_lanes cop_lanes_load_groups(const void *from, size_t stride) {
    return cop_lanes_load_two(from, (const char *)from + (COP_LANES > COP_GROUP ? stride : 0));
}

/* The whole numbers from `first` on, as bits. */
static inline cop_lanes cop_lanes_count_from(uint32_t first) {
    static const uint32_t steps[COP_MOST_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return cop_lanes_add_bits(cop_lanes_splat_bits(first), cop_lanes_load(steps));
}

static inline cop_lanes cop_lanes_abs(cop_lanes a) {
    return cop_lanes_and(a, cop_lanes_splat_bits(0x7FFFFFFFU));
}

static inline cop_lanes cop_lanes_negate(cop_lanes a) {
    return cop_lanes_xor(a, cop_lanes_splat_bits(0x80000000U));
}

static inline cop_lanes cop_lanes_select(cop_lanes mask, cop_lanes yes, cop_lanes no) {
#ifdef COP_SIMD_AVX2
    return cop_lanes_blend(mask, yes, no);
#else
    return cop_lanes_xor(no, cop_lanes_and(mask, cop_lanes_xor(yes, no)));
#endif
}

/* a * b + c, rounded twice. */
static inline cop_lanes cop_lanes_mul_add(cop_lanes a, cop_lanes b, cop_lanes c) {
    return cop_lanes_add(cop_lanes_mul(a, b), c);
}

static inline float cop_lanes_first(cop_lanes a) {
    float lanes[COP_LANES];
    cop_lanes_store(lanes, a);
    return lanes[0];
}

/* Whether all of `a` and `b` are nearer to zero than `limit`. Not a number is not. */
static inline bool cop_lanes_are_within(cop_lanes a, cop_lanes b, float limit) {
    cop_lanes most = cop_lanes_splat(limit);
    return cop_lanes_signs(cop_lanes_and(cop_lanes_less(cop_lanes_abs(a), most),
                                         cop_lanes_less(cop_lanes_abs(b), most))) == COP_ALL_LANES;
}

/* Within each group. */
static inline void cop_lanes_transpose(cop_lanes rows[COP_GROUP]) {
    cop_lanes low01 = cop_lanes_zip_low(rows[0], rows[1]);
    cop_lanes low23 = cop_lanes_zip_low(rows[2], rows[3]);
    cop_lanes high01 = cop_lanes_zip_high(rows[0], rows[1]);
    cop_lanes high23 = cop_lanes_zip_high(rows[2], rows[3]);
    rows[0] = cop_lanes_lows(low01, low23);
    rows[1] = cop_lanes_highs(low01, low23);
    rows[2] = cop_lanes_lows(high01, high23);
    rows[3] = cop_lanes_highs(high01, high23);
}

/* Beyond this many degrees a float cannot tell quarter turns apart in the way that cop_lanes_sin_cos needs. */
#define COP_MAX_QUICK_DEGREES 1.0e7f

/* Takes off the nearest whole number of quarter turns, and uses Taylor's series on the 45 degrees that can be left. */
static inline void cop_lanes_sin_cos(cop_lanes degrees, cop_lanes *sine, cop_lanes *cosine) {
    /* Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the low bits. */
    cop_lanes rounder = cop_lanes_splat(12582912.0f);
    cop_lanes quarter_bits = cop_lanes_mul_add(degrees, cop_lanes_splat(1.0f / 90), rounder);
    cop_lanes quarters = cop_lanes_sub(quarter_bits, rounder);
    cop_lanes x = cop_lanes_mul(cop_lanes_mul_add(quarters, cop_lanes_splat(-90), degrees),
                                cop_lanes_splat(0.017453292519943295f));
    cop_lanes x2 = cop_lanes_mul(x, x);

    cop_lanes s = cop_lanes_mul_add(x2, cop_lanes_splat(-1.0f / 5040), cop_lanes_splat(1.0f / 120));
    s = cop_lanes_mul_add(x2, s, cop_lanes_splat(-1.0f / 6));
    s = cop_lanes_mul_add(cop_lanes_mul(x2, x), s, x);
    cop_lanes c = cop_lanes_mul_add(x2, cop_lanes_splat(1.0f / 40320), cop_lanes_splat(-1.0f / 720));
    c = cop_lanes_mul_add(x2, c, cop_lanes_splat(1.0f / 24));
    c = cop_lanes_mul_add(x2, c, cop_lanes_splat(-0.5f));
    c = cop_lanes_mul_add(x2, c, cop_lanes_splat(1));

    cop_lanes sign = cop_lanes_splat_bits(0x80000000U);
    cop_lanes odd_sign = cop_lanes_shift_left(quarter_bits, 31);
    cop_lanes half_sign = cop_lanes_and(cop_lanes_shift_left(quarter_bits, 30), sign);
    cop_lanes odd = cop_lanes_same_bits(odd_sign, sign);
    *sine = cop_lanes_xor(cop_lanes_select(odd, c, s), half_sign);
    *cosine = cop_lanes_xor(cop_lanes_select(odd, s, c), cop_lanes_xor(half_sign, odd_sign));
}

#if !defined(COP_BASE_SIMD_AVX2_H) && !defined(COP_BASE_SIMD_SSE2_H)
/* These two give `b` if either is not a number. */
static inline cop_lanes cop_lanes_min(cop_lanes a, cop_lanes b) {
    return cop_lanes_select(cop_lanes_less(a, b), a, b);
}

static inline cop_lanes cop_lanes_max(cop_lanes a, cop_lanes b) {
    return cop_lanes_select(cop_lanes_less(b, a), a, b);
}
#endif

/* Not a number gives `low`. */
static inline cop_lanes cop_lanes_clamp(cop_lanes a, cop_lanes low, cop_lanes high) {
    return cop_lanes_min(cop_lanes_max(a, low), high);
}

#ifndef COP_SIMD_AVX2
/* Each lane twice, in order, over two sets of lanes: a0 a0 a1 a1, and a2 a2 a3 a3. */
static inline void cop_lanes_double(cop_lanes a, cop_lanes doubled[2]) {
    doubled[0] = cop_lanes_zip_low(a, a);
    doubled[1] = cop_lanes_zip_high(a, a);
}
#endif

/* All ones in each lane whose bit is set: the opposite of cop_lanes_signs. */
static inline cop_lanes cop_lanes_mask_of(unsigned bits) {
    static const uint32_t places[COP_MOST_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    return cop_lanes_same_bits(cop_lanes_and(cop_lanes_splat_bits(bits), cop_lanes_load(places)),
                               cop_lanes_load(places));
}

#endif
