/* An endless landscape: a gradient and four layers of parallax, behind a camera that drifts, rolls and zooms. */
#include "../gallery.h"

static void add_sky(cop_node world) {
    const cop_gradient_stop dusk[] = {{0, NIGHT}, {0.35f, cop_color_hex(0x4a3f78)}, {0.62f, CORAL}, {0.8f, GOLD}};
    cop_backdrop_create(world, &(cop_backdrop_def){.gradient = {dusk, COUNT_OF(dusk), .angle = 90}});
    cop_backdrop_create(
        world,
        &(cop_backdrop_def){
            .image = "disc.png", .tiling = COP_TILING_NONE, .size = {150, 150}, .position = {880, 400}, .tint = CREAM});
    cop_backdrop_create(world, &(cop_backdrop_def){.image = "backdrops/cloud.png",
                                                   .tiling = COP_TILING_X,
                                                   .spacing = {260, 0},
                                                   .parallax = {0.05f, 0.05f},
                                                   .velocity = {-24, 0},
                                                   .position = {300, 250},
                                                   .tint = cop_color_with_alpha(CREAM, 0.35f)});
}

/* One white picture serves for every range: the nearer, the darker, the larger and the faster. */
static void add_hills(cop_node world) {
    static const struct {
        float parallax, scale, top;
        uint32_t color;
    } ranges[] = {{0.15f, 1, 390, 0xb0607a}, {0.4f, 1.3f, 440, 0x5e3f6b}, {1, 1.8f, 500, 0x232340}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        cop_backdrop_create(world, &(cop_backdrop_def){.image = "backdrops/hills.png",
                                                       .tiling = COP_TILING_X,
                                                       .parallax = {ranges[i].parallax, ranges[i].parallax},
                                                       .position = {190 * (float)i, ranges[i].top},
                                                       .scale = {ranges[i].scale, ranges[i].scale},
                                                       .anchor = COP_ANCHOR_TOP,
                                                       .tint = cop_color_hex(ranges[i].color)});
    }
}

static void build(cop_node scene) {
    add_sky(scene);
    add_hills(scene);

    /* A camera of its own fills the whole screen, and shows the same height of the world on any. */
    cop_node_destroy(stage_camera(scene));
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.rotation = -2, .view_size.y = SCREEN_HEIGHT});
    COP_RUN_ACTION(camera, COP_FOREVER(cop_move_by(1, (cop_vec2){160, 0})));
    COP_RUN_ACTION(camera, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_rotate_by(5, 4)))));
    COP_RUN_ACTION(camera, COP_FOREVER(COP_THERE_AND_BACK(
                               cop_ease(COP_EASE_IN_OUT_SINE, cop_scale_to(7, (cop_vec2){1.25f, 1.25f})))));
}

const example backdrops_example = {
    .name = "backdrops",
    .place = 36,
    .title = "Backdrops",
    .summary = "Gradients, and endless\nlayers of parallax",
    .hint = "Only the camera moves, and the clouds scroll by themselves.",
    .build = build,
};
