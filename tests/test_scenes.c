/* The scene stack: requests, what watchers hear, and overlays. */
#include <math.h>

#include "support/support.h"

static const cop_transition_def fade = {.duration = 1};

static void note_change(cop_node node, cop_node_event event, void *user UNUSED) {
    static const char *const words[] = {"enter", "arrived", "leaving", "exit", "clean"};
    note("%s:%s", cop_node_name(node), words[event]);
}

static cop_node watched(cop_node node, const char *name) {
    cop_node_set_name(node, name);
    cop_node_watch(node, note_change, NULL, NULL);
    return node;
}

static cop_node named(const char *name) {
    return watched(cop_scene_create(engine), name);
}

static cop_node menu(const char *name, cop_overlay_def def) {
    return watched(cop_overlay_create(engine, &def), name);
}

/* Puts a scene on the stack, and forgets what that made anyone hear. */
static cop_node pushed(cop_node node) {
    assert_true(cop_director_push(engine, node, NULL));
    frames(1);
    take_log();
    return node;
}

static void tap(void) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER});
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_POINTER, .phase = COP_PHASE_ENDED});
}

static void hear_taps(cop_node node, const char *word) {
    cop_listen(node, &(cop_listener_def){COP_EVENT_POINTER, .fn = note_event, .user = TEXT(word)});
}

TEST(a_covered_scene_exits_and_enters_again_and_a_popped_one_dies) {
    pushed(named("a"));
    cop_node b = named("b");
    cop_director_push(engine, b, NULL);
    assert_true(COP_SAME(cop_director_scene(engine), b));
    assert_log("");
    frames(1);
    assert_log("a:leaving a:exit b:enter b:arrived");
    cop_director_pop(engine, NULL);
    frames(1);
    assert_log("b:leaving b:exit b:clean a:enter a:arrived");
    assert_false(cop_node_is_alive(b));
}

TEST(a_node_leaves_the_top_scene_with_the_request_that_covers_it) {
    cop_node a = pushed(named("a"));
    cop_node button = cop_node_create(a, NULL);
    assert_true(cop_node_is_in_top_scene(a));
    assert_true(cop_node_is_in_top_scene(button));
    cop_director_push(engine, named("b"), NULL);
    assert_false(cop_node_is_in_top_scene(button));
    cop_director_pop(engine, NULL);
    assert_true(cop_node_is_in_top_scene(button));
    cop_director_pop(engine, NULL);
    assert_false(cop_node_is_in_top_scene(cop_director_notification_node(engine)));
}

TEST(a_retained_scene_can_be_pushed_again) {
    cop_node a = pushed(named("a"));
    cop_node_retain(a);
    cop_director_pop(engine, NULL);
    frames(2);
    cop_director_push(engine, a, NULL);
    frames(1);
    assert_log("a:leaving a:exit a:clean a:enter a:arrived");
}

TEST(only_the_net_change_of_a_frame_enters_and_exits) {
    pushed(named("a"));
    cop_director_push(engine, named("b"), NULL);
    cop_director_replace(engine, named("c"), &fade);
    cop_director_pop(engine, &fade);
    frames(1);
    assert_log("c:clean b:clean");
    assert_false(cop_director_is_in_transition(engine));
}

TEST(popping_goes_to_a_level_or_to_the_root) {
    pushed(named("a"));
    pushed(named("b"));
    pushed(named("c"));
    assert_true(cop_director_pop_to_level(engine, 9, NULL));
    assert_int_equal(cop_director_scene_count(engine), 4);
    cop_director_pop_to_level(engine, 2, NULL);
    frames(1);
    assert_log("c:leaving c:exit c:clean b:clean a:enter a:arrived");
    cop_director_pop_to_root(engine, NULL);
    assert_true(COP_SAME(cop_director_scene(engine), scene));
}

TEST(the_engine_quits_once_the_last_scene_has_left) {
    cop_director_pop(engine, &fade);
    step(0);
    step(0.9);
    assert_false(cop_engine_step(engine, 0.1));
}

TEST(a_transition_lasts_its_real_time_between_the_two_halves_of_each_round) {
    pushed(named("a"));
    cop_director_set_paused(engine, true);
    cop_director_replace(engine, named("b"), &fade);
    frames(60);
    assert_log("a:leaving b:enter");
    assert_true(cop_director_is_in_transition(engine));
    frames(1);
    assert_log("a:exit b:arrived a:clean");
    assert_false(cop_director_is_in_transition(engine));
}

TEST(a_request_completes_a_running_transition) {
    pushed(named("a"));
    cop_director_push(engine, named("b"), &fade);
    frames(5);
    cop_director_pop(engine, &fade);
    frames(1);
    assert_log("a:leaving b:enter a:exit b:arrived b:leaving a:enter");
}

TEST(destroying_a_scene_far_down_the_stack_leaves_a_transition_running) {
    pushed(named("a"));
    cop_director_push(engine, named("b"), &fade);
    frames(5);
    cop_node_destroy(scene);
    frames(55);
    assert_log("a:leaving b:enter");
    assert_int_equal(cop_director_scene_count(engine), 2);
    frames(1);
    assert_log("a:exit b:arrived");
}

TEST(destroying_the_top_scene_uncovers_the_one_beneath) {
    pushed(named("a"));
    cop_node_destroy(pushed(named("b")));
    frames(1);
    assert_log("b:leaving b:exit b:clean a:enter a:arrived");
}

TEST(destroying_the_arriving_scene_ends_its_transition) {
    pushed(named("a"));
    cop_node b = cop_scene_create(engine);
    cop_director_push(engine, b, &fade);
    frames(5);
    cop_node_destroy(b);
    frames(1);
    assert_log("a:leaving a:exit a:enter a:arrived");
    assert_false(cop_director_is_in_transition(engine));
}

