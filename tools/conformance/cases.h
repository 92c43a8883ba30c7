/* Tells what kind of data a file holds, runs its cases and counts the outcomes. */
#ifndef CONFORMANCE_CASES_H
#define CONFORMANCE_CASES_H

#include <cJSON.h>
#include <stdbool.h>

typedef struct tally {
    int passed, failed, skipped;
} tally;

/* Prints each failure and deliberate difference, and a line for the file. Returns false, having done nothing, if the
 * file is not reference data. */
bool run_cases(const char *path, const cJSON *file, tally *total);

#endif
