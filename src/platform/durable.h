/* Files that must survive a crash or a power cut, by UTF-8 path. A cause gives the system's reason, and no path. */
#ifndef COP_PLATFORM_DURABLE_H
#define COP_PLATFORM_DURABLE_H

#include "platform/files.h"

typedef enum cop_outcome { COP_OUTCOME_DONE, COP_OUTCOME_MISSING, COP_OUTCOME_FAILED } cop_outcome;

/* Zeroed while it is not held. The system lets go of it when the process ends, however that happens. */
typedef struct cop_file_lock {
    bool held;
    int descriptor;
    void *handle;
} cop_file_lock;

/* The user's own folder for an application of that name. */
bool cop_durable_user_folder(const char *name, char folder[COP_PATH_SIZE], cop_cause *cause);
/* Makes it, and those above it, if it is not there. */
bool cop_durable_make_folder(const char *folder, cop_cause *cause);
/* Appends each name and its terminator, in no order. A folder that is not there is empty. */
bool cop_durable_list(const cop_core *core, const char *folder, cop_bytes *names, cop_cause *cause);
bool cop_durable_exists(const char *path);

/* It shuts out other locks on that path, in this process too, and gives up on one after a few seconds. */
bool cop_file_lock_take(cop_file_lock *lock, const char *path, cop_cause *cause);

/* The rest is written once for POSIX and once for Windows. */

/* Sets `held` unless another has it. */
bool cop_file_lock_try(cop_file_lock *lock, const char *path, cop_cause *cause);
void cop_file_lock_release(cop_file_lock *lock);
/* Appends one version of the file, even if it is being replaced meanwhile. */
cop_outcome cop_durable_read(const cop_core *core, const char *path, cop_bytes *bytes, cop_cause *cause);
/* Makes a file where there is none, and waits until its bytes are on the disk. */
bool cop_durable_create(const char *path, const void *bytes, size_t size, cop_cause *cause);
/* It replaces `to` in one step. */
bool cop_durable_rename(const char *from, const char *to, cop_cause *cause);
cop_outcome cop_durable_remove(const char *path, cop_cause *cause);
/* Waits until the folder's names are on the disk. */
bool cop_durable_sync_folder(const char *folder, cop_cause *cause);

#endif
