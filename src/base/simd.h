/* Four floats at a time, in SSE2, NEON or plain C. Only operations that round alike on all three are here, so every
 * path gives the same bits. Define COP_NO_SIMD for the plain one. */
#ifndef COP_BASE_SIMD_H
#define COP_BASE_SIMD_H

#include <stdint.h>

/* A cop_f4 is four floats, or four lanes of raw bits. A comparison gives all ones in each lane where it holds.
 *
 *   load, store         four floats, unaligned      splat, splat_bits   one value in each lane
 *   add, sub, mul       arithmetic                  and, xor            on the bits
 *   less                a < b                       same_bits           a and b have equal bits
 *   shift_left          each lane's bits            signs               the four top bits, as a number
 *   zip_low, zip_high   a0 b0 a1 b1; a2 b2 a3 b3    evens, odds         a0 a2 b0 b2; a1 a3 b1 b3
 *   lows, highs         a0 a1 b0 b1; a2 a3 b2 b3    store_low/high      two floats */
#if defined(__SSE2__) && !defined(COP_NO_SIMD)
#include "base/simd_sse2.h"
#elif defined(__aarch64__) && !defined(COP_NO_SIMD)
#include "base/simd_neon.h"
#else
#include "base/simd_plain.h"
#endif

enum { COP_LANES = 4, COP_ALL_LANES = (1 << COP_LANES) - 1 };

static inline cop_f4 cop_f4_abs(cop_f4 a) {
    return cop_f4_and(a, cop_f4_splat_bits(0x7FFFFFFFU));
}

static inline cop_f4 cop_f4_select(cop_f4 mask, cop_f4 yes, cop_f4 no) {
    return cop_f4_xor(no, cop_f4_and(mask, cop_f4_xor(yes, no)));
}

/* a * b + c, rounded twice. */
static inline cop_f4 cop_f4_mul_add(cop_f4 a, cop_f4 b, cop_f4 c) {
    return cop_f4_add(cop_f4_mul(a, b), c);
}

static inline float cop_f4_first(cop_f4 a) {
    float lanes[COP_LANES];
    cop_f4_store(lanes, a);
    return lanes[0];
}

static inline void cop_f4_transpose(cop_f4 rows[COP_LANES]) {
    cop_f4 low01 = cop_f4_zip_low(rows[0], rows[1]);
    cop_f4 low23 = cop_f4_zip_low(rows[2], rows[3]);
    cop_f4 high01 = cop_f4_zip_high(rows[0], rows[1]);
    cop_f4 high23 = cop_f4_zip_high(rows[2], rows[3]);
    rows[0] = cop_f4_lows(low01, low23);
    rows[1] = cop_f4_highs(low01, low23);
    rows[2] = cop_f4_lows(high01, high23);
    rows[3] = cop_f4_highs(high01, high23);
}

/* Beyond this many degrees a float cannot tell quarter turns apart in the way that cop_f4_sin_cos needs. */
#define COP_MAX_QUICK_DEGREES 1.0e7f

/* Takes off the nearest whole number of quarter turns, and uses Taylor's series on the 45 degrees that can be left. */
static inline void cop_f4_sin_cos(cop_f4 degrees, cop_f4 *sine, cop_f4 *cosine) {
    /* Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the low bits. */
    cop_f4 rounder = cop_f4_splat(12582912.0f);
    cop_f4 quarter_bits = cop_f4_mul_add(degrees, cop_f4_splat(1.0f / 90), rounder);
    cop_f4 quarters = cop_f4_sub(quarter_bits, rounder);
    cop_f4 x = cop_f4_mul(cop_f4_mul_add(quarters, cop_f4_splat(-90), degrees), cop_f4_splat(0.017453292519943295f));
    cop_f4 x2 = cop_f4_mul(x, x);

    cop_f4 s = cop_f4_mul_add(x2, cop_f4_splat(-1.0f / 5040), cop_f4_splat(1.0f / 120));
    s = cop_f4_mul_add(x2, s, cop_f4_splat(-1.0f / 6));
    s = cop_f4_mul_add(cop_f4_mul(x2, x), s, x);
    cop_f4 c = cop_f4_mul_add(x2, cop_f4_splat(1.0f / 40320), cop_f4_splat(-1.0f / 720));
    c = cop_f4_mul_add(x2, c, cop_f4_splat(1.0f / 24));
    c = cop_f4_mul_add(x2, c, cop_f4_splat(-0.5f));
    c = cop_f4_mul_add(x2, c, cop_f4_splat(1));

    cop_f4 sign = cop_f4_splat_bits(0x80000000U);
    cop_f4 odd_sign = cop_f4_shift_left(quarter_bits, 31);
    cop_f4 half_sign = cop_f4_and(cop_f4_shift_left(quarter_bits, 30), sign);
    cop_f4 odd = cop_f4_same_bits(odd_sign, sign);
    *sine = cop_f4_xor(cop_f4_select(odd, c, s), half_sign);
    *cosine = cop_f4_xor(cop_f4_select(odd, s, c), cop_f4_xor(half_sign, odd_sign));
}

#endif
