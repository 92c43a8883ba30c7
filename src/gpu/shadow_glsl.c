/* The shaders that add shadows to their atlas. The inputs are laid out as cop_shadow_quad.
 *
 * Seen from a pixel, each end of an edge cuts the lamp in two, and the edge hides what lies between the two cuts. Edges
 * that share a corner share a cut, so their shares add up with no seam. A lamp is a glowing ball, of which a cut at
 * `t` radii from the centre leaves 1/2 + 3t/4 - t*t*t/4 on one side. */
#include "gpu/glsl.h"

/* clang-format off */
const char cop_glsl_shadow_vertex[] =
    "const int FROM_SUN = 1, OF_BODY = 2;\n"
    "layout(location = 0) in vec4 in_ends;\n"
    "layout(location = 1) in vec4 in_source;\n"
    "layout(location = 2) in vec4 in_cell;\n"
    "uniform vec4 cop_batch[4];\n"
    "flat out vec4 ends, cell, source, channel;\n"
    "flat out vec4 rays;\n"  /* The way that light goes past each end. */
    "flat out vec4 edge;\n"  /* Its outward normal, and how fast the penumbra spreads from each end. */
    "flat out vec4 limit;\n" /* A line that the shadow lies beyond, and 1 if the lamp's centre is outside the edge. */
    "vec2 right_of(vec2 way) { return vec2(-way.y, way.x); }\n"
    "vec2 unit(vec2 way) { return way / max(length(way), 1e-9); }\n"
    "vec2 box_corner(vec4 box) { return vec2((gl_VertexID & 1) == 0 ? box.x : box.z, gl_VertexID < 2 ? box.y : box.w); }\n"
    "vec4 box_in_cell(vec2 a, vec2 b, vec2 c, vec2 d) {\n"
    "    vec4 box = vec4(min(min(a, b), min(c, d)) - 1.0, max(max(a, b), max(c, d)) + 1.0);\n"
    "    return clamp(box, cell.xyxy, cell.zwzw);\n"
    "}\n"
    /* Where a side of the shadow is at a depth along the axis, with a pixel to spare for antialiasing. */
    "vec2 side_at(vec2 start, vec2 way, vec2 axis, float depth, float outward) {\n"
    "    return start + (way * (depth - dot(start, axis)) + right_of(axis) * outward) / dot(way, axis);\n"
    "}\n"
    /* The shadow lies between two rays. Its quad is a trapezium, or the upright box round that if the box is smaller
     * once it is cut to the cell. */
    "vec2 shadow_corner(vec2 left, vec2 right, float reach) {\n"
    "    vec2 along = right_of(edge.xy);\n"
    "    left = dot(left, edge.xy) < 0.0 ? -along : left;\n"
    "    right = dot(right, edge.xy) < 0.0 ? along : right;\n"
    "    if (length(left + right) < 0.05) {\n"
    "        return box_corner(cell);\n"
    "    }\n"
    "    vec2 axis = normalize(left + right);\n"
    "    vec2 depths = vec2(dot(ends.xy, axis), dot(ends.zw, axis));\n"
    "    float middle = dot(cell.xy + cell.zw, axis) / 2.0, arm = dot(cell.zw - cell.xy, abs(axis)) / 2.0;\n"
    "    float near = max(min(depths.x, depths.y) - 1.0, middle - arm);\n"
    "    float far = max(min(max(depths.x, depths.y) + reach, middle + arm), near);\n"
    "    vec2 a = side_at(ends.xy, left, axis, near, -1.0), b = side_at(ends.zw, right, axis, near, 1.0);\n"
    "    vec2 c = side_at(ends.xy, left, axis, far, -1.0), d = side_at(ends.zw, right, axis, far, 1.0);\n"
    "    vec4 box = box_in_cell(a, b, c, d);\n"
    "    if ((box.z - box.x) * (box.w - box.y) <= (far - near) * (distance(a, b) + distance(c, d)) / 2.0) {\n"
    "        return box_corner(box);\n"
    "    }\n"
    "    return gl_VertexID < 2 ? (gl_VertexID == 0 ? a : b) : (gl_VertexID == 2 ? c : d);\n"
    "}\n"
    "vec2 turned(vec2 way, float sine) { return way * sqrt(1.0 - sine * sine) + right_of(way) * sine; }\n"
    "vec2 from_point() {\n"
    "    vec2 a = ends.xy - source.xy, b = ends.zw - source.xy, along = right_of(edge.xy);\n"
    "    vec2 nearest = edge.xy * dot(a, edge.xy) + along * clamp(0.0, dot(a, along), dot(b, along));\n"
    "    rays = vec4(unit(a), unit(b));\n"
    "    edge.zw = min(source.z / max(vec2(length(a), length(b)), 1e-9), 0.9999);\n"
    "    limit = vec4(unit(nearest), length(nearest) - 1.0, dot(a, edge.xy) < 0.0);\n"
    "    return shadow_corner(turned(rays.xy, -edge.z), turned(rays.zw, edge.w), 1e9);\n"
    "}\n"
    /* Here the limit is the shadow's length, and half the width of the blur at its end. That is measured along the
     * light, so it is more for an edge that is aslant. */
    "vec2 from_sun() {\n"
    "    vec2 way = unit(source.xy);\n"
    "    float spread = source.z / length(source.xy), facing = dot(way, edge.xy);\n"
    "    rays = way.xyxy;\n"
    "    edge.zw = vec2(spread);\n"
    "    float blur = max(source.z / max(facing, 0.4), 0.5 / max(facing, 0.1));\n"
    "    limit = vec4(length(source.xy), blur, 0.0, facing < 0.0);\n"
    "    vec2 aside = right_of(way) * spread;\n"
    "    return shadow_corner(normalize(way - aside), normalize(way + aside), (limit.x + limit.y) * (1.0 + spread));\n"
    "}\n"
    "void main() {\n"
    "    int type = int(in_source.w) / 4;\n"
    "    ends = in_ends, cell = in_cell, source = vec4(in_source.xyz, type);\n"
    "    channel = vec4(equal(ivec4(int(in_source.w) & 3), ivec4(0, 1, 2, 3)));\n"
    "    edge = vec4(-right_of(unit(ends.zw - ends.xy)), 0.0, 0.0);\n"
    "    vec2 pixel;\n"
    "    if (type == OF_BODY) {\n"
    "        rays = vec4(unit(ends.xy - source.xy), unit(ends.zw - source.xy));\n"
    "        limit = vec4(0.0);\n"
    "        pixel = box_corner(box_in_cell(ends.xy, ends.zw, source.xy, source.xy));\n"
    "    } else if (type == FROM_SUN) {\n"
    "        pixel = from_sun();\n"
    "    } else {\n"
    "        pixel = from_point();\n"
    "    }\n"
    "    gl_Position = vec4(pixel * cop_batch[3].xy - 1.0, 0.0, 1.0);\n"
    "}\n";

