/* A file is kept when the run first reads or changes it, so a save that the game leaves alone is never copied. */
#include "storage/run_disk.h"

#include <string.h>

#include "base/format.h"
#include "storage/names.h"
#include "storage/storage.h"

enum { UNKNOWN_STAMP = 0 };

static void ask_real(const cop_run_disk *self, const cop_disk_request *request, cop_disk_answer *answer) {
    self->real.verbs[request->verb](self->real.self, request, answer);
}

static uint64_t stamp(void *user, const char *file) {
    const cop_run_disk *self = user;
    return self->real.stamp(self->real.self, file);
}

static bool starve(cop_disk_answer *answer) {
    answer->outcome = COP_OUTCOME_FAILED;
    return cop_cause_set(&answer->cause, "out of memory");
}

static bool fail_to_keep(cop_cause *cause) {
    cop_cause reason = *cause;
    return cop_cause_set(cause, "what it replaces cannot be kept for running the game again: %s", reason.text);
}

void cop_run_disk_read_real(cop_run_disk *self, const char *file, cop_disk_answer *answer) {
    ask_real(self, &(cop_disk_request){COP_DISK_READ, file}, answer);
}

void cop_run_disk_read_first(cop_run_disk *self, const char *file, cop_disk_answer *answer) {
    if (cop_history_knows(&self->history, file)) {
        answer->outcome = cop_history_read(&self->history, file, &answer->bytes, &answer->cause);
    } else {
        cop_run_disk_read_real(self, file, answer);
    }
}

static bool keep_names(cop_run_disk *self, cop_cause *cause) {
    if (self->history.has_names) {
        return true;
    }
    cop_disk_answer names = {0};
    ask_real(self, &(cop_disk_request){COP_DISK_LIST, ""}, &names);
    *cause = names.cause;
    bool kept = names.outcome == COP_OUTCOME_DONE && cop_history_keep_names(&self->history, &names.bytes, cause);
    cop_array_free(self->core, &names.bytes);
    return kept;
}

static bool keep_answer(cop_run_disk *self, const char *file, const cop_disk_answer *read, cop_cause *cause) {
    *cause = read->cause;
    switch (read->outcome) {
    case COP_OUTCOME_DONE: return cop_history_keep(&self->history, file, &read->bytes, cause);
    case COP_OUTCOME_MISSING: return cop_history_drop_name(&self->history, file, cause);
    default: return false;
    }
}

bool cop_run_disk_keep(cop_run_disk *self, const char *file, cop_cause *cause) {
    cop_cause failure = {""};
    bool kept = keep_names(self, &failure);
    if (kept && !cop_history_knows(&self->history, file)) {
        cop_disk_answer read = {0};
        cop_run_disk_read_real(self, file, &read);
        kept = keep_answer(self, file, &read, &failure);
        cop_array_free(self->core, &read.bytes);
    }
    if (!kept) {
        *cause = failure;
    }
    return kept || fail_to_keep(cause);
}

/* Whether the game has a version of its own, which is in memory or else is the first. */
static bool has_own(cop_run_disk *self, const char *file) {
    if (self->catching_up || (self->hides_values && strcmp(file, COP_VALUES_FILE) == 0)) {
        return true;
    }
    const cop_stored_pair *hidden = cop_pairs_find(&self->hidden, file);
    if (hidden) {
        return !self->revealing && *(const uint64_t *)hidden->datum.bytes == stamp(self, file);
    }
    return cop_pairs_find(&self->own, file) != NULL;
}

static void read_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    cop_run_disk *self = user;
    if (!has_own(self, request->file)) {
        cop_cause unused; /* The file can be read all the same. A write will tell. */
        bool keeps = !self->core->read_only && keep_names(self, &unused);
        ask_real(self, request, answer);
        if (keeps && !cop_history_knows(&self->history, request->file)) {
            (void)keep_answer(self, request->file, answer, &unused);
        }
        return;
    }
    const cop_stored_pair *own = cop_pairs_find(&self->own, request->file);
    if (!own) {
        cop_run_disk_read_first(self, request->file, answer);
    } else if (own->datum.type == COP_STORED_NOTHING) {
        answer->outcome = COP_OUTCOME_MISSING;
    } else {
        cop_disk_answer_with(self->core, answer, own->datum.bytes, own->datum.size);
    }
}

static bool list_name(const cop_run_disk *self, const char *file, cop_disk_answer *answer) {
    return cop_disk_answer_with(self->core, answer, file, strlen(file) + 1);
}

/* Until the history has the first names, the run has changed nothing, and they are the real ones. */
static void list_real_files(cop_run_disk *self, cop_disk_answer *answer) {
    cop_disk_answer real = {0};
    ask_real(self, &(cop_disk_request){COP_DISK_LIST, ""}, &real);
    answer->outcome = real.outcome;
    answer->cause = real.cause;
    for (size_t at = 0; answer->outcome == COP_OUTCOME_DONE && at < real.bytes.count;) {
        const char *file = (const char *)real.bytes.items + at;
        if (!has_own(self, file) || (!self->history.has_names && !cop_pairs_find(&self->own, file))) {
            list_name(self, file, answer);
        }
        at += strlen(file) + 1;
    }
    cop_array_free(self->core, &real.bytes);
}

