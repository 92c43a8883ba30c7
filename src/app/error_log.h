/* A file beside the saves for a game's errors, where nobody could see them on stderr. */
#ifndef COP_APP_ERROR_LOG_H
#define COP_APP_ERROR_LOG_H

#include "platform/files.h"
#include "platform/journal.h"

typedef struct cop_error_log {
    const cop_core *core;
    bool tried;        /* To make the file, which waits for the first error. */
    cop_journal *file; /* Null if that failed. */
    size_t size;
    char last[COP_MESSAGE_SIZE]; /* The latest line for which there was no room. */
} cop_error_log;

/* Starts to copy to the log the errors that `core` prints, if that game needs it. */
void cop_error_log_begin(cop_error_log *log, cop_core *core);
void cop_error_log_end(cop_error_log *log, cop_errors *errors);

/* Makes it if need be. For games with no name, it is the one that holds all of theirs. */
bool cop_find_save_folder(const cop_engine_def *def, char folder[COP_PATH_SIZE], cop_cause *cause);

#endif
