/* The flight recorder's files, in the folder of a game's saves. Each run takes a number of its own:
 *
 *   crash-7.replay   Its recording. It has that name from the start, since nothing can rename it after a crash.
 *   crash-7.lock     The run holds this. One that nobody holds is of a crash that the game has not yet been told of.
 *   crash-7.away     While this is there, an end of the process is no crash. */
#ifndef COP_APP_CRASH_FILES_H
#define COP_APP_CRASH_FILES_H

#include "platform/durable.h"

/* A zeroed one has no number. */
typedef struct cop_crash_files {
    char folder[COP_PATH_SIZE];
    uint32_t number; /* This run's. */
    cop_file_lock lock;
} cop_crash_files;

/* Clears up after earlier runs, and takes a number. `crashed` gets that of the latest crash that is news, or 0, even if
 * this then fails. */
bool cop_crash_files_open(cop_crash_files *files, cop_core *core, uint32_t *crashed, cop_cause *cause);
void cop_crash_files_replay_path(const cop_crash_files *files, uint32_t number, char path[COP_PATH_SIZE]);
void cop_crash_files_set_away(const cop_crash_files *files, bool away);
/* Removes this run's files, or leaves them as those of a crash. Windows cannot remove a recording that is still open,
 * and the next run then does. */
void cop_crash_files_close(cop_crash_files *files, bool keep);

#endif
