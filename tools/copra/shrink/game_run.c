/* Starts the game, and watches it. A hang is told by a recording that stands still, and never by the time in all. */
#include "shrink/game_run.h"

#include <inttypes.h>
#include <stdlib.h>

#include "app/replay/trial.h"
#include "base/format.h"
#include "crash_calls.h"
#include "messages.h"
#include "platform/durable.h"
#include "platform/threads.h"
#include "shrink/input_log.h"

#define MILLISECOND (COP_NANOSECONDS_PER_SECOND / 1000)
/* Where this program has waited longer for its turn, the game may have too. */
#define LONGEST_TICK (10 * MILLISECOND)
/* Before the game begins to record, a script that starts it may be building it. */
#define PATIENCE_AT_FIRST (300 * COP_NANOSECONDS_PER_SECOND)
/* The error that a replay reports if it differs, and the start of the rest of a script's long one. */
#define REPLAY_DIFFERS "--replay: "
#define SEQUEL "(part "

static void name_file(char path[COP_PATH_SIZE], const game_command *played, const char *extension) {
    cop_format(path, COP_PATH_SIZE, "%s/%" PRIu32 ".%s", played->folder, played->runs, extension);
}

bool run_start(game_run *run, game_command *played, const cop_bytes *replay) {
    cop_bytes room = run->result.recording;
    *run = (game_run){.polled_at = cop_clock_now(), .result.recording = {room.items, 0, room.capacity}};
    played->runs++;
    name_file(run->replay, played, "replay");
    name_file(run->recording, played, "recording");
    name_file(run->errors, played, "errors");
    cop_cause cause;
    if (!cop_file_write(run->replay, replay->items, replay->count, &cause)) {
        return complain("cannot write %s: %s", run->replay, cause.text);
    }
    const char *flags[RUN_FLAG_COUNT] = {played->needs_gl ? "--headless" : "--no-render", "--replay", run->replay,
                                         "--record", run->recording};
    memcpy((void *)&played->arguments[played->flags_at], (const void *)flags, sizeof flags);
    const char *variables[] = {COP_TRIAL_VARIABLE, run->errors, COP_BACKTRACE_VARIABLE, "1", NULL};
    run->child = cop_child_start(&(cop_child_def){played->arguments, variables, COP_OUTPUT_ALL_READ}, &cause);
    return run->child || complain("%s", cause.text);
}

/* Takes as much as a pipe holds, and keeps the last of it. */
static void take_output(game_run *run) {
    enum { PIECE = OUTPUT_SIZE / 4, MOST_PIECES = 32 };
    char *output = run->result.output;
    size_t size = 1;
    for (int pieces = 0; size > 0 && pieces < MOST_PIECES; pieces++) {
        if (run->output_size + PIECE >= OUTPUT_SIZE) {
            run->output_size -= PIECE;
            memmove(output, output + PIECE, run->output_size);
        }
        size = cop_child_read(run->child, output + run->output_size, PIECE);
        for (size_t i = 0; i < size; i++, run->output_size++) {
            if (output[run->output_size] == '\0') {
                output[run->output_size] = ' ';
            }
        }
    }
    output[run->output_size] = '\0';
}

bool run_poll(game_run *run, const game_command *played) {
    bool has_ended = cop_child_has_ended(run->child, &run->result.status);
    take_output(run);
    int64_t now = cop_clock_now();
    run->waited += COP_MIN(now - run->polled_at, LONGEST_TICK);
    run->polled_at = now;
    uint64_t recorded = cop_path_inspect(run->recording).size;
    if (recorded != run->recorded) {
        run->result.longest_wait = COP_MAX(run->result.longest_wait, run->recorded > 0 ? run->waited : 0);
        run->recorded = recorded;
        run->waited = 0;
    }
    run->hangs = !has_ended && run->waited > (recorded > 0 ? played->patience : PATIENCE_AT_FIRST);
    return has_ended || run->hangs;
}

void run_stop(game_run *run) {
    if (run->child) {
        cop_child_close(run->child);
        run->child = NULL;
        const char *paths[] = {run->replay, run->recording, run->errors};
        for (size_t i = 0; i < COP_COUNT_OF(paths); i++) {
            (void)cop_durable_remove(paths[i], &(cop_cause){""});
        }
    }
}

/* `file` is as trial.h says, with a zero byte after it. */
static void read_errors(const cop_bytes *file, const run_result *wanted, run_result *result) {
    const char *end = (const char *)file->items + file->count;
    for (const char *record = (const char *)file->items; record < end;) {
        const char *message = COP_MIN(record + strlen(record) + 1, end);
        uint32_t frames = (uint32_t)strtoul(record, NULL, 10);
        bool is_sequel = starts_with(message, SEQUEL);
        record = message + strlen(message) + 1;
        if (starts_with(message, REPLAY_DIFFERS)) {
            cop_cause_set(&result->difference, "%s", message + strlen(REPLAY_DIFFERS));
        } else if (!is_sequel && !(wanted && is_same_failure(result, wanted))) {
            size_t used = frames == result->frames ? strlen(result->errors) : 0;
            used = used + COP_MESSAGE_SIZE < ERRORS_SIZE ? used : 0;
            cop_format(result->errors + used, ERRORS_SIZE - used, "%s\n", message);
            result->kind = FAILURE_ERROR;
            result->signature = cop_error_signature(message);
            result->frames = frames;
        }
    }
}

/* A shell that has started the game gives 128 more than the signal that ended that. */
static int status_of_game(const run_result *result) {
    enum { SHELL_BASE = 128, SIGNALS = 32 };
    bool is_from_shell = result->status > SHELL_BASE && result->status < SHELL_BASE + SIGNALS &&
                         strstr(result->output, COP_CRASH_HEADING);
    return is_from_shell ? SHELL_BASE - result->status : result->status;
}

static void judge(const game_run *run, const input_log *played, run_result *result) {
    static crash_report crash;
    failure_kind error = result->kind;
    uint64_t signature = 0;
    result->status = status_of_game(result);
    if (run->hangs) {
        result->kind = FAILURE_HANG;
    } else if (read_crash(result->status, result->output, &crash)) {
        result->kind = FAILURE_CRASH;
        signature = crash.signature;
    } else if (result->status != 0 && !played->has_end) {
        result->kind = FAILURE_EXIT;
        signature = (uint64_t)result->status;
    }
    if (result->kind != error || error == FAILURE_NONE) {
        result->signature = signature;
        result->errors[result->frames == played->frames.count ? strlen(result->errors) : 0] = '\0';
        result->frames = played->frames.count;
        result->was_stopping = played->has_end;
    }
}

bool run_finish(game_run *run, const run_result *wanted) {
    run_result *result = &run->result;
    cop_bytes errors = {0};
    input_log played = {0};
    cop_cause cause;
    bool good = run->recorded == 0 ||
                (cop_durable_read(log_heap(), run->recording, &result->recording, &cause) == COP_OUTCOME_DONE &&
                 log_read(&played, &result->recording, &cause));
    if (cop_durable_read(log_heap(), run->errors, &errors, &(cop_cause){""}) == COP_OUTCOME_DONE &&
        cop_array_push(log_heap(), &errors, 0)) {
        errors.count--;
        read_errors(&errors, wanted, result);
    }
    if (run->recorded > 0) {
        judge(run, &played, result);
    } else {
        result->kind = FAILURE_NONE;
    }
    cop_array_free(log_heap(), &errors);
    log_free(&played);
    run_stop(run);
    return good || complain("cannot read what the game has recorded: %s", cause.text);
}
