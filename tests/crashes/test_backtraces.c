/* Real crashes, and sanitizers' reports, as the copra command reads them. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "backtrace.h"
#include "platform/child.h"
#include "platform/threads.h"

/* It needs the others first. */
#include <cmocka.h>

static const char *crasher;
static char errors[1 << 16];
static crash_report crash;

static int run_crasher(const char *how, const char *loop, const char *backtrace) {
    const char *arguments[] = {crasher, how, "--no-render", "--frames", "5", "--loop", loop, NULL};
    const char *variables[] = {COP_BACKTRACE_VARIABLE, backtrace, NULL};
    cop_cause cause;
    cop_child *child = cop_child_start(&(cop_child_def){arguments, variables, COP_OUTPUT_ALL_READ}, &cause);
    assert_non_null(child);
    int status = 0;
    size_t size = 0;
    for (bool ended = false; !ended;) {
        cop_clock_sleep_until(cop_clock_now() + COP_NANOSECONDS_PER_SECOND / 500);
        ended = cop_child_has_ended(child, &status);
        size += cop_child_read(child, errors + size, sizeof errors - 1 - size);
    }
    errors[size] = '\0';
    cop_child_close(child);
    return status;
}

static uint64_t signature_of(const char *how, const char *loop) {
    assert_true(read_crash(run_crasher(how, loop, "1"), errors, &crash));
    return crash.signature;
}

/* A sanitizer takes most signals for itself, and has words of its own. */
static void assert_cause(const char *expected) {
    if (!strstr(errors, "Sanitizer") && !strstr(errors, "runtime error")) {
        assert_string_equal(crash.cause, expected);
    }
}

/* The line that the source marks with that name. */
static int marked_line(const char *how) {
    char path[4096];
    char line[256];
    char mark[64];
    snprintf(path, sizeof path, "%s/tests/crashes/crasher.c", getenv("COPRA_SOURCE"));
    snprintf(mark, sizeof mark, "The line of \"%s\"", how);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int number = 1;
    while (fgets(line, sizeof line, file) && !strstr(line, mark)) {
        number++;
    }
    fclose(file);
    return number;
}

static void assert_crash(const char *how, const char *cause, const char *function) {
    uint64_t signature = signature_of(how, "single");
    assert_cause(cause);
    name_crash_calls(&crash);
    assert_int_equal(crash.signature, signature);
    assert_in_range(crash.own_call, 0, crash.call_count - 1);
    const crash_call *own = &crash.calls[crash.own_call];
    assert_non_null(strstr(own->file, "crashes/crasher.c"));
    assert_int_equal(own->line, marked_line(how));
    if (crash.call_count > 1) {
        assert_string_equal(own->function, function);
        assert_string_equal(own[1].function, "go_wrong");
    }
}

static void a_crash_is_traced_to_its_line(void **state) {
    (void)state;
    assert_crash("null", "a segmentation fault", "write_through_null");
    assert_crash("assert", "a failed assertion: zero > 0 && \"lives\"", "fail_assertion");
    assert_crash("free", "an abort: free(): double free detected in tcache 2", "free_twice");
}

static void a_call_of_null_is_traced_to_its_caller(void **state) {
    (void)state;
    signature_of("call", "single");
    if (strstr(errors, "Sanitizer")) {
        skip();
    }
    assert_crash("call", "a segmentation fault", "call_null");
}

static void a_signature_tells_crashes_apart_and_not_runs(void **state) {
    (void)state;
    uint64_t first = signature_of("null", "single");
    assert_int_equal(signature_of("null", "single"), first);
    assert_int_equal(signature_of("null", "pipelined"), first);
    assert_int_not_equal(signature_of("elsewhere", "single"), first);
}

static void an_overflow_is_reported_alike_on_either_thread(void **state) {
    (void)state;
    uint64_t first = signature_of("overflow", "single");
    for (int i = 0; i < 4; i++) {
        assert_int_equal(signature_of("overflow", i % 2 ? "single" : "lockstep"), first);
        assert_cause("a stack overflow");
        assert_int_equal(crash.call_count, MOST_CRASH_CALLS);
    }
}

