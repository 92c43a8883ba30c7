/* Parents, children, look-up, spaces, and the setters for many nodes. */
#include <math.h>
#include <string.h>

#include "support/support.h"

static cop_node add(cop_node parent, const char *name, int32_t z) {
    return cop_node_create(parent, &(cop_node_def){.name = name, .z = z});
}

static const char *children_of(cop_node parent) {
    for (cop_children it = cop_node_children(parent); cop_children_next(&it);) {
        note("%s", cop_node_name(it.node));
    }
    return take_log();
}

TEST(children_go_by_z_and_then_by_arrival) {
    cop_node a = add(scene, "a", 1);
    add(scene, "b", INT32_MIN);
    add(scene, "c", 1);
    cop_node d = add(scene, "d", INT32_MAX);
    assert_string_equal(children_of(scene), "b a c d");
    cop_node_set_z(a, 1);
    assert_string_equal(children_of(scene), "b a c d");
    cop_node_set_z(d, 1);
    cop_node_set_z(a, 0);
    cop_node_set_z(a, 1);
    assert_string_equal(children_of(scene), "b c d a");
    assert_int_equal(cop_node_child_count(scene), 4);
}

TEST(iteration_survives_any_change_to_the_children) {
    enum { COUNT = 200 };
    cop_node nodes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        nodes[i] = add(scene, "", 0);
    }
    int visited = 0;
    for (cop_children it = cop_node_children(scene); cop_children_next(&it); visited += 2) {
        assert_true(COP_SAME(it.node, nodes[visited]));
        cop_node_destroy(it.node);
        cop_node_destroy(nodes[visited + 1]);
        add(scene, "new", visited % 3 - 1);
        cop_node_children(scene); /* It sorts the children, and so moves them. */
    }
    assert_int_equal(visited, COUNT);

    cop_children it = cop_node_children(scene);
    assert_true(cop_children_next(&it));
    cop_node_destroy(scene);
    assert_false(cop_children_next(&it));
}

TEST(names_are_plain_text_and_found_at_any_depth) {
    cop_node deep = add(add(scene, "back", -1), "x/%s", 0);
    assert_true(COP_SAME(cop_node_find(scene, "x/%s"), deep));
    cop_node front = add(scene, "x/%s", 1);
    cop_node_set_name(deep, cop_node_name(deep) + 2);
    assert_string_equal(cop_node_name(deep), "%s");
    assert_true(COP_SAME(cop_node_find(scene, "x/%s"), front));
    assert_true(COP_IS_NULL(cop_node_find(front, "x/%s")));
    assert_true(COP_SAME(cop_node_scene(deep), scene));
    assert_true(COP_IS_NULL(cop_node_parent(scene)));
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static cop_node search(cop_node root, const char *name) {
    for (cop_children it = cop_node_children(root); cop_children_next(&it);) {
        cop_node found = strcmp(cop_node_name(it.node), name) == 0 ? it.node : search(it.node, name);
        if (!COP_IS_NULL(found)) {
            return found;
        }
    }
    return (cop_node){0};
}

TEST(of_several_with_one_name_the_first_in_the_tree_is_found) {
    enum { MOST = 200 };
    static const char *const names[] = {"door", "gun", "gun", "gun", "gun", "gun", "gun", "wall", "wall", "key"};
    cop_node nodes[MOST] = {scene};
    seed_dice(3);
    for (int round = 0; round < 3000; round++) {
        cop_node *node = &nodes[dice(1, MOST - 1)];
        cop_node other = nodes[dice(0, 1) ? dice(0, MOST - 1) : 0];
        const char *name = names[dice(0, COUNT_OF(names) - 1)];
        if (!cop_node_is_alive(other)) {
            continue;
        }
        if (!cop_node_is_alive(*node)) {
            *node = cop_node_create(other, &(cop_node_def){.name = dice(0, 3) == 0 ? name : NULL});
        } else if (dice(0, 3) == 0) {
            cop_node_set_name(*node, name);
        } else if (!COP_SAME(*node, other) && cop_node_child_count(*node) == 0) {
            cop_node_destroy(*node);
        }
        name = names[dice(0, COUNT_OF(names) - 1)];
        assert_true(COP_SAME(cop_node_find(other, name), search(other, name)));
    }
}

TEST(a_long_bulk_call_skips_the_dead_and_the_bad_wherever_they_are) {
    enum { COUNT = 100 };
    for (int odd = 0; odd < 2 * COUNT; odd++) {
        cop_node nodes[COUNT];
        cop_vec2 positions[COUNT];
        restart((cop_engine_def){0});
        for (int i = 0; i < COUNT; i++) {
            nodes[i] = cop_node_create(scene, NULL);
            positions[i] = V((float)i, 1);
        }
        if (odd < COUNT) {
            cop_node_destroy(nodes[odd]);
        } else {
            positions[odd - COUNT].y = NAN;
        }
        assert_false(cop_nodes_set_positions(nodes, positions, COUNT));
        assert_error("1 of the nodes");
        for (int i = 0; i < COUNT; i++) {
            if (i != odd) {
                bool skipped = i == odd - COUNT;
                assert_vec2(cop_node_position(nodes[i]), skipped ? 0 : (float)i, skipped ? 0 : 1);
            }
        }
    }
}

TEST(a_node_cannot_move_beneath_itself_or_to_another_engine) {
    cop_node a = add(scene, "a", 0);
    cop_node b = add(a, "b", 0);
    assert_false(cop_node_set_parent(a, b));
    assert_error("lies beneath it");
    assert_false(cop_node_set_parent(b, b));
    assert_error("the node itself");
    cop_engine other = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE});
    assert_false(cop_node_set_parent(a, cop_engine_root(other)));
    assert_error("another engine");
    cop_engine_destroy(other);
    assert_true(COP_SAME(cop_node_parent(b), a));
}

