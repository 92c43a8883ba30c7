/* The right results for the actions that cocos2d-x gets wrong or does oddly. A comment names each recorded case. */
#include "support/support.h"

#define TICK 0.125

static cop_node add_node(void) {
    return cop_node_create(scene, &(cop_node_def){.position = {10, 20}});
}

/* Bug: rotate_to_0_to_720. */
TEST(rotating_to_two_whole_turns_away_does_not_turn) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, cop_rotate_to(1, 720));
    for (int tick = 1; tick <= 8; tick++) {
        step(TICK);
        assert_near(cop_node_rotation(node), 0, 1e-3);
    }
}

/* Bug: rotate_to_-350_to_350. The two point like 10 and -10, so the way is -20. */
TEST(rotating_across_nearly_two_turns_takes_the_shortest_way) {
    cop_node node = add_node();
    cop_node_set_rotation(node, -350);
    COP_RUN_ACTION(node, cop_rotate_to(1, 350));
    for (int tick = 1; tick <= 8; tick++) {
        step(TICK);
        assert_near(cop_node_rotation(node), -350 - 2.5 * tick, 1e-3);
    }
}

/* Bug: skew_to_from_200. */
TEST(skewing_treats_both_axes_alike) {
    cop_node node = add_node();
    cop_node_set_skew(node, V(200, 200));
    COP_RUN_ACTION(node, cop_skew_to(1, V(0, 0)));
    for (int tick = 1; tick <= 8; tick++) {
        step(TICK);
        float expected = 200 - 25 * (float)tick;
        assert_vec2(cop_node_skew(node), expected, expected);
    }
}

/* Bug: tint_by_overflow. */
TEST(tinting_stops_at_the_ends_of_a_channel) {
    static const uint8_t reds[] = {225, 250, 255, 255};
    static const uint8_t greens[] = {25, 0, 0, 0};
    cop_node node = add_node();
    cop_node_set_tint(node, (cop_color){200, 50, 0, 255});
    COP_RUN_ACTION(node, cop_tint_by(1, 100, -100, 0));
    for (size_t i = 0; i < COUNT_OF(reds); i++) {
        step(0.25);
        assert_int_equal(cop_node_tint(node).r, reds[i]);
        assert_int_equal(cop_node_tint(node).g, greens[i]);
        assert_int_equal(cop_node_tint(node).b, 0);
    }
}

/* Bug: fade_with_overshooting_ease. At a quarter the curve is 1 - 0.75^2 (2.70158 * 0.75 - 1.70158), and from three
 * eighths on it is above 1. */
TEST(a_fade_that_overshoots_stays_opaque) {
    cop_node node = add_node();
    cop_node_set_opacity(node, 0);
    COP_RUN_ACTION(node, cop_ease(COP_EASE_OUT_BACK, cop_fade_in(1)));
    step(2 * TICK);
    assert_near(cop_node_opacity(node), 0.81741, 1e-4);
    for (int tick = 3; tick <= 8; tick++) {
        step(TICK);
        assert_near(cop_node_opacity(node), 1, 0);
    }
}

/* Bug: repeat_3_uneven. */
TEST(a_repeat_moves_steadily_across_its_laps) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, COP_REPEAT(3, cop_move_by(0.3f, V(30, 0))));
    for (int tick = 1; tick <= 10; tick++) {
        step(TICK);
        assert_vec2(cop_node_position(node), tick < 8 ? 10 + 12.5f * (float)tick : 100, 20);
    }
}

/* Bug: repeat_forever_step_longer_than_action. */
TEST(forever_runs_every_lap_of_a_long_step) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, COP_FOREVER(cop_move_by(0.125f, V(10, 0))));
    for (int tick = 1; tick <= 5; tick++) {
        step(0.5);
        assert_vec2(cop_node_position(node), 10 + 40 * (float)tick, 20);
    }
}

/* Bug: ease_expo_in_endpoint. Halfway, the curve is 2^-5. */
TEST(an_exponential_move_arrives) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, cop_ease(COP_EASE_IN_EXPO, cop_move_by(1, V(1000, 0))));
    step(0.5);
    assert_vec2(cop_node_position(node), 41.25f, 20);
    step(0.5);
    assert_vec2(cop_node_position(node), 1010, 20);
}

