/* What each step does to its node, against values worked out by hand. */
#include "support/support.h"

static cop_node at(float x, float y) {
    return cop_node_create(scene, &(cop_node_def){.position = {x, y}});
}

static void note_value(cop_node node UNUSED, float value, void *user UNUSED) {
    note("%g", (double)value);
}

static void note_waypoint(cop_node node, size_t index, void *user UNUSED) {
    note("%zu@%g,%g", index, (double)cop_node_position(node).x, (double)cop_node_position(node).y);
}

static cop_node strip_sprite(void) {
    static const cop_color pixels[8];
    cop_texture strip = cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 8, .height = 1});
    return cop_sprite_create(scene, &(cop_sprite_def){.texture = strip});
}

TEST(to_steps_go_to_a_value_and_by_steps_change_it) {
    cop_node_def def = {.position = {10, 20}, .rotation = 30, .scale = {2, 4}};
    cop_node to = cop_node_create(scene, &def);
    cop_node by = cop_node_create(scene, &def);
    cop_node_set_skew(to, V(4, 8));
    cop_node_set_skew(by, V(4, 8));
    COP_RUN_ACTION(to, COP_TOGETHER(cop_move_to(2, V(50, 0)), cop_rotate_to(2, 70), cop_scale_to(2, V(4, 2)),
                                    cop_skew_to(2, V(20, 0))));
    COP_RUN_ACTION(by, COP_TOGETHER(cop_move_by(2, V(50, 0)), cop_rotate_by(2, 70), cop_scale_by(2, V(4, 2)),
                                    cop_skew_by(2, V(20, 0))));
    step(1);
    assert_vec2(cop_node_position(to), 30, 10);
    assert_near(cop_node_rotation(to), 50, 1e-3);
    assert_vec2(cop_node_scale(to), 3, 3);
    assert_vec2(cop_node_skew(to), 12, 4);
    assert_vec2(cop_node_position(by), 35, 20);
    assert_near(cop_node_rotation(by), 65, 1e-3);
    assert_vec2(cop_node_scale(by), 5, 6);
    assert_vec2(cop_node_skew(by), 14, 8);
    step(5);
    assert_vec2(cop_node_position(to), 50, 0);
    assert_vec2(cop_node_position(by), 60, 20);
    assert_vec2(cop_node_scale(by), 8, 8);
}

TEST(a_move_to_ends_on_exactly_its_target) {
    cop_node node = at(1234.567f, 0.1f);
    COP_RUN_ACTION(node, cop_move_to(1, V(0.3f, 777.7f)));
    frames(60);
    assert_true(cop_node_position(node).x == 0.3f && cop_node_position(node).y == 777.7f);
    assert_int_equal(cop_node_action_count(node), 0);
}

TEST(rotate_to_turns_the_shortest_way) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.rotation = 10});
    COP_RUN_ACTION(node, cop_rotate_to(1, 330));
    step(0.5);
    assert_near(cop_angle_between(0, cop_node_rotation(node)), -10, 1e-3);
    step(0.5);
    assert_near(cop_angle_between(0, cop_node_rotation(node)), -30, 1e-3);
}

TEST(a_jump_is_a_row_of_upward_parabolas) {
    cop_node by = at(10, 100);
    cop_node to = at(10, 100);
    COP_RUN_ACTION(by, cop_jump_by(2, V(80, 0), 40, 2));
    COP_RUN_ACTION(to, cop_jump_to(2, V(90, 60), 40, 2));
    step(0.25);
    assert_vec2(cop_node_position(by), 20, 70); /* 4 * 40 * 1/4 * 3/4 up. */
    step(0.25);
    assert_vec2(cop_node_position(by), 30, 60);
    assert_vec2(cop_node_position(to), 30, 50);
    step(0.5);
    assert_vec2(cop_node_position(by), 50, 100);
    step(1);
    assert_vec2(cop_node_position(to), 90, 60);
}

TEST(a_bezier_weighs_its_points_one_three_three_one_at_halfway) {
    cop_node by = at(8, 8);
    cop_node to = at(8, 8);
    COP_RUN_ACTION(by, cop_bezier_by(1, V(0, 80), V(80, 80), V(80, 0)));
    COP_RUN_ACTION(to, cop_bezier_to(1, V(0, 80), V(80, 80), V(80, 0)));
    step(0.5);
    assert_vec2(cop_node_position(by), 48, 68);
    assert_vec2(cop_node_position(to), 41, 61);
}

TEST(a_spline_passes_through_its_points) {
    const cop_vec2 square[] = {{0, 0}, {16, 0}, {16, 16}, {0, 16}};
    cop_node smooth = at(100, 100);
    cop_node straight = at(100, 100);
    cop_node by = at(100, 100);
    COP_RUN_ACTION(smooth, cop_catmull_rom_to(3, square, 4));
    COP_RUN_ACTION(straight, cop_cardinal_to(3, square, 4, 1));
    COP_RUN_ACTION(by, cop_catmull_rom_by(3, square, 4));
    step(1);
    assert_vec2(cop_node_position(smooth), 16, 0);
    step(0.5);
    assert_vec2(cop_node_position(smooth), 18, 8); /* The weights are -1, 9, 9 and -1 sixteenths. */
    assert_vec2(cop_node_position(straight), 16, 8);
    assert_vec2(cop_node_position(by), 118, 108);
    step(1.5);
    assert_vec2(cop_node_position(smooth), 0, 16);
}

