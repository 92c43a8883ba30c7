/* The functions that the headers in windows/ declare. */
#include <stdlib.h>

#ifdef _WIN32
#include <glob.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utime.h>
#include <unistd.h>

int utimensat(int folder, const char *path, const struct timespec times[2], int flags) {
    (void)folder, (void)flags;
    return _utime(path, &(struct _utimbuf){times[0].tv_sec, times[1].tv_sec});
}

/* Expands the first part of the pattern that has a star, and goes on with the rest. */
static void expand(const char *pattern, glob_t *found) { /* NOLINT(misc-no-recursion): once for each star. */
    const char *star = strchr(pattern, '*');
    if (!star) {
        if (access(pattern, F_OK) == 0) {
            found->gl_pathv = realloc(found->gl_pathv, (found->gl_pathc + 1) * sizeof *found->gl_pathv);
            found->gl_pathv[found->gl_pathc++] = _strdup(pattern);
        }
        return;
    }
    const char *start = star;
    while (start > pattern && start[-1] != '/') {
        start--;
    }
    const char *rest = star + strcspn(star, "/");
    char path[4096];
    snprintf(path, sizeof path, "%.*s", (int)(rest - pattern), pattern);
    struct _finddata_t entry;
    intptr_t search = _findfirst(path, &entry);
    if (search == -1) {
        return;
    }
    do {
        if (entry.name[0] != '.') {
            snprintf(path, sizeof path, "%.*s%s%s", (int)(start - pattern), pattern, entry.name, rest);
            expand(path, found);
        }
    } while (_findnext(search, &entry) == 0);
    _findclose(search);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int glob(const char *pattern, int flags, void *on_error, glob_t *found) {
    (void)flags, (void)on_error;
    *found = (glob_t){0};
    expand(pattern, found);
    if (found->gl_pathc > 0) {
        qsort(found->gl_pathv, found->gl_pathc, sizeof *found->gl_pathv, compare_paths);
    }
    return found->gl_pathc == 0;
}

void globfree(glob_t *found) {
    for (size_t i = 0; i < found->gl_pathc; i++) {
        free(found->gl_pathv[i]);
    }
    free(found->gl_pathv);
}
#endif
