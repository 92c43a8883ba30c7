/* Each family is defined by its IN curve. OUT is that turned half round, and IN_OUT is half of each. */
#include "motion/easing.h"

#include "base/numbers.h"

#define ELASTIC_PERIOD 0.3f

/* A fall and three bounces, each a quarter as high as the last: parabolas of one steepness. */
static float bounce_out(float t) {
    static const struct {
        float end, middle, top;
    } arcs[] = {{1, 0, 0}, {2, 1.5f, 0.75f}, {2.5f, 2.25f, 0.9375f}, {2.75f, 2.625f, 0.984375f}};
    float time = t * 2.75f;
    size_t i = 0;
    while (i + 1 < COP_COUNT_OF(arcs) && time >= arcs[i].end) {
        i++;
    }
    return (time - arcs[i].middle) * (time - arcs[i].middle) + arcs[i].top;
}

static float ease_in(cop_easing family, float amount, float t) {
    if (t <= 0 || t >= 1) {
        return cop_clamp_unit(t);
    }
    switch (family) {
    case COP_EASE_IN_SINE: return 1 - cop_cos(t * 90);
    case COP_EASE_IN_QUAD: return t * t;
    case COP_EASE_IN_CUBIC: return t * t * t;
    case COP_EASE_IN_QUART: return t * t * t * t;
    case COP_EASE_IN_QUINT: return t * t * t * t * t;
    case COP_EASE_IN_POWER: return cop_pow(t, cop_or(amount, 2));
    case COP_EASE_IN_EXPO: return cop_exp2(10 * (t - 1));
    case COP_EASE_IN_CIRCLE: return 1 - sqrtf(1 - t * t);
    case COP_EASE_IN_BACK: return t * t * ((amount + 1) * t - amount);
    case COP_EASE_IN_ELASTIC: return cop_exp2(10 * (t - 1)) * cop_cos(360 * (t - 1) / cop_or(amount, ELASTIC_PERIOD));
    default: return 1 - bounce_out(1 - t);
    }
}

float cop_ease_value(cop_easing easing, float amount, float t) {
    if (easing == COP_EASE_LINEAR) {
        return t;
    }
    unsigned form = cop_easing_form(easing);
    cop_easing family = (cop_easing)((unsigned)easing - form);
    if (family == COP_EASE_IN_BACK) {
        amount = cop_or(amount, COP_BACK_OVERSHOOT) * (form == COP_EASE_FORM_IN_OUT ? COP_BACK_IN_OUT_FACTOR : 1);
    }
    if (form == COP_EASE_FORM_IN) {
        return ease_in(family, amount, t);
    }
    if (form == COP_EASE_FORM_OUT) {
        return 1 - ease_in(family, amount, 1 - t);
    }
    return t < 0.5f ? ease_in(family, amount, 2 * t) / 2 : 1 - ease_in(family, amount, 2 - 2 * t) / 2;
}

cop_easing cop_easing_mirror(cop_easing easing) {
    if (easing == COP_EASE_LINEAR || cop_easing_form(easing) == COP_EASE_FORM_IN_OUT) {
        return easing;
    }
    return (cop_easing)(cop_easing_form(easing) == COP_EASE_FORM_IN ? easing + 1 : easing - 1);
}

static float cubic(float p0, float p1, float p2, float p3, float t) {
    float u = 1 - t;
    return u * u * u * p0 + 3 * u * u * t * p1 + 3 * u * t * t * p2 + t * t * t * p3;
}

/* x only rises, as both control points have it in 0..1, so halving finds the place where it is `t`. */
static float css_bezier(const float points[4], float t) {
    enum { HALVINGS = 24 };
    if (t == 0 || t == 1) {
        return t;
    }
    float low = 0;
    float high = 1;
    for (int i = 0; i < HALVINGS; i++) {
        float middle = (low + high) / 2;
        *(cubic(0, points[0], points[2], 1, middle) < t ? &low : &high) = middle;
    }
    return cubic(0, points[1], points[3], 1, (low + high) / 2);
}

const char *cop_curve_problem(const cop_curve *curve) {
    const float *p = curve->points;
    if (curve->fn) {
        return NULL;
    }
    if ((unsigned)curve->easing > COP_EASE_CSS_BEZIER) {
        return "the easing is not a cop_easing";
    }
    if (!isfinite(curve->amount) || curve->amount < 0 || !cop_rect_is_finite((cop_rect){p[0], p[1], p[2], p[3]})) {
        return "the curve's amount is negative, or one of its numbers is not finite";
    }
    if (curve->easing >= COP_EASE_BEZIER && p[0] == 0 && p[1] == 0 && p[2] == 0 && p[3] == 0) {
        return "a Bezier easing needs the points of a cop_curve";
    }
    if (curve->easing == COP_EASE_CSS_BEZIER && (p[0] != cop_clamp_unit(p[0]) || p[2] != cop_clamp_unit(p[2]))) {
        return "x1 and x2 of a CSS Bezier easing must be from 0 to 1";
    }
    return NULL;
}

static float built_in_curve_at(const cop_curve *curve, float t) {
    const float *p = curve->points;
    switch (curve->easing) {
    case COP_EASE_BEZIER: return cubic(p[0], p[1], p[2], p[3], t);
    case COP_EASE_CSS_BEZIER: return css_bezier(p, t);
    default: return cop_ease_value(curve->easing, curve->amount, t);
    }
}

float cop_curve_at(const cop_curve *curve, float t) {
    t = cop_clamp_unit(t);
    const char *problem = curve ? cop_curve_problem(curve) : "the curve is null";
    if (problem) {
        cop_error(NULL, __func__, "%s", problem);
        return t;
    }
    if (curve->fn) {
        return curve->fn(t, curve->user);
    }
    /* A vast overshoot or a tiny period overflows. */
    float value = built_in_curve_at(curve, t);
    return isfinite(value) ? value : t;
}

float cop_easing_at(cop_easing easing, float t) {
    return cop_curve_at(&(cop_curve){.easing = easing}, t);
}
