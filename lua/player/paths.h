/* Absolute paths. A call that fails leaves the cause in errno. */
#ifndef LUA_PLAYER_PATHS_H
#define LUA_PLAYER_PATHS_H

#include <stdbool.h>

#define PATH_SIZE 4096

bool is_folder(const char *path);
/* The absolute path of something that exists, with slashes. Only that of a root ends in one. */
bool resolve_path(const char *path, char resolved[PATH_SIZE]);
bool find_own_program(char path[PATH_SIZE]);
/* The executable's, with no slash at its end. */
bool find_own_folder(char folder[PATH_SIZE]);

#endif
