/* The operations of simd.h in NEON. */
#ifndef COP_BASE_SIMD_NEON_H
#define COP_BASE_SIMD_NEON_H

#include <arm_neon.h>
#include <stdint.h>

typedef float32x4_t cop_lanes;

#define BITS vreinterpretq_u32_f32
#define FLOATS vreinterpretq_f32_u32

static inline cop_lanes cop_lanes_load(const void *from) {
    return vld1q_f32(from);
}

static inline void cop_lanes_store(void *to, cop_lanes a) {
    vst1q_f32(to, a);
}

static inline void cop_lanes_store_low(void *to, cop_lanes a, unsigned group) {
    (void)group;
    vst1_f32(to, vget_low_f32(a));
}

static inline void cop_lanes_store_high(void *to, cop_lanes a, unsigned group) {
    (void)group;
    vst1_f32(to, vget_high_f32(a));
}

static inline cop_lanes cop_lanes_splat(float value) {
    return vdupq_n_f32(value);
}

static inline cop_lanes cop_lanes_splat_bits(uint32_t bits) {
    return FLOATS(vdupq_n_u32(bits));
}

static inline cop_lanes cop_lanes_add(cop_lanes a, cop_lanes b) {
    return vaddq_f32(a, b);
}

static inline cop_lanes cop_lanes_add_bits(cop_lanes a, cop_lanes b) {
    return FLOATS(vaddq_u32(BITS(a), BITS(b)));
}

static inline cop_lanes cop_lanes_splat_pair(const void *from) {
    float32x2_t pair = vld1_f32(from);
    return vcombine_f32(pair, pair);
}

static inline cop_lanes cop_lanes_sub(cop_lanes a, cop_lanes b) {
    return vsubq_f32(a, b);
}

static inline cop_lanes cop_lanes_mul(cop_lanes a, cop_lanes b) {
    return vmulq_f32(a, b);
}

static inline cop_lanes cop_lanes_and(cop_lanes a, cop_lanes b) {
    return FLOATS(vandq_u32(BITS(a), BITS(b)));
}

static inline cop_lanes cop_lanes_xor(cop_lanes a, cop_lanes b) {
    return FLOATS(veorq_u32(BITS(a), BITS(b)));
}

static inline cop_lanes cop_lanes_less(cop_lanes a, cop_lanes b) {
    return FLOATS(vcltq_f32(a, b));
}

static inline cop_lanes cop_lanes_same_bits(cop_lanes a, cop_lanes b) {
    return FLOATS(vceqq_u32(BITS(a), BITS(b)));
}

static inline cop_lanes cop_lanes_shift_left(cop_lanes a, int bits) {
    return FLOATS(vshlq_u32(BITS(a), vdupq_n_s32(bits)));
}

static inline unsigned cop_lanes_signs(cop_lanes a) {
    static const int32_t places[] = {0, 1, 2, 3};
    return vaddvq_u32(vshlq_u32(vshrq_n_u32(BITS(a), 31), vld1q_s32(places)));
}

static inline cop_lanes cop_lanes_zip_low(cop_lanes a, cop_lanes b) {
    return vzip1q_f32(a, b);
}

static inline cop_lanes cop_lanes_zip_high(cop_lanes a, cop_lanes b) {
    return vzip2q_f32(a, b);
}

static inline cop_lanes cop_lanes_swap(cop_lanes a) {
    return vextq_f32(a, a, 2);
}

static inline cop_lanes cop_lanes_evens(cop_lanes a, cop_lanes b) {
    return vuzp1q_f32(a, b);
}

static inline cop_lanes cop_lanes_odds(cop_lanes a, cop_lanes b) {
    return vuzp2q_f32(a, b);
}

static inline cop_lanes cop_lanes_lows(cop_lanes a, cop_lanes b) {
    return vcombine_f32(vget_low_f32(a), vget_low_f32(b));
}

static inline cop_lanes cop_lanes_highs(cop_lanes a, cop_lanes b) {
    return vcombine_f32(vget_high_f32(a), vget_high_f32(b));
}

static inline cop_lanes cop_lanes_progress(double now, const double *starts, const double *rates) {
    float64x2_t both = vdupq_n_f64(now);
    float64x2_t low = vmulq_f64(vsubq_f64(both, vld1q_f64(starts)), vld1q_f64(rates));
    float64x2_t high = vmulq_f64(vsubq_f64(both, vld1q_f64(starts + 2)), vld1q_f64(rates + 2));
    return vcombine_f32(vcvt_f32_f64(low), vcvt_f32_f64(high));
}

#undef BITS
#undef FLOATS

#endif
