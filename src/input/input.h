/* Events and input on the game side: the state that this folder's files share, and what the director calls. */
#ifndef COP_INPUT_INPUT_H
#define COP_INPUT_INPUT_H

#include <copra/input.h>

#include "frame/frame_input.h"
#include "frame/key_layout.h"
#include "input/gestures.h"
#include "input/kept_back.h"
#include "input/listeners.h"
#include "input/pointers.h"
#include "input/polled.h"
#include "input/typing.h"

struct cop_input {
    cop_core *core;
    cop_store *store;
    cop_listeners listeners;
    cop_channels channels;
    cop_pointers pointers;
    cop_polled polled;
    cop_typing typing;
    cop_kept_back kept_back;
    cop_key_layout layout;
    uint32_t layout_changes; /* How many there have been. */
    cop_signals injected;
    cop_ticks now; /* Real time, at the end of this frame's step. */
    float point;   /* The size of a point of the display, in screen space. */
};

cop_input *cop_input_create(cop_store *store);
/* Every node has died, and everything has been reclaimed. */
void cop_input_destroy(cop_input *input);

void cop_input_pass_time(cop_input *input, cop_ticks step, float point);
/* Handles the signal at `index`, with any fingers that changed together with it. Returns how many signals it took. */
uint32_t cop_input_handle(cop_input *input, const cop_signals *signals, uint32_t index, cop_transform to_screen);
/* After the frame's signals: what follows from time passing, or from nodes moving under the mouse. */
void cop_input_finish_signals(cop_input *input);
/* Releases every key and button, and cancels every pointer. */
void cop_input_release_all(cop_input *input);

#endif
