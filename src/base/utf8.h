/* Reading UTF-8. */
#ifndef COP_BASE_UTF8_H
#define COP_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { COP_REPLACEMENT_CHARACTER = 0xFFFD };

/* Returns the character at `*text`, which is not the terminator, and steps past it. A malformed sequence gives the
 * replacement character. */
uint32_t cop_utf8_next(const char **text);
/* Copies as many whole characters as fit, with the terminator. */
void cop_utf8_copy(char *to, size_t size, const char *text);

#endif
