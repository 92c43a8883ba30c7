/* Calls on listeners and polled input, and injected events. */
#include "table.h"

cop_key any_key(void) {
    return odd() ? ENUM(COP_KEY_LIMIT - 1)
                 : ONE_OF(cop_key, COP_KEY_A, COP_KEY_TAB, COP_KEY_ENTER, COP_KEY_SPACE, COP_KEY_LEFT, COP_KEY_RIGHT,
                          COP_KEY_UP, COP_KEY_DOWN, COP_KEY_BACKSPACE, COP_KEY_DELETE, COP_KEY_HOME, COP_KEY_END,
                          COP_KEY_ESCAPE, COP_KEY_F12, COP_KEY_LEFT_SHIFT, COP_KEY_LEFT_CONTROL, COP_KEY_C, COP_KEY_V,
                          COP_KEY_X, COP_KEY_Z);
}

static void listen_for_event(void) {
    cop_node owner = any_node();
    cop_event_type type =
        one_in(4) ? ONE_OF(cop_event_type, COP_EVENT_POINTER, COP_EVENT_CUSTOM) : ENUM(COP_EVENT_PINCH);
    const cop_listener_def *def =
        DEF(cop_listener_def, .type = type, .name = type == COP_EVENT_CUSTOM || odd() ? word("a|b") : NULL,
            .fn = FN(on_event), OWNED(owner), .priority = RARE(integer(-1, 1)), .hit_test = one_in(4));
    keep(LISTENER, cop_listen(owner, def).id);
}

static void cancel_listener(void) {
    cop_listener listener = PICK(cop_listener, LISTENER);
    cop_listener_cancel((cop_listener){cop_listener_is_alive(listener) ? removed(listener.id) : listener.id});
    REQUIRE(!cop_listener_is_alive(listener), "the listener is still alive");
}

static cop_event any_event(cop_event_type type) {
    /* Under cop_app_run(), an engine that is suspended waits for ever. */
    cop_lifecycle lifecycle = ENUM(COP_LIFECYCLE_DESTROY);
    return (cop_event){
        .type = type,
        .phase = one_in(3) ? COP_PHASE_BEGAN : ENUM(COP_PHASE_CANCELLED),
        .lifecycle = lifecycle == COP_LIFECYCLE_SUSPEND && !now.hosted ? COP_LIFECYCLE_RESUME : lifecycle,
        .key = {any_key(), RARE((uint32_t)between(0, 15))},
        .text = {any_text(), integer(0, 3), integer(0, 3)},
        .pointer = {coin() ? integer(0, 1) : COP_MOUSE_ID, RARE(ENUM(COP_POINTER_FORWARD)), point(), vector(-2, 2)},
        .gamepad = {integer(0, 1), ENUM(COP_GAMEPAD_DPAD_RIGHT), ENUM(COP_AXIS_RIGHT_TRIGGER), number(-1, 1)},
        .acceleration = {length(), length(), length()},
    };
}

static void inject(void) {
    cop_event event = any_event(coin() ? COP_EVENT_POINTER : ENUM(odd() ? COP_EVENT_PINCH : COP_EVENT_ACCELERATION));
    SEE(cop_input_inject(any_engine(), or_null(&event)));
}

/* On a node, with or without a drag, once or twice. */
static void inject_tap(void) {
    cop_event event = any_event(COP_EVENT_POINTER);
    cop_node node = node_of((kind)between(NODE, LAST_NODE_KIND));
    event.pointer.position = cop_screen_from_world(node, cop_rect_center(cop_node_world_bounds(node)));
    for (int taps = between(1, 2); taps > 0; taps--) {
        for (cop_phase phase = COP_PHASE_BEGAN; phase <= (one_in(4) ? COP_PHASE_BEGAN : COP_PHASE_ENDED); phase++) {
            event.phase = phase;
            cop_input_inject(now.engine, &event);
            event.pointer.position = cop_vec2_add(event.pointer.position, rare_vector(-40, 40));
        }
    }
}

/* A key or a button, down and up, or some typing. */
static void inject_press(void) {
    cop_event event =
        any_event(ONE_OF(cop_event_type, COP_EVENT_KEY, COP_EVENT_KEY, COP_EVENT_GAMEPAD_BUTTON, COP_EVENT_TEXT));
    event.phase = COP_PHASE_BEGAN;
    cop_input_inject(now.engine, &event);
    event.phase = COP_PHASE_ENDED;
    cop_input_inject(now.engine, &event);
}

