/* How groups share out time, and which lists of steps are refused. */
#include <math.h>

#include "support/support.h"

#define SAY(text) cop_call(note_call, TEXT(text))
#define RIGHT(seconds, distance) cop_move_by(seconds, V(distance, 0))
#define assert_x(node, expected) assert_near(cop_node_position(node).x, expected, 1e-3)

static cop_node actor(void) {
    return cop_node_create(scene, NULL);
}

static void count(cop_node node UNUSED, void *user) {
    ++*(int *)user;
}

TEST(time_left_over_passes_to_the_next_step_and_the_next_lap) {
    cop_node node = actor();
    COP_RUN_ACTION(node, COP_REPEAT(3, RIGHT(0.5f, 10), SAY("a"), RIGHT(0.5f, 100)), SAY("end"));
    step(1.75);
    assert_x(node, 170);
    assert_log("a a");
    step(1.25);
    assert_x(node, 330);
    assert_log("a end");
}

TEST(a_thousand_short_laps_do_not_drift) {
    int laps = 0;
    COP_RUN_ACTION(scene, COP_FOREVER(cop_delay(0.1f), cop_call(count, &laps)));
    frames(5999);
    assert_int_equal(laps, 999);
    frames(1);
    assert_int_equal(laps, 1000);
}

TEST(together_lasts_as_long_as_its_longest_step_and_calls_in_order_of_time) {
    COP_RUN_ACTION(scene,
                   COP_TOGETHER(COP_SEQUENCE(cop_delay(2), SAY("2")), COP_SEQUENCE(cop_delay(1), SAY("1")), SAY("0"),
                                cop_delay(3)),
                   SAY("3"));
    step(2.9);
    assert_log("0 1 2");
    step(0.1);
    assert_log("3");
}

TEST(empty_groups_and_no_laps_take_no_time) {
    COP_RUN_ACTION(scene, COP_REPEAT(0, SAY("never")), cop_begin_together(), cop_end(),
                   cop_begin_eased(COP_EASE_IN_BACK), cop_end(), cop_begin_there_and_back(), cop_end(), SAY("end"));
    cop_action nothing = cop_action_run(scene, NULL, 0);
    step(0);
    assert_log("end");
    assert_false(cop_action_is_alive(nothing));
}

TEST(an_endless_loop_of_no_length_does_not_hang) {
    int laps = 0;
    cop_action loop = COP_RUN_ACTION(scene, COP_FOREVER(cop_delay(0), cop_call(count, &laps)));
    COP_RUN_ACTION(scene, COP_FOREVER(COP_FOREVER(cop_begin_sequence(), cop_end())));
    frames(3);
    assert_int_equal(laps, 3000);
    assert_true(cop_action_is_alive(loop));
}

TEST(an_endless_loop_of_no_length_does_not_hold_up_its_neighbours) {
    cop_node node = actor();
    COP_RUN_ACTION(node, COP_TOGETHER(COP_FOREVER(cop_delay(0)), RIGHT(1, 60), COP_FOREVER(cop_show())));
    frames(10);
    assert_x(node, 10);
}

TEST(speeds_multiply) {
    cop_node node = actor();
    COP_RUN_ACTION(node, COP_SPEED(2, RIGHT(1, 10), COP_SPEED(0.25f, RIGHT(1, 100))), SAY("end"));
    step(1.5);
    assert_x(node, 60);
    step(1);
    assert_log("end");
}

TEST(an_easing_bends_the_time_of_a_whole_group) {
    cop_node node = actor();
    COP_RUN_ACTION(node, COP_EASED(COP_EASE_IN_QUAD, RIGHT(1, 10), SAY("quarter"), RIGHT(3, 300)));
    step(1);
    assert_x(node, 2.5);
    step(0.99);
    assert_log("");
    step(0.02);
    assert_log("quarter");
    step(0.99);
    assert_x(node, 135); /* 9/16 of four seconds is 1.25 s into the second move. */
}

TEST(easings_nest) {
    cop_node node = actor();
    COP_RUN_ACTION(node, cop_ease(COP_EASE_OUT_QUAD, cop_ease(COP_EASE_IN_CUBIC, RIGHT(1, 64))));
    step(0.5);
    assert_x(node, 27); /* (3/4)^3 */
}

static float zigzag(float t, void *user UNUSED) {
    if (t < 0.25f) {
        return 3 * t;
    }
    return t < 0.5f ? 1.25f - 2 * t : 1.5f * t - 0.5f;
}

