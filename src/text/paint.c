/* Works out one pixel of a gradient, or of two pictures laid on each other. */
#include "text/paint.h"

#include "base/numbers.h"

enum { ALPHA = 3 };

static float cross(cop_vec2 a, cop_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/* The circles of a radial gradient run from the first, at 0, to the second, at 1, and on beyond both. A point belongs
 * to the last one through it whose radius is not negative. NaN if there is none. */
static float radial_offset(const cop_glyph_gradient *gradient, cop_vec2 point) {
    cop_vec2 step = cop_vec2_subtract(gradient->end, gradient->start);
    float radius = gradient->start_value;
    float growth = gradient->end_value - radius;
    float a = cop_vec2_dot(step, step) - growth * growth;
    float half_b = cop_vec2_dot(point, step) + radius * growth;
    float c = cop_vec2_dot(point, point) - radius * radius;
    float square = half_b * half_b - a * c;
    if (square < 0) {
        return NAN;
    }
    /* This form of the two roots holds when `a` is 0 too, where one of them is infinite. */
    float q = half_b + copysignf(sqrtf(square), half_b);
    const float roots[] = {a != 0 ? q / a : NAN, q != 0 ? c / q : NAN};
    float found = NAN;
    for (int i = 0; i < 2; i++) {
        found = radius + roots[i] * growth >= 0 ? fmaxf(found, roots[i]) : found;
    }
    return found;
}

static float sweep_offset(const cop_glyph_gradient *gradient, cop_vec2 point) {
    float angle = cop_degrees(cop_atan2(point.y, point.x));
    float past_start = (angle < 0 ? angle + 360 : angle) - gradient->start_value;
    float span = gradient->end_value - gradient->start_value;
    return span != 0 ? past_start / span : copysignf(INFINITY, past_start);
}

/* Where a point lies along the stops. NaN where the gradient paints nothing. */
static float offset_at(const cop_glyph_gradient *gradient, cop_vec2 point) {
    point = cop_vec2_subtract(point, gradient->start);
    if (gradient->shape == COP_GLYPH_GRADIENT_LINEAR) {
        float whole = cross(cop_vec2_subtract(gradient->end, gradient->start), gradient->level);
        return whole != 0 ? cross(point, gradient->level) / whole : NAN;
    }
    return gradient->shape == COP_GLYPH_GRADIENT_RADIAL ? radial_offset(gradient, point)
                                                        : sweep_offset(gradient, point);
}

static float extended(const cop_glyph_gradient *gradient, float offset) {
    if (gradient->extend == COP_EXTEND_PAD || gradient->stop_count == 1) {
        return offset;
    }
    float first = gradient->stops[0].offset;
    float span = gradient->stops[gradient->stop_count - 1].offset - first;
    float turns = span > 0 ? (offset - first) / span : NAN;
    float share = gradient->extend == COP_EXTEND_REPEAT ? turns - floorf(turns) : fabsf(turns - 2 * roundf(turns / 2));
    return first + share * span;
}

cop_paint_color cop_glyph_gradient_color_at(const cop_glyph_gradient *gradient, cop_vec2 point) {
    float offset = extended(gradient, offset_at(gradient, point));
    if (isnan(offset)) {
        return (cop_paint_color){0};
    }
    const cop_color_stop *before = gradient->stops;
    for (uint32_t count = gradient->stop_count; count > 1; count -= count / 2) {
        before += before[count / 2].offset <= offset ? count / 2 : 0;
    }
    cop_paint_color color = before->color;
    if (offset > before->offset && before + 1 < gradient->stops + gradient->stop_count) {
        float share = (offset - before->offset) / (before[1].offset - before->offset);
        for (int i = 0; i < 4; i++) {
            color.channels[i] += (before[1].color.channels[i] - color.channels[i]) * share;
        }
    }
    return color;
}

/* The table's composite modes. Those up to PLUS are Porter and Duff's, and the rest blend. */
enum {
    PLUS = 12,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    MULTIPLY,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
};

static cop_paint_color porter_duff(uint32_t mode, cop_paint_color source, cop_paint_color backdrop) {
    /* How much of each picture is kept: none, all, what lies inside the other, or what lies outside it. */
    enum { NONE, ALL, INSIDE, OUTSIDE };
    static const uint8_t kept[PLUS + 1][2] = {
        {NONE, NONE},      {ALL, NONE},        {NONE, ALL},     {ALL, OUTSIDE},  {OUTSIDE, ALL},
        {INSIDE, NONE},    {NONE, INSIDE},     {OUTSIDE, NONE}, {NONE, OUTSIDE}, {INSIDE, OUTSIDE},
        {OUTSIDE, INSIDE}, {OUTSIDE, OUTSIDE}, {ALL, ALL},
    };
    const float of_source[] = {0, 1, backdrop.channels[ALPHA], 1 - backdrop.channels[ALPHA]};
    const float of_backdrop[] = {0, 1, source.channels[ALPHA], 1 - source.channels[ALPHA]};
    cop_paint_color result;
    for (int i = 0; i < 4; i++) {
        float sum = source.channels[i] * of_source[kept[mode][0]] + backdrop.channels[i] * of_backdrop[kept[mode][1]];
        result.channels[i] = fminf(sum, 1);
    }
    return result;
}

static float hard_light(float top, float bottom) {
    return top <= 0.5f ? 2 * top * bottom : 1 - 2 * (1 - top) * (1 - bottom);
}

static float soft_light(float top, float bottom) {
    float lightest = bottom <= 0.25f ? ((16 * bottom - 12) * bottom + 4) * bottom : sqrtf(bottom);
    return bottom + (2 * top - 1) * (top <= 0.5f ? bottom * (1 - bottom) : lightest - bottom);
}

static float dodge(float top, float bottom) {
    if (bottom <= 0) {
        return 0;
    }
    return bottom < 1 - top ? bottom / (1 - top) : 1;
}

static float blend_channel(uint32_t mode, float source, float backdrop) {
    switch (mode) {
    case SCREEN: return source + backdrop - source * backdrop;
    case OVERLAY: return hard_light(backdrop, source);
    case DARKEN: return fminf(source, backdrop);
    case LIGHTEN: return fmaxf(source, backdrop);
    case COLOR_DODGE: return dodge(source, backdrop);
    case COLOR_BURN: return 1 - dodge(1 - source, 1 - backdrop);
    case HARD_LIGHT: return hard_light(source, backdrop);
    case SOFT_LIGHT: return soft_light(source, backdrop);
    case DIFFERENCE: return fabsf(source - backdrop);
    case EXCLUSION: return source + backdrop - 2 * source * backdrop;
    default: return source * backdrop;
    }
}

static float least_of(const float *rgb) {
    return fminf(rgb[0], fminf(rgb[1], rgb[2]));
}

static float most_of(const float *rgb) {
    return fmaxf(rgb[0], fmaxf(rgb[1], rgb[2]));
}

static float luminosity_of(const float *rgb) {
    return 0.3f * rgb[0] + 0.59f * rgb[1] + 0.11f * rgb[2];
}

/* Takes the hue, the saturation and the luminosity each from one of the two straight colours. */
static void blend_whole(uint32_t mode, const float *source, const float *backdrop, float *result) {
    const float *hue = mode == HUE || mode == COLOR ? source : backdrop;
    const float *saturation = mode == SATURATION || mode == COLOR ? source : backdrop;
    float luminosity = luminosity_of(mode == LUMINOSITY ? source : backdrop);
    float spread = most_of(hue) - least_of(hue);
    float gain = spread > 0 ? (most_of(saturation) - least_of(saturation)) / spread : 0;
    /* As distances from the grey of that luminosity, which shrink together until all three are within 0 to 1. */
    for (int i = 0; i < 3; i++) {
        result[i] = (hue[i] - luminosity_of(hue)) * gain;
    }
    float below = -least_of(result);
    float above = most_of(result);
    float shrink =
        fminf(below > luminosity ? luminosity / below : 1, above > 1 - luminosity ? (1 - luminosity) / above : 1);
    for (int i = 0; i < 3; i++) {
        result[i] = luminosity + result[i] * shrink;
    }
}

cop_paint_color cop_paint_composite(uint32_t mode, cop_paint_color source, cop_paint_color backdrop) {
    if (mode <= PLUS || mode > LUMINOSITY) {
        return porter_duff(mode <= PLUS ? mode : 0, source, backdrop);
    }
    float top[3];
    float bottom[3];
    float blended[3];
    for (int i = 0; i < 3; i++) {
        top[i] = cop_clamp_unit(source.channels[i] / cop_or(source.channels[ALPHA], 1));
        bottom[i] = cop_clamp_unit(backdrop.channels[i] / cop_or(backdrop.channels[ALPHA], 1));
        blended[i] = blend_channel(mode, top[i], bottom[i]);
    }
    if (mode >= HUE) {
        blend_whole(mode, top, bottom, blended);
    }
    for (int i = 0; i < 3; i++) {
        source.channels[i] = source.channels[ALPHA] * (top[i] + (blended[i] - top[i]) * backdrop.channels[ALPHA]);
    }
    cop_paint_over(&backdrop, source, 1);
    return backdrop;
}
