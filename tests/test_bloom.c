/* Bloom, against rules that light must keep: it is the square of a colour, and spreading it neither adds nor loses any.
 */
#include <math.h>

#include "support/drawing.h"

static cop_node fill(cop_node parent, cop_rect area, cop_color color) {
    cop_rectangle_def def = {{area.width, area.height}, {area.x, area.y}, .tint = color, .anchor = COP_ANCHOR_TOP_LEFT};
    return cop_rectangle_create(parent, &def);
}

static cop_shader add_bloom(cop_node node, float radius) {
    cop_shader bloom = cop_effect_create(engine, COP_EFFECT_BLOOM);
    cop_shader_set_float(bloom, "radius", radius);
    assert_true(cop_node_add_effect(node, bloom));
    return bloom;
}

/* On a camera that shows a square of `side` units, at so many pixels a unit. */
static cop_shader start(float side, float scale, float radius) {
    restart_drawing((cop_engine_def){.design_size = {side, side}, .window_size = {side * scale, side * scale}});
    return add_bloom(cop_camera_create(scene, NULL), radius);
}

TEST(an_even_picture_shines_as_the_threshold_and_the_knee_say_right_to_its_edges) {
    /* With a threshold of 0.6 and a knee of 0.2, the excess is 0 up to 0.4, a quarter of the knee at 0.6, and plain
     * from 0.8. The light is that over 0.4, and it is screened. */
    static const struct {
        uint8_t level;
        float intensity;
        double light;
    } cases[] = {{102, 1, 0}, {153, 1, 0.125}, {153, 4, 0.5}, {204, 1, 0.5}, {204, 0, 0}};
    cop_shader bloom = start(61, 1, 45);
    cop_node wall = fill(scene, (cop_rect){0, 0, 61, 61}, WHITE);
    cop_shader_set_float(bloom, "threshold", 0.6f);
    cop_shader_set_float(bloom, "knee", 0.2f);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int level = cases[i].level;
        uint8_t lit = (uint8_t)lround(level + (255 - level) * cases[i].light);
        cop_node_set_tint(wall, RGB(0, cases[i].level, 0));
        cop_shader_set_float(bloom, "intensity", cases[i].intensity);
        snap();
        for (int at = 0; at <= 60; at += 6) {
            assert_pixel(at, at, RGB(0, lit, 0));
            assert_pixel(60, at, RGB(0, lit, 0));
        }
    }
}

TEST(a_halo_has_a_tight_core_and_a_wide_skirt_with_no_steps) {
    start(256, 1, 192);
    fill(scene, (cop_rect){0, 0, 64, 256}, RED);
    snap();
    /* Just outside the edge there is a little under half of the light. */
    assert_in_range(pixel(64, 128).r, 255 * sqrt(0.4), 255 * sqrt(0.5));
    /* One Gaussian that had lost a fifth by 8 pixels would have nothing left at 80. */
    assert_true(pixel(72, 128).r < 0.8 * pixel(64, 128).r);
    assert_true(pixel(144, 128).r > 8);
    assert_pixel(255, 128, BLACK);
    for (int x = 66; x < 255; x++) {
        assert_near(pixel(x, 128).r, (pixel(x - 1, 128).r + pixel(x + 1, 128).r) / 2.0, 2);
        assert_true(pixel(x, 128).r <= pixel(x - 1, 128).r + 1 && pixel(x, 128).g == 0);
    }
}

/* In the ring from 6 to 20 pixels out. */
static double light_around(cop_vec2 center) {
    double sum = 0;
    for (int i = 0; i < 64 * 64; i++) {
        int y = i / 64;
        double away = hypot(i % 64 + 0.5 - (double)center.x, y + 0.5 - (double)center.y);
        sum += fmin(fmax(fmin(away - 5.5, 20.5 - away), 0), 1) * pow(pixel(i % 64, y).r / 255.0, 2);
    }
    return sum;
}

TEST(a_small_spark_does_not_flicker_as_it_moves_between_pixels) {
    /* A transparent rim lets filtering light pixels in part. A plain threshold would then keep one pixel in four. */
    cop_color pixels[16] = {[5] = WHITE, [6] = WHITE, [9] = WHITE, [10] = WHITE};
    cop_shader_set_float(start(64, 1, 50), "intensity", 3);
    cop_texture spark = cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 4, .height = 4});
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.texture = spark});
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < 26; i++) {
        cop_vec2 place = V(26 + 0.5f * (float)i, 28 + 0.25f * (float)i);
        cop_node_set_position(sprite, place);
        snap();
        least = fmin(least, light_around(place));
        most = fmax(most, light_around(place));
    }
    assert_true(least > 1 && sqrt(most / least) < 1.1);
}

