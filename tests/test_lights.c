/* Lights, against pixels that their formulae give. */
#include <math.h>

#include "support/picture.h"

#define GREY(level) RGB((uint8_t)(level), (uint8_t)(level), (uint8_t)(level))
/* The centre of the pixel (32, 32), so that distances to other pixels are whole. */
#define MIDDLE \
    { 32.5f, 32.5f }

static cop_node fill(cop_node parent, cop_rect area, cop_color color) {
    cop_rectangle_def def = {{area.width, area.height}, {area.x, area.y}, .tint = color, .anchor = COP_ANCHOR_TOP_LEFT};
    return cop_rectangle_create(parent, &def);
}

static cop_node ambient(cop_node parent, cop_color color) {
    return cop_light_create(parent, &(cop_light_def){COP_LIGHT_AMBIENT, color});
}

/* A floor of 200, in the dark. */
static cop_node start_dark(cop_engine_def def) {
    restart_drawing(def);
    ambient(scene, BLACK);
    return fill(scene, (cop_rect){0, 0, 64, 64}, GREY(200));
}

static cop_node lamp(cop_node parent) {
    return cop_light_create(parent, &(cop_light_def){.position = MIDDLE, .radius = 20});
}

/* What that lamp makes of the floor: 200 (1 - d * d)^2. */
static double lamplit(double distance) {
    return distance < 20 ? 200 * pow(1 - distance * distance / 400, 2) : 0;
}

static void assert_lamplit(void) {
    snap();
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 64; x++) {
            assert_pixel(x, y, GREY(lamplit(hypot(x - 32, y - 32))));
        }
    }
}

static uint32_t draw_calls(void) {
    snap();
    return cop_engine_stats(engine).draw_calls;
}

TEST(ambient_lights_add_up_and_multiply_what_is_drawn) {
    restart_drawing((cop_engine_def){.background = BLUE});
    fill(scene, (cop_rect){0, 0, 32, 64}, RGB(200, 100, 40));
    cop_node first = ambient(scene, RGB(51, 102, 255));
    snap();
    assert_pixel(5, 5, RGB(40, 40, 40));
    assert_pixel(40, 5, BLUE);
    cop_node second = ambient(scene, RGB(102, 0, 0));
    snap();
    assert_pixel(5, 5, RGB(120, 40, 40));
    cop_node_destroy(second);
    cop_node_set_opacity(first, 0);
    snap();
    assert_pixel(5, 5, BLACK);
    cop_node_set_visible(first, false);
    snap();
    assert_pixel(5, 5, RGB(200, 100, 40));
}

TEST(a_point_light_falls_off_to_its_radius) {
    start_dark((cop_engine_def){0});
    cop_node light = lamp(scene);
    assert_lamplit();
    cop_light_set_falloff(light, 1);
    snap();
    assert_pixel(42, 32, GREY(150));
    cop_light_set_falloff(light, 0);
    snap();
    assert_pixel(50, 32, GREY(200));
    assert_pixel(53, 32, BLACK);
}

TEST(with_no_ambient_light_the_others_only_brighten) {
    restart_drawing((cop_engine_def){0});
    fill(scene, (cop_rect){0, 0, 64, 64}, GREY(40));
    cop_node light = lamp(scene);
    snap();
    assert_pixel(0, 0, GREY(40));
    assert_pixel(32, 32, GREY(80));
    cop_light_set_intensity(light, 3);
    snap();
    assert_pixel(32, 32, GREY(160));
    cop_light_set_intensity(light, 100);
    snap();
    assert_pixel(32, 32, GREY(200));
}

TEST(a_translucent_thing_is_lit_up_to_white_and_no_further) {
    restart_drawing((cop_engine_def){0});
    cop_node_set_opacity(fill(scene, (cop_rect){0, 0, 64, 64}, GREY(200)), 0.4f);
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_AMBIENT, COP_INTENSITY(4)});
    snap();
    assert_pixel(9, 9, GREY(102));
}

