/* Named controls: their state, listeners, driving, rebinding, and the nodes that feed them. */
#include <math.h>

#include "support/support.h"

static void inject(cop_event event) {
    assert_true(cop_input_inject(engine, &event));
}

static cop_phase phase_of(bool down) {
    return down ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
}

static void key(cop_key code, bool down) {
    inject((cop_event){.type = COP_EVENT_KEY, .phase = phase_of(down), .key.code = code});
}

static void tap(cop_key code) {
    key(code, true);
    key(code, false);
}

static void button(int32_t pad, cop_gamepad_button which, bool down) {
    inject((cop_event){.type = COP_EVENT_GAMEPAD, .gamepad.index = pad});
    inject((cop_event){.type = COP_EVENT_GAMEPAD_BUTTON, .phase = phase_of(down), .gamepad = {pad, which}});
}

static void tilt(cop_axis axis, float value) {
    inject((cop_event){.type = COP_EVENT_GAMEPAD});
    inject((cop_event){.type = COP_EVENT_GAMEPAD_AXIS, .gamepad = {.axis = axis, .value = value}});
    frames(1);
}

static void touch(int32_t id, cop_phase phase, float x, float y) {
    inject((cop_event){.type = COP_EVENT_POINTER, .phase = phase, .pointer = {.id = id, .position = {x, y}}});
    frames(1);
}

static bool define(void) {
    static const cop_control_def defs[] = {
        {.name = "jump", .keys = {COP_KEY_SPACE, COP_KEY_Z}, .buttons = {COP_BIND_SOUTH, COP_BIND_MOUSE_LEFT}},
        {.name = "left", .keys = {COP_KEY_A}, .buttons = {COP_BIND_LEFT_STICK_LEFT}},
        {.name = "right", .keys = {COP_KEY_D}, .buttons = {COP_BIND_LEFT_STICK_RIGHT}},
        {.name = "up", .keys = {COP_KEY_W}, .buttons = {COP_BIND_LEFT_STICK_UP}},
        {.name = "down", .keys = {COP_KEY_S}, .buttons = {COP_BIND_LEFT_STICK_DOWN}},
    };
    bool defined = true;
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        defined = defined && cop_control_define(engine, &defs[i]);
    }
    return defined;
}

static bool is_down(const char *name) {
    return cop_control_is_down(engine, name);
}

static cop_vec2 vector(void) {
    return cop_control_vector(engine, "left", "right", "up", "down");
}

static cop_binding first_key(const char *name) {
    return cop_control_binding(engine, name, COP_DEVICE_KEYBOARD, 0);
}

static void note_edges(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
    note("%s%s.", cop_control_was_pressed(engine, "jump") ? "P" : "",
         cop_control_was_released(engine, "jump") ? "R" : "");
}

static void note_press(cop_node node UNUSED, void *user) {
    note("+%s", (const char *)user);
}

static void note_release(cop_node node UNUSED, void *user) {
    note("-%s", (const char *)user);
}

static cop_listener listen_to_jump(cop_node owner, const char *text) {
    return cop_control_listen(owner,
                              &(cop_control_listener_def){"jump", note_press, note_release, TEXT(text), NULL, 0});
}

static void swallow(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    cop_event_stop(event);
}

TEST(a_control_is_down_while_any_of_its_bindings_is) {
    define();
    listen_to_jump(scene, "jump");
    key(COP_KEY_SPACE, true);
    button(3, COP_GAMEPAD_SOUTH, true);
    key(COP_KEY_SPACE, false);
    touch(COP_MOUSE_ID, COP_PHASE_BEGAN, 5, 5);
    button(3, COP_GAMEPAD_SOUTH, false);
    frames(1);
    assert_true(is_down("jump"));
    assert_false(is_down("left"));
    touch(COP_MOUSE_ID, COP_PHASE_ENDED, 5, 5);
    assert_false(is_down("jump"));
    touch(0, COP_PHASE_BEGAN, 5, 5);
    assert_log("+jump -jump");
    assert_int_equal(cop_controls_count(engine), 5);
    assert_string_equal(cop_controls_name(engine, 1), "left");
    assert_null(cop_controls_name(engine, 5));
}

