/* The backdrop: a nebula, a planet, and stars that pass the faster the nearer they are. */
#include "battle.h"

#define NEBULA_DRIFT 120.0f
#define NEBULA_SECONDS 40.0f
#define PLANET_SPEED 4.0f

typedef struct star_layer {
    const char *image;
    int count;
    cop_vec2 size;
    float speed;
    float opacity;
} star_layer;

static const star_layer far_stars[] = {
    {"glow.png", 130, {6, 6}, 10, 0.8f},
    {"glow.png", 50, {10, 10}, 24, 1},
    {"flare.png", 12, {32, 32}, 40, 1},
};
static const star_layer dust = {"glow.png", 16, {130, 4}, 620, 0.4f};

/* Crosses the screen from where the node is, and then again and again from the right edge. */
static void scroll(cop_node node, float speed) {
    cop_vec2 start = cop_node_position(node);
    float margin = cop_node_size(node).x / 2;
    cop_vec2 left = {-margin, start.y};
    cop_vec2 right = {SCREEN_WIDTH + margin, start.y};
    COP_RUN_ACTION(node, cop_move_to((start.x - left.x) / speed, left),
                   COP_FOREVER(cop_place(right), cop_move_to((right.x - left.x) / speed, left)));
}

static void add_stars(cop_node sky, const star_layer *layer) {
    cop_engine engine = cop_node_engine(sky);
    for (int i = 0; i < layer->count; i++) {
        cop_vec2 position = cop_random_point(engine, SCREEN_RECT);
        float hue = cop_random_float(engine, 180, 330);
        float nearness = cop_random_float(engine, 0.6f, 1.2f);
        cop_node star = cop_sprite_create(sky, &(cop_sprite_def){.image = layer->image,
                                                                 .position = position,
                                                                 .size = cop_vec2_scale(layer->size, nearness),
                                                                 .tint = cop_color_hsv(hue, 0.22f, 1)});
        cop_node_set_opacity(star, layer->opacity);
        scroll(star, layer->speed * nearness);
    }
}

void sky_create(cop_node scene) {
    cop_node sky = cop_node_create(scene, NULL);
    cop_node nebula = cop_sprite_create(sky, &(cop_sprite_def){.image = "nebula.png",
                                                               .size = {SCREEN_WIDTH + NEBULA_DRIFT, SCREEN_HEIGHT},
                                                               .anchor = COP_ANCHOR_TOP_LEFT});
    COP_RUN_ACTION(nebula, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(
                               COP_EASE_IN_OUT_SINE, cop_move_by(NEBULA_SECONDS, (cop_vec2){-NEBULA_DRIFT, 0})))));
    for (size_t i = 0; i < COUNT_OF(far_stars); i++) {
        add_stars(sky, &far_stars[i]);
    }
    cop_node planet =
        cop_sprite_create(sky, &(cop_sprite_def){.image = "planet.png", .position = {130, 770}, .size = {620, 620}});
    scroll(planet, PLANET_SPEED);
    add_stars(sky, &dust);
}
