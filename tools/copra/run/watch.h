/* Notices when a game's source files are saved, added, removed or renamed. */
#ifndef COMMAND_RUN_WATCH_H
#define COMMAND_RUN_WATCH_H

#include "base/core.h"

typedef struct watch watch;

/* What has happened to the sources since the last report. */
typedef struct changes {
    bool saved;         /* Perhaps with the very bytes that were there before. */
    bool differ;        /* Something is not as it was. */
    bool needs_cmake;   /* A CMake file differs, or a file has come or gone. */
    uint64_t oldest;    /* The earliest time that a file with new contents bears, as in cop_path_info, or 0. */
    const char *sample; /* The path of one that differs. It lasts as long as the watch. */
} changes;

/* It watches .lua files, and if the game `is_built` those of C, C++ and CMake too. Null if memory ran out. */
watch *watch_create(const cop_core *core, bool is_built);
void watch_destroy(watch *self);
/* Adds a folder with all beneath it, but for hidden names, build folders and bundles. What is there now is no change.
 */
void watch_add_folder(watch *self, const char *path);
/* For a file that the build itself writes. */
void watch_ignore_file(watch *self, const char *path);

/* Call it often. It keeps to a small share of the time, and reports nothing until an editor has finished writing. */
changes watch_poll(watch *self);
/* What has been written so far with the same bytes as before will not be reported. */
void watch_forget_touches(watch *self);

#endif
