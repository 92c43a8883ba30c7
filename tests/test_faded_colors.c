/* A colour that the engine's own functions fade to nothing draws nothing, wherever the game then puts it. */
#include "support/picture.h"

#define GREY RGB(128, 128, 128)

static void draw_with(cop_node node UNUSED, cop_canvas canvas, void *color) {
    cop_draw_rect(canvas, (cop_rect){0, 0, 64, 64}, *(cop_color *)color);
    cop_draw_label(canvas, &(cop_label_def){.text = "H", .position = {32, 32}, .color = *(cop_color *)color});
}

static void assert_draws_nothing(cop_color color) {
    restart_drawing((cop_engine_def){.background = GREY});
    snap();
    uint64_t empty = picture_hash();
    cop_vec2 middle = {32, 32};
    cop_vec2 size = {40, 40};
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = size, .position = middle, .tint = color});
    cop_node_set_tint(cop_rectangle_create(scene, &(cop_rectangle_def){.size = size, .position = middle}), color);
    cop_node_set_flash_color(
        cop_rectangle_create(scene, &(cop_rectangle_def){.size = size, .position = middle, .tint = GREY}), color);
    cop_shape_create(scene,
                     &(cop_shape_def){.size = size, .position = middle, .paint = {.fill = color, .stroke = color}});
    cop_label_create(scene, &(cop_label_def){.text = "H",
                                             .position = middle,
                                             .color = color,
                                             .outline_width = 2,
                                             .outline_color = color,
                                             .shadow_offset = {3, 3},
                                             .shadow_color = color});
    cop_backdrop_create(scene, &(cop_backdrop_def){.color = color});
    cop_task task = cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_with, .user = &color, .above = true});
    snap();
    cop_task_cancel(task);
    assert_int_equal(picture_hash(), empty);
}

TEST(a_color_with_no_alpha_left_draws_nothing) {
    assert_draws_nothing(cop_color_with_alpha(WHITE, 0));
    assert_draws_nothing(cop_color_with_alpha(BLACK, 0.001f));
}

TEST(a_mix_that_ends_at_a_transparent_color_draws_nothing) {
    assert_draws_nothing(cop_color_lerp(RED, (cop_color){255, 0, 0, 0}, 1));
    assert_draws_nothing(cop_color_lerp((cop_color){0}, WHITE, 0));
}

TEST(a_transparent_property_of_a_map_draws_nothing) {
    const cop_map_property fog = {.name = "fog", .type = COP_MAP_PROPERTY_COLOR, .text = "#00ffffff"};
    assert_draws_nothing(cop_map_property_color((cop_map_properties){&fog, 1}, "fog", RED));
}

TEST(a_faded_color_comes_back_and_a_mix_of_two_without_alpha_is_opaque) {
    restart_drawing((cop_engine_def){0});
    cop_color back = cop_color_with_alpha(cop_color_with_alpha(GREEN, 0), 1);
    cop_color purple = cop_color_lerp((cop_color){200, 0, 0}, (cop_color){0, 0, 200}, 0.5f);
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = {8, 8}, .position = {8, 8}, .tint = back});
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = {8, 8}, .position = {24, 8}, .tint = purple});
    snap();
    assert_pixel(8, 8, GREEN);
    assert_pixel(24, 8, RGB(100, 0, 100));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_color_with_no_alpha_left_draws_nothing),
        CASE(a_mix_that_ends_at_a_transparent_color_draws_nothing),
        CASE(a_transparent_property_of_a_map_draws_nothing),
        CASE(a_faded_color_comes_back_and_a_mix_of_two_without_alpha_is_opaque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
