/* Turns the game's own events into signals, whose positions are in screen space. */
#include "input/input.h"

/* Each of these fills in the signal, and returns what is wrong with the event, or null. */

static const char *from_lifecycle(const cop_event *event, cop_signal *signal) {
    signal->type = COP_SIGNAL_LIFECYCLE;
    signal->code = (int32_t)event->lifecycle;
    bool allowed = event->lifecycle >= COP_LIFECYCLE_FOCUS_LOST && event->lifecycle <= COP_LIFECYCLE_RESUME;
    return allowed ? NULL : "of the lifecycle, only focus, suspend and resume can be injected";
}

static const char *from_key(const cop_event *event, cop_signal *signal) {
    signal->type = COP_SIGNAL_KEY;
    signal->code = (int32_t)event->key.code;
    signal->detail = (int32_t)(event->key.modifiers & COP_ALL_MODIFIERS);
    signal->device = (int32_t)(event->key.meaning ? event->key.meaning : event->key.code);
    bool in_range =
        cop_key_switch(event->key.code) != COP_SWITCHES && cop_key_switch(event->key.meaning) != COP_SWITCHES;
    return in_range ? NULL : "the key is out of range";
}

static const char *from_text(const cop_event *event, cop_signal *signal) {
    signal->type = event->type == COP_EVENT_TEXT ? COP_SIGNAL_TEXT : COP_SIGNAL_COMPOSITION;
    signal->code = event->text.cursor;
    signal->detail = event->text.selected;
    return event->text.utf8 ? NULL : "the text is null";
}

static const char *from_pointer(const cop_event *event, cop_signal *signal) {
    const cop_pointer *pointer = &event->pointer;
    signal->type = event->type == COP_EVENT_WHEEL ? COP_SIGNAL_WHEEL : COP_SIGNAL_POINTER;
    signal->device = pointer->id;
    signal->code = (int32_t)pointer->button;
    signal->position = pointer->position;
    signal->values[0] = pointer->delta.x;
    signal->values[1] = pointer->delta.y;
    if (event->type == COP_EVENT_HOVER) {
        signal->type = event->phase <= COP_PHASE_CHANGED ? COP_SIGNAL_POINTER : COP_SIGNAL_MOUSE_LEFT;
        signal->phase = COP_PHASE_CHANGED;
        signal->device = COP_MOUSE_ID;
    }
    bool in_range = (unsigned)pointer->id <= COP_MOUSE_ID && cop_pointer_switch(pointer->button) != COP_SWITCHES;
    return in_range ? NULL : "the pointer's id or button is out of range";
}

static const char *from_gamepad(const cop_event *event, cop_signal *signal) {
    signal->type = event->type == COP_EVENT_GAMEPAD ? COP_SIGNAL_GAMEPAD : COP_SIGNAL_GAMEPAD_BUTTON;
    signal->device = event->gamepad.index;
    signal->code = (int32_t)event->gamepad.button;
    if (event->type == COP_EVENT_GAMEPAD_AXIS) {
        signal->type = COP_SIGNAL_GAMEPAD_AXIS;
        signal->code = (int32_t)event->gamepad.axis;
        signal->values[0] = event->gamepad.value;
    }
    bool in_range = cop_gamepad_switch(event->gamepad.index, event->gamepad.button) != COP_SWITCHES &&
                    (unsigned)event->gamepad.axis < COP_GAMEPAD_AXES;
    return in_range ? NULL : "the gamepad's index, button or axis is out of range";
}

static const char *from_event(const cop_event *event, cop_signal *signal) {
    signal->phase = event->phase;
    if ((unsigned)event->phase > COP_PHASE_CANCELLED) {
        return "the phase is not a cop_phase";
    }
    switch (event->type) {
    case COP_EVENT_LIFECYCLE: return from_lifecycle(event, signal);
    case COP_EVENT_KEY: return from_key(event, signal);
    case COP_EVENT_TEXT:
    case COP_EVENT_COMPOSITION: return from_text(event, signal);
    case COP_EVENT_POINTER:
    case COP_EVENT_HOVER:
    case COP_EVENT_WHEEL: return from_pointer(event, signal);
    case COP_EVENT_GAMEPAD:
    case COP_EVENT_GAMEPAD_BUTTON:
    case COP_EVENT_GAMEPAD_AXIS: return from_gamepad(event, signal);
    case COP_EVENT_ACCELERATION:
        signal->type = COP_SIGNAL_ACCELERATION;
        signal->values[0] = event->acceleration.x;
        signal->values[1] = event->acceleration.y;
        signal->values[2] = event->acceleration.z;
        return NULL;
    default: return "no device sends that type of event; inject its pointers, or use cop_emit";
    }
}

bool cop_input_inject(cop_engine engine, const cop_event *event) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, __func__);
    if (!input) {
        return false;
    }
    cop_signal signal = {0};
    const char *problem = event ? from_event(event, &signal) : "the event is null";
    if (!cop_vec2_is_finite(signal.position) ||
        !cop_rect_is_finite((cop_rect){signal.values[0], signal.values[1], signal.values[2], 0})) {
        problem = "a number is NaN or infinite";
    }
    if (!event || problem) {
        return cop_error(input->core, __func__, "%s", problem);
    }
    bool has_text = signal.type == COP_SIGNAL_TEXT || signal.type == COP_SIGNAL_COMPOSITION;
    return cop_signals_add(input->core, &input->injected, signal, has_text ? event->text.utf8 : NULL) ||
           cop_error_memory(input->core, __func__);
}
