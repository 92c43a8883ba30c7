/* Chooses a build folder by what CMake has left in it, and clears the way for a build. */
#include "run/build_folder.h"

#include <stdlib.h>
#include <string.h>

#include "messages.h"
#include "platform/files.h"
#include "run/own_folder.h"

#ifdef _WIN32
#include <windows.h>
#endif

#define CACHE "CMakeCache.txt"

/* Gives the rest of the first line that starts with `start`, or "". */
static void read_line(const cop_core *core, const char *path, const char *start, char rest[PATH_SIZE]) {
    cop_bytes bytes = {0};
    cop_cause cause;
    const char *line = cop_file_read(core, path, &bytes, &cause) ? (const char *)bytes.items : NULL;
    while (line && strncmp(line, start, strlen(start)) != 0) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    line = line ? line + strlen(start) : "";
    snprintf(rest, PATH_SIZE, "%.*s", (int)strcspn(line, "\r\n"), line);
    cop_array_free(core, &bytes);
}

static bool cache_names(const cop_core *core, const char *folder, const char *entry, const char *expected) {
    char cache[PATH_SIZE];
    char named[PATH_SIZE];
    char real[PATH_SIZE];
    if (!join_path(cache, folder, CACHE)) {
        return false;
    }
    read_line(core, cache, entry, named);
    return resolve_path(named, real) && strcmp(real, expected) == 0;
}

/* It is not if either has been moved or copied. */
static bool is_for_project(const cop_core *core, const char *folder, const char *project) {
    return cache_names(core, folder, "CMAKE_HOME_DIRECTORY:INTERNAL=", project) &&
           cache_names(core, folder, "CMAKE_CACHEFILE_DIR:INTERNAL=", folder);
}

typedef struct system_search {
    const cop_core *core;
    char folder[PATH_SIZE];
    bool is_cross;
} system_search;

static bool read_system(void *user, const char *version) {
    system_search *search = user;
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    char value[PATH_SIZE];
    if (join_path(folder, search->folder, version) && join_path(path, folder, "CMakeSystem.cmake")) {
        read_line(search->core, path, "set(CMAKE_CROSSCOMPILING ", value);
        search->is_cross |= strstr(value, "TRUE") != NULL;
    }
    return true;
}

static bool is_for_another_system(const cop_core *core, const char *folder) {
    system_search search = {core};
    if (join_path(search.folder, folder, "CMakeFiles")) {
        cop_folder_visit(search.folder, read_system, &search);
    }
    return search.is_cross;
}

static bool holds_file(const char *folder, const char *name) {
    char path[PATH_SIZE];
    return join_path(path, folder, name) && is_file(path);
}

/* CMake writes that script only once a configuration has succeeded. */
static bool is_ready(const cop_core *core, const char *folder, const char *project) {
    return holds_file(folder, "cmake_install.cmake") && is_for_project(core, folder, project);
}

bool build_folder_has_cache(const build_folder *self) {
    return holds_file(self->path, CACHE);
}

static bool obtain(build_folder *self, const char *path) {
    return ((is_folder(path) || make_folder(path)) && resolve_path(path, self->path)) || cannot_write(path);
}

static bool choose_wanted(build_folder *self, const cop_core *core, const char *project, const char *wanted) {
    if (!obtain(self, wanted)) {
        return false;
    }
    if (build_folder_has_cache(self) && !is_for_project(core, self->path, project)) {
        return complain("%s was configured for another project, or has been moved; name another build folder", wanted);
    }
    return !is_for_another_system(core, self->path) ||
           complain("%s builds for another system, so its game cannot run here; name another build folder", wanted);
}

bool build_folder_choose(build_folder *self, const cop_core *core, const char *project, const char *wanted) {
    *self = (build_folder){0};
    if (wanted) {
        return choose_wanted(self, core, project, wanted);
    }
    char path[PATH_SIZE];
    if (join_path(path, project, "build") && resolve_path(path, self->path) && is_ready(core, self->path, project) &&
        !is_for_another_system(core, self->path)) {
        return true;
    }
    self->is_own = true;
    if (!prepare_own_path(project, "build", path)) {
        return cannot_write(OWN_FOLDER);
    }
    if (!obtain(self, path)) {
        return false;
    }
    /* A cache from a try that failed may have chosen a generator that is not installed. */
    if (!is_ready(core, self->path, project) && join_path(path, self->path, CACHE)) {
        remove(path);
    }
    return true;
}

typedef struct object_search {
    const cop_core *core;
    uint64_t time;
    const char *folder;
    COP_ARRAY(char *) waiting;
} object_search;

static void add_waiting(object_search *search, const char *folder) {
    char *copy = strdup(folder);
    if (copy && !cop_array_push(search->core, &search->waiting, copy)) {
        free(copy);
    }
}

static bool is_object(const char *name) {
    static const char *const endings[] = {".o", ".obj", ".gch", ".pch"};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < COP_COUNT_OF(endings); i++) {
        if (strcmp(dot, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* CMake keeps a target's objects beneath "TARGET.dir". Anywhere else an .obj may be somebody's model. */
static bool remove_if_stale(void *user, const char *name) {
    object_search *search = user;
    char path[PATH_SIZE];
    if (name[0] == '.' || !join_path(path, search->folder, name)) {
        return true;
    }
    cop_path_info info = cop_path_inspect(path);
    if (info.type == COP_PATH_FOLDER && !is_link(path)) {
        add_waiting(search, path);
    } else if (is_object(name) && info.time >= search->time && strstr(path, ".dir/")) {
        remove(path);
    }
    return true;
}

void build_folder_remove_objects_since(const build_folder *self, const cop_core *core, uint64_t time) {
    object_search search = {core, time};
    add_waiting(&search, self->path);
    while (search.waiting.count > 0) {
        char *folder = search.waiting.items[--search.waiting.count];
        search.folder = folder;
        cop_folder_visit(folder, remove_if_stale, &search);
        free(folder);
    }
    cop_array_free(core, &search.waiting);
}

#ifdef _WIN32

#define SET_ASIDE ".copra-old-"

static bool is_running(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
        return false;
    }
    return GetLastError() == ERROR_SHARING_VIOLATION;
}

/* The copy has the time of the original, so the build sees no change. */
static bool release_file(void *user, const char *name) {
    enum { MOST_SET_ASIDE = 100 };
    const char *dot = strrchr(name, '.');
    char path[PATH_SIZE];
    char aside[PATH_SIZE + 32];
    if (!dot || !join_path(path, user, name)) {
        return true;
    }
    if (strncmp(dot, SET_ASIDE, strlen(SET_ASIDE)) == 0) {
        DeleteFileA(path);
    } else if ((_stricmp(dot, ".exe") == 0 || _stricmp(dot, ".dll") == 0) && is_running(path)) {
        for (int i = 0; i < MOST_SET_ASIDE; i++) {
            snprintf(aside, sizeof aside, "%s" SET_ASIDE "%d", path, i);
            if (MoveFileA(path, aside)) {
                CopyFileA(aside, path, TRUE);
                break;
            }
        }
    }
    return true;
}

void release_running_files(const char *folder) {
    cop_folder_visit(folder, release_file, (void *)folder);
}

#else

void release_running_files(const char *folder) {
    (void)folder;
}

#endif
