/* Errors: composing them, keeping the last, and passing them to the game.
 *
 * Reporting runs the game's callback, which may do anything. So report last, or look handles up again afterwards. */
#ifndef COP_BASE_ERROR_H
#define COP_BASE_ERROR_H

#include <copra/engine.h>

typedef struct cop_core cop_core;

enum { COP_MESSAGE_SIZE = 1024, COP_FATES = 256, COP_FOLDED_ERRORS = 8 };

/* Why something failed, from code that has no engine to report to. */
typedef struct cop_cause {
    char text[COP_MESSAGE_SIZE * 3 / 4];
} cop_cause;

/* It hears of every error, before the game does, and runs none of the game's code. */
typedef struct cop_error_observer {
    void (*fn)(void *user, const char *message); /* May be null. */
    void *user;
} cop_error_observer;

typedef struct cop_errors {
    cop_error_fn fn;
    uint64_t count;
    bool in_callback;
    char last[COP_MESSAGE_SIZE];
    uint64_t printed[COP_FOLDED_ERRORS]; /* Hashes of the latest distinct messages on stderr. */
    uint32_t printed_count;
    uint64_t folded;
    void (*copy)(void *user, const char *line); /* Gets each line that goes to stderr. May be null. */
    void *copy_user;
    cop_error_observer observer;
    struct {
        uint32_t generation;
        const char *text;
    } fates[COP_FATES]; /* What ended some recent objects, by generation. */
} cop_errors;

/* All of these return false, for `return cop_error(...)`. With a null `core` the error goes to the engine whose
 * callback this thread is in, or else to stderr. */
bool cop_error(cop_core *core, const char *call, const char *format, ...) COP_PRINTF(3, 4);
bool cop_error_memory(cop_core *core, const char *call);
/* For a handle that failed its check. `noun` is "node", "task" and so on. */
bool cop_error_stale(uint64_t id, const char *call, const char *noun);
/* The same in a call that has a living engine of its own to tell. */
bool cop_error_stale_for(cop_core *core, uint64_t id, const char *call, const char *noun);
/* For a call that fills the game's array. Returns false after an error. */
bool cop_room_check(cop_core *core, const void *room, size_t capacity, const char *call);
/* The same, and copies as many of the items as fit. Returns `count`, or 0 after an error. */
size_t cop_copy_out(cop_core *core, void *room, size_t capacity, const void *items, size_t count, size_t item_size,
                    const char *call);
/* For what is no error. Only on the main thread. */
void cop_notice(const cop_core *core, const char *format, ...) COP_PRINTF(2, 3);
bool cop_cause_set(cop_cause *cause, const char *format, ...) COP_PRINTF(2, 3);

/* `fate` is static text that completes "the node ...". */
static inline void cop_record_fate(cop_errors *errors, uint32_t generation, const char *fate) {
    errors->fates[generation % COP_FATES].generation = generation;
    errors->fates[generation % COP_FATES].text = fate;
}

/* Prints how many repeats were folded. */
void cop_errors_flush(cop_errors *errors);

#endif
