/* A bundle's record of what `copra bundle` has put in it, so that a later run replaces that and nothing else. A call
 * that fails says why. */
#ifndef COMMAND_BUNDLE_RECORD_H
#define COMMAND_BUNDLE_RECORD_H

#include "bundle/listing.h"

#define RECORD_NAME ".copra-bundle"

typedef struct record_line {
    uint64_t name, content; /* Hashes. */
} record_line;

typedef struct record {
    record_line *lines; /* By their names' hashes. To be freed. */
    size_t count;
} record;

bool has_record(const char *folder);
/* Writes it into the folder of `files`. */
bool record_write(const listing *files);
/* A folder that has none gives an empty one. */
bool record_read(record *self, const char *folder);

bool record_has(const record *self, const char *name);
/* Fails unless the entry is just as it was made. */
bool record_check(const record *self, const listing *files, const listed *entry);

#endif
