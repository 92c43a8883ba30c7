/* Fitting the design size into the surface, and the surface's own options. */
#include <string.h>

#include "support/picture.h"

static cop_vec2 from_pixels(float x, float y) {
    cop_transform to_screen;
    assert_true(cop_transform_invert(cop_screen_transform(engine), &to_screen));
    return cop_transform_point(to_screen, V(x, y));
}

static void assert_rect(cop_rect actual, cop_rect expected) {
    assert_vec2(V(actual.x, actual.y), expected.x, expected.y);
    assert_vec2(V(actual.width, actual.height), expected.width, expected.height);
}

static void note_press(cop_node owner UNUSED, const cop_event *event, void *user) {
    note("%s(%.0f,%.0f)", (const char *)user, event->pointer.position.x + 0.01f, event->pointer.position.y + 0.01f);
}

static void press(cop_vec2 point) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER, .pointer.position = point});
    frames(1);
}

TEST(each_fit_shows_its_part_of_screen_space) {
    /* 100 by 50 in 250 by 200: the width has room for 2.5 times, and the height for 4. */
    static const struct {
        cop_fit fit;
        cop_rect bounds, pixels;
    } fits[] = {
        {COP_FIT_LETTERBOX, {0, 0, 100, 50}, {0, 37, 250, 125}},
        {COP_FIT_STRETCH, {0, 0, 100, 50}, {0, 0, 250, 200}},
        {COP_FIT_CROP, {18.75f, 0, 62.5f, 50}, {-75, 0, 400, 200}},
        {COP_FIT_EXPAND, {0, -14.8f, 100, 80}, {0, 37, 250, 125}},
        {COP_FIT_FIXED_WIDTH, {0, -14.8f, 100, 80}, {0, 37, 250, 125}},
        {COP_FIT_FIXED_HEIGHT, {18.75f, 0, 62.5f, 50}, {-75, 0, 400, 200}},
        {COP_FIT_FIXED_SIZE, {0, 0, 100, 50}, {75, 75, 100, 50}},
        {COP_FIT_WHOLE_PIXELS, {0, 0, 100, 50}, {25, 50, 200, 100}},
        {COP_FIT_NONE, {-75, -75, 250, 200}, {75, 75, 100, 50}},
    };
    restart_drawing((cop_engine_def){.design_size = {100, 50}, .window_size = {250, 200}, .background = BLUE});
    cop_node mark = cop_rectangle_create(scene, &(cop_rectangle_def){.position = {60, 30}, .size = {4, 4}});
    cop_listen(mark, &(cop_listener_def){COP_EVENT_POINTER, .fn = note_press, .user = TEXT("mark"), .hit_test = true});
    for (size_t i = 0; i < COUNT_OF(fits); i++) {
        cop_rect pixels = fits[i].pixels;
        cop_window_set_fit(engine, fits[i].fit);
        assert_rect(cop_screen_bounds(engine), fits[i].bounds);
        assert_rect(cop_screen_safe_bounds(engine), fits[i].bounds);
        assert_rect(cop_transform_rect(cop_screen_transform(engine), (cop_rect){0, 0, 100, 50}), pixels);
        snap();
        cop_vec2 place = {pixels.x + 0.6f * pixels.width, pixels.y + 0.6f * pixels.height};
        assert_pixel((int)place.x, (int)place.y, WHITE);
        bool bars = fits[i].bounds.x == 0 && fits[i].bounds.y == 0 && pixels.y > 0;
        assert_pixel(0, 0, bars ? BLACK : BLUE);
        press(from_pixels(place.x, place.y));
        assert_log("mark(60,30)");
    }
    cop_window_set_fit(engine, (cop_fit)99);
    assert_error("99 is not a cop_fit");
}

TEST(whole_pixels_shrink_to_fit_a_window_that_is_too_small) {
    restart((cop_engine_def){.design_size = {100, 50}, .window_size = {50, 50}, .fit = COP_FIT_WHOLE_PIXELS});
    assert_rect(cop_transform_rect(cop_screen_transform(engine), cop_screen_bounds(engine)), (cop_rect){0, 12, 50, 25});
}

TEST(a_press_on_a_bar_hits_nothing) {
    restart((cop_engine_def){.design_size = {800, 600}, .window_size = {1920, 1080}});
    cop_node wide = cop_node_create(scene, &(cop_node_def){.position = {400, 300}, .size = {2000, 2000}});
    cop_listen(wide, &(cop_listener_def){COP_EVENT_POINTER, .fn = note_press, .user = TEXT("hit"), .hit_test = true});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_POINTER, .fn = note_press, .user = TEXT("any")});
    press(from_pixels(240, 0));
    assert_log("hit(0,0) any(0,0)");
    press(from_pixels(960, 540));
    assert_log("hit(400,300) any(400,300)");
    press(from_pixels(100, 540));
    assert_log("");
    assert_false(cop_pointer_is_down(engine, COP_POINTER_LEFT));
}

static int count_greys(void) {
    int greys = 0;
    for (int i = 0; i < 64 * 64; i++) {
        greys += pixel(i % 64, i / 64).r % 255 != 0;
    }
    return greys;
}

static void keep_notice(cop_engine from UNUSED, const char *message, void *user UNUSED) {
    note("%s", strstr(message, "cannot give 4096 samples") ? "fewer" : message);
}

TEST(multisampling_smooths_edges_and_falls_back_with_a_notice) {
    static const int32_t samples[] = {0, 4, 4096};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        restart_drawing((cop_engine_def){.samples = samples[i], .on_notice = keep_notice});
        cop_rectangle_create(scene, &(cop_rectangle_def){.position = {32, 32}, .size = {30, 30}, .rotation = 20});
        snap();
        snap();
        assert_pixel(32, 32, WHITE);
        /* Its outline is 120 long, and 4 samples see it in about two thirds as many pixels. */
        assert_in_range(count_greys(), i ? 60 : 0, i ? 160 : 0);
        assert_log(samples[i] > 64 ? "fewer" : "");
    }
}

TEST(dithering_keeps_the_mean_between_two_levels_and_leaves_whole_ones) {
    restart_drawing((cop_engine_def){.dither = true});
    /* 51 times 67 / 255 is 13.4. */
    cop_sprite_create(scene, &(cop_sprite_def){.texture = solid_texture(32, 64, RGB(51, 51, 51)),
                                               .anchor = COP_ANCHOR_TOP_LEFT,
                                               .tint = RGB(67, 255, 255)});
    snap();
    int sum = 0;
    for (int i = 0; i < 16; i++) {
        sum += pixel(8 + i % 4, 8 + i / 4).r;
        assert_int_equal(pixel(8 + i % 4, 8 + i / 4).g, 51);
    }
    assert_near(sum / 16.0, 13.4, 1.0 / 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_fit_shows_its_part_of_screen_space),
        CASE(whole_pixels_shrink_to_fit_a_window_that_is_too_small),
        CASE(a_press_on_a_bar_hits_nothing),
        CASE(multisampling_smooths_edges_and_falls_back_with_a_notice),
        CASE(dithering_keeps_the_mean_between_two_levels_and_leaves_whole_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
