/* Contacts, sensors, filters, one-way colliders and queries. */
#include "rig.h"
#include "support/bystanders.h"

static void keep_contact(const cop_contact *contact, void *user) {
    *(cop_contact *)user = *contact;
}

TEST(a_contact_gives_its_point_normal_speed_and_impulse) {
    open_world((cop_physics_def){0});
    cop_node floor = put_floor(0);
    cop_contact seen = {0};
    cop_node ball = put("ball", V(30, -100), V(20, 20),
                        (cop_body_def){.collider = {.type = COP_COLLIDER_CIRCLE, .material.bounce = 0.5f},
                                       .mass = 2,
                                       .velocity = {0, 400},
                                       .contacts = {.on_begin = keep_contact, .user = &seen}});
    frames(30);
    assert_true(COP_SAME(seen.node, ball) && COP_SAME(seen.other, floor));
    assert_true(COP_SAME(seen.other_collider, cop_body_collider(floor, 0)));
    assert_vec2(seen.normal, 0, -1);
    assert_near(seen.point.x, 30, 0.001);
    assert_near(seen.point.y, 0, SLOP);
    assert_near(seen.speed, 400, 0.01);
    assert_near(seen.impulse, 2 * 400 * 1.5, 0.01);
    assert_vec2(cop_body_velocity(ball), 0, -200);
}

TEST(a_sensor_tells_once_of_entering_and_leaving_however_many_parts_it_has) {
    open_world((cop_physics_def){.contacts = noting()});
    const cop_vec2 cup[] = {{0, 0}, {20, 0}, {20, 40}, {60, 40}, {60, 0}, {80, 0}, {80, 60}, {0, 60}};
    put("zone", V(0, 0), V(0, 0),
        (cop_body_def){.type = COP_BODY_STATIC,
                       .collider = {.type = COP_COLLIDER_POLYGON, .points = cup, .point_count = 8, .sensor = true}});
    cop_node ball = put("ball", V(-50, 45), V(20, 20), (cop_body_def){.velocity = {120, 0}, .contacts = noting()});
    frames(45);
    assert_log("+ball:zone +zone:ball");
    assert_int_equal(cop_body_contacts(ball, NULL, 0), 1);
    frames(45);
    assert_log("-ball:zone -zone:ball");
    assert_vec2(cop_body_velocity(ball), 120, 0);
}

TEST(two_equal_boxes_in_the_very_same_place_meet_and_are_parted) {
    open_world((cop_physics_def){0});
    put("coin", V(40, 8), V(16, 16), (cop_body_def){.type = COP_BODY_STATIC, .collider.sensor = true});
    put("hero", V(40, 8), V(16, 16), (cop_body_def){.contacts = noting()});
    cop_node first = put_box(V(200, 0), V(40, 10));
    cop_node second = put_box(V(200, 0), V(40, 10));
    frames(2);
    assert_log("+hero:coin");
    frames(120);
    assert_true(fabsf(y_of(first) - y_of(second)) > 10 - SLOP);
}

static void destroy_both(const cop_contact *contact, void *user UNUSED) {
    assert_true(cop_node_has_body(contact->node) && cop_node_has_body(contact->other));
    note("hit:%s", cop_node_name(contact->other));
    cop_node_destroy(contact->node);
    cop_node_destroy(contact->other);
}

static void switch_off(const cop_contact *contact, void *user UNUSED) {
    note("hit");
    cop_node_set_active(contact->node, false);
}

static size_t shoot_between_two(cop_contact_handler handler) {
    open_world((cop_physics_def){.contacts = noting()});
    put("bullet", V(-50, 0), V(10, 10), (cop_body_def){.velocity = {600, 0}, .contacts = handler});
    put("enemy", V(0, -12), V(20, 20), (cop_body_def){.contacts = noting()});
    put("enemy", V(0, 12), V(20, 20), (cop_body_def){.contacts = noting()});
    frames(20);
    return cop_node_child_count(stage);
}

