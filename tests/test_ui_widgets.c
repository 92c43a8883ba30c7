/* The everyday widgets, worked by pointer, keyboard and gamepad. */
#include "support/widgets.h"

static const char *const three[] = {"a", "b", "c"};

static void note_toggle(cop_node node, void *user UNUSED) {
    note("%s", cop_toggle_is_on(node) ? "on" : "off");
}

static void note_slider(cop_node node, void *user UNUSED) {
    note("%g", cop_slider_value(node));
}

static void note_radio(cop_node node, void *user UNUSED) {
    note("%d", cop_radio_group_selected(node));
}

static void note_chooser(cop_node node, void *user UNUSED) {
    note("%d", cop_chooser_selected(node));
}

static void note_menu(cop_node node, void *user UNUSED) {
    note("chose:%d", cop_menu_choice(node));
}

static void note_dialog(cop_node node, void *user UNUSED) {
    note("closed:%d", cop_dialog_choice(node));
}

static cop_node add_button(void) {
    use_plain_theme();
    return cop_button_create(scene,
                             &(cop_button_def){"Go", .on_press = note_call, TEXT("go"), .size = {100, 40}, CORNER});
}

TEST(a_button_is_pressed_by_mouse_finger_keys_and_gamepad) {
    cop_node button = add_button();
    send_pointer(COP_MOUSE_ID, COP_PHASE_BEGAN, V(50, 20));
    assert_log("");
    send_pointer(COP_MOUSE_ID, COP_PHASE_ENDED, V(50, 20));
    tap_at(3, V(99, 39));
    assert_log("go go");
    cop_widget_focus(button);
    hit_key(COP_KEY_SPACE);
    hit_button(COP_GAMEPAD_SOUTH);
    send_key(COP_KEY_ENTER, COP_PHASE_BEGAN, 0);
    send_key(COP_KEY_ENTER, COP_PHASE_CHANGED, 0);
    assert_true(cop_widget_press(button));
    assert_log("go go go go");
}

TEST(a_press_that_leaves_is_cancelled_or_is_not_the_left_button_does_nothing) {
    add_button();
    drag(COP_MOUSE_ID, V(50, 20), V(150, 20));
    send_pointer(0, COP_PHASE_BEGAN, V(50, 20));
    tap_at(1, V(60, 20));
    send_pointer(0, COP_PHASE_CANCELLED, V(50, 20));
    cop_event right = {.type = COP_EVENT_POINTER, .pointer = {COP_MOUSE_ID, COP_POINTER_RIGHT, {50, 20}}};
    send_input(right);
    right.phase = COP_PHASE_ENDED;
    send_input(right);
    assert_log("");
}

TEST(a_disabled_widget_swallows_pointers_and_does_nothing) {
    cop_node button = add_button();
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = note_event, .user = TEXT("scene")});
    send_pointer(0, COP_PHASE_BEGAN, V(50, 20));
    cop_widget_set_enabled(scene, false);
    send_pointer(0, COP_PHASE_ENDED, V(50, 20));
    click(button);
    cop_widget_focus(button);
    hit_key(COP_KEY_ENTER);
    assert_false(cop_widget_press(button));
    assert_false(cop_widget_is_enabled(button));
    assert_log("");
    cop_widget_set_enabled(scene, true);
    hit_key(COP_KEY_ENTER);
    assert_log("go");
}

TEST(widgets_work_while_paused_turned_and_seen_through_a_camera) {
    cop_node button = add_button();
    cop_node_set_rotation(button, 90);
    cop_camera_create(scene, &(cop_camera_def){.position = {0, 1}, .zoom = 2});
    cop_director_set_paused(engine, true);
    frames(1);
    tap_at(0, V(340, 200));
    assert_log("");
    tap_at(0, V(280, 340));
    assert_log("go");
}

TEST(a_toggle_flips_for_the_player_and_is_silent_for_the_game) {
    for (int check_box = 0; check_box < 2; check_box++) {
        cop_node toggle = cop_toggle_create(
            scene, &(cop_toggle_def){"Music", .check_box = check_box, note_toggle, CORNER, .focused = true});
        click(toggle);
        hit_key(COP_KEY_SPACE);
        hit_button(COP_GAMEPAD_SOUTH);
        cop_toggle_set_on(toggle, false);
        assert_false(cop_toggle_is_on(toggle));
        assert_log("on off on");
    }
}

