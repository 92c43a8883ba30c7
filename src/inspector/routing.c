/* Shares each input out between the inspector and the game, before the game or a recording has seen any of it.
 *
 * Each route_ function returns whether the game is to have the signal. */
#include "inspector/parts.h"

#define MOUSE_BITS (~0U << COP_MOUSE_ID)

static bool wants_key(const cop_inspector *self, const cop_signal *signal) {
    cop_key key = (cop_key)signal->code;
    return key == COP_KEY_F12 || (self->open && key >= COP_KEY_F6 && key <= COP_KEY_F10) ||
           cop_inspector_has_keyboard(self) ||
           (cop_inspector_timeline(self) && cop_travel_wants_key(self, key, (uint32_t)signal->detail));
}

static bool repeats(cop_key key) {
    return key == COP_KEY_F10 || (key >= COP_KEY_PAGE_UP && key <= COP_KEY_UP);
}

static bool route_key(cop_inspector *self, const cop_signal *signal) {
    cop_key key = (cop_key)signal->code;
    bool *taken = &self->owners.taken_keys[key];
    if (signal->phase == COP_PHASE_BEGAN) {
        *taken = wants_key(self, signal);
    }
    if (!*taken) {
        return !(self->paused && signal->phase == COP_PHASE_CHANGED);
    }
    if (signal->phase >= COP_PHASE_ENDED) {
        *taken = false;
    } else if (signal->phase == COP_PHASE_BEGAN || (repeats(key) && wants_key(self, signal))) {
        cop_inspector_press_key(self, key, signal->detail & COP_MODIFIER_SHIFT);
    }
    return false;
}

static bool is_showing(const cop_inspector *self) {
    return self->open && self->shown;
}

static cop_vec2 point_of(const cop_inspector *self, const cop_signal *signal) {
    return is_showing(self) ? cop_vec2_scale(signal->position, 1 / self->brush.scale) : (cop_vec2){NAN, NAN};
}

static bool wants_pointer(const cop_inspector *self, cop_vec2 point) {
    return self->paused || (is_showing(self) && (self->picking || cop_rect_contains(self->area, point) ||
                                                 !cop_rect_contains(self->picture, point)));
}

/* The game's picture has made room for the panel, so the game hears of the place in its picture. */
static bool pass_pointer(const cop_inspector *self, cop_signal *signal) {
    cop_pixel_rect picture = self->overlay.picture;
    const cop_surface *surface = &self->director->surface;
    if (is_showing(self)) {
        signal->position.x = (signal->position.x - (float)picture.x) * (float)surface->width / (float)picture.width;
        signal->position.y = (signal->position.y - (float)picture.y) * (float)surface->height / (float)picture.height;
    }
    return true;
}

static bool route_move(cop_inspector *self, cop_signal *signal) {
    cop_input_owners *owners = &self->owners;
    bool is_mouse = signal->device == COP_MOUSE_ID;
    uint32_t bits = is_mouse ? MOUSE_BITS : 1U << signal->device;
    cop_vec2 point = point_of(self, signal);
    if (self->open) {
        cop_inspector_point(self, point);
    }
    bool taken = (owners->taken_pointers & bits) || wants_pointer(self, point);
    if (!taken || ((owners->game_pointers & bits) && !self->paused)) {
        owners->game_has_mouse |= is_mouse;
        return pass_pointer(self, signal);
    }
    /* A pause is no reason to end a hover: that may be the very thing to inspect. */
    if (is_mouse && owners->game_has_mouse && !self->paused) {
        owners->game_has_mouse = false;
        *signal = (cop_signal){.type = COP_SIGNAL_MOUSE_LEFT};
        return true;
    }
    return false;
}