TEST(a_curve_that_turns_back_retraces_moves_and_calls_once) {
    cop_node node = actor();
    COP_RUN_ACTION(node, COP_CURVED((cop_curve){.fn = zigzag}, RIGHT(2, 20), SAY("half"), RIGHT(2, 200)));
    step(1);
    assert_x(node, 120);
    step(1);
    assert_x(node, 10);
    frames(120);
    assert_x(node, 220);
    assert_log("half");
}

TEST(an_overshoot_goes_past_the_end_and_the_group_ends_on_time) {
    cop_node node = actor();
    cop_curve back = {COP_EASE_OUT_BACK, .amount = 3};
    COP_RUN_ACTION(node, COP_CURVED(back, RIGHT(1, 100), RIGHT(1, 100), SAY("end")));
    step(1);
    assert_x(node, 250); /* 1 - 1/4 * (4/2 - 3) */
    assert_log("");
    step(1);
    assert_x(node, 200);
    assert_log("end");
}

TEST(a_short_curve_that_overshoots_far_does_not_spoil_other_moves) {
    const cop_vec2 points[] = {{0, 0}, {50, 0}, {10, 0}};
    const cop_step curves[] = {cop_bezier_by(0.001f, V(90, 0), V(-90, 0), V(10, 0)),
                               cop_catmull_rom_by(0.001f, points, 3)};
    for (size_t i = 0; i < COUNT_OF(curves); i++) {
        cop_node node = actor();
        COP_RUN_ACTION(node, COP_TOGETHER(RIGHT(1, 3.3f), COP_EASED(COP_EASE_OUT_BACK, cop_delay(1), curves[i])));
        frames(61);
        assert_x(node, 13.3);
    }
}

TEST(reverse_runs_the_opposites_last_first) {
    cop_node node = actor();
    COP_RUN_ACTION(node, COP_REVERSE(SAY("a"), cop_ease(COP_EASE_IN_QUAD, RIGHT(1, 100)), SAY("b"),
                                     COP_TOGETHER(cop_scale_by(2, V(2, 4)), cop_fade_in(1)), cop_show()));
    step(1);
    assert_false(cop_node_is_visible(node));
    assert_near(cop_node_opacity(node), 1, 0); /* What started together now ends together. */
    step(1.5);
    assert_near(cop_node_opacity(node), 0, 0);
    assert_vec2(cop_node_scale(node), 0.5f, 0.25f);
    assert_x(node, -75);
    step(0.5);
    assert_x(node, -100);
    assert_log("b a");
}

TEST(there_and_back_retraces_to_steps) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {10, 0}, .scale = {3, 3}});
    COP_RUN_ACTION(node, COP_THERE_AND_BACK(cop_move_to(1, V(50, 0)), cop_scale_to(1, V(1, 1)), cop_fade_to(1, 0.2f)));
    step(4.5);
    assert_near(cop_node_opacity(node), 1, 0);
    assert_vec2(cop_node_scale(node), 2, 2);
    step(1.25);
    assert_x(node, 20);
    step(0.25);
    assert_x(node, 10);
}

TEST(there_and_back_retraces_the_first_lap_of_a_repeat_to_where_it_began) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {10, 0}});
    COP_RUN_ACTION(node, COP_THERE_AND_BACK(COP_REPEAT(3, cop_move_to(1, V(100, 0)), cop_move_to(1, V(200, 0)))));
    for (int i = 0; i < 12; i++) {
        step(1);
        note("%g", (double)cop_node_position(node).x);
    }
    assert_log("100 200 100 200 100 200 100 200 100 200 100 10");
}

TEST(steps_on_another_node_only_take_their_time_once_it_dies) {
    cop_node node = actor();
    cop_node other = actor();
    COP_RUN_ACTION(node, COP_ON(other, RIGHT(1, 10), SAY("lost"), RIGHT(1, 10)), RIGHT(1, 100));
    step(0.5);
    assert_x(other, 5);
    assert_x(node, 0);
    cop_node_destroy(other);
    step(2);
    assert_x(node, 50);
    assert_log("");
}

#define assert_refused(part, ...)                                     \
    do {                                                              \
        assert_true(COP_IS_NULL(COP_RUN_ACTION(scene, __VA_ARGS__))); \
        assert_error(part);                                           \
    } while (0)

TEST(unbalanced_groups_are_refused) {
    assert_refused("unbalanced", cop_begin_together(), cop_delay(1));
    assert_refused("step 2 of 3: the groups are unbalanced", cop_delay(1), cop_end(), cop_begin_sequence());
    assert_int_equal(cop_node_action_count(scene), 0);
}

