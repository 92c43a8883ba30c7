/* Bodies against their closed forms, and how they and their nodes follow each other. */
#include "rig.h"
#include "support/picture.h"

typedef struct trial {
    cop_node faller, ball, bob;
    int steps, crossings;
    cop_vec2 seen[3]; /* After 240 steps. */
    float apex, last_x;
    double first_crossing, last_crossing;
} trial;

static void watch_trial(cop_node node UNUSED, float seconds, void *user) {
    trial *t = user;
    if (t->steps > 60 && t->steps < 120) {
        t->apex = fminf(t->apex, y_of(t->ball));
    }
    float x = x_of(t->bob);
    if (x * t->last_x < 0 && t->steps <= 240) {
        t->last_crossing = ((float)t->steps - x / (x - t->last_x)) * seconds;
        t->first_crossing = t->crossings++ == 0 ? t->last_crossing : t->first_crossing;
    }
    t->last_x = x;
    if (t->steps++ == 240) {
        t->seen[0] = cop_node_position(t->faller);
        t->seen[1] = cop_node_position(t->ball);
        t->seen[2] = cop_node_position(t->bob);
    }
}

static trial run_trial(int rate) {
    restart((cop_engine_def){0});
    open_earth();
    put_floor(410);
    trial t = {.apex = 1000};
    t.faller = put("faller", V(20000, 0), V(10, 10), (cop_body_def){.velocity = {30, -200}});
    t.ball = put("ball", V(500, 0), V(20, 20),
                 (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 0.8f}});
    t.bob = put_ball(V(200 * cop_sin(5), 200 * cop_cos(5)), 5);
    cop_distance_joint_create(t.bob, stage, NULL);
    cop_schedule_fixed_update(stage, &(cop_update_def){.fn = watch_trial, .user = &t});
    while (t.steps <= 240) {
        step(1.0 / rate);
    }
    cop_node_destroy(stage);
    return t;
}

TEST(a_fall_a_bounce_and_a_pendulum_agree_with_their_closed_forms) {
    trial t = run_trial(60);
    assert_near(t.seen[0].x, 20000 + 30 * 4, 0.01);
    assert_near(t.seen[0].y, -200 * 4 + GRAVITY * 4 * 4 / 2, 0.01);
    /* It keeps 0.8 of its speed, and so 0.64 of its height. */
    assert_near(400 - t.apex, 0.64 * 400, 0.2);
    double period = 2 * PI * sqrt(200.0 / GRAVITY) * (1 + pow(5 * PI / 180, 2) / 16);
    assert_int_equal(t.crossings, 3);
    assert_near(t.last_crossing - t.first_crossing, period, period * 0.002);
    assert_near(t.seen[2].x, 200 * cop_sin(5) * cos(2 * PI * 4 / period), 0.4);
}

TEST(a_perfect_bounce_neither_gains_nor_loses_height) {
    open_earth();
    put_floor(310);
    cop_node ball = put("ball", V(0, 0), V(20, 20),
                        (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 1}});
    frames(3000);
    float apex = 1000;
    for (int i = 0; i < 100; i++) {
        frames(1);
        apex = fminf(apex, y_of(ball));
    }
    assert_near(apex, 0, 0.5);
}

TEST(the_frame_rate_changes_nothing) {
    trial usual = run_trial(60);
    trial slow = run_trial(30);
    trial fast = run_trial(144);
    assert_memory_equal(usual.seen, slow.seen, sizeof usual.seen);
    assert_memory_equal(usual.seen, fast.seen, sizeof usual.seen);
}

TEST(mass_and_inertia_come_from_area_and_density) {
    open_world((cop_physics_def){0});
    cop_node box = put("box", V(0, 0), V(200, 100), (cop_body_def){.collider.material.density = 3});
    assert_near(cop_body_mass(box), 6, 1e-5);
    assert_near(cop_body_inertia(box), 6 * (200.0 * 200 + 100 * 100) / 12 * PI / 180, 0.01);
    cop_body_apply_angular_impulse(box, 90 * cop_body_inertia(box));
    assert_near(cop_body_angular_velocity(box), 90, 0.001);
    cop_node_set_scale(box, V(2, -1));
    assert_near(cop_body_mass(box), 12, 1e-5);

    /* Three squares of a metre, in an L. */
    const cop_vec2 corners[] = {{0, 0}, {0, 200}, {200, 200}, {200, 100}, {100, 100}, {100, 0}};
    cop_node ell = put("ell", V(1000, 0), V(0, 0),
                       (cop_body_def){.collider = {.type = COP_COLLIDER_POLYGON, .points = corners, .point_count = 6}});
    assert_near(cop_body_mass(ell), 3, 1e-5);
    assert_vec2(cop_body_center_of_mass(ell), 1000 + 250.0f / 3, 350.0f / 3);
    cop_collider_create(ell, &(cop_collider_def){.size = {500, 500}, .sensor = true});
    assert_near(cop_body_mass(ell), 3, 1e-5);
}

