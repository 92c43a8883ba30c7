/* Takes the system's events, and keeps the game going while the system holds on to that call.
 *
 * Windows runs a loop of its own while a window is dragged or its menu is open, and so does macOS while one is resized.
 * SDL then exposes the window on a timer, which only an event watch gets to hear. Nor does SDL queue the events that
 * say that the process is about to be frozen or ended.
 *
 * SDL holds the lock on its watchers during such a turn. On Windows its own threads push events, and so wait for that
 * lock, while they hold the joysticks' or the sensors'. A turn that touched a gamepad or a sensor would deadlock. */
#include "platform/sdl_window.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

/* SDL 3.2 does not mark the timer's exposes. They are those that keep coming when a pump should long have returned. */
#define LONGEST_ORDINARY_PUMP SDL_MS_TO_NS(10)

static bool can_take_turn(const cop_window *window) {
    return SDL_GetCurrentThreadID() == window->thread && window->pump.turn && !window->pump.in_turn;
}

static void take_turn(cop_pump *pump, bool urgent) {
    pump->in_turn = true;
    pump->turn(pump->user, urgent);
    pump->in_turn = false;
    pump->had_turn = true;
}

static void hear_expose(cop_pump *pump) {
    if (pump->exposed && SDL_GetTicksNS() - pump->began >= LONGEST_ORDINARY_PUMP) {
        take_turn(pump, false);
    }
    pump->exposed = true;
}

/* It runs on whichever thread sent the event. What gets no turn here, the next gather finds. */
static bool SDLCALL watch(void *user, SDL_Event *event) {
    cop_window *window = user;
    switch (event->type) {
    case SDL_EVENT_WINDOW_EXPOSED:
        if (can_take_turn(window)) {
            hear_expose(&window->pump);
        }
        return true;
    case SDL_EVENT_DID_ENTER_FOREGROUND: atomic_store(&window->in_background, false); return true;
    case SDL_EVENT_WILL_ENTER_BACKGROUND:
    case SDL_EVENT_DID_ENTER_BACKGROUND: atomic_store(&window->in_background, true); break;
    case SDL_EVENT_TERMINATING: atomic_store(&window->terminating, true); break;
    default: return true;
    }
    if (can_take_turn(window)) {
        take_turn(&window->pump, true);
    }
    return true;
}

#ifdef _WIN32
/* When the player signs out or shuts down, Windows ends the process once this message returns. SDL 3.2 ignores it. */
static LRESULT CALLBACK hear_session_end(HWND handle, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_ENDSESSION && first) {
        SDL_OnApplicationWillTerminate();
    }
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): Windows gives the procedure as a number. */
    return CallWindowProcW((WNDPROC)GetClassLongPtrW(handle, GCLP_WNDPROC), handle, message, first, second);
}
#endif

bool cop_pump_open(cop_window *window) {
#ifdef _WIN32
    HWND handle =
        SDL_GetPointerProperty(SDL_GetWindowProperties(window->sdl), SDL_PROP_WINDOW_WIN32_HWND_POINTER, NULL);
    SetWindowLongPtrW(handle, GWLP_WNDPROC, (LONG_PTR)hear_session_end);
#endif
    window->thread = SDL_GetCurrentThreadID();
    return SDL_AddEventWatch(watch, window);
}

void cop_pump_close(cop_window *window) {
    if (window->thread) {
        SDL_RemoveEventWatch(watch, window);
    }
}

bool cop_window_pump(cop_window *window, cop_turn_fn turn, void *user) {
    window->pump = (cop_pump){turn, user, SDL_GetTicksNS()};
    SDL_PumpEvents();
    window->pump.turn = NULL;
    cop_window_apply(window, &window->put_off);
    window->put_off.wanted = 0;
    return window->pump.had_turn;
}

bool cop_window_peek_close(cop_window *window) {
    if (!window->pump.in_turn) {
        SDL_PumpEvents();
    }
    SDL_Event requests[16];
    int count = SDL_PeepEvents(requests, (int)COP_COUNT_OF(requests), SDL_PEEKEVENT, SDL_EVENT_WINDOW_CLOSE_REQUESTED,
                               SDL_EVENT_WINDOW_CLOSE_REQUESTED);
    for (int i = 0; i < count; i++) {
        if (SDL_GetWindowFromEvent(&requests[i]) == window->sdl) {
            return true;
        }
    }
    return SDL_HasEvent(SDL_EVENT_QUIT);
}
