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

#define ASSETS "assets/"
#define STUBS ".copra/"
#define EDITOR_SETTINGS ".luarc.json"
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

static bool write_file(made **newest, const char *folder, const char *name, const embedded_file *file,
                       const blanks *values) {
    char path[PATH_SIZE];
    if (!join_path(path, folder, name)) {
        return cannot_write(name);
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

/* Under their real names these would act on the starters in Copra's own repository. */
static const char *real_name(const embedded_file *file) {
    if (strcmp(file->name, "gitignore") == 0) {
        return ".gitignore";
    }
    return strcmp(file->name, "luarc.json") == 0 ? EDITOR_SETTINGS : file->name;
}

/* With `only`, just the file of that name. */
static bool write_starter(made **newest, const char *folder, const embedded_folder *starter, const char *only,
                          const blanks *values) {
    for (const embedded_file *file = starter->files; file < starter->files + starter->count; file++) {
        if ((!only || strcmp(real_name(file), only) == 0) &&
            !write_file(newest, folder, real_name(file), file, values)) {
            return false;
        }
    }
    return true;
}

/* A game in Lua has them beside its script. */
static bool write_assets(made **newest, const char *folder) {
    for (const embedded_file *file = c_starter.files; file < c_starter.files + c_starter.count; file++) {
        if (strncmp(file->name, ASSETS, strlen(ASSETS)) == 0 &&
            !write_file(newest, folder, file->name + strlen(ASSETS), file, NULL)) {
            return false;
        }
    }
    return write_starter(newest, folder, &c_starter, "icon.png", NULL);
}

/* They replace those of an earlier Copra. */
static bool write_stubs(made **newest, const char *folder) {
    for (const embedded_file *file = lua_stubs.files; file < lua_stubs.files + lua_stubs.count; file++) {
        char name[PATH_SIZE];
        char path[PATH_SIZE];
        snprintf(name, sizeof name, STUBS "%s", file->name);
        if (join_path(path, folder, name)) {
            remove(path);
        }
        if (!write_file(newest, folder, name, file, NULL)) {
            return false;
        }
    }
    return true;
}

static bool add_stubs(made **newest, const char *folder) {
    char path[PATH_SIZE];
    if (!join_path(path, folder, "main.lua") || !is_file(path)) {
        return complain("%s has no main.lua; --stubs is for a game that exists, and --lua starts one", folder);
    }
    bool has_settings = join_path(path, folder, EDITOR_SETTINGS) && is_file(path);
    if (!write_stubs(newest, folder) ||
        !(has_settings || write_starter(newest, folder, &lua_starter, EDITOR_SETTINGS, NULL))) {
        return false;
    }
    printf("The stubs are in " STUBS "%s.\n",
           has_settings ? ", which the game's own " EDITOR_SETTINGS " should have in workspace.library" : "");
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

static bool write_game(made **newest, const char *folder, bool in_lua, char resolved[PATH_SIZE]) {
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
    return write_starter(newest, folder, in_lua ? &lua_starter : &c_starter, NULL, &values) &&
           (!in_lua || (write_assets(newest, folder) && write_stubs(newest, folder)));
}

int run_new(const options *chosen) {
    ignore_interruptions();
    made *newest = NULL;
    char resolved[PATH_SIZE] = "";
    bool written = chosen->only_stubs ? add_stubs(&newest, chosen->file)
                                      : write_game(&newest, chosen->file, chosen->in_lua, resolved);
    forget_all(newest, !written);
    if (!written || chosen->only_stubs) {
        return written ? STATUS_OK : STATUS_FAILED;
    }
    /* A drive's letter and colon on Windows come before the first slash. */
    bool is_awkward = strpbrk(resolved + strcspn(resolved, "/"), AWKWARD_CHARACTERS) || strstr(resolved, "$(");
    make_printable(resolved);
    printf("The game is in %s. In that folder, run:\n\n    copra run .\n", resolved);
    if (is_awkward && !chosen->in_lua) {
        complain("CMake or make may refuse a path with any of ; \" \\ | : # [ $( or a line break in it; if so, rename "
                 "the folder, and the game keeps its title");
    }
    return STATUS_OK;
}
