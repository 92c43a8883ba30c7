/* copra shrink: finds how a replay fails, has it cut down, checks the result, and writes it. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/format.h"
#include "disk.h"
#include "messages.h"
#include "options.h"
#include "platform/durable.h"
#include "platform/threads.h"
#include "run/interruption.h"
#include "shrink/cuts.h"
#include "shrink/search.h"
#include "shrink/steps.h"

#define SECONDS_OF_A_HANG 10.0
/* How often a replay is played: until it fails at all, to see that the result always does, and for each cut of one that
 * fails only sometimes. */
enum { FIRST_TRIES = 5, CHECKS = 4, CAREFUL_TRIES = 6 };
/* A cut that hangs is believed after a part of the full time, or a few times the game's slowest frame. */
enum { HASTE = 10, SLOWEST_FRAMES = 4 };

typedef struct job {
    const options *chosen;
    char output[PATH_SIZE], partial[PATH_SIZE];
    int64_t patience;
    cop_bytes file;
    input_log whole;
    int64_t longest_wait;
    bool has_recorded;
    run_result first_hang; /* That of the whole, to go back to. */
    search search;
    game_run run;
} job;

static const char *const failure_nouns[] = {[FAILURE_ERROR] = "reports an error",
                                            [FAILURE_EXIT] = "exits",
                                            [FAILURE_HANG] = "hangs",
                                            [FAILURE_CRASH] = "crashes"};

static bool read_replay(job *self) {
    cop_cause cause;
    return (cop_file_read(log_heap(), self->chosen->file, &self->file, &cause) &&
            log_read(&self->whole, &self->file, &cause)) ||
           complain("cannot read %s: %s", self->chosen->file, cause.text);
}

/* OUT may be FILE, so it is replaced in one step, at the end. Whether that will work is found out first. */
static bool prepare_output(job *self) {
    const char *given = self->chosen->output;
    cop_path_type type = cop_path_inspect(given).type;
    if (type != COP_PATH_NONE && type != COP_PATH_FILE) {
        return complain("cannot write %s: it is %s", given, type == COP_PATH_FOLDER ? "a folder" : "no plain file");
    }
    /* The working folder may change. */
    char here[PATH_SIZE];
    if (!(type == COP_PATH_FILE && resolve_path(given, self->output)) &&
        !(resolve_path(".", here) && cop_path_join(self->output, here, given))) {
        return cannot_write(given);
    }
    cop_format(self->partial, sizeof self->partial, "%s.%08" PRIx32, self->output, (uint32_t)cop_clock_seed());
    FILE *file = create_file(self->partial);
    if (!file) {
        return cannot_write(given);
    }
    fclose(file);
    remove(self->partial);
    return true;
}

static bool write_output(const job *self) {
    const cop_bytes *bytes = &self->search.failure.recording;
    cop_cause cause;
    if (cop_durable_create(self->partial, bytes->items, bytes->count, &cause) &&
        cop_durable_rename(self->partial, self->output, &cause)) {
        return true;
    }
    remove(self->partial);
    return complain("cannot write %s: %s", self->chosen->output, cause.text);
}

/* The failure. */

/* An error on the way is not what a replay was kept for, if that breaks off later. */
static bool explains_end(const job *self, const run_result *result) {
    return result->kind > FAILURE_ERROR ||
           (result->kind == FAILURE_ERROR && (self->whole.has_end || result->frames == self->whole.frames.count));
}

static bool refuse_unrecorded(const job *self) {
    complain("%s has not played the replay; it must pass its arguments on to cop_app_run, in Copra %d.%d or later",
             self->chosen->command[0], COP_VERSION_MAJOR, COP_VERSION_MINOR);
    print_indented(stderr, self->run.result.output, 4);
    return false;
}

/* Keeps its failure, if that is the surest so far. */
static bool try_whole(job *self, bool with_gl, uint32_t tries_for_cuts) {
    search *all = &self->search;
    bool needed_gl = all->game.needs_gl;
    all->game.needs_gl |= with_gl;
    if (!play_once(all, &self->run, &self->file, NULL)) {
        return false;
    }
    self->has_recorded |= self->run.result.recording.count > 0;
    if (self->run.result.kind > all->failure.kind) {
        all->tries = tries_for_cuts;
        self->longest_wait = self->run.result.longest_wait;
        keep_failure(all, &self->run);
    } else {
        all->game.needs_gl = needed_gl;
    }
    return self->has_recorded || refuse_unrecorded(self);
}

static bool find_failure(job *self) {
    search *all = &self->search;
    complain("playing the %" PRIu32 " frames of %s", self->whole.frames.count, self->chosen->file);
    bool good = try_whole(self, false, 1);
    const char *difference = self->run.result.difference.text;
    const char *missing = all->failure.kind == FAILURE_NONE ? "fail" : "crash or hang";
    /* One that has played to its end just as it was recorded would only do so again. */
    if (good && !explains_end(self, &all->failure) && (difference[0] || !self->whole.has_end)) {
        if (difference[0]) {
            complain("%s", difference);
        }
        complain("it did not %s, so it is played again, in case it only does so sometimes", missing);
        for (int tries = 1; good && tries < FIRST_TRIES && !explains_end(self, &all->failure); tries++) {
            good = try_whole(self, false, CAREFUL_TRIES);
        }
    }
    if (good && !explains_end(self, &all->failure) && !all->game.needs_gl) {
        complain("it did not %s without GL, so it is played with that, which is much slower", missing);
        good = try_whole(self, true, 1);
    }
    return good &&
           (all->failure.kind != FAILURE_NONE ||
            complain("%s plays with no crash, hang or error, so there is nothing to shrink", self->chosen->file));
}

