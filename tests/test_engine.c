/* An engine's launch, lifecycle, frame and end. */
#include <math.h>

#include "support/picture.h"

static void note_lifecycle(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    static const char *const names[] = {"create", "start",   "surface", "size",   "blur",
                                        "focus",  "suspend", "resume",  "destroy"};
    note("%s", names[event->lifecycle]);
}

static void note_change(cop_node node, cop_node_event event, void *user UNUSED) {
    static const char *const names[] = {"enter", "finished", "began", "exit", "cleanup"};
    note("%s.%s", cop_node_name(node), names[event]);
}

static void start_listening(cop_engine started, void *user UNUSED) {
    note("on_start");
    cop_listen(cop_engine_root(started), &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = note_lifecycle});
}

static void note_stop(cop_engine stopping, void *user UNUSED) {
    note("on_stop:%u", (unsigned)cop_engine_stats(stopping).nodes);
}

static void inject(cop_lifecycle change) {
    assert_true(cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = change}));
}

static void note_drawing(cop_node node, cop_canvas canvas UNUSED, void *user) {
    note_call(node, user);
}

TEST(the_lifecycle_runs_in_order_and_passes_on_only_real_changes) {
    restart((cop_engine_def){.on_start = start_listening, .on_stop = note_stop});
    assert_log("on_start create start surface size");
    inject(COP_LIFECYCLE_RESUME);
    inject(COP_LIFECYCLE_FOCUS_LOST);
    inject(COP_LIFECYCLE_FOCUS_LOST);
    inject(COP_LIFECYCLE_SUSPEND);
    frames(3);
    assert_log("blur suspend");
    assert_false(cop_window_has_focus(engine));
    assert_int_equal(cop_engine_stats(engine).frames, 1);
    inject(COP_LIFECYCLE_RESUME);
    inject(COP_LIFECYCLE_FOCUS_GAINED);
    cop_window_set_size(engine, V(100, 50));
    cop_window_set_fullscreen(engine, true);
    frames(2);
    assert_log("resume focus size");
    assert_vec2(cop_window_pixel_size(engine), 100, 50);
    assert_true(cop_window_is_fullscreen(engine));
    cop_engine_destroy(engine);
    assert_log("destroy on_stop:1");
}

TEST(a_frame_runs_in_its_stated_order) {
    static const cop_node_kind kind = {.draw = note_drawing};
    cop_node root = cop_engine_root(engine);
    cop_node next = cop_overlay_create(engine, NULL);
    cop_node orphan = cop_node_create(cop_autorelease_pool(engine), &(cop_node_def){.name = "orphan"});
    cop_node_set_name(next, "next");
    cop_node_watch(next, note_change, NULL, NULL);
    cop_node_watch(orphan, note_change, TEXT("orphan"), note_drop);
    cop_director_push(engine, next, NULL);
    cop_listen(root, &(cop_listener_def){.type = COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("after-draw")});
    cop_node_create_custom(cop_director_notification_node(engine), NULL, &kind, TEXT("notification"), NULL);
    cop_listen(root, &(cop_listener_def){.type = COP_EVENT_AFTER_VISIT, .fn = note_event, .user = TEXT("after-visit")});
    cop_node_create_custom(next, NULL, &kind, TEXT("walk"), NULL);
    cop_schedule_draw(root, &(cop_draw_handler_def){.fn = note_drawing, .user = TEXT("handler")});
    cop_listen(root,
               &(cop_listener_def){.type = COP_EVENT_AFTER_UPDATE, .fn = note_event, .user = TEXT("after-update")});
    cop_engine_post(engine, note_post, TEXT("post"), NULL);
    cop_schedule_timer(root, &(cop_timer_def){.fn = note_tick, .user = TEXT("timer")});
    cop_schedule_update(root, &(cop_update_def){.fn = note_tick, .user = TEXT("update")});
    COP_RUN_ACTION(root, cop_call(note_call, TEXT("action")));
    cop_schedule_fixed_update(root, &(cop_update_def){.fn = note_tick, .user = TEXT("fixed")});
    cop_listen(root, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = note_event, .user = TEXT("key")});
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .key.code = COP_KEY_A});
    frames(1);
    assert_log("key fixed action update timer post after-update next.enter next.finished handler walk after-visit "
               "notification after-draw orphan.cleanup drop:orphan");
}

