/* The folder that a CMake game is built in. */
#ifndef COMMAND_RUN_BUILD_FOLDER_H
#define COMMAND_RUN_BUILD_FOLDER_H

#include "base/core.h"
#include "disk.h"

typedef struct build_folder {
    char path[PATH_SIZE]; /* Absolute. It exists. */
    bool is_own;          /* It lies in OWN_FOLDER. */
} build_folder;

/* That is `wanted`, if it is given; or the project's "build", if the user has configured that for this machine; or else
 * the command's own. It says what is wrong if it fails. */
bool build_folder_choose(build_folder *self, const cop_core *core, const char *project, const char *wanted);
/* Its generator and its options are chosen, and must stay as they are. */
bool build_folder_has_cache(const build_folder *self);

/* A build goes by the times of files. So it misses a save that came while that file was being compiled, and a file that
 * was replaced by an older one. This removes the objects that are no older than `time`, as in cop_path_info. */
void build_folder_remove_objects_since(const build_folder *self, const cop_core *core, uint64_t time);

/* Windows lets a running program or library be renamed, but not replaced. This puts a copy in the place of each that
 * is running from that folder, and removes the originals that have since ended. Elsewhere it does nothing. */
void release_running_files(const char *folder);

#endif
