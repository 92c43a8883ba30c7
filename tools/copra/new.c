/* "copra new": writes the starter game into a folder, whole or not at all. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "commit.h"
#include "disk.h"
#include "messages.h"
#include "options.h"
#include "template.h"

/* The way from the installed command to the installed library. */
#ifndef BIN_TO_LIB
#define BIN_TO_LIB "../lib"
#endif

#define AWKWARD_CHARACTERS ";\"\\|:#[\n"

/* Escaped for a disk, this many bytes still make a folder's name. */
enum { LONGEST_SAVE_NAME = 80 };

/* Each file and folder that has been made, newest first, so that a failure can take them back. */
typedef struct made {
    struct made *older;
    bool is_folder;
    char path[];
} made;

static bool refuse(const char *path) {
    return complain("cannot write %s: %s", path, strerror(errno));
}

static bool remember(made **newest, const char *path, bool is_folder) {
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

static void forget_all(made *newest, bool take_back) {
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
        return errno == EEXIST ? complain("%s exists, and is not a folder", path) : refuse(path);
    }
    if (!remember(newest, path, true)) {
        remove_folder(path);
        return false;
    }
    return true;
}

/* Makes each folder that lies before a separator in `path`. It starts from the deepest that exists, because the first
 * parts of a path on Windows need not be folders. */
static bool ensure_folders(made **newest, char *path) {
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

/* A fresh clone of an empty repository counts as empty. */
static bool check_empty(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return refuse(path);
    }
    bool empty = true;
    for (const struct dirent *entry = readdir(folder); entry && empty; entry = readdir(folder)) {
        const char *name = entry->d_name;
        empty = strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || strcmp(name, ".git") == 0;
    }
    closedir(folder);
    return empty || complain("%s is not empty; name a new folder, or an empty one", path);
}

static bool join(char path[PATH_SIZE], const char *folder, const char *name) {
    bool fits = snprintf(path, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE;
    if (!fits) {
        errno = ENAMETOOLONG;
    }
    return fits;
}

static bool write_file(made **newest, const char *folder, const starter_file *file, const blanks *values) {
    char path[PATH_SIZE];
    if (!join(path, folder, file->name)) {
        return refuse(file->name);
    }
    if (!ensure_folders(newest, path)) {
        return false;
    }
    FILE *out = create_file(path);
    if (!out) {
        return refuse(path);
    }
    write_template(out, file, values);
    bool written = !ferror(out);
    written = fclose(out) == 0 && written;
    if (!(written ? remember(newest, path, false) : refuse(path))) {
        remove(path);
        return false;
    }
    return true;
}

/* The folder of the copra-config.cmake that came with this command, installed or in a build folder, or else "". */
static void find_package(char package[PATH_SIZE]) {
    static const char *const places[] = {BIN_TO_LIB "/cmake/copra", "../lib/cmake/copra"};
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if (find_own_folder(folder)) {
        for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
            if (join(path, folder, places[i]) && is_folder(path) && resolve_path(path, package)) {
                return;
            }
        }
    }
    package[0] = '\0';
}

/* A long title is cut between two characters. */
static void name_saves(const char *title, char save_name[LONGEST_SAVE_NAME + 1]) {
    size_t length = strlen(title);
    while (length > LONGEST_SAVE_NAME || ((unsigned char)title[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(save_name, title, length);
    save_name[length] = '\0';
}

static bool write_game(made **newest, const char *folder, char resolved[PATH_SIZE]) {
    char path[PATH_SIZE];
    if (!join(path, folder, "")) {
        return complain("the folder's name is too long");
    }
    if (!ensure_folders(newest, path) || !check_empty(folder)) {
        return false;
    }
    if (!resolve_path(folder, resolved)) {
        return refuse(folder);
    }
    const char *name = strrchr(resolved, '/');
    char title[PATH_SIZE];
    snprintf(title, sizeof title, "%s", name && name[1] ? name + 1 : "Game");
    make_printable(title);
    char save_name[LONGEST_SAVE_NAME + 1];
    name_saves(title, save_name);
    char version[32];
    snprintf(version, sizeof version, "%d.%d", COP_VERSION_MAJOR, COP_VERSION_MINOR);
    char package[PATH_SIZE];
    find_package(package);

    const blanks values = {title, save_name, version, COPRA_COMMIT, package};
    for (size_t i = 0; i < starter_file_count; i++) {
        if (!write_file(newest, folder, &starter_files[i], &values)) {
            return false;
        }
    }
    return true;
}

int run_new(const options *chosen) {
    ignore_interruptions();
    made *newest = NULL;
    char resolved[PATH_SIZE] = "";
    bool written = write_game(&newest, chosen->file, resolved);
    forget_all(newest, !written);
    if (!written) {
        return STATUS_FAILED;
    }
    /* A drive's letter and colon on Windows come before the first slash. */
    bool is_awkward = strpbrk(resolved + strcspn(resolved, "/"), AWKWARD_CHARACTERS) || strstr(resolved, "$(");
    make_printable(resolved);
    printf("The game is in %s. In that folder, run:\n\n"
           "    cmake -S . -B build && cmake --build build\n"
           "    build/game\n",
           resolved);
    if (is_awkward) {
        complain("CMake or make may refuse a path with any of ; \" \\ | : # [ $( or a line break in it; if so, rename "
                 "the folder, and the game keeps its title");
    }
    return STATUS_OK;
}