static void start_again(cop_engine stopped, void *user UNUSED) {
    cop_director_set_stopped(stopped, false);
}

TEST(a_stopped_engine_has_no_frames_until_a_post_starts_it) {
    cop_schedule_update(scene, &(cop_update_def){.fn = note_tick, .user = TEXT("update"), .real_time = true});
    cop_director_set_stopped(engine, true);
    frames(3);
    cop_engine_post(engine, start_again, NULL, NULL);
    frames(1);
    assert_log("");
    assert_int_equal(cop_engine_stats(engine).frames, 1);
    assert_near(cop_time_now(engine), 0, 0);
    frames(1);
    assert_log("update");
}

static void quit_now(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_engine_quit(cop_node_engine(node));
}

TEST(quitting_finishes_the_frame_and_the_purge_ends_everything_once) {
    cop_node covered = scene;
    cop_node top = cop_scene_create(engine);
    cop_node_set_name(covered, "covered");
    cop_node_set_name(top, "top");
    cop_node_watch(covered, note_change, NULL, NULL);
    cop_node_watch(top, note_change, NULL, NULL);
    cop_director_push(engine, top, NULL);
    frames(1);
    take_log();
    cop_schedule_update(top, &(cop_update_def){.fn = quit_now});
    cop_schedule_timer(top, &(cop_timer_def){.fn = note_tick, .user = TEXT("timer"), .drop = note_drop});
    assert_false(cop_engine_step(engine, FRAME));
    assert_false(cop_engine_step(engine, FRAME));
    assert_log("timer");
    cop_engine_post(engine, note_post, TEXT("post"), note_drop);
    cop_engine_destroy(engine);
    assert_log("top.began top.exit top.cleanup covered.cleanup drop:post drop:timer");
}

static void start_next_level(cop_node level, cop_node_event event, void *user UNUSED) {
    if (event == COP_NODE_CLEANUP) {
        cop_node next = cop_scene_create(engine);
        cop_node_watch(next, start_next_level, NULL, NULL);
        bool pushed = cop_director_push(engine, next, NULL);
        cop_node_set_visible(cop_director_notification_node(engine), cop_node_is_alive(level));
        assert_int_equal(pushed, !cop_engine_is_quitting(engine));
    }
}

static void read_root_state(void *user UNUSED) {
    note("%s", (const char *)cop_node_state(cop_engine_root(engine)));
}

TEST(the_purge_ends_though_callbacks_make_scenes_and_keeps_the_engines_nodes_for_last) {
    *(char *)cop_node_add_state(cop_engine_root(engine), 2, NULL) = 'x';
    cop_node_watch(scene, start_next_level, NULL, read_root_state);
    cop_engine_destroy(engine);
    assert_log("x");
}

TEST(a_long_step_of_an_action_does_not_swallow_the_short_ones_after_it) {
    COP_RUN_ACTION(scene, cop_delay(36000), cop_call(note_call, TEXT("a")), cop_delay(0.02f),
                   cop_call(note_call, TEXT("b")));
    step(36000);
    assert_log("a");
}

static void fail_to_start(cop_engine started, void *user UNUSED) {
    cop_schedule_update(cop_engine_root(started),
                        &(cop_update_def){.fn = note_tick, .user = TEXT("update"), .drop = note_drop});
    cop_engine_fail(started, "no level %s");
}

TEST(a_launch_can_fail) {
    restart_bare((cop_engine_def){.on_start = fail_to_start, .on_stop = note_stop});
    assert_true(COP_IS_NULL(engine));
    assert_error("no level %s");
    assert_log("on_stop:0 drop:update");
    restart_bare((cop_engine_def){.window_size = {100, -1}, .on_start = start_listening});
    assert_true(COP_IS_NULL(engine));
    assert_error("each side of window_size");
    restart_bare((cop_engine_def){.fixed_rate = NAN});
    assert_error("fixed_rate");
    assert_log("");
}

