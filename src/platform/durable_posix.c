/* durable.h on POSIX systems. */
#include "platform/durable.h"

#ifndef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_MODE = 0666 };

static bool fail(cop_cause *cause) {
    int code = errno;
    if (strerror_r(code, cause->text, sizeof cause->text) != 0) {
        cop_cause_set(cause, "system error %d", code);
    }
    return false;
}

static cop_outcome miss_or_fail(cop_cause *cause) {
    bool missing = errno == ENOENT;
    fail(cause);
    return missing ? COP_OUTCOME_MISSING : COP_OUTCOME_FAILED;
}

/* Without O_NONBLOCK, a pipe in a file's place would hang the game. */
static int open_file(const char *path, int flags) {
    int file;
    do {
        file = open(path, flags | O_CLOEXEC | O_NONBLOCK, FILE_MODE);
    } while (file < 0 && errno == EINTR);
    return file;
}

/* Some file systems cannot do it at all, and then there is nothing better to do. */
static bool sync_file(int file) {
#ifdef F_FULLFSYNC
    /* On macOS, fsync leaves the data in the drive's own cache. */
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    while (fsync(file) != 0) {
        if (errno != EINTR) {
            return errno == EINVAL || errno == ENOTSUP;
        }
    }
    return true;
}

/* flock belongs to the open file. fcntl's locks belong to the process, and would not keep two engines apart. */
bool cop_file_lock_try(cop_file_lock *lock, const char *path, cop_cause *cause) {
    int file = open_file(path, O_RDWR | O_CREAT);
    if (file < 0) {
        return fail(cause);
    }
    if (flock(file, LOCK_EX | LOCK_NB) == 0) {
        *lock = (cop_file_lock){.held = true, .descriptor = file};
        return true;
    }
    bool is_busy = errno == EWOULDBLOCK || errno == EINTR || fail(cause);
    close(file);
    return is_busy;
}

void cop_file_lock_release(cop_file_lock *lock) {
    if (lock->held) {
        flock(lock->descriptor, LOCK_UN);
        close(lock->descriptor);
    }
    *lock = (cop_file_lock){0};
}

static bool read_all(const cop_core *core, int file, cop_bytes *bytes, cop_cause *cause) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return fail(cause);
    }
    if (!S_ISREG(status.st_mode) || status.st_size > COP_MAX_FILE_BYTES) {
        return cop_cause_set(cause, "it is not a plain file, or is larger than %d MB", COP_MAX_FILE_BYTES >> 20);
    }
    size_t end = bytes->count + (size_t)status.st_size;
    if (!cop_array_reserve(core, bytes, end + 1)) {
        return cop_cause_set(cause, "out of memory");
    }
    for (ssize_t got = 1; got != 0 && bytes->count < end;) {
        got = read(file, bytes->items + bytes->count, end - bytes->count);
        if (got < 0 && errno != EINTR) {
            return fail(cause);
        }
        bytes->count += (uint32_t)COP_MAX(got, 0);
    }
    return true;
}

cop_outcome cop_durable_read(const cop_core *core, const char *path, cop_bytes *bytes, cop_cause *cause) {
    int file = open_file(path, O_RDONLY);
    if (file < 0) {
        return miss_or_fail(cause);
    }
    bool whole = read_all(core, file, bytes, cause);
    close(file);
    return whole ? COP_OUTCOME_DONE : COP_OUTCOME_FAILED;
}

static bool write_all(int file, const uint8_t *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t put = write(file, bytes + done, size - done);
        if (put < 0 && errno != EINTR) {
            return false;
        }
        done += (size_t)COP_MAX(put, 0);
    }
    return true;
}

bool cop_durable_create(const char *path, const void *bytes, size_t size, cop_cause *cause) {
    int file = open_file(path, O_WRONLY | O_CREAT | O_EXCL);
    if (file < 0) {
        return fail(cause);
    }
    bool written = (write_all(file, bytes, size) && sync_file(file)) || fail(cause);
    bool closed = close(file) == 0 || errno == EINTR;
    return written && (closed || fail(cause));
}

bool cop_durable_rename(const char *from, const char *to, cop_cause *cause) {
    return rename(from, to) == 0 || fail(cause);
}

cop_outcome cop_durable_remove(const char *path, cop_cause *cause) {
    return unlink(path) == 0 ? COP_OUTCOME_DONE : miss_or_fail(cause);
}

bool cop_durable_sync_folder(const char *folder, cop_cause *cause) {
    int file = open_file(folder, O_RDONLY | O_DIRECTORY);
    if (file < 0) {
        return fail(cause);
    }
    bool synced = sync_file(file) || fail(cause);
    close(file);
    return synced;
}
#endif
