/* Hitboxes against hand calculations, and against testing every pair. */
#include "rig.h"

static cop_node place(const char *name, cop_vec2 position, cop_vec2 size, cop_hitbox_def def) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = position, .size = size, .name = name});
    assert_true(cop_hitbox_add(node, &def));
    return node;
}

static cop_node place_box(cop_vec2 position, cop_vec2 size) {
    return place("box", position, size, (cop_hitbox_def){0});
}

static cop_node place_circle(cop_vec2 position, float radius) {
    return place("circle", position, V(0, 0), (cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = radius});
}

TEST(overlaps_give_the_node_the_normal_and_the_depth) {
    cop_node box = place_box(V(0, 0), V(20, 20));
    cop_node floor = place_box(V(0, 18), V(200, 20));
    cop_node circle = place_circle(V(13, -14), 6);
    place_box(V(-20, -5), V(20, 10));
    place_circle(V(-14, -14), 5);
    cop_hitbox_hit hits[3];
    assert_int_equal(cop_hitbox_overlaps(box, hits, 3), 2);
    assert_true(COP_SAME(hits[0].node, floor) && COP_SAME(hits[1].node, circle));
    assert_vec2(hits[0].normal, 0, -1);
    assert_near(hits[0].depth, 2, 1e-5);
    assert_vec2(hits[1].normal, -0.6f, 0.8f);
    assert_near(hits[1].depth, 1, 1e-5);
}

TEST(a_hitbox_turns_scales_and_resizes_with_its_node) {
    cop_node box = place_box(V(0, 0), V(20, 20));
    cop_node_set_rotation(box, 45);
    assert_int_equal(cop_hitboxes_query_point(scene, V(14, 0), COP_ALL_LAYERS, NULL, 0), 1);
    assert_int_equal(cop_hitboxes_query_point(scene, V(9, 9), COP_ALL_LAYERS, NULL, 0), 0);
    cop_node_set_scale(scene, V(2, 2));
    assert_int_equal(cop_hitboxes_query_box(scene, (cop_rect){9, 9, 5, 5}, COP_ALL_LAYERS, NULL, 0), 1);
    cop_node_set_size(box, V(2, 2));
    assert_int_equal(cop_hitboxes_query_circle(scene, V(9, 9), 10, COP_ALL_LAYERS, NULL, 0), 0);
}

TEST(masks_scenes_and_switches_limit_what_is_found) {
    cop_node hero = place("hero", V(0, 0), V(20, 20), (cop_hitbox_def){.layer_mask = 2});
    cop_node coin = place("coin", V(0, 0), V(20, 20), (cop_hitbox_def){.layers = 6});
    cop_node wall = place_box(V(0, 0), V(20, 20));
    cop_hitbox_add(cop_node_create(cop_scene_create(engine), NULL), &(cop_hitbox_def){.size = {9, 9}, .layers = 2});
    assert_int_equal(cop_hitbox_overlaps(hero, NULL, 0), 1);
    cop_hitbox_set_layers(wall, 2);
    assert_int_equal(cop_hitbox_overlaps(hero, NULL, 0), 2);
    cop_node_set_active(coin, false);
    cop_hitbox_remove(wall);
    assert_int_equal(cop_hitbox_overlaps(hero, NULL, 0), 0);
}

TEST(sweeps_find_the_first_thing_in_the_way) {
    cop_node box = place_box(V(0, 0), V(20, 20));
    cop_node ball = place_circle(V(0, 100), 10);
    cop_node wall = place_box(V(500, 0), V(2, 400));
    place_box(V(700, 0), V(2, 400));
    cop_node post = place_circle(V(200, 112), 10);
    cop_hitbox_hit hit;
    assert_true(cop_hitbox_sweep(box, V(1000, 0), &hit));
    assert_true(COP_SAME(hit.node, wall));
    assert_near(hit.fraction, 0.489, 1e-6);
    assert_vec2(hit.normal, -1, 0);
    assert_false(cop_hitbox_sweep(box, V(488, 0), &hit));
    assert_true(cop_hitbox_sweep(ball, V(1000, 0), &hit));
    assert_true(COP_SAME(hit.node, post));
    assert_near(hit.fraction, 0.184, 1e-6);
    assert_vec2(hit.normal, -0.8f, -0.6f);
    assert_true(cop_hitboxes_cast_ray(scene, V(0, 0), V(1000, 100), COP_ALL_LAYERS, &hit));
    assert_near(hit.fraction, 0.499, 1e-6);
    cop_node_set_position(box, V(495, 0));
    assert_true(cop_hitbox_sweep(box, V(5, 0), NULL));
    assert_false(cop_hitbox_sweep(box, V(-50, 0), NULL));
}

