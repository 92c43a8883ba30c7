/* Turns SDL's window, keyboard, mouse and touch events into signals for the engine that each belongs to. */
#include <copra/clipboard.h>

#include "platform/sdl_window.h"

#ifdef __APPLE__
#define IS_APPLE true
#else
#define IS_APPLE false
#endif

static void signal_lifecycle(cop_window *window, cop_lifecycle change) {
    cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_LIFECYCLE, .code = (int32_t)change}, NULL);
}

void cop_window_signal_clipboard(cop_window *window) {
    char *text = SDL_GetClipboardText();
    if (text && SDL_strnlen(text, COP_MAX_CLIPBOARD_SIZE + 1) > COP_MAX_CLIPBOARD_SIZE) {
        size_t end = COP_MAX_CLIPBOARD_SIZE;
        while (end > 0 && (text[end] & 0xC0) == 0x80) {
            end--;
        }
        text[end] = '\0';
    }
    cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_CLIPBOARD}, text ? text : "");
    SDL_free(text);
}

void cop_window_signal_layout(cop_window *window) {
    for (int32_t key = COP_KEY_A; key < COP_LAYOUT_KEYS; key++) {
        SDL_Keycode character = SDL_GetKeyFromScancode((SDL_Scancode)key, SDL_KMOD_NONE, false);
        character = character & SDLK_SCANCODE_MASK ? COP_LAYOUT_DEAD_KEY : character;
        if (cop_key_layout_set(&window->layout, key, character)) {
            cop_signal signal = {.type = COP_SIGNAL_KEY_LAYOUT, .code = key, .detail = (int32_t)character};
            cop_window_signal(window, signal, NULL);
        }
    }
}

const cop_key_layout *cop_window_key_layout(const cop_window *window) {
    return &window->layout;
}

static void translate_key(cop_window *window, const SDL_KeyboardEvent *key) {
    cop_signal signal = {.type = COP_SIGNAL_KEY, .phase = COP_PHASE_ENDED, .code = (int32_t)key->scancode};
    if (signal.code <= COP_KEY_NONE || signal.code >= COP_KEY_LIMIT) {
        return;
    }
    if (key->down) {
        signal.phase = key->repeat ? COP_PHASE_CHANGED : COP_PHASE_BEGAN;
    }
    uint32_t modifiers = key->mod & SDL_KMOD_SHIFT ? COP_MODIFIER_SHIFT : 0;
    modifiers |= key->mod & SDL_KMOD_CTRL ? COP_MODIFIER_CONTROL : 0;
    modifiers |= key->mod & SDL_KMOD_ALT ? COP_MODIFIER_ALT : 0;
    modifiers |= key->mod & SDL_KMOD_GUI ? COP_MODIFIER_SUPER : 0;
    signal.detail = cop_modifiers_for_signal(modifiers, IS_APPLE, key->mod & SDL_KMOD_MODE);
    cop_key meaning = cop_key_layout_meaning(&window->layout, (cop_key)signal.code);
    if (signal.phase == COP_PHASE_BEGAN && cop_key_asks_to_paste(meaning, signal.detail)) {
        cop_window_signal_clipboard(window);
    }
    cop_window_signal(window, signal, NULL);
}

static void signal_mouse(cop_window *window, SDL_MouseID mouse, cop_signal signal) {
    /* SDL repeats touches as mouse events. */
    if (mouse != SDL_TOUCH_MOUSEID) {
        float density = cop_window_pixels_per_unit(window);
        signal.device = COP_MOUSE_ID;
        signal.position = (cop_vec2){signal.position.x * density, signal.position.y * density};
        cop_window_signal(window, signal, NULL);
    }
}

static void translate_button(cop_window *window, const SDL_MouseButtonEvent *button) {
    static const cop_pointer_button buttons[] = {
        [SDL_BUTTON_LEFT] = COP_POINTER_LEFT,   [SDL_BUTTON_MIDDLE] = COP_POINTER_MIDDLE,
        [SDL_BUTTON_RIGHT] = COP_POINTER_RIGHT, [SDL_BUTTON_X1] = COP_POINTER_BACK,
        [SDL_BUTTON_X2] = COP_POINTER_FORWARD,
    };
    if (button->button < COP_COUNT_OF(buttons)) {
        cop_signal signal = {
            .type = COP_SIGNAL_POINTER,
            .phase = button->down ? COP_PHASE_BEGAN : COP_PHASE_ENDED,
            .code = (int32_t)buttons[button->button],
            .position = {button->x, button->y},
        };
        signal_mouse(window, button->which, signal);
    }
}

