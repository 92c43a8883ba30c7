/* The operations of simd.h in SSE2. */
#ifndef COP_BASE_SIMD_SSE2_H
#define COP_BASE_SIMD_SSE2_H

#include <emmintrin.h>
#include <stdint.h>
#include <string.h>

typedef __m128 cop_lanes;

#define BITS _mm_castps_si128
#define FLOATS _mm_castsi128_ps

static inline cop_lanes cop_lanes_load(const void *from) {
    return _mm_loadu_ps(from);
}

static inline void cop_lanes_store(void *to, cop_lanes a) {
    _mm_storeu_ps(to, a);
}

static inline void cop_lanes_store_low(void *to, cop_lanes a, unsigned group) {
    (void)group;
    _mm_storel_pi(to, a);
}

static inline void cop_lanes_store_high(void *to, cop_lanes a, unsigned group) {
    (void)group;
    _mm_storeh_pi(to, a);
}

static inline cop_lanes cop_lanes_splat(float value) {
    return _mm_set1_ps(value);
}

static inline cop_lanes cop_lanes_splat_bits(uint32_t bits) {
    return FLOATS(_mm_set1_epi32((int)bits));
}

static inline cop_lanes cop_lanes_add(cop_lanes a, cop_lanes b) {
    return _mm_add_ps(a, b);
}

static inline cop_lanes cop_lanes_add_bits(cop_lanes a, cop_lanes b) {
    return _mm_castsi128_ps(_mm_add_epi32(_mm_castps_si128(a), _mm_castps_si128(b)));
}

static inline cop_lanes cop_lanes_splat_pair(const void *from) {
    double pair;
    memcpy(&pair, from, sizeof pair);
    return _mm_castpd_ps(_mm_set1_pd(pair));
}

static inline cop_lanes cop_lanes_sub(cop_lanes a, cop_lanes b) {
    return _mm_sub_ps(a, b);
}

static inline cop_lanes cop_lanes_mul(cop_lanes a, cop_lanes b) {
    return _mm_mul_ps(a, b);
}

static inline cop_lanes cop_lanes_and(cop_lanes a, cop_lanes b) {
    return _mm_and_ps(a, b);
}

static inline cop_lanes cop_lanes_xor(cop_lanes a, cop_lanes b) {
    return _mm_xor_ps(a, b);
}

static inline cop_lanes cop_lanes_less(cop_lanes a, cop_lanes b) {
    return _mm_cmplt_ps(a, b);
}

static inline cop_lanes cop_lanes_same_bits(cop_lanes a, cop_lanes b) {
    return FLOATS(_mm_cmpeq_epi32(BITS(a), BITS(b)));
}

static inline cop_lanes cop_lanes_shift_left(cop_lanes a, int bits) {
    return FLOATS(_mm_slli_epi32(BITS(a), bits));
}

static inline unsigned cop_lanes_signs(cop_lanes a) {
    return (unsigned)_mm_movemask_ps(a);
}

static inline cop_lanes cop_lanes_zip_low(cop_lanes a, cop_lanes b) {
    return _mm_unpacklo_ps(a, b);
}

static inline cop_lanes cop_lanes_zip_high(cop_lanes a, cop_lanes b) {
    return _mm_unpackhi_ps(a, b);
}

static inline cop_lanes cop_lanes_swap(cop_lanes a) {
    return _mm_shuffle_ps(a, a, _MM_SHUFFLE(1, 0, 3, 2));
}

static inline cop_lanes cop_lanes_evens(cop_lanes a, cop_lanes b) {
    return _mm_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
}

static inline cop_lanes cop_lanes_odds(cop_lanes a, cop_lanes b) {
    return _mm_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

static inline cop_lanes cop_lanes_lows(cop_lanes a, cop_lanes b) {
    return _mm_movelh_ps(a, b);
}

static inline cop_lanes cop_lanes_highs(cop_lanes a, cop_lanes b) {
    return _mm_movehl_ps(b, a);
}

static inline cop_lanes cop_lanes_progress(double now, const double *starts, const double *rates) {
    __m128d both = _mm_set1_pd(now);
    __m128d low = _mm_mul_pd(_mm_sub_pd(both, _mm_loadu_pd(starts)), _mm_loadu_pd(rates));
    __m128d high = _mm_mul_pd(_mm_sub_pd(both, _mm_loadu_pd(starts + 2)), _mm_loadu_pd(rates + 2));
    return _mm_movelh_ps(_mm_cvtpd_ps(low), _mm_cvtpd_ps(high));
}

static inline cop_lanes cop_lanes_min(cop_lanes a, cop_lanes b) {
    return _mm_min_ps(a, b);
}

static inline cop_lanes cop_lanes_max(cop_lanes a, cop_lanes b) {
    return _mm_max_ps(a, b);
}

#undef BITS
#undef FLOATS

#endif
