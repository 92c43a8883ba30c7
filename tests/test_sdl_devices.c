/* From SDL's own events to the game's: a virtual gamepad, and events pushed for devices that a test machine lacks. */
#include <SDL3/SDL.h>

#include "support/support.h"

static Uint32 window_id;

static void describe(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    static const char *const phases[] = {"began", "changed", "ended", "cancelled"};
    const char *phase = phases[event->phase];
    if (event->type == COP_EVENT_POINTER) {
        cop_event_claim(event);
        note("%d:%s(%g,%g)", (int)event->pointer.id, phase, event->pointer.position.x, event->pointer.position.y);
    } else if (event->type == COP_EVENT_COMPOSITION) {
        note("%s|%d+%d", event->text.utf8, (int)event->text.cursor, (int)event->text.selected);
    } else if (event->type == COP_EVENT_LIFECYCLE) {
        note("lifecycle:%d", (int)event->lifecycle);
    } else {
        note("%s:%s", event->type == COP_EVENT_GAMEPAD ? "pad" : "button", phase);
    }
}

/* A window of 200 by 100 that nobody sees, for a game of 50 by 50. */
static void open_window(void) {
    cop_engine_destroy(engine);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    /* Any real pad stays out of it. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1234/0x5678");
    engine = cop_engine_create(&(cop_engine_def){.design_size = {50, 50}, .window_size = {200, 100}});
    SDL_Window **windows = SDL_GetWindows(NULL);
    window_id = SDL_GetWindowID(windows[0]);
    SDL_free((void *)windows);
    frames(2);
}

static void listen_for(cop_event_type type) {
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = type, .fn = describe});
}

static void push_finger(SDL_EventType type, SDL_FingerID finger, float x) {
    SDL_Event event = {
        .tfinger = {.type = type, .touchID = 7, .fingerID = finger, .x = x, .y = 0.5f, .windowID = window_id}};
    assert_true(SDL_PushEvent(&event));
}

TEST(a_gamepad_is_plugged_in_used_and_pulled_out) {
    open_window();
    listen_for(COP_EVENT_GAMEPAD);
    listen_for(COP_EVENT_GAMEPAD_BUTTON);
    SDL_VirtualJoystickDesc desc;
    SDL_INIT_INTERFACE(&desc);
    desc.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    desc.vendor_id = 0x1234;
    desc.product_id = 0x5678;
    desc.naxes = SDL_GAMEPAD_AXIS_COUNT;
    desc.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    SDL_JoystickID id = SDL_AttachVirtualJoystick(&desc);
    frames(2);
    assert_log("pad:began");

    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), SDL_GAMEPAD_BUTTON_NORTH, true);
    SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(id), SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    frames(2);
    assert_log("button:began");
    assert_true(cop_gamepad_is_down(engine, 0, COP_GAMEPAD_NORTH));
    assert_near(cop_gamepad_axis(engine, 0, COP_AXIS_LEFT_Y), -1, 0);

    SDL_DetachVirtualJoystick(id);
    frames(2);
    assert_log("button:ended pad:ended");
    assert_false(cop_gamepad_is_connected(engine, 0));
}

TEST(fingers_get_small_numbers_and_world_positions) {
    open_window();
    listen_for(COP_EVENT_POINTER);
    push_finger(SDL_EVENT_FINGER_DOWN, 900, 0.25f);
    push_finger(SDL_EVENT_FINGER_DOWN, 41, 0.5f);
    push_finger(SDL_EVENT_FINGER_UP, 900, 0.75f);
    push_finger(SDL_EVENT_FINGER_DOWN, 5, 0.375f);
    push_finger(SDL_EVENT_FINGER_CANCELED, 41, 0.5f);
    frames(1);
    assert_log("0:began(0,25) 1:began(25,25) 0:ended(50,25) 0:began(12.5,25) 1:cancelled(25,25)");
    for (SDL_FingerID finger = 100; finger < 112; finger++) {
        push_finger(SDL_EVENT_FINGER_DOWN, finger, 0.5f);
    }
    frames(1);
    cop_pointer down[16];
    assert_int_equal(cop_pointers_down(engine, down, 16), COP_MAX_FINGERS);
}

TEST(an_input_method_is_told_where_to_show_and_its_composition_arrives) {
    open_window();
    listen_for(COP_EVENT_COMPOSITION);
    cop_text_input_start(engine, (cop_rect){5, 10, 20, 4});
    frames(1);
    SDL_Rect area;
    assert_true(SDL_TextInputActive(SDL_GetWindowFromID(window_id)));
    assert_true(SDL_GetTextInputArea(SDL_GetWindowFromID(window_id), &area, NULL));
    assert_memory_equal(&area, (&(SDL_Rect){60, 20, 40, 8}), sizeof area);
    SDL_Event event = {
        .edit = {.type = SDL_EVENT_TEXT_EDITING, .windowID = window_id, .text = "にほ", .start = 1, .length = 1}};
    SDL_PushEvent(&event);
    frames(1);
    assert_log("にほ|1+1");
}

TEST(vsync_follows_the_games_request_and_a_bad_cap_is_refused) {
    open_window();
    for (int wanted = 0; wanted < 2; wanted++) {
        int interval = -1;
        cop_window_set_vsync(engine, wanted);
        frames(1);
        assert_true(SDL_GL_GetSwapInterval(&interval));
        assert_int_equal(interval, wanted);
    }
    cop_window_set_max_frame_rate(engine, 30);
    assert_string_equal(cop_engine_last_error(engine), "");
    cop_window_set_max_frame_rate(engine, -1);
    assert_string_equal(cop_engine_last_error(engine),
                        "cop_window_set_max_frame_rate: the rate must be 0, or from 1 to 10000");
}

TEST(a_context_that_the_system_takes_away_is_rebuilt) {
    static cop_color pixels[200 * 100];
    open_window();
    listen_for(COP_EVENT_LIFECYCLE);
    cop_rectangle_create(cop_director_notification_node(engine),
                         &(cop_rectangle_def){.size = {100, 100}, .tint = {0, 200, 0}});
    frames(1);
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_RESET});
    frames(2);
    assert_log("lifecycle:2");
    assert_int_equal(cop_engine_stats(engine).contexts_created, 2);
    assert_true(cop_engine_read_pixels(engine, pixels, COUNT_OF(pixels)));
    assert_int_equal(pixels[50 * 200 + 100].g, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_gamepad_is_plugged_in_used_and_pulled_out),
        CASE(fingers_get_small_numbers_and_world_positions),
        CASE(an_input_method_is_told_where_to_show_and_its_composition_arrives),
        CASE(vsync_follows_the_games_request_and_a_bad_cap_is_refused),
        CASE(a_context_that_the_system_takes_away_is_rebuilt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
