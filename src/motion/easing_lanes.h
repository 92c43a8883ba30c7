/* The commonest easings, a set of lanes at a time. They give the same bits as cop_ease_value. Each easing that the
 * lanes have is worked out for all of them, and kept where it is wanted. */
#ifndef COP_MOTION_EASING_LANES_H
#define COP_MOTION_EASING_LANES_H

#include <string.h>

#include "base/simd.h"
#include "motion/easing.h"

static inline cop_lanes one_minus(cop_lanes t) {
    return cop_lanes_sub(cop_lanes_splat(1), t);
}

static COP_INLINE cop_lanes ease_in(cop_easing family, float overshoot, cop_lanes t) {
    cop_lanes result = cop_lanes_mul(t, t);
    if (family == COP_EASE_IN_SINE) {
        cop_lanes sine;
        cop_lanes_sin_cos(cop_lanes_mul(t, cop_lanes_splat(90)), &sine, &result);
        return one_minus(result);
    }
    if (family == COP_EASE_IN_BACK) {
        result =
            cop_lanes_mul(result, cop_lanes_mul_add(cop_lanes_splat(overshoot + 1), t, cop_lanes_splat(-overshoot)));
        return cop_lanes_select(cop_lanes_less(t, cop_lanes_splat(1)), result, cop_lanes_splat(1));
    }
    for (int power = COP_EASE_IN_QUAD; power < (int)family; power += COP_EASE_FORMS) {
        result = cop_lanes_mul(result, t);
    }
    return result;
}

static inline cop_lanes ease_one_by_one(cop_easing easing, const uint8_t easings[COP_LANES], cop_lanes t) {
    float lanes[COP_LANES];
    cop_lanes_store(lanes, t);
    for (size_t lane = 0; lane < COP_LANES; lane++) {
        lanes[lane] = easings[lane] == easing ? cop_ease_value(easing, 0, lanes[lane]) : 0;
    }
    return cop_lanes_load(lanes);
}

static COP_INLINE cop_lanes ease_all(cop_easing easing, const uint8_t easings[COP_LANES], cop_lanes t) {
    unsigned form = cop_easing_form(easing);
    cop_easing family = (cop_easing)((unsigned)easing - form);
    if (family > COP_EASE_IN_QUINT && family != COP_EASE_IN_BACK) {
        return ease_one_by_one(easing, easings, t);
    }
    if (form == COP_EASE_FORM_IN) {
        return ease_in(family, COP_BACK_OVERSHOOT, t);
    }
    if (form == COP_EASE_FORM_OUT) {
        return one_minus(ease_in(family, COP_BACK_OVERSHOOT, one_minus(t)));
    }
    cop_lanes early = cop_lanes_less(t, cop_lanes_splat(0.5f));
    cop_lanes twice = cop_lanes_add(t, t);
    twice = cop_lanes_select(early, twice, cop_lanes_sub(cop_lanes_splat(2), twice));
    cop_lanes half =
        cop_lanes_mul(ease_in(family, COP_BACK_OVERSHOOT * COP_BACK_IN_OUT_FACTOR, twice), cop_lanes_splat(0.5f));
    return cop_lanes_select(early, half, one_minus(half));
}

static inline cop_lanes ease_each(const uint8_t easings[COP_LANES], cop_lanes progress) {
    uint32_t wide[COP_LANES];
    uint64_t present = 0;
    for (size_t lane = 0; lane < COP_LANES; lane++) {
        wide[lane] = easings[lane];
        present |= UINT64_C(1) << easings[lane];
    }
    cop_lanes eased = progress;
    for (present &= ~UINT64_C(1); present != 0; present &= present - 1) {
        uint32_t easing = (uint32_t)__builtin_ctzll(present);
        cop_lanes wanted = cop_lanes_same_bits(cop_lanes_load(wide), cop_lanes_splat_bits(easing));
        eased = cop_lanes_select(wanted, ease_all((cop_easing)easing, easings, progress), eased);
    }
    return eased;
}

/* Eases each lane's progress, which is from 0 to 1, by its own easing. */
static COP_INLINE cop_lanes cop_ease_lanes(const uint8_t easings[COP_LANES], cop_lanes progress) {
    static const uint8_t linear[COP_LANES];
    if (memcmp(easings, linear, sizeof linear) == 0) {
        return progress;
    }
    bool all_alike = memcmp(easings, &easings[1], COP_LANES - 1) == 0;
    return all_alike ? ease_all((cop_easing)easings[0], easings, progress) : ease_each(easings, progress);
}

#endif
