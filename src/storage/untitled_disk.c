/* The disk of a game with neither a title nor a save_name. Such games once shared one folder. Each now has its own
 * inside that one, named after its program's path, and starts with a copy of what it would have found before: the data
 * of the same program in a place that it has left, or else the shared data. What it copies from is never changed. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/format.h"
#include "storage/names.h"
#include "storage/storage.h"

/* How many times the program has moved, a line break, and its path. It is written once the copy is whole. */
#define OWNER_FILE "copra.program"

enum { STEM_SIZE = 48, HASH_DIGITS = 8 };

typedef struct untitled_disk {
    const cop_core *core;
    const char *program;
    char folder[COP_FILE_NAME_SIZE];
    cop_disk own;
    bool ready;
} untitled_disk;

void cop_disk_name_untitled(const char *program, char folder[COP_FILE_NAME_SIZE]) {
    const char *base = program;
    for (const char *next = program; *next; next++) {
        base = (*next == '/' || *next == '\\') && next[1] ? next + 1 : base;
    }
    char stem[STEM_SIZE];
    char name[STEM_SIZE + 1 + HASH_DIGITS];
    cop_utf8_copy(stem, sizeof stem, base);
    stem[strcspn(stem, "./")] = '\0';
    uint32_t hash = (uint32_t)crc32(0, (const Bytef *)program, (uInt)strlen(program));
    cop_format(name, sizeof name, "%s-%08" PRIx32, stem[0] ? stem : "game", hash);
    cop_name_folder(name, folder);
}

/* Returns false if it failed. `answer` may be used again, and a zero byte follows its bytes. */
static bool ask(const untitled_disk *self, const cop_disk *disk, cop_disk_request request, cop_disk_answer *answer) {
    answer->outcome = COP_OUTCOME_DONE;
    answer->bytes.count = 0;
    disk->verbs[request.verb](disk->self, &request, answer);
    if (answer->outcome == COP_OUTCOME_DONE && cop_disk_answer_with(self->core, answer, "", 1)) {
        answer->bytes.count--;
    }
    return answer->outcome != COP_OUTCOME_FAILED;
}

/* Reads another folder's owner file. Gives its count of moves if its program has gone from there, and otherwise -1. */
static long moves_if_gone(const untitled_disk *self, const char *folder) {
    cop_disk disk;
    cop_disk_answer owner = {0};
    long moves = -1;
    if (!cop_disk_make_real(self->core, folder, &disk)) {
        return moves;
    }
    ask(self, &disk, (cop_disk_request){COP_DISK_READ, OWNER_FILE}, &owner);
    if (owner.outcome == COP_OUTCOME_DONE) {
        char *end = NULL;
        long number = strtol((const char *)owner.bytes.items, &end, 10);
        moves = *end == '\n' && number < INT32_MAX && !cop_path_is_file(end + 1) ? number : -1;
    }
    cop_array_free(self->core, &owner.bytes);
    disk.destroy(disk.self);
    return moves;
}

/* Gives the folder to copy from, which is "" for the shared one, and how many times the program has now moved. */
static long find_source(const untitled_disk *self, const cop_bytes *shared, char source[COP_FILE_NAME_SIZE]) {
    size_t length = strlen(self->folder);
    long most = -1;
    source[0] = '\0';
    for (size_t at = 0; at < shared->count; at += strlen((const char *)shared->items + at) + 1) {
        const char *name = (const char *)shared->items + at;
        bool is_namesake = strlen(name) == length && strncmp(name, self->folder, length - HASH_DIGITS) == 0;
        long moves = is_namesake ? moves_if_gone(self, name) : -1;
        if (moves > most) {
            most = moves;
            memcpy(source, name, length + 1);
        }
    }
    return most + 1;
}

static bool is_saved_data(const char *file) {
    char name[COP_FILE_NAME_SIZE];
    cop_utf8_copy(name, sizeof name, file);
    return strcmp(file, COP_VALUES_FILE) == 0 || cop_name_of_save_file(name);
}

/* `names` takes the names in a folder, which is then left open as `disk`. */
static bool open_and_list(const untitled_disk *self, const char *folder, cop_disk *disk, cop_disk_answer *names) {
    if (disk->destroy) {
        disk->destroy(disk->self);
    }
    *disk = (cop_disk){0};
    return cop_disk_make_real(self->core, folder, disk) ? ask(self, disk, (cop_disk_request){COP_DISK_LIST, ""}, names)
                                                        : cop_cause_set(&names->cause, "out of memory");
}

/* The folder that the data is copied from. */
typedef struct old_data {
    cop_disk disk;
    cop_disk_answer names;
    long moves;
} old_data;

/* Close it even if this fails. */
static bool open_old_data(const untitled_disk *self, old_data *old, cop_cause *cause) {
    char folder[COP_FILE_NAME_SIZE] = "";
    *old = (old_data){0};
    bool good = open_and_list(self, "", &old->disk, &old->names);
    old->moves = good ? find_source(self, &old->names.bytes, folder) : 0;
    good = good && (folder[0] == '\0' || open_and_list(self, folder, &old->disk, &old->names));
    *cause = old->names.cause;
    return good;
}

