/* The model test: rounds of random calls to the public API, each in a new engine and from a seed of its own. */
#ifndef TESTS_MODEL_H
#define TESTS_MODEL_H

#include <copra/copra.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define UNUSED __attribute__((unused))

enum { MAX_DEPTH = 5, MAX_LINES = 1024, MAX_TICKETS = 1 << 14 };

/* Where a run has come to. It is in shared memory, so that it outlives a crash. */
typedef struct progress {
    uint64_t seed, calls, nested_calls, frames, rounds;
    const char *stack[MAX_DEPTH];
    int depth;
    bool line_ran[MAX_LINES];
} progress;

/* A callback's `user`: what was promised about it, and what has happened to it. */
typedef struct ticket {
    const char *call; /* That registered it. */
    cop_node owner;   /* If not null, the callback ends with it. */
    uint64_t handle;
    bool owed_drop, dropped, removed;
    int on_stack;
    cop_node_event next_event; /* For a watcher. */
} ticket;

/* What a def says of a node that is about to be made. */
typedef struct placement {
    cop_node parent;
    cop_vec2 position, scale;
    int32_t z;
    const char *name;
    bool hidden;
    uint64_t moment;
} placement;

/* One call, from the choice of its arguments to its return. */
typedef struct turn {
    const char *name;
    int lines_to_skip;
    ticket *ticket;
    placement place;
    cop_node first_node;  /* Among its arguments. */
    uint64_t last_handle; /* Likewise, but not a node's. */
    bool null_def;
    struct loan *loans;
} turn;

typedef struct round_state {
    uint64_t dice;
    int oddness; /* Of a thousand arguments, how many are odd. */
    int reserve; /* One callback in this many makes calls of its own. */
    int pace;    /* The most calls between two frames. */
    bool vast;   /* Many more numbers are odd, but finite, so that they get past the checks and meet each other. */
    cop_engine engine, other;
    bool hosted;     /* The test steps the engine. Otherwise cop_app_run() does. */
    uint64_t moment; /* Goes up with each call, callback and refused allocation. */
    uint64_t hash;   /* Of all results. */
    int calls, reactions_left;
    long callbacks; /* Since the outermost call began. */
    turn *turn;
    /* What the innermost callback was given. */
    cop_node subject;
    uint64_t subject_handle;
    cop_canvas canvas, last_canvas;
    const cop_event *event;
} round_state;

extern progress *so_far;
extern round_state now;
extern bool tracing;

_Noreturn void fail(const char *format, ...) COP_PRINTF(1, 2);
#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail(__VA_ARGS__))

/* round.c */
void play_round(uint64_t seed);
void step_engine(cop_engine engine, double seconds);

/* table.c */
void list_lines(void);
void shuffle_weights(void);
void make_random_call(void);
void make_drawing_call(void);
/* Prints them, and returns how many. */
int report_lines_not_run(void);

#endif
