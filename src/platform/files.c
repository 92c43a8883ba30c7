/* Reads and writes files through SDL, which takes UTF-8 paths on every system. */
#include "platform/files.h"

#include <SDL3/SDL.h>
#include <sys/stat.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <string.h>
#include <windows.h>

/* Whether SDL's message is about that error. The system's own code has been lost by now. */
static bool failed_with(DWORD code) {
    enum { TEXT_SIZE = 256 };
    wchar_t wide[TEXT_SIZE];
    char text[3 * TEXT_SIZE];
    if (!FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM, NULL, code, 0, wide, TEXT_SIZE, NULL) ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL)) {
        return false;
    }
    text[strcspn(text, "\r\n")] = '\0';
    return SDL_strstr(SDL_GetError(), text);
}
#endif

/* SDL's messages end with the system's reason, after the path that our caller names anyway. */
static bool fail_with_reason(cop_cause *cause) {
#ifdef _WIN32
    /* The usual one reads the same on every system, and in every language. */
    if (failed_with(ERROR_FILE_NOT_FOUND) || failed_with(ERROR_PATH_NOT_FOUND)) {
        return cop_cause_set(cause, "No such file or directory");
    }
#endif
    const char *reason = SDL_GetError();
    for (const char *colon = SDL_strstr(reason, ": "); colon; colon = SDL_strstr(reason, ": ")) {
        reason = colon + 2;
    }
    return cop_cause_set(cause, "%s", reason);
}

cop_path_info cop_path_inspect(const char *path) {
    static const cop_path_type types[] = {
        [SDL_PATHTYPE_NONE] = COP_PATH_NONE,
        [SDL_PATHTYPE_FILE] = COP_PATH_FILE,
        [SDL_PATHTYPE_DIRECTORY] = COP_PATH_FOLDER,
        [SDL_PATHTYPE_OTHER] = COP_PATH_OTHER,
    };
    SDL_PathInfo info;
    if (!SDL_GetPathInfo(path[0] ? path : ".", &info)) {
        return (cop_path_info){COP_PATH_NONE};
    }
    return (cop_path_info){types[info.type], info.size, (uint64_t)info.modify_time};
}

bool cop_path_time_is_settled(uint64_t time) {
    /* A system that keeps whole seconds may keep only the even ones. Others tick at least 64 times a second. */
    uint64_t tick = time % SDL_NS_PER_SECOND == 0 ? 2 * SDL_NS_PER_SECOND : SDL_NS_PER_SECOND / 25;
    SDL_Time now;
    return SDL_GetCurrentTime(&now) && COP_MAX(time, (uint64_t)now) - COP_MIN(time, (uint64_t)now) > tick;
}

typedef struct visitor {
    cop_visit_fn visit;
    void *user;
} visitor;

static SDL_EnumerationResult SDLCALL pass_name(void *user, const char *folder, const char *name) {
    const visitor *self = user;
    (void)folder;
    return self->visit(self->user, name) ? SDL_ENUM_CONTINUE : SDL_ENUM_FAILURE;
}

bool cop_folder_visit(const char *path, cop_visit_fn visit, void *user) {
    /* SDL strips a last slash, which would leave nothing of the root. */
    path = SDL_strcmp(path, "/") == 0 ? "/." : path;
    return SDL_EnumerateDirectory(path[0] ? path : ".", pass_name, &(visitor){visit, user});
}

cop_file_stream *cop_file_stream_open(const char *path, uint64_t *size) {
    SDL_IOStream *stream = SDL_IOFromFile(path, "rb");
    Sint64 length = stream ? SDL_GetIOSize(stream) : 0;
    *size = (uint64_t)COP_MAX(length, 0);
    return (cop_file_stream *)stream;
}

