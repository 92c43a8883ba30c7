/* Starting, steering and stopping actions, also from their own callbacks. */
#include <math.h>

#include "support/support.h"

#define SAY(text) cop_call(note_call, TEXT(text))
#define RIGHT(seconds, distance) cop_move_by(seconds, V(distance, 0))
#define assert_x(node, expected) assert_near(cop_node_position(node).x, expected, 1e-3)

static cop_action running;
static cop_node victim;

static cop_node actor(void) {
    return cop_node_create(scene, NULL);
}

static cop_node walker(void) {
    cop_node node = actor();
    running = COP_RUN_ACTION(node, RIGHT(10, 100));
    return node;
}

static cop_action_def noting(const char *word) {
    return (cop_action_def){.on_finish = note_call, .user = TEXT(word), .drop = note_drop};
}

TEST(the_finish_callback_runs_at_the_end_but_not_after_a_stop) {
    cop_action_def a = noting("a");
    cop_action_def b = noting("b");
    cop_action first = cop_action_run_with(scene, &a, COP_STEPS(cop_delay(1)));
    cop_action second = cop_action_run_with(scene, &b, COP_STEPS(cop_delay(1)));
    step(0.5);
    cop_action_stop(second);
    cop_action_stop(second);
    step(0.25);
    assert_log("drop:b");
    step(0.25);
    assert_log("a drop:a");
    assert_false(cop_action_is_alive(first));
    cop_action_set_paused(first, true);
    assert_error("cop_action_set_paused");
}

TEST(a_tag_replaces_finds_and_stops_its_action) {
    cop_node node = actor();
    cop_action_def def = {.tag = 7};
    cop_action old = cop_action_run_with(node, &def, COP_STEPS(RIGHT(1, 10)));
    COP_RUN_ACTION(node, cop_delay(9));
    step(0.5);
    cop_action next = cop_action_run_with(node, &def, COP_STEPS(RIGHT(1, 100)));
    assert_false(cop_action_is_alive(old));
    assert_true(COP_SAME(cop_node_find_action(node, 7), next));
    assert_true(COP_IS_NULL(cop_node_find_action(node, 0)));
    step(0.5);
    cop_node_stop_action(node, 7);
    step(0.5);
    assert_x(node, 55);
    assert_int_equal(cop_node_action_count(node), 1);
    cop_node_stop_actions(node);
    assert_int_equal(cop_node_action_count(node), 0);
}

TEST(a_refused_action_leaves_the_one_of_its_tag_running_and_is_dropped) {
    cop_action_def def = {.tag = 1};
    cop_action old = cop_action_run_with(scene, &def, COP_STEPS(cop_delay(1)));
    def = (cop_action_def){.tag = 1, .user = TEXT("x"), .drop = note_drop};
    cop_action_run_with(scene, &def, COP_STEPS(cop_end()));
    assert_error("unbalanced");
    cop_node dead = actor();
    cop_node_destroy(dead);
    cop_action_run_with(dead, &def, COP_STEPS(cop_delay(1)));
    assert_error("destroyed");
    step(0);
    assert_log("drop:x drop:x");
    assert_true(cop_action_is_alive(old));
}

TEST(the_speed_changes_on_the_way) {
    cop_node node = walker();
    step(1);
    cop_action_set_speed(running, 3);
    step(1);
    assert_x(node, 40);
    cop_action_set_speed(running, 0);
    step(1);
    cop_action_set_speed(running, 1);
    step(1);
    step(1);
    assert_x(node, 60);
    cop_action_set_speed(running, NAN);
    assert_error("from 0 to 1000");
    assert_near(cop_action_speed(running), 1, 0);
}

TEST(every_kind_of_pause_loses_no_time_and_invents_none) {
    cop_node node = walker();
    step(1);
    cop_action_set_paused(running, true);
    assert_true(cop_action_is_paused(running));
    step(5);
    cop_action_set_paused(running, false);
    assert_false(cop_action_is_paused(running));
    step(1);
    assert_x(node, 20);
    cop_node_set_pause_mode(scene, COP_PAUSE_CHILDREN);
    step(5);
    cop_node_set_pause_mode(scene, COP_PAUSE_NONE);
    step(1);
    assert_x(node, 30);
    cop_director_set_paused(engine, true);
    step(5);
    cop_director_set_paused(engine, false);
    step(1);
    assert_x(node, 40);
    cop_director_push(engine, cop_scene_create(engine), NULL);
    step(0);
    cop_director_pop(engine, NULL);
    step(5);
    step(1);
    assert_x(node, 50);
}

