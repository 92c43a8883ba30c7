/* Characters: walking on slopes, steps and ledges. */
#include "walker.h"

/* Level to 100, up by 100 to 300, level to 400, down at 45 degrees to 500, and level again. */
static void put_hill(void) {
    static const cop_vec2 hill[] = {{-500, 0}, {100, 0}, {300, -100}, {400, -100}, {500, 0}, {2000, 0}};
    cop_collider_def chain = {COP_COLLIDER_CHAIN, .points = hill, .point_count = COUNT_OF(hill)};
    put("hill", V(0, 0), V(0, 0), (cop_body_def){COP_BODY_STATIC, chain});
}

TEST(a_walker_crosses_a_hill_at_an_even_pace_without_leaving_it) {
    open_earth();
    put_hill();
    put_walker(COP_COLLIDER_BOX, V(0, 0));
    for (int way = 1; way >= -1; way -= 2) {
        legs->pace = (float)way * 300;
        frames(120);
        assert_near(x_of(walker), way > 0 ? 600 : 0, 12);
        assert_near(y_of(walker), -20, 2 * SLOP);
    }
    assert_int_equal(legs->steps_in_air, 0);
}

TEST(a_walker_holds_still_on_a_slope) {
    open_earth();
    put_hill();
    put_walker(COP_COLLIDER_BOX, V(200, -55));
    float x = x_of(walker);
    frames(300);
    assert_near(x_of(walker), x, 0.05);
}

TEST(the_speed_is_reached_by_the_acceleration_on_the_ground_and_in_the_air) {
    open_earth();
    put_floor(0);
    put_walker(COP_COLLIDER_BOX, V(0, 0));
    legs->pace = 300;
    legs->effort = 600;
    frames(15);
    assert_vec2(cop_body_velocity(walker), 150, 0);
    cop_body_set_velocity(walker, V(150, -500));
    frames(30);
    assert_int_equal(legs->steps_in_air, 30);
    assert_near(cop_body_velocity(walker).x, 300, 0.01);
    assert_near(y_of(walker), -20 - 500 * 500 / (2 * GRAVITY), 0.5);
}

TEST(a_walker_rides_a_platform_sideways_and_down) {
    open_earth();
    cop_node lift = put("lift", V(0, 5), V(200, 10), (cop_body_def){COP_BODY_KINEMATIC, .collider.one_way = true});
    put_walker(COP_COLLIDER_BOX, V(0, 0));
    cop_body_set_velocity(lift, V(120, 240));
    frames(60);
    assert_near(x_of(walker), 120, 2.1);
    assert_near(y_of(walker), 220, 1);
    assert_int_equal(legs->steps_in_air, 0);
}

TEST(a_box_leaves_a_ledge_level) {
    for (int start = 0; start < 5; start++) {
        restart((cop_engine_def){0});
        open_earth();
        put("ledge", V(0, 50), V(100, 100), (cop_body_def){COP_BODY_STATIC});
        put_walker(COP_COLLIDER_BOX, V((float)start, 0));
        legs->pace = 300;
        frames(30);
        /* It has no support from x = 60 on, which is after 12 steps. */
        assert_near(cop_body_velocity(walker).y, GRAVITY * 18 / 60, GRAVITY / 60 + 0.1);
    }
}

TEST(a_walker_jumps_up_through_a_one_way_plank_and_drops_back) {
    open_earth();
    put_floor(0);
    put("plank", V(0, -95), V(200, 10), (cop_body_def){COP_BODY_STATIC, .collider.one_way = true});
    put_walker(COP_COLLIDER_BOX, V(0, 0));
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
    put_walker(COP_COLLIDER_BOX, V(100, 0));
    frames(120);
    assert_near(cop_node_rotation(plank), 15, 1);
}

/* It rises to the right from x = 100, to a height of 300. */
static void put_slope(float degrees) {
    float run = 300 / tanf(cop_radians(degrees));
    const cop_vec2 hill[] = {{100, 0}, {100 + run, -300}, {3000, -300}, {3000, 0}};
    put("slope", V(0, 0), V(0, 0),
        (cop_body_def){COP_BODY_STATIC, {COP_COLLIDER_POLYGON, .points = hill, .point_count = 4}});
    put_floor(0);
}

