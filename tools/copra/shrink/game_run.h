/* One run of the game, which plays a replay with no window and records it again, and how that run ended. */
#ifndef COMMAND_SHRINK_GAME_RUN_H
#define COMMAND_SHRINK_GAME_RUN_H

#include "platform/child.h"
#include "platform/files.h"
#include "shrink/game_command.h"

enum { OUTPUT_SIZE = 32 * 1024, ERRORS_SIZE = 8 * 1024 };

/* In rising order of how sure it is that this is what the replay was kept for. */
typedef enum failure_kind { FAILURE_NONE, FAILURE_ERROR, FAILURE_EXIT, FAILURE_HANG, FAILURE_CRASH } failure_kind;

typedef struct run_result {
    failure_kind kind;
    uint64_t signature; /* Equal for two that failed in the same way. */
    uint32_t frames;    /* The inputs up to the failure, or else all that were played. */
    bool was_stopping;  /* It came after the last frame. */
    int status;
    int64_t longest_wait;     /* For the recording to grow, in nanoseconds. */
    char output[OUTPUT_SIZE]; /* The last of its stdout and stderr. */
    char errors[ERRORS_SIZE]; /* Those of the failing frame, a line each, up to the one that is the failure. */
    cop_cause difference;     /* From the replay that it played, or "". */
    cop_bytes recording;      /* Empty if it made none. */
} run_result;

/* A zeroed one is at rest. */
typedef struct game_run {
    cop_child *child;
    char replay[COP_PATH_SIZE], recording[COP_PATH_SIZE], errors[COP_PATH_SIZE];
    uint64_t recorded;
    int64_t polled_at, waited;
    size_t output_size;
    bool hangs;
    run_result result;
} game_run;

/* These two say what is wrong if they fail. */
bool run_start(game_run *run, game_command *played, const cop_bytes *replay);
/* Fills in the result of a run that has ended, and stops it. Of its errors it takes the one in `wanted`, or with none
 * the last. */
bool run_finish(game_run *run, const run_result *wanted);

/* Returns whether it has ended or hangs. Call it every millisecond or so. */
bool run_poll(game_run *run, const game_command *played);
/* Kills it, if need be, and removes its files. The result stays. */
void run_stop(game_run *run);

static inline bool is_same_failure(const run_result *a, const run_result *b) {
    return a->kind == b->kind && a->signature == b->signature;
}

#endif
