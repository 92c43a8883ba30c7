/* The run's log has a fingerprint of each value that the game has set. That tells its own values from another copy's,
 * and shows which were lost in a crash. */
#include "storage/storage.h"

/* A key whose value in the real file is not the game's. */
typedef struct difference {
    uint64_t real, own;  /* Fingerprints. */
    bool is_from_run;    /* The real value is the first, or one that the game has set. */
    uint64_t lost_after; /* If the last value to be set was `own`: one more than the writes before that. */
} difference;

typedef struct comparison {
    cop_storage *storage;
    cop_pairs first, real;
    cop_pairs differences;
    uint64_t writes;
} comparison;

static uint64_t fingerprint_in(const cop_pairs *pairs, const char *key) {
    const cop_stored_pair *pair = cop_pairs_find(pairs, key);
    return cop_fingerprint(pair ? &pair->datum : NULL);
}

/* A file that cannot be used has no values. */
static void load(cop_storage *storage, void (*read)(cop_run_disk *, const char *, cop_disk_answer *),
                 cop_pairs *pairs) {
    cop_disk_answer answer = {0};
    read(storage->run, COP_VALUES_FILE, &answer);
    if (answer.outcome == COP_OUTCOME_DONE && cop_disk_answer_with(storage->core, &answer, "", 1)) {
        cop_file file = {COP_VALUES_FILE, answer.bytes.items, answer.bytes.count - 1};
        cop_values_parse(storage->core, &file, pairs, &answer.cause);
    }
    cop_array_free(storage->core, &answer.bytes);
}

static bool compare_keys(comparison *self, const cop_pairs *keys) {
    for (uint32_t i = 0; i < keys->list.count; i++) {
        const char *key = keys->list.items[i]->key;
        difference found = {fingerprint_in(&self->real, key), fingerprint_in(&self->storage->values, key)};
        found.is_from_run = found.real == fingerprint_in(&self->first, key);
        cop_datum datum = {COP_STORED_BYTES, &found, sizeof found};
        if (found.real != found.own && !cop_pairs_put(self->storage->core, &self->differences, key, datum)) {
            return false;
        }
    }
    return true;
}

static bool weigh_entry(void *user, const cop_log_entry *entry) {
    comparison *self = user;
    self->writes += entry->kind == COP_LOG_VALUES_WRITTEN;
    const cop_stored_pair *pair =
        entry->kind == COP_LOG_VALUE_SET ? cop_pairs_find(&self->differences, entry->name) : NULL;
    if (pair) {
        difference *found = (difference *)pair->datum.bytes;
        found->is_from_run |= entry->number == found->real;
        found->lost_after = entry->number == found->own ? self->writes + 1 : 0;
    }
    return true;
}

/* Another copy's value is left for the game to be told of, as ever. */
static bool settle_difference(const comparison *self, const char *key, const difference *found) {
    cop_storage *storage = self->storage;
    cop_datum real = {COP_STORED_BYTES, &found->real, sizeof found->real};
    if (found->is_from_run && !cop_pairs_put(storage->core, &storage->hidden, key, real)) {
        return false;
    }
    if (!found->is_from_run || found->lost_after != self->writes + 1) {
        return true;
    }
    /* The player's game did set this value, and crashed before it was written. */
    storage->run->values_unwritten = true;
    return cop_values_mark_changed(storage, key);
}

void cop_run_values_take_over(cop_storage *storage) {
    cop_core *core = storage->core;
    cop_run_disk *run = storage->run;
    if (core->read_only || !storage->loaded || !run->values_are_own) {
        return;
    }
    run->values_are_own = run->hides_values = false;
    cop_pairs_remove(core, &run->own, COP_VALUES_FILE);
    (void)cop_run_disk_keep(run, COP_VALUES_FILE, &(cop_cause){""});
    cop_pairs_free(core, &storage->changed);
    storage->sharing.behind = true;
    comparison self = {storage};
    load(storage, cop_run_disk_read_first, &self.first);
    load(storage, cop_run_disk_read_real, &self.real);
    bool whole = compare_keys(&self, &self.real) && compare_keys(&self, &storage->values) &&
                 cop_history_visit(&run->history, weigh_entry, &self);
    for (uint32_t i = 0; whole && i < self.differences.list.count; i++) {
        const cop_stored_pair *pair = self.differences.list.items[i];
        whole = settle_difference(&self, pair->key, pair->datum.bytes);
    }
    core->starved |= !whole;
    cop_pairs_free(core, &self.first);
    cop_pairs_free(core, &self.real);
    cop_pairs_free(core, &self.differences);
}

/* Without its entry, a later process takes the value for another copy's. That loses nothing. */
static void note(const cop_storage *storage, cop_log_entry entry) {
    storage->run->values_unwritten = entry.kind == COP_LOG_VALUE_SET;
    (void)cop_history_note(&storage->run->history, entry, &(cop_cause){""});
}

void cop_run_values_note_change(cop_storage *storage, const char *key, const cop_datum *datum) {
    if (!storage->core->read_only) {
        note(storage, (cop_log_entry){COP_LOG_VALUE_SET, key, cop_fingerprint(datum)});
    }
}

void cop_run_values_note_write(cop_storage *storage) {
    if (!storage->core->read_only && storage->run->values_unwritten && storage->changed.list.count == 0) {
        note(storage, (cop_log_entry){COP_LOG_VALUES_WRITTEN, ""});
    }
}
