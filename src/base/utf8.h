/* Reading and writing UTF-8. */
#ifndef COP_BASE_UTF8_H
#define COP_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { COP_REPLACEMENT_CHARACTER = 0xFFFD, COP_UTF8_MAX = 4 };

/* Returns the character at `*text`, which is not the terminator, and steps past it. A malformed sequence gives the
 * replacement character. */
uint32_t cop_utf8_next(const char **text);
/* Writes a character, or the replacement for what is none, with no terminator. Returns how many bytes that took. */
uint32_t cop_utf8_put(uint32_t character, char *to);
/* Copies as many whole characters as fit, with the terminator. */
void cop_utf8_copy(char *to, size_t size, const char *text);

#endif