TEST(hopping_and_pressing_gain_no_height_on_a_steep_slope) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        for (int trial = 0; trial < 8; trial++) {
            begin_again();
            put_slope(52 + 6 * (float)(trial - trial % 2));
            put_walker(shape, V(50, 0));
            *legs = (walker_state){.pace = 400, .effort = trial % 2 ? 2000 : 0};
            for (int hop = 0; hop < 3; hop++) {
                legs->jump = 300;
                assert_true(highest_in(50) > -300 * 300 / (2 * GRAVITY) - SLOP);
            }
            frames(60);
            assert_near(feet_y(), 0, SLOP);
        }
    }
}

TEST(it_holds_still_as_it_presses_against_the_foot_of_a_steep_slope) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        for (int trial = 0; trial < 4; trial++) {
            begin_again();
            put_slope(trial < 2 ? 55 : 80);
            put_walker(shape, V(50, 0));
            *legs = (walker_state){.pace = 300, .effort = trial % 2 ? 2000 : 0};
            frames(40);
            cop_contact_handler handler = noting();
            cop_body_set_contact_handler(walker, &handler);
            float x = x_of(walker);
            for (int i = 0; i < 30; i++) {
                frames(1);
                assert_near(x_of(walker), x, SLOP / 4);
                assert_near(feet_y(), 0, SLOP / 4);
            }
            assert_log("");
            assert_int_equal(legs->steps_in_air, 0);
            cop_body_set_contact_handler(walker, NULL);
        }
    }
}

TEST(it_slides_down_a_steep_slope_as_on_ice_however_it_presses) {
    for (int trial = 0; trial < 3; trial++) {
        begin_again();
        put_slope(60);
        put_walker(COP_COLLIDER_BOX, V(0, 0));
        legs->pace = trial == 0 ? 0 : 300;
        legs->effort = trial == 2 ? 2000 : 0;
        cop_body_teleport(walker, V(190, -100 * sqrtf(3) - 20));
        frames(30);
        assert_false(cop_body_is_on_ground(walker));
        assert_near(cop_body_velocity(walker).y, GRAVITY * 0.75 * 0.5, 15);
    }
}

TEST(it_can_jump_out_of_a_v_between_steep_slopes) {
    static const cop_vec2 notch[] = {{-500, 0}, {-40, 0}, {0, 80}, {40, 0}, {500, 0}};
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        begin_again();
        put("notch", V(0, 0), V(0, 0),
            (cop_body_def){COP_BODY_STATIC, {COP_COLLIDER_CHAIN, .points = notch, .point_count = 5}});
        put_walker(shape, V(12, 0));
        frames(30);
        legs->steps_in_air = 0;
        legs->pace = 100;
        assert_true(highest_in(30) > 55);
        assert_near(x_of(walker), 0, SLOP);
        assert_int_equal(legs->steps_in_air, 0);
        legs->jump = 450;
        frames(90);
        assert_near(feet_y(), 0, SLOP);
    }
}

TEST(the_slope_limit_says_what_is_ground) {
    for (int trial = 0; trial < 4; trial++) {
        float slope = trial < 2 ? 30 : 70;
        bool allowed = trial % 2;
        begin_again();
        put_slope(slope);
        put_walker(COP_COLLIDER_CAPSULE, V(50, 0));
        assert_near(cop_body_slope_limit(walker), 50, 0);
        cop_body_set_slope_limit(walker, allowed ? slope : slope - 1);
        legs->pace = 100;
        frames(60);
        cop_contact ground;
        assert_true(cop_body_ground(walker, &ground));
        assert_string_equal(cop_node_name(ground.other), allowed ? "slope" : "floor");
        assert_near(ground.normal.x, allowed ? -sinf(cop_radians(slope)) : 0, 1e-3);
        assert_int_equal(x_of(walker) > 149.5f, allowed);
    }
}

