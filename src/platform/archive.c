/* Reads zip archives, as PKWARE's note on the format lays them out: stored or deflated, with or without Zip64, and
 * perhaps behind other data, such as a program. The index never changes, and each read opens the archive anew. */
#include "platform/archive.h"

#include <SDL3/SDL.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/arena.h"

/* The sizes of the records' fixed parts. */
enum { FILE_HEADER = 30, INDEX_HEADER = 46, LONG_END = 56, LOCATOR = 20, END = 22 };
enum { LONGEST_FIELD = 65535, MAX_DEFLATE_RATIO = 1032, CHUNK_SIZE = 8192 };
enum { STORED = 0, DEFLATED = 8, ENCRYPTED_FLAG = 1, ZIP64_FIELD = 1, UNIX_TYPE_MASK = 0xF000, UNIX_LINK = 0xA000 };

#define DAMAGED "the archive is damaged"
#define NO_MEMORY "out of memory"

typedef struct member {
    const char *name; /* A folder's ends with a slash. */
    uint64_t offset, packed_size, size;
    uint32_t check_sum;
    uint16_t method, flags;
} member;

struct cop_archive {
    const cop_core *core;
    const char *path;
    const void *bytes;
    uint64_t length;
    COP_ARRAY(member) members; /* In the order of compare_names. */
    cop_arena names;
};

typedef struct index_place {
    uint64_t start, size;
    uint64_t shift; /* How much lies before the archive that its offsets do not count. */
} index_place;

static uint64_t number_at(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    while (size > 0) {
        number = number << 8 | bytes[--size];
    }
    return number;
}

static SDL_IOStream *open_source(const cop_archive *archive) {
    return archive->path ? SDL_IOFromFile(archive->path, "rb")
                         : SDL_IOFromConstMem(archive->bytes, (size_t)archive->length);
}

static bool seek(SDL_IOStream *source, uint64_t offset) {
    return offset <= INT64_MAX && SDL_SeekIO(source, (Sint64)offset, SDL_IO_SEEK_SET) == (Sint64)offset;
}

static bool read_next(SDL_IOStream *source, void *to, size_t size) {
    return SDL_ReadIO(source, to, size) == size;
}

static bool read_record(SDL_IOStream *source, uint64_t offset, const char *signature, uint8_t *to, size_t size) {
    return seek(source, offset) && read_next(source, to, size) && memcmp(to, signature, 4) == 0;
}

/* The last record lies before a comment of any length. `room` has LONGEST_FIELD + END bytes. */
static bool find_end(const cop_archive *archive, SDL_IOStream *source, uint8_t *room, uint64_t *end) {
    size_t size = (size_t)COP_MIN(archive->length, LONGEST_FIELD + END);
    if (!seek(source, archive->length - size) || !read_next(source, room, size)) {
        return false;
    }
    for (size_t back = END; back <= size; back++) {
        const uint8_t *record = room + size - back;
        if (memcmp(record, "PK\5\6", 4) == 0 && number_at(record + 20, 2) <= back - END) {
            *end = archive->length - back;
            return true;
        }
    }
    return false;
}

/* The index ends where the records after it begin, which tells how far the archive has been shifted. */
static bool find_index(SDL_IOStream *source, uint64_t end, index_place *index) {
    uint8_t record[LONG_END];
    if (!read_record(source, end, "PK\5\6", record, END)) {
        return false;
    }
    uint64_t size = number_at(record + 12, 4);
    uint64_t stated_start = number_at(record + 16, 4);
    if (end >= LOCATOR + LONG_END && read_record(source, end - LOCATOR, "PK\6\7", record, LOCATOR)) {
        uint64_t stated_end = number_at(record + 8, 8);
        end -= LOCATOR + LONG_END;
        if (stated_end > end) {
            return false;
        }
        if (!read_record(source, end, "PK\6\6", record, LONG_END)) {
            end = stated_end;
            if (!read_record(source, end, "PK\6\6", record, LONG_END)) {
                return false;
            }
        }
        size = number_at(record + 40, 8);
        stated_start = number_at(record + 48, 8);
    }
    *index = (index_place){end - size, size, end - size - stated_start};
    return size <= end && stated_start <= end - size;
}

/* Zip64's field holds those of the three numbers that did not fit their places. */
static void widen(member *file, const uint8_t *fields, size_t size) {
    for (size_t at = 0; at + 4 <= size; at += 4 + (size_t)number_at(fields + at + 2, 2)) {
        if (number_at(fields + at, 2) != ZIP64_FIELD) {
            continue;
        }
        size_t end = COP_MIN(size, at + 4 + (size_t)number_at(fields + at + 2, 2));
        size_t next = at + 4;
        uint64_t *numbers[] = {&file->size, &file->packed_size, &file->offset};
        for (size_t i = 0; i < COP_COUNT_OF(numbers); i++) {
            if (*numbers[i] == UINT32_MAX && next + 8 <= end) {
                *numbers[i] = number_at(fields + next, 8);
                next += 8;
            }
        }
    }
}

