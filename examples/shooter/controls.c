/* Flying is polled, since it lasts. Commands are events, since each must count once. */
#include "controls.h"

#define STICK_DEAD_ZONE 0.2f
#define STICK_PUSHED 0.6f
#define BRAKING_DISTANCE 60.0f
/* The ship flies this far ahead of a finger, which would hide it. */
#define FINGER_LEAD 90.0f

static cop_vec2 at_most_unit(cop_vec2 v) {
    return cop_vec2_length(v) > 1 ? cop_vec2_normalize(v) : v;
}

cop_vec2 thrust_towards(cop_vec2 ship, cop_vec2 goal) {
    return at_most_unit(cop_vec2_scale(cop_vec2_subtract(goal, ship), 1 / BRAKING_DISTANCE));
}

static float key_value(cop_engine engine, cop_key arrow, cop_key letter) {
    return cop_key_is_down(engine, arrow) || cop_key_is_down(engine, letter) ? 1 : 0;
}

static float button_value(cop_engine engine, int pad, cop_gamepad_button button) {
    return cop_gamepad_is_down(engine, pad, button) ? 1 : 0;
}

static void add_keyboard(cop_engine engine, steering *wish) {
    wish->thrust.x += key_value(engine, COP_KEY_RIGHT, COP_KEY_D) - key_value(engine, COP_KEY_LEFT, COP_KEY_A);
    wish->thrust.y += key_value(engine, COP_KEY_DOWN, COP_KEY_S) - key_value(engine, COP_KEY_UP, COP_KEY_W);
    wish->fire |= cop_key_is_down(engine, COP_KEY_SPACE);
}

static void add_gamepad(cop_engine engine, int pad, steering *wish) {
    cop_vec2 stick = {cop_gamepad_axis(engine, pad, COP_AXIS_LEFT_X), cop_gamepad_axis(engine, pad, COP_AXIS_LEFT_Y)};
    if (cop_vec2_length(stick) > STICK_DEAD_ZONE) {
        wish->thrust = cop_vec2_add(wish->thrust, stick);
    }
    wish->thrust.x += button_value(engine, pad, COP_GAMEPAD_RIGHT) - button_value(engine, pad, COP_GAMEPAD_LEFT);
    wish->thrust.y += button_value(engine, pad, COP_GAMEPAD_DOWN) - button_value(engine, pad, COP_GAMEPAD_UP);
    wish->fire |= cop_gamepad_is_down(engine, pad, COP_GAMEPAD_SOUTH);
    wish->fire |= cop_gamepad_axis(engine, pad, COP_AXIS_RIGHT_TRIGGER) > STICK_DEAD_ZONE;
}

steering controls_steer(cop_engine engine, cop_vec2 ship) {
    cop_pointer pointer;
    if (cop_pointers_down(engine, &pointer, 1) > 0) {
        cop_vec2 lead = {pointer.id == COP_MOUSE ? 0 : FINGER_LEAD, 0};
        return (steering){.thrust = thrust_towards(ship, cop_vec2_add(pointer.position, lead)), .fire = true};
    }
    steering wish = {0};
    add_keyboard(engine, &wish);
    for (int pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        if (cop_gamepad_is_connected(engine, pad)) {
            add_gamepad(engine, pad, &wish);
        }
    }
    wish.thrust = at_most_unit(wish.thrust);
    return wish;
}

void controls_listen(cop_node owner, cop_event_fn fn) {
    cop_listen(owner, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = fn});
    cop_listen(owner, &(cop_listener_def){.type = COP_EVENT_GAMEPAD_BUTTON, .fn = fn});
    cop_listen(owner, &(cop_listener_def){.type = COP_EVENT_GAMEPAD_AXIS, .fn = fn});
}

static command key_command(cop_key key) {
    switch (key) {
    case COP_KEY_UP:
    case COP_KEY_W: return COMMAND_UP;
    case COP_KEY_DOWN:
    case COP_KEY_S: return COMMAND_DOWN;
    case COP_KEY_ENTER:
    case COP_KEY_KEYPAD_ENTER:
    case COP_KEY_SPACE: return COMMAND_CONFIRM;
    case COP_KEY_ESCAPE:
    case COP_KEY_P: return COMMAND_PAUSE;
    default: return COMMAND_NONE;
    }
}

static command button_command(cop_gamepad_button button) {
    switch (button) {
    case COP_GAMEPAD_UP: return COMMAND_UP;
    case COP_GAMEPAD_DOWN: return COMMAND_DOWN;
    case COP_GAMEPAD_SOUTH: return COMMAND_CONFIRM;
    case COP_GAMEPAD_START: return COMMAND_PAUSE;
    default: return COMMAND_NONE;
    }
}

static command stick_command(float y) {
    if (y < -STICK_PUSHED) {
        return COMMAND_UP;
    }
    return y > STICK_PUSHED ? COMMAND_DOWN : COMMAND_NONE;
}

command controls_command(const cop_event *event) {
    bool pressed = event->phase == COP_PHASE_BEGAN;
    if (event->type == COP_EVENT_KEY && pressed) {
        return key_command(event->key.code);
    }
    if (event->type == COP_EVENT_GAMEPAD_BUTTON && pressed) {
        return button_command(event->gamepad.button);
    }
    if (event->type == COP_EVENT_GAMEPAD_AXIS && event->gamepad.axis == COP_AXIS_LEFT_Y) {
        return stick_command(event->gamepad.value);
    }
    return COMMAND_NONE;
}
