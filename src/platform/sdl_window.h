/* What the files behind window.h share. */
#ifndef COP_PLATFORM_SDL_WINDOW_H
#define COP_PLATFORM_SDL_WINDOW_H

#include <SDL3/SDL.h>

#include "platform/window.h"

/* The SDL property that leads from its window to ours. SDL has one event queue for all engines. */
#define COP_WINDOW_PROPERTY "copra.window"

typedef struct cop_finger {
    bool down;
    SDL_TouchID device;
    SDL_FingerID id;
} cop_finger;

#ifdef _WIN32
typedef unsigned(__stdcall *cop_reset_status_fn)(void);
#else
typedef unsigned (*cop_reset_status_fn)(void);
#endif

/* One call of cop_window_pump. */
typedef struct cop_pump {
    cop_turn_fn turn; /* Null at other times. */
    void *user;
    Uint64 began;
    bool exposed, in_turn, had_turn;
} cop_pump;

struct cop_window {
    const cop_core *core;
    SDL_InitFlags systems;
    SDL_Window *sdl;
    SDL_GLContext context;
    bool shown, low_density, es, vsync, exposed, context_lost;
    cop_reset_status_fn reset_status; /* The context's glGetGraphicsResetStatus, or null. */
    bool minimized, occluded, suspended;
    SDL_ThreadID thread;
    atomic_bool in_background, terminating; /* Any thread may tell of these. */
    cop_pump pump;
    cop_window_requests put_off; /* Until the system lets go of the window. */
    bool typing_password, has_touch_screen;
    cop_key_layout layout;
    cop_signals signals;
    cop_finger fingers[COP_MAX_FINGERS];
    SDL_Gamepad *gamepads[COP_MAX_GAMEPADS];
    SDL_Sensor *accelerometer;
};

/* SDL gives positions in the window's own units. */
static inline float cop_window_pixels_per_unit(const cop_window *window) {
    float density = SDL_GetWindowPixelDensity(window->sdl);
    return density > 0 ? density : 1;
}

/* A signal for which there is no memory is lost, like one that the system drops. */
static inline void cop_window_signal(cop_window *window, cop_signal signal, const char *text) {
    (void)(cop_signal_is_move(&signal) ? cop_signals_add_move(window->core, &window->signals, signal)
                                       : cop_signals_add(window->core, &window->signals, signal, text));
}

/* Says which API the next window is for. */
void cop_context_choose_api(bool es);
/* Makes it current too. SDL has the cause of a failure. */
bool cop_context_create(cop_window *window);
void cop_context_destroy(cop_window *window);

/* Starts and stops listening for the events that cannot wait in SDL's queue. */
bool cop_pump_open(cop_window *window);
void cop_pump_close(cop_window *window);

/* Gamepads and the accelerometer. Opening announces the pads that are plugged in already. */
void cop_devices_open(cop_window *window);
void cop_devices_close(cop_window *window);
void cop_devices_translate(cop_window *window, const SDL_Event *event);
void cop_devices_enable_accelerometer(cop_window *window, bool enabled);

/* Windows lists a touch screen only from its first touch on. */
void cop_window_look_for_touch_screen(cop_window *window);
/* Sends the game each key of the system's layout that has changed. */
void cop_window_signal_layout(cop_window *window);
/* Sends the game what the system's clipboard holds. */
void cop_window_signal_clipboard(cop_window *window);

#endif
