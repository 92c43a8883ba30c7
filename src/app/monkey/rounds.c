/* Keeps a run going when the game quits, and says how it went.
 *
 * A game that has quit cannot be played on, and its globals make it unsafe to start in the same process. So the process
 * starts itself again, and hands the run on in a variable of the environment. The monkey suspects what it did last, and
 * does that ever more seldom, so that the rounds grow longer. */
#include <inttypes.h>
#include <stdlib.h>

#include "app/monkey/state.h"
#include "base/format.h"
#include "base/hash.h"
#include "platform/crash.h"
#include "platform/restart.h"

#define RUN_VARIABLE "COPRA_MONKEY_RUN"

enum { STATUS_FAILED = 1 };
/* A seed that the monkey chooses is short enough to type. */
enum { SEED_LIMIT = 1000000 };
/* A game may fade out before it quits. */
enum { TURNS_TO_QUIT = 180 };
/* What has been done this many times for each quit was not to blame. */
enum { TRIES_TO_ACQUIT = 4 };
enum { ROUNDS_TO_LEARN = 16, FEWEST_FRAMES_A_ROUND = 5 };
/* About five seconds. */
enum { MOST_STILL_TURNS = 360 };

/* Handing on. */

static void take_up(cop_monkey_run *run, const char *text) {
    char *next = NULL;
    run->seed = strtoull(text, &next, 16);
    run->round = strtoull(next, &next, 16);
    run->frames = strtoull(next, &next, 16);
    while (*next && run->suspect_count < COP_MAX_SUSPECTS) {
        cop_suspect *suspect = &run->suspects[run->suspect_count++];
        suspect->deed = (uint32_t)strtoul(next, &next, 16);
        suspect->quits = (uint32_t)strtoul(next, &next, 16);
        suspect->tries = (uint32_t)strtoul(next, &next, 16);
    }
}

static void write_advice(cop_monkey_run *run, const char *record) {
    char replay[sizeof run->advice / 2] = ". With --record FILE it is kept as a replay";
    if (record) {
        cop_format(replay, sizeof replay, ", or --replay %s --strict", strlen(record) < 128 ? record : "FILE");
    }
    cop_format(run->advice, sizeof run->advice, "To get it again: --monkey --seed %" PRIu64 "%s\n", run->seed, replay);
}

void cop_monkey_prepare(cop_monkey_run *run, cop_engine_def *def, cop_flags *flags) {
    char handed_on[COP_HANDOVER_SIZE];
    *run = (cop_monkey_run){flags->has_seed ? def->seed : cop_clock_seed() % SEED_LIMIT, .round = 1};
    if (cop_process_take_handover(RUN_VARIABLE, handed_on)) {
        take_up(run, handed_on);
    }
    def->seed = run->round == 1 ? run->seed : cop_hash_word(cop_hash_word(0, run->seed), run->round);
    write_advice(run, flags->record);
    cop_crash_ask_for_report(run->advice);
    def->strict = true;
    def->fullscreen = false;
    /* A game could open it, and pause itself for good. */
    def->inspector &= flags->inspect;
    flags->has_seed = true;
    flags->frames -= COP_MIN(run->frames, flags->frames);
}

int cop_monkey_start_next_round(const cop_monkey_run *run) {
    char text[COP_HANDOVER_SIZE];
    cop_format(text, sizeof text, "%" PRIx64 " %" PRIx64 " %" PRIx64, run->seed, run->round + 1, run->frames);
    for (uint32_t i = 0; i < run->suspect_count; i++) {
        const cop_suspect *suspect = &run->suspects[i];
        size_t used = strlen(text);
        cop_format(text + used, sizeof text - used, " %" PRIx32 " %" PRIx32 " %" PRIx32, suspect->deed, suspect->quits,
                   suspect->tries);
    }
    int status = STATUS_FAILED;
    cop_cause cause;
    if (run->round >= COP_MOST_RESTARTS) {
        cop_cause_set(&cause, "it has quit %" PRIu64 " times", run->round);
    } else if (cop_process_restart(RUN_VARIABLE, text, &status, &cause)) {
        return status;
    }
    cop_cause message;
    cop_cause_set(&message, "the game cannot be started again, after %" PRIu64 " frames: %s", run->frames, cause.text);
    cop_app_report_failed_launch(&(cop_engine_def){.display = COP_DISPLAY_NONE}, "--monkey", message.text);
    return STATUS_FAILED;
}

/* Suspects. */

static cop_suspect *find_suspect(cop_monkey_run *run, uint32_t deed) {
    for (uint32_t i = 0; i < run->suspect_count; i++) {
        if (run->suspects[i].deed == deed) {
            return &run->suspects[i];
        }
    }
    return NULL;
}