TEST(a_path_keeps_a_steady_speed_and_calls_at_each_point) {
    const cop_vec2 way[] = {{10, 0}, {40, 0}, {40, 0}, {40, 10}};
    cop_node node = at(-5, -5);
    COP_RUN_ACTION(node, cop_follow_path(4, way, 4, note_waypoint, NULL));
    step(1);
    assert_vec2(cop_node_position(node), 20, 0);
    assert_log("0@10,0");
    step(10);
    assert_log("1@40,0 2@40,0 3@40,10");
}

TEST(tints_keep_their_alpha_and_stop_at_the_ends_of_a_channel) {
    cop_node_def def = {.tint = {100, 100, 100, 77}};
    cop_node to = cop_node_create(scene, &def);
    cop_node by = cop_node_create(scene, &def);
    COP_RUN_ACTION(to, cop_tint_to(1, (cop_color){200, 0, 100, 255}));
    COP_RUN_ACTION(by, cop_tint_by(1, 200, -200, 20));
    step(0.5);
    cop_color tint = cop_node_tint(to);
    assert_memory_equal(&tint, (&(cop_color){150, 50, 100, 77}), sizeof tint);
    step(0.5);
    tint = cop_node_tint(by);
    assert_memory_equal(&tint, (&(cop_color){255, 0, 120, 77}), sizeof tint);
}

TEST(fades_start_from_the_opacity_that_they_find) {
    cop_node node = at(0, 0);
    COP_RUN_ACTION(node, cop_fade_to(1, 0.5f), cop_fade_out(1), cop_fade_in(1));
    const double expected[] = {0.75, 0.5, 0.25, 0, 0.5, 1};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        step(0.5);
        assert_near(cop_node_opacity(node), expected[i], 1e-5);
    }
}

TEST(a_flash_dies_away_and_ends_when_it_is_stopped) {
    cop_node node = at(0, 0);
    cop_action flash = COP_RUN_ACTION(node, cop_flash(1, (cop_color){255, 0, 0, 0}));
    step(0);
    assert_int_equal(cop_node_flash_color(node).a, 255);
    step(0.8);
    assert_int_equal(cop_node_flash_color(node).a, 51);
    assert_int_equal(cop_node_flash_color(node).r, 255);
    cop_action_stop(flash);
    assert_int_equal(cop_node_flash_color(node).a, 0);
}

TEST(a_blink_hides_and_shows_in_turn) {
    cop_node node = at(0, 0);
    COP_RUN_ACTION(node, cop_blink(1, 2));
    for (int i = 0; i < 5; i++) {
        step(i ? 0.25 : 0.1);
        note("%d", cop_node_is_visible(node));
    }
    assert_log("0 1 0 1 1");
}

TEST(blinks_leave_the_node_as_the_first_found_it) {
    cop_node node = at(0, 0);
    COP_RUN_ACTION(node, cop_blink(1, 1));
    step(0.1);
    cop_action second = COP_RUN_ACTION(node, cop_blink(1, 1));
    step(0.1);
    assert_false(cop_node_is_visible(node));
    cop_action_stop(second);
    assert_true(cop_node_is_visible(node));
    step(0.1);
    assert_true(cop_node_is_visible(node));
}

TEST(hiding_takes_over_from_a_blink) {
    cop_node node = at(0, 0);
    COP_RUN_ACTION(node, cop_blink(1, 2));
    COP_RUN_ACTION(node, cop_delay(0.1f), cop_hide());
    for (int i = 0; i < 4; i++) {
        step(0.3);
        assert_false(cop_node_is_visible(node));
    }
}

TEST(an_animation_shows_each_frame_for_its_length) {
    const cop_frame walk[] = {
        {.source = {1, 0, 1, 1}}, {.source = {2, 0, 1, 1}, .length = 2}, {.source = {3, 0, 1, 1}}};
    cop_node sprite = strip_sprite();
    COP_RUN_ACTION(sprite, COP_THERE_AND_BACK(cop_animate(0.1f, walk, 3)));
    for (int i = 0; i < 9; i++) {
        step(i ? 0.1 : 0);
        note("%g", (double)cop_sprite_source(sprite).x);
    }
    assert_log("1 2 2 3 3 2 2 1 1");
}

TEST(a_later_animation_takes_over) {
    const cop_frame walk[] = {{.source = {1, 0, 1, 1}}, {.source = {2, 0, 1, 1}}, {.source = {3, 0, 1, 1}}};
    const cop_frame hurt[] = {{.source = {7, 0, 1, 1}}};
    cop_node sprite = strip_sprite();
    COP_RUN_ACTION(sprite, cop_animate(0.1f, walk, 3));
    step(0.05);
    COP_RUN_ACTION(sprite, cop_animate(1, hurt, 1));
    for (int i = 0; i < 3; i++) {
        step(0.1);
        assert_near(cop_sprite_source(sprite).x, 7, 0);
    }
}

