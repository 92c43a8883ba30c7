/* Sliders, wheels, springs, ratchets and joints that break, against what mechanics says of them. */
#include "rig.h"

#define DEGREES (180 / PI)

static cop_node put_mass(cop_vec2 position, cop_vec2 size, float mass) {
    return put("mass", position, size, (cop_body_def){.mass = mass, .no_sleep = true});
}

TEST(a_prismatic_joint_slides_to_its_limit_and_does_not_turn) {
    open_earth();
    cop_node block = put_mass(V(0, 0), V(40, 10), 2);
    cop_joint slider = cop_prismatic_joint_create(
        block, stage,
        &(cop_prismatic_joint_def){.anchor = {-20, 0}, .axis = {4, 3}, .limited = true, .max_translation = 200});
    frames(30);
    assert_near(cop_joint_translation(slider), GRAVITY * 0.6 / 8, 1);
    assert_near(cop_joint_force(slider), 2 * GRAVITY * 0.8, 2);
    frames(60);
    assert_near(x_of(block), 160, 0.01);
    assert_near(y_of(block), 120, 0.01);
    assert_near(cop_joint_angle(slider), 0, 0.01);
    assert_near(cop_joint_torque(slider), 2 * GRAVITY * 20, 40);
    cop_joint_set_limits(slider, -50, 100);
    frames(60);
    assert_near(cop_joint_translation(slider), 100, 0.01);
    cop_joint_remove_limits(slider);
    frames(30);
    assert_near(cop_joint_translation(slider), 100 + GRAVITY * 0.6 / 8, 1);
}

TEST(a_prismatic_motor_lifts_with_only_its_force_and_stops_at_the_limit) {
    open_earth();
    cop_node lift = put_mass(V(0, 0), V(40, 10), 2);
    cop_prismatic_joint_def def = {
        .axis = {0, -1}, .limited = true, .max_translation = 300, .speed = 200, COP_FORCE_LIMIT(2 * (GRAVITY + 400))};
    cop_joint slider = cop_prismatic_joint_create(lift, stage, &def);
    frames(15);
    assert_near(cop_body_velocity(lift).y, -100, 0.1);
    frames(30);
    assert_near(cop_body_velocity(lift).y, -200, 0.1);
    cop_joint_set_motor_limit(slider, 1e14f);
    cop_joint_set_speed(slider, 5000);
    assert_near(cop_joint_speed(slider), 5000, 0);
    for (int frame = 0; frame < 30; frame++) {
        frames(1);
        assert_true(y_of(lift) > -300.01f);
    }
    assert_near(y_of(lift), -300, 0.01);
    cop_joint_coast(slider);
    frames(30);
    assert_near(y_of(lift), -300 + GRAVITY / 8, 1.5);
}

TEST(a_prismatic_spring_sags_by_its_frequency) {
    open_earth();
    cop_node block = put_mass(V(0, 0), V(40, 10), 7);
    cop_joint slider = cop_prismatic_joint_create(
        block, stage, &(cop_prismatic_joint_def){.anchor = {20, 0}, .axis = {0, 1}, .frequency = 2, .damping = 1});
    frames(120);
    assert_near(y_of(block), GRAVITY / (16 * PI * PI), 0.02);
    cop_joint_set_spring(slider, 1, 1);
    cop_joint_set_rest(slider, -40);
    frames(180);
    assert_near(y_of(block), GRAVITY / (4 * PI * PI) - 40, 0.02);
}

static cop_joint axles[2];

/* It stands on a floor at y = 0. */
static cop_node put_car(float mass) {
    cop_node chassis = put_mass(V(0, -60), V(200, 30), mass);
    for (int i = 0; i < 2; i++) {
        cop_node wheel = put("wheel", V((i ? 70.0f : -70.0f), -25), V(50, 50),
                             (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material = {COP_FRICTION(1)}}});
        axles[i] = cop_wheel_joint_create(wheel, chassis, NULL);
    }
    return chassis;
}

static void drive(float speed) {
    cop_joint_set_speed(axles[0], speed);
    cop_joint_set_speed(axles[1], speed);
}

