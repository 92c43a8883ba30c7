/* A script that would never end can be interrupted. */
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_thread_can_interrupt_any_loop),
        cmocka_unit_test(a_signal_handler_can_interrupt_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
