/* Writes a file of the starter game with its blanks filled in. */
#ifndef COMMAND_TEMPLATE_H
#define COMMAND_TEMPLATE_H

#include <stdio.h>

#include "starter.h"

/* What stands in for @TITLE@, @SAVE_NAME@ and the rest in C, CMake and Lua files, where each lies inside double quotes
 * or needs none. */
typedef struct blanks {
    const char *title, *save_name, *version, *commit, *package;
} blanks;

/* With no `values` the file is written as it is. */
void write_template(FILE *out, const embedded_file *file, const blanks *values);
/* Replaces each control character with a space, and each byte that is not UTF-8 with a question mark. */
void make_printable(char *text);

#endif
