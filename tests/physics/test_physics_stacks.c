/* Stacks, heaps and loads, with default settings. */
#include "rig.h"

static void open_sleepless(void) {
    open_world((cop_physics_def){.gravity = {0, GRAVITY}, .no_sleep = true});
}

/* Of boxes of 50, on a floor at `base`. Returns the top one. */
static cop_node put_pyramid(cop_vec2 base, int rows) {
    cop_node top = put("floor", V(base.x, base.y + 50), V(8000, 100), (cop_body_def){.type = COP_BODY_STATIC});
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < rows - row; i++) {
            float x = 50 * (float)i - 25 * (float)(rows - row - 1);
            top = put_box(V(base.x + x, base.y - 25 - 50 * (float)row), V(50, 50));
        }
    }
    return top;
}

TEST(a_pyramid_of_820_boxes_stands_where_it_was_built) {
    open_sleepless();
    cop_node top = put_pyramid(V(0, 0), 40);
    frames(600);
    assert_near(x_of(top), 0, 1);
    assert_near(y_of(top), 25 - 40 * 50, 10);
    assert_near(cop_vec2_length(cop_body_velocity(top)), 0, 0.1);
}

TEST(so_does_one_that_is_ten_kilometres_from_the_origin) {
    open_sleepless();
    cop_node top = put_pyramid(V(1e6f, -1e6f), 10);
    frames(300);
    assert_near(x_of(top), 1e6, 0.2);
    assert_near(y_of(top), -1e6 + 25 - 10 * 50, 10 * SLOP);
}

TEST(a_tower_of_twenty_stands_and_sleeps) {
    open_earth();
    put_floor(0);
    cop_node top = {0};
    for (int i = 0; i < 20; i++) {
        top = put_box(V((float)(i % 3), -25 - 50.5f * (float)i), V(50, 50));
    }
    frames(600);
    assert_near(x_of(top), 1, 3);
    assert_true(cop_body_is_sleeping(top));
}

TEST(a_box_bears_one_that_is_a_hundred_times_as_heavy) {
    open_sleepless();
    put_floor(0);
    cop_node light = put_box(V(0, -25), V(50, 50));
    cop_node heavy = put("heavy", V(0, -75), V(50, 50), (cop_body_def){.collider.material.density = 100});
    for (int i = 0; i < 300; i++) {
        frames(1);
        assert_near(y_of(light), -25, 1);
        assert_near(y_of(heavy), -75, 4);
    }
    assert_near(x_of(light), 0, 0.1);
    cop_contact ground;
    assert_true(cop_body_ground(light, &ground));
    float weight = (cop_body_mass(light) + cop_body_mass(heavy)) * GRAVITY;
    assert_near(ground.impulse * 60, weight, 0.01 * weight);
}

TEST(a_plank_bears_more_boxes_than_the_solver_has_colours) {
    open_sleepless();
    put_floor(0);
    cop_node plank = put_box(V(0, -10), V(2200, 20));
    cop_node boxes[100];
    for (int i = 0; i < 100; i++) {
        boxes[i] = put_box(V(21 * (float)i - 1040, -31), V(20, 20));
    }
    frames(120);
    assert_int_equal(cop_body_contacts(plank, NULL, 0), 101);
    for (int i = 0; i < 100; i++) {
        assert_near(x_of(boxes[i]), 21 * i - 1040, 0.05);
        assert_near(y_of(boxes[i]), -30, SLOP);
    }
}

TEST(a_crate_that_falls_on_a_crate_does_not_sink_into_it) {
    open_earth();
    put_floor(0);
    put_box(V(0, -20), V(40, 40));
    cop_node falling = put_box(V(5, -500), V(40, 40));
    for (int i = 0; i < 120; i++) {
        frames(1);
        assert_true(y_of(falling) < -60 + 1);
    }
    assert_near(x_of(falling), 5, 2);
}

TEST(bodies_that_start_in_each_other_part_without_flying_off) {
    open_world((cop_physics_def){0});
    cop_node left = put_box(V(-5, 0), V(50, 50));
    cop_node right = put_box(V(5, 0), V(50, 50));
    frames(90);
    assert_near(x_of(right) - x_of(left), 50, SLOP);
    assert_vec2(cop_body_velocity(right), 0, 0);
}

