/* Looks for the library's folder from the command's own. */
#include "installed.h"

/* The way from the installed command to the installed library. */
#ifndef BIN_TO_LIB
#define BIN_TO_LIB "../lib"
#endif

bool find_installed(const char *name, char found[PATH_SIZE]) {
    static const char *const places[] = {BIN_TO_LIB, "../lib"};
    char folder[PATH_SIZE];
    char libraries[PATH_SIZE];
    char path[PATH_SIZE];
    if (find_own_folder(folder)) {
        for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
            if (join_path(libraries, folder, places[i]) && join_path(path, libraries, name) && is_folder(path) &&
                resolve_path(path, found)) {
                return true;
            }
        }
    }
    found[0] = '\0';
    return false;
}
