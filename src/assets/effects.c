/* The supplied effects: their sources and their defaults. Pictures are premultiplied, and light that was added to one
 * has colour but no alpha. */
#include <copra/effect.h>
#include <string.h>

#include "assets/shaders.h"

enum { MOST_DEFAULTS = 8 };

/* clang-format off */

/* A cubic B-spline through the texels around `at`, where texel 0 is at 0. It takes four samples, each of which
 * `filtered` gives for a place in texels from the corner. */
#define SPLINE                                                                                                         \
    "vec4 spline(vec2 at) {\n"                                                                                         \
    "    vec2 f = fract(at), g = 1.0 - f;\n"                                                                           \
    "    vec2 second = 2.0 / 3.0 - f * f * (1.0 - 0.5 * f), fourth = f * f * f / 6.0;\n"                               \
    "    vec2 share = 1.0 - g * g * g / 6.0 - second;\n"                                                               \
    "    vec2 low = floor(at) - 0.5 + second / (1.0 - share), high = floor(at) + 1.5 + fourth / share;\n"              \
    "    return mix(mix(filtered(low), filtered(vec2(high.x, low.y)), share.x),\n"                                     \
    "               mix(filtered(vec2(low.x, high.y)), filtered(high), share.x), share.y);\n"                          \
    "}\n"

#define PEAK "float peak(vec3 c) { return max(c.r, max(c.g, c.b)); }\n"

/* A Gaussian whose cost does not grow with its radius. Pass 0 blurs along the rows and keeps only one column in each
 * standard deviation; pass 1 does the same down the columns; and pass 2 enlarges that corner of the picture with a
 * B-spline, which supplies the last third of the variance. `taken` gives what pass 0 takes of a pixel. */
#define GAUSSIAN                                                                                                       \
    "vec4 filtered(vec2 place) { return cop_sample(place / cop_size); }\n"                                             \
    SPLINE                                                                                                             \
    "float deviation() { return clamp(radius * cop_scale / 3.0, 0.01, 1024.0); }\n"                                    \
    "bool is_reduced() { return deviation() > 1.5 && min(cop_size.x, cop_size.y) >= 16.0; }\n"                         \
    "vec4 blur_along(vec2 uv, vec2 axis) {\n"                                                                          \
    "    vec2 pixel = floor(uv * cop_size);\n"                                                                         \
    "    float sigma = deviation(), middle = dot(pixel, axis);\n"                                                      \
    "    if (is_reduced()) {\n"                                                                                        \
    "        vec2 kept = cop_size / sigma + 4.0;\n"                                                                    \
    "        if (pixel.x > kept.x || middle > dot(kept, axis)) return vec4(0.0);\n"                                    \
    "        middle = (middle - 1.0) * sigma;\n"                                                                       \
    "        sigma *= sqrt(2.0 / 3.0);\n"                                                                              \
    "    }\n"                                                                                                          \
    "    vec2 line = pixel * axis.yx + 0.5;\n"                                                                         \
    "    vec4 sum = vec4(0.0);\n"                                                                                      \
    "    float total = 0.0;\n"                                                                                         \
    "    for (float at = ceil(middle - 3.2 * sigma); at <= middle + 3.2 * sigma; at++) {\n"                            \
    "        float weight = exp(-0.5 * (at - middle) * (at - middle) / (sigma * sigma));\n"                            \
    "        vec4 texel = cop_sample((line + axis * at) / cop_size);\n"                                                \
    "        sum += weight * (cop_pass == 0 ? taken(texel) : texel);\n"                                                \
    "        total += weight;\n"                                                                                       \
    "    }\n"                                                                                                          \
    "    return sum / total;\n"                                                                                        \
    "}\n"                                                                                                              \
    "vec4 enlarged(vec2 uv) {\n"                                                                                       \
    "    if (!is_reduced()) return cop_sample(uv);\n"                                                                  \
    "    return spline(floor(uv * cop_size) / deviation() + 1.0);\n"                                                   \
    "}\n"                                                                                                              \
    "vec4 shade(vec2 uv) {\n"                                                                                          \
    "    if (cop_pass < 2) return blur_along(uv, vec2(1 - cop_pass, cop_pass));\n"                                     \
    "    return finished(uv, enlarged(uv));\n"                                                                         \
    "}\n"

