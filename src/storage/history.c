/* Its files are PREFIX-names, PREFIX-HASH for each that is kept, and PREFIX-log-N for each process. */
#include "storage/history.h"

#include <inttypes.h>
#include <string.h>

#include "base/format.h"
#include "base/hash.h"
#include "storage/names.h"
#include "storage/storage.h"

/* An entry of a log is a byte for its kind, its number, and its name with a terminator. */
enum { ENTRY_NAME_AT = 1 + sizeof(uint64_t), ENTRY_ROOM = ENTRY_NAME_AT + COP_FILE_NAME_SIZE };
_Static_assert((int)COP_MAX_KEY < (int)COP_FILE_NAME_SIZE, "an entry has room for a key");

typedef struct path {
    char text[COP_PATH_SIZE + 32];
} path;

static path names_path(const cop_history *self) {
    path result;
    cop_format(result.text, sizeof result.text, "%s-names", self->prefix);
    return result;
}

/* A save's own name can be too long to go after a path on Windows. */
static path kept_path(const cop_history *self, const char *file) {
    path result;
    cop_format(result.text, sizeof result.text, "%s-%016" PRIx64, self->prefix, cop_hash_string(file));
    return result;
}

static path log_path(const cop_history *self, uint32_t number) {
    path result;
    cop_format(result.text, sizeof result.text, "%s-log-%" PRIu32, self->prefix, number);
    return result;
}

/* The file appears whole, or not at all. Nothing waits for the disk. */
static bool put_file(path to, const void *bytes, size_t size, cop_cause *cause) {
    char unfinished[sizeof to.text + sizeof ".unfinished"];
    cop_format(unfinished, sizeof unfinished, "%s.unfinished", to.text);
    cop_journal *file = cop_journal_create(unfinished, cause);
    if (!file) {
        return false;
    }
    bool done = size == 0 || cop_journal_append(file, bytes, size, cause);
    cop_journal_close(file);
    done = done && cop_durable_rename(unfinished, to.text, cause);
    if (!done) {
        cop_durable_remove(unfinished, &(cop_cause){""});
    }
    return done;
}

/* The text from `at` to its terminator, or null if the bytes end first. */
static const char *text_at(const cop_bytes *bytes, size_t at) {
    return at < bytes->count && memchr(bytes->items + at, 0, bytes->count - at) ? (const char *)bytes->items + at
                                                                                : NULL;
}

static bool take_names(cop_history *self, const cop_bytes *names) {
    size_t at = 0;
    for (const char *name = text_at(names, at); name; name = text_at(names, at)) {
        if (!cop_pairs_put(self->core, &self->names, name, (cop_datum){0})) {
            return false;
        }
        at += strlen(name) + 1;
    }
    return true;
}

bool cop_history_open(cop_history *self, cop_core *core, const char *run_folder, uint64_t identity) {
    *self = (cop_history){core};
    cop_format(self->prefix, sizeof self->prefix, "%s/saves-%016" PRIx64, run_folder, identity);
    path from = names_path(self);
    cop_bytes names = {0};
    self->has_names = cop_durable_exists(from.text);
    bool opened =
        !self->has_names ||
        (cop_durable_read(core, from.text, &names, &(cop_cause){""}) == COP_OUTCOME_DONE && take_names(self, &names));
    cop_array_free(core, &names);
    return opened;
}

static void close_log(cop_history *self) {
    if (self->log) {
        cop_journal_close(self->log);
    }
    self->log = NULL;
}

void cop_history_close(cop_history *self) {
    close_log(self);
    cop_pairs_free(self->core, &self->names);
}

bool cop_history_keep_names(cop_history *self, const cop_bytes *names, cop_cause *cause) {
    cop_pairs_free(self->core, &self->names);
    self->has_names = (take_names(self, names) || cop_cause_set(cause, "out of memory")) &&
                      put_file(names_path(self), names->items, names->count, cause);
    return self->has_names;
}

bool cop_history_drop_name(cop_history *self, const char *file, cop_cause *cause) {
    cop_bytes others = {0};
    bool done = true;
    for (uint32_t i = 0; done && i < self->names.list.count; i++) {
        const char *name = self->names.list.items[i]->key;
        done = strcmp(name, file) == 0 || cop_names_append(self->core, &others, name) ||
               cop_cause_set(cause, "out of memory");
    }
    done = done && put_file(names_path(self), others.items, others.count, cause);
    if (done) {
        cop_pairs_remove(self->core, &self->names, file);
    }
    cop_array_free(self->core, &others);
    return done;
}

bool cop_history_keep(cop_history *self, const char *file, const cop_bytes *bytes, cop_cause *cause) {
    return put_file(kept_path(self, file), bytes->items, bytes->count, cause);
}

bool cop_history_knows(const cop_history *self, const char *file) {
    path kept = kept_path(self, file);
    return self->has_names && (!cop_pairs_find(&self->names, file) || cop_durable_exists(kept.text));
}

cop_outcome cop_history_read(const cop_history *self, const char *file, cop_bytes *bytes, cop_cause *cause) {
    path kept = kept_path(self, file);
    return cop_pairs_find(&self->names, file) ? cop_durable_read(self->core, kept.text, bytes, cause)
                                              : COP_OUTCOME_MISSING;
}

static bool begin_log(cop_history *self, cop_cause *cause) {
    /* One that could take no entry is tried again, or a full disk would fill with empty ones. */
    path next = log_path(self, self->logs);
    while (!self->log_is_empty && cop_durable_exists(next.text)) {
        next = log_path(self, ++self->logs);
    }
    self->log_is_empty = true;
    self->log = cop_journal_create(next.text, cause);
    return self->log != NULL;
}

bool cop_history_note(cop_history *self, cop_log_entry entry, cop_cause *cause) {
    uint8_t bytes[ENTRY_ROOM] = {(uint8_t)entry.kind};
    size_t size = ENTRY_NAME_AT + strlen(entry.name) + 1;
    memcpy(bytes + 1, &entry.number, sizeof entry.number);
    memcpy(bytes + ENTRY_NAME_AT, entry.name, size - ENTRY_NAME_AT);
    if ((self->log || begin_log(self, cause)) && cop_journal_append(self->log, bytes, size, cause)) {
        self->log_is_empty = false;
        return true;
    }
    /* Nothing may follow a part of an entry. */
    close_log(self);
    return false;
}

static bool visit_log(const cop_bytes *log, bool (*visit)(void *user, const cop_log_entry *entry), void *user) {
    size_t at = 0;
    for (const char *name = text_at(log, ENTRY_NAME_AT); name; name = text_at(log, at + ENTRY_NAME_AT)) {
        cop_log_entry entry = {(cop_log_kind)log->items[at], name};
        memcpy(&entry.number, log->items + at + 1, sizeof entry.number);
        if (!visit(user, &entry)) {
            return false;
        }
        at += ENTRY_NAME_AT + strlen(name) + 1;
    }
    return true;
}

bool cop_history_visit(const cop_history *self, bool (*visit)(void *user, const cop_log_entry *entry), void *user) {
    cop_bytes log = {0};
    bool good = true;
    path next = log_path(self, 0);
    for (uint32_t number = 1; good && cop_durable_exists(next.text); number++) {
        log.count = 0;
        good = cop_durable_read(self->core, next.text, &log, &(cop_cause){""}) == COP_OUTCOME_DONE &&
               visit_log(&log, visit, user);
        next = log_path(self, number);
    }
    cop_array_free(self->core, &log);
    return good;
}