static void translate_motion(cop_window *window, const SDL_MouseMotionEvent *motion) {
    cop_signal signal = {.type = COP_SIGNAL_POINTER, .phase = COP_PHASE_CHANGED, .position = {motion->x, motion->y}};
    signal_mouse(window, motion->which, signal);
}

static void translate_wheel(cop_window *window, const SDL_MouseWheelEvent *wheel) {
    cop_signal signal = {
        .type = COP_SIGNAL_WHEEL,
        .position = {wheel->mouse_x, wheel->mouse_y},
        .values = {wheel->x, -wheel->y},
    };
    signal_mouse(window, wheel->which, signal);
}

void cop_window_look_for_touch_screen(cop_window *window) {
    SDL_TouchID *devices = window->has_touch_screen ? NULL : SDL_GetTouchDevices(NULL);
    for (int i = 0; devices && devices[i]; i++) {
        window->has_touch_screen |= devices[i] != SDL_MOUSE_TOUCHID && devices[i] != SDL_PEN_TOUCHID &&
                                    SDL_GetTouchDeviceType(devices[i]) == SDL_TOUCH_DEVICE_DIRECT;
    }
    SDL_free(devices);
}

/* The number that the finger has, or for a new one the lowest that is free, or -1. */
static int32_t number_finger(const cop_window *window, const SDL_TouchFingerEvent *touch) {
    int32_t lowest_free = -1;
    for (int32_t i = COP_MAX_FINGERS - 1; i >= 0; i--) {
        const cop_finger *finger = &window->fingers[i];
        if (!finger->down) {
            lowest_free = i;
        } else if (finger->device == touch->touchID && finger->id == touch->fingerID) {
            return i;
        }
    }
    return touch->type == SDL_EVENT_FINGER_DOWN ? lowest_free : -1;
}

static void translate_finger(cop_window *window, const SDL_TouchFingerEvent *touch, cop_phase phase) {
    int32_t number = number_finger(window, touch);
    /* SDL can repeat the mouse and a pen as touches. Both already arrive as the mouse. */
    if (number < 0 || touch->touchID == SDL_MOUSE_TOUCHID || touch->touchID == SDL_PEN_TOUCHID) {
        return;
    }
    window->fingers[number] = (cop_finger){phase <= COP_PHASE_CHANGED, touch->touchID, touch->fingerID};
    cop_surface surface = cop_window_surface(window);
    cop_signal signal = {
        .type = COP_SIGNAL_POINTER,
        .phase = phase,
        .device = number,
        .position = {touch->x * (float)surface.width, touch->y * (float)surface.height},
    };
    cop_window_signal(window, signal, NULL);
}

static void translate_input(cop_window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: translate_key(window, &event->key); break;
    case SDL_EVENT_KEYMAP_CHANGED: cop_window_signal_layout(window); break;
    case SDL_EVENT_TEXT_INPUT:
        cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_TEXT}, event->text.text);
        break;
    case SDL_EVENT_TEXT_EDITING: {
        cop_signal signal = {.type = COP_SIGNAL_COMPOSITION};
        signal.code = SDL_max(event->edit.start, 0);
        signal.detail = SDL_max(event->edit.length, 0);
        cop_window_signal(window, signal, event->edit.text ? event->edit.text : "");
        break;
    }
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: translate_button(window, &event->button); break;
    case SDL_EVENT_MOUSE_MOTION: translate_motion(window, &event->motion); break;
    case SDL_EVENT_MOUSE_WHEEL: translate_wheel(window, &event->wheel); break;
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_MOUSE_LEFT}, NULL);
        break;
    case SDL_EVENT_FINGER_DOWN:
        cop_window_look_for_touch_screen(window);
        translate_finger(window, &event->tfinger, COP_PHASE_BEGAN);
        break;
    case SDL_EVENT_FINGER_MOTION: translate_finger(window, &event->tfinger, COP_PHASE_CHANGED); break;
    case SDL_EVENT_FINGER_UP: translate_finger(window, &event->tfinger, COP_PHASE_ENDED); break;
    case SDL_EVENT_FINGER_CANCELED: translate_finger(window, &event->tfinger, COP_PHASE_CANCELLED); break;
    default: cop_devices_translate(window, event); break;
    }
}