static const char blur_source[] =
    "uniform float radius;\n"
    "vec4 taken(vec4 texel) { return texel; }\n"
    "vec4 finished(vec2 uv, vec4 blurred) { return blurred; }\n"
    GAUSSIAN;

static const char glow_source[] =
    "uniform float radius, threshold, intensity;\n"
    PEAK
    "vec4 taken(vec4 texel) {\n"
    "    return texel * clamp((peak(texel.rgb) - threshold) / max(1.0 - threshold, 1e-3), 0.0, 1.0);\n"
    "}\n"
    /* Screened, so that bright parts keep their detail. The halo has alpha, so that it shows over white too. */
    "vec4 finished(vec2 uv, vec4 blurred) {\n"
    "    vec4 original = cop_sample_original(uv);\n"
    "    vec3 light = min(blurred.rgb * max(intensity, 0.0), 1.0);\n"
    "    return mix(original, vec4(1.0), vec4(light, peak(light)));\n"
    "}\n"
    GAUSSIAN;

/* scene/bloom.c runs these passes, and says what each is given. Light is averaged as the square of a colour, which is
 * close to how real light adds up, and is stored as a colour again. So eight bits hold the faint skirt of one spark. */
static const char bloom_source[] =
    "uniform float radius, threshold, knee, intensity;\n"
    PEAK
    "vec3 texel(vec2 pixel) { return cop_sample((pixel + 0.5) / cop_size).rgb; }\n"
    "float light_of(float level) {\n"
    "    float soft = max(knee, 1e-3), within = clamp(level - threshold + soft, 0.0, 2.0 * soft);\n"
    "    float excess = max(within * within / (4.0 * soft), level - threshold);\n"
    "    float strength = min(excess / max(1.0 - threshold, soft), level);\n"
    "    return strength * strength;\n"
    "}\n"
    /* A spark that moves lights pixels in part, and a plain threshold would lose those in one frame and not the next.
     * So four pixels count as a mixture of the brightest and the darkest that lie among them or beside them. */
    "vec3 picked(vec2 pixel) {\n"
    "    float low = 1.0, high = 0.0, mean = 0.0, total = 1e-9;\n"
    "    vec3 hue = vec3(0.0);\n"
    "    for (int i = 0; i < 16; i++) {\n"
    "        vec2 offset = vec2(i & 3, i >> 2) - 1.5;\n"
    "        vec3 color = texel(2.0 * pixel + 0.5 + offset);\n"
    "        float level = peak(color), weight = max(level - threshold + max(knee, 1e-3), 0.0);\n"
    "        low = min(low, level);\n"
    "        high = max(high, level);\n"
    "        mean += dot(offset, offset) < 1.0 ? 0.25 * level : 0.0;\n"
    "        hue += weight * color;\n"
    "        total += weight * level;\n"
    "    }\n"
    "    float covered = clamp((mean - low) / max(high - low, 1e-3), 0.0, 1.0);\n"
    "    return hue / total * sqrt(mix(light_of(low), light_of(high), covered));\n"
    "}\n"
    /* How much of a quadratic B-spline lies below `at`, less a half. By that kernel, all of each texel's light is
     * passed on, and it keeps its centre and its spread wherever it lies. */
    "float below(float at) {\n"
    "    float x = min(abs(at), 1.5), rest = 1.5 - x;\n"
    "    return sign(at) * (x < 0.5 ? x * (0.75 - x * x / 3.0) : 0.5 - rest * rest * rest / 6.0);\n"
    "}\n"
    /* The first reduction is by less than 2. As it nears that, it takes on the blur of the level that is about to be
     * put before it. */
    "float width() { return cop_progress * (cop_progress < 2.0 ? 0.75 + 0.25 * cop_progress : 1.0); }\n"
    "float part(float from) { return below((from + 1.0) / width()) - below(from / width()); }\n"
    "vec3 reduced(vec2 pixel) {\n"
    "    vec2 middle = (pixel + 0.5) * cop_progress;\n"
    "    vec2 first = max(floor(middle - 1.5 * width()), 0.0), end = min(middle + 1.5 * width(), cop_size);\n"
    "    vec4 sum = vec4(0.0);\n"
    "    for (float y = first.y; y < end.y; y++) {\n"
    "        vec4 row = vec4(0.0);\n"
    "        for (float x = first.x; x < end.x; x++) {\n"
    "            vec3 color = texel(vec2(x, y));\n"
    "            row += part(x - middle.x) * vec4(color * color, 1.0);\n"
    "        }\n"
    "        sum += part(y - middle.y) * row;\n"
    "    }\n"
    "    return sqrt(max(sum.rgb, 0.0) / max(sum.a, 1e-6));\n"
    "}\n"
    /* The coarser picture fills only a corner of its texture. */
    "float coarseness() { return cop_pass == 2 ? 2.0 : cop_progress; }\n"
    "vec4 filtered(vec2 place) {\n"
    "    vec2 last = ceil(cop_size / coarseness() - 0.01) - 0.5;\n"
    "    return textureLod(cop_next_image, min(place, last) / vec2(textureSize(cop_next_image, 0)), 0.0);\n"
    "}\n"
    SPLINE
    "vec4 shade(vec2 uv) {\n"
    "    vec2 pixel = floor(gl_FragCoord.xy);\n"
    "    if (cop_pass == 0) return vec4(picked(pixel), 1.0);\n"
    "    if (cop_pass == 1) return vec4(reduced(pixel), 1.0);\n"
    "    vec4 own = cop_sample(uv);\n"
    "    vec3 halo = spline(uv * cop_size / coarseness() - 0.5).rgb;\n"
    /* Less than half a level either way, which breaks up the bands and leaves whole levels as they are. */
    "    float grain = (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) * (0.9 / 255.0);\n"
    "    if (cop_pass == 2) return vec4(sqrt(mix(halo * halo, own.rgb * own.rgb, cop_progress)) + grain, 1.0);\n"
    /* No halo is narrower than 8 pixels, so below that it fades. */
    "    vec3 light = min(halo * (max(intensity, 0.0) * clamp(radius * cop_scale / 8.0, 0.0, 1.0)), 1.0);\n"
    /* Screened, so that bright parts keep their detail. Only its white part has alpha, so it darkens nothing behind. */
    "    vec4 lit = mix(own, vec4(1.0), vec4(light, min(light.r, min(light.g, light.b))));\n"
    "    return vec4(max(lit.rgb + grain * min(light * 255.0, 1.0), 0.0), lit.a);\n"
    "}\n";

