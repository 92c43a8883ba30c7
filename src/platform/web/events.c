/* Turns what the page hears, and the state of the gamepads, into signals. */
#include "platform/web/canvas.h"

#ifdef __EMSCRIPTEN__
#include <copra/clipboard.h>
#include <emscripten/em_macros.h>
#include <string.h>

/* KeyboardEvent.code for each key from A to the menu key, in order, and then from the left Control key. */
static const char key_names[] =
    "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV "
    "KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Enter Escape Backspace "
    "Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash Semicolon Quote Backquote Comma Period Slash "
    "CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause Insert Home PageUp Delete End "
    "PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd "
    "NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal "
    "IntlBackslash ContextMenu "
    "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight ";

static int32_t key_named(const char *name) {
    size_t length = strlen(name);
    int32_t key = COP_KEY_A;
    for (const char *next = key_names; *next; next = strchr(next, ' ') + 1) {
        if (strncmp(next, name, length) == 0 && next[length] == ' ') {
            return key;
        }
        key = key == COP_KEY_MENU ? COP_KEY_LEFT_CONTROL : key + 1;
    }
    return COP_KEY_NONE;
}

/* The page's listeners call these. Positions are in pixels of the canvas. */
void cop_hear_key(cop_window *window, const char *name, cop_phase phase, uint32_t modifiers, bool apple, bool alt_gr);
int32_t cop_key_of_code(const char *name);
bool cop_key_pastes(const cop_window *window, const char *name, uint32_t modifiers, bool apple, bool alt_gr);
/* Returns whether that is news. */
bool cop_hear_layout(cop_window *window, const char *name, uint32_t character);
void cop_hear_text(cop_window *window, const char *text);
void cop_hear_composition(cop_window *window, const char *text, int32_t cursor);
void cop_hear_clipboard(cop_window *window, char *text);
void cop_hear_mouse(cop_window *window, cop_phase phase, cop_pointer_button button, float x, float y);
void cop_hear_mouse_leave(cop_window *window);
void cop_hear_finger(cop_window *window, cop_phase phase, int32_t finger, float x, float y);
void cop_hear_wheel(cop_window *window, float x, float y, float right, float down);
void cop_hear_focus(cop_window *window, bool gained);
void cop_hear_acceleration(cop_window *window, float x, float y, float z);

EMSCRIPTEN_KEEPALIVE void cop_hear_key(cop_window *window, const char *name, cop_phase phase, uint32_t modifiers,
                                       bool apple, bool alt_gr) {
    cop_signal signal = {.type = COP_SIGNAL_KEY, .phase = phase, .code = key_named(name)};
    signal.detail = cop_modifiers_for_signal(modifiers, apple, alt_gr);
    if (signal.code != COP_KEY_NONE) {
        cop_window_signal(window, signal, NULL);
    }
}

EMSCRIPTEN_KEEPALIVE int32_t cop_key_of_code(const char *name) {
    return key_named(name);
}

EMSCRIPTEN_KEEPALIVE bool cop_key_pastes(const cop_window *window, const char *name, uint32_t modifiers, bool apple,
                                         bool alt_gr) {
    cop_key meaning = cop_key_layout_meaning(&window->layout, (cop_key)key_named(name));
    return cop_key_asks_to_paste(meaning, cop_modifiers_for_signal(modifiers, apple, alt_gr));
}

EMSCRIPTEN_KEEPALIVE bool cop_hear_layout(cop_window *window, const char *name, uint32_t character) {
    cop_signal signal = {.type = COP_SIGNAL_KEY_LAYOUT, .code = key_named(name), .detail = (int32_t)character};
    bool changed = cop_key_layout_set(&window->layout, signal.code, character);
    if (changed) {
        cop_window_signal(window, signal, NULL);
    }
    return changed;
}

EMSCRIPTEN_KEEPALIVE void cop_hear_text(cop_window *window, const char *text) {
    cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_TEXT}, text);
}

EMSCRIPTEN_KEEPALIVE void cop_hear_composition(cop_window *window, const char *text, int32_t cursor) {
    cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_COMPOSITION, .code = cursor}, text);
}

EMSCRIPTEN_KEEPALIVE void cop_hear_clipboard(cop_window *window, char *text) {
    if (strlen(text) > COP_MAX_CLIPBOARD_SIZE) {
        size_t end = COP_MAX_CLIPBOARD_SIZE;
        while (end > 0 && (text[end] & 0xC0) == 0x80) {
            end--;
        }
        text[end] = '\0';
    }
    cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_CLIPBOARD}, text);
}

