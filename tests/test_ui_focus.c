/* Moving the focus, whose it is, and sharing keys with the game. */
#include "support/widgets.h"

/* a b c
 * d e f */
static cop_node add_grid(cop_node parent) {
    use_plain_theme();
    cop_node grid = cop_grid_create(parent, &(cop_layout_def){.columns = 3, CORNER, .focused = true});
    static const char *const names[] = {"a", "b", "c", "d", "e", "f"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        add_named_button(grid, names[i]);
    }
    return grid;
}

static void walk(const cop_key *keys, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hit_key(keys[i]);
        note("%s", focus_name());
    }
}

TEST(arrows_go_to_the_nearest_that_way_and_stop_at_the_edge) {
    cop_node grid = add_grid(scene);
    const cop_key keys[] = {COP_KEY_LEFT, COP_KEY_RIGHT, COP_KEY_DOWN, COP_KEY_DOWN, COP_KEY_RIGHT, COP_KEY_UP};
    walk(keys, COUNT_OF(keys));
    assert_log("a b e e f c");
    cop_widget_set_neighbor(child_at(grid, 2), COP_DIRECTION_RIGHT, child_at(grid, 3));
    hit_key(COP_KEY_RIGHT);
    assert_focus("d");
}

TEST(tab_goes_round_the_tree_past_what_cannot_take_the_focus) {
    cop_node grid = add_grid(scene);
    cop_node_set_visible(child_at(grid, 1), false);
    cop_widget_set_enabled(child_at(grid, 2), false);
    cop_widget_set_focusable(child_at(grid, 4), false);
    const cop_key keys[] = {COP_KEY_TAB, COP_KEY_TAB, COP_KEY_TAB};
    walk(keys, COUNT_OF(keys));
    assert_log("d f a");
    chord(COP_MODIFIER_SHIFT, COP_KEY_TAB);
    assert_focus("f");
}

static void push_stick(float y) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_GAMEPAD});
    send_input((cop_event){.type = COP_EVENT_GAMEPAD_AXIS, .gamepad = {.axis = COP_AXIS_LEFT_Y, .value = y}});
}

/* The first repeat comes after 0.4 s, and the others every 0.08 s. */
TEST(a_held_pad_or_stick_repeats_in_real_time) {
    cop_node slider =
        cop_slider_create(scene, &(cop_slider_def){.max = 100, .step = 1, .vertical = true, .focused = true});
    cop_director_set_paused(engine, true);
    send_button(COP_GAMEPAD_DPAD_UP, COP_PHASE_BEGAN);
    frames(20);
    assert_near(cop_slider_value(slider), 1, 0);
    frames(39);
    send_button(COP_GAMEPAD_DPAD_UP, COP_PHASE_ENDED);
    frames(30);
    assert_near(cop_slider_value(slider), 9, 0);
    const float wobble[] = {0.3f, 0.6f, 0.5f, 0.6f, 0.2f};
    for (size_t i = 0; i < COUNT_OF(wobble); i++) {
        push_stick(wobble[i]);
    }
    assert_near(cop_slider_value(slider), 8, 0);
    push_stick(-1);
    frames(59);
    assert_near(cop_slider_value(slider), 17, 0);
}

static void stop_release(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    if (event->phase == COP_PHASE_ENDED) {
        cop_event_stop(event);
    }
}

TEST(a_repeat_ends_even_if_the_game_keeps_the_release) {
    cop_node slider = cop_slider_create(scene, &(cop_slider_def){.max = 100, .step = 1, .focused = true});
    cop_listen(scene,
               &(cop_listener_def){COP_EVENT_GAMEPAD_BUTTON, .fn = stop_release, .priority = COP_UI_PRIORITY - 1});
    hit_button(COP_GAMEPAD_DPAD_RIGHT);
    frames(60);
    assert_near(cop_slider_value(slider), 1, 0);
}

TEST(with_no_focus_the_game_keeps_its_keys_even_after_a_click) {
    cop_node button = add_named_button(scene, "pause");
    cop_node_pin(button, NULL);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = note_event, .user = TEXT("game")});
    click(button);
    assert_true(cop_ui_took_pointer(engine));
    const cop_key keys[] = {COP_KEY_SPACE, COP_KEY_TAB, COP_KEY_DOWN};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        send_key(keys[i], COP_PHASE_BEGAN, 0);
        assert_false(cop_ui_took_key(engine, keys[i]));
    }
    assert_false(cop_ui_took_pointer(engine));
    assert_log("pause game game game");
}

