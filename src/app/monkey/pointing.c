/* The monkey's mouse and fingers: clicks, drags, pinches and the wheel, mostly on nodes that listen for them. */
#include "app/monkey/state.h"

static cop_vec2 clamp_to_surface(const cop_monkey *self, cop_vec2 pixel) {
    return cop_rect_clamp((cop_rect){0, 0, (float)(self->surface.width - 1), (float)(self->surface.height - 1)},
                          (cop_vec2){floorf(pixel.x), floorf(pixel.y)});
}

static cop_vec2 anywhere(cop_monkey *self) {
    float x = cop_monkey_between(self, 0, (float)self->surface.width);
    float y = cop_monkey_between(self, 0, (float)self->surface.height);
    return clamp_to_surface(self, (cop_vec2){x, y});
}

static cop_vec2 aim(cop_monkey *self, cop_event_type type) {
    cop_vec2 pixel;
    bool found = !cop_monkey_one_in(self, 4) && cop_monkey_find_target(self, type, &pixel);
    return found ? clamp_to_surface(self, pixel) : anywhere(self);
}

/* Half of them go straight along an axis, as swipes and sliders want. */
static cop_vec2 choose_offset(cop_monkey *self) {
    float longest = (float)COP_MAX(self->surface.width, self->surface.height) / 2;
    float share = cop_monkey_between(self, 0, 1);
    bool is_straight = cop_monkey_one_in(self, 2);
    float angle = is_straight ? 90.0f * (float)cop_monkey_below(self, 4) : cop_monkey_between(self, 0, 360);
    return cop_vec2_scale(cop_vec2_from_angle(angle), longest * share * share);
}

static bool uses_fingers(const cop_monkey *self) {
    return self->mood.uses_fingers || self->surface.touch;
}

static void move_mouse(cop_monkey *self, cop_vec2 pixel) {
    self->mouse.position = pixel;
    cop_monkey_send(self, (cop_signal){COP_SIGNAL_POINTER, COP_PHASE_CHANGED, COP_MOUSE_ID, .position = pixel}, NULL);
}

static void send_finger(cop_monkey *self, int32_t number, cop_phase phase) {
    cop_glide_path *finger = &self->fingers[number];
    finger->down = phase <= COP_PHASE_CHANGED;
    if (phase == COP_PHASE_ENDED) {
        cop_monkey_note_deed(self, COP_BIND_MOUSE_LEFT, finger->position);
    }
    cop_monkey_send(self, (cop_signal){COP_SIGNAL_POINTER, phase, number, .position = finger->position}, NULL);
}

static void touch(cop_monkey *self, cop_vec2 pixel, cop_vec2 goal, uint32_t turns) {
    int32_t number = 0;
    while (number < COP_MAX_FINGERS && self->fingers[number].down) {
        number++;
    }
    if (number == COP_MAX_FINGERS || !cop_monkey_dares(self, COP_BIND_MOUSE_LEFT, pixel)) {
        return;
    }
    self->fingers[number] = (cop_glide_path){pixel, clamp_to_surface(self, goal), self->turn + turns};
    send_finger(self, number, COP_PHASE_BEGAN);
    if (turns == 0) {
        send_finger(self, number, COP_PHASE_ENDED);
    }
}

static bool is_busy(const cop_monkey *self) {
    return cop_monkey_is_holding(self, COP_BIND_MOUSE_LEFT, 0) || self->fingers[0].down;
}

/* With the mouse, `goal` may lie outside the window. */
static void stroke(cop_monkey *self, cop_vec2 pixel, cop_vec2 goal, uint32_t turns) {
    if (uses_fingers(self)) {
        touch(self, pixel, goal, turns);
        return;
    }
    int32_t button = cop_monkey_one_in(self, 8) ? (int32_t)cop_monkey_below(self, COP_POINTER_BUTTONS) : 0;
    move_mouse(self, pixel);
    bool is_down = cop_monkey_press(self, COP_BIND_MOUSE_LEFT + button, 0, turns);
    self->mouse.goal = goal;
    self->mouse.until = is_down ? self->turn + turns : 0;
}

void cop_monkey_act_click(cop_monkey *self) {
    if (is_busy(self)) {
        return;
    }
    /* In the same place it is a double click. */
    cop_vec2 last = uses_fingers(self) ? self->fingers[0].position : self->mouse.position;
    cop_vec2 pixel = cop_monkey_one_in(self, 6) ? clamp_to_surface(self, last) : aim(self, COP_EVENT_POINTER);
    uint32_t turns = cop_monkey_one_in(self, 4) ? cop_monkey_choose_hold(self) : cop_monkey_below(self, 4);
    stroke(self, pixel, pixel, turns);
}

