/* usage: test_lua_model SEED CALLS [--trace]
 *
 * Plays the rounds from SEED on, until it has made that many calls. The last seed that it printed is the one to repeat.
 */
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

/* A run of the first length or more must reach everything. Until it has, it may go on to the second. */
enum { THOROUGH_CALLS = 30000, MOST_CALLS_TO_REACH_ALL = 300000 };

bool tracing;
/* Only its registry is used, as a table from names to counts. */
static lua_State *tallies;

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("Broken: ");
    vprintf(format, arguments);
    printf("\nRepeat it with that seed, a count of 1 and --trace.\n");
    va_end(arguments);
    fflush(stdout);
    _Exit(EXIT_FAILURE);
}

void tally(const char *name, lua_Integer count) {
    lua_getfield(tallies, LUA_REGISTRYINDEX, name);
    lua_pushinteger(tallies, lua_tointeger(tallies, -1) + count);
    lua_setfield(tallies, LUA_REGISTRYINDEX, name);
    lua_pop(tallies, 1);
}

static int count_unreached(void) {
    int count = 0;
    for (lua_pushnil(tallies); lua_next(tallies, LUA_REGISTRYINDEX); lua_pop(tallies, 1)) {
        bool is_unreached = lua_isinteger(tallies, -1) && lua_tointeger(tallies, -1) == 0;
        count += is_unreached;
        if (is_unreached) {
            printf("Not reached so far: %s\n", lua_tostring(tallies, -2));
        }
    }
    return count;
}

/* Errors with no script to hear them are many. A stream that is open for reading drops them, while the sanitizers still
 * write to its descriptor. */
static void silence_stderr(void) {
    int real = dup(STDERR_FILENO);
    REQUIRE(real >= 0 && freopen("one.png", "r", stderr) && dup2(real, STDERR_FILENO) >= 0,
            "run this through tests/model/run.sh");
    close(real);
}

int main(int argc, char **argv) {
    tracing = argc == 4 && strcmp(argv[3], "--trace") == 0;
    if (argc != 3 + tracing) {
        printf("usage: test_lua_model SEED CALLS [--trace]\n");
        return 2;
    }
    uint64_t first = strtoull(argv[1], NULL, 10);
    lua_Integer wanted = strtoll(argv[2], NULL, 10);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (!tracing) {
        silence_stderr();
    }
    tallies = vm_open((cop_allocator){0});
    lua_Integer calls = 0;
    uint64_t seed = first;
    bool is_thorough = wanted >= THOROUGH_CALLS;
    for (; calls < wanted || (is_thorough && calls < MOST_CALLS_TO_REACH_ALL && count_unreached() > 0); seed++) {
        printf("Seed %" PRIu64 "\n", seed);
        starve_openings(seed);
        calls += play_round(seed);
    }
    int missed = is_thorough ? count_unreached() : 0;
    vm_close(tallies);
    printf("%lld calls in %" PRIu64 " rounds from seed %" PRIu64 ". Never reached: %d.\n", (long long)calls,
           seed - first, first, missed);
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
