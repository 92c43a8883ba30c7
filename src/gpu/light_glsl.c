/* The shaders that add lights to a light buffer. The inputs are laid out as cop_light_quad, and `cop_batch` as
 * cop_uniforms, whose colour here picks the buffer. */
#include "gpu/glsl.h"

/* clang-format off */
const char cop_glsl_light_vertex[] =
    "layout(location = 0) in vec4 in_area;\n"
    "layout(location = 1) in vec4 in_axes;\n"
    "layout(location = 2) in vec4 in_kind;\n"
    "layout(location = 3) in vec4 in_color;\n"
    "layout(location = 4) in vec4 in_places;\n"
    "layout(location = 5) in vec4 in_channel;\n"
    "layout(location = 6) in vec4 in_shape;\n"
    "uniform vec4 cop_batch[4];\n"
    "flat out vec4 axes, kind, color, places, channel, shape, batch;\n"
    "void main() {\n"
    "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    gl_Position = vec4((in_area.xy + in_area.zw * corner) * cop_batch[3].xy - 1.0, 0.0, 1.0);\n"
    "    axes = in_axes, kind = in_kind, color = in_color, places = in_places, channel = in_channel, shape = in_shape;\n"
    "    batch = vec4(cop_batch[1].zw, cop_batch[2].yz);\n"
    "}\n";

const char cop_glsl_light_fragment[] =
    "const float SPOT = 1.0, DIRECTIONAL = 2.0, TEXTURED = 4.0, RANGE = 4.0;\n"
    "uniform sampler2D cop_image, cop_next_image;\n"
    "flat in vec4 axes, kind, color, places, channel, shape, batch;\n"
    "out vec4 result;\n"
    /* Each rim is at least a pixel wide, which smooths it. */
    "float glow(vec2 own, float pixel) {\n"
    "    float away = length(own);\n"
    "    float amount = pow(max(1.0 - away * away, 1e-9), kind.w) * clamp((1.0 - away) / pixel, 0.0, 1.0);\n"
    "    if (kind.z == SPOT && away > 0.0) {\n"
    "        float fade = max(shape.y - shape.x, min(pixel / away, shape.y));\n"
    "        amount *= smoothstep(0.0, 1.0, (shape.y - abs(atan(own.y, own.x))) / fade);\n"
    "    }\n"
    "    return amount;\n"
    "}\n"
    "vec3 picture(vec2 own, mat2 from_pixels) {\n"
    "    vec2 texels = shape.zw - shape.xy;\n"
    "    vec2 place = clamp(shape.xy + own * texels, shape.xy + 0.5, shape.zw - 0.5) * batch.xy;\n"
    "    vec2 size = texels * batch.xy;\n"
    "    vec3 texel = textureGrad(cop_image, place, from_pixels[0] * size, from_pixels[1] * size).rgb;\n"
    "    return own == clamp(own, 0.0, 1.0) ? texel : vec3(0.0);\n"
    "}\n"
    "void main() {\n"
    "    mat2 from_pixels = mat2(axes.xy, axes.zw);\n"
    "    vec2 own = from_pixels * gl_FragCoord.xy + kind.xy;\n"
    "    vec3 light = color.rgb;\n"
    "    if (kind.z == TEXTURED) {\n"
    "        light *= picture(own, from_pixels);\n"
    "    } else if (kind.z != DIRECTIONAL) {\n"
    "        light *= glow(own, min(length(axes.xy), length(axes.zw)));\n"
    "    }\n"
    "    if (channel != vec4(0.0)) {\n"
    "        light *= 1.0 - dot(texelFetch(cop_next_image, ivec2(gl_FragCoord.xy + places.zw), 0), channel);\n"
    "    }\n"
    /* A buffer holds nothing below zero, so a direction from -1 to 1 is kept as a weight from 0 to 1. */
    "    vec3 way = vec3(kind.z == DIRECTIONAL ? places.xy : places.xy - gl_FragCoord.xy, color.a);\n"
    "    float weight = 1.0 + dot(batch.zw, way.xy / max(length(way), 1e-6) - 1.0) / 2.0;\n"
    "    result = vec4(min(light, RANGE) * weight / RANGE, 0.0);\n"
    "}\n";
/* clang-format on */
