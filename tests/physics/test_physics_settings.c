/* A body's own inertia and centre of mass, and how materials combine. */
#include "rig.h"

/* Of a box of 200 by 100 and mass 2, in the engine's units. */
static const double BOX_INERTIA = 2 * (200.0 * 200 + 100 * 100) / 12 * PI / 180;

TEST(a_given_inertia_holds_until_it_is_taken_back) {
    open_world((cop_physics_def){0});
    cop_node box = put("box", V(0, 0), V(200, 100), (cop_body_def){.inertia = 50});
    cop_body_apply_angular_impulse(box, 1000);
    assert_near(cop_body_angular_velocity(box), 20, 1e-4);
    cop_body_apply_torque(box, 3000);
    frames(1);
    assert_near(cop_body_angular_velocity(box), 20 + 60 * FRAME, 1e-3);

    cop_body_set_mass(box, 8);
    cop_node_set_scale(box, V(3, 3));
    assert_near(cop_body_inertia(box), 50, 1e-5);
    cop_body_set_fixed_rotation(box, true);
    assert_near(cop_body_inertia(box), 0, 0);
    cop_body_set_fixed_rotation(box, false);
    assert_near(cop_body_inertia(box), 50, 1e-5);
    cop_body_set_inertia(box, 0);
    assert_near(cop_body_inertia(box), BOX_INERTIA * 4 * 9, 0.01);
}

TEST(a_body_spins_about_its_given_centre_and_keeps_its_inertia) {
    open_world((cop_physics_def){0});
    cop_node box = put("box", V(0, 0), V(200, 100), (cop_body_def){COP_LOCAL_CENTER(60, 0), .angular_velocity = 90});
    assert_near(cop_body_inertia(box), BOX_INERTIA, 0.001);
    frames(60);
    assert_vec2(cop_body_center_of_mass(box), 60, 0);
    assert_vec2(cop_node_position(box), 60, -60);
    assert_vec2(cop_body_local_center(box), 60, 0);

    /* The origin was going round the old centre, and goes on as it was. */
    cop_body_reset_local_center(box);
    assert_vec2(cop_node_position(box), 60, -60);
    assert_vec2(cop_body_local_center(box), 0, 0);
    assert_vec2(cop_body_velocity(box), (float)(60 * PI / 2), 0);
}

TEST(a_given_centre_follows_scaling_and_mirroring_and_may_be_the_origin) {
    open_world((cop_physics_def){0});
    cop_node box = put("box", V(500, 0), V(20, 20), (cop_body_def){.collider.offset = {70, 0}, COP_LOCAL_CENTER(0, 0)});
    assert_vec2(cop_body_center_of_mass(box), 500, 0);
    cop_body_set_local_center(box, V(10, 20));
    cop_node_set_scale(box, V(-2, 3));
    assert_vec2(cop_body_center_of_mass(box), 480, 60);
    assert_vec2(cop_body_local_center(box), 10, 20);

    cop_body_set_type(box, COP_BODY_KINEMATIC);
    assert_vec2(cop_body_local_center(box), 0, 0);
    cop_body_set_type(box, COP_BODY_DYNAMIC);
    assert_vec2(cop_body_local_center(box), 10, 20);
    cop_body_reset_local_center(box);
    assert_vec2(cop_body_local_center(box), 70, 0);
    assert_vec2(cop_body_center_of_mass(box), 360, 0);
}

TEST(a_sleeping_plank_tips_only_when_its_centre_is_moved_past_its_support) {
    open_earth();
    put("post", V(0, 110), V(60, 200), (cop_body_def){.type = COP_BODY_STATIC});
    cop_node plank = put_box(V(0, 0), V(300, 20));
    cop_body_set_local_center(plank, V(25, 0));
    frames(120);
    assert_true(cop_body_is_sleeping(plank));
    assert_near(cop_node_rotation(plank), 0, 0.3);
    cop_body_set_local_center(plank, V(-60, 0));
    frames(40);
    assert_true(cop_node_rotation(plank) < -20);
}

/* What each rule makes of 0.2 and 0.8. */
static const double combined[] = {[COP_COMBINE_GEOMETRIC_MEAN] = 0.4,
                                  [COP_COMBINE_AVERAGE] = 0.5,
                                  [COP_COMBINE_LEAST] = 0.2,
                                  [COP_COMBINE_PRODUCT] = 0.16,
                                  [COP_COMBINE_GREATEST] = 0.8};

/* From how much a sliding box slows. */
static double measure_friction(cop_physics_material of_floor, cop_physics_material of_box) {
    open_earth();
    cop_collider_set_material(cop_body_collider(put_floor(10), 0), &of_floor);
    cop_node box = put("box", V(0, 0), V(100, 20), (cop_body_def){.collider.material = of_box});
    frames(10);
    cop_body_set_velocity(box, V(600, 0));
    frames(30);
    double lost = 600 - cop_body_velocity(box).x;
    cop_node_destroy(stage);
    return lost / (GRAVITY * 30 * FRAME);
}

