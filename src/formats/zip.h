/* Zip archives: their index, and the files in them. */
#ifndef COP_FORMATS_ZIP_H
#define COP_FORMATS_ZIP_H

#include "base/arena.h"
#include "base/core.h"

enum { COP_MAX_ZIP_MEMBERS = 1 << 20 };

/* An archive's bytes, which need not all be in memory. */
typedef struct cop_zip_source {
    /* Returns whether it got them all. */
    bool (*read)(void *user, uint64_t offset, void *to, size_t size);
    void *user;
    uint64_t length;
} cop_zip_source;

typedef struct cop_zip_member {
    const char *name; /* A tidy path, but a folder's ends with a slash. */
    uint64_t offset, packed_size, size;
    uint32_t check_sum;
    uint16_t method, flags;
} cop_zip_member;

/* A zeroed one is empty. */
typedef struct cop_zip {
    COP_ARRAY(cop_zip_member) members; /* Links are left out, and so are names with ".." or a colon. */
    cop_arena names;
} cop_zip;

/* `zip` comes zeroed, and needs cop_zip_free however this ends. */
bool cop_zip_read_index(const cop_core *core, const cop_zip_source *source, cop_zip *zip, cop_cause *cause);
void cop_zip_free(const cop_core *core, cop_zip *zip);
/* Appends the file to `bytes`, with a zero byte behind it. */
bool cop_zip_unpack(const cop_core *core, const cop_zip_source *source, const cop_zip_member *file, cop_bytes *bytes,
                    cop_cause *cause);

#endif