EMSCRIPTEN_KEEPALIVE void cop_hear_mouse(cop_window *window, cop_phase phase, cop_pointer_button button, float x,
                                         float y) {
    cop_window_signal(window,
                      (cop_signal){COP_SIGNAL_POINTER, phase, COP_MOUSE_ID, (int32_t)button, .position = {x, y}}, NULL);
}

EMSCRIPTEN_KEEPALIVE void cop_hear_mouse_leave(cop_window *window) {
    cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_MOUSE_LEFT}, NULL);
}

EMSCRIPTEN_KEEPALIVE void cop_hear_finger(cop_window *window, cop_phase phase, int32_t finger, float x, float y) {
    if (finger < COP_MAX_FINGERS) {
        cop_window_signal(window, (cop_signal){COP_SIGNAL_POINTER, phase, finger, .position = {x, y}}, NULL);
    }
}

EMSCRIPTEN_KEEPALIVE void cop_hear_wheel(cop_window *window, float x, float y, float right, float down) {
    cop_signal signal = {.type = COP_SIGNAL_WHEEL, .device = COP_MOUSE_ID, .position = {x, y}, .values = {right, down}};
    cop_window_signal(window, signal, NULL);
}

EMSCRIPTEN_KEEPALIVE void cop_hear_focus(cop_window *window, bool gained) {
    cop_lifecycle change = gained ? COP_LIFECYCLE_FOCUS_GAINED : COP_LIFECYCLE_FOCUS_LOST;
    cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_LIFECYCLE, .code = (int32_t)change}, NULL);
}

EMSCRIPTEN_KEEPALIVE void cop_hear_acceleration(cop_window *window, float x, float y, float z) {
    cop_signal signal = {.type = COP_SIGNAL_ACCELERATION, .phase = COP_PHASE_CHANGED, .values = {x, -y, z}};
    cop_window_signal(window, signal, NULL);
}

/* What each of a cop_pad's values is. The triggers are buttons there, and axes here. */
static const struct {
    bool is_axis;
    int32_t code;
} pad_parts[COP_STANDARD_BUTTONS + COP_STANDARD_AXES] = {
    {false, COP_GAMEPAD_SOUTH},      {false, COP_GAMEPAD_EAST},          {false, COP_GAMEPAD_WEST},
    {false, COP_GAMEPAD_NORTH},      {false, COP_GAMEPAD_LEFT_SHOULDER}, {false, COP_GAMEPAD_RIGHT_SHOULDER},
    {true, COP_AXIS_LEFT_TRIGGER},   {true, COP_AXIS_RIGHT_TRIGGER},     {false, COP_GAMEPAD_BACK},
    {false, COP_GAMEPAD_START},      {false, COP_GAMEPAD_LEFT_STICK},    {false, COP_GAMEPAD_RIGHT_STICK},
    {false, COP_GAMEPAD_DPAD_UP},    {false, COP_GAMEPAD_DPAD_DOWN},     {false, COP_GAMEPAD_DPAD_LEFT},
    {false, COP_GAMEPAD_DPAD_RIGHT}, {false, COP_GAMEPAD_GUIDE},         {true, COP_AXIS_LEFT_X},
    {true, COP_AXIS_LEFT_Y},         {true, COP_AXIS_RIGHT_X},           {true, COP_AXIS_RIGHT_Y},
};

static cop_phase phase_of(bool begins) {
    return begins ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
}

static void poll_gamepad(cop_window *window, int32_t index) {
    cop_pad before = window->pads[index];
    cop_pad now = {0};
    now.present = cop_dom_read_gamepad(index, now.values, COP_STANDARD_BUTTONS, COP_STANDARD_AXES);
    window->pads[index] = now;
    if (now.present != before.present) {
        cop_window_signal(window, (cop_signal){COP_SIGNAL_GAMEPAD, phase_of(now.present), index}, NULL);
    }
    for (size_t i = 0; now.present && i < COP_COUNT_OF(pad_parts); i++) {
        float value = now.values[i];
        int32_t code = pad_parts[i].code;
        if (pad_parts[i].is_axis && value != before.values[i]) {
            cop_signal signal = {COP_SIGNAL_GAMEPAD_AXIS, COP_PHASE_CHANGED, index, code, .values = {value}};
            cop_window_signal(window, signal, NULL);
        } else if (!pad_parts[i].is_axis && (value > 0.5f) != (before.values[i] > 0.5f)) {
            cop_window_signal(window, (cop_signal){COP_SIGNAL_GAMEPAD_BUTTON, phase_of(value > 0.5f), index, code},
                              NULL);
        }
    }
}

void cop_window_poll_gamepads(cop_window *window) {
    for (int32_t i = 0; i < COP_MAX_GAMEPADS; i++) {
        poll_gamepad(window, i);
    }
}
#endif
