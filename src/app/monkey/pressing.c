/* Chooses what to press, from what the game asks for and what the mood likes. Also sticks, tilting and plugging. */
#include "app/monkey/state.h"
#include "base/hash.h"

#define GRAVITY 9.81f

enum { MOST_IN_CLUSTER = 12, FAVORITE_WEIGHT = 8 };

/* Takes offers one at a time, and keeps each with a chance that suits its weight. */
typedef struct choice {
    cop_monkey *monkey;
    uint32_t total;
    cop_binding binding;
    int32_t pad;
} choice;

/* `name` stands for the offer in the mood's taste. */
static bool wins(choice *self, uint64_t name) {
    const cop_mood *mood = &self->monkey->mood;
    uint64_t opinion = cop_hash_word(cop_hash_word(mood->taste, name), 0);
    if (opinion % 100 >= mood->liked) {
        return false;
    }
    uint32_t weight = mood->has_favorites && (opinion >> 32) % 4 == 0 ? FAVORITE_WEIGHT : 1;
    self->total += weight;
    return cop_monkey_below(self->monkey, self->total) < weight;
}

static void offer(choice *self, cop_binding binding, int32_t pad) {
    if (wins(self, (uint64_t)binding)) {
        self->binding = binding;
        self->pad = pad;
    }
}

static void offer_range(choice *self, cop_binding first, cop_binding last) {
    for (cop_binding binding = first; binding <= last; binding++) {
        offer(self, binding, self->monkey->mood.pad);
    }
}

/* A list ends at its first 0. */
static void offer_list(choice *self, const cop_binding list[MOST_IN_CLUSTER]) {
    for (int i = 0; i < MOST_IN_CLUSTER && list[i]; i++) {
        offer(self, list[i], self->monkey->mood.pad);
    }
}

/* One of the control's bindings on that device, or 0. */
static cop_binding pick_binding(cop_monkey *monkey, const cop_control *control, cop_device device) {
    uint32_t first = cop_monkey_below(monkey, COP_BINDING_SLOTS);
    cop_binding binding = 0;
    for (uint32_t i = 0; i < COP_BINDING_SLOTS && !binding; i++) {
        binding = control->bindings.slots[device][(first + i) % COP_BINDING_SLOTS];
    }
    return binding;
}

static void offer_controls(choice *self) {
    cop_monkey *monkey = self->monkey;
    const cop_controls *controls = cop_monkey_controls(monkey);
    const cop_control *chosen = NULL;
    for (uint32_t i = 0; controls && i < controls->all.count; i++) {
        chosen = wins(self, controls->all.items[i]->hash) ? controls->all.items[i] : chosen;
    }
    if (!chosen) {
        return;
    }
    self->pad = chosen->player ? controls->gamepad_of[chosen->player - 1] : monkey->mood.pad;
    cop_binding on_gamepad = self->pad >= 0 ? pick_binding(monkey, chosen, COP_DEVICE_GAMEPAD) : 0;
    cop_binding on_keyboard = pick_binding(monkey, chosen, COP_DEVICE_KEYBOARD);
    self->binding = (monkey->mood.uses_gamepad && on_gamepad) || !on_keyboard ? on_gamepad : on_keyboard;
}

/* Whether keyboards have it. */
static bool is_usual_key(int key) {
    return (key >= COP_KEY_A && key <= COP_KEY_MENU && key != COP_KEY_BACKSLASH + 1) ||
           (key >= COP_KEY_LEFT_CONTROL && key <= COP_KEY_RIGHT_SUPER);
}

static void offer_keys(choice *self, bool only_polled) {
    for (int key = COP_KEY_A; key <= COP_KEY_RIGHT_SUPER; key++) {
        if (is_usual_key(key) && (!only_polled || cop_monkey_is_polled(self->monkey, cop_key_switch((cop_key)key)))) {
            offer(self, key, 0);
        }
    }
}

