/* Makes and removes a temporary folder, on POSIX systems and on Windows. */
#include "platform/temporary.h"

#include <SDL3/SDL.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define PLACE_VARIABLE "TEMP"
#define USUAL_PLACE "."
#else
#include <sys/stat.h>
#include <unistd.h>
#define PLACE_VARIABLE "TMPDIR"
#define USUAL_PLACE "/tmp"
#endif

#include "base/format.h"
#include "platform/threads.h"

#define LOCK_NAME "owner.lock"
/* The owner of a younger one may be about to take its lock, or a process that it started may still be quitting. */
#define LEAST_ABANDONED_AGE (60 * COP_NANOSECONDS_PER_SECOND)

enum { ROOM_FOR_A_NAME = 256 };

/* It fails if anything is there already. */
static bool make_private_folder(const char *folder, cop_cause *cause) {
#ifdef _WIN32
    /* The place is the user's own there. */
    return (cop_path_inspect(folder).type == COP_PATH_NONE || cop_cause_set(cause, "it exists")) &&
           (SDL_CreateDirectory(folder) || cop_cause_set(cause, "%s", SDL_GetError()));
#else
    return mkdir(folder, 0700) == 0 || cop_cause_set(cause, "%s", strerror(errno));
#endif
}

/* Other users can put links and folders of any name in the same place. */
static bool is_private_folder(const char *folder) {
#ifdef _WIN32
    return cop_path_inspect(folder).type == COP_PATH_FOLDER;
#else
    struct stat status;
    return lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
#endif
}

static bool is_old(const char *folder) {
    SDL_PathInfo info;
    SDL_Time now;
    return SDL_GetPathInfo(folder, &info) && SDL_GetCurrentTime(&now) && now - info.modify_time > LEAST_ABANDONED_AGE;
}

bool cop_temporary_folder_is_abandoned(const char *folder) {
    char path[COP_PATH_SIZE];
    cop_file_lock lock = {0};
    bool is_free = cop_path_join(path, folder, LOCK_NAME) && cop_path_is_file(path) &&
                   cop_file_lock_try(&lock, path, &(cop_cause){""}) && lock.held;
    cop_file_lock_release(&lock);
    return is_free;
}

typedef struct sweep {
    const char *place, *name;
} sweep;

static bool remove_if_abandoned(void *user, const char *name) {
    const sweep *self = user;
    char folder[COP_PATH_SIZE];
    size_t length = strlen(self->name);
    if (strncmp(name, self->name, length) == 0 && name[length] == '-' && cop_path_join(folder, self->place, name) &&
        is_private_folder(folder) && is_old(folder) && cop_temporary_folder_is_abandoned(folder)) {
        cop_temporary_folder_remove(folder, &(cop_file_lock){0});
    }
    return true;
}

/* One that has no lock is never taken for abandoned, so a file system without locks only leaves it behind. */
static void take_lock(const char *folder, cop_file_lock *lock) {
    char path[COP_PATH_SIZE];
    *lock = (cop_file_lock){0};
    if (cop_path_join(path, folder, LOCK_NAME) && !(cop_file_lock_try(lock, path, &(cop_cause){""}) && lock->held)) {
        SDL_RemovePath(path);
    }
}

bool cop_temporary_folder_make(const char *name, char folder[COP_PATH_SIZE], cop_file_lock *lock, cop_cause *cause) {
    const char *place = SDL_getenv(PLACE_VARIABLE);
    place = place && place[0] ? place : USUAL_PLACE;
    cop_folder_visit(place, remove_if_abandoned, &(sweep){place, name});
    cop_cause why = {"its path is too long"};
    int length = cop_format(folder, COP_PATH_SIZE, "%s/%s-%016" PRIx64, place, name, cop_clock_seed());
    if (length < COP_PATH_SIZE - ROOM_FOR_A_NAME && make_private_folder(folder, &why)) {
        take_lock(folder, lock);
        return true;
    }
    folder[0] = '\0';
    return cop_cause_set(cause, "cannot make a temporary folder in \"%.300s\": %.300s", place, why.text);
}

bool cop_temporary_folder_remove(const char *folder, cop_file_lock *lock) {
    cop_file_lock_release(lock);
    if (folder[0] == '\0') {
        return true;
    }
    /* A folder is listed before what is in it. */
    int count = 0;
    char **names = SDL_GlobDirectory(folder, NULL, 0, &count);
    for (char path[COP_PATH_SIZE]; names && count-- > 0;) {
        (void)(cop_path_join(path, folder, names[count]) && SDL_RemovePath(path));
    }
    SDL_free((void *)names);
    return SDL_RemovePath(folder);
}
