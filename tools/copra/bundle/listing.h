/* All that is in a folder and beneath it, in the same order on every system. A call that fails says why. */
#ifndef COMMAND_BUNDLE_LISTING_H
#define COMMAND_BUNDLE_LISTING_H

#include <stdint.h>

#include "disk.h"

typedef enum listed_kind { LISTED_FILE, LISTED_FOLDER, LISTED_LINK } listed_kind;

typedef struct listed {
    char *name; /* From the top, with slashes. */
    listed_kind kind;
    uint64_t size;
    size_t parent;          /* The index of its folder, or SIZE_MAX at the top. */
    uint64_t device, inode; /* Both are 0 where the system has none. */
} listed;

/* A folder comes before what it holds, and one folder's entries lie together. */
typedef struct listing {
    const char *folder;
    listed *entries;
    size_t count, capacity;
} listing;

typedef struct listing_def {
    const char *folder; /* It must outlast the listing. */
    bool keep_links;    /* Otherwise a link counts as what it leads to. */
    bool only_top;
    bool (*leaves_out)(const char *path, const char *name, const void *user); /* `name` is as in `listed`. */
    const void *user;
} listing_def;

/* Free it even if this fails. */
bool listing_read(listing *self, const listing_def *def);
void listing_free(listing *self);
bool listing_path(const listing *self, const listed *entry, char path[PATH_SIZE]);

/* What follows the last slash. */
const char *last_part(const char *name);

#endif
