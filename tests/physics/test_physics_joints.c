/* Each kind of joint against what mechanics says of it. */
#include "rig.h"

TEST(a_pivot_holds_its_anchor_and_bears_the_weight) {
    open_earth();
    cop_node plank = put("plank", V(50, 0), V(100, 10),
                         (cop_body_def){.mass = 3, .damping = 2, .angular_damping = 2, .no_sleep = true});
    cop_joint hinge = cop_pivot_joint_create(plank, stage, &(cop_pivot_joint_def){.anchor = {-50, 0}});
    frames(900);
    assert_near(x_of(plank), 0, 0.1);
    assert_near(y_of(plank), 50, 0.1);
    assert_near(cop_node_rotation(plank), 90, 0.1);
    assert_near(cop_joint_force(hinge), 3 * GRAVITY, 0.04 * 3 * GRAVITY);
    cop_joint_destroy(hinge);
    frames(30);
    assert_true(y_of(plank) > 100);
}

TEST(a_pivots_limits_stop_it_or_weld_it) {
    open_earth();
    cop_node limited = put_box(V(50, 0), V(100, 10));
    cop_node welded = put_box(V(550, 0), V(100, 10));
    cop_pivot_joint_create(
        limited, stage, &(cop_pivot_joint_def){.anchor = {-50, 0}, .limited = true, .min_angle = -10, .max_angle = 30});
    cop_pivot_joint_create(welded, stage, &(cop_pivot_joint_def){.anchor = {-50, 0}, .limited = true});
    frames(240);
    assert_near(cop_node_rotation(limited), 30, 1);
    assert_near(cop_node_rotation(welded), 0, 0.2);
}

TEST(a_rod_keeps_its_length_and_a_rope_only_its_greatest) {
    open_earth();
    cop_node on_rod = put_ball(V(0, -100), 5);
    cop_node on_rope = put_ball(V(500, -100), 5);
    cop_distance_joint_create(on_rod, stage, NULL);
    cop_joint rope =
        cop_distance_joint_create(on_rope, stage, &(cop_distance_joint_def){.other_anchor = {500, 0}, .rope = true});
    frames(240);
    assert_near(y_of(on_rod), -100, 0.1);
    assert_near(y_of(on_rope), 100, 1);
    cop_joint_set_length(rope, 150);
    frames(120);
    assert_near(y_of(on_rope), 150, 1);
}

TEST(a_spring_swings_at_its_frequency_whatever_the_mass) {
    open_world((cop_physics_def){0});
    cop_node light = put("light", V(130, 0), V(10, 10), (cop_body_def){.mass = 0.01f});
    cop_node heavy = put("heavy", V(0, 130), V(10, 10), (cop_body_def){.mass = 500});
    cop_node damped = put_box(V(-130, 0), V(10, 10));
    cop_node stiff = put_box(V(0, -130), V(10, 10));
    cop_spring_joint_create(light, stage, &(cop_spring_joint_def){.length = 100, .frequency = 1});
    cop_spring_joint_create(heavy, stage, &(cop_spring_joint_def){.length = 100, .frequency = 1});
    cop_spring_joint_create(damped, stage, &(cop_spring_joint_def){.length = 100, .frequency = 1, .damping = 1});
    cop_spring_joint_create(stiff, stage, &(cop_spring_joint_def){.length = 100, .frequency = 1e6f});
    for (int frame = 1; frame <= 150; frame++) {
        frames(1);
        /* The step runs half a sub-step ahead of the closed form. */
        double expected = 100 + 30 * cos(2 * PI * (frame + 0.1) / 60);
        assert_near(x_of(light), expected, 0.3);
        assert_near(y_of(heavy), expected, 0.3);
        assert_true(x_of(damped) < -99.5f);
        assert_near(y_of(stiff), -100, 36);
    }
    assert_near(x_of(damped), -100, 0.5);
}

TEST(a_groove_lets_a_body_slide_to_its_end) {
    open_earth();
    cop_node bead = put_ball(V(0, 0), 5);
    cop_groove_joint_create(bead, stage, &(cop_groove_joint_def){.to = {400, 300}});
    frames(30);
    assert_near(hypotf(x_of(bead), y_of(bead)), GRAVITY * 0.6 / 8, 3);
    assert_near(y_of(bead), x_of(bead) * 0.75, 0.01);
    frames(200);
    assert_near(x_of(bead), 400, 1);
}

