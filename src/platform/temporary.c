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
#define PLACE_VARIABLE "TMPDIR"
#define USUAL_PLACE "/tmp"
#endif

#include "base/format.h"
#include "platform/threads.h"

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

bool cop_temporary_folder_make(const char *name, char folder[COP_PATH_SIZE], cop_cause *cause) {
    const char *place = SDL_getenv(PLACE_VARIABLE);
    place = place && place[0] ? place : USUAL_PLACE;
    cop_cause why = {"its path is too long"};
    int length = cop_format(folder, COP_PATH_SIZE, "%s/%s-%016" PRIx64, place, name, cop_clock_seed());
    if (length < COP_PATH_SIZE - ROOM_FOR_A_NAME && make_private_folder(folder, &why)) {
        return true;
    }
    folder[0] = '\0';
    return cop_cause_set(cause, "cannot make a temporary folder in \"%.300s\": %.300s", place, why.text);
}

bool cop_temporary_folder_remove(const char *folder) {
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