TEST(a_car_of_any_mass_sits_drives_coasts_and_brakes_with_the_defaults) {
    static const float masses[] = {0.3f, 2, 20};
    for (int i = 0; i < 3; i++) {
        cop_node_destroy(stage);
        open_earth();
        put_floor(0);
        cop_node car = put_car(masses[i]);
        frames(120);
        assert_near(cop_joint_translation(axles[0]), -GRAVITY / (16 * PI * PI), 0.1);
        assert_near(cop_joint_force(axles[1]), masses[i] * GRAVITY / 2, 0.01 * masses[i] * GRAVITY);
        drive(1200);
        frames(180);
        assert_near(cop_body_velocity(car).x, 1200 / DEGREES * 25, 6);
        cop_joint_coast(axles[0]);
        cop_joint_coast(axles[1]);
        frames(60);
        assert_near(cop_body_velocity(car).x, 1200 / DEGREES * 25, 10);
        drive(0);
        frames(180);
        assert_near(cop_body_velocity(car).x, 0, 0.5);
        assert_near(cop_node_rotation(car), 0, 1);
    }
}

TEST(a_wheel_stays_within_its_travel_in_a_hard_landing) {
    open_earth();
    put_floor(1000);
    put_car(2);
    float deepest = 0;
    for (int frame = 0; frame < 180; frame++) {
        frames(1);
        deepest = fminf(deepest, cop_joint_translation(axles[0]));
    }
    assert_near(deepest, -25, 1.5);
}

TEST(a_wheels_motor_has_the_torque_for_its_share_of_the_car) {
    open_earth();
    put_car(2);
    double wheel_mass = PI * 0.25 * 0.25;
    assert_near(cop_joint_motor_limit(axles[0]), (1 + wheel_mass) * 1000 * 25, 1);
    cop_joint_set_motor_limit(axles[0], 77);
    cop_joint_set_speed(axles[0], 9000);
    frames(5);
    assert_near(cop_joint_torque(axles[0]), 77, 0.01);
}

TEST(a_flipper_stops_at_its_limits_however_strong_its_motor) {
    open_earth();
    for (int flipped = 0; flipped < 2; flipped++) {
        cop_node post = put("post", V(500.0f * (float)flipped, 0), V(4, 4), (cop_body_def){.type = COP_BODY_STATIC});
        cop_node flipper = put_mass(V(x_of(post) + 40, 0), V(80, 10), 1);
        cop_pivot_joint_def def = {.anchor = {-40, 0}, .limited = true, .min_angle = -50, .max_angle = 10};
        cop_joint pivot = cop_pivot_joint_create(flipper, post, &def);
        cop_joint motor = cop_motor_joint_create(flipped ? post : flipper, flipped ? flipper : post, NULL);
        for (int stroke = 0; stroke < 4; stroke++) {
            cop_joint_set_speed(motor, (stroke + flipped) % 2 ? 3000 : -3000);
            for (int frame = 0; frame < 10; frame++) {
                frames(1);
                assert_near(cop_joint_angle(pivot), -20, 30.05);
                assert_near(cop_joint_translation(pivot), 0, 2);
            }
            assert_near(cop_joint_angle(pivot), stroke % 2 ? 10 : -50, 0.05);
            assert_near(cop_body_angular_velocity(flipper), 0, 0.1);
        }
        cop_joint_set_max_force(motor, 1e6f);
        frames(2);
        assert_near(cop_joint_force(motor), 1e6, 1);
    }
}

TEST(a_slow_motor_does_not_fall_asleep) {
    open_world((cop_physics_def){0});
    cop_node hand = put_ball(V(0, 0), 10);
    cop_motor_joint_create(hand, stage, &(cop_motor_joint_def){.speed = 1});
    frames(300);
    assert_near(cop_node_rotation(hand), 5, 0.01);
}

TEST(an_undamped_spring_keeps_its_frequency_and_its_swing) {
    static const float frequencies[] = {0.5f, 7, 13, 29, 47, 70};
    open_world((cop_physics_def){0});
    for (int i = 0; i < 6; i++) {
        cop_node bob = put_mass(V(110, 0), V(10, 10), 3);
        cop_spring_joint_create(bob, stage, &(cop_spring_joint_def){.length = 100, .frequency = frequencies[i]});
        /* Its speed of 0 is that of the sub-step before the start, so it turned round in the middle of that. */
        double phase = 2 * PI * frequencies[i] / 300;
        for (int frame = 1; frame <= 300; frame++) {
            frames(1);
            assert_near(x_of(bob), 100 + 10 * cos(phase * (5 * frame + 0.5)) / cos(phase / 2), 0.05);
        }
        cop_node_destroy(bob);
    }
}

