/* What ordinary games do to the solver: rows of balls, crowds, crushes, and bodies that are put on top of each other.
 */
#include "rig.h"

static cop_node put_disc(cop_vec2 position, float radius, cop_physics_material material) {
    return put("disc", position, V(2 * radius, 2 * radius),
               (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material = material}});
}

static float speed_of(cop_node node) {
    return cop_vec2_length(cop_body_velocity(node));
}

static float distance_between(cop_node a, cop_node b) {
    return hypotf(x_of(a) - x_of(b), y_of(a) - y_of(b));
}

TEST(a_blow_goes_through_a_row_of_elastic_balls_and_sends_off_only_the_last) {
    static const float gaps[] = {0, 0.05f, 0.5f};
    const cop_physics_material elastic = {.bounce = 1, .frictionless = true};
    for (int round = 0; round < 12; round++) {
        open_world((cop_physics_def){.gravity = {0, round < 6 ? 0 : GRAVITY}});
        put_floor(10);
        cop_node balls[6];
        for (int i = 0; i < 6; i++) {
            balls[i] = put_disc(V(i ? (float)i * (20 + gaps[round % 3]) : -83, 0), 10, elastic);
        }
        frames(round % 2 ? 60 : 0);
        cop_body_set_velocity(balls[0], V(600, 0));
        frames(40);
        for (int i = 0; i < 6; i++) {
            assert_near(cop_body_velocity(balls[i]).x, i == 5 ? 600 : 0, 6);
        }
        cop_node_destroy(stage);
    }
}

TEST(a_cluster_of_bodies_that_are_made_on_one_spot_spreads_and_stays) {
    seed_dice(1);
    for (int round = 0; round < 6; round++) {
        open_world((cop_physics_def){0});
        cop_node things[10];
        for (int i = 0; i < 10; i++) {
            cop_vec2 at = {roll(-3, 3), 0};
            at.y = roll(-3, 3);
            things[i] = round % 2 ? put_ball(at, 15) : put_box(at, V(30, 30));
        }
        frames(90);
        for (int i = 0; i < 10; i++) {
            assert_near(speed_of(things[i]), 0, 1);
            for (int j = 0; j < i; j++) {
                assert_true(distance_between(things[i], things[j]) > 30 - 2 * SLOP);
            }
        }
        cop_node_destroy(stage);
    }
}

TEST(a_ball_that_grows_moves_its_neighbours_aside_and_does_not_throw_them) {
    open_world((cop_physics_def){0});
    cop_node balls[7];
    for (int i = 0; i < 7; i++) {
        balls[i] = put_ball(V(20 * (float)(i - 3), 0), 10);
    }
    frames(60);
    cop_node_set_scale(balls[3], V(3, 3));
    frames(60);
    for (int i = 0; i < 7; i++) {
        assert_near(speed_of(balls[i]), 0, 1);
    }
    assert_near(distance_between(balls[0], balls[6]), 160, 4);
}

TEST(a_queue_that_walks_into_a_wall_is_not_squashed) {
    open_world((cop_physics_def){0});
    put_floor(0);
    cop_node walkers[8];
    for (int i = 0; i < 8; i++) {
        walkers[i] = put("walker", V(0, -10 - 20 * (float)i), V(20, 20), (cop_body_def){.fixed_rotation = true});
    }
    for (int frame = 0; frame < 240; frame++) {
        for (int i = 0; i < 8; i++) {
            cop_body_set_velocity(walkers[i], V(0, 150));
        }
        frames(1);
    }
    for (int i = 1; i < 8; i++) {
        assert_near(distance_between(walkers[i - 1], walkers[i]), 20, 1.5);
    }
}

TEST(a_thin_plank_is_not_squashed_by_a_heavy_stone) {
    open_earth();
    put_floor(0);
    put("plank", V(0, -5), V(100, 10), (cop_body_def){.mass = 1});
    cop_node stone = put("stone", V(5, -35), V(50, 50), (cop_body_def){.mass = 100});
    frames(300);
    assert_true(cop_body_is_sleeping(stone));
    assert_near(y_of(stone), -35, 1.2);
}

TEST(a_puck_that_is_crushed_against_a_wall_is_not_fired_off) {
    open_world((cop_physics_def){0});
    put_floor(0);
    cop_node puck = put_disc(V(0, -15), 15, (cop_physics_material){.bounce = 0.9f});
    cop_node mallet = put("mallet", V(0, -60), V(60, 60), (cop_body_def){.type = COP_BODY_KINEMATIC});
    for (int frame = 0; frame < 360; frame++) {
        cop_body_set_velocity(mallet, V(frame < 300 ? 0 : 300, frame < 6 ? 100 : 0));
        frames(1);
    }
    assert_true(speed_of(puck) < 1000);
}

TEST(a_near_miss_is_neither_felt_nor_heard_of) {
    seed_dice(2);
    open_world((cop_physics_def){.contacts = noting()});
    put("post", V(0, 0), V(20, 20), (cop_body_def){COP_BODY_STATIC, .collider.type = COP_COLLIDER_CIRCLE});
    for (int round = 0; round < 1000; round++) {
        cop_vec2 start = {roll(-40, -30), 0};
        start.y = roll(20.15f, 20.8f);
        cop_node ball = put_ball(start, 10);
        cop_body_set_velocity(ball, V(roll(200, 800), 0));
        frames(15);
        assert_near(cop_body_velocity(ball).y, 0, 0);
        cop_node_destroy(ball);
    }
    assert_log("");
}

