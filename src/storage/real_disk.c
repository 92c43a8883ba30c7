/* The disk that is a real folder. */
#include <string.h>

#include "base/format.h"
#include "base/hash.h"
#include "platform/process.h"
#include "storage/disk.h"
#include "storage/names.h"

#define LOCK_FILE "copra.lock"
/* Only the lock's holder writes, so one name will do, and killed writers leave no more than one behind. */
#define UNFINISHED_FILE "copra.unfinished"

enum { MAX_SET_ASIDE = 99999 };

typedef struct real_disk {
    const cop_core *core;
    char folder[COP_PATH_SIZE]; /* Empty until it has been found. */
    char inside[COP_FILE_NAME_SIZE];
    cop_file_lock lock;
} real_disk;

static bool find_folder(real_disk *self, cop_cause *cause) {
    const cop_engine_def *def = &self->core->def;
    if (self->folder[0] != '\0') {
        return true;
    }
    char folder[COP_PATH_SIZE];
    char name[COP_FILE_NAME_SIZE];
    if (def->save_folder[0] != '\0') {
        if (!cop_path_join(folder, "", def->save_folder)) {
            return cop_cause_set(cause, "save_folder is too long");
        }
    } else if (!cop_name_folder(cop_disk_game_name(def), name)) {
        return cop_cause_set(cause, "the game's name is too long for a folder; set save_name");
    } else if (!cop_durable_user_folder(name, folder, cause)) {
        return false;
    }
    char inner[COP_PATH_SIZE];
    if (self->inside[0] != '\0' && !cop_path_join(inner, folder, self->inside)) {
        return cop_cause_set(cause, "the path is too long");
    }
    const char *found = self->inside[0] != '\0' ? inner : folder;
    memcpy(self->folder, found, strlen(found) + 1);
    return true;
}

static bool find_file(real_disk *self, const char *file, char path[COP_PATH_SIZE], cop_cause *cause) {
    return find_folder(self, cause) &&
           (cop_path_join(path, self->folder, file) || cop_cause_set(cause, "the path is too long"));
}

static void conclude(const real_disk *self, cop_disk_answer *answer, cop_outcome outcome) {
    answer->outcome = outcome;
    if (outcome == COP_OUTCOME_FAILED && self->folder[0] != '\0') {
        cop_cause reason = answer->cause;
        cop_cause_set(&answer->cause, "%s (in \"%s\")", reason.text, self->folder);
    }
    if (outcome == COP_OUTCOME_FAILED) {
        cop_process_hide_home(answer->cause.text, answer->cause.text, sizeof answer->cause.text);
    }
}

static cop_outcome done_if(bool done) {
    return done ? COP_OUTCOME_DONE : COP_OUTCOME_FAILED;
}

static void read_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    real_disk *self = user;
    char path[COP_PATH_SIZE];
    bool found = find_file(self, request->file, path, &answer->cause);
    conclude(self, answer,
             found ? cop_durable_read(self->core, path, &answer->bytes, &answer->cause) : COP_OUTCOME_FAILED);
}

static void list_files(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)request;
    real_disk *self = user;
    bool done =
        find_folder(self, &answer->cause) && cop_durable_list(self->core, self->folder, &answer->bytes, &answer->cause);
    conclude(self, answer, done_if(done));
}

static void lock(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)request;
    real_disk *self = user;
    char path[COP_PATH_SIZE];
    bool done = find_file(self, LOCK_FILE, path, &answer->cause) &&
                cop_durable_make_folder(self->folder, &answer->cause) &&
                cop_file_lock_take(&self->lock, path, &answer->cause);
    conclude(self, answer, done_if(done));
}

static void write_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    real_disk *self = user;
    cop_cause *cause = &answer->cause;
    char path[COP_PATH_SIZE];
    char unfinished[COP_PATH_SIZE];
    bool found = find_file(self, request->file, path, cause) && find_file(self, UNFINISHED_FILE, unfinished, cause);
    bool done = found && cop_durable_remove(unfinished, cause) != COP_OUTCOME_FAILED &&
                cop_durable_create(unfinished, request->bytes, request->size, cause) &&
                cop_durable_rename(unfinished, path, cause) && cop_durable_sync_folder(self->folder, cause);
    if (found && !done) {
        cop_durable_remove(unfinished, &(cop_cause){""});
    }
    conclude(self, answer, done_if(done));
}

static void remove_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    real_disk *self = user;
    char path[COP_PATH_SIZE];
    bool found = find_file(self, request->file, path, &answer->cause);
    cop_outcome outcome = found ? cop_durable_remove(path, &answer->cause) : COP_OUTCOME_FAILED;
    conclude(self, answer,
             outcome == COP_OUTCOME_DONE ? done_if(cop_durable_sync_folder(self->folder, &answer->cause)) : outcome);
}

static bool find_free_name(real_disk *self, const char *file, char path[COP_PATH_SIZE], cop_disk_answer *answer) {
    char name[COP_FILE_NAME_SIZE];
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        cop_format(name, sizeof name, "%s.damaged-%d", file, number);
        if (!find_file(self, name, path, &answer->cause)) {
            return false;
        }
        if (!cop_durable_exists(path)) {
            return cop_disk_answer_with(self->core, answer, name, strlen(name) + 1);
        }
    }
    return cop_cause_set(&answer->cause, "too many have been set aside already");
}

static void set_aside(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    real_disk *self = user;
    char from[COP_PATH_SIZE];
    char to[COP_PATH_SIZE];
    bool done = find_file(self, request->file, from, &answer->cause) &&
                find_free_name(self, request->file, to, answer) && cop_durable_rename(from, to, &answer->cause) &&
                cop_durable_sync_folder(self->folder, &answer->cause);
    conclude(self, answer, done_if(done));
}

static void unlock(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)request, (void)answer;
    cop_file_lock_release(&((real_disk *)user)->lock);
}

static uint64_t stamp(void *user, const char *file) {
    char path[COP_PATH_SIZE];
    cop_path_info info = find_file(user, file, path, &(cop_cause){""}) ? cop_path_inspect(path) : (cop_path_info){0};
    return cop_hash_word(info.time, info.size);
}

static void destroy(void *user) {
    real_disk *self = user;
    cop_free(self->core, self, sizeof *self);
}

bool cop_disk_make_real(const cop_core *core, const char *inside, cop_disk *disk) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {read_file,   list_files, lock,  write_file,
                                                      remove_file, set_aside,  unlock};
    real_disk *self = cop_allocate_zeroed(core, sizeof *self);
    if (self) {
        self->core = core;
        memcpy(self->inside, inside, strlen(inside) + 1);
        *disk = (cop_disk){verbs, destroy, self, stamp};
    }
    return self != NULL;
}
