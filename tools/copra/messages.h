/* What the command says on stderr. */
#ifndef COMMAND_MESSAGES_H
#define COMMAND_MESSAGES_H

#include <copra/copra.h>

/* Puts a question mark for each control character, and returns `line`. */
char *printable(char *line);
/* Prints one line. Returns false, for `return complain(...)`. */
bool complain(const char *format, ...) COP_PRINTF(1, 2);
/* These give the cause that is in errno. */
bool cannot_read(const char *path);
bool cannot_write(const char *path);
/* An engine's error without the name of the call, which means nothing to the command's user. */
const char *without_call(const char *message);
/* A cop_error_fn. */
void print_engine_error(cop_engine engine, const char *message, void *user);

#endif
