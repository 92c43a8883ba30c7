/* The operations of simd.h in AVX2, for a file that is compiled for it and called only where it is there. */
#ifndef COP_BASE_SIMD_AVX2_H
#define COP_BASE_SIMD_AVX2_H

#include <immintrin.h>
#include <stdint.h>
#include <string.h>

typedef __m256 cop_lanes;

#define BITS _mm256_castps_si256
#define FLOATS _mm256_castsi256_ps

static inline cop_lanes cop_lanes_load(const void *from) {
    return _mm256_loadu_ps(from);
}

static inline void cop_lanes_store(void *to, cop_lanes a) {
    _mm256_storeu_ps(to, a);
}

static inline cop_lanes cop_lanes_load_two(const void *first, const void *second) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(first)), _mm_loadu_ps(second), 1);
}

static inline __m128 cop_lanes_group(cop_lanes a, unsigned group) {
    return group == 0 ? _mm256_castps256_ps128(a) : _mm256_extractf128_ps(a, 1);
}

static inline void cop_lanes_store_group(void *to, cop_lanes a, unsigned group) {
    _mm_storeu_ps(to, cop_lanes_group(a, group));
}

static inline void cop_lanes_store_low(void *to, cop_lanes a, unsigned group) {
    _mm_storel_pi(to, cop_lanes_group(a, group));
}

static inline void cop_lanes_store_high(void *to, cop_lanes a, unsigned group) {
    _mm_storeh_pi(to, cop_lanes_group(a, group));
}

static inline cop_lanes cop_lanes_splat(float value) {
    return _mm256_set1_ps(value);
}

static inline cop_lanes cop_lanes_splat_bits(uint32_t bits) {
    return FLOATS(_mm256_set1_epi32((int)bits));
}

static inline cop_lanes cop_lanes_add(cop_lanes a, cop_lanes b) {
    return _mm256_add_ps(a, b);
}

static inline cop_lanes cop_lanes_add_bits(cop_lanes a, cop_lanes b) {
    return FLOATS(_mm256_add_epi32(BITS(a), BITS(b)));
}

static inline cop_lanes cop_lanes_splat_pair(const void *from) {
    double pair;
    memcpy(&pair, from, sizeof pair);
    return _mm256_castpd_ps(_mm256_set1_pd(pair));
}

static inline cop_lanes cop_lanes_sub(cop_lanes a, cop_lanes b) {
    return _mm256_sub_ps(a, b);
}

static inline cop_lanes cop_lanes_mul(cop_lanes a, cop_lanes b) {
    return _mm256_mul_ps(a, b);
}

static inline cop_lanes cop_lanes_and(cop_lanes a, cop_lanes b) {
    return _mm256_and_ps(a, b);
}

static inline cop_lanes cop_lanes_xor(cop_lanes a, cop_lanes b) {
    return _mm256_xor_ps(a, b);
}

static inline cop_lanes cop_lanes_less(cop_lanes a, cop_lanes b) {
    return _mm256_cmp_ps(a, b, _CMP_LT_OQ);
}

static inline cop_lanes cop_lanes_same_bits(cop_lanes a, cop_lanes b) {
    return FLOATS(_mm256_cmpeq_epi32(BITS(a), BITS(b)));
}

static inline cop_lanes cop_lanes_shift_left(cop_lanes a, int bits) {
    return FLOATS(_mm256_slli_epi32(BITS(a), bits));
}

static inline unsigned cop_lanes_signs(cop_lanes a) {
    return (unsigned)_mm256_movemask_ps(a);
}

static inline cop_lanes cop_lanes_zip_low(cop_lanes a, cop_lanes b) {
    return _mm256_unpacklo_ps(a, b);
}

static inline cop_lanes cop_lanes_zip_high(cop_lanes a, cop_lanes b) {
    return _mm256_unpackhi_ps(a, b);
}

static inline cop_lanes cop_lanes_swap(cop_lanes a) {
    return _mm256_shuffle_ps(a, a, _MM_SHUFFLE(1, 0, 3, 2));
}

static inline cop_lanes cop_lanes_evens(cop_lanes a, cop_lanes b) {
    return _mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
}

static inline cop_lanes cop_lanes_odds(cop_lanes a, cop_lanes b) {
    return _mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

static inline cop_lanes cop_lanes_lows(cop_lanes a, cop_lanes b) {
    return _mm256_shuffle_ps(a, b, _MM_SHUFFLE(1, 0, 1, 0));
}

static inline cop_lanes cop_lanes_highs(cop_lanes a, cop_lanes b) {
    return _mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 2, 3, 2));
}

static inline cop_lanes cop_lanes_progress(double now, const double *starts, const double *rates) {
    __m256d all = _mm256_set1_pd(now);
    __m256d low = _mm256_mul_pd(_mm256_sub_pd(all, _mm256_loadu_pd(starts)), _mm256_loadu_pd(rates));
    __m256d high = _mm256_mul_pd(_mm256_sub_pd(all, _mm256_loadu_pd(starts + 4)), _mm256_loadu_pd(rates + 4));
    return _mm256_set_m128(_mm256_cvtpd_ps(high), _mm256_cvtpd_ps(low));
}

static inline cop_lanes cop_lanes_min(cop_lanes a, cop_lanes b) {
    return _mm256_min_ps(a, b);
}

static inline cop_lanes cop_lanes_max(cop_lanes a, cop_lanes b) {
    return _mm256_max_ps(a, b);
}

static inline cop_lanes cop_lanes_blend(cop_lanes mask, cop_lanes yes, cop_lanes no) {
    return _mm256_blendv_ps(no, yes, mask);
}

static inline void cop_lanes_double(cop_lanes a, cop_lanes doubled[2]) {
    doubled[0] = _mm256_permutevar8x32_ps(a, _mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3));
    doubled[1] = _mm256_permutevar8x32_ps(a, _mm256_setr_epi32(4, 4, 5, 5, 6, 6, 7, 7));
}

#undef BITS
#undef FLOATS

#endif
