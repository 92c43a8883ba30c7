/* Opens and changes an SDL window. */
#include "platform/placing.h"
#include "platform/sdl_window.h"

#define NEEDS_GL                                                                                                     \
    "Copra needs OpenGL 3.3 or OpenGL ES 3.0: install your graphics driver (on Debian and Ubuntu, libegl1, libgl1, " \
    "libgles2 and libgl1-mesa-dri), or run with --no-render"

/* SDL's offscreen driver needs EGL. Elsewhere an offscreen engine has a hidden window. */
#ifdef __linux__
#define HAS_OFFSCREEN_GL true
#else
#define HAS_OFFSCREEN_GL false
#endif

/* GL drivers leak each time that they are unloaded, so once one works it stays for the rest of the process. */
#define KEPT_VIDEO_PROPERTY "copra.kept_video"

static bool is_video_kept(void) {
    return SDL_WasInit(SDL_INIT_VIDEO) && SDL_GetBooleanProperty(SDL_GetGlobalProperties(), KEPT_VIDEO_PROPERTY, false);
}

static void keep_video(void) {
    if (!is_video_kept() && SDL_InitSubSystem(SDL_INIT_VIDEO)) {
        SDL_GL_LoadLibrary(NULL);
        SDL_SetBooleanProperty(SDL_GetGlobalProperties(), KEPT_VIDEO_PROPERTY, true);
    }
}

/* With no display SDL falls back to a driver whose windows nobody can see. The user may also ask for that. */
static bool is_driver_blind(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0) &&
           !SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
}

static bool start_video(cop_window *window, cop_cause *cause) {
    if (window->shown && is_video_kept() && is_driver_blind()) {
        SDL_ClearProperty(SDL_GetGlobalProperties(), KEPT_VIDEO_PROPERTY);
        SDL_GL_UnloadLibrary();
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    /* The first engine with GL picks the driver. SDL_VIDEO_DRIVER in the environment outranks this hint. */
    bool hinted = HAS_OFFSCREEN_GL && !window->shown && !SDL_GetHint(SDL_HINT_VIDEO_DRIVER) &&
                  SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO);
    if (!started) {
        cop_cause_set(cause, "cannot open a display (%s); run with --headless to draw without one", SDL_GetError());
    }
    if (hinted) {
        SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    }
    if (!started) {
        return false;
    }
    window->systems = SDL_INIT_VIDEO;
    if (window->shown && is_driver_blind()) {
        return cop_cause_set(cause, "there is no display to open a window on; run with --headless to draw without one");
    }
    return true;
}

/* X11 and Windows measure windows in pixels, and say apart how large things should be. A window grows by that, as far
 * as its display has room. */
static SDL_Point size_in_window_units(const cop_window *window, SDL_DisplayID display, cop_vec2 points) {
    float scale = window->low_density ? 1 : SDL_GetDisplayContentScale(display);
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(display, &room)) {
        scale = SDL_min(scale, SDL_min((float)room.w / points.x, (float)room.h / points.y));
    }
    scale = SDL_max(scale, 1);
    return (SDL_Point){(int)(points.x * scale), (int)(points.y * scale)};
}

/* X11 first shows a window with its border where it was made, or else wherever the window manager likes, and only then
 * moves it. */
static SDL_Window *create_sdl_window(const char *title, SDL_Point size, SDL_WindowFlags flags,
                                     const cop_window_place *place) {
    SDL_PropertiesID properties = SDL_CreateProperties();
    SDL_SetStringProperty(properties, SDL_PROP_WINDOW_CREATE_TITLE_STRING, title);
    SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_WIDTH_NUMBER, size.x);
    SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_HEIGHT_NUMBER, size.y);
    SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_FLAGS_NUMBER, (Sint64)flags);
    if (place) {
        SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_X_NUMBER, place->x - place->left_border);
        SDL_SetNumberProperty(properties, SDL_PROP_WINDOW_CREATE_Y_NUMBER, place->y - place->top_border);
    }
    SDL_Window *sdl = properties ? SDL_CreateWindowWithProperties(properties) : NULL;
    SDL_DestroyProperties(properties);
    return sdl;
}

/* A window is made for one API, so trying the other takes a new one. It stays hidden until one works. */
static bool create_window(cop_window *window, const cop_engine_def *def, const cop_window_place *place, bool es) {
    SDL_WindowFlags flags = SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN;
    SDL_Point size = {1, 1};
    if (window->shown) {
        flags |= def->no_resize ? 0 : SDL_WINDOW_RESIZABLE;
        flags |= def->low_density ? 0 : SDL_WINDOW_HIGH_PIXEL_DENSITY;
        flags |= def->fullscreen ? SDL_WINDOW_FULLSCREEN : 0;
        size = size_in_window_units(window, SDL_GetPrimaryDisplay(), def->window_size);
    }
    window->es = es;
    cop_context_choose_api(es);
    SDL_DestroyWindow(window->sdl);
    window->sdl = create_sdl_window(def->title, size, flags, place);
    return window->sdl && cop_context_create(window);
}

