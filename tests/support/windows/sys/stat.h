/* What the tests use of POSIX's header and MinGW's lacks. */
#ifndef TESTS_WINDOWS_SYS_STAT_H
#define TESTS_WINDOWS_SYS_STAT_H

#include_next <sys/stat.h>

#include <direct.h>
#include <io.h>
#include <stdio.h>
#include <time.h>

#define AT_FDCWD 0
#define mkdir(path, mode) _mkdir(path)
/* Windows' own takes no folder. */
#define remove(path) (_unlink(path) == 0 || _rmdir(path) == 0 ? 0 : -1)

int utimensat(int folder, const char *path, const struct timespec times[2], int flags);

#endif