static double measure_bounce(cop_physics_material of_floor, cop_physics_material of_ball) {
    open_world((cop_physics_def){0});
    cop_collider_set_material(cop_body_collider(put_floor(52), 0), &of_floor);
    cop_node ball =
        put("ball", V(0, 0), V(20, 20),
            (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material = of_ball}, .velocity = {0, 500}});
    frames(20);
    double kept = -cop_body_velocity(ball).y;
    cop_node_destroy(stage);
    return kept / 500;
}

TEST(two_materials_combine_by_the_later_of_their_rules) {
    for (cop_combine first = COP_COMBINE_DEFAULT; first <= COP_COMBINE_GREATEST; first++) {
        for (cop_combine second = COP_COMBINE_DEFAULT; second <= COP_COMBINE_GREATEST; second++) {
            cop_combine rule = first > second ? first : second;
            assert_near(measure_friction((cop_physics_material){COP_FRICTION(0.2f), .friction_combine = first},
                                         (cop_physics_material){COP_FRICTION(0.8f), .friction_combine = second}),
                        rule == COP_COMBINE_DEFAULT ? 0.4 : combined[rule], 0.005);
            assert_near(measure_bounce((cop_physics_material){.bounce = 0.2f, .bounce_combine = first},
                                       (cop_physics_material){.bounce = 0.8f, .bounce_combine = second}),
                        rule == COP_COMBINE_DEFAULT ? 0.8 : combined[rule], 0.005);
        }
    }
}

TEST(no_rule_gives_friction_to_a_frictionless_collider) {
    cop_physics_material sticky = {COP_FRICTION(0.8f), .friction_combine = COP_COMBINE_GREATEST};
    assert_near(measure_friction(sticky, (cop_physics_material){.frictionless = true}), 0, 1e-4);
    assert_near(measure_friction((cop_physics_material){.frictionless = true}, sticky), 0, 1e-4);
    assert_near(measure_friction(sticky, (cop_physics_material){COP_FRICTION(0)}), 0.8, 0.005);
}

TEST(what_is_set_can_be_read_back) {
    open_world((cop_physics_def){0});
    cop_node box = put("box", V(0, 0), V(20, 20),
                       (cop_body_def){.damping = 1, .angular_damping = 2, .max_speed = 3, .max_angular_speed = 4});
    assert_vec2(V(cop_body_damping(box), cop_body_angular_damping(box)), 1, 2);
    assert_vec2(V(cop_body_max_speed(box), cop_body_max_angular_speed(box)), 3, 4);
    assert_false(cop_body_has_fixed_rotation(box) || cop_body_is_bullet(box));
    cop_body_set_damping(box, 5, 6);
    cop_body_set_max_speed(box, 7);
    cop_body_set_max_angular_speed(box, 8);
    cop_body_set_fixed_rotation(box, true);
    cop_body_set_bullet(box, true);
    assert_vec2(V(cop_body_damping(box), cop_body_angular_damping(box)), 5, 6);
    assert_vec2(V(cop_body_max_speed(box), cop_body_max_angular_speed(box)), 7, 8);
    assert_true(cop_body_has_fixed_rotation(box) && cop_body_is_bullet(box));
}

TEST(bad_settings_are_refused_and_change_nothing) {
    open_world((cop_physics_def){0});
    cop_node bare = cop_node_create(stage, &(cop_node_def){.size = {20, 20}});
    assert_false(cop_body_add(bare, &(cop_body_def){.inertia = -1}));
    assert_error("inertia");
    assert_false(cop_body_add(bare, &(cop_body_def){COP_LOCAL_CENTER(0, NAN)}));
    assert_error("COP_LOCAL_CENTER");
    assert_false(cop_body_add(bare, &(cop_body_def){.max_angular_speed = -1}));
    assert_error("max_angular_speed");
    assert_false(cop_body_add(bare, &(cop_body_def){.collider.material.bounce_combine = COP_COMBINE_GREATEST + 1}));
    assert_error("cop_combine");

    cop_node box = put("box", V(0, 0), V(20, 20), (cop_body_def){.inertia = 5, COP_LOCAL_CENTER(1, 2), .max_speed = 3});
    cop_body_set_inertia(box, INFINITY);
    assert_error("inertia");
    cop_body_set_local_center(box, V(1e8f, 0));
    assert_error("centre");
    cop_body_set_max_speed(box, NAN);
    assert_error("speed");
    assert_vec2(V(cop_body_inertia(box), cop_body_max_speed(box)), 5, 3);
    assert_vec2(cop_body_local_center(box), 1, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_given_inertia_holds_until_it_is_taken_back),
        CASE(a_body_spins_about_its_given_centre_and_keeps_its_inertia),
        CASE(a_given_centre_follows_scaling_and_mirroring_and_may_be_the_origin),
        CASE(a_sleeping_plank_tips_only_when_its_centre_is_moved_past_its_support),
        CASE(two_materials_combine_by_the_later_of_their_rules),
        CASE(no_rule_gives_friction_to_a_frictionless_collider),
        CASE(what_is_set_can_be_read_back),
        CASE(bad_settings_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
