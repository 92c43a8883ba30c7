/* The monkey's keyboard, mouse buttons and gamepads. Whatever it asks of them, they send only what real ones could. */
#include "app/monkey/state.h"

enum { TURNS_BEFORE_REPEATING = 30, TURNS_A_REPEAT = 2 };

static bool is_key(cop_binding binding) {
    return binding < COP_KEY_LIMIT;
}

static bool is_on_gamepad(cop_binding binding) {
    return binding >= COP_BIND_SOUTH;
}

static bool is_modifier(cop_binding binding) {
    return binding >= COP_KEY_LEFT_CONTROL && binding <= COP_KEY_RIGHT_SUPER;
}

static cop_axis axis_of(cop_binding binding) {
    return binding >= COP_BIND_LEFT_TRIGGER ? (cop_axis)(COP_AXIS_LEFT_TRIGGER + binding - COP_BIND_LEFT_TRIGGER)
                                            : (cop_axis)((binding - COP_BIND_LEFT_STICK_LEFT) / 2);
}

/* The same on every system, so that a seed is: Ctrl makes shortcuts, as it does on all but Apple's. */
static int32_t held_modifiers(const cop_monkey *self) {
    static const uint32_t bits[] = {COP_MODIFIER_CONTROL, COP_MODIFIER_SHIFT, COP_MODIFIER_ALT, COP_MODIFIER_SUPER};
    uint32_t modifiers = 0;
    for (uint32_t i = 0; i < self->held_count; i++) {
        cop_binding binding = self->held[i].binding;
        modifiers |= is_modifier(binding) ? bits[(size_t)(binding - COP_KEY_LEFT_CONTROL) % COP_COUNT_OF(bits)] : 0;
    }
    return cop_modifiers_for_signal(modifiers, false, false);
}

static void send_key(cop_monkey *self, cop_key key, cop_phase phase) {
    int32_t modifiers = held_modifiers(self);
    if (phase == COP_PHASE_BEGAN) {
        cop_monkey_announce_key(self, key, modifiers);
    }
    cop_monkey_send(self, (cop_signal){COP_SIGNAL_KEY, phase, .code = (int32_t)key, .detail = modifiers}, NULL);
    if (phase != COP_PHASE_ENDED) {
        cop_monkey_type_key(self, key, modifiers);
    }
}

static void send_change(cop_monkey *self, cop_held held, cop_phase phase) {
    cop_binding binding = held.binding;
    if (is_key(binding)) {
        send_key(self, (cop_key)binding, phase);
    } else if (!is_on_gamepad(binding)) {
        cop_signal signal = {COP_SIGNAL_POINTER, phase, COP_MOUSE_ID, binding - COP_BIND_MOUSE_LEFT};
        signal.position = self->mouse.position;
        cop_monkey_send(self, signal, NULL);
    } else if (binding < COP_BIND_LEFT_STICK_LEFT) {
        cop_monkey_send(self, (cop_signal){COP_SIGNAL_GAMEPAD_BUTTON, phase, held.pad, binding - COP_BIND_SOUTH}, NULL);
    } else {
        bool is_negative = binding < COP_BIND_LEFT_TRIGGER && (binding - COP_BIND_LEFT_STICK_LEFT) % 2 == 0;
        float pushed = is_negative ? -1.0f : 1.0f;
        cop_monkey_move_axis(self, held.pad, axis_of(binding), phase == COP_PHASE_BEGAN ? pushed : 0);
    }
}

static void release(cop_monkey *self, uint32_t index) {
    cop_held held = self->held[index];
    self->held_count--;
    memmove(&self->held[index], &self->held[index + 1], (self->held_count - index) * sizeof held);
    if (held.binding == COP_BIND_MOUSE_LEFT) {
        cop_monkey_note_deed(self, held.binding, self->mouse.position);
    }
    send_change(self, held, COP_PHASE_ENDED);
}

/* It is `held_count` for what is not held. */
static uint32_t find_held(const cop_monkey *self, cop_binding binding, int32_t pad) {
    uint32_t index = 0;
    while (index < self->held_count &&
           !(self->held[index].binding == binding && (!is_on_gamepad(binding) || self->held[index].pad == pad))) {
        index++;
    }
    return index;
}

static void release_if_held(cop_monkey *self, cop_binding binding, int32_t pad) {
    uint32_t index = find_held(self, binding, pad);
    if (index < self->held_count) {
        release(self, index);
    }
}

