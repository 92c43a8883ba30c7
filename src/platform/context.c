/* An SDL window's GL context: making one that tells when the GPU has been reset, and noticing that it has. */
#include "platform/sdl_window.h"

/* EGL_KHR_create_context has the first, for OpenGL, and EGL_EXT_create_context_robustness the second, for ES. */
enum {
    EGL_RESET_STRATEGY = 0x31BD,
    EGL_RESET_STRATEGY_FOR_ES = 0x3138,
    EGL_LOSE_CONTEXT_ON_RESET = 0x31BF,
    EGL_NONE = 0x3038,
};

void cop_context_choose_api(bool es) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
#ifdef __APPLE__
    /* macOS has core contexts of no other kind. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
#endif
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

/* SDL frees them. */
static SDL_EGLint *SDLCALL list_egl_attributes(void *user, SDL_EGLDisplay display, SDL_EGLConfig config) {
    (void)display, (void)config;
    const cop_window *window = user;
    SDL_EGLint wanted[] = {window->es ? EGL_RESET_STRATEGY_FOR_ES : EGL_RESET_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET,
                           EGL_NONE};
    SDL_EGLint *copy = SDL_malloc(sizeof wanted);
    return copy ? SDL_memcpy(copy, wanted, sizeof wanted) : NULL;
}

/* SDL passes its own attribute on to GLX and WGL, but not to EGL. Apple's GL has no such thing. */
static void ask_to_hear_of_resets(cop_window *window) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    SDL_EGL_SetAttributeCallbacks(NULL, NULL, list_egl_attributes, window);
}

static cop_gl_function find_reset_status(bool es) {
    if (SDL_GL_ExtensionSupported("GL_KHR_robustness")) {
        return SDL_GL_GetProcAddress(es ? "glGetGraphicsResetStatusKHR" : "glGetGraphicsResetStatus");
    }
    if (SDL_GL_ExtensionSupported(es ? "GL_EXT_robustness" : "GL_ARB_robustness")) {
        return SDL_GL_GetProcAddress(es ? "glGetGraphicsResetStatusEXT" : "glGetGraphicsResetStatusARB");
    }
    return NULL;
}

bool cop_context_create(cop_window *window) {
    cop_context_choose_api(window->es);
    ask_to_hear_of_resets(window);
    window->context = SDL_GL_CreateContext(window->sdl);
    /* This withdraws the request, which a driver that cannot meet it refuses. */
    cop_context_choose_api(window->es);
    window->context = window->context ? window->context : SDL_GL_CreateContext(window->sdl);
    if (!window->context) {
        return false;
    }
    window->context_lost = false;
    window->reset_status = (cop_reset_status_fn)find_reset_status(window->es);
    if (window->shown) {
        SDL_GL_SetSwapInterval(window->vsync);
    }
    return true;
}

void cop_context_destroy(cop_window *window) {
    if (window->context) {
        SDL_GL_DestroyContext(window->context);
        window->context = NULL;
    }
}

bool cop_window_recreate_context(cop_window *window, cop_cause *cause) {
    cop_context_destroy(window);
    return cop_context_create(window) || cop_cause_set(cause, "cannot make a new GL context (%s)", SDL_GetError());
}

bool cop_window_context_is_es(const cop_window *window) {
    return window->es;
}

bool cop_window_use_context(cop_window *window) {
    if (!window->context || window->context_lost || !SDL_GL_MakeCurrent(window->sdl, window->context)) {
        return false;
    }
    /* A driver need not fail any call until it has been asked, and may give this answer only once. */
    window->context_lost = window->reset_status && window->reset_status() != 0;
    return !window->context_lost;
}

bool cop_window_awaits_context(const cop_window *window) {
    (void)window;
    return false;
}

cop_gl_function cop_window_gl_function(const char *name) {
    return SDL_GL_GetProcAddress(name);
}
