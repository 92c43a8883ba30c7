/* Reads a window's place, and puts another there. */
#include "platform/placing.h"

#include "platform/sdl_window.h"

cop_window_place cop_window_place_of(const cop_window *window) {
    SDL_WindowFlags flags = SDL_GetWindowFlags(window->sdl);
    cop_window_place place = {
        .maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0,
        .fullscreen = (flags & SDL_WINDOW_FULLSCREEN) != 0,
        .focused = (flags & SDL_WINDOW_INPUT_FOCUS) != 0,
    };
    SDL_GetWindowPosition(window->sdl, &place.x, &place.y);
    SDL_GetWindowSize(window->sdl, &place.width, &place.height);
    SDL_GetWindowBordersSize(window->sdl, &place.top_border, &place.left_border, NULL, NULL);
    return place;
}

void cop_window_move_to(cop_window *window, const cop_window_place *place) {
    SDL_SetWindowPosition(window->sdl, place->x, place->y);
    if (place->width == 0) {
        return;
    }
    /* Either of these would otherwise become the size that it goes back to. */
    if (!place->maximized && !place->fullscreen) {
        SDL_SetWindowSize(window->sdl, place->width, place->height);
    }
    if (place->maximized) {
        SDL_MaximizeWindow(window->sdl);
    }
    SDL_SetWindowFullscreen(window->sdl, place->fullscreen);
}

/* SDL's hint does nothing on X11. There a window declines the focus with a _NET_WM_USER_TIME of zero. */
static void decline_focus_on_x11(const cop_window *window) {
    enum { XA_CARDINAL = 6, BITS = 32, REPLACE = 0 };
    typedef unsigned long (*intern_atom_fn)(void *display, const char *name, int only_if_exists);
    typedef int (*change_property_fn)(void *display, unsigned long window, unsigned long property, unsigned long type,
                                      int format, int mode, const void *data, int count);
    SDL_PropertiesID properties = SDL_GetWindowProperties(window->sdl);
    void *display = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL);
    SDL_SharedObject *xlib = display ? SDL_LoadObject("libX11.so.6") : NULL;
    if (!xlib) {
        return;
    }
    intern_atom_fn intern_atom = (intern_atom_fn)SDL_LoadFunction(xlib, "XInternAtom");
    change_property_fn change_property = (change_property_fn)SDL_LoadFunction(xlib, "XChangeProperty");
    if (intern_atom && change_property) {
        change_property(display, (unsigned long)SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0),
                        intern_atom(display, "_NET_WM_USER_TIME", 0), XA_CARDINAL, BITS, REPLACE, &(long){0}, 1);
    }
    SDL_UnloadObject(xlib);
}

void cop_window_reveal(cop_window *window, const cop_window_place *place) {
    if (!place->focused) {
        SDL_SetHint(SDL_HINT_WINDOW_ACTIVATE_WHEN_SHOWN, "0");
        decline_focus_on_x11(window);
    }
    SDL_ShowWindow(window->sdl);
    SDL_ResetHint(SDL_HINT_WINDOW_ACTIVATE_WHEN_SHOWN);
    /* A window manager may take a new process for one that is butting in. */
    if (place->focused) {
        SDL_RaiseWindow(window->sdl);
    }
}

void cop_window_hide(cop_window *window) {
    SDL_HideWindow(window->sdl);
}
