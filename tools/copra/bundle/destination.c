/* Swaps a new bundle for an earlier one. The folder itself stays, since it may be a link, a mount or what a web server
 * is serving, and so does whatever the user has put at its top, such as .git. */
#include "bundle/destination.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "bundle/names.h"
#include "bundle/record.h"
#include "messages.h"

#define WORK_NAME ".copra-bundling"

static bool leave_out_hidden(const char *path, const char *name, const void *user) {
    (void)path, (void)user;
    return is_hidden(name);
}

static bool check_empty(const char *folder) {
    listing files;
    const listing_def def = {folder, .keep_links = true, .only_top = true, .leaves_out = leave_out_hidden};
    bool good = listing_read(&files, &def);
    good = good && (files.count == 0 ||
                    complain("%s is not empty, and holds no earlier bundle; name another folder with -o", folder));
    listing_free(&files);
    return good;
}

bool destination_open(destination *self, const char *folder) {
    *self = (destination){folder};
    if (!join_path(self->work, folder, WORK_NAME) || !join_path(self->draft, self->work, "new") ||
        !join_path(self->old, self->work, "old")) {
        return cannot_write(folder);
    }
    if (!ensure_folders(&self->newest, self->work) || !(has_record(folder) || check_empty(folder))) {
        return false;
    }
    /* Making it is the lock. */
    self->has_work = make_folder(self->work);
    if (!self->has_work && errno == EEXIST) {
        return complain("another copra bundle is writing to %s, or was killed there; if none is running, delete %s",
                        folder, self->work);
    }
    return (self->has_work && make_folder(self->draft) && make_folder(self->old)) || cannot_write(folder);
}

typedef struct replacing {
    const destination *place;
    record earlier;
} replacing;

/* What is at the top stays, unless it belongs to the earlier bundle or is in the new one's way. */
static bool stays(const char *path, const char *name, const void *user) {
    (void)path;
    const replacing *self = user;
    char rival[PATH_SIZE];
    return !strchr(name, '/') && !record_has(&self->earlier, name) &&
           !(join_path(rival, self->place->draft, name) && (is_file(rival) || is_folder(rival)));
}

static bool list_replaced(const destination *self, listing *replaced) {
    replacing user = {self};
    const listing_def def = {self->folder, .keep_links = true, .leaves_out = stays, .user = &user};
    bool good = record_read(&user.earlier, self->folder) && listing_read(replaced, &def);
    for (size_t i = 0; good && i < replaced->count; i++) {
        const listed *entry = &replaced->entries[i];
        bool is_record = entry->kind == LISTED_FILE && strcmp(entry->name, RECORD_NAME) == 0;
        good = is_record || record_check(&user.earlier, replaced, entry);
    }
    free(user.earlier.lines);
    return good;
}

static bool move(const char *name, const char *from_folder, const char *to_folder) {
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    return (join_path(from, from_folder, name) && join_path(to, to_folder, name) && rename(from, to) == 0) ||
           complain("cannot move %s/%s: %s", from_folder, name, strerror(errno));
}

/* Moves what is at the top of a listing, up to the first failure, and counts what has been moved. */
static bool move_top(const listing *files, const char *to, size_t *moved) {
    for (; *moved < files->count && files->entries[*moved].parent == SIZE_MAX; ++*moved) {
        if (!move(files->entries[*moved].name, files->folder, to)) {
            return false;
        }
    }
    return true;
}

static bool move_back(const listing *files, const char *from, size_t moved) {
    bool good = true;
    while (moved > 0) {
        good = move(files->entries[--moved].name, from, files->folder) && good;
    }
    return good;
}

static bool swap(destination *self, const listing *replaced, const listing *drafted) {
    size_t gone = 0;
    size_t come = 0;
    if (move_top(replaced, self->old, &gone) && move_top(drafted, self->folder, &come)) {
        return true;
    }
    if (!move_back(drafted, self->folder, come) || !move_back(replaced, self->old, gone)) {
        self->has_work = false;
        complain("the rest of the earlier bundle is in %s", self->old);
    }
    return false;
}

bool destination_commit(destination *self) {
    listing drafted;
    listing top = {0};
    listing replaced = {0};
    self->is_done = listing_read(&drafted, &(listing_def){self->draft}) && record_write(&drafted) &&
                    listing_read(&top, &(listing_def){self->draft, .only_top = true}) &&
                    list_replaced(self, &replaced) && swap(self, &replaced, &top);
    for (size_t i = 0; i < drafted.count; i++) {
        self->size += drafted.entries[i].size;
    }
    listing_free(&drafted);
    listing_free(&top);
    listing_free(&replaced);
    return self->is_done;
}

static void remove_work(const char *work) {
    listing files;
    listing_read(&files, &(listing_def){work, .keep_links = true});
    for (size_t i = files.count; i-- > 0;) {
        char path[PATH_SIZE];
        if (!listing_path(&files, &files.entries[i], path)) {
            continue;
        }
        if (files.entries[i].kind == LISTED_FOLDER) {
            remove_folder(path);
        } else {
            remove(path);
        }
    }
    listing_free(&files);
    if (!remove_folder(work)) {
        complain("cannot remove %s: %s", work, strerror(errno));
    }
}

void destination_close(destination *self) {
    if (self->has_work) {
        remove_work(self->work);
    }
    forget_all(self->newest, !self->is_done);
}