TEST(a_move_goes_on_from_halfway_after_a_long_suspend) {
    cop_node node = actor();
    COP_RUN_ACTION(node, RIGHT(2, 120));
    frames(60);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_SUSPEND});
    step(30);
    step(30);
    assert_x(node, 60);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_RESUME});
    frames(1);
    assert_x(node, 61);
}

TEST(real_time_actions_ignore_the_scale_and_the_pause) {
    cop_node scaled = walker();
    cop_node real = actor();
    cop_node menu = actor();
    cop_node item = cop_node_create(menu, NULL);
    cop_action_run_with(real, &(cop_action_def){.real_time = true}, COP_STEPS(RIGHT(10, 100)));
    COP_RUN_ACTION(item, RIGHT(10, 100));
    step(1);
    cop_node_set_real_time(menu, true);
    cop_time_set_scale(engine, 0.5f);
    step(1);
    cop_director_set_paused(engine, true);
    step(1);
    assert_x(scaled, 15);
    assert_x(real, 30);
    assert_x(item, 30);
}

static void start_walking(cop_node node, void *user UNUSED) {
    COP_RUN_ACTION(node, RIGHT(10, 100));
}

TEST(an_action_started_by_an_action_first_advances_in_the_next_frame) {
    cop_node node = actor();
    COP_RUN_ACTION(node, cop_call(start_walking, NULL));
    step(1);
    assert_x(node, 0);
    step(1);
    assert_x(node, 10);
}

static void pause_running(cop_node node UNUSED, void *user UNUSED) {
    cop_action_set_paused(running, true);
}

TEST(an_action_that_pauses_itself_waits_at_that_step) {
    cop_node node = actor();
    running = COP_RUN_ACTION(node, RIGHT(1, 10), cop_call(pause_running, NULL), SAY("after"), RIGHT(1, 100));
    step(5);
    assert_x(node, 10);
    assert_log("");
    cop_action_set_paused(running, false);
    step(0.5);
    assert_x(node, 60);
    assert_log("after");
}

static void stop_running(cop_node node UNUSED, void *user UNUSED) {
    cop_action_stop(running);
    note("stopped");
}

TEST(an_action_that_stops_itself_is_dropped_after_its_callback) {
    cop_action_def def = noting("a");
    running = cop_action_run_with(scene, &def, COP_STEPS(COP_TOGETHER(cop_call(stop_running, NULL), SAY("never"))));
    step(1);
    assert_log("stopped drop:a");
}

static void destroy_victim(cop_node node UNUSED, void *user UNUSED) {
    cop_node_destroy(victim);
}

TEST(siblings_that_survive_an_action_run_once_and_the_dead_not_at_all) {
    static const char *const names[] = {"1", "2", "3", "4", "5"};
    static const char *const expected[] = {"1 3 4 5", "1 2 4 5", "1"};
    for (int round = 0; round < 3; round++) {
        cop_node parent = actor();
        victim = parent;
        for (int i = 0; i < 5; i++) {
            cop_node child = cop_node_create(parent, NULL);
            victim = round < 2 && i == round + 1 ? child : victim;
            COP_RUN_ACTION(child, RIGHT(1, 1), i == 1 ? cop_call(destroy_victim, NULL) : cop_show(), SAY(names[i]));
        }
        frames(70);
        assert_log(expected[round]);
    }
}

TEST(an_action_is_dropped_once_with_its_node_or_its_engine) {
    cop_action_def a = noting("a");
    cop_action_def b = noting("b");
    cop_node node = actor();
    cop_action_run_with(node, &a, COP_STEPS(cop_delay(1)));
    cop_action_run_with(scene, &b, COP_STEPS(cop_delay(1)));
    frames(2);
    cop_node_destroy(node);
    frames(2);
    assert_log("drop:a");
    cop_engine_destroy(engine);
    assert_log("drop:b");
}

TEST(an_action_is_dropped_once_wherever_memory_runs_out) {
    static const cop_vec2 points[] = {{0, 0}, {1, 1}};
    cop_action_def def = {.user = TEXT("a"), .drop = note_drop};
    int failures = 0;
    for (bool made = false; !made;) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failures + 1;
        made = !COP_IS_NULL(cop_action_run_with(scene, &def, COP_STEPS(cop_catmull_rom_by(1, points, 2), cop_hide())));
        memory.failing_request = 0;
        if (!made) {
            assert_error("memory");
            failures++;
        }
        step(2);
        assert_log("drop:a");
    }
    assert_true(failures > 0);
}