TEST(a_bullet_that_hits_two_enemies_in_a_step_and_dies_with_one_is_not_heard_of_again) {
    assert_int_equal(
        shoot_between_two((cop_contact_handler){.on_begin = destroy_both, .user = TEXT("bullet"), .drop = note_drop}),
        1);
    assert_log("hit:enemy drop:bullet");
}

TEST(the_same_holds_for_a_bullet_that_is_switched_off) {
    assert_int_equal(shoot_between_two((cop_contact_handler){.on_begin = switch_off}), 3);
    assert_log("hit");
}

static void destroy_stage(const cop_contact *contact UNUSED, void *user UNUSED) {
    note("hit");
    cop_node_destroy(stage);
}

TEST(a_handler_may_destroy_the_world) {
    open_world((cop_physics_def){.contacts = {.on_begin = destroy_stage, .user = TEXT("world"), .drop = note_drop}});
    for (int i = 0; i < 4; i++) {
        put_box(V(5 * (float)i, 0), V(20, 20));
    }
    frames(2);
    assert_log("hit drop:world");
    assert_false(cop_physics_is_alive(world));
}

TEST(a_survivor_hears_the_end_of_a_contact_with_a_body_that_is_gone) {
    open_world((cop_physics_def){0});
    put("zone", V(0, 0), V(100, 100),
        (cop_body_def){.type = COP_BODY_STATIC, .collider.sensor = true, .contacts = noting()});
    cop_node box = put_box(V(0, 0), V(10, 10));
    frames(90);
    assert_true(cop_body_is_sleeping(box));
    assert_log("+zone:box");
    cop_node_destroy(box);
    frames(2);
    assert_log("-zone:gone");
}

TEST(layers_masks_and_groups_choose_what_meets) {
    open_earth();
    put("floor", V(0, 50), V(2000, 100),
        (cop_body_def){.type = COP_BODY_STATIC, .collider = {.layers = 2, .layer_mask = 1, .group = 7}});
    cop_node held = put_box(V(0, -10), V(20, 20));
    cop_node wrong_layer = put("a", V(100, -10), V(20, 20), (cop_body_def){.collider.layers = 4});
    cop_node wrong_mask = put("b", V(200, -10), V(20, 20), (cop_body_def){.collider.layer_mask = 1});
    cop_node same_group = put("c", V(300, -10), V(20, 20), (cop_body_def){.collider.group = 7});
    frames(60);
    assert_near(y_of(held), -10, SLOP);
    assert_true(y_of(wrong_layer) > 400 && y_of(wrong_mask) > 400 && y_of(same_group) > 400);
    cop_collider_set_layer_mask(cop_body_collider(held, 0), 1);
    frames(60);
    assert_true(y_of(held) > 400);
}

TEST(a_one_way_platform_is_jumped_through_stood_on_and_dropped_from) {
    open_earth();
    put_floor(0);
    put("ledge", V(0, -95), V(200, 10),
        (cop_body_def){.type = COP_BODY_STATIC, .collider.one_way = true, .contacts = noting()});
    cop_node hero = put("hero", V(0, -20), V(20, 40), (cop_body_def){.fixed_rotation = true});
    frames(10);
    /* Up 80, which leaves its feet short of the top. */
    cop_body_set_velocity(hero, V(0, -400));
    frames(1);
    assert_false(cop_body_is_on_ground(hero));
    frames(60);
    assert_near(y_of(hero), -20, SLOP);
    assert_log("");
    cop_body_set_velocity(hero, V(0, -600));
    frames(90);
    assert_near(y_of(hero), -120, SLOP);
    cop_contact ground;
    assert_true(cop_body_ground(hero, &ground));
    assert_string_equal(cop_node_name(ground.other), "ledge");
    assert_vec2(ground.normal, 0, -1);
    cop_body_drop_through(hero);
    frames(60);
    assert_near(y_of(hero), -20, SLOP);
    assert_log("+ledge:hero -ledge:hero");
    cop_node_set_position(hero, V(0, -3000));
    frames(200);
    assert_near(y_of(hero), -120, SLOP);
}