TEST(a_tap_between_two_frames_shows_for_one_frame) {
    define();
    cop_schedule_update(scene, &(cop_update_def){.fn = note_edges});
    frames(1);
    tap(COP_KEY_Z);
    frames(2);
    assert_log(". PR. .");
}

TEST(a_tap_shows_for_one_fixed_step_however_they_fall) {
    define();
    cop_schedule_fixed_update(scene, &(cop_update_def){.fn = note_edges});
    tap(COP_KEY_Z);
    step(FRAME / 2);
    step(FRAME * 2);
    assert_log("PR. .");
    cop_director_set_paused(engine, true);
    tap(COP_KEY_Z);
    frames(1);
    cop_director_set_paused(engine, false);
    frames(2);
    assert_log("R. .");
}

TEST(a_stopped_press_does_not_count_but_a_stopped_release_does) {
    define();
    key(COP_KEY_A, true);
    frames(1);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = swallow});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = swallow});
    key(COP_KEY_A, false);
    key(COP_KEY_SPACE, true);
    touch(COP_MOUSE_ID, COP_PHASE_BEGAN, 5, 5);
    assert_false(is_down("left"));
    assert_false(is_down("jump"));
}

TEST(losing_focus_releases_every_control) {
    define();
    key(COP_KEY_A, true);
    touch(COP_MOUSE_ID, COP_PHASE_BEGAN, 5, 5);
    tilt(COP_AXIS_LEFT_Y, 1);
    inject((cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_FOCUS_LOST});
    frames(1);
    assert_true(cop_control_was_released(engine, "jump"));
    assert_vec2(vector(), 0, 0);
}

TEST(a_stick_has_a_round_dead_zone_and_presses_at_half_way) {
    define();
    tilt(COP_AXIS_LEFT_X, 0.15f);
    assert_vec2(vector(), 0, 0);
    tilt(COP_AXIS_LEFT_X, -0.36f);
    tilt(COP_AXIS_LEFT_Y, 0.48f);
    /* 0.6 long, which is half of the way from 0.2 to 1. */
    assert_vec2(vector(), -0.3f, 0.4f);
    assert_near(cop_control_axis(engine, "left", "right"), -0.2, 1e-5);
    assert_near(cop_control_value(engine, "down"), 0.35, 1e-5);
    assert_false(is_down("down"));
    tilt(COP_AXIS_LEFT_Y, 0.5f);
    tilt(COP_AXIS_LEFT_Y, 0.45f);
    assert_true(is_down("down"));
    tilt(COP_AXIS_LEFT_Y, 0.35f);
    assert_false(is_down("down"));
}

TEST(two_keys_make_a_diagonal_that_is_no_faster) {
    define();
    key(COP_KEY_D, true);
    key(COP_KEY_W, true);
    frames(1);
    assert_vec2(vector(), 0.7071f, -0.7071f);
}

TEST(each_player_has_a_gamepad) {
    cop_control_define(engine, &(cop_control_def){.name = "one", .buttons = {COP_BIND_EAST}, .player = 1});
    cop_control_define(engine, &(cop_control_def){.name = "two", .buttons = {COP_BIND_EAST}, .player = 2});
    button(0, COP_GAMEPAD_EAST, true);
    frames(1);
    assert_true(is_down("one") && !is_down("two"));
    cop_controls_assign_gamepad(engine, 1, -1);
    cop_controls_assign_gamepad(engine, 2, 0);
    frames(1);
    assert_true(!is_down("one") && is_down("two"));
    cop_control_bind(engine, "one", COP_DEVICE_GAMEPAD, 1, COP_BIND_EAST);
    assert_int_equal(cop_control_binding(engine, "two", COP_DEVICE_GAMEPAD, 0), COP_BIND_EAST);
}

TEST(a_listener_is_deaf_beneath_an_overlay) {
    define();
    listen_to_jump(scene, "game");
    cop_node menu = cop_overlay_create(engine, NULL);
    listen_to_jump(menu, "menu");
    cop_director_push(engine, menu, NULL);
    frames(1);
    tap(COP_KEY_Z);
    frames(1);
    assert_log("+menu -menu");
}

