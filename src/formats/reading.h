/* A reading: the work of turning one file, and the files that it names, into plain structs. It needs no engine, and
 * may run on any thread.
 *
 * The first failure is kept, and later ones are ignored. So a parser can read on with fallback values, and look at
 * `failed` only where it matters. Every function here that returns false or null has failed the reading. */
#ifndef COP_FORMATS_READING_H
#define COP_FORMATS_READING_H

#include <stdarg.h>

#include "base/arena.h"
#include "formats/bitmap.h"

/* How many files one reading may open, which also ends any cycle of references. */
enum { COP_MAX_FILES_READ = 1 << 16 };

/* All of it lasts until the reading ends. A zero byte follows the bytes. */
typedef struct cop_file {
    const char *path;
    const uint8_t *bytes;
    size_t size;
    bool whole; /* It is the file at `path`, and not something that is embedded in that. */
} cop_file;

typedef struct cop_file_names {
    const char **items;
    size_t count;
} cop_file_names;

struct cop_reading;

/* Where files come from. */
typedef struct cop_source {
    /* Appends the file to `bytes`, from a mount of that density if one has it. The cause need not name the file. */
    bool (*read)(void *user, const char *path, float density, cop_bytes *bytes, cop_cause *cause);
    bool (*exists)(void *user, const char *path);
    void *user;
    /* A number that changes when the file does, or comes or goes. Null if nobody is watching. */
    uint64_t (*stamp)(void *user, const char *path);
    /* These two may be null. The density of the first mount that has the file, or 1. */
    float (*density)(void *user, const char *path);
    /* Gives the first name in `folder` that has that ending, in room for COP_PATH_SIZE. False if there is none. */
    bool (*find_ending)(void *user, const char *folder, const char *ending, char *name);
    /* The names of a folder's files, sorted, in the reading's `scratch`. May be null. */
    cop_file_names (*list)(void *user, const char *folder, struct cop_reading *reading);
} cop_source;

typedef struct cop_reading {
    const cop_core *core; /* For its allocator and its def alone. */
    cop_source source;
    float density; /* Pixels a unit in the first file: its mount's, times 2 if its @2x variant was chosen. */
    /* The files that it names come from mounts of this density if they can, so that their pixels agree. */
    float mount_density;
    cop_arena scratch; /* Freed when the reading ends. */
    cop_arena kept;    /* For the result. Whoever began the reading takes it over. */
    COP_ARRAY(cop_bytes) buffers;
    COP_ARRAY(cop_bitmap) bitmaps;
    COP_ARRAY(const char *) paths;     /* Of every file that was asked for, in order. */
    COP_ARRAY(const char *) consulted; /* Those, and the ones that were looked for and not found. */
    uint64_t stamp;       /* The stamps of these, hashed in order. Each is from before its file was read. */
    size_t bytes, pixels; /* So far. */
    bool has_stray_bytes; /* In any text so far: see cop_decode_text. */
    bool has_bad_escapes; /* The same, for JSON's escapes that stand for no character. */
    bool failed;
    bool starved; /* The failure was for want of memory. */
    cop_cause cause;
} cop_reading;

cop_reading cop_reading_begin(const cop_core *core, cop_source source);
/* Frees all that the reading holds, `kept` included. */
void cop_reading_end(cop_reading *reading);

/* Gives the cause as `"path", line 7: ...`, or with no line if that is 0. Returns false. */
bool cop_reading_fail(cop_reading *reading, const char *path, uint32_t line, const char *format, ...) COP_PRINTF(4, 5);
bool cop_reading_vfail(cop_reading *reading, const char *path, uint32_t line, const char *format, va_list arguments)
    COP_PRINTF(4, 0);
bool cop_reading_fail_memory(cop_reading *reading);

/* Zeroed room for `count` things of `size`, in `scratch` or in `kept`. */
void *cop_reading_scratch(cop_reading *reading, size_t count, size_t size);
void *cop_reading_keep(cop_reading *reading, size_t count, size_t size);
/* A copy in `kept`. It gives "" if it fails. */
const char *cop_reading_keep_string(cop_reading *reading, const char *text);
/* Has the reading free `bytes` when it ends, after putting a zero byte behind them. On failure it frees them now. */
bool cop_reading_adopt(cop_reading *reading, cop_bytes *bytes);
/* Frees one of `buffers` early. What was adopted, read or inflated last is the last of them. */
void cop_reading_discard(cop_reading *reading, uint32_t buffer);

/* The path of a file that the file at `from` names: relative to its folder, with backslashes as slashes and "." and
 * ".." worked out. It is in `scratch`, and "" on failure. */
const char *cop_reading_path(cop_reading *reading, const char *from, const char *named);
/* `path` with another extension, such as ".png". As above. */
const char *cop_reading_sibling(cop_reading *reading, const char *path, const char *extension);
/* It fails the reading only if memory runs out. */
bool cop_reading_exists(cop_reading *reading, const char *path);
/* The density of the mount that a load of `path` by itself would read from. */
float cop_reading_density_of(const cop_reading *reading, const char *path);
/* Counts a path among those that were asked for and looked at, without reading it. */
void cop_reading_note(cop_reading *reading, const char *path);
/* The names of the files in the folder of the one at `path`. */
cop_file_names cop_reading_files_beside(cop_reading *reading, const char *path);
/* Says in a failure's cause, once, which line of which file named the file that could not be read. Returns false. */
bool cop_reading_blame(cop_reading *reading, const char *path, uint32_t line);

bool cop_reading_file(cop_reading *reading, const char *path, cop_file *file);
/* The pixels are the reading's, and may be changed. It gets its normal map too. */
bool cop_reading_decode(cop_reading *reading, const cop_file *file, cop_bitmap *bitmap);

/* One of several images that a file names. All are opened before any is decoded, so that their sizes are added up, and
 * everything else in the file is checked, before memory is spent on pixels. */
typedef struct cop_image_file {
    cop_file file;        /* Give the path alone, unless the image is embedded. */
    const char *named_in; /* With `line`, for cop_reading_blame. May be null. */
    uint32_t line;
    unsigned flags;  /* For cop_bitmap_decode. */
    uint32_t buffer; /* One more than the index of the reading's buffer that holds the file, or 0. */
} cop_image_file;

/* Gives the bitmap its size, and no pixels. */
bool cop_reading_open_image(cop_reading *reading, cop_image_file *image, cop_bitmap *bitmap);
/* As cop_reading_decode. It frees the file's bytes. */
bool cop_reading_decode_image(cop_reading *reading, const cop_image_file *image, cop_bitmap *bitmap);
/* The same, but it looks for no normal map. */
bool cop_reading_decode_pixels(cop_reading *reading, const cop_image_file *image, cop_bitmap *bitmap);

/* In normal_map_files.c. The file beside this one that the engine's `normal_map_suffix` names. If there is none it
 * gives null, and does not fail the reading. */
const char *cop_reading_normal_map_path(cop_reading *reading, const cop_file *file);
/* Gives the `normals` of that file, if there is one, to the bitmap that `file` gave with those flags. */
bool cop_reading_add_normals(cop_reading *reading, const cop_file *file, unsigned flags, cop_bitmap *bitmap);
/* Counts pixels against the limit for one reading. The calls above do that for their own. */
bool cop_reading_count_pixels(cop_reading *reading, size_t count);

#endif