TEST(a_steep_slope_is_not_ground) {
    const float slopes[] = {40, 60};
    for (int i = 0; i < 2; i++) {
        open_earth();
        cop_node_set_rotation(put_floor(0), slopes[i]);
        cop_node ball = put_ball(V(0, -100), 10);
        frames(50);
        assert_int_equal(cop_body_contacts(ball, NULL, 0), 1);
        assert_int_equal(cop_body_is_on_ground(ball), i == 0);
    }
}

TEST(a_box_slides_over_the_joints_of_a_chain_and_a_row_of_boxes) {
    open_earth();
    cop_vec2 points[100];
    for (int i = 0; i < 100; i++) {
        points[i] = V(10 * (float)i, 0);
        put("brick", V(10 * (float)i, 205), V(10, 10), (cop_body_def){.type = COP_BODY_STATIC});
    }
    put("chain", V(0, 0), V(0, 0),
        (cop_body_def){.type = COP_BODY_STATIC,
                       .collider = {.type = COP_COLLIDER_CHAIN, .points = points, .point_count = 100}});
    cop_body_def slider = {.velocity = {61.3f, 0}, .collider.material.frictionless = true, .fixed_rotation = true};
    cop_node on_chain = put("a", V(20, -10), V(20, 20), slider);
    cop_node on_bricks = put("b", V(20, 190), V(20, 20), slider);
    frames(600);
    assert_near(x_of(on_chain), 633, 0.01);
    assert_near(x_of(on_bricks), 633, 0.01);
}

TEST(casts_find_the_first_collider_or_all_in_order) {
    open_world((cop_physics_def){0});
    cop_node far = put_ball(V(300, 0), 50);
    cop_node near = put("near", V(100, 0), V(20, 20), (cop_body_def){.type = COP_BODY_STATIC, .collider.layers = 2});
    put("zone", V(50, 0), V(20, 20), (cop_body_def){.collider.sensor = true});
    cop_physics_hit hits[3];
    assert_true(cop_physics_cast_ray(world, V(0, 0), V(500, 0), NULL, hits));
    assert_true(COP_SAME(hits[0].node, near));
    assert_vec2(hits[0].point, 90, 0);
    assert_vec2(hits[0].normal, -1, 0);
    assert_near(hits[0].fraction, 0.18, 1e-6);
    assert_true(cop_physics_cast_ray(world, V(0, 0), V(500, 0), &(cop_physics_filter){.layer_mask = 1}, hits));
    assert_true(COP_SAME(hits[0].node, far));
    assert_true(cop_physics_cast_ray(world, V(100, 0), V(500, 0), NULL, hits));
    assert_true(COP_SAME(hits[0].node, far));
    assert_false(cop_physics_cast_ray(world, V(0, 0), V(200, 0), &(cop_physics_filter){.ignore = near}, hits));
    assert_false(cop_physics_cast_ray(world, V(0, 60), V(500, 60), NULL, hits));
    /* A 3, 4, 5 triangle between the centres. */
    assert_true(cop_physics_cast_circle(world, V(0, 60), V(500, 60), 25, NULL, hits));
    assert_near(hits[0].fraction, 255.0 / 500, 1e-6);
    assert_vec2(hits[0].normal, -0.6f, 0.8f);
    assert_int_equal(
        cop_physics_cast_ray_all(world, V(0, 0), V(500, 0), &(cop_physics_filter){.sensors = true}, hits, 2), 3);
    assert_string_equal(cop_node_name(hits[0].node), "zone");
    assert_true(COP_SAME(hits[1].node, near));
}

TEST(area_queries_test_shapes_and_not_their_bounds) {
    open_world((cop_physics_def){0});
    cop_node ball = put_ball(V(0, 0), 50);
    cop_node diamond = put_box(V(120, 0), V(60, 60));
    cop_node_set_rotation(diamond, 45);
    cop_physics_hit hits[2];
    assert_int_equal(cop_physics_query_point(world, V(45, 45), NULL, hits, 2), 0);
    assert_int_equal(cop_physics_query_box(world, (cop_rect){40, 30.5f, 60, 30}, NULL, hits, 2), 0);
    assert_int_equal(cop_physics_query_box(world, (cop_rect){40, -5, 45, 10}, NULL, hits, 2), 2);
    assert_true(COP_SAME(hits[0].node, ball) && COP_SAME(hits[1].node, diamond));
    assert_int_equal(cop_physics_query_circle(world, V(0, 70), 19, NULL, hits, 2), 0);
    assert_int_equal(cop_physics_query_circle(world, V(0, 70), 21, NULL, hits, 2), 1);
    assert_vec2(hits[0].point, 0, 50);
}

