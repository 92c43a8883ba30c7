/* Fast and bouncing things: what pinball, pong, pool and brick games need. */
#include "rig.h"

static const cop_physics_material ELASTIC = {.bounce = 1, .frictionless = true};

static cop_node put_elastic(cop_vec2 position, float radius, cop_vec2 velocity) {
    return put("ball", position, V(2 * radius, 2 * radius),
               (cop_body_def){.velocity = velocity, .collider = {.type = COP_COLLIDER_CIRCLE, .material = ELASTIC}});
}

static cop_node put_chain(const cop_vec2 *points, size_t count, cop_body_def def) {
    def.collider = (cop_collider_def){COP_COLLIDER_CHAIN, .points = points, .point_count = count, .closed = true};
    return put("chain", V(0, 0), V(0, 0), def);
}

/* A square of lines with no thickness. */
static cop_node put_court(float half, cop_body_def def) {
    const cop_vec2 corners[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    return put_chain(corners, COUNT_OF(corners), def);
}

static float speed_of(cop_node node) {
    return cop_vec2_length(cop_body_velocity(node));
}

/* It is 120 long and 14 thick, and turns about the origin. */
static cop_node put_flipper(cop_body_type type, float rotation) {
    cop_node flipper = cop_node_create(stage, &(cop_node_def){.rotation = rotation});
    cop_collider_def bar = {COP_COLLIDER_CAPSULE, .size = {120, 14}, .offset = {60, 0}, .material.density = 20};
    assert_true(cop_body_add(flipper, &(cop_body_def){type, bar, .weightless = true}));
    return flipper;
}

TEST(no_ball_passes_through_a_flipper_however_it_is_driven) {
    seed_dice(1);
    for (int round = 0; round < 300; round++) {
        open_earth();
        bool hinged = round % 2;
        int steps = dice(2, 6);
        float speed = -60.0f * 60 / (float)steps;
        cop_node flipper = put_flipper(hinged ? COP_BODY_DYNAMIC : COP_BODY_KINEMATIC, 30);
        cop_vec2 start = {roll(30, 80), 0};
        start.y = roll(-50, -16);
        cop_node ball = put_ball(cop_vec2_rotate(start, 30), roll(3, 8));
        cop_body_set_velocity(ball, V(0, roll(0, 3000)));
        if (hinged) {
            cop_pivot_joint_create(flipper, stage, &(cop_pivot_joint_def){.limited = true, .min_angle = -60});
            cop_motor_joint_create(flipper, stage, &(cop_motor_joint_def){.speed = speed, COP_TORQUE_LIMIT(1e8f)});
        }
        for (int i = 0; i < steps + 3; i++) {
            if (!hinged) {
                cop_body_set_angular_velocity(flipper, i < steps ? speed : 0);
            }
            frames(1);
            cop_vec2 seen = cop_node_from_world(flipper, cop_node_position(ball));
            assert_true(seen.y < -7 || seen.x > 113 || seen.x < 7);
        }
        cop_node_destroy(stage);
    }
}

TEST(a_ball_on_a_turning_flipper_slides_out_as_a_bead_on_a_rod_does) {
    open_world((cop_physics_def){0});
    cop_node flipper = put_flipper(COP_BODY_KINEMATIC, 0);
    cop_node ball = put("ball", V(50, -15), V(16, 16),
                        (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material.frictionless = true}});
    cop_body_set_angular_velocity(flipper, -900);
    for (int i = 1; i <= 4; i++) {
        frames(1);
        /* Seen from the flipper, it starts outward at the spin times its 15 from the axis, and x'' = spin^2 x. */
        double angle = i * 15 * PI / 180;
        cop_vec2 seen = cop_node_from_world(flipper, cop_node_position(ball));
        assert_near(seen.x, 50 * cosh(angle) + 15 * sinh(angle), 2.5);
        assert_near(seen.y, -15, 2);
    }
}

TEST(a_bat_sends_a_resting_ball_off_at_twice_its_own_speed) {
    seed_dice(2);
    for (int round = 0; round < 60; round++) {
        open_world((cop_physics_def){0});
        float speed = roll(100, 5000);
        cop_node ball = put_elastic(V(0, roll(-30, 30)), 5, V(0, 0));
        cop_body_set_sleeping(ball, round % 2);
        put("bat", V(-10 - speed * roll(0.01f, 0.1f), 0), V(10, 100),
            (cop_body_def){COP_BODY_KINEMATIC, .velocity = {speed, 0}});
        frames(10);
        assert_near(cop_body_velocity(ball).x, 2 * speed, speed * 1e-4);
        assert_near(cop_body_velocity(ball).y, 0, speed * 1e-4);
        cop_node_destroy(stage);
    }
}

