/* The page turn. The page lies flat up to a fold, goes half way round a cylinder there, and comes back over itself. */
#include "director/transitions/moment.h"

#define CURL_RADIUS 0.125f /* Of the screen's shorter side. */
#define FIRST_SLANT 24.0f  /* Degrees, so that a corner lifts first. The fold straightens as it goes. */

/* clang-format off */
static const char page_source[] =
    "uniform vec2 way;\n"
    "uniform float fold, radius;\n"
    "const float PI = 3.14159265;\n"
    "const vec3 PAPER = vec3(0.96, 0.94, 0.9);\n"
    "float cover(vec2 point) {\n"
    "    vec2 x = dFdx(point), y = dFdy(point);\n"
    "    vec2 inside = clamp((0.5 * cop_size - abs(point)) / max(sqrt(x * x + y * y), 1.0) + 0.5, 0.0, 1.0);\n"
    "    return inside.x * inside.y;\n"
    "}\n"
    /* Darkens `under` near a point of the page, which is `gap` further off. */
    "vec4 shadowed(vec4 under, vec2 point, float gap, float strength) {\n"
    "    float away = length(vec3(max(abs(point) - 0.5 * cop_size, 0.0), gap));\n"
    "    float near = max(1.0 - away / radius, 0.0);\n"
    "    return mix(under, vec4(0.0, 0.0, 0.0, 1.0), strength * near * near);\n"
    "}\n"
    "vec4 shade(vec2 uv) {\n"
    "    vec2 point = (uv - 0.5) * cop_size;\n"
    "    float past = fold - dot(point, way);\n"
    "    float gap = max(past - radius, 0.0);\n"
    "    float angle = asin(clamp(past / radius, 0.0, 1.0));\n"
    /* Two points of the page can be seen here: one that faces up, and over it one that faces down. */
    "    float arc = angle * radius + min(past, 0.0);\n"
    "    vec2 lower = point - way * (arc - past);\n"
    "    vec2 upper = point - way * (PI * radius - arc - past);\n"
    "    float rim = clamp(radius - past + 0.5, 0.0, 1.0);\n"
    "    vec4 front = cop_sample(lower / cop_size + 0.5);\n"
    "    vec4 back = cop_sample(upper / cop_size + 0.5);\n"
    "    vec4 result = shadowed(cop_sample_next(uv), lower, gap, 0.55 * front.a);\n"
    "    front.rgb *= mix(0.55, 1.0, cos(angle));\n"
    "    result = mix(result, front, cover(lower) * rim);\n"
    "    result = mix(result, shadowed(result, upper, 0.0, 0.35 * back.a), rim);\n"
    "    back.rgb = mix(PAPER * back.a, back.rgb, 0.15) * mix(0.55, 1.0, cos(angle));\n"
    "    back *= cover(upper) * rim;\n"
    "    return back + result * (1.0 - back.a);\n"
    "}\n";
/* clang-format on */

void cop_moment_page_turn(const cop_moment *moment) {
    float progress = cop_clamp_unit(moment->progress);
    bool diagonal = moment->way.x != 0 && moment->way.y != 0;
    /* It is the lower or the right corner that lifts. */
    float slant = diagonal ? 0 : FIRST_SLANT * (1 - progress) * (moment->way.y - moment->way.x);
    cop_vec2 way = cop_vec2_rotate(cop_vec2_normalize(moment->way), slant);
    float radius = CURL_RADIUS * fminf(moment->size.x, moment->size.y);
    float reach = (fabsf(way.x) * moment->size.x + fabsf(way.y) * moment->size.y) / 2;
    /* The curl trails the fold by one radius, and its shadow by another. */
    const struct {
        cop_vec2 way;
        float fold, radius;
    } uniforms = {way, cop_lerp(-reach, reach + 2 * radius, progress), radius};
    cop_moment_shade(moment, &moment->from, COP_WHITE, page_source, &uniforms);
}