TEST(a_light_takes_its_colour_place_and_shape_from_its_node) {
    start_dark((cop_engine_def){0});
    cop_node holder =
        cop_node_create(scene, &(cop_node_def){.position = MIDDLE, .rotation = 90, .tint = RGB(255, 255, 0)});
    cop_node light =
        cop_light_create(holder, &(cop_light_def){.radius = 10, .scale = {2, 1}, .color = RGB(255, 0, 255)});
    COP_RUN_ACTION(light, cop_fade_to(1, 0.5f));
    step(0.1);
    frames(70);
    snap();
    assert_pixel(32, 32, RGB(100, 0, 0));
    assert_pixel(32, 42, RGB(56, 0, 0));
    assert_pixel(37, 32, RGB(56, 0, 0));
    assert_pixel(42, 32, BLACK);
    cop_node_set_active(holder, false);
    snap();
    assert_pixel(32, 32, BLACK);
}

TEST(a_spot_light_shines_within_its_cone_at_any_angle) {
    start_dark((cop_engine_def){0});
    cop_node light =
        cop_light_create(scene, &(cop_light_def){COP_LIGHT_SPOT, .position = MIDDLE, .radius = 20, .cone_fade = 0.5f});
    for (int turn = 0; turn < 360; turn += 50) {
        double cone = 80 + turn / 2.0;
        cop_node_set_rotation(light, (float)turn);
        cop_light_set_cone(light, (float)cone);
        snap();
        for (int i = 0; i < 64 * 64; i++) {
            int x = i % 64 - 32;
            int y = i / 64 - 32;
            double off = fabs(remainder(atan2(y, x) * 45 / atan(1) - turn, 360));
            double in = fmin(fmax((cone / 2 - off) / (cone / 4), 0), 1);
            if (hypot(x, y) > 3) {
                assert_pixel(x + 32, y + 32, GREY(lamplit(hypot(x, y)) * in * in * (3 - 2 * in)));
            }
        }
    }
}

TEST(a_directional_light_is_the_same_everywhere) {
    start_dark((cop_engine_def){0});
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, RGB(255, 102, 51), .rotation = 30});
    snap();
    assert_pixel(0, 0, RGB(200, 80, 40));
    assert_pixel(63, 63, RGB(200, 80, 40));
}

TEST(a_textured_light_fills_its_box_with_its_picture) {
    start_dark((cop_engine_def){.filter = COP_FILTER_NEAREST});
    const cop_color pixels[] = {RED, GREEN, BLUE, {255, 255, 255, 51}};
    cop_texture picture = cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 2, .height = 2});
    cop_node light =
        cop_light_create(scene, &(cop_light_def){.texture = picture, .position = {32, 32}, .size = {20, 20}});
    assert_int_equal(cop_light_type_of(light), COP_LIGHT_TEXTURED);
    snap();
    assert_pixel(22, 22, RGB(200, 0, 0));
    assert_pixel(41, 22, RGB(0, 200, 0));
    assert_pixel(41, 41, GREY(40));
    assert_pixel(21, 22, BLACK);
    cop_node_set_rotation(light, 45);
    snap();
    assert_pixel(32, 22, RGB(200, 0, 0));
    assert_pixel(22, 22, BLACK);
    cop_texture apart =
        cop_texture_create(engine, &(cop_texture_def){.pixels = &pixels[2], .width = 1, .height = 1, .no_atlas = true});
    assert_true(cop_light_set_frame(light, &(cop_frame){.texture = apart}));
    cop_texture_release(apart);
    snap();
    assert_pixel(32, 22, RGB(0, 0, 200));
}

