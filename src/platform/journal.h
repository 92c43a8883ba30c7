/* A file that only grows, and keeps all that has been appended even if the process dies at once. Another process may
 * follow it meanwhile. */
#ifndef COP_PLATFORM_JOURNAL_H
#define COP_PLATFORM_JOURNAL_H

#include "base/core.h"

typedef struct cop_journal cop_journal;

/* It replaces any file at `path`. */
cop_journal *cop_journal_create(const char *path, cop_cause *cause);
bool cop_journal_append(cop_journal *journal, const void *bytes, size_t size, cop_cause *cause);

/* Opens one for reading, from its start. Null if it is not there yet. */
cop_journal *cop_journal_follow(const char *path);
/* Takes the next `size` bytes if they have all been written, and otherwise none. It never waits. */
bool cop_journal_take(cop_journal *journal, void *bytes, size_t size);

/* It may be null. */
void cop_journal_close(cop_journal *journal);

#endif
