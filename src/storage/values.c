/* Values by key: the public calls, loading and flushing. */
#include <math.h>
#include <string.h>

#include "storage/storage.h"

/* Reporting may run the game's code, but nothing has been looked up by then. */
static cop_storage *require_values(cop_engine engine, const char *call) {
    cop_storage *storage = cop_storage_require(engine, call);
    if (!storage || storage->loaded) {
        return storage;
    }
    cop_bytes bytes = {0};
    cop_cause cause;
    storage->sharing.stamp = cop_sharing_stamp(storage);
    cop_save_status status =
        cop_storage_fetch(storage, COP_VALUES_FILE, cop_values_parse, &storage->values, &bytes, &cause);
    cop_array_free(storage->core, &bytes);
    storage->loaded = true;
    storage->blind = status == COP_SAVE_FAILED || status == COP_SAVE_NEWER;
    if (cop_storage_is_in_run(storage)) {
        cop_run_values_take_over(storage);
    }
    bool fine = status == COP_SAVE_OK || status == COP_SAVE_MISSING;
    if (!cop_storage_transcribe_try(storage, COP_ASK_LOAD, &storage->loads, fine, &cause)) {
        cop_error(storage->core, call, "%s", cause.text);
    }
    return storage;
}

static cop_storage *require_key(cop_engine engine, const char *key, const char *call) {
    cop_storage *storage = require_values(engine, call);
    if (storage && (!key || key[0] == '\0' || strlen(key) > COP_MAX_KEY)) {
        cop_error(storage->core, call, "the key is null, empty or longer than %d bytes", COP_MAX_KEY);
        return NULL;
    }
    return storage;
}

/* Puts this engine's changes over what is on the disk now, so that it keeps what another has written. */
static bool merge(cop_storage *storage, cop_pairs *merged, cop_cause *cause) {
    const cop_pairs *changed = &storage->changed;
    for (uint32_t i = changed->list.count; i-- > 0;) {
        const cop_stored_pair *mark = changed->list.items[i];
        const cop_stored_pair *ours = cop_pairs_find(&storage->values, mark->key);
        const cop_stored_pair *theirs = cop_pairs_find(merged, mark->key);
        if (ours && theirs && cop_change_yields(mark->datum.bytes, ours->datum, theirs->datum)) {
            storage->sharing.behind = true;
        } else {
            cop_pairs_remove(storage->core, merged, mark->key);
        }
    }
    for (uint32_t i = 0; i < changed->list.count; i++) {
        const char *key = changed->list.items[i]->key;
        const cop_stored_pair *pair = cop_pairs_find(merged, key) ? NULL : cop_pairs_find(&storage->values, key);
        if (pair && !cop_pairs_have_room(merged, pair->key, pair->datum.size)) {
            return cop_cause_set(cause, "with those of another copy of the game, the values are over the limits");
        }
        if (pair && !cop_pairs_put(storage->core, merged, pair->key, pair->datum)) {
            return cop_cause_set(cause, "out of memory");
        }
    }
    return true;
}

static bool write_pairs(cop_storage *storage, const cop_pairs *pairs, cop_cause *cause) {
    cop_bytes json = {0};
    bool written = cop_values_print(storage->core, pairs, &json) || cop_cause_set(cause, "out of memory");
    cop_disk_request request = {COP_DISK_WRITE, COP_VALUES_FILE, json.items, json.count};
    written = written && cop_storage_ask(storage, request, NULL, cause) == COP_OUTCOME_DONE;
    cop_array_free(storage->core, &json);
    return written;
}

bool cop_values_hide(const cop_storage *storage, const char *key, const cop_datum *datum) {
    const cop_stored_pair *hidden = cop_pairs_find(&storage->hidden, key);
    return hidden && *(const uint64_t *)hidden->datum.bytes == cop_fingerprint(datum);
}

/* A value that was only set while catching up has never been in the file, and stays out. */
bool cop_values_copy_all(const cop_storage *storage, cop_core *core, cop_pairs *all) {
    for (uint32_t i = 0; i < storage->values.list.count; i++) {
        const cop_stored_pair *pair = storage->values.list.items[i];
        if (!cop_values_hide(storage, pair->key, NULL) && !cop_pairs_put(core, all, pair->key, pair->datum)) {
            return false;
        }
    }
    return true;
}

