/* Transitions in which nothing moves. Each is a function, `arrived`, that says how much of the new picture shows at a
 * point, which is given in pixels from the middle of the screen. */
#include "director/transitions/moment.h"

#define FARTHEST 1e6f /* Pixels, so that the shaders' sums stay finite. */

enum { DEFAULT_TILES = 9 };

/* clang-format off */
#define WIPE(body)                                                                                                     \
    "uniform vec2 way, center, grid;\n"                                                                                \
    "uniform float softness, spin;\n"                                                                                  \
    /* For an edge that passes right over a stretch from 0 to `span`. */                                               \
    "float passed(float at, float span) {\n"                                                                           \
    "    return clamp((cop_progress * (span + softness) - at) / softness, 0.0, 1.0);\n"                                \
    "}\n"                                                                                                              \
    /* For a tile that takes that share of the time, and whose turn is from 0 to 1. */                                 \
    "float own_progress(float turn, float share) {\n"                                                                  \
    "    return clamp((cop_progress - turn * (1.0 - share)) / share, 0.0, 1.0);\n"                                     \
    "}\n"                                                                                                              \
    "float arrived(vec2 point) {\n" body "}\n"                                                                         \
    "vec4 shade(vec2 uv) { return mix(cop_sample(uv), cop_sample_next(uv), arrived((uv - 0.5) * cop_size)); }\n"

static const char cross_fade_source[] = WIPE("return cop_progress;\n");

static const char tiles_source[] = WIPE(
    "vec2 tile = cop_size / grid;\n"
    "vec2 middle = floor(point / tile + 0.5 * grid) + 0.5 - 0.5 * grid;\n"
    "float turn = 0.5 + dot(middle, way) / dot(grid, abs(way));\n"
    "vec2 reach = (1.0 - own_progress(turn, 0.4)) * (0.5 * tile + 1.0);\n"
    "vec2 cover = clamp(reach - abs(point - middle * tile), 0.0, 1.0);\n"
    "return 1.0 - cover.x * cover.y;\n");

static const char random_tiles_source[] = WIPE(
    /* A quarter of a pixel keeps the tiles' borders off the pixels' centres, where rounding would fray them. */
    "uvec2 tile = uvec2(((point + 0.25) / cop_size + 0.5) * grid);\n"
    "uint hash = (tile.x + 4099u * tile.y + 1u) * 0x9E3779B1u;\n"
    "hash = (hash ^ (hash >> 15)) * 0x85EBCA6Bu;\n"
    "hash = (hash ^ (hash >> 13)) * 0xC2B2AE35u;\n"
    "return own_progress(float(hash >> 16) / 65535.0, 0.2);\n");

static const char bar_source[] = WIPE(
    "float whole = dot(cop_size, abs(way));\n"
    "float bar = whole / grid.x;\n"
    /* The first pixel of each bar is partly the last of the bar before. */
    "float at = mod(dot(point, way) + 0.5 * whole + 0.5, bar);\n"
    "return mix(passed(max(bar - 0.5, 0.0), bar), passed(max(at - 0.5, 0.0), bar), min(at, 1.0));\n");

static const char radial_source[] = WIPE(
    "vec2 arm = point - center;\n"
    "float angle = 3.14159265 + atan(-spin * arm.x - 1e-3, arm.y);\n"
    "return passed(max(angle, 0.0) * length(arm), 6.2831853 * length(arm));\n");

static const char iris_source[] = WIPE("return passed(distance(point, center), length(0.5 * cop_size + abs(center)));\n");
/* clang-format on */

static void wipe(const cop_moment *moment, const char *source, cop_vec2 grid) {
    const cop_transition_def *def = moment->def;
    const struct {
        cop_vec2 way, center, grid;
        float softness, spin;
    } uniforms = {
        .way = cop_vec2_normalize(moment->way),
        .center = {cop_clamp(def->offset.x * moment->per_unit.x, -FARTHEST, FARTHEST),
                   cop_clamp(def->offset.y * moment->per_unit.y, -FARTHEST, FARTHEST)},
        .grid = grid,
        .softness = cop_clamp(def->softness * moment->per_unit.x, 1, FARTHEST),
        .spin = cop_moment_spin(moment),
    };
    cop_moment_shade(moment, &moment->from, COP_WHITE, source, &uniforms);
}

/* As nearly square as a whole number of them allows. */
static cop_vec2 tile_grid(const cop_moment *moment) {
    float side = fminf(moment->size.x, moment->size.y) / (float)cop_moment_pieces(moment, DEFAULT_TILES);
    return (cop_vec2){roundf(moment->size.x / side), roundf(moment->size.y / side)};
}

void cop_moment_cross_fade(const cop_moment *moment) {
    wipe(moment, cross_fade_source, (cop_vec2){1, 1});
}

void cop_moment_tiles(const cop_moment *moment) {
    wipe(moment, tiles_source, tile_grid(moment));
}

void cop_moment_random_tiles(const cop_moment *moment) {
    wipe(moment, random_tiles_source, tile_grid(moment));
}

void cop_moment_bar_wipe(const cop_moment *moment) {
    wipe(moment, bar_source, (cop_vec2){(float)cop_moment_pieces(moment, 1), 1});
}

void cop_moment_radial_wipe(const cop_moment *moment) {
    wipe(moment, radial_source, (cop_vec2){1, 1});
}

void cop_moment_iris(const cop_moment *moment) {
    wipe(moment, iris_source, (cop_vec2){1, 1});
}