TEST(a_ball_bounces_off_a_wall_however_slowly_it_comes) {
    for (int speed = 1; speed <= 256; speed *= 4) {
        open_world((cop_physics_def){0});
        put_floor(0);
        cop_node ball = put_elastic(V(0, -8.5f), 8, V(300, (float)speed));
        frames(60);
        assert_vec2(cop_body_velocity(ball), 300, (float)-speed);
        cop_node_destroy(stage);
    }
}

TEST(under_gravity_bounces_die_away_into_sleep_but_a_slow_roll_still_rebounds) {
    open_earth();
    put_floor(0);
    put("wall", V(550, 0), V(100, 200), (cop_body_def){.type = COP_BODY_STATIC});
    cop_node dropped = put("ball", V(0, -200), V(20, 20),
                           (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 0.8f}});
    cop_node rolled = put_elastic(V(480, -10), 10, V(10, 0));
    frames(480);
    assert_true(cop_body_is_sleeping(dropped));
    assert_near(y_of(dropped), -10, SLOP);
    assert_near(cop_body_velocity(rolled).x, -10, 0.01);
}

TEST(a_pong_ball_keeps_its_speed_and_its_angle_whether_it_is_round_or_square) {
    seed_dice(3);
    for (int round = 0; round < 16; round++) {
        open_world((cop_physics_def){0});
        put_court(200, (cop_body_def){.type = COP_BODY_STATIC});
        cop_vec2 velocity = {roll(50, 4000), 0};
        velocity.y = round < 2 ? velocity.x : roll(5, 4000);
        cop_collider_def shape = {round % 2 ? COP_COLLIDER_CIRCLE : COP_COLLIDER_BOX, .material = ELASTIC};
        cop_node ball = put("ball", V(0, 0), V(12, 12), (cop_body_def){.collider = shape, .velocity = velocity});
        frames(1000);
        assert_near(fabsf(cop_body_velocity(ball).x), velocity.x, 0.5);
        assert_near(fabsf(cop_body_velocity(ball).y), velocity.y, 0.5);
        assert_near(cop_body_angular_velocity(ball), 0, 1);
        assert_true(fabsf(x_of(ball)) < 194 + SLOP && fabsf(y_of(ball)) < 194 + SLOP);
        cop_node_destroy(stage);
    }
}

TEST(a_wall_of_bricks_reflects_as_one_wall_does) {
    seed_dice(4);
    open_world((cop_physics_def){0});
    for (int i = -15; i <= 15; i++) {
        put("brick", V(30 * (float)i, -10), V(30, 20), (cop_body_def){.type = COP_BODY_STATIC});
    }
    for (int round = 0; round < 600; round++) {
        cop_vec2 velocity = cop_vec2_from_angle(roll(-160, -20));
        velocity = cop_vec2_scale(velocity, roll(100, 1500));
        cop_vec2 start = {roll(-15, 15), 0};
        start.y = 6 - velocity.y * roll(0.01f, 0.05f);
        cop_collider_def shape = {round % 2 ? COP_COLLIDER_CIRCLE : COP_COLLIDER_BOX, .material = ELASTIC};
        cop_node ball = put("ball", start, V(12, 12), (cop_body_def){.collider = shape, .velocity = velocity});
        frames(6);
        assert_near(cop_body_velocity(ball).x, velocity.x, 0.03 * speed_of(ball));
        assert_near(cop_body_velocity(ball).y, -velocity.y, 0.03 * speed_of(ball));
        cop_node_destroy(ball);
    }
}

TEST(a_ball_rolls_along_a_row_of_boxes_without_a_hop) {
    for (int speed = 30; speed < 1000; speed *= 2) {
        open_earth();
        for (int i = 0; i < 60; i++) {
            put("brick", V(20 * (float)i, 10), V(20, 20), (cop_body_def){.type = COP_BODY_STATIC});
        }
        cop_node ball = put_ball(V(0, -10), 10);
        cop_body_set_velocity(ball, V((float)speed, 0));
        cop_body_set_angular_velocity(ball, cop_degrees((float)speed / 10));
        for (int i = 0; i < 60; i++) {
            frames(1);
            assert_near(y_of(ball), -10, 0.05);
        }
        assert_near(cop_body_velocity(ball).x, speed, 0.01 * speed);
        cop_node_destroy(stage);
    }
}

