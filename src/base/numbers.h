/* The maths that the engine's own loops want inlined, and the rules for numbers and colours in defs. */
#ifndef COP_BASE_NUMBERS_H
#define COP_BASE_NUMBERS_H

#include <copra/maths.h>
#include <float.h>
#include <math.h>
#include <string.h>

#define COP_WHITE ((cop_color){255, 255, 255, 255})
#define COP_BLACK ((cop_color){0, 0, 0, 255})
#define COP_IDENTITY ((cop_transform){1, 0, 0, 1, 0, 0})

/* C libraries disagree on the last bit of these. Rounding a double to a float almost always hides that. */
static inline float cop_pow(float base, float exponent) {
    return (float)pow((double)base, (double)exponent);
}

static inline float cop_exp2(float exponent) {
    return (float)exp2((double)exponent);
}

static inline float cop_atan2(float y, float x) {
    return (float)atan2((double)y, (double)x);
}

/* One comparison for both: zero times anything finite is zero. */
static inline bool cop_vec2_is_finite(cop_vec2 v) {
    return !isnan(v.x * 0 + v.y * 0);
}

static inline bool cop_rect_is_finite(cop_rect r) {
    return cop_vec2_is_finite((cop_vec2){r.x, r.y}) && cop_vec2_is_finite((cop_vec2){r.width, r.height});
}

/* Finite numbers can overflow when they are combined, and then cancel. So a result goes through these on its way to
 * the game: an infinity becomes the largest number, and NaN becomes 0. */
static inline float cop_finite(float value) {
    if (fabsf(value) <= FLT_MAX) {
        return value;
    }
    return isnan(value) ? 0 : copysignf(FLT_MAX, value);
}

static inline cop_vec2 cop_finite_vec2(cop_vec2 v) {
    return (cop_vec2){cop_finite(v.x), cop_finite(v.y)};
}

static inline cop_rect cop_finite_rect(cop_rect r) {
    return (cop_rect){cop_finite(r.x), cop_finite(r.y), cop_finite(r.width), cop_finite(r.height)};
}

static inline cop_transform cop_finite_transform(cop_transform t) {
    return (cop_transform){cop_finite(t.a), cop_finite(t.b),  cop_finite(t.c),
                           cop_finite(t.d), cop_finite(t.tx), cop_finite(t.ty)};
}

/* The number of the lowest, or the highest, bit that is set. There must be one. */
static inline uint32_t cop_lowest_bit(uint64_t bits) {
    return (uint32_t)__builtin_ctzll(bits);
}

static inline uint32_t cop_highest_bit(uint64_t bits) {
    return 63 - (uint32_t)__builtin_clzll(bits);
}

/* False for NaN. */
static inline bool cop_is_within(float value, double low, double high) {
    return (double)value >= low && (double)value <= high;
}

static inline float cop_or(float value, float if_zero) {
    return value != 0 ? value : if_zero;
}

/* A value that was written without its macro gives NaN, which every range refuses. Its zero would have been lost. */
static inline float cop_optional_or(cop_optional number, float if_left_out) {
    if (number.given) {
        return number.value;
    }
    return number.value == 0 ? if_left_out : NAN;
}

/* Not a number gives 0. */
static inline float cop_clamp_unit(float value) {
    if (value > 0) {
        return value < 1 ? value : 1;
    }
    return 0;
}

static inline uint8_t cop_unit_to_byte(float value) {
    return (uint8_t)(cop_clamp_unit(value) * 255 + 0.5f);
}

/* a * b / 255, rounded. */
static inline uint8_t cop_byte_multiply(unsigned a, unsigned b) {
    unsigned product = a * b + 128;
    return (uint8_t)((product + (product >> 8)) >> 8);
}

static inline uint32_t cop_color_bits(cop_color color) {
    uint32_t bits;
    memcpy(&bits, &color, sizeof bits);
    return bits;
}

static inline bool cop_color_is_white(cop_color color) {
    return cop_color_bits(color) == UINT32_MAX;
}

static inline cop_color cop_color_from_bits(uint32_t bits) {
    cop_color color;
    memcpy(&color, &bits, sizeof color);
    return color;
}

/* cop_byte_multiply for each channel, with the four side by side in one word. */
static inline uint32_t cop_color_bits_multiply(uint32_t a, uint32_t b) {
    const uint64_t low_bytes = UINT64_C(0x00FF00FF00FF00FF);
    uint64_t red_blue = (a & 0xFF) * (b & 0xFF) | (a & 0xFF0000) * (b >> 16 & 0xFF);
    uint64_t green_alpha = (a >> 8 & 0xFF) * (b >> 8 & 0xFF) | (a >> 8 & 0xFF0000) * (b >> 24);
    uint64_t products = (red_blue | green_alpha << 32) + UINT64_C(0x0080008000800080);
    products = (products + (products >> 8 & low_bytes)) >> 8 & low_bytes;
    return (uint32_t)(products | products >> 24);
}

static inline cop_color cop_color_multiply(cop_color a, cop_color b) {
    if (cop_color_is_white(a) || cop_color_is_white(b)) {
        return cop_color_is_white(a) ? b : a;
    }
    return cop_color_from_bits(cop_color_bits_multiply(cop_color_bits(a), cop_color_bits(b)));
}

/* In a def an alpha of 0 means opaque, so this one stands for a colour that has faded to nothing. */
enum { COP_FADED_OUT = 1 };

static inline cop_color cop_pixel_premultiply(cop_color pixel) {
    return cop_color_multiply(pixel, (cop_color){pixel.a, pixel.a, pixel.a, 255});
}

/* For a colour that the game gave. */
static inline cop_color cop_color_premultiply(cop_color color) {
    return color.a > COP_FADED_OUT ? cop_pixel_premultiply(color) : (cop_color){0};
}

static inline cop_color cop_color_unpremultiply(cop_color color) {
    unsigned a = color.a;
    if (a == 0 || a == 255) {
        return color;
    }
    unsigned channels[] = {color.r, color.g, color.b};
    for (int i = 0; i < 3; i++) {
        channels[i] = channels[i] < a ? (channels[i] * 255 + a / 2) / a : 255;
    }
    return (cop_color){(uint8_t)channels[0], (uint8_t)channels[1], (uint8_t)channels[2], color.a};
}

static inline cop_color cop_color_from_def(cop_color color, cop_color if_zero) {
    if (cop_color_bits(color) == 0) {
        return if_zero;
    }
    color.a = color.a ? color.a : 255;
    return color;
}

/* The way back: a literal colour as one that means the same in a def. */
static inline cop_color cop_color_to_def(cop_color color) {
    color.a = color.a ? color.a : COP_FADED_OUT;
    return color;
}

/* Mixes each channel by itself, and literally, so it suits premultiplied colours too. */
cop_color cop_color_mix(cop_color from, cop_color to, float t);

static inline cop_transform cop_transform_combine(const cop_transform *outer, const cop_transform *inner) {
    return (cop_transform){
        .a = outer->a * inner->a + outer->c * inner->b,
        .b = outer->b * inner->a + outer->d * inner->b,
        .c = outer->a * inner->c + outer->c * inner->d,
        .d = outer->b * inner->c + outer->d * inner->d,
        .tx = outer->a * inner->tx + outer->c * inner->ty + outer->tx,
        .ty = outer->b * inner->tx + outer->d * inner->ty + outer->ty,
    };
}

/* x is the cosine and y the sine. */
cop_vec2 cop_cos_sin(float degrees);

#endif
