/* Which numbers are bindings, and what players call them. */
#include "base/utf8.h"
#include "controls/controls.h"

/* Each run of names follows its enum. They are arrays and not pointers, so that the tables need no relocating. */
/* clang-format off */
static const char key_names[][14] = {
    [COP_KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T",
    "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\",
    [COP_KEY_SEMICOLON] = ";", "'", "`", ",", ".", "/", "Caps Lock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
    "Right", "Left", "Down", "Up", "Num Lock", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter",
    "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9",
    "Keypad 0", "Keypad .", "ISO \\", "Menu",
};
static const char modifier_names[][14] = {
    "Left Ctrl", "Left Shift", "Left Alt", "Left Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
};
static const char mouse_names[][14] = {"Left click", "Right click", "Middle click", "Mouse back", "Mouse forward"};
static const char button_names[][18] = {
    "South button", "East button", "West button", "North button", "Back", "Guide", "Start", "Left stick press",
    "Right stick press", "Left shoulder", "Right shoulder", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
};
static const char axis_names[][18] = {
    "Left stick left", "Left stick right", "Left stick up", "Left stick down", "Right stick left", "Right stick right",
    "Right stick up", "Right stick down", "Left trigger", "Right trigger",
};
/* clang-format on */

static bool is_among(cop_binding binding, cop_binding first, size_t count) {
    return binding >= first && (size_t)(binding - first) < count;
}

cop_device cop_binding_device(cop_binding binding) {
    if (binding > 0 && binding < COP_KEYBOARD_BINDINGS) {
        return COP_DEVICE_KEYBOARD;
    }
    bool on_pad = is_among(binding, COP_BIND_SOUTH, COP_COUNT_OF(button_names)) ||
                  is_among(binding, COP_BIND_LEFT_STICK_LEFT, COP_COUNT_OF(axis_names));
    return on_pad ? COP_DEVICE_GAMEPAD : COP_DEVICE_TOUCH;
}

const char *cop_binding_us_name(cop_binding binding) {
    if (cop_binding_device(binding) == COP_DEVICE_TOUCH) {
        return "";
    }
    if (binding >= COP_BIND_LEFT_STICK_LEFT) {
        return axis_names[binding - COP_BIND_LEFT_STICK_LEFT];
    }
    if (binding >= COP_BIND_SOUTH) {
        return button_names[binding - COP_BIND_SOUTH];
    }
    if (binding >= COP_BIND_MOUSE_LEFT) {
        return mouse_names[binding - COP_BIND_MOUSE_LEFT];
    }
    if (is_among(binding, COP_KEY_LEFT_CONTROL, COP_COUNT_OF(modifier_names))) {
        return modifier_names[binding - COP_KEY_LEFT_CONTROL];
    }
    return is_among(binding, 0, COP_COUNT_OF(key_names)) && key_names[binding][0] ? key_names[binding] : "Other key";
}

const char *cop_binding_name(cop_engine engine, cop_binding binding) {
    cop_controls *controls = cop_controls_require(engine, __func__);
    if (!controls) {
        return "";
    }
    uint32_t label =
        cop_key_follows_layout(binding) ? cop_key_layout_label(&controls->input->layout, (cop_key)binding) : 0;
    if (label == 0 || label == COP_LAYOUT_DEAD_KEY) {
        return label ? "Accent key" : cop_binding_us_name(binding);
    }
    char *name = controls->key_names[binding];
    name[cop_utf8_put(label, name)] = '\0';
    return name;
}