/* What the sound server and the desktop call the game. D-Bus ends a process that sends it anything but UTF-8. */
static void name_application(const char *title) {
    char name[COP_TITLE_SIZE];
    size_t used = 0;
    while (*title && used + COP_UTF8_MAX < sizeof name) {
        used += cop_utf8_put(cop_utf8_next(&title), name + used);
    }
    name[used] = '\0';
    SDL_SetAppMetadataProperty(SDL_PROP_APP_METADATA_NAME_STRING, used > 0 ? name : COP_DEFAULT_TITLE);
}

/* SDL reads these as it starts a subsystem or makes a window. What a game has told SDL itself stands. */
static void describe_application(const char *title) {
    if (!SDL_HasProperty(SDL_GetGlobalProperties(), SDL_PROP_APP_METADATA_NAME_STRING)) {
        name_application(title);
    }
    if (!SDL_HasProperty(SDL_GetGlobalProperties(), SDL_PROP_APP_METADATA_TYPE_STRING)) {
        SDL_SetAppMetadataProperty(SDL_PROP_APP_METADATA_TYPE_STRING, "game");
    }
    /* The game draws what an input method has so far, and the system still draws the candidates. */
    if (!SDL_GetHint(SDL_HINT_IME_IMPLEMENTED_UI)) {
        SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    }
}

static bool open_window(cop_window *window, const cop_engine_def *def, const cop_window_place *place,
                        cop_cause *cause) {
    if (window->shown) {
        describe_application(def->title);
    }
    if (!start_video(window, cause)) {
        return false;
    }
    if (!create_window(window, def, place, false) && !create_window(window, def, place, true)) {
        return cop_cause_set(cause, "cannot start GL (%s). " NEEDS_GL, SDL_GetError());
    }
    keep_video();
    SDL_SetPointerProperty(SDL_GetWindowProperties(window->sdl), COP_WINDOW_PROPERTY, window);
    if (window->shown) {
        SDL_DisableScreenSaver();
        if (!cop_pump_open(window)) {
            return cop_cause_set(cause, "out of memory");
        }
        if (place) {
            cop_window_move_to(window, place);
        } else {
            SDL_ShowWindow(window->sdl);
        }
        SDL_SyncWindow(window->sdl);
        cop_devices_open(window);
        cop_window_look_for_touch_screen(window);
        cop_window_signal_layout(window);
    }
    return true;
}

cop_window *cop_window_open(const cop_core *core, const cop_engine_def *def, const cop_window_place *place,
                            cop_cause *cause) {
    cop_window *window = cop_allocate(core, sizeof *window);
    if (!window) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *window = (cop_window){.core = core, .shown = def->display == COP_DISPLAY_WINDOW, .vsync = !def->no_vsync};
    window->low_density = def->low_density;
    if (!open_window(window, def, place, cause)) {
        cop_window_close(window);
        return NULL;
    }
    return window;
}

void cop_window_close(cop_window *window) {
    cop_devices_close(window);
    cop_pump_close(window);
    cop_context_destroy(window);
    if (window->sdl) {
        SDL_DestroyWindow(window->sdl);
    }
    if (window->sdl && window->shown) {
        SDL_EnableScreenSaver();
    }
    SDL_QuitSubSystem(window->systems);
    cop_signals_free(window->core, &window->signals);
    cop_free(window->core, window, sizeof *window);
}

void cop_window_present(cop_window *window) {
    window->exposed = false;
    SDL_GL_SwapWindow(window->sdl);
}

bool cop_window_is_exposed(const cop_window *window) {
    return window->exposed;
}

