/* The storage service: its way to the disk, and the flushes that it makes by itself. */
#include "storage/storage.h"

#include <string.h>

#include "frame/service.h"

bool cop_disk_answer_with(const cop_core *core, cop_disk_answer *answer, const void *bytes, size_t size) {
    uint8_t *room = size > 0 ? cop_bytes_extend(core, &answer->bytes, size) : NULL;
    if (room) {
        memcpy(room, bytes, size);
    } else if (size > 0) {
        answer->outcome = COP_OUTCOME_FAILED;
        return cop_cause_set(&answer->cause, "out of memory");
    }
    return true;
}

cop_outcome cop_storage_ask(cop_storage *storage, cop_disk_request request, cop_bytes *bytes, cop_cause *cause) {
    static const char *const actions[COP_DISK_VERBS] = {
        "read ", "list the saves", "write to the save folder", "write ", "remove ", "set aside ", "unlock",
    };
    cop_disk_answer answer = {0};
    request.file = request.file ? request.file : "";
    storage->disk.verbs[request.verb](storage->disk.self, &request, &answer);
    if (bytes) {
        answer.bytes.count = answer.outcome == COP_OUTCOME_DONE ? answer.bytes.count : 0;
        if (answer.outcome == COP_OUTCOME_DONE && cop_disk_answer_with(storage->core, &answer, "", 1)) {
            answer.bytes.count--;
        }
        cop_array_free(storage->core, bytes);
        *bytes = answer.bytes;
    } else {
        cop_array_free(storage->core, &answer.bytes);
    }
    if (answer.outcome == COP_OUTCOME_FAILED) {
        cop_cause_set(cause, "cannot %s%s: %s", actions[request.verb], request.file, answer.cause.text);
    }
    return answer.outcome;
}

bool cop_storage_lock(cop_storage *storage, cop_cause *cause) {
    storage->locked = cop_storage_ask(storage, (cop_disk_request){COP_DISK_LOCK}, NULL, cause) == COP_OUTCOME_DONE;
    return storage->locked;
}

void cop_storage_unlock(cop_storage *storage) {
    if (storage->locked) {
        cop_storage_ask(storage, (cop_disk_request){COP_DISK_UNLOCK}, NULL, &(cop_cause){""});
        storage->locked = false;
    }
}

static cop_save_status read_and_judge(cop_storage *storage, const char *file, cop_judge_fn judge, void *result,
                                      cop_bytes *bytes, cop_cause *cause) {
    cause->text[0] = '\0';
    cop_outcome outcome = cop_storage_ask(storage, (cop_disk_request){COP_DISK_READ, file}, bytes, cause);
    if (outcome != COP_OUTCOME_DONE) {
        return outcome == COP_OUTCOME_MISSING ? COP_SAVE_MISSING : COP_SAVE_FAILED;
    }
    return judge(storage->core, &(cop_file){file, bytes->items, bytes->count}, result, cause);
}

static cop_save_status set_aside(cop_storage *storage, const char *file, cop_cause *cause) {
    cop_cause damage = *cause;
    cop_cause failure = {""};
    cop_bytes name = {0};
    bool done =
        cop_storage_ask(storage, (cop_disk_request){COP_DISK_SET_ASIDE, file}, &name, &failure) == COP_OUTCOME_DONE;
    cop_cause_set(cause, done ? "%s; the damaged file has been set aside as %s" : "%s; %s", damage.text,
                  done ? (const char *)name.items : failure.text);
    cop_array_free(storage->core, &name);
    return done ? COP_SAVE_DAMAGED : COP_SAVE_FAILED;
}

cop_save_status cop_storage_fetch(cop_storage *storage, const char *file, cop_judge_fn judge, void *result,
                                  cop_bytes *bytes, cop_cause *cause) {
    bool was_locked = storage->locked;
    cop_save_status status = read_and_judge(storage, file, judge, result, bytes, cause);
    /* Reading takes no lock, so another process may have put a good file there since. */
    if (status == COP_SAVE_DAMAGED && !was_locked) {
        cop_cause damage = *cause;
        cop_cause failure = {""};
        if (!cop_storage_lock(storage, &failure)) {
            cop_cause_set(cause, "%s; %s", damage.text, failure.text);
            return COP_SAVE_FAILED;
        }
        status = read_and_judge(storage, file, judge, result, bytes, cause);
    }
    status = status == COP_SAVE_DAMAGED ? set_aside(storage, file, cause) : status;
    if (!was_locked) {
        cop_storage_unlock(storage);
    }
    return status;
}

static void flush_if_due(cop_storage *storage) {
    cop_cause cause = {""};
    if (storage->flush_due) {
        cop_values_flush(storage, &cause);
    }
    if (cause.text[0] != '\0') {
        cop_error(storage->core, "saving values", "%s", cause.text);
    }
}

/* A flush that failed before gets another try. */
static void flush_changes(cop_storage *storage) {
    storage->flush_due |= storage->changed.list.count > 0;
    flush_if_due(storage);
}

static void suspend(void *state, bool suspended) {
    if (suspended) {
        flush_changes(state);
    }
}

static void stop(void *state) {
    cop_storage *storage = state;
    if (!storage->stopped) {
        storage->stopped = true;
        flush_changes(storage);
    }
}

static void free_results(cop_storage *storage) {
    cop_array_free(storage->core, &storage->save);
    cop_array_free(storage->core, &storage->listing);
    cop_array_free(storage->core, &storage->names);
}

/* The game hears of a suspend after this service does, and its last drops run after the stop. Either may set values. */
static bool reclaim(void *state) {
    cop_storage *storage = state;
    free_results(storage);
    if (storage->core->suspended || storage->stopped) {
        flush_if_due(storage);
    }
    return false;
}

static bool create(void *state, cop_core *core) {
    cop_storage *storage = state;
    storage->core = core;
    bool is_real = core->def.display == COP_DISPLAY_WINDOW || core->def.save_folder[0] != '\0';
    return (is_real ? cop_disk_make_real : cop_disk_make_in_memory)(core, &storage->disk);
}

static void destroy(void *state) {
    cop_storage *storage = state;
    /* It is too late to tell the game of a failure. */
    if (storage->flush_due) {
        cop_values_flush(storage, &(cop_cause){""});
    }
    free_results(storage);
    cop_pairs_free(storage->core, &storage->values);
    cop_pairs_free(storage->core, &storage->changed);
    if (storage->disk.destroy) {
        storage->disk.destroy(storage->disk.self);
    }
}

static const cop_service service = {
    .module = COP_MODULE_STORAGE,
    .size = sizeof(cop_storage),
    .create = create,
    .suspend = suspend,
    .reclaim = reclaim,
    .stop = stop,
    .destroy = destroy,
};

cop_storage *cop_storage_require(cop_engine engine, const char *call) {
    return cop_service_require(engine, &service, call);
}

cop_disk *cop_storage_disk(cop_core *core) {
    cop_storage *storage = cop_service_obtain(core, &service);
    return storage ? &storage->disk : NULL;
}
