/* The browser's localStorage, as shelf.js offers it. A key is a folder's name and a file's. Each change is whole, and
 * has been accepted or refused by the time that its call returns. */
#ifndef COP_PLATFORM_WEB_SHELF_H
#define COP_PLATFORM_WEB_SHELF_H

#include <stddef.h>
#include <stdint.h>

/* What a call gives in place of a size. */
enum { COP_SHELF_MISSING = -1, COP_SHELF_FULL = -2, COP_SHELF_FORBIDDEN = -3 };

/* These two return the size, and copy the bytes if there is room. Each name is followed by a terminator. */
int32_t cop_shelf_read(const char *folder, const char *file, uint8_t *bytes, size_t room);
int32_t cop_shelf_list(const char *folder, const char *unused, uint8_t *names, size_t room);

int32_t cop_shelf_write(const char *folder, const char *file, const void *bytes, size_t size);
int32_t cop_shelf_remove(const char *folder, const char *file);
int32_t cop_shelf_rename(const char *folder, const char *from, const char *to);

/* It goes up when another tab may have changed a file. */
uint32_t cop_shelf_count_changes(void);

#endif
