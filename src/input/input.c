/* Turns signals into polled state and events. */
#include "input/input.h"

static void handle_key(cop_input *input, const cop_signal *signal) {
    cop_key key = (cop_key)signal->code;
    bool down = signal->phase <= COP_PHASE_CHANGED;
    bool changed = cop_polled_set(&input->polled, cop_key_switch(key), down);
    if (!changed && !down) {
        return;
    }
    bool has_meaning = signal->device > COP_KEY_NONE && signal->device < COP_KEY_LIMIT;
    cop_event event = {
        .type = COP_EVENT_KEY,
        .phase = COP_PHASE_ENDED,
        .key.code = key,
        .key.modifiers = (uint32_t)signal->detail & COP_ALL_MODIFIERS,
        .key.meaning = has_meaning ? (cop_key)signal->device : cop_key_layout_meaning(&input->layout, key),
        .key.shortcut = cop_modifiers_make_shortcut(signal->detail),
    };
    if (down) {
        event.phase = changed ? COP_PHASE_BEGAN : COP_PHASE_CHANGED;
    }
    input->typing.late_commit.expected &= event.phase != COP_PHASE_BEGAN;
    cop_kept_back_dispatch(input, &event);
}

static void handle_text(cop_input *input, cop_event_type type, const cop_signals *signals, const cop_signal *signal) {
    cop_event event = {.type = type, .text = {cop_signal_text(signals, signal), signal->code, signal->detail}};
    cop_typing_dispatch(input, &event);
}

static void handle_button(cop_input *input, int32_t pad, cop_gamepad_button button, bool down) {
    if (input->polled.gamepads[pad].connected &&
        cop_polled_set(&input->polled, cop_gamepad_switch(pad, button), down)) {
        cop_event event = {
            .type = COP_EVENT_GAMEPAD_BUTTON,
            .phase = down ? COP_PHASE_BEGAN : COP_PHASE_ENDED,
            .gamepad = {.index = pad, .button = button, .value = down},
        };
        cop_kept_back_dispatch(input, &event);
    }
}

static void handle_axis(cop_input *input, int32_t pad, cop_axis axis, float value) {
    if (input->polled.gamepads[pad].connected && input->polled.gamepads[pad].axes[axis] != value) {
        input->polled.gamepads[pad].axes[axis] = value;
        cop_event event = {
            .type = COP_EVENT_GAMEPAD_AXIS,
            .phase = COP_PHASE_CHANGED,
            .gamepad = {.index = pad, .axis = axis, .value = value},
        };
        cop_dispatch(input, &event);
    }
}

static void release_gamepad(cop_input *input, int32_t pad) {
    for (int button = 0; button < COP_GAMEPAD_BUTTONS; button++) {
        handle_button(input, pad, (cop_gamepad_button)button, false);
    }
    for (int axis = 0; axis < COP_GAMEPAD_AXES; axis++) {
        handle_axis(input, pad, (cop_axis)axis, 0);
    }
}

static void handle_gamepad(cop_input *input, int32_t pad, bool connected) {
    if (input->polled.gamepads[pad].connected != connected) {
        release_gamepad(input, pad);
        input->polled.gamepads[pad].connected = connected;
        cop_phase phase = connected ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
        cop_dispatch(input, &(cop_event){.type = COP_EVENT_GAMEPAD, .phase = phase, .gamepad.index = pad});
    }
}

static void handle_acceleration(cop_input *input, const float values[3]) {
    input->polled.acceleration = (cop_acceleration){values[0], values[1], values[2]};
    cop_event event = {.type = COP_EVENT_ACCELERATION, .phase = COP_PHASE_CHANGED};
    event.acceleration = input->polled.acceleration;
    cop_dispatch(input, &event);
}

static void handle_wheel(cop_input *input, cop_vec2 position, cop_vec2 notches) {
    input->polled.wheel = cop_vec2_add(input->polled.wheel, notches);
    cop_event event = {
        .type = COP_EVENT_WHEEL,
        .phase = COP_PHASE_CHANGED,
        .pointer = {.id = COP_MOUSE_ID, .position = position, .delta = notches},
    };
    cop_dispatch(input, &event);
}

uint32_t cop_input_handle(cop_input *input, const cop_signals *signals, uint32_t index, cop_transform to_screen) {
    const cop_signal *signal = &signals->list.items[index];
    bool began = signal->phase == COP_PHASE_BEGAN;
    switch (signal->type) {
    case COP_SIGNAL_POINTER: return cop_pointers_handle(input, signal, signals->list.count - index, to_screen);
    case COP_SIGNAL_MOUSE_LEFT: input->pointers.mouse_inside = false; break;
    case COP_SIGNAL_WHEEL:
        handle_wheel(input, cop_transform_point(to_screen, signal->position),
                     (cop_vec2){signal->values[0], signal->values[1]});
        break;
    case COP_SIGNAL_KEY: handle_key(input, signal); break;
    case COP_SIGNAL_KEY_LAYOUT:
        input->layout_changes += cop_key_layout_set(&input->layout, signal->code, (uint32_t)signal->detail);
        break;
    case COP_SIGNAL_TEXT: handle_text(input, COP_EVENT_TEXT, signals, signal); break;
    case COP_SIGNAL_COMPOSITION: handle_text(input, COP_EVENT_COMPOSITION, signals, signal); break;
    case COP_SIGNAL_GAMEPAD: handle_gamepad(input, signal->device, began); break;
    case COP_SIGNAL_GAMEPAD_BUTTON:
        handle_button(input, signal->device, (cop_gamepad_button)signal->code, began);
        break;
    case COP_SIGNAL_GAMEPAD_AXIS: handle_axis(input, signal->device, (cop_axis)signal->code, signal->values[0]); break;
    case COP_SIGNAL_ACCELERATION: handle_acceleration(input, signal->values); break;
    case COP_SIGNAL_CLIPBOARD: cop_typing_paste(input, cop_signal_text(signals, signal)); break;
    default: break;
    }
    return 1;
}

void cop_input_pass_time(cop_input *input, cop_ticks step, float point) {
    cop_pointers_remember(input);
    input->now = cop_ticks_add(input->now, step);
    input->point = point;
}

void cop_input_finish_signals(cop_input *input) {
    cop_pointers_cancel_deaf(input);
    cop_gestures_pass_time(input);
    cop_hover_update(input, (cop_vec2){0, 0});
}

void cop_input_release_all(cop_input *input) {
    input->kept_back.waiting = false;
    for (int key = 0; key < COP_KEY_LIMIT; key++) {
        handle_key(input, &(cop_signal){.type = COP_SIGNAL_KEY, .phase = COP_PHASE_ENDED, .code = key});
    }
    for (int32_t pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        release_gamepad(input, pad);
    }
    cop_pointers_cancel_all(input);
}

cop_input *cop_input_create(cop_store *store) {
    cop_input *input = cop_allocate_zeroed(store->core, sizeof *input);
    if (input) {
        input->core = store->core;
        input->store = store;
        cop_listeners_hook(input);
        cop_core_set_module(store->core, COP_MODULE_INPUT, input);
    }
    return input;
}

void cop_input_destroy(cop_input *input) {
    cop_core *core = input->core;
    cop_listeners_free(input);
    cop_signals_free(core, &input->injected);
    cop_array_free(core, &input->typing.clipboard);
    cop_free(core, input, sizeof *input);
    cop_core_set_module(core, COP_MODULE_INPUT, NULL);
}