static void the_game_dies_of_its_own_signal_and_is_silent_unless_asked(void **state) {
    (void)state;
    assert_int_equal(run_crasher("assert", "single", "1"), -SIGABRT);
    assert_non_null(strstr(errors, COP_CRASH_HEADING));
    assert_int_equal(run_crasher("assert", "single", "0"), -SIGABRT);
    assert_null(strstr(errors, COP_CRASH_HEADING));
    assert_true(read_crash(-SIGABRT, errors, &crash));
    assert_int_equal(crash.call_count, 0);
    assert_int_equal(crash.own_call, -1);
}

static void a_handler_of_the_games_own_is_left_alone(void **state) {
    (void)state;
    assert_int_equal(run_crasher("handled", "single", "1"), 42);
    assert_string_equal(errors, "");
}

static void an_end_that_was_chosen_is_no_crash(void **state) {
    (void)state;
    assert_false(read_crash(0, "", &crash));
    assert_false(read_crash(1, "copra: level: runtime error: no exit\n", &crash));
    assert_false(read_crash(-SIGTERM, "", &crash));
    assert_false(read_crash(-SIGKILL, "", &crash));
    assert_false(read_crash(1, "SUMMARY: AddressSanitizer: 7 byte(s) leaked in 1 allocation(s).\n", &crash));
}

static void assert_own_call(const char *report, const char *cause, const char *place) {
    char text[1024];
    assert_true(read_crash(1, report, &crash));
    assert_string_equal(crash.cause, cause);
    assert_true(crash.own_call >= 0);
    describe_crash_call(&crash.calls[crash.own_call], text, sizeof text);
    assert_string_equal(text, place);
}

static void sanitizers_reports_are_read(void **state) {
    (void)state;
    assert_own_call("==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000012\r\n"
                    "WRITE of size 8 at 0x602000000012 thread T0\r\n"
                    "    #0 0x5595d7cb977b in __asan_memset (/my game/game+0xa377b) (BuildId: d9198b2b)\r\n"
                    "    #1 0x5595d7cf5057 in copy_rows /src/copra/src/assets/images.c:9:1\r\n"
                    "    #2 0x5595d7cf5157 in cop_image_create /src/copra/src/assets/images.c:90:1\r\n"
                    "    #3 0x5595d7cf4ebd in Level::paint(int, char const*) const /my game/src/l 1.cpp:5:25\r\n"
                    "\r\nallocated by thread T0 here:\r\n"
                    "    #0 0x5595d7cf4fe7 in load /my game/src/main.c:4:106\r\n"
                    "SUMMARY: AddressSanitizer: heap-buffer-overflow (/my game/game+0xa377b) in __asan_memset\r\n",
                    "a report from AddressSanitizer: heap-buffer-overflow",
                    "Level::paint(int, char const*) const at /my game/src/l 1.cpp:5");
    assert_int_equal(crash.call_count, 4);
    assert_string_equal(crash.calls[0].module, "/my game/game");
    assert_int_equal(crash.calls[0].offset, 0xa377b);
    assert_own_call("WARNING: ThreadSanitizer: data race (pid=9)\n  Write of size 4 at 0x55 by thread T1:\n"
                    "    #0 count /game/main.c:3 (game+0x11a6)\n\n"
                    "SUMMARY: ThreadSanitizer: data race /game/main.c:3 in count\n",
                    "a report from ThreadSanitizer: data race", "count at /game/main.c:3");
    assert_own_call("hello\nmain.c:4:84: runtime error: division by zero\n", "undefined behaviour: division by zero",
                    "main.c:4");
}

int main(int argc, char **argv) {
    crasher = argv[argc - 1];
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_is_traced_to_its_line),
        cmocka_unit_test(a_call_of_null_is_traced_to_its_caller),
        cmocka_unit_test(a_signature_tells_crashes_apart_and_not_runs),
        cmocka_unit_test(an_overflow_is_reported_alike_on_either_thread),
        cmocka_unit_test(the_game_dies_of_its_own_signal_and_is_silent_unless_asked),
        cmocka_unit_test(a_handler_of_the_games_own_is_left_alone),
        cmocka_unit_test(an_end_that_was_chosen_is_no_crash),
        cmocka_unit_test(sanitizers_reports_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
