/* Lists a folder's tree, one level after another. */
#include "bundle/listing.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "messages.h"

/* A link to the wrong folder would otherwise take in the whole disk. */
enum { MOST_ENTRIES = 500000 };

const char *last_part(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

bool listing_path(const listing *self, const listed *entry, char path[PATH_SIZE]) {
    return join_path(path, self->folder, entry->name) || cannot_read(entry->name);
}

static bool add(listing *self, listed entry, const char *name) {
    if (self->count == MOST_ENTRIES) {
        return complain("%s holds more than %d files and folders", self->folder, MOST_ENTRIES);
    }
    if (self->count == self->capacity) {
        size_t capacity = 2 * self->capacity + 16;
        listed *entries = realloc(self->entries, capacity * sizeof *entries);
        if (!entries) {
            return complain("out of memory");
        }
        self->entries = entries;
        self->capacity = capacity;
    }
    entry.name = strdup(name);
    if (!entry.name) {
        return complain("out of memory");
    }
    self->entries[self->count++] = entry;
    return true;
}

static bool is_inside_itself(const listing *self, const listed *folder) {
    for (size_t at = folder->parent; folder->inode != 0 && at != SIZE_MAX; at = self->entries[at].parent) {
        if (self->entries[at].device == folder->device && self->entries[at].inode == folder->inode) {
            return true;
        }
    }
    return false;
}

static bool look_at(listing *self, const listing_def *def, size_t parent, const char *child) {
    char joined[PATH_SIZE];
    char path[PATH_SIZE];
    const char *name = parent == SIZE_MAX ? child : joined;
    if ((name == joined && !join_path(joined, self->entries[parent].name, child)) ||
        !join_path(path, self->folder, name)) {
        return cannot_read(name);
    }
    if (def->leaves_out && def->leaves_out(path, name, def->user)) {
        return true;
    }
    if (def->keep_links && is_link(path)) {
        return add(self, (listed){.kind = LISTED_LINK, .parent = parent}, name);
    }
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT && is_link(path) ? complain("%s is a link that leads nowhere", path) : cannot_read(path);
    }
    if (S_ISREG(status.st_mode)) {
        return add(self, (listed){.kind = LISTED_FILE, .size = (uint64_t)status.st_size, .parent = parent}, name);
    }
    if (!S_ISDIR(status.st_mode)) {
        return complain("%s is neither a file nor a folder", path);
    }
    listed folder = {.kind = LISTED_FOLDER, .parent = parent};
    folder.device = (uint64_t)status.st_dev;
    folder.inode = (uint64_t)status.st_ino;
    if (is_inside_itself(self, &folder)) {
        return complain("a link on the way to %s leads back to a folder that it lies in", path);
    }
    return add(self, folder, name);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const listed *)a)->name, ((const listed *)b)->name);
}

static bool read_folder(listing *self, const listing_def *def, size_t parent, const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return cannot_read(path);
    }
    size_t first = self->count;
    bool good = true;
    while (good) {
        errno = 0;
        const struct dirent *child = readdir(folder);
        if (!child) {
            good = errno == 0 || cannot_read(path);
            break;
        }
        if (strcmp(child->d_name, ".") != 0 && strcmp(child->d_name, "..") != 0) {
            good = look_at(self, def, parent, child->d_name);
        }
    }
    closedir(folder);
    if (self->count > first) {
        qsort(self->entries + first, self->count - first, sizeof *self->entries, compare_names);
    }
    return good;
}

bool listing_read(listing *self, const listing_def *def) {
    *self = (listing){def->folder};
    bool good = read_folder(self, def, SIZE_MAX, def->folder);
    char path[PATH_SIZE];
    for (size_t i = 0; good && !def->only_top && i < self->count; i++) {
        if (self->entries[i].kind == LISTED_FOLDER) {
            good = listing_path(self, &self->entries[i], path) && read_folder(self, def, i, path);
        }
    }
    return good;
}

void listing_free(listing *self) {
    for (size_t i = 0; i < self->count; i++) {
        free(self->entries[i].name);
    }
    free(self->entries);
    *self = (listing){0};
}
