/* Each cut removes all of its parts, then each half, each quarter and so on, and keeps whatever still fails. Several
 * attempts run at once, but they are judged in their order, so the result is the same with any number of cores. */
#include "shrink/search.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "messages.h"
#include "platform/cpu.h"
#include "platform/threads.h"
#include "run/interruption.h"
#include "shrink/cuts.h"
#include "shrink/gestures.h"

enum { MOST_JOBS = 8, POLLS_A_SECOND = 1000, SECONDS_BETWEEN_LINES = 5 };
/* With less input the failure may come a little later. */
enum { SPARE_FRAMES = 120 };
/* Effort is counted in frames played, and starting the game is worth some. A cut has credit for so much effort, or for
 * so many runs if that is more. Each run spends it, and removing a share of the input earns it all back. */
enum { FRAMES_A_START = 300, LEAST_CREDIT = 400000, RUNS_OF_CREDIT = 24, WRITES_A_RUN = 32 };
#define WORTHWHILE_SHARE 0.1

typedef struct log_size {
    uint64_t weight;
    uint32_t frames;
} log_size;

/* The parts to remove next are the `length` that end at `end`. It goes backwards, so a success moves none of the rest.
 */
typedef struct cursor {
    uint32_t count, length, end;
} cursor;

typedef enum attempt_state { ATTEMPT_RUNNING, ATTEMPT_MISSED, ATTEMPT_FAILED_ALIKE } attempt_state;

typedef struct attempt {
    attempt_state state;
    cursor at;
    input_log log;
    cop_bytes replay;
    uint64_t hash; /* Of that, or 0 if the cut changed nothing. */
    uint32_t tries;
    game_run run;
} attempt;

/* One cut, from its boldest attempt to its finest. */
typedef struct pass {
    search *search;
    const cut *cut;
    log_size size; /* The best's. */
    cursor next;
    double credit;
    attempt *attempts; /* A ring, with the oldest at `first`. */
    uint32_t jobs, room, first, count;
} pass;

static void rest(void) {
    cop_clock_sleep_until(cop_clock_now() + COP_NANOSECONDS_PER_SECOND / POLLS_A_SECOND);
}

bool play_once(search *self, game_run *run, const cop_bytes *replay, const run_result *wanted) {
    bool good = run_start(run, &self->game, replay);
    while (good && !interruption_has_come() && !run_poll(run, &self->game)) {
        rest();
    }
    /* Ctrl+C reaches the game too, so how that ended then says nothing. */
    good = good && !interruption_has_come() && run_finish(run, wanted);
    run_stop(run);
    return good;
}

void keep_failure(search *self, game_run *run) {
    cop_bytes room = self->failure.recording;
    self->failure = run->result;
    run->result.recording = room;
}

static log_size size_of(const input_log *log) {
    return (log_size){weight_of(log), log->frames.count};
}

static bool is_smaller(log_size a, log_size b) {
    return a.weight != b.weight ? a.weight < b.weight : a.frames < b.frames;
}

static double share_removed(log_size before, log_size after) {
    return 1 - COP_MIN((double)(after.weight + 1) / (double)(before.weight + 1),
                       (double)(after.frames + 1) / (double)(before.frames + 1));
}

const char *describe_best(search *self) {
    uint32_t inputs = self->best.gesture_count;
    uint32_t frames = self->best.frames.count;
    snprintf(self->description, sizeof self->description, "%" PRIu32 " input%s in %" PRIu32 " frame%s", inputs,
             inputs == 1 ? "" : "s", frames, frames == 1 ? "" : "s");
    return self->description;
}

static void tell_progress(search *self, const cut *doing) {
    self->told_at = cop_clock_now();
    complain("%s after %" PRIu32 " runs (%s)", describe_best(self), self->game.runs, doing->doing);
}

/* The order of attempts. */