TEST(a_damped_spring_dies_away_by_its_ratio) {
    open_world((cop_physics_def){0});
    cop_node bob = put_mass(V(130, 0), V(10, 10), 3);
    cop_spring_joint_create(bob, stage, &(cop_spring_joint_def){.length = 100, .frequency = 2, .damping = 0.1f});
    frames(120);
    assert_near(x_of(bob), 100 + 30 * exp(-0.1 * 4 * PI * 2) * cos(8 * PI * sqrt(0.99)), 0.05);
}

TEST(a_spring_is_as_stiff_as_its_frequency_however_high) {
    static const float frequencies[] = {15, 200, 1e6f};
    open_world((cop_physics_def){.gravity = {0, 1e5f}});
    for (int i = 0; i < 3; i++) {
        cop_node bob = put_mass(V(0, 10), V(1, 1), 3);
        cop_spring_joint_create(bob, stage, &(cop_spring_joint_def){.frequency = frequencies[i], .damping = 1});
        frames(60);
        double sag = 1e5 / pow(2 * PI * frequencies[i], 2);
        assert_near(y_of(bob), 10 + sag, 0.03 * sag + 1e-4);
        cop_node_destroy(bob);
    }
}

TEST(a_rotary_spring_swings_at_its_frequency_about_its_pivot) {
    open_world((cop_physics_def){0});
    cop_node loose = put_mass(V(0, 200), V(100, 10), 5);
    cop_node hinged = put_mass(V(50, 0), V(100, 10), 5);
    cop_pivot_joint_create(hinged, stage, &(cop_pivot_joint_def){.anchor = {-50, 0}});
    cop_rotary_spring_joint_def def = {.angle = 20, .frequency = 1};
    cop_joint springs[] = {cop_rotary_spring_joint_create(loose, stage, &def),
                           cop_rotary_spring_joint_create(hinged, stage, &def)};
    for (int frame = 1; frame <= 180; frame++) {
        frames(1);
        for (int i = 0; i < 2; i++) {
            assert_near(cop_joint_angle(springs[i]), 20 - 20 * cos(2 * PI * (frame + 0.1) / 60), 0.1);
        }
    }
    cop_joint_set_spring(springs[1], 3, 1);
    cop_joint_set_rest(springs[1], 400);
    frames(120);
    assert_near(cop_joint_angle(springs[1]), 400, 0.01);
}

TEST(a_ratchet_turns_one_way_and_falls_back_to_its_last_tooth) {
    open_world((cop_physics_def){0});
    for (int i = 0; i < 4; i++) {
        float way = i % 2 ? -1 : 1;
        cop_node wheel = put_mass(V(100.0f * (float)i, 0), V(40, 40), 1);
        cop_joint ratchet = cop_ratchet_joint_create(
            wheel, stage, &(cop_ratchet_joint_def){.tooth = i < 2 ? 30 : 0, .counterclockwise = way < 0});
        cop_body_set_angular_velocity(wheel, way * 400);
        frames(60);
        assert_near(cop_joint_angle(ratchet), way * 400, 0.01);
        cop_body_set_angular_velocity(wheel, way * -400);
        frames(60);
        assert_near(cop_joint_angle(ratchet), way * (i < 2 ? 390 : 400), 0.01);
        assert_near(cop_body_angular_velocity(wheel), 0, 0.01);
    }
}

TEST(a_rope_keeps_its_least_length) {
    open_earth();
    cop_node ball = put_ball(V(0, -100), 5);
    cop_joint rope = cop_distance_joint_create(ball, stage, &(cop_distance_joint_def){.rope = true, .min_length = 40});
    frames(60);
    assert_near(y_of(ball), -40, 0.01);
    cop_joint_set_limits(rope, 20, 70);
    frames(60);
    assert_near(y_of(ball), -20, 0.01);
    assert_near(cop_joint_length(rope), 70, 0);
}

