/* Keeps a reading's memory, its files and its first failure. */
#include "formats/reading.h"

#include <string.h>

#include "base/format.h"
#include "base/hash.h"
#include "formats/paths.h"

/* What one reading may hold at once, however many files that takes. */
#define MAX_BYTES ((size_t)1 << 30)
#define MAX_PIXELS ((size_t)1 << 28)

enum { SHOWN_PATH = 200 };

cop_reading cop_reading_begin(const cop_core *core, cop_source source) {
    return (cop_reading){.core = core, .source = source, .density = 1, .mount_density = 1};
}

void cop_reading_end(cop_reading *reading) {
    for (uint32_t i = 0; i < reading->buffers.count; i++) {
        cop_array_free(reading->core, &reading->buffers.items[i]);
    }
    for (uint32_t i = 0; i < reading->bitmaps.count; i++) {
        cop_bitmap_free(reading->core, &reading->bitmaps.items[i]);
    }
    cop_array_free(reading->core, &reading->buffers);
    cop_array_free(reading->core, &reading->bitmaps);
    cop_array_free(reading->core, &reading->paths);
    cop_array_free(reading->core, &reading->consulted);
    cop_arena_free(reading->core, &reading->scratch);
    cop_arena_free(reading->core, &reading->kept);
}

/* Of a long path the end says the most, and the reason must still fit. */
static void name_place(char *place, size_t size, const char *path, uint32_t line) {
    size_t skipped = strlen(path) - COP_MIN(strlen(path), SHOWN_PATH);
    while (((uint8_t)path[skipped] & 0xC0) == 0x80) {
        skipped++;
    }
    if (line > 0) {
        cop_format(place, size, "\"%s%s\", line %u", skipped ? "..." : "", path + skipped, (unsigned)line);
    } else {
        cop_format(place, size, "\"%s%s\"", skipped ? "..." : "", path + skipped);
    }
}

bool cop_reading_vfail(cop_reading *reading, const char *path, uint32_t line, const char *format, va_list arguments) {
    if (!reading->failed) {
        char place[SHOWN_PATH + 32];
        cop_cause reason;
        name_place(place, sizeof place, path, line);
        cop_vformat(reason.text, sizeof reason.text, format, arguments);
        cop_cause_set(&reading->cause, "cannot load %s: %s", place, reason.text);
        reading->failed = true;
    }
    return false;
}

bool cop_reading_fail(cop_reading *reading, const char *path, uint32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cop_reading_vfail(reading, path, line, format, arguments);
    va_end(arguments);
    return false;
}

bool cop_reading_fail_memory(cop_reading *reading) {
    reading->starved |= !reading->failed;
    return cop_reading_fail(reading, reading->paths.count ? reading->paths.items[0] : "", 0, "out of memory");
}

bool cop_reading_blame(cop_reading *reading, const char *path, uint32_t line) {
    if (reading->failed && !strstr(reading->cause.text, " (named in ")) {
        char place[SHOWN_PATH + 32];
        cop_cause before = reading->cause;
        name_place(place, sizeof place, path, line);
        cop_cause_set(&reading->cause, "%s (named in %s)", before.text, place);
    }
    return false;
}

static void *take(cop_reading *reading, cop_arena *arena, size_t count, size_t size) {
    void *block = size == 0 || count <= SIZE_MAX / size ? cop_arena_take(reading->core, arena, count * size) : NULL;
    if (!block) {
        cop_reading_fail_memory(reading);
    }
    return block;
}

void *cop_reading_scratch(cop_reading *reading, size_t count, size_t size) {
    return take(reading, &reading->scratch, count, size);
}

void *cop_reading_keep(cop_reading *reading, size_t count, size_t size) {
    return take(reading, &reading->kept, count, size);
}

const char *cop_reading_keep_string(cop_reading *reading, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = size > 1 ? cop_reading_keep(reading, size, 1) : NULL;
    return copy ? memcpy(copy, text, size) : "";
}

bool cop_reading_adopt(cop_reading *reading, cop_bytes *bytes) {
    reading->bytes += bytes->count;
    if (reading->bytes > MAX_BYTES) {
        cop_reading_fail(reading, reading->paths.count ? reading->paths.items[0] : "", 0,
                         "with the files that it names it is larger than the limit of %zu MB", MAX_BYTES >> 20);
    } else if (cop_array_reserve(reading->core, bytes, bytes->count + 1) &&
               cop_array_push(reading->core, &reading->buffers, *bytes)) {
        bytes->items[bytes->count] = 0;
        return true;
    }
    cop_array_free(reading->core, bytes);
    return cop_reading_fail_memory(reading);
}

void cop_reading_discard(cop_reading *reading, uint32_t buffer) {
    reading->bytes -= reading->buffers.items[buffer].count;
    cop_array_free(reading->core, &reading->buffers.items[buffer]);
}

static char *join(cop_reading *reading, const char *start, size_t start_length, const char *end) {
    char *path = cop_reading_scratch(reading, start_length + strlen(end) + 1, 1);
    if (path) {
        memcpy(path, start, start_length);
        memcpy(path + start_length, end, strlen(end) + 1);
    }
    return path;
}

const char *cop_reading_path(cop_reading *reading, const char *from, const char *named) {
    char *path = join(reading, from, cop_path_is_rooted(named) ? 0 : cop_path_folder_length(from), named);
    if (path) {
        cop_path_tidy(path);
    }
    return path ? path : "";
}

const char *cop_reading_sibling(cop_reading *reading, const char *path, const char *extension) {
    const char *sibling = join(reading, path, cop_path_stem_length(path), extension);
    return sibling ? sibling : "";
}