/* Wayland never says that a window is minimised, only that it is occluded. macOS says that of one that is hidden,
 * wholly covered or on another desktop, and in passing of one that is on its way to full screen, which keeps the focus.
 */
static void signal_suspension(cop_window *window) {
    bool in_passing = IS_APPLE && (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_INPUT_FOCUS);
    bool suspended = window->minimized || (window->occluded && !in_passing) || atomic_load(&window->in_background) ||
                     atomic_load(&window->terminating);
    if (suspended != window->suspended) {
        window->suspended = suspended;
        signal_lifecycle(window, suspended ? COP_LIFECYCLE_SUSPEND : COP_LIFECYCLE_RESUME);
    }
}

static void translate_shown(cop_window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_WINDOW_EXPOSED:
        /* The game is not told yet. A hidden window that changes size is exposed, and occluded again at once. */
        window->exposed = true;
        window->occluded = false;
        return;
    case SDL_EVENT_WINDOW_OCCLUDED:
        window->occluded = true;
        /* On Wayland a state counts once a picture is presented in it. Without that, Weston sees no change to tell of
         * when the window comes back. SDL waits at most 50 ms for such a swap, which other systems do not promise. */
        window->exposed |= SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
        break;
    case SDL_EVENT_WINDOW_MINIMIZED: window->minimized = true; break;
    case SDL_EVENT_WINDOW_RESTORED:
    case SDL_EVENT_WINDOW_MAXIMIZED: window->minimized = false; break;
    default: break;
    }
    signal_suspension(window);
    switch (event->type) {
    case SDL_EVENT_WINDOW_FOCUS_GAINED: signal_lifecycle(window, COP_LIFECYCLE_FOCUS_GAINED); break;
    case SDL_EVENT_WINDOW_FOCUS_LOST: signal_lifecycle(window, COP_LIFECYCLE_FOCUS_LOST); break;
    default: translate_input(window, event); break;
    }
}

static void deliver(SDL_Window *sdl, const SDL_Event *event) {
    cop_window *window = SDL_GetPointerProperty(SDL_GetWindowProperties(sdl), COP_WINDOW_PROPERTY, NULL);
    if (!window) {
        return;
    }
    if (event->type == SDL_EVENT_QUIT || event->type == SDL_EVENT_WINDOW_CLOSE_REQUESTED) {
        cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_QUIT}, NULL);
    } else if (event->type == SDL_EVENT_RENDER_DEVICE_RESET) {
        window->context_lost = true;
    } else if (window->shown) {
        translate_shown(window, event);
    }
}

static void route(const SDL_Event *event) {
    SDL_Window *target = SDL_GetWindowFromEvent(event);
    if (target) {
        deliver(target, event);
        return;
    }
    /* These belong to no window, as opposed to one that has closed since. */
    bool from_device = event->type >= SDL_EVENT_GAMEPAD_AXIS_MOTION && event->type <= SDL_EVENT_GAMEPAD_REMOVED;
    if (from_device || event->type == SDL_EVENT_SENSOR_UPDATE || event->type == SDL_EVENT_QUIT ||
        event->type == SDL_EVENT_RENDER_DEVICE_RESET || event->type == SDL_EVENT_KEYMAP_CHANGED) {
        int count = 0;
        SDL_Window **windows = SDL_GetWindows(&count);
        for (int i = 0; windows && i < count; i++) {
            deliver(windows[i], event);
        }
        SDL_free((void *)windows);
    }
}

static void route_queued(Uint32 first_type, Uint32 last_type) {
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, first_type, last_type) > 0) {
        route(&event);
    }
}

void cop_window_gather(cop_window *window, cop_signals *signals) {
    if (window->pump.in_turn) {
        /* The events of gamepads and sensors stay queued: pump.c says why. */
        route_queued(SDL_EVENT_FIRST, SDL_EVENT_JOYSTICK_AXIS_MOTION - 1);
        route_queued(SDL_EVENT_FINGER_DOWN, SDL_EVENT_SENSOR_UPDATE - 1);
        route_queued(SDL_EVENT_SENSOR_UPDATE + 1, SDL_EVENT_LAST);
    } else {
        route_queued(SDL_EVENT_FIRST, SDL_EVENT_LAST);
    }
    signal_suspension(window);
    if (atomic_load(&window->terminating)) {
        cop_window_signal(window, (cop_signal){.type = COP_SIGNAL_QUIT}, NULL);
    }
    cop_signals_swap(&window->signals, signals);
}