static void destroy_owner(cop_node owner, void *user UNUSED) {
    cop_node_destroy(owner);
}

TEST(a_listener_may_destroy_its_owner) {
    define();
    cop_control_listen(cop_node_create(scene, NULL),
                       &(cop_control_listener_def){"jump", destroy_owner, note_release, TEXT("x"), note_drop, 0});
    tap(COP_KEY_Z);
    frames(1);
    assert_log("drop:x");
}

TEST(a_driver_shuts_the_player_out_until_it_dies_or_lets_go) {
    define();
    cop_node pilot = cop_node_create(scene, NULL);
    key(COP_KEY_A, true);
    cop_control_drive_vector(pilot, "left", "right", "up", "down", V(0.1f, -0.05f));
    cop_control_drive(scene, "jump", 1);
    assert_false(is_down("jump"));
    frames(1);
    assert_true(cop_control_was_pressed(engine, "jump"));
    assert_vec2(vector(), 0.1f, -0.05f);
    cop_node_destroy(pilot);
    frames(2);
    assert_vec2(vector(), -1, 0);
    assert_true(is_down("jump"));
    cop_controls_let_go(scene);
    frames(1);
    assert_true(cop_control_was_released(engine, "jump"));
}

TEST(a_driver_rests_beneath_an_overlay) {
    define();
    cop_control_drive(scene, "jump", 1);
    cop_director_push(engine, cop_overlay_create(engine, NULL), NULL);
    frames(2);
    assert_false(is_down("jump"));
    cop_control_drive(scene, "jump", 0.75f);
    frames(1);
    assert_false(is_down("jump") || cop_control_was_pressed(engine, "jump"));
    cop_director_pop(engine, NULL);
    frames(2);
    assert_near(cop_control_value(engine, "jump"), 0.75, 0);
}

TEST(a_clash_swaps_within_a_group_and_a_reset_undoes_it) {
    define();
    cop_control_define(engine, &(cop_control_def){.name = "horn", .keys = {COP_KEY_A}, .group = 1});
    cop_listen(scene, &(cop_listener_def){.name = COP_CONTROLS_CHANGED, .fn = note_event, .user = TEXT("changed")});
    assert_true(cop_control_bind(engine, "jump", COP_DEVICE_KEYBOARD, 0, COP_KEY_A));
    assert_int_equal(first_key("jump"), COP_KEY_A);
    assert_int_equal(first_key("left"), COP_KEY_SPACE);
    assert_int_equal(first_key("horn"), COP_KEY_A);
    cop_controls_reset(engine);
    assert_int_equal(first_key("jump"), COP_KEY_SPACE);
    assert_int_equal(first_key("left"), COP_KEY_A);
    assert_log("changed changed");
}

static void note_capture(cop_node owner UNUSED, cop_binding binding, void *user UNUSED) {
    note("[%s]", cop_binding_name(engine, binding));
}

static void capture(cop_node owner, cop_device device) {
    assert_true(
        cop_control_capture(owner, &(cop_control_capture_def){"jump", device, 0, note_capture, TEXT("c"), note_drop}));
}

TEST(a_capture_takes_the_next_press_which_nothing_else_hears) {
    define();
    listen_to_jump(scene, "jump");
    capture(scene, COP_DEVICE_KEYBOARD);
    assert_true(cop_controls_is_capturing(engine));
    tap(COP_KEY_J);
    frames(1);
    assert_log("[J] drop:c");
    tap(COP_KEY_J);
    frames(1);
    assert_log("+jump -jump");
    capture(scene, COP_DEVICE_GAMEPAD);
    tilt(COP_AXIS_RIGHT_Y, -0.3f);
    tilt(COP_AXIS_RIGHT_Y, -0.7f);
    tilt(COP_AXIS_RIGHT_Y, -1);
    assert_log("[Right stick up] drop:c");
    tilt(COP_AXIS_RIGHT_Y, 0);
    tilt(COP_AXIS_RIGHT_Y, -1);
    assert_log("+jump");
}

