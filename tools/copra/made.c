/* Makes folders, and remembers what has been made. */
#include "made.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "messages.h"

struct made {
    struct made *older;
    bool is_folder;
    char path[];
};

bool remember(made **newest, const char *path, bool is_folder) {
    size_t size = strlen(path) + 1;
    made *entry = malloc(sizeof *entry + size);
    if (!entry) {
        return complain("out of memory");
    }
    *entry = (made){*newest, is_folder};
    memcpy(entry->path, path, size);
    *newest = entry;
    return true;
}

void forget_all(made *newest, bool take_back) {
    while (newest) {
        made *older = newest->older;
        if (take_back && newest->is_folder) {
            remove_folder(newest->path);
        } else if (take_back) {
            remove(newest->path);
        }
        free(newest);
        newest = older;
    }
}

static bool ensure_folder(made **newest, const char *path) {
    if (is_folder(path)) {
        return true;
    }
    if (!make_folder(path)) {
        return errno == EEXIST ? complain("%s exists, and is not a folder", path) : cannot_write(path);
    }
    if (!remember(newest, path, true)) {
        remove_folder(path);
        return false;
    }
    return true;
}

/* It starts from the deepest that exists, because the first parts of a path on Windows need not be folders. */
bool ensure_folders(made **newest, char *path) {
    char *start = path + strlen(path);
    for (bool exists = false; !exists && --start > path;) {
        char character = *start;
        *start = '\0';
        exists = is_separator(character) && is_folder(path);
        *start = character;
    }
    bool good = true;
    for (char *next = start + 1; good && *next; next++) {
        char character = *next;
        *next = '\0';
        good = !is_separator(character) || ensure_folder(newest, path);
        *next = character;
    }
    return good;
}
