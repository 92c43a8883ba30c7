/* Backdrops: what they fill, and where their pictures lie for a camera. */
#include "support/drawing.h"

#define BACKDROP(...) cop_backdrop_create(scene, &(cop_backdrop_def){__VA_ARGS__})
/* Squares of 8, with a red one at the origin. */
#define CHECKS(repeat) .texture = quarters(repeat), .size = {16, 16}, .anchor = COP_ANCHOR_TOP_LEFT

static void assert_all(cop_color color) {
    snap();
    for (int i = 0; i < 64 * 64; i++) {
        assert_pixel(i % 64, i / 64, color);
    }
}

/* A red square has its top left corner there. */
static void assert_corner_at(int x, int y) {
    snap();
    assert_pixel(x, y, RED);
    assert_pixel(x - 1, y, GREEN);
    assert_pixel(x, y - 1, BLUE);
}

TEST(it_fills_any_view_with_no_seam_and_no_overlap) {
    const cop_color half_red = {255, 0, 0, 128};
    const cop_gradient_stop stops[] = {{0, half_red}, {0.3f, half_red}, {1, half_red}};
    for (int kind = 0; kind < 3; kind++) {
        start_on_black();
        const cop_backdrop_def defs[] = {
            {.color = half_red},
            {.gradient = {stops, 3, 20}},
            {.texture = solid_texture(7, 5, half_red), .parallax = {0.7f, 0.3f}},
        };
        solid_texture(7, 5, GREEN);
        cop_backdrop_create(scene, &defs[kind]);
        cop_node camera = cop_camera_create(scene, NULL);
        for (int i = 0; i < 30; i++) {
            cop_node_set_position(camera, V(5000 + 0.1f * (float)i, -300));
            cop_node_set_rotation(camera, i < 10 ? 0 : 17 * (float)i);
            cop_camera_set_zoom(camera, (float[]){1, 1.94f, 0.3f}[i % 3]);
            assert_all(RGB(128, 0, 0));
        }
    }
}

TEST(a_gradient_spans_the_view_through_its_stops) {
    start_on_black();
    const cop_gradient_stop stops[] = {{0.25f, RED}, {0.5f, BLUE}, {0.5f, GREEN}, {1, {0}}};
    cop_node sky = BACKDROP(.gradient = {stops, 4, 90});
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {900, 900}, .zoom = 3});
    snap();
    assert_pixel(5, 15, RED);
    assert_pixel(5, 24, RGB(120, 0, 135));
    assert_pixel(5, 32, RGB(0, 251, 0));
    assert_pixel(5, 48, RGB(0, 124, 0));
    assert_true(cop_backdrop_set_gradient(sky, &(cop_gradient){(cop_gradient_stop[]){{0, BLACK}, {0, WHITE}}, 2, 45}));
    cop_node_set_rotation(camera, 180);
    snap();
    assert_pixel(0, 63, GREY(128));
    assert_pixel(0, 0, GREY(253));
    assert_true(cop_backdrop_set_gradient(sky, NULL));
    cop_backdrop_set_color(sky, BLUE);
    assert_all(BLUE);
}

TEST(a_picture_moves_by_its_share_of_the_cameras_motion) {
    for (int repeat = 0; repeat < 2; repeat++) {
        start_on_black();
        cop_node layer = BACKDROP(CHECKS(repeat), .parallax = {0.5f, 0.25f});
        assert_corner_at(16, 16);
        cop_camera_create(scene, &(cop_camera_def){.position = {32 + 12, 32 + 12}});
        assert_corner_at(16 - 6, 16 - 3);
        cop_backdrop_set_parallax(layer, V(0, 1));
        assert_corner_at(16, 16 - 12);
    }
}

TEST(moving_its_parent_scrolls_it_as_a_camera_would) {
    start_on_black();
    cop_node world = cop_node_create(scene, &(cop_node_def){.position = {-12, 0}});
    cop_backdrop_create(world, &(cop_backdrop_def){CHECKS(false), .parallax = {0.25f, 0}});
    assert_corner_at(16 - 3, 16);
}

TEST(each_camera_has_its_own_parallax) {
    start_on_black();
    BACKDROP(CHECKS(false), .parallax = {0.5f, 1});
    cop_camera_create(scene, &(cop_camera_def){.position = {32 + 4, 32}, .viewport = {0, 0, 1, 0.5f}});
    cop_camera_create(scene, &(cop_camera_def){.position = {32 + 10, 32}, .viewport = {0, 0.5f, 1, 0.5f}});
    assert_corner_at(16 - 2, 16);
    assert_corner_at(16 - 5, 48);
}