TEST(a_motor_turns_cogs_at_their_ratio) {
    open_world((cop_physics_def){0});
    cop_node driver = put_ball(V(0, 0), 40);
    cop_node driven = put_ball(V(59, 0), 20);
    cop_node_set_rotation(driven, 10);
    cop_joint motor = cop_motor_joint_create(driver, stage, &(cop_motor_joint_def){.speed = 90});
    cop_gear_joint_create(driven, driver, &(cop_gear_joint_def){.ratio = -2});
    frames(300);
    assert_near(cop_angle_between(90, cop_node_rotation(driver)), 0, 0.05);
    assert_near(cop_angle_between(10 - 900, cop_node_rotation(driven)), 0, 0.1);
    assert_vec2(cop_node_position(driven), 59, 0);
    cop_joint_set_speed(motor, -30);
    frames(5);
    assert_near(cop_body_angular_velocity(driven), 60, 0.05);
}

TEST(a_motor_has_only_its_torque) {
    open_world((cop_physics_def){0});
    cop_node wheel = put_ball(V(0, 0), 40);
    cop_motor_joint_create(wheel, stage,
                           &(cop_motor_joint_def){.speed = 9000, COP_TORQUE_LIMIT(50 * cop_body_inertia(wheel))});
    frames(60);
    assert_near(cop_body_angular_velocity(wheel), 50, 0.01);
}

TEST(a_motor_with_no_torque_runs_free) {
    open_world((cop_physics_def){0});
    cop_node wheel = put_ball(V(0, 0), 40);
    cop_body_set_angular_velocity(wheel, 30);
    cop_motor_joint_create(wheel, stage, &(cop_motor_joint_def){.speed = 9000, COP_TORQUE_LIMIT(0)});
    frames(10);
    assert_near(cop_body_angular_velocity(wheel), 30, 0.01);
}

TEST(a_mouse_joint_drags_the_point_that_it_holds) {
    open_earth();
    cop_node box = put("box", V(0, 0), V(40, 40), (cop_body_def){.fixed_rotation = true});
    cop_joint hand = cop_mouse_joint_create(box, &(cop_mouse_joint_def){.point = {10, 5}});
    frames(90);
    cop_joint_set_target(hand, V(210, -95));
    frames(90);
    assert_near(x_of(box), 200, 0.1);
    assert_near(y_of(box), -100, 0.1);
    cop_joint_set_max_force(hand, 0);
    frames(30);
    assert_true(y_of(box) > 0);
}

TEST(a_joint_ends_with_either_body_and_lets_them_collide_again) {
    open_world((cop_physics_def){.contacts = noting()});
    cop_node first = put_box(V(0, 0), V(40, 40));
    cop_node second = put_ball(V(30, 0), 20);
    cop_joint joint = cop_pivot_joint_create(first, second, NULL);
    frames(60);
    assert_log("");
    cop_joint_destroy(joint);
    frames(1);
    assert_log("+box:ball");
    joint = cop_spring_joint_create(first, second, NULL);
    cop_node_destroy(second);
    assert_false(cop_joint_is_alive(joint));
    cop_joint_set_length(joint, 1);
    assert_error("ended with one of its bodies");
}

TEST(joints_that_cannot_work_are_refused) {
    open_earth();
    cop_node box = put_box(V(0, 0), V(10, 10));
    cop_node floor = put_floor(100);
    assert_true(COP_IS_NULL(cop_pivot_joint_create(box, box, NULL)));
    assert_error("itself");
    cop_pivot_joint_create(floor, stage, NULL);
    assert_error("needs a dynamic body");
    cop_mouse_joint_create(floor, NULL);
    assert_error("needs a dynamic body");
    cop_pivot_joint_create(box, scene, NULL);
    assert_error("same world");
    cop_pivot_joint_create(box, (cop_node){0}, NULL);
    assert_error("null");
    cop_distance_joint_create(box, stage, NULL);
    assert_error("one place");
    cop_groove_joint_create(box, stage, NULL);
    assert_error("ends apart");
    cop_gear_joint_create(box, floor, &(cop_gear_joint_def){.ratio = NAN});
    assert_error("ratio");
    cop_joint_set_target(cop_motor_joint_create(box, floor, NULL), V(0, 0));
    assert_error("another kind");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_pivot_holds_its_anchor_and_bears_the_weight),
        CASE(a_pivots_limits_stop_it_or_weld_it),
        CASE(a_rod_keeps_its_length_and_a_rope_only_its_greatest),
        CASE(a_spring_swings_at_its_frequency_whatever_the_mass),
        CASE(a_groove_lets_a_body_slide_to_its_end),
        CASE(a_motor_turns_cogs_at_their_ratio),
        CASE(a_motor_has_only_its_torque),
        CASE(a_motor_with_no_torque_runs_free),
        CASE(a_mouse_joint_drags_the_point_that_it_holds),
        CASE(a_joint_ends_with_either_body_and_lets_them_collide_again),
        CASE(joints_that_cannot_work_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
