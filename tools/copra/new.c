/* "copra new": writes the starter game into a folder, whole or not at all. */
#include <dirent.h>
#include <string.h>

#include "commit.h"
#include "disk.h"
#include "installed.h"
#include "made.h"
#include "messages.h"
#include "options.h"
#include "template.h"

#define AWKWARD_CHARACTERS ";\"\\|:#[\n"

/* Escaped for a disk, this many bytes still make a folder's name. */
enum { LONGEST_SAVE_NAME = 80 };

/* A fresh clone of an empty repository counts as empty. */
static bool check_empty(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return cannot_write(path);
    }
    bool empty = true;
    for (const struct dirent *entry = readdir(folder); entry && empty; entry = readdir(folder)) {
        const char *name = entry->d_name;
        empty = strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || strcmp(name, ".git") == 0;
    }
    closedir(folder);
    return empty || complain("%s is not empty; name a new folder, or an empty one", path);
}

static bool write_file(made **newest, const char *folder, const starter_file *file, const blanks *values) {
    char path[PATH_SIZE];
    if (!join_path(path, folder, file->name)) {
        return cannot_write(file->name);
    }
    if (!ensure_folders(newest, path)) {
        return false;
    }
    FILE *out = create_file(path);
    if (!out) {
        return cannot_write(path);
    }
    write_template(out, file, values);
    bool written = !ferror(out);
    written = fclose(out) == 0 && written;
    if (!(written ? remember(newest, path, false) : cannot_write(path))) {
        remove(path);
        return false;
    }
    return true;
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
    if (!join_path(path, folder, "")) {
        return complain("the folder's name is too long");
    }
    if (!ensure_folders(newest, path) || !check_empty(folder)) {
        return false;
    }
    if (!resolve_path(folder, resolved)) {
        return cannot_write(folder);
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
    find_installed("cmake/copra", package);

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
