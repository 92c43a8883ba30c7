/* Fingers and the mouse. A track is one of them from going down to coming up: a finger, or one button of the mouse. */
#ifndef COP_INPUT_POINTERS_H
#define COP_INPUT_POINTERS_H

#include "frame/frame_input.h"
#include "input/listeners.h"

enum {
    COP_POINTER_BUTTONS = COP_POINTER_FORWARD + 1,
    COP_TRACKS = COP_MAX_FINGERS + COP_POINTER_BUTTONS,
    COP_TRACK_HISTORY = 16,
};

typedef struct cop_track {
    cop_pointer pointer;
    cop_ticks down_at;
    struct {
        cop_ticks time;
        cop_vec2 position;
    } history[COP_TRACK_HISTORY]; /* Where it was as each recent frame began. */
    uint32_t remembered;
} cop_track;

typedef struct cop_pointers {
    cop_track tracks[COP_TRACKS];
    unsigned down;         /* A bit for each track. */
    unsigned main_finger;  /* The bit of the finger that stands for the left button, or 0. */
    cop_ticks frame_start; /* In real time. */
    /* The node whose gesture last took pointers from all other nodes, so that its other gestures need not again. */
    cop_node winner;
    unsigned won_tracks;
    cop_vec2 mouse;
    bool mouse_inside;
} cop_pointers;

/* Handles the first signal, with those fingers after it that change in the same way. Returns how many it took. */
uint32_t cop_pointers_handle(cop_input *input, const cop_signal *signals, uint32_t count, cop_transform to_screen);
/* Notes where each track is, as a frame begins. */
void cop_pointers_remember(cop_input *input);
/* Over the last tenth of a second. */
cop_vec2 cop_track_velocity(const cop_input *input, const cop_track *track);

/* Sends a cancel to each listener, but for `keeper` and those that it spares, that follows any of those tracks. */
void cop_pointers_take(cop_input *input, unsigned tracks, const cop_listener_data *keeper);
/* Sends a cancel to the listeners that follow a pointer and can no longer hear. */
void cop_pointers_cancel_deaf(cop_input *input);
void cop_pointers_cancel_all(cop_input *input);

/* In hover.c: tells listeners that the mouse has come or gone, or has moved by `delta`. */
void cop_hover_update(cop_input *input, cop_vec2 delta);

#endif
