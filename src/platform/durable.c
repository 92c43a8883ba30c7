/* The part of durable.h that SDL makes the same on every system. */
#include "platform/durable.h"

#include <SDL3/SDL.h>

bool cop_durable_user_folder(const char *name, char folder[COP_PATH_SIZE], cop_cause *cause) {
    char *path = SDL_GetPrefPath("", name);
    if (!path) {
        return cop_cause_set(cause, "%s", SDL_GetError());
    }
    bool fits = SDL_strlcpy(folder, path, COP_PATH_SIZE) < COP_PATH_SIZE;
    SDL_free(path);
    return fits || cop_cause_set(cause, "the path is too long");
}

/* On Windows these three would stop at paths of 260 characters. */
#ifndef _WIN32
bool cop_durable_exists(const char *path) {
    return SDL_GetPathInfo(path, NULL);
}

bool cop_durable_make_folder(const char *folder, cop_cause *cause) {
    if (cop_durable_exists(folder)) {
        return true;
    }
    if (!SDL_CreateDirectory(folder)) {
        return cop_cause_set(cause, "%s", SDL_GetError());
    }
    /* The folder above may be one that cannot be opened, which is no reason not to save. */
    char above[COP_PATH_SIZE];
    if (cop_path_join(above, folder, "..")) {
        cop_durable_sync_folder(above, cause);
    }
    return true;
}

typedef struct listing {
    const cop_core *core;
    cop_bytes *names;
    bool starved;
} listing;

static SDL_EnumerationResult SDLCALL add_name(void *user, const char *folder, const char *name) {
    (void)folder;
    listing *self = user;
    uint8_t *room = cop_bytes_extend(self->core, self->names, SDL_strlen(name) + 1);
    self->starved = !room;
    if (room) {
        SDL_memcpy(room, name, SDL_strlen(name) + 1);
    }
    return room ? SDL_ENUM_CONTINUE : SDL_ENUM_FAILURE;
}

bool cop_durable_list(const cop_core *core, const char *folder, cop_bytes *names, cop_cause *cause) {
    listing self = {core, names};
    return !cop_durable_exists(folder) || SDL_EnumerateDirectory(folder, add_name, &self) ||
           cop_cause_set(cause, "%s", self.starved ? "out of memory" : SDL_GetError());
}
#endif

bool cop_file_lock_take(cop_file_lock *lock, const char *path, cop_cause *cause) {
    enum { PATIENCE_MS = 5000 };
    for (Uint64 start = SDL_GetTicks(); cop_file_lock_try(lock, path, cause); SDL_Delay(1)) {
        if (lock->held) {
            return true;
        }
        if (SDL_GetTicks() - start > PATIENCE_MS) {
            return cop_cause_set(cause, "another copy of the game has been using the folder for too long");
        }
    }
    return false;
}
