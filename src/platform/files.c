/* Reads and writes files through SDL, which takes UTF-8 paths on every system. */
#include "platform/files.h"

#include <SDL3/SDL.h>

/* SDL's messages end with the system's reason, after the path that our caller names anyway. */
static bool fail_with_reason(cop_cause *cause) {
    const char *reason = SDL_GetError();
    for (const char *colon = SDL_strstr(reason, ": "); colon; colon = SDL_strstr(reason, ": ")) {
        reason = colon + 2;
    }
    return cop_cause_set(cause, "%s", reason);
}

static bool read_stream(const cop_core *core, SDL_IOStream *stream, size_t size, cop_bytes *bytes, cop_cause *cause) {
    uint8_t *room = cop_bytes_extend(core, bytes, size);
    if (!room) {
        return cop_cause_set(cause, "out of memory");
    }
    for (size_t done = 0; done < size;) {
        size_t got = SDL_ReadIO(stream, room + done, size - done);
        if (got == 0) {
            bool ended = SDL_GetIOStatus(stream) == SDL_IO_STATUS_EOF;
            return ended ? cop_cause_set(cause, "it shrank while it was read") : fail_with_reason(cause);
        }
        done += got;
    }
    return true;
}

bool cop_file_read(const cop_core *core, const char *path, cop_bytes *bytes, cop_cause *cause) {
    SDL_PathInfo info;
    if (!SDL_GetPathInfo(path, &info)) {
        return fail_with_reason(cause);
    }
    if (info.type != SDL_PATHTYPE_FILE) {
        return cop_cause_set(cause, "it is %s", info.type == SDL_PATHTYPE_DIRECTORY ? "a folder" : "not a plain file");
    }
    if (info.size > COP_MAX_FILE_BYTES) {
        return cop_cause_set(cause, "it is larger than the limit of %d MB", COP_MAX_FILE_BYTES >> 20);
    }
    SDL_IOStream *stream = SDL_IOFromFile(path, "rb");
    if (!stream) {
        return fail_with_reason(cause);
    }
    bool complete = read_stream(core, stream, (size_t)info.size, bytes, cause);
    SDL_CloseIO(stream);
    return complete;
}

bool cop_file_write(const char *path, const void *bytes, size_t size, cop_cause *cause) {
    SDL_IOStream *stream = SDL_IOFromFile(path, "wb");
    if (!stream) {
        return fail_with_reason(cause);
    }
    bool written = SDL_WriteIO(stream, bytes, size) == size && SDL_FlushIO(stream);
    if (!written) {
        fail_with_reason(cause);
    }
    bool closed = SDL_CloseIO(stream);
    return written && (closed || fail_with_reason(cause));
}

bool cop_path_is_file(const char *path) {
    SDL_PathInfo info;
    return SDL_GetPathInfo(path, &info) && info.type == SDL_PATHTYPE_FILE;
}

static bool is_absolute(const char *path) {
#ifdef _WIN32
    return path[0] == '/' || path[0] == '\\' || (path[0] != '\0' && path[1] == ':');
#else
    return path[0] == '/';
#endif
}

bool cop_path_join(char joined[COP_PATH_SIZE], const char *folder, const char *path) {
    joined[0] = '\0';
    if (folder[0] != '\0' && !is_absolute(path)) {
        size_t length = SDL_strlcpy(joined, folder, COP_PATH_SIZE);
        if (folder[length - 1] != '/') {
            SDL_strlcat(joined, "/", COP_PATH_SIZE);
        }
    }
    return SDL_strlcat(joined, path, COP_PATH_SIZE) < COP_PATH_SIZE;
}