static void close_old_data(const untitled_disk *self, old_data *old) {
    cop_array_free(self->core, &old->names.bytes);
    if (old->disk.destroy) {
        old->disk.destroy(old->disk.self);
    }
}

/* With the lock held. */
static bool copy_old_data(const untitled_disk *self, cop_disk_answer *answer) {
    old_data old;
    bool good = open_old_data(self, &old, &answer->cause);
    const cop_bytes *names = &old.names.bytes;
    cop_disk_answer file = {0};
    for (size_t at = 0; good && at < names->count; at += strlen((const char *)names->items + at) + 1) {
        const char *name = (const char *)names->items + at;
        if (is_saved_data(name)) {
            good = ask(self, &old.disk, (cop_disk_request){COP_DISK_READ, name}, &file);
            cop_disk_request write = {COP_DISK_WRITE, name, file.bytes.items, file.bytes.count};
            answer->cause = file.cause;
            good = good && (file.outcome == COP_OUTCOME_MISSING || ask(self, &self->own, write, answer));
        }
    }
    char owner[COP_PATH_SIZE + 16];
    cop_format(owner, sizeof owner, "%ld\n%s", old.moves, self->program);
    good = good && ask(self, &self->own, (cop_disk_request){COP_DISK_WRITE, OWNER_FILE, owner, strlen(owner)}, answer);
    cop_array_free(self->core, &file.bytes);
    close_old_data(self, &old);
    return good;
}

typedef enum folder_state { FOLDER_UNKNOWN, FOLDER_NOT_MADE, FOLDER_READY } folder_state;

/* Makes the game's own folder if need be. It gives the cause unless that is then ready. */
static folder_state prepare(const untitled_disk *self, cop_cause *cause) {
    const cop_disk_request read_owner = {COP_DISK_READ, OWNER_FILE};
    cop_disk_answer answer = {0};
    bool good = ask(self, &self->own, read_owner, &answer);
    folder_state failure = good ? FOLDER_NOT_MADE : FOLDER_UNKNOWN;
    if (good && answer.outcome == COP_OUTCOME_MISSING && self->core->read_only) {
        good = cop_cause_set(&answer.cause, "the game is being run again");
    } else if (good && answer.outcome == COP_OUTCOME_MISSING) {
        good = ask(self, &self->own, (cop_disk_request){COP_DISK_LOCK, ""}, &answer);
        /* Another copy of the game may have done it meanwhile. */
        good = good && ask(self, &self->own, read_owner, &answer) &&
               (answer.outcome == COP_OUTCOME_DONE || copy_old_data(self, &answer));
        self->own.verbs[COP_DISK_UNLOCK](self->own.self, &(cop_disk_request){COP_DISK_UNLOCK, ""}, &answer);
    }
    *cause = answer.cause;
    cop_array_free(self->core, &answer.bytes);
    return good ? FOLDER_READY : failure;
}

/* On a full or read-only disk the copy cannot be made, and the game reads what would have been copied. */
static void read_old_data(const untitled_disk *self, const cop_disk_request *request, cop_disk_answer *answer) {
    old_data old;
    if (open_old_data(self, &old, &answer->cause)) {
        old.disk.verbs[request->verb](old.disk.self, request, answer);
    } else {
        answer->outcome = COP_OUTCOME_FAILED;
    }
    close_old_data(self, &old);
}

static void pass_on(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    untitled_disk *self = user;
    folder_state state = self->ready ? FOLDER_READY : prepare(self, &answer->cause);
    self->ready = state == FOLDER_READY;
    if (self->ready) {
        self->own.verbs[request->verb](self->own.self, request, answer);
    } else if (state == FOLDER_NOT_MADE && (request->verb == COP_DISK_READ || request->verb == COP_DISK_LIST)) {
        read_old_data(self, request, answer);
    } else {
        answer->outcome = COP_OUTCOME_FAILED;
    }
}

static uint64_t stamp(void *user, const char *file) {
    const untitled_disk *self = user;
    return self->own.stamp(self->own.self, file);
}

static void destroy(void *user) {
    untitled_disk *self = user;
    self->own.destroy(self->own.self);
    cop_free(self->core, self, sizeof *self);
}

bool cop_disk_make_untitled(const cop_core *core, const char *program, cop_disk *disk) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {pass_on, pass_on, pass_on, pass_on, pass_on, pass_on, pass_on};
    untitled_disk *self = cop_allocate(core, sizeof *self);
    if (!self) {
        return false;
    }
    *self = (untitled_disk){core, program};
    cop_disk_name_untitled(program, self->folder);
    if (!cop_disk_make_real(core, self->folder, &self->own)) {
        cop_free(core, self, sizeof *self);
        return false;
    }
    *disk = (cop_disk){verbs, destroy, self, stamp};
    return true;
}
