/* One process of a run, as its supervisor sees it. */
#ifndef COP_APP_RERUN_PROCESS_H
#define COP_APP_RERUN_PROCESS_H

#include "app/rerun/messages.h"
#include "platform/child.h"

enum { COP_KEPT_ERROR_BYTES = 32 * 1024 };

/* A zeroed one is none. */
typedef struct cop_run_process {
    int32_t number;
    cop_child *child; /* Null for the supervisor's own process. */
    cop_mailbox mailbox;
    int64_t since;      /* When it was started, last heard from, or told to leave. */
    bool aside;         /* It is not the game, and only tells of a failure. */
    bool joined;        /* It has called cop_app_run. */
    bool stuck;         /* It is a successor, and the process that is shown has been told that it has gone quiet. */
    bool ended;         /* It has reported that. */
    bool failed, early; /* As in that report. */
    uint64_t frame;
    size_t error_size;
    char errors[COP_KEPT_ERROR_BYTES + 1]; /* The last of its stderr. */
} cop_run_process;

/* Makes its mailbox, with `start` in it. With null `arguments` that is all, as the process is this one. */
bool cop_run_process_start(cop_run_process *process, const char *folder, int32_t number, const cop_message *start,
                           const char *const *arguments, cop_cause *cause);
/* Passes on what it has written to stderr, and keeps the last of it. */
void cop_run_process_drain(cop_run_process *process);
/* Kills it if it still runs, and leaves none. */
void cop_run_process_close(cop_run_process *process);

#endif