static void list_files(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)request;
    cop_run_disk *self = user;
    if (!self->core->read_only) {
        (void)keep_names(self, &(cop_cause){""});
    }
    if (!self->catching_up || !self->history.has_names) {
        list_real_files(self, answer);
    }
    const cop_pairs *first = &self->history.names;
    for (uint32_t i = 0; self->history.has_names && i < first->list.count; i++) {
        const char *file = first->list.items[i]->key;
        if (!cop_pairs_find(&self->own, file) && has_own(self, file)) {
            list_name(self, file, answer);
        }
    }
    for (uint32_t i = 0; i < self->own.list.count; i++) {
        const cop_stored_pair *own = self->own.list.items[i];
        if (own->datum.type != COP_STORED_NOTHING && has_own(self, own->key)) {
            list_name(self, own->key, answer);
        }
    }
}

static void lock_or_unlock(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    const cop_run_disk *self = user;
    if (!self->core->read_only) {
        ask_real(self, request, answer);
    }
}

static bool put_own(cop_run_disk *self, const char *file, cop_datum datum, cop_disk_answer *answer) {
    return cop_pairs_put(self->core, &self->own, file, datum) || starve(answer);
}

/* The log has the stamp that the change leaves, so that a later process can tell another copy's change from this. */
static void change_real_file(cop_run_disk *self, const cop_disk_request *request, cop_disk_answer *answer) {
    const char *file = request->file;
    cop_history *history = &self->history;
    if (!cop_run_disk_keep(self, file, &answer->cause) ||
        !(cop_history_note(history, (cop_log_entry){COP_LOG_FILE_CHANGING, file}, &answer->cause) ||
          fail_to_keep(&answer->cause))) {
        answer->outcome = COP_OUTCOME_FAILED;
        return;
    }
    ask_real(self, request, answer);
    (void)cop_history_note(history, (cop_log_entry){COP_LOG_FILE_CHANGED, file, stamp(self, file)}, &(cop_cause){""});
    if (answer->outcome != COP_OUTCOME_FAILED) {
        cop_pairs_remove(self->core, &self->own, file);
        cop_pairs_remove(self->core, &self->hidden, file);
    }
}

static void write_or_remove(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    cop_run_disk *self = user;
    if (self->core->read_only) {
        cop_stored_type type = request->verb == COP_DISK_WRITE ? COP_STORED_BYTES : COP_STORED_NOTHING;
        put_own(self, request->file, (cop_datum){type, request->bytes, request->size}, answer);
    } else {
        change_real_file(self, request, answer);
    }
}

static void set_aside(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    cop_run_disk *self = user;
    if (!self->core->read_only && !has_own(self, request->file)) {
        change_real_file(self, request, answer);
        return;
    }
    /* The game is told of the name that the real file was given. */
    char name[COP_FILE_NAME_SIZE];
    int number = 0;
    do {
        cop_format(name, sizeof name, "%s.damaged-%d", request->file, ++number);
    } while (cop_pairs_find(&self->history.names, name));
    if (put_own(self, request->file, (cop_datum){COP_STORED_NOTHING}, answer)) {
        list_name(self, name, answer);
    }
}

static bool hide(cop_run_disk *self, const char *file, uint64_t real_stamp) {
    cop_datum datum = {COP_STORED_BYTES, &real_stamp, sizeof real_stamp};
    return strcmp(file, COP_VALUES_FILE) == 0 || cop_pairs_put(self->core, &self->hidden, file, datum);
}

/* If the process died in the middle of a change, whatever is there now counts as its work. */
static bool hide_changed_file(void *user, const cop_log_entry *entry) {
    if (entry->kind == COP_LOG_FILE_CHANGING) {
        return hide(user, entry->name, UNKNOWN_STAMP);
    }
    return entry->kind != COP_LOG_FILE_CHANGED || hide(user, entry->name, entry->number);
}

bool cop_run_disk_take_over(cop_run_disk *self) {
    self->catching_up = false;
    self->values_are_own = true;
    self->hides_values = cop_history_knows(&self->history, COP_VALUES_FILE);
    cop_pairs_remove(self->core, &self->own, COP_VALUES_FILE);
    if (self->own.list.count > 0) {
        /* An untitled game's folder is made now, before any stamp is taken in it. */
        (void)keep_names(self, &(cop_cause){""});
    }
    bool whole = true;
    for (uint32_t i = 0; i < self->own.list.count; i++) {
        whole &= hide(self, self->own.list.items[i]->key, UNKNOWN_STAMP);
    }
    whole &= cop_history_visit(&self->history, hide_changed_file, self);
    for (uint32_t i = 0; i < self->hidden.list.count; i++) {
        const cop_stored_pair *hidden = self->hidden.list.items[i];
        uint64_t *real_stamp = (uint64_t *)hidden->datum.bytes;
        *real_stamp = *real_stamp == UNKNOWN_STAMP ? stamp(self, hidden->key) : *real_stamp;
    }
    return whole;
}

static void destroy(void *user) {
    cop_run_disk *self = user;
    if (self->real.destroy) {
        self->real.destroy(self->real.self);
    }
    cop_history_close(&self->history);
    cop_pairs_free(self->core, &self->own);
    cop_pairs_free(self->core, &self->hidden);
    cop_free(self->core, self, sizeof *self);
}

cop_run_disk *cop_run_disk_wrap(cop_core *core, cop_disk *disk, const char *run_folder, uint64_t identity) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {read_file,       list_files, lock_or_unlock, write_or_remove,
                                                      write_or_remove, set_aside,  lock_or_unlock};
    cop_run_disk *self = cop_allocate_zeroed(core, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->core = core;
    if (!cop_history_open(&self->history, core, run_folder, identity)) {
        destroy(self);
        return NULL;
    }
    self->real = *disk;
    self->catching_up = core->read_only;
    *disk = (cop_disk){verbs, destroy, self, stamp};
    return self;
}
