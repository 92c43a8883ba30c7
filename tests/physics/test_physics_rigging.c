/* Joints that a game handles as it plays: reeled, dragged, braked and turned round. */
#include "rig.h"

static cop_joint tie(cop_node node, bool rope) {
    return cop_distance_joint_create(node, stage, &(cop_distance_joint_def){.rope = rope});
}

TEST(what_is_reeled_in_has_the_reels_speed) {
    open_earth();
    for (int rope = 0; rope < 2; rope++) {
        cop_node hero = put_box(V(0, 1000), V(30, 50));
        cop_joint line = tie(hero, rope);
        for (int frame = 1; frame <= 60; frame++) {
            cop_joint_set_length(line, 1000 - 10.0f * (float)frame);
            frames(1);
        }
        assert_near(cop_body_velocity(hero).y, -600, 5);
        cop_node_destroy(hero);
    }
}

TEST(what_swings_on_a_rope_keeps_its_angular_momentum_however_fast_it_is_reeled_in) {
    open_world((cop_physics_def){0});
    for (int pull = 5; pull <= 20; pull += 5) {
        cop_node hero = put("hero", V(0, 900), V(30, 50), (cop_body_def){.velocity = {300, 0}});
        cop_joint rope = tie(hero, true);
        for (int frame = 1; frame <= 200; frame++) {
            cop_joint_set_length(rope, fmaxf((float)(900 - pull * frame), 300));
            frames(1);
        }
        assert_near(cop_vec2_length(cop_node_position(hero)), 300, 1);
        assert_near(cop_vec2_length(cop_body_velocity(hero)), 900, 15);
        cop_node_destroy(hero);
    }
}

TEST(taking_in_slack_moves_nothing_and_holds_at_once) {
    open_world((cop_physics_def){0});
    cop_node hero = put("hero", V(0, 100), V(30, 50), (cop_body_def){.velocity = {0, 600}});
    cop_joint rope = cop_distance_joint_create(hero, stage, &(cop_distance_joint_def){.rope = true, .length = 900});
    cop_joint_set_length(rope, 120);
    frames(5);
    assert_near(y_of(hero), 120, 0.5);
    assert_near(cop_body_velocity(hero).y, 0, 1);
}

TEST(a_rope_that_pulls_in_vain_at_what_is_stuck_is_under_strain) {
    open_earth();
    put_floor(100);
    cop_node crate = put_box(V(0, 225), V(50, 50));
    cop_joint rope = tie(crate, true);
    cop_joint_set_length(rope, 50);
    frames(60);
    assert_true(y_of(crate) > 200);
    assert_true(cop_joint_force(rope) > 100 * cop_body_mass(crate) * GRAVITY);
}

/* The mouse joint's force is fitted to the handle, and so is weak for the whole. */
TEST(a_load_that_is_dragged_by_a_light_handle_comes_to_the_target) {
    open_earth();
    cop_node load = put("load", V(0, 55), V(24, 50), (cop_body_def){.mass = 0.4f});
    cop_node link = put("link", V(0, 22), V(10, 16), (cop_body_def){.mass = 0.03f});
    cop_node handle = put("handle", V(0, 0), V(10, 28), (cop_body_def){.mass = 0.03f});
    cop_pivot_joint_create(link, load, &(cop_pivot_joint_def){.anchor = {0, 8}});
    cop_pivot_joint_create(handle, link, &(cop_pivot_joint_def){.anchor = {0, 14}});
    cop_joint_set_target(cop_mouse_joint_create(handle, NULL), V(600, 0));
    frames(300);
    for (int frame = 0; frame < 120; frame++) {
        frames(1);
        assert_near(cop_vec2_distance(cop_node_position(handle), V(600, 0)), 0, 10);
    }
}

