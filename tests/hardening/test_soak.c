/* A long game of scene changes, loads and changing text ends with no more memory or GL objects than it had early on.
 *
 * usage: test_soak [FRAMES]    Default: 6,400. */
#include <stdlib.h>
#include <string.h>

#include "busy_game.h"
#include "platform/window.h"

/* The game's scenes repeat after this many frames. */
enum { FRAMES_A_SCENE = 20, LAP = 40 * FRAMES_A_SCENE };

static long frame_count = 8L * LAP;
static long gl_objects;

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*, bugprone-macro-parentheses): the linker names these. */
cop_gl_function __real_cop_window_gl_function(const char *name);
cop_gl_function __wrap_cop_window_gl_function(const char *name);

#define COUNTED_KINDS(X) X(Textures) X(Buffers) X(Framebuffers)
#define COUNT(kind)                                                                                       \
    static void gen_##kind(int count, unsigned *names) {                                                  \
        gl_objects += count;                                                                              \
        ((void (*)(int, unsigned *))__real_cop_window_gl_function("glGen" #kind))(count, names);          \
    }                                                                                                     \
    static void delete_##kind(int count, const unsigned *names) {                                         \
        gl_objects -= count;                                                                              \
        ((void (*)(int, const unsigned *))__real_cop_window_gl_function("glDelete" #kind))(count, names); \
    }
COUNTED_KINDS(COUNT)

static unsigned create_program(void) {
    gl_objects++;
    return ((unsigned (*)(void))__real_cop_window_gl_function("glCreateProgram"))();
}

static void delete_program(unsigned name) {
    gl_objects -= name != 0;
    ((void (*)(unsigned))__real_cop_window_gl_function("glDeleteProgram"))(name);
}

cop_gl_function __wrap_cop_window_gl_function(const char *name) {
#define ROWS(kind) {"glGen" #kind, (cop_gl_function)gen_##kind}, {"glDelete" #kind, (cop_gl_function)delete_##kind},
    static const struct {
        const char *name;
        cop_gl_function function;
    } counted[] = {{"glCreateProgram", (cop_gl_function)create_program},
                   {"glDeleteProgram", (cop_gl_function)delete_program},
                   COUNTED_KINDS(ROWS)};
    for (size_t i = 0; i < COP_COUNT_OF(counted); i++) {
        if (strcmp(name, counted[i].name) == 0) {
            return counted[i].function;
        }
    }
    return __real_cop_window_gl_function(name);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl*, bugprone-macro-parentheses) */

typedef struct peak {
    long bytes, gl_objects;
} peak;

static void memory_and_gl_objects_stay_flat(void **state) {
    (void)state;
    static busy_game game = {.frames_a_scene = FRAMES_A_SCENE, .real_font = true};
    game.many_glyphs = frame_count >= 200000;
    cop_engine_def def = busy_game_def(&game);
    def.display = COP_DISPLAY_OFFSCREEN;
    def.window_size = (cop_vec2){64, 36};
    cop_engine engine = cop_engine_create(&def);
    peak quarters[4] = {0};
    for (long frame = 0; frame < frame_count; frame++) {
        assert_true(cop_engine_step(engine, 1.0 / 60));
        peak *now = &quarters[frame * 4 / frame_count];
        *now = (peak){COP_MAX(now->bytes, game.bytes), COP_MAX(now->gl_objects, gl_objects)};
    }
    cop_engine_destroy(engine);
    for (size_t i = 0; i < COP_COUNT_OF(quarters); i++) {
        print_message("quarter %zu: at most %ld bytes and %ld GL objects\n", i + 1, quarters[i].bytes,
                      quarters[i].gl_objects);
    }
    assert_string_equal(game.last_error, "");
    assert_int_equal(game.loads, game.scenes);
    assert_int_equal(game.pixels, game.scenes);
    assert_in_range(game.sounds, game.scenes - 1, game.scenes);
    assert_in_range(quarters[3].gl_objects, 10, quarters[1].gl_objects);
    assert_in_range(quarters[3].bytes, 1, quarters[1].bytes + quarters[1].bytes / 50);
    assert_int_equal(game.bytes, 0);
}

int main(int argc, char **argv) {
    frame_count = argc > 1 ? strtol(argv[1], NULL, 10) / FRAMES_A_SCENE * FRAMES_A_SCENE : frame_count;
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_and_gl_objects_stay_flat)};
    return frame_count < LAP ? EXIT_FAILURE : cmocka_run_group_tests(tests, NULL, NULL);
}
