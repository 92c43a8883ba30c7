/* Real contexts, from the video driver that the argument names. Only the reset, and a driver's refusals, are made up.
 */
#include <SDL3/SDL.h>

#include "../support/support.h"
#include "wrap.h"

/* From GL_KHR_robustness. */
enum {
    GL_UNKNOWN_CONTEXT_RESET = 0x8255,
    GL_RESET_NOTIFICATION_STRATEGY = 0x8256,
    GL_LOSE_CONTEXT_ON_RESET = 0x8252,
    GL_NO_RESET_NOTIFICATION = 0x8261,
    GL_VERSION = 0x1F02,
};

static struct {
    bool has_only_es, cannot_tell, is_reset;
    int surfaces;
} driver;

static int reset_strategy(void) {
    int strategy = 0;
    ((void (*)(unsigned, int *))SDL_GL_GetProcAddress("glGetIntegerv"))(GL_RESET_NOTIFICATION_STRATEGY, &strategy);
    return strategy;
}

static bool is_es(void) {
    return SDL_strstr(((const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString"))(GL_VERSION), "OpenGL ES");
}

/* As Mesa does, it tells of a reset once, and only to a context that has asked. */
static unsigned tell_of_reset(void) {
    bool tells = driver.is_reset && reset_strategy() == GL_LOSE_CONTEXT_ON_RESET;
    driver.is_reset = false;
    return tells ? GL_UNKNOWN_CONTEXT_RESET : 0;
}

WRAP(SDL_FunctionPointer, SDL_GL_GetProcAddress, (const char *name)) {
    SDL_FunctionPointer real = __real_SDL_GL_GetProcAddress(name);
    return real && SDL_strstr(name, "glGetGraphicsResetStatus") ? (SDL_FunctionPointer)tell_of_reset : real;
}

WRAP(SDL_GLContext, SDL_GL_CreateContext, (SDL_Window * window)) {
    SDL_GLContext context = __real_SDL_GL_CreateContext(window);
    if (context &&
        ((driver.has_only_es && !is_es()) || (driver.cannot_tell && reset_strategy() != GL_NO_RESET_NOTIFICATION))) {
        SDL_GL_DestroyContext(context);
        return NULL;
    }
    return context;
}

static void count_surfaces(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    driver.surfaces += event->lifecycle == COP_LIFECYCLE_SURFACE_CREATED;
}

static void run_frames(cop_engine game, int count) {
    for (int i = 0; i < count; i++) {
        assert_true(cop_engine_step(game, FRAME));
    }
}

/* It is idle, so once it has drawn its picture it makes no GL call that could fail. */
static cop_engine open_game(bool has_only_es, bool cannot_tell) {
    driver.has_only_es = has_only_es;
    driver.cannot_tell = cannot_tell;
    driver.surfaces = 0;
    cop_engine game = cop_engine_create(&(cop_engine_def){.design_size = {40, 30}, .idle = true, .strict = true});
    assert_true(cop_engine_is_alive(game));
    cop_listen(cop_engine_root(game), &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = count_surfaces});
    cop_node green = cop_scene_create(game);
    cop_rectangle_create(green, &(cop_rectangle_def){.size = {100, 100}, .tint = {0, 200, 0}});
    cop_director_push(game, green, NULL);
    run_frames(game, 3);
    assert_int_equal(is_es(), has_only_es);
    return game;
}

static void check_picture_and_close(cop_engine game) {
    static cop_color pixels[800 * 600];
    cop_vec2 size = cop_window_pixel_size(game);
    assert_true(cop_engine_read_pixels(game, pixels, COUNT_OF(pixels)));
    assert_int_equal(pixels[(int)size.y / 2 * (int)size.x + (int)size.x / 2].g, 200);
    cop_engine_destroy(game);
}

/* As that of Mesa 22's software renderer does. */
static bool glx_lacks_resets(void) {
    SDL_PropertiesID properties = SDL_GetWindowProperties(SDL_GL_GetCurrentWindow());
    void *display = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL);
    if (!display || SDL_GetHintBoolean(SDL_HINT_VIDEO_FORCE_EGL, false)) {
        return false;
    }
    const char *(*list)(void *, int) = (const char *(*)(void *, int))SDL_GL_GetProcAddress("glXQueryExtensionsString");
    return !SDL_strstr(list(display, 0), "GLX_ARB_create_context_robustness");
}

TEST(each_reset_is_heard_of_and_the_picture_comes_back) {
    for (int es = 0; es < 2; es++) {
        cop_engine game = open_game(es, false);
        if (glx_lacks_resets()) {
            check_picture_and_close(game);
            print_message("skipped: this GLX cannot tell of resets\n");
            skip();
        }
        for (int resets = 1; resets <= 2; resets++) {
            assert_int_equal(reset_strategy(), GL_LOSE_CONTEXT_ON_RESET);
            driver.is_reset = true;
            run_frames(game, 3);
            assert_int_equal(driver.surfaces, resets);
            assert_int_equal(cop_engine_stats(game).contexts_created, 1 + resets);
        }
        check_picture_and_close(game);
    }
}

TEST(a_driver_that_cannot_tell_of_resets_still_gives_a_context) {
    for (int es = 0; es < 2; es++) {
        cop_engine game = open_game(es, true);
        assert_int_equal(reset_strategy(), GL_NO_RESET_NOTIFICATION);
        check_picture_and_close(game);
    }
}

int main(int argc, char **argv) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, argc > 1 ? argv[1] : "offscreen", SDL_HINT_OVERRIDE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_reset_is_heard_of_and_the_picture_comes_back),
        cmocka_unit_test(a_driver_that_cannot_tell_of_resets_still_gives_a_context),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
