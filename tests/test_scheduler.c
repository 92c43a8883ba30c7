/* Updates, timers, posted functions, the time scale and pausing. */
#include <math.h>

#include "support/support.h"

static cop_task task;
static cop_node victim;

static cop_task update(cop_node owner, const char *word, int32_t priority) {
    return cop_schedule_update(owner, &(cop_update_def){note_tick, TEXT(word), .priority = priority});
}

static void count(cop_node node UNUSED, float seconds UNUSED, void *user) {
    ++*(int *)user;
}

static void note_seconds(cop_node node UNUSED, float seconds, void *user) {
    note("%s%g", (const char *)user, (double)seconds);
}

TEST(a_frame_runs_its_parts_in_order) {
    cop_listen(scene, &(cop_listener_def){COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("drawn")});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_AFTER_VISIT, .fn = note_event, .user = TEXT("visited")});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_AFTER_UPDATE, .fn = note_event, .user = TEXT("updated")});
    cop_engine_post(engine, note_post, TEXT("post"), NULL);
    cop_schedule_timer(scene, &(cop_timer_def){note_tick, .user = TEXT("timer")});
    update(scene, "update", -100);
    COP_RUN_ACTION(scene, cop_call(note_call, TEXT("action")));
    cop_schedule_fixed_update(scene, &(cop_update_def){note_tick, .user = TEXT("fixed")});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_KEY, .fn = note_event, .user = TEXT("key")});
    cop_input_inject(engine, &(cop_event){COP_EVENT_KEY, .key.code = COP_KEY_A});
    frames(1);
    assert_log("key fixed action update timer post updated visited drawn");
    cop_node_destroy(scene);
}

TEST(updates_run_by_priority_and_then_by_registration) {
    update(scene, "c", 5);
    cop_task a = update(scene, "a", 0);
    update(scene, "b", 0);
    update(scene, "first", INT32_MIN);
    update(scene, "last", INT32_MAX);
    frames(1);
    assert_log("first a b c last");
    cop_task_set_priority(a, 5);
    frames(1);
    assert_log("first b c a last");
}

static void add_update(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_task_cancel(task);
    update(node, "added", 9);
    cop_schedule_timer(node, &(cop_timer_def){note_tick, .user = TEXT("timer")});
}

TEST(a_task_added_by_a_task_first_runs_in_the_next_frame) {
    task = cop_schedule_update(scene, &(cop_update_def){.fn = add_update});
    frames(1);
    assert_log("");
    frames(1);
    assert_log("added timer");
}

static void destroy_victim(cop_node node, float seconds, void *user) {
    note_tick(node, seconds, user);
    cop_node_destroy(victim);
}

TEST(siblings_that_survive_an_update_run_once_and_the_dead_not_at_all) {
    static const char *const names[] = {"1", "2", "3", "4", "5"};
    static const char *const expected[] = {"1 2 3 4 5 1 3 4 5", "1 2 4 5 1 2 4 5", "1 2"};
    for (int round = 0; round < 3; round++) {
        cop_node parent = cop_node_create(scene, NULL);
        victim = parent;
        for (int i = 0; i < 5; i++) {
            cop_node child = cop_node_create(parent, NULL);
            victim = round < 2 && i == round + 1 ? child : victim;
            cop_schedule_update(child, &(cop_update_def){i == 1 ? destroy_victim : note_tick, .user = TEXT(names[i])});
        }
        frames(2);
        assert_log(expected[round]);
        cop_node_destroy(parent);
    }
}

TEST(a_timer_keeps_its_rate_at_any_frame_rate) {
    const int rates[] = {3, 30, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        int calls = 0;
        task = cop_schedule_timer(scene, &(cop_timer_def){count, &calls, .interval = 0.125f});
        for (int frame = 0; frame < 60 * rates[i]; frame++) {
            step(1.0 / rates[i]);
        }
        assert_int_equal(calls, 480);
        cop_task_cancel(task);
    }
}

static void again_until_ten(cop_node node, float seconds UNUSED, void *user) {
    assert_false(cop_task_is_alive(task));
    if (++*(int *)user < 10) {
        task = cop_schedule_timer(node, &(cop_timer_def){again_until_ten, user, .delay = 0.1f, .times = 1});
    }
}

TEST(a_one_shot_timer_can_schedule_itself_again) {
    int calls = 0;
    task = cop_schedule_timer(scene, &(cop_timer_def){again_until_ten, &calls, .delay = 0.1f, .times = 1});
    frames(59);
    assert_int_equal(calls, 9);
    frames(200);
    assert_int_equal(calls, 10);
}

TEST(a_timer_waits_its_delay_and_then_its_interval) {
    cop_schedule_timer(scene,
                       &(cop_timer_def){note_seconds, TEXT(""), note_drop, .interval = 0.5f, .delay = 2, .times = 4});
    step(1.9);
    assert_log("");
    step(0.7);
    assert_log("2 0.5");
    step(10);
    assert_log("0.5 0.5 drop:");
}

TEST(a_timer_catches_up_by_a_thousand_calls_at_most) {
    int calls = 0;
    cop_schedule_timer(scene, &(cop_timer_def){count, &calls, .interval = 0.001f});
    step(5);
    assert_int_equal(calls, 1000);
    step(0.002);
    assert_int_equal(calls, 1002);
}

static void cancel_task(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    cop_task_cancel(task);
    note("cancelled");
}

TEST(a_timer_that_cancels_itself_stops_catching_up_and_is_dropped_afterwards) {
    task = cop_schedule_timer(scene, &(cop_timer_def){cancel_task, TEXT("t"), note_drop, .interval = 0.1f});
    step(1);
    assert_log("cancelled drop:t");
}

