/* Characters: walking on slopes, platforms and ledges. */
#include "rig.h"

static cop_node walker;
static float pace, effort;
static int steps_in_air;

static void walk(cop_node node, float seconds UNUSED, void *user UNUSED) {
    steps_in_air += !cop_body_walk(node, pace, effort);
}

/* A box of 20 by 40, which has come to rest. */
static void put_walker(cop_vec2 position) {
    walker = put("walker", position, V(20, 40),
                 (cop_body_def){.fixed_rotation = true, .collider.material.frictionless = true});
    pace = effort = 0;
    cop_schedule_fixed_update(walker, &(cop_update_def){.fn = walk});
    frames(30);
    steps_in_air = 0;
}

/* Level to 100, up by 100 to 300, level to 400, down at 45 degrees to 500, and level again. */
static void put_hill(void) {
    static const cop_vec2 hill[] = {{-500, 0}, {100, 0}, {300, -100}, {400, -100}, {500, 0}, {2000, 0}};
    cop_collider_def chain = {COP_COLLIDER_CHAIN, .points = hill, .point_count = COUNT_OF(hill)};
    put("hill", V(0, 0), V(0, 0), (cop_body_def){COP_BODY_STATIC, chain});
}

TEST(a_walker_crosses_a_hill_at_an_even_pace_without_leaving_it) {
    open_earth();
    put_hill();
    put_walker(V(0, -21));
    for (int way = 1; way >= -1; way -= 2) {
        pace = (float)way * 300;
        frames(120);
        assert_near(x_of(walker), way > 0 ? 600 : 0, 12);
        assert_near(y_of(walker), -20, 2 * SLOP);
    }
    assert_int_equal(steps_in_air, 0);
}

TEST(a_walker_holds_still_on_a_slope) {
    open_earth();
    put_hill();
    put_walker(V(200, -76));
    float x = x_of(walker);
    frames(300);
    assert_near(x_of(walker), x, 0.05);
}

TEST(the_speed_is_reached_by_the_acceleration_on_the_ground_and_in_the_air) {
    open_earth();
    put_floor(0);
    put_walker(V(0, -21));
    pace = 300;
    effort = 600;
    frames(15);
    assert_vec2(cop_body_velocity(walker), 150, 0);
    cop_body_set_velocity(walker, V(150, -500));
    frames(30);
    assert_int_equal(steps_in_air, 30);
    assert_near(cop_body_velocity(walker).x, 300, 0.01);
    assert_near(y_of(walker), -20 - 500 * 500 / (2 * GRAVITY), 0.5);
}

TEST(a_walker_rides_a_platform_sideways_and_down) {
    open_earth();
    cop_node lift = put("lift", V(0, 5), V(200, 10), (cop_body_def){COP_BODY_KINEMATIC, .collider.one_way = true});
    put_walker(V(0, -21));
    cop_body_set_velocity(lift, V(120, 240));
    frames(60);
    assert_near(x_of(walker), 120, 2.1);
    assert_near(y_of(walker), 220, 1);
    assert_int_equal(steps_in_air, 0);
}

TEST(a_box_leaves_a_ledge_level) {
    for (int start = 0; start < 5; start++) {
        restart((cop_engine_def){0});
        open_earth();
        put("ledge", V(0, 50), V(100, 100), (cop_body_def){COP_BODY_STATIC});
        put_walker(V((float)start, -21));
        pace = 300;
        frames(30);
        /* It has no support from x = 60 on, which is after 12 steps. */
        assert_near(cop_body_velocity(walker).y, GRAVITY * 18 / 60, GRAVITY / 60 + 0.1);
    }
}

TEST(a_walker_jumps_up_through_a_one_way_plank_and_drops_back) {
    open_earth();
    put_floor(0);
    put("plank", V(0, -95), V(200, 10), (cop_body_def){COP_BODY_STATIC, .collider.one_way = true});
    put_walker(V(0, -21));
    cop_body_set_velocity(walker, V(0, -440)); /* 97 high: its feet end up inside the plank. */
    frames(90);
    assert_near(y_of(walker), -20, SLOP);
    cop_body_set_velocity(walker, V(0, -500));
    frames(90);
    assert_near(y_of(walker), -120, SLOP);
    cop_body_drop_through(walker);
    frames(60);
    assert_near(y_of(walker), -20, SLOP);
}

TEST(a_walker_weighs_on_a_see_saw) {
    open_earth();
    cop_node plank = put("plank", V(0, 5), V(300, 10), (cop_body_def){0});
    cop_pivot_joint_create(plank, stage, &(cop_pivot_joint_def){.limited = true, .min_angle = -15, .max_angle = 15});
    put_walker(V(100, -21));
    frames(120);
    assert_near(cop_node_rotation(plank), 15, 1);
}

TEST(walking_refuses_bad_values_and_bodies) {
    open_earth();
    cop_node box = put_box(V(0, -100), V(10, 10));
    assert_false(cop_body_walk(box, NAN, 0));
    assert_error("the speed must be");
    assert_false(cop_body_walk(box, 1, -1));
    assert_error("the acceleration");
    assert_false(cop_body_walk(put_floor(0), 1, 0));
    assert_error("only a dynamic body");
    assert_false(cop_body_walk(stage, 1, 0));
    assert_error("has no body");
    cop_node_destroy(box);
    assert_false(cop_body_walk(box, 1, 0));
    assert_int_equal(take_errors(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_walker_crosses_a_hill_at_an_even_pace_without_leaving_it),
        CASE(a_walker_holds_still_on_a_slope),
        CASE(the_speed_is_reached_by_the_acceleration_on_the_ground_and_in_the_air),
        CASE(a_walker_rides_a_platform_sideways_and_down),
        CASE(a_box_leaves_a_ledge_level),
        CASE(a_walker_jumps_up_through_a_one_way_plank_and_drops_back),
        CASE(a_walker_weighs_on_a_see_saw),
        CASE(walking_refuses_bad_values_and_bodies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
