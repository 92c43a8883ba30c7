/* Whole-file saves, and the names of their files. The input's first line is a name in the folder, and the rest a save.
 */
#include <stdio.h>
#include <zlib.h>

#include "saved.h"
#include "storage/names.h"

enum { VERSION = 7, CHECK_DIGITS = 8 };

/* "crc32 ????????" asks for the right sum, so that the fuzzer gets past it and can still try a wrong one. */
static void mend(char *save, size_t size) {
    static const char blank[] = "crc32 ????????\n\n";
    char *line = strstr(save, blank);
    if (line) {
        const char *body = line + strlen(blank);
        uLong check = crc32(0, (const Bytef *)save, (uInt)(line - save));
        char digits[CHECK_DIGITS + 1];
        snprintf(digits, sizeof digits, "%08x",
                 (unsigned)crc32(check, (const Bytef *)body, (uInt)(save + size - body)));
        memcpy(line + strlen("crc32 "), digits, CHECK_DIGITS);
    }
}

static void read_and_replace(const char *name) {
    CHECK(cop_save_exists(engine, name));
    cop_save save = cop_save_read(engine, name, VERSION);
    CHECK(save.status != COP_SAVE_MISSING && save.status != COP_SAVE_FAILED);
    if (explained(save.status == COP_SAVE_OK)) {
        CHECK(save.version >= 0 && save.version <= VERSION);
        touch_bytes(save.bytes, save.size + 1);
    }
    CHECK(cop_save_exists(engine, name) == (save.status != COP_SAVE_DAMAGED));
    CHECK(cop_save_write(engine, name, VERSION, "new", 3) == (save.status != COP_SAVE_NEWER));
}

static void run(uint8_t *bytes, size_t size) {
    char *file = (char *)bytes;
    size_t length = strcspn(file, "\n");
    if (length == size || length >= COP_FILE_NAME_SIZE) {
        return;
    }
    file[length] = '\0';
    mend(file + length + 1, size - length - 1);
    put_on_disk(file, file + length + 1, size - length - 1);
    cop_save_names listed = cop_save_list(engine);
    CHECK(listed.count <= 1);
    if (listed.count == 1) {
        read_and_replace(listed.names[0]);
    }
}

const fuzz_target target = {run, MEGABYTE};