TEST(a_radio_group_has_one_option_on) {
    cop_node group = cop_radio_group_create(
        scene, &(cop_radio_group_def){three, 3, 1, .on_change = note_radio, CORNER, .focused = true});
    hit_key(COP_KEY_ENTER);
    assert_log("");
    hit_key(COP_KEY_DOWN);
    hit_key(COP_KEY_SPACE);
    click(child_at(group, 0));
    hit_button(COP_GAMEPAD_DPAD_DOWN);
    hit_button(COP_GAMEPAD_SOUTH);
    cop_radio_group_set_selected(group, -1);
    hit_key(COP_KEY_SPACE);
    assert_log("2 0 1 1");
}

TEST(a_chooser_goes_round_both_ways) {
    use_plain_theme();
    cop_node chooser = cop_chooser_create(
        scene, &(cop_chooser_def){NULL, three, 3, .on_change = note_chooser, .size.x = 220, CORNER, .focused = true});
    tap_at(0, V(20, 20));
    tap_at(0, V(200, 20));
    hit_key(COP_KEY_RIGHT);
    hit_key(COP_KEY_ENTER);
    hit_button(COP_GAMEPAD_DPAD_LEFT);
    assert_log("2 0 1 2 1");
    cop_node_set_theme(chooser, &(cop_theme){.direction = COP_TEXT_DIRECTION_RIGHT_TO_LEFT});
    hit_key(COP_KEY_LEFT);
    assert_log("2");
    assert_true(cop_chooser_set_options(chooser, three, 2));
    assert_int_equal(cop_chooser_selected(chooser), 1);
    assert_log("");
}

/* With a margin of 10 and a knob of 20, the track runs from 20 to 220. */
static cop_node add_slider(cop_slider_def def) {
    use_plain_theme();
    def.size = def.vertical ? V(40, 240) : V(240, 40);
    def.anchor = COP_ANCHOR_TOP_LEFT;
    def.focused = true;
    return cop_slider_create(scene, &def);
}

TEST(a_slider_follows_a_drag_past_its_ends_and_tells_of_the_release) {
    cop_node slider = add_slider((cop_slider_def){.on_release = note_slider});
    pull(COP_MOUSE_ID, V(120, 20), V(170, 200));
    assert_near(cop_slider_value(slider), 0.75, 1e-5);
    assert_log("");
    send_pointer(COP_MOUSE_ID, COP_PHASE_ENDED, V(600, 0));
    assert_log("1");
    tap_at(0, V(214, 20));
    assert_log("");
    drag(0, V(214, 20), V(114, 20));
    assert_log("0.5");
}

TEST(a_slider_keeps_to_its_steps_and_reaches_its_end) {
    cop_node slider =
        add_slider((cop_slider_def){.value = 4, .min = 1, .max = 11, .step = 4, .on_change = note_slider});
    assert_near(cop_slider_value(slider), 5, 0);
    hit_key(COP_KEY_RIGHT);
    hit_button(COP_GAMEPAD_DPAD_RIGHT);
    hit_key(COP_KEY_RIGHT);
    hit_key(COP_KEY_LEFT);
    hit_key(COP_KEY_HOME);
    tap_at(0, V(110, 20));
    cop_slider_set_value(slider, 1e30f);
    assert_log("9 11 9 1 5");
    assert_near(cop_slider_value(slider), 11, 0);
}

TEST(a_vertical_slider_rises) {
    add_slider((cop_slider_def){.vertical = true, .on_change = note_slider});
    tap_at(0, V(20, 70));
    hit_key(COP_KEY_UP);
    hit_key(COP_KEY_RIGHT);
    hit_button(COP_GAMEPAD_DPAD_DOWN);
    assert_log("0.75 0.8 0.75");
}

static const cop_menu_item items[] = {
    {"Play", note_name, .name = "play"},
    {"Online", note_name, .name = "online", .disabled = true},
    {"Quit", .name = "quit"},
};

TEST(a_menu_takes_the_focus_goes_round_and_skips_what_is_disabled) {
    cop_node menu =
        cop_menu_create(scene, &(cop_menu_def){items, 3, .on_choose = note_menu, note_call, TEXT("back"), CORNER});
    assert_focus("play");
    hit_key(COP_KEY_UP);
    assert_focus("quit");
    hit_key(COP_KEY_ENTER);
    hit_button(COP_GAMEPAD_DPAD_DOWN);
    hit_button(COP_GAMEPAD_SOUTH);
    hit_key(COP_KEY_DOWN);
    assert_focus("quit");
    hit_key(COP_KEY_ESCAPE);
    hit_button(COP_GAMEPAD_EAST);
    assert_log("chose:2 play chose:0 back back");
    send_input((cop_event){.type = COP_EVENT_HOVER, .pointer.position = middle_of(child_at(menu, 0))});
    assert_focus("play");
    click(child_at(menu, 1));
    click(child_at(menu, 2));
    assert_log("chose:2");
}