static cursor first_cursor(const pass *self) {
    uint32_t count = self->cut->count(&self->search->best);
    return self->cut->has_choices ? (cursor){count, 1, count > 0} : (cursor){count, count, count};
}

static uint32_t start_of(cursor at) {
    return at.end - COP_MIN(at.end, at.length);
}

/* Its end is 0 once nothing is left. */
static cursor step_on(const pass *self, cursor at) {
    if (self->cut->has_choices) {
        return (cursor){at.count, 1, at.end < at.count ? at.end + 1 : 0};
    }
    at.end = COP_MIN(start_of(at), at.count);
    if (at.end == 0 && at.length > 1) {
        return (cursor){at.count, (COP_MIN(at.length, at.count) + 1) / 2, at.count};
    }
    return at;
}

/* Attempts. */

static attempt *attempt_at(const pass *self, uint32_t age) {
    return &self->attempts[(self->first + age) % self->room];
}

static bool is_known_to_miss(const search *self, uint64_t hash) {
    for (uint32_t i = self->misses.count; i-- > 0;) {
        if (self->misses.items[i] == hash) {
            return true;
        }
    }
    return hash == 0;
}

/* Cutting any of several idle frames gives the same replay. */
static bool is_worth_playing(const pass *self, uint64_t hash) {
    for (uint32_t age = 0; age < self->count; age++) {
        if (attempt_at(self, age)->hash == hash) {
            return false;
        }
    }
    return !is_known_to_miss(self->search, hash);
}

static bool make_replay(const pass *self, attempt *next) {
    input_log *log = &next->log;
    if (!log_copy(log, &self->search->best) || !self->cut->apply(log, start_of(next->at), next->at.end)) {
        return false;
    }
    find_gestures(log);
    log_size size = size_of(log);
    bool may_come_later = size.weight < self->size.weight && !self->search->failure.was_stopping;
    if (!add_idle_frames(log, may_come_later ? SPARE_FRAMES : 0) || !log_write(log, &next->replay)) {
        return false;
    }
    next->hash = is_smaller(size, self->size) ? cop_hash_bytes(0, next->replay.items, next->replay.count) : 0;
    return true;
}

static bool begin_attempt(pass *self) {
    attempt *next = attempt_at(self, self->count);
    next->at = self->next;
    next->tries = 1;
    self->next = step_on(self, self->next);
    if (!make_replay(self, next)) {
        return complain("out of memory");
    }
    next->state = is_worth_playing(self, next->hash) ? ATTEMPT_RUNNING : ATTEMPT_MISSED;
    self->count++;
    return next->state != ATTEMPT_RUNNING || run_start(&next->run, &self->search->game, &next->replay);
}

static bool poll_attempt(pass *self, attempt *going) {
    search *all = self->search;
    if (going->state != ATTEMPT_RUNNING || !run_poll(&going->run, &all->game) || interruption_has_come()) {
        return true;
    }
    if (!run_finish(&going->run, &all->failure)) {
        return false;
    }
    if (is_same_failure(&going->run.result, &all->failure)) {
        keep_frames(&going->log, going->run.result.frames);
        going->state = is_smaller(size_of(&going->log), self->size) ? ATTEMPT_FAILED_ALIKE : ATTEMPT_MISSED;
    } else if (going->tries++ < all->tries) {
        return run_start(&going->run, &all->game, &going->replay);
    } else {
        going->state = ATTEMPT_MISSED;
    }
    return true;
}

static void drop_attempts(pass *self) {
    for (; self->count > 0; self->count--) {
        run_stop(&attempt_at(self, self->count - 1)->run);
    }
}

static double full_credit(const pass *self) {
    return COP_MAX((double)LEAST_CREDIT, (double)self->size.frames * RUNS_OF_CREDIT);
}