TEST(a_light_falls_only_on_its_layers) {
    start_dark((cop_engine_def){0});
    cop_node far = cop_node_create(scene, NULL);
    cop_node_set_layers(far, 2);
    fill(far, (cop_rect){32, 0, 32, 32}, GREY(200));
    cop_node_set_layers(fill(scene, (cop_rect){32, 32, 32, 32}, GREY(200)), 3);
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, RED, .layer_mask = 1});
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, GREEN, .layer_mask = 2});
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_AMBIENT, BLUE, .layer_mask = 2});
    for (int sorted = 0; sorted < 2; sorted++) {
        cop_node_set_y_sorting(scene, sorted);
        cop_node_set_y_sorting(far, sorted);
        snap();
        assert_pixel(9, 9, RGB(200, 0, 0));
        assert_pixel(40, 9, RGB(0, 200, 200));
        assert_pixel(40, 40, GREY(200));
    }
}

TEST(layers_with_the_same_lights_share_a_batch) {
    start_dark((cop_engine_def){0});
    lamp(scene);
    for (uint32_t i = 1; i < 8; i++) {
        cop_node_set_layers(fill(scene, (cop_rect){0, 0, 64, 64}, GREY(200)), i);
    }
    assert_int_equal(draw_calls(), 2);
    assert_lamplit();
}

TEST(unlit_nodes_keep_their_colours_and_stay_in_the_batch) {
    start_dark((cop_engine_def){0});
    lamp(scene);
    cop_node bars[8];
    for (int i = 0; i < 8; i++) {
        cop_node unit = fill(scene, (cop_rect){8.0f * (float)i, 0, 8, 8}, WHITE);
        bars[i] = fill(unit, (cop_rect){0, 0, 8, 4}, WHITE);
        fill(bars[i], (cop_rect){0, 0, 4, 2}, GREEN);
        cop_node_set_lit(bars[i], false);
    }
    for (int sorted = 0; sorted < 2; sorted++) {
        cop_node_set_global_z(bars[3], (float)sorted);
        assert_int_equal(draw_calls(), 2);
        for (int i = 0; i < 8; i++) {
            assert_pixel(8 * i + 1, 1, GREEN);
            assert_pixel(8 * i + 1, 3, WHITE);
            assert_pixel(8 * i + 1, 5, BLACK);
        }
    }
}

TEST(shapes_and_meshes_can_be_lit_or_not) {
    start_dark((cop_engine_def){0});
    for (int i = 0; i < 3; i++) {
        cop_shape_def def = {COP_SHAPE_ELLIPSE, .size = {16, 16}, .position = {10 + 20 * (float)i, 10},
                             .paint.fill = RED};
        cop_node_set_lit(cop_shape_create(scene, &def), i != 1);
    }
    snap();
    assert_pixel(10, 10, BLACK);
    assert_pixel(30, 10, RED);
    assert_pixel(50, 10, BLACK);
}

TEST(what_glows_or_flashes_shows_in_the_dark) {
    start_dark((cop_engine_def){0});
    cop_node_set_blend(fill(scene, (cop_rect){0, 0, 8, 8}, RED), COP_BLEND_ADD);
    cop_node_set_flash_color(fill(scene, (cop_rect){8, 0, 8, 8}, RED), GREEN);
    assert_false(cop_node_is_lit(cop_button_create(scene, &(cop_button_def){.text = "Go", .position = {40, 50}})));
    snap();
    assert_pixel(4, 1, RED);
    assert_pixel(12, 1, GREEN);
}

static void draw_floor(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    cop_draw_rect(canvas, (cop_rect){0, 0, 64, 64}, GREY(200));
}

TEST(a_draw_handler_is_lit_as_its_owner_is) {
    cop_node_destroy(start_dark((cop_engine_def){0}));
    lamp(scene);
    cop_node owner = cop_node_create(scene, NULL);
    cop_schedule_draw(owner, &(cop_draw_handler_def){.fn = draw_floor});
    assert_lamplit();
    cop_node_set_lit(owner, false);
    snap();
    assert_pixel(0, 0, GREY(200));
}

