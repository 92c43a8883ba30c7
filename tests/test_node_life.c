/* Handles, ownership, state and the autorelease pool. */
#include <math.h>

#include "support/support.h"

static cop_node named(cop_node parent, const char *name) {
    return cop_node_create(parent, &(cop_node_def){.name = name});
}

static void drop_state(void *state) {
    note("drop:%s", *(const char **)state);
}

static cop_node with_state(cop_node parent, const char *name) {
    cop_node node = named(parent, name);
    *(const char **)cop_node_add_state(node, sizeof name, drop_state) = name;
    return node;
}

static void note_change(cop_node node, cop_node_event event, void *user UNUSED) {
    static const char *const names[] = {"enter", "finished", "began", "exit", "cleanup"};
    note("%s.%s", cop_node_name(node), names[event]);
}

TEST(a_stale_handle_does_nothing_and_says_what_happened) {
    cop_node parent = named(scene, "parent");
    cop_node child = named(parent, "child");
    cop_node_destroy(parent);
    cop_node successor = cop_node_create(scene, &(cop_node_def){.position = {1, 2}});
    cop_node_set_position(parent, V(9, 9));
    assert_error("cop_node_set_position: the node has been destroyed");
    assert_vec2(cop_node_position(child), 0, 0);
    assert_error("died with a node above it");
    assert_vec2(cop_node_position(successor), 1, 2);
    assert_true(COP_IS_NULL(cop_node_create(parent, NULL)));
    assert_error("the parent has been destroyed");
    cop_node_destroy(parent);
    cop_node_release(parent);
    assert_false(cop_node_is_alive(child));
}

TEST(a_handle_of_another_kind_is_stale) {
    for (int i = 0; i < 8; i++) {
        cop_task task = cop_schedule_update(scene, &(cop_update_def){.fn = note_tick, .user = TEXT("")});
        assert_false(cop_node_is_alive((cop_node){task.id}));
        assert_false(cop_task_is_alive((cop_task){named(scene, "").id}));
    }
    assert_false(cop_node_is_alive((cop_node){engine.id}));
}

TEST(handles_of_an_old_engine_mean_nothing_to_the_next_in_its_slot) {
    cop_engine old_engine = engine;
    cop_node old_scene = scene;
    restart((cop_engine_def){0});
    assert_int_equal(old_engine.id >> 56, engine.id >> 56);
    assert_false(cop_engine_is_alive(old_engine));
    assert_false(cop_node_is_alive(old_scene));
    cop_engine_destroy(old_engine);
    cop_node_set_rotation(old_scene, 1);
    assert_int_equal(take_errors(), 0);
    assert_false(cop_director_push(engine, (cop_node){0}, NULL));
    assert_error("the scene handle is null");
    assert_true(cop_node_is_alive(scene));
}

TEST(numbers_that_are_not_finite_are_refused) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {3, 4}});
    cop_node_set_position(node, V(NAN, 0));
    assert_error("position is not finite");
    cop_node_set_position(node, V(0, INFINITY));
    cop_node_set_rotation(node, NAN);
    cop_node_set_scale(node, V(1, NAN));
    cop_node_set_skew(node, V(NAN, 1));
    cop_node_set_anchor(node, V(NAN, 1));
    cop_node_set_size(node, V(-INFINITY, 1));
    cop_node_set_opacity(node, NAN);
    cop_node_set_global_z(node, NAN);
    assert_true(COP_IS_NULL(cop_node_create(scene, &(cop_node_def){.rotation = NAN})));
    assert_int_equal(take_errors(), 9);
    assert_vec2(cop_node_to_world(node, V(1, 1)), 4, 5);
}