const char cop_glsl_shadow_fragment[] =
    "const float FROM_SUN = 1.0, OF_BODY = 2.0;\n"
    "flat in vec4 ends, cell, source, channel, rays, edge, limit;\n"
    "out vec4 result;\n"
    "float cross_of(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }\n"
    "vec2 cut(vec2 t) {\n"
    "    t = clamp(t, -1.0, 1.0);\n"
    "    return 0.5 + t * (0.75 - 0.25 * t * t);\n"
    "}\n"
    /* The triangles of a body meet sharply, and only its edge is antialiased. */
    "float of_body(vec2 pixel, float outside) {\n"
    "    vec2 away = pixel - source.xy;\n"
    "    away = dot(away, away) < 0.01 ? vec2(0.1) : away;\n"
    "    vec2 cuts = cut(256.0 * vec2(cross_of(rays.xy, away), cross_of(rays.zw, away)));\n"
    "    return (cuts.x - cuts.y) * clamp(0.5 - outside, 0.0, 1.0);\n"
    "}\n"
    /* `a` and `b` lead from the ends to the pixel. */
    "float of_edge(vec2 pixel, vec2 a, vec2 b, float outside) {\n"
    "    vec2 aside = vec2(cross_of(rays.xy, a), cross_of(rays.zw, b));\n"
    "    vec2 past = vec2(dot(rays.xy, a), dot(rays.zw, b));\n"
    "    vec2 away = past, cutting = vec2(1.0);\n"
    "    float share;\n"
    "    if (source.w == FROM_SUN) {\n"
    "        float depth = mix(past.x, past.y, clamp(aside.x / max(aside.x - aside.y, 1e-6), 0.0, 1.0));\n"
    "        share = cut(vec2((limit.x - depth) / limit.y)).x;\n"
    "    } else {\n"
    "        vec2 way = pixel - source.xy;\n"
    "        away = sign(vec2(dot(a, way), dot(b, way))) * vec2(length(a), length(b));\n"
    "        share = step(limit.z, dot(way, limit.xy));\n"
    /* An end on the other side of the lamp cuts nothing. */
    "        cutting = step(0.0, vec2(dot(rays.xy, way), dot(rays.zw, way)));\n"
    "    }\n"
    /* A penumbra is at least a pixel wide, which smooths a hard shadow. */
    "    vec2 cuts = cut(aside / max(away * edge.zw, 0.5));\n"
    "    vec2 beyond = min(past, vec2(cross_of(a, edge.xy), cross_of(edge.xy, b)));\n"
    /* An edge that only the lamp's rim is behind runs on past the pixels that it shades, and its far end cuts nothing. */
    "    if (limit.w > 0.0) {\n"
    "        cutting *= step(0.0, away);\n"
    "        beyond = vec2(min(past.x, past.y));\n"
    "    }\n"
    "    cuts = mix(vec2(1.0, 0.0), cuts, cutting);\n"
    "    share *= max(cutting.x, cutting.y) * (cuts.x - cuts.y);\n"
    /* The shadow begins outside the edge. Beyond an end the cuts alone bound it, or light would leak at a corner. */
    "    return max(beyond.x, beyond.y) > 0.0 ? share : share * clamp(0.5 + outside, 0.0, 1.0);\n"
    "}\n"
    "void main() {\n"
    "    vec2 pixel = gl_FragCoord.xy, a = pixel - ends.xy, b = pixel - ends.zw;\n"
    "    float outside = dot(dot(a, a) < dot(b, b) ? a : b, edge.xy);\n"
    "    float share = source.w == OF_BODY ? of_body(pixel, outside) : of_edge(pixel, a, b, outside);\n"
    /* Rounding up keeps many small shares from adding up to less than the whole. */
    "    share = max(ceil(share * 255.0 - 0.05), 0.0) / 255.0;\n"
    "    result = pixel == clamp(pixel, cell.xy, cell.zw) ? channel * share : vec4(0.0);\n"
    "}\n";
/* clang-format on */
