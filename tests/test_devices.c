/* Keys, text, gamepads and the accelerometer, as events and as polled state. */
#include <math.h>

#include "support/support.h"

static const char *const phases[] = {"began", "changed", "ended", "cancelled"};

static void inject(cop_event event) {
    assert_true(cop_input_inject(engine, &event));
}

static void key(cop_phase phase, cop_key code) {
    inject((cop_event){COP_EVENT_KEY, phase, .key.code = code});
}

static void lifecycle(cop_lifecycle change) {
    inject((cop_event){COP_EVENT_LIFECYCLE, .lifecycle = change});
}

static void describe(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    static const char *const changes[] = {[COP_LIFECYCLE_FOCUS_LOST] = "blur", "focus", "suspend", "resume", "destroy"};
    const char *phase = phases[event->phase];
    int pad = event->gamepad.index;
    switch (event->type) {
    case COP_EVENT_LIFECYCLE: note("%s", changes[event->lifecycle]); break;
    case COP_EVENT_KEY: note("%c%u:%s", 'a' + (int)event->key.code - COP_KEY_A, event->key.modifiers, phase); break;
    case COP_EVENT_TEXT: note("'%s'", event->text.utf8); break;
    case COP_EVENT_COMPOSITION: note("[%s]%d,%d", event->text.utf8, event->text.cursor, event->text.selected); break;
    case COP_EVENT_GAMEPAD: note("pad%d:%s", pad, phase); break;
    case COP_EVENT_GAMEPAD_BUTTON: note("button%d.%d:%s", pad, (int)event->gamepad.button, phase); break;
    case COP_EVENT_GAMEPAD_AXIS:
        note("axis%d.%d=%g", pad, (int)event->gamepad.axis, (double)event->gamepad.value);
        break;
    case COP_EVENT_ACCELERATION: note("z=%g", (double)event->acceleration.z); break;
    default:
        note("pointer:%s", phase);
        cop_event_claim(event);
        break;
    }
}

static void hear(cop_event_type first, cop_event_type last) {
    for (unsigned type = first; type <= last; type++) {
        cop_listen(scene, &(cop_listener_def){(cop_event_type)type, .fn = describe});
    }
}

/* Runs a frame, and tells whether the key is down, was pressed and was released. */
static const char *poll(cop_key code) {
    frames(1);
    note("%d%d%d", cop_key_is_down(engine, code), cop_key_was_pressed(engine, code),
         cop_key_was_released(engine, code));
    return take_log();
}

TEST(a_key_begins_repeats_and_ends) {
    hear(COP_EVENT_KEY, COP_EVENT_KEY);
    key(COP_PHASE_ENDED, COP_KEY_B);
    inject((cop_event){COP_EVENT_KEY, COP_PHASE_BEGAN, .key = {COP_KEY_A, COP_MODIFIER_ALT}});
    assert_string_equal(poll(COP_KEY_A), "a4:began 110");
    key(COP_PHASE_CHANGED, COP_KEY_A);
    assert_string_equal(poll(COP_KEY_A), "a0:changed 100");
    key(COP_PHASE_ENDED, COP_KEY_A);
    assert_string_equal(poll(COP_KEY_A), "a0:ended 001");
    assert_string_equal(poll(COP_KEY_A), "000");
}

TEST(a_press_and_its_release_between_two_frames_each_show_for_one_frame) {
    key(COP_PHASE_BEGAN, COP_KEY_SPACE);
    key(COP_PHASE_ENDED, COP_KEY_SPACE);
    inject(
        (cop_event){COP_EVENT_POINTER, COP_PHASE_BEGAN, .pointer = {.id = COP_MOUSE_ID, .button = COP_POINTER_RIGHT}});
    inject(
        (cop_event){COP_EVENT_POINTER, COP_PHASE_ENDED, .pointer = {.id = COP_MOUSE_ID, .button = COP_POINTER_RIGHT}});
    for (int frame = 0; frame < 2; frame++) {
        assert_string_equal(poll(COP_KEY_SPACE), frame == 0 ? "011" : "000");
        assert_int_equal(cop_pointer_was_pressed(engine, COP_POINTER_RIGHT), frame == 0);
        assert_int_equal(cop_pointer_was_released(engine, COP_POINTER_RIGHT), frame == 0);
        assert_false(cop_pointer_was_pressed(engine, COP_POINTER_LEFT));
    }
}