/* Turns the backslashes of Windows' programs into slashes, and drops a leading "./" or "/". Returns null for a name
 * that no path could reach. */
static const char *tidy_name(char *name, size_t length) {
    if (length >= COP_PATH_SIZE || strlen(name) != length || strchr(name, ':')) {
        return NULL;
    }
    for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
    name += strncmp(name, "./", 2) == 0 ? 2 : name[0] == '/';
    for (const char *part = name; *part;) {
        size_t size = strcspn(part, "/");
        if (size <= 2 && strspn(part, ".") == size) {
            return NULL;
        }
        part += size + (part[size] == '/');
    }
    return name[0] ? name : NULL;
}

/* Reads one entry of the index, and takes its size from `index`. Returns a problem, or null. */
static const char *read_member(cop_archive *archive, SDL_IOStream *source, index_place *index, uint8_t *room) {
    uint8_t header[INDEX_HEADER];
    if (!read_next(source, header, sizeof header) || memcmp(header, "PK\1\2", 4) != 0) {
        return DAMAGED;
    }
    size_t name_size = (size_t)number_at(header + 28, 2);
    size_t fields_size = (size_t)number_at(header + 30, 2);
    size_t rest = name_size + fields_size + (size_t)number_at(header + 32, 2);
    if (INDEX_HEADER + rest > index->size || !read_next(source, room, rest)) {
        return DAMAGED;
    }
    index->size -= INDEX_HEADER + rest;
    member file = {
        .flags = (uint16_t)number_at(header + 8, 2),
        .method = (uint16_t)number_at(header + 10, 2),
        .check_sum = (uint32_t)number_at(header + 16, 4),
        .packed_size = number_at(header + 20, 4),
        .size = number_at(header + 24, 4),
        .offset = number_at(header + 42, 4),
    };
    widen(&file, room + name_size, fields_size);
    if (file.offset > index->start - index->shift) {
        return DAMAGED;
    }
    file.offset += index->shift;
    room[name_size] = '\0';
    const char *name = tidy_name((char *)room, name_size);
    if (!name || (number_at(header + 40, 2) & UNIX_TYPE_MASK) == UNIX_LINK) {
        return NULL;
    }
    file.name = cop_arena_string(archive->core, &archive->names, name, strlen(name));
    return file.name && cop_array_push(archive->core, &archive->members, file) ? NULL : NO_MEMORY;
}

/* A slash comes before any other character, so that all that is in a folder lies together, straight after its name. */
static int compare_names(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    int first = *a == '/' ? 1 : 2 * (uint8_t)*a;
    int second = *b == '/' ? 1 : 2 * (uint8_t)*b;
    return first - second;
}

/* Of two with one name, the one that was added later is found. */
static int compare_members(const void *a, const void *b) {
    const member *first = a;
    const member *second = b;
    int order = compare_names(first->name, second->name);
    return order ? order : (first->offset < second->offset) - (first->offset > second->offset);
}

static bool read_index(cop_archive *archive, SDL_IOStream *source, uint8_t *room, cop_cause *cause) {
    uint64_t end;
    index_place index;
    if (!find_end(archive, source, room, &end)) {
        return cop_cause_set(cause, "it is not a zip archive, or it is cut short");
    }
    if (!find_index(source, end, &index) || !seek(source, index.start)) {
        return cop_cause_set(cause, DAMAGED);
    }
    for (uint32_t count = 0; index.size > 0; count++) {
        if (count == COP_MAX_ARCHIVE_MEMBERS) {
            return cop_cause_set(cause, "it has more than the limit of %d files", COP_MAX_ARCHIVE_MEMBERS);
        }
        const char *problem = read_member(archive, source, &index, room);
        if (problem) {
            return cop_cause_set(cause, "%s", problem);
        }
    }
    if (archive->members.count > 1) {
        qsort(archive->members.items, archive->members.count, sizeof(member), compare_members);
    }
    return true;
}

cop_archive *cop_archive_open(const cop_core *core, const char *path, const void *bytes, size_t size,
                              cop_cause *cause) {
    enum { ROOM_SIZE = 3 * LONGEST_FIELD + 1 };
    cop_archive *archive = cop_allocate(core, sizeof *archive);
    if (!archive) {
        cop_cause_set(cause, NO_MEMORY);
        return NULL;
    }
    *archive = (cop_archive){core, path, bytes, size};
    uint8_t *room = cop_allocate(core, ROOM_SIZE);
    SDL_IOStream *source = room ? open_source(archive) : NULL;
    bool whole = false;
    if (source) {
        Sint64 length = SDL_GetIOSize(source);
        archive->length = (uint64_t)COP_MAX(length, 0);
        whole = read_index(archive, source, room, cause);
        SDL_CloseIO(source);
    } else {
        cop_cause_set(cause, "%s", room ? "the archive cannot be read" : NO_MEMORY);
    }
    cop_free(core, room, ROOM_SIZE);
    if (!whole) {
        cop_archive_close(archive);
        return NULL;
    }
    return archive;
}