TEST(a_tween_passes_values_that_end_exactly) {
    COP_RUN_ACTION(scene, cop_tween(1, 10, 20, note_value, NULL));
    step(0.25);
    step(0.25);
    step(3);
    step(1);
    assert_log("10 12.5 15 20");
}

TEST(instant_steps_take_no_time) {
    cop_node sprite = strip_sprite();
    COP_RUN_ACTION(sprite, cop_hide(), cop_place(V(3, 4)), cop_flip(true, false), cop_delay(1), cop_toggle_visible(),
                   cop_delay(1), cop_call(note_call, TEXT("last")), cop_destroy_self(),
                   cop_call(note_call, TEXT("never")));
    step(0);
    assert_false(cop_node_is_visible(sprite));
    assert_vec2(cop_node_position(sprite), 3, 4);
    assert_true(cop_sprite_is_flipped_x(sprite));
    assert_false(cop_sprite_is_flipped_y(sprite));
    step(1);
    assert_true(cop_node_is_visible(sprite));
    step(1);
    assert_false(cop_node_is_alive(sprite));
    assert_log("last");
}

TEST(steps_of_no_duration_arrive_without_nan) {
    const cop_vec2 same[] = {{7, 7}, {7, 7}};
    cop_node node = at(1, 1);
    COP_RUN_ACTION(node, cop_follow_path(0, same, 2, NULL, NULL), cop_move_by(0, V(3, 4)),
                   cop_jump_by(0, V(0, 0), 9, 0),
                   COP_EASED(COP_EASE_IN_ELASTIC, cop_rotate_by(0, 90), cop_scale_to(0, V(2, 2))), cop_blink(0, 0));
    step(0);
    assert_vec2(cop_node_position(node), 10, 11);
    assert_near(cop_node_rotation(node), 90, 0);
    assert_vec2(cop_node_scale(node), 2, 2);
    assert_int_equal(cop_node_action_count(node), 0);
}

TEST(relative_moves_add_up_with_each_other_and_with_the_game) {
    cop_node node = at(0, 0);
    COP_RUN_ACTION(node, cop_move_by(1, V(100, 0)));
    COP_RUN_ACTION(node, cop_move_by(2, V(10, 40)));
    COP_RUN_ACTION(node, cop_jump_by(1, V(0, 0), 20, 1));
    frames(30);
    assert_vec2(cop_node_position(node), 52.5f, -10);
    cop_node_set_position(node, cop_vec2_add(cop_node_position(node), V(1, 2)));
    frames(90);
    assert_vec2(cop_node_position(node), 111, 42);
}

TEST(a_later_to_step_takes_over_from_an_earlier_one) {
    cop_node node = at(0, 0);
    COP_RUN_ACTION(node, cop_move_to(4, V(400, 0)));
    COP_RUN_ACTION(node, cop_fade_out(4));
    step(0.5);
    step(0.5);
    COP_RUN_ACTION(node, cop_move_to(1, V(0, 50)));
    COP_RUN_ACTION(node, cop_fade_in(1));
    step(0);
    frames(30);
    assert_vec2(cop_node_position(node), 50, 25);
    assert_near(cop_node_opacity(node), 0.875, 1e-4);
    frames(300);
    assert_vec2(cop_node_position(node), 0, 50);
    assert_near(cop_node_opacity(node), 1, 0);
}

TEST(a_node_that_has_no_picture_refuses_flips_and_frames) {
    COP_RUN_ACTION(at(0, 0), cop_flip(true, true), cop_delay(1), cop_animate(1, &(cop_frame){0}, 1));
    step(0);
    assert_error("cop_flip");
    frames(150);
    assert_error("cop_animate");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(to_steps_go_to_a_value_and_by_steps_change_it),
        CASE(a_move_to_ends_on_exactly_its_target),
        CASE(rotate_to_turns_the_shortest_way),
        CASE(a_jump_is_a_row_of_upward_parabolas),
        CASE(a_bezier_weighs_its_points_one_three_three_one_at_halfway),
        CASE(a_spline_passes_through_its_points),
        CASE(a_path_keeps_a_steady_speed_and_calls_at_each_point),
        CASE(tints_keep_their_alpha_and_stop_at_the_ends_of_a_channel),
        CASE(fades_start_from_the_opacity_that_they_find),
        CASE(a_flash_dies_away_and_ends_when_it_is_stopped),
        CASE(a_blink_hides_and_shows_in_turn),
        CASE(blinks_leave_the_node_as_the_first_found_it),
        CASE(hiding_takes_over_from_a_blink),
        CASE(an_animation_shows_each_frame_for_its_length),
        CASE(a_later_animation_takes_over),
        CASE(a_tween_passes_values_that_end_exactly),
        CASE(instant_steps_take_no_time),
        CASE(steps_of_no_duration_arrive_without_nan),
        CASE(relative_moves_add_up_with_each_other_and_with_the_game),
        CASE(a_later_to_step_takes_over_from_an_earlier_one),
        CASE(a_node_that_has_no_picture_refuses_flips_and_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
