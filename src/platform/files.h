/* Whole files and folders, by UTF-8 path. */
#ifndef COP_PLATFORM_FILES_H
#define COP_PLATFORM_FILES_H

#include "base/core.h"

enum { COP_MAX_FILE_BYTES = 1 << 29, COP_PATH_SIZE = 4096 };

typedef enum cop_path_type { COP_PATH_NONE, COP_PATH_FILE, COP_PATH_FOLDER, COP_PATH_OTHER } cop_path_type;

typedef struct cop_path_info {
    cop_path_type type;
    uint64_t size;
    uint64_t time; /* Of the last change, for comparing alone. */
} cop_path_info;

/* Links are followed. Here and in cop_folder_visit, "" is the working folder. */
cop_path_info cop_path_inspect(const char *path);
/* Whether a change from now on would give a time other than that one. A file system's clock has coarse ticks. */
bool cop_path_time_is_settled(uint64_t time);

/* Returns whether to go on. */
typedef bool (*cop_visit_fn)(void *user, const char *name);
/* Calls `visit` for each name in the folder, in any order. Returns whether it got to the end. */
bool cop_folder_visit(const char *path, cop_visit_fn visit, void *user);

/* A file that is read in parts. */
typedef struct cop_file_stream cop_file_stream;

/* Null if it cannot be opened. */
cop_file_stream *cop_file_stream_open(const char *path, uint64_t *size);
/* Returns whether it got all of that part. */
bool cop_file_stream_read(cop_file_stream *stream, uint64_t offset, void *to, size_t size);
void cop_file_stream_close(cop_file_stream *stream);

/* Whether there is a plain file at `path`. */
bool cop_file_check(const char *path, cop_cause *cause);
/* Extends `bytes` for a file of that size, if it is within the limit. A zero byte lies beyond the room. */
uint8_t *cop_file_make_room(const cop_core *core, uint64_t size, cop_bytes *bytes, cop_cause *cause);
/* Appends the file to `bytes`, as above. */
bool cop_file_read(const cop_core *core, const char *path, cop_bytes *bytes, cop_cause *cause);
bool cop_file_write(const char *path, const void *bytes, size_t size, cop_cause *cause);
bool cop_path_is_file(const char *path);
/* Whether both lead to the same file. On Windows that goes by its size and its times. */
bool cop_paths_are_one(const char *a, const char *b);
/* `path` from `folder`, unless it is absolute or `folder` is empty. Returns false if that is too long. */
bool cop_path_join(char joined[COP_PATH_SIZE], const char *folder, const char *path);

#endif