static void accept(pass *self, attempt *oldest) {
    search *all = self->search;
    input_log before = all->best;
    all->best = oldest->log;
    oldest->log = before;
    keep_failure(all, &oldest->run);
    log_size size = size_of(&all->best);
    self->credit += full_credit(self) * share_removed(self->size, size) / WORTHWHILE_SHARE;
    self->size = size;
    self->credit = COP_MIN(self->credit, full_credit(self));
    oldest->at.count = self->cut->count(&all->best);
    self->next = self->cut->has_choices ? (cursor){0} : step_on(self, oldest->at);
    drop_attempts(self);
}

static bool judge_oldest(pass *self) {
    attempt *oldest = attempt_at(self, 0);
    bool is_known = is_known_to_miss(self->search, oldest->hash);
    double frames = oldest->log.frames.count;
    self->credit -= is_known ? frames / WRITES_A_RUN : frames + FRAMES_A_START;
    if (oldest->state == ATTEMPT_FAILED_ALIKE) {
        accept(self, oldest);
        return true;
    }
    self->first++;
    self->count--;
    return is_known || cop_array_push(log_heap(), &self->search->misses, oldest->hash) || complain("out of memory");
}

/* Does one thing, or rests if there is nothing to do. */
static bool take_turn(pass *self) {
    uint32_t running = 0;
    bool has_hope = false;
    for (uint32_t age = 0; age < self->count; age++) {
        attempt *going = attempt_at(self, age);
        if (!poll_attempt(self, going)) {
            return false;
        }
        running += going->state == ATTEMPT_RUNNING;
        has_hope |= going->state == ATTEMPT_FAILED_ALIKE;
    }
    if (self->count > 0 && attempt_at(self, 0)->state != ATTEMPT_RUNNING) {
        return judge_oldest(self);
    }
    if (self->next.end > 0 && !has_hope && running < self->jobs && self->count < self->room) {
        return begin_attempt(self);
    }
    rest();
    return true;
}

static bool run_pass(pass *self) {
    search *all = self->search;
    log_size before = self->size = size_of(&all->best);
    self->next = first_cursor(self);
    self->credit = full_credit(self);
    bool good = true;
    while (good && (self->count > 0 || self->next.end > 0) && self->credit > 0) {
        good = !interruption_has_come() && take_turn(self);
        if (cop_clock_now() - all->told_at > SECONDS_BETWEEN_LINES * COP_NANOSECONDS_PER_SECOND) {
            tell_progress(all, self->cut);
        }
    }
    drop_attempts(self);
    if (is_smaller(self->size, before)) {
        tell_progress(all, self->cut);
    }
    return good;
}

static bool run_rounds(pass *self) {
    for (;;) {
        log_size before = size_of(&self->search->best);
        bool gave_up = false;
        for (self->cut = cuts; self->cut < cuts + cut_count; self->cut++) {
            if (!run_pass(self)) {
                return false;
            }
            gave_up |= self->credit <= 0;
        }
        if (gave_up && share_removed(before, self->size) < WORTHWHILE_SHARE) {
            complain("further cuts take long and gain little, so it stops here");
            return true;
        }
        if (!is_smaller(self->size, before)) {
            return true;
        }
    }
}

bool shrink_best(search *self) {
    pass going = {self, .jobs = (uint32_t)COP_MAX(1, COP_MIN(cop_cpu_count(), MOST_JOBS))};
    /* A core need not wait for a slow attempt that began before its last. */
    going.room = 2 * going.jobs;
    going.attempts = calloc(going.room, sizeof *going.attempts);
    if (!going.attempts) {
        return complain("out of memory");
    }
    self->told_at = cop_clock_now();
    self->misses.count = 0;
    bool good = run_rounds(&going);
    for (uint32_t i = 0; i < going.room; i++) {
        log_free(&going.attempts[i].log);
        cop_array_free(log_heap(), &going.attempts[i].replay);
        cop_array_free(log_heap(), &going.attempts[i].run.result.recording);
    }
    free(going.attempts);
    return good;
}
