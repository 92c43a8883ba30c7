/* Gamepads, which come and go, and the accelerometer. */
#include "platform/sdl_window.h"

_Static_assert((int)COP_GAMEPAD_DPAD_RIGHT == (int)SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "buttons are numbered as SDL's are");
_Static_assert((int)COP_AXIS_RIGHT_TRIGGER == (int)SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, "axes are numbered as SDL's are");

/* The index of an open pad or, for an id of 0, the lowest free one; -1 if there is none. */
static int32_t find_gamepad(const cop_window *window, SDL_JoystickID id) {
    for (int32_t i = 0; i < COP_MAX_GAMEPADS; i++) {
        if ((window->gamepads[i] ? SDL_GetGamepadID(window->gamepads[i]) : 0) == id) {
            return i;
        }
    }
    return -1;
}

static void signal_gamepad(cop_window *window, SDL_JoystickID id, cop_signal signal) {
    signal.device = find_gamepad(window, id);
    if (signal.device >= 0) {
        cop_window_signal(window, signal, NULL);
    }
}

static void add_gamepad(cop_window *window, SDL_JoystickID id) {
    int32_t index = find_gamepad(window, 0);
    if (index >= 0 && find_gamepad(window, id) < 0) {
        window->gamepads[index] = SDL_OpenGamepad(id);
        signal_gamepad(window, id, (cop_signal){.type = COP_SIGNAL_GAMEPAD, .phase = COP_PHASE_BEGAN});
    }
}

static void remove_gamepad(cop_window *window, SDL_JoystickID id) {
    int32_t index = find_gamepad(window, id);
    if (index >= 0) {
        signal_gamepad(window, id, (cop_signal){.type = COP_SIGNAL_GAMEPAD, .phase = COP_PHASE_ENDED});
        SDL_CloseGamepad(window->gamepads[index]);
        window->gamepads[index] = NULL;
    }
}

void cop_devices_open(cop_window *window) {
    /* A game without pads is better than no game. */
    if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
        return;
    }
    window->systems |= SDL_INIT_GAMEPAD;
    SDL_JoystickID *ids = SDL_GetGamepads(NULL);
    for (int i = 0; ids && ids[i]; i++) {
        add_gamepad(window, ids[i]);
    }
    SDL_free(ids);
}

void cop_devices_close(cop_window *window) {
    cop_devices_enable_accelerometer(window, false);
    for (int i = 0; i < COP_MAX_GAMEPADS; i++) {
        if (window->gamepads[i]) {
            SDL_CloseGamepad(window->gamepads[i]);
        }
    }
}

void cop_devices_enable_accelerometer(cop_window *window, bool enabled) {
    if (window->accelerometer) {
        SDL_CloseSensor(window->accelerometer);
        window->accelerometer = NULL;
    }
    if (!enabled || (!(window->systems & SDL_INIT_SENSOR) && !SDL_InitSubSystem(SDL_INIT_SENSOR))) {
        return;
    }
    window->systems |= SDL_INIT_SENSOR;
    SDL_SensorID *ids = SDL_GetSensors(NULL);
    for (int i = 0; ids && ids[i] && !window->accelerometer; i++) {
        if (SDL_GetSensorTypeForID(ids[i]) == SDL_SENSOR_ACCEL) {
            window->accelerometer = SDL_OpenSensor(ids[i]);
        }
    }
    SDL_free(ids);
}

static void translate_button(cop_window *window, const SDL_GamepadButtonEvent *button) {
    if (button->button <= COP_GAMEPAD_DPAD_RIGHT) {
        cop_signal signal = {.type = COP_SIGNAL_GAMEPAD_BUTTON, .code = button->button};
        signal.phase = button->down ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
        signal_gamepad(window, button->which, signal);
    }
}

static void translate_axis(cop_window *window, const SDL_GamepadAxisEvent *axis) {
    if (axis->axis <= COP_AXIS_RIGHT_TRIGGER) {
        cop_signal signal = {.type = COP_SIGNAL_GAMEPAD_AXIS, .phase = COP_PHASE_CHANGED, .code = axis->axis};
        signal.values[0] = SDL_max((float)axis->value / SDL_JOYSTICK_AXIS_MAX, -1.0f);
        signal_gamepad(window, axis->which, signal);
    }
}

static void translate_sensor(cop_window *window, const SDL_SensorEvent *sensor) {
    if (window->accelerometer && sensor->which == SDL_GetSensorID(window->accelerometer)) {
        cop_signal signal = {
            .type = COP_SIGNAL_ACCELERATION,
            .phase = COP_PHASE_CHANGED,
            .values = {sensor->data[0], -sensor->data[1], sensor->data[2]},
        };
        cop_window_signal(window, signal, NULL);
    }
}

void cop_devices_translate(cop_window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_GAMEPAD_ADDED: add_gamepad(window, event->gdevice.which); break;
    case SDL_EVENT_GAMEPAD_REMOVED: remove_gamepad(window, event->gdevice.which); break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP: translate_button(window, &event->gbutton); break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: translate_axis(window, &event->gaxis); break;
    case SDL_EVENT_SENSOR_UPDATE: translate_sensor(window, &event->sensor); break;
    default: break;
    }
}