static const char color_grade_source[] =
    "uniform float brightness, contrast, saturation, hue;\n"
    "uniform vec3 tint;\n"
    "uniform float lookup_amount;\n"
    "uniform sampler2D lookup;\n"
    "vec3 entry(vec3 at, float side) {\n"
    "    return texelFetch(lookup, ivec2(at.r + at.b * side, at.g), 0).rgb;\n"
    "}\n"
    /* Between the four entries around the colour, whatever the texture's filter. */
    "vec3 looked_up(vec3 c, float side) {\n"
    "    vec3 base = min(floor(c * (side - 1.0)), side - 2.0), f = c * (side - 1.0) - base;\n"
    "    vec3 leads = step(f.gbr, f), trails = 1.0 - leads.brg;\n"
    "    float most = max(f.r, max(f.g, f.b)), least = min(f.r, min(f.g, f.b));\n"
    "    float middle = f.r + f.g + f.b - most - least;\n"
    "    return (1.0 - most) * entry(base, side) + (most - middle) * entry(base + min(leads, trails), side) +\n"
    "           (middle - least) * entry(base + max(leads, trails), side) + least * entry(base + 1.0, side);\n"
    "}\n"
    "vec4 shade(vec2 uv) {\n"
    "    vec4 texel = cop_sample(uv);\n"
    "    float amount = max(max(texel.r, texel.g), max(texel.b, texel.a));\n"
    "    vec3 c = (texel.rgb / max(amount, 1e-6) + brightness - 0.5) * contrast + 0.5;\n"
    "    c = mix(vec3(dot(c, vec3(0.2126, 0.7152, 0.0722))), c, saturation);\n"
    "    const vec3 GREY = vec3(0.57735027);\n"
    "    c = mix(GREY * dot(GREY, c), c, cos(radians(hue))) + cross(GREY, c) * sin(radians(hue));\n"
    "    c = clamp(c, 0.0, 1.0) * tint;\n"
    "    ivec2 table = textureSize(lookup, 0);\n"
    "    if (table.y > 1 && table.x == table.y * table.y) {\n"
    "        c = mix(c, looked_up(clamp(c, 0.0, 1.0), float(table.y)), lookup_amount);\n"
    "    }\n"
    "    return vec4(clamp(c, 0.0, 1.0) * amount, texel.a);\n"
    "}\n";

