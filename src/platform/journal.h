/* A file that only grows, and keeps all that has been appended even if the process dies at once. */
#ifndef COP_PLATFORM_JOURNAL_H
#define COP_PLATFORM_JOURNAL_H

#include "base/core.h"

typedef struct cop_journal cop_journal;

/* It replaces any file at `path`. */
cop_journal *cop_journal_create(const char *path, cop_cause *cause);
bool cop_journal_append(cop_journal *journal, const void *bytes, size_t size, cop_cause *cause);
void cop_journal_close(cop_journal *journal);

#endif