static bool write_all(cop_storage *storage, cop_cause *cause) {
    if (storage->hidden.list.count == 0) {
        return write_pairs(storage, &storage->values, cause);
    }
    cop_pairs all = {0};
    bool written = (cop_values_copy_all(storage, storage->core, &all) || cop_cause_set(cause, "out of memory")) &&
                   write_pairs(storage, &all, cause);
    cop_pairs_free(storage->core, &all);
    return written;
}

bool cop_values_write(cop_storage *storage, cop_cause *cause) {
    cause->text[0] = '\0';
    if (storage->changed.list.count == 0 || !cop_storage_lock(storage, cause)) {
        return storage->changed.list.count == 0;
    }
    storage->sharing.behind |= cop_sharing_stamp(storage) != storage->sharing.stamp;
    cop_pairs on_disk = {0};
    cop_bytes bytes = {0};
    cop_save_status status = cop_storage_fetch(storage, COP_VALUES_FILE, cop_values_parse, &on_disk, &bytes, cause);
    bool written = false;
    if (status == COP_SAVE_OK && storage->blind) {
        cop_cause_set(cause, "%s could not be read when the game started, so it is left as it is; restart the game",
                      COP_VALUES_FILE);
    } else if (status == COP_SAVE_OK) {
        written = merge(storage, &on_disk, cause) && write_pairs(storage, &on_disk, cause);
    } else if (status == COP_SAVE_MISSING || status == COP_SAVE_DAMAGED) {
        storage->blind = false;
        storage->autosave.needs_all = storage->partial;
        written = !storage->partial && write_all(storage, cause);
    }
    storage->sharing.stamp = cop_sharing_stamp(storage);
    cop_storage_unlock(storage);
    cop_pairs_free(storage->core, &on_disk);
    cop_array_free(storage->core, &bytes);
    if (written) {
        cop_pairs_free(storage->core, &storage->changed);
    }
    if (written && cop_storage_is_in_run(storage)) {
        cop_run_values_note_write(storage);
    }
    return written;
}

bool cop_values_flush(cop_storage *storage, cop_cause *cause) {
    cop_autosave *autosave = &storage->autosave;
    bool written = true;
    cause->text[0] = '\0';
    if (storage->flush_due) {
        storage->flush_due = false;
        cop_autosave_settle(storage);
        written = cop_values_write(storage, cause);
        /* An autosave's failure is out of date now. Its other news, that a damaged file was set aside, is reported here
         * because there may be no more frames. */
        if (!autosave->failing && cause->text[0] == '\0') {
            *cause = autosave->news;
        }
        autosave->news.text[0] = '\0';
        autosave->failing = !written;
    }
    written = cop_storage_transcribe_try(storage, COP_ASK_FLUSH, &storage->flushes, written, cause);
    storage->core->saving_failed |= !written;
    return written;
}

bool cop_storage_flush(cop_engine engine) {
    cop_storage *storage = cop_storage_require(engine, __func__);
    if (!storage) {
        return false;
    }
    cop_cause cause;
    storage->flush_due = true;
    bool written = cop_values_flush(storage, &cause);
    if (cause.text[0] != '\0') {
        cop_error(storage->core, __func__, "%s", cause.text);
    }
    return written;
}

bool cop_values_mark_changed(cop_storage *storage, const char *key) {
    storage->flush_due = true;
    const cop_stored_pair *mark = cop_pairs_find(&storage->changed, key);
    const cop_change *before = mark ? mark->datum.bytes : NULL;
    if (before && before->writes == storage->autosave.writes) {
        return true;
    }
    cop_digest base = cop_base_of(storage, key);
    cop_change change = {storage->autosave.writes, before ? before->base : base, base, before ? before->hidden : 0};
    const cop_stored_pair *hidden = cop_pairs_find(&storage->hidden, key);
    if (hidden) {
        change.hidden = *(const uint64_t *)hidden->datum.bytes;
    }
    if (!cop_pairs_put(storage->core, &storage->changed, key, (cop_datum){COP_STORED_BYTES, &change, sizeof change})) {
        return false;
    }
    cop_pairs_remove(storage->core, &storage->hidden, key);
    return true;
}