TEST(impulses_forces_and_damping_follow_newton) {
    open_world((cop_physics_def){0});
    cop_node ball = put("ball", V(0, 0), V(20, 20), (cop_body_def){.collider.type = COP_COLLIDER_CIRCLE, .mass = 2});
    cop_body_apply_impulse_at(ball, V(100, 0), V(0, -10));
    assert_vec2(cop_body_velocity(ball), 50, 0);
    assert_near(cop_body_angular_velocity(ball), 1000 / (2 * 100 / 2.0) * 180 / PI, 0.01);
    cop_body_apply_force(ball, V(0, 1200));
    frames(2);
    assert_vec2(cop_body_velocity(ball), 50, 10);
    cop_body_set_damping(ball, 1, 0);
    cop_body_set_fixed_rotation(ball, true);
    frames(60);
    assert_near(cop_body_velocity(ball).x, 50 / exp(1), 0.2);
    assert_near(cop_body_angular_velocity(ball), 0, 0);
}

TEST(friction_stops_a_box_in_the_distance_that_coulomb_gives) {
    open_earth();
    put_floor(0);
    cop_node box = put_box(V(0, -9.9f), V(60, 20));
    frames(10);
    cop_body_set_velocity(box, V(600, 0));
    frames(90);
    assert_near(x_of(box), 600 * 600 / (2 * 0.6 * GRAVITY), 6);
}

TEST(a_friction_or_a_gravity_scale_of_zero_is_none) {
    open_earth();
    put_floor(0);
    cop_node puck = put("puck", V(0, -9.9f), V(60, 20), (cop_body_def){.collider.material = {COP_FRICTION(0)}});
    cop_node cloud = put("cloud", V(0, -500), V(60, 20), (cop_body_def){COP_GRAVITY_SCALE(0)});
    cop_node leaf = put("leaf", V(200, -5000), V(60, 20), (cop_body_def){COP_GRAVITY_SCALE(0.25f)});
    cop_body_set_velocity(puck, V(600, 0));
    frames(60);
    assert_near(cop_body_velocity(puck).x, 600, 0.01);
    assert_vec2(cop_node_position(cloud), 0, -500);
    assert_near(cop_body_velocity(leaf).y, GRAVITY / 4, 0.01);

    cop_collider collider = cop_body_collider(puck, 0);
    cop_physics_material material = cop_collider_material(collider);
    cop_collider_set_material(collider, &material);
    assert_near(cop_collider_material(collider).given_friction.value, 0, 0);
    cop_collider_set_material(collider, &(cop_physics_material){.bounce = 1});
    assert_near(cop_collider_material(collider).given_friction.value, 0.6, 1e-6);
}

TEST(a_conveyor_carries_what_lies_on_it) {
    open_earth();
    put("belt", V(0, 10), V(2000, 20), (cop_body_def){.type = COP_BODY_STATIC, .collider.material.surface_speed = 80});
    cop_node box = put_box(V(0, -10), V(40, 20));
    frames(60);
    assert_near(cop_body_velocity(box).x, 80, 0.1);
}

TEST(every_shape_comes_to_rest_on_a_floor_and_sleeps) {
    open_earth();
    put_floor(0);
    cop_vec2 many[12];
    for (int i = 0; i < 12; i++) {
        many[i] = cop_vec2_scale(cop_vec2_from_angle(15 + 30 * (float)i), 10 / cop_cos(15));
    }
    const cop_collider_def shapes[] = {
        {.type = COP_COLLIDER_BOX},
        {.type = COP_COLLIDER_BOX, .radius = 5},
        {.type = COP_COLLIDER_CIRCLE},
        {.type = COP_COLLIDER_CAPSULE},
        {.type = COP_COLLIDER_POLYGON, .points = many, .point_count = 12},
    };
    cop_node nodes[COUNT_OF(shapes)];
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        nodes[i] = put("thing", V(100 * (float)i, -300), V(40, 20), (cop_body_def){.collider = shapes[i]});
    }
    cop_node on_rounded = put_ball(V(-500, -100), 10);
    put("rounded", V(-500, -20), V(100, 40), (cop_body_def){.type = COP_BODY_STATIC, .collider.radius = 8});
    for (int frame = 0; frame < 300; frame++) {
        frames(1);
        assert_true(y_of(nodes[0]) < -10 + SLOP);
    }
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        assert_near(y_of(nodes[i]), -10, SLOP);
        assert_true(cop_body_is_sleeping(nodes[i]));
        assert_true(cop_body_is_on_ground(nodes[i]));
    }
    assert_near(y_of(on_rounded), -50, SLOP);
}