TEST(light_is_applied_once_through_masks_effects_and_shaders) {
    cop_node ground = start_dark((cop_engine_def){0});
    lamp(scene);
    cop_shader same =
        cop_shader_create(engine, &(cop_shader_def){.source = "vec4 shade(vec2 uv) { return cop_sample(uv); }"});
    cop_node_set_shader(ground, same);
    assert_lamplit();
    cop_node_set_mask(ground, fill(ground, (cop_rect){-20, -20, 200, 200}, WHITE), COP_MASK_INSIDE);
    assert_lamplit();
    /* Partly out of view, so that its group is shifted. */
    cop_node_set_position(ground, V(-9, -7));
    cop_node_add_effect(ground, same);
    assert_lamplit();
    cop_node_add_effect(cop_camera_create(scene, NULL), same);
    assert_lamplit();
}

TEST(a_crowd_that_is_kept_on_the_gpu_is_lit) {
    cop_node_destroy(start_dark((cop_engine_def){0}));
    lamp(scene);
    cop_node crowd = cop_node_create(scene, NULL);
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 64; x++) {
            fill(crowd, (cop_rect){(float)x, (float)y, 1, 1}, GREY(200));
        }
    }
    frames(20);
    assert_lamplit();
}

TEST(each_camera_sees_the_light_where_it_is_and_its_hud_has_none) {
    start_dark((cop_engine_def){0});
    cop_light_create(scene, &(cop_light_def){.position = {32, 32}, .radius = 10});
    cop_camera_create(scene, &(cop_camera_def){.position = {31.75f, 31.75f}, .zoom = 2, .viewport = {0, 0, 0.5f, 1}});
    cop_node right =
        cop_camera_create(scene, &(cop_camera_def){.position = {22.5f, 31.5f}, .viewport = {0.5f, 0, 0.5f, 1}});
    fill(right, (cop_rect){0, 0, 4, 4}, RED);
    snap();
    assert_pixel(16, 32, GREY(200));
    assert_pixel(16, 42, GREY(112));
    assert_pixel(57, 37, GREY(112));
    assert_pixel(33, 1, RED);
    ambient(right, GREY(51));
    snap();
    assert_pixel(33, 1, RGB(51, 0, 0));
    assert_pixel(16, 32, GREY(200));
}

TEST(lights_stay_in_their_own_scene) {
    start_dark((cop_engine_def){0});
    cop_node overlay = cop_overlay_create(engine, NULL);
    fill(overlay, (cop_rect){0, 0, 8, 8}, RED);
    cop_light_create(overlay, &(cop_light_def){COP_LIGHT_DIRECTIONAL});
    cop_director_push(engine, overlay, NULL);
    frames(2);
    snap();
    assert_pixel(4, 4, RED);
    assert_pixel(20, 20, BLACK);
}

TEST(a_render_target_is_lit_by_the_lights_that_it_draws) {
    restart_drawing((cop_engine_def){0});
    cop_node room = cop_node_create(scene, &(cop_node_def){.hidden = true});
    fill(room, (cop_rect){0, 0, 64, 64}, GREY(200));
    ambient(room, BLACK);
    lamp(room);
    cop_texture target = cop_target_create(engine, &(cop_target_def){.width = 64, .height = 64});
    cop_target_draw(target, &(cop_target_draw_def){.node = room});
    cop_sprite_create(scene, &(cop_sprite_def){.texture = target, .position = {32, 32}});
    assert_lamplit();
}

TEST(a_scene_that_fades_does_not_fade_twice) {
    start_dark((cop_engine_def){0});
    lamp(scene);
    cop_node_set_opacity(scene, 0.5f);
    snap();
    assert_pixel(32, 32, GREY(100));
}

TEST(any_number_of_lights_is_one_draw_call_and_none_is_none) {
    restart_drawing((cop_engine_def){0});
    fill(scene, (cop_rect){0, 0, 64, 64}, GREY(50));
    cop_node lights = cop_node_create(scene, NULL);
    for (int i = 0; i < 100; i++) {
        cop_light_create(lights, &(cop_light_def){.position = MIDDLE, COP_INTENSITY(4.0f * 2 / 1023)});
    }
    assert_int_equal(draw_calls(), 2);
    assert_pixel(32, 32, GREY(89));
    cop_node_set_position(lights, V(1000, 0));
    assert_int_equal(draw_calls(), 1);
    assert_pixel(32, 32, GREY(50));
}

