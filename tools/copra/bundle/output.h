/* Where bytes are put: a file, memory, or nowhere. Each keeps the size and the hashes of what has gone in. The first
 * failure is told to the user, and later calls then do nothing. */
#ifndef COMMAND_BUNDLE_OUTPUT_H
#define COMMAND_BUNDLE_OUTPUT_H

#include "bundle/listing.h"
#include "formats/json_writer.h"

typedef struct output {
    FILE *file;
    char path[PATH_SIZE];
    bool is_in_memory;
    char *bytes; /* In memory, with a zero after them. Null until there are any. */
    size_t capacity;
    uint64_t size, hash;
    uint32_t checksum; /* CRC-32. */
    bool failed;
} output;

/* It fails if the file exists. */
output output_to_file(const char *folder, const char *name);
output output_to_memory(void);
output output_to_nowhere(void);

void output_add(output *self, const void *bytes, size_t size);
void output_add_text(output *self, const char *text);
/* With a null `folder`, `name` is the whole path. */
void output_add_file(output *self, const char *folder, const char *name);
cop_json_writer output_as_json(output *self);

/* Frees or closes it, and returns whether all went in. The size and the hashes stay. */
bool output_close(output *self);

/* Copies a file, or all that a listing has, into a folder that exists. */
bool copy_file(const char *from_folder, const char *from_name, const char *to_folder, const char *to_name);
bool copy_listed(const listing *from, const char *to_folder);

#endif
