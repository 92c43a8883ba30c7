/* The operations of simd.h in SSE2. */
#ifndef COP_BASE_SIMD_SSE2_H
#define COP_BASE_SIMD_SSE2_H

#include <emmintrin.h>
#include <stdint.h>

typedef __m128 cop_f4;

#define BITS _mm_castps_si128
#define FLOATS _mm_castsi128_ps

static inline cop_f4 cop_f4_load(const void *from) {
    return _mm_loadu_ps(from);
}

static inline void cop_f4_store(void *to, cop_f4 a) {
    _mm_storeu_ps(to, a);
}

static inline void cop_f4_store_low(void *to, cop_f4 a) {
    _mm_storel_pi(to, a);
}

static inline void cop_f4_store_high(void *to, cop_f4 a) {
    _mm_storeh_pi(to, a);
}

static inline cop_f4 cop_f4_splat(float value) {
    return _mm_set1_ps(value);
}

static inline cop_f4 cop_f4_splat_bits(uint32_t bits) {
    return FLOATS(_mm_set1_epi32((int)bits));
}

static inline cop_f4 cop_f4_add(cop_f4 a, cop_f4 b) {
    return _mm_add_ps(a, b);
}

static inline cop_f4 cop_f4_sub(cop_f4 a, cop_f4 b) {
    return _mm_sub_ps(a, b);
}

static inline cop_f4 cop_f4_mul(cop_f4 a, cop_f4 b) {
    return _mm_mul_ps(a, b);
}

static inline cop_f4 cop_f4_and(cop_f4 a, cop_f4 b) {
    return _mm_and_ps(a, b);
}

static inline cop_f4 cop_f4_xor(cop_f4 a, cop_f4 b) {
    return _mm_xor_ps(a, b);
}

static inline cop_f4 cop_f4_less(cop_f4 a, cop_f4 b) {
    return _mm_cmplt_ps(a, b);
}

static inline cop_f4 cop_f4_same_bits(cop_f4 a, cop_f4 b) {
    return FLOATS(_mm_cmpeq_epi32(BITS(a), BITS(b)));
}

static inline cop_f4 cop_f4_shift_left(cop_f4 a, int bits) {
    return FLOATS(_mm_slli_epi32(BITS(a), bits));
}

static inline unsigned cop_f4_signs(cop_f4 a) {
    return (unsigned)_mm_movemask_ps(a);
}

static inline cop_f4 cop_f4_zip_low(cop_f4 a, cop_f4 b) {
    return _mm_unpacklo_ps(a, b);
}

static inline cop_f4 cop_f4_zip_high(cop_f4 a, cop_f4 b) {
    return _mm_unpackhi_ps(a, b);
}

static inline cop_f4 cop_f4_evens(cop_f4 a, cop_f4 b) {
    return _mm_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
}

static inline cop_f4 cop_f4_odds(cop_f4 a, cop_f4 b) {
    return _mm_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

static inline cop_f4 cop_f4_lows(cop_f4 a, cop_f4 b) {
    return _mm_movelh_ps(a, b);
}

static inline cop_f4 cop_f4_highs(cop_f4 a, cop_f4 b) {
    return _mm_movehl_ps(b, a);
}

#undef BITS
#undef FLOATS

#endif