TEST(a_childs_origin_is_its_parents_anchor) {
    cop_node_def def = {
        .position = {100, 50}, .size = {40, 20}, .anchor = COP_ANCHOR_BOTTOM_RIGHT, .rotation = 90, .scale = {2, 1}};
    cop_node parent = cop_node_create(scene, &def);
    cop_node child = cop_node_create(parent, &(cop_node_def){.position = {5, 3}, .size = {2, 2}});
    assert_vec2(cop_node_to_world(child, V(0, 0)), 97, 60);
    assert_vec2(cop_node_from_world(child, V(97, 62)), 1, 0);
    cop_rect bounds = cop_node_bounds(parent);
    assert_vec2(V(bounds.x, bounds.y), 100, -30);
    assert_vec2(V(bounds.width, bounds.height), 20, 80);
    bounds = cop_node_world_bounds(child);
    assert_vec2(V(bounds.x, bounds.y), 96, 58);
    assert_vec2(V(bounds.width, bounds.height), 2, 4);
}

TEST(hit_testing_follows_skew_and_fails_under_a_hidden_node) {
    cop_node parent = add(scene, "", 0);
    cop_node node = cop_node_create(parent, &(cop_node_def){.size = {10, 10}, .anchor = COP_ANCHOR_TOP_LEFT});
    cop_node_set_skew(node, V(45, 0));
    assert_true(cop_node_hit_test(node, V(18, 9)));
    assert_false(cop_node_hit_test(node, V(2, 9)));
    cop_node_set_visible(parent, false);
    assert_false(cop_node_hit_test(node, V(18, 9)));
}

TEST(global_z_is_inherited_until_it_is_set) {
    cop_node parent = add(scene, "", 0);
    cop_node child = add(parent, "", 0);
    cop_node_set_global_z(parent, 3);
    assert_near(cop_node_global_z(child), 3, 0);
    cop_node_set_global_z(child, 0);
    assert_near(cop_node_global_z(child), 0, 0);
    cop_node_clear_global_z(child);
    assert_near(cop_node_global_z(child), 3, 0);
}

enum { MANY = 150 };