TEST(the_slope_limit_holds_for_a_body_that_does_not_walk) {
    open_earth();
    put_slope(25);
    cop_node ball = put_ball(V(500, -200), 10);
    frames(20);
    assert_true(cop_body_is_on_ground(ball));
    cop_body_set_slope_limit(ball, 20);
    assert_false(cop_body_is_on_ground(ball));
}

/* From x = 100. */
static void put_stairs(int count, float rise, float tread) {
    put_floor(0);
    for (int i = 0; i < count; i++) {
        put_block(100 + tread * (float)i, -rise * (float)(i + 1), 900, -rise * (float)i);
    }
}

TEST(it_keeps_its_pace_up_and_down_stairs_and_never_leaves_them) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        for (int pace = 60; pace <= 540; pace *= 3) {
            begin_again();
            put_stairs(8, 7.5f, 9);
            put_walker(shape, V(50, 0));
            cop_body_set_step_height(walker, 8);
            for (int way = 1; way >= -1; way -= 2) {
                legs->pace = (float)(way * pace);
                frames(60 * 180 / pace);
                assert_near(x_of(walker), way > 0 ? 230 : 50, 1);
                assert_near(feet_y(), way > 0 ? -60 : 0, SLOP);
            }
            assert_int_equal(legs->steps_in_air, 0);
        }
    }
}

static bool gets_past(float x) {
    legs->pace = 200;
    legs->effort = 2000;
    frames(60);
    return x_of(walker) > x;
}

TEST(it_steps_up_a_fifth_of_its_height_or_what_it_is_given) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        for (int trial = 0; trial < 4; trial++) {
            float limit = trial >= 2 ? 14.0f : shape == COP_COLLIDER_CIRCLE ? 4.0f : 8.0f;
            begin_again();
            put_stairs(1, limit + (trial % 2 ? 0.5f : 0), 0);
            put_walker(shape, V(50, 0));
            if (trial >= 2) {
                cop_body_set_step_height(walker, limit);
            }
            assert_near(cop_body_step_height(walker), limit, 1e-4);
            assert_int_equal(gets_past(120), trial % 2 == 0);
        }
    }
}

TEST(it_steps_up_only_where_it_fits_under_the_ceiling) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        for (int trial = 0; trial < 4; trial++) {
            begin_again();
            put_stairs(1, 5, 0);
            put_walker(shape, V(50, 0));
            cop_body_set_step_height(walker, 8);
            put_block(trial < 2 ? 0 : 100, -200, 900, -5 - 2 * half_height - (trial % 2 ? -1.0f : 1.0f));
            assert_int_equal(gets_past(101), trial % 2 == 0);
            assert_near(feet_y(), trial % 2 ? 0 : -5, SLOP);
        }
    }
}

TEST(stairs_that_are_steeper_than_the_limit_are_a_wall) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        begin_again();
        put_stairs(30, 4, 2);
        put_walker(shape, V(50, 0));
        assert_false(gets_past(100));
        assert_near(feet_y(), 0, SLOP);
    }
}

TEST(it_kicks_a_low_light_thing_and_steps_onto_a_heavy_one) {
    for (int heavy = 0; heavy < 2; heavy++) {
        begin_again();
        put_floor(0);
        cop_node slab = put("slab", V(200, -3), V(200, 6), (cop_body_def){.mass = heavy ? 5 : 0.01f});
        put_walker(COP_COLLIDER_BOX, V(50, 0));
        assert_true(gets_past(200));
        assert_near(feet_y(), heavy ? -6 : 0, 2 * SLOP);
        assert_int_equal(x_of(slab) > 300, !heavy);
    }
}

TEST(a_jump_that_clips_a_corner_by_a_little_goes_on) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        for (int trial = 0; trial < 4; trial++) {
            float side = trial < 2 ? 1 : -1;
            float clip = trial % 2 ? 9 : 4.5f;
            begin_again();
            put_floor(0);
            put("block", V(side * (60 - clip), -80), V(100, 20), (cop_body_def){COP_BODY_STATIC});
            put_walker(shape, V(0, 0));
            assert_near(cop_body_corner_slip(walker), 5, 1e-4);
            legs->jump = 500;
            float top = highest_in(35);
            assert_true(trial % 2 ? top > -100 : fabsf(top + 125) < 0.5f);
            assert_true(trial % 2 || fabsf(x_of(walker) + side * clip) < 1);
        }
    }
}

