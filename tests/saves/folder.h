/* A folder of saved data, for tests to look into and to tamper with. */
#ifndef TESTS_SAVES_FOLDER_H
#define TESTS_SAVES_FOLDER_H

#include "support/support.h"

#define FOLDER "Zoë 游戏"

/* Restarts the engine on the folder: as it is, or with the folder gone. */
void reopen(void);
void open_afresh(void);
void put_file(const char *name, const void *bytes, size_t size);
void put_text(const char *name, const char *text);
/* A zero byte follows, and they last until the next call. `size` may be null. */
const char *file_bytes(const char *name, size_t *size);
/* The same for the file of that name in version-1. */
const char *sample_bytes(const char *name, size_t *size);
/* Its files' names in order, with a space between each two, and without the lock. */
const char *folder_files(void);

#endif
