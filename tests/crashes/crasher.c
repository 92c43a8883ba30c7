/* A game that goes wrong in its third frame, in the way that its first argument names. */
#include <assert.h>
#include <copra/copra.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN: these are wrong on purpose. */

static int *volatile nowhere;
static void (*volatile nothing)(void);
static volatile int zero;

static void write_through_null(void) {
    *nowhere = 1; /* The line of "null". */
}

static void write_elsewhere(void) {
    nowhere[1] = 2;
}

static void call_null(void) {
    nothing(); /* The line of "call". */
}

static void fail_assertion(void) {
    assert(zero > 0 && "lives"); /* The line of "assert". */
}

static int go_down(int depth);

static int go_further(int depth) {
    volatile char room[200] = {0};
    return zero ? 0 : go_down(depth + 1) + room[0];
}

static int go_down(int depth) {
    return go_further(depth) + 1;
}

static void overflow_stack(void) {
    zero = go_down(0);
}

static void free_twice(void) {
    void *volatile block = malloc(16);
    free(block);
    free(block); /* The line of "free". */
}

/* NOLINTEND */

static void leave_with_42(int number) {
    (void)number;
    _Exit(42);
}

static void go_wrong(const char *how) {
    static const struct {
        const char *name;
        void (*fn)(void);
    } ways[] = {
        {"null", write_through_null}, {"elsewhere", write_elsewhere}, {"call", call_null}, {"assert", fail_assertion},
        {"overflow", overflow_stack}, {"free", free_twice},           {"handled", abort}};
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        if (strcmp(how, ways[i].name) == 0) {
            ways[i].fn();
        }
    }
}

static void update(cop_node node, float step, void *how) {
    (void)step;
    if (cop_engine_stats(cop_node_engine(node)).frames == 2) {
        go_wrong(how);
    }
}

static void start(cop_engine engine, void *how) {
    cop_schedule_update(cop_engine_root(engine), &(cop_update_def){.fn = update, .user = how});
}

int main(int argc, char **argv) {
    char *how = argv[argc > 1];
    if (strcmp(how, "handled") == 0) {
        signal(SIGABRT, leave_with_42);
    }
    return cop_app_run(&(cop_engine_def){.on_start = start, .user = how}, argc, argv);
}