TEST(numbers_that_are_not_finite_or_out_of_range_are_refused) {
    const cop_vec2 bad[] = {{0, 0}, {NAN, 0}};
    assert_refused("step 2 of 2: a number is NaN", cop_delay(1), RIGHT(1, NAN));
    assert_refused("NaN", cop_delay(NAN));
    assert_refused("negative", cop_delay(-1));
    assert_refused("infinite", cop_rotate_by(1, INFINITY));
    assert_refused("a point is NaN", cop_catmull_rom_to(1, bad, 2));
    assert_refused("from 2 to", cop_follow_path(1, bad, 1, NULL, NULL));
    assert_refused("from 1 to", cop_animate(1, NULL, 1));
    assert_refused("negative", COP_REPEAT(-1, cop_delay(1)));
    assert_refused("speed", COP_SPEED(0, cop_delay(1)));
    assert_refused("speed", COP_SPEED(NAN, cop_delay(1)));
    assert_refused("cop_easing", cop_ease((cop_easing)256, cop_delay(1)));
    assert_refused("Bezier", COP_EASED(COP_EASE_BEZIER, cop_delay(1)));
}

TEST(steps_that_cannot_run_are_refused) {
    assert_refused("fn is null", cop_call(NULL, NULL));
    assert_refused("not made by a step function", (cop_step){{0}});
    assert_refused("target is null", COP_ON((cop_node){0}, cop_delay(1)));
    assert_refused("no opposite", COP_REVERSE(cop_move_to(1, V(1, 1))));
    assert_refused("no opposite", COP_REVERSE(cop_scale_by(1, V(0, 1))));
    assert_refused("no way back", COP_THERE_AND_BACK(COP_FOREVER(cop_delay(1))));
    assert_refused("cannot be eased", COP_EASED(COP_EASE_IN_SINE, COP_FOREVER(cop_delay(1))));
}

static cop_action run_nested(cop_step marker, size_t depth) {
    cop_step steps[2 * COP_MAX_ACTION_DEPTH + 3];
    for (size_t i = 0; i < depth; i++) {
        steps[i] = marker;
        steps[depth + 1 + i] = cop_end();
    }
    steps[depth] = SAY("deep");
    return cop_action_run(scene, steps, 2 * depth + 1);
}

TEST(groups_nest_up_to_the_limit) {
    run_nested(cop_begin_together(), COP_MAX_ACTION_DEPTH);
    step(0);
    assert_log("deep");
    assert_true(COP_IS_NULL(run_nested(cop_begin_together(), COP_MAX_ACTION_DEPTH + 1)));
    assert_error("64 deep");
}

TEST(an_action_has_up_to_the_limit_of_steps) {
    static cop_step steps[COP_MAX_ACTION_STEPS + 1];
    int calls = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        steps[i] = cop_call(count, &calls);
    }
    cop_action_run(scene, steps, COP_MAX_ACTION_STEPS);
    step(0);
    assert_int_equal(calls, COP_MAX_ACTION_STEPS);
    assert_true(COP_IS_NULL(cop_action_run(scene, steps, COUNT_OF(steps))));
    assert_error("30000");
    assert_true(COP_IS_NULL(run_nested(cop_begin_there_and_back(), 20)));
    assert_error("30000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(time_left_over_passes_to_the_next_step_and_the_next_lap),
        CASE(a_thousand_short_laps_do_not_drift),
        CASE(together_lasts_as_long_as_its_longest_step_and_calls_in_order_of_time),
        CASE(empty_groups_and_no_laps_take_no_time),
        CASE(an_endless_loop_of_no_length_does_not_hang),
        CASE(an_endless_loop_of_no_length_does_not_hold_up_its_neighbours),
        CASE(speeds_multiply),
        CASE(an_easing_bends_the_time_of_a_whole_group),
        CASE(easings_nest),
        CASE(a_curve_that_turns_back_retraces_moves_and_calls_once),
        CASE(an_overshoot_goes_past_the_end_and_the_group_ends_on_time),
        CASE(a_short_curve_that_overshoots_far_does_not_spoil_other_moves),
        CASE(reverse_runs_the_opposites_last_first),
        CASE(there_and_back_retraces_to_steps),
        CASE(there_and_back_retraces_the_first_lap_of_a_repeat_to_where_it_began),
        CASE(steps_on_another_node_only_take_their_time_once_it_dies),
        CASE(unbalanced_groups_are_refused),
        CASE(numbers_that_are_not_finite_or_out_of_range_are_refused),
        CASE(steps_that_cannot_run_are_refused),
        CASE(groups_nest_up_to_the_limit),
        CASE(an_action_has_up_to_the_limit_of_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
