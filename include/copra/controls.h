/** @file
 *  Controls: what the player can do, by name ("jump"), whichever key, button, stick or finger does it.
 *
 *  A press that a listener stops or swallows, as a menu or a text field does, never reaches the controls. A name that
 *  has not been defined is an error. */
#ifndef COPRA_CONTROLS_H
#define COPRA_CONTROLS_H

#include "event.h"
#include "node.h"

COP_BEGIN_C

/** How many bindings a control has for the keyboard and mouse, and how many more for gamepads. */
#define COP_BINDING_SLOTS 4
/** The custom event that is sent when a binding has changed, or the keyboard's layout, or
 *  cop_controls_last_device(). */
#define COP_CONTROLS_CHANGED "copra: controls changed"

/** All but keys that a control can be bound to. Each way of pushing a stick counts as a button. */
typedef enum cop_bindable {
    /* clang-format off */
    /** An empty slot. */
    COP_BIND_NONE,
    /** These are the buttons of cop_pointer_button. */
    COP_BIND_MOUSE_LEFT = COP_KEY_LIMIT, COP_BIND_MOUSE_RIGHT, COP_BIND_MOUSE_MIDDLE, COP_BIND_MOUSE_BACK,
    COP_BIND_MOUSE_FORWARD,
    /** These are those of cop_gamepad_button. */
    COP_BIND_SOUTH = 576, COP_BIND_EAST, COP_BIND_WEST, COP_BIND_NORTH, COP_BIND_BACK, COP_BIND_GUIDE,
    COP_BIND_START, COP_BIND_LEFT_STICK, COP_BIND_RIGHT_STICK, COP_BIND_LEFT_SHOULDER,
    COP_BIND_RIGHT_SHOULDER, COP_BIND_DPAD_UP, COP_BIND_DPAD_DOWN, COP_BIND_DPAD_LEFT, COP_BIND_DPAD_RIGHT,
    /** These are the ways of each cop_axis. */
    COP_BIND_LEFT_STICK_LEFT = 640, COP_BIND_LEFT_STICK_RIGHT, COP_BIND_LEFT_STICK_UP, COP_BIND_LEFT_STICK_DOWN,
    COP_BIND_RIGHT_STICK_LEFT, COP_BIND_RIGHT_STICK_RIGHT, COP_BIND_RIGHT_STICK_UP, COP_BIND_RIGHT_STICK_DOWN,
    COP_BIND_LEFT_TRIGGER, COP_BIND_RIGHT_TRIGGER,
    /* clang-format on */
} cop_bindable;

/** A cop_key or a cop_bindable, or 0 for none. */
typedef int32_t cop_binding;

/** What a player holds. */
typedef enum cop_device {
    COP_DEVICE_KEYBOARD, /**< With the mouse. */
    COP_DEVICE_GAMEPAD,  /**< Any of them. */
    COP_DEVICE_TOUCH,    /**< It has no bindings: on-screen controls name what they feed. */
} cop_device;

/** A control's name, and the bindings that it starts with. */
typedef struct cop_control_def {
    const char *name;                        /**< From 1 to 63 bytes. It is copied. */
    cop_key keys[COP_BINDING_SLOTS];         /**< Any one of them, or of the buttons, works it. */
    cop_bindable buttons[COP_BINDING_SLOTS]; /**< Those of the mouse take the keyboard's slots after `keys`. */
    int32_t player;  /**< From 1 to COP_MAX_GAMEPADS: only that player's gamepad works it. Default: any gamepad. */
    int32_t group;   /**< Bindings clash only within a group, so that walking and driving can share keys. */
    float dead_zone; /**< How much of a stick's or a trigger's travel is ignored, below 1. Default: 0.2. */
} cop_control_def;