static bool route_press(cop_inspector *self, cop_signal *signal) {
    cop_input_owners *owners = &self->owners;
    uint32_t bit = 1U << (signal->device + (signal->device == COP_MOUSE_ID ? signal->code : 0));
    cop_vec2 point = point_of(self, signal);
    bool began = signal->phase == COP_PHASE_BEGAN;
    bool taken = began ? wants_pointer(self, point) : (owners->taken_pointers & bit) != 0;
    owners->taken_pointers = (owners->taken_pointers & ~bit) | (began && taken ? bit : 0);
    owners->game_pointers = (owners->game_pointers & ~bit) | (began && !taken ? bit : 0);
    if (cop_inspector_timeline(self) && self->timeline_view.scrubbing && signal->phase == COP_PHASE_ENDED && taken) {
        cop_travel_release(self, point);
    }
    self->dragged = NULL;
    self->timeline_view.scrubbing = false;
    self->timeline_view.typing &= !began;
    self->changed = true;
    if (!taken) {
        self->focused &= !began;
        owners->game_has_mouse |= signal->device == COP_MOUSE_ID;
        return pass_pointer(self, signal);
    }
    if (began && signal->code == COP_POINTER_LEFT && is_showing(self)) {
        cop_inspector_press(self, point);
    }
    return false;
}

static bool route_wheel(cop_inspector *self, cop_signal *signal) {
    cop_vec2 point = point_of(self, signal);
    if (wants_pointer(self, point)) {
        cop_inspector_turn_wheel(self, point, signal->values[1]);
        return false;
    }
    return pass_pointer(self, signal);
}

static bool route_mouse_left(cop_inspector *self) {
    if (self->open) {
        cop_inspector_point(self, (cop_vec2){NAN, NAN});
    }
    bool told = !self->open || self->owners.game_has_mouse;
    self->owners.game_has_mouse = false;
    return told;
}

static bool route_gamepad_button(cop_inspector *self, const cop_signal *signal) {
    uint32_t *buttons = &self->owners.taken_buttons[signal->device];
    uint32_t bit = 1U << signal->code;
    bool began = signal->phase == COP_PHASE_BEGAN;
    bool taken = began ? self->paused : (*buttons & bit) != 0;
    *buttons = (*buttons & ~bit) | (began && taken ? bit : 0);
    return !taken;
}

static bool route(cop_inspector *self, cop_signal *signal) {
    switch (signal->type) {
    case COP_SIGNAL_KEY: return route_key(self, signal);
    case COP_SIGNAL_TEXT:
    case COP_SIGNAL_COMPOSITION: return !cop_inspector_has_keyboard(self);
    case COP_SIGNAL_POINTER: return (signal->phase == COP_PHASE_CHANGED ? route_move : route_press)(self, signal);
    case COP_SIGNAL_WHEEL: return route_wheel(self, signal);
    case COP_SIGNAL_MOUSE_LEFT: return route_mouse_left(self);
    case COP_SIGNAL_GAMEPAD_BUTTON: return route_gamepad_button(self, signal);
    default: return true;
    }
}

/* Only the latest move of each axis is kept, so a long pause takes no more room than a short one. */
static void hold(cop_inspector *self, const cop_signals *signals) {
    cop_signals *held = &self->owners.held;
    for (uint32_t i = 0; i < signals->list.count; i++) {
        const cop_signal *signal = &signals->list.items[i];
        bool has_text = signal->type == COP_SIGNAL_FAULT || signal->type == COP_SIGNAL_TEXT ||
                        signal->type == COP_SIGNAL_COMPOSITION;
        if (cop_signal_is_move(signal)) {
            (void)cop_signals_add_move(self->core, held, *signal);
        } else {
            (void)cop_signals_add(self->core, held, *signal, has_text ? cop_signal_text(signals, signal) : NULL);
        }
    }
}

bool cop_inspector_admit(cop_inspector *self, cop_frame_input *input, bool may_pause) {
    cop_signals *signals = &input->signals;
    bool quitting = false;
    uint32_t kept = 0;
    /* The window that tells of a failure is no game to pause, and it needs its keys. */
    const cop_timeline *timeline = cop_inspector_timeline(self);
    self->paused &= may_pause && !(timeline && timeline->failed);
    for (uint32_t i = 0; i < signals->list.count; i++) {
        cop_signal signal = signals->list.items[i];
        quitting |= signal.type == COP_SIGNAL_QUIT;
        if (route(self, &signal)) {
            signals->list.items[kept++] = signal;
        }
    }
    signals->list.count = kept;

    bool runs = !self->paused || self->steps > 0 || !self->has_frame || quitting;
    self->steps -= self->steps > 0;
    if (!runs || self->owners.held.list.count > 0) {
        hold(self, signals);
        cop_signals_clear(signals);
        if (runs) {
            cop_signals_swap(signals, &self->owners.held);
        }
    }
    return runs;
}
