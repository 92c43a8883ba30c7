/** @file
 *  The polled state of keys, pointers and gamepads; text input; injected input.
 *
 *  `is_down` is the state now. `was_pressed` and `was_released` are true for one frame, even if both happened between
 *  two frames. Inside a fixed update they are true for one fixed step instead. */
#ifndef COPRA_INPUT_H
#define COPRA_INPUT_H

#include "event.h"

COP_BEGIN_C

/** These see every key, also one that a listener or a widget has taken. */
COP_API bool cop_key_is_down(cop_engine engine, cop_key key);
COP_API bool cop_key_was_pressed(cop_engine engine, cop_key key);
COP_API bool cop_key_was_released(cop_engine engine, cop_key key);

/** @name The main pointer
 *  The mouse, or the first finger down. Positions in this file are in screen space: see cop_screen_to_world().
 *  @{ */
/** Where it is, or last was. */
COP_API cop_vec2 cop_pointer_position(cop_engine engine);
/** These see every press, also one that a listener or a widget has taken. */
COP_API bool cop_pointer_is_down(cop_engine engine, cop_pointer_button button);
COP_API bool cop_pointer_was_pressed(cop_engine engine, cop_pointer_button button);
COP_API bool cop_pointer_was_released(cop_engine engine, cop_pointer_button button);
/** @} */
/** Copies as many as `capacity` of the pointers that are down, and returns how many there are. */
COP_API size_t cop_pointers_down(cop_engine engine, cop_pointer *pointers, size_t capacity);
/** How far the wheel turned in this frame. */
COP_API cop_vec2 cop_wheel_delta(cop_engine engine);

/** False, with no error, for any index that has no gamepad. */
COP_API bool cop_gamepad_is_connected(cop_engine engine, int32_t index);
/** These take an index from 0 to below #COP_MAX_GAMEPADS, and are false for a gamepad that is not there. */
COP_API bool cop_gamepad_is_down(cop_engine engine, int32_t index, cop_gamepad_button button);
COP_API bool cop_gamepad_was_pressed(cop_engine engine, int32_t index, cop_gamepad_button button);
COP_API bool cop_gamepad_was_released(cop_engine engine, int32_t index, cop_gamepad_button button);
/** As the device gives it, with no dead zone. */
COP_API float cop_gamepad_axis(cop_engine engine, int32_t index, cop_axis axis);

/** The accelerometer is off until it is asked for, since it uses power. Without one, nothing arrives. */
COP_API void cop_accelerometer_set_enabled(cop_engine engine, bool enabled);
COP_API bool cop_accelerometer_is_enabled(cop_engine engine);
/** The latest reading, or zeros before the first. */
COP_API cop_acceleration cop_accelerometer_value(cop_engine engine);

/** Turns on text and composition events, and any on-screen keyboard. An input method puts its window by `area`, which
 *  is in screen space. */
COP_API void cop_text_input_start(cop_engine engine, cop_rect area);
/** The same for a password: the system neither learns nor suggests it, and a recording leaves it out. */
COP_API void cop_text_input_start_password(cop_engine engine, cop_rect area);
/** Turns them off again. Key events never stop. */
COP_API void cop_text_input_stop(cop_engine engine);

/** Queues an event for the next frame, where it acts as the device's own would. For tests and demonstrations.
 *
 *  It takes keys, text, compositions, pointers, hover, the wheel, gamepads and acceleration, and the lifecycle's focus,
 *  suspend and resume. Of a pointer it reads `id`, `button` and `position`, and for the wheel `delta`.
 *  A key with no `meaning` has that of a US layout, and is a shortcut with either Ctrl or Super. */
COP_API bool cop_input_inject(cop_engine engine, const cop_event *event);

COP_END_C
#endif