static void misbehave(cop_node node, float seconds UNUSED, void *user UNUSED) {
    assert_false(cop_engine_step(engine, FRAME));
    cop_engine_destroy(engine);
    assert_true(cop_node_is_alive(node));
}

TEST(a_callback_cannot_step_and_its_destroy_waits_for_the_step) {
    cop_schedule_update(scene, &(cop_update_def){.fn = misbehave});
    assert_false(cop_engine_step(engine, FRAME));
    assert_error("not for a callback");
    assert_false(cop_engine_is_alive(engine));
}

TEST(a_hosts_step_is_used_as_it_is_unless_it_makes_no_sense) {
    step(60);
    assert_near(cop_time_now(engine), 60, 0);
    assert_false(cop_engine_step(engine, -1));
    assert_false(cop_engine_step(engine, NAN));
    assert_int_equal(take_errors(), 2);
    step(0);
}

TEST(strict_ends_the_run_at_the_first_error) {
    restart((cop_engine_def){.strict = true});
    cop_node_set_rotation(scene, NAN);
    assert_error("rotation");
    assert_false(cop_engine_step(engine, FRAME));
    assert_int_equal(cop_engine_stats(engine).errors, 1);
}

static void destroy_scene_on_error(cop_engine from UNUSED, const char *message UNUSED, void *user UNUSED) {
    note("error");
    cop_node_destroy(scene);
}

TEST(the_error_callback_may_destroy_what_the_failing_call_was_given) {
    restart((cop_engine_def){.on_error = destroy_scene_on_error});
    assert_true(COP_IS_NULL(cop_sprite_create(scene, &(cop_sprite_def){.image = "missing.png"})));
    assert_log("error error");
}

static uint64_t hash_with_sprite_at(float x) {
    restart((cop_engine_def){.hash_draws = true});
    cop_texture texture = solid_texture(4, 4, RED);
    for (int i = 0; i < 100; i++) {
        cop_sprite_create(scene, &(cop_sprite_def){.texture = texture, .position = {i == 57 ? x : 9, 9}});
    }
    frames(3);
    return cop_engine_stats(engine).draw_hash;
}

TEST(one_sprite_moved_by_a_pixel_changes_the_hash) {
    uint64_t first = hash_with_sprite_at(100);
    assert_int_equal(hash_with_sprite_at(100), first);
    assert_int_not_equal(hash_with_sprite_at(101), first);
}

static int count_draws(int count) {
    int drawn = 0;
    for (int i = 0; i < count; i++) {
        frames(1);
        drawn += take_log()[0] != '\0';
    }
    return drawn;
}

TEST(an_idle_engine_draws_only_when_something_changes) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node group = cop_node_create(scene, NULL);
    cop_node box = cop_rectangle_create(group, &(cop_rectangle_def){.size = {8, 8}, .tint = RED});
    cop_node label = cop_label_create(group, &(cop_label_def){.text = "a", .position = {40, 40}});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("drawn")});
    assert_int_equal(count_draws(30), 1);
    snap();
    assert_pixel(1, 1, RED);
    cop_label_set_text(label, "a");
    assert_int_equal(count_draws(5), 0);
    cop_label_set_text(label, "b");
    assert_int_equal(count_draws(5), 1);
    COP_RUN_ACTION(box, cop_delay(0.5f), cop_move_by(0.5f, V(20, 0)));
    assert_in_range(count_draws(90), 30, 31);
    cop_node_destroy(box);
    assert_int_equal(count_draws(5), 1);
    cop_director_set_background(engine, BLUE);
    snap();
    assert_pixel(20, 1, BLUE);
}

