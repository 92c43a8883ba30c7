/* A gesture is removed whole, so that what is left is still what a device could send. */
#include "shrink/gestures.h"

static uint32_t gamepad_source(const cop_signal *signal) {
    return SOURCE_GAMEPADS + (uint32_t)signal->device * SOURCES_A_GAMEPAD;
}

static uint32_t pointer_source(const cop_signal *signal) {
    if (signal->device != COP_MOUSE_ID) {
        return SOURCE_FINGERS + (uint32_t)signal->device;
    }
    return signal->phase == COP_PHASE_CHANGED ? SOURCE_OTHER_TYPES + COP_SIGNAL_POINTER
                                              : SOURCE_MOUSE_BUTTONS + (uint32_t)signal->code;
}

static uint32_t lifecycle_source(cop_lifecycle change) {
    switch (change) {
    case COP_LIFECYCLE_FOCUS_LOST:
    case COP_LIFECYCLE_FOCUS_GAINED: return SOURCE_FOCUS;
    case COP_LIFECYCLE_SUSPEND:
    case COP_LIFECYCLE_RESUME: return SOURCE_SUSPENSION;
    default: return SOURCE_OTHER_TYPES + COP_SIGNAL_LIFECYCLE;
    }
}

uint32_t event_source(const log_event *event) {
    if (event->kind != EVENT_SIGNAL) {
        return event->kind == EVENT_SURFACE ? SOURCE_SURFACE : SOURCE_STEP;
    }
    const cop_signal *signal = &event->signal;
    switch (signal->type) {
    case COP_SIGNAL_KEY: return SOURCE_KEYS + (uint32_t)signal->code;
    case COP_SIGNAL_POINTER: return pointer_source(signal);
    case COP_SIGNAL_GAMEPAD: return gamepad_source(signal);
    case COP_SIGNAL_GAMEPAD_BUTTON: return gamepad_source(signal) + 1 + (uint32_t)signal->code;
    case COP_SIGNAL_GAMEPAD_AXIS: return gamepad_source(signal) + 1 + COP_GAMEPAD_BUTTONS + (uint32_t)signal->code;
    case COP_SIGNAL_LIFECYCLE: return lifecycle_source((cop_lifecycle)signal->code);
    case COP_SIGNAL_SERVICE: return SOURCE_SERVICES + (uint32_t)signal->device;
    default: return SOURCE_OTHER_TYPES + signal->type;
    }
}

static event_role role_of_lifecycle(cop_lifecycle change) {
    if (change == COP_LIFECYCLE_FOCUS_LOST || change == COP_LIFECYCLE_SUSPEND) {
        return ROLE_START;
    }
    return change == COP_LIFECYCLE_FOCUS_GAINED || change == COP_LIFECYCLE_RESUME ? ROLE_END : ROLE_ALONE;
}

/* For what has no phases, but is either at rest or not. */
static event_role role_by_rest(bool is_at_rest, bool is_open) {
    if (is_at_rest) {
        return ROLE_END;
    }
    return is_open ? ROLE_MIDDLE : ROLE_START;
}

static event_role role_of(const input_log *log, const cop_signal *signal, bool is_open) {
    static const event_role by_phase[] = {ROLE_START, ROLE_MIDDLE, ROLE_END, ROLE_END};
    switch (signal->type) {
    case COP_SIGNAL_KEY:
    case COP_SIGNAL_POINTER: return by_phase[signal->phase];
    case COP_SIGNAL_GAMEPAD:
    case COP_SIGNAL_GAMEPAD_BUTTON: return signal->phase == COP_PHASE_BEGAN ? ROLE_START : ROLE_END;
    case COP_SIGNAL_GAMEPAD_AXIS: return role_by_rest(signal->values[0] == 0, is_open);
    case COP_SIGNAL_COMPOSITION: return role_by_rest(*log_text(log, signal->text) == '\0', is_open);
    case COP_SIGNAL_LIFECYCLE: return role_of_lifecycle((cop_lifecycle)signal->code);
    default: return ROLE_ALONE;
    }
}

/* A move of the mouse is part of a drag while a button is down. */
static uint32_t source_of_gesture(const log_event *event, const uint32_t open[SOURCE_COUNT]) {
    uint32_t source = event_source(event);
    for (uint32_t i = 0; source == SOURCE_OTHER_TYPES + COP_SIGNAL_POINTER && i < COP_POINTER_BUTTONS; i++) {
        source = open[SOURCE_MOUSE_BUTTONS + i] ? SOURCE_MOUSE_BUTTONS + i : source;
    }
    return source;
}

void find_gestures(input_log *log) {
    uint32_t open[SOURCE_COUNT] = {0}; /* One more than the number of the gesture that is going on, or 0. */
    uint32_t kept = 0;
    log->gesture_count = 0;
    for (uint32_t i = 0; i < log->events.count; i++) {
        log_event event = log->events.items[i];
        bool needs_gamepad = event_is(&event, COP_SIGNAL_GAMEPAD_BUTTON) || event_is(&event, COP_SIGNAL_GAMEPAD_AXIS);
        if (needs_gamepad && !open[gamepad_source(&event.signal)]) {
            continue;
        }
        uint32_t *going = &open[source_of_gesture(&event, open)];
        event.role = event.kind == EVENT_SIGNAL ? role_of(log, &event.signal, *going != 0) : ROLE_ALONE;
        event.role = event.role != ROLE_START && !*going ? ROLE_ALONE : event.role;
        event.gesture = event.role == ROLE_ALONE || event.role == ROLE_START ? log->gesture_count++ : *going - 1;
        *going = event.role == ROLE_START || event.role == ROLE_MIDDLE ? event.gesture + 1 : 0;
        /* Text ends a composition, and a gamepad that goes lets go of everything. */
        if (event_is(&event, COP_SIGNAL_TEXT)) {
            open[SOURCE_OTHER_TYPES + COP_SIGNAL_COMPOSITION] = 0;
        } else if (event_is(&event, COP_SIGNAL_GAMEPAD) && event.role == ROLE_END) {
            memset(going, 0, SOURCES_A_GAMEPAD * sizeof *going);
        }
        log->events.items[kept++] = event;
    }
    log->events.count = kept;
}