TEST(losing_the_focus_releases_keys_and_cancels_pointers) {
    hear(COP_EVENT_LIFECYCLE, COP_EVENT_LIFECYCLE);
    hear(COP_EVENT_KEY, COP_EVENT_POINTER);
    key(COP_PHASE_BEGAN, COP_KEY_A);
    inject((cop_event){.type = COP_EVENT_POINTER});
    assert_string_equal(poll(COP_KEY_A), "a0:began pointer:began 110");
    lifecycle(COP_LIFECYCLE_FOCUS_LOST);
    lifecycle(COP_LIFECYCLE_FOCUS_LOST);
    lifecycle(COP_LIFECYCLE_FOCUS_GAINED);
    assert_string_equal(poll(COP_KEY_A), "a0:ended pointer:cancelled blur focus 001");
    assert_false(cop_pointer_is_down(engine, COP_POINTER_LEFT));
    key(COP_PHASE_ENDED, COP_KEY_A);
    inject((cop_event){.type = COP_EVENT_POINTER, .phase = COP_PHASE_ENDED});
    assert_string_equal(poll(COP_KEY_A), "000");
}

TEST(the_release_that_a_suspend_makes_is_polled_after_the_resume) {
    key(COP_PHASE_BEGAN, COP_KEY_A);
    frames(1);
    lifecycle(COP_LIFECYCLE_SUSPEND);
    frames(2);
    key(COP_PHASE_BEGAN, COP_KEY_A);
    frames(2);
    lifecycle(COP_LIFECYCLE_RESUME);
    assert_string_equal(poll(COP_KEY_A), "001");
    assert_string_equal(poll(COP_KEY_A), "000");
}

TEST(the_first_finger_is_the_main_pointer) {
    inject((cop_event){COP_EVENT_POINTER, COP_PHASE_BEGAN, .pointer = {3, .position = {1, 2}}});
    frames(1);
    inject((cop_event){COP_EVENT_POINTER, COP_PHASE_BEGAN, .pointer = {1, .position = {8, 9}}});
    frames(1);
    assert_vec2(cop_pointer_position(engine), 1, 2);
    inject((cop_event){COP_EVENT_POINTER, COP_PHASE_ENDED, .pointer.id = 1});
    frames(1);
    assert_true(cop_pointer_is_down(engine, COP_POINTER_LEFT));
    inject((cop_event){COP_EVENT_POINTER, COP_PHASE_ENDED, .pointer.id = 3});
    frames(1);
    assert_true(cop_pointer_was_released(engine, COP_POINTER_LEFT));
}

TEST(text_and_compositions_arrive_in_order_and_are_copied) {
    char typed[] = "日本";
    hear(COP_EVENT_TEXT, COP_EVENT_COMPOSITION);
    cop_text_input_start(engine, (cop_rect){0, 0, 100, 20});
    inject((cop_event){COP_EVENT_COMPOSITION, .text = {"にほん", 1, 2}});
    inject((cop_event){COP_EVENT_COMPOSITION, .text.utf8 = ""});
    inject((cop_event){COP_EVENT_TEXT, .text.utf8 = typed});
    typed[0] = '\0';
    frames(1);
    assert_log("[にほん]1,2 []0,0 '日本'");
}