static const char vignette_source[] =
    "uniform float amount, inner;\n"
    "uniform vec3 tint;\n"
    "vec4 shade(vec2 uv) {\n"
    "    vec4 texel = cop_sample(uv);\n"
    "    float outward = smoothstep(min(inner, 0.999), 1.0, length(uv - 0.5) * sqrt(2.0));\n"
    "    return vec4(mix(texel.rgb, tint * texel.a, clamp(amount * outward, 0.0, 1.0)), texel.a);\n"
    "}\n";

/* Each square is the mean of its pixels, or thin lines would flicker as they moved. As in the blur, two passes gather
 * one pixel for each square into a corner of the picture, and the third enlarges that. */
static const char pixelate_source[] =
    "uniform float size;\n"
    "vec4 shade(vec2 uv) {\n"
    "    float side = clamp(size * cop_scale, 1.0, 16384.0);\n"
    "    vec2 pixel = floor(uv * cop_size), middle = floor(0.5 * cop_size) - 0.5;\n"
    "    vec2 start = middle + floor(-middle / side) * side;\n"
    "    if (cop_pass == 2) return cop_sample((floor((pixel - start) / side) + 0.5) / cop_size);\n"
    "    vec2 axis = vec2(1 - cop_pass, cop_pass), low = start + pixel * side;\n"
    "    float first = max(ceil(dot(low, axis)), 0.0), end = min(ceil(dot(low, axis) + side), dot(cop_size, axis));\n"
    "    vec4 sum = vec4(0.0);\n"
    "    for (float at = first; at < end && low.x < cop_size.x; at++) {\n"
    "        sum += cop_sample((pixel * axis.yx + axis * at + 0.5) / cop_size);\n"
    "    }\n"
    "    return sum / max(end - first, 1.0);\n"
    "}\n";

#define WAVE                                                                                                           \
    "float wave(float at) {\n"                                                                                         \
    "    return amplitude * sin(6.2831853 * (at / max(wavelength, 1e-3) - fract(frequency * cop_time)));\n"            \
    "}\n"

static const char waves_source[] =
    "uniform float amplitude, wavelength, frequency, angle;\n"
    WAVE
    "vec4 shade(vec2 uv) {\n"
    "    vec2 extent = cop_size / cop_scale;\n"
    "    vec2 way = vec2(cos(radians(angle)), sin(radians(angle)));\n"
    "    return cop_sample(uv + vec2(-way.y, way.x) * wave(dot((uv - 0.5) * extent, way)) / extent);\n"
    "}\n";

/* Moves what is inside a circle. `source` takes the way from the centre to a pixel, in the world's units, and how far
 * out that is, from 0 to 1. It gives the way to the point that shows there. */