static cop_node open_dialog(cop_node parent, bool no_cancel) {
    static const cop_menu_item buttons[] = {{"No", .name = "no"}, {"Yes", note_name, .name = "yes"}};
    return cop_dialog_create(parent,
                             &(cop_dialog_def){"Sure?", "Really?", buttons, 2, no_cancel, .on_close = note_dialog});
}

TEST(a_dialog_traps_the_focus_and_gives_it_back) {
    cop_menu_create(scene, &(cop_menu_def){items, 3, .on_cancel = note_call, TEXT("back"), CORNER});
    hit_key(COP_KEY_DOWN);
    cop_node dialog = open_dialog(scene, false);
    cop_toggle_create(cop_dialog_content(dialog), &(cop_toggle_def){"Ask again", .name = "ask"});
    const char *const round[] = {"ask", "no", "yes", "ask"};
    for (size_t i = 0; i < COUNT_OF(round); i++) {
        assert_focus(round[i]);
        hit_key(COP_KEY_TAB);
    }
    hit_key(COP_KEY_LEFT);
    assert_focus("no");
    hit_button(COP_GAMEPAD_DPAD_RIGHT);
    hit_button(COP_GAMEPAD_SOUTH);
    assert_log("yes closed:1");
    assert_false(cop_node_is_alive(dialog));
    assert_focus("quit");
}

TEST(a_dialog_is_cancelled_by_escape_the_back_button_or_a_tap_outside) {
    cop_node behind = add_button();
    open_dialog(scene, false);
    open_dialog(scene, false);
    open_dialog(scene, false);
    hit_key(COP_KEY_ESCAPE);
    assert_log("closed:-1");
    hit_button(COP_GAMEPAD_EAST);
    tap_at(0, V(320, 170));
    assert_log("closed:-1");
    click(behind);
    assert_log("closed:-1");
    cop_node dialog = open_dialog(scene, true);
    hit_key(COP_KEY_ESCAPE);
    click(behind);
    assert_log("");
    click(cop_node_find(dialog, "no"));
    click(behind);
    assert_log("closed:0 go");
    assert_focus("none");
}

TEST(a_dialog_shuts_out_a_hud_that_lies_over_it) {
    cop_node hud = cop_camera_hud(cop_camera_create(scene, NULL));
    cop_node button = add_named_button(hud, "hud");
    cop_node_pin(button, &(cop_pin_def){COP_ANCHOR_TOP_LEFT});
    cop_node dialog = open_dialog(scene, true);
    frames(1);
    click(button);
    cop_node_destroy(dialog);
    click(button);
    assert_log("hud");
}

static void note_feedback(cop_node widget UNUSED, cop_feedback feedback, void *user UNUSED) {
    static const char *const names[] = {"hover", "focus", "press", "change", "cancel", "refuse"};
    note("%s", names[feedback]);
}

TEST(one_function_hears_of_every_widget) {
    cop_ui_set_feedback(engine, note_feedback, TEXT("sounds"), note_drop);
    cop_node menu = cop_menu_create(scene, &(cop_menu_def){items, 3, .on_cancel = note_call, TEXT("back"), CORNER});
    cop_toggle_create(menu, NULL);
    hit_key(COP_KEY_UP);
    hit_key(COP_KEY_ENTER);
    hit_key(COP_KEY_ESCAPE);
    click(child_at(menu, 1));
    click(child_at(menu, 0));
    cop_ui_set_feedback(engine, NULL, NULL, NULL);
    assert_log("focus change cancel back refuse hover press play drop:sounds");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_button_is_pressed_by_mouse_finger_keys_and_gamepad),
        CASE(a_press_that_leaves_is_cancelled_or_is_not_the_left_button_does_nothing),
        CASE(a_disabled_widget_swallows_pointers_and_does_nothing),
        CASE(widgets_work_while_paused_turned_and_seen_through_a_camera),
        CASE(a_toggle_flips_for_the_player_and_is_silent_for_the_game),
        CASE(a_radio_group_has_one_option_on),
        CASE(a_chooser_goes_round_both_ways),
        CASE(a_slider_follows_a_drag_past_its_ends_and_tells_of_the_release),
        CASE(a_slider_keeps_to_its_steps_and_reaches_its_end),
        CASE(a_vertical_slider_rises),
        CASE(a_menu_takes_the_focus_goes_round_and_skips_what_is_disabled),
        CASE(a_dialog_traps_the_focus_and_gives_it_back),
        CASE(a_dialog_is_cancelled_by_escape_the_back_button_or_a_tap_outside),
        CASE(a_dialog_shuts_out_a_hud_that_lies_over_it),
        CASE(one_function_hears_of_every_widget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
