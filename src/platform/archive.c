/* Zip archives, through PhysFS.
 *
 * PhysFS has one tree of files for the whole process, which other engines and the game itself may be using. So each
 * archive goes at the end of its search path, in a folder with a name of its own. PhysFS is started only if it is not
 * running, and is then stopped when the last archive in it closes. */
#include "platform/archive.h"

#include <SDL3/SDL.h>
#include <physfs.h>

#include "platform/process.h"

/* The names of archives in a PhysFS that an engine started, and in one that the game did. */
#define OWN_PREFIX ".copra-own-"
#define GUEST_PREFIX ".copra-guest-"

enum { NAME_SIZE = 48, MAX_DEFLATE_RATIO = 1032 };
/* The records at the end of a Zip64 archive, in their order. The first has two lengths. */
enum { SHORT_RECORD = 56, LONG_RECORD = 84, LOCATOR = 20, LAST_RECORD = 22, LONGEST_COMMENT = 65535 };

/* PhysFS reads through one of these, and duplicates it for each file that it opens. */
typedef struct stream {
    PHYSFS_Io io;
    const cop_archive *archive;
    SDL_IOStream *source;
} stream;

struct cop_archive {
    const cop_core *core;
    const char *path;
    const void *bytes;
    size_t size;
    uint64_t length; /* Of the file or the bytes, as it was opened. */
    bool own;
    char name[NAME_SIZE];
};

static SDL_IOStream *source_of(const PHYSFS_Io *io) {
    return ((const stream *)io->opaque)->source;
}

static PHYSFS_sint64 read_stream(PHYSFS_Io *io, void *to, PHYSFS_uint64 size) {
    size_t got = SDL_ReadIO(source_of(io), to, (size_t)size);
    return got == 0 && SDL_GetIOStatus(source_of(io)) == SDL_IO_STATUS_ERROR ? -1 : (PHYSFS_sint64)got;
}

static int seek_stream(PHYSFS_Io *io, PHYSFS_uint64 offset) {
    return offset <= INT64_MAX && SDL_SeekIO(source_of(io), (Sint64)offset, SDL_IO_SEEK_SET) == (Sint64)offset;
}

static PHYSFS_sint64 tell_stream(PHYSFS_Io *io) {
    return SDL_TellIO(source_of(io));
}

static PHYSFS_sint64 measure_stream(PHYSFS_Io *io) {
    return SDL_GetIOSize(source_of(io));
}

static void close_stream(PHYSFS_Io *io) {
    stream *self = io->opaque;
    SDL_CloseIO(self->source);
    cop_free(self->archive->core, self, sizeof *self);
}

static PHYSFS_Io *duplicate_stream(PHYSFS_Io *io);

static PHYSFS_Io *open_stream(const cop_archive *archive) {
    stream *self = cop_allocate(archive->core, sizeof *self);
    if (!self) {
        PHYSFS_setErrorCode(PHYSFS_ERR_OUT_OF_MEMORY);
        return NULL;
    }
    *self = (stream){
        {0, self, read_stream, NULL, seek_stream, tell_stream, measure_stream, duplicate_stream, NULL, close_stream},
        archive,
        archive->path ? SDL_IOFromFile(archive->path, "rb") : SDL_IOFromConstMem(archive->bytes, archive->size),
    };
    if (!self->source) {
        cop_free(archive->core, self, sizeof *self);
        PHYSFS_setErrorCode(PHYSFS_ERR_IO);
        return NULL;
    }
    return &self->io;
}

static PHYSFS_Io *duplicate_stream(PHYSFS_Io *io) {
    return open_stream(((const stream *)io->opaque)->archive);
}

static bool fail(cop_cause *cause) {
    switch (PHYSFS_getLastErrorCode()) {
    case PHYSFS_ERR_OUT_OF_MEMORY: return cop_cause_set(cause, "out of memory");
    case PHYSFS_ERR_UNSUPPORTED: return cop_cause_set(cause, "it is not a zip archive, or it is cut short");
    case PHYSFS_ERR_BAD_PASSWORD:
        return cop_cause_set(cause, "the archive is encrypted; pack it again with no password");
    case PHYSFS_ERR_IO: return cop_cause_set(cause, "the archive cannot be read");
    case PHYSFS_ERR_NOT_FOUND: /* The file is in the index, so a later archive has covered up the real cause. */
        return cop_cause_set(cause, "the archive is damaged or encrypted, or PhysFS is out of memory");
    default: return cop_cause_set(cause, "the archive is damaged, or packed by a method other than deflate");
    }
}

typedef struct census {
    size_t all, own;
} census;

static void count_mount(void *user, const char *name) {
    census *counts = user;
    counts->all++;
    counts->own += SDL_strncmp(name, OWN_PREFIX, SDL_strlen(OWN_PREFIX)) == 0;
}

static census take_census(void) {
    census counts = {0};
    PHYSFS_getSearchPathCallback(count_mount, &counts);
    return counts;
}

static void stop_if_unused(const cop_archive *archive) {
    if (archive->own && take_census().all == 0 && !PHYSFS_getWriteDir()) {
        PHYSFS_deinit();
    }
}

/* Whether a Zip64 locator at `tail[at]` points past its record. `tail` begins at `start` in the archive. */
static bool points_astray(const uint8_t *tail, size_t at, uint64_t start) {
    if (SDL_memcmp(tail + at, "PK\6\7", 4) != 0 || SDL_memcmp(tail + at + LOCATOR, "PK\5\6", 4) != 0) {
        return false;
    }
    Uint64 stated;
    SDL_memcpy(&stated, tail + at + 8, sizeof stated);
    uint64_t record =
        at >= LONG_RECORD && SDL_memcmp(tail + at - LONG_RECORD, "PK\6\6", 4) == 0 ? LONG_RECORD : SHORT_RECORD;
    return start + at < record || SDL_Swap64LE(stated) > start + at - record;
}

