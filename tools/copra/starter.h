/* The files in starter/, which embed.cmake compiles in. */
#ifndef COMMAND_STARTER_H
#define COMMAND_STARTER_H

#include <stddef.h>

typedef struct starter_file {
    const char *name; /* With slashes. */
    const unsigned char *bytes;
    size_t size;
} starter_file;

extern const starter_file starter_files[];
extern const size_t starter_file_count;

#endif