TEST(a_stack_stands_sleeps_and_falls_when_its_floor_goes) {
    open_earth();
    cop_node floor = put_floor(0);
    cop_node top = {0};
    for (int i = 0; i < 12; i++) {
        top = put_box(V(i % 2 ? 0 : 3, -20 - 40 * (float)i), V(40, 40));
    }
    frames(300);
    assert_near(x_of(top), 0, 2);
    assert_near(y_of(top), -460, 12 * SLOP);
    assert_true(cop_body_is_sleeping(top));
    long requests = memory.requests;
    frames(10);
    assert_int_equal(memory.requests, requests);
    cop_node_destroy(floor);
    frames(30);
    assert_near(y_of(top), -460 + GRAVITY / 8, 8);
}

TEST(a_body_falls_when_a_slippery_trapdoor_slides_from_under_it) {
    open_earth();
    for (int speed = 100; speed < 3000; speed += 400) {
        cop_node door = put("door", V(0, 10), V(100, 20),
                            (cop_body_def){.type = COP_BODY_KINEMATIC, .collider.material.frictionless = true});
        cop_node crate = put("crate", V(0, -10), V(20, 20), (cop_body_def){.fixed_rotation = true});
        frames(60);
        cop_body_set_velocity(door, V((float)speed, 0));
        frames(90);
        assert_true(y_of(crate) > 100);
        cop_node_destroy(door);
        cop_node_destroy(crate);
    }
}

TEST(a_body_that_is_put_to_sleep_hangs_until_it_is_hit) {
    open_earth();
    cop_node box = put_box(V(0, 0), V(40, 40));
    cop_body_set_sleeping(box, true);
    put_ball(V(0, -200), 10);
    frames(20);
    assert_near(y_of(box), 0, 0);
    frames(30);
    assert_true(y_of(box) > 10);
}

TEST(a_velocity_set_in_every_step_does_not_drive_a_body_into_a_wall) {
    open_world((cop_physics_def){0});
    put("wall", V(150, 0), V(100, 1000), (cop_body_def){.type = COP_BODY_STATIC});
    cop_node hero = put("hero", V(0, 0), V(20, 40), (cop_body_def){.fixed_rotation = true});
    for (int i = 0; i < 60; i++) {
        cop_body_set_velocity(hero, V(470, 0));
        frames(1);
        assert_true(x_of(hero) < 90 + SLOP);
    }
    assert_near(x_of(hero), 90, SLOP);
}

TEST(nothing_is_too_fast_for_a_thin_wall_and_a_bullet_hits_thin_bodies_too) {
    open_world((cop_physics_def){0});
    const cop_vec2 line[] = {{1000, -500}, {1000, 500}};
    put("wall", V(0, 0), V(0, 0),
        (cop_body_def){.type = COP_BODY_STATIC,
                       .collider = {.type = COP_COLLIDER_CHAIN, .points = line, .point_count = 2}});
    cop_node ball = put_ball(V(0, 0), 2);
    cop_node box = put_box(V(0, 100), V(4, 4));
    cop_body_set_velocity(ball, V(50000, 0));
    cop_body_set_velocity(box, V(37000, 300));
    cop_node plank = put_box(V(500, -200), V(2, 50));
    put("bullet", V(0, -200), V(4, 4), (cop_body_def){.velocity = {17000, 0}, .bullet = true});
    frames(30);
    assert_true(x_of(ball) < 1000 && x_of(box) < 1000);
    assert_true(x_of(plank) > 600);
}

TEST(bodies_work_under_moved_turned_and_mirrored_parents) {
    open_earth();
    put_floor(500);
    cop_node_set_position(stage, V(77, -33));
    cop_node outer = cop_node_create(stage, &(cop_node_def){.position = {100, 50}, .rotation = 90, .scale = {-2, 2}});
    cop_node inner = cop_node_create(outer, &(cop_node_def){.position = {10, 20}, .rotation = 30});
    cop_node box = cop_node_create(inner, &(cop_node_def){.size = {20, 20}, .rotation = -30});
    cop_body_add(box, &(cop_body_def){.angular_velocity = 90});
    assert_vec2(cop_body_center_of_mass(box), 60, 30);
    frames(30);
    assert_near(cop_node_rotation(box), -30 - 45, 0.01);
    cop_body_set_angular_velocity(box, 0);
    cop_node_set_rotation(box, -30);
    frames(120);
    cop_vec2 at = cop_node_to_world(box, V(0, 0));
    assert_near(at.x, 77 + 60, 0.5);
    assert_near(at.y, -33 + 480, SLOP);

    cop_node_set_position(outer, V(300, -50));
    assert_near(cop_body_center_of_mass(box).x, 260, 0.5);
    assert_near(cop_body_center_of_mass(box).y, 380, SLOP);
}