TEST(a_new_step_takes_over_from_where_the_node_was_last_drawn) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, cop_move_to(1, V(100, 0)));
    COP_RUN_ACTION(node, cop_scale_to(1, V(5, 5)));
    step(0.25);
    COP_RUN_ACTION(node, COP_TOGETHER(cop_move_to(1, V(25, 100)), cop_scale_to(1, V(0, 2))));
    step(0.5);
    assert_vec2(cop_node_position(node), 25, 50);
    assert_vec2(cop_node_scale(node), 1, 2);
}

TEST(of_two_steps_that_start_together_only_the_later_moves_the_node) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, cop_move_to(1, V(100, 0)));
    COP_RUN_ACTION(node, cop_move_to(1, V(0, 100)));
    step(0.5);
    assert_vec2(cop_node_position(node), 0, 50);
}

TEST(the_later_action_wins_though_the_earlier_opens_with_a_call) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, cop_call(note_call, TEXT("first")), cop_move_to(1, V(100, 0)));
    COP_RUN_ACTION(node, cop_move_to(1, V(0, 100)));
    step(0.5);
    step(0.5);
    assert_log("first");
    assert_vec2(cop_node_position(node), 0, 100);
}

TEST(there_and_back_returns_from_a_clamped_tint) {
    for (int laps = 1; laps <= 3; laps++) {
        cop_node node = cop_node_create(scene, &(cop_node_def){.tint = {200, 30, 100, 255}});
        COP_RUN_ACTION(node, COP_THERE_AND_BACK(COP_REPEAT(laps, cop_tint_by(1, 100, -100, 20))));
        step(laps);
        assert_memory_equal(((cop_color[]){cop_node_tint(node)}),
                            ((uint8_t[]){255, 0, (uint8_t)(100 + 20 * laps), 255}), 4);
        step(laps);
        assert_memory_equal(((cop_color[]){cop_node_tint(node)}), ((uint8_t[]){200, 30, 100, 255}), 4);
    }
}

TEST(there_and_back_returns_from_a_reversed_fade) {
    cop_node node = cop_node_create(scene, NULL);
    cop_node_set_opacity(node, 0.6f);
    COP_RUN_ACTION(node, COP_THERE_AND_BACK(COP_REVERSE(cop_fade_in(1))));
    step(1);
    assert_near(cop_node_opacity(node), 0, 1e-6);
    step(1);
    assert_near(cop_node_opacity(node), 0.6, 1e-6);
}

TEST(the_tagged_macro_replaces_only_the_action_of_its_tag) {
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_TAGGED(node, 1, cop_move_by(1, V(100, 0)));
    COP_RUN_TAGGED(node, 2, cop_move_by(1, V(0, 10)));
    cop_action last = COP_RUN_TAGGED(node, 1, cop_move_by(0.5f, V(1, 0)), cop_move_by(0.5f, V(2, 0)));
    assert_true(COP_SAME(cop_node_find_action(node, 1), last));
    step(1);
    assert_vec2(cop_node_position(node), 3, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_finish_callback_runs_at_the_end_but_not_after_a_stop),
        CASE(a_tag_replaces_finds_and_stops_its_action),
        CASE(a_refused_action_leaves_the_one_of_its_tag_running_and_is_dropped),
        CASE(the_speed_changes_on_the_way),
        CASE(every_kind_of_pause_loses_no_time_and_invents_none),
        CASE(a_move_goes_on_from_halfway_after_a_long_suspend),
        CASE(real_time_actions_ignore_the_scale_and_the_pause),
        CASE(an_action_started_by_an_action_first_advances_in_the_next_frame),
        CASE(an_action_that_pauses_itself_waits_at_that_step),
        CASE(an_action_that_stops_itself_is_dropped_after_its_callback),
        CASE(siblings_that_survive_an_action_run_once_and_the_dead_not_at_all),
        CASE(an_action_is_dropped_once_with_its_node_or_its_engine),
        CASE(an_action_is_dropped_once_wherever_memory_runs_out),
        CASE(a_new_step_takes_over_from_where_the_node_was_last_drawn),
        CASE(of_two_steps_that_start_together_only_the_later_moves_the_node),
        CASE(the_later_action_wins_though_the_earlier_opens_with_a_call),
        CASE(there_and_back_returns_from_a_clamped_tint),
        CASE(there_and_back_returns_from_a_reversed_fade),
        CASE(the_tagged_macro_replaces_only_the_action_of_its_tag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