TEST(an_idle_engine_draws_when_a_light_changes) {
    start_dark((cop_engine_def){.idle = true});
    cop_node light = lamp(cop_node_create(scene, NULL));
    frames(20);
    cop_light_set_intensity(light, 0.5f);
    snap();
    assert_pixel(32, 32, GREY(100));
    frames(20);
    cop_node_set_position(light, V(12.5f, 32.5f));
    snap();
    assert_pixel(12, 32, GREY(100));
    frames(20);
    cop_node_destroy(light);
    snap();
    assert_pixel(12, 32, BLACK);
}

TEST(bad_numbers_and_pictures_are_refused) {
    assert_true(COP_IS_NULL(cop_light_create(scene, &(cop_light_def){.radius = -1})));
    assert_error("the radius is -1");
    assert_true(COP_IS_NULL(cop_light_create(scene, &(cop_light_def){COP_LIGHT_TEXTURED})));
    assert_error("needs a picture");
    assert_true(COP_IS_NULL(cop_light_create(scene, &(cop_light_def){COP_LIGHT_SPOT, .image = "cone.png"})));
    assert_error("only a textured light");
    cop_node light = cop_light_create(scene, &(cop_light_def){COP_INTENSITY(0)});
    assert_near(cop_light_intensity(light), 0, 0);
    cop_light_set_cone(light, NAN);
    assert_error("from 0 to 360");
    assert_near(cop_light_cone(light), 60, 0);
    cop_light_set_radius(scene, 1);
    assert_error("this call is for a light");
}

TEST(memory_can_run_out_anywhere_and_a_steady_frame_takes_none) {
    for (long failing = 1; failing < 24; failing++) {
        restart((cop_engine_def){0});
        fill(scene, (cop_rect){0, 0, 64, 64}, WHITE);
        memory.failing_request = memory.requests + failing;
        cop_node light = lamp(scene);
        assert_int_equal(take_errors(), COP_IS_NULL(light));
        frames(2);
        memory.failing_request = 0;
        take_errors();
        frames(4);
        long requests = memory.requests;
        frames(4);
        assert_int_equal(memory.requests, requests);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(ambient_lights_add_up_and_multiply_what_is_drawn),
        CASE(a_point_light_falls_off_to_its_radius),
        CASE(with_no_ambient_light_the_others_only_brighten),
        CASE(a_translucent_thing_is_lit_up_to_white_and_no_further),
        CASE(a_light_takes_its_colour_place_and_shape_from_its_node),
        CASE(a_spot_light_shines_within_its_cone_at_any_angle),
        CASE(a_directional_light_is_the_same_everywhere),
        CASE(a_textured_light_fills_its_box_with_its_picture),
        CASE(a_light_falls_only_on_its_layers),
        CASE(layers_with_the_same_lights_share_a_batch),
        CASE(unlit_nodes_keep_their_colours_and_stay_in_the_batch),
        CASE(shapes_and_meshes_can_be_lit_or_not),
        CASE(what_glows_or_flashes_shows_in_the_dark),
        CASE(a_draw_handler_is_lit_as_its_owner_is),
        CASE(light_is_applied_once_through_masks_effects_and_shaders),
        CASE(a_crowd_that_is_kept_on_the_gpu_is_lit),
        CASE(each_camera_sees_the_light_where_it_is_and_its_hud_has_none),
        CASE(lights_stay_in_their_own_scene),
        CASE(a_render_target_is_lit_by_the_lights_that_it_draws),
        CASE(a_scene_that_fades_does_not_fade_twice),
        CASE(any_number_of_lights_is_one_draw_call_and_none_is_none),
        CASE(an_idle_engine_draws_when_a_light_changes),
        CASE(bad_numbers_and_pictures_are_refused),
        CASE(memory_can_run_out_anywhere_and_a_steady_frame_takes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
