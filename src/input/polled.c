/* Keeps which keys and buttons are down, and their presses and releases for the frame and for the fixed step. */
#include "input/input.h"
#include "platform/web/page.h"

unsigned cop_key_switch(cop_key key) {
    return (unsigned)key < COP_KEY_LIMIT ? (unsigned)key : COP_SWITCHES;
}

unsigned cop_pointer_switch(cop_pointer_button button) {
    return (unsigned)button < COP_POINTER_BUTTONS ? COP_KEY_LIMIT + (unsigned)button : COP_SWITCHES;
}

unsigned cop_gamepad_switch(int32_t pad, cop_gamepad_button button) {
    if ((unsigned)pad >= COP_MAX_GAMEPADS || (unsigned)button >= COP_GAMEPAD_BUTTONS) {
        return COP_SWITCHES;
    }
    return COP_KEY_LIMIT + COP_POINTER_BUTTONS + (unsigned)pad * COP_GAMEPAD_BUTTONS + (unsigned)button;
}

bool cop_polled_set(cop_polled *polled, unsigned index, bool down) {
    cop_switch *changed = &polled->switches[index];
    if (changed->down == down) {
        return false;
    }
    cop_edge *edge = down ? &changed->press : &changed->release;
    changed->down = down;
    edge->in_frame = true;
    edge->waiting = (uint8_t)COP_MIN(edge->waiting + 1, UINT8_MAX);
    polled->has_edges = true;
    polled->has_waiting = true;
    return true;
}

void cop_polled_begin_frame(cop_polled *polled) {
    for (size_t i = 0; polled->has_edges && i < COP_SWITCHES; i++) {
        polled->switches[i].press.in_frame = false;
        polled->switches[i].release.in_frame = false;
    }
    polled->has_edges = false;
    polled->wheel = (cop_vec2){0, 0};
}

static bool take_one(cop_edge *edge) {
    edge->in_step = edge->waiting > 0;
    edge->waiting = (uint8_t)(edge->waiting - edge->in_step);
    return edge->in_step;
}

void cop_polled_begin_fixed_step(cop_polled *polled) {
    bool took = false;
    for (size_t i = 0; polled->has_waiting && i < COP_SWITCHES; i++) {
        took |= take_one(&polled->switches[i].press);
        took |= take_one(&polled->switches[i].release);
    }
    polled->has_waiting = took;
    polled->in_fixed_step = true;
}

void cop_polled_end_fixed_step(cop_polled *polled) {
    polled->in_fixed_step = false;
}

void cop_polled_skip_fixed_steps(cop_polled *polled) {
    for (size_t i = 0; polled->has_edges && i < COP_SWITCHES; i++) {
        cop_switch *skipped = &polled->switches[i];
        skipped->press.waiting = 0;
        skipped->release.waiting = COP_MIN(skipped->release.waiting, 1);
    }
}

static const cop_polled *polled_of(cop_engine engine, const char *call) {
    static const cop_polled nothing;
    const cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, call);
    return input ? &input->polled : &nothing;
}

typedef enum question { IS_DOWN, WAS_PRESSED, WAS_RELEASED } question;

static bool ask(cop_engine engine, unsigned index, question asked, const char *call) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, call);
    if (!input) {
        return false;
    }
    if (index == COP_SWITCHES) {
        return cop_error(input->core, call, "the key, the button or the gamepad's index is out of range");
    }
    cop_polled *polled = &input->polled;
    polled->asked[index / 64] |= UINT64_C(1) << index % 64;
    if (COP_IS_WEB && index < COP_KEY_LIMIT) {
        cop_page_note_game_key((int)index);
    }
    const cop_switch *found = &polled->switches[index];
    if (asked == IS_DOWN) {
        return found->down;
    }
    const cop_edge *edge = asked == WAS_PRESSED ? &found->press : &found->release;
    return polled->in_fixed_step ? edge->in_step : edge->in_frame;
}

bool cop_key_is_down(cop_engine engine, cop_key key) {
    return ask(engine, cop_key_switch(key), IS_DOWN, __func__);
}

bool cop_key_was_pressed(cop_engine engine, cop_key key) {
    return ask(engine, cop_key_switch(key), WAS_PRESSED, __func__);
}

bool cop_key_was_released(cop_engine engine, cop_key key) {
    return ask(engine, cop_key_switch(key), WAS_RELEASED, __func__);
}

bool cop_pointer_is_down(cop_engine engine, cop_pointer_button button) {
    return ask(engine, cop_pointer_switch(button), IS_DOWN, __func__);
}

bool cop_pointer_was_pressed(cop_engine engine, cop_pointer_button button) {
    return ask(engine, cop_pointer_switch(button), WAS_PRESSED, __func__);
}

bool cop_pointer_was_released(cop_engine engine, cop_pointer_button button) {
    return ask(engine, cop_pointer_switch(button), WAS_RELEASED, __func__);
}

bool cop_gamepad_is_down(cop_engine engine, int32_t index, cop_gamepad_button button) {
    return ask(engine, cop_gamepad_switch(index, button), IS_DOWN, __func__);
}

bool cop_gamepad_was_pressed(cop_engine engine, int32_t index, cop_gamepad_button button) {
    return ask(engine, cop_gamepad_switch(index, button), WAS_PRESSED, __func__);
}

bool cop_gamepad_was_released(cop_engine engine, int32_t index, cop_gamepad_button button) {
    return ask(engine, cop_gamepad_switch(index, button), WAS_RELEASED, __func__);
}

cop_vec2 cop_pointer_position(cop_engine engine) {
    return polled_of(engine, __func__)->position;
}

cop_vec2 cop_wheel_delta(cop_engine engine) {
    return polled_of(engine, __func__)->wheel;
}

cop_acceleration cop_accelerometer_value(cop_engine engine) {
    return polled_of(engine, __func__)->acceleration;
}

bool cop_gamepad_is_connected(cop_engine engine, int32_t index) {
    return (unsigned)index < COP_MAX_GAMEPADS && polled_of(engine, __func__)->gamepads[index].connected;
}

float cop_gamepad_axis(cop_engine engine, int32_t index, cop_axis axis) {
    if ((unsigned)index >= COP_MAX_GAMEPADS || (unsigned)axis >= COP_GAMEPAD_AXES) {
        cop_error(cop_core_of(engine.id), __func__, "the axis or the gamepad's index is out of range");
        return 0;
    }
    return polled_of(engine, __func__)->gamepads[index].axes[axis];
}
