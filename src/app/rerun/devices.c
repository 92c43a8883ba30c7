/* Follows the state of the devices, and makes up the signals for a change that the game has missed. */
#include "app/rerun/devices.h"

static void note_lifecycle(cop_device_states *states, int32_t change) {
    if (change == COP_LIFECYCLE_FOCUS_LOST || change == COP_LIFECYCLE_FOCUS_GAINED) {
        states->unfocused = change == COP_LIFECYCLE_FOCUS_LOST;
    } else if (change == COP_LIFECYCLE_SUSPEND || change == COP_LIFECYCLE_RESUME) {
        states->suspended = change == COP_LIFECYCLE_SUSPEND;
    }
}

static void note_pointer(cop_device_states *states, const cop_signal *signal) {
    states->pointers[signal->device].position = signal->position;
    states->has_mouse |= signal->device == COP_MOUSE_ID;
    if (signal->phase != COP_PHASE_CHANGED) {
        states->pointers[signal->device].buttons[signal->code] = signal->phase == COP_PHASE_BEGAN;
    }
}

void cop_device_states_note(cop_device_states *states, const cop_signals *signals) {
    for (uint32_t i = 0; i < signals->list.count; i++) {
        const cop_signal *signal = &signals->list.items[i];
        bool began = signal->phase == COP_PHASE_BEGAN;
        switch (signal->type) {
        case COP_SIGNAL_LIFECYCLE: note_lifecycle(states, signal->code); break;
        case COP_SIGNAL_KEY:
            states->keys[signal->code] = signal->phase <= COP_PHASE_CHANGED;
            states->modifiers = signal->detail;
            break;
        case COP_SIGNAL_TEXT: states->composing = false; break;
        case COP_SIGNAL_COMPOSITION: states->composing = cop_signal_text(signals, signal)[0] != '\0'; break;
        case COP_SIGNAL_POINTER: note_pointer(states, signal); break;
        case COP_SIGNAL_MOUSE_LEFT: states->has_mouse = false; break;
        case COP_SIGNAL_GAMEPAD:
            memset(&states->gamepads[signal->device], 0, sizeof states->gamepads[0]);
            states->gamepads[signal->device].connected = began;
            break;
        case COP_SIGNAL_GAMEPAD_BUTTON: states->gamepads[signal->device].buttons[signal->code] = began; break;
        case COP_SIGNAL_GAMEPAD_AXIS: states->gamepads[signal->device].axes[signal->code] = signal->values[0]; break;
        default: break;
        }
    }
}

typedef struct change {
    const cop_core *core;
    const cop_device_states *from, *to;
    cop_signals *signals;
} change;

/* A signal for which there is no memory is lost, like one that the system drops. */
static void add_if(const change *self, bool due, cop_signal signal) {
    (void)(due &&
           cop_signals_add(self->core, self->signals, signal, signal.type == COP_SIGNAL_COMPOSITION ? "" : NULL));
}

static cop_phase phase_of(bool down) {
    return down ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
}

static void reconcile_lifecycle(const change *self) {
    const cop_device_states *to = self->to;
    cop_signal signal = {COP_SIGNAL_LIFECYCLE, .code = to->suspended ? COP_LIFECYCLE_SUSPEND : COP_LIFECYCLE_RESUME};
    add_if(self, self->from->suspended != to->suspended, signal);
    signal.code = to->unfocused ? COP_LIFECYCLE_FOCUS_LOST : COP_LIFECYCLE_FOCUS_GAINED;
    add_if(self, self->from->unfocused != to->unfocused, signal);
}

static void reconcile_keyboard(const change *self) {
    add_if(self, self->from->composing, (cop_signal){COP_SIGNAL_COMPOSITION});
    for (int32_t key = 0; key < COP_KEY_LIMIT; key++) {
        bool down = self->to->keys[key];
        add_if(self, self->from->keys[key] != down,
               (cop_signal){COP_SIGNAL_KEY, phase_of(down), .code = key, .detail = self->to->modifiers});
    }
}

/* A press that the game has missed stays missed, and one that the player is not making must not end as a click. */
static void reconcile_pointers(const change *self) {
    for (int32_t id = 0; id <= COP_MOUSE_ID; id++) {
        for (int32_t button = 0; button < COP_POINTER_BUTTONS; button++) {
            add_if(self, self->from->pointers[id].buttons[button] && !self->to->pointers[id].buttons[button],
                   (cop_signal){COP_SIGNAL_POINTER, COP_PHASE_CANCELLED, id, button,
                                .position = self->from->pointers[id].position});
        }
    }
    cop_vec2 was = self->from->pointers[COP_MOUSE_ID].position;
    cop_vec2 mouse = self->to->pointers[COP_MOUSE_ID].position;
    add_if(self, self->to->has_mouse && (!self->from->has_mouse || mouse.x != was.x || mouse.y != was.y),
           (cop_signal){COP_SIGNAL_POINTER, COP_PHASE_CHANGED, COP_MOUSE_ID, .position = mouse});
    add_if(self, self->from->has_mouse && !self->to->has_mouse, (cop_signal){COP_SIGNAL_MOUSE_LEFT});
}

static void reconcile_gamepad(const change *self, int32_t pad) {
    bool connected = self->to->gamepads[pad].connected;
    add_if(self, self->from->gamepads[pad].connected != connected,
           (cop_signal){COP_SIGNAL_GAMEPAD, phase_of(connected), pad});
    for (int32_t button = 0; connected && button < COP_GAMEPAD_BUTTONS; button++) {
        bool down = self->to->gamepads[pad].buttons[button];
        add_if(self, self->from->gamepads[pad].buttons[button] != down,
               (cop_signal){COP_SIGNAL_GAMEPAD_BUTTON, phase_of(down), pad, button});
    }
    for (int32_t axis = 0; connected && axis < COP_GAMEPAD_AXES; axis++) {
        float value = self->to->gamepads[pad].axes[axis];
        add_if(self, self->from->gamepads[pad].axes[axis] != value,
               (cop_signal){COP_SIGNAL_GAMEPAD_AXIS, COP_PHASE_CHANGED, pad, axis, .values = {value}});
    }
}

void cop_device_states_reconcile(const cop_core *core, const cop_device_states *from, const cop_device_states *to,
                                 cop_signals *signals) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < signals->list.count; i++) {
        cop_signal signal = signals->list.items[i];
        if (signal.type == COP_SIGNAL_QUIT || signal.type == COP_SIGNAL_FAULT || signal.type == COP_SIGNAL_KEY_LAYOUT ||
            (signal.type == COP_SIGNAL_LIFECYCLE && signal.code == COP_LIFECYCLE_SURFACE_CREATED)) {
            signals->list.items[kept++] = signal;
        }
    }
    signals->list.count = kept;
    const change self = {core, from, to, signals};
    reconcile_lifecycle(&self);
    reconcile_keyboard(&self);
    reconcile_pointers(&self);
    for (int32_t pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        reconcile_gamepad(&self, pad);
    }
}
