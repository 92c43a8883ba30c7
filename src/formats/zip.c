/* Reads zip archives, as PKWARE's note on the format lays them out: stored or deflated, with or without Zip64, and
 * perhaps behind other data, such as a program. */
#include "formats/zip.h"

#include <string.h>
#include <zlib.h>

#include "base/utf8.h"
#include "platform/charset.h"
#include "platform/files.h"

/* The sizes of the records' fixed parts. */
enum { FILE_HEADER = 30, INDEX_HEADER = 46, LONG_END = 56, LOCATOR = 20, END = 22 };
enum { LONGEST_FIELD = 65535, MAX_DEFLATE_RATIO = 1032, CHUNK_SIZE = 8192 };
enum { STORED = 0, DEFLATED = 8, UNIX_TYPE_MASK = 0xF000, UNIX_LINK = 0xA000 };
enum { ENCRYPTED_FLAG = 1, UTF8_FLAG = 1 << 11, ZIP64_FIELD = 1, UNICODE_PATH_FIELD = 0x7075 };

#define DAMAGED "the archive is damaged"
#define NO_MEMORY "out of memory"

typedef struct index_place {
    uint64_t start, size;
    uint64_t shift; /* How much lies before the archive that its offsets do not count. */
} index_place;

typedef struct stretch {
    const uint8_t *bytes;
    size_t size;
} stretch;

typedef struct index_reader {
    const cop_core *core;
    const cop_zip_source *source;
    cop_zip *zip;
    index_place place;
    uint64_t done;  /* How many bytes of the index have been read. */
    uint8_t *room;  /* For the three fields of an entry. */
    cop_bytes name; /* The entry's, in UTF-8. */
} index_reader;

static uint64_t number_at(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    while (size > 0) {
        number = number << 8 | bytes[--size];
    }
    return number;
}

static bool read_at(const cop_zip_source *source, uint64_t offset, void *to, size_t size) {
    return offset <= source->length && size <= source->length - offset && source->read(source->user, offset, to, size);
}

static bool read_record(const cop_zip_source *source, uint64_t offset, const char *signature, uint8_t *to,
                        size_t size) {
    return read_at(source, offset, to, size) && memcmp(to, signature, 4) == 0;
}

/* The last record lies before a comment of any length. `room` has LONGEST_FIELD + END bytes. */
static bool find_end(const cop_zip_source *source, uint8_t *room, uint64_t *end) {
    size_t size = (size_t)COP_MIN(source->length, LONGEST_FIELD + END);
    if (!read_at(source, source->length - size, room, size)) {
        return false;
    }
    for (size_t back = END; back <= size; back++) {
        const uint8_t *record = room + size - back;
        if (memcmp(record, "PK\5\6", 4) == 0 && number_at(record + 20, 2) <= back - END) {
            *end = source->length - back;
            return true;
        }
    }
    return false;
}

