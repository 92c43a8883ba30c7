/* Zip archives. Any number of threads may read one at once. */
#ifndef COP_PLATFORM_ARCHIVE_H
#define COP_PLATFORM_ARCHIVE_H

#include "platform/files.h"

enum { COP_MAX_ARCHIVE_MEMBERS = 1 << 20 };

typedef struct cop_archive cop_archive;

/* From the file at `path`, or if that is null from `bytes`. Either must last until the archive is closed. */
cop_archive *cop_archive_open(const cop_core *core, const char *path, const void *bytes, size_t size, cop_cause *cause);
void cop_archive_close(cop_archive *archive);

/* As cop_folder_visit. The top is "". Names must be exact, here and below. Links are left out, and so are names with
 * ".." or a colon. */
bool cop_archive_visit(const cop_archive *archive, const char *folder, cop_visit_fn visit, void *user);
cop_path_type cop_archive_inspect(const cop_archive *archive, const char *path);
/* As cop_file_read. */
bool cop_archive_read(const cop_archive *archive, const char *path, cop_bytes *bytes, cop_cause *cause);

#endif
