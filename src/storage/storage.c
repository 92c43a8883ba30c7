/* The storage service: its way to the disk, and the flushes that it makes by itself. */
#include "storage/storage.h"

#include <inttypes.h>
#include <string.h>

#include "base/format.h"
#include "frame/service.h"
#include "platform/process.h"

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

bool cop_names_append(const cop_core *core, cop_bytes *names, const char *name) {
    uint8_t *room = cop_bytes_extend(core, names, strlen(name) + 1);
    return room && memcpy(room, name, strlen(name) + 1);
}

bool cop_storage_replay(cop_storage *storage, cop_question question, cop_answer *answer) {
    return storage->transcript.replay && storage->transcript.replay(storage->transcript.playback, &question, answer);
}

void cop_storage_note(cop_storage *storage, cop_question question, const cop_answer *answer) {
    if (storage->transcript.note) {
        storage->transcript.note(storage->transcript.recording, &question, answer);
    }
}

bool cop_storage_transcribe(cop_storage *storage, cop_question question, cop_answer *answer) {
    bool replaced = cop_storage_replay(storage, question, answer);
    cop_storage_note(storage, question, answer);
    return replaced;
}

bool cop_storage_transcribe_try(cop_storage *storage, cop_question_kind kind, uint32_t *tries, bool done,
                                cop_cause *cause) {
    ++*tries;
    if (done && cause->text[0] == '\0' && !storage->transcript.replay) {
        return done;
    }
    char number[16];
    cop_format(number, sizeof number, "%" PRIu32, *tries);
    cop_answer answer = {.status = done, .cause = *cause};
    cop_storage_replay(storage, (cop_question){kind, number}, &answer);
    if (!answer.status || answer.cause.text[0] != '\0') {
        cop_storage_note(storage, (cop_question){kind, number}, &answer);
    }
    *cause = answer.cause;
    return answer.status;
}

cop_outcome cop_storage_ask(cop_storage *storage, cop_disk_request request, cop_bytes *bytes, cop_cause *cause) {
    static const char *const actions[COP_DISK_VERBS] = {
        "read ", "list the saves", "write to the save folder", "write ", "remove ", "set aside ", "unlock",
    };
    cop_disk_answer answer = {0};
    request.file = request.file ? request.file : "";
    storage->disk.verbs[request.verb](storage->disk.self, &request, &answer);
    if (bytes) {
        bool whole = answer.outcome == COP_OUTCOME_DONE && cop_disk_answer_with(storage->core, &answer, "", 1);
        answer.bytes.count = whole ? answer.bytes.count - 1 : 0;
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
    cop_autosave_settle(storage);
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
    cop_values_flush(storage, &cause);
    if (cause.text[0] != '\0') {
        cop_error(storage->core, "saving values", "%s", cause.text);
    }
}

/* A flush that failed before gets another try. */
static void flush_changes(cop_storage *storage) {
    storage->flush_due |= storage->changed.list.count > 0;
    flush_if_due(storage);
}

/* A signal's detail, which replay files hold. */
enum { SIGNAL_ERROR, SIGNAL_NEWS };

/* It goes first, so that every listener of the frame has the same values. */
static void send_news(cop_storage *storage, cop_frame_input *input) {
    if (!cop_service_send(storage->core, COP_MODULE_STORAGE, input, (cop_signal){.detail = SIGNAL_NEWS}, "")) {
        storage->sharing.behind = true;
        return;
    }
    cop_signal *signals = input->signals.list.items;
    uint32_t last = input->signals.list.count - 1;
    cop_signal news = signals[last];
    memmove(signals + 1, signals, last * sizeof *signals);
    signals[0] = news;
}

static void gather(void *state, cop_frame_input *input) {
    cop_storage *storage = state;
    if (storage->core->read_only) {
        return;
    }
    char *news = storage->autosave.news.text;
    bool is_due = cop_autosave_is_due(storage, input->step);
    /* Between two writes, or a game that is always writing would never look. */
    if (cop_sharing_look(storage, input)) {
        send_news(storage, input);
    }
    if (is_due) {
        cop_autosave_begin(storage);
    }
    cop_signal signal = {.code = storage->autosave.failing, .detail = SIGNAL_ERROR};
    if (news[0] != '\0' && cop_service_send(storage->core, COP_MODULE_STORAGE, input, signal, news)) {
        news[0] = '\0';
    }
}

static void receive(void *state, const cop_signal *signal, const char *text) {
    cop_core *core = ((cop_storage *)state)->core;
    if (signal->detail == SIGNAL_NEWS) {
        cop_sharing_take_in(state);
        return;
    }
    core->saving_failed |= signal->code != 0;
    cop_error(core, "saving values", "%s", text);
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

bool cop_storage_open_folder(const cop_storage *storage, cop_disk *disk) {
    return storage->program[0] != '\0' ? cop_disk_make_untitled(storage->core, storage->program, disk)
                                       : cop_disk_make_real(storage->core, "", disk);
}

static bool create(void *state, cop_core *core) {
    cop_storage *storage = state;
    const cop_engine_def *def = &core->def;
    storage->core = core;
    storage->has_folder = def->display == COP_DISPLAY_WINDOW || def->save_folder[0] != '\0';
    if (!storage->has_folder) {
        return cop_disk_make_in_memory(core, &storage->disk);
    }
    if (!def->save_folder[0] && !def->save_name[0] && strcmp(cop_disk_game_name(def), COP_DEFAULT_TITLE) == 0) {
        cop_process_program(storage->program);
    }
    return cop_storage_open_folder(storage, &storage->disk);
}

static void destroy(void *state) {
    cop_storage *storage = state;
    /* It is too late to tell the game of a failure. */
    storage->transcript = (cop_transcript){0};
    cop_values_flush(storage, &(cop_cause){""});
    cop_autosave_destroy(storage);
    cop_shown_clear(storage);
    cop_pairs_free(storage->core, &storage->own_saves);
    free_results(storage);
    cop_pairs_free(storage->core, &storage->values);
    cop_pairs_free(storage->core, &storage->changed);
    cop_pairs_free(storage->core, &storage->bases);
    cop_pairs_free(storage->core, &storage->hidden);
    cop_pairs_free(storage->core, &storage->sharing.incoming);
    cop_sharing_release(storage, NULL);
    if (storage->disk.destroy) {
        storage->disk.destroy(storage->disk.self);
    }
}

static const cop_service service = {
    .module = COP_MODULE_STORAGE,
    .size = sizeof(cop_storage),
    .create = create,
    .gather = gather,
    .receive = receive,
    .suspend = suspend,
    .reclaim = reclaim,
    .stop = stop,
    .destroy = destroy,
};

cop_storage *cop_storage_require(cop_engine engine, const char *call) {
    return cop_service_require(engine, &service, call);
}

cop_storage *cop_storage_obtain(cop_core *core) {
    return cop_service_obtain(core, &service);
}

cop_transcript *cop_storage_transcript(cop_core *core) {
    cop_storage *storage = cop_storage_obtain(core);
    return storage ? &storage->transcript : NULL;
}

cop_disk *cop_storage_disk(cop_core *core) {
    cop_storage *storage = cop_storage_obtain(core);
    return storage ? &storage->disk : NULL;
}

bool cop_storage_keep_in_memory(cop_core *core) {
    cop_storage *storage = cop_storage_obtain(core);
    cop_disk in_memory;
    if (!storage || !cop_disk_make_in_memory(core, &in_memory)) {
        return false;
    }
    storage->disk.destroy(storage->disk.self);
    storage->disk = in_memory;
    storage->run = NULL;
    storage->has_folder = false;
    return true;
}
