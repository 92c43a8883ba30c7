/* Starts a process of a run, and listens to it. */
#include "app/rerun/process.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/format.h"
#include "platform/crash.h"
#include "platform/restart.h"
#include "platform/threads.h"

/* A game that prints without end must not keep the supervisor from its other work. */
enum { CHUNK_SIZE = 4096, MOST_CHUNKS = 64 };

bool cop_run_process_start(cop_run_process *process, const char *folder, int32_t number, const cop_message *start,
                           const char *const *arguments, cop_cause *cause) {
    char handover[COP_HANDOVER_SIZE];
    cop_format(handover, sizeof handover, "%" PRId32 " %s", number, folder);
    if (!cop_mailbox_create(&process->mailbox, folder, number, cause)) {
        return false;
    }
    cop_mailbox_send(&process->mailbox, *start);
    const char *variables[] = {COP_RUN_VARIABLE, handover, start->editing ? COP_BACKTRACE_VARIABLE : NULL, "1", NULL};
    cop_child_def def = {arguments, variables, start->editing ? COP_OUTPUT_ERRORS_READ : COP_OUTPUT_SHARED};
    process->child = arguments ? cop_child_start(&def, cause) : NULL;
    if (arguments && !process->child) {
        cop_mailbox_close(&process->mailbox);
        return false;
    }
    process->number = number;
    process->aside = start->aside;
    process->since = cop_clock_now();
    return true;
}

void cop_run_process_drain(cop_run_process *process) {
    char chunk[CHUNK_SIZE];
    for (int i = 0; process->child && i < MOST_CHUNKS; i++) {
        size_t size = cop_child_read(process->child, chunk, sizeof chunk);
        if (size == 0) {
            return;
        }
        fwrite(chunk, 1, size, stderr);
        size_t kept = COP_MIN(process->error_size, COP_KEPT_ERROR_BYTES - size);
        memmove(process->errors, process->errors + process->error_size - kept, kept);
        memcpy(process->errors + kept, chunk, size);
        process->error_size = kept + size;
        process->errors[process->error_size] = '\0';
    }
}

void cop_run_process_close(cop_run_process *process) {
    if (process->child) {
        cop_run_process_drain(process);
        cop_child_close(process->child);
    }
    cop_mailbox_close(&process->mailbox);
    memset(process, 0, sizeof *process);
}
