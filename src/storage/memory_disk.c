/* The disk of an engine that must leave the player's files alone. It starts empty, and ends with the engine. */
#include <string.h>

#include "storage/disk.h"
#include "storage/names.h"

typedef struct memory_file {
    struct memory_file *next;
    char name[COP_FILE_NAME_SIZE];
    size_t size;
    uint8_t bytes[];
} memory_file;

typedef struct memory_disk {
    const cop_core *core;
    memory_file *files;
} memory_disk;

static memory_file **link_to(memory_disk *self, const char *name) {
    memory_file **link = &self->files;
    while (*link && strcmp((*link)->name, name) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static void unlink_file(const memory_disk *self, memory_file **link) {
    memory_file *file = *link;
    if (file) {
        *link = file->next;
        cop_free(self->core, file, sizeof *file + file->size);
    }
}

static void read_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    memory_disk *self = user;
    const memory_file *file = *link_to(self, request->file);
    if (file) {
        cop_disk_answer_with(self->core, answer, file->bytes, file->size);
    } else {
        answer->outcome = COP_OUTCOME_MISSING;
    }
}

static void list_files(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)request;
    const memory_disk *self = user;
    const memory_file *file = self->files;
    while (file && cop_disk_answer_with(self->core, answer, file->name, strlen(file->name) + 1)) {
        file = file->next;
    }
}

static void write_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    memory_disk *self = user;
    memory_file *file = cop_allocate(self->core, sizeof *file + request->size);
    if (!file) {
        answer->outcome = COP_OUTCOME_FAILED;
        cop_cause_set(&answer->cause, "out of memory");
        return;
    }
    unlink_file(self, link_to(self, request->file));
    *file = (memory_file){.next = self->files, .size = request->size};
    memcpy(file->name, request->file, strlen(request->file) + 1);
    memcpy(file->bytes, request->bytes, request->size);
    self->files = file;
}

static void remove_file(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)answer;
    unlink_file(user, link_to(user, request->file));
}

/* Nothing else can reach these files, to race for them or to damage them. */
static void do_nothing(void *user, const cop_disk_request *request, cop_disk_answer *answer) {
    (void)user, (void)request, (void)answer;
}

static void destroy(void *user) {
    memory_disk *self = user;
    while (self->files) {
        unlink_file(self, &self->files);
    }
    cop_free(self->core, self, sizeof *self);
}

bool cop_disk_make_in_memory(const cop_core *core, cop_disk *disk) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {read_file,   list_files, do_nothing, write_file,
                                                      remove_file, do_nothing, do_nothing};
    memory_disk *self = cop_allocate_zeroed(core, sizeof *self);
    if (self) {
        self->core = core;
        *disk = (cop_disk){verbs, destroy, self};
    }
    return self != NULL;
}
