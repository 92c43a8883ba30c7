/* The supplied effects, against pixels that their formulae give. */
#include <math.h>
#include <stdlib.h>

#include "support/picture.h"

#define EACH_EFFECT(kind) for (cop_effect_type kind = COP_EFFECT_BLUR; (kind) <= COP_EFFECT_BLOOM; (kind)++)

static cop_node fill(cop_node parent, cop_rect area, cop_color color) {
    cop_rectangle_def def = {{area.width, area.height}, {area.x, area.y}, .tint = color, .anchor = COP_ANCHOR_TOP_LEFT};
    return cop_rectangle_create(parent, &def);
}

static cop_shader add(cop_node node, cop_effect_type kind) {
    cop_shader effect = cop_effect_create(engine, kind);
    assert_true(cop_node_add_effect(node, effect));
    return effect;
}

/* On the scene, at that many pixels a unit. */
static cop_shader start(cop_effect_type kind, float scale) {
    restart_drawing((cop_engine_def){.window_size = {64 * scale, 64 * scale}});
    return add(scene, kind);
}

/* Red is 4 x + 2 and green 4 y + 2, so a pixel tells where it came from. */
static void add_map(void) {
    static cop_color pixels[64 * 64];
    for (int i = 0; i < 64 * 64; i++) {
        pixels[i] = RGB((uint8_t)(i % 64 * 4 + 2), (uint8_t)(i / 64 * 4 + 2), 0);
    }
    cop_texture map = cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 64, .height = 64});
    cop_sprite_create(scene, &(cop_sprite_def){.texture = map, .position = {32, 32}});
}

#define assert_from(x, y, from_x, from_y) assert_pixel(x, y, RGB((uint8_t)(4 * (from_x)), (uint8_t)(4 * (from_y)), 0))

/* How much of a Gaussian lies below `at`. */
static double below(double at, double deviation) {
    return 0.5 * erfc(-at / deviation / sqrt(2));
}

TEST(a_blur_is_gaussian_at_every_radius_and_window_size) {
    static const float radii[] = {3, 4.4f, 4.6f, 7, 12, 25, 60, 300};
    for (int scale = 1; scale <= 2; scale++) {
        cop_shader blur = start(COP_EFFECT_BLUR, (float)scale);
        fill(scene, (cop_rect){0, 0, 27, 40}, WHITE);
        for (size_t i = 0; i < COUNT_OF(radii); i++) {
            double deviation = (double)radii[i] * scale / 3;
            cop_shader_set_float(blur, "radius", radii[i]);
            snap();
            for (int y = 0; y < 64 * scale; y += 3) {
                for (int x = 0; x < 64 * scale; x++) {
                    double expected = below(27 * scale - x - 0.5, deviation) * below(40 * scale - y - 0.5, deviation);
                    /* A deviation of one pixel is too coarse for the integral. */
                    assert_near(pixel(x, y).r, 255 * expected, deviation < 1.4 ? 5 : 3);
                }
            }
        }
    }
}

TEST(a_blur_reaches_outside_its_node_and_has_no_dark_fringe) {
    restart_drawing((cop_engine_def){.background = WHITE});
    cop_shader blur = add(fill(scene, (cop_rect){24, 20, 16, 24}, (cop_color){255, 0, 0, 128}), COP_EFFECT_BLUR);
    snap();
    for (int x = 0; x < 64; x++) {
        uint8_t rest = (uint8_t)(255 - 128 * (below(x + 0.5 - 24, 4) - below(x + 0.5 - 40, 4)));
        assert_pixel(x, 32, RGB(255, rest, rest));
    }
    cop_shader_set_float(blur, "radius", 0);
    snap();
    assert_pixel(23, 32, WHITE);
    assert_pixel(24, 32, RGB(255, 127, 127));
}

TEST(only_what_is_bright_glows_and_it_stays_sharp) {
    restart_drawing((cop_engine_def){0});
    cop_shader glow = add(cop_camera_create(scene, NULL), COP_EFFECT_GLOW);
    fill(scene, (cop_rect){0, 0, 32, 64}, RED);
    fill(scene, (cop_rect){40, 0, 4, 64}, RGB(0, 0, 150));
    snap();
    assert_pixel(31, 9, RED);
    assert_pixel(32, 9, RGB((uint8_t)(255 * below(-0.5, 32 / 3.0)), 0, 0));
    assert_pixel(43, 9, RGB((uint8_t)(255 * below(-11.5, 32 / 3.0)), 0, 150));
    assert_pixel(44, 9, RGB((uint8_t)(255 * below(-12.5, 32 / 3.0)), 0, 0));
    cop_shader_set_float(glow, "intensity", 0.5f);
    snap();
    assert_pixel(32, 9, RGB((uint8_t)(128 * below(-0.5, 32 / 3.0)), 0, 0));
}