void cop_monkey_act_drag(cop_monkey *self) {
    if (is_busy(self)) {
        return;
    }
    cop_vec2 pixel = aim(self, COP_EVENT_POINTER);
    bool is_to_target = cop_monkey_one_in(self, 4);
    cop_vec2 goal = is_to_target ? aim(self, COP_EVENT_POINTER) : cop_vec2_add(pixel, choose_offset(self));
    stroke(self, pixel, goal, 2 + cop_monkey_choose_hold(self));
}

/* A pinch, or several fingers that each go their own way. */
void cop_monkey_act_fingers(cop_monkey *self) {
    bool is_pinch = cop_monkey_one_in(self, 2);
    cop_vec2 middle = aim(self, cop_monkey_one_in(self, 2) ? COP_EVENT_POINTER : COP_EVENT_POINTERS);
    uint32_t turns = 4 + cop_monkey_choose_hold(self);
    for (uint32_t left = is_pinch ? 2 : 1 + cop_monkey_below(self, 4); left > 0; left--) {
        cop_vec2 pixel =
            is_pinch ? cop_vec2_add(middle, cop_vec2_scale(choose_offset(self), 0.25f)) : aim(self, COP_EVENT_POINTER);
        cop_vec2 goal = cop_vec2_add(pixel, choose_offset(self));
        touch(self, clamp_to_surface(self, pixel), goal, is_pinch ? turns : cop_monkey_choose_hold(self));
    }
}

void cop_monkey_act_hover(cop_monkey *self) {
    if (self->surface.touch || is_busy(self)) {
        return;
    }
    if (self->held_count == 0 && cop_monkey_one_in(self, 12)) {
        self->mouse.until = 0;
        cop_monkey_send(self, (cop_signal){.type = COP_SIGNAL_MOUSE_LEFT}, NULL);
        return;
    }
    self->mouse.goal = aim(self, COP_EVENT_HOVER);
    self->mouse.until = self->turn + 1 + cop_monkey_below(self, 12);
}

void cop_monkey_act_wheel(cop_monkey *self) {
    static const float notches[] = {-1, 1, -1, 1, -3, 3, -0.1f, 0.1f, -20, 20};
    if (self->surface.touch) {
        return;
    }
    if (!is_busy(self) && cop_monkey_one_in(self, 3)) {
        move_mouse(self, aim(self, COP_EVENT_WHEEL));
    }
    cop_signal signal = {.type = COP_SIGNAL_WHEEL, .device = COP_MOUSE_ID, .position = self->mouse.position};
    int axis = cop_monkey_one_in(self, 5) ? 0 : 1;
    signal.values[axis] = COP_MONKEY_PICK(self, notches);
    cop_monkey_send(self, signal, NULL);
}

/* Returns whether it has moved. */
static bool glide(const cop_monkey *self, cop_glide_path *path) {
    if (self->turn > path->until) {
        return false;
    }
    cop_vec2 from = path->position;
    cop_vec2 to = cop_vec2_lerp(from, path->goal, 1 / (float)(path->until - self->turn + 1));
    path->position = (cop_vec2){roundf(to.x), roundf(to.y)};
    return path->position.x != from.x || path->position.y != from.y;
}

void cop_monkey_tend_pointers(cop_monkey *self) {
    if (glide(self, &self->mouse)) {
        move_mouse(self, self->mouse.position);
    }
    for (int32_t number = 0; number < COP_MAX_FINGERS; number++) {
        if (self->fingers[number].down && glide(self, &self->fingers[number])) {
            send_finger(self, number, COP_PHASE_CHANGED);
        }
    }
    for (int32_t number = 0; number < COP_MAX_FINGERS; number++) {
        if (self->fingers[number].down && self->turn >= self->fingers[number].until) {
            send_finger(self, number, cop_monkey_one_in(self, 24) ? COP_PHASE_CANCELLED : COP_PHASE_ENDED);
        }
    }
}

void cop_monkey_cancel_fingers(cop_monkey *self) {
    for (int32_t number = 0; number < COP_MAX_FINGERS; number++) {
        if (self->fingers[number].down) {
            send_finger(self, number, COP_PHASE_CANCELLED);
        }
    }
}