TEST(a_jump_straight_up_from_the_very_edge_of_a_ledge_lands_there) {
    for (int trial = 0; trial < 32; trial++) {
        float x = (float)(1 + trial % 4) - 10;
        begin_again();
        put("ledge", V(96, 16), V(192, 32), (cop_body_def){COP_BODY_STATIC, .collider.one_way = trial >= 16});
        put_walker(COP_COLLIDER_BOX, V(x, 0));
        legs->jump = 460 + 20 * (float)(trial / 4 % 4);
        frames(70);
        assert_near(x_of(walker), x, 0.01);
        assert_near(feet_y(), 0, SLOP);
    }
}

TEST(a_fall_just_short_of_a_ledge_gets_onto_it_but_a_jump_reaches_no_higher) {
    for (int trial = 0; trial < 3; trial++) {
        begin_again();
        put_block(-100, 0, 0, 100);
        /* The jump is 125 high, and is back at its own level after a second, with its front at x = 200. */
        const cop_vec2 corners[] = {{201.5f, 0}, {210, 0}, {20, -127}};
        put_block(corners[trial].x, corners[trial].y, 900, 500);
        put_walker(COP_COLLIDER_BOX, V(-10, 0));
        *legs = (walker_state){.pace = 200, .jump = 500};
        frames(80);
        assert_int_equal(fabsf(feet_y() - corners[trial].y) < SLOP, trial == 0);
    }
}

TEST(it_walks_and_steps_under_gravity_that_points_any_way) {
    for (int trial = 0; trial < 4; trial++) {
        float degrees = trial == 3 ? 180 : 30 * (float)(trial + 1);
        restart((cop_engine_def){0});
        open_world((cop_physics_def){.gravity = trial == 3 ? V(0, GRAVITY) : cop_vec2_rotate(V(0, GRAVITY), degrees)});
        cop_node room = cop_node_create(stage, &(cop_node_def){.rotation = degrees});
        float way = trial == 3 ? -1 : 1;
        cop_node_set_parent(put_floor(0), room);
        cop_node_set_parent(put_block(way * 300 - 200, -6, way * 300 + 200, 0), room);
        put_walker(COP_COLLIDER_BOX, V(0, 0));
        cop_node_set_parent(walker, room);
        cop_node_set_position(walker, V(0, -21));
        cop_body_set_velocity(walker, V(0, 0));
        cop_body_set_gravity_scale(walker, trial == 3 ? -2 : 1);
        frames(20);
        legs->pace = 200;
        frames(60);
        assert_near(x_of(walker), way * 200, 1);
        assert_near(feet_y(), -6, SLOP);
    }
}

TEST(a_force_a_rope_or_a_bounce_takes_it_off_the_ground) {
    for (int trial = 0; trial < 3; trial++) {
        begin_again();
        cop_node floor = put_floor(0);
        put_walker(COP_COLLIDER_BOX, V(0, 0));
        if (trial == 1) {
            cop_node crane = put("crane", V(0, -200), V(10, 10), (cop_body_def){COP_BODY_KINEMATIC, .velocity.y = -8});
            cop_distance_joint_create(walker, crane, &(cop_distance_joint_def){.rope = true});
        } else if (trial == 2) {
            cop_collider_set_material(cop_body_collider(floor, 0), &(cop_physics_material){.bounce = 1});
            cop_body_teleport(walker, V(0, -20 - 125));
        }
        for (int i = 0; i < 60; i++) {
            cop_body_apply_force(walker, V(0, trial == 0 ? -cop_body_mass(walker) * 1.1f * GRAVITY : 0));
            frames(1);
        }
        const float expected[] = {-0.1f * GRAVITY / 2, -8, -125};
        assert_near(feet_y(), expected[trial], 1);
    }
}

