/* A disk: one folder of files, behind a table of functions. Saved data touches the world through nothing else, and
 * what it shows the game follows from the answers alone. Replays of format 1 hold those answers, and stand in for
 * the table: so with no autosave, each public call must go on making the same requests in the same order. */
#ifndef COP_STORAGE_DISK_H
#define COP_STORAGE_DISK_H

#include "platform/durable.h"
#include "storage/names.h"

typedef enum cop_disk_verb {
    COP_DISK_READ,  /* Answers with the file's bytes. */
    COP_DISK_LIST,  /* Answers with the name of each file and its terminator, in any order. */
    COP_DISK_LOCK,  /* Shuts other engines and processes out. The next three come only while it is held. */
    COP_DISK_WRITE, /* Atomic and durable. */
    COP_DISK_REMOVE,
    COP_DISK_SET_ASIDE, /* Gives the file a name that is free, and answers with that and its terminator. */
    COP_DISK_UNLOCK,
    COP_DISK_VERBS,
} cop_disk_verb;

typedef struct cop_disk_request {
    cop_disk_verb verb;
    const char *file; /* A plain name, or "". */
    const void *bytes;
    size_t size;
} cop_disk_request;

/* It comes zeroed, which means done. */
typedef struct cop_disk_answer {
    cop_outcome outcome;
    cop_bytes bytes; /* From the engine's allocator. Whoever asked frees them. */
    cop_cause cause; /* If it failed. */
} cop_disk_answer;

typedef void (*cop_disk_fn)(void *self, const cop_disk_request *request, cop_disk_answer *answer);

typedef struct cop_disk {
    const cop_disk_fn *verbs; /* COP_DISK_VERBS of them. None may run the game's code. */
    void (*destroy)(void *self);
    void *self;
    /* A number that changes when another engine replaces the file. Null where none can. The game never learns it. */
    uint64_t (*stamp)(void *self, const char *file);
} cop_disk;

/* These give false if memory ran out. No folder is touched until it is asked. */

/* The folder that the engine's def names, or with `inside`, the one of that name within it. */
bool cop_disk_make_real(const cop_core *core, const char *inside, cop_disk *disk);
/* `program` is as from cop_process_program, and must outlast the disk. */
bool cop_disk_make_untitled(const cop_core *core, const char *program, cop_disk *disk);
bool cop_disk_make_in_memory(const cop_core *core, cop_disk *disk);

/* The name of an untitled game's folder, within the one that they share. */
void cop_disk_name_untitled(const char *program, char folder[COP_FILE_NAME_SIZE]);

static inline const char *cop_disk_game_name(const cop_engine_def *def) {
    const char *title = def->title[0] ? def->title : COP_DEFAULT_TITLE;
    return def->save_name[0] ? def->save_name : title;
}

/* The engine's disk, to be replaced before the game first uses it. Null if memory ran out. */
cop_disk *cop_storage_disk(cop_core *core);

/* Gives the game saved data that starts empty and ends with the engine, whatever its def says. It comes before the game
 * first uses any. Returns false if memory ran out. */
bool cop_storage_keep_in_memory(cop_core *core);

/* Appends to the answer's bytes, or fails it. */
bool cop_disk_answer_with(const cop_core *core, cop_disk_answer *answer, const void *bytes, size_t size);

#endif