TEST(a_circle_that_comes_in_all_but_level_over_a_corner_stays_on_top) {
    place_box(V(50, 10), V(100, 20));
    /* It sinks by 1 in 200, and is level with the box's top a fiftieth of a unit before its corner. */
    cop_node circle = place_circle(V(-20.02f, -6.1f), 6);
    assert_int_equal(cop_hitbox_move(circle, V(100, 0.5f), NULL, 0), 1);
    assert_near(y_of(circle), -6, 0.002);
}

TEST(a_move_slides_along_a_row_of_boxes_into_a_corner) {
    const float origins[] = {0, 70001.3f};
    for (int round = 0; round < 4; round++) {
        cop_node_destroy_children(scene);
        cop_node_set_position(scene, V(origins[round / 2], origins[round / 2]));
        for (int i = 40; i >= 0; i--) {
            place_box(V(16 * (float)i, 16), V(16, 16));
        }
        place_box(V(600, 0), V(16, 16));
        cop_node hero = round % 2 ? place_circle(V(0, 0), 8) : place_box(V(0, 0), V(16, 16));
        cop_hitbox_hit hits[4];
        for (int i = 0; i < 140; i++) {
            assert_int_equal(cop_hitbox_move(hero, V(4, 3), hits, 4), 1);
            assert_vec2(hits[0].normal, 0, -1);
        }
        assert_int_equal(cop_hitbox_move(hero, V(100, 3), hits, 4), 2);
        assert_near(x_of(hero), 584, 0.05);
        assert_near(y_of(hero), 0, 0.05);
        assert_int_equal(cop_hitbox_overlaps(hero, NULL, 0), 0);
    }
}

enum { NODES = 40 };

static void change_something(cop_node *nodes) {
    cop_node *node = &nodes[dice(0, NODES - 1)];
    cop_node other = nodes[dice(0, NODES - 1)];
    other = cop_node_is_alive(other) && dice(0, 2) ? other : scene;
    cop_vec2 v = {roll(-60, 60), 0};
    v.y = roll(-60, 60);
    if (!cop_node_is_alive(*node)) {
        *node = cop_node_create(other, &(cop_node_def){.position = v, .size = {30, 14}});
        cop_hitbox_add(*node, &(cop_hitbox_def){.type = (cop_hitbox_type)dice(0, 1)});
        return;
    }
    switch (dice(0, 13)) {
    case 0: cop_node_destroy(dice(0, 2) ? (cop_node){0} : *node); break;
    case 1: cop_node_set_rotation(*node, v.x * 3); break;
    case 2: cop_node_set_scale(*node, V(1 + v.x / 100, dice(0, 1) ? 1 : -1)); break;
    case 3: cop_node_set_parent(*node, other); break;
    case 4: cop_node_set_parent(*node, scene); break;
    case 5: cop_node_set_active(*node, dice(0, 4)); break;
    case 6: cop_node_set_visible(*node, dice(0, 1)); break;
    case 7: cop_hitbox_remove(*node); break;
    case 8: cop_hitbox_add(*node, NULL); break;
    case 9: cop_hitbox_move(*node, v, NULL, 0); break;
    case 10: COP_RUN_ACTION(*node, cop_move_to(0.1f, v)); break;
    case 11: frames(dice(0, 9) ? 1 : 12); break;
    default: cop_node_set_position(*node, v); break;
    }
    take_errors();
}

TEST(queries_agree_with_testing_every_pair_whatever_has_just_moved) {
    cop_node nodes[NODES] = {0};
    seed_dice(11);
    size_t total = 0;
    for (int round = 0; round < 6000; round++) {
        for (int i = dice(1, 4); i > 0; i--) {
            change_something(nodes);
        }
        cop_node node = nodes[dice(0, NODES - 1)];
        size_t expected = 0;
        for (int i = 0; i < NODES && cop_node_has_hitbox(node); i++) {
            expected += cop_node_has_hitbox(nodes[i]) && cop_hitbox_overlaps_node(node, nodes[i], NULL);
        }
        assert_int_equal(cop_node_has_hitbox(node) ? cop_hitbox_overlaps(node, NULL, 0) : 0, expected);
        total += expected;
    }
    assert_true(total > 1000);
}

