/* The right results for the scene changes and the drawing that cocos2d-x gets wrong or does oddly. A comment names
 * each recorded case. */
#include "support/picture.h"

#define TICK 0.125

static const cop_transition_def slide = {.type = COP_TRANSITION_SLIDE, .duration = 0.5f};

static void note_stage(cop_node node UNUSED, cop_node_event event, void *user) {
    static const char *const names[] = {"enter", "arrived", "leaving", "exit", "cleanup"};
    note("%s.%s", (const char *)user, names[event]);
}

static cop_node new_scene(const char *name) {
    cop_node made = cop_scene_create(engine);
    cop_node_watch(made, note_stage, TEXT(name), NULL);
    return made;
}

/* Starts an engine whose stack is the first `count` of A, B and C, each of which has run. */
static void stack_up(cop_node *scenes, size_t count) {
    static const char *const names[] = {"A", "B", "C"};
    restart_bare((cop_engine_def){0});
    for (size_t i = 0; i < count; i++) {
        scenes[i] = new_scene(names[i]);
        assert_true(cop_director_push(engine, scenes[i], NULL));
        step(TICK);
    }
    take_log();
}

/* Bug: pop_to_level_0. */
TEST(popping_every_scene_cleans_up_the_covered_ones) {
    cop_node scenes[2];
    stack_up(scenes, 2);
    assert_true(cop_director_pop_to_level(engine, 0, NULL));
    assert_false(cop_engine_step(engine, TICK));
    assert_log("B.leaving B.exit B.cleanup A.cleanup");
    assert_false(cop_node_is_alive(scenes[0]));
    assert_false(cop_node_is_alive(scenes[1]));
}

/* Bug: end_with_stack. */
TEST(ending_cleans_up_the_covered_scenes) {
    cop_node scenes[2];
    stack_up(scenes, 2);
    cop_engine_quit(engine);
    cop_engine_destroy(engine);
    assert_log("B.leaving B.exit B.cleanup A.cleanup");
}

/* Bug: two_pops_in_one_frame. */
TEST(two_pops_in_a_frame_clean_up_both_scenes) {
    cop_node scenes[3];
    stack_up(scenes, 3);
    assert_true(cop_director_pop(engine, NULL));
    assert_true(cop_director_pop(engine, NULL));
    step(TICK);
    assert_log("C.leaving C.exit C.cleanup B.cleanup A.enter A.arrived");
    assert_false(cop_node_is_alive(scenes[1]));
    assert_false(cop_node_is_alive(scenes[2]));
}

/* Bug: pop_then_push_in_one_frame. */
TEST(a_pop_and_a_push_in_a_frame_clean_up_the_popped_scene) {
    cop_node scenes[2];
    stack_up(scenes, 2);
    assert_true(cop_director_pop(engine, NULL));
    assert_true(cop_director_push(engine, new_scene("C"), NULL));
    step(TICK);
    assert_log("B.leaving B.exit B.cleanup C.enter C.arrived");
    assert_true(cop_node_is_alive(scenes[0]));
    assert_false(cop_node_is_alive(scenes[1]));
}

/* Replaces A by B with a slide, and while that runs, B by C. Returns C. */
static cop_node interrupt_slide(const cop_transition_def *second) {
    cop_node first;
    stack_up(&first, 1);
    assert_true(cop_director_replace(engine, new_scene("B"), &slide));
    step(TICK);
    step(TICK);
    assert_log("A.leaving B.enter");
    cop_node last = new_scene("C");
    assert_true(cop_director_replace(engine, last, second));
    step(TICK);
    return last;
}

static void check_only_scene(cop_node expected) {
    assert_false(cop_director_is_in_transition(engine));
    assert_true(COP_SAME(cop_director_scene(engine), expected));
    assert_true(cop_node_is_running(expected));
    assert_int_equal(cop_engine_stats(engine).nodes, 1);
}