TEST(a_capture_is_cancelled_by_escape_another_device_or_its_owners_end) {
    define();
    capture(scene, COP_DEVICE_KEYBOARD);
    tap(COP_KEY_ESCAPE);
    frames(1);
    capture(scene, COP_DEVICE_KEYBOARD);
    button(0, COP_GAMEPAD_EAST, true);
    frames(1);
    assert_log("[] drop:c [] drop:c");
    cop_node owner = cop_node_create(scene, NULL);
    capture(owner, COP_DEVICE_KEYBOARD);
    cop_node_destroy(owner);
    tap(COP_KEY_J);
    frames(1);
    assert_log("drop:c");
    assert_int_equal(first_key("jump"), COP_KEY_SPACE);
    capture(scene, COP_DEVICE_KEYBOARD);
    restart((cop_engine_def){0});
    assert_log("drop:c");
}

TEST(only_changed_bindings_are_stored_and_nonsense_is_passed_over) {
    cop_storage_set_int(engine, "controls/jump/keyboard/0", COP_KEY_K);
    cop_storage_set_int(engine, "controls/left/keyboard/0", COP_BIND_SOUTH);
    cop_storage_set_text(engine, "controls/right/keyboard/0", "D");
    cop_controls_remember(engine);
    define();
    assert_int_equal(first_key("jump"), COP_KEY_K);
    assert_int_equal(first_key("left"), COP_KEY_A);
    assert_int_equal(first_key("right"), COP_KEY_D);
    cop_control_bind(engine, "up", COP_DEVICE_GAMEPAD, 1, COP_BIND_NORTH);
    assert_int_equal(cop_storage_int(engine, "controls/up/gamepad/1", 0), COP_BIND_NORTH);
    assert_int_equal(cop_storage_count(engine), 2);
    cop_controls_reset(engine);
    assert_int_equal(cop_storage_count(engine), 0);
}

TEST(bindings_have_names) {
    assert_string_equal(cop_binding_name(engine, COP_KEY_BACKSLASH), "\\");
    assert_string_equal(cop_binding_name(engine, COP_KEY_MENU), "Menu");
    assert_string_equal(cop_binding_name(engine, COP_KEY_RIGHT_SUPER), "Right Super");
    assert_string_equal(cop_binding_name(engine, 300), "Other key");
    assert_string_equal(cop_binding_name(engine, COP_BIND_MOUSE_FORWARD), "Mouse forward");
    assert_string_equal(cop_binding_name(engine, COP_BIND_DPAD_RIGHT), "D-pad right");
    assert_string_equal(cop_binding_name(engine, COP_BIND_RIGHT_TRIGGER), "Right trigger");
    assert_string_equal(cop_binding_name(engine, COP_BIND_DPAD_RIGHT + 1), "");
    assert_string_equal(cop_binding_name(engine, -1), "");
}

static cop_node add_stick(cop_vec2 area) {
    return cop_touch_stick_create(scene, &(cop_touch_stick_def){"left", "right", "up", "down", .radius = 50,
                                                                .area = area, .position = {100, 200}});
}

static cop_node add_button(cop_node parent, bool touch_only) {
    return cop_touch_button_create(
        parent, &(cop_touch_button_def){"jump", "A", .touch_only = touch_only, .position = {500, 200}});
}

TEST(a_stick_and_a_button_follow_their_own_fingers) {
    define();
    add_stick(V(0, 0));
    add_button(scene, false);
    touch(0, COP_PHASE_BEGAN, 130, 200);
    touch(1, COP_PHASE_BEGAN, 500, 200);
    assert_true(cop_control_was_pressed(engine, "jump"));
    touch(2, COP_PHASE_BEGAN, 60, 200);
    touch(2, COP_PHASE_ENDED, 60, 200);
    assert_vec2(vector(), 0.5f, 0);
    touch(0, COP_PHASE_CHANGED, 100, 10);
    assert_vec2(vector(), 0, -1);
    touch(0, COP_PHASE_CANCELLED, 100, 10);
    assert_vec2(vector(), 0, 0);
    assert_true(is_down("jump"));
}

