/* What the tests share: an engine with a running scene, a log of calls, and checks. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <copra/copra.h>

#define FRAME (1.0 / 60)
#define UNUSED __attribute__((unused))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define V(x, y) ((cop_vec2){x, y})

/* Declares a test, for a list of CASE(name). It fails if it leaves an error unchecked or any of the engine's memory. */
#define TEST(name) static void name(void **state UNUSED)
#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
int set_up(void **state);
int tear_down(void **state);

/* Each test starts with these: no display, 640 by 360, and a scene that has entered. */
extern cop_engine engine;
extern cop_node scene;

/* Destroys the engine and makes another. Its allocator and error callback are the tests'. It has no scene. */
void restart_bare(cop_engine_def def);
/* The same, with a scene that has entered. */
void restart(cop_engine_def def);
/* Skips the test in a build for an emulator that has none. Restarting with a display does so by itself. */
void skip_without_gl(void);
void step(double seconds);
/* Steps of FRAME. */
void frames(int count);

/* Adds a word to the log. */
void note(const char *format, ...) COP_PRINTF(1, 2);
/* Callbacks that note their `user`, which is a string from TEXT. */
#define TEXT(text) ((void *)(text))
void note_call(cop_node node, void *user);
void note_tick(cop_node node, float seconds, void *user);
void note_event(cop_node owner, const cop_event *event, void *user);
void note_post(cop_engine from, void *user);
/* Notes "drop:" and its `user`. */
void note_drop(void *user);
/* The words so far, with a space between each two. It empties the log. */
const char *take_log(void);
#define assert_log(expected) assert_string_equal(take_log(), expected)

/* Checks that there has been exactly one error since the last check, and that it contains `part`. */
#define assert_error(part) check_error(part, __FILE__, __LINE__)
void check_error(const char *part, const char *file, int line);
/* How many errors there have been since the last check. */
int take_errors(void);

#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_vec2(actual, x, y) check_vec2(actual, V(x, y), #actual, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *what, const char *file, int line);
/* Within a thousandth. */
void check_vec2(cop_vec2 actual, cop_vec2 expected, const char *what, const char *file, int line);

/* The engine's use of its allocator. */
typedef struct memory_use {
    _Atomic long requests;
    _Atomic long bytes;
    _Atomic long failing_request; /* If not 0, the request that would make `requests` this fails. */
} memory_use;
extern memory_use memory;
cop_allocator counting_allocator(void);

/* Seeded numbers for property tests, apart from the engine's own. */
void seed_dice(uint64_t seed);
int dice(int low, int high);

#endif
