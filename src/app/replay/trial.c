/* The command may have started the game through a script or another program, and then cannot kill it. So a thread here
 * watches the replay file, which the command removes instead. */
#include "app/replay/trial.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/format.h"
#include "base/hash.h"
#include "platform/files.h"
#include "platform/journal.h"
#include "platform/process.h"
#include "platform/threads.h"
#include "platform/web/page.h"

enum { SIGNED_LINES = 4, MOST_SIGNATURES = 1024, LOOKS_A_SECOND = 200 };

struct cop_shrink_trial {
    cop_core *core;
    const cop_playback *playback;
    const char *replay;
    cop_journal *errors;
    cop_worker *watcher;
    atomic_bool is_over;
    uint64_t signatures[MOST_SIGNATURES]; /* The latest. */
    uint32_t signature_count;
};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_in_name(char character) {
    return is_digit(character) || character == '_' || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

/* With its sign, fraction and exponent. An address is a number too. It is 0 if there is none. */
static size_t length_of_number(const char *text) {
    const char *end = text + (text[0] == '-');
    if (!is_digit(*end)) {
        return 0;
    }
    if (end[0] == '0' && end[1] == 'x') {
        end += 2 + strspn(end + 2, "0123456789abcdefABCDEF");
    }
    while (is_digit(*end) || ((*end == '.' || *end == 'x') && is_digit(end[1])) ||
           (*end == 'e' && (end[1] == '+' || end[1] == '-') && is_digit(end[2]))) {
        end += *end == 'e' ? 2 : 1;
    }
    return (size_t)(end - text);
}

uint64_t cop_error_signature(const char *message) {
    uint64_t hash = 0;
    char before = ' ';
    for (int lines = 0; *message && lines < SIGNED_LINES;) {
        size_t length = is_in_name(before) ? 0 : length_of_number(message);
        bool is_line = before == ':' && (message[length] == ':' || message[length] == '>');
        if (length > 0 && !is_line) {
            message += length;
            before = ' ';
        } else {
            before = *message++;
            hash = cop_hash_word(hash, (uint8_t)before);
            lines += before == '\n';
        }
    }
    return hash;
}

static void note_error(void *user, const char *message) {
    cop_shrink_trial *trial = user;
    uint64_t signature = cop_error_signature(message);
    for (uint32_t i = 0; i < COP_MIN(trial->signature_count, MOST_SIGNATURES); i++) {
        if (trial->signatures[i] == signature) {
            return;
        }
    }
    trial->signatures[trial->signature_count++ % MOST_SIGNATURES] = signature;
    char record[sizeof "18446744073709551615" + COP_MESSAGE_SIZE];
    size_t used = (size_t)cop_format(record, sizeof record, "%" PRIu64, trial->playback->reader.inputs) + 1;
    cop_utf8_copy(record + used, sizeof record - used, message);
    (void)cop_journal_append(trial->errors, record, used + strlen(record + used) + 1, &(cop_cause){""});
}

static void watch(void *data) {
    cop_shrink_trial *trial = data;
    while (!atomic_load(&trial->is_over)) {
        if (!cop_path_is_file(trial->replay)) {
            _Exit(EXIT_FAILURE);
        }
        cop_clock_sleep_until(cop_clock_now() + COP_NANOSECONDS_PER_SECOND / LOOKS_A_SECOND);
    }
}

bool cop_trial_is_wanted(void) {
    return !COP_IS_WEB && getenv(COP_TRIAL_VARIABLE) != NULL;
}

bool cop_trial_check_flags(const cop_flags *flags, cop_cause *cause) {
    return flags->replay || !cop_trial_is_wanted() ||
           cop_cause_set(cause, "copra shrink has started this game, which has not been given the flags that it added");
}

cop_shrink_trial *cop_trial_begin(cop_core *core, cop_playback *playback, const char *replay, cop_cause *cause) {
    cop_shrink_trial *trial = cop_allocate_zeroed(core, sizeof *trial);
    if (!trial) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    trial->core = core;
    trial->playback = playback;
    trial->replay = replay;
    char errors[COP_PATH_SIZE];
    bool is_named = cop_process_variable(COP_TRIAL_VARIABLE, errors, sizeof errors);
    trial->errors = cop_journal_create(is_named ? errors : "", cause);
    trial->watcher = trial->errors ? cop_worker_create(core, COP_THREAD_PRIORITY_NORMAL, cause) : NULL;
    if (!trial->watcher) {
        cop_trial_end(trial);
        return NULL;
    }
    playback->is_trial = true;
    core->errors.observer = (cop_error_observer){note_error, trial};
    cop_worker_begin(trial->watcher, watch, trial);
    return trial;
}

void cop_trial_end(cop_shrink_trial *trial) {
    if (COP_IS_WEB || !trial) {
        return;
    }
    trial->core->errors.observer = (cop_error_observer){0};
    if (trial->watcher) {
        atomic_store(&trial->is_over, true);
        cop_worker_wait(trial->watcher);
        cop_worker_destroy(trial->watcher);
    }
    cop_journal_close(trial->errors);
    cop_free(trial->core, trial, sizeof *trial);
}
