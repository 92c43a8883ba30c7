/* A press of Back, and a request, while a transition runs. */
#include "support/widgets.h"

#define LONG_FADE ((cop_transition_def){.duration = 10})

static void leave(cop_node menu, void *user) {
    note("cancel:%s", (const char *)user);
    cop_director_pop(cop_node_engine(menu), &LONG_FADE);
}

static cop_node push_menu(const char *name, cop_transition_def transition) {
    static const cop_menu_item items[] = {{.text = "Item"}};
    cop_node made = cop_scene_create(engine);
    cop_menu_create(made, &(cop_menu_def){items, COUNT_OF(items), .on_cancel = leave, .user = TEXT(name)});
    cop_director_push(engine, made, &transition);
    frames(2);
    return made;
}

static void note_press(cop_node owner UNUSED, const cop_event *event, void *user) {
    if (event->phase == COP_PHASE_BEGAN) {
        note("%s", (const char *)user);
    }
}

static void hear_keys(cop_node owner, const char *name) {
    cop_listen(owner, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = note_press, .user = TEXT(name)});
}

TEST(each_quick_press_of_back_leaves_one_menu) {
    push_menu("first", LONG_FADE);
    push_menu("second", LONG_FADE);
    push_menu("third", LONG_FADE);
    hit_key(COP_KEY_ESCAPE);
    hit_button(COP_GAMEPAD_EAST);
    hit_button(COP_GAMEPAD_BACK);
    assert_log("cancel:third cancel:second cancel:first");
    assert_true(COP_SAME(cop_director_scene(engine), scene));
}

TEST(the_new_scene_and_the_root_hear_it_once_and_the_old_scene_never) {
    cop_node next = cop_scene_create(engine);
    hear_keys(scene, "old");
    hear_keys(next, "new");
    cop_listen(cop_engine_root(engine),
               &(cop_listener_def){COP_EVENT_KEY, .fn = note_press, TEXT("root"), .priority = 1});
    cop_director_replace(engine, next, &LONG_FADE);
    frames(2);
    hit_key(COP_KEY_ESCAPE);
    assert_false(cop_director_is_in_transition(engine));
    assert_false(cop_node_is_alive(scene));
    step(20);
    assert_log("new root");
}

TEST(a_pause_control_hears_it_as_a_level_fades_in) {
    cop_node level = cop_scene_create(engine);
    cop_control_define(engine, &(cop_control_def){.name = "pause", .keys = {COP_KEY_ESCAPE}});
    cop_control_listen(level, &(cop_control_listener_def){"pause", note_call, .user = TEXT("pause")});
    cop_director_replace(engine, level, &LONG_FADE);
    frames(2);
    hit_key(COP_KEY_ESCAPE);
    assert_log("pause");
}

TEST(other_presses_and_a_held_escape_leave_it_running) {
    send_key(COP_KEY_ESCAPE, COP_PHASE_BEGAN, 0);
    hear_keys(push_menu("menu", LONG_FADE), "key");
    send_key(COP_KEY_ESCAPE, COP_PHASE_CHANGED, 0);
    send_key(COP_KEY_ESCAPE, COP_PHASE_ENDED, 0);
    hit_key(COP_KEY_A);
    hit_button(COP_GAMEPAD_SOUTH);
    assert_true(cop_director_is_in_transition(engine));
    assert_log("");
}

TEST(an_unskippable_one_goes_on) {
    push_menu("menu", (cop_transition_def){.duration = 10, .unskippable = true});
    hit_key(COP_KEY_ESCAPE);
    assert_true(cop_director_is_in_transition(engine));
    step(20);
    assert_log("");
}

TEST(a_scene_that_a_waiting_request_has_popped_does_not_hear_it) {
    cop_node menu = push_menu("menu", LONG_FADE);
    cop_director_pop(engine, NULL);
    hit_key(COP_KEY_ESCAPE);
    assert_log("");
    assert_false(cop_node_is_alive(menu));
    assert_true(COP_SAME(cop_director_scene(engine), scene));
}

TEST(skipping_the_last_scenes_way_out_quits) {
    cop_director_pop(engine, &LONG_FADE);
    frames(2);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .key.code = COP_KEY_ESCAPE});
    assert_false(cop_engine_step(engine, FRAME));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_quick_press_of_back_leaves_one_menu),
        CASE(the_new_scene_and_the_root_hear_it_once_and_the_old_scene_never),
        CASE(a_pause_control_hears_it_as_a_level_fades_in),
        CASE(other_presses_and_a_held_escape_leave_it_running),
        CASE(an_unskippable_one_goes_on),
        CASE(a_scene_that_a_waiting_request_has_popped_does_not_hear_it),
        CASE(skipping_the_last_scenes_way_out_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