TEST(it_looks_the_same_in_a_window_of_any_size) {
    static const float scales[] = {1, 1.5f, 2.5f};
    double first[11];
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        float scale = scales[i];
        start(96, scale, 200);
        fill(scene, (cop_rect){16, 40, 12, 16}, WHITE);
        snap();
        for (size_t j = 0; j < COUNT_OF(first); j++) {
            /* The pixels on either side of a point that lies between pixels at each scale. */
            int x = (int)((float)(32 + 6 * j) * scale);
            double level = (pixel(x - 1, (int)(48 * scale)).r + pixel(x, (int)(48 * scale)).r) / 2.0;
            first[j] = i == 0 ? level : first[j];
            assert_true(level > 5);
            assert_near(level, first[j], 3);
        }
    }
}

TEST(it_does_not_jump_at_a_radius_that_adds_a_level) {
    cop_shader bloom = start(64, 1, 0);
    fill(scene, (cop_rect){28, 28, 8, 8}, WHITE);
    snap();
    assert_near(area(), 64, 0);
    for (int radius = 16; radius <= 64; radius *= 2) {
        cop_color before[64];
        cop_shader_set_float(bloom, "radius", (float)radius - 0.01f);
        snap();
        for (int x = 0; x < 64; x++) {
            before[x] = pixel(x, 32);
        }
        cop_shader_set_float(bloom, "radius", (float)radius);
        snap();
        for (int x = 0; x < 64; x++) {
            assert_near(pixel(x, 32).r, before[x].r, 5);
        }
    }
    cop_shader_set_float(bloom, "radius", 1e30f);
    snap();
    /* The square's light is spread evenly over 64 times its area. */
    assert_near(pixel(0, 0).r, 255 / 8.0, 6);
}

TEST(on_a_subtree_it_spreads_outside_and_adds_to_what_is_behind) {
    restart_drawing((cop_engine_def){.design_size = {128, 128}, .background = RGB(0, 60, 120)});
    cop_node lamp = cop_node_create(scene, &(cop_node_def){.position = {64, 64}, .size = {20, 20}});
    cop_rectangle_create(lamp, &(cop_rectangle_def){{20, 20}, .tint = RED});
    cop_shader bloom = add_bloom(lamp, 40);
    snap();
    cop_color row[128];
    for (int x = 0; x < 128; x++) {
        row[x] = pixel(x, 64);
        assert_pixel(x, 64, x >= 54 && x < 74 ? RED : RGB(row[x].r, 60, 120));
    }
    assert_true(row[76].r > 90 && row[113].r <= 1 && row[14].r <= 1);

    /* A copy on the camera gives the same, between two effects that change nothing. */
    cop_node camera = cop_camera_create(scene, NULL);
    cop_node_clear_effects(lamp);
    cop_node_add_effect(camera, cop_effect_create(engine, COP_EFFECT_COLOR_GRADE));
    cop_node_add_effect(camera, cop_shader_copy(bloom));
    cop_node_add_effect(camera, cop_effect_create(engine, COP_EFFECT_COLOR_GRADE));
    snap();
    for (int x = 0; x < 128; x++) {
        assert_near(pixel(x, 64).r, row[x].r, 3);
    }
}

TEST(it_takes_no_memory_in_a_steady_frame_and_survives_a_lack_of_it) {
    for (long turn = 1;; turn++) {
        restart((cop_engine_def){0});
        add_bloom(fill(scene, (cop_rect){50, 50, 20, 20}, RED), 100);
        memory.failing_request = memory.requests + turn;
        frames(3);
        bool failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        take_errors();
        if (!failed) {
            break;
        }
    }
    long before = memory.requests;
    frames(5);
    assert_int_equal(memory.requests, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_even_picture_shines_as_the_threshold_and_the_knee_say_right_to_its_edges),
        CASE(a_halo_has_a_tight_core_and_a_wide_skirt_with_no_steps),
        CASE(a_small_spark_does_not_flicker_as_it_moves_between_pixels),
        CASE(it_looks_the_same_in_a_window_of_any_size),
        CASE(it_does_not_jump_at_a_radius_that_adds_a_level),
        CASE(on_a_subtree_it_spreads_outside_and_adds_to_what_is_behind),
        CASE(it_takes_no_memory_in_a_steady_frame_and_survives_a_lack_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
