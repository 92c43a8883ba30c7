/* The sky: endless layers that pass the faster the nearer they are. */
#include "game.h"

#define WARP_SECONDS 1.2f
#define WARP_FACTOR 24.0f
#define STREAK_RATE 9.0f

static const struct {
    const char *nebula;
    cop_color sunlight; /* On the planet. */
} sectors[] = {
    {"nebula-1.jpg", {255, 255, 255}},
    {"nebula-2.jpg", {150, 255, 190}},
    {"nebula-3.jpg", {255, 150, 130}},
};

/* From far to near. Each layer's parallax makes it sway with the camera, and its velocity carries it past. */
static const cop_backdrop_def layers[] = {
    {.name = "far stars", .image = "far-stars.png", .parallax = {0.25f, 0.25f}, .velocity = {-18, 0}},
    {.name = "planet",
     .image = "planet.png",
     .tiling = COP_TILING_X,
     .spacing = {2200, 0},
     .position = {250, 720},
     .parallax = {0.45f, 0.45f},
     .velocity = {-26, 0}},
    {.name = "near stars", .image = "near-stars.png", .parallax = {0.7f, 0.7f}, .velocity = {-64, 0}},
};

static cop_node add_nebula(cop_node sky, int sector) {
    return cop_backdrop_create(sky, &(cop_backdrop_def){.name = "nebula",
                                                        .image = sectors[sector].nebula,
                                                        .size = {2560, 1080},
                                                        .position = {CENTER_X, CENTER_Y},
                                                        .parallax = {0.1f, 0.1f},
                                                        .velocity = {-9, 0},
                                                        .z = -1});
}

/* Dust that whips past. It is born all over a field far larger than the design size, to fill a window of any shape. */
static void add_streaks(cop_node sky) {
    static const cop_particle_settings streaks = {
        .rate = STREAK_RATE,
        .lifetime = {1.2f},
        .shape = COP_EMITTER_RECTANGLE,
        .shape_size = {2400, 1200},
        .angle = {180},
        .speed = {900, 300},
        .start_size = {190, 70},
        .keep_size = true,
        .aspect = 0.025f,
        .start_color = {170, 200, 255},
        .start_opacity = {0.8f},
        .fade_in = 0.3f,
        .blend = COP_BLEND_ADD,
    };
    cop_emitter_create(
        sky, &(cop_emitter_def){
                 .name = "streaks", .settings = &streaks, .position = {SCREEN_WIDTH, CENTER_Y}, .prewarm = 1});
}

cop_node sky_create(cop_node scene, int sector) {
    cop_node sky = cop_node_create(scene, NULL);
    add_nebula(sky, sector);
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        cop_backdrop_create(sky, &layers[i]);
    }
    cop_node_set_tint(cop_node_find(sky, "planet"), cop_color_with_alpha(sectors[sector].sunlight, 1));
    add_streaks(sky);
    return sky;
}

static void set_pace(cop_node sky, float factor, void *user) {
    (void)user;
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        cop_backdrop_set_velocity(cop_node_find(sky, layers[i].name), cop_vec2_scale(layers[i].velocity, factor));
    }
    cop_emitter_set_rate(cop_node_find(sky, "streaks"), STREAK_RATE * factor);
}

void sky_warp(cop_node sky, int sector) {
    cop_node old = cop_node_find(sky, "nebula");
    cop_node nebula = add_nebula(sky, sector);
    cop_node_set_opacity(nebula, 0);
    COP_RUN_ACTION(nebula, cop_fade_in(2 * WARP_SECONDS), COP_ON(old, cop_destroy_self()));
    COP_RUN_ACTION(cop_node_find(sky, "planet"), cop_tint_to(2 * WARP_SECONDS, sectors[sector].sunlight));
    COP_RUN_ACTION(sky, COP_THERE_AND_BACK(
                            cop_ease(COP_EASE_IN_OUT_SINE, cop_tween(WARP_SECONDS, 1, WARP_FACTOR, set_pace, NULL))));
}