TEST(a_box_that_bounces_flat_is_not_tipped) {
    seed_dice(3);
    for (int round = 0; round < 20; round++) {
        open_world((cop_physics_def){0});
        put_floor(100);
        put_floor(-200);
        cop_collider_def shape = {.material = {.bounce = 1, .frictionless = true}};
        cop_node box =
            put("box", V(0, 0), V(12, 12), (cop_body_def){.collider = shape, .velocity = {0, roll(1000, 4000)}});
        cop_body_set_angular_velocity(box, 0.01f);
        for (int frame = 0; frame < 300; frame++) {
            frames(1);
            assert_near(cop_node_rotation(box), 0, 0.05);
        }
        cop_node_destroy(stage);
    }
}

TEST(a_heap_lies_still_through_slow_motion_and_back) {
    seed_dice(4);
    open_world((cop_physics_def){.gravity = {0, GRAVITY}, .no_sleep = true});
    put_floor(0);
    put("wall", V(-160, 0), V(20, 1000), (cop_body_def){.type = COP_BODY_STATIC});
    put("wall", V(160, 0), V(20, 1000), (cop_body_def){.type = COP_BODY_STATIC});
    cop_node things[40];
    for (int i = 0; i < 40; i++) {
        int row = i / 8;
        cop_vec2 at = {33 * (float)(i % 8) + roll(-121, -119), -20 - 35 * (float)row};
        cop_collider_def shape = {i % 2 ? COP_COLLIDER_CIRCLE : COP_COLLIDER_BOX, .material.bounce = 0.3f};
        things[i] = put("thing", at, V(30, 30), (cop_body_def){.collider = shape, .mass = i % 7 ? 1 : 30});
    }
    frames(600);
    for (int frame = 0; frame < 240; frame++) {
        cop_physics_set_time_scale(world, frame / 30 % 2 ? 1 : (frame < 120 ? 0.1f : 1e-5f));
        frames(1);
        for (int i = 0; i < 40; i++) {
            assert_near(speed_of(things[i]), 0, 40);
        }
    }
}

TEST(a_stack_that_is_made_light_stays_put) {
    open_earth();
    put_floor(0);
    cop_node boxes[4];
    for (int i = 0; i < 4; i++) {
        boxes[i] = put("box", V(0, -20 - 40 * (float)i), V(40, 40), (cop_body_def){.mass = 1000});
    }
    frames(20);
    for (int i = 0; i < 4; i++) {
        cop_body_set_mass(boxes[i], 1);
    }
    for (int frame = 0; frame < 30; frame++) {
        frames(1);
        assert_near(y_of(boxes[3]), -140, 4 * SLOP);
    }
}

TEST(a_cluster_that_spreads_in_a_thin_cage_stays_inside) {
    const cop_vec2 corners[] = {{-50, -50}, {50, -50}, {50, 50}, {-50, 50}};
    seed_dice(5);
    for (int round = 0; round < 20; round++) {
        open_earth();
        cop_collider_def cage = {COP_COLLIDER_CHAIN, .points = corners, .point_count = 4, .closed = true};
        put("cage", V(0, 0), V(0, 0), (cop_body_def){COP_BODY_STATIC, cage});
        cop_node things[24];
        for (int i = 0; i < 24; i++) {
            cop_vec2 at = {roll(30, 40), 0};
            at.y = roll(30, 40);
            things[i] = i % 2 ? put_ball(at, roll(2, 20)) : put_box(at, V(roll(4, 30), 8));
        }
        frames(60);
        for (int i = 0; i < 24; i++) {
            assert_true(fabsf(x_of(things[i])) < 50 && fabsf(y_of(things[i])) < 50);
        }
        cop_node_destroy(stage);
    }
}

TEST(a_tower_of_thin_planks_bears_a_stone_and_sleeps) {
    seed_dice(6);
    for (int round = 0; round < 12; round++) {
        open_earth();
        put_floor(0);
        for (int storey = 0; storey < 5; storey++) {
            float y = -90 * (float)storey;
            put_box(V(roll(-40.5f, -39.5f), y - 40), V(10, 80));
            put_box(V(roll(39.5f, 40.5f), y - 40), V(10, 80));
            put_box(V(roll(-0.5f, 0.5f), y - 85), V(100, 10));
        }
        cop_collider_def shape = {.material = {.density = 8, .bounce = round % 2 ? 0.2f : 0}};
        cop_node stone = put("stone", V(0, -475), V(50, 50), (cop_body_def){.collider = shape});
        frames(180);
        assert_true(cop_body_is_sleeping(stone));
        assert_near(y_of(stone), -475, 10);
        cop_node_destroy(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_blow_goes_through_a_row_of_elastic_balls_and_sends_off_only_the_last),
        CASE(a_cluster_of_bodies_that_are_made_on_one_spot_spreads_and_stays),
        CASE(a_ball_that_grows_moves_its_neighbours_aside_and_does_not_throw_them),
        CASE(a_queue_that_walks_into_a_wall_is_not_squashed),
        CASE(a_thin_plank_is_not_squashed_by_a_heavy_stone),
        CASE(a_puck_that_is_crushed_against_a_wall_is_not_fired_off),
        CASE(a_near_miss_is_neither_felt_nor_heard_of),
        CASE(a_box_that_bounces_flat_is_not_tipped),
        CASE(a_heap_lies_still_through_slow_motion_and_back),
        CASE(a_stack_that_is_made_light_stays_put),
        CASE(a_cluster_that_spreads_in_a_thin_cage_stays_inside),
        CASE(a_tower_of_thin_planks_bears_a_stone_and_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
