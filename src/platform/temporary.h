/* A folder of this process's own, in the system's place for temporary files. */
#ifndef COP_PLATFORM_TEMPORARY_H
#define COP_PLATFORM_TEMPORARY_H

#include "platform/files.h"

/* Its name begins with `name`, and its path leaves room for a file's. `folder` is "" if this fails. */
bool cop_temporary_folder_make(const char *name, char folder[COP_PATH_SIZE], cop_cause *cause);
/* With all that is in it, which must have no link to a folder. Returns whether it has gone. */
bool cop_temporary_folder_remove(const char *folder);

#endif