TEST(a_body_beneath_another_goes_its_own_way) {
    open_earth();
    cop_node carrier = put("carrier", V(0, 0), V(10, 10),
                           (cop_body_def){.velocity = {100, 0}, .angular_velocity = 70, .weightless = true});
    cop_node child = cop_node_create(carrier, &(cop_node_def){.position = {0, 100}, .size = {10, 10}});
    cop_body_add(child, NULL);
    frames(60);
    cop_vec2 at = cop_node_to_world(child, V(0, 0));
    assert_near(at.x, 0, 0.01);
    assert_near(at.y, 100 + GRAVITY / 2, 0.01);
}

TEST(setting_a_position_teleports_and_wakes) {
    open_earth();
    put_floor(0);
    cop_node box = put_box(V(0, -10), V(20, 20));
    frames(60);
    cop_node_set_position(box, V(300, -1000));
    assert_int_equal(cop_physics_query_point(world, V(300, -1000), NULL, NULL, 0), 1);
    frames(30);
    assert_vec2(cop_node_position(box), 300, -1000 + GRAVITY / 8);
}

TEST(a_kinematic_body_moved_by_an_action_carries_and_pushes_at_any_frame_rate) {
    const int rates[] = {30, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        restart((cop_engine_def){0});
        open_earth();
        put_floor(1000);
        cop_node lift = put("lift", V(0, 10), V(200, 20), (cop_body_def){.type = COP_BODY_KINEMATIC});
        cop_node rider = put_box(V(0, -10), V(40, 20));
        cop_node ram = put("ram", V(0, 980), V(20, 30), (cop_body_def){.type = COP_BODY_KINEMATIC});
        cop_node crate = put_box(V(100, 990), V(40, 20));
        frames(60);
        assert_true(cop_body_is_sleeping(rider));
        COP_RUN_ACTION(lift, cop_move_by(4, V(240, -120)));
        COP_RUN_ACTION(ram, cop_move_by(4, V(240, 0)));
        for (int frame = 0; frame < 5 * rates[i]; frame++) {
            step(1.0 / rates[i]);
            if (frame > rates[i] && frame < 3 * rates[i]) {
                assert_near(cop_body_velocity(rider).x, 60, 0.5);
                assert_true(cop_body_is_on_ground(rider));
            }
        }
        assert_vec2(cop_node_position(lift), 240, -110);
        /* When the lift stops, its rider hops on for as long as 30 units a second upward last. */
        assert_near(x_of(rider), 240 + 60 * 2 * 30 / GRAVITY, 2);
        assert_near(y_of(rider), -130, SLOP);
        assert_near(x_of(crate), 270, 4);
    }
}

TEST(a_kinematic_body_moves_by_its_velocity_and_teleports_without_flinging) {
    open_earth();
    cop_node lift = put("lift", V(0, 10), V(200, 20), (cop_body_def){.type = COP_BODY_KINEMATIC, .velocity = {0, -60}});
    cop_node rider = put_box(V(0, -10), V(40, 20));
    frames(60);
    assert_vec2(cop_node_position(lift), 0, -50);
    assert_near(y_of(rider), -70, SLOP);
    cop_body_teleport(lift, V(40, -50));
    frames(1);
    assert_near(cop_body_velocity(rider).x, 0, 0.01);
}

TEST(a_world_pauses_with_its_node_and_a_body_with_its_own) {
    open_earth();
    cop_node box = put_box(V(0, 0), V(20, 20));
    cop_node other = put_box(V(100, 0), V(20, 20));
    frames(15);
    cop_node_set_pause_mode(stage, COP_PAUSE_ALL);
    frames(20);
    cop_node_set_pause_mode(stage, COP_PAUSE_NONE);
    cop_node_set_pause_mode(other, COP_PAUSE_ALL);
    frames(15);
    assert_near(y_of(box), GRAVITY / 8, 0.01);
    assert_near(y_of(other), GRAVITY / 32, 0.01);
    cop_node_set_pause_mode(other, COP_PAUSE_NONE);
    frames(15);
    assert_near(y_of(other), GRAVITY / 8, 0.01);
}

