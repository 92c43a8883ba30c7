/* POSIX's glob, with no flags and no sets of characters. */
#ifndef TESTS_WINDOWS_GLOB_H
#define TESTS_WINDOWS_GLOB_H

#include <stddef.h>

typedef struct glob_t {
    size_t gl_pathc;
    char **gl_pathv;
} glob_t;

int glob(const char *pattern, int flags, void *on_error, glob_t *found);
void globfree(glob_t *found);

#endif