TEST(the_game_can_tell_which_keys_were_taken) {
    add_grid(scene);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = note_event, .user = TEXT("game")});
    send_key(COP_KEY_SPACE, COP_PHASE_BEGAN, 0);
    assert_true(cop_ui_took_key(engine, COP_KEY_SPACE));
    send_key(COP_KEY_SPACE, COP_PHASE_ENDED, 0);
    assert_true(cop_ui_took_key(engine, COP_KEY_SPACE));
    frames(1);
    assert_false(cop_ui_took_key(engine, COP_KEY_SPACE));
    assert_log("a");
    hit_key(COP_KEY_ESCAPE);
    chord(COP_MODIFIER_ALT, COP_KEY_ENTER);
    assert_log("game game game game");
    send_button(COP_GAMEPAD_DPAD_RIGHT, COP_PHASE_BEGAN);
    assert_true(cop_ui_took_gamepad_button(engine, 0, COP_GAMEPAD_DPAD_RIGHT));
}

TEST(a_key_held_from_before_the_menu_stays_the_games) {
    add_named_button(scene, "hud");
    send_key(COP_KEY_RIGHT, COP_PHASE_BEGAN, 0);
    add_grid(scene);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = note_event, .user = TEXT("game")});
    send_key(COP_KEY_RIGHT, COP_PHASE_CHANGED, 0);
    send_key(COP_KEY_RIGHT, COP_PHASE_ENDED, 0);
    assert_focus("a");
    assert_log("game game");
}

TEST(the_focus_waits_under_an_overlay_or_another_scene_and_comes_back) {
    cop_node grid = add_grid(scene);
    hit_key(COP_KEY_DOWN);
    cop_director_push(engine, cop_overlay_create(engine, NULL), NULL);
    frames(1);
    hit_key(COP_KEY_ENTER);
    click(child_at(grid, 0));
    assert_focus("none");
    assert_true(cop_widget_has_focus(child_at(grid, 3)));
    cop_node next = cop_scene_create(engine);
    add_grid(next);
    cop_director_push(engine, next, NULL);
    frames(1);
    hit_key(COP_KEY_ENTER);
    cop_director_pop_to_root(engine, NULL);
    frames(1);
    hit_key(COP_KEY_ENTER);
    assert_log("a d");
}

TEST(a_lost_focus_passes_to_a_neighbour_but_never_out_of_a_hidden_menu) {
    cop_node_pin(add_named_button(scene, "hud"), NULL);
    cop_node grid = add_grid(scene);
    hit_key(COP_KEY_RIGHT);
    cop_node_destroy(child_at(grid, 1));
    frames(1);
    assert_focus("c");
    cop_node_set_visible(grid, false);
    frames(1);
    assert_focus("none");
    cop_node_set_visible(grid, true);
    assert_focus("c");
    cop_node_destroy(grid);
    assert_focus("none");
}

TEST(the_focus_is_shown_for_keys_and_hidden_for_pointers) {
    cop_node grid = add_grid(scene);
    click(child_at(grid, 4));
    assert_focus("e");
    assert_false(cop_ui_focus_is_shown(engine));
    hit_button(COP_GAMEPAD_DPAD_LEFT);
    assert_true(cop_ui_focus_is_shown(engine));
    cop_widget_clear_focus(scene);
    hit_key(COP_KEY_ENTER);
    assert_log("e");
}

TEST(the_focus_follows_each_change_to_what_can_take_it) {
    cop_node view = cop_scroll_view_create(scene, &(cop_scroll_view_def){.name = "view", .focused = true});
    cop_node group = cop_column_create(view, NULL);
    cop_node button = add_named_button(scene, "a");
    frames(20);
    assert_focus("view");
    cop_node_set_parent(button, group);
    assert_focus("a");
    cop_node_set_visible(group, false);
    assert_focus("view");
    cop_node_set_visible(group, true);
    assert_focus("a");
    cop_widget_set_focusable(group, false);
    assert_focus("view");
    cop_widget_set_focusable(group, true);
    assert_focus("a");
    cop_widget_set_enabled(group, false);
    assert_focus("view");
    cop_widget_set_enabled(group, true);
    assert_focus("a");
    cop_node_destroy(group);
    assert_focus("view");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(arrows_go_to_the_nearest_that_way_and_stop_at_the_edge),
        CASE(tab_goes_round_the_tree_past_what_cannot_take_the_focus),
        CASE(a_held_pad_or_stick_repeats_in_real_time),
        CASE(a_repeat_ends_even_if_the_game_keeps_the_release),
        CASE(with_no_focus_the_game_keeps_its_keys_even_after_a_click),
        CASE(the_game_can_tell_which_keys_were_taken),
        CASE(a_key_held_from_before_the_menu_stays_the_games),
        CASE(the_focus_waits_under_an_overlay_or_another_scene_and_comes_back),
        CASE(a_lost_focus_passes_to_a_neighbour_but_never_out_of_a_hidden_menu),
        CASE(the_focus_is_shown_for_keys_and_hidden_for_pointers),
        CASE(the_focus_follows_each_change_to_what_can_take_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