/* Returns a copy of the path, or null. */
static const char *consult(cop_reading *reading, const char *path) {
    const char *copy = join(reading, path, strlen(path), "");
    if (!copy || !cop_array_push(reading->core, &reading->consulted, copy)) {
        cop_reading_fail_memory(reading);
        return NULL;
    }
    if (reading->source.stamp) {
        reading->stamp = cop_hash_word(reading->stamp, reading->source.stamp(reading->source.user, path));
    }
    return copy;
}

bool cop_reading_exists(cop_reading *reading, const char *path) {
    bool exists = path[0] != '\0' && reading->source.exists(reading->source.user, path);
    if (!exists && path[0] != '\0') {
        consult(reading, path);
    }
    return exists;
}

float cop_reading_density_of(const cop_reading *reading, const char *path) {
    return reading->source.density ? reading->source.density(reading->source.user, path) : 1;
}

void cop_reading_note(cop_reading *reading, const char *path) {
    const char *copy = consult(reading, path);
    if (copy && !cop_array_push(reading->core, &reading->paths, copy)) {
        cop_reading_fail_memory(reading);
    }
}

cop_file_names cop_reading_files_beside(cop_reading *reading, const char *path) {
    const char *folder = join(reading, path, cop_path_folder_length(path), "");
    return folder && reading->source.list ? reading->source.list(reading->source.user, folder, reading)
                                          : (cop_file_names){0};
}

/* On failure it leaves `bytes` empty. */
static bool read_bytes(cop_reading *reading, const char *path, cop_bytes *bytes, cop_file *file) {
    *file = (cop_file){"", (const uint8_t *)"", 0};
    if (reading->failed) {
        return false;
    }
    if (reading->paths.count == COP_MAX_FILES_READ) {
        return cop_reading_fail(reading, reading->paths.items[0], 0, "it names more than %d files", COP_MAX_FILES_READ);
    }
    const char *copy = consult(reading, path);
    if (!copy || !cop_array_push(reading->core, &reading->paths, copy)) {
        return cop_reading_fail_memory(reading);
    }
    if (reading->paths.count == 1) {
        reading->mount_density = cop_reading_density_of(reading, path);
        reading->density *= reading->mount_density;
    }
    cop_cause reason;
    if (!reading->source.read(reading->source.user, path, reading->mount_density, bytes, &reason)) {
        cop_array_free(reading->core, bytes);
        return cop_reading_fail(reading, path, 0, "%s", reason.text);
    }
    file->path = copy;
    return true;
}

bool cop_reading_file(cop_reading *reading, const char *path, cop_file *file) {
    cop_bytes bytes = {0};
    if (!read_bytes(reading, path, &bytes, file) || !cop_reading_adopt(reading, &bytes)) {
        return false;
    }
    *file = (cop_file){file->path, bytes.items, bytes.count, .whole = true};
    return true;
}

bool cop_reading_count_pixels(cop_reading *reading, size_t count) {
    reading->pixels += count;
    return reading->pixels <= MAX_PIXELS ||
           cop_reading_fail(reading, reading->paths.count ? reading->paths.items[0] : "", 0,
                            "its images have more than the limit of %zu pixels in all", MAX_PIXELS);
}

static bool decode(cop_reading *reading, const cop_file *file, unsigned flags, cop_bitmap *bitmap) {
    cop_cause reason;
    *bitmap = (cop_bitmap){0};
    if (reading->failed || !cop_array_reserve(reading->core, &reading->bitmaps, reading->bitmaps.count + 1)) {
        return cop_reading_fail_memory(reading);
    }
    if (!cop_bitmap_decode(reading->core, file->bytes, file->size, flags, bitmap, &reason)) {
        return cop_reading_fail(reading, file->path, 0, "%s", reason.text);
    }
    if (bitmap->pixels) {
        reading->bitmaps.items[reading->bitmaps.count++] = *bitmap;
    }
    return true;
}

static bool count_bitmap(cop_reading *reading, const cop_bitmap *bitmap) {
    return cop_reading_count_pixels(reading, (size_t)bitmap->width * (size_t)bitmap->height);
}

bool cop_reading_decode(cop_reading *reading, const cop_file *file, cop_bitmap *bitmap) {
    return decode(reading, file, 0, bitmap) && count_bitmap(reading, bitmap) &&
           cop_reading_add_normals(reading, file, 0, bitmap);
}

static bool blame_image(cop_reading *reading, const cop_image_file *image) {
    return image->named_in && cop_reading_blame(reading, image->named_in, image->line);
}

bool cop_reading_open_image(cop_reading *reading, cop_image_file *image, cop_bitmap *bitmap) {
    *bitmap = (cop_bitmap){0};
    if (!image->file.bytes) {
        if (!cop_reading_file(reading, image->file.path, &image->file)) {
            return blame_image(reading, image);
        }
        image->buffer = reading->buffers.count;
    }
    if (!decode(reading, &image->file, image->flags | COP_DECODE_SIZE_ONLY, bitmap)) {
        return blame_image(reading, image);
    }
    return count_bitmap(reading, bitmap);
}

bool cop_reading_decode_pixels(cop_reading *reading, const cop_image_file *image, cop_bitmap *bitmap) {
    if (reading->failed) {
        return false;
    }
    bool decoded = decode(reading, &image->file, image->flags, bitmap);
    if (image->buffer > 0) {
        cop_reading_discard(reading, image->buffer - 1);
    }
    return decoded || blame_image(reading, image);
}

bool cop_reading_decode_image(cop_reading *reading, const cop_image_file *image, cop_bitmap *bitmap) {
    return cop_reading_decode_pixels(reading, image, bitmap) &&
           cop_reading_add_normals(reading, &image->file, image->flags, bitmap);
}