TEST(zero_is_the_default_in_a_def_and_literal_in_a_setter) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.scale = {0, 2}, .tint = {10, 20, 30}});
    assert_vec2(cop_node_scale(node), 1, 2);
    assert_int_equal(cop_node_tint(node).a, 255);
    assert_int_equal(cop_node_tint(cop_node_create(scene, NULL)).g, 255);
    cop_node_set_scale(node, V(0, 0));
    cop_node_set_tint(node, (cop_color){0});
    assert_vec2(cop_node_scale(node), 0, 0);
    assert_int_equal(cop_node_tint(node).a, 0);
}

TEST(state_is_zeroed_stays_put_and_is_dropped_children_first_when_the_frame_ends) {
    cop_node a = with_state(scene, "a");
    with_state(with_state(a, "b"), "c");
    const char **state_of_a = (const char **)cop_node_state(a);
    for (int i = 0; i < 1000; i++) {
        const uint64_t *block = cop_node_add_state(cop_node_create(scene, NULL), 16, NULL);
        assert_int_equal(block[0] | block[1], 0);
    }
    assert_ptr_equal(cop_node_state(a), state_of_a);
    assert_null(cop_node_add_state(a, 4, NULL));
    assert_error("has its state already");
    cop_node_destroy(a);
    assert_string_equal(*state_of_a, "a");
    assert_log("");
    step(0);
    assert_log("drop:c drop:b drop:a");
}

TEST(the_pool_keeps_only_what_is_retained_or_moved_out) {
    cop_node pool = cop_autorelease_pool(engine);
    cop_node lost = named(pool, "lost");
    cop_node kept = named(pool, "kept");
    cop_node moved = named(pool, "moved");
    cop_node unpushed = cop_scene_create(engine);
    cop_node_retain(kept);
    cop_node_retain(kept);
    cop_node_set_parent(moved, scene);
    step(0);
    assert_false(cop_node_is_alive(unpushed));
    cop_node_name(lost);
    assert_error("died with the autorelease pool");
    cop_node_release(kept);
    step(0);
    assert_true(cop_node_is_alive(kept) && cop_node_is_alive(moved));
    cop_node_release(kept);
    step(0);
    assert_false(cop_node_is_alive(kept));
    cop_node_release(moved);
    assert_error("not retained");
}

TEST(destroying_ends_retained_nodes_but_not_the_engines_own) {
    cop_node parent = named(scene, "parent");
    cop_node child = named(parent, "child");
    cop_node_retain(child);
    cop_node_destroy(parent);
    assert_false(cop_node_is_alive(child));
    cop_node_destroy(cop_engine_root(engine));
    assert_error("the engine's own");
    assert_int_equal(cop_engine_stats(engine).nodes, 1);
}

TEST(moving_into_and_out_of_a_scene_sends_whole_rounds) {
    cop_node a = named(cop_autorelease_pool(engine), "a");
    cop_node_watch(a, note_change, NULL, NULL);
    cop_node_watch(named(a, "b"), note_change, NULL, NULL);
    cop_node_set_parent(a, scene);
    assert_log("a.enter b.enter a.finished b.finished");
    cop_node_set_parent(a, named(scene, "other"));
    assert_log("");
    cop_node_set_parent(a, cop_autorelease_pool(engine));
    assert_log("a.began b.began a.exit b.exit");
    step(0);
    assert_log("a.cleanup b.cleanup");
}

static void rescue_on_exit(cop_node node, cop_node_event event, void *user UNUSED) {
    if (event == COP_NODE_EXIT) {
        cop_node_set_parent(cop_node_find(node, "child"), scene);
        cop_node_destroy(node);
    }
}

TEST(an_exit_callback_can_save_a_child_of_the_dying) {
    cop_node parent = named(scene, "parent");
    cop_node child = named(parent, "child");
    cop_node_watch(parent, rescue_on_exit, NULL, NULL);
    cop_node_destroy(parent);
    assert_false(cop_node_is_alive(parent));
    assert_true(cop_node_is_running(child));
}

