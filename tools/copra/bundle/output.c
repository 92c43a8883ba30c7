/* Writes and copies files, and hashes them on the way. */
#include "bundle/output.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "messages.h"

/* FNV-1a. */
#define HASH_START UINT64_C(0xCBF29CE484222325)
#define HASH_PRIME UINT64_C(0x100000001B3)

output output_to_nowhere(void) {
    return (output){.hash = HASH_START};
}

output output_to_memory(void) {
    return (output){.hash = HASH_START, .is_in_memory = true};
}

output output_to_file(const char *folder, const char *name) {
    output self = output_to_nowhere();
    self.file = join_path(self.path, folder, name) ? create_file(self.path) : NULL;
    self.failed = !self.file && !cannot_write(self.path);
    return self;
}

static bool keep(output *self, const void *bytes, size_t size) {
    size_t needed = (size_t)self->size + size + 1;
    if (needed > self->capacity) {
        char *room = realloc(self->bytes, 2 * needed);
        if (!room) {
            return complain("out of memory");
        }
        self->bytes = room;
        self->capacity = 2 * needed;
    }
    memcpy(self->bytes + self->size, bytes, size);
    self->bytes[needed - 1] = '\0';
    return true;
}

void output_add(output *self, const void *bytes, size_t size) {
    if (self->failed || size == 0) {
        return;
    }
    if (self->file) {
        self->failed = fwrite(bytes, 1, size, self->file) != size && !cannot_write(self->path);
    } else if (self->is_in_memory) {
        self->failed = !keep(self, bytes, size);
    }
    uint64_t hash = self->hash;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * HASH_PRIME;
    }
    self->hash = hash;
    self->checksum = (uint32_t)crc32_z(self->checksum, bytes, size);
    self->size += self->failed ? 0 : size;
}

void output_add_text(output *self, const char *text) {
    output_add(self, text, strlen(text));
}

void output_add_file(output *self, const char *folder, const char *name) {
    if (self->failed) {
        return;
    }
    char path[PATH_SIZE];
    bool fits = folder ? join_path(path, folder, name) : true;
    const char *whole = folder ? path : name;
    FILE *file = fits ? fopen(whole, "rb") : NULL;
    char piece[1 << 16];
    while (file && !self->failed && !feof(file) && !ferror(file)) {
        output_add(self, piece, fread(piece, 1, sizeof piece, file));
    }
    if (!file || ferror(file)) {
        self->failed = !cannot_read(whole);
    }
    if (file) {
        fclose(file);
    }
}

static bool add_json(void *user, const char *bytes, size_t size) {
    output *self = user;
    output_add(self, bytes, size);
    return !self->failed;
}

cop_json_writer output_as_json(output *self) {
    return (cop_json_writer){add_json, self};
}

bool output_close(output *self) {
    if (self->file && fclose(self->file) != 0 && !self->failed) {
        self->failed = !cannot_write(self->path);
    }
    free(self->bytes);
    self->file = NULL;
    self->bytes = NULL;
    return !self->failed;
}

bool copy_file(const char *from_folder, const char *from_name, const char *to_folder, const char *to_name) {
    output copy = output_to_file(to_folder, to_name);
    output_add_file(&copy, from_folder, from_name);
    return output_close(&copy);
}

bool copy_listed(const listing *from, const char *to_folder) {
    bool good = true;
    for (size_t i = 0; good && i < from->count; i++) {
        const char *name = from->entries[i].name;
        char path[PATH_SIZE];
        if (from->entries[i].kind == LISTED_FOLDER) {
            good = (join_path(path, to_folder, name) && make_folder(path)) || cannot_write(path);
        } else {
            good = copy_file(from->folder, name, to_folder, name);
        }
    }
    return good;
}
