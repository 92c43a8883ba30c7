/* A press of Back while a transition runs. */
#include "support/widgets.h"

#define FADE (&(cop_transition_def){.duration = 0.5f})
enum { FADE_FRAMES = 30 };

static void leave(cop_node menu, void *user) {
    note("cancel:%s", (const char *)user);
    cop_director_pop(cop_node_engine(menu), FADE);
}

static void add_menu(cop_node parent, const char *name) {
    static const cop_menu_item items[] = {{.text = "Item"}};
    cop_menu_create(parent, &(cop_menu_def){items, COUNT_OF(items), .on_cancel = leave, .user = TEXT(name)});
}

/* Its fade has just begun. */
static cop_node push_scene(const char *menu) {
    cop_node made = cop_scene_create(engine);
    if (menu) {
        add_menu(made, menu);
    }
    cop_director_push(engine, made, FADE);
    frames(1);
    return made;
}

static void note_phase(cop_node owner UNUSED, const cop_event *event, void *user) {
    note("%s:%s", (const char *)user, event->phase == COP_PHASE_BEGAN ? "down" : "up");
}

static void hear(cop_node owner, const char *name) {
    cop_listen(owner, &(cop_listener_def){COP_EVENT_KEY, .fn = note_phase, TEXT(name)});
    cop_listen(owner, &(cop_listener_def){COP_EVENT_GAMEPAD_BUTTON, .fn = note_phase, TEXT(name)});
}

static void on_root_key(cop_event_fn fn) {
    cop_listen(cop_engine_root(engine), &(cop_listener_def){COP_EVENT_KEY, .fn = fn});
}

TEST(the_transition_plays_out_and_then_one_press_cancels_the_new_menu) {
    for (int way = 0; way < 3; way++) {
        push_scene("first");
        push_scene("second");
        for (int i = 0; i < 2; i++) {
            way == 0 ? hit_key(COP_KEY_ESCAPE) : hit_button(way == 1 ? COP_GAMEPAD_EAST : COP_GAMEPAD_BACK);
        }
        frames(FADE_FRAMES - 5);
        assert_true(cop_director_is_in_transition(engine));
        assert_log("");
        frames(3 * FADE_FRAMES);
        assert_log("cancel:second");
    }
}

TEST(the_new_scene_hears_it_late_the_root_at_once_and_the_old_scene_never) {
    hear(scene, "old");
    hear(cop_engine_root(engine), "root");
    for (int pad = 0; pad < 2; pad++) {
        hear(push_scene(NULL), "new");
        pad ? hit_button(COP_GAMEPAD_BACK) : hit_key(COP_KEY_ESCAPE);
        assert_log("root:down root:up");
        frames(2 * FADE_FRAMES);
        assert_log("new:down new:up");
    }
}

TEST(east_and_other_presses_never_reach_the_games_listeners_late) {
    hear(push_scene(NULL), "new");
    hit_button(COP_GAMEPAD_EAST);
    hit_button(COP_GAMEPAD_SOUTH);
    hit_key(COP_KEY_SPACE);
    frames(2 * FADE_FRAMES);
    assert_log("");
}

TEST(polled_state_and_controls_have_it_only_when_it_is_made) {
    cop_control_define(engine, &(cop_control_def){.name = "pause", .keys = {COP_KEY_ESCAPE}});
    cop_control_listen(push_scene(NULL), &(cop_control_listener_def){"pause", note_call, .user = TEXT("late")});
    send_key(COP_KEY_ESCAPE, COP_PHASE_BEGAN, 0);
    assert_true(cop_control_is_down(engine, "pause"));
    send_key(COP_KEY_ESCAPE, COP_PHASE_ENDED, 0);
    for (int i = 0; i < 2 * FADE_FRAMES; i++) {
        frames(1);
        assert_false(cop_key_was_pressed(engine, COP_KEY_ESCAPE) || cop_control_was_pressed(engine, "pause"));
    }
    assert_log("");
}

TEST(a_key_that_is_still_held_is_released_only_once) {
    hear(push_scene(NULL), "new");
    send_key(COP_KEY_ESCAPE, COP_PHASE_BEGAN, 0);
    frames(2 * FADE_FRAMES);
    assert_log("new:down");
    send_key(COP_KEY_ESCAPE, COP_PHASE_ENDED, 0);
    assert_log("new:up");
}

TEST(a_key_held_from_before_is_not_kept) {
    send_key(COP_KEY_ESCAPE, COP_PHASE_BEGAN, 0);
    push_scene("menu");
    send_key(COP_KEY_ESCAPE, COP_PHASE_CHANGED, 0);
    frames(2 * FADE_FRAMES);
    assert_log("");
}

TEST(a_press_in_any_frame_around_the_end_leaves_one_menu) {
    for (int wait = FADE_FRAMES - 6; wait <= FADE_FRAMES - 2; wait++) {
        cop_node first = push_scene("first");
        push_scene("second");
        hit_key(COP_KEY_ESCAPE);
        frames(wait);
        hit_key(COP_KEY_ESCAPE);
        frames(3 * FADE_FRAMES);
        assert_log("cancel:second");
        assert_true(COP_SAME(cop_director_scene(engine), first));
    }
}

TEST(a_new_request_drops_it) {
    push_scene("first");
    hit_key(COP_KEY_ESCAPE);
    push_scene("second");
    frames(2 * FADE_FRAMES);
    assert_log("");
}

static void stop_event(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    cop_event_stop(event);
}

TEST(a_press_that_was_stopped_is_not_kept) {
    on_root_key(stop_event);
    push_scene("menu");
    hit_key(COP_KEY_ESCAPE);
    frames(2 * FADE_FRAMES);
    assert_log("");
}

static void open_menu(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    if (event->phase == COP_PHASE_BEGAN) {
        add_menu(cop_director_scene(engine), "opened");
    }
}

TEST(it_does_not_cancel_the_menu_that_it_has_opened) {
    on_root_key(open_menu);
    push_scene(NULL);
    hit_key(COP_KEY_ESCAPE);
    frames(2 * FADE_FRAMES);
    assert_log("");
    hit_button(COP_GAMEPAD_EAST);
    assert_log("cancel:opened");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_transition_plays_out_and_then_one_press_cancels_the_new_menu),
        CASE(the_new_scene_hears_it_late_the_root_at_once_and_the_old_scene_never),
        CASE(east_and_other_presses_never_reach_the_games_listeners_late),
        CASE(polled_state_and_controls_have_it_only_when_it_is_made),
        CASE(a_key_that_is_still_held_is_released_only_once),
        CASE(a_key_held_from_before_is_not_kept),
        CASE(a_press_in_any_frame_around_the_end_leaves_one_menu),
        CASE(a_new_request_drops_it),
        CASE(a_press_that_was_stopped_is_not_kept),
        CASE(it_does_not_cancel_the_menu_that_it_has_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
