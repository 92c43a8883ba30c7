/* What the command needs of the file system, on each system. A call that fails leaves the cause in errno. */
#ifndef COMMAND_DISK_H
#define COMMAND_DISK_H

#include <stdbool.h>
#include <stdio.h>

#include "player/paths.h"

#ifdef _WIN32
#define PATH_LIST_SEPARATOR ";"
#else
#define PATH_LIST_SEPARATOR ":"
#endif

bool is_separator(char character);
bool join_path(char path[PATH_SIZE], const char *folder, const char *name);
/* Whether the path is that folder or lies beneath it. Both are as from resolve_path(). */
bool path_within(const char *path, const char *folder);
bool is_file(const char *path);
/* On Windows, a junction is one too. */
bool is_link(const char *path);
bool make_folder(const char *path);
bool remove_folder(const char *path);
/* Opens a file for writing, unless something of that name exists. */
FILE *create_file(const char *path);
/* Whoever may read it may then run it. */
bool make_executable(const char *path);
/* From now on a signal cannot end the program half way through its writing. */
void ignore_interruptions(void);

#endif
