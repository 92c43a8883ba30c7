/* The storage service, and the steps that values and saves share. */
#ifndef COP_STORAGE_STORAGE_H
#define COP_STORAGE_STORAGE_H

#include "formats/reading.h"
#include "platform/web/page.h"
#include "storage/autosave.h"
#include "storage/conflicts.h"
#include "storage/disk.h"
#include "storage/run_disk.h"
#include "storage/run_values.h"
#include "storage/sharing.h"
#include "storage/shown.h"
#include "storage/transcript.h"

struct cop_storage {
    cop_core *core;
    cop_disk disk;
    bool has_folder; /* The engine's def asks for a real one. */
    bool locked;
    char program[COP_PATH_SIZE]; /* What tells an untitled game from others. Otherwise "". */

    cop_pairs values;
    /* The keys that have been set or removed, and are not known to be on the disk. Each has a cop_change. */
    cop_pairs changed;
    cop_pairs bases; /* A cop_digest for each key whose value is not what the game last had for it. */
    bool loaded;
    bool blind;     /* The file was there and could not be read, so the game has been acting on its fallbacks. */
    bool flush_due; /* There has been a change since a flush was last tried. */
    bool partial;   /* This is the autosave's copy, and lacks values that have not changed. */
    bool stopped;
    cop_autosave autosave;
    cop_sharing sharing;

    cop_run_disk *run; /* The disk, if the process is part of a run that is played again. */
    cop_pairs hidden;  /* A fingerprint of the file's value, for each key that is hidden: see run_values.h. */

    cop_transcript transcript;
    cop_shown shown;
    uint32_t loads, flushes, sets; /* How many tries there have been. */
    cop_pairs own_saves;           /* In a replay: the names of the saves that it has written or removed. */

    /* What the game was last given. */
    cop_bytes save, listing;
    COP_ARRAY(const char *) names;
};

/* A page has no runs, and so leaves their code out. */
static inline bool cop_storage_is_in_run(const cop_storage *storage) {
    return !COP_IS_WEB && storage->run;
}

/* Parses a file into `result`, and says what it is. It gives the cause of all but COP_SAVE_OK, with the file's name. */
typedef cop_save_status (*cop_judge_fn)(cop_core *core, const cop_file *file, void *result, cop_cause *cause);

/* storage.c. None of these reports an error, but for the first. */

cop_storage *cop_storage_require(cop_engine engine, const char *call);
/* Null if memory ran out. */
cop_storage *cop_storage_obtain(cop_core *core);
/* Another way to the real folder, with a lock of its own. Returns false if memory ran out. */
bool cop_storage_open_folder(const cop_storage *storage, cop_disk *disk);
/* A replay's turn to replace the answer, which returns whether it did; a recording's to note it; and both. */
bool cop_storage_replay(cop_storage *storage, cop_question question, cop_answer *answer);
void cop_storage_note(cop_storage *storage, cop_question question, const cop_answer *answer);
bool cop_storage_transcribe(cop_storage *storage, cop_question question, cop_answer *answer);
/* For the questions that are noted only if something went wrong. It counts one more of `tries`, and returns `done`. A
 * replay replaces that and the cause. */
bool cop_storage_transcribe_try(cop_storage *storage, cop_question_kind kind, uint32_t *tries, bool done,
                                cop_cause *cause);
/* Appends a name and its terminator. Returns false if memory ran out. */
bool cop_names_append(const cop_core *core, cop_bytes *names, const char *name);
/* The one way to the disk. `bytes` takes the answer's, which a zero byte follows, and may be null. */
cop_outcome cop_storage_ask(cop_storage *storage, cop_disk_request request, cop_bytes *bytes, cop_cause *cause);
/* It first waits for the autosave, so that writes reach the disk in order. */
bool cop_storage_lock(cop_storage *storage, cop_cause *cause);
/* It does nothing if the lock is not held. */
void cop_storage_unlock(cop_storage *storage);
/* Reads a file into `bytes` and has it judged, perhaps twice. If it is damaged, it is set aside. */
cop_save_status cop_storage_fetch(cop_storage *storage, const char *file, cop_judge_fn judge, void *result,
                                  cop_bytes *bytes, cop_cause *cause);

/* values.c */

/* Before a key is changed. Returns false if memory ran out. */
bool cop_values_mark_changed(cop_storage *storage, const char *key);
/* Whether the key is hidden, and the file has this for it. `datum` is null for nothing. */
bool cop_values_hide(const cop_storage *storage, const char *key, const cop_datum *datum);
/* Adds to `all` what a file that has gone is made again from. Returns false if memory ran out. */
bool cop_values_copy_all(const cop_storage *storage, cop_core *core, cop_pairs *all);
/* Returns whether the changes are on the disk. Either way, `cause` is "" unless there is something to report. */
bool cop_values_write(cop_storage *storage, cop_cause *cause);
/* The same for the engine's own storage, after its autosave. It does nothing unless a flush is due. */
bool cop_values_flush(cop_storage *storage, cop_cause *cause);

/* values_file.c */

#define COP_VALUES_FILE "values.json"
/* A cop_judge_fn, for a cop_pairs. It leaves them empty unless all is well. */
cop_save_status cop_values_parse(cop_core *core, const cop_file *file, void *pairs, cop_cause *cause);
/* Returns false if memory ran out. */
bool cop_values_print(const cop_core *core, const cop_pairs *pairs, cop_bytes *text);

#endif
