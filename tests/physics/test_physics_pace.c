/* The limits on a body's speed, and a world's own time scale. */
#include "rig.h"

TEST(a_fall_goes_no_faster_or_further_than_the_speed_limit_allows) {
    open_earth();
    cop_node box = put("box", V(0, 0), V(20, 20), (cop_body_def){.max_speed = 200});
    frames(30);
    float from = y_of(box);
    frames(60);
    assert_vec2(cop_body_velocity(box), 0, 200);
    assert_near(y_of(box) - from, 200, 0.05);
    cop_body_set_max_speed(box, 0);
    frames(60);
    assert_near(cop_body_velocity(box).y, 200 + GRAVITY, 0.01);
}

TEST(limits_keep_the_direction_of_a_push) {
    open_world((cop_physics_def){0});
    cop_node box = put("box", V(0, 0), V(20, 20), (cop_body_def){.mass = 1, .max_speed = 50, .max_angular_speed = 30});
    cop_body_apply_impulse(box, V(-3000, 4000));
    cop_body_set_angular_velocity(box, -900);
    frames(60);
    assert_vec2(cop_body_velocity(box), -30, 40);
    assert_vec2(cop_node_position(box), -30, 40);
    assert_near(cop_body_angular_velocity(box), -30, 1e-3);
    assert_near(cop_node_rotation(box), -30, 1e-3);
}

TEST(limits_hold_against_a_bounce_and_a_slope) {
    open_earth();
    cop_node_set_rotation(put_floor(0), 20);
    cop_node wheel = put("wheel", V(0, -30), V(40, 40),
                         (cop_body_def){.collider.type = COP_COLLIDER_CIRCLE, .max_angular_speed = 90});
    cop_body_def elastic = {.collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 1}, .weightless = true};
    elastic.max_speed = 100;
    cop_node ball = put("ball", V(0, -1000), V(20, 20), elastic);
    elastic.max_speed = 0;
    elastic.velocity = V(600, 0);
    put("cue", V(-105, -1000), V(20, 20), elastic);
    for (int i = 0; i < 120; i++) {
        frames(1);
        assert_true(cop_vec2_length(cop_body_velocity(ball)) < 100.01);
        assert_true(cop_body_angular_velocity(wheel) < 90.01);
    }
    assert_near(cop_body_velocity(ball).x, 100, 0.01);
    assert_near(cop_body_angular_velocity(wheel), 90, 0.01);
}

static void push_right(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_body_apply_force(node, V(100, 0));
}

TEST(gravity_forces_and_kinematic_bodies_keep_the_worlds_own_time) {
    static const float scales[] = {0.1f, 0.5f, 1, 2.5f, 20};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        open_world((cop_physics_def){.gravity = {0, GRAVITY}, COP_TIME_SCALE(scales[i])});
        cop_node box = put("box", V(0, 0), V(20, 20), (cop_body_def){.mass = 1});
        cop_node lift = put("lift", V(0, -99), V(20, 20), (cop_body_def){COP_BODY_KINEMATIC, .velocity = {30, 0}});
        cop_schedule_fixed_update(box, &(cop_update_def){.fn = push_right});
        frames((int)lroundf(120 / scales[i]));
        assert_near(y_of(box), GRAVITY * 2 * 2 / 2, 0.05);
        assert_near(x_of(box), 100.0 * 2 * 2 / 2, 0.05);
        assert_near(cop_body_velocity(box).y, GRAVITY * 2, 0.05);
        assert_near(x_of(lift), 60, 0.01);
        cop_node_destroy(stage);
    }
}

TEST(a_frozen_world_answers_queries_and_goes_on_as_it_was_while_another_runs) {
    open_earth();
    cop_node free_box = put_box(V(0, 0), V(20, 20));
    open_earth();
    cop_node box = put_box(V(0, 0), V(20, 20));
    frames(30);
    cop_physics_set_time_scale(world, 0);
    cop_node_set_position(box, V(300, y_of(box)));
    cop_schedule_fixed_update(box, &(cop_update_def){.fn = push_right});
    frames(30);
    assert_vec2(cop_node_position(box), 300, GRAVITY / 8);
    assert_near(y_of(free_box), GRAVITY / 2, 0.01);
    assert_int_equal(cop_physics_query_point(world, V(300, GRAVITY / 8), NULL, NULL, 0), 1);

    /* The forces of the frozen steps have not piled up. */
    cop_physics_set_time_scale(world, 1);
    frames(30);
    assert_near(y_of(box), GRAVITY / 2, 0.01);
    assert_near(cop_body_velocity(box).x, 100 / cop_body_mass(box) / 2, 0.05);
}