TEST(a_floating_stick_starts_under_the_finger_and_trails_it) {
    define();
    add_stick(V(200, 300));
    touch(0, COP_PHASE_BEGAN, 20, 80);
    assert_vec2(vector(), 0, 0);
    touch(0, COP_PHASE_CHANGED, 220, 80);
    assert_vec2(vector(), 1, 0);
    touch(0, COP_PHASE_CHANGED, 140, 80);
    assert_vec2(vector(), -0.5f, 0);
}

TEST(a_pad_gives_eight_ways_or_four) {
    define();
    for (int no_diagonals = 0; no_diagonals < 2; no_diagonals++) {
        cop_touch_pad_def def = {"left", "right", "up", "down", .no_diagonals = no_diagonals, .position = {100, 200}};
        cop_node pad = cop_touch_pad_create(scene, &def);
        touch(0, COP_PHASE_BEGAN, 105, 200);
        assert_vec2(vector(), 0, 0);
        touch(0, COP_PHASE_CHANGED, 140, 210);
        assert_vec2(vector(), 1, 0);
        touch(0, COP_PHASE_CHANGED, 70, 160);
        assert_true(is_down("up"));
        assert_int_equal(is_down("left"), !no_diagonals);
        touch(0, COP_PHASE_ENDED, 70, 160);
        cop_node_destroy(pad);
    }
}

TEST(a_button_lets_go_when_hidden_paused_destroyed_or_covered) {
    define();
    cop_schedule_update(cop_engine_root(engine), &(cop_update_def){.fn = note_edges});
    for (int way = 0; way < 4; way++) {
        cop_node parent = cop_node_create(scene, NULL);
        add_button(parent, false);
        touch(0, COP_PHASE_BEGAN, 500, 200);
        take_log();
        switch (way) {
        case 0: cop_node_set_visible(parent, false); break;
        case 1: cop_node_set_pause_mode(parent, COP_PAUSE_ALL); break;
        case 2: cop_node_destroy(parent); break;
        default: cop_director_push(engine, cop_overlay_create(engine, NULL), NULL); break;
        }
        frames(3);
        assert_log(". R. .");
        touch(0, COP_PHASE_ENDED, 500, 200);
    }
}

TEST(a_control_for_touch_only_shows_from_the_first_finger_to_the_next_key) {
    define();
    cop_node jump = add_button(scene, true);
    assert_false(cop_node_is_visible(jump));
    touch(0, COP_PHASE_BEGAN, 500, 200);
    assert_true(cop_node_is_visible(jump) && is_down("jump"));
    assert_int_equal(cop_controls_last_device(engine), COP_DEVICE_TOUCH);
    tap(COP_KEY_Q);
    frames(2);
    assert_false(cop_node_is_visible(jump) || is_down("jump"));
}

TEST(mistakes_are_explained) {
    define();
    assert_false(is_down("jmup"));
    assert_error("no control named \"jmup\"");
    assert_false(is_down(NULL));
    assert_error("name is null");
    assert_false(cop_control_define(engine, NULL));
    assert_error("needs a name");
    assert_false(
        cop_control_define(engine, &(cop_control_def){.name = "x", .buttons = {(cop_bindable)COP_GAMEPAD_EAST}}));
    assert_error("write COP_BIND_EAST");
    assert_false(cop_control_define(engine, &(cop_control_def){.name = "x", .dead_zone = NAN}));
    assert_error("dead zone");
    assert_false(cop_control_bind(engine, "jump", COP_DEVICE_GAMEPAD, 0, COP_KEY_A));
    assert_error("of that device");
    assert_false(cop_control_bind(engine, "jump", COP_DEVICE_KEYBOARD, 4, COP_KEY_A));
    assert_error("slot");
    assert_false(cop_control_drive(scene, "jump", INFINITY));
    assert_error("NaN or infinite");
    assert_true(COP_IS_NULL(cop_touch_stick_create(scene, NULL)));
    assert_error("name a control");
    cop_node gone = cop_node_create(scene, NULL);
    cop_node_destroy(gone);
    cop_control_listen(gone, &(cop_control_listener_def){"jump", note_press, NULL, TEXT("x"), note_drop, 0});
    assert_error("node");
    assert_log("drop:x");
}

