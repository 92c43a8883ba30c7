/* The operations of simd.h in NEON. */
#ifndef COP_BASE_SIMD_NEON_H
#define COP_BASE_SIMD_NEON_H

#include <arm_neon.h>
#include <stdint.h>

typedef float32x4_t cop_f4;

#define BITS vreinterpretq_u32_f32
#define FLOATS vreinterpretq_f32_u32

static inline cop_f4 cop_f4_load(const void *from) {
    return vld1q_f32(from);
}

static inline void cop_f4_store(void *to, cop_f4 a) {
    vst1q_f32(to, a);
}

static inline void cop_f4_store_low(void *to, cop_f4 a) {
    vst1_f32(to, vget_low_f32(a));
}

static inline void cop_f4_store_high(void *to, cop_f4 a) {
    vst1_f32(to, vget_high_f32(a));
}

static inline cop_f4 cop_f4_splat(float value) {
    return vdupq_n_f32(value);
}

static inline cop_f4 cop_f4_splat_bits(uint32_t bits) {
    return FLOATS(vdupq_n_u32(bits));
}

static inline cop_f4 cop_f4_add(cop_f4 a, cop_f4 b) {
    return vaddq_f32(a, b);
}

static inline cop_f4 cop_f4_sub(cop_f4 a, cop_f4 b) {
    return vsubq_f32(a, b);
}

static inline cop_f4 cop_f4_mul(cop_f4 a, cop_f4 b) {
    return vmulq_f32(a, b);
}

static inline cop_f4 cop_f4_and(cop_f4 a, cop_f4 b) {
    return FLOATS(vandq_u32(BITS(a), BITS(b)));
}

static inline cop_f4 cop_f4_xor(cop_f4 a, cop_f4 b) {
    return FLOATS(veorq_u32(BITS(a), BITS(b)));
}

static inline cop_f4 cop_f4_less(cop_f4 a, cop_f4 b) {
    return FLOATS(vcltq_f32(a, b));
}

static inline cop_f4 cop_f4_same_bits(cop_f4 a, cop_f4 b) {
    return FLOATS(vceqq_u32(BITS(a), BITS(b)));
}

static inline cop_f4 cop_f4_shift_left(cop_f4 a, int bits) {
    return FLOATS(vshlq_u32(BITS(a), vdupq_n_s32(bits)));
}

static inline unsigned cop_f4_signs(cop_f4 a) {
    static const int32_t places[] = {0, 1, 2, 3};
    return vaddvq_u32(vshlq_u32(vshrq_n_u32(BITS(a), 31), vld1q_s32(places)));
}

static inline cop_f4 cop_f4_zip_low(cop_f4 a, cop_f4 b) {
    return vzip1q_f32(a, b);
}

static inline cop_f4 cop_f4_zip_high(cop_f4 a, cop_f4 b) {
    return vzip2q_f32(a, b);
}

static inline cop_f4 cop_f4_evens(cop_f4 a, cop_f4 b) {
    return vuzp1q_f32(a, b);
}

static inline cop_f4 cop_f4_odds(cop_f4 a, cop_f4 b) {
    return vuzp2q_f32(a, b);
}

static inline cop_f4 cop_f4_lows(cop_f4 a, cop_f4 b) {
    return vcombine_f32(vget_low_f32(a), vget_low_f32(b));
}

static inline cop_f4 cop_f4_highs(cop_f4 a, cop_f4 b) {
    return vcombine_f32(vget_high_f32(a), vget_high_f32(b));
}

#undef BITS
#undef FLOATS

#endif