TEST(a_joint_with_a_greatest_force_gives_just_that) {
    open_earth();
    cop_node box = put_mass(V(0, 0), V(40, 40), 2);
    cop_joint pivot = cop_pivot_joint_create(box, stage, NULL);
    cop_joint_set_max_force(pivot, 2 * GRAVITY * 0.75f);
    frames(30);
    assert_near(cop_body_velocity(box).y, GRAVITY / 8, 0.1);
    assert_near(cop_joint_force(pivot), 2 * GRAVITY * 0.75, 0.1);
}

TEST(a_mouse_joint_throws_what_it_lets_go) {
    open_world((cop_physics_def){0});
    cop_node box = put_box(V(0, 0), V(40, 40));
    cop_joint hand = cop_mouse_joint_create(box, NULL);
    for (int frame = 1; frame <= 60; frame++) {
        cop_joint_set_target(hand, V(10.0f * (float)frame, 0));
        frames(1);
    }
    cop_joint_destroy(hand);
    assert_near(cop_body_velocity(box).x, 600, 90);
}

static cop_broken_joint last_broken;

static void note_break(const cop_broken_joint *broken, void *user) {
    last_broken = *broken;
    assert_false(cop_joint_is_alive(broken->joint));
    note("broke:%s", (const char *)user);
}

static cop_joint breakable(cop_joint joint, float force, float torque, const char *name) {
    cop_joint_set_breaking(joint, &(cop_breaking_def){force, torque, note_break, TEXT(name), note_drop});
    return joint;
}

TEST(a_joint_breaks_under_a_steady_load_just_above_its_strength) {
    open_earth();
    cop_node light = put_mass(V(0, 0), V(10, 10), 0.99f);
    cop_node heavy = put_mass(V(100, 0), V(10, 10), 1.01f);
    breakable(cop_pivot_joint_create(light, stage, NULL), GRAVITY, 0, "light");
    cop_joint weak = breakable(cop_pivot_joint_create(heavy, stage, NULL), GRAVITY, 0, "heavy");
    frames(60);
    assert_log("broke:heavy drop:heavy");
    assert_true(COP_SAME(last_broken.joint, weak) && COP_SAME(last_broken.node, heavy) &&
                COP_SAME(last_broken.other, stage));
    assert_near(last_broken.point.x, 100, 0.01);
    assert_near(y_of(light), 0, 0.01);
    assert_true(y_of(heavy) > 400);
    cop_joint_force(weak);
    assert_error("broke");
    cop_node_destroy(stage);
    frames(1);
    assert_log("drop:light");
}

TEST(a_weld_breaks_by_its_torque) {
    open_earth();
    cop_pivot_joint_def weld = {.anchor = {-50, 0}, .limited = true};
    breakable(cop_pivot_joint_create(put_mass(V(0, 0), V(100, 10), 0.98f), stage, &weld), 0, 50 * GRAVITY, "light");
    breakable(cop_pivot_joint_create(put_mass(V(0, 99), V(100, 10), 1.02f), stage, &weld), 0, 50 * GRAVITY, "heavy");
    frames(60);
    assert_log("broke:heavy drop:heavy");
    cop_node_destroy(stage);
    frames(1);
    assert_log("drop:light");
}

/* The rope can take 100 units a second off the ball in one fixed step. */
TEST(a_jerk_breaks_a_joint_alike_at_any_time_scale_and_loses_only_what_it_bore) {
    static const float scales[] = {1, 0.1f};
    open_world((cop_physics_def){0});
    for (int i = 0; i < 4; i++) {
        float speed = i % 2 ? 500 : 95;
        cop_physics_set_time_scale(world, scales[i / 2]);
        cop_node ball = put_mass(V(100, 0), V(10, 10), 2);
        cop_joint rope = cop_distance_joint_create(ball, stage, &(cop_distance_joint_def){.rope = true});
        breakable(rope, 2 * 100 * 60, 0, "rope");
        cop_body_set_velocity(ball, V(speed, 0));
        frames(20);
        assert_near(cop_body_velocity(ball).x, fmax(speed - 100, 0), 0.1);
        cop_node_destroy(ball);
        frames(1);
        assert_log(i % 2 ? "broke:rope drop:rope" : "drop:rope");
    }
}

static void end_everything(const cop_broken_joint *broken UNUSED, void *user) {
    cop_node_destroy(stage);
    note("broke:%s", (const char *)user);
}

