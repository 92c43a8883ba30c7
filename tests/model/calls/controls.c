/* Calls on named controls, rebinding and on-screen controls. */
#include "table.h"

#define FOUR_CONTROLS control_name(), control_name(), control_name(), control_name()
#define FED .left = control_name(), .right = control_name(), .up = control_name(), .down = control_name()
#define TOUCHED \
    .touch_only = one_in(4), .position = point(), .tint = rare_color(), .anchor = RARE(ENUM(COP_ANCHOR_BOTTOM_RIGHT))

const char *control_name(void) {
    return word("jump|left|right");
}

static cop_bindable button(void) {
    return odd()
               ? ENUM(COP_BIND_RIGHT_TRIGGER)
               : ONE_OF(cop_bindable, COP_BIND_NONE, COP_BIND_MOUSE_LEFT, COP_BIND_SOUTH, COP_BIND_EAST,
                        COP_BIND_DPAD_UP, COP_BIND_LEFT_STICK_LEFT, COP_BIND_LEFT_STICK_RIGHT, COP_BIND_RIGHT_TRIGGER);
}

static cop_binding binding(void) {
    return coin() ? (cop_binding)any_key() : (cop_binding)button();
}

static void on_capture(cop_node owner, cop_binding captured, void *user) {
    SEE(captured);
    react(user, owner);
}

static void listen_to_control(void) {
    cop_node owner = any_node();
    const cop_control_listener_def *def =
        DEF(cop_control_listener_def, .name = control_name(), .on_press = FN(on_node), .on_release = FN(on_node),
            OWNED(owner), .priority = RARE(integer(-1, 1)));
    keep(LISTENER, cop_control_listen(owner, def).id);
}

static void capture(void) {
    cop_node owner = any_node();
    SEE(cop_control_capture(owner, DEF(cop_control_capture_def, .name = control_name(),
                                       .device = ENUM(COP_DEVICE_GAMEPAD), .slot = integer(0, 3), .fn = FN(on_capture),
                                       .on_refuse = FN(on_capture), OWNED(owner))));
}

void call_controls(void) {
    GET(8, cop_control_define, any_engine(),
        DEF(cop_control_def, .name = control_name(), .keys = {any_key(), RARE(any_key())},
            .buttons = {button(), button()}, .player = RARE(integer(1, 2)), .group = RARE(integer(0, 1)),
            .dead_zone = RARE(share())));
    GET(1, cop_controls_count, any_engine());
    GET(1, cop_controls_name, any_engine(), position_in(3));
    GET(1, cop_controls_assign_gamepad, any_engine(), integer(1, 2), integer(-1, 1));
    GET(1, cop_controls_assigned_gamepad, any_engine(), integer(1, 4));
    GET(1, cop_controls_last_device, any_engine());
    GET(1, cop_control_is_down, any_engine(), control_name());
    GET(1, cop_control_was_pressed, any_engine(), control_name());
    GET(1, cop_control_was_released, any_engine(), control_name());
    GET(1, cop_control_value, any_engine(), control_name());
    GET(1, cop_control_axis, any_engine(), control_name(), control_name());
    GET(1, cop_control_vector, any_engine(), FOUR_CONTROLS);
    TRY_FOR(3, LISTENER, listen_to_control);
    GET(2, cop_control_drive, any_node(), control_name(), share());
    GET(1, cop_control_drive_vector, any_node(), FOUR_CONTROLS, vector(-1, 1));
    DO(1, cop_controls_let_go, any_node());
    GET(1, cop_binding_name, any_engine(), binding());
    GET(1, cop_control_binding, any_engine(), control_name(), ENUM(COP_DEVICE_TOUCH), integer(0, 3));
    GET(2, cop_control_bind, any_engine(), control_name(), ENUM(COP_DEVICE_GAMEPAD), integer(0, 3), binding());
    GET(1, cop_controls_reset, any_engine());
    GET(1, cop_controls_remember, any_engine());
    TRY(2, capture);
    DO(1, cop_controls_cancel_capture, any_engine());
    GET(1, cop_controls_is_capturing, any_engine());
    FIND(1, WIDGET, cop_touch_stick_create, any_node(),
         DEF(cop_touch_stick_def, FED, .radius = RARE(length()), .area = rare_vector(20, 60), TOUCHED));
    FIND(1, WIDGET, cop_touch_pad_create, any_node(),
         DEF(cop_touch_pad_def, FED, .radius = RARE(length()), .no_diagonals = coin(), TOUCHED));
    FIND(1, WIDGET, cop_touch_button_create, any_node(),
         DEF(cop_touch_button_def, .control = control_name(), .text = any_text(), .radius = RARE(length()), TOUCHED));
}