bool cop_file_stream_read(cop_file_stream *stream, uint64_t offset, void *to, size_t size) {
    return offset <= INT64_MAX &&
           SDL_SeekIO((SDL_IOStream *)stream, (Sint64)offset, SDL_IO_SEEK_SET) == (Sint64)offset &&
           SDL_ReadIO((SDL_IOStream *)stream, to, size) == size;
}

void cop_file_stream_close(cop_file_stream *stream) {
    SDL_CloseIO((SDL_IOStream *)stream);
}

static bool check_type(cop_path_type type, cop_cause *cause) {
    if (type == COP_PATH_NONE) {
        return fail_with_reason(cause);
    }
    return type == COP_PATH_FILE ||
           cop_cause_set(cause, "it is %s", type == COP_PATH_FOLDER ? "a folder" : "not a plain file");
}

bool cop_file_check(const char *path, cop_cause *cause) {
    return check_type(cop_path_inspect(path).type, cause);
}

uint8_t *cop_file_make_room(const cop_core *core, uint64_t size, cop_bytes *bytes, cop_cause *cause) {
    if (size > COP_MAX_FILE_BYTES) {
        cop_cause_set(cause, "it is larger than the limit of %d MB", COP_MAX_FILE_BYTES >> 20);
        return NULL;
    }
    uint8_t *room = cop_bytes_extend(core, bytes, (size_t)size + 1);
    if (room) {
        bytes->items[--bytes->count] = 0;
    } else {
        cop_cause_set(cause, "out of memory");
    }
    return room;
}

static bool read_stream(const cop_core *core, SDL_IOStream *stream, uint64_t size, cop_bytes *bytes, cop_cause *cause) {
    uint8_t *room = cop_file_make_room(core, size, bytes, cause);
    if (!room) {
        return false;
    }
    for (size_t done = 0; done < size;) {
        size_t got = SDL_ReadIO(stream, room + done, (size_t)size - done);
        if (got == 0) {
            bool ended = SDL_GetIOStatus(stream) == SDL_IO_STATUS_EOF;
            return ended ? cop_cause_set(cause, "it shrank while it was read") : fail_with_reason(cause);
        }
        done += got;
    }
    return true;
}

bool cop_file_read(const cop_core *core, const char *path, cop_bytes *bytes, cop_cause *cause) {
    cop_path_info info = cop_path_inspect(path);
    if (!check_type(info.type, cause)) {
        return false;
    }
    SDL_IOStream *stream = SDL_IOFromFile(path, "rb");
    if (!stream) {
        return fail_with_reason(cause);
    }
    bool complete = read_stream(core, stream, info.size, bytes, cause);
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

bool cop_paths_are_one(const char *a, const char *b) {
#ifndef _WIN32
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
#else
    SDL_PathInfo first;
    SDL_PathInfo second;
    return SDL_GetPathInfo(a, &first) && SDL_GetPathInfo(b, &second) && first.size == second.size &&
           first.modify_time == second.modify_time && first.create_time == second.create_time;
#endif
}

bool cop_path_is_file(const char *path) {
    return cop_path_inspect(path).type == COP_PATH_FILE;
}

#ifdef _WIN32
static bool is_slash(char c) {
    return c == '/' || c == '\\';
}

static bool is_absolute(const char *path) {
    return is_slash(path[0]) || (path[0] != '\0' && path[1] == ':');
}
#else
static bool is_slash(char c) {
    return c == '/';
}

static bool is_absolute(const char *path) {
    return is_slash(path[0]);
}
#endif

bool cop_path_join(char joined[COP_PATH_SIZE], const char *folder, const char *path) {
    joined[0] = '\0';
    if (folder[0] != '\0' && !is_absolute(path)) {
        size_t length = SDL_strlcpy(joined, folder, COP_PATH_SIZE);
        if (!is_slash(folder[length - 1])) {
            SDL_strlcat(joined, "/", COP_PATH_SIZE);
        }
    }
    return SDL_strlcat(joined, path, COP_PATH_SIZE) < COP_PATH_SIZE;
}