TEST(a_sweep_stops_where_small_steps_would_first_overlap) {
    seed_dice(2);
    int hit_count = 0;
    for (int round = 0; round < 300; round++) {
        cop_node_destroy_children(scene);
        cop_node mover = round & 1 ? place_circle(V(-100, 0), 12) : place_box(V(-100, 0), V(30, 10));
        cop_node obstacle = round & 2 ? place_circle(V(0, 0), 20) : place_box(V(0, 0), V(16, 50));
        cop_node_set_rotation(mover, roll(0, 360));
        cop_node_set_rotation(obstacle, roll(0, 360));
        cop_vec2 motion = {200, roll(-100, 100)};
        cop_hitbox_hit hit = {.fraction = 1};
        hit_count += cop_hitbox_sweep(mover, motion, &hit);
        int steps = 0;
        while (steps < 500 && !cop_hitbox_overlaps_node(mover, obstacle, NULL)) {
            cop_node_set_position(mover, cop_vec2_add(V(-100, 0), cop_vec2_scale(motion, (float)++steps / 500)));
        }
        assert_near(hit.fraction, steps / 500.0, 0.0025);
    }
    assert_true(hit_count > 100 && hit_count < 280);
}

static void destroy_both(cop_node node, const cop_hitbox_hit *hit, void *user UNUSED) {
    note("%s:%s", cop_node_name(node), cop_node_name(hit->node));
    cop_node_destroy(node);
    cop_node_destroy(hit->node);
}

static void note_pair(cop_node node, const cop_hitbox_hit *hit, void *user UNUSED) {
    note("%s:%s", cop_node_name(node), cop_node_name(hit->node));
}

TEST(each_pair_is_announced_once_and_never_after_its_death) {
    place("a", V(0, 0), V(20, 20), (cop_hitbox_def){.layers = 2});
    place("b", V(5, 0), V(20, 20), (cop_hitbox_def){.layers = 2});
    place("shot", V(0, 0), V(4, 4), (cop_hitbox_def){0});
    cop_hitboxes_each_overlap(scene, 3, 3, note_pair, NULL);
    assert_log("a:b a:shot b:shot");
    cop_hitboxes_each_overlap(scene, 1, 2, destroy_both, NULL);
    assert_log("shot:a");
}

TEST(bad_values_are_refused) {
    cop_node node = cop_node_create(scene, NULL);
    cop_hitbox_overlaps(node, NULL, 0);
    assert_error("cop_hitbox_add");
    assert_false(cop_hitbox_add(node, &(cop_hitbox_def){.size = {1, NAN}}));
    assert_error("finite");
    assert_false(cop_hitbox_add(node, &(cop_hitbox_def){.radius = 3}));
    assert_error("COP_HITBOX_CIRCLE");
    cop_hitbox_add(node, NULL);
    cop_hitbox_move(node, V(INFINITY, 0), NULL, 0);
    assert_error("finite");
    cop_hitbox_overlaps(node, NULL, 1);
    assert_error("null");
    cop_node_destroy(node);
    cop_hitbox_sweep(node, V(1, 0), NULL);
    assert_error("destroyed");
}

TEST(any_allocation_may_fail_and_the_next_query_is_right) {
    for (long failing = 1, reached = 1; reached; failing++) {
        restart((cop_engine_def){0});
        cop_node group = cop_node_create(scene, NULL);
        cop_node nodes[3];
        for (int i = 0; i < 3; i++) {
            nodes[i] = cop_node_create(group, &(cop_node_def){.size = {10, 10}});
        }
        memory.failing_request = memory.requests + failing;
        size_t added = 0;
        for (int i = 0; i < 3; i++) {
            added += cop_hitbox_add(nodes[i], NULL);
        }
        cop_hitboxes_each_overlap(scene, 1, 1, note_pair, NULL);
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        cop_node_set_position(group, V(100, 0));
        assert_int_equal(cop_hitboxes_query_point(scene, V(100, 0), 1, NULL, 0), added);
        frames(1);
        assert_int_equal(take_errors(), reached);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(overlaps_give_the_node_the_normal_and_the_depth),
        CASE(a_hitbox_turns_scales_and_resizes_with_its_node),
        CASE(masks_scenes_and_switches_limit_what_is_found),
        CASE(sweeps_find_the_first_thing_in_the_way),
        CASE(a_circle_that_comes_in_all_but_level_over_a_corner_stays_on_top),
        CASE(a_move_slides_along_a_row_of_boxes_into_a_corner),
        CASE(queries_agree_with_testing_every_pair_whatever_has_just_moved),
        CASE(a_sweep_stops_where_small_steps_would_first_overlap),
        CASE(each_pair_is_announced_once_and_never_after_its_death),
        CASE(bad_values_are_refused),
        CASE(any_allocation_may_fail_and_the_next_query_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
