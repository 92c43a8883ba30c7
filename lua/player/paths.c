/* Absolute paths, on each system. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): it is how realpath() is asked for. */
#define _XOPEN_SOURCE 700
#include "player/paths.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

bool is_folder(const char *path) {
#ifdef _WIN32
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
#else
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
#endif
}

bool resolve_path(const char *path, char resolved[PATH_SIZE]) {
#ifdef _WIN32
    errno = ENOENT;
    char *whole = GetFileAttributesA(path) == INVALID_FILE_ATTRIBUTES ? NULL : _fullpath(NULL, path, 0);
#else
    char *whole = realpath(path, NULL);
#endif
    if (!whole) {
        return false;
    }
    bool fits = snprintf(resolved, PATH_SIZE, "%s", whole) < PATH_SIZE;
    free(whole);
#ifdef _WIN32
    for (char *next = strchr(resolved, '\\'); next; next = strchr(next, '\\')) {
        *next = '/';
    }
    size_t length = strlen(resolved);
    if (length > strlen("C:/") && resolved[length - 1] == '/') {
        resolved[length - 1] = '\0';
    }
#endif
    if (!fits) {
        errno = ENAMETOOLONG;
    }
    return fits;
}

bool find_own_program(char path[PATH_SIZE]) {
#ifdef _WIN32
    char program[PATH_SIZE];
    DWORD length = GetModuleFileNameA(NULL, program, PATH_SIZE);
    if (length == 0 || length == PATH_SIZE) {
        return false;
    }
#elif defined(__APPLE__)
    char program[PATH_SIZE];
    uint32_t size = PATH_SIZE;
    if (_NSGetExecutablePath(program, &size) != 0) {
        return false;
    }
#elif defined(__EMSCRIPTEN__)
    /* A page's files lie at the top of its own file system. */
    const char *program = "/";
#else
    const char *program = "/proc/self/exe";
#endif
    return resolve_path(program, path);
}

bool find_own_folder(char folder[PATH_SIZE]) {
    char *name = find_own_program(folder) ? strrchr(folder, '/') : NULL;
    if (name) {
        *name = '\0';
    }
    return name != NULL;
}
