/* The public helpers for numbers, vectors, rectangles, transforms and colours. */
#include "base/numbers.h"
#include "base/simd.h"

#define RADIANS_PER_DEGREE 0.017453292519943295f

float cop_clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

float cop_lerp(float from, float to, float t) {
    return t == 1 ? to : from + (to - from) * t;
}

float cop_approach(float from, float to, float distance) {
    return fabsf(to - from) <= distance ? to : from + copysignf(distance, to - from);
}

cop_vec2 cop_cos_sin(float degrees) {
    if (fabsf(degrees) > COP_MAX_QUICK_DEGREES) {
        degrees = fmodf(degrees, 360);
    }
    cop_lanes sine;
    cop_lanes cosine;
    cop_lanes_sin_cos(cop_lanes_splat(degrees), &sine, &cosine);
    return (cop_vec2){cop_lanes_first(cosine), cop_lanes_first(sine)};
}

float cop_sin(float degrees) {
    return cop_cos_sin(degrees).y;
}

float cop_cos(float degrees) {
    return cop_cos_sin(degrees).x;
}

float cop_radians(float degrees) {
    return degrees * RADIANS_PER_DEGREE;
}

float cop_degrees(float radians) {
    return radians / RADIANS_PER_DEGREE;
}

float cop_angle_between(float from, float to) {
    float turn = fmodf(fmodf(to, 360) - fmodf(from, 360), 360);
    return fabsf(turn) > 180 ? turn - copysignf(360, turn) : turn;
}

cop_vec2 cop_vec2_add(cop_vec2 a, cop_vec2 b) {
    return (cop_vec2){a.x + b.x, a.y + b.y};
}

cop_vec2 cop_vec2_subtract(cop_vec2 a, cop_vec2 b) {
    return (cop_vec2){a.x - b.x, a.y - b.y};
}

cop_vec2 cop_vec2_scale(cop_vec2 v, float factor) {
    return (cop_vec2){v.x * factor, v.y * factor};
}

cop_vec2 cop_vec2_lerp(cop_vec2 from, cop_vec2 to, float t) {
    return (cop_vec2){cop_lerp(from.x, to.x, t), cop_lerp(from.y, to.y, t)};
}

