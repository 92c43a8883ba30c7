/* The platform side reads the file when its stamp changes, and the game side takes the differences in before a frame's
 * first event. A key that this game has changed is left until it has been written. */
#include <string.h>

#include "platform/web/page.h"
#include "storage/storage.h"

/* A stamp costs a call to the system, but for in a browser. */
#define LOOK_INTERVAL (COP_IS_WEB ? 0 : COP_TICKS_PER_SECOND / 10)
/* The copy that the player has just left writes within about a second. */
#define ALERT_TIME (3 * COP_TICKS_PER_SECOND)

uint64_t cop_sharing_stamp(const cop_storage *storage) {
    return storage->disk.stamp ? storage->disk.stamp(storage->disk.self, COP_VALUES_FILE) : 0;
}

static size_t size_of(const cop_stored_pair *pair) {
    return sizeof *pair + strlen(pair->key) + pair->datum.size;
}

static bool is_news(const cop_storage *storage, const char *key) {
    const cop_stored_pair *ours = cop_pairs_find(&storage->values, key);
    const cop_stored_pair *theirs = cop_pairs_find(&storage->sharing.incoming, key);
    bool differs = ours && theirs ? !cop_datums_match(ours->datum, theirs->datum) : ours != theirs;
    /* Two copies that run for days must not fill the memory with old values. */
    bool can_go = !ours || !ours->lent || storage->sharing.retired_bytes < COP_MAX_PAIR_BYTES;
    return differs && can_go && !cop_pairs_find(&storage->changed, key) &&
           !cop_values_hide(storage, key, theirs ? &theirs->datum : NULL);
}

static bool has_news(const cop_storage *storage, const cop_pairs *keys) {
    for (uint32_t i = 0; i < keys->list.count; i++) {
        if (is_news(storage, keys->list.items[i]->key)) {
            return true;
        }
    }
    return false;
}

/* A file that has gone, or cannot be used, takes no value away. The next write deals with it. */
static bool read_incoming(cop_storage *storage) {
    cop_bytes bytes = {0};
    cop_cause cause;
    cop_outcome outcome = cop_storage_ask(storage, (cop_disk_request){COP_DISK_READ, COP_VALUES_FILE}, &bytes, &cause);
    cop_save_status status = outcome == COP_OUTCOME_MISSING ? COP_SAVE_MISSING : COP_SAVE_FAILED;
    if (outcome == COP_OUTCOME_DONE) {
        cop_file file = {COP_VALUES_FILE, bytes.items, bytes.count};
        status = cop_values_parse(storage->core, &file, &storage->sharing.incoming, &cause);
    }
    cop_array_free(storage->core, &bytes);
    storage->sharing.behind = status == COP_SAVE_FAILED;
    return status == COP_SAVE_OK;
}

/* A disk can be slow, or far away. So a window that is being played looks only when the player has come back to it. */
static bool is_alert(cop_storage *storage, const cop_frame_input *input) {
    cop_sharing *self = &storage->sharing;
    if (COP_IS_WEB || !storage->core->live) {
        return true;
    }
    self->alert_left = COP_MAX(self->alert_left - input->step, 0);
    for (uint32_t i = 0; i < input->signals.list.count; i++) {
        const cop_signal *signal = &input->signals.list.items[i];
        if (signal->type == COP_SIGNAL_LIFECYCLE && signal->code == COP_LIFECYCLE_FOCUS_GAINED) {
            self->alert_left = ALERT_TIME;
        }
    }
    return self->alert_left > 0 || self->behind;
}

bool cop_sharing_look(cop_storage *storage, const cop_frame_input *input) {
    cop_sharing *self = &storage->sharing;
    self->waited = cop_ticks_add(self->waited, input->step);
    if (!is_alert(storage, input) || !storage->loaded || storage->blind || storage->autosave.busy ||
        self->waited < LOOK_INTERVAL) {
        return false;
    }
    self->waited = 0;
    uint64_t stamp = cop_sharing_stamp(storage);
    if (stamp == self->stamp && !self->behind) {
        return false;
    }
    self->stamp = stamp;
    cop_pairs_free(storage->core, &self->incoming);
    bool any = read_incoming(storage) && (has_news(storage, &storage->values) || has_news(storage, &self->incoming));
    if (!any) {
        cop_pairs_free(storage->core, &self->incoming);
    }
    return any;
}

bool cop_sharing_retire(cop_storage *storage, cop_pairs *pairs, const char *key) {
    cop_sharing *self = &storage->sharing;
    cop_stored_pair *pair = cop_pairs_find(pairs, key);
    if (!pair || !pair->lent) {
        cop_pairs_remove(storage->core, pairs, key);
        return true;
    }
    if (!cop_array_push(storage->core, &self->retired, pair)) {
        return false;
    }
    self->retired_bytes += size_of(pair);
    cop_pairs_take_out(pairs, key);
    return true;
}

void cop_sharing_release(cop_storage *storage, const char *key) {
    cop_sharing *self = &storage->sharing;
    for (uint32_t i = self->retired.count; i-- > 0;) {
        cop_stored_pair *pair = self->retired.items[i];
        if (!key || strcmp(pair->key, key) == 0) {
            self->retired_bytes -= size_of(pair);
            self->retired.items[i] = self->retired.items[--self->retired.count];
            cop_stored_pair_free(storage->core, pair);
        }
    }
    if (!key) {
        cop_array_free(storage->core, &self->retired);
    }
}

/* It changes nothing if memory runs out, so a key is never missing for that reason. */
static bool take_in_key(cop_storage *storage, const char *key, cop_news *news) {
    cop_pairs *values = &storage->values;
    cop_pairs *incoming = &storage->sharing.incoming;
    const cop_stored_pair *theirs = cop_pairs_find(incoming, key);
    if (theirs && !cop_pairs_have_room(values, key, theirs->datum.size)) {
        return true;
    }
    bool comes_or_goes = !theirs || !cop_pairs_find(values, key);
    uint32_t named = news->keys.count;
    bool is_ready = cop_array_reserve(storage->core, &values->list, values->list.count + 1) &&
                    (!cop_shown_knows(storage, key) || cop_names_append(storage->core, &news->keys, key));
    if (!is_ready || !cop_base_keep(storage, key) || !cop_sharing_retire(storage, values, key)) {
        news->keys.count = named;
        return false;
    }
    if (theirs) {
        cop_pairs_put_back(values, cop_pairs_take_out(incoming, key));
    }
    cop_pairs_remove(storage->core, &storage->hidden, key);
    news->has_other_keys |= comes_or_goes;
    return true;
}

/* Backwards, because each key that is taken in leaves `keys` or stays where it is. */
static void take_in_keys(cop_storage *storage, const cop_pairs *keys, bool only_removals, cop_news *news) {
    for (uint32_t i = keys->list.count; i-- > 0;) {
        char key[COP_MAX_KEY + 1];
        memcpy(key, keys->list.items[i]->key, strlen(keys->list.items[i]->key) + 1);
        if (!(only_removals && cop_pairs_find(&storage->sharing.incoming, key)) && is_news(storage, key)) {
            storage->sharing.behind |= !take_in_key(storage, key, news);
        }
    }
}

void cop_sharing_take_in(cop_storage *storage) {
    cop_news news = {0};
    cop_shown_expect_news(storage);
    if (!storage->core->replaying) {
        take_in_keys(storage, &storage->values, true, &news);
        take_in_keys(storage, &storage->sharing.incoming, false, &news);
    }
    cop_shown_forget(storage, &news);
    cop_array_free(storage->core, &news.keys);
    cop_pairs_free(storage->core, &storage->sharing.incoming);
}
