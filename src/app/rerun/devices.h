/* What is held down, plugged in and in focus, as far as some signals tell. When the player takes a game over from a
 * recording, what the game has heard must be brought into line with what is so. */
#ifndef COP_APP_RERUN_DEVICES_H
#define COP_APP_RERUN_DEVICES_H

#include "frame/frame_input.h"
#include "input/pointers.h"
#include "input/polled.h"

/* A zeroed one is as a game starts. */
typedef struct cop_device_states {
    bool unfocused, suspended, composing, has_mouse;
    bool keys[COP_KEY_LIMIT];
    int32_t modifiers;
    struct {
        bool buttons[COP_POINTER_BUTTONS];
        cop_vec2 position;
    } pointers[COP_MOUSE_ID + 1];
    struct {
        bool connected, buttons[COP_GAMEPAD_BUTTONS];
        float axes[COP_GAMEPAD_AXES];
    } gamepads[COP_MAX_GAMEPADS];
} cop_device_states;

void cop_device_states_note(cop_device_states *states, const cop_signals *signals);
/* Replaces the devices' signals in `signals` with those that lead from one state to the other. */
void cop_device_states_reconcile(const cop_core *core, const cop_device_states *from, const cop_device_states *to,
                                 cop_signals *signals);

#endif
