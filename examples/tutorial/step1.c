/* The game of docs/tutorial.md, after step 1. */
#include <copra/copra.h>

enum { WIDTH = 960, HEIGHT = 540, SEA_LEVEL = 470 };

static cop_node create_night(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    cop_gradient_stop sky[] = {
        {0, {10, 14, 44, 255}}, {0.55f, {58, 42, 104, 255}}, {0.9f, {240, 130, 120, 255}}};
    cop_backdrop_create(scene, &(cop_backdrop_def){.gradient = {sky, 3, .angle = 90}});

    cop_shape_def dot = {.type = COP_SHAPE_ELLIPSE, .paint.fill = {255, 255, 255, 130}};
    for (int i = 0; i < 70; i++) {
        dot.position = cop_random_point(engine, (cop_rect){0, 0, WIDTH, 320});
        dot.radius = cop_random_float(engine, 0.7f, 1.8f);
        cop_shape_create(scene, &dot);
    }

    cop_shape_def moon = {.type = COP_SHAPE_ELLIPSE, .radius = 40, .position = {810, 110}};
    moon.paint.fill = cop_color_hex(0xfff4d6);
    cop_shape_create(scene, &moon);

    cop_vec2 ridge[] = {{-40, 480}, {90, 385},  {210, 425}, {310, 405},
                        {500, 474}, {700, 455}, {860, 410}, {1040, 480}};
    cop_shape_def hills = {.type = COP_SHAPE_SPLINE, .points = ridge, .point_count = 8};
    hills.paint.fill = cop_color_hex(0x4d3268);
    cop_shape_create(scene, &hills);

    cop_shape_def sea = {
        .size = {WIDTH, HEIGHT - SEA_LEVEL},
        .paint = {.fill = {44, 50, 112}, .fill_to = {10, 14, 44}, .fill_angle = 90},
        .position = {0, SEA_LEVEL},
        .anchor = COP_ANCHOR_TOP_LEFT,
        .z = 1,
    };
    cop_shape_create(scene, &sea);
    return scene;
}

static void start(cop_engine engine, void *user) {
    cop_director_push(engine, create_night(engine), NULL);
}

int main(int argc, char **argv) {
    cop_engine_def def = {
        .title = "Starfall",
        .save_name = "Starfall",
        .assets = "assets",
        .design_size = {WIDTH, HEIGHT},
        .on_start = start,
    };
    return cop_app_run(&def, argc, argv);
}
