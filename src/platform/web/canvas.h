/* What the files behind window.h share in a browser, and what canvas.js and input.js do for them. */
#ifndef COP_PLATFORM_WEB_CANVAS_H
#define COP_PLATFORM_WEB_CANVAS_H

#include "platform/window.h"

enum { COP_STANDARD_BUTTONS = 17, COP_STANDARD_AXES = 4 };

/* As the Gamepad API's standard mapping has them: the buttons, and then the axes. */
typedef struct cop_pad {
    bool present;
    float values[COP_STANDARD_BUTTONS + COP_STANDARD_AXES];
} cop_pad;

struct cop_window {
    const cop_core *core;
    bool shown, exposed, suspended;
    cop_surface surface;
    cop_key_layout layout;
    cop_signals signals;
    cop_pad pads[COP_MAX_GAMEPADS];
};

/* A signal for which there is no memory is lost, like one that the system drops. */
static inline void cop_window_signal(cop_window *window, cop_signal signal, const char *text) {
    (void)(cop_signal_is_move(&signal) ? cop_signals_add_move(window->core, &window->signals, signal)
                                       : cop_signals_add(window->core, &window->signals, signal, text));
}

void cop_window_poll_gamepads(cop_window *window);

typedef enum cop_context_state { COP_CONTEXT_LIVE, COP_CONTEXT_AWAITED, COP_CONTEXT_DUE } cop_context_state;

typedef struct cop_canvas_measures {
    float width, height, density, fullscreen, touch, keyboard, unsafe[4];
} cop_canvas_measures;

void cop_canvas_open(cop_window *window, bool shown, bool low_density);
void cop_canvas_close(cop_window *window);
/* Takes up a context that the browser has restored, or else makes a new canvas. */
bool cop_canvas_renew_context(cop_window *window);
cop_context_state cop_canvas_context_state(const cop_window *window);
void cop_canvas_use_context(cop_window *window);
/* Gives the canvas as many pixels as it covers. Returns whether that has wiped it. */
bool cop_canvas_fit(cop_window *window, int32_t most_pixels, cop_canvas_measures *measures);
/* Tells the page the shape that the game is made for, or 0 by 0 for any. It may ask for a phone to be turned. */
void cop_canvas_tell_design(float width, float height);
/* Whether the tab is hidden, or the page has covered the game. */
bool cop_canvas_is_hidden(void);
float cop_canvas_refresh_rate(void);
void cop_canvas_set_title(const char *title);
void cop_canvas_set_fullscreen(cop_window *window, bool fullscreen);

/* From then until the canvas closes, the page calls the functions in events.c. */
void cop_dom_listen(cop_window *window, bool takes_f12);
void cop_dom_set_text_input(cop_window *window, bool wanted, bool password, int32_t x, int32_t y, int32_t height);
void cop_dom_drop_composition(cop_window *window);
void cop_dom_copy(const char *text);
void cop_dom_fetch_clipboard(cop_window *window);
void cop_dom_set_accelerometer(cop_window *window, bool enabled);
/* Returns false, and leaves the values, if there is no such pad. */
bool cop_dom_read_gamepad(int32_t index, float *values, int32_t buttons, int32_t axes);

#endif