TEST(a_handler_may_end_the_world_while_other_joints_wait_to_be_told) {
    open_earth();
    for (int i = 0; i < 2; i++) {
        cop_joint joint = cop_pivot_joint_create(put_box(V(50.0f * (float)i, 0), V(10, 10)), stage, NULL);
        cop_joint_set_breaking(joint, &(cop_breaking_def){0.001f, 0, end_everything, TEXT("it"), note_drop});
    }
    frames(2);
    assert_log("broke:it drop:it drop:it");
}

TEST(a_breaking_def_is_dropped_when_replaced_or_refused) {
    open_earth();
    cop_joint joint = breakable(cop_pivot_joint_create(put_box(V(0, 0), V(10, 10)), stage, NULL), 0.001f, 0, "old");
    breakable(joint, -1, 0, "bad");
    assert_error("from 0 to 1e14");
    cop_joint_set_breaking(joint, NULL);
    frames(10);
    assert_true(cop_joint_is_alive(joint));
    cop_joint_destroy(joint);
    breakable(joint, 1, 0, "late");
    assert_error("was destroyed");
    assert_log("drop:bad drop:old drop:late");
}

TEST(bad_defs_and_calls_are_refused_with_their_cause) {
    open_earth();
    cop_node box = put_box(V(50, 0), V(10, 10));
    cop_prismatic_joint_create(box, stage, &(cop_prismatic_joint_def){.min_translation = 1});
    assert_error("min_translation at most");
    cop_prismatic_joint_create(box, stage, &(cop_prismatic_joint_def){COP_FORCE_LIMIT(-1)});
    assert_error("COP_FORCE_LIMIT");
    cop_wheel_joint_create(box, stage, &(cop_wheel_joint_def){.axis = {NAN, 0}});
    assert_error("axis");
    cop_wheel_joint_create(box, stage, &(cop_wheel_joint_def){.travel = -1});
    assert_error("travel");
    cop_rotary_spring_joint_create(box, stage, &(cop_rotary_spring_joint_def){.damping = -1});
    assert_error("damping");
    cop_ratchet_joint_create(box, stage, &(cop_ratchet_joint_def){.tooth = -1});
    assert_error("tooth");
    cop_distance_joint_create(box, stage, &(cop_distance_joint_def){.rope = true, .min_length = 51});
    assert_error("min_length");
    cop_joint pivot = cop_pivot_joint_create(box, stage, NULL);
    cop_joint_set_limits(pivot, 2, 1);
    assert_error("min at most max");
    cop_joint_coast(pivot);
    assert_error("another kind");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_prismatic_joint_slides_to_its_limit_and_does_not_turn),
        CASE(a_prismatic_motor_lifts_with_only_its_force_and_stops_at_the_limit),
        CASE(a_prismatic_spring_sags_by_its_frequency),
        CASE(a_car_of_any_mass_sits_drives_coasts_and_brakes_with_the_defaults),
        CASE(a_wheel_stays_within_its_travel_in_a_hard_landing),
        CASE(a_wheels_motor_has_the_torque_for_its_share_of_the_car),
        CASE(a_flipper_stops_at_its_limits_however_strong_its_motor),
        CASE(a_slow_motor_does_not_fall_asleep),
        CASE(an_undamped_spring_keeps_its_frequency_and_its_swing),
        CASE(a_damped_spring_dies_away_by_its_ratio),
        CASE(a_spring_is_as_stiff_as_its_frequency_however_high),
        CASE(a_rotary_spring_swings_at_its_frequency_about_its_pivot),
        CASE(a_ratchet_turns_one_way_and_falls_back_to_its_last_tooth),
        CASE(a_rope_keeps_its_least_length),
        CASE(a_joint_with_a_greatest_force_gives_just_that),
        CASE(a_mouse_joint_throws_what_it_lets_go),
        CASE(a_joint_breaks_under_a_steady_load_just_above_its_strength),
        CASE(a_weld_breaks_by_its_torque),
        CASE(a_jerk_breaks_a_joint_alike_at_any_time_scale_and_loses_only_what_it_bore),
        CASE(a_handler_may_end_the_world_while_other_joints_wait_to_be_told),
        CASE(a_breaking_def_is_dropped_when_replaced_or_refused),
        CASE(bad_defs_and_calls_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
