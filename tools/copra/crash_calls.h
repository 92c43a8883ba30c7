/* What backtrace.c and crash_calls.c share. */
#ifndef COMMAND_CRASH_CALLS_H
#define COMMAND_CRASH_CALLS_H

#include <string.h>

#include "backtrace.h"
#include "base/core.h"

static inline bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static inline void copy_part(char to[CRASH_TEXT_SIZE], const char *from, const char *end) {
    cop_utf8_copy(to, COP_MIN((size_t)(end - from) + 1, (size_t)CRASH_TEXT_SIZE), from);
}

/* Takes "FILE", "FILE:LINE" or "FILE:LINE:COLUMN". */
void read_source_place(const char *text, crash_call *call);
const char *file_name_of(const char *path);
/* In the system's libraries, or in a sanitizer's. */
bool is_system_call(const crash_call *call);
bool is_engine_file(const crash_report *crash, const char *file);
int find_own_call(const crash_report *crash);

#endif