TEST(a_wheel_that_is_braked_in_every_step_sleeps_and_can_be_driven_again) {
    open_earth();
    cop_node wheel = put_ball(V(0, 0), 20);
    cop_joint axle = cop_wheel_joint_create(wheel, stage, NULL);
    for (int frame = 0; frame < 120; frame++) {
        cop_joint_set_speed(axle, 0);
        frames(1);
    }
    assert_true(cop_body_is_sleeping(wheel));
    cop_joint_set_speed(axle, 90);
    frames(30);
    assert_near(cop_body_angular_velocity(wheel), 90, 0.1);
}

enum { ELBOW, WELD, SPRING, RATCHET, SLIDER, ARM_KINDS };

/* An arm sticks out to the right of a trunk that leans. Both are children of the node that is returned. */
static cop_node put_figure(int kind, cop_node *arm) {
    cop_node figure = cop_node_create(stage, NULL);
    cop_node trunk = cop_node_create(figure, &(cop_node_def){.size = {20, 60}, .rotation = 10});
    *arm = cop_node_create(figure, &(cop_node_def){.position = {60, 0}, .size = {100, 10}, .rotation = -20});
    cop_body_add(trunk, &(cop_body_def){.type = COP_BODY_STATIC});
    cop_body_add(*arm, NULL);
    if (kind == SLIDER) {
        cop_prismatic_joint_create(*arm, trunk, &(cop_prismatic_joint_def){.limited = true, .max_translation = 30});
        return figure;
    }
    cop_pivot_joint_def pivot = {.anchor = {-50, 0}, .limited = kind <= WELD, .max_angle = kind == ELBOW ? 45 : 0};
    cop_pivot_joint_create(*arm, trunk, &pivot);
    if (kind == SPRING) {
        cop_rotary_spring_joint_create(*arm, trunk, &(cop_rotary_spring_joint_def){.angle = -30, .damping = 1});
    } else if (kind == RATCHET) {
        cop_ratchet_joint_create(*arm, trunk, &(cop_ratchet_joint_def){.counterclockwise = true});
    }
    return figure;
}

TEST(a_figure_that_is_turned_round_stands_as_its_mirror_image) {
    open_earth();
    for (int kind = 0; kind < ARM_KINDS; kind++) {
        cop_node arm;
        cop_node figure = put_figure(kind, &arm);
        frames(120);
        cop_vec2 tip = cop_node_to_world(arm, V(50, 0));
        for (int turn = 1; turn <= 3; turn++) {
            float side = turn % 2 ? -1 : 1;
            cop_node_set_scale(figure, V(side, 1));
            frames(60);
            assert_near(cop_vec2_distance(cop_node_to_world(arm, V(50, 0)), V(side * tip.x, tip.y)), 0, 0.5);
        }
        cop_node_destroy(figure);
    }
}

TEST(mirroring_one_body_at_a_time_leaves_a_joints_angles_alone) {
    open_earth();
    cop_node post = put("post", V(0, 0), V(10, 10), (cop_body_def){.type = COP_BODY_STATIC});
    cop_node arm = put_box(V(50, 0), V(100, 10));
    cop_joint elbow =
        cop_pivot_joint_create(arm, post, &(cop_pivot_joint_def){.anchor = {-50, 0}, .limited = true, .max_angle = 45});
    frames(60);
    cop_node_set_scale(post, V(1, -1));
    frames(1);
    cop_node_set_scale(arm, V(1, -1));
    frames(60);
    assert_near(cop_joint_angle(elbow), 45, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(what_is_reeled_in_has_the_reels_speed),
        CASE(what_swings_on_a_rope_keeps_its_angular_momentum_however_fast_it_is_reeled_in),
        CASE(taking_in_slack_moves_nothing_and_holds_at_once),
        CASE(a_rope_that_pulls_in_vain_at_what_is_stuck_is_under_strain),
        CASE(a_load_that_is_dragged_by_a_light_handle_comes_to_the_target),
        CASE(a_wheel_that_is_braked_in_every_step_sleeps_and_can_be_driven_again),
        CASE(a_figure_that_is_turned_round_stands_as_its_mirror_image),
        CASE(mirroring_one_body_at_a_time_leaves_a_joints_angles_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