static void offer_polled(choice *self) {
    offer_keys(self, true);
    for (int button = 0; button < COP_POINTER_BUTTONS; button++) {
        if (cop_monkey_is_polled(self->monkey, cop_pointer_switch((cop_pointer_button)button))) {
            offer(self, COP_BIND_MOUSE_LEFT + button, 0);
        }
    }
    for (int32_t pad = 0; pad < COP_MAX_GAMEPADS; pad++) {
        for (int button = 0; button < COP_GAMEPAD_BUTTONS; button++) {
            if (cop_monkey_is_polled(self->monkey, cop_gamepad_switch(pad, (cop_gamepad_button)button))) {
                offer(self, COP_BIND_SOUTH + button, pad);
            }
        }
    }
}

static void offer_menu(choice *self) {
    static const cop_binding keys[MOST_IN_CLUSTER] = {
        COP_KEY_LEFT,  COP_KEY_RIGHT, COP_KEY_UP,    COP_KEY_DOWN,   COP_KEY_TAB,
        COP_KEY_ENTER, COP_KEY_ENTER, COP_KEY_SPACE, COP_KEY_ESCAPE,
    };
    static const cop_binding buttons[MOST_IN_CLUSTER] = {
        COP_BIND_DPAD_LEFT,     COP_BIND_DPAD_RIGHT,     COP_BIND_DPAD_UP,       COP_BIND_DPAD_DOWN,
        COP_BIND_SOUTH,         COP_BIND_SOUTH,          COP_BIND_EAST,          COP_BIND_START,
        COP_BIND_LEFT_SHOULDER, COP_BIND_RIGHT_SHOULDER, COP_BIND_LEFT_STICK_UP, COP_BIND_LEFT_STICK_DOWN,
    };
    offer_list(self, self->monkey->mood.uses_gamepad ? buttons : keys);
}

/* Nothing tells which keys a listener looks for, so these are the ones that games tend to. */
static void offer_cluster(choice *self) {
    static const cop_binding clusters[][MOST_IN_CLUSTER] = {
        {COP_KEY_LEFT, COP_KEY_RIGHT, COP_KEY_UP, COP_KEY_DOWN},
        {COP_KEY_LEFT, COP_KEY_RIGHT, COP_KEY_UP, COP_KEY_DOWN, COP_KEY_SPACE, COP_KEY_ENTER},
        {COP_KEY_LEFT, COP_KEY_RIGHT, COP_KEY_UP, COP_KEY_DOWN, COP_KEY_Z, COP_KEY_X, COP_KEY_C},
        {COP_KEY_LEFT, COP_KEY_RIGHT, COP_KEY_UP, COP_KEY_DOWN, COP_KEY_A, COP_KEY_B},
        {COP_KEY_W, COP_KEY_A, COP_KEY_S, COP_KEY_D, COP_KEY_SPACE},
        {COP_KEY_W, COP_KEY_A, COP_KEY_S, COP_KEY_D, COP_KEY_Q, COP_KEY_E, COP_KEY_R, COP_KEY_F, COP_KEY_LEFT_SHIFT},
        {COP_KEY_A, COP_KEY_B, COP_KEY_C, COP_KEY_D, COP_KEY_X, COP_KEY_Y},
        {COP_KEY_Q, COP_KEY_W, COP_KEY_E, COP_KEY_R, COP_KEY_T},
        {COP_KEY_A, COP_KEY_S, COP_KEY_D, COP_KEY_F, COP_KEY_G},
        {COP_KEY_Z, COP_KEY_X, COP_KEY_C, COP_KEY_V, COP_KEY_SPACE},
        {COP_KEY_H, COP_KEY_I, COP_KEY_J, COP_KEY_K, COP_KEY_L},
        {COP_KEY_1, COP_KEY_2, COP_KEY_3, COP_KEY_4, COP_KEY_5},
        {COP_KEY_ENTER, COP_KEY_ESCAPE, COP_KEY_SPACE, COP_KEY_TAB, COP_KEY_BACKSPACE, COP_KEY_P, COP_KEY_R, COP_KEY_M},
        {COP_KEY_PAGE_UP, COP_KEY_PAGE_DOWN, COP_KEY_HOME, COP_KEY_END, COP_KEY_MINUS, COP_KEY_EQUALS, COP_KEY_DELETE},
    };
    offer_list(self, clusters[self->monkey->mood.taste % COP_COUNT_OF(clusters)]);
}