/** Defining a name again replaces its def. Its bindings are then the new ones, but for those that are remembered. */
COP_API bool cop_control_define(cop_engine engine, const cop_control_def *def);
/** How many have been defined. */
COP_API size_t cop_controls_count(cop_engine engine);
/** In order of definition, and null past the last. It lasts as long as the engine. */
COP_API const char *cop_controls_name(cop_engine engine, size_t index);
/** Gives a player the gamepad of that index, or none for -1. At first player 1 has gamepad 0, and so on. */
COP_API bool cop_controls_assign_gamepad(cop_engine engine, int32_t player, int32_t index);
/** The index of that player's gamepad, or -1. */
COP_API int32_t cop_controls_assigned_gamepad(cop_engine engine, int32_t player);
/** What the player last pressed or touched, since the first control was defined: for choosing prompts. */
COP_API cop_device cop_controls_last_device(cop_engine engine);

/** @name Reading
 *  `was_pressed` and `was_released` are true for one frame, even if both happened between two frames. Inside a fixed
 *  update they are true for one fixed step instead. A stick presses at half of its travel, and lets go at 0.4.
 *  @{ */
/** These ask about all of its bindings together. */
COP_API bool cop_control_is_down(cop_engine engine, const char *name);
COP_API bool cop_control_was_pressed(cop_engine engine, const char *name);
COP_API bool cop_control_was_released(cop_engine engine, const char *name);
/** From 0 at the edge of the dead zone to 1. A key gives 0 or 1. */
COP_API float cop_control_value(cop_engine engine, const char *name);
/** From -1 to 1. */
COP_API float cop_control_axis(cop_engine engine, const char *negative, const char *positive);
/** At most 1 long, so that a diagonal is no faster. The dead zone is round, and the largest of the four. */
COP_API cop_vec2 cop_control_vector(cop_engine engine, const char *left, const char *right, const char *up,
                                    const char *down);

/** Callbacks for one control. `priority` is as in cop_listener_def. */
typedef struct cop_control_listener_def {
    const char *name;                 /**< Of the control. */
    cop_node_fn on_press, on_release; /**< Either may be null. */
    void *user;
    cop_drop_fn drop;
    int32_t priority;
} cop_control_listener_def;
/** It hears when and in the order that a listener for keys would: not beneath an overlay, nor in a transition. */
COP_API cop_listener cop_control_listen(cop_node owner, const cop_control_listener_def *def);
/** @} */

/** @name Driving
 *  For an attract mode, a cut scene or a test. Like injected input, each call takes effect as the next frame begins.
 *  @{ */

/** Holds a control at `value`, from 0 to 1, and shuts the player out of it until `driver` lets go, exits or dies.
 *  It rests while `driver` takes no input, beneath an overlay or in a transition. */
COP_API bool cop_control_drive(cop_node driver, const char *name, float value);
/** Drives four controls so that cop_control_vector() gives `vector`, cut to a length of 1. */
COP_API bool cop_control_drive_vector(cop_node driver, const char *left, const char *right, const char *up,
                                      const char *down, cop_vec2 vector);
/** Gives the player back all that `driver` drives. */
COP_API void cop_controls_let_go(cop_node driver);
/** @} */

/** @name Rebinding
 *  @{ */

/** In English, such as "Space" or "Left stick up". A key that types is named as on the player's keyboard, so COP_KEY_W
 *  is "Z" in France; layouts that are not Latin use the US names. It is "" for none, and "Other key" for a key that has
 *  no name in cop_key. The text lasts until the next frame. */
COP_API const char *cop_binding_name(cop_engine engine, cop_binding binding);
/** What is in a slot, from 0 to below #COP_BINDING_SLOTS, or 0 if it is empty. */
COP_API cop_binding cop_control_binding(cop_engine engine, const char *name, cop_device device, int32_t slot);
/** Any other slot that has `binding` loses it, unless its control is in another group, or the two are on different
 *  players' gamepads. That control gets this slot's old binding in return, but never in a later slot than this one,
 *  where the player may not see it. A binding button goes by which slots have buttons instead. A control that has
 *  another binding does not get one that a third control still uses. */
COP_API bool cop_control_bind(cop_engine engine, const char *name, cop_device device, int32_t slot,
                              cop_binding binding);
/** Gives every control the bindings of its def. */
COP_API bool cop_controls_reset(cop_engine engine);
/** Restores the player's bindings from cop_storage, for controls defined before or after this call, and stores each
 *  change from now on. Its keys start with "controls/". */
COP_API bool cop_controls_remember(cop_engine engine);