TEST(unplugging_a_gamepad_releases_its_buttons_and_centres_its_sticks) {
    const cop_event press = {COP_EVENT_GAMEPAD_BUTTON, .gamepad = {2, .button = COP_GAMEPAD_EAST}};
    hear(COP_EVENT_GAMEPAD, COP_EVENT_GAMEPAD_AXIS);
    inject(press);
    inject((cop_event){COP_EVENT_GAMEPAD, COP_PHASE_BEGAN, .gamepad.index = 2});
    inject(press);
    inject((cop_event){COP_EVENT_GAMEPAD_AXIS, .gamepad = {2, .axis = COP_AXIS_RIGHT_Y, .value = -0.5f}});
    frames(1);
    assert_log("pad2:began button2.1:began axis2.3=-0.5");
    assert_true(cop_gamepad_is_connected(engine, 2) && !cop_gamepad_is_connected(engine, 0));
    assert_true(cop_gamepad_is_down(engine, 2, COP_GAMEPAD_EAST) && !cop_gamepad_is_down(engine, 0, COP_GAMEPAD_EAST));
    assert_near(cop_gamepad_axis(engine, 2, COP_AXIS_RIGHT_Y), -0.5, 0);
    inject((cop_event){COP_EVENT_GAMEPAD, COP_PHASE_ENDED, .gamepad.index = 2});
    frames(1);
    assert_log("button2.1:ended axis2.3=0 pad2:ended");
    assert_true(cop_gamepad_was_released(engine, 2, COP_GAMEPAD_EAST));
}

TEST(a_scene_under_an_overlay_learns_of_a_gamepad_but_not_of_its_buttons) {
    hear(COP_EVENT_GAMEPAD, COP_EVENT_GAMEPAD_BUTTON);
    cop_director_push(engine, cop_overlay_create(engine, NULL), NULL);
    frames(1);
    inject((cop_event){.type = COP_EVENT_GAMEPAD});
    inject((cop_event){.type = COP_EVENT_GAMEPAD_BUTTON});
    frames(1);
    assert_log("pad0:began");
}

TEST(acceleration_is_an_event_and_a_value) {
    hear(COP_EVENT_ACCELERATION, COP_EVENT_ACCELERATION);
    cop_accelerometer_set_enabled(engine, true);
    inject((cop_event){COP_EVENT_ACCELERATION, .acceleration = {1, 2, 9.5f}});
    frames(2);
    assert_log("z=9.5");
    assert_near(cop_accelerometer_value(engine).y, 2, 0);
}

TEST(events_that_no_device_could_send_are_refused) {
    const struct {
        cop_event event;
        const char *message;
    } bad[] = {
        {{.type = COP_EVENT_TAP}, "no device sends"},
        {{COP_EVENT_KEY, .key.code = COP_KEY_LIMIT}, "the key is out of range"},
        {{COP_EVENT_KEY, .phase = (cop_phase)9}, "cop_phase"},
        {{.type = COP_EVENT_TEXT}, "the text is null"},
        {{COP_EVENT_POINTER, .pointer.id = -1}, "out of range"},
        {{COP_EVENT_POINTER, .pointer.position = {NAN, 0}}, "NaN"},
        {{COP_EVENT_GAMEPAD, .gamepad.index = COP_MAX_GAMEPADS}, "out of range"},
        {{COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_DESTROY}, "only focus"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(cop_input_inject(engine, &bad[i].event));
        assert_error(bad[i].message);
    }
    assert_false(cop_key_is_down(engine, COP_KEY_LIMIT));
    assert_error("out of range");
    assert_near(cop_gamepad_axis(engine, -1, COP_AXIS_LEFT_X), 0, 0);
    assert_error("out of range");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_key_begins_repeats_and_ends),
        CASE(a_press_and_its_release_between_two_frames_each_show_for_one_frame),
        CASE(losing_the_focus_releases_keys_and_cancels_pointers),
        CASE(the_release_that_a_suspend_makes_is_polled_after_the_resume),
        CASE(the_first_finger_is_the_main_pointer),
        CASE(text_and_compositions_arrive_in_order_and_are_copied),
        CASE(unplugging_a_gamepad_releases_its_buttons_and_centres_its_sticks),
        CASE(a_scene_under_an_overlay_learns_of_a_gamepad_but_not_of_its_buttons),
        CASE(acceleration_is_an_event_and_a_value),
        CASE(events_that_no_device_could_send_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