void cop_archive_close(cop_archive *archive) {
    cop_array_free(archive->core, &archive->members);
    cop_arena_free(archive->core, &archive->names);
    cop_free(archive->core, archive, sizeof *archive);
}

static uint32_t first_from(const cop_archive *archive, const char *name) {
    uint32_t low = 0;
    for (uint32_t high = archive->members.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_names(archive->members.items[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* What follows `path` in the name of a member that is it or lies in it, and otherwise null. */
static const char *rest_of(const cop_archive *archive, uint32_t index, const char *path) {
    size_t length = strlen(path);
    if (index >= archive->members.count || strncmp(archive->members.items[index].name, path, length) != 0) {
        return NULL;
    }
    const char *rest = archive->members.items[index].name + length;
    return length == 0 || *rest == '\0' || *rest == '/' ? rest : NULL;
}

bool cop_archive_visit(const cop_archive *archive, const char *folder, cop_visit_fn visit, void *user) {
    char name[COP_PATH_SIZE] = "";
    for (uint32_t i = first_from(archive, folder); rest_of(archive, i, folder); i++) {
        const char *rest = rest_of(archive, i, folder);
        rest += *rest == '/';
        size_t length = strcspn(rest, "/");
        if (length > 0 && (strncmp(name, rest, length) != 0 || name[length] != '\0')) {
            memcpy(name, rest, length);
            name[length] = '\0';
            if (!visit(user, name)) {
                return false;
            }
        }
    }
    return true;
}

cop_path_type cop_archive_inspect(const cop_archive *archive, const char *path) {
    const char *rest = rest_of(archive, first_from(archive, path), path);
    if (!rest) {
        return COP_PATH_NONE;
    }
    return *rest ? COP_PATH_FOLDER : COP_PATH_FILE;
}

/* `to` has one byte more than the file needs, which shows up a file that is longer than it says. */
static const char *inflate_member(SDL_IOStream *source, const member *file, uint8_t *to) {
    z_stream stream = {.next_out = to, .avail_out = (uInt)file->size + 1};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
        return NO_MEMORY;
    }
    uint8_t chunk[CHUNK_SIZE];
    int status = Z_OK;
    for (uint64_t left = file->packed_size; status == Z_OK && stream.avail_out > 0 && left > 0;) {
        size_t size = (size_t)COP_MIN(left, sizeof chunk);
        left -= size;
        stream.next_in = chunk;
        stream.avail_in = (uInt)size;
        status = read_next(source, chunk, size) ? inflate(&stream, Z_NO_FLUSH) : Z_DATA_ERROR;
    }
    inflateEnd(&stream);
    to[file->size] = 0;
    if (status == Z_MEM_ERROR) {
        return NO_MEMORY;
    }
    return status == Z_STREAM_END && stream.total_out == file->size ? NULL : DAMAGED;
}

static const char *unpack(SDL_IOStream *source, const member *file, uint8_t *to) {
    uint8_t header[FILE_HEADER];
    if (!read_record(source, file->offset, "PK\3\4", header, sizeof header) ||
        !seek(source, file->offset + FILE_HEADER + number_at(header + 26, 2) + number_at(header + 28, 2))) {
        return DAMAGED ", or has changed since it was mounted";
    }
    const char *problem = NULL;
    if (file->method == DEFLATED && file->size > 0) {
        problem = inflate_member(source, file, to);
    } else if (!read_next(source, to, (size_t)file->size)) {
        problem = DAMAGED;
    }
    if (!problem && crc32(0, to, (uInt)file->size) != file->check_sum) {
        problem = DAMAGED ": the file's check sum is wrong";
    }
    return problem;
}

bool cop_archive_read(const cop_archive *archive, const char *path, cop_bytes *bytes, cop_cause *cause) {
    if (cop_archive_inspect(archive, path) != COP_PATH_FILE) {
        return cop_cause_set(cause, "it is not in the archive");
    }
    const member *file = &archive->members.items[first_from(archive, path)];
    if (file->flags & ENCRYPTED_FLAG) {
        return cop_cause_set(cause, "the archive is encrypted; pack it again with no password");
    }
    if (file->method != STORED && file->method != DEFLATED) {
        return cop_cause_set(cause, "it is packed by method %d; pack the archive again with deflate", file->method);
    }
    uint64_t most = COP_MIN(file->packed_size, archive->length);
    if (file->size <= COP_MAX_FILE_BYTES &&
        (file->method == STORED ? file->size : file->size / MAX_DEFLATE_RATIO) > most) {
        return cop_cause_set(cause, DAMAGED ": it is too short to hold a file of the size that it gives");
    }
    uint8_t *room = cop_file_make_room(archive->core, file->size, bytes, cause);
    if (!room) {
        return false;
    }
    SDL_IOStream *source = open_source(archive);
    if (!source) {
        return cop_cause_set(cause, "the archive cannot be read");
    }
    const char *problem = unpack(source, file, room);
    SDL_CloseIO(source);
    return !problem || cop_cause_set(cause, "%s", problem);
}
