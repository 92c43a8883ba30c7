/* Autosave: writes the values that have changed, on a thread of its own, at most once a second. */
#ifndef COP_STORAGE_AUTOSAVE_H
#define COP_STORAGE_AUTOSAVE_H

#include "base/core.h"
#include "base/ticks.h"

typedef struct cop_storage cop_storage;
typedef struct cop_autosave_worker cop_autosave_worker;

/* A zeroed one is ready. */
typedef struct cop_autosave {
    cop_autosave_worker *worker; /* Null until the first write. */
    uint64_t writes;             /* How many have begun. */
    int64_t began;               /* When the last did, on the wall clock. */
    cop_ticks stepped;           /* The steps since then. */
    uint32_t early_writes;       /* How many in a row have begun within a second of the wall clock. */
    bool busy;                   /* A write has begun, and its result has not been taken. */
    bool needs_all;              /* The file has gone, so the changes are not enough. */
    bool failing;                /* The last write or flush failed. A run of failures is reported once. */
    cop_cause news;              /* What the game is still to be told, or "". */
} cop_autosave;

/* These three are for the platform side, while the game side is at rest. The first takes the last write's result when
 * its time has come, and returns whether to call the second. `step` is that of the frame to come. */
bool cop_autosave_is_due(cop_storage *storage, cop_ticks step);
void cop_autosave_begin(cop_storage *storage);
/* Both, for while there are no frames. */
void cop_autosave_poll(cop_core *core);
/* Writes what has changed, due or not, and waits for that. A failure is reported as any autosave's is. */
void cop_autosave_now(cop_storage *storage);
/* Waits for the write that is under way, and takes its result. */
void cop_autosave_settle(cop_storage *storage);
void cop_autosave_destroy(cop_storage *storage);

#endif