TEST(a_box_that_is_put_exactly_into_a_corner_stays_there) {
    static const cop_vec2 leaning[] = {{-2.5f, -75}, {0, 0}, {0, 225}, {-2.5f, 225}};
    open_earth();
    put("wall", V(0, 0), V(0, 0),
        (cop_body_def){COP_BODY_STATIC, {COP_COLLIDER_POLYGON, .points = leaning, .point_count = 4}});
    put_block(0, 0, 100, 225);
    put_walker(COP_COLLIDER_BOX, V(50, 0));
    cop_body_teleport(walker, V(10, -20));
    frames(5);
    assert_near(x_of(walker), 10, 0.01);
}

TEST(a_box_that_falls_corner_first_onto_a_bend_of_a_chain_is_stopped) {
    static const float slopes[] = {0.7f, 0.37f, 0.3f}; /* To the left: a hollow, a straight line and a bump. */
    for (int trial = 0; trial < 33; trial++) {
        const cop_vec2 bend[] = {{-200, -200 * slopes[trial % 3]}, {0, 0}, {200, 74}};
        restart((cop_engine_def){0});
        open_world((cop_physics_def){0});
        put("bend", V(0, 0), V(0, 0),
            (cop_body_def){COP_BODY_STATIC, {COP_COLLIDER_CHAIN, .points = bend, .point_count = 3}});
        cop_node box = put("box", V(12 + 1 + 0.003f * (float)(trial - 16), -20 - 2), V(24, 40),
                           (cop_body_def){.velocity = {-300, 600}, .fixed_rotation = true});
        frames(2);
        float corner = x_of(box) - 12;
        assert_true(y_of(box) + 20 < corner * (corner < 0 ? slopes[trial % 3] : 0.37f) + 2 * SLOP);
    }
}

TEST(the_limits_refuse_bad_values) {
    open_earth();
    cop_node box = put_box(V(0, -100), V(10, 10));
    cop_body_set_slope_limit(box, 86);
    assert_error("from 0 to 85");
    cop_body_set_step_height(box, -1);
    assert_error("the distance must be");
    cop_body_set_corner_slip(box, NAN);
    assert_error("the distance must be");
    assert_near(cop_body_step_height(box), 2, 1e-4);
    cop_body_set_corner_slip(box, 0);
    assert_near(cop_body_corner_slip(box), 0, 0);
    cop_body_set_step_height(stage, 1);
    assert_error("has no body");
    cop_node other = put_box(V(0, -200), V(10, 10));
    memory.failing_request = memory.requests + 1;
    assert_false(cop_body_walk(other, 1, 0));
    assert_error("out of memory");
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
        CASE(hopping_and_pressing_gain_no_height_on_a_steep_slope),
        CASE(it_holds_still_as_it_presses_against_the_foot_of_a_steep_slope),
        CASE(it_slides_down_a_steep_slope_as_on_ice_however_it_presses),
        CASE(it_can_jump_out_of_a_v_between_steep_slopes),
        CASE(the_slope_limit_says_what_is_ground),
        CASE(the_slope_limit_holds_for_a_body_that_does_not_walk),
        CASE(it_keeps_its_pace_up_and_down_stairs_and_never_leaves_them),
        CASE(it_steps_up_a_fifth_of_its_height_or_what_it_is_given),
        CASE(it_steps_up_only_where_it_fits_under_the_ceiling),
        CASE(stairs_that_are_steeper_than_the_limit_are_a_wall),
        CASE(it_kicks_a_low_light_thing_and_steps_onto_a_heavy_one),
        CASE(a_jump_that_clips_a_corner_by_a_little_goes_on),
        CASE(a_jump_straight_up_from_the_very_edge_of_a_ledge_lands_there),
        CASE(a_fall_just_short_of_a_ledge_gets_onto_it_but_a_jump_reaches_no_higher),
        CASE(it_walks_and_steps_under_gravity_that_points_any_way),
        CASE(a_force_a_rope_or_a_bounce_takes_it_off_the_ground),
        CASE(a_box_that_is_put_exactly_into_a_corner_stays_there),
        CASE(a_box_that_falls_corner_first_onto_a_bend_of_a_chain_is_stopped),
        CASE(the_limits_refuse_bad_values),
        CASE(walking_refuses_bad_values_and_bodies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
