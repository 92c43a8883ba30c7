/* The folder that a bundle goes to. The bundle is written beside what is there, and takes an earlier one's place only
 * once it is whole. A call that fails says why. */
#ifndef COMMAND_BUNDLE_DESTINATION_H
#define COMMAND_BUNDLE_DESTINATION_H

#include <stdint.h>

#include "disk.h"
#include "made.h"

typedef struct destination {
    const char *folder;
    char draft[PATH_SIZE]; /* The empty folder to write the bundle in. */
    char work[PATH_SIZE], old[PATH_SIZE];
    made *newest;
    bool has_work, is_done;
    uint64_t size; /* Of the bundle, once it is in place. */
} destination;

/* Close it even if this fails. `folder` must outlast it. */
bool destination_open(destination *self, const char *folder);
/* Puts the draft in place. */
bool destination_commit(destination *self);
/* Unless the draft is in place, all is then as it was. */
void destination_close(destination *self);

#endif