/* It starts from the game's own recording, which is in today's format whatever the file's was. */
static bool take_failing_input(job *self) {
    search *all = &self->search;
    cop_cause cause = {"out of memory"};
    if (!log_read(&self->whole, &all->failure.recording, &cause)) {
        return complain("%s", cause.text);
    }
    keep_frames(&self->whole, all->failure.frames);
    if (!log_copy(&all->best, &self->whole)) {
        return complain("%s", cause.text);
    }
    complain("the game %s after %s%s; Ctrl+C keeps the best so far", failure_nouns[all->failure.kind],
             describe_best(all), all->game.needs_gl ? ", with GL" : "");
    return true;
}

/* The search, and its check. */

/* Plays the best with no frame to spare, which gives the recording to keep, and then plays that. */
static bool check_best(job *self, int checks, int *failures) {
    search *all = &self->search;
    all->game.patience = self->patience;
    *failures = 0;
    if (!log_write(&all->best, &self->file)) {
        return complain("out of memory");
    }
    for (int i = 0; i < checks; i++) {
        if (!play_once(all, &self->run, *failures > 0 ? &all->failure.recording : &self->file, &all->failure)) {
            return false;
        }
        if (is_same_failure(&self->run.result, &all->failure) && (*failures)++ == 0) {
            keep_failure(all, &self->run);
        }
    }
    return true;
}

/* A slow moment may have passed for a hang. So what that search found is given up, unless it hangs for the full time.
 */
static bool shrink_hang(job *self) {
    search *all = &self->search;
    int failures = 0;
    self->first_hang = all->failure;
    self->first_hang.recording = (cop_bytes){0};
    uint8_t *copy = cop_bytes_extend(log_heap(), &self->first_hang.recording, all->failure.recording.count);
    if (!copy) {
        return complain("out of memory");
    }
    memcpy(copy, all->failure.recording.items, all->failure.recording.count);
    all->game.patience = COP_MIN(self->patience, COP_MAX(self->patience / HASTE, self->longest_wait * SLOWEST_FRAMES));
    if (!shrink_best(all)) {
        return false;
    }
    complain("making sure that it hangs");
    if (!check_best(self, (int)all->tries, &failures)) {
        return false;
    }
    if (failures > 0) {
        return true;
    }
    complain("that was only slow, so it starts again, and waits longer");
    cop_bytes room = all->failure.recording;
    all->failure = self->first_hang;
    self->first_hang.recording = room;
    return (log_copy(&all->best, &self->whole) || complain("out of memory")) && shrink_best(all);
}

static bool shrink_failure(job *self) {
    search *all = &self->search;
    int failures = 0;
    if (all->failure.kind == FAILURE_HANG) {
        return shrink_hang(self);
    }
    if (all->tries == 1) {
        if (!shrink_best(all) || !check_best(self, CHECKS, &failures)) {
            return false;
        }
        if (failures == CHECKS) {
            return true;
        }
    }
    complain("it fails only sometimes, so each cut is played up to %d times", CAREFUL_TRIES);
    all->tries = CAREFUL_TRIES;
    if (!shrink_best(all) || !check_best(self, CHECKS * CAREFUL_TRIES, &failures)) {
        return false;
    }
    complain("the result failed in %d of %d runs; a game that is deterministic fails in all or in none", failures,
             CHECKS * CAREFUL_TRIES);
    return true;
}

static bool run_job(job *self) {
    search *all = &self->search;
    const options *chosen = self->chosen;
    if (!read_replay(self) || !prepare_output(self) ||
        !game_command_open(&all->game, chosen->command, chosen->command_count) || !find_failure(self) ||
        !take_failing_input(self)) {
        return interruption_has_come() ? complain("stopped before the game had failed, so nothing is written") : false;
    }
    bool finished = shrink_failure(self);
    if (!write_output(self)) {
        return false;
    }
    complain("%swrote %s: %s, after %" PRIu32 " runs", finished ? "" : "stopped early, and ", chosen->output,
             describe_best(all), all->game.runs);
    return print_steps(&all->best, &all->failure) && (finished || interruption_has_come());
}

int run_shrink(const options *chosen) {
    job *self = calloc(1, sizeof *self);
    if (!self) {
        complain("out of memory");
        return STATUS_FAILED;
    }
    self->chosen = chosen;
    double seconds = chosen->hang_after > 0 ? chosen->hang_after : SECONDS_OF_A_HANG;
    self->search.game.patience = self->patience = (int64_t)(seconds * (double)COP_NANOSECONDS_PER_SECOND);
    interruption_catch();
    bool good = run_job(self);
    game_command_close(&self->search.game);
    log_free(&self->whole);
    log_free(&self->search.best);
    cop_array_free(log_heap(), &self->file);
    cop_array_free(log_heap(), &self->run.result.recording);
    cop_array_free(log_heap(), &self->search.failure.recording);
    cop_array_free(log_heap(), &self->first_hang.recording);
    cop_array_free(log_heap(), &self->search.misses);
    free(self);
    return good ? STATUS_OK : STATUS_FAILED;
}