/* PhysFS asserts that none does, and so would end the game. */
static bool check_end(cop_archive *archive, SDL_IOStream *source) {
    archive->length = (uint64_t)SDL_max(SDL_GetIOSize(source), 0);
    size_t size = (size_t)SDL_min(archive->length, LONG_RECORD + LOCATOR + LAST_RECORD + LONGEST_COMMENT);
    uint64_t start = archive->length - size;
    uint8_t *tail = cop_allocate(archive->core, size + 1);
    bool good = tail && SDL_SeekIO(source, (Sint64)start, SDL_IO_SEEK_SET) >= 0 &&
                SDL_ReadIO(source, tail, size) == size && SDL_SeekIO(source, 0, SDL_IO_SEEK_SET) == 0;
    PHYSFS_ErrorCode problem = good ? PHYSFS_ERR_CORRUPT : PHYSFS_ERR_IO;
    for (size_t at = 0; good && at + LOCATOR + 4 <= size; at++) {
        good = !points_astray(tail, at, start);
    }
    if (!good) {
        PHYSFS_setErrorCode(tail ? problem : PHYSFS_ERR_OUT_OF_MEMORY);
    }
    cop_free(archive->core, tail, size + 1);
    return good;
}

static bool mount(cop_archive *archive, cop_cause *cause) {
    bool running = PHYSFS_isInit();
    if (!running && !PHYSFS_init(NULL)) {
        return cop_cause_set(cause, "PhysFS cannot start (%s)", PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
    }
    archive->own = !running || take_census().own > 0;
    SDL_snprintf(archive->name, NAME_SIZE, "%s%p.zip", archive->own ? OWN_PREFIX : GUEST_PREFIX, (void *)archive);
    PHYSFS_Io *io = open_stream(archive);
    if (io && check_end(archive, source_of(io)) && PHYSFS_mountIo(io, archive->name, archive->name, true)) {
        return true;
    }
    fail(cause);
    if (io) {
        close_stream(io);
    }
    stop_if_unused(archive);
    return false;
}

cop_archive *cop_archive_open(const cop_core *core, const char *path, const void *bytes, size_t size,
                              cop_cause *cause) {
    cop_archive *archive = cop_allocate(core, sizeof *archive);
    if (!archive) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *archive = (cop_archive){core, path, bytes, size};
    cop_process_lock();
    bool mounted = mount(archive, cause);
    cop_process_unlock();
    if (!mounted) {
        cop_free(core, archive, sizeof *archive);
        return NULL;
    }
    return archive;
}

void cop_archive_close(cop_archive *archive) {
    cop_process_lock();
    if (PHYSFS_isInit() && PHYSFS_unmount(archive->name)) {
        stop_if_unused(archive);
    }
    cop_process_unlock();
    cop_free(archive->core, archive, sizeof *archive);
}

static bool locate(char located[COP_PATH_SIZE], const cop_archive *archive, const char *path) {
    return SDL_snprintf(located, COP_PATH_SIZE, "%s/%s", archive->name, path) < COP_PATH_SIZE;
}

typedef struct visitor {
    cop_visit_fn visit;
    void *user;
} visitor;

static PHYSFS_EnumerateCallbackResult pass_name(void *user, const char *folder, const char *name) {
    const visitor *self = user;
    (void)folder;
    return self->visit(self->user, name) ? PHYSFS_ENUM_OK : PHYSFS_ENUM_ERROR;
}

bool cop_archive_visit(const cop_archive *archive, const char *folder, cop_visit_fn visit, void *user) {
    char located[COP_PATH_SIZE];
    return locate(located, archive, folder) && PHYSFS_enumerate(located, pass_name, &(visitor){visit, user});
}

cop_path_type cop_archive_inspect(const cop_archive *archive, const char *path) {
    char located[COP_PATH_SIZE];
    PHYSFS_Stat status;
    if (!locate(located, archive, path) || !PHYSFS_stat(located, &status)) {
        return COP_PATH_NONE;
    }
    if (status.filetype == PHYSFS_FILETYPE_DIRECTORY) {
        return COP_PATH_FOLDER;
    }
    return status.filetype == PHYSFS_FILETYPE_REGULAR ? COP_PATH_FILE : COP_PATH_OTHER;
}

bool cop_archive_read(const cop_archive *archive, const char *path, cop_bytes *bytes, cop_cause *cause) {
    char located[COP_PATH_SIZE];
    if (!PHYSFS_isInit() || !PHYSFS_getMountPoint(archive->name)) {
        return cop_cause_set(cause, "PHYSFS_deinit has closed its archive; call that after the engine has ended");
    }
    PHYSFS_File *file = locate(located, archive, path) ? PHYSFS_openRead(located) : NULL;
    if (!file) {
        return fail(cause);
    }
    PHYSFS_sint64 size = PHYSFS_fileLength(file);
    if (size <= COP_MAX_FILE_BYTES && (uint64_t)size / MAX_DEFLATE_RATIO > archive->length) {
        PHYSFS_close(file);
        return cop_cause_set(cause, "the archive is damaged: it is too short to hold a file of the size that it gives");
    }
    uint8_t *room = cop_file_make_room(archive->core, (uint64_t)size, bytes, cause);
    bool complete = room && (PHYSFS_readBytes(file, room, (PHYSFS_uint64)size) == size || fail(cause));
    PHYSFS_close(file);
    return complete;
}
