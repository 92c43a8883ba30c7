/* Another program, which this one has started. A page has none. */
#ifndef COP_PLATFORM_CHILD_H
#define COP_PLATFORM_CHILD_H

#include "base/core.h"

typedef struct cop_child cop_child;

typedef enum cop_child_output {
    COP_OUTPUT_SHARED,      /* It has this program's stdin, stdout and stderr. */
    COP_OUTPUT_ERRORS_READ, /* The same, but that its stderr is for cop_child_read. */
    COP_OUTPUT_ALL_READ,    /* It has no stdin, and both of the others are for cop_child_read. */
} cop_child_output;

typedef struct cop_child_def {
    const char *const *arguments; /* The program first, and a null pointer last. No shell sees them. */
    const char *const *variables; /* Added to its environment: names and values in turn, and a null pointer. Or null. */
    cop_child_output output;
} cop_child_def;

/* Null, with the cause, if it cannot be started. */
cop_child *cop_child_start(const cop_child_def *def, cop_cause *cause);
/* The system's number for the process. */
int64_t cop_child_id(cop_child *child);
/* Takes the text that it has written so far, with bare line feeds, and never waits. A child that writes much stops
 * until that has been read. */
size_t cop_child_read(cop_child *child, void *bytes, size_t size);
/* Never waits. `status` gets its exit status, or minus the signal that ended it. */
bool cop_child_has_ended(cop_child *child, int *status);
/* Sends it SIGTERM. On Windows it does nothing. */
void cop_child_ask_to_end(cop_child *child);
/* Kills it, unless it has ended. */
void cop_child_close(cop_child *child);

#endif
