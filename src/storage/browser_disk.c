/* The real disk in a browser, which is localStorage. */
#include "storage/disk.h"

#ifdef __EMSCRIPTEN__
#include <string.h>

#include "base/format.h"
#include "platform/web/shelf.h"
#include "storage/names.h"

enum { MAX_SET_ASIDE = 99999 };

typedef struct browser_disk {
    const cop_core *core;
    char folder[2 * COP_FILE_NAME_SIZE]; /* Empty if the game has no name that will do. */
} browser_disk;

static bool fail(cop_disk_answer *answer, const char *reason) {
    answer->outcome = COP_OUTCOME_FAILED;
    return cop_cause_set(&answer->cause, "%s", reason);
}

static bool has_folder(const browser_disk *self, cop_disk_answer *answer) {
    return self->folder[0] != '\0' || fail(answer, "the game's name is too long for a folder; set save_name");
}

static bool went_well(int32_t result, cop_disk_answer *answer) {
    if (result == COP_SHELF_MISSING) {
        answer->outcome = COP_OUTCOME_MISSING;
    } else if (result == COP_SHELF_FULL) {
        fail(answer, "the browser's storage for this site is full");
    } else if (result < 0) {
        fail(answer, "the browser does not let this page store anything");
    }
    return result >= 0;
}

static void fetch(const browser_disk *self, int32_t (*get)(const char *, const char *, uint8_t *, size_t),
                  const char *file, cop_disk_answer *answer) {
    cop_bytes *bytes = &answer->bytes;
    while (has_folder(self, answer)) {
        int32_t size = get(self->folder, file, bytes->items, bytes->capacity);
        if (!went_well(size, answer)) {
            return;
        }
        if ((uint32_t)size <= bytes->capacity) {
            bytes->count = (uint32_t)size;
            return;
        }
        if (!cop_array_reserve(self->core, bytes, (size_t)size)) {
            fail(answer, "out of memory");
            return;
        }
    }
}

static void read_file(void *self, const cop_disk_request *request, cop_disk_answer *answer) {
    fetch(self, cop_shelf_read, request->file, answer);
}

static void list_files(void *self, const cop_disk_request *request, cop_disk_answer *answer) {
    fetch(self, cop_shelf_list, request->file, answer);
}

/* Each change is whole, so two tabs cannot damage a file between them. */
static void lock(void *self, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)request;
    has_folder(self, answer);
}

static void write_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    const browser_disk *self = user;
    went_well(cop_shelf_write(self->folder, request->file, request->bytes, request->size), answer);
}

static void remove_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    const browser_disk *self = user;
    went_well(cop_shelf_remove(self->folder, request->file), answer);
}

static void set_aside(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    const browser_disk *self = user;
    char name[COP_FILE_NAME_SIZE];
    for (int number = 1; number <= MAX_SET_ASIDE; number++) {
        cop_format(name, sizeof name, "%s.damaged-%d", request->file, number);
        if (cop_shelf_read(self->folder, name, NULL, 0) < 0) {
            if (went_well(cop_shelf_rename(self->folder, request->file, name), answer)) {
                cop_disk_answer_with(self->core, answer, name, strlen(name) + 1);
            }
            return;
        }
    }
    fail(answer, "too many have been set aside already");
}

static void unlock(void *self, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)self, (void)request, (void)answer;
}

static uint64_t stamp(void *self, const char *file) {
    (void)self, (void)file;
    return cop_shelf_count_changes();
}

static void destroy(void *user) {
    browser_disk *self = user;
    cop_free(self->core, self, sizeof *self);
}

bool cop_disk_make_real(const cop_core *core, const char *inside, cop_disk *disk) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {read_file,   list_files, lock,  write_file,
                                                      remove_file, set_aside,  unlock};
    const cop_engine_def *def = &core->def;
    browser_disk *self = cop_allocate_zeroed(core, sizeof *self);
    if (!self) {
        return false;
    }
    self->core = core;
    char name[COP_FILE_NAME_SIZE];
    if (cop_name_folder(def->save_folder[0] ? def->save_folder : cop_disk_game_name(def), name)) {
        cop_format(self->folder, sizeof self->folder, "%s%s%s", name, inside[0] ? "/" : "", inside);
    }
    *disk = (cop_disk){verbs, destroy, self, stamp};
    return true;
}
#endif
