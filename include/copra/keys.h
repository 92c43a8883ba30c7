/** @file
 *  The names of keys, mouse buttons, and gamepad buttons and axes. */
#ifndef COPRA_KEYS_H
#define COPRA_KEYS_H

/** Keys by their place on the keyboard, named as on a US layout: WASD is the same four keys everywhere. The values are
 *  USB usage codes, and keys with no name here arrive under theirs. A shortcut goes by the `meaning` in
 *  cop_event. For what was typed, listen for text. */
typedef enum cop_key {
    /* clang-format off */
    /** An empty slot, in a def. */
    COP_KEY_NONE,
    /** These are the main block's keys, by what a US keyboard has in that place. */
    COP_KEY_A = 4, COP_KEY_B, COP_KEY_C, COP_KEY_D, COP_KEY_E, COP_KEY_F, COP_KEY_G, COP_KEY_H, COP_KEY_I, COP_KEY_J,
    COP_KEY_K, COP_KEY_L, COP_KEY_M, COP_KEY_N, COP_KEY_O, COP_KEY_P, COP_KEY_Q, COP_KEY_R, COP_KEY_S, COP_KEY_T,
    COP_KEY_U, COP_KEY_V, COP_KEY_W, COP_KEY_X, COP_KEY_Y, COP_KEY_Z,
    COP_KEY_1, COP_KEY_2, COP_KEY_3, COP_KEY_4, COP_KEY_5, COP_KEY_6, COP_KEY_7, COP_KEY_8, COP_KEY_9, COP_KEY_0,
    COP_KEY_ENTER, COP_KEY_ESCAPE, COP_KEY_BACKSPACE, COP_KEY_TAB, COP_KEY_SPACE, COP_KEY_MINUS, COP_KEY_EQUALS,
    COP_KEY_LEFT_BRACKET, COP_KEY_RIGHT_BRACKET, COP_KEY_BACKSLASH,
    COP_KEY_SEMICOLON = 51, COP_KEY_APOSTROPHE, COP_KEY_GRAVE, COP_KEY_COMMA, COP_KEY_PERIOD, COP_KEY_SLASH,
    COP_KEY_CAPS_LOCK,
    /** These lie above and to the right of the main block. */
    COP_KEY_F1, COP_KEY_F2, COP_KEY_F3, COP_KEY_F4, COP_KEY_F5, COP_KEY_F6, COP_KEY_F7, COP_KEY_F8, COP_KEY_F9,
    COP_KEY_F10, COP_KEY_F11, COP_KEY_F12,
    COP_KEY_PRINT_SCREEN, COP_KEY_SCROLL_LOCK, COP_KEY_PAUSE, COP_KEY_INSERT, COP_KEY_HOME, COP_KEY_PAGE_UP,
    COP_KEY_DELETE, COP_KEY_END, COP_KEY_PAGE_DOWN, COP_KEY_RIGHT, COP_KEY_LEFT, COP_KEY_DOWN, COP_KEY_UP,
    /** These are on the keypad, and are the same with Num Lock on or off. */
    COP_KEY_NUM_LOCK, COP_KEY_KEYPAD_DIVIDE, COP_KEY_KEYPAD_MULTIPLY, COP_KEY_KEYPAD_MINUS, COP_KEY_KEYPAD_PLUS,
    COP_KEY_KEYPAD_ENTER, COP_KEY_KEYPAD_1, COP_KEY_KEYPAD_2, COP_KEY_KEYPAD_3, COP_KEY_KEYPAD_4, COP_KEY_KEYPAD_5,
    COP_KEY_KEYPAD_6, COP_KEY_KEYPAD_7, COP_KEY_KEYPAD_8, COP_KEY_KEYPAD_9, COP_KEY_KEYPAD_0, COP_KEY_KEYPAD_PERIOD,
    /** These are the extra key beside the left Shift of a European keyboard, and the context menu's. */
    COP_KEY_ISO_BACKSLASH, COP_KEY_MENU,
    /** These are the modifiers. Super is the Windows or Command key, and Alt is Option. */
    COP_KEY_LEFT_CONTROL = 224, COP_KEY_LEFT_SHIFT, COP_KEY_LEFT_ALT, COP_KEY_LEFT_SUPER, COP_KEY_RIGHT_CONTROL,
    COP_KEY_RIGHT_SHIFT, COP_KEY_RIGHT_ALT, COP_KEY_RIGHT_SUPER,
    /* clang-format on */
    COP_KEY_LIMIT = 512, /**< Every key is below this. */
} cop_key;

/** These are bits for the modifier keys that are held, on either side. */
enum {
    COP_MODIFIER_SHIFT = 1,
    COP_MODIFIER_CONTROL = 2,
    COP_MODIFIER_ALT = 4,
    COP_MODIFIER_SUPER = 8,
};

/** These are the mouse's buttons. A finger counts as the left one. */
typedef enum cop_pointer_button {
    COP_POINTER_LEFT,
    COP_POINTER_RIGHT,
    COP_POINTER_MIDDLE,
    COP_POINTER_BACK,
    COP_POINTER_FORWARD,
} cop_pointer_button;

/** These go by their place: south is A on an Xbox pad and the cross on a PlayStation one. A stick's button is pressing
 *  it in. */
typedef enum cop_gamepad_button {
    COP_GAMEPAD_SOUTH,
    COP_GAMEPAD_EAST,
    COP_GAMEPAD_WEST,
    COP_GAMEPAD_NORTH,
    COP_GAMEPAD_BACK,
    COP_GAMEPAD_GUIDE,
    COP_GAMEPAD_START,
    COP_GAMEPAD_LEFT_STICK,
    COP_GAMEPAD_RIGHT_STICK,
    COP_GAMEPAD_LEFT_SHOULDER,
    COP_GAMEPAD_RIGHT_SHOULDER,
    COP_GAMEPAD_DPAD_UP,
    COP_GAMEPAD_DPAD_DOWN,
    COP_GAMEPAD_DPAD_LEFT,
    COP_GAMEPAD_DPAD_RIGHT,
} cop_gamepad_button;

/** These go from -1 to 1 for a stick, with y down, and from 0 to 1 for a trigger. */
typedef enum cop_axis {
    COP_AXIS_LEFT_X,
    COP_AXIS_LEFT_Y,
    COP_AXIS_RIGHT_X,
    COP_AXIS_RIGHT_Y,
    COP_AXIS_LEFT_TRIGGER,
    COP_AXIS_RIGHT_TRIGGER,
} cop_axis;

#endif
