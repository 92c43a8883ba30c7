/* Recursion with no end is an error, and not a crash. ThreadSanitizer would take most of the small stack for itself. */
#include "scripts.h"

#include <pthread.h>

/* Each is the body of a function `f`, with a part of the error that it must end in. */
static const char *const runaway_bodies[][2] = {
    {"f()", "stack overflow"},
    {"error(select(2, pcall(f)), 0)", "stack overflow"},
    {"assert(xpcall(error, error))", "error in error handling"},
    {"string.gsub('a', '.', f)", "stack overflow"},
    {"string.find(('a'):rep(190), ('a?'):rep(190)) string.gsub('a', '.', f)", "stack overflow"},
    {"string.format('%s', setmetatable({}, {__tostring = f}))", "stack overflow"},
    {"table.concat(setmetatable({}, {__index = f}), '', 1, 1)", "stack overflow"},
    {"table.sort({1, 2, 3}, f)", "stack overflow"},
    {"return setmetatable({}, {__index = f}).x", "stack overflow"},
    {"return setmetatable({}, {__concat = f}) .. ''", "stack overflow"},
    {"local _ <close> = setmetatable({}, {__close = f})", "stack overflow"},
    {"coroutine.wrap(f)()", "stack overflow"},
    {"assert(load(f))", "stack overflow"},
    {"assert(load('return ' .. ('('):rep(1000)))", "overflow"},
    {"assert(load(('function f() '):rep(1000)))", "overflow"},
    {"assert(load('return ' .. ('{'):rep(1000)))", "overflow"},
    {"string.find(('a'):rep(1000), ('a?'):rep(1000))", "too complex"},
};

/* Gives the first body that ends otherwise, or null. */
static void *run_away(void *unused) {
    (void)unused;
    lua_State *lua = vm_open((cop_allocator){0});
    const char *wrong = NULL;
    for (size_t i = 0; !wrong && i < sizeof runaway_bodies / sizeof runaway_bodies[0]; i++) {
        char script[256];
        snprintf(script, sizeof script, "local function f() %s end f()", runaway_bodies[i][0]);
        wrong = strstr(run_script(lua, script), runaway_bodies[i][1]) ? NULL : runaway_bodies[i][0];
    }
    vm_close(lua);
    return (void *)wrong;
}

static void runaway_recursion_is_an_error_within_a_megabyte_of_stack(void **state) {
    (void)state;
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    assert_int_equal(pthread_attr_setstacksize(&small_stack, (size_t)1024 * 1024), 0);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, &small_stack, run_away, NULL), 0);
    void *wrong;
    pthread_join(thread, &wrong);
    pthread_attr_destroy(&small_stack);
    assert_string_equal(wrong ? wrong : "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runaway_recursion_is_an_error_within_a_megabyte_of_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