TEST(getters_give_back_what_was_set) {
    int mine = 0;
    restart((cop_engine_def){.user = &mine});
    cop_node node = cop_node_create(scene, &(cop_node_def){.z = -7});
    cop_texture texture = solid_texture(1, 1, RED);
    cop_node_set_real_time(node, true);
    cop_director_set_stopped(engine, true);
    assert_ptr_equal(cop_engine_user(engine), &mine);
    assert_int_equal(cop_node_z(node), -7);
    assert_true(cop_node_is_real_time(node) && !cop_node_is_real_time(scene));
    assert_true(cop_director_is_stopped(engine));
    assert_near(cop_window_density(engine), 1, 0);
    assert_true(cop_vec2_distance(cop_window_size(engine), cop_window_pixel_size(engine)) == 0);
    assert_int_equal(cop_version(), COP_VERSION);
    assert_true(cop_texture_is_alive(texture));
    cop_texture_release(texture);
    assert_false(cop_texture_is_alive(texture));
}

TEST(the_statistics_can_be_shown_and_hidden_while_running) {
    restart_drawing((cop_engine_def){.background = WHITE});
    cop_director_set_stats_visible(engine, true);
    snap();
    assert_pixel(1, 62, RGB(79, 79, 79));
    cop_director_set_stats_visible(engine, false);
    snap();
    assert_pixel(1, 62, WHITE);
}

TEST(a_process_has_room_for_255_engines) {
    cop_engine others[255];
    for (int i = 0; i < 255; i++) {
        others[i] = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE});
        assert_int_equal(COP_IS_NULL(others[i]), i == 254);
    }
    for (int i = 0; i < 255; i++) {
        cop_engine_destroy(others[i]);
    }
}

TEST(an_error_of_the_games_own_is_reported_as_it_is_and_counted) {
    cop_engine_report_error(engine, "100%s wrong");
    assert_error("100%s wrong");
    assert_string_equal(cop_engine_last_error(engine), "100%s wrong");
    assert_int_equal(cop_engine_stats(engine).errors, 1);
    cop_engine_report_error(engine, "");
    assert_error("no reason was given");
    cop_engine_report_error(engine, NULL);
    assert_error("no reason was given");
}

static const char *place_in_script(void *user) {
    return *(const char **)user;
}

TEST(a_scripts_place_is_put_before_each_error_while_there_is_one) {
    static const char *place = "main.lua:12";
    restart((cop_engine_def){.script_place = place_in_script, .user = (void *)&place});
    cop_node_release(scene);
    assert_error("main.lua:12: cop_node_release: the node is not retained");
    cop_engine_report_error(engine, "no door");
    assert_string_equal(cop_engine_last_error(engine), "main.lua:12: no door");
    place = NULL;
    cop_engine_report_error(engine, "no key");
    assert_string_equal(cop_engine_last_error(engine), "no key");
    assert_int_equal(take_errors(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_lifecycle_runs_in_order_and_passes_on_only_real_changes),
        CASE(a_frame_runs_in_its_stated_order),
        CASE(a_stopped_engine_has_no_frames_until_a_post_starts_it),
        CASE(quitting_finishes_the_frame_and_the_purge_ends_everything_once),
        CASE(the_purge_ends_though_callbacks_make_scenes_and_keeps_the_engines_nodes_for_last),
        CASE(a_long_step_of_an_action_does_not_swallow_the_short_ones_after_it),
        CASE(a_launch_can_fail),
        CASE(a_callback_cannot_step_and_its_destroy_waits_for_the_step),
        CASE(a_hosts_step_is_used_as_it_is_unless_it_makes_no_sense),
        CASE(strict_ends_the_run_at_the_first_error),
        CASE(the_error_callback_may_destroy_what_the_failing_call_was_given),
        CASE(one_sprite_moved_by_a_pixel_changes_the_hash),
        CASE(an_idle_engine_draws_only_when_something_changes),
        CASE(getters_give_back_what_was_set),
        CASE(the_statistics_can_be_shown_and_hidden_while_running),
        CASE(an_error_of_the_games_own_is_reported_as_it_is_and_counted),
        CASE(a_scripts_place_is_put_before_each_error_while_there_is_one),
        CASE(a_process_has_room_for_255_engines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