/* The index ends where the records after it begin, which tells how far the archive has been shifted. */
static bool find_index(const cop_zip_source *source, uint64_t end, index_place *index) {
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

/* The data of the extra field with that id. It is empty if there is none. */
static stretch find_field(stretch fields, uint64_t id) {
    for (size_t at = 0; at + 4 <= fields.size; at += 4 + (size_t)number_at(fields.bytes + at + 2, 2)) {
        if (number_at(fields.bytes + at, 2) == id) {
            size_t size = (size_t)number_at(fields.bytes + at + 2, 2);
            return (stretch){fields.bytes + at + 4, COP_MIN(size, fields.size - at - 4)};
        }
    }
    return (stretch){fields.bytes, 0};
}

/* Zip64's field holds those of the three numbers that did not fit their places. */
static void widen(cop_zip_member *file, stretch field) {
    size_t next = 0;
    uint64_t *numbers[] = {&file->size, &file->packed_size, &file->offset};
    for (size_t i = 0; i < COP_COUNT_OF(numbers); i++) {
        if (*numbers[i] == UINT32_MAX && next + 8 <= field.size) {
            *numbers[i] = number_at(field.bytes + next, 8);
            next += 8;
        }
    }
}

static bool is_utf8(const char *text) {
    while (*text) {
        const char *start = text;
        if (cop_utf8_next(&text) == COP_REPLACEMENT_CHARACTER && strncmp(start, "\xEF\xBF\xBD", 3) != 0) {
            return false;
        }
    }
    return true;
}

/* By the format, a name is in CP437 unless a flag or an extra field says otherwise. But the programs of macOS and Linux
 * write UTF-8 and say nothing. CP437 that is also UTF-8 would have box-drawing characters, which names do not. Returns
 * false if memory ran out. */
static bool decode_name(index_reader *reader, stretch name, uint16_t flags, stretch unicode) {
    enum { NAME_AT = 5 }; /* Behind a version, and the check sum of the plain name that the field was made for. */
    bool replaced = unicode.size > NAME_AT && unicode.bytes[0] == 1 &&
                    number_at(unicode.bytes + 1, 4) == crc32(0, name.bytes, (uInt)name.size);
    name = replaced ? (stretch){unicode.bytes + NAME_AT, unicode.size - NAME_AT} : name;
    reader->name.count = 0;
    char *copy = (char *)cop_bytes_extend(reader->core, &reader->name, name.size + 1);
    if (!copy) {
        return false;
    }
    memcpy(copy, name.bytes, name.size);
    copy[--reader->name.count] = '\0';
    if (replaced || (flags & UTF8_FLAG) || is_utf8(copy)) {
        return true;
    }
    reader->name.count = 0;
    return cop_convert_to_utf8(reader->core, "CP437", name.bytes, name.size, &reader->name) == COP_CONVERSION_DONE;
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

/* Reads the next entry of the index. Returns a problem, or null. */
static const char *read_member(index_reader *reader) {
    const index_place *place = &reader->place;
    uint64_t start = place->start + reader->done;
    uint8_t header[INDEX_HEADER];
    if (!read_record(reader->source, start, "PK\1\2", header, sizeof header)) {
        return DAMAGED;
    }
    stretch name = {reader->room, (size_t)number_at(header + 28, 2)};
    stretch fields = {name.bytes + name.size, (size_t)number_at(header + 30, 2)};
    size_t rest = name.size + fields.size + (size_t)number_at(header + 32, 2);
    reader->done += INDEX_HEADER + rest;
    if (reader->done > place->size || !read_at(reader->source, start + INDEX_HEADER, reader->room, rest)) {
        return DAMAGED;
    }
    cop_zip_member file = {
        .flags = (uint16_t)number_at(header + 8, 2),
        .method = (uint16_t)number_at(header + 10, 2),
        .check_sum = (uint32_t)number_at(header + 16, 4),
        .packed_size = number_at(header + 20, 4),
        .size = number_at(header + 24, 4),
        .offset = number_at(header + 42, 4),
    };
    widen(&file, find_field(fields, ZIP64_FIELD));
    if (file.offset > place->start - place->shift) {
        return DAMAGED;
    }
    file.offset += place->shift;
    if (!decode_name(reader, name, file.flags, find_field(fields, UNICODE_PATH_FIELD))) {
        return NO_MEMORY;
    }
    const char *tidy = tidy_name((char *)reader->name.items, reader->name.count);
    if (!tidy || (number_at(header + 40, 2) & UNIX_TYPE_MASK) == UNIX_LINK) {
        return NULL;
    }
    file.name = cop_arena_string(reader->core, &reader->zip->names, tidy, strlen(tidy));
    return file.name && cop_array_push(reader->core, &reader->zip->members, file) ? NULL : NO_MEMORY;
}

static bool read_index(index_reader *reader, cop_cause *cause) {
    uint64_t end;
    if (!find_end(reader->source, reader->room, &end)) {
        return cop_cause_set(cause, "it is not a zip archive, or it is cut short");
    }
    if (!find_index(reader->source, end, &reader->place)) {
        return cop_cause_set(cause, DAMAGED);
    }
    for (uint32_t count = 0; reader->done < reader->place.size; count++) {
        if (count == COP_MAX_ZIP_MEMBERS) {
            return cop_cause_set(cause, "it has more than the limit of %d files", COP_MAX_ZIP_MEMBERS);
        }
        const char *problem = read_member(reader);
        if (problem) {
            return cop_cause_set(cause, "%s", problem);
        }
    }
    return true;
}

bool cop_zip_read_index(const cop_core *core, const cop_zip_source *source, cop_zip *zip, cop_cause *cause) {
    enum { ROOM_SIZE = 3 * LONGEST_FIELD };
    index_reader reader = {core, source, zip, .room = cop_allocate(core, ROOM_SIZE)};
    bool whole = reader.room ? read_index(&reader, cause) : cop_cause_set(cause, NO_MEMORY);
    cop_free(core, reader.room, ROOM_SIZE);
    cop_array_free(core, &reader.name);
    return whole;
}

void cop_zip_free(const cop_core *core, cop_zip *zip) {
    cop_array_free(core, &zip->members);
    cop_arena_free(core, &zip->names);
}

/* `to` has one byte more than the file needs, which shows up a file that is longer than it says. */
static const char *inflate_member(const cop_zip_source *source, uint64_t start, const cop_zip_member *file,
                                  uint8_t *to) {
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
        status = read_at(source, start, chunk, size) ? inflate(&stream, Z_NO_FLUSH) : Z_DATA_ERROR;
        start += size;
    }
    inflateEnd(&stream);
    to[file->size] = 0;
    if (status == Z_MEM_ERROR) {
        return NO_MEMORY;
    }
    return status == Z_STREAM_END && stream.total_out == file->size ? NULL : DAMAGED;
}

static const char *unpack(const cop_zip_source *source, const cop_zip_member *file, uint8_t *to) {
    uint8_t header[FILE_HEADER];
    if (!read_record(source, file->offset, "PK\3\4", header, sizeof header)) {
        return DAMAGED ", or has changed since it was mounted";
    }
    uint64_t start = file->offset + FILE_HEADER + number_at(header + 26, 2) + number_at(header + 28, 2);
    const char *problem = NULL;
    if (file->method == DEFLATED && file->size > 0) {
        problem = inflate_member(source, start, file, to);
    } else if (!read_at(source, start, to, (size_t)file->size)) {
        problem = DAMAGED;
    }
    if (!problem && crc32(0, to, (uInt)file->size) != file->check_sum) {
        problem = DAMAGED ": the file's check sum is wrong";
    }
    return problem;
}

bool cop_zip_unpack(const cop_core *core, const cop_zip_source *source, const cop_zip_member *file, cop_bytes *bytes,
                    cop_cause *cause) {
    if (file->flags & ENCRYPTED_FLAG) {
        return cop_cause_set(cause, "the archive is encrypted; pack it again with no password");
    }
    if (file->method != STORED && file->method != DEFLATED) {
        return cop_cause_set(cause, "it is packed by method %d; pack the archive again with deflate", file->method);
    }
    uint64_t most = COP_MIN(file->packed_size, source->length);
    if (file->size <= COP_MAX_FILE_BYTES &&
        (file->method == STORED ? file->size : file->size / MAX_DEFLATE_RATIO) > most) {
        return cop_cause_set(cause, DAMAGED ": it is too short to hold a file of the size that it gives");
    }
    uint8_t *room = cop_file_make_room(core, file->size, bytes, cause);
    if (!room) {
        return false;
    }
    const char *problem = unpack(source, file, room);
    return !problem || cop_cause_set(cause, "%s", problem);
}