static choice choose(cop_monkey *self) {
    choice chosen = {self};
    switch (self->mood.source) {
    case COP_PRESSES_CONTROLS: offer_controls(&chosen); break;
    case COP_PRESSES_POLLED: offer_polled(&chosen); break;
    case COP_PRESSES_MENU: offer_menu(&chosen); break;
    case COP_PRESSES_CLUSTER: offer_cluster(&chosen); break;
    case COP_PRESSES_ANY_KEY: offer_keys(&chosen, false); break;
    default:
        offer_range(&chosen, COP_BIND_SOUTH, COP_BIND_DPAD_RIGHT);
        offer_range(&chosen, COP_BIND_LEFT_STICK_LEFT, COP_BIND_RIGHT_TRIGGER);
        break;
    }
    /* A mood that finds nothing to its taste is soon over. */
    if (chosen.total == 0) {
        self->mood.until = self->turn;
    }
    return chosen;
}

void cop_monkey_act_press(cop_monkey *self) {
    choice chosen = choose(self);
    if (chosen.binding) {
        cop_monkey_press(self, chosen.binding, chosen.pad, cop_monkey_choose_hold(self));
    }
}

void cop_monkey_act_chord(cop_monkey *self) {
    static const cop_key modifiers[] = {COP_KEY_LEFT_SHIFT,    COP_KEY_RIGHT_SHIFT, COP_KEY_LEFT_CONTROL,
                                        COP_KEY_RIGHT_CONTROL, COP_KEY_LEFT_ALT,    COP_KEY_LEFT_SUPER};
    static const cop_key letters[] = {COP_KEY_Z, COP_KEY_Y, COP_KEY_S, COP_KEY_C, COP_KEY_V, COP_KEY_A, COP_KEY_N};
    if (!self->mood.uses_gamepad && cop_monkey_one_in(self, 6)) {
        cop_monkey_press_with(self, COP_KEY_LEFT_CONTROL, (cop_binding)COP_MONKEY_PICK(self, letters));
        return;
    }
    if (!self->mood.uses_gamepad && cop_monkey_one_in(self, 3)) {
        cop_key modifier = COP_MONKEY_PICK(self, modifiers);
        cop_monkey_press(self, (cop_binding)modifier, 0, 1 + cop_monkey_choose_hold(self));
    }
    for (uint32_t left = 2 + cop_monkey_below(self, 2); left > 0; left--) {
        cop_monkey_act_press(self);
    }
}

void cop_monkey_act_stick(cop_monkey *self) {
    static const float reaches[] = {0, 0.1f, 0.45f, 0.7f, 1, 1, 1};
    static const cop_axis axes[] = {COP_AXIS_LEFT_X,  COP_AXIS_LEFT_X,       COP_AXIS_LEFT_X,
                                    COP_AXIS_RIGHT_X, COP_AXIS_LEFT_TRIGGER, COP_AXIS_RIGHT_TRIGGER};
    float reach = COP_MONKEY_PICK(self, reaches);
    cop_axis axis = COP_MONKEY_PICK(self, axes);
    if (axis >= COP_AXIS_LEFT_TRIGGER) {
        cop_monkey_move_axis(self, self->mood.pad, axis, reach);
        return;
    }
    cop_vec2 way = cop_vec2_from_angle(cop_monkey_between(self, 0, 360));
    cop_monkey_move_axis(self, self->mood.pad, axis, cop_clamp(way.x * reach, -1, 1));
    cop_monkey_move_axis(self, self->mood.pad, (cop_axis)(axis + 1), cop_clamp(way.y * reach, -1, 1));
}

void cop_monkey_act_tilt(cop_monkey *self) {
    if (self->tilts) {
        float most = cop_monkey_one_in(self, 8) ? 4 * GRAVITY : GRAVITY;
        cop_signal signal = {COP_SIGNAL_ACCELERATION, COP_PHASE_CHANGED};
        for (size_t i = 0; i < COP_COUNT_OF(signal.values); i++) {
            signal.values[i] = cop_monkey_between(self, -most, most);
        }
        cop_monkey_send(self, signal, NULL);
    }
}

void cop_monkey_act_plug(cop_monkey *self) {
    int32_t pad = cop_monkey_one_in(self, 2) ? self->mood.pad : (int32_t)cop_monkey_below(self, COP_MAX_GAMEPADS);
    cop_monkey_plug(self, pad, !self->plugged[pad]);
}
