/* The disk of a process that is part of a run. While that catches up, it shows the folder as it was when the run began,
 * with the process's own writes in memory on top. Once the player has the game, writes reach the real folder, and what
 * they replace is kept for the next process. */
#ifndef COP_STORAGE_RUN_DISK_H
#define COP_STORAGE_RUN_DISK_H

#include "storage/disk.h"
#include "storage/history.h"

typedef struct cop_run_disk {
    cop_core *core;
    cop_disk real;
    cop_history history;
    bool catching_up;
    cop_pairs own; /* The files that have been written in memory, or with COP_STORED_NOTHING, removed. */
    /* The real files that are not as this process would have left them, each with its stamp. The game sees its own
     * version of one until that is replaced, by itself or by another copy. */
    cop_pairs hidden;
    /* The process has caught up, and has yet to compare its values with the real ones. Their file is hidden till then,
     * if the run has used it. */
    bool values_are_own, hides_values;
    bool revealing;        /* Nothing is hidden meanwhile. */
    bool values_unwritten; /* Some have been set since the log last said that all are written. */
} cop_run_disk;

/* Puts one in the place of `disk`, which it then owns. Null if memory ran out. `identity` is as for the history. */
cop_run_disk *cop_run_disk_wrap(cop_core *core, cop_disk *disk, const char *run_folder, uint64_t identity);
/* Ends the catching up. Returns false if memory ran out. */
bool cop_run_disk_take_over(cop_run_disk *self);
/* A real file must not be changed unless this succeeds. */
bool cop_run_disk_keep(cop_run_disk *self, const char *file, cop_cause *cause);
/* These two read a file as it was when the run began, and as it really is. */
void cop_run_disk_read_first(cop_run_disk *self, const char *file, cop_disk_answer *answer);
void cop_run_disk_read_real(cop_run_disk *self, const char *file, cop_disk_answer *answer);

#endif