/* Runs of siblings, broken by another parent, swaps, stale and null handles. */
static void make_many(cop_node nodes[MANY]) {
    cop_node parents[2] = {add(scene, "", 0), add(scene, "", 0)};
    for (int i = 0; i < MANY; i++) {
        nodes[i] = add(parents[i / 60 % 2], "", 0);
    }
    for (int i = 0; i < MANY; i++) {
        int roll = dice(0, 39);
        if (roll < 2) {
            cop_node_destroy(nodes[i]);
            nodes[i] = roll == 0 ? (cop_node){0} : nodes[i];
        } else if (roll == 2 && i > 0) {
            cop_node swapped = nodes[i];
            nodes[i] = nodes[i / 2];
            nodes[i / 2] = swapped;
        }
    }
}

TEST(bulk_setters_set_each_good_node_and_skip_the_rest) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        seed_dice(seed);
        cop_node nodes[MANY];
        cop_vec2 positions[MANY];
        float rotations[MANY];
        make_many(nodes);
        int not_a_number = dice(0, MANY - 1);
        for (int i = 0; i < MANY; i++) {
            rotations[i] = i == not_a_number ? NAN : (float)i;
            positions[i] = V((float)-i, rotations[i]);
        }
        assert_false(cop_nodes_set_positions(nodes, positions, MANY));
        assert_false(cop_nodes_set_rotations(nodes, rotations, MANY));
        take_errors();
        for (int i = 0; i < MANY; i++) {
            float expected = i == not_a_number ? 0 : (float)i;
            if (cop_node_is_alive(nodes[i])) {
                assert_vec2(cop_node_position(nodes[i]), -expected, expected);
                assert_near(cop_node_rotation(nodes[i]), expected, 0);
            }
        }
        cop_node_destroy_children(scene);
    }
}

TEST(every_column_has_a_bulk_form_with_one_error_a_call) {
    cop_node nodes[] = {add(scene, "a", 0), add(scene, "b", 0), add(scene, "c", 0)};
    cop_vec2 pairs[] = {{1, 2}, {3, 4}, {5, 6}};
    cop_vec2 read[3];
    assert_true(cop_nodes_set_scales(nodes, pairs, 3));
    assert_true(cop_nodes_set_opacities(nodes, (float[]){0, 0.5f, 7}, 3));
    assert_true(cop_nodes_set_tints(nodes, (cop_color[]){{1}, {2}, {3}}, 3));
    assert_true(cop_nodes_set_z(nodes, (int32_t[]){3, 1, 2}, 3));
    assert_true(cop_nodes_set_positions(nodes, pairs, 3));
    assert_true(cop_nodes_positions(nodes, read, 3));
    assert_memory_equal(read, pairs, sizeof pairs);
    assert_vec2(cop_node_scale(nodes[1]), 3, 4);
    assert_near(cop_node_opacity(nodes[2]), 1, 0);
    assert_int_equal(cop_node_tint(nodes[2]).r, 3);
    assert_string_equal(children_of(scene), "b c a");

    cop_node_destroy(nodes[1]);
    cop_node_destroy(nodes[2]);
    assert_false(cop_nodes_set_positions(nodes, pairs, 3));
    assert_error("2 of the nodes were skipped; the first, at index 1, has a stale handle");
    nodes[1] = (cop_node){0};
    assert_false(cop_nodes_set_positions(nodes, pairs, 2));
    assert_error("at index 1");
    assert_true(cop_nodes_set_positions(NULL, NULL, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(children_go_by_z_and_then_by_arrival),
        CASE(iteration_survives_any_change_to_the_children),
        CASE(names_are_plain_text_and_found_at_any_depth),
        CASE(of_several_with_one_name_the_first_in_the_tree_is_found),
        CASE(a_long_bulk_call_skips_the_dead_and_the_bad_wherever_they_are),
        CASE(a_node_cannot_move_beneath_itself_or_to_another_engine),
        CASE(a_childs_origin_is_its_parents_anchor),
        CASE(hit_testing_follows_skew_and_fails_under_a_hidden_node),
        CASE(global_z_is_inherited_until_it_is_set),
        CASE(bulk_setters_set_each_good_node_and_skip_the_rest),
        CASE(every_column_has_a_bulk_form_with_one_error_a_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