static bool is_inside(const cop_vec2 *points, int count, cop_vec2 p) {
    bool inside = false;
    for (int i = 0, j = count - 1; i < count; j = i++) {
        cop_vec2 a = points[i];
        cop_vec2 b = points[j];
        inside ^= (a.y > p.y) != (b.y > p.y) && p.x < (double)(b.x - a.x) * (p.y - a.y) / (b.y - a.y) + a.x;
    }
    return inside;
}

TEST(concave_polygons_keep_their_area_and_their_inside) {
    open_world((cop_physics_def){0});
    seed_dice(3);
    for (int round = 0; round < 150; round++) {
        cop_vec2 points[COP_MAX_POLYGON_POINTS];
        int count = round == 0 ? COP_MAX_POLYGON_POINTS : dice(4, 30);
        float turn = (round % 2 ? 360.0f : -360.0f) / (float)count;
        double area = 0;
        for (int i = 0; i < count; i++) {
            points[i] = cop_vec2_scale(cop_vec2_from_angle(turn * (float)i), 25 * (float)dice(1, 4));
        }
        for (int i = 0; i < count; i++) {
            area += (points[i].x * points[(i + 1) % count].y - points[i].y * points[(i + 1) % count].x) / 2;
        }
        cop_node star = put(
            "star", V(0, 0), V(0, 0),
            (cop_body_def){.collider = {.type = COP_COLLIDER_POLYGON, .points = points, .point_count = (size_t)count}});
        assert_near(cop_body_mass(star), fabs(area) / 10000, 1e-4);
        for (int i = 0; i < 40; i++) {
            cop_vec2 p = {roll(-100, 100), roll(-100, 100)};
            assert_int_equal(cop_physics_query_point(world, p, NULL, NULL, 0), is_inside(points, count, p));
        }
        cop_node_destroy(star);
    }
}

/* Knocks the oldest thing out of the pile, and drops another on it. */
static void renew_pile(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    const char *name = names[dice(0, COUNT_OF(names) - 1)];
    if (cop_node_child_count(stage) > 30) {
        cop_node_destroy(cop_node_find(stage, name));
    }
    put(name, V(roll(-40, 40), -150), V(roll(10, 30), 20), (cop_body_def){.contacts = noting()});
}

static void launch_pile(void) {
    restart((cop_engine_def){0});
    open_earth();
    put_floor(0);
    cop_schedule_timer(stage, &(cop_timer_def){.fn = renew_pile, .interval = 0.15f});
}

TEST(bystanders_change_nothing) {
    assert_bystanders_change_nothing(launch_pile, 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_contact_gives_its_point_normal_speed_and_impulse),
        CASE(a_sensor_tells_once_of_entering_and_leaving_however_many_parts_it_has),
        CASE(two_equal_boxes_in_the_very_same_place_meet_and_are_parted),
        CASE(a_bullet_that_hits_two_enemies_in_a_step_and_dies_with_one_is_not_heard_of_again),
        CASE(the_same_holds_for_a_bullet_that_is_switched_off),
        CASE(a_handler_may_destroy_the_world),
        CASE(a_survivor_hears_the_end_of_a_contact_with_a_body_that_is_gone),
        CASE(layers_masks_and_groups_choose_what_meets),
        CASE(a_one_way_platform_is_jumped_through_stood_on_and_dropped_from),
        CASE(a_steep_slope_is_not_ground),
        CASE(a_box_slides_over_the_joints_of_a_chain_and_a_row_of_boxes),
        CASE(casts_find_the_first_collider_or_all_in_order),
        CASE(area_queries_test_shapes_and_not_their_bounds),
        CASE(concave_polygons_keep_their_area_and_their_inside),
        CASE(bystanders_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