/** `binding` is 0 if the capture was cancelled. */
typedef void (*cop_control_capture_fn)(cop_node owner, cop_binding binding, void *user);
/** Which binding a capture is to replace. */
typedef struct cop_control_capture_def {
    const char *name;          /**< Of the control. */
    cop_device device;         /**< The keyboard or a gamepad. */
    int32_t slot;              /**< From 0 to below #COP_BINDING_SLOTS. */
    cop_control_capture_fn fn; /**< May be null. */
    void *user;
    cop_drop_fn drop;
    /** Hears of a press that would leave another control with no binding. The capture goes on waiting. May be null. */
    cop_control_capture_fn on_refuse;
} cop_control_capture_def;
/** Binds the next thing that is pressed on that device, which no listener and no control then hears. Escape cancels,
 *  and so do a press on another device, a loss of focus, another capture and the owner's exit. If the owner dies, `fn`
 *  is not called. */
COP_API bool cop_control_capture(cop_node owner, const cop_control_capture_def *def);
/** Ends any capture, as Escape would. */
COP_API void cop_controls_cancel_capture(cop_engine engine);
/** Whether a capture is waiting for its press. */
COP_API bool cop_controls_is_capturing(cop_engine engine);

/** `device` and `slot` are as in cop_control_capture_def, and the fields from `user` on as in ui.h. */
typedef struct cop_binding_button_def {
    const char *control; /**< The name of the control. */
    cop_device device;
    int32_t slot;
    const char *prompt; /**< Shown while it waits. Default: "Press a key", or for a gamepad "Press a button". */
    /** Translates a binding, or 0 for none. Default, and where it gives null: cop_binding_name(), or a dash. */
    const char *(*name_of)(cop_binding binding, void *user);
    cop_node_fn on_change; /**< The player has given it a new binding. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
    /** Shown after a press that another control cannot do without. Default: `prompt` if that is given, or else "Already
     *  in use". */
    const char *refusal;
} cop_binding_button_def;
/** Makes a button of the widget kit that shows one binding, and captures a new one when it is pressed. */
COP_API cop_node cop_binding_button_create(cop_node parent, const cop_binding_button_def *def);
/** @} */

/** @name On-screen controls
 *  Nodes that feed controls, and need no assets. Each follows one finger, or the mouse, and swallows it. It lets go
 *  when that is cancelled, and when it is hidden, paused, covered or destroyed.
 *  @{ */

/** The fields from `position` on are as in cop_node_def. */
typedef struct cop_touch_stick_def {
    const char *left, *right, *up, *down; /**< The controls that it feeds. Any may be null. */
    float radius;                         /**< Default: 80. */
    /** Makes it float: its box has this size, and it moves from the middle to wherever a finger lands in that. */
    cop_vec2 area;
    bool touch_only; /**< The engine shows it while cop_controls_last_device() is touch, and otherwise hides it. */
    cop_vec2 position;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
} cop_touch_stick_def;
/** Makes a stick, which gives its controls any value from 0 to 1. */
COP_API cop_node cop_touch_stick_create(cop_node parent, const cop_touch_stick_def *def);

/** The fields are as in cop_touch_stick_def. */
typedef struct cop_touch_pad_def {
    const char *left, *right, *up, *down;
    float radius;
    bool no_diagonals; /**< One way at a time. */
    bool touch_only;
    cop_vec2 position;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
} cop_touch_pad_def;
/** Makes a four-way pad. A finger can slide from one arm to another. */
COP_API cop_node cop_touch_pad_create(cop_node parent, const cop_touch_pad_def *def);

/** The fields from `touch_only` on are as in cop_touch_stick_def. */
typedef struct cop_touch_button_def {
    const char *control; /**< The name of the control that it feeds. */
    const char *text;    /**< A letter or a short word. For an icon, give the button a child instead. */
    float radius;        /**< Default: 48. */
    bool touch_only;
    cop_vec2 position;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
} cop_touch_button_def;
/** Makes a round button, which holds its control down while a finger is on it. */
COP_API cop_node cop_touch_button_create(cop_node parent, const cop_touch_button_def *def);
/** @} */

COP_END_C
#endif
