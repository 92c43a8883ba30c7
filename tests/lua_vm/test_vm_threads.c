/* Scripts that would never end: those that loop are interrupted, and those that recurse get an error. */
#include "scripts.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>

static lua_State *running;
static atomic_bool has_begun;

static int begin(lua_State *lua) {
    (void)lua;
    atomic_store(&has_begun, true);
    return 0;
}

static void *interrupt_once_begun(void *unused) {
    while (!atomic_exchange(&has_begun, false)) {
        sched_yield();
    }
    vm_interrupt(running);
    return unused;
}

/* Each is stopped on its second line. */
static const char *const endless_scripts[] = {
    "\n begin() while true do end",
    "\n begin() ::again:: goto again",
    "\n begin() local n = 0 repeat n = n + 1 until n < 0",
    "\n begin() for _ = 1, math.huge do end",
    "\n begin() for _ = 0.0, math.huge do end",
    "\n begin() for _ in rawequal, 1, 2 do end",
    "\n local function again() return again() end begin() again()",
    "\n local function split() pcall(split) pcall(split) end begin() split()",
    "while true do pcall(function()\n begin() while true do end\n end) end",
    "return pcall(function()\n begin() while true do end\n end)",
    "while true do xpcall(function()\n begin() while true do end\n end, function() while true do end end) end",
    "return coroutine.resume(coroutine.create(pcall), function()\n begin() while true do end end)",
    "local _ <close> = setmetatable({}, {__close = function() while true do end end})\n begin() while true do end",
    "setmetatable({}, {__gc = function()\n begin() while true do end\n end}) collectgarbage()",
    "\n local text = ('a'):rep(100) begin() text:find(('a*'):rep(30) .. 'b')",
    "\n begin() assert(load(function() return ' ' end))",
    "\n begin() table.move({}, 1, 1 << 60, 2)",
};

static void another_thread_can_interrupt_any_loop(void **state) {
    (void)state;
    running = vm_open((cop_allocator){0});
    lua_register(running, "begin", begin);
    for (size_t i = 0; i < sizeof endless_scripts / sizeof endless_scripts[0]; i++) {
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, interrupt_once_begun, NULL), 0);
        assert_string_equal(run_script(running, endless_scripts[i]), "main.lua:2: interrupted");
        pthread_join(thread, NULL);
        assert_true(vm_is_interrupted(running));
        assert_string_equal(run_script(running, "return tostring(1)"), "main.lua:2: interrupted");
        vm_clear_interrupt(running);
        assert_string_equal(run_script(running, "return tostring(1)"), "1");
    }
    vm_close(running);
}

static void on_signal(int number) {
    (void)number;
    /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it only sets an atomic flag. */
    vm_interrupt(running);
}

static int send_signal(lua_State *lua) {
    (void)lua;
    signal(SIGINT, on_signal);
    raise(SIGINT);
    return 0;
}

static void a_signal_handler_can_interrupt_a_loop(void **state) {
    (void)state;
    running = vm_open((cop_allocator){0});
    lua_register(running, "send_signal", send_signal);
    assert_string_equal(run_script(running, "send_signal()\nwhile true do end"), "main.lua:2: interrupted");
    vm_close(running);
}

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
        cmocka_unit_test(another_thread_can_interrupt_any_loop),
        cmocka_unit_test(a_signal_handler_can_interrupt_a_loop),
        cmocka_unit_test(runaway_recursion_is_an_error_within_a_megabyte_of_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
