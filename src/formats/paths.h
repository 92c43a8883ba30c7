/* Paths as text: their one spelling, and comparing them as people and other systems do. */
#ifndef COP_FORMATS_PATHS_H
#define COP_FORMATS_PATHS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In place: backslashes become slashes, and "." and ".." are worked out. A ".." that would climb out of the start
 * stays. A path that comes to nothing becomes ".". */
void cop_path_tidy(char *path);
/* A tidy copy. False if it does not fit. */
bool cop_path_copy_tidy(char *to, size_t size, const char *path);
/* Whether it starts at a root or a drive, on any system. */
bool cop_path_is_rooted(const char *path);
/* How much of `path` is its folder, with the last slash. */
size_t cop_path_folder_length(const char *path);
/* How much of it lies before the extension's dot. */
size_t cop_path_stem_length(const char *path);

/* Orders two names by their characters, with no regard to letter case or to how accents are composed. */
int cop_name_compare(const char *a, const char *b);
/* The same for names that are equal by that comparison. */
uint64_t cop_name_hash(const char *name);
/* The rest of the tidy `path` if it is `folder` or lies in it, by that comparison. Otherwise null. */
const char *cop_path_within(const char *path, const char *folder);

#endif
