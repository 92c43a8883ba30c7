/* Transitions that move each picture about as a card. The shader goes from a pixel back to the card, which gives true
 * perspective and smooth edges. */
#include "director/transitions/moment.h"

#define EYE_DISTANCE 2.0f /* In lengths of the screen's longer side. */
#define EDGE_ON_LIGHT 0.5f
#define THINNEST 1e-3f

/* clang-format off */
static const char card_source[] =
    "uniform vec2 center;\n"
    "uniform mat3 to_card;\n"
    "vec4 shade(vec2 uv) {\n"
    "    vec3 place = to_card * vec3((uv - 0.5) * cop_size - center, 1.0);\n"
    /* Each is zero along one edge and linear on the screen, so over its slope it is a distance in pixels. */
    "    vec4 edges = 0.5 * cop_size.xyxy * place.z + vec4(place.xy, -place.xy);\n"
    "    vec4 across = dFdx(edges), down = dFdy(edges);\n"
    "    vec4 inside = clamp(edges * inversesqrt(across * across + down * down + 1e-12) + 0.5, 0.0, 1.0);\n"
    "    vec2 cover = max(inside.xy + inside.zw - 1.0, 0.0);\n"
    "    vec2 at = place.xy / max(place.z, 1e-6) / cop_size + 0.5;\n"
    /* Four samples spread over the pixel as the card shrinks, or fine lines would sparkle. */
    "    vec2 x = dFdx(at), y = dFdy(at);\n"
    "    x *= 0.25 * clamp(length(x * cop_size) - 1.0, 0.0, 1.0);\n"
    "    y *= 0.25 * clamp(length(y * cop_size) - 1.0, 0.0, 1.0);\n"
    "    if (cover.x * cover.y == 0.0) return vec4(0.0);\n"
    "    vec4 sum = cop_sample(at + x + y) + cop_sample(at + x - y) + cop_sample(at - x + y) + cop_sample(at - x - y);\n"
    "    return sum * (0.25 * cover.x * cover.y);\n"
    "}\n";
/* clang-format on */

typedef struct card {
    float scale;
    cop_vec2 center; /* From the middle of the screen. */
    float rotation;
    float tilt; /* Out of the screen, so that the nearer edge travels the moment's way. */
} card;

/* A point of the card that lies `s` along the way and `t` across it is seen at scale * (s cos, t) / (1 + s sin / eye).
 * The matrix is the inverse of that. */
static void draw_card(const cop_moment *moment, bool arriving, card pose) {
    cop_vec2 tilt = cop_cos_sin(pose.tilt);
    if (!(arriving ? moment->has_to : moment->has_from) || pose.scale < THINNEST || tilt.x < THINNEST) {
        return;
    }
    cop_vec2 way = cop_vec2_normalize(moment->way);
    cop_vec2 seen = cop_vec2_rotate(way, pose.rotation);
    cop_vec2 side = {-way.y * tilt.x, way.x * tilt.x};
    float depth = tilt.y / (EYE_DISTANCE * fmaxf(moment->size.x, moment->size.y));
    const struct {
        cop_vec2 center;
        float to_card[3][3];
    } uniforms = {
        pose.center,
        {
            {way.x * seen.x - side.x * seen.y, way.y * seen.x - side.y * seen.y, -depth * seen.x},
            {way.x * seen.y + side.x * seen.x, way.y * seen.y + side.y * seen.x, -depth * seen.y},
            {0, 0, pose.scale * tilt.x},
        },
    };
    uint8_t light = cop_unit_to_byte(cop_lerp(EDGE_ON_LIGHT, 1, tilt.x));
    cop_moment_shade(moment, arriving ? &moment->to : &moment->from, (cop_color){light, light, light, 255}, card_source,
                     &uniforms);
}

/* For kinds in which each side shows for that share of the time. A side that is alone takes all of it. */
static float progress_of(const cop_moment *moment, float share) {
    if (!moment->has_from) {
        return cop_lerp(1 - share, 1, moment->progress);
    }
    return moment->has_to ? moment->progress : share * moment->progress;
}

static cop_vec2 along_way(const cop_moment *moment, float screens) {
    return (cop_vec2){screens * moment->way.x * moment->size.x, screens * moment->way.y * moment->size.y};
}

static void flip(const cop_moment *moment, float retreat) {
    float angle = 180 * progress_of(moment, 0.5f);
    bool arriving = angle > 90;
    draw_card(moment, arriving, (card){.scale = 1 - retreat * cop_sin(angle), .tilt = arriving ? angle - 180 : angle});
}

void cop_moment_flip(const cop_moment *moment) {
    flip(moment, 0);
}

void cop_moment_zoom_flip(const cop_moment *moment) {
    flip(moment, 0.5f);
}

void cop_moment_shrink_grow(const cop_moment *moment) {
    float progress = moment->progress;
    draw_card(moment, false, (card){1 - progress, along_way(moment, progress / 4)});
    draw_card(moment, true, (card){progress, along_way(moment, (progress - 1) / 4)});
}

void cop_moment_rotate_zoom(const cop_moment *moment) {
    float turns = 2 * progress_of(moment, 0.5f);
    draw_card(moment, turns > 1, (card){.scale = fabsf(turns - 1), .rotation = 360 * turns * cop_moment_spin(moment)});
}

/* A quarter of the time to shrink, half for two hops side by side, and a quarter to grow. */
void cop_moment_jump_zoom(const cop_moment *moment) {
    const float apart = 0.75f; /* In screens: a card of half the size is then just out of sight. */
    float progress = progress_of(moment, 0.75f);
    float travel = cop_clamp_unit(2 * progress - 0.5f);
    float scale = fmaxf(0.5f, 2 * fabsf(progress - 0.5f));
    float hop = fabsf(cop_sin(360 * travel)) / 5;
    cop_vec2 lift = moment->way.x != 0 ? (cop_vec2){0, -hop * moment->size.y} : (cop_vec2){-hop * moment->size.x, 0};
    if (travel < 1) {
        draw_card(moment, false, (card){scale, cop_vec2_add(lift, along_way(moment, apart * travel))});
    }
    if (travel > 0) {
        draw_card(moment, true, (card){scale, cop_vec2_add(lift, along_way(moment, apart * (travel - 1)))});
    }
}