TEST(each_part_of_a_colour_grade_follows_its_rule) {
    static const struct {
        const char *name;
        float value, neutral;
        cop_color expected;
    } cases[] = {
        {"brightness", 0.2f, 0, {251, 151, 91}}, {"contrast", 0.5f, 1, {164, 114, 84}},
        {"saturation", 0, 1, {117, 117, 117}},   {"hue", 120, 0, {40, 200, 100}},
        {"hue", -120, 0, {100, 40, 200}},
    };
    cop_shader grade = start(COP_EFFECT_COLOR_GRADE, 1);
    fill(scene, (cop_rect){0, 0, 16, 64}, RGB(200, 100, 40));
    fill(scene, (cop_rect){16, 0, 16, 64}, (cop_color){200, 100, 40, 128});
    cop_node_set_blend(fill(scene, (cop_rect){32, 0, 16, 64}, RGB(200, 100, 40)), COP_BLEND_ADD);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cop_color color = cases[i].expected;
        cop_shader_set_float(grade, cases[i].name, cases[i].value);
        snap();
        assert_pixel(8, 9, color);
        assert_pixel(24, 9, RGB(color.r / 2, color.g / 2, color.b / 2));
        assert_pixel(56, 9, BLACK);
        cop_shader_set_float(grade, cases[i].name, cases[i].neutral);
    }
    cop_shader_set_color(grade, "tint", RGB(128, 255, 0));
    snap();
    assert_pixel(8, 9, RGB(100, 100, 0));
    assert_pixel(40, 9, RGB(100, 100, 0));
}

TEST(a_lookup_table_is_interpolated_whatever_its_filter) {
    cop_color table[4 * 16];
    for (int i = 0; i < 4 * 16; i++) {
        /* Red becomes the inverse of blue, green becomes red, and blue green. */
        table[i] = RGB((uint8_t)(255 - 85 * (i % 16 / 4)), (uint8_t)(85 * (i % 4)), (uint8_t)(85 * (i / 16)));
    }
    cop_shader grade = start(COP_EFFECT_COLOR_GRADE, 1);
    cop_texture_def def = {.pixels = table, .width = 16, .height = 4, .filter = COP_FILTER_NEAREST};
    cop_shader_set_texture(grade, "lookup", cop_texture_create(engine, &def));
    add_map();
    fill(scene, (cop_rect){0, 0, 1, 1}, RGB(200, 100, 40));
    fill(scene, (cop_rect){1, 0, 1, 1}, WHITE);
    snap();
    for (int i = 64; i < 64 * 64; i++) {
        assert_pixel(i % 64, i / 64, RGB(255, (uint8_t)(i % 64 * 4 + 2), (uint8_t)(i / 64 * 4 + 2)));
    }
    assert_pixel(0, 0, RGB(215, 200, 100));
    assert_pixel(1, 0, RGB(0, 255, 255));
    cop_shader_set_float(grade, "lookup_amount", 0.5f);
    snap();
    assert_pixel(0, 0, RGB(208, 150, 70));
}

TEST(a_vignette_tints_the_corners_of_what_is_there) {
    cop_shader vignette = start(COP_EFFECT_VIGNETTE, 1);
    fill(scene, (cop_rect){0, 0, 48, 64}, WHITE);
    cop_shader_set_color(vignette, "tint", RED);
    snap();
    assert_pixel(32, 32, WHITE);
    assert_pixel(0, 0, RGB(255, 77, 77));
    assert_pixel(9, 9, RGB(255, 164, 164)); /* Half way from `inner` to the corner. */
    assert_pixel(63, 0, BLACK);
}

TEST(pixelating_gives_each_square_its_mean) {
    for (int scale = 1; scale <= 2; scale++) {
        cop_shader pixelate = start(COP_EFFECT_PIXELATE, (float)scale);
        fill(scene, (cop_rect){8, 16, 1, 8}, WHITE);
        snap();
        assert_pixel(8 * scale, 16 * scale, RGB(32, 32, 32));
        assert_pixel(16 * scale - 1, 24 * scale - 1, RGB(32, 32, 32));
        assert_pixel(16 * scale, 16 * scale, BLACK);
        assert_pixel(8 * scale, 16 * scale - 1, BLACK);
        /* No size, whole or not, leaves a gap. */
        fill(scene, (cop_rect){0, 0, 64, 64}, RED);
        for (int tenths = 0; tenths < 60; tenths++) {
            cop_shader_set_float(pixelate, "size", (float)tenths / 10);
            snap();
            for (int i = 0; i < 64 * scale; i++) {
                assert_pixel(i, i, RED);
            }
        }
    }
}