cop_vec2 cop_vec2_rotate(cop_vec2 v, float degrees) {
    cop_vec2 turn = cop_cos_sin(degrees);
    return (cop_vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

cop_vec2 cop_vec2_normalize(cop_vec2 v) {
    float length = cop_vec2_length(v);
    return length > 0 ? (cop_vec2){v.x / length, v.y / length} : (cop_vec2){0, 0};
}

cop_vec2 cop_vec2_from_angle(float degrees) {
    return cop_cos_sin(degrees);
}

float cop_vec2_angle(cop_vec2 v) {
    return cop_degrees(cop_atan2(v.y, v.x));
}

float cop_vec2_dot(cop_vec2 a, cop_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

float cop_vec2_length(cop_vec2 v) {
    return (float)sqrt((double)v.x * (double)v.x + (double)v.y * (double)v.y);
}

float cop_vec2_distance(cop_vec2 a, cop_vec2 b) {
    return cop_vec2_length(cop_vec2_subtract(a, b));
}

bool cop_rect_contains(cop_rect rect, cop_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y && point.y < rect.y + rect.height;
}

bool cop_rect_overlaps(cop_rect a, cop_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

cop_rect cop_rect_intersection(cop_rect a, cop_rect b) {
    if (!cop_rect_overlaps(a, b)) {
        return (cop_rect){0};
    }
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (cop_rect){x, y, fminf(a.x + a.width, b.x + b.width) - x, fminf(a.y + a.height, b.y + b.height) - y};
}

cop_rect cop_rect_union(cop_rect a, cop_rect b) {
    float x = fminf(a.x, b.x);
    float y = fminf(a.y, b.y);
    return (cop_rect){x, y, fmaxf(a.x + a.width, b.x + b.width) - x, fmaxf(a.y + a.height, b.y + b.height) - y};
}

cop_rect cop_rect_grow(cop_rect rect, float margin) {
    return (cop_rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

cop_vec2 cop_rect_center(cop_rect rect) {
    return (cop_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

cop_vec2 cop_rect_clamp(cop_rect rect, cop_vec2 point) {
    return (cop_vec2){cop_clamp(point.x, rect.x, rect.x + rect.width),
                      cop_clamp(point.y, rect.y, rect.y + rect.height)};
}

cop_transform cop_transform_identity(void) {
    return COP_IDENTITY;
}

cop_transform cop_transform_multiply(cop_transform outer, cop_transform inner) {
    return cop_transform_combine(&outer, &inner);
}

bool cop_transform_invert(cop_transform transform, cop_transform *inverse) {
    float determinant = transform.a * transform.d - transform.b * transform.c;
    if (!inverse || !isnormal(determinant)) {
        return false;
    }
    cop_transform result = {
        .a = transform.d / determinant,
        .b = -transform.b / determinant,
        .c = -transform.c / determinant,
        .d = transform.a / determinant,
    };
    cop_vec2 origin = cop_transform_point(result, (cop_vec2){-transform.tx, -transform.ty});
    result.tx = origin.x;
    result.ty = origin.y;
    *inverse = result;
    return true;
}

cop_vec2 cop_transform_point(cop_transform transform, cop_vec2 point) {
    return (cop_vec2){transform.a * point.x + transform.c * point.y + transform.tx,
                      transform.b * point.x + transform.d * point.y + transform.ty};
}

static float negative_part(float value) {
    return value < 0 ? value : 0;
}

cop_rect cop_transform_rect(cop_transform transform, cop_rect rect) {
    cop_vec2 corner = cop_transform_point(transform, (cop_vec2){rect.x, rect.y});
    cop_vec2 across = {transform.a * rect.width, transform.b * rect.width};
    cop_vec2 down = {transform.c * rect.height, transform.d * rect.height};
    return (cop_rect){
        .x = corner.x + negative_part(across.x) + negative_part(down.x),
        .y = corner.y + negative_part(across.y) + negative_part(down.y),
        .width = fabsf(across.x) + fabsf(down.x),
        .height = fabsf(across.y) + fabsf(down.y),
    };
}

cop_color cop_color_hex(uint32_t rgb) {
    return (cop_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

/* A channel is full within 60 degrees of its own hue, and gone at 120. */
static uint8_t hsv_channel(float own_hue, float hue, float saturation, float value) {
    float away = cop_clamp_unit(fabsf(cop_angle_between(own_hue, hue)) / 60 - 1);
    return cop_unit_to_byte(value * (1 - cop_clamp_unit(saturation) * away));
}

cop_color cop_color_hsv(float hue, float saturation, float value) {
    return (cop_color){hsv_channel(0, hue, saturation, value), hsv_channel(120, hue, saturation, value),
                       hsv_channel(240, hue, saturation, value), 255};
}

cop_color cop_color_with_alpha(cop_color color, float alpha) {
    color.a = cop_unit_to_byte(alpha);
    return cop_color_to_def(color);
}

static uint8_t lerp_byte(uint8_t from, uint8_t to, float t) {
    return cop_unit_to_byte(cop_lerp(from, to, t) / 255);
}

cop_color cop_color_mix(cop_color from, cop_color to, float t) {
    return (cop_color){lerp_byte(from.r, to.r, t), lerp_byte(from.g, to.g, t), lerp_byte(from.b, to.b, t),
                       lerp_byte(from.a, to.a, t)};
}

cop_color cop_color_lerp(cop_color from, cop_color to, float t) {
    cop_color mixed = cop_color_mix(from, to, t);
    /* Two colours that leave out their alpha, as a def's may, are opaque there, and so is what lies between them. */
    return from.a == 0 && to.a == 0 ? mixed : cop_color_to_def(mixed);
}