cop_surface cop_window_surface(const cop_window *window) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSizeInPixels(window->sdl, &width, &height);
    float density = window->low_density ? 1 : SDL_GetWindowDisplayScale(window->sdl);
    cop_surface surface = {
        .width = SDL_clamp(width, 0, COP_MAX_SURFACE_SIZE),
        .height = SDL_clamp(height, 0, COP_MAX_SURFACE_SIZE),
        .density = density > 0 ? density : 1,
        .fullscreen = (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN) != 0,
        /* With a mouse or a trackpad as well it is not one, so a laptop's layout never jumps as its screen is touched.
         */
        .touch = window->has_touch_screen && !SDL_HasMouse(),
    };
    SDL_Rect safe;
    if (SDL_GetWindowSize(window->sdl, &width, &height) && SDL_GetWindowSafeArea(window->sdl, &safe) && width > 0) {
        int margins[] = {safe.x, safe.y, width - safe.x - safe.w, height - safe.y - safe.h};
        for (size_t i = 0; i < COP_COUNT_OF(margins); i++) {
            surface.unsafe[i] = SDL_max(margins[i], 0) * surface.width / width;
        }
    }
    return surface;
}

float cop_window_refresh_rate(const cop_window *window) {
    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window->sdl));
    return mode ? mode->refresh_rate : 0;
}

static void set_text_input(cop_window *window, const cop_window_requests *requests) {
    if (requests->drop_composition) {
        SDL_ClearComposition(window->sdl);
    }
    /* Most systems forget a composition, and take up another type of input, only as text input starts afresh. */
    if (!requests->text_input || requests->drop_composition || requests->password != window->typing_password) {
        SDL_StopTextInput(window->sdl);
    }
    window->typing_password = requests->password;
    if (!requests->text_input) {
        return;
    }
    cop_pixel_rect area = requests->text_area;
    float density = cop_window_pixels_per_unit(window);
    SDL_Rect points = {(int)((float)area.x / density), (int)((float)area.y / density),
                       (int)((float)area.width / density), (int)((float)area.height / density)};
    SDL_SetTextInputArea(window->sdl, &points, 0);
    SDL_PropertiesID properties = requests->password ? SDL_CreateProperties() : 0;
    if (properties) {
        SDL_SetNumberProperty(properties, SDL_PROP_TEXTINPUT_TYPE_NUMBER, SDL_TEXTINPUT_TYPE_TEXT_PASSWORD_HIDDEN);
        SDL_SetBooleanProperty(properties, SDL_PROP_TEXTINPUT_AUTOCORRECT_BOOLEAN, false);
    }
    SDL_StartTextInputWithProperties(window->sdl, properties);
    SDL_DestroyProperties(properties);
}

/* While the player drags the window, its shape is not the game's to change, and no sensor may be touched. */
static void put_off_until_let_go(cop_window_requests *put_off, const cop_window_requests *requests) {
    put_off->wanted |= requests->wanted & (COP_REQUEST_FULLSCREEN | COP_REQUEST_SIZE | COP_REQUEST_ACCELEROMETER);
    if (requests->wanted & COP_REQUEST_ACCELEROMETER) {
        put_off->accelerometer = requests->accelerometer;
    }
    if (requests->wanted & COP_REQUEST_FULLSCREEN) {
        put_off->fullscreen = requests->fullscreen;
    }
    if (requests->wanted & COP_REQUEST_SIZE) {
        put_off->width = requests->width;
        put_off->height = requests->height;
    }
}

static void reshape(cop_window *window, const cop_window_requests *requests) {
    if (requests->wanted & COP_REQUEST_FULLSCREEN) {
        SDL_SetWindowFullscreen(window->sdl, requests->fullscreen);
    }
    if (requests->wanted & COP_REQUEST_SIZE) {
        cop_vec2 points = {(float)requests->width, (float)requests->height};
        SDL_Point size = size_in_window_units(window, SDL_GetDisplayForWindow(window->sdl), points);
        SDL_SetWindowSize(window->sdl, size.x, size.y);
    }
}

void cop_window_apply(cop_window *window, const cop_window_requests *requests) {
    if (requests->wanted & COP_REQUEST_TITLE) {
        SDL_SetWindowTitle(window->sdl, requests->title);
    }
    if (window->pump.in_turn) {
        put_off_until_let_go(&window->put_off, requests);
    } else {
        reshape(window, requests);
    }
    if (requests->wanted & COP_REQUEST_VSYNC) {
        window->vsync = requests->vsync;
        if (cop_window_use_context(window)) {
            SDL_GL_SetSwapInterval(window->vsync);
        }
    }
    if (requests->wanted & COP_REQUEST_TEXT_INPUT) {
        set_text_input(window, requests);
    }
    if ((requests->wanted & COP_REQUEST_COPY) && requests->copied) {
        SDL_SetClipboardText(requests->copied);
    }
    if (requests->wanted & COP_REQUEST_PASTE) {
        cop_window_signal_clipboard(window);
    }
    if ((requests->wanted & COP_REQUEST_ACCELEROMETER) && !window->pump.in_turn) {
        cop_devices_enable_accelerometer(window, requests->accelerometer);
    }
}