static void add_child_on_entry(cop_node node, cop_node_event event, void *user UNUSED) {
    if (event == COP_NODE_ENTER) {
        hear_taps(watched(cop_node_create(node, NULL), "child"), "child:tap");
    }
}

TEST(rounds_pair_up_and_no_scene_takes_input_when_a_game_quits_during_a_fade) {
    hear_taps(pushed(named("a")), "a:tap");
    hear_taps(cop_engine_root(engine), "root:tap");
    cop_node c = named("c");
    cop_node_watch(c, add_child_on_entry, NULL, NULL);
    cop_director_replace(engine, named("b"), &fade);
    cop_director_replace(engine, c, &fade);
    frames(1);
    assert_log("a:leaving b:clean c:enter child:enter");
    tap();
    frames(30);
    assert_log("root:tap");
    cop_engine_quit(engine);
    assert_false(cop_engine_step(engine, FRAME));
    cop_engine_destroy(engine);
    assert_log("a:exit c:arrived child:arrived a:clean c:leaving child:leaving c:exit child:exit c:clean child:clean");
}

TEST(both_scenes_update_during_a_transition) {
    cop_node next = cop_scene_create(engine);
    cop_schedule_update(scene, &(cop_update_def){note_tick, .user = TEXT("old")});
    cop_schedule_update(next, &(cop_update_def){note_tick, .user = TEXT("new")});
    cop_director_push(engine, next, &fade);
    step(0.5);
    step(1);
    step(1);
    assert_log("old old new new");
}

TEST(an_overlay_blocks_updates_and_input_separately) {
    static const char *const expected[] = {"menu", "menu update", "menu level", "menu level update"};
    cop_node level = pushed(named("level"));
    hear_taps(level, "level");
    cop_schedule_update(level, &(cop_update_def){note_tick, .user = TEXT("update")});
    for (int i = 0; i < 4; i++) {
        hear_taps(pushed(menu("menu", (cop_overlay_def){.update_beneath = i & 1, .input_beneath = i & 2})), "menu");
        tap();
        frames(1);
        assert_log(expected[i]);
        assert_true(cop_node_is_running(level));
        cop_director_pop(engine, NULL);
        frames(1);
    }
    take_log();
    tap();
    frames(1);
    assert_log("level update");
}

TEST(an_overlay_blocks_through_the_overlays_beneath_it) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, cop_move_by(1, V(60, 0)));
    pushed(menu("hud", (cop_overlay_def){.update_beneath = true}));
    pushed(menu("pause", (cop_overlay_def){0}));
    frames(20);
    assert_vec2(cop_node_position(node), 2, 0);
}

TEST(replacing_a_named_scene_takes_its_overlays_too) {
    pushed(named("level"));
    pushed(menu("pause", (cop_overlay_def){0}));
    cop_director_replace_scene(engine, cop_director_find_scene(engine, "level"), named("next"), NULL);
    frames(1);
    assert_log("pause:leaving level:leaving pause:exit level:exit pause:clean level:clean next:enter next:arrived");
    assert_int_equal(cop_director_scene_count(engine), 2);
    assert_true(COP_IS_NULL(cop_director_find_scene(engine, "level")));

    cop_director_replace_scene(engine, scene, named("root"), &fade);
    frames(1);
    assert_log("");
}

TEST(bad_requests_are_refused_and_change_nothing) {
    assert_false(cop_director_push(engine, scene, NULL));
    assert_error("on the stack already");
    assert_false(cop_director_replace(engine, cop_node_create(scene, NULL), NULL));
    assert_error("not a scene");
    assert_false(cop_director_replace_scene(engine, cop_scene_create(engine), cop_scene_create(engine), NULL));
    assert_error("not on the stack");
    assert_false(cop_director_pop(engine, &(cop_transition_def){.duration = NAN}));
    assert_error("not finite");
    assert_false(cop_director_pop_to_level(engine, -1, NULL));
    assert_error("negative");
    cop_node forgotten = cop_scene_create(engine);
    frames(1);
    assert_false(cop_director_push(engine, forgotten, NULL));
    assert_error("autorelease pool");
    assert_int_equal(cop_director_scene_count(engine), 1);
    cop_director_pop(engine, NULL);
    assert_false(cop_director_pop(engine, NULL));
    assert_error("empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_covered_scene_exits_and_enters_again_and_a_popped_one_dies),
        CASE(a_node_leaves_the_top_scene_with_the_request_that_covers_it),
        CASE(a_retained_scene_can_be_pushed_again),
        CASE(only_the_net_change_of_a_frame_enters_and_exits),
        CASE(popping_goes_to_a_level_or_to_the_root),
        CASE(the_engine_quits_once_the_last_scene_has_left),
        CASE(a_transition_lasts_its_real_time_between_the_two_halves_of_each_round),
        CASE(a_request_completes_a_running_transition),
        CASE(destroying_a_scene_far_down_the_stack_leaves_a_transition_running),
        CASE(destroying_the_top_scene_uncovers_the_one_beneath),
        CASE(destroying_the_arriving_scene_ends_its_transition),
        CASE(rounds_pair_up_and_no_scene_takes_input_when_a_game_quits_during_a_fade),
        CASE(both_scenes_update_during_a_transition),
        CASE(an_overlay_blocks_updates_and_input_separately),
        CASE(an_overlay_blocks_through_the_overlays_beneath_it),
        CASE(replacing_a_named_scene_takes_its_overlays_too),
        CASE(bad_requests_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
