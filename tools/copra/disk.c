/* Folders, new files and paths, on POSIX systems and on Windows. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): it is how realpath() is asked for. */
#define _XOPEN_SOURCE 700
#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <direct.h>
#include <windows.h>
#endif

#ifndef O_BINARY
#define O_BINARY 0
#endif

bool is_separator(char character) {
#ifdef _WIN32
    return character == '/' || character == '\\';
#else
    return character == '/';
#endif
}

bool join_path(char path[PATH_SIZE], const char *folder, const char *name) {
    bool fits = snprintf(path, PATH_SIZE, "%s/%s", folder, name) < PATH_SIZE;
    if (!fits) {
        errno = ENAMETOOLONG;
    }
    return fits;
}

bool path_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (path[length] == '\0' || path[length] == '/' || (length > 0 && folder[length - 1] == '/'));
}

bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_link(const char *path) {
#ifdef _WIN32
    /* A file that is kept in the cloud is a reparse point too, and only a search tells of which kind. */
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(found.dwReserved0);
#else
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
#endif
}

bool make_folder(const char *path) {
#ifdef _WIN32
    return _mkdir(path) == 0;
#else
    return mkdir(path, 0777) == 0;
#endif
}

bool remove_folder(const char *path) {
    return rmdir(path) == 0;
}

FILE *create_file(const char *path) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
    if (descriptor < 0) {
        return NULL;
    }
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        remove(path);
        errno = ENOMEM;
    }
    return file;
}

bool make_executable(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && chmod(path, (status.st_mode & 0777) | (status.st_mode & 0444) >> 2) == 0;
}

void ignore_interruptions(void) {
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
#ifndef _WIN32
    signal(SIGHUP, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#endif
}