/* Bug: replace_during_transition. */
TEST(a_replacement_completes_the_running_transition_first) {
    cop_node last = interrupt_slide(NULL);
    assert_log("A.exit B.arrived A.cleanup B.leaving B.exit B.cleanup C.enter C.arrived");
    check_only_scene(last);
}

/* Bug: transition_during_transition. */
TEST(the_later_of_two_transitions_wins) {
    cop_node last = interrupt_slide(&slide);
    assert_log("A.exit B.arrived A.cleanup B.leaving C.enter");
    step(0.5);
    assert_log("B.exit C.arrived B.cleanup");
    check_only_scene(last);
}

static cop_node add_square(cop_node parent, cop_color color, float x) {
    cop_texture texture = solid_texture(4, 4, color);
    cop_node square = cop_sprite_create(
        parent,
        &(cop_sprite_def){.texture = texture, .position = {x, 0}, .size = {16, 16}, .anchor = COP_ANCHOR_TOP_LEFT});
    cop_texture_release(texture);
    return square;
}

/* Quirk: global_z_is_not_inherited. */
TEST(a_child_rises_with_its_parents_global_z) {
    restart_drawing((cop_engine_def){0});
    cop_node parent = add_square(scene, RED, 0);
    add_square(parent, GREEN, 8);
    add_square(scene, BLUE, 16);
    cop_node_set_global_z(parent, 1);
    snap();
    assert_pixel(4, 8, RED);
    assert_pixel(12, 8, GREEN);
    assert_pixel(20, 8, GREEN);
    assert_pixel(28, 8, BLUE);
}

/* Quirk: sprite_batch_node. Any node groups sprites. */
TEST(a_group_shares_the_draw_call_and_keeps_its_childrens_global_z) {
    restart_drawing((cop_engine_def){0});
    add_square(scene, WHITE, 32);
    cop_node group = cop_node_create(scene, NULL);
    cop_node_set_z(add_square(group, RED, 0), 1);
    cop_node raised = add_square(group, GREEN, 0);
    cop_node_set_z(raised, -1);
    cop_node_set_global_z(raised, 9);
    add_square(scene, BLUE, 0);
    snap();
    assert_pixel(8, 8, GREEN);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
}

/* Quirk: sprites_40000. */
TEST(forty_thousand_sprites_take_one_draw_call) {
    cop_texture texture = solid_texture(26, 37, WHITE);
    for (int i = 0; i < 40000; i++) {
        cop_sprite_create(scene, &(cop_sprite_def){.texture = texture, .position = {320, 180}});
    }
    step(TICK);
    assert_int_equal(cop_engine_stats(engine).sprites, 40000);
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
}

/* Quirk: ignore_anchor, which cocos2d-x's scenes have by default. */
TEST(a_scene_is_placed_and_turned_by_its_anchor_like_any_node) {
    cop_node_set_anchor(scene, V(0.5f, 0.5f));
    cop_node_set_position(scene, V(200, 100));
    cop_node_set_rotation(scene, 90);
    cop_node_set_scale(scene, V(2, 2));
    assert_vec2(cop_node_to_world(scene, V(0, 0)), 200, 100);
    assert_vec2(cop_node_to_world(scene, V(7, 3)), 194, 114);
    assert_vec2(cop_rect_center(cop_node_world_bounds(scene)), 200, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(popping_every_scene_cleans_up_the_covered_ones),
        CASE(ending_cleans_up_the_covered_scenes),
        CASE(two_pops_in_a_frame_clean_up_both_scenes),
        CASE(a_pop_and_a_push_in_a_frame_clean_up_the_popped_scene),
        CASE(a_replacement_completes_the_running_transition_first),
        CASE(the_later_of_two_transitions_wins),
        CASE(a_child_rises_with_its_parents_global_z),
        CASE(a_group_shares_the_draw_call_and_keeps_its_childrens_global_z),
        CASE(forty_thousand_sprites_take_one_draw_call),
        CASE(a_scene_is_placed_and_turned_by_its_anchor_like_any_node),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
