/* The game of docs/tutorial.md, after step 2. */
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

static void steer(cop_node boat, float seconds, void *user) {
    float way = cop_control_axis(cop_node_engine(boat), "left", "right");
    cop_vec2 position = cop_node_position(boat);
    position.x = cop_clamp(position.x + 560 * way * seconds, 50, WIDTH - 50);
    cop_node_set_position(boat, position);
    cop_node_set_rotation(boat, cop_approach(cop_node_rotation(boat), 8 * way, 60 * seconds));
}

static cop_node create_boat(cop_node scene) {
    cop_node_def def = {.name = "boat", .position = {WIDTH / 2.0f, SEA_LEVEL - 8}};
    cop_node boat = cop_node_create(scene, &def);

    cop_shape_def part = {
        .type = COP_SHAPE_POLYGON, .point_count = 3, .paint.fill = {255, 244, 214}};
    part.points = (cop_vec2[]){{2, -88}, {42, -18}, {2, -18}};
    cop_shape_create(boat, &part);
    part.points = (cop_vec2[]){{-4, -70}, {-4, -18}, {-34, -18}};
    cop_shape_create(boat, &part);
    part.points = (cop_vec2[]){{-54, -12}, {54, -12}, {34, 18}, {-34, 18}};
    part.point_count = 4;
    part.paint.fill = cop_color_hex(0x1b1436);
    cop_shape_create(boat, &part);

    cop_schedule_update(boat, &(cop_update_def){.fn = steer});
    return boat;
}

static cop_node create_level(cop_engine engine) {
    cop_node scene = create_night(engine);
    create_boat(scene);
    return scene;
}

static void define_controls(cop_engine engine) {
    cop_control_def left = {
        .name = "left",
        .keys = {COP_KEY_LEFT, COP_KEY_A},
        .buttons = {COP_BIND_DPAD_LEFT, COP_BIND_LEFT_STICK_LEFT},
    };
    cop_control_def right = {
        .name = "right",
        .keys = {COP_KEY_RIGHT, COP_KEY_D},
        .buttons = {COP_BIND_DPAD_RIGHT, COP_BIND_LEFT_STICK_RIGHT},
    };
    cop_control_define(engine, &left);
    cop_control_define(engine, &right);
}

static void start(cop_engine engine, void *user) {
    define_controls(engine);
    cop_director_push(engine, create_level(engine), NULL);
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