TEST(pausing_reaches_the_node_its_children_or_both) {
    static const char *const expected[] = {"parent child", "", "parent", "child"};
    cop_node parent = named(scene, "parent");
    cop_schedule_update(parent, &(cop_update_def){.fn = note_tick, .user = TEXT("parent")});
    cop_schedule_update(named(named(parent, ""), ""), &(cop_update_def){.fn = note_tick, .user = TEXT("child")});
    for (int pause = COP_PAUSE_SELF; pause >= COP_PAUSE_NONE; pause--) {
        cop_node_set_pause_mode(parent, (cop_pause_mode)pause);
        assert_int_equal(cop_node_pause_mode(parent), pause);
        frames(1);
        assert_log(expected[pause]);
    }
}

TEST(a_node_that_is_switched_off_rests_unseen_without_exiting) {
    cop_node bullet = cop_rectangle_create(scene, &(cop_rectangle_def){.size = {4, 4}, .name = "bullet"});
    COP_RUN_ACTION(bullet, cop_move_by(1, V(100, 0)));
    cop_node_watch(bullet, note_change, NULL, NULL);
    take_log();
    step(0.25);
    cop_node_set_active(bullet, false);
    step(0.25);
    assert_int_equal(cop_engine_stats(engine).sprites, 0);
    cop_node_set_active(bullet, true);
    step(0.25);
    assert_int_equal(cop_engine_stats(engine).sprites, 1);
    assert_vec2(cop_node_position(bullet), 50, 0);
    assert_log("");
}

TEST(a_very_deep_tree_needs_no_stack) {
    enum { DEPTH = 100000 };
    cop_node top = named(scene, "top");
    cop_node node = top;
    for (int i = 0; i < DEPTH; i++) {
        node = cop_node_create(node, NULL);
    }
    cop_node leaf = cop_rectangle_create(node, &(cop_rectangle_def){.size = {4, 4}, .name = "leaf"});
    cop_node_set_position(top, V(7, 8));
    cop_node_set_layers(leaf, 2);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.follow = leaf, .layer_mask = 2});
    cop_listen(leaf, &(cop_listener_def){COP_EVENT_POINTER, .fn = note_event, .user = TEXT("hit"), .hit_test = true});
    cop_node_set_pause_mode(top, COP_PAUSE_ALL);
    cop_node_set_parent(top, cop_autorelease_pool(engine));
    cop_node_set_parent(top, scene);
    cop_node_set_pause_mode(top, COP_PAUSE_NONE);
    frames(12);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER, .pointer.position = {320, 180}});
    frames(1);
    assert_log("hit");
    cop_node_destroy(camera);
    assert_int_equal(cop_engine_stats(engine).sprites, 1);
    assert_vec2(cop_node_to_world(leaf, V(0, 0)), 7, 8);
    assert_true(COP_SAME(cop_node_find(scene, "leaf"), leaf));
    cop_node_destroy(top);
    assert_int_equal(cop_engine_stats(engine).nodes, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_stale_handle_does_nothing_and_says_what_happened),
        CASE(a_handle_of_another_kind_is_stale),
        CASE(handles_of_an_old_engine_mean_nothing_to_the_next_in_its_slot),
        CASE(numbers_that_are_not_finite_are_refused),
        CASE(zero_is_the_default_in_a_def_and_literal_in_a_setter),
        CASE(state_is_zeroed_stays_put_and_is_dropped_children_first_when_the_frame_ends),
        CASE(the_pool_keeps_only_what_is_retained_or_moved_out),
        CASE(destroying_ends_retained_nodes_but_not_the_engines_own),
        CASE(moving_into_and_out_of_a_scene_sends_whole_rounds),
        CASE(an_exit_callback_can_save_a_child_of_the_dying),
        CASE(pausing_reaches_the_node_its_children_or_both),
        CASE(a_node_that_is_switched_off_rests_unseen_without_exiting),
        CASE(a_very_deep_tree_needs_no_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
