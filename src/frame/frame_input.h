/* The message from the platform side to the game side: all that a frame learns of the world outside. */
#ifndef COP_FRAME_FRAME_INPUT_H
#define COP_FRAME_FRAME_INPUT_H

#include <copra/event.h>

#include "base/core.h"
#include "base/ticks.h"

/* Replay files hold these numbers, so a new one goes at the end. */
typedef enum cop_signal_type {
    COP_SIGNAL_QUIT,
    COP_SIGNAL_FAULT,          /* text: an error on the platform side */
    COP_SIGNAL_LIFECYCLE,      /* code: a cop_lifecycle */
    COP_SIGNAL_KEY,            /* phase, code: a cop_key, detail: modifiers, device: its meaning or 0 to look it up */
    COP_SIGNAL_TEXT,           /* text */
    COP_SIGNAL_COMPOSITION,    /* text, code: the cursor, detail: the selection's length */
    COP_SIGNAL_POINTER,        /* phase, device: the pointer's id, code: the button, position */
    COP_SIGNAL_MOUSE_LEFT,     /* the mouse left the window */
    COP_SIGNAL_WHEEL,          /* position, values: x and y */
    COP_SIGNAL_GAMEPAD,        /* phase, device */
    COP_SIGNAL_GAMEPAD_BUTTON, /* phase, device, code */
    COP_SIGNAL_GAMEPAD_AXIS,   /* device, code, values[0] */
    COP_SIGNAL_ACCELERATION,   /* values */
    COP_SIGNAL_PIXELS,         /* code: the number of a read request, detail: how many bytes of pixels are its text */
    COP_SIGNAL_SERVICE,        /* device: a cop_module, text, and whatever else that service sent */
    COP_SIGNAL_CLIPBOARD,      /* text: what the system's clipboard holds */
    COP_SIGNAL_KEY_LAYOUT,     /* code: a cop_key, detail: the character that it types on the player's layout */
    COP_SIGNAL_TYPES,
} cop_signal_type;

/* An event as plain data, before it is dispatched. */
typedef struct cop_signal {
    cop_signal_type type;
    cop_phase phase;
    int32_t device, code, detail;
    uint32_t text;     /* An offset into the queue's text. */
    cop_vec2 position; /* In pixels of the surface. */
    float values[3];
} cop_signal;

typedef struct cop_signals {
    COP_ARRAY(cop_signal) list;
    cop_bytes text;
} cop_signals;

typedef struct cop_surface {
    int32_t width, height; /* In pixels. */
    float density;
    bool fullscreen;
    int32_t unsafe[4]; /* How many pixels may be hidden at the left, the top, the right and the bottom. */
    uint32_t contexts; /* How many GL contexts there have been. */
    bool touch;        /* Fingers are the main way of pointing at it. */
    int32_t keyboard;  /* How many pixels at the bottom lie under an on-screen keyboard. */
} cop_surface;

typedef struct cop_frame_input {
    uint64_t frame; /* From 1. The same again if the last input did not lead to a frame. */
    bool last;      /* Quit after this frame. */
    cop_ticks step;
    cop_surface surface;
    cop_signals signals;
    cop_timing timing;
} cop_frame_input;

/* `text` may be null. Returns false if memory ran out. */
bool cop_signals_add(const cop_core *core, cop_signals *signals, cop_signal signal, const char *text);
bool cop_signals_add_bytes(const cop_core *core, cop_signals *signals, cop_signal signal, const void *bytes,
                           size_t size);
/* For a pointer, an axis or the accelerometer that has moved: only its latest move counts, unless something else has
 * happened in between. A mouse can send a thousand a second. */
bool cop_signals_add_move(const cop_core *core, cop_signals *signals, cop_signal signal);
/* Has the mouse's left button act as the first finger. */
void cop_signals_mouse_to_finger(cop_signals *signals);
void cop_signals_clear(cop_signals *signals);
void cop_signals_swap(cop_signals *a, cop_signals *b);
void cop_signals_free(const cop_core *core, cop_signals *signals);

bool cop_surfaces_match(const cop_surface *a, const cop_surface *b);

static inline bool cop_signal_is_move(const cop_signal *signal) {
    return (signal->type == COP_SIGNAL_POINTER && signal->phase == COP_PHASE_CHANGED) ||
           signal->type == COP_SIGNAL_GAMEPAD_AXIS || signal->type == COP_SIGNAL_ACCELERATION;
}

static inline const char *cop_signal_text(const cop_signals *signals, const cop_signal *signal) {
    return (const char *)signals->text.items + signal->text;
}

#endif
