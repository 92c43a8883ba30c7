/* A folder of this process's own, in the system's place for temporary files. */
#ifndef COP_PLATFORM_TEMPORARY_H
#define COP_PLATFORM_TEMPORARY_H

#include "platform/durable.h"

/* Its name begins with `name`, and its path leaves room for a file's. `folder` is "" if this fails. `lock` shows
 * others that its owner lives: any folder of that name which a crash or a kill has left behind is removed first. */
bool cop_temporary_folder_make(const char *name, char folder[COP_PATH_SIZE], cop_file_lock *lock, cop_cause *cause);
/* For another process: whether the one that made it has ended. */
bool cop_temporary_folder_is_abandoned(const char *folder);
/* With all that is in it, which must have no link to a folder. Returns whether it has gone. */
bool cop_temporary_folder_remove(const char *folder, cop_file_lock *lock);

#endif
