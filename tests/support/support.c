/* The tests' engine, log and checks. */
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

cop_engine engine;
cop_node scene;
memory_use memory;

static char log_text[1 << 16];
static char last_error[1024];
static int error_count;
static uint64_t dice_state;

static void *resize(void *block, size_t old_size, size_t new_size, void *user UNUSED) {
    if (new_size > 0 && ++memory.requests == memory.failing_request) {
        return NULL;
    }
    memory.bytes += (long)new_size - (long)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

cop_allocator counting_allocator(void) {
    return (cop_allocator){.resize = resize};
}

static void keep_error(cop_engine from UNUSED, const char *message, void *user UNUSED) {
    snprintf(last_error, sizeof last_error, "%s", message);
    error_count++;
}

void skip_without_gl(void) {
#ifdef TESTS_HAVE_NO_GL
    print_message("skipped: it needs GL\n");
    skip();
#endif
}

void restart_bare(cop_engine_def def) {
    if (def.display == COP_DISPLAY_OFFSCREEN) {
        skip_without_gl();
    }
    cop_engine_destroy(engine);
    def.allocator = counting_allocator();
    def.on_error = def.on_error ? def.on_error : keep_error;
    def.design_size = def.design_size.x > 0 ? def.design_size : V(640, 360);
    def.display = def.display == COP_DISPLAY_WINDOW ? COP_DISPLAY_NONE : def.display;
    engine = cop_engine_create(&def);
    scene = (cop_node){0};
}

void restart(cop_engine_def def) {
    restart_bare(def);
    if (COP_IS_NULL(engine)) {
        fail_msg("no engine: %s", last_error);
    }
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    step(0);
}

int set_up(void **state UNUSED) {
    memory.bytes = 0;
    memory.failing_request = 0;
    error_count = 0;
    take_log();
    restart((cop_engine_def){0});
    return 0;
}

int tear_down(void **state UNUSED) {
    cop_engine_destroy(engine);
    if (error_count > 0) {
        print_error("%d unexpected errors; the last: %s\n", error_count, last_error);
    }
    if (memory.bytes != 0) {
        print_error("%ld bytes were not freed\n", (long)memory.bytes);
    }
    return error_count > 0 || memory.bytes != 0 ? -1 : 0;
}

void step(double seconds) {
    assert_true(cop_engine_step(engine, seconds));
}

void frames(int count) {
    for (int i = 0; i < count; i++) {
        step(FRAME);
    }
}

void note(const char *format, ...) {
    size_t used = strlen(log_text);
    if (used > 0 && used + 1 < sizeof log_text) {
        log_text[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(log_text + used, sizeof log_text - used, format, arguments);
    va_end(arguments);
}

void note_call(cop_node node UNUSED, void *user) {
    note("%s", (const char *)user);
}

void note_tick(cop_node node, float seconds UNUSED, void *user) {
    note_call(node, user);
}

void note_event(cop_node owner, const cop_event *event UNUSED, void *user) {
    note_call(owner, user);
}

void note_post(cop_engine from UNUSED, void *user) {
    note("%s", (const char *)user);
}

void note_drop(void *user) {
    note("drop:%s", (const char *)user);
}

const char *take_log(void) {
    static char taken[sizeof log_text];
    memcpy(taken, log_text, strlen(log_text) + 1);
    log_text[0] = '\0';
    return taken;
}

int take_errors(void) {
    int count = error_count;
    error_count = 0;
    return count;
}

void check_error(const char *part, const char *file, int line) {
    int count = take_errors();
    if (count != 1 || !strstr(last_error, part)) {
        print_error("expected one error with \"%s\", and got %d; the last: %s\n", part, count, last_error);
        _fail(file, line);
    }
}

void check_near(double actual, double expected, double tolerance, const char *what, const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.9g, and not %.9g\n", what, actual, expected);
        _fail(file, line);
    }
}

void check_vec2(cop_vec2 actual, cop_vec2 expected, const char *what, const char *file, int line) {
    if (!(fabsf(actual.x - expected.x) <= 1e-3f && fabsf(actual.y - expected.y) <= 1e-3f)) {
        print_error("%s is (%g, %g), and not (%g, %g)\n", what, actual.x, actual.y, expected.x, expected.y);
        _fail(file, line);
    }
}

void seed_dice(uint64_t seed) {
    dice_state = seed * 0x9E3779B97F4A7C15U + 1;
}

int dice(int low, int high) {
    dice_state = dice_state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((dice_state >> 33) % (uint64_t)(high - low + 1));
}
