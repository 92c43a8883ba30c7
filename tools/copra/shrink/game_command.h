/* What all the runs of a game share: the command line that starts it, and a folder for their files. */
#ifndef COMMAND_SHRINK_GAME_COMMAND_H
#define COMMAND_SHRINK_GAME_COMMAND_H

#include <stddef.h>
#include <stdint.h>

#include "disk.h"
#include "platform/durable.h"

/* How many arguments each run adds. */
enum { RUN_FLAG_COUNT = 5 };

typedef struct game_command {
    const char **arguments; /* With a gap at `flags_at`, for those. */
    size_t flags_at;
    struct game *built;     /* Null unless it is a game for "copra run". */
    char folder[PATH_SIZE]; /* Absolute. */
    cop_file_lock folder_lock;
    bool needs_gl;
    int64_t patience; /* In nanoseconds: for so long a recording may stand still. */
    uint32_t runs;
} game_command;

/* `words` are a program and its arguments, or those of "copra run", and end in a null pointer. For a CMake game this
 * builds it, and changes the working folder. It says what is wrong if it fails. Either way, close it. */
bool game_command_open(game_command *self, char *const *words, size_t count);
/* Removes the folder. */
void game_command_close(game_command *self);

#endif
