/* Whole files, by UTF-8 path. */
#ifndef COP_PLATFORM_FILES_H
#define COP_PLATFORM_FILES_H

#include "base/core.h"

enum { COP_MAX_FILE_BYTES = 1 << 29, COP_PATH_SIZE = 4096 };

/* Appends the file to `bytes`. */
bool cop_file_read(const cop_core *core, const char *path, cop_bytes *bytes, cop_cause *cause);
bool cop_file_write(const char *path, const void *bytes, size_t size, cop_cause *cause);
bool cop_path_is_file(const char *path);
/* `path` from `folder`, unless it is absolute or `folder` is empty. Returns false if that is too long. */
bool cop_path_join(char joined[COP_PATH_SIZE], const char *folder, const char *path);

#endif