TEST(a_box_under_strong_gravity_slides_along_a_one_way_chain_without_falling_through) {
    cop_vec2 points[60];
    for (int i = 0; i < 60; i++) {
        points[i] = V(30 * (float)i, 0);
    }
    for (int round = 0; round < 20; round++) {
        open_world((cop_physics_def){.gravity = {0, 8000}});
        cop_collider_def chain = {COP_COLLIDER_CHAIN, .points = points, .point_count = 60, .one_way = true};
        put("chain", V(0, 0), V(0, 0), (cop_body_def){COP_BODY_STATIC, chain});
        cop_collider_def shape = {round % 2 ? COP_COLLIDER_CIRCLE : COP_COLLIDER_BOX, .material.frictionless = true};
        cop_node slider =
            put("slider", V(15, -5), V(10, 10), (cop_body_def){.collider = shape, .velocity = {75 * (float)round, 0}});
        frames(60);
        assert_near(y_of(slider), -5, SLOP);
        assert_near(x_of(slider), 15 + 75 * round, 0.5);
        cop_node_destroy(stage);
    }
}

TEST(a_cut_shot_sends_the_object_ball_along_the_line_of_centres) {
    seed_dice(5);
    for (int round = 0; round < 200; round++) {
        open_world((cop_physics_def){0});
        float cut = roll(-70, 70);
        float speed = roll(50, 4000);
        cop_node cue = put_elastic(V(-21 - speed * roll(0, 0.05f), 0), 10, V(speed, 0));
        cop_node object = put_elastic(V(0, 20 * cop_sin(cut)), 10, V(0, 0));
        frames(30);
        assert_near(cop_vec2_angle(cop_body_velocity(object)), cut, 1);
        assert_near(speed_of(object), speed * cop_cos(cut), 0.02 * speed);
        assert_near(hypotf(speed_of(object), speed_of(cue)), speed, 0.001 * speed);
        cop_node_destroy(stage);
    }
}

TEST(a_gas_of_elastic_balls_keeps_its_energy) {
    seed_dice(6);
    open_world((cop_physics_def){0});
    put_court(200, (cop_body_def){.type = COP_BODY_STATIC});
    cop_node balls[36];
    for (int i = 0; i < 36; i++) {
        int row = i / 6;
        balls[i] = put_elastic(V(60 * (float)(i % 6) - 150, 60 * (float)row - 150), 10,
                               cop_vec2_scale(cop_vec2_from_angle(roll(0, 360)), 300));
    }
    frames(1800);
    double energy = 0;
    for (int i = 0; i < 36; i++) {
        energy += pow(speed_of(balls[i]) / 300, 2) / 36;
    }
    assert_near(energy, 1, 0.03);
}

TEST(a_ball_keeps_its_pace_round_a_loop) {
    enum { SIDES = 128 };
    cop_vec2 ring[SIDES];
    for (int i = 0; i < SIDES; i++) {
        ring[i] = cop_vec2_scale(cop_vec2_from_angle(360.0f * (float)i / SIDES), 210);
    }
    for (int speed = 300; speed <= 2400; speed *= 2) {
        open_world((cop_physics_def){0});
        put_chain(ring, SIDES, (cop_body_def){.type = COP_BODY_STATIC});
        cop_collider_def shape = {COP_COLLIDER_CIRCLE, .material.frictionless = true};
        cop_node ball =
            put("ball", V(199.9f, 0), V(20, 20), (cop_body_def){.collider = shape, .velocity = {0, (float)speed}});
        /* Half a turn, in which 64 corners each leave it the cosine of their angle of its speed. */
        int steps = (int)(PI * 200 / speed * 60);
        frames(steps);
        double kept = pow(cos(2 * PI / SIDES), SIDES / 2.0);
        assert_near(speed_of(ball) / (float)speed, kept, 0.05);
        assert_near(cop_vec2_angle(cop_node_position(ball)), (1 + kept) / 2 * speed * steps / 60 / 200 * 180 / PI, 8);
        cop_node_destroy(stage);
    }
}

