/* A gradient, shafts of light, a seabed with weed, and bubbles. Pins keep them to the window's edges. */
#include "sea.h"

enum { RAYS = 9, WEEDS = 12 };

static void sway(cop_node node, float degrees, float seconds) {
    COP_RUN_ACTION(node,
                   COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_rotate_by(seconds, degrees)))));
}

static cop_node edge_create(cop_node scene, cop_anchor at) {
    cop_node edge = cop_node_create(scene, NULL);
    cop_node_pin(edge, &(cop_pin_def){.at = at, .to = COP_PIN_SCREEN});
    return edge;
}

static void add_light(cop_node surface, float strength) {
    for (int i = 0; i < RAYS; i++) {
        float across = (float)i - (RAYS - 1) / 2.0f;
        cop_node ray = cop_sprite_create(surface, &(cop_sprite_def){.sheet_file = SHEET,
                                                                    .frame = "ray",
                                                                    .position = {170 * across, -60},
                                                                    .scale = {2.5f + (float)(i % 3), 4.2f},
                                                                    .rotation = 8 - 3 * across,
                                                                    .tint = cop_color_with_alpha(FOAM, strength),
                                                                    .anchor = COP_ANCHOR_TOP,
                                                                    .blend = COP_BLEND_ADD});
        sway(ray, 5, 4 + (float)(i % 4));
    }
}

static void add_seabed(cop_node floor) {
    for (int i = 0; i < WEEDS; i++) {
        float size = 0.7f + 0.15f * (float)(i * 7 % 5);
        cop_node weed = picture_create(floor, "weed", (cop_vec2){150 * ((float)i - WEEDS / 2.0f) + 20, -60}, size);
        cop_node_set_anchor(weed, (cop_vec2){0.5f, 1});
        cop_node_set_rotation(weed, -4);
        sway(weed, 8, 2 + size);
    }
    cop_backdrop_create(floor, &(cop_backdrop_def){.sheet_file = SHEET,
                                                   .frame = "seabed",
                                                   .tiling = COP_TILING_X,
                                                   .parallax = {1, 1},
                                                   .anchor = COP_ANCHOR_BOTTOM});

    const cop_particle_settings bubbles = {
        .rate = 3,
        .lifetime = {12, 4},
        .shape = COP_EMITTER_RECTANGLE,
        .shape_size = {1600, 10},
        .angle = {-90, 6},
        .speed = {80, 30},
        .start_size = {16, 10},
        .keep_size = true,
        .start_opacity = {0.6f},
        .picture = COP_PARTICLE_PICTURE_BUBBLE,
        .space = COP_PARTICLE_SPACE_LOCAL,
    };
    cop_emitter_create(floor, &(cop_emitter_def){.settings = &bubbles, .position = {0, 20}, .prewarm = 12});
}

cop_node sea_scene_create(cop_engine engine, float depth) {
    cop_node scene = cop_scene_create(engine);
    const cop_gradient_stop water[] = {
        {0, cop_color_lerp(cop_color_hex(0x2cc4d8), cop_color_hex(0x3050b0), depth)},
        {0.45f, cop_color_lerp(cop_color_hex(0x1582c8), cop_color_hex(0x222c80), depth)},
        {1, cop_color_lerp(cop_color_hex(0x1250a0), cop_color_hex(0x101c58), depth)},
    };
    cop_backdrop_create(scene, &(cop_backdrop_def){.gradient = {water, COUNT_OF(water), 90}});
    add_light(edge_create(scene, COP_ANCHOR_TOP), cop_lerp(0.11f, 0.06f, depth));
    add_seabed(edge_create(scene, COP_ANCHOR_BOTTOM));
    return scene;
}

cop_node clam_create(cop_node parent, cop_vec2 position, float scale) {
    cop_node clam = picture_create(parent, "clam", position, scale);
    cop_node pearl = picture_create(clam, "pearl", (cop_vec2){0, 18}, 1.5f);
    COP_RUN_ACTION(
        pearl, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(1.4f, (cop_vec2){0, -10})))));
    return clam;
}
