/* The state of input that games poll. */
#ifndef COP_INPUT_POLLED_H
#define COP_INPUT_POLLED_H

#include "input/pointers.h"

enum {
    COP_GAMEPAD_BUTTONS = COP_GAMEPAD_DPAD_RIGHT + 1,
    COP_GAMEPAD_AXES = COP_AXIS_RIGHT_TRIGGER + 1,
    COP_SWITCHES = COP_KEY_LIMIT + COP_POINTER_BUTTONS + COP_MAX_GAMEPADS * COP_GAMEPAD_BUTTONS,
};

typedef struct cop_edge {
    bool in_frame, in_step;
    uint8_t waiting; /* How many no fixed step has seen yet. */
} cop_edge;

/* A key or a button. */
typedef struct cop_switch {
    bool down;
    cop_edge press, release;
} cop_switch;

typedef struct cop_polled {
    cop_switch switches[COP_SWITCHES];
    uint64_t asked[(COP_SWITCHES + 63) / 64]; /* A bit for each that the game has polled, until the monkey takes it. */
    bool has_edges, has_waiting;              /* Most frames have none, and need not look. */
    bool in_fixed_step;
    cop_vec2 position, wheel;
    struct {
        bool connected;
        float axes[COP_GAMEPAD_AXES];
    } gamepads[COP_MAX_GAMEPADS];
    cop_acceleration acceleration;
} cop_polled;

/* Each gives COP_SWITCHES for a value out of range. */
unsigned cop_key_switch(cop_key key);
unsigned cop_pointer_switch(cop_pointer_button button);
unsigned cop_gamepad_switch(int32_t pad, cop_gamepad_button button);

/* Returns whether that was a change. */
bool cop_polled_set(cop_polled *polled, unsigned index, bool down);
void cop_polled_begin_frame(cop_polled *polled);
void cop_polled_begin_fixed_step(cop_polled *polled);
void cop_polled_end_fixed_step(cop_polled *polled);
/* While game time stands still, presses are for menus and must not pile up for the game. A release still counts. */
void cop_polled_skip_fixed_steps(cop_polled *polled);

#endif