TEST(waves_travel) {
    cop_shader waves = start(COP_EFFECT_WAVES, 2);
    add_map();
    cop_shader_set_float(waves, "wavelength", 33);
    step(2 - cop_time_now(engine));
    snap();
    assert_from(64, 80, 32.25 - 6, 40.25); /* A quarter of a wave below the middle. */
    step(1);
    snap();
    assert_from(64, 80, 32.25 + 6, 40.25);
    cop_shader_set_float(waves, "angle", 0);
    snap();
    assert_from(80, 64, 40.25, 32.25 - 6);
}

/* Puts the centre on that of the pixel (24, 32), and gives the effect a radius of 20. */
static cop_shader start_in_a_circle(cop_effect_type kind) {
    cop_shader effect = start(kind, 1);
    add_map();
    cop_shader_set_vec2(effect, "center", V(24.5f / 64, 32.5f / 64));
    cop_shader_set_float(effect, "radius", 20);
    return effect;
}

TEST(a_ripple_spreads_and_dies_away) {
    cop_shader_set_float(start_in_a_circle(COP_EFFECT_RIPPLE), "wavelength", 8);
    step(1 - cop_time_now(engine));
    snap();
    assert_from(34, 32, 34.5 - 3.75, 32.5);
    assert_from(24, 22, 24.5, 22.5 + 3.75);
    assert_from(46, 32, 46.5, 32.5);
    step(0.25);
    snap();
    assert_from(36, 32, 36.5 - 3.2, 32.5);
}

TEST(a_lens_magnifies_its_middle) {
    start_in_a_circle(COP_EFFECT_LENS);
    snap();
    assert_from(24, 32, 24.5, 32.5);
    assert_from(34, 32, 24.5 + 10 * pow(2, -0.75), 32.5);
    assert_from(24, 54, 24.5, 54.5);
}

TEST(a_twirl_turns_clockwise) {
    cop_shader_set_float(start_in_a_circle(COP_EFFECT_TWIRL), "angle", 360);
    snap();
    assert_from(24, 42, 34.5, 32.5);
    assert_from(24, 54, 24.5, 54.5);
}

TEST(each_leaves_a_flat_translucent_picture_as_it_is) {
    restart_drawing((cop_engine_def){.background = BLUE});
    fill(scene, (cop_rect){0, 0, 64, 64}, (cop_color){255, 0, 0, 128});
    EACH_EFFECT(kind) {
        cop_shader_release(add(scene, kind));
        snap();
        assert_pixel(30, 35, RGB(128, 0, 127));
        cop_node_clear_effects(scene);
    }
}

TEST(effects_of_several_passes_follow_one_another) {
    start(COP_EFFECT_PIXELATE, 1);
    cop_shader_set_float(add(scene, COP_EFFECT_GLOW), "intensity", 0);
    fill(scene, (cop_rect){8, 8, 4, 8}, WHITE);
    snap();
    assert_pixel(15, 15, RGB(128, 128, 128));
    assert_pixel(16, 15, BLACK);
}

TEST(a_bad_kind_or_engine_is_refused_and_memory_can_run_out) {
    assert_true(COP_IS_NULL(cop_effect_create(engine, COP_EFFECT_BLOOM + 1)));
    assert_error("is not a cop_effect_type");
    assert_true(COP_IS_NULL(cop_effect_create((cop_engine){0}, COP_EFFECT_BLUR)));
    take_errors();
    cop_shader effect = {0};
    for (long failing = 1; COP_IS_NULL(effect); failing++) {
        restart((cop_engine_def){.display = COP_DISPLAY_NONE});
        memory.failing_request = memory.requests + failing;
        effect = cop_effect_create(engine, COP_EFFECT_GLOW);
        memory.failing_request = 0;
        assert_int_equal(take_errors(), COP_IS_NULL(effect));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_blur_is_gaussian_at_every_radius_and_window_size),
        CASE(a_blur_reaches_outside_its_node_and_has_no_dark_fringe),
        CASE(only_what_is_bright_glows_and_it_stays_sharp),
        CASE(each_part_of_a_colour_grade_follows_its_rule),
        CASE(a_lookup_table_is_interpolated_whatever_its_filter),
        CASE(a_vignette_tints_the_corners_of_what_is_there),
        CASE(pixelating_gives_each_square_its_mean),
        CASE(waves_travel),
        CASE(a_ripple_spreads_and_dies_away),
        CASE(a_lens_magnifies_its_middle),
        CASE(a_twirl_turns_clockwise),
        CASE(each_leaves_a_flat_translucent_picture_as_it_is),
        CASE(effects_of_several_passes_follow_one_another),
        CASE(a_bad_kind_or_engine_is_refused_and_memory_can_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