/* Before the key is given `datum`, or with null is removed. Returns false if memory ran out. */
static bool begin_change(cop_storage *storage, const char *key, const cop_datum *datum) {
    if (!cop_values_mark_changed(storage, key)) {
        return false;
    }
    if (cop_storage_is_in_run(storage)) {
        cop_run_values_note_change(storage, key, datum);
    }
    return true;
}

/* The game has set the key or removed it. */
static void finish_change(cop_storage *storage, const char *key, cop_stored_type type) {
    cop_shown_change(storage, key, type);
    cop_base_renew(storage, key);
    cop_sharing_release(storage, key);
}

/* `fault` is what is wrong with the datum, or null. */
static bool set(cop_engine engine, const char *key, cop_datum datum, const char *fault, const char *call) {
    cop_storage *storage = require_key(engine, key, call);
    if (!storage || fault) {
        return storage && cop_error(storage->core, call, "%s", fault);
    }
    cop_cause unused;
    unused.text[0] = '\0';
    bool has_room = cop_pairs_have_room(&storage->values, key, datum.size);
    if (!cop_storage_transcribe_try(storage, COP_ASK_ROOM, &storage->sets, has_room, &unused) || !has_room) {
        return cop_error(storage->core, call, "there may be %d keys and %d MB in all; keep large data in a save",
                         COP_MAX_PAIRS, COP_MAX_PAIR_BYTES >> 20);
    }
    const cop_stored_pair *old = cop_pairs_find(&storage->values, key);
    bool same = old && cop_datums_match(old->datum, datum);
    char name[COP_MAX_KEY + 1]; /* `key` may lie in the pair that is replaced. */
    memcpy(name, key, strlen(key) + 1);
    bool changes_file = !same || cop_pairs_find(&storage->hidden, name);
    if ((changes_file && !begin_change(storage, name, &datum)) ||
        (!same && !cop_pairs_put(storage->core, &storage->values, name, datum))) {
        return cop_error_memory(storage->core, call);
    }
    finish_change(storage, name, datum.type);
    return true;
}

bool cop_storage_set_int(cop_engine engine, const char *key, int64_t value) {
    return set(engine, key, (cop_datum){COP_STORED_INT, &value, sizeof value}, NULL, __func__);
}

bool cop_storage_set_number(cop_engine engine, const char *key, double value) {
    const char *fault = isfinite(value) ? NULL : "the number is not finite";
    return set(engine, key, (cop_datum){COP_STORED_NUMBER, &value, sizeof value}, fault, __func__);
}

bool cop_storage_set_bool(cop_engine engine, const char *key, bool value) {
    return set(engine, key, (cop_datum){COP_STORED_BOOL, &value, sizeof value}, NULL, __func__);
}

bool cop_storage_set_text(cop_engine engine, const char *key, const char *text) {
    const char *fault = text ? NULL : "the text is null; use cop_storage_remove to remove a key";
    return set(engine, key, (cop_datum){COP_STORED_TEXT, text, text ? strlen(text) : 0}, fault, __func__);
}

bool cop_storage_set_bytes(cop_engine engine, const char *key, const void *bytes, size_t size) {
    const char *fault = bytes || size == 0 ? NULL : "the bytes are null";
    return set(engine, key, (cop_datum){COP_STORED_BYTES, bytes, size}, fault, __func__);
}

/* Null if the key is not there, or holds what cannot be read as the fallback's type. Only a number's has bytes. */
static const cop_datum *get(cop_engine engine, const char *key, cop_datum fallback, const char *call) {
    cop_stored_type type = fallback.type;
    static const char *const names[] = {"nothing", "an integer", "a number", "true or false", "text", "bytes"};
    cop_storage *storage = require_key(engine, key, call);
    cop_stored_type held = storage ? cop_shown_type(storage, key) : COP_STORED_NOTHING;
    if (held == COP_STORED_NOTHING) {
        if (storage && fallback.bytes) {
            cop_base_fall_back(storage, key, fallback);
        }
        return NULL;
    }
    if (held != type && !(held == COP_STORED_INT && type == COP_STORED_NUMBER)) {
        cop_error(storage->core, call, "\"%s\" holds %s, and not %s; ask cop_storage_type_of first", key, names[held],
                  names[type]);
        return NULL;
    }
    cop_stored_pair *pair = cop_shown_value(storage, key);
    if (!pair || pair->datum.type != held) {
        return NULL;
    }
    pair->lent |= held == COP_STORED_TEXT || held == COP_STORED_BYTES;
    cop_base_renew(storage, key);
    return &pair->datum;
}