/* Bug: ease_bounce_of_sequence_with_call. The curve passes 0.9 by tick 6, and at tick 8 is back at 0.765625. */
TEST(a_bouncing_sequence_retraces_its_moves_and_calls_once) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, COP_EASED(COP_EASE_OUT_BOUNCE, cop_move_by(0.9f, V(90, 0)), cop_call(note_call, TEXT("x")),
                                   cop_move_by(0.1f, V(0, 10))));
    for (int tick = 1; tick <= 16; tick++) {
        step(0.0625);
        assert_log(tick == 6 ? "x" : "");
        if (tick == 8) {
            assert_vec2(cop_node_position(node), 86.5625f, 20);
        }
    }
    assert_vec2(cop_node_position(node), 100, 30);
}

/* Bug: stop_blink_midway. */
TEST(a_stopped_blink_shows_the_node_again) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, cop_blink(1, 2));
    step(TICK);
    assert_false(cop_node_is_visible(node));
    cop_node_stop_actions(node);
    assert_true(cop_node_is_visible(node));
    step(TICK);
    assert_true(cop_node_is_visible(node));
}

/* Quirks: catmull_rom_to, catmull_rom_by. Midway between p1 and p2, the textbook spline is at
 * (9 p1 + 9 p2 - p0 - p3) / 16. */
TEST(catmull_rom_is_the_textbook_spline) {
    static const cop_vec2 points[] = {{0, 0}, {80, 0}, {120, 90}, {30, 140}, {-20, 60}};
    cop_node to = add_node();
    cop_node by = add_node();
    COP_RUN_ACTION(to, cop_catmull_rom_to(1, points, COUNT_OF(points)));
    COP_RUN_ACTION(by, cop_catmull_rom_by(1, points, COUNT_OF(points)));
    step(0.375);
    assert_vec2(cop_node_position(to), 110.625f, 41.875f);
    assert_vec2(cop_node_position(by), 120.625f, 61.875f);
}

/* Quirk: reverse_move_to. */
TEST(reversing_a_move_to_is_an_error) {
    cop_node node = add_node();
    assert_true(COP_IS_NULL(COP_RUN_ACTION(node, COP_REVERSE(cop_move_to(1, V(90, 20))))));
    assert_error("has no opposite");
    assert_int_equal(cop_node_action_count(node), 0);
}

/* Quirk: two_move_to. */
TEST(two_moves_to_one_point_end_on_it) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, cop_move_to(1, V(90, 20)));
    COP_RUN_ACTION(node, cop_move_to(1, V(90, 20)));
    for (int tick = 1; tick <= 8; tick++) {
        step(TICK);
    }
    assert_vec2(cop_node_position(node), 90, 20);
}

/* Quirk: two_rotate_by. */
TEST(rotations_add_up) {
    cop_node node = add_node();
    COP_RUN_ACTION(node, cop_rotate_by(1, 80));
    COP_RUN_ACTION(node, cop_rotate_by(0.5f, 20));
    for (int tick = 1; tick <= 8; tick++) {
        step(TICK);
        assert_near(cop_node_rotation(node), 10 * tick + 5 * (tick < 4 ? tick : 4), 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(rotating_to_two_whole_turns_away_does_not_turn),
        CASE(rotating_across_nearly_two_turns_takes_the_shortest_way),
        CASE(skewing_treats_both_axes_alike),
        CASE(tinting_stops_at_the_ends_of_a_channel),
        CASE(a_fade_that_overshoots_stays_opaque),
        CASE(a_repeat_moves_steadily_across_its_laps),
        CASE(forever_runs_every_lap_of_a_long_step),
        CASE(an_exponential_move_arrives),
        CASE(a_bouncing_sequence_retraces_its_moves_and_calls_once),
        CASE(a_stopped_blink_shows_the_node_again),
        CASE(catmull_rom_is_the_textbook_spline),
        CASE(reversing_a_move_to_is_an_error),
        CASE(two_moves_to_one_point_end_on_it),
        CASE(rotations_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