bool cop_monkey_is_holding(const cop_monkey *self, cop_binding binding, int32_t pad) {
    return find_held(self, binding, pad) < self->held_count;
}

bool cop_monkey_press(cop_monkey *self, cop_binding binding, int32_t pad, uint32_t turns) {
    if (cop_monkey_is_holding(self, binding, pad) || !cop_monkey_dares(self, binding, self->mouse.position)) {
        return false;
    }
    if (self->held_count == COP_MAX_HELD) {
        release(self, 0);
    }
    if (is_on_gamepad(binding)) {
        cop_monkey_plug(self, pad, true);
    }
    /* A stick cannot point both ways. */
    if (binding >= COP_BIND_LEFT_STICK_LEFT && binding < COP_BIND_LEFT_TRIGGER) {
        release_if_held(self, binding ^ 1, pad);
    }
    cop_held held = {binding, pad, self->turn, self->turn + turns};
    self->held[self->held_count++] = held;
    send_change(self, held, COP_PHASE_BEGAN);
    if (turns == 0) {
        release_if_held(self, binding, pad);
    }
    return true;
}

void cop_monkey_press_with(cop_monkey *self, cop_key modifier, cop_binding binding) {
    bool is_new = modifier && cop_monkey_press(self, (cop_binding)modifier, 0, 1);
    cop_monkey_press(self, binding, self->mood.pad, 0);
    if (is_new) {
        release_if_held(self, (cop_binding)modifier, 0);
    }
}

void cop_monkey_move_axis(cop_monkey *self, int32_t pad, cop_axis axis, float value) {
    if (self->axes[pad][axis] != value) {
        cop_monkey_plug(self, pad, true);
        self->axes[pad][axis] = value;
        cop_signal signal = {COP_SIGNAL_GAMEPAD_AXIS, COP_PHASE_CHANGED, pad, (int32_t)axis, .values = {value}};
        cop_monkey_send(self, signal, NULL);
    }
}

/* One that is pulled out tells of no releases. */
static void unplug(cop_monkey *self, int32_t pad) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->held_count; i++) {
        if (!is_on_gamepad(self->held[i].binding) || self->held[i].pad != pad) {
            self->held[kept++] = self->held[i];
        }
    }
    self->held_count = kept;
    memset(self->axes[pad], 0, sizeof self->axes[pad]);
    self->plugged[pad] = false;
    cop_monkey_send(self, (cop_signal){COP_SIGNAL_GAMEPAD, COP_PHASE_ENDED, pad}, NULL);
}

void cop_monkey_plug(cop_monkey *self, int32_t pad, bool plugged) {
    if (!plugged && self->plugged[pad]) {
        unplug(self, pad);
    }
    /* A new gamepad gets the lowest index that is free. */
    for (int32_t lower = 0; plugged && !self->plugged[pad]; lower++) {
        if (!self->plugged[lower]) {
            self->plugged[lower] = true;
            cop_monkey_send(self, (cop_signal){COP_SIGNAL_GAMEPAD, COP_PHASE_BEGAN, lower}, NULL);
        }
    }
}

void cop_monkey_tend_buttons(cop_monkey *self) {
    for (uint32_t i = self->held_count; i-- > 0;) {
        if (self->turn >= self->held[i].until) {
            release(self, i);
        }
    }
    /* Only the latest key repeats. */
    const cop_held *latest = self->held_count > 0 ? &self->held[self->held_count - 1] : NULL;
    uint64_t turns = latest ? self->turn - latest->since : 0;
    if (turns >= TURNS_BEFORE_REPEATING && turns % TURNS_A_REPEAT == 0 && is_key(latest->binding) &&
        !is_modifier(latest->binding)) {
        send_key(self, (cop_key)latest->binding, COP_PHASE_CHANGED);
    }
}

void cop_monkey_center_sticks(cop_monkey *self) {
    for (uint32_t i = self->held_count; i-- > 0;) {
        if (self->held[i].binding >= COP_BIND_LEFT_STICK_LEFT) {
            release(self, i);
        }
    }
    for (int32_t pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        for (int axis = 0; axis < COP_GAMEPAD_AXES; axis++) {
            cop_monkey_move_axis(self, pad, (cop_axis)axis, 0);
        }
    }
}

void cop_monkey_release_buttons(cop_monkey *self) {
    while (self->held_count > 0) {
        release(self, self->held_count - 1);
    }
    cop_monkey_center_sticks(self);
}
