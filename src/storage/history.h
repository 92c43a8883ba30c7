/* A run's history of one folder of saves: what it held when the run began, and what the run has done to it since. That
 * lies in the run's own folder, so it outlasts each process. It survives a crash at any moment, but not a power cut,
 * which ends the run. Only the process that the player has writes to it. */
#ifndef COP_STORAGE_HISTORY_H
#define COP_STORAGE_HISTORY_H

#include "platform/durable.h"
#include "platform/journal.h"
#include "storage/pairs.h"

typedef struct cop_history {
    cop_core *core;
    char prefix[COP_PATH_SIZE]; /* Of each of its files' paths. */
    bool has_names;             /* The run has used the folder. */
    cop_pairs names;            /* Of the files that were in it then. */
    cop_journal *log;           /* This process's own. Null until it has something to note. */
    uint32_t logs;              /* How many come before it. */
    bool log_is_empty;
} cop_history;

/* `identity` tells this folder of saves from others. Returns false if memory ran out. Close it either way. */
bool cop_history_open(cop_history *self, cop_core *core, const char *run_folder, uint64_t identity);
void cop_history_close(cop_history *self);

/* `names` is a disk's answer to COP_DISK_LIST. */
bool cop_history_keep_names(cop_history *self, const cop_bytes *names, cop_cause *cause);
/* For a file that is among the names, but went before it could be kept. */
bool cop_history_drop_name(cop_history *self, const char *file, cop_cause *cause);
bool cop_history_keep(cop_history *self, const char *file, const cop_bytes *bytes, cop_cause *cause);
/* Whether it has the file's first bytes, or knows that there was no such file. */
bool cop_history_knows(const cop_history *self, const char *file);
/* For a file that it knows. */
cop_outcome cop_history_read(const cop_history *self, const char *file, cop_bytes *bytes, cop_cause *cause);

typedef enum cop_log_kind {
    COP_LOG_FILE_CHANGING,
    COP_LOG_FILE_CHANGED,   /* The number is the file's stamp. */
    COP_LOG_VALUE_SET,      /* Or removed. The number is as from cop_fingerprint. */
    COP_LOG_VALUES_WRITTEN, /* All that have been set so far. It has no name. */
} cop_log_kind;

typedef struct cop_log_entry {
    cop_log_kind kind;
    const char *name; /* A file's, or a key. */
    uint64_t number;
} cop_log_entry;

bool cop_history_note(cop_history *self, cop_log_entry entry, cop_cause *cause);
/* Calls `visit` for each entry of every process, oldest first. Returns false if that does, or memory runs out. */
bool cop_history_visit(const cop_history *self, bool (*visit)(void *user, const cop_log_entry *entry), void *user);

#endif