TEST(any_allocation_may_fail) {
    for (long request = 1, failed = 1; failed; request++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + request;
        if (define()) {
            listen_to_jump(scene, "jump");
            add_stick(V(0, 0));
            cop_touch_button_create(scene, &(cop_touch_button_def){"jump", "A", .touch_only = true});
            cop_controls_remember(engine);
            cop_binding_button_create(scene, &(cop_binding_button_def){.control = "jump"});
            cop_control_bind(engine, "jump", COP_DEVICE_KEYBOARD, 0, COP_KEY_A);
            cop_control_drive(scene, "jump", 1);
            frames(2);
        }
        failed = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        assert_true(take_errors() == 0 || failed);
        take_log();
    }
}

TEST(a_binding_button_rebinds_by_keyboard_and_by_pointer) {
    define();
    cop_node jump = cop_binding_button_create(
        scene, &(cop_binding_button_def){"jump", .on_change = note_call, .user = TEXT("jump"), .focused = true});
    cop_node left = cop_binding_button_create(scene, &(cop_binding_button_def){"left", .position = {300, 200}});
    frames(1);
    assert_string_equal(cop_widget_text(jump), "Space");
    tap(COP_KEY_ENTER);
    frames(1);
    assert_string_equal(cop_widget_text(jump), "Press a key");
    tap(COP_KEY_A);
    frames(1);
    assert_string_equal(cop_widget_text(jump), "A");
    assert_string_equal(cop_widget_text(left), "Space");
    assert_log("jump");
    for (int click = 0; click < 2; click++) {
        touch(COP_MOUSE_ID, COP_PHASE_BEGAN, 300, 200);
        touch(COP_MOUSE_ID, COP_PHASE_ENDED, 300, 200);
    }
    assert_string_equal(cop_widget_text(left), "Left click");
    assert_string_equal(cop_widget_text(jump), "A");
    cop_widget_press(left);
    cop_node_destroy(left);
    frames(1);
    assert_false(cop_controls_is_capturing(engine));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_control_is_down_while_any_of_its_bindings_is),
        CASE(a_tap_between_two_frames_shows_for_one_frame),
        CASE(a_tap_shows_for_one_fixed_step_however_they_fall),
        CASE(a_stopped_press_does_not_count_but_a_stopped_release_does),
        CASE(losing_focus_releases_every_control),
        CASE(a_stick_has_a_round_dead_zone_and_presses_at_half_way),
        CASE(two_keys_make_a_diagonal_that_is_no_faster),
        CASE(each_player_has_a_gamepad),
        CASE(a_listener_is_deaf_beneath_an_overlay),
        CASE(a_listener_may_destroy_its_owner),
        CASE(a_driver_shuts_the_player_out_until_it_dies_or_lets_go),
        CASE(a_driver_rests_beneath_an_overlay),
        CASE(a_clash_swaps_within_a_group_and_a_reset_undoes_it),
        CASE(a_capture_takes_the_next_press_which_nothing_else_hears),
        CASE(a_capture_is_cancelled_by_escape_another_device_or_its_owners_end),
        CASE(only_changed_bindings_are_stored_and_nonsense_is_passed_over),
        CASE(bindings_have_names),
        CASE(a_stick_and_a_button_follow_their_own_fingers),
        CASE(a_floating_stick_starts_under_the_finger_and_trails_it),
        CASE(a_pad_gives_eight_ways_or_four),
        CASE(a_button_lets_go_when_hidden_paused_destroyed_or_covered),
        CASE(a_control_for_touch_only_shows_from_the_first_finger_to_the_next_key),
        CASE(mistakes_are_explained),
        CASE(any_allocation_may_fail),
        CASE(a_binding_button_rebinds_by_keyboard_and_by_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