/* Goes on with each pointer that is down, so that drags and flings last several frames. */
static void inject_drag(void) {
    cop_pointer down[COP_MAX_FINGERS + 1];
    for (size_t i = cop_pointers_down(now.engine, down, COUNT_OF(down)); i-- > 0;) {
        cop_event event = {.type = COP_EVENT_POINTER, .phase = COP_PHASE_CHANGED, .pointer = down[i]};
        event.pointer.position = cop_vec2_add(event.pointer.position, offset());
        cop_input_inject(now.engine, &event);
        event.phase = one_in(3) ? COP_PHASE_ENDED : COP_PHASE_CHANGED;
        cop_input_inject(now.engine, &event);
    }
}

static void inject_shortcut(void) {
    cop_event event = {.type = COP_EVENT_KEY,
                       .key = {ONE_OF(cop_key, COP_KEY_A, COP_KEY_X, COP_KEY_V, COP_KEY_Z), COP_MODIFIER_CONTROL}};
    cop_widget_focus(node_of(TEXT_FIELD));
    cop_input_inject(now.engine, &event);
    event.phase = COP_PHASE_ENDED;
    cop_input_inject(now.engine, &event);
}

static const cop_event *event_to_answer(void) {
    return now.event && !odd() ? now.event : ROOM(cop_event, 1);
}

static void list_pointers(void) {
    size_t capacity = (size_t)between(0, 3);
    cop_pointer *pointers = ROOM(cop_pointer, capacity);
    size_t count = cop_pointers_down(any_engine(), pointers, capacity);
    for (size_t i = 0; pointers && i < count && i < capacity; i++) {
        SEE(pointers[i].position);
        SEE(pointers[i].delta);
    }
}

static void read_accelerometer(void) {
    cop_acceleration value = cop_accelerometer_value(any_engine());
    see_floats(&value, sizeof value);
}

void call_events(void) {
    TRY_FOR(16, LISTENER, listen_for_event);
    TRY(3, cancel_listener);
    GET(1, cop_listener_is_alive, PICK(cop_listener, LISTENER));
    DO(2, cop_listener_set_enabled, PICK(cop_listener, LISTENER), !one_in(3));
    GET(1, cop_listener_is_enabled, PICK(cop_listener, LISTENER));
    DO(2, cop_listener_set_priority, PICK(cop_listener, LISTENER), integer(-1, 1));
    GET(1, cop_listener_priority, PICK(cop_listener, LISTENER));
    GET(6, cop_emit, any_engine(), word("a|b"), NULL);
    DO(2, cop_event_stop, event_to_answer());
    DO(2, cop_event_claim, event_to_answer());
    DO(2, cop_event_swallow, event_to_answer());
    DO(2, cop_event_capture, event_to_answer());
    TRY(30, inject);
    TRY(12, inject_tap);
    TRY(10, inject_press);
    TRY(10, inject_drag);
    TRY(4, inject_shortcut);
    GET(1, cop_key_is_down, any_engine(), any_key());
    GET(1, cop_key_was_pressed, any_engine(), any_key());
    GET(1, cop_key_was_released, any_engine(), any_key());
    GET(1, cop_pointer_position, any_engine());
    GET(1, cop_pointer_is_down, any_engine(), ENUM(COP_POINTER_FORWARD));
    GET(1, cop_pointer_was_pressed, any_engine(), ENUM(COP_POINTER_FORWARD));
    GET(1, cop_pointer_was_released, any_engine(), ENUM(COP_POINTER_FORWARD));
    TRY(1, list_pointers);
    GET(1, cop_wheel_delta, any_engine());
    GET(1, cop_gamepad_is_connected, any_engine(), integer(0, 1));
    GET(1, cop_gamepad_is_down, any_engine(), integer(0, 1), ENUM(COP_GAMEPAD_DPAD_RIGHT));
    GET(1, cop_gamepad_was_pressed, any_engine(), integer(0, 1), ENUM(COP_GAMEPAD_DPAD_RIGHT));
    GET(1, cop_gamepad_was_released, any_engine(), integer(0, 1), ENUM(COP_GAMEPAD_DPAD_RIGHT));
    GET(1, cop_gamepad_axis, any_engine(), integer(0, 1), ENUM(COP_AXIS_RIGHT_TRIGGER));
    DO(1, cop_accelerometer_set_enabled, any_engine(), coin());
    GET(1, cop_accelerometer_is_enabled, any_engine());
    TRY(1, read_accelerometer);
    DO(1, cop_text_input_start, any_engine(), area());
    DO(1, cop_text_input_start_password, any_engine(), area());
    DO(1, cop_text_input_stop, any_engine());
}