TEST(it_repeats_on_the_axes_and_at_the_spacing_asked_for) {
    const double copies[] = {4 * 2, 4, 2, 1};
    for (cop_tiling tiling = COP_TILING_BOTH; tiling <= COP_TILING_NONE; tiling++) {
        start_on_black();
        cop_node layer = BACKDROP(.tiling = tiling, .spacing = {6, 26}, .position = {24, 40}, .color = BLACK);
        assert_true(cop_backdrop_set_frame(layer, &(cop_frame){.texture = solid_texture(10, 6, RED)}));
        snap();
        assert_near(area(), 60 * copies[tiling], 0);
        assert_pixel(19, 37, RED);
    }
}

TEST(days_of_scrolling_lose_no_precision) {
    start_on_black();
    cop_node layer = BACKDROP(CHECKS(false), .velocity = {4096, 0});
    for (int hour = 0; hour < 100; hour++) {
        step(3600);
    }
    cop_backdrop_set_velocity(layer, V(3, 0));
    assert_vec2(cop_backdrop_velocity(layer), 3, 0);
    frames(60);
    assert_corner_at(19, 16);
    cop_backdrop_scroll(layer, V(1, -2));
    cop_node_set_pause_mode(layer, COP_PAUSE_ALL);
    frames(60);
    assert_corner_at(20, 14);
}

TEST(zoomed_far_out_it_still_fills_the_view_in_bounded_memory) {
    start_on_black();
    BACKDROP(.texture = solid_texture(4, 4, RED), .parallax = {1, 1});
    cop_camera_create(scene, &(cop_camera_def){.zoom = 1e-5f});
    long before = memory.bytes;
    assert_all(RED);
    assert_in_range(memory.bytes - before, 0, 5 << 20);
}

static void count_draw(cop_node owner UNUSED, const cop_event *event UNUSED, void *user) {
    ++*(int *)user;
}

TEST(backdrops_and_streaks_let_the_engine_idle_unless_they_move) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node layer = BACKDROP(CHECKS(false));
    cop_node runner = cop_node_create(scene, NULL);
    cop_streak_create(runner, &(cop_streak_def){.lifetime = 0.25f});
    static int draws;
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_AFTER_DRAW, .fn = count_draw, .user = &draws});
    frames(30);
    assert_int_equal(draws, 1);
    cop_node_set_position(runner, V(30, 0));
    frames(60);
    assert_in_range(draws, 1 + 15, 1 + 18);
    draws = 0;
    cop_backdrop_set_velocity(layer, V(60, 0));
    frames(3);
    assert_int_equal(draws, 3);
    assert_corner_at(19, 16);
}

TEST(a_streak_wakes_an_idle_engine_in_the_frame_in_which_an_unseen_node_moves) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node hidden = cop_node_create(scene, &(cop_node_def){.hidden = true});
    cop_node runner = cop_node_create(hidden, &(cop_node_def){.position = {10, 32}});
    cop_streak_create(scene, &(cop_streak_def){.follow = runner, .color = RED, .no_fade = true});
    frames(5);
    cop_node_set_position(runner, V(50, 32));
    frames(1);
    snap();
    assert_pixel(30, 32, RED);
}

static cop_node make_backdrop(void) {
    return BACKDROP(.gradient = {(cop_gradient_stop[]){{0, RED}, {1, BLUE}}, 2});
}

TEST(any_allocation_may_fail) {
    fail_each_allocation(make_backdrop);
}

TEST(bad_values_and_handles_are_refused) {
    assert_true(COP_IS_NULL(BACKDROP(.tiling = 9)));
    assert_error("cop_tiling");
    assert_true(COP_IS_NULL(BACKDROP(.spacing = {-1, 0})));
    assert_error("spacing");
    assert_true(COP_IS_NULL(BACKDROP(.gradient = {(cop_gradient_stop[]){{0.5f, RED}, {0.2f, RED}}, 2})));
    assert_error("stop 1");
    cop_node layer = cop_backdrop_create(scene, NULL);
    assert_false(cop_backdrop_set_gradient(layer, &(cop_gradient){NULL, 17}));
    assert_error("16 stops");
    cop_backdrop_scroll(layer, V(NAN, 0));
    assert_error("not finite");
    cop_node_destroy(layer);
    assert_false(cop_backdrop_set_frame(layer, &(cop_frame){0}));
    assert_error("destroyed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(it_fills_any_view_with_no_seam_and_no_overlap),
        CASE(a_gradient_spans_the_view_through_its_stops),
        CASE(a_picture_moves_by_its_share_of_the_cameras_motion),
        CASE(moving_its_parent_scrolls_it_as_a_camera_would),
        CASE(each_camera_has_its_own_parallax),
        CASE(it_repeats_on_the_axes_and_at_the_spacing_asked_for),
        CASE(days_of_scrolling_lose_no_precision),
        CASE(zoomed_far_out_it_still_fills_the_view_in_bounded_memory),
        CASE(backdrops_and_streaks_let_the_engine_idle_unless_they_move),
        CASE(a_streak_wakes_an_idle_engine_in_the_frame_in_which_an_unseen_node_moves),
        CASE(any_allocation_may_fail),
        CASE(bad_values_and_handles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