static void blame(cop_monkey_run *run, uint32_t deed) {
    cop_suspect *suspect = find_suspect(run, deed);
    if (!suspect) {
        /* With no room, the oldest is forgiven. */
        if (run->suspect_count == COP_MAX_SUSPECTS) {
            memmove(run->suspects, run->suspects + 1, --run->suspect_count * sizeof *run->suspects);
        }
        suspect = &run->suspects[run->suspect_count++];
        *suspect = (cop_suspect){deed};
    }
    suspect->quits++;
}

static void note(cop_monkey *self, uint32_t deed, bool is_on_widget) {
    self->last_deed.deed = deed;
    self->last_deed.turn = self->turn;
    if (is_on_widget) {
        self->last_widget_deed = self->last_deed;
    }
}

void cop_monkey_note_deed(cop_monkey *self, cop_binding binding, cop_vec2 pixel) {
    bool is_on_widget = false;
    uint32_t deed = cop_monkey_name_deed(self, binding, pixel, &is_on_widget);
    note(self, deed, is_on_widget);
}

/* It is never ruled out: in a menu that the game draws itself, the key for Quit is the key for Play. */
bool cop_monkey_dares(cop_monkey *self, cop_binding binding, cop_vec2 pixel) {
    bool is_on_widget = false;
    uint32_t deed = cop_monkey_name_deed(self, binding, pixel, &is_on_widget);
    cop_suspect *suspect = find_suspect(self->run, deed);
    if (suspect && suspect->tries < suspect->quits * TRIES_TO_ACQUIT) {
        size_t quits = COP_MIN(suspect->quits, 100);
        if (!cop_monkey_one_in(self, 16 * quits * quits * quits)) {
            return false;
        }
        suspect->tries++;
    }
    note(self, deed, is_on_widget);
    return true;
}

static void blame_last_deeds(cop_monkey *self) {
    if (self->last_deed.turn && self->turn - self->last_deed.turn < TURNS_TO_QUIT) {
        blame(self->run, self->last_deed.deed);
    }
    if (self->last_widget_deed.turn && self->turn - self->last_widget_deed.turn < TURNS_TO_QUIT &&
        self->last_widget_deed.deed != self->last_deed.deed) {
        blame(self->run, self->last_widget_deed.deed);
    }
}

/* Telling. */

void cop_monkey_announce(const cop_monkey *self) {
    if (self->run->round == 1) {
        cop_notice(self->app->core, "the monkey plays%s. To have it do the same again, add --seed %" PRIu64,
                   self->flags->has_frames ? "" : " until the game fails or you stop it", self->run->seed);
    }
}

bool cop_monkey_has_given_up(const cop_monkey *self) {
    return self->still_turns >= MOST_STILL_TURNS;
}

static bool report_failure(const cop_monkey *self, const char *what) {
    cop_core *core = self->app->core;
    char round[48] = "";
    if (self->run->round > 1) {
        cop_format(round, sizeof round, " of round %" PRIu64, self->run->round);
    }
    const char *advice = self->run->advice;
    return cop_error(core, "--monkey", "failed in frame %" PRIu64 "%s: %.*s\n%.*s", core->frame, round,
                     (int)COP_MIN(strcspn(what, "\n"), COP_MESSAGE_SIZE / 2), what, (int)strlen(advice) - 1, advice);
}

bool cop_monkey_judge(cop_monkey *self) {
    const cop_director *director = self->app->director;
    cop_monkey_run *run = self->run;
    uint64_t frames = director->stats.frames;
    bool is_done = self->closed || (self->flags->has_frames && frames >= self->flags->frames);
    if (director->failed) {
        return report_failure(self, self->app->core->errors.last);
    }
    if (cop_monkey_has_given_up(self)) {
        return report_failure(self, "the director is stopped, and neither time, focus nor resuming starts it again");
    }
    run->frames += frames;
    if (!is_done && run->round >= ROUNDS_TO_LEARN && run->frames < run->round * FEWEST_FRAMES_A_ROUND) {
        return report_failure(self, "the game keeps quitting before it can be played");
    }
    run->goes_on = !is_done;
    if (run->goes_on) {
        blame_last_deeds(self);
        if (run->round == 1) {
            cop_notice(self->app->core, "the game has quit, so the monkey starts it again, now and each time after");
        }
    } else {
        cop_notice(self->app->core, "the monkey found no failure in %" PRIu64 " frames and %" PRIu64 " round%s",
                   run->frames, run->round, run->round == 1 ? "" : "s");
    }
    return true;
}