TEST(nothing_gets_out_of_a_thin_cage_that_is_shaken_and_spun) {
    static const cop_collider_type types[] = {COP_COLLIDER_BOX, COP_COLLIDER_CIRCLE, COP_COLLIDER_CAPSULE};
    seed_dice(7);
    for (int round = 0; round < 12; round++) {
        open_earth();
        cop_node cage = put_court(150, (cop_body_def){.type = round % 3 ? COP_BODY_KINEMATIC : COP_BODY_STATIC});
        cop_node things[8];
        for (int i = 0; i < 8; i++) {
            cop_vec2 size = {roll(3, 25), 0};
            size.y = roll(3, 60);
            cop_collider_def shape = {types[i % 3], .material.bounce = (float)dice(0, 2) / 2};
            things[i] = put("thing", V(30 * (float)i - 105, 0), size, (cop_body_def){.collider = shape});
        }
        for (int frame = 0; frame < 300; frame++) {
            if (frame % 10 == 0 && round % 3) {
                cop_body_set_velocity(cage, cop_vec2_scale(cop_vec2_from_angle(roll(0, 360)), 1000));
                cop_body_set_angular_velocity(cage, roll(-500, 500));
            }
            cop_node kicked = things[dice(0, 7)];
            cop_vec2 way = cop_vec2_from_angle(roll(0, 360));
            cop_body_set_velocity(kicked, cop_vec2_scale(way, roll(0, 20000)));
            cop_body_set_angular_velocity(kicked, roll(-3000, 3000));
            frames(1);
            for (int i = 0; i < 8; i++) {
                cop_vec2 seen = cop_node_from_world(cage, cop_node_position(things[i]));
                assert_true(fabsf(seen.x) < 150 && fabsf(seen.y) < 150);
            }
        }
        cop_node_destroy(stage);
    }
}

TEST(a_shot_that_crosses_a_thin_sensor_within_a_step_is_heard_of_and_not_slowed) {
    for (int kinematic = 0; kinematic < 2; kinematic++) {
        open_world((cop_physics_def){0});
        put("line", V(130, 0), V(2, 100),
            (cop_body_def){COP_BODY_STATIC, .collider.sensor = true, .contacts = noting()});
        cop_node shot = put("shot", V(0, 0), V(4, 4),
                            (cop_body_def){kinematic ? COP_BODY_KINEMATIC : COP_BODY_DYNAMIC, .velocity = {6000, 0}});
        frames(4);
        assert_log("+line:shot -line:shot");
        assert_near(x_of(shot), 400, 0.001);
        cop_node_destroy(stage);
    }
}

TEST(a_sensor_behind_a_wall_hears_nothing_of_a_shot_at_it) {
    open_world((cop_physics_def){0});
    put("wall", V(120, 0), V(2, 100), (cop_body_def){.type = COP_BODY_STATIC});
    put("line", V(150, 0), V(2, 100), (cop_body_def){COP_BODY_STATIC, .collider.sensor = true, .contacts = noting()});
    cop_node shot = put("shot", V(0, 0), V(4, 4), (cop_body_def){.velocity = {6000, 0}});
    frames(4);
    assert_log("");
    assert_near(x_of(shot), 117, SLOP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(no_ball_passes_through_a_flipper_however_it_is_driven),
        CASE(a_ball_on_a_turning_flipper_slides_out_as_a_bead_on_a_rod_does),
        CASE(a_bat_sends_a_resting_ball_off_at_twice_its_own_speed),
        CASE(a_ball_bounces_off_a_wall_however_slowly_it_comes),
        CASE(under_gravity_bounces_die_away_into_sleep_but_a_slow_roll_still_rebounds),
        CASE(a_pong_ball_keeps_its_speed_and_its_angle_whether_it_is_round_or_square),
        CASE(a_wall_of_bricks_reflects_as_one_wall_does),
        CASE(a_ball_rolls_along_a_row_of_boxes_without_a_hop),
        CASE(a_box_under_strong_gravity_slides_along_a_one_way_chain_without_falling_through),
        CASE(a_cut_shot_sends_the_object_ball_along_the_line_of_centres),
        CASE(a_gas_of_elastic_balls_keeps_its_energy),
        CASE(a_ball_keeps_its_pace_round_a_loop),
        CASE(nothing_gets_out_of_a_thin_cage_that_is_shaken_and_spun),
        CASE(a_shot_that_crosses_a_thin_sensor_within_a_step_is_heard_of_and_not_slowed),
        CASE(a_sensor_behind_a_wall_hears_nothing_of_a_shot_at_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