TEST(a_body_is_out_of_the_world_while_switched_off_flat_or_elsewhere) {
    open_world((cop_physics_def){0});
    cop_node box = put_box(V(0, 0), V(20, 20));
    cop_node_set_active(box, false);
    assert_int_equal(cop_physics_query_point(world, V(0, 0), NULL, NULL, 0), 0);
    cop_node_set_active(box, true);
    cop_node_set_scale(box, V(0, 1));
    assert_int_equal(cop_physics_query_point(world, V(0, 0), NULL, NULL, 0), 0);
    cop_node_set_scale(box, V(1, 1));
    cop_node_set_parent(box, scene);
    assert_int_equal(cop_physics_query_point(world, V(0, 0), NULL, NULL, 0), 0);
    cop_node_set_parent(box, stage);
    assert_int_equal(cop_physics_query_point(world, V(0, 0), NULL, NULL, 0), 1);
}

TEST(a_body_is_drawn_between_its_steps) {
    open_world((cop_physics_def){0});
    cop_node box = put("box", V(0, 0), V(2, 2), (cop_body_def){.velocity = {600, 0}});
    frames(2);
    step(FRAME / 2);
    assert_near(x_of(box), 20, 0.001);
    assert_true(cop_node_hit_test(box, V(15, 0)));
    assert_false(cop_node_hit_test(box, V(20, 0)));
}

TEST(debug_nodes_outline_colliders_and_hitboxes) {
    restart_drawing((cop_engine_def){0});
    open_world((cop_physics_def){0});
    cop_node_set_position(stage, V(16, 16));
    put_box(V(0, 0), V(21, 21));
    cop_hitbox_add(cop_node_create(stage, &(cop_node_def){.position = {32.5f, 32.5f}}),
                   &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = 10});
    cop_physics_create_debug_node(world);
    cop_hitboxes_create_debug_node(stage);
    snap();
    assert_true(pixel(5, 16).g > 200 && pixel(16, 26).g > 200 && pixel(58, 48).g > 150 && pixel(48, 38).g > 150);
    assert_pixel(16, 16, BLACK);
    assert_pixel(48, 48, BLACK);
    assert_pixel(58, 58, BLACK);
}

TEST(a_change_of_type_takes_hold_at_once) {
    open_earth();
    cop_node box = put("box", V(0, 0), V(20, 20), (cop_body_def){.type = COP_BODY_STATIC});
    frames(10);
    cop_body_set_type(box, COP_BODY_DYNAMIC);
    cop_body_set_gravity_scale(box, -0.5f);
    frames(30);
    cop_body_set_type(box, COP_BODY_STATIC);
    frames(30);
    assert_near(y_of(box), -GRAVITY / 16, 0.01);
    assert_near(cop_body_mass(box), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_fall_a_bounce_and_a_pendulum_agree_with_their_closed_forms),
        CASE(a_perfect_bounce_neither_gains_nor_loses_height),
        CASE(the_frame_rate_changes_nothing),
        CASE(mass_and_inertia_come_from_area_and_density),
        CASE(impulses_forces_and_damping_follow_newton),
        CASE(friction_stops_a_box_in_the_distance_that_coulomb_gives),
        CASE(a_friction_or_a_gravity_scale_of_zero_is_none),
        CASE(a_conveyor_carries_what_lies_on_it),
        CASE(every_shape_comes_to_rest_on_a_floor_and_sleeps),
        CASE(a_stack_stands_sleeps_and_falls_when_its_floor_goes),
        CASE(a_body_falls_when_a_slippery_trapdoor_slides_from_under_it),
        CASE(a_body_that_is_put_to_sleep_hangs_until_it_is_hit),
        CASE(a_velocity_set_in_every_step_does_not_drive_a_body_into_a_wall),
        CASE(nothing_is_too_fast_for_a_thin_wall_and_a_bullet_hits_thin_bodies_too),
        CASE(bodies_work_under_moved_turned_and_mirrored_parents),
        CASE(a_body_beneath_another_goes_its_own_way),
        CASE(setting_a_position_teleports_and_wakes),
        CASE(a_kinematic_body_moved_by_an_action_carries_and_pushes_at_any_frame_rate),
        CASE(a_kinematic_body_moves_by_its_velocity_and_teleports_without_flinging),
        CASE(a_world_pauses_with_its_node_and_a_body_with_its_own),
        CASE(a_body_is_out_of_the_world_while_switched_off_flat_or_elsewhere),
        CASE(a_body_is_drawn_between_its_steps),
        CASE(debug_nodes_outline_colliders_and_hitboxes),
        CASE(a_change_of_type_takes_hold_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