TEST(a_stack_and_a_hanging_weight_hold_still_through_changes_of_pace) {
    open_world((cop_physics_def){.gravity = {0, GRAVITY}, .no_sleep = true});
    put_floor(0);
    cop_node top = {0};
    for (int i = 0; i < 6; i++) {
        top = put_box(V(0, -25 - 50 * (float)i), V(50, 50));
    }
    cop_node weight = put_box(V(500, -200), V(50, 50));
    cop_pivot_joint_create(weight, stage, &(cop_pivot_joint_def){.anchor = {0, -100}});
    frames(120);
    cop_vec2 rest = V(y_of(top), y_of(weight));
    static const float scales[] = {0.01f, 1, 0, 7.5f, 0.3f, 1e-6f, 100, 1};
    for (size_t i = 0; i < 10 * COUNT_OF(scales); i++) {
        cop_physics_set_time_scale(world, scales[i / 10]);
        frames(1);
        assert_near(y_of(top), rest.x, SLOP);
        assert_near(y_of(weight), rest.y, SLOP);
    }
}

/* As a game does that eases into a freeze. */
TEST(a_world_that_all_but_stops_goes_on_as_it_was) {
    open_earth();
    put_floor(0);
    cop_node top = {0};
    for (int i = 0; i < 5; i++) {
        top = put_box(V(0, -10 - 20 * (float)i), V(20, 20));
    }
    cop_node link = stage;
    for (int i = 0; i < 5; i++) {
        cop_node last = link;
        link = put_box(V(100 + 20 * (float)i, -200), V(20, 6));
        cop_pivot_joint_create(link, last, &(cop_pivot_joint_def){.anchor = {-10, 0}});
    }
    frames(20);
    for (int i = 1; i < 200; i++) {
        cop_physics_set_time_scale(world, i < 160 ? ldexpf(1, -i / 2) : 1);
        frames(1);
        assert_near(y_of(top), -90, 5 * SLOP);
        /* One link with all that five gain by hanging straight down, which is the energy of a fall of 250. */
        assert_true(cop_vec2_length(cop_body_velocity(link)) < sqrtf(2 * GRAVITY * 250));
    }
}

TEST(the_slowest_worlds_keep_time_too) {
    open_world((cop_physics_def){COP_TIME_SCALE(0.003f)});
    cop_node box = put("box", V(0, 0), V(20, 20), (cop_body_def){.mass = 1, .velocity = {0, 1000}});
    cop_schedule_fixed_update(box, &(cop_update_def){.fn = push_right});
    frames(600);
    assert_near(y_of(box), 1000 * 0.03, 0.2);
    assert_near(cop_body_velocity(box).x, 100 * 0.03, 0.02);
}

TEST(a_lift_that_an_action_moves_keeps_the_games_time_and_its_load) {
    static const float scales[] = {0.5f, 3};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        open_world((cop_physics_def){.gravity = {0, GRAVITY}, COP_TIME_SCALE(scales[i])});
        cop_node lift = put("lift", V(0, 20), V(200, 20), (cop_body_def){.type = COP_BODY_KINEMATIC});
        cop_node box = put_box(V(0, 0), V(20, 20));
        frames(20);
        COP_RUN_ACTION(lift, cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(2, V(60, -60))));
        frames(130);
        assert_vec2(cop_node_position(lift), 60, -40);
        assert_near(x_of(box), 60, 1);
        assert_near(y_of(box), -60, 2 * SLOP);
        cop_node_destroy(stage);
    }
}

TEST(a_bounce_within_one_fast_frame_is_heard_of) {
    open_world((cop_physics_def){COP_TIME_SCALE(30)});
    put_floor(100);
    put("ball", V(0, 0), V(20, 20),
        (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 1},
                       .velocity = {0, 500},
                       .contacts = noting()});
    frames(2);
    assert_log("+ball:floor -ball:floor");
}

TEST(a_time_scale_out_of_range_is_refused) {
    assert_true(COP_IS_NULL(cop_physics_create(scene, &(cop_physics_def){COP_TIME_SCALE(-1)})));
    assert_error("COP_TIME_SCALE");
    open_world((cop_physics_def){COP_TIME_SCALE(0)});
    cop_physics_set_time_scale(world, COP_MAX_PHYSICS_TIME_SCALE + 1);
    assert_error("from 0 to 100");
    assert_near(cop_physics_time_scale(world), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_fall_goes_no_faster_or_further_than_the_speed_limit_allows),
        CASE(limits_keep_the_direction_of_a_push),
        CASE(limits_hold_against_a_bounce_and_a_slope),
        CASE(gravity_forces_and_kinematic_bodies_keep_the_worlds_own_time),
        CASE(a_frozen_world_answers_queries_and_goes_on_as_it_was_while_another_runs),
        CASE(a_stack_and_a_hanging_weight_hold_still_through_changes_of_pace),
        CASE(a_world_that_all_but_stops_goes_on_as_it_was),
        CASE(the_slowest_worlds_keep_time_too),
        CASE(a_lift_that_an_action_moves_keeps_the_games_time_and_its_load),
        CASE(a_bounce_within_one_fast_frame_is_heard_of),
        CASE(a_time_scale_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