#define IN_A_CIRCLE                                                                                                    \
    "uniform vec2 center;\n"                                                                                           \
    "uniform float radius;\n"                                                                                          \
    "vec4 shade(vec2 uv) {\n"                                                                                          \
    "    vec2 extent = cop_size / cop_scale, arm = (uv - center) * extent;\n"                                          \
    "    float outward = length(arm) / (radius > 0.0 ? radius : 0.5 * min(extent.x, extent.y));\n"                     \
    "    return cop_sample(center + source(arm, min(outward, 1.0)) / extent);\n"                                       \
    "}\n"

static const char ripple_source[] =
    "uniform float amplitude, wavelength, frequency;\n"
    WAVE
    /* It is still at the very centre, which would otherwise tear. */
    "vec2 source(vec2 arm, float outward) {\n"
    "    float away = length(arm);\n"
    "    return arm - arm / max(away, max(0.5 * wavelength, 1e-3)) * wave(away) * (1.0 - outward * outward);\n"
    "}\n"
    IN_A_CIRCLE;

static const char lens_source[] =
    "uniform float zoom;\n"
    "vec2 source(vec2 arm, float outward) { return arm * pow(max(zoom, 1e-3), outward * outward - 1.0); }\n"
    IN_A_CIRCLE;

static const char twirl_source[] =
    "uniform float angle;\n"
    "vec2 source(vec2 arm, float outward) {\n"
    "    float turn = radians(angle) * (1.0 - outward) * (1.0 - outward);\n"
    "    return arm * cos(turn) + vec2(arm.y, -arm.x) * sin(turn);\n"
    "}\n"
    IN_A_CIRCLE;
/* clang-format on */

static const struct {
    cop_shader_def def;
    float defaults[MOST_DEFAULTS]; /* In the order in which the source declares its uniforms. */
    bool reaches;
} effects[] = {
    [COP_EFFECT_BLUR] = {{blur_source, .name = "blur", .passes = 3}, {12}, .reaches = true},
    [COP_EFFECT_GLOW] = {{glow_source, .name = "glow", .passes = 3}, {32, 0.6f, 1}, .reaches = true},
    [COP_EFFECT_COLOR_GRADE] = {{color_grade_source, .name = "colour grade"}, {0, 1, 1, 0, 1, 1, 1, 1}},
    [COP_EFFECT_VIGNETTE] = {{vignette_source, .name = "vignette"}, {0.7f, 0.4f, 0, 0, 0}},
    [COP_EFFECT_PIXELATE] = {{pixelate_source, .name = "pixelate", .passes = 3}, {8}},
    [COP_EFFECT_WAVES] = {{waves_source, .name = "waves"}, {6, 120, 0.5f, 90}, .reaches = true},
    [COP_EFFECT_RIPPLE] = {{ripple_source, .name = "ripple"}, {5, 40, 1, 0.5f, 0.5f, 0}},
    [COP_EFFECT_LENS] = {{lens_source, .name = "lens"}, {2, 0.5f, 0.5f, 0}},
    [COP_EFFECT_TWIRL] = {{twirl_source, .name = "twirl"}, {180, 0.5f, 0.5f, 0}},
    [COP_EFFECT_BLOOM] = {{bloom_source, .name = "bloom"}, {192, 0.7f, 0.1f, 1}, .reaches = true},
};

cop_shader cop_effect_create(cop_engine engine, cop_effect_type type) {
    cop_core *core = cop_core_find(engine, __func__);
    if (!core) {
        return (cop_shader){0};
    }
    if ((unsigned)type >= COP_COUNT_OF(effects)) {
        cop_error(core, __func__, "%d is not a cop_effect_type", (int)type);
        return (cop_shader){0};
    }
    cop_shader effect = cop_shader_create(engine, &effects[type].def);
    cop_shader_data *data = effect.id ? cop_shader_require(core, effect, __func__) : NULL;
    if (data) {
        memcpy(data->numbers, effects[type].defaults, data->program->layout.number_count * sizeof(float));
        data->reaches = effects[type].reaches;
        data->blooms = type == COP_EFFECT_BLOOM;
    }
    return effect;
}