int64_t cop_storage_int(cop_engine engine, const char *key, int64_t fallback) {
    const cop_datum *datum = get(engine, key, (cop_datum){COP_STORED_INT, &fallback, sizeof fallback}, __func__);
    return datum ? *(const int64_t *)datum->bytes : fallback;
}

double cop_storage_number(cop_engine engine, const char *key, double fallback) {
    const cop_datum *datum = get(engine, key, (cop_datum){COP_STORED_NUMBER, &fallback, sizeof fallback}, __func__);
    if (datum && datum->type == COP_STORED_INT) {
        return (double)*(const int64_t *)datum->bytes;
    }
    return datum ? *(const double *)datum->bytes : fallback;
}

bool cop_storage_bool(cop_engine engine, const char *key, bool fallback) {
    const cop_datum *datum = get(engine, key, (cop_datum){COP_STORED_BOOL}, __func__);
    return datum ? *(const bool *)datum->bytes : fallback;
}

const char *cop_storage_text(cop_engine engine, const char *key, const char *fallback) {
    const cop_datum *datum = get(engine, key, (cop_datum){COP_STORED_TEXT}, __func__);
    return datum ? datum->bytes : fallback;
}

const void *cop_storage_bytes(cop_engine engine, const char *key, size_t *size) {
    const cop_datum *datum = get(engine, key, (cop_datum){COP_STORED_BYTES}, __func__);
    if (size) {
        *size = datum ? datum->size : 0;
    }
    return datum ? datum->bytes : NULL;
}

cop_stored_type cop_storage_type_of(cop_engine engine, const char *key) {
    cop_storage *storage = require_key(engine, key, __func__);
    return storage ? cop_shown_type(storage, key) : COP_STORED_NOTHING;
}

static bool remove_key(cop_storage *storage, const char *key, const char *call) {
    bool changes_file = cop_pairs_find(&storage->values, key) || cop_pairs_find(&storage->hidden, key);
    if (changes_file && !begin_change(storage, key, NULL)) {
        return cop_error_memory(storage->core, call);
    }
    char name[COP_MAX_KEY + 1]; /* `key` may lie in what is removed. */
    memcpy(name, key, strlen(key) + 1);
    cop_pairs_remove(storage->core, &storage->values, name);
    finish_change(storage, name, COP_STORED_NOTHING);
    return true;
}

bool cop_storage_remove(cop_engine engine, const char *key) {
    cop_storage *storage = require_key(engine, key, __func__);
    return storage && remove_key(storage, key, __func__);
}

bool cop_storage_clear(cop_engine engine) {
    cop_storage *storage = require_values(engine, __func__);
    if (!storage) {
        return false;
    }
    for (uint32_t i = 0; i < storage->values.list.count; i++) {
        if (!begin_change(storage, storage->values.list.items[i]->key, NULL)) {
            return cop_error_memory(storage->core, __func__);
        }
    }
    for (uint32_t i = storage->hidden.list.count; i-- > 0;) {
        char key[COP_MAX_KEY + 1]; /* The change takes it out of the hidden ones. */
        memcpy(key, storage->hidden.list.items[i]->key, strlen(storage->hidden.list.items[i]->key) + 1);
        if (!begin_change(storage, key, NULL)) {
            return cop_error_memory(storage->core, __func__);
        }
    }
    cop_pairs_free(storage->core, &storage->values);
    cop_pairs_free(storage->core, &storage->bases);
    cop_sharing_release(storage, NULL);
    cop_shown_clear(storage);
    return true;
}

size_t cop_storage_count(cop_engine engine) {
    cop_storage *storage = require_values(engine, __func__);
    return storage ? cop_shown_count(storage) : 0;
}

const char *cop_storage_key(cop_engine engine, size_t index) {
    cop_storage *storage = require_values(engine, __func__);
    const cop_pairs *keys = storage ? cop_shown_keys(storage) : NULL;
    if (!keys || index >= keys->list.count) {
        return NULL;
    }
    keys->list.items[index]->lent = true;
    return keys->list.items[index]->key;
}