TEST(friction_holds_a_box_on_a_slope_up_to_its_angle) {
    /* The tangent of 31 degrees is the default 0.6. */
    for (int slope = 29; slope <= 33; slope += 4) {
        open_sleepless();
        cop_node_set_rotation(put("slope", V(0, 0), V(4000, 20), (cop_body_def){.type = COP_BODY_STATIC}),
                              (float)slope);
        cop_node box = put_box(cop_vec2_rotate(V(0, -20), (float)slope), V(60, 20));
        cop_node_set_rotation(box, (float)slope);
        frames(120);
        double acceleration = fmax(GRAVITY * (sin(slope * PI / 180) - 0.6 * cos(slope * PI / 180)), 0);
        assert_near(cop_vec2_rotate(cop_node_position(box), (float)-slope).x, acceleration * 2,
                    0.1 + acceleration / 50);
        cop_node_destroy(stage);
    }
}

/* Such places are common in a level that is laid out on a grid. */
TEST(capsules_that_are_exactly_in_line_meet_end_to_end) {
    for (int way = -1; way <= 1; way += 2) {
        open_world((cop_physics_def){0});
        cop_body_def def = {.collider = {COP_COLLIDER_CAPSULE}, .fixed_rotation = true};
        cop_node still = put("still", V(0, 0), V(20, 60), def);
        def.velocity = V(0, 200 * (float)way);
        cop_node moving = put("moving", V(0, -100 * (float)way), V(20, 60), def);
        frames(30);
        assert_vec2(cop_body_velocity(still), 0, 100 * (float)way);
        assert_near(fabsf(y_of(still) - y_of(moving)), 60, SLOP);
        cop_node_destroy(stage);
    }
}

TEST(a_capsule_lands_on_the_very_corner_of_a_box) {
    for (int side = -1; side <= 1; side += 2) {
        open_earth();
        put("ledge", V(0, 50), V(100, 100), (cop_body_def){.type = COP_BODY_STATIC});
        cop_node hero = put("hero", V(50 * (float)side, -100), V(20, 60),
                            (cop_body_def){.collider = {COP_COLLIDER_CAPSULE}, .fixed_rotation = true});
        frames(60);
        assert_near(y_of(hero), -30, SLOP);
        cop_node_destroy(stage);
    }
}

TEST(a_sleeping_stack_takes_a_blow_as_one_that_is_awake_does) {
    float reached[2];
    for (int sleepless = 0; sleepless < 2; sleepless++) {
        open_world((cop_physics_def){.gravity = {0, GRAVITY}, .no_sleep = sleepless});
        cop_node top = put_pyramid(V(0, 0), 3);
        frames(90);
        assert_int_equal(cop_body_is_sleeping(top), !sleepless);
        put("shot", V(-200, -125), V(20, 20), (cop_body_def){.mass = 0.1f, .velocity = {2000, 0}, .weightless = true});
        frames(15);
        reached[sleepless] = x_of(top);
        cop_node_destroy(stage);
    }
    assert_true(reached[0] > 50);
    assert_near(reached[0], reached[1], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_pyramid_of_820_boxes_stands_where_it_was_built),
        CASE(so_does_one_that_is_ten_kilometres_from_the_origin),
        CASE(a_tower_of_twenty_stands_and_sleeps),
        CASE(a_box_bears_one_that_is_a_hundred_times_as_heavy),
        CASE(a_plank_bears_more_boxes_than_the_solver_has_colours),
        CASE(a_crate_that_falls_on_a_crate_does_not_sink_into_it),
        CASE(bodies_that_start_in_each_other_part_without_flying_off),
        CASE(friction_holds_a_box_on_a_slope_up_to_its_angle),
        CASE(capsules_that_are_exactly_in_line_meet_end_to_end),
        CASE(a_capsule_lands_on_the_very_corner_of_a_box),
        CASE(a_sleeping_stack_takes_a_blow_as_one_that_is_awake_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
