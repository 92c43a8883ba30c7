/* The storage service, and the steps that values and saves share. */
#ifndef COP_STORAGE_STORAGE_H
#define COP_STORAGE_STORAGE_H

#include "formats/reading.h"
#include "storage/disk.h"
#include "storage/pairs.h"

typedef struct cop_storage {
    cop_core *core;
    cop_disk disk;
    bool locked;

    cop_pairs values;
    cop_pairs changed; /* The keys that have been set or removed since the last flush. */
    bool loaded;
    bool blind;     /* The file was there and could not be read, so the game has been acting on its fallbacks. */
    bool flush_due; /* There has been a change since a flush was last tried. */
    bool stopped;

    /* What the game was last given. */
    cop_bytes save, listing;
    COP_ARRAY(const char *) names;
} cop_storage;

/* Parses a file into `result`, and says what it is. It gives the cause of all but COP_SAVE_OK, with the file's name. */
typedef cop_save_status (*cop_judge_fn)(cop_core *core, const cop_file *file, void *result, cop_cause *cause);

/* storage.c. None of these reports an error, but for the first. */

cop_storage *cop_storage_require(cop_engine engine, const char *call);
/* The one way to the disk. `bytes` takes the answer's, which a zero byte follows, and may be null. */
cop_outcome cop_storage_ask(cop_storage *storage, cop_disk_request request, cop_bytes *bytes, cop_cause *cause);
bool cop_storage_lock(cop_storage *storage, cop_cause *cause);
/* It does nothing if the lock is not held. */
void cop_storage_unlock(cop_storage *storage);
/* Reads a file into `bytes` and has it judged, perhaps twice. If it is damaged, it is set aside. */
cop_save_status cop_storage_fetch(cop_storage *storage, const char *file, cop_judge_fn judge, void *result,
                                  cop_bytes *bytes, cop_cause *cause);

/* values.c */

/* Returns whether the changes are on the disk. Either way, `cause` is "" unless there is something to report. */
bool cop_values_flush(cop_storage *storage, cop_cause *cause);

/* values_file.c */

#define COP_VALUES_FILE "values.json"
/* A cop_judge_fn, for a cop_pairs. It leaves them empty unless all is well. */
cop_save_status cop_values_parse(cop_core *core, const cop_file *file, void *pairs, cop_cause *cause);
/* Returns false if memory ran out. */
bool cop_values_print(const cop_core *core, const cop_pairs *pairs, cop_bytes *text);

#endif