TEST(the_time_scale_and_the_pause_spare_what_is_real_time) {
    cop_node menu = cop_node_create(scene, NULL);
    cop_node_set_real_time(menu, true);
    cop_schedule_update(scene, &(cop_update_def){note_seconds, .user = TEXT("game")});
    cop_schedule_update(scene, &(cop_update_def){note_seconds, TEXT("real"), .real_time = true});
    cop_schedule_timer(cop_node_create(menu, NULL), &(cop_timer_def){note_seconds, .user = TEXT("menu")});
    cop_time_set_scale(engine, 0.25f);
    step(2);
    assert_log("game0.5 real2 menu2");
    cop_director_set_paused(engine, true);
    cop_listen(scene, &(cop_listener_def){COP_EVENT_AFTER_UPDATE, .fn = note_event, .user = TEXT("updated")});
    cop_engine_post(engine, note_post, TEXT("post"), NULL);
    step(1);
    assert_log("real1 menu1 post");
    assert_near(cop_time_now(engine), 0.5, 0);
    assert_near(cop_time_real(engine), 3, 0);
}

TEST(a_node_pauses_itself_its_children_or_both) {
    static const char *const expected[] = {[COP_PAUSE_NONE] = "parent child", "", "parent", "child"};
    cop_node parent = cop_node_create(scene, NULL);
    update(parent, "parent", 0);
    update(cop_node_create(cop_node_create(parent, NULL), NULL), "child", 0);
    for (int pause = COP_PAUSE_NONE; pause <= COP_PAUSE_SELF; pause++) {
        cop_node_set_pause_mode(parent, (cop_pause_mode)pause);
        frames(1);
        assert_log(expected[pause]);
    }
}

TEST(a_paused_timer_keeps_the_time_that_it_has_waited) {
    task = cop_schedule_timer(scene, &(cop_timer_def){note_tick, TEXT("due"), .interval = 1});
    step(0.75);
    cop_task_set_paused(task, true);
    assert_true(cop_task_is_paused(task));
    step(10);
    cop_task_set_paused(task, false);
    assert_false(cop_task_is_paused(task));
    step(0.2);
    assert_log("");
    step(0.05);
    assert_log("due");
}

static void start_again(cop_engine from, void *user UNUSED) {
    cop_director_set_stopped(from, false);
    cop_engine_post(from, note_post, TEXT("second"), note_drop);
}

TEST(a_stopped_director_runs_only_posted_functions) {
    update(scene, "update", 0);
    uint64_t before = cop_engine_stats(engine).frames;
    cop_director_set_stopped(engine, true);
    frames(3);
    cop_engine_post(engine, note_post, TEXT("first"), NULL);
    cop_engine_post(engine, start_again, NULL, NULL);
    frames(1);
    assert_log("first");
    assert_int_equal(cop_engine_stats(engine).frames, before);
    frames(1);
    assert_log("update second drop:second");
}

TEST(a_refused_task_is_dropped_once) {
    cop_schedule_update(scene, &(cop_update_def){NULL, TEXT("a"), .drop = note_drop});
    assert_error("fn is null");
    cop_schedule_fixed_update(scene, &(cop_update_def){note_tick, TEXT("b"), note_drop, .real_time = true});
    assert_error("real-time");
    cop_schedule_timer(scene, &(cop_timer_def){note_tick, TEXT("c"), note_drop, .interval = NAN});
    assert_error("not finite");
    cop_node dead = cop_node_create(scene, NULL);
    cop_node_destroy(dead);
    cop_schedule_timer(dead, &(cop_timer_def){note_tick, TEXT("d"), .drop = note_drop});
    assert_error("destroyed");
    frames(2);
    assert_log("drop:a drop:b drop:c drop:d");
}

TEST(a_task_is_dropped_once_however_it_ends) {
    cop_node nodes[3];
    static const char *const names[] = {"cancelled", "destroyed", "left"};
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        nodes[i] = cop_node_create(scene, NULL);
        cop_schedule_timer(nodes[i], &(cop_timer_def){note_tick, TEXT(names[i]), note_drop, .interval = 9});
    }
    cop_node_cancel_tasks(nodes[0]);
    frames(1);
    cop_node_destroy(nodes[1]);
    frames(1);
    cop_engine_destroy(engine);
    assert_log("drop:cancelled drop:destroyed drop:left");
}

TEST(a_bad_time_scale_is_refused) {
    const float bad[] = {-1, NAN, 1001};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        cop_time_set_scale(engine, bad[i]);
        assert_error("from 0 to 1000");
    }
    assert_near(cop_time_scale(engine), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_frame_runs_its_parts_in_order),
        CASE(updates_run_by_priority_and_then_by_registration),
        CASE(a_task_added_by_a_task_first_runs_in_the_next_frame),
        CASE(siblings_that_survive_an_update_run_once_and_the_dead_not_at_all),
        CASE(a_timer_keeps_its_rate_at_any_frame_rate),
        CASE(a_one_shot_timer_can_schedule_itself_again),
        CASE(a_timer_waits_its_delay_and_then_its_interval),
        CASE(a_timer_catches_up_by_a_thousand_calls_at_most),
        CASE(a_timer_that_cancels_itself_stops_catching_up_and_is_dropped_afterwards),
        CASE(the_time_scale_and_the_pause_spare_what_is_real_time),
        CASE(a_node_pauses_itself_its_children_or_both),
        CASE(a_paused_timer_keeps_the_time_that_it_has_waited),
        CASE(a_stopped_director_runs_only_posted_functions),
        CASE(a_refused_task_is_dropped_once),
        CASE(a_task_is_dropped_once_however_it_ends),
        CASE(a_bad_time_scale_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
