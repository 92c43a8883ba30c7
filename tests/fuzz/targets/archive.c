/* Our code around zip archives: one is mounted and listed, and its files are read. */
#include <stdio.h>

#include "harness.h"
#include "platform/files.h"

enum { MOST_VISITED = 32 };

static int visited;

static void visit(const char *name, bool is_folder, void *folder) {
    char path[COP_PATH_SIZE];
    if (++visited > MOST_VISITED || !cop_path_join(path, folder, name)) {
        return;
    }
    if (is_folder) {
        cop_folder_list(engine, path, visit, path);
        return;
    }
    cop_file_data file = cop_file_load(engine, path);
    if (explained(file.bytes)) {
        touch_bytes(file.bytes, file.size + 1);
    }
}

static void run(uint8_t *bytes, size_t size) {
    visited = 0;
    cop_mount mount = cop_mount_create(engine, &(cop_mount_def){.bytes = bytes, .size = size, .no_copy = true});
    if (explained(!COP_IS_NULL(mount))) {
        cop_folder_list(engine, "", visit, (char[]){""});
    }
}

const fuzz_target target = {run, 16 * MEGABYTE};
