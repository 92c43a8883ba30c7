/* Reads a window's place, and puts another there. */
#include "platform/placing.h"

#include "platform/sdl_window.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

static int64_t handle_of(const cop_window *window) {
    SDL_PropertiesID properties = SDL_GetWindowProperties(window->sdl);
    void *handle = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_WIN32_HWND_POINTER, NULL);
    return SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, (intptr_t)handle);
}

static void recall_rectangle(const cop_window *window, const cop_window_place *earlier, cop_window_place *place) {
    SDL_DisplayID display = SDL_GetDisplayForWindow(window->sdl);
    SDL_Rect rectangle = {earlier->x, earlier->y, earlier->width, earlier->height};
    if (rectangle.w == 0 || SDL_GetDisplayForRect(&rectangle) != display) {
        place->x = place->y = (int32_t)SDL_WINDOWPOS_CENTERED_DISPLAY(display);
        return;
    }
    place->x = earlier->x;
    place->y = earlier->y;
    place->width = earlier->width;
    place->height = earlier->height;
    place->left_border = earlier->left_border;
    place->top_border = earlier->top_border;
}

cop_window_place cop_window_place_of(const cop_window *window, const cop_window_place *earlier) {
    SDL_WindowFlags flags = SDL_GetWindowFlags(window->sdl);
    cop_window_place place = {
        .handle = handle_of(window),
        .maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0,
        .fullscreen = (flags & SDL_WINDOW_FULLSCREEN) != 0,
        .focused = (flags & SDL_WINDOW_INPUT_FOCUS) != 0,
    };
    if (place.maximized || place.fullscreen) {
        recall_rectangle(window, earlier, &place);
    } else {
        SDL_GetWindowPosition(window->sdl, &place.x, &place.y);
        SDL_GetWindowSize(window->sdl, &place.width, &place.height);
        SDL_GetWindowBordersSize(window->sdl, &place.top_border, &place.left_border, NULL, NULL);
    }
    return place;
}

void cop_window_move_to(cop_window *window, const cop_window_place *place) {
    if (place->width != 0) {
        SDL_SetWindowSize(window->sdl, place->width, place->height);
    }
    SDL_SetWindowPosition(window->sdl, place->x, place->y);
    if (place->maximized) {
        SDL_MaximizeWindow(window->sdl);
    }
    if (place->width != 0 || place->fullscreen) {
        SDL_SetWindowFullscreen(window->sdl, place->fullscreen);
    }
}

/* SDL has no call for the order of windows, and on X11 its hint about the focus does nothing. So this goes to the
 * system. */
#ifdef _WIN32
static void show_unnoticed(const cop_window *window, const cop_window_place *place) {
    SDL_ShowWindow(window->sdl);
    /* NOLINTBEGIN(performance-no-int-to-ptr): another process can only give them as numbers. */
    SetWindowPos((HWND)(intptr_t)handle_of(window), (HWND)(intptr_t)place->handle, 0, 0, 0, 0,
                 SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE);
    /* NOLINTEND(performance-no-int-to-ptr) */
}
#else
typedef union x11_event {
    struct {
        int type;
        unsigned long serial;
        int is_sent;
        void *display;
        unsigned long window, message_type;
        int format;
        long data[5];
    } message;
    long padding[24];
} x11_event;

typedef unsigned long (*intern_atom_fn)(void *display, const char *name, int only_if_exists);
typedef int (*change_property_fn)(void *display, unsigned long window, unsigned long property, unsigned long type,
                                  int format, int mode, const void *data, int count);
typedef unsigned long (*root_window_fn)(void *display);
typedef int (*send_event_fn)(void *display, unsigned long window, int propagate, long mask, x11_event *event);

enum { XA_CARDINAL = 6, BITS = 32, REPLACE = 0, CLIENT_MESSAGE = 33, FROM_PAGER = 2, BELOW = 1 };
enum { SUBSTRUCTURE_NOTIFY_MASK = 1 << 19, SUBSTRUCTURE_REDIRECT_MASK = 1 << 20 };

/* Both are from the Extended Window Manager Hints: a user time of zero declines the focus. */
static void show_unnoticed(const cop_window *window, const cop_window_place *place) {
    SDL_PropertiesID properties = SDL_GetWindowProperties(window->sdl);
    void *display = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL);
    SDL_SharedObject *xlib = display ? SDL_LoadObject("libX11.so.6") : NULL;
    if (!xlib) {
        SDL_ShowWindow(window->sdl);
        return;
    }
    intern_atom_fn atom = (intern_atom_fn)SDL_LoadFunction(xlib, "XInternAtom");
    change_property_fn change_property = (change_property_fn)SDL_LoadFunction(xlib, "XChangeProperty");
    root_window_fn root = (root_window_fn)SDL_LoadFunction(xlib, "XDefaultRootWindow");
    send_event_fn send_event = (send_event_fn)SDL_LoadFunction(xlib, "XSendEvent");
    unsigned long own = (unsigned long)handle_of(window);
    change_property(display, own, atom(display, "_NET_WM_USER_TIME", 0), XA_CARDINAL, BITS, REPLACE, &(long){0}, 1);
    SDL_ShowWindow(window->sdl);
    x11_event restack = {.message = {.type = CLIENT_MESSAGE,
                                     .window = own,
                                     .message_type = atom(display, "_NET_RESTACK_WINDOW", 0),
                                     .format = BITS,
                                     .data = {FROM_PAGER, (long)place->handle, BELOW}}};
    if (place->handle != 0) {
        send_event(display, root(display), 0, SUBSTRUCTURE_NOTIFY_MASK | SUBSTRUCTURE_REDIRECT_MASK, &restack);
    }
    SDL_UnloadObject(xlib);
}
#endif

void cop_window_reveal(cop_window *window, const cop_window_place *place) {
    if (place->focused) {
        SDL_ShowWindow(window->sdl);
        /* A window manager may take a new process for one that is butting in. */
        SDL_RaiseWindow(window->sdl);
    } else {
        SDL_SetHint(SDL_HINT_WINDOW_ACTIVATE_WHEN_SHOWN, "0");
        show_unnoticed(window, place);
        SDL_ResetHint(SDL_HINT_WINDOW_ACTIVATE_WHEN_SHOWN);
    }
}

void cop_window_hide(cop_window *window) {
    SDL_HideWindow(window->sdl);
}
